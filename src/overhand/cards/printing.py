"""Parsed text back to words, in the one spelling that is printed and stored."""

from collections.abc import Sequence
from typing import Any

from overhand.cards.parsed import Ability, Term
from overhand.cards.phrases import Vocabulary
from overhand.cards.slots import Modes, Number, Slot, Words
from overhand.cards.templates import parts_of, plural_of, slots_of, with_amount_after


def print_term(vocabulary: Vocabulary, term: Term) -> str:
    phrase = vocabulary.phrase(term.kind, term.id)
    needed = {name for name, value in term.args if value != phrase.slots[name].default}
    template = next((form for form in phrase.forms if needed <= slots_of(form)), "")
    for name, value in term.args:
        if isinstance(value, Term) and vocabulary.phrase(value.kind, value.id).outline.startswith("equal to"):
            template = with_amount_after(template, name)
    parts = [part for part in parts_of(template) if not (part.optional and part.slots) or part.slots & needed]
    text, plural = "", True
    for piece in (piece for part in parts for piece in part.pieces):
        if piece.slot:
            slot, value = phrase.slots[piece.slot], term[piece.slot]
            printed = _print_value(vocabulary, slot, value)
            space = "" if isinstance(slot, Modes) else piece.space
            text += space + (plural_of(printed) if piece.plural and plural else printed)
            plural = value != 1 if isinstance(slot, Number) else plural
        else:
            text += piece.space + piece.spellings[0] + piece.plural * plural
    for clumsy, better in vocabulary.polish.items():
        text = text.replace(clumsy, better)
    return text.strip()


def _print_value(vocabulary: Vocabulary, slot: Slot, value: Any) -> str:
    if isinstance(value, Term):
        return print_term(vocabulary, value)
    if isinstance(slot, Modes):
        return ": " + "; or ".join(_print_series(vocabulary, mode) for mode in value)
    if isinstance(value, tuple):
        return _print_series(vocabulary, value)
    if isinstance(slot, Number):
        return f"{value:+}" if slot.signed else str(value)
    return str(value) if isinstance(slot, Words) else f'"{value}"'


def _print_series(vocabulary: Vocabulary, effects: Sequence[Term]) -> str:
    text, closed = "", False
    for effect in effects:
        printed = print_term(vocabulary, effect)
        text += f". {printed[0].upper()}{printed[1:]}" if closed else ", then " * bool(text) + printed
        # "You may" and "choose one" reach to the end of their sentence.
        closed = vocabulary.phrase("verb", effect.id).holds_effects
    return text


def print_effects(vocabulary: Vocabulary, ability: Ability) -> str:
    return _print_series(vocabulary, ability.effects)


def _runs_on(before: Ability, ability: Ability) -> bool:
    """Whether `ability` reads the same without its trigger, as in "Send an ally away. If you do, ..."."""
    conditional = before.condition is not None or ability.condition is not None
    paid = before.costs or before.rider or ability.costs
    return conditional and ability.trigger == before.trigger and not paid


def print_text(
    vocabulary: Vocabulary, keywords: Sequence[Term], abilities: Sequence[Ability], implied: str | None
) -> str:
    """Keywords, then abilities. `implied` is the trigger that the card's type need not write."""
    sentences = [print_term(vocabulary, keyword) for keyword in keywords]
    for number, ability in enumerate(abilities):
        trigger = ability.trigger
        unsaid = vocabulary.paid if ability.costs else implied if number == 0 else None
        silent = trigger.id == unsaid and trigger == vocabulary.phrase("trigger", trigger.id).term()
        silent |= ability.rider or (number > 0 and _runs_on(abilities[number - 1], ability))
        head = [print_term(vocabulary, term) for term in (*([] if silent else [trigger]), *ability.costs)]
        body = print_effects(vocabulary, ability)
        if ability.condition:
            body = f"if {print_term(vocabulary, ability.condition)}, {body}"
        sentences.append(f"{', '.join(filter(None, head))}: {body}" if any(head) else body)
    return " ".join(f"{sentence[0].upper()}{sentence[1:]}." for sentence in sentences)

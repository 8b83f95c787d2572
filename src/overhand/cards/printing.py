"""Parsed text back to words, in the one spelling that is printed and stored."""

from collections.abc import Sequence

from overhand.cards.parsed import Ability, Term
from overhand.cards.phrases import Vocabulary
from overhand.cards.slots import Number, Slot, Words


def print_term(vocabulary: Vocabulary, term: Term) -> str:
    phrase = vocabulary.phrase(term.kind, term.id)
    needed = {name for name, value in term.args if value != phrase.slots[name].default}
    form = next((form for form in phrase.forms if needed <= {piece.slot for piece in form}), ())
    text, plural = "", True
    for piece in form:
        if piece.slot:
            slot, value = phrase.slots[piece.slot], term[piece.slot]
            text += piece.space + _print_value(vocabulary, slot, value)
            plural = value != 1 if isinstance(slot, Number) else plural
        else:
            text += piece.space + piece.spellings[0] + piece.plural * plural
    return text.strip()


def _print_value(vocabulary: Vocabulary, slot: Slot, value: Term | int | str) -> str:
    if isinstance(value, Term):
        return print_term(vocabulary, value)
    if isinstance(slot, Number):
        return f"{value:+}" if slot.signed else str(value)
    return str(value) if isinstance(slot, Words) else f'"{value}"'


def print_effects(vocabulary: Vocabulary, ability: Ability) -> str:
    return ", then ".join(print_term(vocabulary, effect) for effect in ability.effects)


def _runs_on(before: Ability, ability: Ability) -> bool:
    """Whether `ability` reads the same without its trigger, as in "Send an ally away. If you do, ..."."""
    conditional = before.condition is not None or ability.condition is not None
    return conditional and ability.trigger == before.trigger and not before.costs and not ability.costs


def print_text(
    vocabulary: Vocabulary, keywords: Sequence[Term], abilities: Sequence[Ability], implied: str | None
) -> str:
    """Keywords, then abilities. `implied` is the trigger that the card's type need not write."""
    sentences = [print_term(vocabulary, keyword) for keyword in keywords]
    for number, ability in enumerate(abilities):
        trigger = ability.trigger
        unsaid = vocabulary.paid if ability.costs else implied if number == 0 else None
        silent = trigger.id == unsaid and trigger == vocabulary.phrase("trigger", trigger.id).term()
        silent |= number > 0 and _runs_on(abilities[number - 1], ability)
        head = [print_term(vocabulary, term) for term in (*([] if silent else [trigger]), *ability.costs)]
        body = print_effects(vocabulary, ability)
        if ability.condition:
            body = f"if {print_term(vocabulary, ability.condition)}, {body}"
        sentences.append(f"{', '.join(filter(None, head))}: {body}" if any(head) else body)
    return " ".join(f"{sentence[0].upper()}{sentence[1:]}." for sentence in sentences)

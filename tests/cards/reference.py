"""Each game's page of columns, deck rules and effect words. `python -m tests.cards.reference` writes them."""

import re
from collections import Counter
from pathlib import Path

from overhand.cards import Number, OneOf, Term
from overhand.cards.phrases import as_tuple
from overhand.cards.templates import notation
from overhand.engine.registry import definition_named
from tests.cards.games import FORMATS

FOLDER = Path(__file__).parents[2] / "docs" / "cards"
TITLES = {
    "keyword": "Keywords",
    "trigger": "Triggers",
    "cost": "Costs",
    "condition": "Conditions",
    "verb": "Effects",
    "amount": "Amounts",
    "selector": "Selectors",
    "duration": "Durations",
}


def table(title, headings, rows):
    used = [place for place in range(len(headings)) if any(row[place] for row in rows)]
    cells = [[row[place].replace("|", r"\|") for place in used] for row in [headings, *rows]]
    lines = [f"| {' | '.join(row)} |" for row in cells]
    lines.insert(1, "|" + "---|" * len(used))
    return [f"## {title}", "", *lines, ""] if rows else []


def code(phrase):
    return f"`{phrase.outline}`" if phrase.forms else "nothing"


def trigger_name(vocabulary, id):
    phrase = vocabulary.phrase("trigger", id)
    return code(phrase) if phrase.forms else f"*{id}*"


def values(vocabulary, slot):
    choices = [] if isinstance(slot, OneOf) else [slot.describe()]
    choices += [code(phrase) for phrase in slot.phrases if phrase.forms]
    default = slot.default
    if isinstance(default, Term):
        phrase = vocabulary.phrase(default.kind, default.id)
        default = code(phrase) if phrase.forms else None
    elif isinstance(slot, Number) and default is not None and not slot.low <= default <= slot.high:
        default = None
    return ", ".join(choices) + ("" if default in (None, ()) else f" ({default} if left out)")


def where(vocabulary, phrase):
    parts = [f"On {', '.join(phrase.on)}."] if phrase.on else []
    if triggers := vocabulary.triggers_of(phrase):
        others = [id for id in vocabulary.ids("trigger") if id not in triggers]
        lead, ids = ("Not under", others) if 0 < len(others) < len(triggers) else ("Under", triggers)
        parts.append(f"{lead} {', '.join(trigger_name(vocabulary, id) for id in ids)}.")
    if phrase.needs:
        parts.append(f"With {' or '.join(code(vocabulary.phrase('cost', id)) for id in phrase.needs)}.")
    if phrase.follows:
        earlier = [other for other in vocabulary if other.id in phrase.follows]
        parts.append(f"After {' or '.join(dict.fromkeys(map(code, earlier)))}.")
    if phrase.check:
        parts.append(" ".join((phrase.check.__doc__ or "").split()))
    if phrase.kind == "trigger" and phrase.id == vocabulary.lasting:
        parts.append("Its label may be left out, and its condition may start with `while`.")
    return " ".join(filter(None, parts))


def requirements(format):
    """The game's own checks, from their docstrings: a rule to a paragraph."""
    rules = format.deck_rules
    checks = (format.check_card, format.check_set, rules.check, rules.copies)
    texts = [check.__doc__ for check in checks if callable(check) and check.__doc__]
    texts += [] if callable(rules.copies) else [f"A deck holds at most {rules.copies} of each card."]
    texts += [f"A deck holds at most {most} of type {type}." for type, most in rules.most.items()]
    texts += [f"At least {share:.0%} of a deck is of type {type}." for type, share in rules.share.items()]
    return [" ".join(rule.split()) for text in texts for rule in re.split(r"\n\s*\n", text) if rule.strip()]


def bullets(title, items):
    return [f"## {title}", "", *(f"- {item}" for item in items), ""] if items else []


def common_slots(vocabulary):
    """The usual values of each slot that many phrases share, which the page lists only once."""
    uses = Counter(
        (name, values(vocabulary, slot))
        for phrase in vocabulary
        for name, slot in phrase.slots.items()
        if not isinstance(slot, Number)
    )
    return {name: text for (name, text), times in reversed(uses.most_common()) if times > 2}


def own_slots(vocabulary, phrase, common):
    described = {name: values(vocabulary, slot) for name, slot in phrase.slots.items()}
    return "<br>".join(f"`<{name}>`: {text}" for name, text in described.items() if common.get(name) != text)


def page(title, format):
    vocabulary, rules, common = format.vocabulary, format.deck_rules, common_slots(format.vocabulary)
    lines = [
        f"# {title}: columns and effect words",
        "",
        "<!-- Generated from the game's vocabulary by `python -m tests.cards.reference`. -->",
        "",
        "[Cards and decks](../cards.md) explains the files and the sentences.",
        "Below, `<n>` is a slot to fill, `[words]` may be left out, and `a|an` means either word.",
        "",
        f"Limits: cards in a set, {format.max_cards}; abilities on a card, {vocabulary.max_abilities}; "
        f"effects in an ability, {vocabulary.max_effects}.",
        "",
    ]
    types = [
        (
            type.name,
            type.meaning,
            trigger_name(vocabulary, type.implied) if type.implied else "",
            ", ".join(trigger_name(vocabulary, id) for id in type.requires),
            ", ".join(f"`{words}`" for words in type.this),
        )
        for type in format.types
    ]
    lines += table(
        "Card types", ("Type", "Meaning", "Trigger if none is written", "Must have", "Also for `this`"), types
    )
    lines += bullets("Requirements", requirements(format))
    columns = [
        (
            " or ".join(f"`{name}`" for name in (column.name, *column.aliases)),
            column.meaning,
            values(vocabulary, column.slot) + " (optional)" * column.optional,
            ", ".join(as_tuple(column.on)) or "All",
        )
        for column in format.columns
    ]
    lines += table(
        "Columns besides `name`, `type` and `text`", ("Column", "Meaning", "Values", "Types"), columns
    )
    sections = [(part.name, part.size, ", ".join(part.types) or "All") for part in rules.sections]
    lines += table("Sections of a deck", ("Section", "Cards", "Types"), sections)
    for kind, heading in TITLES.items():
        rows = [
            (
                "<br>".join(f"`{notation(text)}`" for text in phrase.templates if text)
                or f"*{phrase.id}* (no words)",
                phrase.meaning,
                own_slots(vocabulary, phrase, common),
                where(vocabulary, phrase),
            )
            for phrase in vocabulary.of_kind(kind)
            if phrase.forms or kind == "trigger"
        ]
        lines += table(heading, ("Write", "Meaning", "Slots", "Where"), rows)
    shared = [(f"`<{name}>`", common[name]) for name in sorted(common)]
    lines += table("Slots that many phrases share", ("Slot", "Values, unless a phrase lists others"), shared)
    lines += bullets("Other wordings that are read", [f"`{idiom.example}`" for idiom in vocabulary.idioms])
    lines += bullets("What cards cannot do", list(dict.fromkeys(vocabulary.missing.values())))
    return "\n".join(lines)


def game_page(game):
    return page(definition_named(game).title, FORMATS[game])


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for game in FORMATS:
        (FOLDER / f"{game}.md").write_text(game_page(game), encoding="utf-8")

"""What differs between two versions, found by name."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from overhand.balance.comparing.pairing import matched_decks
from overhand.balance.fields import Field
from overhand.balance.trust import Data
from overhand.cards import Deck
from overhand.cards.spelling import fold


def find_edits(before: Field, after: Field) -> list[Data]:
    """Each has a `kind`, the `name` of what was edited, the `part` of it if any, `before` and `after`."""
    options = ({"version": field.game.version, **field.game.options} for field in (before, after))
    return [
        *(_edit("option changed", name, None, *values) for name, *values in _differences(*options)),
        *_card_edits(before, after),
        *_deck_edits(before, after),
    ]


def _edit(kind: str, name: str, part: str | None = None, before: Any = None, after: Any = None) -> Data:
    return {"kind": kind, "name": name, "part": part, "before": before, "after": after}


def _differences(old: Mapping[Any, Any], new: Mapping[Any, Any]) -> Iterator[tuple[Any, Any, Any]]:
    return ((key, old.get(key), new.get(key)) for key in {**old, **new} if old.get(key) != new.get(key))


def _card_edits(before: Field, after: Field) -> Iterator[Data]:
    cards = ({fold(card.name): card.to_json() for card in field.cards} for field in (before, after))
    for _, old, new in _differences(*cards):
        if old and new:
            yield from (_edit("card changed", new["name"], *cells) for cells in _differences(old, new))
        else:
            yield _edit("card added" if new else "card removed", (new or old)["name"])


def _deck_edits(before: Field, after: Field) -> Iterator[Data]:
    pairs = matched_decks(before, after)
    spellings = {fold(card.name): card.name for card in (*before.cards, *after.cards)}
    for old, new in pairs:
        for (section, card), had, has in _differences(_lines(before.decks[old]), _lines(after.decks[new])):
            part = spellings[card] + (f" ({section})" if section else "")
            yield _edit("deck changed", after.names[new], part, had or 0, has or 0)
    for side, (kind, field) in enumerate((("deck removed", before), ("deck added", after))):
        played = {pair[side] for pair in pairs}
        yield from (_edit(kind, name) for place, name in enumerate(field.names) if place not in played)


def _lines(deck: Deck) -> dict[tuple[str, str], int]:
    """Copies by section and card. The first section goes without saying."""
    return {
        (section if number else "", fold(name)): copies
        for number, (section, counts) in enumerate(deck.to_json().items())
        for name, copies in counts.items()
    }

"""Cards and decks back to files."""

from __future__ import annotations

import csv
import io
from collections.abc import Sequence
from typing import TYPE_CHECKING

from overhand.cards.parsed import Card, Deck
from overhand.cards.spelling import FORMULA_MARKS

if TYPE_CHECKING:
    from overhand.cards.format import CardFormat


def _cell(value: object) -> object:
    """An apostrophe keeps a spreadsheet from running text as a formula. The reader drops it again."""
    return f"'{value}" if isinstance(value, str) and value.startswith(FORMULA_MARKS) else value


def sheet_text(format: CardFormat, cards: Sequence[Card]) -> str:
    """A CSV sheet. It starts with a byte order mark, without which Excel misreads UTF-8."""
    text = io.StringIO()
    writer = csv.DictWriter(text, format.headings, lineterminator="\n")
    writer.writeheader()
    writer.writerows({key: _cell(value) for key, value in card.to_json().items()} for card in cards)
    return "\ufeff" + text.getvalue()


def deck_text(deck: Deck) -> str:
    headed = len(deck.sections) > 1
    return "\n".join(
        f"{section.capitalize()}:\n" * headed
        + "".join(f"{copies} {name}\n" for name, copies in cards.items())
        for section, cards in deck.to_json().items()
    )

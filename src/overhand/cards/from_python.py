"""Cards and decks from a program: a list of dicts, a data frame, or a mapping of names to counts."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import Any

from overhand.cards.deck_list import MAX_LINES
from overhand.cards.deck_rules import MAX_COPIES, DeckRules, Entry, Section
from overhand.cards.parsed import Deck
from overhand.cards.problems import Problems, Unreadable
from overhand.cards.sheet import MAX_COLUMNS
from overhand.cards.slots import Number
from overhand.cards.spelling import cell_text, fold_heading, quote
from overhand.engine.checks import shown
from overhand.errors import CardError, suggest

MAX_ROWS = 5000


def table_of(cards: Any) -> list[list[str]]:
    """The headings and then the rows. Frames are known by their methods, so no library is imported."""
    rows: Iterable[Iterable[object]]
    if hasattr(cards, "itertuples"):  # pandas
        named_index = [name for name in cards.index.names if name is not None and name not in cards.columns]
        frame = cards.reset_index(named_index) if named_index else cards
        headings, rows = list(frame.columns), frame.itertuples(index=False, name=None)
    elif hasattr(cards, "iter_rows"):  # Polars
        headings, rows = list(cards.columns), cards.iter_rows()
    elif isinstance(cards, list | tuple) and all(isinstance(card, Mapping) for card in cards):
        headings = list(dict.fromkeys(key for card in cards for key in card))
        rows = ([card.get(key) for key in headings] for card in cards)
    else:
        raise CardError(
            f"cards must be the path of a card sheet, a list of dicts or a data frame, not {shown(cards)}."
        )
    if len(cards) == 0:
        raise CardError("cards: It has no cards.")
    if len(cards) > MAX_ROWS or len(headings) > MAX_COLUMNS:
        raise CardError(f"cards: It has more than the limit of {MAX_ROWS:,} rows or {MAX_COLUMNS:,} columns.")
    return [[cell_text(cell) for cell in row] for row in (headings, *rows)]


class DeckCounts(dict[str, int]):
    """Copies by name over a whole deck. It remembers their sections, which a card's type may not tell."""

    def __init__(self, deck: Deck) -> None:
        super().__init__(Counter(card.name for card in deck.cards))
        self._deck = deck

    def by_section(self) -> Mapping[str, Any]:
        """The sections are forgotten once the counts have been edited."""
        return self._deck.to_json() if self == DeckCounts(self._deck) else self


def entries_of(rules: DeckRules, deck: Mapping[Any, Any], source: str, problems: Problems) -> list[Entry]:
    """The entries of `{name: copies}`, in which an item may also be `section: {name: copies}`."""
    deck = deck.by_section() if isinstance(deck, DeckCounts) else deck
    entries, items = [], list(islice(_items(rules, deck, source, problems), MAX_LINES + 1))
    if len(items) > MAX_LINES:
        problems.add(source, f"A deck has at most {MAX_LINES} names.")
        return []
    for section, key, copies in items:
        name = cell_text(key)
        try:
            entries.append(Entry(source, section, Number(0, MAX_COPIES).read(cell_text(copies), {}), name))
        except Unreadable as error:
            problems.add(f"{source}, copies of {quote(name)}", error)
    return entries


def _items(
    rules: DeckRules, deck: Mapping[Any, Any], source: str, problems: Problems
) -> Iterator[tuple[Section | None, object, object]]:
    sections = {fold_heading(name): one for one in rules.sections for name in (one.name, *one.aliases)}
    for key, value in deck.items():
        if not isinstance(value, Mapping):
            yield None, key, value
        elif section := sections.get(fold_heading(cell_text(key))):
            yield from ((section, name, copies) for name, copies in value.items())
        elif value:
            hint = suggest(cell_text(key), (one.name for one in rules.sections))
            problems.add(source, f"There is no section {quote(cell_text(key))}. {hint}")

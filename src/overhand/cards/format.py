"""One game's cards: what its sheets and decks hold, and the ways to load them."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from overhand.cards.compiler import SetCompiler
from overhand.cards.deck_list import build_deck, read_entries
from overhand.cards.deck_rules import DeckRules
from overhand.cards.files import read_text
from overhand.cards.parsed import Card, CardPack, Deck
from overhand.cards.phrases import Vocabulary, as_tuple
from overhand.cards.problems import Problems
from overhand.cards.schema import CardType, Column, Fault
from overhand.cards.sheet import read_rows
from overhand.cards.spelling import quote
from overhand.cards.stored import stored_entries, stored_rows, unpack
from overhand.errors import CardError, DeckError, suggest

Source = str | os.PathLike[str]


@dataclass(frozen=True, kw_only=True, eq=False)
class CardFormat:
    """All that the compiler needs to know about a game."""

    data: Path
    """The folder of the bundled `cards.csv` and `decks/*.txt`."""
    default_decks: tuple[str, str]
    types: Sequence[CardType]
    columns: Sequence[Column]
    vocabulary: Vocabulary
    deck_rules: DeckRules
    max_cards: int
    check_card: Callable[[Card], Iterable[Fault]] | None = None
    """The game's own rules for a card. It sees only cards that were read without error."""
    check_set: Callable[[Sequence[Card]], Iterable[Fault]] | None = None
    """The game's own rules for a set. It runs once every card has passed."""

    def __post_init__(self) -> None:
        for type in self.types:
            self.vocabulary.require("trigger", filter(None, (type.implied, *type.requires)))
        named = [phrase.on for phrase in self.vocabulary] + [as_tuple(column.on) for column in self.columns]
        named += [section.types for section in self.deck_rules.sections]
        if unknown := {name for names in named for name in names} - {type.name for type in self.types}:
            raise ValueError(f"There is no card type {sorted(unknown)}.")

    @property
    def headings(self) -> tuple[str, ...]:
        return ("name", "type", *(column.name for column in self.columns), "text")

    def cells(self, type: str, values: Mapping[str, Any]) -> tuple[tuple[str, Any], ...]:
        """The cells that a card of that type with those column values fills."""
        return tuple(
            (column.name, column.slot.spell(values[column.name]))
            for column in self.columns
            if column.applies_to(type) and not (column.optional and values[column.name] == column.empty)
        )

    @cached_property
    def bundled_decks(self) -> tuple[str, ...]:
        return tuple(sorted(path.stem for path in (self.data / "decks").glob("*.txt")))

    @cached_property
    def _bundled_cards(self) -> tuple[Card, ...]:
        return self.read_cards(self.data / "cards.csv")

    def read_cards(self, cards: Source | None = None) -> tuple[Card, ...]:
        """The set in a sheet, or the bundled one."""
        if cards is None:
            return self._bundled_cards
        path, problems = Path(cards), Problems(CardError)
        rows = read_rows(self, read_text(path, CardError), str(path), problems)
        return SetCompiler(self, str(path), problems).compile(rows)

    def compile(self, rows: Sequence[Mapping[str, Any]]) -> tuple[Card, ...]:
        """The set with these cells, each card a dict by column."""
        problems = Problems(CardError)
        return SetCompiler(self, "cards", problems).compile(stored_rows(self, rows, "cards", problems))

    def load(self, cards: Source | None = None, decks: Sequence[Source] | None = None) -> CardPack:
        """A set with two decks, each a path or the name of a deck beside the set or of a bundled one."""
        card_set, problems = self.read_cards(cards), Problems(DeckError)
        first, second = (self._deck(card_set, cards, deck, problems) for deck in decks or self.default_decks)
        problems.raise_any()
        return CardPack(card_set, (first, second))

    def _deck(self, card_set: Sequence[Card], cards: Source | None, deck: Source, problems: Problems) -> Deck:
        folders = [self.data / "decks"]
        if cards is not None:
            folders = [Path(cards).parent / "decks", Path(cards).parent, *folders]
        for path in [*(folder / f"{deck}.txt" for folder in folders), Path(deck)]:
            if path.is_file():
                entries = read_entries(self.deck_rules, read_text(path, DeckError), str(path))
                return build_deck(self.deck_rules, card_set, entries, path.stem, str(path), problems)
        raise DeckError(f"There is no deck {quote(deck)}. {suggest(deck, self.bundled_decks)}")

    def restore(self, data: Any) -> CardPack:
        """The pack whose `to_json` gave `data`, checked as strictly as files are."""
        rows, lists = unpack(data)
        cards, problems, rules = self.compile(rows), Problems(DeckError), self.deck_rules
        first, second = (
            build_deck(rules, cards, stored_entries(rules, deck, name, problems), name, name, problems)
            for name, deck in zip(("deck 1", "deck 2"), lists, strict=True)
        )
        problems.raise_any()
        return CardPack(cards, (first, second))

"""One game's cards: what its sheets and decks hold, and the ways to load them."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from overhand.cards.compiler import SetCompiler
from overhand.cards.deck_list import DeckList
from overhand.cards.deck_rules import DeckRules
from overhand.cards.files import read_text
from overhand.cards.finding import Source, beside, find_deck, lists_in
from overhand.cards.from_json import stored_entries, stored_rows, unpack
from overhand.cards.parsed import Card, CardPack, Deck
from overhand.cards.phrases import Vocabulary, as_tuple
from overhand.cards.problems import Problems
from overhand.cards.schema import CardType, Column, Fault
from overhand.cards.sheet import Sheet
from overhand.cards.spelling import fold, quote
from overhand.engine.checks import shown
from overhand.errors import CardError, DeckError

Note = Callable[[str], object]
"""Is told of each part of a file that was passed over on purpose."""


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

    def _text(self, path: Path, error: type[CardError | DeckError]) -> str:
        return path.read_text(encoding="utf-8") if self.data in path.parents else read_text(path, error)

    def read_cards(self, cards: Source | None = None, *, note: Note | None = None) -> tuple[Card, ...]:
        """The set in a sheet, or the bundled one."""
        if cards is None:
            return self._bundled_cards
        if not _is_source(cards):
            raise CardError(f"cards must be the path of a card sheet, not {shown(cards)}.")
        path, problems = Path(cards), Problems(CardError)
        sheet = Sheet(self, self._text(path, CardError), str(path), problems)
        if note and sheet.ignored:
            note(f"{path}: These columns are not read: {', '.join(map(quote, sheet.ignored))}.")
        return SetCompiler(self, str(path), problems).compile(sheet.rows)

    def compile(self, rows: Sequence[Mapping[str, Any]]) -> tuple[Card, ...]:
        """The set with these cells, each card a dict by column."""
        problems = Problems(CardError)
        return SetCompiler(self, "cards", problems).compile(stored_rows(self, rows, "cards", problems))

    def load(self, cards: Source | None = None, decks: Sequence[Source] | None = None) -> CardPack:
        """A set with two decks, each a path or the name of a deck beside the set or of a bundled one."""
        if decks is not None and not (
            isinstance(decks, list | tuple) and len(decks) == 2 and all(map(_is_source, decks))
        ):
            raise DeckError(f"decks must be two names or paths, one for each player, not {shown(decks)}.")
        card_set = self.read_cards(cards)
        first, second = self.read_decks(card_set, cards, decks or self._default_decks(card_set, cards))
        return CardPack(card_set, (first, second))

    def read_decks(
        self,
        card_set: Sequence[Card],
        sheet: Source | None,
        decks: Sequence[Source],
        *,
        note: Note | None = None,
    ) -> list[Deck]:
        """Some decks for the set that was read from `sheet`."""
        problems, read = Problems(DeckError), []
        for deck in decks:
            try:
                path = find_deck(deck, sheet, self.data / "decks")
                text = self._text(path, DeckError)
            except DeckError as error:
                problems.add("", error)
                continue
            bundled = path.parent == self.data / "decks"
            source = f"the bundled deck {path.stem}" if bundled else str(path)
            listed = DeckList(self.deck_rules, card_set, text, source, problems)
            if note and listed.ignored:
                note(f"{source}: These lines are taken for a title: {', '.join(map(quote, listed.ignored))}.")
            read.append(self.deck_rules.build(card_set, listed.entries, path.stem, source, problems))
        problems.raise_any()
        return read

    def own_decks(self, card_set: Sequence[Card], sheet: Source | None) -> list[Path]:
        """A set's deck files: all in `decks/` beside it, and those next to it that list one of its cards."""
        if sheet is None:
            return list(lists_in([self.data / "decks"]).values())
        folders, names = beside(sheet), {fold(card.name) for card in card_set}

        def is_deck(path: Path) -> bool:
            try:
                listed = DeckList(
                    self.deck_rules, card_set, read_text(path, DeckError), "", Problems(DeckError)
                )
            except DeckError:
                return False
            return not path.samefile(sheet) and any(fold(entry.name) in names for entry in listed.entries)

        return [path for path in lists_in(folders).values() if path.parent == folders[0] or is_deck(path)]

    def _default_decks(self, card_set: Sequence[Card], sheet: Source | None) -> Sequence[Source]:
        """The usual pair, unless the set has other decks of its own: then the first two, or one twice."""
        own = [] if sheet is None else self.own_decks(card_set, sheet)
        if sheet is not None and not own:
            try:
                self.read_decks(card_set, None, self.default_decks)
            except DeckError as error:
                raise DeckError(
                    f"{sheet}: No deck was given or found beside this set, and the bundled ones do not fit. "
                    f"Give two decks, or put their .txt files beside it.\n{error}"
                ) from None
        if not own or set(map(fold, self.default_decks)) <= {fold(path.stem) for path in own}:
            return self.default_decks
        return (own * 2)[:2]

    def restore(self, data: Any) -> CardPack:
        """The pack whose `to_json` gave `data`, checked as strictly as files are."""
        rows, lists = unpack(data)
        cards, problems, rules = self.compile(rows), Problems(DeckError), self.deck_rules
        first, second = (
            rules.build(cards, stored_entries(rules, deck, name, problems), name, name, problems)
            for name, deck in zip(("deck 1", "deck 2"), lists, strict=True)
        )
        problems.raise_any()
        return CardPack(cards, (first, second))


def _is_source(value: object) -> bool:
    return isinstance(value, str | os.PathLike) and isinstance(os.fspath(value), str)

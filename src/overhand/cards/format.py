"""One game's cards: what its sheets and decks hold, and the ways to load them."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from overhand.cards.compiler import SetCompiler
from overhand.cards.deck_list import DeckList
from overhand.cards.deck_rules import DeckRules
from overhand.cards.files import decode, read_bytes
from overhand.cards.finding import beside, lists_in
from overhand.cards.from_json import require_version, stored_entries, stored_rows, unpack
from overhand.cards.parsed import Card, CardPack, Deck
from overhand.cards.phrases import Vocabulary, as_tuple
from overhand.cards.problems import Problems
from overhand.cards.readings import Readings
from overhand.cards.schema import CardType, Column, Fault
from overhand.cards.sources import DeckSource, Note, card_rows, deck_entries, is_path, name_of, origin_of
from overhand.cards.spelling import fold, title
from overhand.engine.checks import shown
from overhand.errors import CardError, DeckError


def _unheard(note: str) -> None:
    pass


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
    rule_names: Sequence[str] = ()
    """Card names that the rules themselves know. They get this spelling, so the game can compare them."""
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
    def readings(self) -> Readings:
        return Readings(self.vocabulary, self.data)

    @cached_property
    def _bundled_cards(self) -> tuple[Card, ...]:
        return self.read_cards(self.data / "cards.csv")

    def read_cards(self, cards: object = None, *, note: Note = _unheard) -> tuple[Card, ...]:
        """The set in a sheet, a list of dicts or a data frame, or else the bundled one."""
        return self.read_set(cards, lambda card_set: (), note=note)

    def read_set(
        self,
        cards: object,
        decks: Callable[[Sequence[Card]], Sequence[DeckSource]],
        *,
        note: Note = _unheard,
    ) -> tuple[Card, ...]:
        """Like `read_cards`, but the error for a wrong set also tells what is wrong with its `decks`."""
        if cards is None:
            return self._bundled_cards
        problems = Problems(CardError)
        compiler = SetCompiler(self, name_of(cards), problems)
        card_set = compiler.draft(card_rows(self, cards, problems, note))
        try:
            problems.raise_any()
        except CardError as error:
            if any(card.name for card in card_set):
                try:
                    self.read_decks(card_set, cards, decks(card_set), faulty=compiler.faulty)
                except DeckError as more:
                    raise CardError(f"{error}\nAnd in the decks, {more}") from None
            raise
        return card_set

    def compile(self, rows: Sequence[Mapping[str, Any]]) -> tuple[Card, ...]:
        """The set with these cells, each card a dict by column."""
        problems = Problems(CardError)
        return SetCompiler(self, "cards", problems).compile(stored_rows(self, rows, "cards", problems))

    def load(self, cards: object = None, decks: Sequence[DeckSource] | None = None) -> CardPack:
        """A set with two decks, each a path, a mapping, or the name of a deck beside the set or bundled."""
        if decks is not None and not (
            isinstance(decks, list | tuple)
            and len(decks) == 2
            and all(is_path(deck) or isinstance(deck, Mapping) for deck in decks)
        ):
            raise DeckError(
                "decks must be two names or paths, or mappings of card names to counts: "
                f"one for each player, not {shown(decks)}."
            )
        card_set = self.read_set(cards, lambda draft: decks or self._own_pair(draft, cards))
        pair = decks or self._own_pair(card_set, cards) or self._bundled_pair(card_set, cards)
        first, second = self.read_decks(card_set, cards, pair)
        return CardPack(card_set, (first, second), origin=origin_of(cards, has_default_decks=decks is None))

    def read_decks(
        self,
        card_set: Sequence[Card],
        sheet: object,
        decks: Sequence[DeckSource],
        *,
        note: Note = _unheard,
        faulty: Collection[str] = (),
    ) -> list[Deck]:
        """Some decks for the set that was read from `sheet`."""
        problems, read, path = Problems(DeckError), [], sheet if is_path(sheet) else None
        for number, deck in enumerate(decks, 1):
            if found := deck_entries(
                self, card_set, deck, number=number, sheet=path, problems=problems, note=note
            ):
                read.append(self.deck_rules.build(card_set, *found, problems, faulty=faulty))
        problems.raise_any()
        return read

    def own_decks(self, card_set: Sequence[Card], sheet: object) -> list[Path]:
        """A set's deck files: all in `decks/` beside it, and those next to it that list one of its cards."""
        if not is_path(sheet):
            return list(lists_in([self.data / "decks"]).values()) if sheet is None else []
        folders, names = beside(sheet), {fold(card.name) for card in card_set}

        def is_deck(path: Path) -> bool:
            try:
                text = decode(read_bytes(path, DeckError), path, DeckError).text
                listed = DeckList(self.deck_rules, card_set, text, "", Problems(DeckError))
            except DeckError:
                return False
            return not path.samefile(sheet) and any(fold(entry.name) in names for entry in listed.entries)

        return [path for path in lists_in(folders).values() if path.parent == folders[0] or is_deck(path)]

    def _own_pair(self, card_set: Sequence[Card], sheet: object) -> Sequence[DeckSource]:
        """Of a set's own decks, if it has any: the usual pair, or else the first two, or one twice."""
        own = [] if sheet is None else self.own_decks(card_set, sheet)
        if set(map(fold, self.default_decks)) <= {fold(path.stem) for path in own}:
            return self.default_decks
        return (own * 2)[:2]

    def _bundled_pair(self, card_set: Sequence[Card], sheet: object) -> Sequence[DeckSource]:
        if sheet is not None:
            try:
                self.read_decks(card_set, None, self.default_decks)
            except DeckError as error:
                where = " or found beside this set" if is_path(sheet) else ""
                advice = ", or put their .txt files beside it" if is_path(sheet) else ""
                raise DeckError(
                    f"{name_of(sheet)}: No deck was given{where}, and the bundled ones do not fit. "
                    f"Give two decks{advice}.\n{error}"
                ) from None
        return self.default_decks

    def restore(self, data: Any) -> CardPack:
        """The pack whose `to_json` gave `data`, checked as strictly as files are."""
        cards, (first, second) = self.restore_decks(*unpack(data))
        return CardPack(cards, (first, second))

    def restore_decks(
        self, version: Any, rows: Any, lists: Sequence[Any]
    ) -> tuple[tuple[Card, ...], tuple[Deck, ...]]:
        """A stored set, and any number of stored decks."""
        require_version(version)
        cards, problems, rules = self.compile(rows), Problems(DeckError), self.deck_rules
        named = {f"deck {number}": deck for number, deck in enumerate(lists, 1)}
        decks = tuple(
            rules.build(cards, stored_entries(rules, deck, name, problems), name, name, problems)
            for name, deck in named.items()
        )
        problems.raise_any()
        return cards, decks

    def identity(self, pack: CardPack) -> dict[str, Any]:
        """`pack.to_json()` as it would be with every name in title case, wherever a name stands."""
        data = pack.to_json()
        if all(name == title(name) for name in pack.names):
            return data
        cards = [card | {"name": title(card["name"])} for card in data["cards"]]
        return self.restore(data | {"cards": cards}).to_json()

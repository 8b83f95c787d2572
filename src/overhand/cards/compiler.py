"""Rows of cells to checked cards, wherever the rows came from."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from overhand.cards.files import warn
from overhand.cards.parsed import Card
from overhand.cards.phrases import Vocabulary
from overhand.cards.printing import print_text
from overhand.cards.problems import Problems, Unreadable
from overhand.cards.readings import Reading
from overhand.cards.schema import CardType, Column
from overhand.cards.slots import CardName, Label, ListOf, Words
from overhand.cards.spelling import as_typed, fold, quote, tidy
from overhand.cards.text import TextReader
from overhand.engine.checks import shown

if TYPE_CHECKING:
    from overhand.cards.format import CardFormat

MAX_TEXT = 1000
MAX_WRONG_TEXT = 10_000
"""Reading stops after this many characters of wrong text, since finding what is wrong with it is slow."""
_EMPTY = ("", "-", "--", "n/a")


@dataclass(frozen=True)
class Row:
    """A card as it was written: its sheet, its number there, and its cells by the columns' own names."""

    source: str
    number: int
    cells: Mapping[str, str]
    beside_text: str = ""
    """The cell after the text, if that is in an extra column."""
    rows_before: int = 0
    """Puts its problems after those of a workbook's earlier sheets."""
    reported: set[str] = field(default_factory=set)
    """Columns whose absence has been told once for the whole sheet."""


@lru_cache(maxsize=16)
def _names_cards(vocabulary: Vocabulary) -> bool:
    slots = (slot for phrase in vocabulary for slot in phrase.slots.values())
    return any(isinstance(slot.item if isinstance(slot, ListOf) else slot, CardName) for slot in slots)


@lru_cache(maxsize=1024)
def _read_alone(vocabulary: Vocabulary, type: CardType, text: str, name: str) -> TextReader:
    """Text that cannot name other cards reads the same in any set, and sets that differ little are common."""
    return TextReader(vocabulary, type, {}, text, name)


@dataclass
class SetCompiler:
    """Compiles one set, adding all that is wrong with it to `problems`."""

    format: CardFormat
    source: str
    problems: Problems
    faulty: set[str] = field(default_factory=set)
    """The folded names of the cards that have a problem."""
    _names: dict[str, tuple[str, str]] = field(default_factory=dict)
    _first_rows: dict[str, Row] = field(default_factory=dict)
    _wrong_text: int = 0

    def compile(self, rows: Sequence[Row]) -> tuple[Card, ...]:
        cards = self.draft(rows)
        self.problems.raise_any()
        return cards

    def draft(self, rows: Sequence[Row]) -> tuple[Card, ...]:
        """A card for each row, though the `faulty` ones may have no more than a name."""
        if not 1 <= len(rows) <= self.format.max_cards:
            limit = f"It has more than the limit of {self.format.max_cards} cards."
            self.problems.add(self.source, limit if rows else "It has no cards.")
            self.problems.raise_any()
        # Names come first, because a card may name one further down.
        heads = [(self._name(row), self._type(row)) for row in rows]
        self._names = {fold(name): (name, type.name if type else "") for name, type in heads if name}
        cards = [
            self._card(index, row, name, type) if type else Card(index, name, "", (), (), (), "", ())
            for index, (row, (name, type)) in enumerate(zip(rows, heads, strict=True))
        ]
        if not self.problems and self.format.check_set:
            for fault in self.format.check_set(cards):
                if fault.card:
                    self._report(rows[fault.card.index], fault.column, fault.message)
                else:
                    self.problems.add(self.source, fault.message)
        return tuple(cards)

    def _report(self, row: Row, column: str, message: object) -> None:
        name = tidy(row.cells.get("name", ""))
        self.faulty.add(fold(name))
        if column not in row.reported:
            card = f" ({quote(name)})" if name and column != "name" else ""
            place = f"{row.source}, row {row.number}{card}, column {column}"
            self.problems.add(place, message, order=row.rows_before + row.number)

    def _name(self, row: Row) -> str:
        name = as_typed(row.cells.get("name", ""))
        try:
            if not name:
                raise Unreadable("The card has no name.")
            Label().read(tidy(name), {})
        except Unreadable as error:
            self._report(row, "name", error)
            return name[:MAX_TEXT]
        first = self._first_rows.setdefault(fold(name), row)
        if first is not row:
            where = f"row {first.number}" + ("" if first.source == row.source else f" of {first.source}")
            self._report(row, "name", f"{quote(name)} is already the name of the card in {where}.")
        return next((known for known in self.format.rule_names if fold(known) == fold(name)), name)

    def _type(self, row: Row) -> CardType | None:
        types = {type.name: type for type in self.format.types}
        text = tidy(row.cells.get("type", ""))
        try:
            if not text and len(types) > 1:
                raise Unreadable(f"The card has no type. Choose from: {', '.join(types)}.")
            return types[Words(*types).read(text, {})] if text else self.format.types[0]
        except Unreadable as error:
            self._report(row, "type", error)
            return None

    def _value(self, row: Row, column: Column, type: CardType) -> Any:
        text, slot = tidy(row.cells.get(column.name, "")), column.slot
        empty = fold(text) in _EMPTY
        try:
            if len(text) > MAX_TEXT:
                raise Unreadable(f"The cell is longer than the limit of {MAX_TEXT} characters.")
            if not column.applies_to(type.name):
                if not empty and set(text) - set("0.,") and fold(text) != fold(str(slot.default)):
                    raise Unreadable(f"Type {type.name} has no {column.name}. Remove {quote(text)}.")
            elif not empty:
                return slot.read(text, self._names)
            elif column.required:
                raise Unreadable(f"It has no value, and type {type.name} needs it: {slot.describe()}.")
        except Unreadable as error:
            self._report(row, column.name, error)
        return column.empty

    def _text(self, row: Row, type: CardType) -> Reading:
        def read(text: str) -> TextReader:
            vocabulary, name = self.format.vocabulary, row.cells.get("name", "")
            if _names_cards(vocabulary):
                return TextReader(vocabulary, type, self._names, text, name)
            return _read_alone(vocabulary, type, text, name)

        text = row.cells.get("text", "")
        if len(tidy(text)) > MAX_TEXT:
            self._report(row, "text", f"The text is longer than the limit of {MAX_TEXT} characters.")
            return Reading((), ())
        reader = read("" if fold(text) in _EMPTY else text)
        for error in reader.errors:
            self._report(row, "text", error)
        for doubt in reader.doubts:
            warn(f"{shown(row.cells.get('name', ''))}: {doubt}")
        self._wrong_text += len(tidy(text)) if reader.errors else 0
        if self._wrong_text > MAX_WRONG_TEXT:
            self.problems.raise_any(more=True)
        spill = tidy(row.beside_text)[:MAX_TEXT]
        if spill and not tidy(text).endswith(".") and not read(f"{text}, {spill}").errors:
            message = f"The text seems to run on into the next cell, {quote(spill)}."
            self._report(
                row, "text", f"{message} Put all of it in double quotes, or end it with a full stop."
            )
        return Reading(tuple(reader.keywords), tuple(reader.abilities))

    def _card(self, index: int, row: Row, name: str, type: CardType) -> Card:
        format, before = self.format, len(self.problems)
        values = {column.name: self._value(row, column, type) for column in format.columns}
        stored = format.readings.of(name, type.name, row.cells.get("text", ""), self._names.values())
        keywords, abilities = stored if stored and not row.beside_text else self._text(row, type)
        printed = print_text(format.vocabulary, keywords, abilities, type.implied)
        if len(printed) > MAX_TEXT:
            self._report(
                row, "text", f"Spelled out, the text is longer than the limit of {MAX_TEXT} characters."
            )
        cells = format.cells(type.name, values)
        card = Card(index, name, type.name, tuple(values.items()), keywords, abilities, printed, cells)
        if format.check_card and len(self.problems) == before and not row.reported:
            for fault in format.check_card(card):
                self._report(row, fault.column, fault.message)
        return card

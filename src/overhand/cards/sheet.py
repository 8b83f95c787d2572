"""A table of cells to the rows of cards, however a spreadsheet or a person saved it."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from overhand.cards.compiler import Row
from overhand.cards.files import MAX_FILE_BYTES, MAX_TITLE_ROWS
from overhand.cards.problems import Problems
from overhand.cards.spelling import FORMULA_MARKS, fold_heading, near, quote, tidy
from overhand.errors import CardError

if TYPE_CHECKING:
    from overhand.cards.format import CardFormat

MAX_COLUMNS = 2000
_ALIASES = {
    "name": ("card name", "card"),
    "type": ("card type",),
    "text": ("card text", "rules text", "effect text"),
}


class Grid(NamedTuple):
    """One way to see a source as rows of cells."""

    rows: Callable[[], Iterator[list[str] | None]]
    """Starts from the top each time. None is a row that cannot be split into cells."""
    separator: str = ""
    """Empty unless the cells were cut out of text, where one can spill into the next."""
    first_row: int = 1


class Header(NamedTuple):
    grid: Grid
    number: int
    cells: list[str]
    known: set[str]
    """The columns that it names."""


def _spellings(format: CardFormat) -> dict[str, str]:
    aliases = _ALIASES | {column.name: column.aliases for column in format.columns}
    spellings = {fold_heading(alias): name for name in aliases for alias in aliases[name]}
    return spellings | {fold_heading(name): name for name in format.headings}


def find_header(format: CardFormat, grids: Iterable[Grid], *, least: int = 2) -> Header | None:
    """The grid and the row that give the most known headings."""
    spellings, found = _spellings(format), None
    for grid in grids:
        for number, cells in enumerate(islice(grid.rows(), MAX_TITLE_ROWS + 1), grid.first_row):
            if cells and len(cells) <= MAX_COLUMNS:
                known = {name for cell in cells if (name := spellings.get(fold_heading(cell[:100])))}
                if len(known) >= least:
                    least, found = len(known) + 1, Header(grid, number, cells, known)
    return found


def no_headings(format: CardFormat, source: str, *, empty: bool, separated: bool) -> CardError:
    cause = "It is empty" if empty else "No row near its top has the headings"
    between = ", with commas, semicolons or tabs between them" if separated else ""
    return CardError(f"{source}: {cause}. A sheet's headings are {', '.join(format.headings)}{between}.")


class Sheet:
    """Finds the cards under a header, adding what is wrong with the sheet's layout to `problems`."""

    def __init__(
        self, format: CardFormat, header: Header, source: str, problems: Problems, *, position: int = 0
    ) -> None:
        """`position` counts the sheets before this one in its workbook."""
        self._format, self.source, self._problems = format, source, problems
        self._rows_before = position * MAX_FILE_BYTES  # more than any sheet has
        self._spellings = _spellings(format)
        self._types = {fold_heading(type.name) for type in format.types}
        self._grid, self._header_row, self._header = header.grid, header.number, header.cells
        self._columns = self._match_headings()
        self.ignored = [
            tidy(cell) for place, cell in enumerate(self._header) if tidy(cell) and place not in self._columns
        ]
        """The headings of the extra columns."""
        self.rows = list(islice(self._read(), format.max_cards + 1))
        self._check_headings()

    def _report(self, number: int, message: str) -> None:
        place = f"{self.source}, row {number}" if number else self.source
        self._problems.add(place, message, order=self._rows_before + number)

    def _match_headings(self) -> dict[int, str]:
        """The name of the column in each place. A column's own name wins over an alias."""
        folded = [fold_heading(cell) for cell in self._header]
        columns = {}
        for name in self._format.headings:
            places = [place for place, heading in enumerate(folded) if heading == fold_heading(name)]
            places = places or [p for p, heading in enumerate(folded) if self._spellings.get(heading) == name]
            if len(places) > 1:
                numbers = " and ".join(str(place + 1) for place in places)
                self._report(self._header_row, f"Columns {numbers} are each {name!r}. Keep one.")
            if places:
                columns[places[0]] = name
        return columns

    def _check_headings(self) -> None:
        format = self._format
        used = {fold_heading(row.cells.get("type", format.types[0].name)) for row in self.rows}
        types = [type.name for type in format.types if fold_heading(type.name) in used]
        needed = {"name", "text", *(["type"] if len(format.types) > 1 else [])}
        needed |= {c.name for c in format.columns if c.required and any(map(c.applies_to, types))}
        for name in format.headings:
            if name in self._columns.values():
                continue
            # A misspelt heading must not pass for an extra column, even if the real one is optional.
            if slip := near(name, self.ignored):
                self._report(
                    self._header_row, f"The heading {quote(slip)} is not known. Did you mean {name!r}?"
                )
            elif name in needed:
                self._report(self._header_row, f"There is no column {name!r}.")
            if name in needed:
                for row in self.rows:
                    row.reported.add(name)

    def _read(self) -> Iterator[Row]:
        separator = self._grid.separator
        for number, cells in enumerate(self._grid.rows(), self._grid.first_row):
            if cells is None:
                if number > self._header_row:
                    self._report(
                        number,
                        'Its quotes do not pair up (inside quotes, write "" for "), or a cell is huge.',
                    )
            elif number < self._header_row:
                if self._is_card(cells):
                    self._report(number, "This card is above the headings. Move it below them.")
            elif not self._is_layout(cells):
                row = self._row(number, cells)
                if extra := next(filter(tidy, cells[len(self._header) :]), None):
                    advice = f"A cell with {separator!r} in it goes in double quotes."
                    self._report(number, f"{quote(tidy(extra))} is past the last heading. {advice}")
                yield row

    def _row(self, number: int, cells: list[str]) -> Row:
        named = {name: cells[place] if place < len(cells) else "" for place, name in self._columns.items()}
        for name, cell in named.items():
            if cell.startswith("'") and cell[1:].startswith(FORMULA_MARKS):
                named[name] = cell[1:]
        after = next((place + 1 for place, name in self._columns.items() if name == "text"), len(cells))
        spare = after < min(len(cells), len(self._header)) and after not in self._columns
        beside_text = cells[after] if spare and self._grid.separator else ""
        return Row(self.source, number, named, beside_text, self._rows_before)

    def _is_card(self, cells: list[str]) -> bool:
        row = self._row(0, cells).cells
        return bool(row.get("name")) and fold_heading(row.get("type", "")) in self._types

    def _is_layout(self, cells: list[str]) -> bool:
        """Whether a row is empty, the headings again, a comment, totals, or a title such as "Charms"."""
        if not "".join(cells).strip():
            return True
        filled = [cell for cell in map(tidy, cells) if cell]
        if not filled or filled == [cell for cell in map(tidy, self._header) if cell]:
            return True
        if filled[0].startswith("# ") or (len(filled) == 1 and re.match("#|```", filled[0])):
            # In an extra column before the name, it is a note on a card.
            return not self._is_card(cells) or tidy(self._row(0, cells).cells["name"]) == filled[0]
        heading = fold_heading(filled[0])
        if heading in ("total", "totals") and len(self._types) > 1:  # with one type, a card needs none
            row = self._row(0, cells).cells
            return fold_heading(row.get("type", "")) not in self._types and not tidy(row.get("text", ""))
        return len(filled) == 1 and bool({heading, heading.removesuffix("s")} & self._types)

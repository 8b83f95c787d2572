"""A card sheet's text to rows, however a spreadsheet or a person saved it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING

from overhand.cards.compiler import Row
from overhand.cards.files import MAX_TITLE_ROWS, SEPARATORS, records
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


class Sheet:
    """Finds the headings and the cards, adding what is wrong with the sheet's layout to `problems`."""

    def __init__(self, format: CardFormat, text: str, source: str, problems: Problems) -> None:
        self._format, self._source, self._problems = format, source, problems
        aliases = _ALIASES | {column.name: column.aliases for column in format.columns}
        self._spellings = {fold_heading(alias): name for name in aliases for alias in aliases[name]}
        self._spellings |= {fold_heading(name): name for name in format.headings}
        self._types = {fold_heading(type.name) for type in format.types}
        separator, self._header_row, self._header = self._find_header(text)
        self._columns = self._match_headings()
        self.ignored = [
            tidy(cell) for place, cell in enumerate(self._header) if tidy(cell) and place not in self._columns
        ]
        """The headings of the extra columns."""
        self.rows = list(islice(self._read(text, separator), format.max_cards + 1))
        self._check_headings()

    def _report(self, number: int, message: str) -> None:
        self._problems.add(f"{self._source}, row {number}", message, order=number)

    def _find_header(self, text: str) -> tuple[str, int, list[str]]:
        """The separator and the row that give the most known headings."""
        best, found = 1, None
        for separator in SEPARATORS:
            for number, cells in enumerate(islice(records(text, separator), MAX_TITLE_ROWS + 1), 1):
                if cells and len(cells) <= MAX_COLUMNS:
                    known = len({self._spellings.get(fold_heading(cell[:100])) for cell in cells} - {None})
                    if known > best:
                        best, found = known, (separator, number, cells)
        if found is None:
            cause = "No row near its top has the headings" if text.strip() else "It is empty"
            raise CardError(
                f"{self._source}: {cause}. A sheet's headings are {', '.join(self._format.headings)}, "
                "with commas, semicolons or tabs between them."
            )
        return found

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

    def _read(self, text: str, separator: str) -> Iterator[Row]:
        for number, cells in enumerate(records(text, separator), 1):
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
        return Row(number, named, cells[after] if spare else "")

    def _is_card(self, cells: list[str]) -> bool:
        row = self._row(0, cells).cells
        return bool(row.get("name")) and fold_heading(row.get("type", "")) in self._types

    def _is_layout(self, cells: list[str]) -> bool:
        """Whether a row is empty, the headings again, a comment, or a title such as "Charms"."""
        if not "".join(cells).strip():
            return True
        filled = [cell for cell in map(tidy, cells) if cell]
        if not filled or filled == [cell for cell in map(tidy, self._header) if cell]:
            return True
        if filled[0].startswith("# ") or (len(filled) == 1 and re.match("#|```", filled[0])):
            # In an extra column before the name, it is a note on a card.
            return not self._is_card(cells) or tidy(self._row(0, cells).cells["name"]) == filled[0]
        heading = fold_heading(filled[0])
        return len(filled) == 1 and bool({heading, heading.removesuffix("s")} & self._types)

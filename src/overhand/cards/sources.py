"""Whatever was given as cards or as a deck, to rows and entries: a text file, a workbook or Python data."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeGuard

from overhand.cards.compiler import Row
from overhand.cards.deck_list import DeckList
from overhand.cards.deck_rules import Entry
from overhand.cards.files import SEPARATORS, WORKBOOK_MARKS, Text, decode, read_bytes, records
from overhand.cards.finding import Source, find_deck
from overhand.cards.from_python import entries_of, table_of
from overhand.cards.parsed import Card, Origin
from overhand.cards.problems import Problems
from overhand.cards.sheet import Grid, Sheet, find_header, no_headings
from overhand.cards.spelling import quote, some, tidy
from overhand.errors import CardError, DeckError

if TYPE_CHECKING:
    from overhand.cards.format import CardFormat

DeckSource = Source | Mapping[Any, Any]
Note = Callable[[str], object]
"""Is told of each part of a file that was passed over on purpose."""


def is_path(value: object) -> TypeGuard[Source]:
    return isinstance(value, str | os.PathLike) and isinstance(os.fspath(value), str)


def name_of(cards: object) -> str:
    """What messages call a set."""
    return str(Path(cards)) if is_path(cards) else "cards"


def origin_of(cards: object, *, has_default_decks: bool = False) -> Origin:
    path = Path(cards).absolute() if is_path(cards) else None
    return Origin(None if cards is None else name_of(cards), path, has_default_decks)


def card_rows(format: CardFormat, cards: object, problems: Problems, note: Note) -> list[Row]:
    source = name_of(cards)
    if not is_path(cards):
        sheets = [_python_sheet(format, table_of(cards), problems)]
    elif isinstance(content := _open(format, Path(cards), CardError), Text):
        grids = [Grid(partial(records, content.text, separator), separator) for separator in SEPARATORS]
        if not (header := find_header(format, grids)):
            raise no_headings(format, source, empty=not content.text.strip(), separated=True)
        sheets = [Sheet(format, header, source, problems)]
        content.tell_encoding(source, (row.cells.get("name", "") for row in sheets[0].rows))
    else:
        sheets = _card_sheets(format, content, source, problems, note)
    for sheet in sheets:
        if sheet.ignored:
            note(f"{sheet.source}: These columns are not read: {', '.join(map(quote, sheet.ignored))}.")
    return [row for sheet in sheets for row in sheet.rows]


def _python_sheet(format: CardFormat, table: list[list[str]], problems: Problems) -> Sheet:
    header = find_header(format, [Grid(table[:1].__iter__)], least=1)
    if header is None:
        raise no_headings(format, "cards", empty=False, separated=False)
    if "text" not in header.known and len(header.known) == len(header.cells):
        table[0].append("text")  # no key can be a misnamed text, so these cards have none
    grid = Grid(table.__iter__, first_row=0)
    return Sheet(format, header._replace(grid=grid, number=0, cells=table[0]), "cards", problems)


def _card_sheets(
    format: CardFormat, tabs: Mapping[str, list[list[str]]], source: str, problems: Problems, note: Note
) -> list[Sheet]:
    """Each sheet that has names and text. If none has, the likeliest, which then says what it lacks."""
    headers = {
        name: header for name, rows in tabs.items() if (header := find_header(format, [Grid(rows.__iter__)]))
    }
    if not headers:
        raise no_headings(format, source, empty=not tabs, separated=False)
    chosen = [name for name, header in headers.items() if {"name", "text"} <= header.known]
    chosen = chosen or [max(headers, key=lambda name: len(headers[name].known))]
    if len(chosen) > 1:
        note(f"{source}: The cards come from these sheets: {some(chosen)}.")
    if others := [name for name in tabs if name not in chosen]:
        note(f"{source}: These sheets lack the headings name and text, and are not read: {some(others)}.")
    return [
        Sheet(format, headers[name], f"{source}, sheet {quote(name)}", problems, position=position)
        for position, name in enumerate(chosen)
    ]


def deck_entries(
    format: CardFormat,
    cards: Sequence[Card],
    deck: DeckSource,
    *,
    number: int,
    sheet: Source | None,
    problems: Problems,
    note: Note,
) -> tuple[list[Entry], str, str] | None:
    """A deck's entries, its name, and what messages call it. None if it cannot be opened."""
    if isinstance(deck, Mapping):
        source = f"deck {number}"
        return entries_of(format.deck_rules, deck, source, problems), source, source
    try:
        path = find_deck(deck, sheet, format.data / "decks")
        source = f"the bundled deck {path.stem}" if path.parent == format.data / "decks" else str(path)
        content, unit = _open(format, path, DeckError), "line"
        if not isinstance(content, Text):
            tab, content = _deck_sheet(content, source)
            source, unit = f"{source}, sheet {quote(tab)}", "row"
    except DeckError as error:
        problems.add("", error)
        return None
    listed = DeckList(format.deck_rules, cards, content.text, source, problems, stem=path.stem, unit=unit)
    content.tell_encoding(source, (entry.name for entry in listed.entries))
    if listed.ignored:
        note(f"{source}: These lines are taken for a title: {', '.join(map(quote, listed.ignored))}.")
    return listed.entries, path.stem, source


def _deck_sheet(tabs: Mapping[str, list[list[str]]], source: str) -> tuple[str, Text]:
    """A workbook's only sheet: its name, and its rows as lines with tabs between the cells."""
    if len(tabs) != 1:
        found = f"It has the sheets {some(tabs)}" if tabs else "It is empty"
        raise DeckError(f"{source}: {found}. A deck's workbook has one sheet that is not hidden or empty.")
    ((name, rows),) = tabs.items()
    return name, Text("\n".join("\t".join(map(tidy, row)) for row in rows))


def _open(
    format: CardFormat, path: Path, error: type[CardError | DeckError]
) -> Text | dict[str, list[list[str]]]:
    if path == format.data / "cards.csv" or path.parent == format.data / "decks":
        return Text(path.read_text(encoding="utf-8"))
    data = read_bytes(path, error)
    if not data.startswith(WORKBOOK_MARKS):
        return decode(data, path, error)
    from overhand.cards.workbook import read_workbook  # slow to import

    return read_workbook(data, path, error)

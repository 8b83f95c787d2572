"""A drawing in the terminal. All of it is built as `Text`, so nothing is ever read as markup."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from rich import box
from rich.align import Align
from rich.console import Console, ConsoleOptions, Group, RenderableType, RenderResult
from rich.padding import Padding
from rich.panel import Panel
from rich.rule import Rule
from rich.table import Table
from rich.text import Text

from overhand.engine.drawing import Colour, Drawing, Face, Grid, Seat, Stat, Zone, gloss_of, places, target_of

INKS: dict[Colour, str] = {
    "plain": "none",
    "team0": "deep_sky_blue3",
    "team1": "dark_orange3",
    "blue": "dodger_blue2",
    "red": "red3",
    "green": "green4",
    "yellow": "gold3",
    "black": "grey50",
}
"""Middle tones, which read on a dark background and on a light one."""

_SUITS: dict[Colour, str] = {
    "blue": "bright_white on blue3",
    "red": "bright_white on red3",
    "green": "bright_white on green4",
    "yellow": "grey0 on gold1",
    "black": "bright_white on grey27",
}
_NUMBER = "bold magenta"
MAX_WIDTH = 120
_GUTTER = 3
_GLUE = "\N{NO-BREAK SPACE}"


def numbered(moves: Sequence[str]) -> dict[str, int]:
    """From 1, or from 0 where the moves themselves count from 0, so that typing 3 bids 3."""
    from_zero = len(moves) > 1 and all(name.endswith(f" {number}") for number, name in enumerate(moves))
    return {name: number for number, name in enumerate(moves, 0 if from_zero else 1)}


class Painter:
    """Paints a drawing, with the number of each legal move beside what it points at."""

    def __init__(self, drawing: Drawing, moves: Sequence[str]) -> None:
        self._drawing = drawing
        self._numbers = numbered(moves)

    def table(self) -> RenderableType:
        drawing = self._drawing
        if drawing.plain:
            return Text(drawing.plain)
        in_play = {
            (face.name, face.text): Face(face.name, colour=face.colour, text=face.text)
            for zone in places(drawing)
            for face in zone.faces
            if zone.look == "pieces" and face.text
        }
        # The text of cards in play goes first: on a short screen it is what can best be spared.
        legend = [self.cards(list(in_play.values()))] if in_play else []
        return Group(
            *legend,
            Rule(Text(drawing.heading, "bold"), style="dim"),
            *map(self._part, drawing.parts),
            *(Text(note, "italic") for note in drawing.notes),
        )

    def menu(self) -> RenderableType:
        return _Menu([self.move(name) for name in self._numbers])

    def move(self, name: str) -> Text:
        """A move with its number, and what it points at."""
        target, gloss = target_of(self._drawing, name), gloss_of(self._drawing, name)
        ink = INKS[target.colour] if isinstance(target, Face) else "none"
        number = f"[{self._numbers[name]}] ".rjust(len(f"[{len(self._numbers)}] "))
        words: list[str | tuple[str, str]] = [name, (f" ({gloss})", ink)] if gloss else [(name, ink)]
        return Text.assemble((number, _NUMBER), *words)

    def cards(self, faces: Sequence[Face]) -> RenderableType:
        """A line for each, with all that is printed on it."""
        rows = [
            (
                self._name(face),
                Text(" ").join(filter(None, [Text(face.kind, "dim"), *_details(face)])),
                Text(face.text),
            )
            for face in faces
        ]
        return _Listing(rows)

    def _part(self, part: Seat | Grid | Zone) -> RenderableType:
        if isinstance(part, Grid):
            return self._grid(part)
        return self._seat(part) if isinstance(part, Seat) else self._cell(part, centred=False)

    def _seat(self, seat: Seat) -> RenderableType:
        lines: list[RenderableType] = [
            Text("   ").join([Text(seat.name, f"bold {INKS[seat.colour]}"), *map(_stat, seat.stats)])
        ]
        for zone in seat.zones:
            if [face.kind for face in zone.faces] == [zone.label]:
                lines.append(Padding(self.cards(zone.faces), (0, 0, 0, 1)))  # The card says what it is.
            elif zone.look == "cards" and not all(face.hidden for face in zone.faces):
                lines += [Text(f" {zone.label}", "dim"), Padding(self.cards(zone.faces), (0, 0, 0, 2))]
            elif zone.faces:
                *others, last = map(self._name, zone.faces)
                names = [Text(f"{zone.label}:", "dim"), *(Text.assemble(name, ",") for name in others), last]
                lines.append(Padding(_Flow(names, centred=False), (0, 0, 0, 1)))
        return Group(*lines)

    def _grid(self, grid: Grid) -> RenderableType:
        table = Table(
            box=box.SQUARE if grid.ruled else None,
            border_style="dim",
            show_header=bool(grid.column_labels),
            show_lines=grid.ruled,
            padding=0 if len(grid.rows[0]) > 3 or not grid.ruled else (0, 1),
            expand=True,
        )
        if grid.row_labels:
            table.add_column(width=max(len(word) for label in grid.row_labels for word in label.split()))
        for label in grid.column_labels or [""] * len(grid.rows[0]):
            heading = Text(label, justify="center")
            table.add_column(heading, ratio=1, overflow="fold", vertical="top" if grid.ruled else "middle")
        for number, row in enumerate(grid.rows):
            label_cell = [Text(label, "dim") for label in grid.row_labels[number : number + 1]]
            cells = [
                self._inset(cell) if isinstance(cell, Grid) else self._cell(cell, centred=not grid.ruled)
                for cell in row
            ]
            table.add_row(*label_cell, *cells)
        return table

    def _inset(self, grid: Grid) -> RenderableType:
        """A grid inside a cell, where room is short: each row's cells share its whole width."""
        rows = (Grid([[cell for cell in row if cell] if any(row) else row], ruled=False) for row in grid.rows)
        return Panel(Group(*map(self._grid, rows)), border_style="dim", padding=0)

    def _cell(self, zone: Zone | None, *, centred: bool) -> RenderableType:
        if zone is None:
            return Text("")
        words = [
            self._marks(zone.moves),
            Text(zone.label, INKS[zone.colour]),
            Text(zone.note, "dim" if zone.label or centred else INKS[zone.colour]),
        ]
        lines: list[RenderableType] = [head] if (head := Text(" ").join(filter(None, words))) else []
        if zone.look == "pips":
            lines.append(_Flow(list(_pips(zone.faces)) or [Text(".", "dim")], centred))
        elif zone.look == "names":
            lines.append(_Flow([self._name(face) for face in zone.faces], centred, gap=", "))
        else:
            lines += [_Flow([self._name(face), *_details(face)], centred) for face in zone.faces]
        if centred and head:
            lines[0] = Align.center(head)
        return Group(*lines)

    def _name(self, face: Face) -> Text:
        if face.hidden:
            return Text(f"{face.name} ×{face.copies}" if face.copies > 1 else f"{face.name} ?", "dim")
        style = f"{INKS[face.colour]} {'dim' if face.spent else 'bold'}".removeprefix("none ")
        words = [
            self._marks(face.moves),
            Text(f"#{face.tag}" if face.tag else "", "dim"),
            Text(f"> {face.name}", f"{style} reverse") if face.active else Text(face.name, style),
            Text(f"×{face.copies}" if face.copies > 1 else ""),
        ]
        return Text(" ").join(filter(None, words))

    def _marks(self, moves: Sequence[str]) -> Text:
        numbers = sorted(self._numbers[move] for move in moves if move in self._numbers)
        return Text(f"[{','.join(map(str, numbers))}]" if numbers else "", _NUMBER)


def _stat(stat: Stat) -> Text:
    return Text.assemble(f"{stat[0]} ", (str(stat[1]), "bold"))


def _details(face: Face) -> list[Text]:
    return [*map(_stat, face.stats), *(Text(f"({badge})", "italic") for badge in face.badges)]


def _pips(faces: Sequence[Face]) -> Iterator[Text]:
    """A block for each run of one suit, which is named so that colour is not needed."""
    for suit, run in groupby(faces, key=lambda face: (face.name.rpartition(" ")[0], face.spent)):
        first, *_ = cards = list(run)
        if first.hidden:
            yield Text(f"{first.copies} {first.name}", "dim")
        else:
            ranks = " ".join(face.name.rpartition(" ")[2] for face in cards)
            style = INKS[first.colour] if first.spent else f"bold {_SUITS.get(first.colour, 'reverse')}"
            yield Text.assemble(
                (f"{suit[0]} {ranks}" if first.spent else f"{_GLUE}{suit[0]} {ranks}{_GLUE}", style)
            )


@dataclass
class _Flow:
    """Pieces of text, set side by side and broken between them rather than inside them."""

    pieces: Sequence[Text]
    centred: bool
    gap: str = " "

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        lines: list[Text] = []
        for piece in self.pieces:
            if lines and lines[-1].cell_len + len(self.gap) + piece.cell_len <= options.max_width:
                lines[-1] = Text.assemble(lines[-1], self.gap, piece)
            else:
                lines.append(Text.assemble(piece))
        for line in lines:
            yield Align.center(line) if self.centred else line


@dataclass
class _Menu:
    """Entries down columns, in as few rows as fit."""

    entries: Sequence[Text]

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        def width(height: int) -> int:
            columns = (self.entries[top : top + height] for top in range(0, len(self.entries), height))
            return sum(max(entry.cell_len for entry in column) + _GUTTER for column in columns) - _GUTTER

        heights = range(1, len(self.entries) + 1)
        height = next((height for height in heights if width(height) <= options.max_width), len(heights))
        table = Table.grid(padding=(0, _GUTTER, 0, 0))
        for row in range(height):
            table.add_row(*self.entries[row::height])
        yield table


@dataclass
class _Listing:
    """Cards' names, stats and text in three columns, or with the text underneath on a narrow screen."""

    rows: Sequence[tuple[Text, Text, Text]]

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        names, stats, texts = (max(row[column].cell_len for row in self.rows) for column in range(3))
        if options.max_width - names - stats < min(texts, 48):
            for name, details, text in self.rows:
                yield _hanging(Text("  ").join(filter(None, (name, details, text))), console, options)
            return
        table = Table.grid(padding=(0, 2, 0, 0))
        for row in self.rows:
            table.add_row(*(row if stats else row[::2]))
        for column in table.columns[:-1]:
            column.no_wrap = True
        yield table


def _hanging(text: Text, console: Console, options: ConsoleOptions) -> Text:
    return Text("\n    ").join(text.wrap(console, max(1, options.max_width - 4)))

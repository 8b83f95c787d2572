"""A drawing as plain text, which is what `State.render` gives."""

from collections.abc import Iterator, Sequence
from itertools import groupby, zip_longest
from textwrap import wrap

from overhand.engine.drawing import Drawing, Face, Grid, Seat, Stat, Zone, places

_WIDTH = 110
"""The lines of a board are folded to fit this."""
_GLUE = "\N{NO-BREAK SPACE}"
"""Keeps a label on one line with its value, until the folding is done."""


def as_text(drawing: Drawing) -> str:
    lines = [drawing.heading, *drawing.plain.splitlines()]
    for part in drawing.parts:
        lines += _seat(part) if isinstance(part, Seat) else _arranged(part)
    in_play = {
        (face.name, face.text): None
        for zone in places(drawing)
        for face in zone.faces
        if zone.look == "pieces" and face.text
    }
    lines += drawing.notes
    lines += ["In play:", *(f"  {name}: {text}" for name, text in in_play)] if in_play else []
    return "\n".join(line.rstrip() for line in lines).replace(_GLUE, " ")


def _seat(seat: Seat) -> Iterator[str]:
    yield f"{seat.name}: {_stats(seat.stats)}" if seat.stats else seat.name
    for zone in seat.zones:
        yield from (f"  {line}" for line in (_listed(zone) if zone.faces else ()))


def _arranged(part: Grid | Zone | None) -> Iterator[str]:
    """A board keeps its shape. Any other grid only arranges its zones, which go one under another."""
    if isinstance(part, Zone):
        yield from _listed(part)
    elif part is not None and part.ruled:
        yield from _board(part)
    elif part is not None:
        cells = [cell for row in part.rows for cell in row]
        # What lies on the table comes first, and then the players' own zones, by name.
        cells.sort(key=lambda cell: cell.label if isinstance(cell, Zone) and cell.colour != "plain" else "")
        yield from (line for cell in cells for line in _arranged(cell))


def _listed(zone: Zone) -> list[str]:
    label, faces = " ".join(filter(None, (zone.label, zone.note and f"({zone.note})"))), _faces(zone)
    if len(faces) > 1:
        return [f"{label}:", *(f"  {face}" for face in faces)] if label else faces
    return [": ".join(filter(None, (label, *faces)))] if label or faces else []


def _board(grid: Grid) -> Iterator[str]:
    margin = max(map(len, grid.row_labels), default=0)
    room = max(12, (_WIDTH - margin) // len(grid.rows[0]) - 3)
    cells = [[_cell(cell, room) for cell in row] for row in grid.rows]
    columns = zip(*cells, [[label] for label in grid.column_labels or [""] * len(cells[0])], strict=True)
    widths = [max(len(line) for cell in column for line in cell) for column in columns]

    def across(label: str, parts: Sequence[str], bar: str) -> str:
        filled = (f" {part:{width}} {bar}" for part, width in zip(parts, widths, strict=True))
        return f"{label:>{margin}}{' ' * bool(margin)}{bar}{''.join(filled)}"

    rule = across("", [""] * len(widths), "+")
    rule = rule[: margin + bool(margin)] + rule.lstrip().replace(" ", "-")
    if grid.column_labels:
        yield across("", grid.column_labels, " ")
    yield rule
    for label, row in zip_longest(grid.row_labels, cells, fillvalue=""):
        for first, *parts in zip_longest([label], *row, fillvalue=""):
            yield across(first, parts, "|")
        yield rule


def _cell(cell: Zone | Grid | None, room: int) -> list[str]:
    if isinstance(cell, Zone):
        lines = [" ".join(filter(None, (cell.label, cell.note))), *_faces(cell)]
    else:
        lines = list(_arranged(cell))
    folded = (wrap(line, room, subsequent_indent=" ", break_long_words=False) for line in lines)
    return [part for parts in folded for part in parts] or [""]


def _faces(zone: Zone) -> list[str]:
    """A line for each face, or one for them all where only their names are shown."""
    if zone.look == "pips":
        names = list(_pips(zone.faces))
    elif zone.look == "names":
        names = [_name(face) + f" ({', '.join(face.badges)})" * bool(face.badges) for face in zone.faces]
    else:
        return [_in_full(face, with_text=zone.look == "cards") for face in zone.faces]
    return [", ".join(names)] if names else []


def _pips(faces: Sequence[Face]) -> Iterator[str]:
    for suit, run in groupby(faces, key=lambda face: face.name.rpartition(" ")[0]):
        cards = list(run)
        if cards[0].hidden:
            yield from map(_name, cards)
        else:
            yield " ".join([suit, *(face.name.rpartition(" ")[2] for face in cards)])


def _name(face: Face) -> str:
    count = f" ×{face.copies}" if face.copies > 1 else " ?" * face.hidden
    return f"{'> ' * face.active}{face.tag and f'#{face.tag} '}{face.name}{count}"


def _in_full(face: Face, *, with_text: bool) -> str:
    details = ", ".join(filter(None, (face.kind * with_text, _stats(face.stats), *face.badges)))
    return " ".join(filter(None, (_name(face), details and f"({details})", face.text * with_text)))


def _stats(stats: Sequence[Stat]) -> str:
    return ", ".join(f"{label}{_GLUE}{value}" for label, value in stats)

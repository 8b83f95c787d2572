"""A drawn table, in words that belong to no game. `render`, the terminal and the replay page all show one.

A game lays its table out once, in `Definition.draw`.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from typing import Any, Generic, Literal, TypeVar

from overhand.engine.events import Event

Pack = TypeVar("Pack")

Colour = Literal["plain", "team0", "team1", "blue", "red", "green", "yellow", "black"]
TEAM_COLOURS: tuple[Colour, Colour] = ("team0", "team1")

Look = Literal["pieces", "cards", "names", "pips"]
"""How a zone shows its cards: with their stats, with their text too, by name alone, or as suit and rank."""

Stat = tuple[str, int | str]
"""A label and its value."""


@dataclass(frozen=True)
class View(Generic[Pack]):
    """All that a game is given to draw from. It holds nothing that `viewer` cannot see."""

    position: dict[str, Any]
    viewer: int | None
    """None sees everything."""
    events: Sequence[Event]
    """Those that the viewer has seen so far."""
    options: Mapping[str, Any]
    pack: Pack
    """The card set and decks, in a game that has them."""

    @property
    def near(self) -> int:
        """The player at the bottom of the table."""
        return self.viewer or 0

    def name_of(self, player: int) -> str:
        return f"Player {player}{' (you)' if player == self.viewer else ''}"


@dataclass(frozen=True)
class Face:
    """A card, or several equal ones. Among pips, a name is a suit and then a rank."""

    name: str
    _: KW_ONLY
    colour: Colour = "plain"
    kind: str = ""
    stats: Sequence[Stat] = ()
    badges: Sequence[str] = ()
    text: str = ""
    tag: str = ""
    """The number of the slot that it stands in."""
    copies: int = 1
    hidden: bool = False
    """Face down: its name only says what kind of thing it is."""
    spent: bool = False
    """Tapped, exhausted or otherwise done with."""
    active: bool = False
    """What the decision in hand is about."""
    moves: Sequence[str] = ()
    """The names of the near player's actions that point at it."""


@dataclass(frozen=True)
class Zone:
    """A place for cards: a hand, a pile, a tile, or one side of a field."""

    label: str = ""
    faces: Sequence[Face] = ()
    _: KW_ONLY
    look: Look = "pieces"
    colour: Colour = "plain"
    note: str = ""
    moves: Sequence[str] = ()


@dataclass(frozen=True)
class Grid:
    """Rows of equal length. A board is `ruled`; without rules a grid only arranges its cells."""

    rows: Sequence[Sequence[Zone | Grid | None]]
    _: KW_ONLY
    column_labels: Sequence[str] = ()
    row_labels: Sequence[str] = ()
    ruled: bool = True


@dataclass(frozen=True)
class Seat:
    """A player's or a team's counters, and their zones off the board. Empty zones are not shown."""

    name: str
    colour: Colour
    stats: Sequence[Stat]
    zones: Sequence[Zone] = ()


@dataclass(frozen=True)
class Drawing:
    heading: str
    parts: Sequence[Seat | Grid | Zone] = ()
    """From the far side of the table to the near side."""
    notes: Sequence[str] = ()
    """What is under way."""
    _: KW_ONLY
    outlook: str = "win chance"
    """What a search's value means here, once it is put on a scale of 0 to 100%."""
    plain: str = ""
    """The table as text, where that is all that is known of it."""


def face_down(name: str, copies: int) -> list[Face]:
    return [Face(name, copies=copies, hidden=True)] if copies else []


def stacked(faces: Iterable[Face]) -> list[Face]:
    """Equal faces as one, with its number of copies."""
    listed = list(faces)
    copies = Counter(map(repr, listed))
    return [replace(face, copies=copies[key]) for key, face in {repr(face): face for face in listed}.items()]


def places(part: Drawing | Seat | Grid | Zone | None) -> Iterator[Zone]:
    """Every zone of a drawing."""
    match part:
        case Zone():
            yield part
        case Drawing(parts=inner) | Seat(zones=inner):
            for each in inner:
                yield from places(each)
        case Grid():
            for row in part.rows:
                for cell in row:
                    yield from places(cell)


def target_of(drawing: Drawing, move: str) -> Face | Zone | None:
    """What a move of the near player's points at."""
    parts: list[Face | Zone] = []
    for zone in places(drawing):
        parts += [zone, *zone.faces]
    return next((part for part in parts if move in part.moves), None)


def gloss_of(drawing: Drawing, move: str) -> str:
    """The name of that card or place, unless the move already says it."""
    target = target_of(drawing, move)
    name = "" if target is None else target.name if isinstance(target, Face) else target.label
    return "" if move.endswith(name) else name

"""The record that holds all the lanes, and how it writes cards and seats."""

from typing import Any

import numpy as np

from overhand.engine.definition import Record
from overhand.engine.rollouts import LANES
from overhand.games.morff.lanes.operations import compiled, i32, u8, u16, u32, u64
from overhand.games.morff.names import C

# Numba takes a global number as a constant, but cannot look into `C`.
SEATS, TEAMS, COLOURS, RANKS, CARDS, TRICKS = C.SEATS, C.TEAMS, C.COLOURS, C.RANKS, C.CARDS, C.TRICKS

NONE = 255
"""No bid or no winner: -1 as a byte."""

QUARTET = 4
"""How many lanes' 16-bit numbers make a word. Packing them by shifts costs less than narrowing each word."""
QUARTETS = LANES // QUARTET
FOR_MOVES, FOR_TRUMPS, FOR_CARDS = range(3)
"""The random streams, as rows of `deal_keys`."""

# A place counts from the leader, in playing order.
_POSITION = [
    ("hands", u8, (SEATS, COLOURS, LANES)),  # by place, once rotated, and colour; a bit for each rank
    ("rotation", u8, LANES),  # places that the hands have still to move by, modulo 4
    ("leader", u8, LANES),  # a seat, modulo 4
    ("plays_before", u8, LANES),  # cards played in this deal before the lane was loaded
    ("trumps_before", u8, LANES),  # likewise trumps turned up
    ("trump", u8, LANES),
    ("trumps_left", u8, (TRICKS, LANES)),  # in the deck's order, each as its `trump_code`
    ("trick_colours", u8, (SEATS, LANES)),  # by place
    ("trick_ranks", u8, (SEATS, LANES)),  # likewise, each as a bit
    ("won_by_team_1", u8, LANES),  # tricks; team 0 has the rest
    ("bids", u8, (TEAMS, LANES)),
    ("running", u8, LANES),
    ("winner", u8, LANES),
    ("truncated", u8, LANES),
]
_FIELDS = np.dtype(
    [
        *_POSITION,
        ("deal", u32, LANES),
        ("points", i32, (TEAMS, LANES)),
        ("key", u64, LANES),
        ("decisions", i32, LANES),
        # The rest is scratch.
        ("deal_keys", u64, (3, QUARTET, QUARTETS)),  # by stream, moved on to this deal's first word
        ("packed_rolls", u64, (SEATS, QUARTETS)),  # `rolls`, as they are written
        ("ended", u16, LANES),  # a list of lanes
        ("led", u8, LANES),  # a copy of trick_colours[0], for the loop that may write that row
        ("following", u8, LANES),  # the ranks that the player to move holds of the colour led
        ("choices", u8, LANES),  # how many cards they may play, and then which of those they do
        ("picks", u8, (RANKS, LANES)),  # the latest chance outcomes, each in its `pick_row`
        ("room", u8, (SEATS - 1, LANES)),  # in dealing, the free places of a seat and those before it
    ],
    align=True,
)
POSITION_BYTES = np.dtype(_POSITION).itemsize // LANES
_OVERLAYS = {
    "position": ((u8, (POSITION_BYTES, LANES)), 0),  # the byte fields, to copy them all in one loop
    "rolls": ((u16, (SEATS, LANES)), _FIELDS.fields["packed_rolls"][1]),  # type: ignore[index]
}
GAMES = np.dtype({**_FIELDS.fields, **_OVERLAYS}, align=True)  # type: ignore


@compiled
def trump_code(tables: Record, card: int) -> Any:
    """A trump card in one byte: modulo 4, it is how many places the hands pass."""
    return u8(SEATS * tables.trump_colour[card] + tables.trump_pass[card])


@compiled
def colour_of_trump(code: Any) -> Any:
    return u8(code >> 2)


@compiled
def team_of(seat: Any) -> Any:
    return u8(seat & 1)


@compiled
def dealer_of(deal: Any) -> Any:
    return u8(deal % u32(SEATS))

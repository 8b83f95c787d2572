"""The record that holds all the lanes, and how it writes cards and seats."""

from typing import Any

import numpy as np

from overhand.engine.definition import Record
from overhand.engine.rollouts import LANES
from overhand.games.morff.lanes.operations import compiled, i32, select, u8, u16, u32, u64
from overhand.games.morff.names import C

# Numba takes a global number as a constant, but cannot look into `C`.
SEATS, TEAMS, COLOURS, RANKS, CARDS, TRICKS = C.SEATS, C.TEAMS, C.COLOURS, C.RANKS, C.CARDS, C.TRICKS

NONE = 255
"""No bid or no winner: -1 as a byte."""

NO_CARD = 127
"""In the slots past the end of a list, so it sorts after every card."""
TRUMPS = SEATS
"""The trump deck's place in `lists`, after the hands."""

# The rows that follow a list's slots. They lie with it so that LLVM can see that the two do not overlap.
VOIDS = TRICKS
"""A bit for each colour that a hand is known to lack."""
PLAYED = TRICKS + 1
"""What was last taken from it."""
PICK = TRICKS + 2
"""The slot to take next."""

QUARTET = 4
"""How many lanes' 16-bit numbers make a word. Packing them by shifts costs less than narrowing each word."""
QUARTETS = LANES // QUARTET
FOR_MOVES, FOR_TRUMPS, FOR_CARDS = range(3)
"""The random streams, as rows of `deal_keys`."""

# A place counts from the leader, in playing order.
_POSITION = [
    ("lists", u8, (SEATS + 1, PICK + 1, LANES)),  # CardIds by place, once rotated; then `trump_code`s
    ("held", u8, LANES),  # only `greedy` keeps this and the voids up
    ("rotation", u8, LANES),  # places that the hands have still to move by, modulo 4
    ("leader", u8, LANES),  # a seat, modulo 4
    ("plays_before", u8, LANES),  # cards played in this deal before the lane was loaded
    ("trumps_before", u8, LANES),  # likewise trumps turned up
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
        ("first", u8, LANES),  # the slot of the first card that may be taken from a list
        ("count", u8, LANES),  # how many may
        ("picks", u8, (2, LANES)),  # the last two chance outcomes, each in its `pick_row`
        ("room", u8, (SEATS - 1, LANES)),  # in dealing, the free places of a seat and those before it
        ("dealt", u8, (CARDS, LANES)),  # and the cards with their seats
        ("tops", u8, (SEATS, COLOURS, LANES)),  # the rest are explained in greedy.py
        ("rival", u8, (COLOURS, LANES)),
        ("bars", u8, (COLOURS, LANES)),
        ("to_beat", u8, LANES),
        ("cost", u8, LANES),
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
    """A trump card in one byte, with its `colour_of`. Modulo 4, it is how many places the hands pass."""
    return u8(RANKS * tables.trump_colour[card] + tables.trump_pass[card])


@compiled
def colour_of(card: Any) -> Any:
    """A colour goes by its lowest card, since bytes cannot be shifted in one instruction."""
    return u8(card & u8(-RANKS % 256))


@compiled
def rank_of(card: Any) -> Any:
    """Counted from 0."""
    return u8(card & u8(RANKS - 1))


@compiled
def strength_of(games: Record, i: int, card: Any) -> Any:
    """Highest for the card that takes the trick (trick.trumped, trick.highest)."""
    led, trump, rank = (
        colour_of(games.lists[0, PLAYED, i]),
        colour_of(games.lists[TRUMPS, PLAYED, i]),
        rank_of(card),
    )
    following = select(colour_of(card) == led, u8(rank + u8(RANKS)), u8(0))
    return select(colour_of(card) == trump, u8(rank + u8(2 * RANKS)), following)


@compiled
def team_of(seat: Any) -> Any:
    return u8(seat & 1)


@compiled
def dealer_of(deal: Any) -> Any:
    return u8(deal % u32(SEATS))

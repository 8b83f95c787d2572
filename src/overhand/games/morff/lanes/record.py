"""The record that holds all the lanes, and the few words that every loop over them uses."""

from typing import Any

import numpy as np
from numba import njit

from overhand.engine.definition import Record
from overhand.engine.layout import layout_of
from overhand.engine.rollouts import LANES

u8, u16, u32, u64, i8, i32 = np.uint8, np.uint16, np.uint32, np.uint64, np.int8, np.int32

RULES = layout_of("overhand._core.morff")

NONE = 255
"""No bid or no winner: -1 as a byte."""

QUARTET = 4
"""How many lanes' 16-bit numbers make a word. Packing them by shifts costs less than narrowing each word."""
QUARTETS = LANES // QUARTET
MOVES, TRUMPS, CARDS = range(3)
"""The random streams, as rows of `deal_keys`."""

_POSITION = [
    ("hands", u8, (4, 5, LANES)),  # by playing order and colour; a bit for each rank
    ("turn", u8, LANES),  # places that the hands have still to rotate by
    ("leader", u8, LANES),
    ("played", u8, LANES),  # cards played in this deal before the lane was loaded
    ("turned", u8, LANES),  # likewise trumps turned up
    ("trump", u8, LANES),
    ("trumps_left", u8, (10, LANES)),  # in the deck's order, each as 4 * colour + places passed
    ("colours", u8, (4, LANES)),  # of the cards in the trick, by playing order
    ("ranks", u8, (4, LANES)),  # likewise, each as a bit
    ("tricks_of_1", u8, LANES),  # team 0 has the rest
    ("bids", u8, (2, LANES)),
    ("running", u8, LANES),
    ("winner", u8, LANES),
    ("truncated", u8, LANES),
]
_FIELDS = np.dtype(
    [
        *_POSITION,
        ("deal", u32, LANES),
        ("points", i32, (2, LANES)),
        ("key", u64, LANES),
        ("decisions", i32, LANES),
        # The rest is scratch.
        ("deal_keys", u64, (3, QUARTET, QUARTETS)),  # by stream, moved on to this deal's first word
        ("quartets", u64, (4, QUARTETS)),  # `random`, as it is written
        ("ended", u16, LANES),  # a list of lanes
        ("led", u8, LANES),  # a copy of colours[0], for the loop that may write that row
        ("following", u8, LANES),
        ("choices", u8, LANES),
        ("picks", u8, (8, LANES)),
        ("places", u8, (3, LANES)),
    ],
    align=True,
)
POSITION_BYTES = np.dtype(_POSITION).itemsize // LANES
_OVERLAYS = {
    "position": ((u8, (POSITION_BYTES, LANES)), 0),  # the byte fields, to copy them all in one loop
    "random": ((u16, (4, LANES)), _FIELDS.fields["quartets"][1]),  # type: ignore[index]
}
GAMES = np.dtype({**_FIELDS.fields, **_OVERLAYS}, align=True)  # type: ignore


inner = njit(no_cpython_wrapper=True, no_cfunc_wrapper=True)
"""Only `play` is called from Python, and wrappers take time to compile."""


@inner
def select(condition: bool, chosen: Any, other: Any) -> Any:
    """Both values are read first, so the choice needs no masked load or store."""
    return chosen if condition else other


@inner
def below(a: Any, b: Any) -> bool:
    """`a < b` for bytes under 128. Before AVX-512, only signed bytes compare in one instruction."""
    return bool(i8(a) < i8(b))


@inner
def trump_card(tables: Record, card: int) -> Any:
    """As `trumps_left` holds it."""
    return u8(4 * tables.trump_colour[card] + tables.trump_pass[card])

"""Morff in vector lanes: 256 games at once, the very games that the Cython rules play.

Each array holds one value for every game, or lane `i`, and each loop over them is flat, with selects
for branches, so that LLVM turns it into vector code for the CPU at hand. These habits keep it that way:

- Numba widens all arithmetic to 64 bits, so every result is cast straight back to its narrow type.
- A loop runs as many lanes as its widest type allows, so 16- and 64-bit work has loops of its own.
- All arrays are fields of one record, so LLVM can see that they do not overlap.
- Two rows of an array that one loop uses must differ, or it falls back to one lane at a time.
"""

from typing import Any

from overhand.engine.definition import Record
from overhand.engine.rollouts import LANES
from overhand.games.morff.lanes.chance import find_deal_keys
from overhand.games.morff.lanes.loading import add_totals, fill_lanes, restart_ended
from overhand.games.morff.lanes.record import GAMES
from overhand.games.morff.lanes.tricks import play_tricks
from overhand.games.morff.lanes.turns import deal_cards, end_deal, make_bids
from overhand.games.morff.names import LAYOUT
from overhand.jit.compiling import kernel
from overhand.jit.intrinsics import on_stack

DEALS_PER_CALL = 1000
"""After this many rounds of dealing the kernel returns to Python, which can then see Ctrl-C."""


@kernel(LAYOUT)
def play(
    is_greedy: bool,
    tables: Record,
    states: Any,
    keys: Any,
    viewers: Any,
    n: int,
    start: int,
    stop: int,
    totals: Any,
) -> int:
    """The contract of `play` in `_core/rollout.pyx`, for `random` and `greedy`."""
    games = on_stack(GAMES)
    first_row, deals = start // n, 0
    while start < stop and deals < DEALS_PER_CALL:
        count = min(LANES, stop - start)
        fill_lanes(games, tables, states, keys, viewers, n, start, count)
        row, index = start // n, start % n
        dealt, going_on, begun = len(states) > 0, True, count
        # New games differ by several deals in length, so a lane that waited for the rest would idle.
        to_begin = 0 if dealt else min(stop - start, n - index)
        while going_on:
            find_deal_keys(games)
            if not dealt:
                deal_cards(games, tables)
            if tables.expert:
                make_bids(games, is_greedy)
            play_tricks(games, is_greedy)
            dealt, going_on = False, end_deal(games, tables)
            deals += 1
            if going_on and begun < to_begin and deals < DEALS_PER_CALL:
                begun += restart_ended(
                    games, keys[row], index + begun, to_begin - begun, totals[row - first_row]
                )

        lane = 0
        while lane < count:
            same_row = min(count - lane, n - index)
            add_totals(games, lane, same_row, totals[row - first_row])
            lane, row, index = lane + same_row, row + 1, 0
        start += begun
    return start

"""Hands and the trump deck as sorted lists, with a row of lanes for each slot.

The nth legal card is then found by counting, and taken out by moving those after it up.
A loop over lanes is fast only with a constant number of slots, so each comes in a few widths.
"""

from collections.abc import Iterator

import numpy as np

from overhand.engine.definition import Record
from overhand.engine.rollouts import LANES
from overhand.games.morff.lanes.operations import compiled, inlined, is_less, select, u8
from overhand.games.morff.lanes.record import CARDS, NO_CARD, PICK, PLAYED, RANKS, TRICKS, colour_of

LONG, MIDDLING, SHORT = TRICKS, 7, 4
NOT_DUE = 64
"""Added to the `PICK` of a lane that was loaded past this step."""
PER_SEAT = 64


@compiled
def is_due(games: Record, which: int, i: int) -> bool:
    return bool(is_less(games.lists[which, PICK, i], NOT_DUE))


@inlined
def _find_led(games: Record, place: int, size: int, plays: int, width: int) -> None:
    for i in range(LANES):
        led, lower, not_higher = colour_of(games.lists[0, PLAYED, i]), u8(0), u8(0)
        for slot in range(width):
            lower = u8(lower + u8(is_less(games.lists[place, slot, i], led)))
            not_higher = u8(not_higher + u8(is_less(games.lists[place, slot, i], u8(led + u8(RANKS)))))
        free, due = lower == not_higher, is_less(games.plays_before[i], plays + 1)
        games.first[i] = select(due, select(free, u8(0), lower), u8(NOT_DUE))
        games.count[i] = select(free, u8(size), u8(not_higher - lower))


@compiled
def find_playable(games: Record, place: int, size: int, plays: int) -> None:
    """The legal cards of a hand of `size` are `count` slots from `first` (play.follow, play.free)."""
    if place == 0 or size == 1:
        for i in range(LANES):
            games.first[i] = select(is_less(games.plays_before[i], plays + 1), u8(0), u8(NOT_DUE))
            games.count[i] = size
    elif size > MIDDLING:
        _find_led(games, place, size, plays, LONG)
    elif size > SHORT:
        _find_led(games, place, size, plays, MIDDLING)
    else:
        _find_led(games, place, size, plays, SHORT)


@inlined
def _take(games: Record, which: int, width: int) -> None:
    for i in range(LANES):
        pick, card = games.lists[which, PICK, i], games.lists[which, 0, i]
        due, taken = is_due(games, which, i), card
        for slot in range(width - 1):
            passed_over, following = is_less(slot, pick), games.lists[which, slot + 1, i]
            games.lists[which, slot, i] = select(passed_over, card, following)
            taken, card = select(passed_over, following, taken), following
        games.lists[which, width - 1, i] = select(due, u8(NO_CARD), card)
        games.lists[which, PLAYED, i] = select(due, taken, games.lists[which, PLAYED, i])


@compiled
def take(games: Record, which: int, size: int) -> None:
    """Move the `PICK` of a list of `size` to `PLAYED`."""
    if size > MIDDLING:
        _take(games, which, LONG)
    elif size > SHORT:
        _take(games, which, MIDDLING)
    else:
        _take(games, which, SHORT)


def _sorting_network(size: int) -> Iterator[tuple[int, int]]:
    """The pairs of places to put in order, one after another, to sort anything: Batcher's merge exchange."""
    powers = [2**power for power in reversed(range((size - 1).bit_length()))]
    for step in powers:
        yield from ((low, low + step) for low in range(size - step) if not low & step)
        for gap in (power - step for power in powers if power > step):
            yield from ((low, low + gap) for low in range(size - gap) if low & step)


_NETWORK = np.array(list(_sorting_network(CARDS)), np.uint8)


@compiled
def sort_into_hands(games: Record) -> None:
    """From `dealt`, where each card has PER_SEAT added for each seat before its own."""
    for pair in range(len(_NETWORK)):
        low, high = games.dealt[_NETWORK[pair, 0]], games.dealt[_NETWORK[pair, 1]]
        for i in range(LANES):
            low[i], high[i] = min(low[i], high[i]), max(low[i], high[i])
    for card in range(CARDS):
        for i in range(LANES):
            games.lists[card // TRICKS, card % TRICKS, i] = u8(games.dealt[card, i] & u8(PER_SEAT - 1))

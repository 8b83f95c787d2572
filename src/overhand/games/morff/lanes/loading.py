"""Putting games into lanes, and taking their results out."""

from typing import Any

from overhand._core.rollout import Total
from overhand.engine.definition import Record
from overhand.engine.rollouts import LANES
from overhand.games.morff.lanes.record import (
    NONE,
    POSITION_BYTES,
    RULES,
    inner,
    trump_card,
    u8,
    u64,
)
from overhand.jit.intrinsics import copy_record, on_stack
from overhand.jit.random import CHILD_STREAM, random_word
from overhand.jit.rules import determinize_with_key

STATE, TRICK_POINTS = RULES.state, RULES.constants.TRICK_POINTS
DECISIONS, TRUNCATED, WINS, SCORES = map(int, (Total.DECISIONS, Total.TRUNCATED, Total.WINS, Total.SCORES))


@inner
def _load(games: Record, i: int, state: Record, tables: Record) -> None:
    """Put a state into lane i."""
    tricks = state.tricks[0] + state.tricks[1]
    for seat in range(4):
        for colour in range(5):
            games.hands[seat, colour, i] = u8(state.hands[seat] >> u64(8 * colour))
    on_table = 0
    for place in range(4):
        card = state.trick[state.leader + place & 3]
        on_table += card >= 0
        games.colours[place, i], games.ranks[place, i] = card >> 3, 1 << (card & 7)
    left = 0
    for card in range(10):
        games.trumps_left[left, i] = trump_card(tables, card)
        left += state.trumps_left >> card & 1
    games.turn[i] = games.leader[i] = state.leader
    games.played[i] = 4 * tricks + on_table
    games.turned[i] = tricks + (state.trump >= 0)
    games.trump[i], games.tricks_of_1[i], games.deal[i] = state.trump, state.tricks[1], state.deal
    games.running[i], games.winner[i], games.truncated[i] = state.player >= 0, state.winner, state.truncated
    for team in range(2):
        games.bids[team, i] = state.bids[team]
        # Lanes score all of a deal's tricks at its end, so those already counted are taken back.
        counted = 0 if tables.expert or state.player < 0 else state.tricks[team]
        games.points[team, i] = state.points[team] - TRICK_POINTS * counted


@inner
def _repeat(games: Record, first: int, count: int) -> None:
    """Copy one lane's position into those after it."""
    lanes = range(u64(first), u64(first + count))
    for field in range(POSITION_BYTES):
        byte = games.position[field, first]
        for i in lanes:
            games.position[field, i] = byte
    deal, ours, theirs = games.deal[first], games.points[0, first], games.points[1, first]
    for i in lanes:
        games.deal[i], games.points[0, i], games.points[1, i] = deal, ours, theirs


@inner
def _begin_games(games: Record) -> None:
    for i in range(LANES):
        games.running[i], games.winner[i], games.truncated[i] = 1, NONE, 0
    for i in range(LANES):
        games.deal[i] = games.points[0, i] = games.points[1, i] = 0


@inner
def fill(
    games: Record, tables: Record, states: Any, keys: Any, viewers: Any, n: int, start: int, count: int
) -> None:
    """Give the first `count` lanes their playouts' keys and positions, and stop the rest."""
    own = on_stack(STATE)
    lane, row, index = 0, start // n, start % n
    while lane < count:
        same_row, key = min(count - lane, n - index), keys[row]
        for i in range(u64(same_row)):
            games.key[u64(lane) + i] = random_word(key, CHILD_STREAM, u64(index) + i)
        if len(states) == 0:
            _begin_games(games)
        elif viewers[row] < 0:
            _load(games, lane, states[row], tables)
            if same_row > 1:
                _repeat(games, lane, same_row)
        else:
            for j in range(lane, lane + same_row):
                copy_record(own, states[row])
                determinize_with_key(own, tables, viewers[row], games.key[j])
                _load(games, j, own, tables)
        lane, row, index = lane + same_row, row + 1, 0
    games.running[count:] = 0
    games.played[count:] = 40
    games.decisions[:] = 0


@inner
def add_totals(games: Record, first: int, count: int, totals: Any) -> None:
    decisions = truncated = wins_0 = wins_1 = points_0 = points_1 = 0
    for i in range(u64(first), u64(first + count)):
        decisions += games.decisions[i]
        truncated += games.truncated[i] != 0
        wins_0 += games.winner[i] == u8(0)
        wins_1 += games.winner[i] == u8(1)
        points_0 += games.points[0, i]
        points_1 += games.points[1, i]
    totals[DECISIONS] += decisions
    totals[TRUNCATED] += truncated
    totals[WINS] += wins_0
    totals[WINS + 1] += wins_1
    for seat in range(4):
        totals[SCORES + seat] += points_1 if seat & 1 else points_0


@inner
def restart_ended(games: Record, key: Any, index: int, at_most: int, totals: Any) -> int:
    """Count up games that have ended and give their lanes new ones, from `index` on. Return how many."""
    ended = 0
    for i in range(LANES):
        games.ended[ended] = i
        ended += games.running[i] == 0
    for nth in range(min(ended, at_most)):
        i = games.ended[nth]
        add_totals(games, i, 1, totals)
        games.key[i] = random_word(key, CHILD_STREAM, index + nth)
        games.running[i], games.winner[i], games.truncated[i] = 1, NONE, 0
        games.deal[i] = games.points[0, i] = games.points[1, i] = games.decisions[i] = 0
    return min(ended, at_most)

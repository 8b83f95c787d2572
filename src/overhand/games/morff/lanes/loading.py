"""Putting games into lanes, and taking their results out."""

from typing import Any

from overhand._core.rollout import Total
from overhand.engine.definition import Record
from overhand.engine.rollouts import LANES
from overhand.games.morff.lanes.operations import compiled, select, u8, u64
from overhand.games.morff.lanes.record import (
    CARDS,
    NO_CARD,
    NONE,
    PLAYED,
    POSITION_BYTES,
    RANKS,
    SEATS,
    TEAMS,
    TRICKS,
    TRUMPS,
    VOIDS,
    team_of,
    trump_code,
)
from overhand.games.morff.names import LAYOUT, C
from overhand.jit.intrinsics import copy_record, lowest_bit, on_stack
from overhand.jit.random import CHILD_STREAM, random_word
from overhand.jit.rules import determinize_with_key

STATE, TRICK_POINTS = LAYOUT.state, C.TRICK_POINTS
DECISIONS, TRUNCATED, WINS, SCORES = map(int, (Total.DECISIONS, Total.TRUNCATED, Total.WINS, Total.SCORES))


@compiled
def _load(games: Record, i: int, state: Record, tables: Record) -> None:
    """Put a state into lane i."""
    tricks = state.tricks[0] + state.tricks[1]
    for seat in range(SEATS):
        cards = state.hands[seat]
        for slot in range(TRICKS):
            games.lists[seat, slot, i] = select(cards != 0, u8(lowest_bit(cards)), u8(NO_CARD))
            cards &= cards - u64(1)
        games.lists[seat, VOIDS, i] = state.voids[seat]
    on_table = 0
    for place in range(SEATS):
        card = state.trick[(state.leader + place) % SEATS]
        on_table += card >= 0
        games.lists[place, PLAYED, i] = card
    left = 0
    for card in range(TRICKS):
        games.lists[TRUMPS, left, i] = trump_code(tables, card)
        left += state.trumps_left >> card & 1  # a card that has gone is written over
    games.rotation[i] = games.leader[i] = state.leader
    games.plays_before[i] = SEATS * tricks + on_table
    games.trumps_before[i] = tricks + (state.trump >= 0)
    games.lists[TRUMPS, PLAYED, i], games.held[i] = RANKS * state.trump, state.held
    games.won_by_team_1[i], games.deal[i] = state.tricks[1], state.deal
    games.running[i], games.winner[i], games.truncated[i] = state.player >= 0, state.winner, state.truncated
    for team in range(TEAMS):
        games.bids[team, i] = state.bids[team]
        # Lanes score all of a deal's tricks at its end, so those already counted are taken back.
        counted = 0 if tables.expert or state.player < 0 else state.tricks[team]
        games.points[team, i] = state.points[team] - TRICK_POINTS * counted


@compiled
def _repeat_lane(games: Record, first: int, count: int) -> None:
    """Copy one lane's position into those after it."""
    lanes = range(u64(first), u64(first + count))
    for field in range(POSITION_BYTES):
        byte = games.position[field, first]
        for i in lanes:
            games.position[field, i] = byte
    deal, points_0, points_1 = games.deal[first], games.points[0, first], games.points[1, first]
    for i in lanes:
        games.deal[i], games.points[0, i], games.points[1, i] = deal, points_0, points_1


@compiled
def _begin_games(games: Record) -> None:
    for i in range(LANES):
        games.running[i], games.winner[i], games.truncated[i] = 1, NONE, 0
    for i in range(LANES):
        games.deal[i] = games.points[0, i] = games.points[1, i] = 0


@compiled
def fill_lanes(
    games: Record, tables: Record, states: Any, keys: Any, viewers: Any, n: int, start: int, count: int
) -> None:
    """Give the first `count` lanes their playouts' keys and positions, and stop the rest."""
    redrawn = on_stack(STATE)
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
                _repeat_lane(games, lane, same_row)
        else:
            for i in range(lane, lane + same_row):
                copy_record(redrawn, states[row])
                determinize_with_key(redrawn, tables, viewers[row], games.key[i])
                _load(games, i, redrawn, tables)
        lane, row, index = lane + same_row, row + 1, 0
    games.running[count:] = 0
    games.plays_before[count:] = CARDS
    games.decisions[:] = 0


@compiled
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
    for seat in range(SEATS):
        totals[SCORES + seat] += points_1 if team_of(seat) else points_0


@compiled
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

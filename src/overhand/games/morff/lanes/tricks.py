"""Playing a deal's tricks.

Hands are kept in playing order, the leader's first. Passing hands and winning a trick are both rotations
of that order, done once per trick, and after it each of the four plays works on fixed arrays.

Lanes may be loaded at different points of a deal. A step is `due` in a lane that had not got past it.
"""

import numpy as np

from overhand.engine.definition import Record
from overhand.engine.rollouts import LANES
from overhand.games.morff.lanes import greedy
from overhand.games.morff.lanes.chance import PICKS_PER_WORD, draw_rolls, draw_two_picks, pick_row
from overhand.games.morff.lanes.lists import NOT_DUE, find_playable, is_due, take
from overhand.games.morff.lanes.operations import compiled, has_bit, is_less, scale_move, select, u8
from overhand.games.morff.lanes.record import (
    FOR_TRUMPS,
    PICK,
    PLAYED,
    SEATS,
    TRICKS,
    TRUMPS,
    VOIDS,
    strength_of,
    team_of,
)


@compiled
def _turn_up_trump(games: Record, trick: int) -> None:
    """As `start_trick` in trumps.pxi. Which of two like cards leaves makes no difference to later picks."""
    picks = games.picks[pick_row(trick)]
    for i in range(LANES):
        games.lists[TRUMPS, PICK, i] = select(
            is_less(games.trumps_before[i], trick + 1), picks[i], u8(NOT_DUE)
        )
    take(games, TRUMPS, TRICKS - trick)
    for i in range(LANES):
        games.rotation[i] = u8(
            games.rotation[i] - select(is_due(games, TRUMPS, i), games.lists[TRUMPS, PLAYED, i], u8(0))
        )


@compiled
def _rotate_slot(games: Record, slot: int) -> None:
    """Bring the leader's hand to the front: a move by one place if need be, and then by two."""
    hands = games.lists[:, slot]
    for i in range(LANES):
        a, b, c, d = hands[0, i], hands[1, i], hands[2, i], hands[3, i]
        by_one, by_two = has_bit(games.rotation[i], 0), has_bit(games.rotation[i], 1)
        first, second = select(by_one, b, a), select(by_one, c, b)
        third, fourth = select(by_one, d, c), select(by_one, a, d)
        hands[0, i], hands[1, i] = select(by_two, third, first), select(by_two, fourth, second)
        hands[2, i], hands[3, i] = select(by_two, first, third), select(by_two, second, fourth)


@compiled
def _play(games: Record, trick: int, place: int, is_greedy: bool) -> None:
    """One card from each game. At random it is the nth legal one in the pack's order, as in playout.pxi."""
    size, rolls = TRICKS - trick, games.rolls[place]
    find_playable(games, place, size, SEATS * trick + place)
    if is_greedy:
        greedy.choose_cards(games, place, size)
    else:
        for i in range(LANES):
            games.lists[place, PICK, i] = u8(games.first[i] + scale_move(rolls[i], games.count[i]))
    take(games, place, size)
    if is_greedy:
        greedy.note_play(games, place)


@compiled
def _award_trick(games: Record, trick: int) -> None:
    """The winner is the next leader (trick.next-lead)."""
    for i in range(LANES):
        best, winner = u8(0), u8(0)
        for place in range(SEATS):
            strength = strength_of(games, i, games.lists[place, PLAYED, i])
            winner, best = select(is_less(best, strength), u8(place), winner), max(best, strength)
        due = is_less(games.plays_before[i], SEATS * trick + SEATS)
        games.rotation[i] = select(due, winner, u8(0))
        games.leader[i] = u8(games.leader[i] + games.rotation[i])
        games.won_by_team_1[i] = u8(games.won_by_team_1[i] + u8(team_of(games.leader[i]) & u8(due)))


@compiled
def play_tricks(games: Record, is_greedy: bool) -> None:
    """Play each lane to the end of its deal."""
    first_trick = u8(TRICKS)
    for i in range(LANES):
        first_trick = min(first_trick, u8(games.plays_before[i] // u8(SEATS)))
    for trick in range(np.int64(first_trick), TRICKS):
        if trick % PICKS_PER_WORD == 0 or trick == first_trick:
            draw_two_picks(games, FOR_TRUMPS, trick)
        _turn_up_trump(games, trick)
        for slot in range(TRICKS - trick):
            _rotate_slot(games, slot)
        if is_greedy:
            _rotate_slot(games, VOIDS)
            greedy.note_trump(games)
        elif trick < TRICKS - 1:  # any roll picks the only card
            draw_rolls(games, 1 + trick)
        for place in range(SEATS):
            _play(games, trick, place, is_greedy)
        _award_trick(games, trick)

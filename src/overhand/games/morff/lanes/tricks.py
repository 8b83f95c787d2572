"""Playing a deal's tricks.

Hands are kept in playing order, the leader's first. Passing hands and winning a trick are both rotations
of that order, done once per trick, and after it each of the four plays works on fixed arrays.

Lanes may be loaded at different points of a deal. A step is `due` in a lane that had not got past it.
"""

from typing import Any

import numpy as np

from overhand.engine.definition import Record
from overhand.engine.rollouts import LANES
from overhand.games.morff.lanes.chance import PICKS_PER_WORD, draw_rolls, draw_two_picks, pick_row
from overhand.games.morff.lanes.operations import (
    compiled,
    has_bit,
    is_less,
    only_lowest,
    scale_move,
    select,
    u8,
    without_lowest_if,
)
from overhand.games.morff.lanes.record import COLOURS, FOR_TRUMPS, SEATS, TRICKS, colour_of_trump, team_of
from overhand.jit.intrinsics import count_bits

LAST_TRICK = TRICKS - 1
LOW_RANKS, HIGH_RANKS = 0x0F, 0xF0


@compiled
def _turn_up_trump(games: Record, trick: int) -> None:
    """As `start_trick` in trumps.pxi. Which of two like cards leaves makes no difference to later picks."""
    picks, left = games.picks[pick_row(trick)], games.trumps_left
    for i in range(LANES):
        due = is_less(games.trumps_before[i], trick + 1)
        pick, card = select(due, picks[i], u8(TRICKS)), left[0, i]
        for slot in range(TRICKS - 1):  # take the card out, and close the gap
            before_pick = is_less(slot, pick)
            card = select(before_pick, left[slot + 1, i], card)
            left[slot, i] = select(before_pick, left[slot, i], left[slot + 1, i])
        games.trump[i] = select(due, colour_of_trump(card), games.trump[i])
        games.rotation[i] = u8(games.rotation[i] - select(due, card, u8(0)))


@compiled
def _rotate_hands(games: Record) -> None:
    """Bring the leader's hand to the front: a move by one place if need be, and then by two."""
    for colour in range(COLOURS):
        hands = games.hands[:, colour]
        for i in range(LANES):
            a, b, c, d = hands[0, i], hands[1, i], hands[2, i], hands[3, i]
            by_one, by_two = has_bit(games.rotation[i], 0), has_bit(games.rotation[i], 1)
            first, second = select(by_one, b, a), select(by_one, c, b)
            third, fourth = select(by_one, d, c), select(by_one, a, d)
            hands[0, i], hands[1, i] = select(by_two, third, first), select(by_two, fourth, second)
            hands[2, i], hands[3, i] = select(by_two, first, third), select(by_two, second, fourth)


@compiled
def _nth_rank(ranks: Any, n: Any) -> Any:
    """The nth bit set in a byte: skip its low half if need be, then drop up to three bits."""
    low = count_bits(u8(ranks & LOW_RANKS))
    in_low = is_less(n, low)
    ranks, n = select(in_low, ranks, u8(ranks & HIGH_RANKS)), select(in_low, n, u8(n - low))
    for dropped in range(3):
        ranks = without_lowest_if(is_less(dropped, n), ranks)
    return only_lowest(ranks)


@compiled
def _count_choices(games: Record, trick: int, place: int) -> None:
    """Which cards each player holds of the colour led, and how many they may choose from."""
    hand = games.hands[place]
    for i in range(LANES):
        games.led[i] = led = games.trick_colours[0, i]
        following = hand[0, i]
        for colour in range(1, COLOURS):
            following = select(led == u8(colour), hand[colour, i], following)
        games.following[i] = following = select(place == 0, u8(0), following)
        games.choices[i] = select(following != u8(0), count_bits(following), u8(TRICKS - trick))


@compiled
def _play(games: Record, trick: int, place: int) -> None:
    """One card from each game: the nth legal one in the pack's order, as in playout.pxi."""
    hand, rolls = games.hands[place], games.rolls[place]
    _count_choices(games, trick, place)
    for i in range(LANES):
        games.choices[i] = scale_move(rolls[i], games.choices[i])
    for i in range(LANES):
        n, following = games.choices[i], games.following[i]
        # For a free choice: the colour of the hand's nth card, and how many cards come before that colour.
        colour, ranks, before, total = u8(0), hand[0, i], u8(0), u8(0)
        for other in range(1, COLOURS):
            total = u8(total + count_bits(hand[other - 1, i]))
            earlier = is_less(n, total)
            colour = u8(colour + u8(not earlier))
            ranks, before = select(earlier, ranks, hand[other, i]), select(earlier, before, total)
        free = following == u8(0)
        colour = select(free, colour, games.led[i])
        rank = _nth_rank(select(free, ranks, following), select(free, u8(n - before), n))

        due = is_less(games.plays_before[i], SEATS * trick + place + 1)
        for other in range(COLOURS):
            hand[other, i] = u8(hand[other, i] ^ select(due & (colour == u8(other)), rank, u8(0)))
        games.trick_colours[place, i] = select(due, colour, games.trick_colours[place, i])
        games.trick_ranks[place, i] = select(due, rank, games.trick_ranks[place, i])


@compiled
def _play_last(games: Record, place: int) -> None:
    """Each player's only card, which takes no random number."""
    hand = games.hands[place]
    for i in range(LANES):
        colour, rank = games.trick_colours[place, i], games.trick_ranks[place, i]
        for other in range(COLOURS):
            held = hand[other, i] != u8(0)
            colour, rank = select(held, u8(other), colour), select(held, hand[other, i], rank)
        games.trick_colours[place, i], games.trick_ranks[place, i] = colour, rank


@compiled
def _award_trick(games: Record, trick: int) -> None:
    """The winner is the next leader (trick.trumped, trick.highest, trick.next-lead)."""
    colours, ranks = games.trick_colours, games.trick_ranks
    for i in range(LANES):
        trump, winning_colour = games.trump[i], colours[0, i]
        for place in range(1, SEATS):
            winning_colour = select(colours[place, i] == trump, trump, winning_colour)
        best, winner = u8(0), u8(0)
        for place in range(SEATS):
            rank = select(colours[place, i] == winning_colour, ranks[place, i], u8(0))
            best = select(rank > best, rank, best)
            winner = select(rank == best, u8(place), winner)
        due = is_less(games.plays_before[i], SEATS * trick + SEATS)
        games.rotation[i] = select(due, winner, u8(0))
        games.leader[i] = u8(games.leader[i] + games.rotation[i])
        games.won_by_team_1[i] = u8(games.won_by_team_1[i] + u8(team_of(games.leader[i]) & u8(due)))


@compiled
def play_tricks(games: Record) -> None:
    """Play each lane to the end of its deal."""
    first_trick = u8(TRICKS)
    for i in range(LANES):
        first_trick = min(first_trick, u8(games.plays_before[i] // u8(SEATS)))
    for trick in range(np.int64(first_trick), TRICKS):
        if trick % PICKS_PER_WORD == 0 or trick == first_trick:
            draw_two_picks(games, FOR_TRUMPS, trick)
        _turn_up_trump(games, trick)
        _rotate_hands(games)
        if trick < LAST_TRICK:
            draw_rolls(games, 1 + trick)
        for place in range(SEATS):
            if trick < LAST_TRICK:
                _play(games, trick, place)
            else:
                _play_last(games, place)
        _award_trick(games, trick)

"""Playing a deal's tricks.

Hands are kept in playing order, the leader's first. Passing hands and winning a trick are both rotations
of that order, done once per trick, and after it each of the four plays works on fixed arrays.
"""

from typing import Any

import numpy as np

from overhand.engine.definition import Record
from overhand.engine.rollouts import LANES
from overhand.games.morff.lanes.chance import draw_moves, draw_pair
from overhand.games.morff.lanes.record import (
    TRUMPS,
    below,
    inner,
    select,
    u8,
    u32,
)
from overhand.jit.intrinsics import count_bits


@inner
def _turn_up_trump(games: Record, trick: int) -> None:
    """As `start_trick` in trumps.pxi. Which of two like cards leaves makes no difference to later picks."""
    picks, left = games.picks[trick & 7], games.trumps_left
    for i in range(LANES):
        due = below(games.turned[i], trick + 1)
        pick, card = select(due, picks[i], u8(10)), left[0, i]
        for place in range(9):
            later = below(place, pick)
            card = select(later, left[place + 1, i], card)
            left[place, i] = select(later, left[place, i], left[place + 1, i])
        games.trump[i] = select(due, u8(card >> 2), games.trump[i])
        games.turn[i] = u8(games.turn[i] - select(due, card, u8(0)))  # only its low bits matter


@inner
def _rotate_hands(games: Record) -> None:
    for colour in range(5):
        hands = games.hands[:, colour]
        for i in range(LANES):
            a, b, c, d = hands[0, i], hands[1, i], hands[2, i], hands[3, i]
            one, two = u8(games.turn[i] & 1) != 0, u8(games.turn[i] & 2) != 0
            a, b, c, d = select(one, b, a), select(one, c, b), select(one, d, c), select(one, a, d)
            hands[0, i], hands[1, i] = select(two, c, a), select(two, d, b)
            hands[2, i], hands[3, i] = select(two, a, c), select(two, b, d)


@inner
def _nth_rank(ranks: Any, n: Any) -> Any:
    """The nth bit set in a byte: skip its low half if need be, then drop up to three bits."""
    low = count_bits(u8(ranks & 0x0F))
    in_low = below(n, low)
    ranks, n = select(in_low, ranks, u8(ranks & 0xF0)), select(in_low, n, u8(n - low))
    for dropped in range(3):
        ranks = u8(ranks & u8(ranks - u8(below(dropped, n))))
    return u8(ranks & u8(-ranks))


@inner
def _count_choices(games: Record, trick: int, place: int) -> None:
    """Which cards each player holds of the colour led, and how many they may choose from."""
    hand = games.hands[place]
    for i in range(LANES):
        games.led[i] = led = games.colours[0, i]
        following = hand[0, i]
        for colour in range(1, 5):
            following = select(led == u8(colour), hand[colour, i], following)
        games.following[i] = following = select(place == 0, u8(0), following)
        games.choices[i] = select(following != u8(0), count_bits(following), u8(10 - trick))


@inner
def _play(games: Record, trick: int, place: int) -> None:
    """One card from each game: the nth legal one in the pack's order, as in playout.pxi."""
    hand, random = games.hands[place], games.random[place]
    _count_choices(games, trick, place)
    for i in range(LANES):
        games.choices[i] = u8(u32(random[i]) * u32(games.choices[i]) >> u32(16))
    for i in range(LANES):
        n, following = games.choices[i], games.following[i]
        colour, ranks, before, total = u8(0), hand[0, i], u8(0), u8(0)
        for other in range(1, 5):
            total = u8(total + count_bits(hand[other - 1, i]))
            earlier = below(n, total)
            colour = u8(colour + u8(not earlier))
            ranks, before = select(earlier, ranks, hand[other, i]), select(earlier, before, total)
        free = following == u8(0)
        colour = select(free, colour, games.led[i])
        rank = _nth_rank(select(free, ranks, following), select(free, u8(n - before), n))

        due = below(games.played[i], 4 * trick + place + 1)
        for other in range(5):
            hand[other, i] = u8(hand[other, i] ^ select(due & (colour == u8(other)), rank, u8(0)))
        games.colours[place, i] = select(due, colour, games.colours[place, i])
        games.ranks[place, i] = select(due, rank, games.ranks[place, i])


@inner
def _play_last(games: Record, place: int) -> None:
    """Each player's only card, which takes no random number."""
    hand = games.hands[place]
    for i in range(LANES):
        colour, rank = games.colours[place, i], games.ranks[place, i]
        for other in range(5):
            held = hand[other, i] != u8(0)
            colour, rank = select(held, u8(other), colour), select(held, hand[other, i], rank)
        games.colours[place, i], games.ranks[place, i] = colour, rank


@inner
def _award_trick(games: Record, trick: int) -> None:
    colours, ranks = games.colours, games.ranks
    for i in range(LANES):
        trump, winning = games.trump[i], colours[0, i]
        for place in range(1, 4):
            winning = select(colours[place, i] == trump, trump, winning)
        best, winner = u8(0), u8(0)
        for place in range(4):
            rank = select(colours[place, i] == winning, ranks[place, i], u8(0))
            best = select(rank > best, rank, best)
            winner = select(rank == best, u8(place), winner)
        due = below(games.played[i], 4 * trick + 4)
        games.turn[i] = select(due, winner, u8(0))
        games.leader[i] = u8(games.leader[i] + games.turn[i])  # only its low bits matter
        games.tricks_of_1[i] = u8(games.tricks_of_1[i] + u8(games.leader[i] & u8(due)))


@inner
def play_tricks(games: Record) -> None:
    """Play each lane to the end of its deal."""
    first_trick = u8(10)
    for i in range(LANES):
        first_trick = min(first_trick, u8(games.played[i] >> 2))
    for trick in range(np.int64(first_trick), 10):
        if trick & 1 == 0 or trick == first_trick:
            draw_pair(games, TRUMPS, trick & ~1)
        _turn_up_trump(games, trick)
        _rotate_hands(games)
        if trick < 9:
            draw_moves(games, 1 + trick)
        for place in range(4):
            if trick < 9:
                _play(games, trick, place)
            else:
                _play_last(games, place)
        _award_trick(games, trick)

"""Morff's `greedy`: take a trick as cheaply as is safe, and otherwise throw the lowest card.

It reads its own hand, the hands that it has held, the known voids and the cards played, and nothing else.
"""

from typing import Any

import numpy as np
from numba import njit

from overhand.engine.definition import Record
from overhand.engine.layout import layout_of
from overhand.jit.intrinsics import count_bits, highest_bit, lowest_bit

FIRST_BID = layout_of("overhand._core.morff").constants.FIRST_BID
RANK_ONES = 0x0101010101
"""The 1 of each colour."""

_inline = njit(forceinline=True)


@_inline
def _colour(colour: int) -> int:
    return 0xFF << 8 * colour


@_inline
def _either(cards: int, others: int) -> int:
    """`cards or others`, without a branch that could not be predicted."""
    return cards | others & -int(cards == 0)


@_inline
def _hand(state: Record, seat: int) -> Any:
    return np.int64(state.hands[seat & 3])


@_inline
def _lowest(cards: int) -> Any:
    """The card of lowest rank."""
    ranks = cards | cards >> 32
    ranks |= ranks >> 16
    return lowest_bit(cards & RANK_ONES << lowest_bit(ranks | ranks >> 8))


@_inline
def _beating(card: int, trump: int) -> Any:
    """The cards that would take the lead from this one."""
    higher = _colour(card >> 3) & -(2 << card)
    return higher | _colour(trump) & ~_colour(card >> 3)


@_inline
def _threats(state: Record, seat: int, places: int, led: int, unseen: int) -> Any:
    """What the player so many seats to the left could play, as far as `seat` can tell."""
    other = seat + places & 3
    hand, voids = _hand(state, other), state.voids[other]
    known = _either(hand & _colour(led), hand)
    following = unseen & _colour(led) & (voids >> led & 1) - 1
    guessed = _either(following, unseen & (voids >> state.trump & 1) - 1)
    return known if state.held >> places & 1 else guessed


@_inline
def _unseen(state: Record, seat: int) -> Any:
    """The cards in the hands that `seat` has not held, taken together, which anyone can count."""
    cards = 0
    for places in range(1, 4):
        cards |= _hand(state, seat + places) & (state.held >> places & 1) - 1
    return cards


@_inline
def _at_or_below(cards: int) -> int:
    """In each colour, every rank up to the highest of these cards."""
    cards |= cards >> 1 & 0x7F * RANK_ONES
    cards |= cards >> 2 & 0x3F * RANK_ONES
    return cards | cards >> 4 & 0x0F * RANK_ONES


@_inline
def _safe(cards: int, threats: int, trump: int) -> Any:
    """Those of `cards` that none of the threats beats."""
    return cards & ~_at_or_below(threats) & (_colour(trump) | int(threats & _colour(trump) != 0) - 1)


@_inline
def _unsafe_leads(state: Record, seat: int, places: int, unseen: int) -> Any:
    """The leads that the player so many seats to the left could beat: `_threats`, for all colours at once."""
    other, trumps = seat + places & 3, _colour(state.trump)
    known = -(state.held >> places & 1)
    voids = (np.int64(state.voids[other]) * 0x10204081 & RANK_ONES) * 0xFF & ~known
    cards = _hand(state, other) & known | unseen & ~known
    beaten = _at_or_below(cards & ~(voids if voids & trumps else 0))
    cannot_follow = voids | (~beaten & RANK_ONES) * 0xFF
    return beaten | (cannot_follow & ~trumps if cards & trumps & ~voids else 0)


@_inline
def _lead(state: Record, seat: int) -> Any:
    hand, unseen = _hand(state, seat), _unseen(state, seat)
    unsafe = _unsafe_leads(state, seat, 1, unseen) | _unsafe_leads(state, seat, 3, unseen)
    return _lowest(_either(hand & ~unsafe, hand))


@_inline
def _follow(state: Record, seat: int) -> Any:
    led = state.trick[state.leader] >> 3
    hand = _hand(state, seat)
    playable = _either(hand & _colour(led), hand)
    trick = 0
    for other in range(4):
        trick |= 1 << (state.trick[other] & 63)
    best = highest_bit(_either(trick & _colour(state.trump), trick & _colour(led)))
    beating = _beating(best, state.trump)
    threats = 0 if seat + 1 & 3 == state.leader else _threats(state, seat, 1, led, _unseen(state, seat))
    partner_has_it = (best == state.trick[seat ^ 2]) & (threats & beating == 0)
    winners = playable & beating & int(partner_has_it) - 1
    return _lowest(_either(_safe(winners, threats, state.trump), _either(winners, playable)))


@_inline
def _bid(state: Record, seat: int) -> Any:
    """Hands change seats, so the cards dealt say little: bid a little under half the tricks."""
    return 3 + (count_bits(_hand(state, seat) & 0xC0 * RANK_ONES) >= 2)


def greedy(state: Record, tables: Record, legal: Any, rng: Record) -> Any:
    """`legal` is empty, because Morff's rules have a `legal_set`."""
    if state.trump < 0:
        return FIRST_BID + _bid(state, state.player)
    return _lead(state, state.player) if state.player == state.leader else _follow(state, state.player)

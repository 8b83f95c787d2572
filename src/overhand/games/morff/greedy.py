"""Morff's `greedy`: take a trick as cheaply as is safe, and otherwise throw the lowest card.

It reads its own hand, the hands that it has held, the known voids and the cards played, and nothing else.
"""

from typing import Any

import numpy as np
from numba import njit

from overhand.games.definition import Record
from overhand.jit._intrinsics import count_bits, lowest_bit

RANK_ONES = 0x0101010101
"""The 1 of each colour."""
PACK = 0xFF * RANK_ONES


@njit
def _colour(colour: int) -> int:
    return 0xFF << 8 * colour


@njit
def _hand(state: Record, seat: int) -> Any:
    return np.int64(state.hands[seat & 3])


@njit
def _lowest(cards: int) -> Any:
    """The card of lowest rank."""
    ranks = cards | cards >> 32
    ranks |= ranks >> 16
    return lowest_bit(cards & RANK_ONES << lowest_bit(ranks | ranks >> 8))


@njit
def _beating(card: int, trump: int) -> Any:
    """The cards that would take the lead from this one."""
    higher = _colour(card >> 3) & -(2 << card)
    return higher if card >> 3 == trump else higher | _colour(trump)


@njit
def _threats(state: Record, seat: int, places: int, led: int, unseen: int) -> Any:
    """What the player so many seats to the left could play, as far as `seat` can tell."""
    if state.held >> places & 1:
        hand = _hand(state, seat + places)
        return hand & _colour(led) or hand
    if state.voids[seat + places & 3] >> led & 1 or not unseen & _colour(led):
        return 0 if state.voids[seat + places & 3] >> state.trump & 1 else unseen
    return unseen & _colour(led)


@njit
def _unseen(state: Record, seat: int) -> Any:
    """The cards in the hands that `seat` has not held, taken together, which anyone can count."""
    cards = 0
    for places in range(1, 4):
        cards |= 0 if state.held >> places & 1 else _hand(state, seat + places)
    return cards


@njit
def _safe(cards: int, threats: int, trump: int) -> Any:
    """Those of `cards` that none of the threats beats."""
    beaten = threats | threats >> 1 & 0x7F * RANK_ONES
    beaten |= beaten >> 2 & 0x3F * RANK_ONES
    beaten |= beaten >> 4 & 0x0F * RANK_ONES
    return cards & ~beaten & (_colour(trump) if threats & _colour(trump) else PACK)


@njit
def _lead(state: Record, seat: int) -> Any:
    hand, unseen, safe = _hand(state, seat), _unseen(state, seat), 0
    for led in range(5):
        threats = _threats(state, seat, 1, led, unseen) | _threats(state, seat, 3, led, unseen)
        safe |= _safe(hand & _colour(led), threats, state.trump)
    return _lowest(safe or hand)


@njit
def _follow(state: Record, seat: int) -> Any:
    led = state.trick[state.leader] >> 3
    hand = _hand(state, seat)
    playable = hand & _colour(led) or hand
    played = (seat - state.leader) & 3
    best = np.int64(state.trick[state.leader])
    for i in range(1, 3):
        card = state.trick[state.leader + i & 3]
        best = card if i < played and _beating(best, state.trump) >> card & 1 else best
    winners = playable & _beating(best, state.trump)
    threats = 0 if played == 3 else _threats(state, seat, 1, led, _unseen(state, seat))
    if best == state.trick[seat ^ 2] and not threats & _beating(best, state.trump):
        return _lowest(playable)
    return _lowest(_safe(winners, threats, state.trump) or winners or playable)


@njit
def _bid(state: Record, seat: int) -> Any:
    """Hands change seats, so the cards dealt say little: bid a little under half the tricks."""
    return 3 + (count_bits(_hand(state, seat) & 0xC0 * RANK_ONES) >= 2)


def greedy(state: Record, tables: Record, legal: Any, rng: Record) -> Any:
    if len(legal) == 1:
        return legal[0]
    if state.trump < 0:
        return legal[_bid(state, state.player)]
    return _lead(state, state.player) if state.player == state.leader else _follow(state, state.player)

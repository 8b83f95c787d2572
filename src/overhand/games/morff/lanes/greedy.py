"""The choices of `_core/games/morff/greedy.pxi`, which explains them.

All that `greedy` asks of another hand is its highest card in each colour. From those comes a bar for each
colour: how many of its ranks an opponent is expected to beat. A card that clears its bar is safe.
"""

from typing import Any

from overhand.engine.definition import Record
from overhand.engine.rollouts import LANES
from overhand.games.morff.lanes.lists import is_due
from overhand.games.morff.lanes.operations import compiled, has_bit, is_less, select, u8
from overhand.games.morff.lanes.record import (
    COLOURS,
    NO_CARD,
    NONE,
    PICK,
    PLAYED,
    RANKS,
    SEATS,
    TRICKS,
    TRUMPS,
    VOIDS,
    colour_of,
    rank_of,
    strength_of,
)
from overhand.games.morff.names import C

USUAL_BID, LOWEST_HIGH_RANK, OWN_HAND, ALL_PLACES = C.USUAL_BID, C.LOWEST_HIGH_RANK, C.OWN_HAND, C.ALL_PLACES


@compiled
def choose_bids(games: Record, seat: int) -> None:
    """Into `count`."""
    for i in range(LANES):
        high = u8(0)
        for slot in range(TRICKS):
            high = u8(high + u8(is_less(LOWEST_HIGH_RANK - 2, rank_of(games.lists[seat, slot, i]))))
        games.count[i] = u8(USUAL_BID + u8(is_less(1, high)))


@compiled
def _note_tops(games: Record, place: int) -> None:
    """A hand's highest rank in each colour, counted from 1, or 0 for none."""
    for colour in range(COLOURS):
        lowest = u8(RANKS * colour)
        for i in range(LANES):
            top = u8(NONE)
            for slot in range(TRICKS):
                card = games.lists[place, slot, i]
                top = select(is_less(card, lowest + RANKS), card, top)
            games.tops[place, colour, i] = select(is_less(top, lowest), u8(0), u8(top + u8(1) - lowest))


@compiled
def note_trump(games: Record) -> None:
    """Once the hands have moved, as `held_after_passing`."""
    for i in range(LANES):
        held, code = games.held[i], select(is_due(games, TRUMPS, i), games.lists[TRUMPS, PLAYED, i], u8(0))
        held = select(has_bit(code, 0), u8(u8(held << u8(1)) | u8(held >> u8(3))) & u8(ALL_PLACES), held)
        held = select(has_bit(code, 1), u8(u8(held << u8(2)) | u8(held >> u8(2))) & u8(ALL_PLACES), held)
        games.held[i] = u8(held | u8(OWN_HAND))
    for place in range(1, SEATS):
        _note_tops(games, place)


@compiled
def note_play(games: Record, place: int) -> None:
    for i in range(LANES):
        led, shown = colour_of(games.lists[0, PLAYED, i]), u8(0)
        for colour in range(COLOURS):
            shown = select(led == u8(RANKS * colour), u8(1 << colour), shown)
        renounced = is_due(games, place, i) & (colour_of(games.lists[place, PLAYED, i]) != led)
        games.lists[place, VOIDS, i] = u8(games.lists[place, VOIDS, i] | select(renounced, shown, u8(0)))
    if place < SEATS - 2:  # the last to play has nobody to fear
        _note_tops(games, place)


@compiled
def _raise_bars(games: Record, place: int, places: int) -> None:
    """For the opponent so many places to the left, as `might_hold` and `unsafe_leads`."""
    opponent, rival = (place + places) % SEATS, games.rival
    for colour in range(COLOURS):
        for i in range(LANES):
            unseen = u8(0)
            for other in range(1, SEATS):
                top = games.tops[(place + other) & (SEATS - 1), colour, i]
                unseen = max(unseen, select(has_bit(games.held[i], other), u8(0), top))
            rival[colour, i] = select(has_bit(games.held[i], places), games.tops[opponent, colour, i], unseen)
    for i in range(LANES):
        trump, voids = colour_of(games.lists[TRUMPS, PLAYED, i]), games.lists[opponent, VOIDS, i]
        led = select(place > 0, colour_of(games.lists[0, PLAYED, i]), trump)
        lacks_trumps = has_trumps = follows = False
        for colour in range(COLOURS):
            is_trump, has_some = (
                trump == u8(RANKS * colour),
                (rival[colour, i] != 0) & ~has_bit(voids, colour),
            )
            lacks_trumps |= is_trump & has_bit(voids, colour)
            has_trumps |= is_trump & has_some
            follows |= (led == u8(RANKS * colour)) & ~is_trump & has_some
        for colour in range(COLOURS):
            is_trump, lacks = trump == u8(RANKS * colour), has_bit(voids, colour)
            bar = select(lacks & lacks_trumps | is_trump & follows, u8(0), rival[colour, i])
            bar = select((lacks | (bar == 0)) & ~is_trump & has_trumps, u8(RANKS), bar)
            games.bars[colour, i] = max(games.bars[colour, i], bar)


@compiled
def _is_safe(games: Record, i: int, card: Any) -> bool:
    bar = games.bars[0, i]
    for colour in range(1, COLOURS):
        bar = select(is_less(card, RANKS * colour), bar, games.bars[colour, i])
    return not is_less(rank_of(card), bar)


@compiled
def _note_best(games: Record, place: int) -> None:
    """The strength to beat. No card is worth spending on a trick that the partner has safely."""
    games.to_beat[:] = 0
    for earlier in range(place):
        for i in range(LANES):
            games.to_beat[i] = max(games.to_beat[i], strength_of(games, i, games.lists[earlier, PLAYED, i]))
    for i in range(LANES * (place > 1)):
        card = games.lists[place - 2, PLAYED, i]
        has_it = (strength_of(games, i, card) == games.to_beat[i]) & _is_safe(games, i, card)
        games.to_beat[i] = select(has_it, u8(NO_CARD), games.to_beat[i])


@compiled
def choose_cards(games: Record, place: int, size: int) -> None:
    """Into `PICK`: the lowest safe winner, or else the lowest winner, or else the lowest card."""
    games.bars[:] = 0
    for places in range(1, SEATS - place, 2):
        _raise_bars(games, place, places)
    _note_best(games, place)
    for i in range(LANES):
        games.cost[i], games.lists[place, PICK, i] = NO_CARD, games.first[i]
    for slot in range(size):
        for i in range(LANES):
            card, nth = games.lists[place, slot, i], u8(u8(slot) - games.first[i])
            wins = (place == 0) | is_less(games.to_beat[i], strength_of(games, i, card))
            cost = select(wins, select(_is_safe(games, i, card), u8(0), u8(RANKS)), u8(2 * RANKS))
            cost = u8(cost + rank_of(card))
            better = (nth < games.count[i]) & is_less(cost, games.cost[i])
            games.cost[i] = select(better, cost, games.cost[i])
            games.lists[place, PICK, i] = select(better, u8(slot), games.lists[place, PICK, i])

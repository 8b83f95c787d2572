"""Random Morff in vector lanes: 256 games at once, the very games that the Cython rules play.

Each array below holds one value for every game, and each loop over them is flat, with selects for
branches, so that LLVM turns it into vector code for the CPU at hand. Three habits keep it that way:

- Numba widens all arithmetic to 64 bits, so every result is cast straight back to its narrow type.
- A loop runs as many lanes as its widest type allows, so 16- and 64-bit work has loops of its own.
- All arrays are fields of one record, so LLVM can see that they do not overlap.

Hands are kept in playing order, the leader's first. Passing hands and winning a trick are both rotations
of that order, done once per trick, and after it each of the four plays works on fixed arrays.
"""

from typing import Any

import numpy as np
from numba import njit

from overhand._core.rollout import Total
from overhand.games.definition import Record
from overhand.games.layout import layout_of
from overhand.jit._compile import kernel
from overhand.jit._intrinsics import copy_record, count_bits, on_stack
from overhand.jit.random import CHILD_STREAM, POLICY_STREAM, random_word
from overhand.jit.rules import determinize_with_key
from overhand.rollouts import LANES

u8, u16, u32, u64, i32 = np.uint8, np.uint16, np.uint32, np.uint64, np.int32

_RULES = layout_of("morff")
STATE = _RULES.state
DEAL_STREAM, TRUMP_STREAM = _RULES.constants.DEAL_STREAM, _RULES.constants.TRUMP_STREAM
WORDS_PER_DEAL, ALL_TRUMPS = _RULES.constants.WORDS_PER_DEAL, _RULES.constants.ALL_TRUMPS
TRICK_POINTS, LAST_TRICK_POINTS = _RULES.constants.TRICK_POINTS, _RULES.constants.LAST_TRICK_POINTS
DECISIONS, TRUNCATED, WINS, SCORES = map(int, (Total.DECISIONS, Total.TRUNCATED, Total.WINS, Total.SCORES))

NONE = 255
"""No bid or no winner: -1 as a byte."""
DEALS_PER_CALL = 1000
"""After this many rounds of dealing the kernel returns to Python, which can then see Ctrl-C."""

_POSITION = [
    ("hands", u8, (4, 5, LANES)),  # by playing order and colour; a bit for each rank
    ("turn", u8, LANES),  # places that the hands have still to rotate by
    ("leader", u8, LANES),
    ("played", u8, LANES),  # cards played in this deal before the lane was loaded
    ("turned", u8, LANES),  # likewise trumps turned up
    ("trump", u8, LANES),
    ("led", u8, LANES),
    ("best_colour", u8, LANES),  # the card that is winning the trick
    ("best_rank", u8, LANES),  # as a bit
    ("best_place", u8, LANES),  # in playing order
    ("tricks_of_1", u8, LANES),  # team 0 has the rest
    ("bids", u8, (2, LANES)),
    ("running", u8, LANES),
    ("winner", u8, LANES),
    ("truncated", u8, LANES),
]
_FIELDS = np.dtype(
    [
        *_POSITION,
        ("trumps_left", u16, LANES),
        ("deal", u32, LANES),
        ("points", i32, (2, LANES)),
        ("key", u64, LANES),
        ("decisions", i32, LANES),
        # The rest is scratch.
        ("random", u16, (4, LANES)),
        ("choices", u8, LANES),
        ("picks", u8, (2, LANES)),
        ("places", u8, (3, LANES)),
    ],
    align=True,
)
POSITION_BYTES = np.dtype(_POSITION).itemsize // LANES
GAMES = np.dtype({**_FIELDS.fields, "position": ((u8, (POSITION_BYTES, LANES)), 0)}, align=True)  # type: ignore
"""`position` overlays the byte fields, to copy them all in one loop."""


_inner = njit(no_cpython_wrapper=True, no_cfunc_wrapper=True)
"""Only `play` is called from Python, and wrappers take time to compile."""


@_inner
def _load(games: Record, i: int, state: Record, tables: Record) -> None:
    """Put a state into lane i."""
    tricks = state.tricks[0] + state.tricks[1]
    for seat in range(4):
        for colour in range(5):
            games.hands[seat, colour, i] = u8(state.hands[seat] >> u64(8 * colour))
    lead = best = state.trick[state.leader]
    best_place = on_table = 0
    for place in range(4):
        card = state.trick[state.leader + place & 3]
        on_table += card >= 0
        if card > best if card >> 3 == best >> 3 else card >= 0 and card >> 3 == state.trump:
            best, best_place = card, place
    games.turn[i] = games.leader[i] = state.leader
    games.played[i] = 4 * tricks + on_table
    games.turned[i] = tricks + (state.trump >= 0)
    games.trump[i], games.led[i] = state.trump, lead >> 3
    games.best_colour[i], games.best_rank[i], games.best_place[i] = best >> 3, 1 << (best & 7), best_place
    games.tricks_of_1[i] = state.tricks[1]
    games.running[i], games.winner[i], games.truncated[i] = state.player >= 0, state.winner, state.truncated
    games.trumps_left[i], games.deal[i] = state.trumps_left, state.deal
    for team in range(2):
        games.bids[team, i] = state.bids[team]
        # Lanes score all of a deal's tricks at its end, so those already counted are taken back.
        counted = 0 if tables.expert or state.player < 0 else state.tricks[team]
        games.points[team, i] = state.points[team] - TRICK_POINTS * counted


@_inner
def _repeat(games: Record, first: int, count: int) -> None:
    """Copy one lane's position into those after it."""
    lanes = range(u64(first), u64(first + count))
    for field in range(POSITION_BYTES):
        byte = games.position[field, first]
        for i in lanes:
            games.position[field, i] = byte
    left, deal, points = games.trumps_left[first], games.deal[first], games.points[:, first]
    ours, theirs = points[0], points[1]
    for i in lanes:
        games.trumps_left[i], games.deal[i], games.points[0, i], games.points[1, i] = left, deal, ours, theirs


@_inner
def _begin_games(games: Record) -> None:
    for i in range(LANES):
        games.running[i], games.winner[i], games.truncated[i] = 1, NONE, 0
    for i in range(LANES):
        games.deal[i] = games.points[0, i] = games.points[1, i] = 0


@_inner
def _scaled(bits: Any, n: Any) -> Any:
    """A chance outcome below n from the low 32 of `bits`."""
    return u8(u64(u32(bits)) * u64(u32(n)) >> u64(32))


@_inner
def _draw_pair(games: Record, stream: int, per_deal: int, counter: int) -> None:
    """Two picks in a row from a deck of `per_deal` cards, which share one random word."""
    for i in range(LANES):
        word = random_word(games.key[i], stream, u64(games.deal[i]) * u64(per_deal // 2) + u64(counter // 2))
        games.picks[0, i] = _scaled(word, per_deal - counter)
        games.picks[1, i] = _scaled(word >> u64(32), per_deal - counter - 1)


@_inner
def _deal(games: Record) -> None:
    """As `deal_cards` and `start_deal` in deals.pxi."""
    for i in range(LANES):
        games.places[0, i], games.places[1, i], games.places[2, i] = 10, 20, 30
        games.played[i] = games.turned[i] = games.tricks_of_1[i] = 0
        games.bids[0, i] = games.bids[1, i] = NONE
    for i in range(LANES):
        games.turn[i] = games.leader[i] = u8(games.deal[i] & u32(3))
        games.trumps_left[i] = ALL_TRUMPS
    games.hands[:] = 0
    for card in range(0, 40, 2):
        _draw_pair(games, DEAL_STREAM, 40, card)
        hands = games.hands[:, card >> 3]
        for i in range(LANES):
            for second in range(2):
                rank = u8(1 << (card & 7) + second)
                taken = u8(0)
                for seat in range(3):
                    fits = games.picks[second, i] < games.places[seat, i]
                    games.places[seat, i] = u8(games.places[seat, i] - u8(fits))
                    hands[seat, i] = u8(hands[seat, i] | (u8(rank ^ taken) if fits else u8(0)))
                    taken = rank if fits else u8(0)
                hands[3, i] = u8(hands[3, i] | u8(rank ^ taken))


@_inner
def _draw_moves(games: Record, word_in_deal: int) -> None:
    """Sixteen bits for each of the next four decisions."""
    for i in range(LANES):
        word = random_word(
            games.key[i], POLICY_STREAM, u64(games.deal[i]) * u64(WORDS_PER_DEAL) + u64(word_in_deal)
        )
        for place in range(4):
            games.random[place, i] = u16(word >> u64(16 * place))


@_inner
def _bid(games: Record) -> None:
    """The dealer's left, then the dealer, unless they had bid before the lane was loaded."""
    _draw_moves(games, 0)
    for team in range(2):
        for i in range(LANES):
            bits = games.random[1, i] if games.deal[i] & 1 == team else games.random[0, i]
            due = (games.bids[team, i] == NONE) & (games.running[i] != 0)
            games.bids[team, i] = u8(u32(bits) * u32(11) >> u32(16)) if due else games.bids[team, i]
            games.decisions[i] += i32(due)


@_inner
def _turn_up_trump(games: Record, tables: Record, trick: int) -> None:
    """As `start_trick` in tricks.pxi. Which of two like cards leaves makes no difference to later picks."""
    picks = games.picks[trick & 1]
    for i in range(LANES):
        games.choices[i] = picks[i] if games.turned[i] <= u8(trick) else u8(NONE)
    for card in range(10):
        bit, colour, places = u16(1 << card), tables.trump_colour[card], tables.trump_pass[card]
        for i in range(LANES):
            there = u16(games.trumps_left[i] & bit) != u16(0)
            hit = there & (games.choices[i] == u8(0))
            games.choices[i] = u8(games.choices[i] - u8(there))  # wraps, and so never hits twice
            games.trumps_left[i] = u16(games.trumps_left[i] ^ (bit if hit else u16(0)))
            games.trump[i] = _select(hit, colour, games.trump[i])
            games.turn[i] = u8(games.turn[i] - (places if hit else u8(0)))


@_inner
def _select(condition: bool, chosen: Any, other: Any) -> Any:
    """Both values are read first, so the choice needs no masked load or store."""
    return chosen if condition else other


@_inner
def _rotate_hands(games: Record) -> None:
    for colour in range(5):
        hands = games.hands[:, colour]
        for i in range(LANES):
            a, b, c, d = hands[0, i], hands[1, i], hands[2, i], hands[3, i]
            one, two = u8(games.turn[i] & 1) != 0, u8(games.turn[i] & 2) != 0
            a, b, c, d = _select(one, b, a), _select(one, c, b), _select(one, d, c), _select(one, a, d)
            hands[0, i], hands[1, i] = _select(two, c, a), _select(two, d, b)
            hands[2, i], hands[3, i] = _select(two, a, c), _select(two, b, d)


@_inner
def _nth_rank(ranks: Any, n: Any) -> Any:
    """The nth bit set in a byte, by halving."""
    for lower_half in (u8(0x0F), u8(0x33), u8(0x55)):
        lower = u8(ranks & lower_half)
        size = count_bits(lower)
        ranks = lower if n < size else u8(ranks ^ lower)
        n = n if n < size else u8(n - size)
    return ranks


@_inner
def _following(games: Record, hand: Any, i: int, leads: bool) -> Any:
    """The cards that lane i's player holds of the colour led: none, for the leader."""
    ranks = u8(0)
    for colour in range(5):
        ranks = _select(games.led[i] == u8(colour), hand[colour, i], ranks)
    return _select(leads, u8(0), ranks)


@_inner
def _play(games: Record, trick: int, place: int) -> None:
    """One card from each game: the nth legal one in the pack's order, as in playout.pxi."""
    hand, random, leads = games.hands[place], games.random[place], place == 0
    for i in range(LANES):
        following = count_bits(_following(games, hand, i, leads))
        games.choices[i] = following if following != u8(0) else u8(10 - trick)
    for i in range(LANES):
        games.choices[i] = u8(u32(random[i]) * u32(games.choices[i]) >> u32(16))
    for i in range(LANES):
        due = games.played[i] <= u8(4 * trick + place)
        following = _following(games, hand, i, leads)
        colour, ranks, n = games.led[i], following, games.choices[i]
        skip = _select(following != u8(0), u8(NONE), n)
        for other in range(5):
            size = count_bits(hand[other, i])
            here = skip < size
            colour, ranks = _select(here, u8(other), colour), _select(here, hand[other, i], ranks)
            n = _select(here, skip, n)
            skip = u8(skip - size)  # wraps, and so never hits twice
        rank = _select(due, _nth_rank(ranks, n), u8(0))
        for other in range(5):
            hand[other, i] = u8(hand[other, i] ^ _select(colour == u8(other), rank, u8(0)))

        higher = _select(colour == games.best_colour[i], rank > games.best_rank[i], colour == games.trump[i])
        wins = due & (leads | higher)
        games.led[i] = _select(due & leads, colour, games.led[i])
        games.best_colour[i] = _select(wins, colour, games.best_colour[i])
        games.best_rank[i] = _select(wins, rank, games.best_rank[i])
        games.best_place[i] = _select(wins, u8(place), games.best_place[i])


@_inner
def _award_trick(games: Record, trick: int) -> None:
    for i in range(LANES):
        due = games.played[i] < u8(4 * trick + 4)
        games.turn[i] = _select(due, games.best_place[i], u8(0))
        games.leader[i] = u8(games.leader[i] + games.turn[i])  # only its low bits matter
        games.tricks_of_1[i] = u8(games.tricks_of_1[i] + u8(games.leader[i] & u8(due)))


@_inner
def _end_deal(games: Record, tables: Record) -> bool:
    """As `end_deal` in deals.pxi. Returns whether any game goes on."""
    expert, extra_points = tables.expert != 0, tables.overtrick_points
    for team in range(2):
        points, bids = games.points[team], games.bids[team]
        for i in range(LANES):
            tricks = i32(games.tricks_of_1[i]) if team else i32(10 - games.tricks_of_1[i])
            bid = _select(expert, i32(bids[i]), tricks)
            gain = (
                i32(TRICK_POINTS * bid + extra_points * (tricks - bid))
                if tricks >= bid
                else i32(-TRICK_POINTS * bid)
            )
            gain = i32(gain + LAST_TRICK_POINTS * (u8(games.leader[i] & 1) == u8(team)))
            points[i] = i32(points[i] + _select(games.running[i] != 0, gain, i32(0)))

    to_target, target, last_deal = tables.deals == 0, tables.target, u32(tables.deals or tables.max_deals)
    any_running = u8(0)
    for i in range(LANES):
        running, ours, theirs = games.running[i] != 0, games.points[0, i], games.points[1, i]
        games.decisions[i] = i32(games.decisions[i] + _select(running, i32(40 - games.played[i]), i32(0)))
        games.deal[i] = u32(games.deal[i] + u32(1))
        out_of_deals = games.deal[i] == last_deal
        ended = _select(to_target, (ours != theirs) & (max(ours, theirs) >= target), out_of_deals)
        games.winner[i] = _select(running & ended & (ours != theirs), u8(theirs > ours), games.winner[i])
        games.truncated[i] = u8(games.truncated[i] | u8(running & out_of_deals & ~ended))
        games.running[i] = u8(running & ~ended & ~out_of_deals)
        any_running = u8(any_running | games.running[i])
    return bool(any_running)


@_inner
def _play_deal(games: Record, tables: Record) -> None:
    first_trick = u8(10)
    for i in range(LANES):
        first_trick = min(first_trick, u8(games.played[i] >> 2))
    if tables.expert:
        _bid(games)
    for trick in range(np.int64(first_trick), 10):
        if trick & 1 == 0 or trick == first_trick:
            _draw_pair(games, TRUMP_STREAM, 10, trick & ~1)
        _turn_up_trump(games, tables, trick)
        _rotate_hands(games)
        _draw_moves(games, 1 + trick)
        for place in range(4):
            _play(games, trick, place)
        _award_trick(games, trick)


@_inner
def _fill(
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


@_inner
def _add_totals(games: Record, first: int, count: int, totals: Any) -> None:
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


@kernel("morff")
def play(
    tables: Record, states: Any, keys: Any, viewers: Any, n: int, start: int, stop: int, totals: Any
) -> int:
    """The contract of `play` in `_core/rollout.pyx`, for the `random` policy."""
    games = on_stack(GAMES)
    first_row, deals = start // n, 0
    while start < stop and deals < DEALS_PER_CALL:
        count = min(LANES, stop - start)
        _fill(games, tables, states, keys, viewers, n, start, count)
        dealt, going_on = len(states) > 0, True
        while going_on:
            if not dealt:
                _deal(games)
            _play_deal(games, tables)
            dealt, going_on = False, _end_deal(games, tables)
            deals += 1

        lane, row, index = 0, start // n, start % n
        while lane < count:
            same_row = min(count - lane, n - index)
            _add_totals(games, lane, same_row, totals[row - first_row])
            lane, row, index = lane + same_row, row + 1, 0
        start += count
    return start

"""Each lane's random numbers, which are those that the Cython rules draw one at a time."""

from typing import Any

from overhand.engine.definition import Record
from overhand.engine.rollouts import LANES
from overhand.games.morff.lanes.record import (
    CARDS,
    MOVES,
    QUARTET,
    QUARTETS,
    RULES,
    TRUMPS,
    inner,
    u8,
    u16,
    u32,
    u64,
)
from overhand.jit.random import POLICY_STREAM, random_word, skip_words

DEAL_STREAM, TRUMP_STREAM = RULES.constants.DEAL_STREAM, RULES.constants.TRUMP_STREAM
WORDS_PER_DEAL = RULES.constants.WORDS_PER_DEAL


@inner
def find_deal_keys(games: Record) -> None:
    """Do once for a deal the part of each random word that depends on which deal it is."""
    for j in range(QUARTETS):
        for q in range(QUARTET):
            key, deal = games.key[QUARTET * j + q], u64(games.deal[QUARTET * j + q])
            games.deal_keys[MOVES, q, j] = skip_words(key, deal * u64(WORDS_PER_DEAL))
            games.deal_keys[TRUMPS, q, j] = skip_words(key, deal * u64(10 // 2))
            games.deal_keys[CARDS, q, j] = skip_words(key, deal * u64(40 // 2))


@inner
def _scaled(bits: Any, n: Any) -> Any:
    """A chance outcome below n from the low 32 of `bits`."""
    return u64(u32(bits)) * u64(u32(n)) >> u64(32)


@inner
def draw_pair(games: Record, deck: int, counter: int) -> None:
    """Two picks in a row from a deck, which share one random word, into `picks[counter % 8]` and the next."""
    stream, left = (TRUMP_STREAM, 10 - counter) if deck == TRUMPS else (DEAL_STREAM, 40 - counter)
    for j in range(QUARTETS):
        pairs = u64(0)
        for q in range(QUARTET):
            word = random_word(games.deal_keys[deck, q, j], stream, counter // 2)
            pairs |= (_scaled(word, left) | _scaled(word >> u64(32), left - 1) << u64(8)) << u64(16 * q)
        games.quartets[0, j] = pairs
    first, second = games.picks[counter & 6], games.picks[counter & 6 | 1]
    for i in range(LANES):
        first[i], second[i] = u8(games.random[0, i]), u8(games.random[0, i] >> u16(8))


@inner
def _interleave(a: Any, b: Any, width: int, low: int) -> tuple[Any, Any]:
    """The even pieces of two words by turns, and the odd pieces. `low` has the bits of the even ones."""
    even, odd = u64(low), ~u64(low)
    return a & even | b << u64(width) & odd, a >> u64(width) & even | b & odd


@inner
def draw_moves(games: Record, word: int) -> None:
    """Sixteen bits for each of the next four decisions, into `random`."""
    keys, out = games.deal_keys[MOVES], games.quartets
    for j in range(QUARTETS):
        a, b = random_word(keys[0, j], POLICY_STREAM, word), random_word(keys[1, j], POLICY_STREAM, word)
        c, d = random_word(keys[2, j], POLICY_STREAM, word), random_word(keys[3, j], POLICY_STREAM, word)
        (a, b), (c, d) = _interleave(a, b, 16, 0xFFFF0000FFFF), _interleave(c, d, 16, 0xFFFF0000FFFF)
        out[0, j], out[2, j] = _interleave(a, c, 32, 0xFFFFFFFF)
        out[1, j], out[3, j] = _interleave(b, d, 32, 0xFFFFFFFF)

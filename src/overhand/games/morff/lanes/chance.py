"""Each lane's random numbers, which are those that the Cython rules draw one at a time."""

from typing import Any

from overhand.engine.definition import Record
from overhand.engine.rollouts import LANES
from overhand.games.morff.lanes.operations import compiled, scale_chance, u8, u16, u64
from overhand.games.morff.lanes.record import (
    CARDS,
    FOR_CARDS,
    FOR_MOVES,
    FOR_TRUMPS,
    QUARTET,
    QUARTETS,
    TRICKS,
)
from overhand.games.morff.names import C
from overhand.jit.random import POLICY_STREAM, random_word, skip_words

DEAL_STREAM, TRUMP_STREAM, WORDS_PER_DEAL = C.DEAL_STREAM, C.TRUMP_STREAM, C.WORDS_PER_DEAL
PICKS_PER_WORD = 2
EVEN_QUARTERS, LOW_HALF = 0x0000FFFF0000FFFF, 0x00000000FFFFFFFF


@compiled
def find_deal_keys(games: Record) -> None:
    """Do once for a deal the part of each random word that depends on which deal it is."""
    for quartet in range(QUARTETS):
        for member in range(QUARTET):
            lane = QUARTET * quartet + member
            key, deal = games.key[lane], u64(games.deal[lane])
            games.deal_keys[FOR_MOVES, member, quartet] = skip_words(key, deal * u64(WORDS_PER_DEAL))
            games.deal_keys[FOR_TRUMPS, member, quartet] = skip_words(
                key, deal * u64(TRICKS // PICKS_PER_WORD)
            )
            games.deal_keys[FOR_CARDS, member, quartet] = skip_words(key, deal * u64(CARDS // PICKS_PER_WORD))


@compiled
def pick_row(counter: int) -> Any:
    """The row of `picks` that holds a deck's pick of this number."""
    return counter % PICKS_PER_WORD


@compiled
def draw_two_picks(games: Record, deck: int, counter: int) -> None:
    """A deck's pick of this number and the other one that shares its random word, into `picks`."""
    word_number = counter // PICKS_PER_WORD
    even = PICKS_PER_WORD * word_number
    stream, left = (TRUMP_STREAM, TRICKS - even) if deck == FOR_TRUMPS else (DEAL_STREAM, CARDS - even)
    for quartet in range(QUARTETS):
        pairs = u64(0)  # two bytes for each lane
        for member in range(QUARTET):
            word = random_word(games.deal_keys[deck, member, quartet], stream, word_number)
            pair = scale_chance(word, left) | scale_chance(word >> u64(32), left - 1) << u64(8)
            pairs |= pair << u64(16 * member)
        games.packed_rolls[0, quartet] = pairs
    first, second = games.picks[pick_row(even)], games.picks[pick_row(even + 1)]
    for i in range(LANES):
        first[i], second[i] = u8(games.rolls[0, i]), u8(games.rolls[0, i] >> u16(8))


@compiled
def _interleave(a: Any, b: Any, width: int, even_pieces: int) -> tuple[Any, Any]:
    """Cut two words into pieces of `width` bits. Return their even pieces by turns, and their odd ones."""
    even, odd = u64(even_pieces), ~u64(even_pieces)
    return a & even | b << u64(width) & odd, a >> u64(width) & even | b & odd


@compiled
def draw_rolls(games: Record, word: int) -> None:
    """Sixteen bits for each of the next four decisions, into `rolls`.

    A lane's word holds its four rolls, and a row of `rolls` one from each lane, so four words are transposed.
    """
    keys, out = games.deal_keys[FOR_MOVES], games.packed_rolls
    for quartet in range(QUARTETS):
        a = random_word(keys[0, quartet], POLICY_STREAM, word)
        b = random_word(keys[1, quartet], POLICY_STREAM, word)
        c = random_word(keys[2, quartet], POLICY_STREAM, word)
        d = random_word(keys[3, quartet], POLICY_STREAM, word)
        (a, b), (c, d) = _interleave(a, b, 16, EVEN_QUARTERS), _interleave(c, d, 16, EVEN_QUARTERS)
        out[0, quartet], out[2, quartet] = _interleave(a, c, 32, LOW_HALF)
        out[1, quartet], out[3, quartet] = _interleave(b, d, 32, LOW_HALF)

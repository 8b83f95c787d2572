# All that a game from another package may use. It is installed as `overhand.rules`:
#
#     from overhand.rules cimport *
#
# The headers named here say what each thing does.

from libc.stdint cimport int8_t, int16_t, int32_t, uint8_t, uint16_t, uint32_t, uint64_t

from overhand._core.common.events cimport (
    ACTION, DRAW, EVERYONE, FIRST_GAME_EVENT, NOTHING, PLAY, REVEAL, TOSS, Sink, emit, only,
)
from overhand._core.common.random cimport FIRST_GAME_STREAM, HIDDEN_STREAM, Rng, pick_below, random_below
from overhand._core.common.rules cimport NOBODY, Action, Head, Seat, TablesHead, Team, cut_short, finish

"""Tetraverse's rules, compiled as one unit so that its parts inline into each other."""

from libc.stdint cimport int8_t, int32_t, uint8_t, uint32_t, uint64_t
from libc.stdlib cimport abs
from libc.string cimport memcmp, memcpy, memset

from overhand._core.common.bits cimport bit, count_bits, list_bits, list_few, lowest_bit, nth_bit
from overhand._core.common.events cimport (
    ACTION, DRAW, EVERYONE, NOTHING, PLAY, REVEAL, TOSS, Sink, emit, only,
)
from overhand._core.common.fields cimport write_wide
from overhand._core.common.random cimport FIRST_GAME_STREAM, HIDDEN_STREAM, random_below, random_move
from overhand._core.common.rules cimport NOBODY, Head, cut_short, finish
from overhand._core.games.tetraverse.state cimport *

include "board.pxi"
include "zones.pxi"
include "combat.pxi"
include "effects.pxi"
include "turns.pxi"
include "legal.pxi"
include "actions.pxi"
include "playout.pxi"
include "view.pxi"
include "validate.pxi"

include "tetraverse_export.pxi"

RULES.playout = playout
RULES.derive = derive

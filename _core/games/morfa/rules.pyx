"""Morfa's rules, compiled as one unit so that its parts inline into each other."""

from libc.stdint cimport int8_t, int32_t, uint8_t, uint16_t, uint32_t, uint64_t
from libc.string cimport memcmp, memcpy, memmove, memset

from overhand._core.common.bits cimport (
    bit, count_bits, highest_bit, list_bits, lowest_bit, nth_bit, prefetch, spread_byte,
)
from overhand._core.common.events cimport ACTION, DRAW, EVERYONE, NOTHING, PLAY, TOSS, Sink, emit
from overhand._core.common.fields cimport is_zero, write_wide
from overhand._core.common.random cimport FIRST_GAME_STREAM, move_bits, random_below, scale_move
from overhand._core.common.rules cimport NOBODY, cut_short, finish, outcome
from overhand._core.games.morfa.state cimport *

include "board.pxi"
include "zones.pxi"
include "turns.pxi"
include "triggers.pxi"
include "combat.pxi"
include "effects.pxi"
include "playing.pxi"
include "legal.pxi"
include "actions.pxi"
include "playout.pxi"
include "view.pxi"
include "validate.pxi"

include "morfa_export.pxi"

RULES.playout = playout
RULES.derive = derive

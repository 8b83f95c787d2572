"""MORANA's rules, compiled as one unit so that its parts inline into each other."""

from libc.stdint cimport int8_t, int32_t, uint8_t, uint16_t, uint32_t, uint64_t
from libc.string cimport memcmp, memcpy, memset

from overhand._core.common.bits cimport bit, count_bits, lowest_bit, nth_bit, spread_bits
from overhand._core.common.events cimport ACTION, DRAW, EVERYONE, NOTHING, PLAY, TOSS, Sink, emit, only
from overhand._core.common.fields cimport is_zero, write_wide
from overhand._core.common.random cimport HIDDEN_STREAM, random_below, random_move
from overhand._core.common.rules cimport NOBODY, cut_short, finish
from overhand._core.games.morana.state cimport *

include "zones.pxi"
include "board.pxi"
include "selectors.pxi"
include "vigils.pxi"
include "effects.pxi"
include "turns.pxi"
include "actions.pxi"
include "playout.pxi"
include "view.pxi"
include "validate.pxi"

include "morana_export.pxi"

RULES.playout = playout
RULES.derive = derive

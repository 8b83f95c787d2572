"""The rules of exa-ρα. The names in brackets are clauses of seeds/exara.md."""

from libc.stdint cimport int8_t, int16_t, int32_t, uint8_t, uint16_t, uint64_t
from libc.stdlib cimport abs
from libc.string cimport memcmp, memset

from overhand._core.common.bits cimport bit, count_bits, list_bits, lowest_bit, nth_bit
from overhand._core.common.events cimport ACTION, EVERYONE, NOTHING, PLAY, TOSS, Sink, emit, only
from overhand._core.common.fields cimport is_zero, write_wide
from overhand._core.common.random cimport move_bits, random_below, scale_move
from overhand._core.common.rules cimport NOBODY, cut_short, finish
from overhand._core.games.exara.state cimport *

include "board.pxi"
include "combat.pxi"
include "effects.pxi"
include "placement.pxi"
include "actions.pxi"
include "turns.pxi"
include "decisions.pxi"
include "playout.pxi"
include "view.pxi"
include "validate.pxi"

include "exara_export.pxi"

RULES.playout = playout

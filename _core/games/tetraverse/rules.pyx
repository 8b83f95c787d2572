"""Tetraverse's rules, compiled as one unit so that its parts inline into each other."""

from libc.stdint cimport int8_t, int32_t, uint8_t, uint16_t, uint32_t, uint64_t
from libc.stdlib cimport abs
from libc.string cimport memcmp, memcpy, memmove, memset

from overhand._core.common.bits cimport (
    all_if, bit, bits_below, count_bits, gather_bits, has_bit, highest_bit, list_bits, list_few,
    lowest_bit, nth_bit, only_lowest, or_else, without_lowest,
)
from overhand._core.common.events cimport (
    ACTION, DRAW, EVERYONE, NOTHING, PLAY, REVEAL, TOSS, Sink, emit, only,
)
from overhand._core.common.fields cimport is_zero, write_wide
from overhand._core.common.hints cimport MEMO_SIZE, card_number, rungs, within
from overhand._core.common.inlining cimport *  # for its effect: `inline` becomes an order
from overhand._core.common.random cimport (
    FIRST_GAME_STREAM, HIDDEN_STREAM, Rng, child_key, move_bits, random_below, random_move, scale_move,
)
from overhand._core.common.rules cimport NOBODY, Action, Glance, Head, Seat, cut_short, finish
from overhand._core.games.tetraverse.hints cimport *
from overhand._core.games.tetraverse.script cimport *
from overhand._core.games.tetraverse.state cimport *
from overhand._core.games.tetraverse.words cimport *

include "board.pxi"
include "zones.pxi"
include "equipment.pxi"
include "passives.pxi"
include "selectors.pxi"
include "combat.pxi"
include "statuses.pxi"
include "effects.pxi"
include "triggers.pxi"
include "upkeep.pxi"
include "turns.pxi"
include "legal.pxi"
include "actions.pxi"
include "greedy.pxi"
include "playout.pxi"
include "view.pxi"
include "hints.pxi"
include "determinize.pxi"
include "validate.pxi"

include "scripts/groups.pxi"
include "scripts/lasting.pxi"
include "scripts/queue.pxi"
include "scripts/interrupts.pxi"
include "scripts/digging.pxi"
include "scripts/destroying.pxi"
include "scripts/altering.pxi"
include "scripts/verbs.pxi"
include "scripts/running.pxi"
include "scripts/legal.pxi"
include "scripts/actions.pxi"
include "scripts/greedy.pxi"
include "scripts/view.pxi"
include "scripts/validate.pxi"

include "tetraverse_export.pxi"

RULES.playout = playout
RULES.greedy = greedy
RULES.greedy_playout = greedy_playout
RULES.memory = memory
RULES.derive = derive
RULES.hint = hint

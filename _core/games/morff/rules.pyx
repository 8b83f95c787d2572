"""Morff's rules, compiled as one unit so that its parts inline into each other."""

from libc.stdint cimport int8_t, int32_t, uint8_t, uint16_t, uint32_t, uint64_t
from libc.string cimport memset

from overhand._core.common.bits cimport (
    all_if, bit, bits_below, count_bits, gather_bits, has_bit, has_several, highest_bit, list_few,
    lowest_bit, nth_bit, only_lowest, or_else, spread_bits, without_lowest,
)
from overhand._core.common.events cimport ACTION, DRAW, EVERYONE, NOTHING, PLAY, REVEAL, Sink, emit, only
from overhand._core.common.fields cimport WIDE_BASE, is_zero, write_wide
from overhand._core.common.hints cimport rungs, within
from overhand._core.common.inlining cimport *  # for its effect: `inline` becomes an order
from overhand._core.common.random cimport (
    HIDDEN_STREAM, POLICY_STREAM, Rng, mix, random_below, random_move, random_word, scale_move,
)
from overhand._core.common.rules cimport (
    NOBODY, Action, Glance, Head, Seat, Team, Workspace, cut_short, finish, outcome,
)
from overhand._core.games.morff.hints cimport *
from overhand._core.games.morff.state cimport *

include "pack.pxi"
include "tricks.pxi"
include "trumps.pxi"
include "turns.pxi"
include "legal.pxi"
include "actions.pxi"
include "ladders.pxi"
include "greedy.pxi"
include "open_play.pxi"
include "playout.pxi"
include "solver_memory.pxi"
include "solver_search.pxi"
include "solver.pxi"
include "view.pxi"
include "hints.pxi"
include "determinize.pxi"
include "validate.pxi"

include "morff_export.pxi"

RULES.playout = playout
RULES.greedy = greedy
RULES.greedy_playout = greedy_playout
RULES.open_playout = open_playout
RULES.legal_set = legal_set
RULES.clock = clock
RULES.at_horizon = at_horizon
RULES.value = value
RULES.memory = memory
RULES.solve = solve
RULES.hint = hint

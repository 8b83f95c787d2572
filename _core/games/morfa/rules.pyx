"""Morfa's rules, compiled as one unit so that its parts inline into each other."""

from libc.stdint cimport INT64_MIN, int8_t, int16_t, int32_t, int64_t, uint8_t, uint16_t, uint32_t, uint64_t
from libc.string cimport memcmp, memcpy, memmove, memset

from overhand._core.common.bits cimport (
    all_if, bit, bits_below, count_bits, has_bit, has_several, highest_bit, list_bits, lowest_bit, nth_bit,
    nth_in_byte, only_lowest, or_else, prefetch, without_lowest,
)
from overhand._core.common.events cimport ACTION, DRAW, EVERYONE, NOTHING, PLAY, TOSS, Sink, emit
from overhand._core.common.fields cimport is_zero, write_wide
from overhand._core.common.inlining cimport rarely
from overhand._core.common.random cimport FIRST_GAME_STREAM, Rng, move_bits, random_below, scale_move
from overhand._core.common.rules cimport NOBODY, Action, Seat, Team, cut_short, finish, outcome
from overhand._core.games.morfa.effect cimport *
from overhand._core.games.morfa.events cimport *
from overhand._core.games.morfa.observation cimport *
from overhand._core.games.morfa.state cimport *
from overhand._core.games.morfa.words cimport *

include "board.pxi"
include "room.pxi"
include "seats.pxi"
include "zones.pxi"
include "turns.pxi"
include "triggers.pxi"
include "combat.pxi"
include "selectors.pxi"
include "readings.pxi"
include "boons.pxi"
include "lasting.pxi"
include "exceptions.pxi"
include "watching.pxi"
include "tallies.pxi"
include "curbs.pxi"
include "transfers.pxi"
include "verbs.pxi"
include "effects.pxi"
include "choices.pxi"
include "dividing.pxi"
include "playing.pxi"
include "playable.pxi"
include "legal.pxi"
include "wide_legal.pxi"
include "actions.pxi"
include "greedy.pxi"
include "ratings.pxi"
include "planning.pxi"
include "wide_greedy.pxi"
include "playout.pxi"
include "view.pxi"
include "determinize.pxi"
include "validate.pxi"
include "wide_validate.pxi"

include "morfa_export.pxi"

fill_fields_opposite()
fill_pairs_among()

RULES.playout = playout
RULES.greedy_playout = greedy_playout
RULES.greedy = greedy
RULES.derive = derive

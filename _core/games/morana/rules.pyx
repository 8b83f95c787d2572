"""MORANA's rules, compiled as one unit so that its parts inline into each other."""

from libc.stdint cimport int8_t, int16_t, int32_t, uint8_t, uint16_t, uint32_t, uint64_t
from libc.string cimport memcmp, memcpy, memmove, memset

from overhand._core.common.bits cimport (
    all_if, bit, bits_below, count_bits, gather_bits, has_bit, has_several, highest_bit, lowest_bit,
    nth_bit, nth_in_byte, spread_bits, without_lowest,
)
from overhand._core.common.events cimport ACTION, DRAW, EVERYONE, NOTHING, PLAY, TOSS, Sink, emit, only
from overhand._core.common.fields cimport is_zero, write_wide
from overhand._core.common.hints cimport card_number, rungs, within, write_lead
from overhand._core.common.inlining cimport rarely
from overhand._core.common.random cimport HIDDEN_STREAM, Rng, random_below, random_move
from overhand._core.common.rules cimport NOBODY, Action, Glance, Seat, cut_short, finish
from overhand._core.games.morana.hints cimport *
from overhand._core.games.morana.ledger cimport *
from overhand._core.games.morana.observation cimport *
from overhand._core.games.morana.script cimport *
from overhand._core.games.morana.state cimport *
from overhand._core.games.morana.words cimport *

include "zones.pxi"
include "queue.pxi"
include "board.pxi"
include "happenings.pxi"
include "selectors.pxi"
include "conditions.pxi"
include "vigils.pxi"
include "effects.pxi"
include "changes.pxi"
include "picks.pxi"
include "entering.pxi"
include "resolving.pxi"
include "options.pxi"
include "triggers.pxi"
include "reactions.pxi"
include "delays.pxi"
include "turns.pxi"
include "prices.pxi"
include "ledger.pxi"
include "legal.pxi"
include "actions.pxi"
include "forecasts.pxi"
include "greedy.pxi"
include "greedy_options.pxi"
include "playout.pxi"
include "view.pxi"
include "hints.pxi"
include "determinize.pxi"
include "validate.pxi"
include "validate_extra.pxi"
include "ledger_view.pxi"

include "morana_export.pxi"

RULES.playout = playout
RULES.greedy = greedy
RULES.greedy_playout = greedy_playout
RULES.derive = derive
RULES.hint = hint

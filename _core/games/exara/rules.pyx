"""The rules of exa-ρα. The names in brackets are clauses of seeds/exara.md."""

from libc.stdint cimport int8_t, int32_t, uint8_t, uint16_t, uint32_t, uint64_t
from libc.string cimport memcmp, memcpy, memset

from overhand._core.common.bits cimport (
    bit, bits_below, count_bits, gather_bits, has_bit, has_several, list_bits, list_few, lowest_bit,
    nth_bit, nth_in_byte, or_else, without_lowest,
)
from overhand._core.common.events cimport ACTION, EVERYONE, NOTHING, PLAY, TOSS, Sink, emit, only
from overhand._core.common.fields cimport is_zero, write_wide
from overhand._core.common.hints cimport rungs, within, write_lead
from overhand._core.common.random cimport (
    AGENT_STREAM, Rng, child_key, mix, move_bits, pick_below, random_below, random_word, scale_move,
)
from overhand._core.common.rules cimport NOBODY, Action, Glance, Seat, Team, cut_short, finish
from overhand._core.games.exara.hints cimport *
from overhand._core.games.exara.marks cimport *
from overhand._core.games.exara.sight cimport *
from overhand._core.games.exara.state cimport *
from overhand._core.games.exara.words cimport *

include "board.pxi"
include "stacks.pxi"
include "combat.pxi"
include "selectors.pxi"
include "effects.pxi"
include "abilities.pxi"
include "fusion.pxi"
include "placement.pxi"
include "order.pxi"
include "legal.pxi"
include "turns.pxi"
include "actions.pxi"
include "greedy.pxi"
include "playout.pxi"
include "view.pxi"
include "hints.pxi"
include "determinize.pxi"
include "validate.pxi"
include "totals.pxi"

# A plain card set needs only the parts above. These play the goes of any other.
include "extras.pxi"
include "groups.pxi"
include "passives.pxi"
include "triggers.pxi"
include "boosts.pxi"
include "marks.pxi"
include "harm.pxi"
include "poison.pxi"
include "shifts.pxi"
include "verbs.pxi"
include "scripts.pxi"
include "shares.pxi"
include "extended_legal.pxi"
include "extended_turns.pxi"
include "extended_greedy.pxi"
include "extended_view.pxi"
include "extended_validate.pxi"

include "exara_export.pxi"

RULES.playout = playout
RULES.greedy = greedy
RULES.greedy_playout = greedy_playout
RULES.derive = derive
RULES.hint = hint

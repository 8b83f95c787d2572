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
include "view.pxi"
include "validate.pxi"


cdef void reset(State* state, const Tables* tables, Sink* sink) noexcept nogil:
    """(setup.start)"""
    cdef int player
    for player in range(2):
        state.pool[player] = TOTAL_HP
        state.reserve[player] = bit(ROSTER_SIZE) - 1
    state.turn = 1
    state.favoured = random_below(state.head._key, COIN_STREAM, 0, 2)
    emit(sink, TOSS, NOTHING, NOTHING, NOTHING, state.favoured, EVERYONE)
    emit(sink, TURN_BEGAN, state.favoured, NOTHING, NOTHING, state.turn, EVERYONE)
    open_placement(state)


cdef inline int legal_actions(const State* state, const Tables* tables, int32_t* out) noexcept nogil:
    if state.phase == PLACING:
        return placement_actions(state, tables, out)
    return list_bits(go_actions(state, tables), 0, out)


cdef inline uint64_t take(State* state, const Tables* tables, int action, Sink* sink) noexcept nogil:
    """Take an action. Return the next decision's actions if it is part of a go, and else 0."""
    cdef int player = state.head.player
    cdef bint mid_go = False
    if state.phase == PLACING:
        emit(sink, ACTION, player, NOTHING, NOTHING, action, only(player))
        add_to_plan(state, tables, action)
        if not state.plans[player].ready:
            return 0
        if not state.plans[1 - player].ready:
            state.head.player = 1 - player
            return 0
        reveal_plans(state, tables, sink)
        open_goes(state)
    else:
        emit(sink, ACTION, player, NOTHING, NOTHING, action, EVERYONE)
        mid_go = act(state, tables, action, sink)
        if state.phase == OVER:
            return 0
    return play_on(state, tables, mid_go, sink)


cdef void step(State* state, const Tables* tables, int action, Sink* sink) noexcept nogil:
    take(state, tables, action, sink)


cdef inline int hp_left(const State* state, int player) noexcept nogil:
    """(end.scores)"""
    cdef unsigned spaces = state.occupied[player]
    cdef int depth, total = state.pool[player]
    while spaces:
        for depth in range(MAX_HEIGHT):
            total += state.board[lowest_bit(spaces)].members[depth].hp
        spaces &= spaces - 1
    return total


cdef void scores(const State* state, const Tables* tables, int32_t* out) noexcept nogil:
    out[0] = hp_left(state, 0)
    out[1] = hp_left(state, 1)


cdef int playout(void* any_state, const void* any_tables, bint to_horizon) noexcept nogil:
    """The default playout's very games, without listing a go's actions or working them out twice."""
    cdef State* state = <State*>any_state
    cdef const Tables* tables = <const Tables*>any_tables
    cdef uint64_t key = state.head._key
    cdef uint64_t actions = go_actions(state, tables) if state.phase == ACTING else 0
    cdef int32_t[ROSTER_SIZE + 1] legal
    cdef uint64_t bits = move_bits(key, 0)
    cdef int action, decisions = 0
    while state.phase != OVER:
        if actions:
            action = lowest_bit(nth_bit(actions, scale_move(bits, count_bits(actions))))
        else:
            action = legal[scale_move(bits, placement_actions(state, tables, legal))]
        decisions += 1
        bits = move_bits(key, decisions)  # early, so that it is ready whichever way the action branches
        actions = take(state, tables, action, NULL)
    return decisions


include "common/export.pxi"
include "exara_layout.pxi"

RULES.playout = playout

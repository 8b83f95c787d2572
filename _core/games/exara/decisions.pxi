# A game from one decision to the next, whether in a placement or in a go.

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

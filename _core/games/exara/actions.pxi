# Taking an action, and going on to the next decision.


cdef inline void move(State* state, const Tables* tables, Space end, Sink* sink) noexcept nogil:
    """(move.step, exp.moved)"""
    carry_stack(state, state.head.player, state.go.space, end)
    state.go.movement -= step_cost(state.go.space, end)
    state.go.space = end
    emit_stack(state, tables, MOVED, end, 0, sink)
    gain_exp(state, tables, end, 1, sink)


cdef inline bint act_in_go(State* state, const Tables* tables, Action action, Sink* sink) noexcept nogil:
    """Take one action of a go, and say whether the go may continue."""
    cdef Seat player = state.head.player
    if action == END_GO:
        return False
    if MOVE_TO <= action < ATTACK_AT:
        move(state, tables, from_seat(player, action - MOVE_TO), sink)
        return True
    if action < MOVE_TO:
        use_ability(state, tables, action - USE_ABILITY + 1, sink)
    elif action < FUSE_AT:
        attack(state, tables, from_seat(player, action - ATTACK_AT), sink)
    elif action < DEFUSE_TO:
        fuse(state, tables, from_seat(player, action - FUSE_AT), sink)
        return False
    elif action < CHOOSE_SPACE:
        defuse(state, tables, from_seat(player, action - DEFUSE_TO), sink)
        return False
    else:
        resolve(state, tables, state.go.aiming, bit(from_seat(player, action - CHOOSE_SPACE)), sink)
    if has_nothing_left(state, 0) or has_nothing_left(state, 1):  # end.hp, end.draw
        close_game(state)
        finish(&state.head, OUT_OF_HP, survivor(state), sink)
        return False
    return state.board[state.go.space].height != 0


cdef inline bint take_placement(State* state, const Tables* tables, Action action, Sink* sink) noexcept nogil:
    """Add to a plan, and say whether that ended the placement."""
    cdef Seat player = state.head.player
    emit(sink, ACTION, player, NOTHING, NOTHING, action, only(player))
    add_to_plan(state, tables, action)
    if not state.plans[player].ready:
        return False
    if not state.plans[1 - player].ready:
        state.head.player = 1 - player
        return False
    reveal_plans(state, tables, sink)
    open_goes(state)
    return True


cdef inline void take_action(
    State* state, const Tables* tables, Action action, Openings* openings, Sink* sink
) noexcept nogil:
    """Take an action, and write the next decision's openings if it is part of a go."""
    cdef bint mid_go = False
    if state.phase == PLACING:
        if not take_placement(state, tables, action, sink):
            return
    else:
        emit(sink, ACTION, state.head.player, NOTHING, NOTHING, action, EVERYONE)
        mid_go = act_in_go(state, tables, action, sink)
        if state.phase == OVER:
            return
    play_on(state, tables, mid_go, openings, sink)


cdef void step(State* state, const Tables* tables, Action action, Sink* sink) noexcept nogil:
    cdef Openings openings
    if tables.extended:
        extended_step(state, tables, action, sink)
    else:
        take_action(state, tables, action, &openings, sink)

# Fusing and de-fusing.


cdef inline bint can_fuse(const Stack* stack, const Stack* ally) noexcept nogil:
    """(fuse.levels, fuse.limit)"""
    return (stack.level + ally.level >= FUSION_LEVELS) & (stack.height + ally.height <= MAX_HEIGHT)


cdef inline SpaceSet fusion_partners(const State* state, SpaceSet allies) noexcept nogil:
    """Those of some adjacent allies that the stack whose go it is may fuse with."""
    cdef const Stack* stack = &state.board[state.go.space]
    cdef SpaceSet partners = 0
    while allies:
        partners |= member_if(can_fuse(stack, &state.board[lowest_bit(allies)]), lowest_bit(allies))
        allies = without_lowest(allies)
    return partners


cdef inline void stack_onto(State* state, const Tables* tables, Space end, Sink* sink) noexcept nogil:
    """(fuse.onto, fuse.ends-go)"""
    cdef Seat player = state.head.player
    cdef Stack fused = state.board[state.go.space]
    cdef const Stack* beneath = &state.board[end]
    cdef int depth
    for depth in range(beneath.height):
        fused.members[fused.height + depth] = beneath.members[depth]
    fused.height += beneath.height
    fused.guard = 0
    add_up(&fused, tables, player)
    state.board[end] = fused
    clear_space(state, state.go.space)
    state.occupied[player] ^= bit(state.go.space)
    state.waiting &= ~bit(end)
    emit_stack(state, tables, FUSED, end, fused.height, sink)


cdef void fuse(State* state, const Tables* tables, Space end, Sink* sink) noexcept nogil:
    stack_onto(state, tables, end, sink)
    gain_exp(state, tables, end, 1, sink)


cdef inline void lift_top(
    State* state, const Tables* tables, Seat player, Space start, Space end, Sink* sink
) noexcept nogil:
    """Stand the top member of a fused stack on an empty space."""
    stand_alone(state, tables, player, end, state.board[start].members[0])
    state.occupied[player] |= bit(end)
    remove_top(state, tables, player, start)
    emit_stack(state, tables, DEFUSED, end, 0, sink)


cdef void defuse(State* state, const Tables* tables, Space end, Sink* sink) noexcept nogil:
    """(fuse.defuse)"""
    state.board[state.go.space].guard = 0
    lift_top(state, tables, state.head.player, state.go.space, end, sink)
    gain_exp(state, tables, end, 1, sink)

# Fusing and de-fusing.


cdef inline bint can_fuse(const Stack* stack, const Stack* ally) noexcept nogil:
    """(fuse.levels, fuse.limit)"""
    return (stack.level + ally.level >= FUSION_LEVELS) & (stack.height + ally.height <= MAX_HEIGHT)


cdef inline SpaceSet fusion_partners(const State* state, SpaceSet allies) noexcept nogil:
    """Those of some adjacent allies that the stack whose go it is may fuse with."""
    cdef const Stack* stack = &state.board[state.go.space]
    cdef SpaceSet partners = 0
    cdef Space space
    cdef int side
    if not allies:
        return 0
    for side in range(MAX_NEIGHBOURS):  # all four sides, since the end of a fixed loop can be predicted
        space = NEIGHBOURS[state.go.space][side]
        partners |= member_if(can_fuse(stack, &state.board[space]), space)
    return partners & allies


cdef void fuse(State* state, const Tables* tables, Space end, Sink* sink) noexcept nogil:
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
    gain_exp(state, tables, end, 1, sink)


cdef void defuse(State* state, const Tables* tables, Space end, Sink* sink) noexcept nogil:
    """(fuse.defuse)"""
    cdef Seat player = state.head.player
    cdef Stack* stack = &state.board[state.go.space]
    stand_alone(state, tables, player, end, stack.members[0])
    state.occupied[player] |= bit(end)
    stack.guard = 0
    remove_top(state, tables, player, state.go.space)
    emit_stack(state, tables, DEFUSED, end, 0, sink)
    gain_exp(state, tables, end, 1, sink)

# A stack's go: what it may do, and doing it.


cdef inline unsigned fusion_partners(const State* state, unsigned allies) noexcept nogil:
    """Those of `allies` that the stack whose go it is may fuse with (fuse.levels, fuse.limit)."""
    cdef const Stack* stack = &state.board[state.go.space]
    cdef const Stack* ally
    cdef unsigned partners = 0
    cdef int side, space
    if not allies:
        return 0
    for side in range(4):
        space = NEIGHBOURS[state.go.space][side]
        ally = &state.board[space]
        partners |= <unsigned>(
            (stack.level + ally.level >= FUSION_LEVELS) & (stack.height + ally.height <= MAX_HEIGHT)
        ) << space
    return partners & allies


cdef inline uint64_t go_actions(const State* state, const Tables* tables) noexcept nogil:
    """The legal actions of a go, one bit each (go.choices)."""
    cdef int player = state.head.player
    cdef const Go* go = &state.go
    cdef const uint16_t* seen = FROM_SEAT[player]
    if go.aiming:
        return <uint64_t>seen[in_reach(state, ability_of(state, tables, go.aiming).aim)] << CHOOSE_SPACE
    cdef unsigned steps = ONE_STEP[min(go.movement, FAR_ROW_COST)][go.space]
    cdef uint64_t moves = seen[steps & empty_spaces(state)]
    cdef uint64_t attacks = seen[in_reach(state, ADJACENT_ENEMY)]
    cdef uint64_t fusions = seen[fusion_partners(state, steps & state.occupied[player])]
    # Multiplying by a condition saves a branch that random play would mispredict.
    return (
        bit(END_GO)
        | usable_tiers(state, tables) * <uint64_t>(go.used_ability == 0) << USE_ABILITY
        | moves << MOVE_TO
        | attacks * <uint64_t>(go.attacked == 0) << ATTACK_AT
        | fusions << FUSE_AT
        | moves * <uint64_t>(state.board[go.space].height > 1) << DEFUSE_TO
    )


cdef inline void move(State* state, const Tables* tables, int end, Sink* sink) noexcept nogil:
    """(move.step, exp.moved)"""
    shift(state, state.head.player, state.go.space, end)
    state.go.movement -= step_cost(state.go.space, end)
    state.go.space = end
    report(state, tables, MOVED, end, 0, sink)
    gain_exp(state, tables, end, 1, sink)


cdef void fuse(State* state, const Tables* tables, int end, Sink* sink) noexcept nogil:
    """(fuse.onto, fuse.ends-go)"""
    cdef int player = state.head.player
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
    report(state, tables, FUSED, end, fused.height, sink)
    gain_exp(state, tables, end, 1, sink)


cdef void defuse(State* state, const Tables* tables, int end, Sink* sink) noexcept nogil:
    """(fuse.defuse)"""
    cdef int player = state.head.player
    cdef Stack* stack = &state.board[state.go.space]
    stand_alone(state, tables, player, end, stack.members[0])
    state.occupied[player] |= bit(end)
    stack.guard = 0
    remove_top(state, tables, player, state.go.space)
    report(state, tables, DEFUSED, end, 0, sink)
    gain_exp(state, tables, end, 1, sink)


cdef inline bint act(State* state, const Tables* tables, int action, Sink* sink) noexcept nogil:
    """Take one action of a go, and say whether the go may continue."""
    cdef int player = state.head.player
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
    if is_beaten(state, 0) or is_beaten(state, 1):  # end.hp, end.draw
        stop(state)
        finish(&state.head, OUT_OF_HP, survivor(state), sink)
        return False
    return state.board[state.go.space].height != 0

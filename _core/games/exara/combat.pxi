# Exp, evolution and damage.


cdef inline bint gain_exp(
    State* state, const Tables* tables, int space, int amount, Sink* sink
) noexcept nogil:
    """Give exp to the top member at `space`, and say whether it evolved (exp.levels, fuse.top)."""
    cdef Stack* stack = &state.board[space]
    cdef int before = stack.members[0].exp
    cdef int after = min(before + amount, LEVEL_3_EXP)
    stack.members[0].exp = after
    if level_of(after) == level_of(before):
        return False
    add_up(stack, tables, owner_at(state, space))
    report(state, tables, LEVELLED_UP, space, level_of(after), sink)
    return True


cdef inline int block(
    const State* state, const Tables* tables, int space, int amount, int defence, Sink* sink
) noexcept nogil:
    """The damage that gets past `defence`."""
    cdef int blocked = min(amount, defence)
    if blocked:
        report(state, tables, BLOCKED, space, blocked, sink)
    return amount - blocked


cdef int strike(
    State* state, const Tables* tables, int space, int amount, bint piercing, Sink* sink
) noexcept nogil:
    """Deal damage to the stack at `space`, and return how much hp it lost (damage.def, damage.points)."""
    cdef Stack* stack = &state.board[space]
    cdef Member* top = &stack.members[0]
    cdef int player = owner_at(state, space)
    cdef int points, lost = 0
    if not piercing:
        amount = block(state, tables, space, amount, stack.defence + stack.guard, sink)
    while amount and stack.height:
        # The points up to the one that fells or evolves the top member change nothing else on the way.
        points = min(amount, top.hp)
        if top.exp < LEVEL_3_EXP:
            points = min(points, (LEVEL_2_EXP if top.exp < LEVEL_2_EXP else LEVEL_3_EXP) - top.exp)
        amount -= points
        lost += points
        top.hp -= points
        report(state, tables, HURT, space, points, sink)
        if top.hp == 0:  # damage.last-hp, fuse.excess
            report(state, tables, FELL, space, 0, sink)
            remove_top(state, tables, player, space)
        elif gain_exp(state, tables, space, points, sink) and not piercing:  # damage.evolve
            amount = block(state, tables, space, amount, stats_of(tables, player, top).defence, sink)
    if lost:
        state.last_loss = state.turn
    return lost


cdef inline void attack(State* state, const Tables* tables, int target, Sink* sink) noexcept nogil:
    """(attack.once, exp.dealt)"""
    cdef int space = state.go.space
    cdef int atk = state.board[space].atk + state.go.bonus
    state.go.attacked = True
    if sink != NULL:
        emit(sink, ATTACKED, state.head.player, top_card(state, tables, space), target, atk, EVERYONE)
    gain_exp(state, tables, space, strike(state, tables, target, atk, False, sink), sink)

# Exp, evolution and damage.


cdef inline bint can_evolve(const Member* member) noexcept nogil:
    return member.exp < LEVEL_3_EXP


cdef inline int exp_to_evolve(const Member* member) noexcept nogil:
    """How much more a member that can evolve needs (exp.levels)."""
    return (LEVEL_2_EXP if member.exp < LEVEL_2_EXP else LEVEL_3_EXP) - member.exp


cdef inline bint gain_exp(
    State* state, const Tables* tables, Space space, int amount, Sink* sink
) noexcept nogil:
    """Give exp to the top member at `space`, and say whether it evolved (exp.levels, fuse.top)."""
    cdef Stack* stack = &state.board[space]
    cdef int before = stack.members[0].exp
    cdef int after = min(before + amount, LEVEL_3_EXP)
    stack.members[0].exp = after
    if level_of(after) == level_of(before):
        return False
    add_up(stack, tables, owner_at(state, space))
    emit_stack(state, tables, LEVELLED_UP, space, level_of(after), sink)
    return True


cdef inline int guarded_def(const Stack* stack) noexcept nogil:
    """What is subtracted from each lot of damage to a stack (damage.def)."""
    return stack.defence + stack.guard


cdef inline int damage_blocked(int amount, int defence) noexcept nogil:
    """(damage.def)"""
    return min(amount, defence)


cdef inline int damage_past(int amount, int defence) noexcept nogil:
    return amount - damage_blocked(amount, defence)


cdef inline bint gets_past(int amount, int defence) noexcept nogil:
    return amount > defence


cdef inline int block(
    const State* state, const Tables* tables, Space space, int amount, int defence, Sink* sink
) noexcept nogil:
    """Let the stack at `space` block with `defence`, and return the damage that is left."""
    cdef int blocked = damage_blocked(amount, defence)
    if blocked:
        emit_stack(state, tables, BLOCKED, space, blocked, sink)
    return damage_past(amount, defence)


cdef inline int points_at_once(const Member* top, int amount) noexcept nogil:
    """The points up to the one that fells or evolves the top member change nothing else on the way."""
    cdef int points = min(amount, top.hp)
    return min(points, exp_to_evolve(top)) if can_evolve(top) else points


cdef int strike(
    State* state, const Tables* tables, Space space, int amount, bint piercing, Sink* sink
) noexcept nogil:
    """Deal damage to the stack at `space`, and return how much hp it lost (damage.def, damage.points)."""
    cdef Stack* stack = &state.board[space]
    cdef Member* top = &stack.members[0]
    cdef Seat player = owner_at(state, space)
    cdef int points, lost = 0
    if not piercing:
        amount = block(state, tables, space, amount, guarded_def(stack), sink)
    while amount and stack.height:
        points = points_at_once(top, amount)
        amount -= points
        lost += points
        top.hp -= points
        emit_stack(state, tables, HURT, space, points, sink)
        if top.hp == 0:  # damage.last-hp, fuse.excess
            emit_stack(state, tables, FELL, space, 0, sink)
            remove_top(state, tables, player, space)
        elif gain_exp(state, tables, space, points, sink) and not piercing:  # damage.evolve
            amount = block(state, tables, space, amount, stats_of(tables, player, top).defence, sink)
    if lost:
        state.last_loss = state.turn
    return lost


cdef inline int attack_damage(const State* state) noexcept nogil:
    """What the stack whose go it is deals with its attack (attack.once)."""
    return state.board[state.go.space].atk + state.go.bonus


cdef inline void attack(State* state, const Tables* tables, Space target, Sink* sink) noexcept nogil:
    """(attack.once, exp.dealt)"""
    cdef Space space = state.go.space
    cdef int atk = attack_damage(state)
    state.go.attacked = True
    if sink != NULL:
        emit(sink, ATTACKED, state.head.player, top_card(state, tables, space), target, atk, EVERYONE)
    gain_exp(state, tables, space, strike(state, tables, target, atk, False, sink), sink)

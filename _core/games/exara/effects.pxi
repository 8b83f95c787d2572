# What the verbs of abilities do.


cdef inline void push(State* state, const Tables* tables, Space space, Sink* sink) noexcept nogil:
    """(effect.push)"""
    cdef Space beyond = 2 * space - state.go.space
    if beyond < 0 or not has_bit(ADJACENT[space] & empty_spaces(state), beyond):
        return
    carry_stack(state, owner_at(state, space), space, beyond)
    if has_bit(state.waiting, space):
        state.waiting ^= bit(space) | bit(beyond)
    emit_stack(state, tables, PUSHED, beyond, 0, sink)


cdef inline bint can_devolve(const Stack* stack) noexcept nogil:
    return level_of(stack.members[0].exp) > 1


cdef inline void devolve(State* state, const Tables* tables, Space space, Sink* sink) noexcept nogil:
    """(effect.devolve)"""
    cdef Stack* stack = &state.board[space]
    cdef int level = level_of(stack.members[0].exp)
    if can_devolve(stack):
        stack.members[0].exp = LEVEL_2_EXP if level == LEVELS else 0
        add_up(stack, tables, owner_at(state, space))
        emit_stack(state, tables, LEVELLED_DOWN, space, level - 1, sink)


cdef inline void deal_damage(
    State* state, const Tables* tables, const Effect* effect, Space space, bint piercing, Sink* sink
) noexcept nogil:
    """(effect.damage, effect.pierce)"""
    cdef int lost = strike(state, tables, space, effect.amount, piercing, sink)
    if effect.reach != ITSELF:
        gain_exp(state, tables, state.go.space, lost, sink)


cdef inline void run_effect(
    State* state, const Tables* tables, const Effect* effect, Space space, Sink* sink
) noexcept nogil:
    """Let one effect fall on the stack at `space`. Each verb's clause is effect.<its id>."""
    if effect.verb == DO_ATK:
        state.go.bonus += effect.amount
    elif effect.verb == DO_DEF:
        state.board[space].guard += effect.amount
    elif effect.verb == DO_MOVEMENT:
        state.go.movement += effect.amount
    elif effect.verb == DO_EXP:
        gain_exp(state, tables, space, effect.amount, sink)
    elif effect.verb == DO_DAMAGE or effect.verb == DO_PIERCE:
        deal_damage(state, tables, effect, space, effect.verb == DO_PIERCE, sink)
    elif effect.verb == DO_PUSH:
        push(state, tables, space, sink)
    elif effect.verb == DO_DEVOLVE:
        devolve(state, tables, space, sink)

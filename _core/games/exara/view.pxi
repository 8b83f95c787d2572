# What a player knows: everything but the other player's placement (place.secret).


cdef inline void observe_stack(
    const State* state, const Tables* tables, int player, int owner, int space, int8_t* out
) noexcept nogil:
    cdef Sight* sight = <Sight*>out
    cdef const Stack* stack = &state.board[space]
    cdef int depth, seen = from_seat(player, space)
    cdef int8_t* card
    sight.owner[seen] = 1 if owner == player else -1
    sight.height[seen] = stack.height
    sight.atk[seen] = stack.atk
    sight.spd[seen] = stack.spd
    sight.defence[seen] = stack.defence
    sight.guard[seen] = stack.guard
    sight.level[seen] = stack.level
    sight.layout[seen] = 1 + stack.layout
    sight.waiting[seen] = state.waiting >> space & 1
    sight.planned[seen] = state.plans[player].spaces >> space & 1
    for depth in range(stack.height):
        sight.hp[seen][depth] = stack.members[depth].hp
        sight.exp[seen][depth] = stack.members[depth].exp
        card = zone_of(tables, player, owner, stack.members[depth].slot, out)
        card[0] = ON_BOARD
        card[2 * tables.creatures] = 1 + seen
        card[4 * tables.creatures] = depth


cdef inline int8_t* zone_of(
    const Tables* tables, int player, int owner, int slot, int8_t* out
) noexcept nogil:
    """Where an observation gives a creature's zone. Its space and depth lie one and two arrays on."""
    return out + sizeof(Sight) + (owner ^ player) * tables.creatures + tables.roster[owner][slot]


cdef inline void write_wide(int8_t* out, unsigned number) noexcept nogil:
    out[0] = number // 100
    out[1] = number % 100


cdef void observe(const State* state, const Tables* tables, int player, int8_t* out) noexcept nogil:
    cdef Sight* sight = <Sight*>out
    cdef const Plan* plan = &state.plans[player]
    cdef unsigned spaces
    cdef int owner, slot
    for owner in range(2):
        for slot in range(ROSTER_SIZE):
            zone_of(tables, player, owner, slot, out)[0] = (
                IN_RESERVE if state.reserve[owner] >> slot & 1 else FALLEN
            )
        spaces = state.occupied[owner] | (plan.spaces if owner == player else 0)
        while spaces:
            observe_stack(state, tables, player, owner, lowest_bit(spaces), out)
            spaces &= spaces - 1
    if plan.chosen:
        zone_of(tables, player, player, plan.chosen - 1, out)[0] = BEING_PLACED
    sight.pool[0] = unplanned_hp(state, player)
    sight.pool[1] = state.pool[1 - player]
    sight.placing = state.phase == PLACING
    sight.ready = plan.ready
    sight.chosen_hp = plan.chosen_hp
    sight.active[from_seat(player, state.go.space)] = state.phase == ACTING
    sight.movement = state.go.movement
    sight.bonus = state.go.bonus
    sight.attacked = state.go.attacked
    sight.used_ability = state.go.used_ability
    sight.aiming = state.go.aiming
    sight.favoured = state.favoured == player
    write_wide(sight.turn, state.turn)
    write_wide(sight.quiet_turns, state.turn - state.last_loss)


cdef void determinize(State* state, const Tables* tables, int player) noexcept nogil:
    """Withdraw the other player's placement: they are asked again, after `player`."""
    cdef int other = 1 - player
    cdef unsigned spaces = state.plans[other].spaces
    if state.phase != PLACING:
        return
    while spaces:
        clear_space(state, lowest_bit(spaces))
        spaces &= spaces - 1
    memset(&state.plans[other], 0, sizeof(Plan))
    state.plans[other].ready = not can_place(state, other)
    state.head.player = other if state.plans[player].ready else player

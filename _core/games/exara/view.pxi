# What a player knows: everything but the other player's placement (place.secret).


cdef inline void observe_stack(Sight* sight, const Stack* stack, Space seen) noexcept nogil:
    cdef int depth
    sight.height[seen] = stack.height
    sight.atk[seen] = stack.atk
    sight.spd[seen] = stack.spd
    sight.defence[seen] = stack.defence
    sight.guard[seen] = stack.guard
    sight.level[seen] = stack.level
    sight.layout[seen] = 1 + stack.layout
    for depth in range(MAX_HEIGHT):
        sight.hp[seen][depth] = stack.members[depth].hp
        sight.exp[seen][depth] = stack.members[depth].exp


cdef inline int zone_off_board(bint in_reserve) noexcept nogil:
    """IN_RESERVE or else FALLEN, without a branch."""
    return FALLEN - (FALLEN - IN_RESERVE) * <int>in_reserve


cdef inline int8_t* zone_of(
    const Tables* tables, Seat player, Seat owner, Slot slot, int8_t* out
) noexcept nogil:
    """A creature's entry in the first of the three arrays that follow the Sight."""
    return out + sizeof(Sight) + (owner ^ player) * tables.creatures + tables.roster[owner][slot]


cdef inline void observe_rosters(
    const State* state, const Tables* tables, Seat player, int8_t* out
) noexcept nogil:
    """As if no creature were on the board. `observe_board` then corrects those that are."""
    cdef Seat owner
    cdef Slot slot
    for owner in range(2):
        for slot in range(ROSTER_SIZE):
            zone_of(tables, player, owner, slot, out)[0] = zone_off_board(has_bit(state.reserve[owner], slot))
    if state.plans[player].chosen:
        zone_of(tables, player, player, state.plans[player].chosen - 1, out)[0] = BEING_PLACED


cdef inline void observe_board(
    const State* state, const Tables* tables, Seat player, int8_t* out
) noexcept nogil:
    """Both players' stacks in one loop, since each loop's end is a missed branch."""
    cdef Sight* sight = <Sight*>out
    cdef SpaceSet planned = state.plans[player].spaces, others = state.occupied[1 - player]
    cdef SpaceSet spaces = state.occupied[player] | planned | others
    cdef const Stack* stack
    cdef Space space, seen
    cdef Seat owner
    cdef int8_t* zone
    cdef int depth, creatures = tables.creatures
    while spaces:
        space = lowest_bit(spaces)
        stack = &state.board[space]
        seen, owner = from_seat(player, space), player ^ has_bit(others, space)
        observe_stack(sight, stack, seen)
        sight.owner[seen] = 1 - 2 * (owner ^ player)
        sight.waiting[seen] = has_bit(state.waiting, space)
        sight.planned[seen] = has_bit(planned, space)
        for depth in range(stack.height):
            zone = zone_of(tables, player, owner, stack.members[depth].slot, out)
            zone[0], zone[2 * creatures], zone[4 * creatures] = ON_BOARD, 1 + seen, depth
        spaces = without_lowest(spaces)


cdef inline void observe_table(
    const State* state, const Tables* tables, Seat player, int8_t* out
) noexcept nogil:
    cdef Sight* sight = <Sight*>out
    cdef const Plan* plan = &state.plans[player]
    observe_rosters(state, tables, player, out)
    observe_board(state, tables, player, out)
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


cdef void observe(const State* state, const Tables* tables, Seat player, int8_t* out) noexcept nogil:
    if tables.extended:
        extended_observe(state, tables, player, out)
    else:
        observe_table(state, tables, player, out)

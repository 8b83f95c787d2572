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


cdef inline void observe_side(
    const State* state, const Tables* tables, Seat player, Seat owner, int8_t* out
) noexcept nogil:
    """What `player` sees of the creatures of `owner`."""
    cdef Sight* sight = <Sight*>out
    cdef int creatures = tables.creatures
    cdef const CardId* roster = tables.roster[owner]
    cdef int8_t* zones = out + sizeof(Sight) + (owner ^ player) * creatures
    cdef int8_t* card_spaces = zones + 2 * creatures
    cdef int8_t* card_depths = zones + 4 * creatures
    cdef SpaceSet planned = state.plans[owner].spaces if owner == player else 0
    cdef SpaceSet spaces = state.occupied[owner] | planned
    cdef SlotSet reserve = state.reserve[owner]
    cdef Space space, seen
    cdef Slot slot
    cdef CardId card
    cdef int depth
    for slot in range(ROSTER_SIZE):
        zones[roster[slot]] = zone_off_board(has_bit(reserve, slot))
    if owner == player and state.plans[owner].chosen:
        zones[roster[state.plans[owner].chosen - 1]] = BEING_PLACED
    while spaces:
        space = lowest_bit(spaces)
        seen = from_seat(player, space)
        observe_stack(sight, &state.board[space], seen)
        sight.owner[seen] = 1 if owner == player else -1
        sight.waiting[seen] = has_bit(state.waiting, space)
        sight.planned[seen] = has_bit(planned, space)
        for depth in range(state.board[space].height):
            card = roster[state.board[space].members[depth].slot]
            zones[card] = ON_BOARD
            card_spaces[card] = 1 + seen
            card_depths[card] = depth
        spaces = without_lowest(spaces)


cdef inline void observe_table(
    const State* state, const Tables* tables, Seat player, int8_t* out
) noexcept nogil:
    cdef Sight* sight = <Sight*>out
    cdef const Plan* plan = &state.plans[player]
    observe_side(state, tables, player, player, out)
    observe_side(state, tables, player, 1 - player, out)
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

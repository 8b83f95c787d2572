# What a player knows: everything but the other player's placement (place.secret).


cdef inline void observe_stack(Sight* sight, const Stack* stack, int seen) noexcept nogil:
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


cdef inline void observe_side(
    const State* state, const Tables* tables, int player, int owner, int8_t* out
) noexcept nogil:
    """What `player` sees of the creatures of `owner`."""
    cdef Sight* sight = <Sight*>out
    cdef int creatures = tables.creatures
    cdef const int16_t* roster = tables.roster[owner]
    cdef int8_t* zones = out + sizeof(Sight) + (owner ^ player) * creatures
    cdef unsigned planned = state.plans[owner].spaces if owner == player else 0
    cdef unsigned spaces = state.occupied[owner] | planned, reserve = state.reserve[owner]
    cdef int slot, space, seen, depth, card
    for slot in range(ROSTER_SIZE):
        zones[roster[slot]] = FALLEN - (FALLEN - IN_RESERVE) * (reserve >> slot & 1)
    if owner == player and state.plans[owner].chosen:
        zones[roster[state.plans[owner].chosen - 1]] = BEING_PLACED
    while spaces:
        space = lowest_bit(spaces)
        seen = from_seat(player, space)
        observe_stack(sight, &state.board[space], seen)
        sight.owner[seen] = 1 if owner == player else -1
        sight.waiting[seen] = state.waiting >> space & 1
        sight.planned[seen] = planned >> space & 1
        for depth in range(state.board[space].height):
            card = roster[state.board[space].members[depth].slot]
            zones[card] = ON_BOARD
            zones[2 * creatures + card] = 1 + seen
            zones[4 * creatures + card] = depth
        spaces &= spaces - 1


cdef void observe(const State* state, const Tables* tables, int player, int8_t* out) noexcept nogil:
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


cdef inline int hp_left(const State* state, int player) noexcept nogil:
    """(end.scores)"""
    cdef unsigned spaces = state.occupied[player]
    cdef int depth, total = state.pool[player]
    while spaces:
        for depth in range(MAX_HEIGHT):
            total += state.board[lowest_bit(spaces)].members[depth].hp
        spaces &= spaces - 1
    return total


cdef void scores(const State* state, const Tables* tables, int32_t* out) noexcept nogil:
    out[0] = hp_left(state, 0)
    out[1] = hp_left(state, 1)

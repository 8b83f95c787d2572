# The secret placement that starts a turn.


cdef inline unsigned free_spaces(const State* state, int player) noexcept nogil:
    return side_of(player) & empty_spaces(state) & ~state.plans[player].spaces


cdef inline int unplanned_hp(const State* state, int player) noexcept nogil:
    return state.pool[player] - state.plans[player].spent


cdef inline bint can_place(const State* state, int player) noexcept nogil:
    """A player with hp to give always has a creature to give it to: each takes at least 1 of the 6."""
    return unplanned_hp(state, player) != 0 and free_spaces(state, player) != 0


cdef inline int placement_actions(const State* state, const Tables* tables, int32_t* out) noexcept nogil:
    """(place.steps, place.mandatory)"""
    cdef int player = state.head.player
    cdef const Plan* plan = &state.plans[player]
    cdef unsigned slots = state.reserve[player] & ~plan.slots
    cdef int slot, count
    if plan.chosen_hp:
        return list_bits(FROM_SEAT[player][free_spaces(state, player)], CHOOSE_SPACE, out)
    if plan.chosen:
        return list_bits(bit(unplanned_hp(state, player)) - 1, GIVE_HP, out)
    # Each action is written, and kept by counting it, which needs no branch.
    out[0] = READY
    count = plan.slots != 0
    for slot in range(ROSTER_SIZE):
        out[count] = PLACE_CARD + tables.roster[player][slot]
        count += slots >> slot & 1
    return count


cdef inline void plan_space(State* state, const Tables* tables, int player, int space) noexcept nogil:
    cdef Plan* plan = &state.plans[player]
    stand_alone(state, tables, player, space, Member(plan.chosen - 1, plan.chosen_hp, 0))
    plan.spaces |= bit(space)
    plan.slots |= bit(plan.chosen - 1)
    plan.spent += plan.chosen_hp
    plan.chosen = plan.chosen_hp = 0
    plan.ready = not can_place(state, player)


cdef inline void plan_hp(State* state, const Tables* tables, int player, int hp) noexcept nogil:
    cdef unsigned spaces = free_spaces(state, player)
    state.plans[player].chosen_hp = hp
    if not spaces & (spaces - 1):  # place.forced
        plan_space(state, tables, player, lowest_bit(spaces))


cdef inline void plan_card(State* state, const Tables* tables, int player, int card) noexcept nogil:
    cdef int slot, earlier = 0
    for slot in range(ROSTER_SIZE):
        earlier += tables.roster[player][slot] < card
    state.plans[player].chosen = 1 + earlier
    if unplanned_hp(state, player) == 1:  # place.forced
        plan_hp(state, tables, player, 1)


cdef inline void add_to_plan(State* state, const Tables* tables, int action) noexcept nogil:
    cdef int player = state.head.player
    if action >= PLACE_CARD:
        plan_card(state, tables, player, action - PLACE_CARD)
    elif action >= GIVE_HP:
        plan_hp(state, tables, player, action - GIVE_HP + 1)
    elif action == READY:
        state.plans[player].ready = True
    else:
        plan_space(state, tables, player, from_seat(player, action - CHOOSE_SPACE))


cdef inline void reveal_plans(State* state, const Tables* tables, Sink* sink) noexcept nogil:
    """(place.reveal)"""
    cdef unsigned spaces = state.plans[0].spaces | state.plans[1].spaces
    cdef int player, space
    for player in range(2):
        state.occupied[player] |= state.plans[player].spaces
        state.reserve[player] ^= state.plans[player].slots
        state.pool[player] -= state.plans[player].spent
    memset(state.plans, 0, sizeof(state.plans))
    while sink != NULL and spaces:
        space = lowest_bit(spaces)
        report(state, tables, PLAY, space, state.board[space].members[0].hp, sink)
        spaces &= spaces - 1

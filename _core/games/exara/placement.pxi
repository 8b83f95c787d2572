# The secret placement that starts a turn.


cdef inline SpaceSet free_spaces(const State* state, Seat player) noexcept nogil:
    return side_of(player) & empty_spaces(state) & ~state.plans[player].spaces


cdef inline int unplanned_hp(const State* state, Seat player) noexcept nogil:
    return state.pool[player] - state.plans[player].spent


cdef inline SlotSet unplanned_slots(const State* state, Seat player) noexcept nogil:
    return state.reserve[player] & ~state.plans[player].slots


cdef inline bint can_place(const State* state, Seat player) noexcept nogil:
    """A player with hp to give always has a creature to give it to: each takes at least 1 of the 6."""
    return unplanned_hp(state, player) != 0 and free_spaces(state, player) != 0


cdef inline Slot slot_of(const Tables* tables, Seat player, CardId card) noexcept nogil:
    """A roster is in rising order, so counting its earlier cards finds a slot without a branch."""
    cdef Slot slot, earlier = 0
    for slot in range(ROSTER_SIZE):
        earlier += tables.roster[player][slot] < card
    return earlier


cdef inline void plan_space(State* state, const Tables* tables, Seat player, Space space) noexcept nogil:
    cdef Plan* plan = &state.plans[player]
    stand_alone(state, tables, player, space, Member(plan.chosen - 1, plan.chosen_hp, 0))
    plan.spaces |= bit(space)
    plan.slots |= bit(plan.chosen - 1)
    plan.spent += plan.chosen_hp
    plan.chosen = plan.chosen_hp = 0
    plan.ready = not can_place(state, player)


cdef inline void plan_hp(State* state, const Tables* tables, Seat player, int hp) noexcept nogil:
    cdef SpaceSet spaces = free_spaces(state, player)
    state.plans[player].chosen_hp = hp
    if not has_several(spaces):  # place.forced
        plan_space(state, tables, player, lowest_bit(spaces))


cdef inline void plan_card(State* state, const Tables* tables, Seat player, CardId card) noexcept nogil:
    state.plans[player].chosen = 1 + slot_of(tables, player, card)
    if unplanned_hp(state, player) == 1:  # place.forced
        plan_hp(state, tables, player, 1)


cdef inline void add_to_plan(State* state, const Tables* tables, Action action) noexcept nogil:
    cdef Seat player = state.head.player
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
    cdef SpaceSet spaces = state.plans[0].spaces | state.plans[1].spaces
    cdef Seat player
    cdef Space space
    for player in range(2):
        state.occupied[player] |= state.plans[player].spaces
        state.reserve[player] ^= state.plans[player].slots
        state.pool[player] -= state.plans[player].spent
    memset(state.plans, 0, sizeof(state.plans))
    while sink != NULL and spaces:
        space = lowest_bit(spaces)
        emit_stack(state, tables, PLAY, space, state.board[space].members[0].hp, sink)
        spaces = without_lowest(spaces)

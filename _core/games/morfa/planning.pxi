# `greedy`'s main action. It lists nothing, and settles a command's order along with the command.

cdef inline Plan planned(Worth worth, Action action) noexcept nogil:
    return <int64_t>worth * 0x100000000LL + ((MAX_ACTIONS - action) << 16)


cdef inline Action planned_action(Plan plan) noexcept nogil:
    return MAX_ACTIONS - <uint16_t>(plan >> 16)


cdef inline Action planned_order(Plan plan) noexcept nogil:
    """The action of a command's `best_order`, and 0 for any other plan."""
    return plan & 255


cdef inline Worth estimate_advance(const State* state, Field field) noexcept nogil:
    """The worth of those that fit the limit when taken in place order, whatever room there is for them."""
    cdef Seat player = state.turn_player
    cdef PlaceSet ready = ready_creatures(state, player) & spaces_in(player, field)
    cdef int cost, movers = 0, budget = state.sides[player]._advance_limit
    cdef Worth worth = 0
    if field == goal_of(state, player):
        return NO_GOOD
    while ready:
        cost = cost_at(state, lowest_bit(ready))[0]
        if cost < budget or (movers and cost == budget):
            budget -= cost
            movers += 1
            worth += 2 + 3 * unit_at(state, lowest_bit(ready))._atk
        ready = without_lowest(ready)
    return worth if movers > 1 else NO_GOOD


cdef inline Worth rally_worth(const State* state) noexcept nogil:
    """Rally ends the turn, so it waits for the last action unless nothing else is worth doing."""
    cdef int resting = count_bits(spots_of(state.exhausted, state.turn_player))
    return either((resting != 0) & (state.actions == 1) & (not has_quick_token(state)), 6 + 12 * resting, 1)


cdef inline Plan best_standing_action(const State* state) noexcept nogil:
    """Rally, or one of the two draws."""
    cdef const Side* side = &state.sides[state.turn_player]
    cdef Worth draw = max(2, min(<int>side.mana, 14) + 4 - 3 * side._sizes[HAND])
    cdef bint can_draw = side._sizes[DECK] + side._sizes[DISCARD] != 0
    cdef bint browses = (side.mana >= 9) & (side._sizes[LIBRARY] > 0) & is_swift_free(state, True)
    cdef Plan best_draw = planned(FREE, LIBRARY_DRAW) if browses else planned(draw * can_draw, DRAW_TWO)
    return max(planned(rally_worth(state), RALLY), best_draw)


cdef Plan best_advance(const State* state, const Tables* tables, Plan best) noexcept nogil:
    cdef FieldSet origins = wide_advance_origins(state, tables) if is_wide(tables) else advance_origins(state)
    cdef Field field
    while origins:
        field = lowest_bit(origins)
        best = max(best, planned(estimate_advance(state, field), ADVANCE_FROM + field))
        origins = without_lowest(origins)
    return best


cdef inline Plan plan_command(
    const State* state, const Tables* tables, Place place, Field goal
) noexcept nogil:
    cdef Rated order = best_order(state, tables, place, goal)
    if rarely(order == NO_GOOD) and not has_orders(state, tables, place):
        return NO_GOOD
    # A creature that is left ready earns nothing, so any order beats an idle action.
    cdef Worth least = 2 * (state.sides[side_of(place)].mana < 10)
    # Ties would otherwise go to the left field, which means something else to each player.
    cdef Worth worth = max(rated_worth(order), least) + (field_of_space(place) == goal)
    return planned(worth, COMMAND + spot_of(place)) + rated_action(order)


cdef Plan best_wide_action(const State* state, const Tables* tables, Plan best) noexcept nogil:
    cdef int word
    best = max(best, planned(enchantment_worth(state, tables), ACTIVATE))
    for word in range(2):
        best = best_play_among(state, tables, word, within_mana(state, tables, word), best)
    return best


cdef inline Plan best_main_action(const State* state, const Tables* tables, Seat player) noexcept nogil:
    """`player` is the turn player, whom a playout gives as a constant."""
    cdef Field goal = goal_of(state, player)
    cdef SpotSet ready = ready_spots(state, player)
    cdef Plan best = best_standing_action(state)
    if has_several(ready & ~spaces_in(0, goal)):
        best = best_advance(state, tables, best)
    while ready:
        best = max(best, plan_command(state, tables, place_at(player, spot_of(lowest_bit(ready))), goal))
        ready = without_lowest(ready)
    if is_wide(tables):
        return best_wide_action(state, tables, best)
    if rarely(state.sides[player]._ranks[HAND][1] != 0):
        best = best_play_among(state, tables, 1, affordable_cards(state, tables, player, 1), best)
    return best_play(state, tables, player, best)

# What the player to move may do.


cdef inline int placement_actions(const State* state, const Tables* tables, int32_t* out) noexcept nogil:
    """(place.steps, place.mandatory)"""
    cdef Seat player = state.head.player
    cdef const Plan* plan = &state.plans[player]
    cdef SlotSet slots = unplanned_slots(state, player)
    cdef Slot slot
    cdef int count
    if plan.chosen_hp:
        return list_bits(FROM_SEAT[player][free_spaces(state, player)], CHOOSE_SPACE, out)
    if plan.chosen:
        return list_bits(bits_below(unplanned_hp(state, player)), GIVE_HP, out)
    # Each action is written, and kept by counting it, which needs no branch.
    out[0] = READY
    count = plan.slots != 0
    for slot in range(ROSTER_SIZE):
        out[count] = PLACE_CARD + tables.roster[player][slot]
        count += has_bit(slots, slot)
    return count


cdef inline ActionSet only_if(bint allowed, ActionSet actions) noexcept nogil:
    """`actions` or none. Multiplying saves a branch that random play would mispredict."""
    return actions * <ActionSet>allowed


cdef inline ActionSet go_actions(const State* state, const Tables* tables) noexcept nogil:
    """The legal actions of a go (go.choices). Each kind is a set of tiers or spaces, shifted to its ids."""
    cdef Seat player = state.head.player
    cdef const Go* go = &state.go
    cdef const uint16_t* as_named = FROM_SEAT[player]
    if go.aiming:
        return <ActionSet>as_named[targets_of(state, ability_of(state, tables, go.aiming))] << CHOOSE_SPACE
    cdef SpaceSet steps = ONE_STEP[min(go.movement, FAR_ROW_COST)][go.space]
    cdef ActionSet moves = as_named[steps & empty_spaces(state)]
    cdef ActionSet attacks = as_named[in_reach(state, ADJACENT_ENEMY)]
    cdef ActionSet fusions = as_named[fusion_partners(state, steps & state.occupied[player])]
    return (
        bit(END_GO)
        | only_if(not go.used_ability, usable_tiers(state, tables)) << USE_ABILITY
        | moves << MOVE_TO
        | only_if(not go.attacked, attacks) << ATTACK_AT
        | fusions << FUSE_AT
        | only_if(state.board[go.space].height > 1, moves) << DEFUSE_TO
    )


cdef inline int legal_actions(const State* state, const Tables* tables, int32_t* out) noexcept nogil:
    if state.phase == PLACING:
        return placement_actions(state, tables, out)
    if tables.extended:
        return extended_legal_actions(state, tables, out)
    return list_bits(go_actions(state, tables), 0, out)

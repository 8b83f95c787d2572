# What the player to move may do.


cdef struct Openings:      # of a go, by kind. The spaces are the board's, and not the player's
    TierSet tiers
    SpaceSet moves
    SpaceSet attacks
    SpaceSet fusions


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


cdef inline Openings openings_of(const State* state, const Tables* tables) noexcept nogil:
    """What the stack whose go it is may do, unless it is aiming (go.choices)."""
    cdef const Go* go = &state.go
    cdef SpaceSet steps = ONE_STEP[min(go.movement, FAR_ROW_COST)][go.space]
    return Openings(
        0 if go.used_ability else usable_tiers(state, tables),
        steps & empty_spaces(state),
        only_if(not go.attacked, in_reach(state, ADJACENT_ENEMY)),
        fusion_partners(state, steps & state.occupied[state.head.player]),
    )


cdef inline bint has_any(const Openings* openings) noexcept nogil:
    return (openings.tiers | openings.moves | openings.attacks | openings.fusions) != 0


cdef inline SpaceSet aimed_at(const State* state, const Tables* tables) noexcept nogil:
    """The targets to choose between, as the player names them."""
    return FROM_SEAT[state.head.player][targets_of(state, ability_of(state, tables, state.go.aiming))]


cdef inline ActionSet go_actions(
    const State* state, const Tables* tables, const Openings* openings
) noexcept nogil:
    """The legal actions of a go. Each kind is a set of tiers or spaces, shifted to its ids."""
    cdef const uint16_t* as_named = FROM_SEAT[state.head.player]
    cdef ActionSet moves = as_named[openings.moves]
    if state.go.aiming:
        return <ActionSet>aimed_at(state, tables) << CHOOSE_SPACE
    return (
        bit(END_GO)
        | openings.tiers << USE_ABILITY
        | moves << MOVE_TO
        | <ActionSet>as_named[openings.attacks] << ATTACK_AT
        | <ActionSet>as_named[openings.fusions] << FUSE_AT
        | only_if(state.board[state.go.space].height > 1, moves) << DEFUSE_TO
    )


cdef inline int legal_actions(const State* state, const Tables* tables, int32_t* out) noexcept nogil:
    if state.phase == PLACING:
        return placement_actions(state, tables, out)
    if tables.extended:
        return extended_legal_actions(state, tables, out)
    cdef Openings openings = openings_of(state, tables)
    return list_few(go_actions(state, tables, &openings), 0, out)

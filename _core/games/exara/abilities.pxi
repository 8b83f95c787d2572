# Abilities: which a stack can use, and using one.


cdef inline const Ability* ability_of(const State* state, const Tables* tables, int tier) noexcept nogil:
    return &tables.abilities[state.board[state.go.space].layout][tier - 1]


cdef inline TierSet usable_tiers(const State* state, const Tables* tables) noexcept nogil:
    """The abilities that are unlocked, paid for and not short of a target (ability.use)."""
    cdef const Stack* stack = &state.board[state.go.space]
    cdef int reach = narrowest_reach(state)
    return tables.usable[stack.layout][reach][min(state.go.movement, MAX_COST)] & bits_below(stack.height)


cdef inline void run_drill(State* state, const Tables* tables, const Drill* drill, Sink* sink) noexcept nogil:
    """All of its effects at once, with no branch on what they are."""
    state.board[state.go.space].guard += drill.guard
    state.go.movement += drill.movement
    gain_exp(state, tables, state.go.space, drill.exp, sink)


cdef void resolve(State* state, const Tables* tables, int tier, SpaceSet target, Sink* sink) noexcept nogil:
    """Pay for an ability and run its effects. `target` is the set of its chosen space (ability.resolve)."""
    cdef const Ability* ability = ability_of(state, tables, tier)
    cdef const Effect* effect
    cdef SpaceSet spaces
    cdef int index
    state.go.aiming = 0
    state.go.used_ability = True
    state.go.movement -= ability.cost
    emit(sink, ABILITY_USED, state.head.player, ability.card, state.go.space, tier, EVERYONE)
    if ability.is_drill:
        run_drill(state, tables, &ability.drill, sink)
        return
    for index in range(ability.length):
        if not state.board[state.go.space].height:
            return
        effect = &ability.effects[index]
        spaces = selected(state, effect, target)
        while spaces:
            run_effect(state, tables, effect, lowest_bit(spaces), sink)
            spaces = without_lowest(spaces)


cdef inline void use_ability(State* state, const Tables* tables, int tier, Sink* sink) noexcept nogil:
    """Resolve an ability at once, unless there are targets to choose between (ability.target)."""
    cdef SpaceSet targets = targets_of(state, ability_of(state, tables, tier))
    if has_several(targets):
        state.go.aiming = tier
    else:
        resolve(state, tables, tier, targets, sink)

# Abilities: which a stack can use, and what their words do.


cdef inline unsigned in_reach(const State* state, int reach) noexcept nogil:
    """The spaces of the stacks that the one whose go it is reaches (ability.selectors)."""
    cdef unsigned enemies = state.occupied[1 - state.head.player]
    if reach == ITSELF:
        return bit(state.go.space)
    return enemies if reach == ANY_ENEMY else enemies & ADJACENT[state.go.space]


cdef inline const Ability* ability_of(const State* state, const Tables* tables, int tier) noexcept nogil:
    return &tables.abilities[state.board[state.go.space].layout][tier - 1]


cdef inline unsigned usable_tiers(const State* state, const Tables* tables) noexcept nogil:
    """One bit for each ability that is unlocked, paid for and not short of a target (ability.use)."""
    cdef int reach = <int>(in_reach(state, ANY_ENEMY) != 0) + <int>(in_reach(state, ADJACENT_ENEMY) != 0)
    cdef const Stack* stack = &state.board[state.go.space]
    return tables.usable[stack.layout][reach][min(state.go.movement, MAX_COST)] & (bit(stack.height) - 1)


cdef inline void push(State* state, const Tables* tables, int space, Sink* sink) noexcept nogil:
    """(effect.push)"""
    cdef int beyond = 2 * space - state.go.space
    if beyond < 0 or not ADJACENT[space] & empty_spaces(state) & bit(beyond):
        return
    shift(state, owner_at(state, space), space, beyond)
    if state.waiting & bit(space):
        state.waiting ^= bit(space) | bit(beyond)
    report(state, tables, PUSHED, beyond, 0, sink)


cdef inline void devolve(State* state, const Tables* tables, int space, Sink* sink) noexcept nogil:
    """(effect.devolve)"""
    cdef Stack* stack = &state.board[space]
    cdef int level = level_of(stack.members[0].exp)
    if level > 1:
        stack.members[0].exp = LEVEL_2_EXP if level == LEVELS else 0
        add_up(stack, tables, owner_at(state, space))
        report(state, tables, LEVELLED_DOWN, space, level - 1, sink)


cdef inline void apply(
    State* state, const Tables* tables, const Effect* effect, int space, Sink* sink
) noexcept nogil:
    """Let one effect fall on the stack at `space`."""
    cdef int lost
    if effect.verb == GAIN_ATK:
        state.go.bonus += effect.amount
    elif effect.verb == GAIN_DEF:
        state.board[space].guard += effect.amount
    elif effect.verb == GAIN_MOVEMENT:
        state.go.movement += effect.amount
    elif effect.verb == GAIN_EXP:
        gain_exp(state, tables, space, effect.amount, sink)
    elif effect.verb == PUSH:
        push(state, tables, space, sink)
    elif effect.verb == DEVOLVE:
        devolve(state, tables, space, sink)
    else:
        lost = strike(state, tables, space, effect.amount, effect.verb == PIERCE, sink)
        if effect.reach != ITSELF:
            gain_exp(state, tables, state.go.space, lost, sink)


cdef void resolve(State* state, const Tables* tables, int tier, unsigned target, Sink* sink) noexcept nogil:
    """Pay for an ability and run its effects. `target` is the set of its chosen space (ability.resolve)."""
    cdef const Ability* ability = ability_of(state, tables, tier)
    cdef const Effect* effect
    cdef unsigned spaces
    cdef int index
    state.go.aiming = 0
    state.go.used_ability = True
    state.go.movement -= ability.cost
    emit(sink, ABILITY_USED, state.head.player, ability.card, state.go.space, tier, EVERYONE)
    for index in range(ability.length):
        if not state.board[state.go.space].height:
            return
        effect = &ability.effects[index]
        spaces = in_reach(state, effect.reach)
        if effect.chosen:
            spaces &= target
        while spaces:
            apply(state, tables, effect, lowest_bit(spaces), sink)
            spaces &= spaces - 1


cdef inline void use_ability(State* state, const Tables* tables, int tier, Sink* sink) noexcept nogil:
    """Resolve an ability at once, unless there are targets to choose between (ability.target)."""
    cdef unsigned targets = in_reach(state, ability_of(state, tables, tier).aim)
    if targets & (targets - 1):
        state.go.aiming = tier
    else:
        resolve(state, tables, tier, targets, sink)

# Which stacks an attack or an effect can fall on.


cdef inline SpaceSet in_reach(const State* state, Reach reach) noexcept nogil:
    """The spaces of the stacks that the one whose go it is reaches (ability.selectors)."""
    cdef SpaceSet enemies = state.occupied[1 - state.head.player]
    if reach == ITSELF:
        return bit(state.go.space)
    return enemies if reach == ANY_ENEMY else enemies & ADJACENT[state.go.space]


cdef inline SpaceSet selected(const State* state, const Effect* effect, SpaceSet target) noexcept nogil:
    """The spaces that an effect falls on, if its ability is aimed at `target` (ability.resolve)."""
    cdef SpaceSet spaces = in_reach(state, <Reach>effect.reach)
    return spaces & target if effect.chosen else spaces


cdef inline SpaceSet targets_of(const State* state, const Ability* ability) noexcept nogil:
    """The spaces that an ability can be aimed at: the user's own, if it has no target (ability.target)."""
    return in_reach(state, <Reach>ability.aim)


cdef inline Reach narrowest_reach(const State* state) noexcept nogil:
    """The last Reach that finds a stack."""
    return <Reach>(<int>(in_reach(state, ANY_ENEMY) != 0) + <int>(in_reach(state, ADJACENT_ENEMY) != 0))

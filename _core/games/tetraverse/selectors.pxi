# What an ability reaches, and what it may target.


cdef inline TileSet printed_reach(const Tables* tables, const Ability* ability, Tile origin) noexcept nogil:
    """The tiles in range of a passive or a Trap, to which Range adds nothing (passive.range)."""
    return tables.within[origin][ability.range]


cdef inline int cast_range(const Unit* caster, const Ability* ability) noexcept nogil:
    """The range of an active ability or an Enchantment (passive.range)."""
    return ability.range + caster._traits.range


cdef inline TileSet cast_reach(
    const State* state, const Tables* tables, const Ability* ability, Tile tile
) noexcept nogil:
    return tables.within[tile][cast_range(&state.units[tile], ability)]


cdef void note_watched(State* state, const Tables* tables, Seat player) noexcept nogil:
    """Call this when a player's Traps change."""
    cdef Side* side = &state.sides[player]
    cdef TileSet trapped = side._trapped
    cdef Tile tile
    side._watched = 0
    while trapped:
        tile = lowest_bit(trapped)
        trapped = without_first_tile(trapped)
        side._watched |= printed_reach(tables, &trap_on(side, tables, player, tile).abilities[0], tile)


cdef inline const Card* trap_on(
    const Side* side, const Tables* tables, Seat player, Tile tile
) noexcept nogil:
    return &tables.cards[side.traps[tile - HALF * player]]


cdef inline TileSet units_of(const State* state, Seat player, KindSet kinds) noexcept nogil:
    return state._kinds[kinds] & state._owned[player]


cdef inline TileSet visible_enemies(const State* state, Seat player, KindSet kinds) noexcept nogil:
    """Those that `player` can target (buff.stealth)."""
    return state._kinds[kinds] & (state._owned[1 - player] & ~state._stealthy)


cdef inline TileSet engaged_attackers(const State* state, Seat player) noexcept nogil:
    """The `_attackers` of either side that have one of `player`'s visible enemies in range, all at once."""
    cdef TileSet engaged = 0, enemies = visible_enemies(state, player, UNITS)
    cdef int i
    for i in range(USUAL_RANGES):
        engaged |= state._attackers[i] & near(enemies, 1 + i)
    return engaged


cdef inline KindSet kinds_among(const State* state, TileSet tiles) noexcept nogil:
    return (
        (state._kinds[ANIMAS] & tiles != 0) * ANIMAS | (state._kinds[TAMERS] & tiles != 0) * TAMERS
        | (state._kinds[STRUCTURES] & tiles != 0) * STRUCTURES
    )


cdef inline TileSet targets(
    const State* state, Seat player, const Ability* ability, TileSet reach
) noexcept nogil:
    """The legal targets among the tiles of `reach` (ability.target)."""
    return reach & (visible_enemies(state, player, ability.enemies) | units_of(state, player, ability.allies))


cdef inline const Ability* pending_ability(const State* state, const Tables* tables) noexcept nogil:
    cdef CardId card = state.card if state.card else state.units[state.origin].card
    return &tables.cards[card].abilities[state.ability]


cdef inline TileSet pending_reach(
    const State* state, const Tables* tables, const Ability* ability
) noexcept nogil:
    """The tiles in range of the ability being aimed (consumable.use, passive.range)."""
    if state.origin == NOWHERE:
        return ALL_TILES
    if state.ability == ARRIVAL or tables.cards[state.card].type == TRAP:
        return printed_reach(tables, ability, state.origin)
    return cast_reach(state, tables, ability, state.origin)

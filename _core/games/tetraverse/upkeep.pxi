# The upkeep at the start of a turn.


cdef inline void count_down(uint8_t* turns) noexcept nogil:
    turns[0] -= turns[0] != 0


cdef inline void count_down_buff(uint8_t* turns) noexcept nogil:
    turns[0] -= (turns[0] != 0) & (turns[0] != LASTING)


cdef inline bint count_down_ailments(State* state, Tile tile) noexcept nogil:
    """Stun, Freeze and Exile run on the upkeep of whoever cast them. True if Exile is up (upkeep.timers)."""
    cdef Unit* unit = &state.units[tile]
    cdef bint exiled = unit.exile == 1
    count_down(&unit.stun)
    count_down(&unit.freeze)
    count_down(&unit.exile)
    note_status(state, tile)
    return exiled


cdef inline int next_tick(uint8_t* damage, uint8_t* turns) noexcept nogil:
    """Count down a Burn or a Poison, and return the damage that it deals (ailment.burn)."""
    cdef int amount = damage[0]
    if amount:
        turns[0] -= 1
        if turns[0] == 0:
            damage[0] = 0
    return amount


cdef inline void tick_damage(
    State* state, const Tables* tables, Tile tile, uint8_t* damage, uint8_t* turns, Sink* sink
) noexcept nogil:
    cdef int amount = next_tick(damage, turns)
    if amount:
        take_damage(state, tables, tile, amount, sink)


cdef inline void advance_timers(
    State* state, const Tables* tables, Seat player, Tile tile, Sink* sink
) noexcept nogil:
    """Those of Immune, Stealth and an upgrade (upkeep.units)."""
    cdef Unit* unit = &state.units[tile]
    cdef const Passive* upgrade
    count_down_buff(&unit.immune)
    count_down_buff(&unit.stealth)
    set_mark(&state._stealthy, tile, unit.stealth != 0)
    if unit.attached:
        unit.attached -= 1
        state.sides[player].mana += 1
        if unit.attached == 0:
            unit.upgrades |= bit(unit.upgrading - 1)
            emit_unit(sink, UPGRADED, state, tables, tile, unit.upgrading)
            upgrade = &tables.cards[unit.card].passives[unit.upgrading]
            unit.upgrading = 0
            gain_passive(state, tables, tile, upgrade)
    if unit.card:
        note_status(state, tile)


cdef inline void upkeep_unit(
    State* state, const Tables* tables, Seat player, Tile tile, Sink* sink
) noexcept nogil:
    """A unit's own upkeep (upkeep.units). If it is vanquished on the way, the rest finds only zeros."""
    cdef Unit* unit = &state.units[tile]
    tick_damage(state, tables, tile, &unit.burn, &unit.burn_turns, sink)
    tick_damage(state, tables, tile, &unit.poison, &unit.poison_turns, sink)
    if unit.damage:
        heal(state, tables, tile, trait_of(state, tables, tile, REGEN_TRAIT), sink)
    advance_timers(state, tables, player, tile, sink)


cdef inline void reset_steps(State* state, Seat player) noexcept nogil:
    """(turn.untap)"""
    cdef TileSet tiles = state._stepped & state._owned[player]
    cdef TileSet free = 0
    cdef Unit* unit
    state._stepped ^= tiles
    while tiles:
        unit = &state.units[lowest_bit(tiles)]
        unit.steps = 0
        free |= tiles_if(not is_halted(unit), only_first_tile(tiles))
        tiles = without_first_tile(tiles)
    state._halted &= ~free


cdef inline void upkeep(State* state, const Tables* tables, Seat player, Sink* sink) noexcept nogil:
    """Most units have nothing to do, and are not looked at."""
    cdef TileSet tiles = units_of(state, 1 - player, BEINGS) & state._restless
    cdef TileSet triggers = 0
    cdef TileSet here
    cdef Tile tile
    while tiles:
        if count_down_ailments(state, lowest_bit(tiles)):
            vanquish(state, tables, lowest_bit(tiles), sink)
        tiles = without_first_tile(tiles)
    cdef TileSet busy = ALL_TILES if tables.decklists[player].auras.regen else state._restless
    busy = tiles_seen_by(player, (busy | state._stealthy) & state._owned[player])
    while busy:
        tile, here = tile_seen_by(player, lowest_bit(busy)), only_first_tile(busy)
        busy ^= here
        upkeep_unit(state, tables, player, tile, sink)
        triggers |= tiles_if(state.units[tile]._traits.upkeeps != 0, here)
    while triggers:
        run_upkeep_abilities(state, tables, player, tile_seen_by(player, lowest_bit(triggers)), sink)
        triggers = without_first_tile(triggers)

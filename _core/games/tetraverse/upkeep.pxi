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
    note_halted(state, tile)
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


cdef inline void upkeep_unit(
    State* state, const Tables* tables, Seat player, Tile tile, Sink* sink
) noexcept nogil:
    """A unit's own upkeep (upkeep.units). If it is vanquished on the way, the rest finds only zeros."""
    cdef Unit* unit = &state.units[tile]
    tick_damage(state, tables, tile, &unit.burn, &unit.burn_turns, sink)
    tick_damage(state, tables, tile, &unit.poison, &unit.poison_turns, sink)
    if unit.damage:
        heal(state, tables, tile, boost_of(state, tables, tile).regen, sink)
    advance_timers(state, tables, player, tile, sink)


cdef inline bint needs_upkeep(const Unit* unit, int regen_auras) noexcept nogil:
    """False if `upkeep_unit` would do nothing and the unit has no upkeep ability. It takes no branch."""
    cdef int may_regenerate = unit.damage * (unit._traits.regen | regen_auras)
    cdef int timers = unit.burn | unit.poison | unit.attached | unit.immune | unit.stealth
    return timers | unit._traits.upkeeps | may_regenerate != 0


cdef inline void upkeep(State* state, const Tables* tables, Seat player, Sink* sink) noexcept nogil:
    """This also ends the untap step. Most units have nothing to do, so one test passes over each."""
    cdef TileSet tiles = units_of(state, 1 - player, BEINGS)
    cdef TileSet triggers = 0
    cdef TileSet busy = 0
    cdef TileSet free = 0
    cdef TileSet here
    cdef Tile tile
    cdef int regen_auras = tables.decklists[player].regen_auras
    cdef Unit* unit
    while tiles:
        if has_ailment(&state.units[lowest_bit(tiles)]) and count_down_ailments(state, lowest_bit(tiles)):
            vanquish(state, tables, lowest_bit(tiles), sink)
        tiles = without_first_tile(tiles)
    tiles = state._owned[player]
    while tiles:
        unit, here = &state.units[lowest_bit(tiles)], only_first_tile(tiles)
        tiles ^= here
        unit.steps = 0
        free |= tiles_if(not is_halted(unit), here)
        busy |= tiles_if(needs_upkeep(unit, regen_auras), here)
    state._halted &= ~free
    busy = tiles_seen_by(player, busy)
    while busy:
        tile, here = tile_seen_by(player, lowest_bit(busy)), only_first_tile(busy)
        busy ^= here
        upkeep_unit(state, tables, player, tile, sink)
        triggers |= tiles_if(state.units[tile]._traits.upkeeps != 0, here)
    while triggers:
        run_upkeep_abilities(state, tables, player, tile_seen_by(player, lowest_bit(triggers)), sink)
        triggers = without_first_tile(triggers)

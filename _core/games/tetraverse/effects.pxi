# What abilities do.

cdef struct Source:
    int player
    int tile               # where range, Push and Pull are measured from; NOWHERE for a Consumable
    bint is_unit           # false for a Trap, whatever stands on its tile, and for a Consumable


cdef int shove(State* state, const Tables* tables, int tile, int origin, int way, int steps) noexcept nogil:
    """Push (`way` is 1) or Pull (-1) a being, and return where it stops (ailment.push)."""
    cdef int rank, column, ranks_apart, columns_apart, onward
    for _ in range(steps):
        rank, column = rank_of(tile), tile % COLUMNS
        ranks_apart, columns_apart = rank - rank_of(origin), column - origin % COLUMNS
        if abs(ranks_apart) >= abs(columns_apart):
            rank += way if ranks_apart > 0 else -way
        else:
            column += way if columns_apart > 0 else -way
        onward = tile_at(rank, column)
        if tile == origin or onward == NOWHERE or state.units[onward].card:
            break
        relocate(state, tables, tile, onward)
        tile = onward
    return tile


cdef inline int afflict(
    State* state, const Tables* tables, const Effect* effect, int tile, int origin, Sink* sink
) noexcept nogil:
    """Inflict an ailment, and return the victim's tile (ailment.beings, ailment.reapply, buff.immune)."""
    cdef Unit* unit = &state.units[tile]
    cdef int start = tile
    if state._kinds[STRUCTURES] & at(tile):
        return tile
    if unit.immune or boost_of(state, tables, tile).immune:
        tell(sink, RESISTED, state, tables, tile, effect.verb)
        return tile
    if effect.verb == PUSH or effect.verb == PULL:
        tile = shove(state, tables, tile, origin, 1 if effect.verb == PUSH else -1, effect.amount)
        if tile != start:
            tell(sink, SHOVED, state, tables, tile, start)
        return tile
    if effect.verb == BURN:
        unit.burn = max(unit.burn, effect.amount)
        unit.burn_turns = max(unit.burn_turns, effect.turns)
    elif effect.verb == POISON:
        unit.poison = max(unit.poison, effect.amount)
        unit.poison_turns = max(unit.poison_turns, effect.turns)
    elif effect.verb == STUN:
        unit.stun = max(unit.stun, effect.turns)
    elif effect.verb == FREEZE:
        unit.freeze = max(unit.freeze, effect.turns)
        note_halted(state, tile)
    else:
        unit.exile = min(unit.exile, effect.turns) if unit.exile else effect.turns
    tell(sink, AFFLICTED, state, tables, tile, effect.verb)
    return tile


cdef inline void give_stealth(State* state, int tile, uint8_t turns) noexcept nogil:
    state.units[tile].stealth = max(state.units[tile].stealth, turns)
    state._stealthy |= <uint32_t>(turns != 0) << tile


cdef inline void buff(
    State* state, const Tables* tables, const Effect* effect, int tile, Sink* sink
) noexcept nogil:
    cdef Unit* unit = &state.units[tile]
    if effect.verb == IMMUNE:
        unit.immune = max(unit.immune, effect.turns)
    elif effect.verb == STEALTH:
        give_stealth(state, tile, effect.turns)
    else:
        unit.burn = unit.burn_turns = unit.poison = unit.poison_turns = 0
        unit.stun = unit.freeze = unit.exile = 0
        note_halted(state, tile)
    tell(sink, BUFFED, state, tables, tile, effect.verb)


cdef int affect(
    State* state, const Tables* tables, const Effect* effect, Source source, int tile, Sink* sink
) noexcept nogil:
    """Apply an effect to the unit on `tile`, unless it has gone or fallen. Return its tile afterwards."""
    cdef int amount = effect.amount
    if health_left(&state.units[tile]) == 0:
        return tile
    if effect.verb == DAMAGE:
        if effect.whom == ENEMIES:
            if source.is_unit:
                amount += boost_of(state, tables, source.tile).power
            amount = max(0, amount - boost_of(state, tables, tile).armor)
        hurt(state, tables, tile, amount, sink)
    elif effect.verb <= PULL:
        return afflict(state, tables, effect, tile, source.tile, sink)
    elif effect.verb == RECOVER:
        heal(state, tables, tile, amount, sink)
    elif effect.verb != RETURN:
        buff(state, tables, effect, tile, sink)
    elif state._kinds[BEINGS] & at(tile):
        return_to_hand(state, tables, tile, sink)
    return tile


cdef inline void affect_each(
    State* state, const Tables* tables, const Ability* ability, Source source, int whom, uint32_t tiles,
    Sink* sink,
) noexcept nogil:
    cdef int tile, i
    tiles = tiles_seen_by(source.player, tiles)
    while tiles:
        tile = tile_seen_by(source.player, lowest_bit(tiles))
        tiles &= tiles - 1
        for i in range(ability.count):
            if ability.effects[i].whom == whom:
                tile = affect(state, tables, &ability.effects[i], source, tile, sink)


cdef void resolve(
    State* state, const Tables* tables, const Ability* ability, Source source, uint32_t reach, Sink* sink
) noexcept nogil:
    """Carry out an ability on its one target's tile, or on its whole area (ability.order, ability.area)."""
    cdef int i, player = source.player
    cdef uint32_t enemies = reach & state._kinds[ability.enemies] & state._owned[1 - player]
    cdef uint32_t allies = reach & state._kinds[ability.allies] & state._owned[player]
    cdef const Effect* effect
    if enemies & ~state._stealthy:
        affect_each(state, tables, ability, source, ENEMIES, enemies, sink)
    affect_each(state, tables, ability, source, ALLIES, allies, sink)
    for i in range(ability.count):
        effect = &ability.effects[i]
        if effect.whom <= ALLIES:
            continue
        if effect.verb == DRAW_CARDS:
            draw(state, tables, player, effect.amount, sink)
        elif effect.verb == ADD_MANA:
            add_mana(state, player, effect.amount, sink)
        elif effect.whom == ITSELF:
            affect(state, tables, effect, source, source.tile, sink)
        else:
            affect(state, tables, effect, source, castle_of(player), sink)
    end_if_castle_fell(state, sink)

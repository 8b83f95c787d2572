# What abilities do.

cdef struct Source:
    Seat player
    Tile tile              # where range, Push and Pull are measured from; NOWHERE for a Consumable
    bint is_unit           # false for a Trap, whatever stands on its tile, and for a Consumable


cdef inline int damage_dealt(
    const State* state, const Tables* tables, const Effect* effect, Source source, Tile tile
) noexcept nogil:
    """Power and Armor count only against an enemy, and only a unit has Power (effect.damage)."""
    if effect.whom != ENEMIES:
        return effect.n
    cdef int power = trait_of(state, tables, source.tile, POWER_TRAIT) if source.is_unit else 0
    return damage_to_enemy(effect.n, power, trait_of(state, tables, tile, ARMOR_TRAIT))


cdef inline Tile run_effect(
    State* state, const Tables* tables, const Effect* effect, Source source, Tile tile, Sink* sink
) noexcept nogil:
    """Apply an effect to the unit on `tile`, or to the OWNER, and return where that unit then stands.

    A status that the unit already has keeps the longer timer (ailment.reapply, buff.timers).
    """
    cdef Unit* unit = &state.units[tile]
    cdef Verb verb = <Verb>effect.verb
    cdef int way
    if verb == DO_DAMAGE:
        take_damage(state, tables, tile, damage_dealt(state, tables, effect, source, tile), sink)
    elif verb == DO_BURN:
        if suffers(state, tables, verb, tile, sink):
            renew(tables, &unit.burn, &unit.burn_turns, effect)
            note_status(state, tile)
    elif verb == DO_POISON:
        if suffers(state, tables, verb, tile, sink):
            renew(tables, &unit.poison, &unit.poison_turns, effect)
            note_status(state, tile)
    elif verb == DO_STUN:
        if suffers(state, tables, verb, tile, sink):
            unit.stun = max(unit.stun, effect.turns)
            note_status(state, tile)
    elif verb == DO_FREEZE:
        if suffers(state, tables, verb, tile, sink):
            unit.freeze = max(unit.freeze, effect.turns)
            note_status(state, tile)
    elif verb == DO_EXILE:    # this alone keeps the smaller
        if suffers(state, tables, verb, tile, sink):
            unit.exile = min(unit.exile, effect.turns) if unit.exile else effect.turns
            note_status(state, tile)
    elif verb == DO_PUSH or verb == DO_PULL:
        if is_open_to(state, tables, verb, tile, sink):
            way = AWAY if verb == DO_PUSH else TOWARDS
            return shove(state, tables, tile, source.tile, way, effect.n, sink)
    elif verb == DO_RECOVER:
        heal(state, tables, tile, effect.n, sink)
    elif verb == DO_IMMUNE:
        unit.immune = max(unit.immune, effect.turns)
        note_status(state, tile)
        emit_unit(sink, BUFFED, state, tables, tile, verb)
    elif verb == DO_CLEANSE:
        cleanse(state, tile)
        emit_unit(sink, BUFFED, state, tables, tile, verb)
    elif verb == DO_STEALTH:
        give_stealth(state, tile, effect.turns)
        emit_unit(sink, BUFFED, state, tables, tile, verb)
    elif verb == DO_REPEL or verb == DO_RECALL:
        if has_tile(state._kinds[BEINGS], tile):
            return_to_hand(state, tables, tile, sink)
    elif verb == DO_DRAW:
        draw(state, tables, source.player, effect.n, sink)
    elif verb == DO_MANA:
        add_mana(state, source.player, effect.n, sink)
    elif verb == DO_GAIN:
        pass    # compile.py makes its keyword a part of the upgrade's Passive
    return tile


cdef Tile affect(
    State* state, const Tables* tables, const Effect* effect, Source source, Tile tile, Sink* sink
) noexcept nogil:
    """`run_effect`, which skips a unit that has gone and a Castle that has fallen (ability.order)."""
    if health_left(&state.units[tile]) == 0 and effect.whom != OWNER:
        return tile
    return run_effect(state, tables, effect, source, tile, sink)


cdef inline void affect_each(
    State* state, const Tables* tables, const Effect* effects, int count, Source source, TileSet tiles,
    Sink* sink,
) noexcept nogil:
    cdef Tile tile
    cdef int i
    tiles = tiles_seen_by(source.player, tiles)
    while tiles:
        tile = tile_seen_by(source.player, lowest_bit(tiles))
        tiles = without_first_tile(tiles)
        for i in range(count):
            tile = affect(state, tables, &effects[i], source, tile, sink)


cdef void resolve(
    State* state, const Tables* tables, const Ability* ability, Source source, TileSet reach, Sink* sink
) noexcept nogil:
    """Carry out an ability on its one target's tile, or on its whole area (ability.order, ability.area)."""
    cdef int i
    cdef Tile tile
    cdef Seat player = source.player
    cdef TileSet enemies = reach & units_of(state, 1 - player, ability.enemies)
    cdef TileSet allies = reach & units_of(state, player, ability.allies)
    cdef const Effect* effects = &ability.effects[0]
    cdef int on_allies = ability.aimed - ability.on_enemies
    if enemies & ~state._stealthy:
        affect_each(state, tables, effects, ability.on_enemies, source, enemies, sink)
    if on_allies:
        affect_each(state, tables, effects + ability.on_enemies, on_allies, source, allies, sink)
    for i in range(ability.aimed, ability.count):
        tile = source.tile if effects[i].whom == ITSELF else castle_of(player)
        affect(state, tables, &effects[i], source, tile, sink)
    end_if_castle_fell(state, sink)

# The units and tiles that a script's words mean, and the numbers that it reads from the table.


cdef inline Run standing_at(CardId card, Tile tile, bint has_unit) noexcept nogil:
    cdef Run run
    memset(&run, 0, sizeof(run))
    run.card, run.tile, run.has_unit = card, tile, has_unit
    return run


cdef inline const Script* script_of(const Tables* tables, const Run* run) noexcept nogil:
    return &tables.programs[run.card].scripts[run.script]


cdef inline const Step* step_of(const Tables* tables, CardId card, int at) noexcept nogil:
    return &tables.programs[card].steps[at]


cdef inline TileSet source_unit(const Run* run) noexcept nogil:
    return only_tile(run.tile) if run.has_unit else 0


cdef inline Tile first_in_order(Seat player, TileSet tiles) noexcept nogil:
    return tile_seen_by(player, lowest_bit(tiles_seen_by(player, tiles)))


cdef inline TileSet standing_units(const State* state) noexcept nogil:
    """All but a fallen Castle (end.castle)."""
    cdef TileSet first = tile_if(not castle_stands(state, 0), castle_of(0))
    return state._kinds[UNITS] ^ first ^ tile_if(not castle_stands(state, 1), castle_of(1))


cdef TileSet tiles_at(const Tables* tables, const Run* run, const Filter* filter) noexcept nogil:
    """The tiles of a filter's place (group.places)."""
    cdef TileSet tiles = tiles_seen_by(owner_of(run.card), filter.tiles)
    cdef Tile tile = run.tile
    if filter.place == BESIDE_NAMED:
        tiles &= beside(run.named | run.departed) & ~run.named
    if tile == NOWHERE:
        return tiles
    if filter.adjacent or filter.place == BESIDE:
        tiles &= beside(only_tile(tile))
    if filter.place == IN_RANGE:
        tiles &= tables.within[tile][run.range]
    elif filter.place == WITHIN:
        tiles &= tables.within[tile][filter.steps]
    elif filter.place == AROUND:
        tiles &= tables.within[tile][1]
    elif filter.place == SAME_ROW:
        tiles &= <TileSet>FIRST_OUTPOST << tile - tile % COLUMNS
    elif filter.place == SAME_COLUMN:
        tiles &= <TileSet>FIRST_COLUMN << tile % COLUMNS
    return tiles


cdef int measure_of(const State* state, const Tables* tables, Tile tile, int measure) noexcept nogil:
    """(group.measures)"""
    cdef const Unit* unit = &state.units[tile]
    cdef const Card* card = &tables.cards[unit.card]
    cdef uint8_t[MAX_PIECES] pieces
    if measure == HEALTH_LEFT:
        return max(0, health_left(unit))
    if measure == DAMAGE_ON:
        return unit.damage
    if measure == PIECES:
        return list_equipment(unit, tables, pieces)
    if measure >= COUNTERS:
        return state._extras.counters[tile][measure - COUNTERS]
    if measure == AILMENTS:
        return (unit.burn > 0) + (unit.poison > 0) + (unit.stun > 0) + (unit.freeze > 0) + (unit.exile > 0)
    if measure == PRINTED_COST:
        return card.cost
    return card.passives[0].traits.mobility if measure == PRINTED_MOBILITY else card.dexterity


cdef bint is_in_state(
    const State* state, const Tables* tables, Tile tile, int wanted, TileSet hidden
) noexcept nogil:
    cdef const Unit* unit = &state.units[tile]
    if wanted == IS_DAMAGED or wanted == IS_UNDAMAGED:
        return (unit.damage != 0) == (wanted == IS_DAMAGED)
    if wanted == IS_TAPPED or wanted == IS_UNTAPPED:
        return has_tile(state.tapped, tile) == (wanted == IS_TAPPED)
    if wanted == BURNING:
        return unit.burn != 0
    if wanted == POISONED:
        return unit.poison != 0
    if wanted == STUNNED:
        return unit.stun != 0
    if wanted == FROZEN:
        return unit.freeze != 0
    if wanted == EXILED:
        return unit.exile != 0
    if wanted == STEALTHED:
        return has_tile(hidden, tile)
    if wanted == AILING:
        return has_ailment(unit)
    if wanted == EQUIPPED:
        return unit.equipment[0] != 0
    if wanted == IS_MANIFESTED:
        return tables.cards[unit.card].previous != 0
    if wanted == IS_TOKEN:
        return is_token(unit.card)
    return wanted != HAS_MOVED or unit.steps != 0


cdef TileSet whose(const State* state, const Run* run, int whom) noexcept nogil:
    cdef TileSet tiles = ALL_TILES
    if whom == NAMED:
        tiles = run.named
    elif whom == ITSELF:
        tiles = source_unit(run)
    elif whom == OWN_CASTLE or whom == ENEMY_CASTLE:
        tiles = only_tile(castle_of(owner_of(run.card) ^ (whom == ENEMY_CASTLE)))
    elif whom == CASTER:
        tiles = tile_if(state._scripting.cause != 0, state._scripting.culprit)
    return tiles & standing_units(state)


cdef TileSet fitting(
    const State* state, const Tables* tables, const Run* run, const Filter* filter, TileSet among,
    TileSet hidden,
) noexcept nogil:
    """The units `among` some tiles that fit a filter, if those `hidden` have Stealth (group.fits)."""
    cdef TileSet castles = only_tile(castle_of(0)) | only_tile(castle_of(1))
    cdef TileSet kinds = state._kinds[filter.kinds & UNITS] & ~castles
    cdef TileSet found, rest
    cdef Tile tile
    cdef bint fits
    found = among & standing_units(state) & (kinds | tiles_if(filter.kinds & CASTLES != 0, castles))
    found &= tiles_at(tables, run, filter) & ~tiles_if(filter.other, source_unit(run))
    if filter.side != ANYONE:
        found &= state._owned[owner_of(run.card) ^ (filter.side == ENEMIES)]
    rest = found if filter.states[0] or filter.measure else 0
    while rest:
        tile = lowest_bit(rest)
        rest = without_first_tile(rest)
        fits = is_in_state(state, tables, tile, filter.states[0], hidden) != filter.negated
        fits = fits and is_in_state(state, tables, tile, filter.states[1], hidden)
        if fits and filter.measure:
            fits = filter.low <= measure_of(state, tables, tile, filter.measure) <= filter.high
        found ^= tile_if(not fits, tile)
    return found


cdef inline bint unit_fits(
    const State* state, const Tables* tables, const Run* run, const Filter* filter, Tile tile
) noexcept nogil:
    return fitting(state, tables, run, filter, only_tile(tile), stealthy_units(state, tables)) != 0


cdef TileSet candidates(
    const State* state, const Tables* tables, const Run* run, const Step* step
) noexcept nogil:
    """The units that a NAME step could name (script.candidates)."""
    cdef TileSet hidden = stealthy_units(state, tables)
    cdef TileSet found = fitting(state, tables, run, &step.filter, ALL_TILES, hidden)
    cdef TileSet enemies = found & state._owned[1 - owner_of(run.card)]
    hidden = hidden_from(state, tables, run, hidden)
    if step[1].op == DO_RETARGET:
        found &= ~state._scripting.paused.named
    elif step[1].op == DO_REATTACH:
        found &= new_wielders(state, tables, run)
    if step.detail == EACH and enemies & ~hidden:
        return found
    return found & ~(enemies & hidden)


cdef CardSet lines_of_types(const Tables* tables, Seat player, int types) noexcept nogil:
    cdef CardSet lines = 0
    cdef int type
    for type in range(TYPES):
        lines |= tables.decklists[player].of_type[type] & all_if(types >> type & 1)
    return lines


cdef int quantity(const State* state, const Tables* tables, const Run* run, const Step* step) noexcept nogil:
    """What a step reads from the table (script.amounts, script.conditions)."""
    cdef Seat player = owner_of(run.card)
    cdef const Side* side = &state.sides[player]
    cdef TileSet tiles, hidden = state._stealthy
    cdef bint in_transit
    if step.amount == COUNT:
        if script_of(tables, run).trigger != ON_PASSIVE:    # lasting.stealth
            hidden = stealthy_units(state, tables)
        if run.was_hidden and step.of != ANYONE:            # script.conditions
            hidden |= source_unit(run) & ~those_given(state, tables, REVEALED, source_unit(run))
        return count_bits(fitting(state, tables, run, &step.filter, whose(state, run, step.of), hidden))
    if step.amount == MEASURE:
        tiles = whose(state, run, step.of)
        return measure_of(state, tables, lowest_bit(tiles), step.filter.measure) if tiles else 0
    if step.amount == IN_HAND:
        in_transit = state.phase == SITE and state.head.player == player
        in_transit = in_transit and step.types >> tables.cards[state.card].type & 1
        return count_bits(side.hand & lines_of_types(tables, player, step.types)) + in_transit
    if step.amount == IN_BEYOND:
        return count_bits(side.beyond & lines_of_types(tables, player, step.types))
    if step.amount == LAID:
        return side._trapped != 0 if has_bit(step.types, TRAP) else side.landscape != 0
    if step.amount == DEALT:
        return run.dealt
    if step.amount == THREAT:
        return run.threat
    if step.amount == FELLED:
        return run.felled
    return run.accepted if step.amount == ACCEPTED else 1


cdef inline int bounded(int number) noexcept nogil:
    return max(-MAX_NUMBER, min(number, MAX_NUMBER))


cdef inline int amount_of(
    const State* state, const Tables* tables, const Run* run, const Step* step
) noexcept nogil:
    cdef int most = step.most
    return max(-most, min(step.n * quantity(state, tables, run, step), most))


cdef inline bint holds(
    const State* state, const Tables* tables, const Run* run, const Step* test
) noexcept nogil:
    return test.n <= quantity(state, tables, run, test) <= test.turns


cdef int open_modes(
    const State* state, const Tables* tables, const Run* run, int at, TileSet counted
) noexcept nogil:
    """A bit for each open mode of the choice at a step."""
    cdef int mode, end, modes = 0, count = step_of(tables, run.card, at).n
    for mode in range(count):
        end = at + 2 + step_of(tables, run.card, at + 1).span
        modes |= is_open(state, tables, run, at + 2, end, counted) << mode
        at = end - 1
    return modes


cdef bint is_open(
    const State* state, const Tables* tables, const Run* run, int at, int end, TileSet counted
) noexcept nogil:
    """Whether some steps have something to do, if only the `counted` units will do (script.usable)."""
    cdef const Step* step
    cdef bint aimed = False, has_modes = True
    while at < end:
        step = step_of(tables, run.card, at)
        if step.op == NAME and step.filter.place != BESIDE_NAMED:
            aimed = True
            if count_bits(candidates(state, tables, run, step) & counted) >= step.turns:
                return True
        elif step.op == DO_CHOOSE:
            has_modes = has_modes and open_modes(state, tables, run, at, counted)
        at += 1 + (step.span if step.op == DO_MAY or step.op == DO_CHOOSE else 0)
    return has_modes and not aimed

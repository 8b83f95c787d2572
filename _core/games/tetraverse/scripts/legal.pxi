# What a player may do with a scripted set.

cdef enum:
    MOST_RESPONSES = HALF + DECK_SIZE


cdef Run casting(
    const State* state, const Tables* tables, CardId card, int script, Tile tile
) noexcept nogil:
    """How an active script would start: from a caster, a Trap's tile or NOWHERE (script.source)."""
    cdef Run run = standing_at(card, tile, tile != NOWHERE and tables.cards[card].type != TRAP)
    cdef int reach = tables.programs[card].scripts[script].range
    if run.has_unit:
        reach += stat_of(state, tables, tile, RANGE)
        run.was_hidden = has_tile(state._stealthy, tile)
    run.script, run.range = script, max(0, min(reach, MAX_DISTANCE))
    return run


cdef bint is_usable(const State* state, const Tables* tables, const Run* run, TileSet counted) noexcept nogil:
    """(script.usable, trigger.limits)"""
    cdef const Script* script = script_of(tables, run)
    if state._scripting.scripts >= SCRIPTS_A_TURN or is_spent(state, tables, run):
        return False
    if script.spends and measure_of(state, tables, run.tile, script.counter) < script.spends:
        return False
    return is_open(state, tables, run, script.first, script.opening, counted)


cdef bint can_cast(
    const State* state, const Tables* tables, CardId card, int script, Tile tile
) noexcept nogil:
    """Whether an untapped unit can cast a script of its own, its Equipment's or an Enchantment's."""
    cdef const Program* program = &tables.programs[card]
    if script >= program.actives or state.units[tile].stun or state.units[tile].upgrading:
        return False
    if is_given(state, tables, SILENCED, tile):
        return False
    cdef Run run = casting(state, tables, card, script, tile)
    return (
        is_in_effect(state, &program.scripts[script], tile)
        and cast_price(state, tables, &run) <= state.sides[owner_of(card)].mana
        and is_usable(state, tables, &run, ALL_TILES)
    )


cdef bint wields(const Unit* unit, const Tables* tables, CardId card) noexcept nogil:
    cdef CardSet lines = 0
    move_equipment(unit, tables, &lines)
    return lines & tables.cards[card].copies != 0


cdef TileSet able_beings(const State* state, const Tables* tables, CardId card) noexcept nogil:
    """Those that can cast an Enchantment, or use an Equipment (enchantment.cast, script.actives)."""
    cdef TileSet able = 0, beings = ready_units(state, owner_of(card)) & state._kinds[BEINGS]
    cdef Tile tile
    while beings:
        tile = lowest_bit(beings)
        beings = without_first_tile(beings)
        if tables.cards[card].type == ENCHANTMENT or wields(&state.units[tile], tables, card):
            able |= tile_if(can_cast(state, tables, card, 0, tile), tile)
    return able


cdef TileSet casters_of_script(
    const State* state, const Tables* tables, Seat player, int script
) noexcept nogil:
    cdef TileSet able = 0, units = ready_units(state, player)
    cdef Tile tile
    while units:
        tile = lowest_bit(units)
        units = without_first_tile(units)
        able |= tile_if(can_cast(state, tables, state.units[tile].card, script, tile), tile)
    return able


cdef bint can_spring(const State* state, const Tables* tables, CardId card, Tile tile) noexcept nogil:
    """(trap.spring, trigger.traps, interrupt.window)"""
    cdef const Scripting* scripting = &state._scripting
    cdef Seat player = owner_of(card)
    cdef Run run = casting(state, tables, card, 0, tile)
    cdef int trigger = script_of(tables, &run).trigger
    cdef Tile culprit = scripting.culprit
    if card_price(state, tables, card, tile) > state.sides[player].mana:
        return False
    if script_of(tables, &run).interrupts != (scripting.run.card != 0):
        return False
    if scripting.run.card:
        return scripting.scripts < SCRIPTS_A_TURN and interrupted_for(state, tables, &run) != 0
    if trigger == ON_ACTIVE:
        return is_usable(state, tables, &run, state._owned[1 - player])
    return (
        scripting.cause == 1 + trigger and scripting.scripts < SCRIPTS_A_TURN
        and not has_tile(hidden_from(state, tables, &run, stealthy_units(state, tables)), culprit)
        and is_about(state, tables, &run, culprit, bit(tables.cards[state.units[culprit].card].type))
    )


cdef TileSet scripted_wielders(const State* state, const Tables* tables, CardId card) noexcept nogil:
    """(equipment.attach, equipment.kind)"""
    cdef TileSet able = 0, beings = units_of(state, owner_of(card), tables.programs[card].wielders)
    cdef Tile tile
    while beings:
        tile = lowest_bit(beings)
        beings = without_first_tile(beings)
        able |= tile_if(tables.cards[card].dexterity <= spare_dexterity(state, tables, tile), tile)
    return able


cdef TileSet scripted_sites(const State* state, const Tables* tables, CardId number) noexcept nogil:
    """Where a card, other than a Consumable, could be played."""
    cdef const Card* card = &tables.cards[number]
    cdef Seat player = owner_of(number)
    cdef TileSet found = 0, tiles = empty_half(state, player), open_to_all = OUTPOSTS & half_of(player)
    cdef bint gated, is_being = card.type == ANIMA or card.type == TAMER
    cdef Tile tile
    if card.type == ENCHANTMENT:
        return able_beings(state, tables, number)
    if card.type == EQUIPMENT:
        return scripted_wielders(state, tables, number)
    if card.type == TRAP:
        return tiles & ~state.sides[player]._trapped
    if is_being:
        tiles = empty_tiles(state) if tables.lends & (bit(GATEWAY) | bit(ROAMING)) else tiles & open_to_all
    elif card.type == STRUCTURE:
        tiles = building_sites(state, player)
    elif card.type == MANIFESTATION:
        tiles = earlier_stages(state, player, card)
        tiles &= ~those_given(state, tables, STUNTED, tiles)
    while tiles:
        tile = lowest_bit(tiles)
        tiles = without_first_tile(tiles)
        gated = is_being and not has_tile(open_to_all, tile)
        gated = gated and not given_in_hand(state, tables, number, ROAMING, tile)
        if not gated or lent(state, tables, GATEWAY, player, tile, card.kind):
            found |= tile_if(card_price(state, tables, number, tile) <= state.sides[player].mana, tile)
    return found


cdef inline TileSet passable_by(const State* state, const Tables* tables, Tile tile) noexcept nogil:
    return ALL_TILES if stat_of(state, tables, tile, FLYING) else empty_tiles(state)


cdef TileSet scripted_destinations(const State* state, const Tables* tables, Tile tile) noexcept nogil:
    """(move.steps)"""
    cdef const Unit* unit = &state.units[tile]
    if not has_tile(state._kinds[BEINGS] & ~state.tapped, tile) or is_held(state, tables, tile):
        return 0
    cdef int steps = stat_of(state, tables, tile, MOBILITY) - unit.steps
    return reachable(state, tile, steps, passable_by(state, tables, tile))


cdef Options pending_options(const State* state, const Tables* tables) noexcept nogil:
    """What there is to choose from in the middle of an action or a script."""
    cdef Options options = Options(0, 0, 0)
    if state.phase == SITE:
        options.tiles = scripted_sites(state, tables, state.card)
    elif state.phase == BUILDER:
        options.tiles = builders_at(state, tables, state.origin)
    elif state.phase == DESTINATION:
        options.tiles = scripted_destinations(state, tables, state.origin)
    elif state.phase == WIELDER:
        options.tiles = able_beings(state, tables, state._scripting.run.card)
    else:
        question(state, tables, &options)
    return options


cdef int list_springs_and_plays(
    const State* state, const Tables* tables, Seat player, bint responding, int32_t* out
) noexcept nogil:
    cdef const Side* side = &state.sides[player]
    cdef const Decklist* decklist = &tables.decklists[player]
    cdef CardSet held = side.hand & decklist.distinct
    cdef CardId card
    cdef Run run
    cdef int tile, count = 0
    for tile in range(HALF):
        if side.traps[tile] and can_spring(state, tables, side.traps[tile], HALF * player + tile):
            out[count] = SPRING + tile
            count += 1
    if responding:
        held &= 0 if state._scripting.run.card else decklist.of_type[ENCHANTMENT]
    while held:
        card = first_card(tables, player, held)
        held = without_lowest(held)
        out[count] = PLAY_CARD + tables.cards[card].index
        if tables.cards[card].type == CONSUMABLE:
            run = casting(state, tables, card, 0, NOWHERE)
            count += is_usable(state, tables, &run, ALL_TILES)
        else:
            count += scripted_sites(state, tables, card) != 0
    return count


cdef int list_casts(
    const State* state, const Tables* tables, Seat player, int script, Action first, int32_t* out
) noexcept nogil:
    """Those of two scripts of each unit, from `script` on."""
    cdef TileSet earlier = tiles_seen_by(player, casters_of_script(state, tables, player, script))
    cdef TileSet later = tiles_seen_by(player, casters_of_script(state, tables, player, script + 1))
    return list_bits(two_groups(earlier, later), first, out)


cdef int list_main_actions(const State* state, const Tables* tables, int32_t* out) noexcept nogil:
    """All but `end turn`."""
    cdef Seat player = state.head.player
    cdef CardSet pieces = tables.decklists[player].of_type[EQUIPMENT] & tables.decklists[player].distinct
    cdef Tile seen, tile
    cdef CardId card
    cdef int number, count = 0
    for seen in range(TILES):
        tile = tile_seen_by(player, seen)
        if has_tile(state._owned[player], tile) and scripted_destinations(state, tables, tile):
            out[count] = MOVE + seen
            count += 1
    count += list_casts(state, tables, player, 0, CAST, out + count)
    for seen in range(2 * HALF):
        number, tile = seen // HALF, HALF * player + seen % HALF
        if has_tile(state._upgradable, tile) and not has_upgrade(&state.units[tile], number):
            out[count] = UPGRADE + seen
            count += 0 < upgrade_price(state, tables, tile, number) <= state.sides[player].mana
    count += list_springs_and_plays(state, tables, player, False, out + count)
    if tables.uses > tables.later_casts:
        count += list_casts(state, tables, player, 2, tables.later_casts, out + count)
    while pieces:
        card = first_card(tables, player, pieces)
        pieces = without_lowest(pieces)
        out[count] = tables.programs[card].use
        count += tables.programs[card].use != 0 and able_beings(state, tables, card) != 0
    return count


cdef int scripted_legal_actions(const State* state, const Tables* tables, int32_t* out) noexcept nogil:
    """For any phase after the mulligans."""
    cdef Seat player = state.head.player
    cdef Options options
    cdef int count
    if not is_choosing_tile(state):
        out[0] = closing_action(state)
        if state.phase == MAIN:
            return 1 + list_main_actions(state, tables, out + 1)
        return 1 + list_springs_and_plays(state, tables, player, True, out + 1)
    options = pending_options(state, tables)
    count = list_bits(tiles_seen_by(player, options.tiles), CHOOSE, out)
    count += list_bits(options.answers, tables.answers, out + count)
    if options.cards:
        player = picked_player(state, tables)
    while options.cards:
        out[count] = tables.picks + tables.cards[first_card(tables, player, options.cards)].index
        count += 1
        options.cards = without_lowest(options.cards)
    return count

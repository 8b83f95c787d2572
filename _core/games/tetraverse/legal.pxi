# What a player may do.

cdef struct Menu:
    # The actions that open a move, as bits in the order of their ids.
    uint64_t moves_and_first_casts         # from MOVE
    uint64_t second_casts_and_upgrades     # from CAST + TILES
    TileSet traps                          # from SPRING
    CardSet cards                          # first lines of the player's deck list


cdef inline uint64_t two_groups(TileSet earlier, TileSet later) noexcept nogil:
    """Two groups of actions, each with one for every tile, as a word of a Menu."""
    return earlier | <uint64_t>later << TILES


cdef inline TileSet ready_units(const State* state, Seat player) noexcept nogil:
    return state._owned[player] & ~state.tapped


cdef inline TileSet empty_half(const State* state, Seat player) noexcept nogil:
    return empty_tiles(state) & half_of(player)


cdef inline TileSet building_sites(const State* state, Seat player) noexcept nogil:
    return near(ready_units(state, player) & state._kinds[TAMERS], 1) & empty_half(state, player)


cdef inline TileSet builders_at(const State* state, const Tables* tables, Tile site) noexcept nogil:
    return tables.within[site][1] & ready_units(state, state.head.player) & state._kinds[TAMERS]


cdef inline TileSet casters_of(
    const State* state, const Tables* tables, Seat player, const Ability* ability
) noexcept nogil:
    """The beings that could cast an Enchantment (enchantment.cast)."""
    cdef TileSet beings = ready_units(state, player) & state._kinds[BEINGS] & ~state._silenced
    cdef TileSet anywhere = targets(state, player, ability, ALL_TILES)
    cdef TileSet casters = beings & near(anywhere, ability.range)
    cdef Tile tile
    beings &= state._peculiar    # they may have Range
    while beings:
        tile = lowest_bit(beings)
        beings = without_first_tile(beings)
        casters |= tile_if(anywhere & cast_reach(state, tables, ability, tile) != 0, tile)
    return casters


cdef inline TileSet wielders_of(
    const State* state, const Tables* tables, Seat player, const Card* card
) noexcept nogil:
    """The beings that could take an Equipment (equipment.attach)."""
    cdef TileSet beings = units_of(state, player, BEINGS)
    cdef TileSet wielders = 0
    cdef Tile tile
    while beings:
        tile = lowest_bit(beings)
        beings = without_first_tile(beings)
        wielders |= tile_if(wieldable_by(&state.units[tile], tables) & card.copies != 0, tile)
    return wielders


cdef inline TileSet earlier_stages(const State* state, Seat player, const Card* card) noexcept nogil:
    """The units that a card could manifest from (manifest.play)."""
    cdef TileSet animas = ready_units(state, player) & state._kinds[ANIMAS]
    cdef TileSet found = 0
    cdef Tile tile
    while animas:
        tile = lowest_bit(animas)
        animas = without_first_tile(animas)
        found |= tile_if(state.units[tile].card == card.previous, tile)
    return found


cdef inline TileSet manifesting_sites(const State* state, Seat player, const Card* card) noexcept nogil:
    return earlier_stages(state, player, card) & tiles_affording(&state.sides[player], card.cost)


cdef TileSet sites(
    const State* state, const Tables* tables, Seat player, const Card* card
) noexcept nogil:
    """Where a card, other than a Consumable, could be played."""
    cdef const Side* side = &state.sides[player]
    if card.type == ANIMA or card.type == TAMER:
        return empty_half(state, player) & OUTPOSTS & tiles_affording(side, card.cost)
    if card.type == STRUCTURE:
        return building_sites(state, player) & tiles_affording(side, card.cost)
    if card.type == MANIFESTATION:
        return manifesting_sites(state, player, card)
    if card.type == EQUIPMENT:
        return wielders_of(state, tables, player, card)
    if card.type == TRAP:
        return empty_half(state, player) & ~side._trapped
    if card.cost > side.mana:
        return 0
    if card.type == LANDSCAPE:
        return empty_half(state, player)
    return casters_of(state, tables, player, &card.abilities[0])


cdef inline int steps_left(const Unit* unit) noexcept nogil:
    return unit._traits.mobility - unit.steps


cdef inline TileSet destinations(const State* state, const Tables* tables, Tile tile) noexcept nogil:
    """Every tile that a being with steps left can walk to (move.steps). The first two take no branch."""
    cdef int steps = steps_left(&state.units[tile])
    cdef TileSet empty = empty_tiles(state)
    cdef TileSet reached = near(tables.within[tile][1] & empty, steps > 1) & empty
    for _ in range(steps - 2):
        reached = near(reached, 1) & empty
    return reached


cdef inline TileSet tile_choices(const State* state, const Tables* tables) noexcept nogil:
    """The tiles to choose from in the middle of an action."""
    cdef Seat player = state.head.player
    cdef const Ability* ability
    if state.phase == DESTINATION:
        return destinations(state, tables, state.origin)
    if state.phase == SITE:
        return sites(state, tables, player, &tables.cards[state.card])
    if state.phase == BUILDER:
        return builders_at(state, tables, state.origin)
    ability = pending_ability(state, tables)
    return targets(state, player, ability, pending_reach(state, tables, ability))


cdef TileSet traps_with_victims(const State* state, const Tables* tables, Seat player) noexcept nogil:
    cdef const Side* side = &state.sides[player]
    cdef TileSet found = 0, trapped = side._trapped
    cdef const Card* card
    cdef TileSet victims
    cdef Tile tile
    while trapped:
        tile = lowest_bit(trapped)
        trapped = without_first_tile(trapped)
        card = trap_on(side, tables, player, tile)
        victims = visible_enemies(state, player, card.abilities[0].enemies)
        victims &= printed_reach(tables, &card.abilities[0], tile)
        found |= tile_if((victims != 0) & (card.cost <= side.mana), tile - HALF * player)
    return found


cdef inline TileSet springable(const State* state, const Tables* tables, Seat player) noexcept nogil:
    """The Traps that can be sprung, as the player sees their tiles (trap.spring)."""
    if state.sides[player]._watched & visible_enemies(state, player, UNITS):
        return traps_with_victims(state, tables, player)
    return 0


cdef inline CardSet castable(const State* state, const Tables* tables, Seat player) noexcept nogil:
    """The Enchantments that can be played."""
    cdef const Side* side = &state.sides[player]
    cdef const Decklist* decklist = &tables.decklists[player]
    cdef CardSet found = 0, held = side.hand & decklist.of_type[ENCHANTMENT] & decklist.affordable[side.mana]
    cdef const Ability* ability
    while held:
        ability = &card_on_line(tables, player, lowest_bit(held)).abilities[0]
        found |= only_lowest(held) & all_if(casters_of(state, tables, player, ability) != 0)
        held = without_lowest(held)
    return found


cdef inline TileSet able_to_cast(
    const State* state, const Tables* tables, Seat player, TileSet units, int number
) noexcept nogil:
    """Those of some units whose ability has a target and can be paid for (cast.active)."""
    cdef const Side* side = &state.sides[player]
    cdef const Ability* ability
    cdef TileSet found, casters = 0
    cdef Tile tile
    while units:
        tile = lowest_bit(units)
        units = without_first_tile(units)
        ability = &tables.cards[state.units[tile].card].abilities[number]
        found = targets(state, player, ability, cast_reach(state, tables, ability, tile))
        casters |= tile_if((found != 0) & (cost_at(side, ability.cost, tile) <= side.mana), tile)
    return casters


cdef inline TileSet free_to_cast(const State* state, Seat player) noexcept nogil:
    return ready_units(state, player) & ~state._silenced


cdef inline TileSet first_casters(const State* state, const Tables* tables, Seat player) noexcept nogil:
    """Only a peculiar unit, or one whose owner is short of mana, has to be looked at by itself."""
    cdef TileSet attackers = state._attackers[0] | state._attackers[1] | state._attackers[2]
    cdef TileSet likely = engaged_attackers(state, player) | state._peculiar & ~attackers
    cdef bint is_short = state.sides[player].mana < tables.decklists[player].dearest_ability
    likely &= free_to_cast(state, player)
    cdef TileSet doubtful = likely & (state._peculiar | tiles_if(is_short, ALL_TILES))
    return likely ^ doubtful | able_to_cast(state, tables, player, doubtful, 0)


cdef inline TileSet second_casters(const State* state, const Tables* tables, Seat player) noexcept nogil:
    return able_to_cast(state, tables, player, free_to_cast(state, player) & state._versatile, 1)


cdef inline TileSet movers_of(const State* state, Seat player) noexcept nogil:
    return ready_units(state, player) & ~state._halted & near(empty_tiles(state), 1)


cdef inline TileSet upgrades_to_start(const State* state, const Tables* tables, Seat player) noexcept nogil:
    """As bits from UPGRADE (upgrade.start)."""
    cdef TileSet found = 0, structures = state._owned[player] & state._upgradable
    cdef const Unit* unit
    cdef Tile tile
    cdef int i, cost
    cdef bint can_start
    while structures:
        tile = lowest_bit(structures)
        structures = without_first_tile(structures)
        unit = &state.units[tile]
        for i in range(2):
            cost = tables.cards[unit.card].passives[1 + i].cost
            can_start = (cost != 0) & (cost <= state.sides[player].mana) & (not has_upgrade(unit, i))
            found |= tile_if(can_start, HALF * (i - player) + tile)
    return found


cdef inline CardSet paid_for_on(const Decklist* decklist, const Side* side, TileSet tiles) noexcept nogil:
    """The cards that could be paid for on one of these tiles."""
    return decklist.affordable[budget_at(side, tiles)] & all_if(tiles != 0)


cdef inline CardSet beings_to_place(const State* state, const Tables* tables, Seat player) noexcept nogil:
    cdef const Decklist* decklist = &tables.decklists[player]
    cdef const Side* side = &state.sides[player]
    cdef CardSet beings = side.hand & (decklist.of_type[ANIMA] | decklist.of_type[TAMER])
    return beings & paid_for_on(decklist, side, empty_half(state, player) & OUTPOSTS) if beings else 0


cdef inline CardSet stages_with_sites(
    const State* state, const Tables* tables, Seat player, CardSet among
) noexcept nogil:
    cdef const Side* side = &state.sides[player]
    cdef CardSet found = 0
    cdef const Card* card
    among &= side.hand & side._outlets & tables.decklists[player].of_type[MANIFESTATION]
    while among:
        card = card_on_line(tables, player, lowest_bit(among))
        found |= only_lowest(among) & all_if(manifesting_sites(state, player, card) != 0)
        among = without_lowest(among)
    return found


cdef inline CardSet steady_plays(const State* state, const Tables* tables, Seat player) noexcept nogil:
    """Those that no move can change: Equipment, Consumables, and later stages that need no discount."""
    cdef const Side* side = &state.sides[player]
    cdef const Decklist* decklist = &tables.decklists[player]
    cdef CardSet found = side._outlets & decklist.of_type[EQUIPMENT]
    if side.hand & decklist.of_type[CONSUMABLE]:
        found |= decklist.for_enemies[kinds_among(state, visible_enemies(state, player, UNITS))]
        found |= decklist.for_allies[kinds_among(state, state._owned[player])]
    return side.hand & found | stages_with_sites(state, tables, player, decklist.affordable[side.mana])


cdef inline CardSet plays_by_tile(const State* state, const Tables* tables, Seat player) noexcept nogil:
    """The other cards with `sites`, bar first stages, Tamers and Enchantments. Most go by type."""
    cdef const Side* side = &state.sides[player]
    cdef const Decklist* decklist = &tables.decklists[player]
    cdef const CardSet* of_type = &decklist.of_type[0]
    cdef TileSet empty = empty_half(state, player)
    cdef CardSet if_discounted = decklist.affordable[side.mana + 1] ^ decklist.affordable[side.mana]
    cdef CardSet found = stages_with_sites(state, tables, player, if_discounted)
    if side.hand & (of_type[TRAP] | of_type[LANDSCAPE] | of_type[STRUCTURE]):
        found |= of_type[TRAP] & decklist.distinct & all_if(empty & ~side._trapped != 0)
        found |= of_type[LANDSCAPE] & decklist.affordable[side.mana] & all_if(empty != 0)
        found |= of_type[STRUCTURE] & paid_for_on(decklist, side, building_sites(state, player))
    return side.hand & found


cdef inline Menu steady_menu(const State* state, const Tables* tables, Seat player) noexcept nogil:
    """The part of a menu that no move can change."""
    if state.phase != MAIN:
        return Menu(0, 0, 0, 0)
    cdef uint64_t upgrades = two_groups(0, upgrades_to_start(state, tables, player))
    return Menu(0, upgrades, 0, steady_plays(state, tables, player))


cdef inline void complete_menu(
    const State* state, const Tables* tables, Seat player, Menu* menu
) noexcept nogil:
    menu.traps = springable(state, tables, player)
    menu.cards |= castable(state, tables, player)
    if state.phase != MAIN:
        return
    menu.moves_and_first_casts = two_groups(
        tiles_seen_by(player, movers_of(state, player)),
        tiles_seen_by(player, first_casters(state, tables, player)),
    )
    menu.second_casts_and_upgrades |= tiles_seen_by(player, second_casters(state, tables, player))
    menu.cards |= beings_to_place(state, tables, player) | plays_by_tile(state, tables, player)


cdef inline Action play_action(const Tables* tables, Seat player, CardSet lines) noexcept nogil:
    return PLAY_CARD + card_on_line(tables, player, lowest_bit(lines)).index


cdef inline Action closing_action(const State* state) noexcept nogil:
    """The one that is legal with any menu."""
    return END_TURN if state.phase == MAIN else PASS


cdef int legal_actions(const State* state, const Tables* tables, int32_t* out) noexcept nogil:
    cdef Menu menu
    cdef int count = 1
    if tables.scripted and state.phase > MULLIGAN:
        return scripted_legal_actions(state, tables, out)
    if is_choosing_tile(state):
        return list_few(tiles_seen_by(state.head.player, tile_choices(state, tables)), CHOOSE, out)
    if state.phase <= MULLIGAN:
        return list_bits(0b11, GO_FIRST if state.phase == ORDER else KEEP_HAND, out)
    menu = steady_menu(state, tables, state.head.player)
    complete_menu(state, tables, state.head.player, &menu)
    out[0] = closing_action(state)
    count += list_few(menu.moves_and_first_casts, MOVE, out + count)
    count += list_bits(menu.second_casts_and_upgrades, CAST + TILES, out + count)
    count += list_bits(menu.traps, SPRING, out + count)
    while menu.cards:
        out[count] = play_action(tables, state.head.player, menu.cards)
        count += 1
        menu.cards = without_lowest(menu.cards)
    return count

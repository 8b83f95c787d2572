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


cdef inline TileSet earlier_group(uint64_t actions) noexcept nogil:
    return actions & ALL_TILES


cdef inline TileSet later_group(uint64_t actions) noexcept nogil:
    return actions >> TILES


cdef inline TileSet ready_units(const State* state, Seat player) noexcept nogil:
    return state._owned[player] & ~state.tapped


cdef inline TileSet empty_half(const State* state, Seat player) noexcept nogil:
    return empty_tiles(state) & half_of(player)


cdef inline TileSet building_sites(const State* state, Seat player) noexcept nogil:
    return beside(ready_units(state, player) & state._kinds[TAMERS]) & empty_half(state, player)


cdef inline TileSet builders_at(const State* state, const Tables* tables, Tile site) noexcept nogil:
    return tables.within[site][1] & ready_units(state, state.head.player) & state._kinds[TAMERS]


cdef inline TileSet casters_of(
    const State* state, const Tables* tables, Seat player, const Ability* ability
) noexcept nogil:
    """The beings that could cast an Enchantment (enchantment.cast)."""
    cdef TileSet beings = ready_units(state, player) & state._kinds[BEINGS]
    cdef TileSet anywhere = targets(state, player, ability, ALL_TILES)
    cdef TileSet in_range, casters = 0
    cdef Tile tile
    while beings:
        tile = lowest_bit(beings)
        beings = without_first_tile(beings)
        in_range = anywhere & cast_reach(state, tables, ability, tile)
        casters |= tile_if((in_range != 0) & (state.units[tile].stun == 0), tile)
    return casters


cdef inline TileSet wielders_of(
    const State* state, const Tables* tables, Seat player, const Card* card
) noexcept nogil:
    """The beings that could take an Equipment (equipment.attach)."""
    cdef TileSet beings = units_of(state, player, BEINGS)
    cdef TileSet wielders = 0
    cdef bint has_room
    cdef const Unit* unit
    cdef Tile tile
    while beings:
        tile = lowest_bit(beings)
        beings = without_first_tile(beings)
        unit = &state.units[tile]
        has_room = not may_have_more(unit) or tables.head.version > 1    # version.one
        wielders |= tile_if(has_room & (dexterity_left(unit, tables) >= card.dexterity), tile)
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


cdef inline TileSet sites(
    const State* state, const Tables* tables, Seat player, const Card* card
) noexcept nogil:
    """Where a card, other than a Consumable, could be played."""
    cdef const Side* side = &state.sides[player]
    if card.type == ANIMA or card.type == TAMER:
        return empty_half(state, player) & OUTPOSTS & tiles_affording(side, card.cost)
    if card.type == STRUCTURE:
        return building_sites(state, player) & tiles_affording(side, card.cost)
    if card.type == MANIFESTATION:
        return earlier_stages(state, player, card) & tiles_affording(side, card.cost)
    if card.type == EQUIPMENT:
        return wielders_of(state, tables, player, card)
    if card.type == TRAP:
        return empty_half(state, player) & ~side._trapped
    if card.cost > side.mana:
        return 0
    if card.type == LANDSCAPE:
        return empty_half(state, player)
    return casters_of(state, tables, player, &card.abilities[0])


cdef inline TileSet destinations(const State* state, Tile tile) noexcept nogil:
    """Every tile that a being can still walk to (move.steps)."""
    cdef TileSet reached = only_tile(tile)
    cdef TileSet empty = empty_tiles(state)
    for _ in range(state.units[tile]._traits.mobility - state.units[tile].steps):
        reached |= beside(reached) & empty
    return reached ^ only_tile(tile)


cdef inline TileSet tile_choices(const State* state, const Tables* tables) noexcept nogil:
    """The tiles to choose from in the middle of an action."""
    cdef Seat player = state.head.player
    cdef const Ability* ability
    if state.phase == DESTINATION:
        return destinations(state, state.origin)
    if state.phase == SITE:
        return sites(state, tables, player, &tables.cards[state.card])
    if state.phase == BUILDER:
        return builders_at(state, tables, state.origin)
    ability = pending_ability(state, tables)
    return targets(state, player, ability, pending_reach(state, tables, ability))


cdef inline void start_menu(const State* state, const Tables* tables, Seat player, Menu* menu) noexcept nogil:
    """Start a menu with what is legal on either player's turn: Traps and Enchantments."""
    cdef const Side* side = &state.sides[player]
    cdef const Decklist* decklist = &tables.decklists[player]
    cdef CardSet held = side.hand & decklist.of_type[ENCHANTMENT] & decklist.affordable[side.mana]
    cdef TileSet trapped = side._trapped
    cdef const Card* card
    cdef TileSet victims, visible = visible_enemies(state, player, UNITS)
    cdef Tile tile
    cdef int line
    menu[0] = Menu(0, 0, 0, 0)
    while trapped:
        tile = lowest_bit(trapped)
        trapped = without_first_tile(trapped)
        card = &tables.cards[side.traps[tile - HALF * player]]
        victims = printed_reach(tables, &card.abilities[0], tile) & state._kinds[card.abilities[0].enemies]
        menu.traps |= tile_if((victims & visible != 0) & (card.cost <= side.mana), tile - HALF * player)
    while held:
        line = lowest_bit(held)
        held = without_lowest(held)
        if casters_of(state, tables, player, &card_on_line(tables, player, line).abilities[0]):
            menu.cards |= bit(line)


cdef inline bint can_aim(
    const State* state, const Tables* tables, Seat player, Tile tile, int number
) noexcept nogil:
    """Whether an untapped unit could cast an ability, mana aside (cast.active)."""
    cdef const Unit* unit = &state.units[tile]
    cdef const Ability* ability = &tables.cards[unit.card].abilities[number]
    cdef TileSet found = targets(state, player, ability, cast_reach(state, tables, ability, tile))
    return (found != 0) & (unit.stun | unit.upgrading == 0)


cdef inline TileSet able_to_cast(
    const State* state, const Tables* tables, Seat player, TileSet units, int number
) noexcept nogil:
    cdef TileSet casters = 0
    cdef Tile tile
    cdef int cost
    while units:
        tile = lowest_bit(units)
        units = without_first_tile(units)
        cost = tables.cards[state.units[tile].card].abilities[number].cost
        if can_aim(state, tables, player, tile, number):
            casters |= only_tile(tile) & tiles_affording(&state.sides[player], cost)
    return casters


cdef inline void list_unit_actions(
    const State* state, const Tables* tables, Seat player, Menu* menu
) noexcept nogil:
    """Add the moves and abilities of the untapped units. Only a player short of mana has costs to check."""
    cdef TileSet ready = ready_units(state, player)
    cdef TileSet units = ready
    cdef TileSet casters = 0
    cdef TileSet movers = ready & ~state._halted & beside(empty_tiles(state))
    if state.sides[player].mana < tables.decklists[player].dearest_ability:
        casters = able_to_cast(state, tables, player, ready, 0)
    else:
        while units:
            casters |= tiles_if(can_aim(state, tables, player, lowest_bit(units), 0), only_first_tile(units))
            units = without_first_tile(units)
    menu.moves_and_first_casts = two_groups(tiles_seen_by(player, movers), tiles_seen_by(player, casters))
    casters = able_to_cast(state, tables, player, ready & state._versatile, 1)
    menu.second_casts_and_upgrades = tiles_seen_by(player, casters)


cdef inline void list_upgrades(
    const State* state, const Tables* tables, Seat player, Menu* menu
) noexcept nogil:
    """Add the upgrades that can start (upgrade.start)."""
    cdef TileSet structures = state._owned[player] & state._upgradable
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
            menu.second_casts_and_upgrades |= <uint64_t>can_start << TILES + HALF * (i - player) + tile


cdef inline CardSet next_stages(const State* state, const Tables* tables, TileSet animas) noexcept nogil:
    cdef CardSet stages = 0
    while animas:
        stages |= tables.cards[state.units[lowest_bit(animas)].card].next_stages
        animas = without_first_tile(animas)
    return stages


cdef inline void list_plays(const State* state, const Tables* tables, Seat player, Menu* menu) noexcept nogil:
    """Add the cards in hand that have `sites` or targets, bar Enchantments. The commonest go by type."""
    cdef const Side* side = &state.sides[player]
    cdef const Decklist* decklist = &tables.decklists[player]
    cdef const CardSet* of_type = &decklist.of_type[0]
    cdef CardSet held = side.hand & decklist.affordable[budget_at(side, ALL_TILES)]
    cdef CardSet beings = held & (of_type[ANIMA] | of_type[TAMER])
    cdef CardSet stages = held & of_type[MANIFESTATION]
    cdef CardSet others = held & ~(beings | stages | of_type[ENCHANTMENT])
    cdef const Card* card
    cdef int line
    cdef TileSet outpost = empty_half(state, player) & OUTPOSTS
    menu.cards |= beings & decklist.affordable[budget_at(side, outpost)] & all_if(outpost != 0)
    others |= side.hand & decklist.distinct & of_type[TRAP]
    if stages:
        stages &= next_stages(state, tables, ready_units(state, player) & state._kinds[ANIMAS])
        menu.cards |= stages & decklist.affordable[side.mana]
        others |= stages & ~decklist.affordable[side.mana]
    while others:
        line = lowest_bit(others)
        others = without_lowest(others)
        card = card_on_line(tables, player, line)
        if card.type == CONSUMABLE:
            menu.cards |= line_if(targets(state, player, &card.abilities[0], ALL_TILES) != 0, line)
        else:
            menu.cards |= line_if(sites(state, tables, player, card) != 0, line)


cdef inline void list_menu(const State* state, const Tables* tables, Menu* menu) noexcept nogil:
    cdef Seat player = state.head.player
    start_menu(state, tables, player, menu)
    if state.phase == MAIN:
        list_unit_actions(state, tables, player, menu)
        list_upgrades(state, tables, player, menu)
        list_plays(state, tables, player, menu)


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
    list_menu(state, tables, &menu)
    out[0] = closing_action(state)
    count += list_few(menu.moves_and_first_casts, MOVE, out + count)
    count += list_bits(menu.second_casts_and_upgrades, CAST + TILES, out + count)
    count += list_bits(menu.traps, SPRING, out + count)
    while menu.cards:
        out[count] = play_action(tables, state.head.player, menu.cards)
        count += 1
        menu.cards = without_lowest(menu.cards)
    return count

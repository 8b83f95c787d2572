# What a player may do.

cdef struct Menu:
    # The actions that open a move, as bits in the order of their ids.
    uint64_t first         # from MOVE: moves and first abilities
    uint64_t second        # from CAST + TILES: second abilities and upgrades
    uint32_t traps         # from SPRING
    uint64_t cards         # first lines of the player's deck list


cdef inline uint32_t ready_units(const State* state, int player) noexcept nogil:
    return state._owned[player] & ~state.tapped


cdef inline uint32_t empty_half(const State* state, int player) noexcept nogil:
    return empty_tiles(state) & half_of(player)


cdef inline uint32_t building_sites(const State* state, int player) noexcept nogil:
    return beside(ready_units(state, player) & state._kinds[TAMERS]) & empty_half(state, player)


cdef inline uint32_t cast_reach(
    const State* state, const Tables* tables, const Ability* ability, int tile
) noexcept nogil:
    return in_range(tables, ability, tile, state.units[tile]._traits.range)


cdef inline uint32_t casters_of(
    const State* state, const Tables* tables, int player, const Ability* ability
) noexcept nogil:
    """The beings that could cast an Enchantment (enchantment.cast)."""
    cdef uint32_t beings = ready_units(state, player) & state._kinds[BEINGS]
    cdef uint32_t anywhere = targets(state, player, ability, ALL_TILES)
    cdef uint32_t casters = 0
    cdef int tile
    while beings:
        tile = lowest_bit(beings)
        beings &= beings - 1
        casters |= <uint32_t>(
            (anywhere & cast_reach(state, tables, ability, tile) != 0) & (state.units[tile].stun == 0)
        ) << tile
    return casters


cdef inline int dexterity_left(const Unit* unit, const Tables* tables) noexcept nogil:
    cdef int i, left = tables.cards[unit.card].dexterity
    for i in range(MAX_EQUIPMENT):
        left -= tables.cards[unit.equipment[i]].dexterity
    return left


cdef inline uint32_t wielders_of(
    const State* state, const Tables* tables, int player, const Card* card
) noexcept nogil:
    """The beings that could take an Equipment (equipment.attach)."""
    cdef uint32_t beings = state._owned[player] & state._kinds[BEINGS]
    cdef uint32_t wielders = 0
    cdef const Unit* unit
    cdef int tile
    while beings:
        tile = lowest_bit(beings)
        beings &= beings - 1
        unit = &state.units[tile]
        wielders |= <uint32_t>(
            (dexterity_left(unit, tables) >= card.dexterity) & (unit.equipment[MAX_EQUIPMENT - 1] == 0)
        ) << tile
    return wielders


cdef inline uint32_t earlier_stages(const State* state, int player, const Card* card) noexcept nogil:
    """The units that a card could manifest from (manifest.play)."""
    cdef uint32_t animas = ready_units(state, player) & state._kinds[ANIMAS]
    cdef uint32_t found = 0
    cdef int tile
    while animas:
        tile = lowest_bit(animas)
        animas &= animas - 1
        found |= <uint32_t>(state.units[tile].card == card.previous) << tile
    return found


cdef inline uint32_t sites(
    const State* state, const Tables* tables, int player, const Card* card
) noexcept nogil:
    """Where a card, other than a Consumable, could be played."""
    cdef const Side* side = &state.sides[player]
    if card.type <= TAMER:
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


cdef inline uint32_t destinations(const State* state, int tile) noexcept nogil:
    """Every tile that a being can still walk to (move.steps)."""
    cdef uint32_t reached = at(tile)
    cdef uint32_t empty = empty_tiles(state)
    for _ in range(state.units[tile]._traits.mobility - state.units[tile].steps):
        reached |= beside(reached) & empty
    return reached ^ at(tile)


cdef inline const Ability* pending_ability(const State* state, const Tables* tables) noexcept nogil:
    cdef int card = state.card if state.card else state.units[state.origin].card
    return &tables.cards[card].abilities[state.ability]


cdef inline uint32_t pending_reach(
    const State* state, const Tables* tables, const Ability* ability
) noexcept nogil:
    """The tiles in range of the ability being aimed (consumable.use, passive.range)."""
    if state.origin == NOWHERE:
        return ALL_TILES
    if state.ability == ARRIVAL or tables.cards[state.card].type == TRAP:
        return in_range(tables, ability, state.origin, 0)
    return cast_reach(state, tables, ability, state.origin)


cdef inline uint32_t choices(const State* state, const Tables* tables) noexcept nogil:
    """The tiles to choose from in the middle of an action."""
    cdef int player = state.head.player
    cdef const Ability* ability
    if state.phase == DESTINATION:
        return destinations(state, state.origin)
    if state.phase == SITE:
        return sites(state, tables, player, &tables.cards[state.card])
    if state.phase == BUILDER:
        return tables.within[state.origin][1] & ready_units(state, player) & state._kinds[TAMERS]
    ability = pending_ability(state, tables)
    return targets(state, player, ability, pending_reach(state, tables, ability))


cdef inline void list_events(const State* state, const Tables* tables, int player, Menu* menu) noexcept nogil:
    """Start a menu with what is legal on either player's turn: Traps and Enchantments."""
    cdef const Side* side = &state.sides[player]
    cdef const Decklist* decklist = &tables.decklists[player]
    cdef uint64_t held = side.hand & decklist.of_type[ENCHANTMENT] & decklist.affordable[side.mana]
    cdef uint32_t trapped = side._trapped
    cdef uint32_t visible = state._owned[1 - player] & ~state._stealthy
    cdef const Card* card
    cdef uint32_t victims
    cdef int tile, line
    menu[0] = Menu(0, 0, 0, 0)
    while trapped:
        tile = lowest_bit(trapped)
        trapped &= trapped - 1
        card = &tables.cards[side.traps[tile - HALF * player]]
        victims = tables.within[tile][card.abilities[0].range] & state._kinds[card.abilities[0].enemies]
        menu.traps |= <uint32_t>((victims & visible != 0) & (card.cost <= side.mana)) << tile - HALF * player
    while held:
        line = lowest_bit(held)
        held &= held - 1
        if casters_of(state, tables, player, &tables.cards[LINES * player + line].abilities[0]):
            menu.cards |= bit(line)


cdef inline bint can_aim(
    const State* state, const Tables* tables, int player, int tile, int number
) noexcept nogil:
    """Whether an untapped unit could cast an ability, mana aside (cast.active)."""
    cdef const Unit* unit = &state.units[tile]
    cdef const Ability* ability = &tables.cards[unit.card].abilities[number]
    cdef uint32_t found = targets(state, player, ability, cast_reach(state, tables, ability, tile))
    return (found != 0) & (unit.stun | unit.upgrading == 0)


cdef inline uint32_t able_to_cast(
    const State* state, const Tables* tables, int player, uint32_t units, int number
) noexcept nogil:
    cdef uint32_t casters = 0
    cdef int tile, cost
    while units:
        tile = lowest_bit(units)
        units &= units - 1
        cost = tables.cards[state.units[tile].card].abilities[number].cost
        if can_aim(state, tables, player, tile, number):
            casters |= at(tile) & tiles_affording(&state.sides[player], cost)
    return casters


cdef inline void list_unit_actions(
    const State* state, const Tables* tables, int player, Menu* menu
) noexcept nogil:
    """Add the moves and abilities of the untapped units. Only a player short of mana has costs to check."""
    cdef uint32_t ready = ready_units(state, player)
    cdef uint32_t units = ready
    cdef uint32_t casters = 0
    cdef uint32_t movers = ready & ~state._halted & beside(empty_tiles(state))
    if state.sides[player].mana < tables.decklists[player].dearest_ability:
        casters = able_to_cast(state, tables, player, ready, 0)
    else:
        while units:
            casters |= units & -units & -<uint32_t>can_aim(state, tables, player, lowest_bit(units), 0)
            units &= units - 1
    menu.first = tiles_seen_by(player, movers) | <uint64_t>tiles_seen_by(player, casters) << TILES
    menu.second = tiles_seen_by(player, able_to_cast(state, tables, player, ready & state._versatile, 1))


cdef inline void list_upgrades(
    const State* state, const Tables* tables, int player, Menu* menu
) noexcept nogil:
    """Add the upgrades that can start (upgrade.start)."""
    cdef uint32_t structures = state._owned[player] & state._upgradable
    cdef const Unit* unit
    cdef int tile, i, cost
    while structures:
        tile = lowest_bit(structures)
        structures &= structures - 1
        unit = &state.units[tile]
        for i in range(2):
            cost = tables.cards[unit.card].passives[1 + i].cost
            menu.second |= <uint64_t>(
                (cost != 0) & (cost <= state.sides[player].mana) & ~unit.upgrades >> i
            ) << TILES + HALF * (i - player) + tile


cdef inline uint64_t next_stages(const State* state, const Tables* tables, uint32_t animas) noexcept nogil:
    cdef uint64_t stages = 0
    while animas:
        stages |= tables.cards[state.units[lowest_bit(animas)].card].next_stages
        animas &= animas - 1
    return stages


cdef inline void list_plays(const State* state, const Tables* tables, int player, Menu* menu) noexcept nogil:
    """Add the cards in hand that have `sites` or targets, bar Enchantments. The commonest go by type."""
    cdef const Side* side = &state.sides[player]
    cdef const Decklist* decklist = &tables.decklists[player]
    cdef const uint64_t* of_type = &decklist.of_type[0]
    cdef uint64_t held = side.hand & decklist.affordable[budget_at(side, ALL_TILES)]
    cdef uint64_t beings = held & (of_type[ANIMA] | of_type[TAMER])
    cdef uint64_t stages = held & of_type[MANIFESTATION]
    cdef uint64_t others = held & ~(beings | stages | of_type[ENCHANTMENT])
    cdef const Card* card
    cdef int line
    cdef uint32_t outpost = empty_half(state, player) & OUTPOSTS
    menu.cards |= beings & decklist.affordable[budget_at(side, outpost)] & -<uint64_t>(outpost != 0)
    others |= side.hand & decklist.distinct & of_type[TRAP]
    if stages:
        stages &= next_stages(state, tables, ready_units(state, player) & state._kinds[ANIMAS])
        menu.cards |= stages & decklist.affordable[side.mana]
        others |= stages & ~decklist.affordable[side.mana]
    while others:
        line = lowest_bit(others)
        others &= others - 1
        card = &tables.cards[LINES * player + line]
        if card.type == CONSUMABLE:
            menu.cards |= <uint64_t>(targets(state, player, &card.abilities[0], ALL_TILES) != 0) << line
        else:
            menu.cards |= <uint64_t>(sites(state, tables, player, card) != 0) << line


cdef inline void list_menu(const State* state, const Tables* tables, Menu* menu) noexcept nogil:
    cdef int player = state.head.player
    list_events(state, tables, player, menu)
    if state.phase == MAIN:
        list_unit_actions(state, tables, player, menu)
        list_upgrades(state, tables, player, menu)
        list_plays(state, tables, player, menu)


cdef inline int play_action(const Tables* tables, int player, uint64_t lines) noexcept nogil:
    return PLAY_CARD + tables.cards[LINES * player + lowest_bit(lines)].id


cdef int legal_actions(const State* state, const Tables* tables, int32_t* out) noexcept nogil:
    cdef Menu menu
    cdef int count = 1
    if state.phase >= SITE:
        return list_few(tiles_seen_by(state.head.player, choices(state, tables)), CHOOSE, out)
    if state.phase <= MULLIGAN:
        return list_bits(0b11, GO_FIRST if state.phase == ORDER else KEEP_HAND, out)
    list_menu(state, tables, &menu)
    out[0] = END_TURN if state.phase == MAIN else PASS
    count += list_few(menu.first, MOVE, out + count)
    count += list_bits(menu.second, CAST + TILES, out + count)
    count += list_bits(menu.traps, SPRING, out + count)
    while menu.cards:
        out[count] = play_action(tables, state.head.player, menu.cards)
        count += 1
        menu.cards &= menu.cards - 1
    return count

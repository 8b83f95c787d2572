# The `greedy` policy: strengthen, attack, advance, and then spend what mana is left.
#
# It reads the board, its own hand and its own Traps, and nothing else. Tiles are tried in the player's own
# order, so that both seats play alike.

cdef enum:
    NO_ACTION = -1
    EARLY_COST = 2         # an opening hand is kept for a being that costs no more
    # The tiles of a half where Structures leave the way out of the Outpost open, from the Frontline back.
    WAYSIDE = 0b11011_10001_10001

# What a target is worth.
cdef enum:
    FELLING_CASTLE = 1000
    VANQUISHING = 100
    DAMAGING_CASTLE = 50


cdef inline TileSet wayside_of(Seat player) noexcept nogil:
    return <TileSet>WAYSIDE << HALF * player


cdef inline bint has_early_being(const State* state, const Tables* tables, Seat player) noexcept nogil:
    cdef const Decklist* decklist = &tables.decklists[player]
    cdef CardSet beings = decklist.of_type[ANIMA] | decklist.of_type[TAMER]
    return state.sides[player].hand & beings & decklist.affordable[EARLY_COST] != 0


cdef inline int estimated_worth(
    const State* state, Seat player, const Ability* ability, TileSet reach
) noexcept nogil:
    """By printed damage and the enemies in sight. It is 0 for a wasted cure, and 1 for anything else."""
    cdef TileSet enemies = reach & visible_enemies(state, player, ability.enemies)
    cdef TileSet allies = reach & units_of(state, player, ability.allies)
    if enemies:
        return (1 + ability.damage) * (1 if ability.single else count_bits(enemies))
    if not ability.mends:
        return 1
    while allies:
        if state.units[lowest_bit(allies)].damage > 1:
            return 1
        allies = without_first_tile(allies)
    return 0


cdef inline int attack_range(const State* state, const Tables* tables, Tile tile) noexcept nogil:
    """The range of the unit's first ability against enemies, or else 1."""
    cdef const Card* card = &tables.cards[state.units[tile].card]
    cdef const Ability* ability = &card.abilities[0 if card.abilities[0].enemies else 1]
    return min(cast_range(&state.units[tile], ability), MAX_DISTANCE) if ability.enemies else 1


cdef inline TileSet attack_posts(
    const State* state, const Tables* tables, Seat player, Tile tile
) noexcept nogil:
    """The tiles from which the unit on `tile` would have an enemy in range."""
    cdef TileSet enemies = visible_enemies(state, player, UNITS)
    cdef TileSet posts = 0
    cdef int steps = attack_range(state, tables, tile)
    while enemies:
        posts |= tables.within[lowest_bit(enemies)][steps]
        enemies = without_first_tile(enemies)
    return posts


cdef inline bint should_move(const State* state, const Tables* tables, Seat player, Tile tile) noexcept nogil:
    """Once a turn, if it has nobody in range and can reach a post or get nearer to the enemy Castle."""
    if state.units[tile].steps:
        return False
    if tables.within[tile][attack_range(state, tables, tile)] & visible_enemies(state, player, UNITS):
        return False
    cdef Tile castle = castle_of(1 - player)
    cdef TileSet nearer = tables.within[castle][tables.distance[castle][tile] - 1]
    if tables.within[tile][1] & empty_tiles(state) & nearer:    # the usual case needs no search for paths
        return True
    return destinations(state, tile) & (nearer | attack_posts(state, tables, player, tile)) != 0


cdef inline Action best_move(const State* state, const Tables* tables, const Menu* menu) noexcept nogil:
    """That of the last being that should move, which clears the way for those behind it."""
    cdef Seat player = state.head.player
    cdef TileSet movers = earlier_group(menu.moves_and_first_casts)
    cdef Tile seen
    while movers:
        seen = highest_bit(movers)
        movers ^= only_tile(seen)
        if should_move(state, tables, player, tile_seen_by(player, seen)):
            return MOVE + seen
    return NO_ACTION


cdef inline Action best_cast(const State* state, const Tables* tables, const Menu* menu) noexcept nogil:
    """The first of those that are worth most, unless all would be wasted."""
    cdef Seat player = state.head.player
    cdef uint64_t casts = two_groups(
        later_group(menu.moves_and_first_casts), earlier_group(menu.second_casts_and_upgrades)
    )
    cdef const Ability* ability
    cdef Action best = NO_ACTION
    cdef Tile tile
    cdef int place, number, worth, most = 0
    while casts:
        place = lowest_bit(casts)
        casts = without_lowest(casts)
        number = place >= TILES
        tile = tile_seen_by(player, place - TILES * number)
        ability = &tables.cards[state.units[tile].card].abilities[number]
        worth = estimated_worth(state, player, ability, cast_reach(state, tables, ability, tile))
        if worth > most:
            best, most = CAST + place, worth
    return best


cdef inline bint is_played_first(const State* state, Seat player, const Card* card) noexcept nogil:
    """Whether a card goes before the units act: it costs no mana, or it makes one of them stronger."""
    if card.type == CONSUMABLE:
        return estimated_worth(state, player, &card.abilities[0], ALL_TILES) != 0
    return card.type == MANIFESTATION or card.type == EQUIPMENT or card.type == TRAP


cdef inline bint is_worth_mana(const State* state, Seat player, const Card* card) noexcept nogil:
    """For a card that is not played first."""
    if card.type == STRUCTURE:
        return building_sites(state, player) & wayside_of(player) != 0
    return card.type != CONSUMABLE


cdef inline Action best_opening(const State* state, const Tables* tables) noexcept nogil:
    """What to do in the main phase, or in response."""
    cdef Seat player = state.head.player
    cdef Action action, dearest = NO_ACTION
    cdef const Card* card
    cdef int line, price = -1
    cdef Menu menu
    list_menu(state, tables, &menu)
    while menu.cards:
        line = highest_bit(menu.cards)
        menu.cards ^= bit(line)
        card = card_on_line(tables, player, line)
        if is_played_first(state, player, card):
            return PLAY_CARD + card.index
        if card.cost > price and is_worth_mana(state, player, card):
            dearest, price = PLAY_CARD + card.index, card.cost
    if menu.traps:
        return SPRING + highest_bit(menu.traps)
    action = best_cast(state, tables, &menu)
    if action == NO_ACTION:
        action = best_move(state, tables, &menu)
    if action == NO_ACTION:
        action = dearest
    if action != NO_ACTION:
        return action
    cdef TileSet upgrades = later_group(menu.second_casts_and_upgrades)
    return UPGRADE + lowest_bit(upgrades) if upgrades else closing_action(state)


cdef inline int target_worth(
    const State* state, const Tables* tables, const Ability* ability, Tile tile
) noexcept nogil:
    """The damage is an estimate: it leaves out auras, an Enchantment's Power and a Castle's Armor."""
    cdef const Unit* unit = &state.units[tile]
    cdef int left = health_left(unit), cost = tables.cards[unit.card].cost
    if ability.allies:
        return unit.damage if ability.mends else cost
    if not ability.damage:
        return left
    cdef int power = 0 if state.card else state.units[state.origin]._traits.power
    if is_castle(unit.card):
        return FELLING_CASTLE if damage_to_enemy(ability.damage, power, 0) >= left else DAMAGING_CASTLE
    return cost + VANQUISHING * (damage_to_enemy(ability.damage, power, unit._traits.armor) >= left)


cdef inline Action best_target(const State* state, const Tables* tables, TileSet tiles) noexcept nogil:
    """The last of those that are worth most."""
    cdef Seat player = state.head.player
    cdef const Ability* ability = pending_ability(state, tables)
    cdef Tile seen, best = 0
    cdef int worth, most = 0
    tiles = tiles_seen_by(player, tiles)
    while tiles:
        seen = lowest_bit(tiles)
        tiles = without_first_tile(tiles)
        worth = target_worth(state, tables, ability, tile_seen_by(player, seen))
        if worth >= most:
            best, most = seen, worth
    return CHOOSE + best


cdef inline Action best_tile(const State* state, const Tables* tables, TileSet tiles) noexcept nogil:
    """The first of those nearest to the enemy Castle. A Landscape that only lowers costs stays at home."""
    cdef Seat player = state.head.player
    cdef const Card* card = &tables.cards[state.card]
    cdef Tile goal = castle_of(1 - player)
    cdef int steps = 0
    if state.phase == DESTINATION:
        tiles = or_else(tiles & attack_posts(state, tables, player, state.origin), tiles)
    elif card.type == STRUCTURE:
        tiles = or_else(tiles & wayside_of(player), tiles)
    elif card.type == LANDSCAPE and not card.passives[0].aura_range:
        goal = castle_of(player)
    while not tiles & tables.within[goal][steps]:
        steps += 1
    return CHOOSE + lowest_bit(tiles_seen_by(player, tiles & tables.within[goal][steps]))


cdef Action greedy(const void* any_state, const void* any_tables, Rng* rng) noexcept nogil:
    cdef const State* state = <const State*>any_state
    cdef const Tables* tables = <const Tables*>any_tables
    if state.phase == ORDER:
        return GO_FIRST
    if state.phase == MULLIGAN:
        return KEEP_HAND if has_early_being(state, tables, state.head.player) else TAKE_MULLIGAN
    if tables.scripted:
        return scripted_greedy(state, tables)
    if not is_choosing_tile(state):
        return best_opening(state, tables)
    cdef TileSet tiles = tile_choices(state, tables)
    return best_target(state, tables, tiles) if state.phase == TARGET else best_tile(state, tables, tiles)

# The `greedy` policy: strengthen, attack, advance, and then spend what mana is left.
#
# It reads the board, its own hand and its own Traps, and nothing else. Tiles are tried in the player's own
# order, so that both seats play alike.

cdef enum:
    NO_ACTION = -1
    FARTHEST_FROM_CASTLE = 7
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
    return near(visible_enemies(state, player, UNITS), attack_range(state, tables, tile))


cdef inline bint should_move(const State* state, const Tables* tables, Seat player, Tile tile) noexcept nogil:
    """If it has nobody in range, and can reach a post or get nearer to the enemy Castle."""
    cdef Tile castle = castle_of(1 - player)
    cdef TileSet nearer = tables.within[castle][tables.distance[castle][tile] - 1]
    cdef TileSet posts = attack_posts(state, tables, player, tile)
    return (not has_tile(posts, tile)) & (destinations(state, tables, tile) & (nearer | posts) != 0)


cdef inline Action best_move(const State* state, const Tables* tables, Seat player) noexcept nogil:
    """That of the last being that has not moved and should, which clears the way for those behind it."""
    cdef TileSet movers = movers_of(state, player) & ~state._stepped & ~engaged_attackers(state, player)
    cdef Tile seen
    movers = tiles_seen_by(player, movers)
    while movers:
        seen = highest_bit(movers)
        movers ^= only_tile(seen)
        if should_move(state, tables, player, tile_seen_by(player, seen)):
            return MOVE + seen
    return NO_ACTION


cdef inline Action best_cast(const State* state, const Tables* tables, Seat player) noexcept nogil:
    """The first of those that are worth most, unless all would be wasted."""
    cdef uint64_t casts = two_groups(
        tiles_seen_by(player, first_casters(state, tables, player)),
        tiles_seen_by(player, second_casters(state, tables, player)),
    )
    cdef const Ability* ability
    cdef Tile tile
    cdef int place, number, worth, best = 0    # a worth, and below it the place counted backwards
    while casts:
        place = lowest_bit(casts)
        casts = without_lowest(casts)
        number = place >= TILES
        tile = tile_seen_by(player, place - TILES * number)
        ability = &tables.cards[state.units[tile].card].abilities[number]
        worth = estimated_worth(state, player, ability, cast_reach(state, tables, ability, tile))
        best = max(best, 64 * worth + 63 - place)
    return CAST + 63 - (best & 63) if best >= 64 else NO_ACTION


cdef inline bint is_worth_mana(const State* state, Seat player, const Card* card) noexcept nogil:
    """For a card that is not played first."""
    if card.type == STRUCTURE:
        return building_sites(state, player) & wayside_of(player) != 0
    return card.type != CONSUMABLE


cdef inline Action first_play(
    const State* state, const Tables* tables, Seat player, CardSet cards
) noexcept nogil:
    """The last card that goes before the units act: it costs no mana, or it makes one of them stronger."""
    cdef const CardSet* of_type = &tables.decklists[player].of_type[0]
    cdef const Card* card
    cards &= ~(of_type[STRUCTURE] | of_type[LANDSCAPE])
    while cards:
        card = card_on_line(tables, player, highest_bit(cards))
        if card.type != CONSUMABLE or estimated_worth(state, player, &card.abilities[0], ALL_TILES):
            return PLAY_CARD + card.index
        cards &= ~card.copies
    return NO_ACTION


cdef inline Action dearest_play(
    const State* state, const Tables* tables, Seat player, CardSet cards
) noexcept nogil:
    """The last of those that cost most and are worth it."""
    cdef const Card* card
    cdef int line, best = 0    # a cost, and below it the line
    while cards:
        line = lowest_bit(cards)
        cards = without_lowest(cards)
        card = card_on_line(tables, player, line)
        if is_worth_mana(state, player, card):
            best = max(best, LINES * card.cost + line)
    return play_action(tables, player, bit(best % LINES)) if best else NO_ACTION


cdef inline Action best_opening(const State* state, const Tables* tables, Seat player) noexcept nogil:
    """What to do in the main phase, or in response. Each kind of action is found only if it comes to that."""
    cdef bint on_turn = state.phase == MAIN
    cdef CardSet cards = 0
    if on_turn:
        cards = steady_plays(state, tables, player) | plays_by_tile(state, tables, player)
    cdef Action action = first_play(state, tables, player, cards)
    if action != NO_ACTION:
        return action
    cdef TileSet tiles = springable(state, tables, player)
    if tiles:
        return SPRING + highest_bit(tiles)
    if on_turn:
        action = best_cast(state, tables, player)
        if action == NO_ACTION:
            action = best_move(state, tables, player)
        if action != NO_ACTION:
            return action
        cards |= beings_to_place(state, tables, player)
    action = dearest_play(state, tables, player, cards | castable(state, tables, player))
    if action != NO_ACTION:
        return action
    tiles = upgrades_to_start(state, tables, player) if on_turn else 0
    return UPGRADE + lowest_bit(tiles) if tiles else closing_action(state)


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


cdef inline Tile best_target(const State* state, const Tables* tables, TileSet tiles) noexcept nogil:
    """The last of those that are worth most."""
    cdef Seat player = state.head.player
    cdef const Ability* ability = pending_ability(state, tables)
    cdef Tile tile
    cdef int best = 0    # a worth, and below it the tile as the player sees it
    while tiles:
        tile = lowest_bit(tiles)
        tiles = without_first_tile(tiles)
        best = max(best, 32 * target_worth(state, tables, ability, tile) + tile_seen_by(player, tile))
    return tile_seen_by(player, best & 31)


cdef inline Tile nearest_to(const Tables* tables, Seat player, Tile castle, TileSet tiles) noexcept nogil:
    """The first, in the player's order, of the tiles that are nearest to a Castle."""
    cdef int i, steps = 0
    for i in range(FARTHEST_FROM_CASTLE + 1):
        steps += not tiles & tables.within[castle][i]
    return first_in_order(player, tiles & tables.within[castle][steps])


cdef inline Tile best_destination(
    const State* state, const Tables* tables, Seat player, Tile start, TileSet tiles
) noexcept nogil:
    tiles = or_else(tiles & attack_posts(state, tables, player, start), tiles)
    return nearest_to(tables, player, castle_of(1 - player), tiles)


cdef inline Tile best_choice(const State* state, const Tables* tables, TileSet tiles) noexcept nogil:
    """A site is the nearest to the enemy Castle, but a Landscape that only lowers costs stays at home."""
    cdef Seat player = state.head.player
    cdef const Card* card = &tables.cards[state.card]
    if state.phase == TARGET:
        return best_target(state, tables, tiles) if has_several_tiles(tiles) else lowest_bit(tiles)
    if state.phase == DESTINATION:
        return best_destination(state, tables, player, state.origin, tiles)
    cdef bint at_home = (card.type == LANDSCAPE) & (card.passives[0].aura_range == 0)
    tiles = or_else(tiles & tiles_if(card.type == STRUCTURE, wayside_of(player)), tiles)
    return nearest_to(tables, player, castle_of(player if at_home else 1 - player), tiles)


cdef inline Action choosing(const State* state, Tile tile) noexcept nogil:
    return CHOOSE + tile_seen_by(state.head.player, tile)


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
        return best_opening(state, tables, state.head.player)
    return choosing(state, best_choice(state, tables, tile_choices(state, tables)))

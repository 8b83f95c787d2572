# What a player knows, and what they do not.

cdef enum:
    # After its Observation struct, an observation counts each card of the set in each of these.
    OWN_HAND = 0
    OWN_KNOWN = 1
    OWN_DECK = 2
    OWN_BOTTOM = 3
    OWN_BEYOND = 4
    ENEMY_KNOWN = 5
    ENEMY_UNSEEN = 6
    ENEMY_BEYOND = 7
    COUNTED_ZONES = 8


cdef inline bint is_setting_trap(const State* state, const Tables* tables, Seat player) noexcept nogil:
    return state.phase == SITE and state.head.player == player and tables.cards[state.card].type == TRAP


cdef inline void add_cards(CardSet* zone, const Tables* tables, Seat player, CardSet cards) noexcept nogil:
    """Add any of a player's lines to a zone, for all cards at once: each copy takes its first free line."""
    cdef CardSet firsts = tables.decklists[player].distinct
    cdef CardSet seconds = firsts << 1 & ~firsts
    cdef CardSet thirds = seconds << 1 & ~firsts
    cdef CardSet[3] adding = [cards & firsts, (cards & seconds) >> 1, (cards & thirds) >> 2]
    cdef CardSet held
    cdef int copy
    for copy in range(3):
        held = adding[copy] & zone[0]
        zone[0] |= adding[copy] | held << 1 | (held << 1 & zone[0]) << 1


cdef inline CardSet unseen_cards(const State* state, const Tables* tables, Seat owner) noexcept nogil:
    """The owner's cards that the other player cannot place (know.hidden)."""
    cdef const Side* side = &state.sides[owner]
    cdef CardSet unseen = side.deck
    cdef TileSet trapped = tiles_seen_by(owner, side._trapped)
    add_cards(&unseen, tables, owner, side.hand & ~side.known)
    if side.bottom:
        add_cards(&unseen, tables, owner, side.bottom)
    if state.phase == PICKING_CARD:
        add_cards(&unseen, tables, owner, looked_at_by(state, tables, owner))
    while trapped:
        add_card(&unseen, &tables.cards[side.traps[lowest_bit(trapped)]])
        trapped = without_first_tile(trapped)
    if is_setting_trap(state, tables, owner):
        add_card(&unseen, &tables.cards[state.card])
    return unseen


cdef inline void write_card(int8_t* out, const Tables* tables, CardId card) noexcept nogil:
    memcpy(out, &tables.cards[card].observed[0], 2)


cdef inline void count_few(
    int8_t* zones, int zone, const Tables* tables, Seat player, CardSet cards
) noexcept nogil:
    """Add the cards of a zone that is mostly empty to its row of counts."""
    cdef int8_t* counts = zones + zone * tables.set_size
    while cards:
        counts[tables.decklists[player].index_at[lowest_bit(cards)]] += 1
        cards = without_lowest(cards)


cdef inline uint64_t in_binary(const Decklist* decklist, CardSet zone) noexcept nogil:
    """Each card's count as a number in its own lines, from line 1 on: 0b011 becomes 2, and 0b111 3."""
    cdef CardSet later_copies = zone & ~decklist.distinct
    cdef CardSet firsts = zone ^ later_copies
    cdef CardSet seconds = firsts & later_copies >> 1
    return (firsts + seconds + (seconds & later_copies >> 2)) >> 1


cdef inline int8_t next_count(uint64_t* counts, Entry entry) noexcept nogil:
    cdef int8_t count = counts[0] & entry.count_mask
    counts[0] >>= entry.copies
    return count


cdef inline void count_zones(
    const State* state, const Tables* tables, Seat player, int8_t* zones
) noexcept nogil:
    """The fuller zones go by the deck list, whose length can be predicted."""
    cdef Seat enemy = 1 - player
    cdef const Side* own = &state.sides[player]
    cdef const Decklist* decklist = &tables.decklists[player]
    cdef uint64_t hand = in_binary(decklist, own.hand), deck = in_binary(decklist, own.deck)
    cdef uint64_t beyond = in_binary(decklist, own.beyond)
    cdef Py_ssize_t i, size = tables.set_size
    cdef Entry entry
    for i in range(decklist.different):
        entry = decklist.entries[i]
        zones[OWN_HAND * size + entry.index] = next_count(&hand, entry)
        zones[OWN_DECK * size + entry.index] = next_count(&deck, entry)
        zones[OWN_BEYOND * size + entry.index] = next_count(&beyond, entry)
    decklist = &tables.decklists[enemy]
    deck = in_binary(decklist, unseen_cards(state, tables, enemy))
    beyond = in_binary(decklist, state.sides[enemy].beyond)
    for i in range(decklist.different):
        entry = decklist.entries[i]
        zones[ENEMY_UNSEEN * size + entry.index] = next_count(&deck, entry)
        zones[ENEMY_BEYOND * size + entry.index] = next_count(&beyond, entry)
    count_few(zones, OWN_KNOWN, tables, player, own.known)
    count_few(zones, OWN_BOTTOM, tables, player, own.bottom)
    count_few(zones, ENEMY_KNOWN, tables, enemy, state.sides[enemy].known)


cdef inline void observe_extras(
    const Unit* unit, const Tables* tables, Tile here, Observation* seen
) noexcept nogil:
    """What most units have none of."""
    cdef int i
    seen.upgrades[here] = unit.upgrades
    seen.upgrading[here] = unit.upgrading
    seen.attached[here] = unit.attached
    seen.immune[here] = unit.immune
    seen.stealth[here] = unit.stealth
    seen.burn[here] = unit.burn
    seen.burn_turns[here] = unit.burn_turns
    seen.poison[here] = unit.poison
    seen.poison_turns[here] = unit.poison_turns
    seen.stun[here] = unit.stun
    seen.freeze[here] = unit.freeze
    seen.exile[here] = unit.exile
    for i in range(SHOWN_PIECES):
        write_card(seen.equipment[here][i], tables, unit.equipment[i])


cdef inline void observe_units(
    const State* state, const Tables* tables, Seat player, Observation* seen
) noexcept nogil:
    cdef TileSet units = state._kinds[UNITS], tapped = state.tapped
    cdef const Unit* unit
    cdef Tile tile, here
    cdef CardId card
    while units:
        tile = lowest_bit(units)
        units = without_first_tile(units)
        unit = &state.units[tile]
        here, card = tile_seen_by(player, tile), unit.card
        write_card(seen.unit[here], tables, card)
        seen.owner[here] = 1 - 2 * (owner_of(card) ^ player)
        seen.kind[here] = tables.cards[card].kind
        seen.health[here] = health_left(unit)
        seen.tapped[here] = has_tile(tapped, tile)
        seen.steps[here] = unit.steps
    units = state._restless | state._stealthy | state._fitted
    while units:
        tile = lowest_bit(units)
        units = without_first_tile(units)
        observe_extras(&state.units[tile], tables, tile_seen_by(player, tile), seen)


cdef inline void observe_side(
    const State* state, const Tables* tables, Seat player, Seat owner, Observation* seen
) noexcept nogil:
    cdef const Side* side = &state.sides[owner]
    cdef Tile tile
    cdef int whose = owner ^ player
    cdef TileSet trapped = tiles_seen_by(player, side._trapped)
    seen.mana[whose] = side.mana
    seen.tapped_mana[whose] = side.tapped_mana
    seen.source[whose] = side.source
    seen.hand_size[whose] = count_bits(side.hand)
    seen.deck_size[whose] = count_bits(side.deck)
    seen.bottom_size[whose] = count_bits(side.bottom)
    if side.landscape:
        write_card(seen.landscape[whose], tables, side.landscape)
        seen.landscape_tile[tile_seen_by(player, side.landscape_tile)] = 1
    while trapped:
        tile = lowest_bit(trapped)
        trapped = without_first_tile(trapped)
        seen.trapped[tile] = 1
        if owner == player:
            write_card(seen.own_traps[tile], tables, side.traps[tile])


cdef void observe(const State* state, const Tables* tables, Seat player, int8_t* out) noexcept nogil:
    cdef Observation* seen = <Observation*>out
    cdef int8_t* zones = out + sizeof(Observation)
    cdef Seat enemy = 1 - player
    seen.phase = MAIN if state.phase == RESPONSE else state.phase    # know.window
    seen.own_turn = state.turn != 0 and active_player(state) == player
    if state.first != NOBODY:
        seen.went_first = 1 if state.first == player else -1
    if seen.phase != MAIN:
        seen.choosing = 1 if state.head.player == player else -1
    write_wide(seen.turn, state.turn)
    if not is_setting_trap(state, tables, enemy):
        write_card(seen.card, tables, state.card)
    seen.ability = state.ability
    if state.origin != NOWHERE:
        seen.origin[tile_seen_by(player, state.origin)] = 1
    observe_side(state, tables, player, player, seen)
    observe_side(state, tables, player, enemy, seen)
    observe_units(state, tables, player, seen)
    count_zones(state, tables, player, zones)
    if tables.scripted:
        observe_scripts(state, tables, player, <ScriptObservation*>(zones + COUNTED_ZONES * tables.set_size))

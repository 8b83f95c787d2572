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
    write_wide(out, tables.cards[card].index + (card != 0))


cdef inline int8_t copies_held(CardSet seconds, CardSet thirds, int line) noexcept nogil:
    """Of a card that is held, given the first lines of those that are held twice and three times."""
    return 1 + (seconds >> line & 1) + (thirds >> line & 1)


cdef inline void count_cards(
    int8_t* zones, int zone, const Tables* tables, Seat player, CardSet cards
) noexcept nogil:
    """Add a zone's cards to a row of counts. A card's copies are its first line and the next two."""
    cdef int8_t* counts = zones + zone * tables.set_size
    cdef const Decklist* decklist = &tables.decklists[player]
    cdef CardSet firsts = cards & decklist.distinct
    cdef CardSet seconds = firsts & (cards ^ firsts) >> 1
    cdef CardSet thirds = seconds & (cards ^ firsts) >> 2
    cdef unsigned line
    while firsts:
        line = lowest_bit(firsts)
        counts[decklist.index_at[line]] += copies_held(seconds, thirds, line)
        firsts = without_lowest(firsts)


cdef inline void observe_unit(
    const State* state, const Tables* tables, Seat player, Tile tile, Observation* seen
) noexcept nogil:
    cdef Unit unit = state.units[tile]
    cdef int i, here = tile_seen_by(player, tile)
    write_card(seen.unit[here], tables, unit.card)
    seen.owner[here] = 1 if owner_of(unit.card) == player else -1
    seen.kind[here] = kind_of(&tables.cards[unit.card])
    seen.health[here] = health_left(&unit)
    seen.tapped[here] = has_tile(state.tapped, tile)
    seen.steps[here] = unit.steps
    seen.upgrades[here] = unit.upgrades
    seen.upgrading[here] = unit.upgrading
    seen.attached[here] = unit.attached
    seen.immune[here] = unit.immune
    seen.stealth[here] = unit.stealth
    if has_ailment(&unit):
        seen.burn[here] = unit.burn
        seen.burn_turns[here] = unit.burn_turns
        seen.poison[here] = unit.poison
        seen.poison_turns[here] = unit.poison_turns
        seen.stun[here] = unit.stun
        seen.freeze[here] = unit.freeze
        seen.exile[here] = unit.exile
    if unit.equipment[0]:
        for i in range(SHOWN_PIECES):
            write_card(seen.equipment[here][i], tables, unit.equipment[i])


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
    cdef const Side* own = &state.sides[player]
    cdef TileSet units = state._kinds[UNITS]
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
    while units:
        observe_unit(state, tables, player, lowest_bit(units), seen)
        units = without_first_tile(units)
    count_cards(zones, OWN_HAND, tables, player, own.hand)
    count_cards(zones, OWN_KNOWN, tables, player, own.known)
    count_cards(zones, OWN_DECK, tables, player, own.deck)
    count_cards(zones, OWN_BOTTOM, tables, player, own.bottom)
    count_cards(zones, OWN_BEYOND, tables, player, own.beyond)
    count_cards(zones, ENEMY_KNOWN, tables, enemy, state.sides[enemy].known)
    count_cards(zones, ENEMY_UNSEEN, tables, enemy, unseen_cards(state, tables, enemy))
    count_cards(zones, ENEMY_BEYOND, tables, enemy, state.sides[enemy].beyond)
    if tables.scripted:
        observe_scripts(state, tables, player, <ScriptObservation*>(zones + COUNTED_ZONES * tables.set_size))

# Effects that send a card other than a unit to the Beyond.


cdef void discard_at_random(
    State* state, const Tables* tables, Seat player, bint from_hand, int cards, Sink* sink
) noexcept nogil:
    """From a hand, or from the top of a deck (verb.mill)."""
    cdef Side* side = &state.sides[player]
    cdef const Card* card
    cdef CardSet* pile
    cdef CardSet line
    for _ in range(cards):
        pile = &side.hand if from_hand else &side.deck if side.deck else &side.bottom
        if not pile[0]:
            return
        line = nth_bit(pile[0], next_toss(state, count_bits(pile[0])))
        card = &tables.cards[first_card(tables, player, line)]
        remove_card(pile, card)
        if from_hand:
            remove_card(&side.known, card)
        add_card(&side.beyond, card)
        emit(sink, LOOKED, player, card.index, NOTHING, 0, only(player))
        emit(sink, DISCARDED, player, card.index, NOTHING, 0, EVERYONE)


cdef inline TileSet traps_reached(const State* state, const Tables* tables, const Step* step) noexcept nogil:
    cdef const Run* run = &state._scripting.run
    return tiles_at(tables, run, &step.filter) & state.sides[1 - owner_of(run.card)]._trapped


cdef void defuse(State* state, const Tables* tables, TileSet tiles, Sink* sink) noexcept nogil:
    """(verb.defuse)"""
    cdef Seat player = 1 - owner_of(state._scripting.run.card)
    cdef Side* side = &state.sides[player]
    cdef const Card* card
    cdef Tile tile
    side._trapped ^= tiles
    while tiles:
        tile = lowest_bit(tiles)
        tiles = without_first_tile(tiles)
        card = &tables.cards[side.traps[tile % HALF]]
        side.traps[tile % HALF] = 0
        add_card(&side.beyond, card)
        emit(sink, DISCARDED, player, card.index, tile, 0, EVERYONE)
    note_watched(state, tables, player)


cdef CardSet pieces_reached(const State* state, const Tables* tables, const Step* step) noexcept nogil:
    """The first lines of the Equipment on the unit that a step is for."""
    cdef TileSet tiles = whose(state, &state._scripting.run, step.whom)
    cdef CardSet lines = 0
    if not tiles:
        return 0
    cdef const Unit* unit = &state.units[lowest_bit(tiles)]
    move_equipment(unit, tables, &lines)
    return lines & tables.decklists[owner_of(unit.card)].distinct


cdef void take_off(State* state, const Tables* tables, Tile tile, CardId piece) noexcept nogil:
    cdef Unit* unit = &state.units[tile]
    cdef uint8_t[MAX_PIECES] pieces
    cdef int i = 0, count = list_equipment(unit, tables, pieces)
    while pieces[i] != piece:
        i += 1
    memmove(&pieces[i], &pieces[i] + 1, count - i - 1)
    set_equipment(unit, tables, pieces, count - 1)
    index_unit(state, tables, tile)


cdef void unequip(State* state, const Tables* tables, Tile tile, CardId piece, Sink* sink) noexcept nogil:
    """(verb.unequip)"""
    take_off(state, tables, tile, piece)
    add_card(&state.sides[owner_of(piece)].beyond, &tables.cards[piece])
    emit(sink, DISCARDED, owner_of(piece), tables.cards[piece].index, tile, 0, EVERYONE)
    if health_left(&state.units[tile]) <= 0:
        slay(state, tables, tile, sink)

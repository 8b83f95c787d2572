# Tiles, and the units that stand on them.

cdef enum:
    ALL_TILES = (1 << TILES) - 1
    FIRST_HALF = (1 << HALF) - 1
    FIRST_OUTPOST = (1 << COLUMNS) - 1
    BOTH_SIDES = 1 | 1 << HALF    # multiplies tiles of the first half into those of both
    OUTPOSTS = FIRST_OUTPOST * BOTH_SIDES
    FRONTLINES = OUTPOSTS << 2 * COLUMNS
    FIRST_COLUMN = 0x421 * BOTH_SIDES
    LAST_COLUMN = FIRST_COLUMN << COLUMNS - 1


cdef inline uint32_t at(int tile) noexcept nogil:
    return (<uint32_t>1) << tile


cdef inline uint32_t half_of(int player) noexcept nogil:
    return <uint32_t>FIRST_HALF << HALF * player


cdef inline int castle_of(int player) noexcept nogil:
    return HALF * player + CASTLE_TILE


cdef inline uint32_t tiles_seen_by(int player, uint32_t tiles) noexcept nogil:
    """The same tiles with `player`'s half first. This is its own inverse, as is the next."""
    return (tiles >> HALF * player | tiles << HALF * player) & ALL_TILES


cdef inline int tile_seen_by(int player, int tile) noexcept nogil:
    tile += HALF * player
    return tile - TILES if tile >= TILES else tile


cdef inline uint32_t beside(uint32_t tiles) noexcept nogil:
    """Every tile adjacent to one of these (board.distance)."""
    return (
        (tiles & ~<uint32_t>LAST_COLUMN) << 1 | (tiles & ~<uint32_t>FIRST_COLUMN) >> 1
        | (tiles & ~<uint32_t>FRONTLINES) << COLUMNS | (tiles & ~<uint32_t>OUTPOSTS) >> COLUMNS
        | tiles_seen_by(1, tiles & FRONTLINES)
    )


cdef inline int rank_of(int tile) noexcept nogil:
    """Its row, counted straight across the board from player 0's Outpost."""
    return tile // COLUMNS if tile < HALF else 8 - tile // COLUMNS


cdef inline int tile_at(int rank, int column) noexcept nogil:
    if not (0 <= rank < TILES // COLUMNS and 0 <= column < COLUMNS):
        return NOWHERE
    return COLUMNS * (rank if rank < 3 else 8 - rank) + column


cdef inline uint32_t empty_tiles(const State* state) noexcept nogil:
    return ALL_TILES ^ state._kinds[UNITS]


cdef inline int owner_of(int card) noexcept nogil:
    return <unsigned>card // LINES


cdef inline int kind_of(const Card* card) noexcept nogil:
    return ANIMAS if card.type == MANIFESTATION else 1 << card.type


cdef inline void toggle_tiles(State* state, int player, int kind, uint32_t tiles) noexcept nogil:
    """Note that a unit has come to these tiles or left them."""
    cdef int kinds
    state._owned[player] ^= tiles
    for kinds in range(UNITS + 1):
        state._kinds[kinds] ^= tiles & -<uint32_t>(kinds & kind != 0)


cdef inline uint32_t carried(uint32_t marked, int start, int end) noexcept nogil:
    """`marked` once the mark on `start`, if it has one, has moved to `end`."""
    return marked ^ (marked >> start & 1) * (at(start) | at(end))


cdef inline void mark(uint32_t* marked, int tile, bint wanted) noexcept nogil:
    marked[0] = marked[0] & ~at(tile) | <uint32_t>wanted << tile


cdef inline void note_halted(State* state, int tile) noexcept nogil:
    """Call this when a unit's steps, Mobility or Freeze change. A Structure is always halted."""
    cdef const Unit* unit = &state.units[tile]
    mark(&state._halted, tile, (unit.steps >= unit._traits.mobility) | (unit.freeze != 0))


cdef inline void relocate(State* state, const Tables* tables, int start, int end) noexcept nogil:
    cdef int card = state.units[start].card
    state.units[end] = state.units[start]
    memset(&state.units[start], 0, sizeof(Unit))
    toggle_tiles(state, owner_of(card), kind_of(&tables.cards[card]), at(start) | at(end))
    state.tapped = carried(state.tapped, start, end)
    state._stealthy = carried(state._stealthy, start, end)
    state._auras = carried(state._auras, start, end)
    state._versatile = carried(state._versatile, start, end)
    state._halted &= ~at(start)
    note_halted(state, end)


cdef inline void clear_tile(State* state, const Tables* tables, int tile) noexcept nogil:
    cdef int card = state.units[tile].card
    toggle_tiles(state, owner_of(card), kind_of(&tables.cards[card]), at(tile))
    state.tapped &= ~at(tile)
    state._stealthy &= ~at(tile)
    state._auras &= ~at(tile)
    state._versatile &= ~at(tile)
    state._halted &= ~at(tile)
    state._upgradable &= ~at(tile)
    memset(&state.units[tile], 0, sizeof(Unit))


cdef enum:
    MAX_PASSIVES = 3 + MAX_EQUIPMENT


cdef inline int list_passives(const Unit* unit, const Tables* tables, const Passive** out) noexcept nogil:
    """A unit's own passives, then its upgrades', then its Equipment's. Returns how many."""
    cdef const Card* card = &tables.cards[unit.card]
    cdef int i, count = 1
    out[0] = &card.passives[0]
    for i in range(2):
        out[count] = &card.passives[1 + i]
        count += unit.upgrades >> i & 1
    for i in range(MAX_EQUIPMENT):
        if not unit.equipment[i]:
            break
        out[count] = &tables.cards[unit.equipment[i]].passives[0]
        count += 1
    return count


cdef inline uint64_t as_word(const void* eight_bytes) noexcept nogil:
    cdef uint64_t word
    memcpy(&word, eight_bytes, 8)
    return word


cdef inline int upgrades_of(const Card* card) noexcept nogil:
    return (card.passives[1].cost != 0) | (card.passives[2].cost != 0) << 1


cdef void index_unit(State* state, const Tables* tables, int tile) noexcept nogil:
    """Note what follows from a unit's cards and upgrades. The card limits keep each sum within its byte."""
    cdef Unit* unit = &state.units[tile]
    cdef const Card* card = &tables.cards[unit.card]
    cdef const Passive* passives[MAX_PASSIVES]
    cdef uint64_t total = 0
    cdef int i, auras = 0
    for i in range(list_passives(unit, tables, passives)):
        total += as_word(&passives[i].traits)
        auras |= passives[i].aura_range
    memcpy(&unit._traits, &total, 8)
    mark(&state._auras, tile, auras != 0)
    mark(&state._versatile, tile, card.abilities[1].count != 0)
    mark(&state._upgradable, tile, (upgrades_of(card) != unit.upgrades) & (unit.upgrading == 0))
    note_halted(state, tile)


cdef void derive(void* any_state, const void* any_tables) noexcept nogil:
    """Work out afresh every field that only repeats what the others say."""
    cdef State* state = <State*>any_state
    cdef const Tables* tables = <const Tables*>any_tables
    cdef Side* side
    cdef int player, tile, card
    state._stealthy = state._auras = state._versatile = state._halted = state._upgradable = 0
    state._owned[0] = state._owned[1] = 0
    memset(state._kinds, 0, sizeof(state._kinds))
    for tile in range(TILES):
        card = state.units[tile].card
        if card:
            toggle_tiles(state, owner_of(card), kind_of(&tables.cards[card]), at(tile))
            index_unit(state, tables, tile)
            if state.units[tile].stealth:
                state._stealthy |= at(tile)
    for player in range(2):
        side = &state.sides[player]
        side._discounted = tables.within[side.landscape_tile][1] if side.landscape else 0
        side._trapped = 0
        for tile in range(HALF):
            if side.traps[tile]:
                side._trapped |= at(HALF * player + tile)

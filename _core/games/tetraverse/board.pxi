# Tiles, and the units that stand on them.

cdef enum:
    ALL_TILES = (1 << TILES) - 1
    FIRST_HALF = (1 << HALF) - 1
    FIRST_OUTPOST = (1 << COLUMNS) - 1
    BOTH_SIDES = 1 | 1 << HALF    # multiplies tiles of the first half into those of both
    OUTPOSTS = FIRST_OUTPOST * BOTH_SIDES
    FRONTLINES = OUTPOSTS << 2 * COLUMNS
    FIRST_COLUMN = 0b00001_00001_00001 * BOTH_SIDES
    LAST_COLUMN = FIRST_COLUMN << COLUMNS - 1


cdef inline TileSet only_tile(Tile tile) noexcept nogil:
    return (<TileSet>1) << tile


cdef inline TileSet tile_if(bint wanted, Tile tile) noexcept nogil:
    """The set of this one tile, or the empty set, without a branch."""
    return <TileSet>wanted << tile


cdef inline TileSet tiles_if(bint wanted, TileSet tiles) noexcept nogil:
    return tiles & -<TileSet>wanted


# The next four are as in bits.pxd, whose 64-bit forms take more instructions on a TileSet.

cdef inline bint has_tile(TileSet tiles, Tile tile) noexcept nogil:
    return tiles >> tile & 1


cdef inline TileSet only_first_tile(TileSet tiles) noexcept nogil:
    return tiles & -tiles


cdef inline TileSet without_first_tile(TileSet tiles) noexcept nogil:
    return tiles & (tiles - 1)


cdef inline bint has_several_tiles(TileSet tiles) noexcept nogil:
    return without_first_tile(tiles) != 0


cdef inline TileSet half_of(Seat player) noexcept nogil:
    return <TileSet>FIRST_HALF << HALF * player


cdef inline Tile castle_of(Seat player) noexcept nogil:
    return HALF * player + CASTLE_TILE


cdef inline bint is_castle(CardId card) noexcept nogil:
    return card % LINES == CASTLE_LINE


cdef inline bint is_token(CardId card) noexcept nogil:
    return card % LINES > CASTLE_LINE


cdef inline TileSet tiles_seen_by(Seat player, TileSet tiles) noexcept nogil:
    """The same tiles with `player`'s half first. This is its own inverse, as is the next."""
    return (tiles >> HALF * player | tiles << HALF * player) & ALL_TILES


cdef inline Tile tile_seen_by(Seat player, Tile tile) noexcept nogil:
    tile += HALF * player
    return tile - TILES if tile >= TILES else tile


cdef inline TileSet beside(TileSet tiles) noexcept nogil:
    """Every tile adjacent to one of these (board.distance)."""
    return (
        (tiles & ~<TileSet>LAST_COLUMN) << 1 | (tiles & ~<TileSet>FIRST_COLUMN) >> 1
        | (tiles & ~<TileSet>FRONTLINES) << COLUMNS | (tiles & ~<TileSet>OUTPOSTS) >> COLUMNS
        | tiles_seen_by(1, tiles & FRONTLINES)
    )


cdef TileSet NEAR[MAX_DISTANCE + 1][4][256]    # by steps, then by each byte of a set of tiles
cdef TileSet NEAR_TILE[MAX_DISTANCE + 1][TILES]    # the same for one tile, in far less of the cache


cdef void fill_near() noexcept nogil:
    cdef int steps, byte, value
    cdef TileSet tiles
    for byte in range(4):
        for value in range(256):
            tiles = <TileSet>value << 8 * byte & ALL_TILES
            for steps in range(MAX_DISTANCE + 1):
                NEAR[steps][byte][value] = tiles
                tiles |= beside(tiles)
    for steps in range(MAX_DISTANCE + 1):
        for value in range(TILES):
            NEAR_TILE[steps][value] = near(only_tile(value), steps)


fill_near()


cdef inline TileSet near(TileSet tiles, int steps) noexcept nogil:
    """Every tile at most so many steps from one of these, up to MAX_DISTANCE."""
    return (
        NEAR[steps][0][tiles & 255] | NEAR[steps][1][tiles >> 8 & 255]
        | NEAR[steps][2][tiles >> 16 & 255] | NEAR[steps][3][tiles >> 24]
    )


cdef inline TileSet near_tile(Tile tile, int steps) noexcept nogil:
    return NEAR_TILE[steps][tile]


cdef inline int rank_of(Tile tile) noexcept nogil:
    """Its row, counted straight across the board from player 0's Outpost."""
    return tile // COLUMNS if tile < HALF else 8 - tile // COLUMNS


cdef inline Tile tile_at(int rank, int column) noexcept nogil:
    if not (0 <= rank < TILES // COLUMNS and 0 <= column < COLUMNS):
        return NOWHERE
    return COLUMNS * (rank if rank < 3 else 8 - rank) + column


cdef inline TileSet empty_tiles(const State* state) noexcept nogil:
    return ALL_TILES ^ state._kinds[UNITS]


cdef inline Seat owner_of(CardId card) noexcept nogil:
    return <unsigned>card // LINES


cdef inline bint is_unit_card(const Card* card) noexcept nogil:
    return card.type <= MANIFESTATION


cdef inline void toggle_occupied(State* state, Seat player, KindSet kind, TileSet tiles) noexcept nogil:
    """Note that a unit has come to these tiles or left them."""
    cdef KindSet kinds
    state._owned[player] ^= tiles
    for kinds in range(UNITS + 1):
        state._kinds[kinds] ^= tiles_if(kinds & kind != 0, tiles)


cdef inline TileSet* marks_of(State* state) noexcept nogil:
    """The MARKS as one array, so that a few vector instructions change them all."""
    return <TileSet*>state + (&state.tapped - <TileSet*>state)


cdef inline void set_mark(TileSet* marked, Tile tile, bint wanted) noexcept nogil:
    marked[0] = marked[0] & ~only_tile(tile) | tile_if(wanted, tile)


cdef inline bint is_halted(const Unit* unit) noexcept nogil:
    """Out of steps, as a Structure always is, or Frozen (move.steps, ailment.freeze)."""
    return (unit.steps >= unit._traits.mobility) | (unit.freeze != 0)


cdef inline void note_steps(State* state, Tile tile) noexcept nogil:
    set_mark(&state._halted, tile, is_halted(&state.units[tile]))
    set_mark(&state._stepped, tile, state.units[tile].steps != 0)


cdef void note_status(State* state, Tile tile) noexcept nogil:
    """Call this when a unit's traits, ailments, Immune or upgrading change."""
    cdef const Unit* unit = &state.units[tile]
    cdef int standing = unit._traits.upkeeps | unit._traits.regen | unit.attached | unit.immune
    note_steps(state, tile)
    set_mark(&state._silenced, tile, unit.stun | unit.upgrading != 0)
    set_mark(&state._restless, tile, has_ailment(unit) | (standing != 0))


cdef inline void enter_play(State* state, const Tables* tables, CardId card, Tile tile) noexcept nogil:
    state.units[tile].card = card
    toggle_occupied(state, owner_of(card), tables.cards[card].kind, only_tile(tile))
    gain_passive(state, tables, tile, &tables.cards[card].passives[0])
    if has_tile(state._kinds[BEINGS], tile):
        state.sides[owner_of(card)]._outlets |= outlets_of(&state.units[tile], tables)


cdef inline void relocate(State* state, Tile start, Tile end) noexcept nogil:
    cdef TileSet* marks = marks_of(state)
    cdef TileSet here = only_tile(start), both = here | only_tile(end)
    cdef int i
    state.units[end] = state.units[start]
    memset(&state.units[start], 0, sizeof(Unit))
    for i in range(MARKS):
        marks[i] ^= both if marks[i] & here else 0


cdef inline void clear_tile(State* state, const Tables* tables, Tile tile) noexcept nogil:
    cdef Seat player = owner_of(state.units[tile].card)
    cdef TileSet* marks = marks_of(state)
    cdef int i
    for i in range(MARKS):
        marks[i] &= ~only_tile(tile)
    memset(&state.units[tile], 0, sizeof(Unit))
    note_outlets(state, tables, player)

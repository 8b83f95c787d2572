# Cards and mana off the board.

cdef enum:
    COIN_STREAM = FIRST_GAME_STREAM
    DECK_STREAM = FIRST_GAME_STREAM + 1    # and the next, for player 1
    TARGET_STREAM = DECK_STREAM + 2


cdef inline CardSet whole_deck() noexcept nogil:
    return bits_below(DECK_SIZE) << 1


cdef inline CardSet last_copy(CardSet copies) noexcept nogil:
    """The highest of one card's lines, which are next to each other."""
    return copies & ~(copies >> 1)


cdef inline void add_card(CardSet* zone, const Card* card) noexcept nogil:
    zone[0] |= only_lowest(card.copies & ~zone[0])


cdef inline void remove_card(CardSet* zone, const Card* card) noexcept nogil:
    """Take one copy out, if there is one."""
    zone[0] ^= last_copy(card.copies & zone[0])


cdef inline CardId first_card(const Tables* tables, Seat player, CardSet lines) noexcept nogil:
    return tables.decklists[player].card_at[lowest_bit(lines)]


cdef inline const Card* card_on_line(const Tables* tables, Seat player, int line) noexcept nogil:
    """`line` is the first of the card's lines."""
    return &tables.cards[LINES * player + line]


cdef inline CardId random_card(
    const State* state, const Tables* tables, Seat player, CardSet lines, int stream, int counter
) noexcept nogil:
    cdef int n = random_below(state.head._key, stream, counter, count_bits(lines))
    return first_card(tables, player, nth_bit(lines, n))


cdef inline void draw(State* state, const Tables* tables, Seat player, int cards, Sink* sink) noexcept nogil:
    """Draw from the deck, then from its bottom, then not at all (turn.draw)."""
    cdef Side* side = &state.sides[player]
    cdef CardSet* pile
    cdef const Card* card
    cdef int size, counter
    for _ in range(cards):
        pile = &side.deck if side.deck else &side.bottom
        size = count_bits(pile[0])
        if size == 0:
            return
        # A pile only shrinks, so its size numbers its draws.
        counter = size if side.deck else LINES + size
        card = &tables.cards[random_card(state, tables, player, pile[0], DECK_STREAM + player, counter)]
        remove_card(pile, card)
        add_card(&side.hand, card)
        emit(sink, DRAW, player, card.index, NOTHING, 0, only(player))
        emit(sink, DREW_UNSEEN, player, NOTHING, NOTHING, 0, only(1 - player))


cdef inline void add_mana(State* state, Seat player, int mana, Sink* sink) noexcept nogil:
    cdef Side* side = &state.sides[player]
    mana = min(mana, side.source)
    side.source -= mana
    side.mana += mana
    if sink != NULL and mana:
        emit(sink, GAINED_MANA, player, NOTHING, NOTHING, mana, EVERYONE)


cdef inline int budget_at(const Side* side, TileSet tiles) noexcept nogil:
    """The highest printed cost that can be paid on the best of these tiles (landscape.discount)."""
    return side.mana + ((side._discounted & tiles != 0) & (side.mana != 0))


cdef inline TileSet tiles_affording(const Side* side, int cost) noexcept nogil:
    if cost <= side.mana:
        return ALL_TILES
    return side._discounted if cost <= budget_at(side, ALL_TILES) else 0


cdef inline void pay(Side* side, int cost) noexcept nogil:
    side.mana -= cost
    side.tapped_mana += cost


cdef inline int cost_at(const Side* side, int cost, Tile tile) noexcept nogil:
    """That of something on a tile, less any discount (landscape.discount)."""
    return cost - (has_tile(side._discounted, tile) & (cost > 1))


cdef inline void pay_at(Side* side, int cost, Tile tile) noexcept nogil:
    pay(side, cost_at(side, cost, tile))

# Piles of cards: multisets with at most two of a kind, as state.pxd lays them out.

cdef inline uint32_t kinds_in(uint64_t pile) noexcept nogil:
    return <uint32_t>(pile | pile >> 32)


cdef inline int copies(uint64_t pile, int kind) noexcept nogil:
    return (pile >> kind & 1) + (pile >> 32 + kind & 1)


cdef inline void put(uint64_t* pile, int kind) noexcept nogil:
    pile[0] |= bit(kind) | (pile[0] & bit(kind)) << 32


cdef inline void take(uint64_t* pile, int kind) noexcept nogil:
    """Remove a copy, if there is one."""
    cdef uint64_t second = pile[0] & bit(32 + kind)
    pile[0] = pile[0] & ~(bit(kind) | second) | second >> 32


cdef inline uint64_t joined(uint64_t a, uint64_t b) noexcept nogil:
    return a | b | (a & b) << 32


cdef inline uint64_t without(uint64_t pile, uint64_t part) noexcept nogil:
    cdef uint64_t rest = pile & ~part
    return kinds_in(rest) | rest & rest << 32


cdef inline int take_at_random(uint64_t* pile, uint64_t key, int stream) noexcept nogil:
    """Remove a card and return its kind. A pile only shrinks, so its size is the stream's counter."""
    cdef int size = count_bits(pile[0])
    cdef int kind = lowest_bit(nth_bit(pile[0], random_below(key, stream, size, size))) & 31
    take(pile, kind)
    return kind


cdef inline const Card* card_of(const Tables* tables, int player, int kind) noexcept nogil:
    return &tables.decks[player].cards[kind]


cdef inline void report(
    Sink* sink, const Tables* tables, int event, int player, int kind, int site, int amount
) noexcept nogil:
    """Tell both players what happened to a card."""
    if sink != NULL:
        emit(sink, event, player, card_of(tables, player, kind).index, site, amount, EVERYONE)


cdef inline bint draw(State* state, const Tables* tables, int player, Sink* sink) noexcept nogil:
    """Draw a card, unless the deck is empty (turn.draw)."""
    cdef Side* side = &state.sides[player]
    if side.deck == 0:
        return False
    cdef int kind = take_at_random(&side.deck, state.head._key, DECK_STREAM + player)
    put(&side.hand, kind)
    if sink != NULL:
        emit(sink, DRAW, player, card_of(tables, player, kind).index, NOTHING, 0, only(player))
        emit(sink, DREW, player, NOTHING, NOTHING, 0, only(1 - player))
    return True


cdef inline void take_from_hand(Side* side, int kind) noexcept nogil:
    take(&side.hand, kind)
    take(&side.known, kind)


cdef inline void put_in_hand_openly(Side* side, int kind) noexcept nogil:
    """(know.returned)"""
    put(&side.hand, kind)
    put(&side.known, kind)

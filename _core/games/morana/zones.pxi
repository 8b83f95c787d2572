# Piles of cards: multisets with at most two of a kind, as state.pxd lays them out.

cdef inline CardSet kinds_in(Pile pile) noexcept nogil:
    return <CardSet>(pile | pile >> SECOND_COPY)


cdef inline int copies(Pile pile, CardId kind) noexcept nogil:
    return has_bit(pile, kind) + has_bit(pile, SECOND_COPY + kind)


cdef inline void put(Pile* pile, CardId kind) noexcept nogil:
    pile[0] |= bit(kind) | (pile[0] & bit(kind)) << SECOND_COPY


cdef inline void take(Pile* pile, CardId kind) noexcept nogil:
    """Remove a copy, if there is one."""
    cdef Pile second = pile[0] & bit(SECOND_COPY + kind)
    pile[0] = pile[0] & ~(bit(kind) | second) | second >> SECOND_COPY


cdef inline Pile joined(Pile a, Pile b) noexcept nogil:
    return a | b | (a & b) << SECOND_COPY


cdef inline bint is_pile(Pile pile, Pile whole) noexcept nogil:
    """Whether it is a well-formed part of the pile `whole`."""
    return pile & ~whole == 0 and pile >> SECOND_COPY & ~pile == 0


cdef inline Pile without(Pile pile, Pile part) noexcept nogil:
    cdef Pile rest = pile & ~part
    return kinds_in(rest) | rest & rest << SECOND_COPY


cdef inline CardId random_kind(Pile pile, uint64_t key, int stream, int counter) noexcept nogil:
    cdef unsigned copy = lowest_bit(nth_bit(pile, random_below(key, stream, counter, count_bits(pile))))
    return copy % <unsigned>SECOND_COPY


cdef inline CardId take_at_random(Pile* pile, uint64_t key, int stream) noexcept nogil:
    """Remove a card and return its kind. A pile only shrinks, so its size is the stream's counter."""
    cdef CardId kind = random_kind(pile[0], key, stream, count_bits(pile[0]))
    take(pile, kind)
    return kind


cdef inline Extra* extra_of(const State* state) noexcept nogil:
    """Only for a rich set: in any other, the state ends before it."""
    return <Extra*>(<size_t>state + sizeof(State))


cdef inline const Card* card_of(const Tables* tables, Seat player, CardId kind) noexcept nogil:
    return &tables.decks[player].cards[kind]


cdef inline Band band_of(const Card* card, Trigger trigger) noexcept nogil:
    return card.bands[<int>trigger]


cdef inline Band speakers_band(const Tables* tables, const Speaker* speaker) noexcept nogil:
    return card_of(tables, speaker.player, speaker.kind).bands[speaker.trigger]


cdef inline bint is_spirit(const Tables* tables, Seat player, CardId kind) noexcept nogil:
    return has_bit(tables.decks[player].spirits, kind)


cdef inline void emit_card(
    Sink* sink, const Tables* tables, int event, Seat player, CardId kind, Site site, int amount
) noexcept nogil:
    """Tell both players what happened to a card."""
    if rarely(sink != NULL):
        emit(sink, event, player, card_of(tables, player, kind).index, site, amount, EVERYONE)


cdef inline Pile above_bottom(const State* state, Seat player) noexcept nogil:
    return without(state.sides[player].deck, extra_of(state).bottom[player])


cdef Pile uncover_top(State* state, Seat player, Pile passed) noexcept nogil:
    """The cards of which one is next in a deck, after those that were `passed` (deck.bottom)."""
    if above_bottom(state, player) == passed:
        extra_of(state).bottom[player] = 0
    return without(above_bottom(state, player), passed)


cdef inline bint draw(State* state, const Tables* tables, Seat player, Sink* sink) noexcept nogil:
    """Draw a card, unless the deck is empty (turn.draw)."""
    cdef Side* side = &state.sides[player]
    if side.deck == 0:
        return False
    cdef Pile top = uncover_top(state, player, 0) if rarely(tables.rich) else side.deck
    cdef CardId kind = random_kind(top, state.head._key, DECK_STREAM + player, count_bits(side.deck))
    take(&side.deck, kind)
    put(&side.hand, kind)
    if sink != NULL:
        emit(sink, DRAW, player, card_of(tables, player, kind).index, NOTHING, 0, only(player))
        emit(sink, DREW, player, NOTHING, NOTHING, 0, only(1 - player))
    return True


cdef inline void take_from_hand(Side* side, CardId kind) noexcept nogil:
    take(&side.hand, kind)
    take(&side.known, kind)


cdef inline void put_in_hand_openly(Side* side, CardId kind) noexcept nogil:
    """(know.returned)"""
    put(&side.hand, kind)
    put(&side.known, kind)

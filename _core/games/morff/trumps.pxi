# Before each trick: a trump card is turned up, and the hands may pass.

cdef inline bint bidding(const State* state) noexcept nogil:
    """No trump is up until both teams have bid (bid.order)."""
    return state.trump == NONE


cdef inline bint has_held(const State* state, int places) noexcept nogil:
    """Whether a player has held the hand so many places to their left. It is the same for all four."""
    return has_bit(state.held, places)


cdef inline PlaceSet held_after_passing(PlaceSet held, int places) noexcept nogil:
    """The hands held so far move on round the table, and each player holds one more (know.held)."""
    return (held << places | held >> (SEATS - places) | OWN_HAND) & ALL_PLACES


cdef inline void pass_hands(State* state, int places) noexcept nogil:
    """Move every hand to the left, with its known voids (trump.pass, know.void)."""
    cdef CardSet[SEATS] hands
    cdef ColourSet[SEATS] voids
    cdef Seat seat
    for seat in range(SEATS):
        hands[seat] = state.hands[left_of(seat, -places)]
        voids[seat] = state.voids[left_of(seat, -places)]
    for seat in range(SEATS):
        state.hands[seat] = hands[seat]
        state.voids[seat] = voids[seat]
    state.held = held_after_passing(state.held, places)


cdef inline void emit_cards(int kind, Seat seat, CardSet cards, Sink* sink) noexcept nogil:
    """An event for each card, which only that seat sees."""
    while cards:
        emit(sink, kind, seat, lowest_bit(cards), NOTHING, 0, only(seat))
        cards = without_lowest(cards)


cdef void emit_trump(const State* state, int places, PlaceSet held_before, Sink* sink) noexcept nogil:
    """The trump card and its pass. A hand is revealed to a player who gets it for the first time."""
    cdef Seat seat
    emit(sink, DRAW, NOTHING, CARDS + state._trump_card, NOTHING, 0, EVERYONE)
    if places:
        emit(sink, HANDS_PASS, NOTHING, NOTHING, NOTHING, places, EVERYONE)
    if has_bit(held_before, left_of(0, -places)):
        return
    for seat in range(SEATS):
        emit_cards(REVEAL, seat, state.hands[seat], sink)


cdef inline uint32_t pick_trump(const State* state, int trick) noexcept nogil:
    """Which of the trump cards still left is turned up for this trick."""
    return random_below(state.head._key, TRUMP_STREAM, TRICKS * state.deal + trick, TRICKS - trick)


cdef inline TrumpId first_copy(const Tables* tables, TrumpId card) noexcept nogil:
    return lowest_bit(tables.trump_copies[card])


cdef inline TrumpId turn_up_trump(State* state, const Tables* tables, int trick) noexcept nogil:
    """Draw a trick's trump card (trump.flip)."""
    cdef TrumpId card = lowest_bit(nth_bit(state.trumps_left, pick_trump(state, trick)))
    # Of two like cards the first always goes first, so that equal positions have equal bytes.
    state.trumps_left ^= only_lowest(state.trumps_left & tables.trump_copies[card])
    state._trump_card = first_copy(tables, card)
    state.trump = tables.trump_colour[card]
    return card


cdef inline void start_trick(State* state, const Tables* tables, int trick, Sink* sink) noexcept nogil:
    """The hands may move, but the lead does not (trump.pass, trump.lead-stays)."""
    cdef PlaceSet held_before = state.held
    cdef int places = tables.trump_pass[turn_up_trump(state, tables, trick)]
    pass_hands(state, places)
    state.head.player = state.leader
    if sink != NULL:
        emit_trump(state, places, held_before, sink)

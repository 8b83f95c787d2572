# One trick: its trump, which cards may be played, and who wins it.

cdef inline uint64_t whole_pack() noexcept nogil:
    return bit(CARDS) - 1


cdef inline uint64_t whole_colour(unsigned colour) noexcept nogil:
    return (<uint64_t>0xFF) << RANKS * colour


cdef inline unsigned colour_of(unsigned card) noexcept nogil:
    return card // <unsigned>RANKS


cdef inline int left_of(int seat, int places) noexcept nogil:
    return (seat + places) & 3


cdef inline int team_of(int seat) noexcept nogil:
    return seat & 1


cdef inline int tricks_played(const State* state) noexcept nogil:
    return state.tricks[0] + state.tricks[1]


cdef inline uint64_t cards_in_trick(const State* state) noexcept nogil:
    cdef uint64_t cards = 0
    cdef int seat
    for seat in range(SEATS):
        cards |= bit(state.trick[seat] & 63)  # NONE lands outside the pack
    return cards & whole_pack()


cdef inline uint64_t cards_of_or_all(uint64_t cards, unsigned colour) noexcept nogil:
    """Those of `cards` in this colour, or all of them if there are none."""
    cdef uint64_t matching = cards & whole_colour(colour)
    return matching | (cards & -<uint64_t>(matching == 0))  # a branch here could not be predicted


cdef inline uint64_t playable_cards(const State* state) noexcept nogil:
    """What the player to move may play (play.order, play.follow, play.free)."""
    cdef uint64_t hand = state.hands[state.head.player]
    cdef int lead = state.trick[state.leader]
    return hand if lead == NONE else cards_of_or_all(hand, colour_of(lead))


cdef inline int best_card(uint64_t trick, unsigned led, unsigned trump) noexcept nogil:
    """The highest trump, or else the highest card of the colour led (trick.trumped, trick.highest)."""
    return highest_bit(cards_of_or_all(trick & (whole_colour(led) | whole_colour(trump)), trump))


cdef inline void pass_hands(State* state, int places) noexcept nogil:
    """Move every hand to the left, with its known voids (trump.pass, know.void)."""
    cdef uint64_t[4] hands
    cdef uint8_t[4] voids
    cdef int seat
    for seat in range(SEATS):
        hands[seat] = state.hands[left_of(seat, -places)]
        voids[seat] = state.voids[left_of(seat, -places)]
    for seat in range(SEATS):
        state.hands[seat] = hands[seat]
        state.voids[seat] = voids[seat]


cdef void report_trump(const State* state, int places, int held_before, Sink* sink) noexcept nogil:
    cdef int seat
    cdef uint64_t cards
    emit(sink, DRAW, NOTHING, CARDS + state._trump_card, NOTHING, 0, EVERYONE)
    if places:
        emit(sink, HANDS_PASS, NOTHING, NOTHING, NOTHING, places, EVERYONE)
    if held_before & bit(left_of(0, -places)):
        return
    for seat in range(SEATS):
        cards = state.hands[seat]
        while cards:
            emit(sink, REVEAL, seat, lowest_bit(cards), NOTHING, 0, only(seat))
            cards &= cards - 1


cdef inline uint32_t pick_trump(const State* state, int trick) noexcept nogil:
    """Which of the trump cards still left is turned up for this trick."""
    return random_below(state.head._key, TRUMP_STREAM, TRICKS * state.deal + trick, TRICKS - trick)


cdef inline int turn_up_trump(State* state, const Tables* tables, int trick) noexcept nogil:
    """Draw a trick's trump, and return how far it passes the hands (trump.flip, know.held)."""
    cdef int card = lowest_bit(nth_bit(state.trumps_left, pick_trump(state, trick)))
    cdef int places = tables.trump_pass[card]
    # Of two like cards the first always goes first, so that equal positions have equal bytes.
    cdef uint64_t copies = tables.trump_copies[card]
    cdef uint64_t alike = state.trumps_left & copies
    state.trumps_left ^= alike & -alike
    state._trump_card = lowest_bit(copies)
    state.trump = tables.trump_colour[card]
    state.held = (state.held << places | state.held >> (SEATS - places) | 1) & 15
    return places


cdef inline void start_trick(State* state, const Tables* tables, int trick, Sink* sink) noexcept nogil:
    """The hands may move, but the lead does not (trump.pass, trump.lead-stays)."""
    cdef int held_before = state.held
    cdef int places = turn_up_trump(state, tables, trick)
    pass_hands(state, places)
    state.head.player = state.leader
    if sink != NULL:
        report_trump(state, places, held_before, sink)


cdef inline void award_tricks(State* state, const Tables* tables, int team, int tricks) noexcept nogil:
    """Only the classic game pays for tricks as they are won (score.trick, bid.made)."""
    state.tricks[team] += tricks
    if not tables.expert:
        state.points[team] += TRICK_POINTS * tricks

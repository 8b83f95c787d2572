# The decisions: bids and cards.

cdef inline void reset(State* state, const Tables* tables, Sink* sink) noexcept nogil:
    start_deal(state, tables, sink)


cdef inline bint bidding(const State* state) noexcept nogil:
    return state.trump == NONE


cdef inline uint64_t legal_set(const void* any_state) noexcept nogil:
    cdef const State* state = <const State*>any_state
    return bit(MAX_ACTIONS) - bit(FIRST_BID) if bidding(state) else playable_cards(state)


cdef inline int legal_actions(const State* state, const Tables* tables, int32_t* out) noexcept nogil:
    return list_few(legal_set(state), 0, out)


cdef inline void make_bid(State* state, const Tables* tables, int tricks, Sink* sink) noexcept nogil:
    """The dealer bids second, and then play starts (bid.order)."""
    state.bids[team_of(state.head.player)] = tricks
    if state.head.player == dealer_of(state):
        start_trick(state, tables, 0, sink)
    else:
        state.head.player = dealer_of(state)


cdef inline void end_trick(State* state, const Tables* tables, Sink* sink) noexcept nogil:
    cdef int best = best_card(cards_in_trick(state), colour_of(state.trick[state.leader]), state.trump)
    cdef int following = tricks_played(state) + 1  # read now, so that its trump need not wait for the winner
    cdef int seat, winner = 0
    for seat in range(SEATS):
        winner += seat * (state.trick[seat] == best)
        state.trick[seat] = NONE
    award_tricks(state, tables, team_of(winner), 1)
    state.leader = winner  # trick.next-lead
    emit(sink, TRICK_WON, winner, best, NOTHING, 0, EVERYONE)
    if following < TRICKS:
        start_trick(state, tables, following, sink)
    elif end_deal(state, tables, sink):
        start_deal(state, tables, sink)


cdef inline void play_card(State* state, const Tables* tables, int card, Sink* sink) noexcept nogil:
    cdef int seat = state.head.player
    cdef unsigned led = colour_of(card if seat == state.leader else state.trick[state.leader])
    state.trick[seat] = card
    state.hands[seat] ^= bit(card)
    state.voids[seat] |= (colour_of(card) != led) << led  # know.void
    emit(sink, PLAY, seat, card, NOTHING, 0, EVERYONE)
    state.head.player = left_of(seat, 1)
    if state.head.player == state.leader:
        end_trick(state, tables, sink)


cdef inline void step(State* state, const Tables* tables, int action, Sink* sink) noexcept nogil:
    emit(sink, ACTION, state.head.player, NOTHING, NOTHING, action, EVERYONE)
    if action >= FIRST_BID:
        make_bid(state, tables, action - FIRST_BID, sink)
    else:
        play_card(state, tables, action, sink)


cdef inline void scores(const State* state, const Tables* tables, int32_t* out) noexcept nogil:
    """Partners share their team's points (score.shared)."""
    cdef int seat
    for seat in range(SEATS):
        out[seat] = state.points[team_of(seat)]

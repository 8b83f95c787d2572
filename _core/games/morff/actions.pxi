# The decisions: bids and cards.

cdef inline void make_bid(State* state, const Tables* tables, int tricks, Sink* sink) noexcept nogil:
    """The dealer bids second, and then play starts (bid.order)."""
    state.bids[team_of(state.head.player)] = tricks
    if state.head.player == dealer_of(state):
        start_trick(state, tables, 0, sink)
    else:
        state.head.player = dealer_of(state)


cdef inline void end_trick(State* state, const Tables* tables, Sink* sink) noexcept nogil:
    cdef CardId best = best_card(cards_in_trick(state), colour_led(state), state.trump)
    cdef int next_trick = tricks_played(state) + 1  # read first, so its trump need not wait for the winner
    cdef Seat seat, winner = 0
    for seat in range(SEATS):
        winner += seat * (state.trick[seat] == best)  # a branch here could not be predicted
        state.trick[seat] = NONE
    award_tricks(state, tables, team_of(winner), 1)
    state.leader = winner  # trick.next-lead
    emit(sink, TRICK_WON, winner, best, NOTHING, 0, EVERYONE)
    if next_trick == TRICKS:
        if end_deal(state, tables, sink):
            start_deal(state, tables, sink)
    elif may_end_in_mid_deal(state, tables, 0):
        end_in_mid_deal(state, tables, sink)
    else:
        start_trick(state, tables, next_trick, sink)


cdef inline void play_card(State* state, const Tables* tables, CardId card, Sink* sink) noexcept nogil:
    cdef Seat seat = state.head.player
    cdef Colour led = colour_of(card if seat == state.leader else state.trick[state.leader])
    state.trick[seat] = card
    state.hands[seat] ^= bit(card)
    state.voids[seat] |= (colour_of(card) != led) << led  # know.void
    emit(sink, PLAY, seat, card, NOTHING, 0, EVERYONE)
    state.head.player = left_of(seat, 1)
    if state.head.player == state.leader:
        end_trick(state, tables, sink)


cdef inline void step(State* state, const Tables* tables, Action action, Sink* sink) noexcept nogil:
    emit(sink, ACTION, state.head.player, NOTHING, NOTHING, action, EVERYONE)
    if action >= FIRST_BID:
        make_bid(state, tables, action - FIRST_BID, sink)
    else:
        play_card(state, tables, action, sink)

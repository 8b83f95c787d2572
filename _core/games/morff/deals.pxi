# One deal: dealing, scoring, and whether the game goes on.

cdef inline int dealer_of(const State* state) noexcept nogil:
    return state.deal & 3


cdef void report_deal(const State* state, Sink* sink) noexcept nogil:
    cdef int seat, card
    emit(sink, NEW_DEAL, dealer_of(state), NOTHING, NOTHING, state.deal, EVERYONE)
    for seat in range(SEATS):
        for card in range(CARDS):
            if state.hands[seat] & bit(card):
                emit(sink, DRAW, seat, card, NOTHING, 0, only(seat))


cdef inline void deal_cards(State* state) noexcept nogil:
    """Each card in turn goes to one of the free places in the four hands (deal.hands)."""
    cdef uint32_t[3] places      # free in seats 0 to i
    cdef uint64_t[3] cards       # dealt to seats 0 to i
    cdef uint32_t place, first = CARDS * <uint32_t>state.deal
    cdef int card, i
    for i in range(3):
        places[i] = TRICKS * (i + 1)
        cards[i] = 0
    for card in range(CARDS):
        place = random_below(state.head._key, DEAL_STREAM, first + card, CARDS - card)
        for i in range(3):
            cards[i] |= <uint64_t>(place < places[i]) << card
            places[i] -= place < places[i]
    state.hands[0] = cards[0]
    state.hands[1] = cards[1] ^ cards[0]
    state.hands[2] = cards[2] ^ cards[1]
    state.hands[3] = whole_pack() ^ cards[2]


cdef void start_deal(State* state, const Tables* tables, Sink* sink) noexcept nogil:
    """Deal, then go to the bids or the dealer's lead (deal.dealer, deal.first-lead, bid.order)."""
    cdef int i
    deal_cards(state)
    for i in range(SEATS):
        state.trick[i] = NONE
        state.voids[i] = 0
    for i in range(2):
        state.bids[i] = NONE
        state.tricks[i] = 0
    state.trumps_left = ALL_TRUMPS
    state.trump = state._trump_card = NONE
    state.held = 1
    state.leader = dealer_of(state)
    if sink != NULL:
        report_deal(state, sink)
    if tables.expert:
        state.head.player = left_of(dealer_of(state), 1)
    else:
        start_trick(state, tables, 0, sink)


cdef inline void settle_bid(State* state, const Tables* tables, int team, Sink* sink) noexcept nogil:
    """Score a team's bid (bid.made, bid.failed)."""
    cdef int bid = state.bids[team]
    cdef int extra = state.tricks[team] - bid
    if extra >= 0:
        state.points[team] += TRICK_POINTS * bid + tables.overtrick_points * extra
    else:
        state.points[team] -= TRICK_POINTS * bid
    emit(sink, BID_MADE if extra >= 0 else BID_FAILED, team, NOTHING, NOTHING, bid, EVERYONE)


cdef inline void judge_game(Head* head, const State* state, const Tables* tables, Sink* sink) noexcept nogil:
    """End the game if the deal just scored was its last (end.target, end.tie, end.deals, end.cap)."""
    cdef int ahead = NOBODY if state.points[0] == state.points[1] else state.points[1] > state.points[0]
    if tables.deals:
        if state.deal + 1 == tables.deals:
            finish(head, DEALS_PLAYED, ahead, sink)
    elif ahead != NOBODY and state.points[ahead] >= tables.target:
        finish(head, TARGET_REACHED, ahead, sink)
    elif state.deal + 1 == tables.max_deals:
        cut_short(head, DEAL_CAP, sink)


cdef inline bint end_deal(State* state, const Tables* tables, Sink* sink) noexcept nogil:
    """Score the deal (score.last-trick). If another is due, count on to it and return True."""
    cdef int team
    state.points[team_of(state.leader)] += LAST_TRICK_POINTS
    for team in range(2):
        if tables.expert:
            settle_bid(state, tables, team, sink)
        emit(sink, DEAL_SCORED, team, NOTHING, NOTHING, state.points[team], EVERYONE)
    judge_game(&state.head, state, tables, sink)
    if state.head.player == NOBODY:
        return False
    state.deal += 1
    return True

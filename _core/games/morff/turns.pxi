# The flow of deals: dealing, scoring, and whether the game goes on.

cdef void emit_deal(const State* state, Sink* sink) noexcept nogil:
    cdef Seat seat
    emit(sink, NEW_DEAL, dealer_of(state), NOTHING, NOTHING, state.deal, EVERYONE)
    for seat in range(SEATS):
        emit_cards(DRAW, seat, state.hands[seat], sink)


cdef inline uint32_t deal_card(uint64_t key, uint32_t counter, CardId card, uint32_t* room) noexcept nogil:
    """Return a 1 in each byte of `room` whose free places the card took one of."""
    cdef uint32_t place = random_below(key, DEAL_STREAM, counter, CARDS - card)
    cdef uint32_t fits = (room[0] + (127 - place) * 0x010101U) >> 7 & 0x010101U  # where place < room
    room[0] -= fits
    return fits


cdef inline void deal_cards(State* state) noexcept nogil:
    """Each card in turn goes to one of the free places in the four hands (deal.hands)."""
    # A byte for each of three seats: its free places and those of the seats before it, taken together.
    cdef uint32_t room = TRICKS * 0x030201U
    cdef CardSet[SEATS - 1] dealt = [0, 0, 0]  # likewise their cards
    cdef uint32_t ranks, counter
    cdef int colour, pair, card, seat
    for colour in range(COLOURS):
        ranks = 0
        for pair in range(RANKS // 2):  # two cards share a random word
            card = RANKS * colour + 2 * pair
            counter = CARDS * state.deal + card
            ranks |= deal_card(state.head._key, counter & ~1U, card, &room) << 2 * pair
            ranks |= deal_card(state.head._key, counter | 1U, card + 1, &room) << 2 * pair + 1
        for seat in range(SEATS - 1):
            dealt[seat] |= <CardSet><RankSet>(ranks >> 8 * seat) << RANKS * colour
    state.hands[0] = dealt[0]
    state.hands[1] = dealt[1] ^ dealt[0]
    state.hands[2] = dealt[2] ^ dealt[1]
    state.hands[3] = whole_pack() ^ dealt[2]


cdef void start_deal(State* state, const Tables* tables, Sink* sink) noexcept nogil:
    """Deal, then go to the bids or the dealer's lead (deal.dealer, deal.first-lead, bid.order)."""
    cdef Seat seat
    cdef Team team
    deal_cards(state)
    for seat in range(SEATS):
        state.trick[seat] = NONE
        state.voids[seat] = 0
    for team in range(TEAMS):
        state.bids[team] = NONE
        state.tricks[team] = 0
    state.trumps_left = ALL_TRUMPS
    state.trump = state._trump_card = NONE
    state.held = OWN_HAND
    state.leader = dealer_of(state)
    if sink != NULL:
        emit_deal(state, sink)
    if tables.expert:
        state.head.player = left_of(dealer_of(state), 1)
    else:
        start_trick(state, tables, 0, sink)


cdef inline void reset(State* state, const Tables* tables, Sink* sink) noexcept nogil:
    start_deal(state, tables, sink)


cdef inline void settle_bid(State* state, const Tables* tables, Team team, Sink* sink) noexcept nogil:
    """Score a team's bid (bid.made, bid.failed)."""
    cdef int bid = state.bids[team]
    cdef int overtricks = state.tricks[team] - bid
    if overtricks >= 0:
        state.points[team] += TRICK_POINTS * bid + tables.overtrick_points * overtricks
    else:
        state.points[team] -= TRICK_POINTS * bid
    emit(sink, BID_MADE if overtricks >= 0 else BID_FAILED, team, NOTHING, NOTHING, bid, EVERYONE)


cdef inline void end_game_if_due(
    Head* head, const State* state, const Tables* tables, Sink* sink
) noexcept nogil:
    """End the game if the deal just scored was its last (end.target, end.tie, end.deals, end.cap)."""
    cdef Team ahead = NOBODY if state.points[0] == state.points[1] else state.points[1] > state.points[0]
    if tables.deals:
        if state.deal + 1 == tables.deals:
            finish(head, DEALS_PLAYED, ahead, sink)
    elif ahead != NOBODY and state.points[ahead] >= tables.target:
        finish(head, TARGET_REACHED, ahead, sink)
    elif state.deal + 1 == tables.max_deals:
        cut_short(head, DEAL_CAP, sink)


cdef inline bint may_end_in_mid_deal(const State* state, const Tables* tables, int gain) noexcept nogil:
    """Whether a team that gained so many more points would win on the spot (end.sudden)."""
    return tables.sudden_win and max(state.points[0], state.points[1]) + gain >= tables.target


cdef void end_in_mid_deal(State* state, const Tables* tables, Sink* sink) noexcept nogil:
    cdef Team team
    for team in range(TEAMS):
        emit(sink, DEAL_SCORED, team, NOTHING, NOTHING, state.points[team], EVERYONE)
    finish(&state.head, TARGET_REACHED, team_of(state.leader), sink)


cdef inline bint end_deal(State* state, const Tables* tables, Sink* sink) noexcept nogil:
    """Score the deal (score.last-trick). If another is due, count on to it and return True."""
    cdef Team team
    state.points[team_of(state.leader)] += LAST_TRICK_POINTS
    for team in range(TEAMS):
        if tables.expert:
            settle_bid(state, tables, team, sink)
        emit(sink, DEAL_SCORED, team, NOTHING, NOTHING, state.points[team], EVERYONE)
    end_game_if_due(&state.head, state, tables, sink)
    if state.head.player == NOBODY:
        return False
    state.deal += 1
    return True


cdef inline void scores(const State* state, const Tables* tables, int32_t* out) noexcept nogil:
    """Partners share their team's points (score.shared)."""
    cdef Seat seat
    for seat in range(SEATS):
        out[seat] = state.points[team_of(seat)]

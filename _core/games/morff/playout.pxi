# Random play a whole trick at a time, and how far a search looks.

cdef uint32_t clock(const void* any_state, uint32_t decisions) noexcept nogil:
    """A decision's counter is its place in the game, so a playout may start anywhere."""
    cdef const State* state = <const State*>any_state
    cdef uint32_t first = 4 * WORDS_PER_DEAL * state.deal
    if bidding(state):
        return first + (state.head.player == dealer_of(state))
    return first + 4 * (1 + tricks_played(state)) + left_of(state.head.player, -state.leader)


cdef inline uint64_t random_card(uint64_t cards, uint64_t bits) noexcept nogil:
    return nth_bit(cards, scale_move(bits, count_bits(cards)))


cdef inline int play_random_trick(State* state) noexcept nogil:
    """Play four cards and return who won. The followers do not depend on each other, so they overlap."""
    cdef uint64_t bits = random_word(
        state.head._key, POLICY_STREAM, WORDS_PER_DEAL * state.deal + 1 + tricks_played(state)
    )
    cdef int leader = state.leader
    cdef uint64_t[4] cards
    cdef int i, seat
    cards[0] = random_card(state.hands[leader], bits)
    state.hands[leader] ^= cards[0]
    cdef unsigned led = colour_of(lowest_bit(cards[0]))
    for i in range(1, SEATS):
        seat = left_of(leader, i)
        cards[i] = random_card(cards_of_or_all(state.hands[seat], led), bits >> 16 * i)
        give_up_card(state, seat, cards[i], led)
    cdef uint64_t best = bit(best_card(cards[0] | cards[1] | cards[2] | cards[3], led, state.trump))
    return left_of(leader, (cards[1] == best) + 2 * (cards[2] == best) + 3 * (cards[3] == best))


cdef int playout(void* any_state, const void* any_tables, bint to_horizon) noexcept nogil:
    cdef State* state = <State*>any_state
    cdef const Tables* tables = <const Tables*>any_tables
    cdef int decisions = 0, first_deal = state.deal
    cdef uint64_t legal
    while state.head.player != NOBODY and not (to_horizon and state.deal != first_deal):
        if bidding(state) or state.head.player != state.leader:
            legal = legal_set(state)
            legal = nth_bit(legal, random_move(state.head._key, clock(state, 0), count_bits(legal)))
            step(state, tables, lowest_bit(legal), NULL)
            decisions += 1
            continue
        award_trick(state, tables, play_random_trick(state))
        decisions += SEATS
        if tricks_played(state) < TRICKS:
            start_trick(state, tables, NULL)
        elif end_deal(state, tables, NULL) and not to_horizon:
            start_deal(state, tables, NULL)
    return decisions


cdef bint at_horizon(const void* state, const void* root) noexcept nogil:
    """A search looks to the end of the deal: later deals add only noise."""
    cdef const State* position = <const State*>state
    return position.head.player == NOBODY or position.deal != (<const State*>root).deal


cdef float value(const void* any_state, const void* any_root, const void* tables, int player) noexcept nogil:
    """The result if there is one, and otherwise the points gained on the other team since the root."""
    cdef const State* state = <const State*>any_state
    cdef const State* root = <const State*>any_root
    cdef const Tables* options = <const Tables*>tables
    if state.head.player == NOBODY and not state.head.truncated:
        return outcome(&state.head, &options.head, player)
    cdef int us = team_of(player), them = 1 - us
    cdef int gain = state.points[us] - root.points[us] - (state.points[them] - root.points[them])
    # Past the widest swing of one deal, so that winning the game is worth more than any score.
    cdef int scale = LAST_TRICK_POINTS + TRICK_POINTS * (TRICKS + 1)
    if options.expert:
        scale += TRICKS * max(<int>TRICK_POINTS, options.overtrick_points)
    return <float>gain / scale

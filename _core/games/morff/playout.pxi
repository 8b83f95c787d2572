# Random play a whole deal at a time, and how far a search looks.

cdef uint32_t clock(const void* any_state, uint32_t decisions) noexcept nogil:
    """A decision's counter is its place in the game, so a playout may start anywhere."""
    cdef const State* state = <const State*>any_state
    cdef uint32_t first = 4 * WORDS_PER_DEAL * state.deal
    if bidding(state):
        return first + (state.head.player == dealer_of(state))
    return first + 4 * (1 + tricks_played(state)) + left_of(state.head.player, -state.leader)


cdef inline int play_random_trick(uint64_t* hands, int size, unsigned trump, uint64_t bits) noexcept nogil:
    """Play a card from each of the hands, the leader's first, and return which of them won.

    Each hand has `size` cards, and carries its voids in the bits above them. The time goes in waiting
    for one result after another, so whatever can be worked out ahead or side by side is.
    """
    cdef uint64_t[4] strength
    cdef uint64_t card = nth_bit(hands[0], scale_move(bits, size))
    cdef int lead = lowest_bit(card)
    cdef uint64_t led = whole_colour(colour_of(lead)), void_in_led = bit(CARDS + colour_of(lead))
    cdef uint64_t following, is_void, from_whole_hand
    cdef int i
    for i in range(SEATS):
        if i:
            from_whole_hand = nth_bit(hands[i], scale_move(bits >> 16 * i, size))
            following = hands[i] & led
            is_void = -<uint64_t>(following == 0)
            card = nth_bit(following | bit(63), scale_move(bits >> 16 * i, count_bits(following)))
            card = (card & led) | (from_whole_hand & is_void)
            hands[i] |= void_in_led & is_void
        hands[i] ^= card
        # Trumps move to the top byte, above any card of the colour led. The lowest bits say whose it is.
        strength[i] = card >> RANKS * trump << 56 | (card & led) << 2 | i
    return max(max(strength[0], strength[1]), max(strength[2], strength[3])) & 3


cdef inline void play_random_tricks(State* state, const Tables* tables) noexcept nogil:
    """Play from the start of a trick to the end of the deal, with the hands in registers."""
    cdef uint64_t[4] hands, before
    cdef uint64_t bits, key = state.head._key, first_word = WORDS_PER_DEAL * state.deal + 1
    cdef int first = tricks_played(state), leader = state.leader, won_by_1 = 0
    cdef int i, trick, turn
    for i in range(SEATS):
        hands[i] = state.hands[left_of(leader, i)] | <uint64_t>state.voids[left_of(leader, i)] << CARDS
    for trick in range(first, TRICKS):
        bits = random_word(key, POLICY_STREAM, first_word + trick)
        turn = play_random_trick(hands, TRICKS - trick, state.trump, bits)
        leader = left_of(leader, turn)
        won_by_1 += team_of(leader)
        if trick + 1 < TRICKS:
            turn -= turn_up_trump(state, tables, trick + 1)
        for i in range(SEATS):
            before[i] = hands[i]
        for i in range(SEATS):
            hands[i] = before[left_of(i, turn)]
    for i in range(SEATS):
        state.hands[i] = 0
        state.voids[left_of(leader, i)] = hands[i] >> CARDS
    state.leader = leader
    award_tricks(state, tables, 0, TRICKS - first - won_by_1)
    award_tricks(state, tables, 1, won_by_1)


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
        decisions += SEATS * (TRICKS - tricks_played(state))
        play_random_tricks(state, tables)
        if end_deal(state, tables, NULL) and not to_horizon:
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

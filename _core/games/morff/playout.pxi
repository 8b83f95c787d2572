# Random play a whole deal at a time, and how far a search looks.

cdef uint32_t clock(const void* any_state, uint32_t decisions) noexcept nogil:
    """A decision's counter is its place in the game, so a playout may start anywhere."""
    cdef const State* state = <const State*>any_state
    cdef uint32_t first = 4 * WORDS_PER_DEAL * state.deal
    if bidding(state):
        return first + (state.head.player == dealer_of(state))
    return first + 4 * (1 + tricks_played(state)) + left_of(state.head.player, -state.leader)


cdef inline int play_random_trick(uint64_t* hands, int size, unsigned trump, uint64_t bits) noexcept nogil:
    """Play a card from each of the hands of `size` cards, the leader's first, and return which one won."""
    cdef uint64_t card = nth_bit(hands[0], scale_move(bits, size))
    cdef uint64_t led = (<uint64_t>0xFF) << (lowest_bit(card) & -RANKS)
    cdef uint64_t playable, best = 0
    cdef int i
    for i in range(SEATS):
        if size == 1:
            card = hands[i]
        elif i:
            playable = hands[i] & led
            playable = playable if playable else hands[i]
            card = nth_bit(playable, scale_move(bits >> 16 * i, count_bits(playable)))
        hands[i] ^= card
        # Trumps move to the top byte, above any card of the colour led. The lowest bits say whose it is.
        best = max(best, card >> RANKS * trump << 56 | (card & led) * 4 + i)
    return best & 3


cdef inline void swap_if(uint64_t* a, uint64_t* b, int flag) noexcept nogil:
    cdef uint64_t difference = (a[0] ^ b[0]) & -<uint64_t>flag
    a[0] ^= difference
    b[0] ^= difference


cdef inline void rotate(uint64_t* hands, int places) noexcept nogil:
    """Bring the hand so many places along to the front, with neither a branch nor a trip through memory."""
    cdef int one = places & 1, two = places >> 1 & 1
    swap_if(&hands[0], &hands[1], one)
    swap_if(&hands[2], &hands[3], one)
    swap_if(&hands[0], &hands[2], two)
    swap_if(&hands[1], &hands[3], one ^ two)


cdef inline void draw_trumps(State* state, int first, uint8_t* cards) noexcept nogil:
    """The trump cards of the tricks from `first` on. Which of two like cards leaves changes no later pick."""
    cdef uint64_t card, left = state.trumps_left
    cdef int trick
    for trick in range(first, TRICKS):
        card = nth_bit(left, pick_trump(state, trick))
        left ^= card
        cards[trick] = lowest_bit(card)
    state.trumps_left = 0


cdef inline void play_random_tricks(State* state, const Tables* tables) noexcept nogil:
    """Play from the start of a trick to the end of the deal, with the hands in registers.

    Nobody has a use for `voids` and `held` once the hands are empty, so those are not kept up.
    """
    cdef uint64_t[4] hands
    cdef uint8_t[TRICKS] trumps
    cdef uint64_t bits, key = state.head._key, first_word = WORDS_PER_DEAL * state.deal + 1
    cdef int first = tricks_played(state), leader = state.leader, won_by_1 = 0
    cdef int i, trick, turn = leader
    trumps[first] = state._trump_card
    draw_trumps(state, first + 1, trumps)
    turn += tables.trump_pass[trumps[first]]  # which has happened already
    for i in range(SEATS):
        hands[i] = state.hands[i]
        state.hands[i] = 0
    for trick in range(first, TRICKS):
        rotate(hands, turn - tables.trump_pass[trumps[trick]])
        bits = random_word(key, POLICY_STREAM, first_word + trick)
        turn = play_random_trick(hands, TRICKS - trick, tables.trump_colour[trumps[trick]], bits)
        leader += turn
        won_by_1 += team_of(leader)
    state.leader = leader & 3
    state._trump_card = lowest_bit(tables.trump_copies[trumps[TRICKS - 1]])
    state.trump = tables.trump_colour[state._trump_card]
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

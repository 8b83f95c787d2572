# Random play a whole deal at a time, and how far a search looks.

cdef uint32_t clock(const void* any_state, uint32_t decisions) noexcept nogil:
    """A decision's counter is its place in the game, so a playout may start anywhere."""
    cdef const State* state = <const State*>any_state
    cdef uint32_t first = MOVES_PER_WORD * WORDS_PER_DEAL * state.deal
    if bidding(state):
        return first + (state.head.player == dealer_of(state))
    return first + MOVES_PER_WORD * (1 + tricks_played(state)) + places_from(state.leader, state.head.player)


cdef inline CardSet colour_around(CardSet card) noexcept nogil:
    """The whole colour of a set of one card."""
    return whole_colour(colour_of(lowest_bit(card)))


cdef inline uint64_t strength_of(CardSet card, int place, CardSet led, Colour trump) noexcept nogil:
    """A number that is highest for the `best_card` of a trick, and modulo SEATS is the card's `place`.

    A trump moves to the top byte, above any card of the colour led. Any other card counts for nothing.
    """
    return card >> RANKS * trump << 56 | (card & led) * SEATS + place


cdef inline int play_random_trick(CardSet* hands, int size, Colour trump, uint64_t rolls) noexcept nogil:
    """Play a card from each of the hands of `size` cards, the leader's first, and return which one won.

    `rolls` has 16 bits for each hand. Cards are sets of one here, as `nth_bit` gives them.
    """
    cdef CardSet card = nth_bit(hands[0], scale_move(rolls, size))
    cdef CardSet playable, led = colour_around(card)
    cdef uint64_t best = 0
    cdef int place
    for place in range(SEATS):
        if size == 1:
            card = hands[place]
        elif place:
            playable = hands[place] & led
            playable = playable if playable else hands[place]
            card = nth_bit(playable, scale_move(rolls >> 16 * place, count_bits(playable)))
        hands[place] ^= card
        best = max(best, strength_of(card, place, led, trump))
    return best % <unsigned>SEATS


cdef inline void swap_if(CardSet* a, CardSet* b, bint flag) noexcept nogil:
    cdef CardSet difference = (a[0] ^ b[0]) & all_if(flag)
    a[0] ^= difference
    b[0] ^= difference


cdef inline void rotate(CardSet* hands, int places) noexcept nogil:
    """Bring the hand so many places along to the front, with neither a branch nor a trip through memory."""
    cdef bint by_one = has_bit(places, 0), by_two = has_bit(places, 1)
    swap_if(&hands[0], &hands[1], by_one)
    swap_if(&hands[2], &hands[3], by_one)
    swap_if(&hands[0], &hands[2], by_two)
    swap_if(&hands[1], &hands[3], by_one ^ by_two)


cdef inline void draw_trumps(State* state, int first, uint8_t* cards) noexcept nogil:
    """The trump cards of the tricks from `first` on. Which of two like cards leaves changes no later pick."""
    cdef uint64_t drawn, left = state.trumps_left  # TrumpSets, at the width of `nth_bit`
    cdef int trick
    for trick in range(first, TRICKS):
        drawn = nth_bit(left, pick_trump(state, trick))
        left ^= drawn
        cards[trick] = lowest_bit(drawn)
    state.trumps_left = 0


cdef inline void play_random_tricks(State* state, const Tables* tables) noexcept nogil:
    """Play from the start of a trick to the end of the deal, with the hands in registers, in playing order.

    Nobody has a use for `voids` and `held` once the hands are empty, so those are not kept up.
    """
    cdef CardSet[SEATS] hands
    cdef uint8_t[TRICKS] trumps
    cdef uint64_t rolls, key = state.head._key, first_word = WORDS_PER_DEAL * state.deal + 1
    cdef int trick, first = tricks_played(state), won_by_team_1 = 0
    cdef Seat seat, leader = state.leader
    cdef int leading_hand = leader  # its place in `hands`, before the next trump passes them
    trumps[first] = state._trump_card
    draw_trumps(state, first + 1, trumps)
    leading_hand += tables.trump_pass[trumps[first]]  # the first trump has passed them already
    for seat in range(SEATS):
        hands[seat] = state.hands[seat]
        state.hands[seat] = 0
    for trick in range(first, TRICKS):
        rotate(hands, leading_hand - tables.trump_pass[trumps[trick]])
        rolls = random_word(key, POLICY_STREAM, first_word + trick)
        leading_hand = play_random_trick(hands, TRICKS - trick, tables.trump_colour[trumps[trick]], rolls)
        leader += leading_hand  # brought back to a seat once, below
        won_by_team_1 += team_of(leader)
    state.leader = left_of(leader, 0)
    state._trump_card = first_copy(tables, trumps[TRICKS - 1])
    state.trump = tables.trump_colour[state._trump_card]
    award_tricks(state, tables, 0, TRICKS - first - won_by_team_1)
    award_tricks(state, tables, 1, won_by_team_1)


cdef inline Action random_action(const State* state) noexcept nogil:
    cdef ActionSet legal = legal_set(state)
    return lowest_bit(nth_bit(legal, random_move(state.head._key, clock(state, 0), count_bits(legal))))


cdef int playout(void* any_state, const void* any_tables, bint to_horizon) noexcept nogil:
    cdef State* state = <State*>any_state
    cdef const Tables* tables = <const Tables*>any_tables
    cdef int decisions = 0, first_deal = state.deal
    while state.head.player != NOBODY and not (to_horizon and state.deal != first_deal):
        if (
            bidding(state) or state.head.player != state.leader
            or may_end_in_mid_deal(state, tables, TRICKS * TRICK_POINTS)
        ):
            step(state, tables, random_action(state), NULL)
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


cdef float value(
    const void* any_state, const void* any_root, const void* any_tables, Seat player
) noexcept nogil:
    """The result if there is one, and otherwise the points gained on the other team since the root."""
    cdef const State* state = <const State*>any_state
    cdef const State* root = <const State*>any_root
    cdef const Tables* tables = <const Tables*>any_tables
    if state.head.player == NOBODY and not state.head.truncated:
        return outcome(&state.head, &tables.head, player)
    cdef Team us = team_of(player), them = 1 - us
    cdef int gain = state.points[us] - root.points[us] - (state.points[them] - root.points[them])
    # Past the widest swing of one deal, so that winning the game is worth more than any score.
    cdef int scale = LAST_TRICK_POINTS + TRICK_POINTS * (TRICKS + 1)
    if tables.expert:
        scale += TRICKS * max(<int>TRICK_POINTS, tables.overtrick_points)
    return <float>gain / scale

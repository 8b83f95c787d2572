# Playing a whole deal at a time, and how far a search looks.

cdef enum Style:
    RANDOM
    GREEDY
    OPEN                   # see open_play.pxi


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


cdef inline void draw_trumps(const State* state, int first, uint8_t* cards) noexcept nogil:
    """The trump cards of the tricks from `first` on. Which of two like cards leaves changes no later pick."""
    cdef uint64_t earlier, left = 0  # a list of TrumpIds, with four bits for each
    cdef int card, trick, place
    for card in range(TRICKS - 1, -1, -1):
        left ^= (left ^ (left << 4 | card)) & all_if(has_bit(state.trumps_left, card))
    for trick in range(first, TRICKS):
        place = 4 * pick_trump(state, trick)
        cards[trick], earlier = left >> place & 15, bits_below(place)
        left = left & earlier | left >> 4 & ~earlier


cdef inline void sweep_up(
    State* state, const Tables* tables, TrumpId trump, Seat leader, int won_by_team_1
) noexcept nogil:
    """Leave the state as the rest of the deal's tricks would, given the last one's trump and winner.

    Nobody has a use for `voids` and `held` once the hands are empty, so those are not kept up.
    """
    memset(state.hands, 0, sizeof(state.hands))
    state.leader = left_of(leader, 0)
    state.trumps_left = 0
    state._trump_card = first_copy(tables, trump)
    state.trump = tables.trump_colour[trump]
    award_tricks(state, tables, 0, TRICKS - tricks_played(state) - won_by_team_1)
    award_tricks(state, tables, 1, won_by_team_1)


cdef inline void play_random_tricks(State* state, const Tables* tables) noexcept nogil:
    """From the start of a trick to the end of the deal, with the hands in registers, in playing order."""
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
    for trick in range(first, TRICKS):
        rotate(hands, leading_hand - tables.trump_pass[trumps[trick]])
        rolls = random_word(key, POLICY_STREAM, first_word + trick)
        leading_hand = play_random_trick(hands, TRICKS - trick, tables.trump_colour[trumps[trick]], rolls)
        leader += leading_hand  # brought back to a seat only at the end
        won_by_team_1 += team_of(leader)
    sweep_up(state, tables, trumps[TRICKS - 1], leader, won_by_team_1)


cdef inline void play_greedy_tricks(State* state, const Tables* tables, bint is_open) noexcept nogil:
    """Like `play_random_tricks`."""
    cdef Round round = round_of(state)
    cdef ColourSet[TRICKS] to_come     # as trumps, after each trick
    cdef uint8_t[TRICKS] trumps
    cdef int trick, first = tricks_played(state), won_by_team_1 = 0
    cdef Seat leader = state.leader
    trumps[first] = state._trump_card
    draw_trumps(state, first + 1, trumps)
    to_come[TRICKS - 1] = 0
    for trick in range(TRICKS - 1, first if is_open else TRICKS, -1):
        to_come[trick - 1] = to_come[trick] | bit(tables.trump_colour[trumps[trick]])
    for trick in range(first, TRICKS):
        if trick > first:
            begin_round(&round, tables, trumps[trick])
        if not is_open:
            play_trick(&round, 0)
        elif trick == TRICKS - 2:
            finish_perfectly(&round, tables, trumps[TRICKS - 1], 0)
        else:
            round.held = ALL_PLACES
            play_trick(&round, colours_on_ladder(to_come[trick]))
        leader += round.winner
        won_by_team_1 += team_of(leader)
    sweep_up(state, tables, trumps[TRICKS - 1], leader, won_by_team_1)


cdef inline Action random_action(const State* state) noexcept nogil:
    cdef ActionSet legal = legal_set(state)
    return lowest_bit(nth_bit(legal, random_move(state.head._key, clock(state, 0), count_bits(legal))))


cdef inline int play_on(State* state, const Tables* tables, bint to_horizon, Style style) noexcept nogil:
    cdef int action, decisions = 0, first_deal = state.deal
    while state.head.player != NOBODY and not (to_horizon and state.deal != first_deal):
        if (
            bidding(state) or state.head.player != state.leader
            or may_end_in_mid_deal(state, tables, TRICKS * TRICK_POINTS)
        ):
            action = random_action(state) if style == RANDOM else greedy(state, tables, NULL)
            step(state, tables, action, NULL)
            decisions += 1
            continue
        decisions += SEATS * (TRICKS - tricks_played(state))
        if style == RANDOM:
            play_random_tricks(state, tables)
        else:
            play_greedy_tricks(state, tables, style == OPEN)
        if end_deal(state, tables, NULL) and not to_horizon:
            start_deal(state, tables, NULL)
    return decisions


cdef int playout(void* state, const void* tables, bint to_horizon) noexcept nogil:
    return play_on(<State*>state, <const Tables*>tables, to_horizon, RANDOM)


cdef int greedy_playout(void* state, const void* tables, bint to_horizon) noexcept nogil:
    return play_on(<State*>state, <const Tables*>tables, to_horizon, GREEDY)


cdef int open_playout(void* state, const void* tables) noexcept nogil:
    return play_on(<State*>state, <const Tables*>tables, True, OPEN)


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

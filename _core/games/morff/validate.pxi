# Whether a state from outside is one that the rules can play on from.

cdef inline bint ended_in_mid_deal(const State* state, const Tables* tables) noexcept nogil:
    return tables.sudden_win and state.head.end_reason == TARGET_REACHED and 0 < tricks_played(state) < TRICKS


cdef inline const char* check_counters(const State* state, const Tables* tables) noexcept nogil:
    cdef Team team
    if not is_zero(state._spare, sizeof(state._spare)):
        return "its padding is not zero"
    if state.deal >= (tables.deals or tables.max_deals):
        return "deal is past the last one that the options allow"
    if not 0 <= state.leader < SEATS:
        return "leader is not a seat"
    if state.held > ALL_PLACES or not state.held & OWN_HAND:
        return "held must include the hand that each player holds now"
    for team in range(TEAMS):
        if not -MAX_POINTS <= state.points[team] <= MAX_POINTS:
            return "points are out of range"
        if not NONE <= state.bids[team] <= (TRICKS if tables.expert else NONE):
            return "a bid is from 0 to 10, and is made only in the expert game"
    if state.head.player != NOBODY and may_end_in_mid_deal(state, tables, 0):
        return "with sudden_win, the game is over once a team has reached the target"
    if ended_in_mid_deal(state, tables):
        return NULL
    if tricks_played(state) > TRICKS or (tricks_played(state) == TRICKS) != (state.head.player == NOBODY):
        return "tricks must add up to ten when the game is over, and to fewer before"
    return NULL


cdef inline bint earlier_copy_is_left(const State* state, const Tables* tables, TrumpId card) noexcept nogil:
    return state.trumps_left & tables.trump_copies[card] & bits_below(card) != 0


cdef inline const char* check_trumps(const State* state, const Tables* tables) noexcept nogil:
    cdef TrumpId card
    cdef int turned = tricks_played(state) + (state.head.player != NOBODY and not bidding(state))
    if state.trumps_left > ALL_TRUMPS or count_bits(state.trumps_left) != TRICKS - turned:
        return "trumps_left must hold one card for each trick still to start"
    for card in range(1, TRICKS):
        if not has_bit(state.trumps_left, card) and earlier_copy_is_left(state, tables, card):
            return "of two like trump cards, trumps_left must lose the first one first"
    card = state._trump_card
    if bidding(state):
        if card != NONE:
            return "a trump card is up, but no colour is trump"
        return NULL
    if not 0 <= card < TRICKS or card != first_copy(tables, card):
        return "the trump card is not in the trump deck"
    if state.trump != tables.trump_colour[card] or has_bit(state.trumps_left, card):
        return "trump must be the colour of a card that has left the trump deck"
    return NULL


cdef inline const char* check_bids(const State* state, const Tables* tables) noexcept nogil:
    cdef Seat dealer = dealer_of(state)
    if not bidding(state):
        if tables.expert and (state.bids[0] == NONE or state.bids[1] == NONE):
            return "both teams bid before the first trump is turned up"
        return NULL
    if not tables.expert or tricks_played(state) or cards_in_trick(state) or state.held != OWN_HAND:
        return "a trump must be up, except while an expert deal is being bid"
    if state.leader != dealer or state.bids[team_of(dealer)] != NONE:
        return "the dealer bids last and leads first"
    if state.head.player != left_of(dealer, state.bids[1 - team_of(dealer)] == NONE):
        return "player is not the one whose turn it is to bid"
    return NULL


cdef inline const char* check_cards(const State* state) noexcept nogil:
    cdef CardSet hand, placed = 0
    cdef CardId card
    cdef Seat seat
    cdef int place, on_table = 0
    if state.head.player != NOBODY and not bidding(state):
        on_table = places_from(state.leader, state.head.player)
    for place in range(SEATS):
        seat = left_of(state.leader, place)
        hand, card = state.hands[seat], state.trick[seat]
        if not (0 <= card < CARDS if place < on_table else card == NONE):
            return "trick must have a card from each seat from the leader up to the player, and no other"
        if hand > whole_pack() or count_bits(hand) != TRICKS - tricks_played(state) - (card != NONE):
            return "each hand must have one card for each trick that it has still to play to"
        if state.voids[seat] >= bit(COLOURS) or hand & ~cards_allowed(state.voids[seat]):
            return "a hand holds a colour that voids says it lacks"
        if card != NONE and not has_bit(state.voids[seat] | bit(colour_of(card)), colour_led(state)):
            return "a hand that did not follow the lead must be void in that colour"
        if hand & placed or (card != NONE and has_bit(hand | placed, card)):
            return "a card is in two places"
        placed |= hand | (0 if card == NONE else bit(card))
    return NULL


cdef inline const char* check_ending(const State* state, const Tables* tables) noexcept nogil:
    cdef Head due = Head(0, 0, 0, NOBODY, False, [0, 0, 0, 0])
    if state.head.player == NOBODY:
        end_game_if_due(&due, state, tables, NULL)
    if due.end_reason != state.head.end_reason or due.winner != state.head.winner:
        return "the winner or the end reason does not follow from the points"
    return NULL


cdef inline const char* validate(const State* state, const Tables* tables) noexcept nogil:
    cdef const char* problem = check_counters(state, tables)
    if problem == NULL:
        problem = check_cards(state)
    if problem == NULL:
        problem = check_bids(state, tables)
    if problem == NULL:
        problem = check_trumps(state, tables)
    if problem == NULL:
        problem = check_ending(state, tables)
    return problem

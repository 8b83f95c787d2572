# The `greedy` policy: take a trick as cheaply as is safe, and otherwise throw the lowest card.
#
# It reads its own hand, the hands that it has held, the known voids and the cards played, and nothing else.
# It branches on its place in the trick and on which hands it has held, which a CPU predicts well.
# What depends on the cards is decided with masks.

cdef enum:
    USUAL_BID = 3
    HIGH_RANKS = 0b11000000    # 7 and 8


cdef inline CardSet hand_at(const State* state, int places) noexcept nogil:
    """The hand so many places to the left of the player to move."""
    return state.hands[left_of(state.head.player, places)]


cdef inline CardSet unseen_cards(const State* state) noexcept nogil:
    """The hands that the player has not held, taken together, which anyone can count."""
    cdef CardSet cards = 0
    cdef int places
    for places in range(1, SEATS):
        cards |= hand_at(state, places) & ~all_if(has_held(state, places))
    return cards


cdef inline CardSet guess_replies(CardSet unseen, ColourSet voids, Colour led, Colour trump) noexcept nogil:
    """An estimate of what an unseen hand threatens: it follows if it might, and else trumps if it might."""
    cdef CardSet following = unseen & whole_colour(led) & ~all_if(has_bit(voids, led))
    return or_else(following, unseen & ~all_if(has_bit(voids, trump)))


cdef inline CardSet replies_of_next(const State* state, Colour led) noexcept nogil:
    """What the next player could play to the trick, as far as the player to move can tell."""
    cdef Seat opponent = left_of(state.head.player, 1)
    if has_held(state, 1):
        return cards_to_follow(state.hands[opponent], led)
    return guess_replies(unseen_cards(state), state.voids[opponent], led, state.trump)


cdef inline CardSet leads_beaten(CardSet cards, CardSet lacking, CardSet trumps) noexcept nogil:
    """The leads that a hand made from `cards`, without the colours `lacking`, is expected to beat.

    This makes the estimate of `guess_replies` for all five colours at once.
    """
    cdef CardSet lacks_trumps = all_if(lacking & trumps != 0)
    cdef CardSet outranked = at_or_below(cards & ~(lacking & lacks_trumps))
    cdef CardSet cannot_follow = lacking | whole_colours_of_ones(~outranked)
    return outranked | cannot_follow & ~trumps & all_if(cards & trumps & ~lacking != 0)


cdef inline CardSet unsafe_leads(const State* state, int places, CardSet unseen) noexcept nogil:
    """The leads that the opponent so many places to the left is expected to beat."""
    cdef Seat opponent = left_of(state.head.player, places)
    if has_held(state, places):
        return leads_beaten(state.hands[opponent], 0, whole_colour(state.trump))
    return leads_beaten(unseen, whole_colours(state.voids[opponent]), whole_colour(state.trump))


cdef inline CardSet safe_leads(const State* state) noexcept nogil:
    cdef CardSet unseen = unseen_cards(state)
    return hand_at(state, 0) & ~(unsafe_leads(state, 1, unseen) | unsafe_leads(state, 3, unseen))


cdef inline CardId choose_lead(const State* state) noexcept nogil:
    return lowest_ranked(or_else(safe_leads(state), hand_at(state, 0)))


cdef inline CardId choose_follow(const State* state, int place) noexcept nogil:
    """The card to play when `place` cards are in the trick already."""
    cdef Colour led = colour_led(state), trump = state.trump
    cdef CardSet playable = cards_to_follow(hand_at(state, 0), led)
    cdef CardId best = state.trick[state.leader]
    if place > 1:
        best = best_card(cards_in_trick(state), led, trump)
    cdef CardSet beating = cards_beating(best, trump)
    cdef CardSet threats = 0 if place == SEATS - 1 else replies_of_next(state, led)
    cdef bint partner_is_best = place > 1 and best == state.trick[left_of(state.head.player, 2)]
    cdef CardSet winners = playable & beating & ~all_if(partner_is_best & (threats & beating == 0))
    return lowest_ranked(or_else(winners & ~beaten_by(threats, trump), or_else(winners, playable)))


cdef inline int choose_bid(CardSet hand) noexcept nogil:
    """Hands change seats, so the cards dealt say little: bid a little under half the tricks."""
    return USUAL_BID + has_several(hand & in_every_colour(HIGH_RANKS))


cdef Action greedy(const void* any_state, const void* any_tables, Rng* rng) noexcept nogil:
    cdef const State* state = <const State*>any_state
    cdef CardSet hand = hand_at(state, 0)
    cdef int place = places_from(state.leader, state.head.player)
    if bidding(state):
        return FIRST_BID + choose_bid(hand)
    if not has_several(hand):
        return lowest_bit(hand)
    # With a constant for its place, each call compiles to only the work that the place needs.
    if place == 0:
        return choose_lead(state)
    if place == 1:
        return choose_follow(state, 1)
    if place == 2:
        return choose_follow(state, 2)
    return choose_follow(state, 3)

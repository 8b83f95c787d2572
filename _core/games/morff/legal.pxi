# What the player to move may do.

cdef inline CardSet cards_to_follow(CardSet hand, Colour led) noexcept nogil:
    """The colour led, or any card from a hand without it (play.follow, play.free)."""
    return or_else(hand & whole_colour(led), hand)


cdef inline CardSet playable_cards(const State* state) noexcept nogil:
    """The leader plays any card (play.order)."""
    cdef CardSet hand = state.hands[state.head.player]
    return hand if state.trick[state.leader] == NONE else cards_to_follow(hand, colour_led(state))


cdef inline ActionSet every_bid() noexcept nogil:
    return bits_below(MAX_ACTIONS) & ~bits_below(FIRST_BID)


cdef inline ActionSet legal_set(const void* any_state) noexcept nogil:
    cdef const State* state = <const State*>any_state
    return every_bid() if bidding(state) else playable_cards(state)


cdef inline int legal_actions(const State* state, const Tables* tables, int32_t* out) noexcept nogil:
    return list_few(legal_set(state), 0, out)

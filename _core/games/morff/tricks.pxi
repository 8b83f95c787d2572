# One trick: what is in it, and who wins it.

cdef inline int tricks_played(const State* state) noexcept nogil:
    return state.tricks[0] + state.tricks[1]


cdef inline Colour colour_led(const State* state) noexcept nogil:
    """The leader must have played."""
    return colour_of(state.trick[state.leader])


cdef inline CardSet cards_in_trick(const State* state) noexcept nogil:
    cdef CardSet cards = 0
    cdef Seat seat
    for seat in range(SEATS):
        cards |= bit(state.trick[seat] & 63)  # NONE lands outside the pack
    return cards & whole_pack()


cdef inline CardId best_card(CardSet trick, Colour led, Colour trump) noexcept nogil:
    """The highest trump, or else the highest card of the colour led (trick.trumped, trick.highest)."""
    return highest_bit(or_else(trick & whole_colour(trump), trick & whole_colour(led)))


cdef inline CardSet cards_beating(CardId best, Colour trump) noexcept nogil:
    """The cards that would take over from `best` as the `best_card`."""
    return higher_in_colour(best) | whole_colour(trump) & ~whole_colour(colour_of(best))


cdef inline void award_tricks(State* state, const Tables* tables, Team team, int tricks) noexcept nogil:
    """Only the classic game pays for tricks as they are won (score.trick, bid.made)."""
    state.tricks[team] += tricks
    if not tables.expert:
        state.points[team] += TRICK_POINTS * tricks

# Cards, sets of cards, and seats.

cdef inline CardSet whole_pack() noexcept nogil:
    return bits_below(CARDS)


cdef inline CardSet whole_colour(Colour colour) noexcept nogil:
    return bits_below(RANKS) << RANKS * colour


cdef inline Colour colour_of(CardId card) noexcept nogil:
    return <unsigned>card // <unsigned>RANKS


cdef inline CardSet in_every_colour(RankSet ranks) noexcept nogil:
    return ranks * 0x0101010101ULL


cdef inline CardSet whole_colours(ColourSet colours) noexcept nogil:
    """The product has five copies of `colours`, 7 bits apart, which puts each colour's bit on its 1."""
    return (colours * 0x10204081ULL & in_every_colour(1)) * ALL_RANKS


cdef inline CardSet higher_in_colour(CardId card) noexcept nogil:
    return whole_colour(colour_of(card)) & ~bits_below(card + 1)


cdef inline Seat left_of(Seat seat, int places) noexcept nogil:
    """`places` may be negative, or more than once round (seats.teams)."""
    return (seat + places) & (SEATS - 1)


cdef inline int places_from(Seat first, Seat seat) noexcept nogil:
    """How many places to the left of `first` a seat is."""
    return left_of(seat, -first)


cdef inline Team team_of(Seat seat) noexcept nogil:
    return seat & 1


cdef inline Seat dealer_of(const State* state) noexcept nogil:
    """The deal starts at seat 0 and moves left (deal.dealer)."""
    return left_of(0, state.deal)

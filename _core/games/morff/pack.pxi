# Cards, sets of cards, and seats.

cdef inline CardSet whole_pack() noexcept nogil:
    return bits_below(CARDS)


cdef inline CardSet whole_colour(Colour colour) noexcept nogil:
    return bits_below(RANKS) << RANKS * colour


cdef inline Colour colour_of(CardId card) noexcept nogil:
    return <unsigned>card // <unsigned>RANKS


cdef inline CardSet in_every_colour(RankSet ranks) noexcept nogil:
    return ranks * 0x0101010101ULL


cdef inline CardSet whole_colours_of_ones(CardSet cards) noexcept nogil:
    """The whole of each colour whose 1 is among `cards`."""
    return (cards & in_every_colour(1)) * ALL_RANKS


cdef inline CardSet whole_colours(ColourSet colours) noexcept nogil:
    """The product has five copies of `colours`, 7 bits apart, which puts each colour's bit on its 1."""
    return whole_colours_of_ones(colours * 0x10204081ULL)


cdef inline CardSet higher_in_colour(CardId card) noexcept nogil:
    return whole_colour(colour_of(card)) & ~bits_below(card + 1)


cdef inline CardSet at_or_below(CardSet cards) noexcept nogil:
    """In each colour, every rank up to the highest of `cards`. The masks keep colours apart."""
    cards |= cards >> 1 & in_every_colour(ALL_RANKS >> 1)
    cards |= cards >> 2 & in_every_colour(ALL_RANKS >> 2)
    return cards | cards >> 4 & in_every_colour(ALL_RANKS >> 4)


cdef inline RankSet ranks_among(CardSet cards) noexcept nogil:
    cards |= cards >> 4 * RANKS
    cards |= cards >> 2 * RANKS
    return <RankSet>(cards | cards >> RANKS)


cdef inline CardId lowest_ranked(CardSet cards) noexcept nogil:
    """Of equal ranks, the first in the pack's order. `cards` must not be empty."""
    return lowest_bit(cards & in_every_colour(1) << lowest_bit(ranks_among(cards)))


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

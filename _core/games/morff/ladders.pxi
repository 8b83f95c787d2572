# Sets of cards with a byte for each rank, so that the lowest bit is the lowest card. `greedy` uses these.

ctypedef uint64_t Ladder       # bit 8 * (rank - 1) + colour


cdef inline int other_order(int card) noexcept nogil:
    """A card's bit in a Ladder from its CardId, or the other way."""
    return (card & 7) << 3 | card >> 3


cdef inline uint64_t exchange(uint64_t bits, uint64_t lower, int distance) noexcept nogil:
    """Swap each of the `lower` bits with the one so far above it."""
    cdef uint64_t differing = (bits ^ bits >> distance) & lower
    return bits ^ differing ^ differing << distance


cdef inline Ladder ladder_of(CardSet cards) noexcept nogil:
    """The bits as an 8 by 8 matrix, transposed in blocks of 1, 2 and 4."""
    cards = exchange(cards, 0x00AA00AA00AA00AAULL, 7)
    cards = exchange(cards, 0x0000CCCC0000CCCCULL, 14)
    return exchange(cards, 0x00000000F0F0F0F0ULL, 28)


cdef inline Ladder colours_on_ladder(ColourSet colours) noexcept nogil:
    return colours * 0x0101010101010101ULL


cdef inline Ladder colour_on_ladder(Ladder card) noexcept nogil:
    """The whole colour of a set of one card."""
    return colours_on_ladder(1) << (lowest_bit(card) & 7)


cdef inline Ladder above(Ladder card) noexcept nogil:
    """The higher cards of its colour, for a set of one card."""
    return card * (colours_on_ladder(1) << 8)


cdef inline Ladder at_or_below(Ladder cards) noexcept nogil:
    """In each colour, every rank up to the highest of `cards`."""
    cards |= cards >> 8
    cards |= cards >> 16
    return cards | cards >> 32

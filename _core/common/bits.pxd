# Sets of up to 64 small things (cards, tiles, actions) as the bits of one word.

from libc.stdint cimport int8_t, int32_t, uint8_t, uint64_t
from libc.string cimport memcpy

cdef extern from "bits.h" nogil:
    int count_bits "oh_count_bits"(uint64_t bits) noexcept
    int lowest_bit "oh_lowest_bit"(uint64_t bits) noexcept       # its index; `bits` must not be empty
    int highest_bit "oh_highest_bit"(uint64_t bits) noexcept     # likewise
    uint64_t nth_bit "oh_nth_bit"(uint64_t bits, unsigned n) noexcept    # as a set of one; n < count_bits
    int nth_in_byte "oh_nth_in_byte"(uint8_t bits, unsigned n) noexcept  # its index; likewise
    uint64_t spread_byte "oh_spread_byte"(uint64_t bits) noexcept
    void prefetch "__builtin_prefetch"(const void* address) noexcept


cdef inline uint64_t bit(int index) noexcept nogil:
    return (<uint64_t>1) << index


cdef inline bint has_bit(uint64_t bits, int index) noexcept nogil:
    return bits >> index & 1


cdef inline uint64_t bits_below(int index) noexcept nogil:
    """The set of 0 to `index` - 1, for an index under 64."""
    return bit(index) - 1


cdef inline uint64_t only_lowest(uint64_t bits) noexcept nogil:
    """The lowest member as a set of one, or the empty set."""
    return bits & -bits


cdef inline uint64_t without_lowest(uint64_t bits) noexcept nogil:
    return bits & (bits - 1)


cdef inline bint has_several(uint64_t bits) noexcept nogil:
    return without_lowest(bits) != 0


cdef inline uint64_t all_if(bint flag) noexcept nogil:
    """Every bit for a flag of 1 and none for 0: a mask in place of a branch that could not be predicted."""
    return -<uint64_t>flag


cdef inline uint64_t or_else(uint64_t bits, uint64_t others) noexcept nogil:
    """`bits`, or `others` if that is empty, without a branch."""
    return bits | (others & all_if(bits == 0))


cdef inline int list_bits(uint64_t bits, int first, int32_t* out) noexcept nogil:
    """Write `first` plus the index of each member, in rising order, and return how many there are."""
    cdef int count = 0
    while bits:
        out[count] = first + lowest_bit(bits)
        count += 1
        bits = without_lowest(bits)
    return count


cdef inline int list_few(uint64_t bits, int first, int32_t* out) noexcept nogil:
    """`list_bits` in runs of fixed length, whose ends can be predicted. `out` needs room for 11 at least."""
    cdef int i, count = count_bits(bits)
    for i in range(11):
        if i == 5 and not bits:
            return count
        out[i] = first + lowest_bit(bits | bit(63))
        bits = without_lowest(bits)
    list_bits(bits, first, out + 11)
    return count


cdef inline void spread_bits(uint64_t bits, int groups, int8_t* out) noexcept nogil:
    """Write a 0 or a 1 for each of the lowest 8 * `groups` bits."""
    cdef uint64_t flags
    cdef int group
    for group in range(groups):
        flags = spread_byte(bits >> 8 * group)
        memcpy(out + 8 * group, &flags, 8)


cdef inline uint64_t gather_bits(const int8_t* flags, int groups, int which) noexcept nogil:
    """One bit of each of 8 * `groups` bytes. For bit 0 it is the inverse of `spread_bits`."""
    cdef uint64_t word, bits = 0
    cdef int group
    for group in range(groups):
        memcpy(&word, flags + 8 * group, 8)
        bits |= (word >> which & 0x0101010101010101ULL) * 0x0102040810204080ULL >> 56 << 8 * group
    return bits

# Sets of up to 64 small things (cards, tiles, actions) as the bits of one word.

from libc.stdint cimport int8_t, int32_t, uint64_t
from libc.string cimport memcpy

cdef extern from "bits.h" nogil:
    int count_bits "oh_count_bits"(uint64_t bits) noexcept
    int lowest_bit "oh_lowest_bit"(uint64_t bits) noexcept       # its index; `bits` must not be empty
    int highest_bit "oh_highest_bit"(uint64_t bits) noexcept     # likewise
    uint64_t nth_bit "oh_nth_bit"(uint64_t bits, unsigned n) noexcept    # as a set of one; n < count_bits
    uint64_t spread_byte "oh_spread_byte"(uint64_t bits) noexcept
    void prefetch "__builtin_prefetch"(const void* address) noexcept


cdef inline uint64_t bit(int index) noexcept nogil:
    return (<uint64_t>1) << index


cdef inline int list_bits(uint64_t bits, int first, int32_t* out) noexcept nogil:
    """Write `first` plus the index of each member, in rising order, and return how many there are."""
    cdef int count = 0
    while bits:
        out[count] = first + lowest_bit(bits)
        count += 1
        bits &= bits - 1
    return count


cdef inline int list_few(uint64_t bits, int first, int32_t* out) noexcept nogil:
    """`list_bits` in runs of fixed length, whose ends can be predicted. `out` needs room for 11 at least."""
    cdef int i, count = count_bits(bits)
    for i in range(11):
        if i == 5 and not bits:
            return count
        out[i] = first + lowest_bit(bits | bit(63))
        bits &= bits - 1
    list_bits(bits, first, out + 11)
    return count


cdef inline void spread_bits(uint64_t bits, int groups, int8_t* out) noexcept nogil:
    """Write a 0 or a 1 for each of the lowest 8 * `groups` bits."""
    cdef uint64_t flags
    cdef int group
    for group in range(groups):
        flags = spread_byte(bits >> 8 * group)
        memcpy(out + 8 * group, &flags, 8)

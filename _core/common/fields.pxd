# The raw bytes of states and observations.

from libc.stdint cimport int8_t, uint8_t

cdef enum:
    WIDE_BASE = 128


cdef inline void write_wide(int8_t* out, int number) noexcept nogil:
    """A number too wide for one field of an observation, as low + 128 * high. Both take its sign."""
    out[0] = number % <int>WIDE_BASE
    out[1] = number // <int>WIDE_BASE


cdef inline bint is_zero(const void* start, size_t size) noexcept nogil:
    cdef uint8_t seen = 0
    cdef size_t i
    for i in range(size):
        seen |= (<const uint8_t*>start)[i]
    return seen == 0

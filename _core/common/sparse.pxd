# The bytes in which two observations differ. Against a row of zeros, that is the sparse form of one.

from libc.stdint cimport int8_t, int32_t

cdef enum:
    SPARE_PLACES = 8       # that may be overwritten past the first `size`


cdef extern from "sparse.h" nogil:
    # Write the places where they differ and, unless `values` is null, what `bytes` holds there. Return how
    # many. `size` comes from `padded`, and `words` is scratch for that many numbers.
    int differences "oh_differences"(
        const int8_t* bytes, const int8_t* other, int size, int32_t* words, int32_t* places, int8_t* values
    ) noexcept


cdef inline int padded(int size) noexcept nogil:
    return (size + 63) & ~63

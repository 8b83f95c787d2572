# For a game so large that the C compiler spends its allowance for inlining on rare paths. Once this is
# cimported, `inline` is an order, so it should mark only the paths that every game takes.

cdef extern from * nogil:
    """
    #ifndef __SANITIZE_ADDRESS__
    #undef CYTHON_INLINE
    #define CYTHON_INLINE inline __attribute__((always_inline))
    #endif
    """
    bint rarely "unlikely"(bint flag) noexcept    # keeps what depends on it out of the usual path's way

cimport cython
from libc.stdint cimport int32_t, int64_t, uint8_t, uint64_t

from overhand._core.common.rules cimport Rules, TablesHead
from overhand._core.engine cimport Engine


cdef struct Rng:
    uint64_t key
    uint64_t counter


# What Numba compiles a policy to. It returns the least int64 if the policy raised.
ctypedef int64_t (*PolicyFunction)(
    const void* state, const void* tables, const int32_t* legal, int32_t count, Rng* rng
) noexcept nogil

cdef enum:
    FAILED = -1


@cython.final
cdef class Player:
    cdef Engine engine
    cdef const TablesHead* tables
    cdef const Rules* rules
    cdef PolicyFunction function   # null for `random`
    cdef bint guarded              # a user's function gets copies, so that it cannot harm the game
    cdef bint blind                # and as an agent it gets a determinization
    cdef int32_t[::1] legal
    cdef uint8_t[::1] state_copy
    cdef uint8_t[::1] tables_copy
    cdef bint failed
    cdef int64_t answer            # what the function returned when it failed
    cdef uint64_t answer_key

    cdef void show(self, const void* state, uint64_t key) noexcept nogil
    cdef int64_t ask(self, const void* state, uint64_t key, int count) noexcept nogil
    cdef int decide(self, const void* state, uint64_t key) noexcept nogil
    cdef int play_out(self, void* state, const void* root) noexcept nogil

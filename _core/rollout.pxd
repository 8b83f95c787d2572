cimport cython
from libc.stdint cimport int32_t, int64_t, uint8_t, uint64_t

from overhand._core.common.random cimport Rng
from overhand._core.common.rules cimport Action, Rules, TablesHead
from overhand._core.engine cimport Engine, TablesCopy
from overhand._core.network cimport Evaluator

# What Numba compiles a policy to. It returns the least int64 if the policy raised.
ctypedef int64_t (*PolicyFunction)(
    const void* state, const void* tables, const int32_t* legal, int32_t count, Rng* rng, const void* bound
) noexcept nogil

cdef enum:
    FAILED = -1


@cython.final
cdef class PolicyRunner:
    cdef Engine engine
    cdef const TablesHead* tables
    cdef const Rules* rules
    cdef bint is_random
    cdef PolicyFunction function   # a user's policy; null for `random` and `greedy`
    cdef public size_t bound       # the address of what says where that policy's arrays are
    cdef public Evaluator network  # plays in place of `greedy`, unless it is None
    cdef bint blind                # whether that gets a determinization in place of the true state
    cdef int32_t[::1] legal
    cdef uint8_t[::1] state_copy   # it gets copies, so that it cannot harm the game
    cdef TablesCopy tables_copy
    cdef void* tables_lent         # which without a deck pool never change
    cdef bint failed
    cdef int64_t answer            # what it returned when it failed
    cdef uint64_t answer_key

    cdef void copy_state(self, const void* state, uint64_t key) noexcept nogil
    cdef Action ask_function(self, const void* state, uint64_t key) noexcept nogil
    cdef Action ask_network(self, const void* state, uint64_t key) noexcept nogil
    cdef Action decide(self, const void* state, uint64_t key) noexcept nogil
    cdef Action move(self, const void* state, uint64_t key, int64_t decisions) noexcept nogil
    cdef int play_out_guess(self, void* state, const void* root) noexcept nogil
    cdef int play_out(self, void* state, const void* root) noexcept nogil

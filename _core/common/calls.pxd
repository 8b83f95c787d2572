# Calls on any game, for the code that is written once.

from libc.stdint cimport int8_t, int32_t, uint64_t
from libc.string cimport memset
from posix.time cimport CLOCK_MONOTONIC, clock_gettime, timespec

from overhand._core.common.events cimport Sink
from overhand._core.common.rules cimport NOBODY, Head, Seat, TablesHead, rules_of


cdef inline Seat player_of(const void* state) noexcept nogil:
    return (<const Head*>state).player


cdef inline uint64_t key_of(const void* state) noexcept nogil:
    return (<const Head*>state)._key


cdef inline void set_key(void* state, uint64_t key) noexcept nogil:
    (<Head*>state)._key = key


cdef inline void start_game(void* state, const TablesHead* tables, uint64_t key, Sink* sink) noexcept nogil:
    memset(state, 0, tables._state_size)
    set_key(state, key)
    (<Head*>state).winner = NOBODY
    rules_of(tables).reset(state, tables, sink)


cdef inline int list_legal(const void* state, const TablesHead* tables, int32_t* out) noexcept nogil:
    """Like `legal_actions`, but for a finished game too."""
    return 0 if player_of(state) == NOBODY else rules_of(tables).legal_actions(state, tables, out)


cdef inline bint is_among(long long action, const int32_t* legal, int count) noexcept nogil:
    cdef int i
    for i in range(count):
        if legal[i] >= action:
            return legal[i] == action
    return False


cdef inline void observe_as(
    const void* state, const TablesHead* tables, Seat player, int8_t* out
) noexcept nogil:
    """A player's observation, or zeros for NOBODY."""
    memset(out, 0, tables.observation_size)
    if player != NOBODY:
        rules_of(tables).observe(state, tables, player, out)


cdef inline void redraw(void* state, const TablesHead* tables, Seat viewer, uint64_t key) noexcept nogil:
    """Draw future chance afresh and, unless the viewer is NOBODY, all that they have not seen."""
    set_key(state, key)
    if viewer != NOBODY:
        rules_of(tables).determinize(state, tables, viewer)


cdef inline double now() noexcept nogil:
    cdef timespec time
    clock_gettime(CLOCK_MONOTONIC, &time)
    return time.tv_sec + 1e-9 * time.tv_nsec

# Calls on any game, for the code that is written once.
#
# With a deck pool a game has Tables for each pairing of decks, and a state holds the number of its own. The
# calls here take any of them and find the state's. Whoever calls the Rules directly must use `tables_for`.

from libc.stdint cimport int8_t, int32_t, uint8_t, uint64_t
from libc.string cimport memset
from posix.time cimport CLOCK_MONOTONIC, clock_gettime, timespec

from overhand._core.common.events cimport Sink
from overhand._core.common.random cimport PAIRING_STREAM, random_below
from overhand._core.common.rules cimport NOBODY, Action, Head, Seat, TablesHead, rules_of


cdef inline Seat player_of(const void* state) noexcept nogil:
    return (<const Head*>state).player


cdef inline uint64_t key_of(const void* state) noexcept nogil:
    return (<const Head*>state)._key


cdef inline void set_key(void* state, uint64_t key) noexcept nogil:
    (<Head*>state)._key = key


cdef inline int pairing_of(const void* state) noexcept nogil:
    return (<const Head*>state)._unused[0] | (<const Head*>state)._unused[1] << 8


cdef inline void set_pairing(void* state, int pairing) noexcept nogil:
    (<Head*>state)._unused[0] = pairing & 0xFF
    (<Head*>state)._unused[1] = pairing >> 8


cdef inline const TablesHead* tables_for(const void* state, const TablesHead* tables) noexcept nogil:
    """The tables of the state's own pairing, given those of any."""
    if tables._pairings == 1:
        return tables
    cdef Py_ssize_t ahead = pairing_of(state) - <int>tables._pairing
    return <const TablesHead*>(<const uint8_t*>tables + ahead * tables._tables_size)


cdef inline void start_game(void* state, const TablesHead* tables, uint64_t key, Sink* sink) noexcept nogil:
    memset(state, 0, tables._state_size)
    set_key(state, key)
    (<Head*>state).winner = NOBODY
    if tables._pairings > 1:
        set_pairing(state, random_below(key, PAIRING_STREAM, 0, tables._pairings))
    rules_of(tables).reset(state, tables_for(state, tables), sink)


cdef inline void take_step(void* state, const TablesHead* tables, Action action, Sink* sink) noexcept nogil:
    rules_of(tables).step(state, tables_for(state, tables), action, sink)


cdef inline void write_scores(const void* state, const TablesHead* tables, int32_t* out) noexcept nogil:
    rules_of(tables).scores(state, tables_for(state, tables), out)


cdef inline int list_legal(const void* state, const TablesHead* tables, int32_t* out) noexcept nogil:
    """Like `legal_actions`, but for a finished game too."""
    if player_of(state) == NOBODY:
        return 0
    return rules_of(tables).legal_actions(state, tables_for(state, tables), out)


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
        rules_of(tables).observe(state, tables_for(state, tables), player, out)


cdef inline void redraw(void* state, const TablesHead* tables, Seat viewer, uint64_t key) noexcept nogil:
    """Draw future chance afresh and, unless the viewer is NOBODY, all that they have not seen."""
    set_key(state, key)
    if viewer != NOBODY:
        rules_of(tables).determinize(state, tables_for(state, tables), viewer)


cdef inline double now() noexcept nogil:
    cdef timespec time
    clock_gettime(CLOCK_MONOTONIC, &time)
    return time.tv_sec + 1e-9 * time.tv_nsec

"""The calls on many states: loops over the rows of a byte array, without the GIL.

Callers have checked the shapes, and hold the batch's lock.
"""

from cpython.exc cimport PyErr_CheckSignals
from libc.stdint cimport int8_t, int32_t, int64_t, uint8_t, uint64_t
from libc.string cimport memcpy, memset

from overhand._core.common.bits cimport prefetch
from overhand._core.common.calls cimport (
    is_among, key_of, list_legal, observe_as, player_of, redraw, start_game, tables_for, take_step,
    write_scores,
)
from overhand._core.common.random cimport NEXT_GAME_STREAM, child_key, random_word
from overhand._core.common.rules cimport NOBODY, Head, TablesHead, outcome
from overhand._core.common.sparse cimport SPARE_PLACES, differences, padded
from overhand._core.engine cimport Engine

import numpy as np

# Each row's legal actions are listed as it moves, while it is in the cache, and kept for the calls that
# follow. A *listing* is how many there are, and then the first few.
cpdef enum:
    LISTING = 16           # its length, which is one cache line
    UNLISTED = -1          # in place of the count


cdef inline int heed_interrupt(Py_ssize_t row) except -1 nogil:
    """Let Ctrl-C in now and then. Loops that change a batch in place do not, so as to leave it whole."""
    if row & 0x3FFF == 0x3FFF:
        with gil:
            PyErr_CheckSignals()
    return 0


cdef inline void fetch_ahead(const uint8_t[:, ::1] rows, Py_ssize_t row) noexcept nogil:
    """Ask for the start of a later row: a large batch is not in the cache, and rules jump about in it."""
    cdef const uint8_t* later = &rows[min(row + 2, rows.shape[0] - 1), 0]
    cdef Py_ssize_t line
    for line in range(min(20, rows.shape[1] // 64)):
        prefetch(later + 64 * line)


cdef inline int relist(
    const uint8_t* row, const TablesHead* tables, int32_t* listing, int32_t* out
) noexcept nogil:
    """`out` has room for all the game's actions, and for a listing."""
    listing[0] = list_legal(row, tables, out)
    memcpy(listing + 1, out, (LISTING - 1) * sizeof(int32_t))
    return listing[0]


cdef inline int recall_legal(
    const uint8_t[:, ::1] rows, Py_ssize_t row, const TablesHead* tables, int32_t* listing, int32_t* out
) noexcept nogil:
    if UNLISTED < listing[0] < LISTING:
        memcpy(out, listing + 1, (LISTING - 1) * sizeof(int32_t))
        return listing[0]
    if listing[0] == UNLISTED:
        fetch_ahead(rows, row)
    return relist(&rows[row, 0], tables, listing, out)


cdef int32_t[::1] room_for_actions(Engine engine):
    return np.zeros(engine.tables.num_actions + LISTING, np.int32)


def child_keys(uint64_t key, uint64_t first, Py_ssize_t count):
    array = np.empty(count, np.uint64)
    cdef uint64_t[::1] keys = array
    cdef Py_ssize_t i
    with nogil:
        for i in range(count):
            keys[i] = child_key(key, first + i)
    return array


def start(Engine engine, uint8_t[:, ::1] rows, uint64_t key, uint64_t first):
    """Row i becomes game `first` + i of the run with this key."""
    cdef Py_ssize_t i
    with nogil:
        for i in range(rows.shape[0]):
            start_game(&rows[i, 0], engine.tables, child_key(key, first + i), NULL)
            heed_interrupt(i)


def reset(Engine engine, uint8_t[:, ::1] rows, const uint8_t[::1] where):
    cdef Py_ssize_t i
    cdef uint64_t key
    with nogil:
        for i in range(rows.shape[0]):
            if where[i]:
                key = random_word(key_of(&rows[i, 0]), NEXT_GAME_STREAM, 0)
                start_game(&rows[i, 0], engine.tables, key, NULL)


def restart(Engine engine, uint8_t[:, ::1] rows, const uint8_t[::1] where, uint64_t key):
    """Each row i that is picked becomes game i of the run with this key."""
    cdef Py_ssize_t i
    with nogil:
        for i in range(rows.shape[0]):
            if where[i]:
                start_game(&rows[i, 0], engine.tables, child_key(key, i), NULL)


def first_illegal(
    Engine engine,
    const uint8_t[:, ::1] rows,
    int32_t[:, ::1] listings,
    const int64_t[::1] actions,
    const uint8_t[::1] where,
):
    """The first running row that is picked and whose action is illegal, or -1."""
    cdef int32_t[::1] legal = room_for_actions(engine)
    cdef Py_ssize_t i, found = -1
    cdef int count
    with nogil:
        for i in range(rows.shape[0]):
            heed_interrupt(i)
            if not where[i] or is_listed(actions[i], &listings[i, 0]):
                continue
            count = recall_legal(rows, i, engine.tables, &listings[i, 0], &legal[0])
            if count and not is_among(actions[i], &legal[0], count):
                found = i
                break
    return found


cdef inline bint is_listed(int64_t action, const int32_t* listing) noexcept nogil:
    """With no branch, so that it is done in vectors."""
    cdef int32_t j, found = 0, wanted = <int32_t>action, count = listing[0]
    for j in range(LISTING):
        found |= (listing[j] == wanted) & (j > 0) & (j <= count)
    return found & (wanted == action)


def step(
    Engine engine,
    uint8_t[:, ::1] rows,
    int32_t[:, ::1] listings,
    const int64_t[::1] actions,
    const uint8_t[::1] where,
):
    """Take actions that are known to be legal."""
    cdef int32_t[::1] legal = room_for_actions(engine)
    cdef Py_ssize_t i
    with nogil:
        for i in range(rows.shape[0]):
            fetch_ahead(rows, i)
            if where[i] and player_of(&rows[i, 0]) != NOBODY:
                take_step(&rows[i, 0], engine.tables, actions[i], NULL)
                relist(&rows[i, 0], engine.tables, &listings[i, 0], &legal[0])


def step_where_legal(Engine engine, uint8_t[:, ::1] rows, const int64_t[::1] actions):
    """Take the actions that are legal, and return a mask of the running rows that refused theirs."""
    array = np.zeros(rows.shape[0], np.bool_)
    cdef uint8_t[::1] refused = array.view(np.uint8)
    cdef int32_t[::1] legal = np.empty(engine.tables.num_actions, np.int32)
    cdef Py_ssize_t i
    cdef int count
    with nogil:
        for i in range(rows.shape[0]):
            count = list_legal(&rows[i, 0], engine.tables, &legal[0])
            if is_among(actions[i], &legal[0], count):
                take_step(&rows[i, 0], engine.tables, actions[i], NULL)
            else:
                refused[i] = count > 0
    return array


def legal_mask(Engine engine, const uint8_t[:, ::1] rows, int32_t[:, ::1] listings, uint8_t[:, ::1] out):
    cdef int32_t[::1] legal = room_for_actions(engine)
    cdef Py_ssize_t i
    cdef int j
    with nogil:
        for i in range(rows.shape[0]):
            memset(&out[i, 0], 0, engine.tables.num_actions)
            for j in range(recall_legal(rows, i, engine.tables, &listings[i, 0], &legal[0])):
                out[i, legal[j]] = True
            heed_interrupt(i)


def observe(Engine engine, const uint8_t[:, ::1] rows, const int8_t[::1] players, int8_t[:, ::1] out):
    cdef Py_ssize_t i, line, size = engine.tables.observation_size
    with nogil:
        for i in range(rows.shape[0]):
            fetch_ahead(rows, i)
            for line in range((size + 63) // 64):  # the next row arrives while this one is worked out
                prefetch(&out[i, 0] + size + 64 * line)
            observe_as(&rows[i, 0], engine.tables, players[i], &out[i, 0])
            heed_interrupt(i)


def features(
    Engine engine,
    const uint8_t[:, ::1] rows,
    const int8_t[::1] players,
    Py_ssize_t row,
    int32_t[::1] offsets,
    int32_t[::1] indices,
    int8_t[::1] values,
):
    """The sparse observations from `row` on, for as long as they are sure to fit. Return the row reached."""
    cdef int size = padded(engine.tables.observation_size)
    cdef int8_t[:, ::1] dense = np.zeros((3, size), np.int8)
    cdef const int8_t* zeros = &dense[2, 0]
    cdef int32_t[::1] words = np.empty(size, np.int32)
    cdef Py_ssize_t used = offsets[row]
    with nogil:
        if row < rows.shape[0]:
            observe_as(&rows[row, 0], engine.tables, players[row], &dense[row & 1, 0])
        while row < rows.shape[0] and used + size + SPARE_PLACES <= indices.shape[0]:
            fetch_ahead(rows, row + 1)
            if row + 1 < rows.shape[0]:  # a row ahead, since a wide read of bytes just written stalls
                observe_as(&rows[row + 1, 0], engine.tables, players[row + 1], &dense[~row & 1, 0])
            used += differences(&dense[row & 1, 0], zeros, size, &words[0], &indices[used], &values[used])
            heed_interrupt(row)
            row += 1
            offsets[row] = used
    return row


def legal_actions(
    Engine engine,
    const uint8_t[:, ::1] rows,
    int32_t[:, ::1] listings,
    Py_ssize_t row,
    int32_t[::1] offsets,
    int32_t[::1] indices,
):
    """Likewise for the legal actions."""
    cdef Py_ssize_t used = offsets[row]
    with nogil:
        while row < rows.shape[0] and used + engine.tables.num_actions + LISTING <= indices.shape[0]:
            used += recall_legal(rows, row, engine.tables, &listings[row, 0], &indices[used])
            heed_interrupt(row)
            row += 1
            offsets[row] = used
    return row


def referee_view(Engine engine, const uint8_t[:, ::1] rows, const int8_t[::1] first, int8_t[:, ::1] out):
    """Each player's observation, from the row's `first` round the table; then who is to move; then the memory
    of each."""
    cdef Py_ssize_t i, size = engine.tables.observation_size
    cdef int place, seat, players = engine.tables.num_players
    cdef uint64_t memory
    with nogil:
        for i in range(rows.shape[0]):
            fetch_ahead(rows, i)
            for place in range(players):
                seat, memory = NOBODY, 0
                if first[i] != NOBODY:
                    seat = (first[i] + place) % players
                    memory = engine.rules.memory(&rows[i, 0], tables_for(&rows[i, 0], engine.tables), seat)
                observe_as(&rows[i, 0], engine.tables, seat, &out[i, place * size])
                out[i, players * size + place] = seat != NOBODY and seat == player_of(&rows[i, 0])
                memcpy(&out[i, players * (size + 1) + place * sizeof(memory)], &memory, sizeof(memory))
            heed_interrupt(i)


def mix_in_knowledge(Engine engine, const uint8_t[:, ::1] rows, uint64_t[::1] keys, bint observed):
    """Make each key depend on its row's legal actions and, if asked, on the observation of its player."""
    cdef int32_t[::1] legal = np.empty(engine.tables.num_actions, np.int32)
    cdef uint64_t[::1] words = np.zeros(engine.tables.observation_size // 8 + 1, np.uint64)
    cdef Py_ssize_t i, j
    with nogil:
        for i in range(rows.shape[0]):
            fetch_ahead(rows, i)
            for j in range(list_legal(&rows[i, 0], engine.tables, &legal[0])):
                keys[i] = child_key(keys[i], legal[j])
            if observed:
                observe_as(&rows[i, 0], engine.tables, player_of(&rows[i, 0]), <int8_t*>&words[0])
                for j in range(words.shape[0]):
                    if words[j]:
                        keys[i] = child_key(keys[i] ^ words[j], j)
            heed_interrupt(i)


def redraw_rows(Engine engine, uint8_t[:, ::1] rows, const int8_t[::1] viewers, const uint64_t[::1] keys):
    cdef Py_ssize_t i
    with nogil:
        for i in range(rows.shape[0]):
            redraw(&rows[i, 0], engine.tables, viewers[i], keys[i])
            heed_interrupt(i)


def returns(Engine engine, const uint8_t[:, ::1] rows, float[:, ::1] out):
    cdef Py_ssize_t i
    cdef int player
    with nogil:
        for i in range(rows.shape[0]):
            for player in range(engine.tables.num_players):
                out[i, player] = outcome(<const Head*>&rows[i, 0], engine.tables, player)
            heed_interrupt(i)


def scores(Engine engine, const uint8_t[:, ::1] rows, int32_t[:, ::1] out):
    cdef Py_ssize_t i
    with nogil:
        for i in range(rows.shape[0]):
            write_scores(&rows[i, 0], engine.tables, &out[i, 0])
            heed_interrupt(i)


def first_problem(Engine engine, const uint8_t[:, ::1] rows):
    """The first row that is not safe to play and why, or None."""
    cdef Py_ssize_t i
    for i in range(rows.shape[0]):
        problem = engine.problem(bytearray((<const char*>&rows[i, 0])[:engine.size]))
        if problem is not None:
            return i, problem
        heed_interrupt(i)
    return None

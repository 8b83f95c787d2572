"""Playing games out under a policy, without the GIL."""

cimport cython
from libc.stdint cimport int8_t, int16_t, int32_t, int64_t, uint8_t, uint64_t
from libc.string cimport memcpy

from overhand._core.common.bits cimport has_bit, list_few
from overhand._core.common.calls cimport (
    is_among, key_of, list_legal, now, player_of, redraw, start_game, tables_for, take_step, write_scores,
)
from overhand._core.common.random cimport AGENT_STREAM, Rng, child_key, random_move, random_word
from overhand._core.common.rules cimport MAX_PLAYERS, NOBODY, Action, Head

import numpy as np

# The columns of a row of totals.
cpdef enum Total:
    DECISIONS = 0
    TRUNCATED = 1
    WINS = 2               # one for each team
    SCORES = 6             # one for each player
    TOTALS = 10

cdef double SLICE_SECONDS = 0.02

cdef enum:
    FEW = 12


cdef inline bint is_legal(int64_t action, const int32_t* legal, int count) noexcept nogil:
    """`is_among` for an array of at least FEW, which are compared all at once, with no branch to miss."""
    cdef int32_t i, found = 0
    if count > FEW or action != <int32_t>action:
        return is_among(action, legal, count)
    for i in range(FEW):
        found |= (legal[i] == <int32_t>action) & (i < count)
    return found


@cython.final
cdef class PolicyRunner:
    """A policy with the scratch space to run it. It serves one thread at a time."""

    def __cinit__(self, Engine engine, bint is_random, size_t function, bint blind):
        """With no function, the policy is `random` or else `greedy`."""
        self.engine = engine
        self.tables = engine.tables
        self.rules = engine.rules
        self.is_random = is_random
        self.function = <PolicyFunction>function
        self.blind = blind
        self.legal = np.zeros(max(<int>FEW, self.tables.num_actions), np.int32)
        if function:
            self.state_copy = np.empty(engine.size, np.uint8)
            self.tables_copy = TablesCopy(engine)

    cdef inline void copy_state(self, const void* state, uint64_t key) noexcept nogil:
        """Fill `state_copy` with the state as the function is to see it."""
        memcpy(&self.state_copy[0], state, self.tables._state_size)
        if self.blind:
            redraw(&self.state_copy[0], self.tables, player_of(state), child_key(key, 0))

    cdef inline Action ask_function(self, const void* state, uint64_t key) noexcept nogil:
        """The action of the user's function, or FAILED if it raised or chose an illegal one."""
        cdef int32_t* legal = &self.legal[0]
        cdef Rng rng = Rng(key, 0)
        cdef uint64_t members = 0
        cdef int count
        if self.rules.legal_set == NULL:
            count = self.rules.legal_actions(state, tables_for(state, self.tables), legal)
        else:
            members = self.rules.legal_set(state)
            count = list_few(members, 0, legal)
        self.copy_state(state, key)
        if self.tables_lent == NULL or self.tables._pairings > 1:
            self.tables_lent = self.tables_copy.copy_for(state)
        cdef int64_t answer = self.function(
            &self.state_copy[0], self.tables_lent, legal, count, &rng, <const void*>self.bound
        )
        if (0 <= answer < 64 and has_bit(members, answer)) if members else is_legal(answer, legal, count):
            return answer
        self.failed, self.answer, self.answer_key = True, answer, key
        self.copy_state(state, key)
        return FAILED

    cdef Action ask_network(self, const void* state, uint64_t key) noexcept nogil:
        cdef int32_t* legal = &self.legal[0]
        cdef int count = list_legal(state, self.tables, legal)
        if count == 1:
            return legal[0]
        self.network.evaluate(state, self.tables, legal, count)
        return legal[self.network.draw(count, key)]

    cdef inline Action decide(self, const void* state, uint64_t key) noexcept nogil:
        """The action of any policy but `random`, or FAILED."""
        cdef Rng rng = Rng(key, 0)
        if self.network is not None:
            return self.ask_network(state, key)
        if self.function == NULL:
            return self.rules.greedy(state, tables_for(state, self.tables), &rng)
        return self.ask_function(state, key)

    cdef inline Action move(self, const void* state, uint64_t key, int64_t decisions) noexcept nogil:
        """The action, or FAILED, in the game with that key, so many decisions in."""
        cdef int32_t* legal = &self.legal[0]
        if not self.is_random:
            return self.decide(state, random_word(key, AGENT_STREAM, decisions))
        cdef int count = list_legal(state, self.tables, legal)
        return legal[random_move(key, self.rules.clock(state, decisions), count)]

    cdef int play_out(self, void* state, const void* root) noexcept nogil:
        """Play to the end, or to the horizon of `root` if there is one. Return the decisions, or FAILED."""
        cdef const TablesHead* tables = tables_for(state, self.tables)
        cdef int action, decisions = 0
        if self.is_random:
            return self.rules.playout(state, tables, root != NULL)
        if self.network is None and self.function == NULL and self.rules.greedy_playout != NULL:
            return self.rules.greedy_playout(state, tables, root != NULL)
        while player_of(state) != NOBODY and not (root != NULL and self.rules.at_horizon(state, root)):
            action = self.decide(state, random_word(key_of(state), AGENT_STREAM, decisions))
            if action == FAILED:
                return FAILED
            self.rules.step(state, tables, action, NULL)
            decisions += 1
        return decisions

    cdef int play_out_guess(self, void* state, const void* root) noexcept nogil:
        """`play_out` for a determinization, which a game may have a better way than `greedy` to play."""
        if self.rules.open_playout == NULL or self.is_random or self.network is not None or self.function:
            return self.play_out(state, root)
        return self.rules.open_playout(state, tables_for(state, self.tables))

    def failure(self):
        """None, or the state on which the function failed, its random key and what it returned."""
        return (bytearray(self.state_copy), self.answer_key, self.answer) if self.failed else None


def choose(
    PolicyRunner runner,
    const uint8_t[:, ::1] rows,
    const uint64_t[::1] keys,
    const int64_t[::1] decisions,
    int64_t[::1] out,
):
    """Each row's action, or -1 in a finished one: the very action that `play` takes in the game with
    that key, so many decisions in."""
    cdef Py_ssize_t i
    with nogil:
        for i in range(rows.shape[0]):
            if player_of(&rows[i, 0]) == NOBODY or runner.failed:
                out[i] = -1
            else:
                out[i] = runner.move(&rows[i, 0], keys[i], decisions[i])


def reply(PolicyRunner runner, uint8_t[:, ::1] rows, const int8_t[::1] seats, int64_t[::1] decisions):
    """Play each row on in place until it is over or its seat is to move, keeping up its `decisions`."""
    cdef Py_ssize_t i
    cdef uint8_t* state
    cdef int action
    with nogil:
        for i in range(rows.shape[0]):
            state = &rows[i, 0]
            while player_of(state) != seats[i] and player_of(state) != NOBODY and not runner.failed:
                action = runner.move(state, key_of(state), decisions[i])
                if action != FAILED:
                    take_step(state, runner.tables, action, NULL)
                    decisions[i] += 1


def face_off(
    PolicyRunner first,
    PolicyRunner second,
    uint8_t[:, ::1] rows,
    const int64_t[:, :] seating,
    const uint64_t[::1] keys,
    int64_t[::1] decisions,
):
    """Play the rows on in place for a slice of time, with `second` in the seats that `seating` marks.

    Return how many rows are over.
    """
    cdef double deadline = now() + SLICE_SECONDS
    cdef Py_ssize_t row = 0
    cdef uint8_t* state
    cdef Action action
    with nogil:
        while row < rows.shape[0]:
            state = &rows[row, 0]
            if player_of(state) == NOBODY:
                row += 1
                continue
            if seating[row, player_of(state)]:
                action = second.move(state, keys[row], decisions[row])
            else:
                action = first.move(state, keys[row], decisions[row])
            if action == FAILED:
                break
            take_step(state, first.tables, action, NULL)
            decisions[row] += 1
            if decisions[row] & 63 == 1 and now() > deadline:
                break
    return row


def record(PolicyRunner runner, uint8_t[:, ::1] rows, int64_t[::1] decisions, int16_t[::1] actions):
    """Play the rows on in place, one after another, until all are over or `actions` is full.

    Each row's count of `decisions` is kept up. Return how many rows are over, and how many actions written.
    """
    cdef Py_ssize_t row = 0, written = 0
    cdef uint8_t* state
    with nogil:
        while row < rows.shape[0] and written < actions.shape[0]:
            state = &rows[row, 0]
            if player_of(state) == NOBODY:
                row += 1
                continue
            actions[written] = runner.move(state, key_of(state), decisions[row])
            if runner.failed:
                break
            take_step(state, runner.tables, actions[written], NULL)
            decisions[row] += 1
            written += 1
    return row, written


cdef inline void add_result(
    const void* state, PolicyRunner runner, int decisions, int64_t* totals
) noexcept nogil:
    cdef const Head* head = <const Head*>state
    cdef int32_t[MAX_PLAYERS] scores
    cdef int i
    totals[<int>DECISIONS] += decisions
    totals[<int>TRUNCATED] += head.truncated
    totals[<int>WINS + max(0, head.winner)] += head.winner != NOBODY
    write_scores(state, runner.tables, scores)
    for i in range(runner.tables.num_players):
        totals[<int>SCORES + i] += scores[i]


def play(
    PolicyRunner runner,
    const uint8_t[:, ::1] rows,
    const uint64_t[::1] keys,
    const int8_t[::1] viewers,
    int64_t n,
    int64_t start,
    int64_t stop,
    int64_t[:, ::1] totals,
):
    """Play from playout `start` towards `stop`, for a slice of time, and return where that got to.

    Playout j is number j % n of row j // n, or a new game if `rows` is empty. `totals` begins at the
    row of `start`.
    """
    cdef uint8_t[::1] buffer = np.empty(runner.tables._state_size, np.uint8)
    cdef uint8_t* state = &buffer[0]
    cdef int64_t first_row = start // n, row = first_row, index = start % n, unclocked = 0
    cdef double deadline = now() + SLICE_SECONDS
    cdef int decisions
    with nogil:
        while start < stop:
            if rows.shape[0]:
                memcpy(state, &rows[row, 0], runner.tables._state_size)
                redraw(state, runner.tables, viewers[row], child_key(keys[row], index))
            else:
                start_game(state, runner.tables, child_key(keys[row], index), NULL)
            decisions = runner.play_out(state, NULL)
            if decisions == FAILED:
                break
            add_result(state, runner, decisions, &totals[row - first_row, 0])
            start += 1
            index += 1
            if index == n:
                row, index = row + 1, 0
            unclocked += decisions
            if unclocked > 1000:
                unclocked = 0
                if now() > deadline:
                    break
    return start

"""Information-set Monte Carlo tree search with a tree for each player, for any game, without the GIL.

A `Job` is some roots and the arrays for their results. A `Searcher` takes them one after another and values
leaves in compiled code. A `Forest` grows many at once, and stops each at a leaf for Python to value.
Both work in short slices, so that Ctrl-C is heard.
"""

cimport cython
from libc.math cimport INFINITY, NAN, frexp, ldexp, sqrt, sqrtf
from libc.stdint cimport int8_t, int32_t, int64_t, uint8_t, uint16_t, uint32_t, uint64_t
from libc.stdlib cimport calloc, free, malloc, realloc
from libc.string cimport memcpy, memmove, memset

from overhand._core.common.bits cimport highest_bit
from overhand._core.common.calls cimport key_of, list_legal, now, observe_as, player_of, redraw, tables_for
from overhand._core.common.events cimport ACTION, Event, Sink
from overhand._core.common.random cimport AGENT_STREAM, Rng, child_key, mix, random_word
from overhand._core.common.rules cimport MAX_PLAYERS, Rules, TablesHead
from overhand._core.engine cimport Engine, TablesCopy
from overhand._core.rollout cimport FAILED, PolicyRunner

import numpy as np

cdef extern from * nogil:
    """
    #define oh_take_number(counter) __atomic_fetch_add(counter, 1, __ATOMIC_RELAXED)
    """
    int64_t take_number "oh_take_number"(int64_t* counter) noexcept

cpdef enum RootRule:
    UCB
    PUCT
    GUMBEL

cdef enum:
    CLOCK_EVERY = 500      # decisions between looks at the clock
    NETWORK_DECISIONS = 20   # that take about as long as a network's answer

cdef double SLICE_SECONDS = 0.005


cdef struct Plan:
    int64_t simulations
    double seconds
    int64_t memory
    int64_t nodes          # about how many to expect
    int events             # how many the sink holds at first
    RootRule root
    float ucb              # the exploration constants
    float puct
    double noise
    double temperature
    size_t evaluator       # the address of a compiled one, or 0
    bint advised           # whether the rollouts' policy gives priors
    bint batched           # whether Python or a network gives the priors and values
    bint skip_forced       # whether a root with one legal action goes unsearched


cdef class Job:
    cdef Plan plan
    cdef Engine engine
    cdef const uint8_t[:, ::1] rows
    cdef const uint64_t[::1] keys
    cdef int64_t next_row
    cdef int64_t[::1] action
    cdef float[::1] value
    cdef int32_t[:, ::1] visits
    cdef float[:, ::1] q
    cdef float[:, ::1] policy

    def __cinit__(self, Engine engine, Plan plan, rows, keys, results):
        """The arrays of `results` are zeros."""
        self.engine, self.plan, self.rows, self.keys = engine, plan, rows, keys
        self.action, self.value = results.action, results.value
        self.visits, self.q, self.policy = results.visits, results.q, results.policy

    cdef Py_ssize_t claim(self, int32_t* legal) noexcept nogil:
        """The next row to search, or -1. Those that need no search are answered on the way."""
        cdef int64_t row = take_number(&self.next_row)
        cdef int count
        while row < self.rows.shape[0]:
            count = list_legal(&self.rows[row, 0], self.engine.tables, legal)
            if count > self.plan.skip_forced:
                return row
            self.action[row] = legal[0] if count else -1
            if count:
                self.policy[row, legal[0]] = 1
                self.value[row] = NAN
            row = take_number(&self.next_row)
        return -1


include "search/maths.pxi"
include "search/tree.pxi"
include "search/selection.pxi"
include "search/root.pxi"
include "search/walker.pxi"


cdef class Searcher:
    """One thread's share of a job. It has one tree, which it uses again for each root."""

    cdef Walker walker
    cdef Tree tree
    cdef Py_ssize_t row            # the one under way, or -1
    cdef double deadline           # and when its time is up

    def __cinit__(self, Walker walker):
        self.walker, self.row = walker, -1
        if not open_tree(&self.tree, walker.tables, walker.plan.memory, walker.plan.nodes):
            raise MemoryError

    def __dealloc__(self):
        close_tree(&self.tree)

    def run(self):
        """Search for a slice of time, or until a user's function fails. Return whether the job is done."""
        cdef bint done
        with nogil:
            done = self.search_until(now() + SLICE_SECONDS)
        if self.tree.starved:
            raise MemoryError
        return done

    cdef bint search_until(self, double pause) noexcept nogil:
        cdef Tree* tree = &self.tree
        cdef double time = now()
        cdef int decisions, unclocked = 0
        while time < pause:
            if self.row < 0:
                self.row = self.walker.job.claim(tree.legal)
                if self.row < 0:
                    return True
                self.walker.plant(tree, self.row)
                self.deadline = now() + self.walker.plan.seconds
            decisions = self.walker.simulate(tree)
            if decisions == FAILED:
                break
            unclocked += decisions
            if unclocked > CLOCK_EVERY:
                time, unclocked = now(), 0
            if self.walker.has_finished(tree, time > self.deadline):
                self.walker.report(tree, self.row)
                self.row = -1
        return False


cdef class Forest:
    """Trees for some of a job's roots. Those still growing have a place each, from 0 to `size` - 1, in
    the arrays of questions and answers."""

    cdef Tree* trees
    cdef Py_ssize_t capacity
    cdef int64_t[::1] rows         # by tree
    cdef int64_t[::1] growing      # by place: which tree
    cdef readonly Py_ssize_t size
    cdef int8_t[:, ::1] observations
    cdef uint8_t[:, ::1] masks
    cdef double deadline

    def __cinit__(self, Walker walker, observations, masks):
        self.observations, self.masks = observations, masks
        self.rows, self.growing = np.empty((2, len(masks)), np.int64)
        self.trees = <Tree*>calloc(len(masks), sizeof(Tree))
        if self.trees == NULL:
            raise MemoryError
        self.capacity = len(masks)
        cdef Py_ssize_t i
        for i in range(self.capacity):
            if not open_tree(&self.trees[i], walker.tables, walker.plan.memory, walker.plan.nodes):
                raise MemoryError

    def __dealloc__(self):
        cdef Py_ssize_t i
        for i in range(self.capacity):
            close_tree(&self.trees[i])
        free(self.trees)

    def plant(self, Walker walker):
        """Begin as many more of the job's roots as there are trees. Return whether any were left."""
        cdef Py_ssize_t row
        self.size = 0
        while self.size < self.capacity:
            row = walker.job.claim(self.trees[self.size].legal)
            if row < 0:
                break
            walker.plant(&self.trees[self.size], row)
            self.rows[self.size], self.growing[self.size] = row, self.size
            self.size += 1
        self.deadline = now() + walker.plan.seconds
        return self.size > 0

    def advance(
        self,
        Walker walker,
        Py_ssize_t start,
        Py_ssize_t stop,
        const float[:, ::1] priors,
        const float[::1] values,
    ):
        """Give some places their answers, and take each on to its next question or to the end of its
        search. Return the place reached, which is short of `stop` if that took more than a slice."""
        cdef double time = now(), pause = time + SLICE_SECONDS
        cdef Tree* tree
        cdef bint under_way
        cdef Stop reached
        with nogil:
            while start < stop:
                tree = &self.trees[self.growing[start]]
                under_way = tree.waiting and walker.use_answer(tree, &priors[start, 0], values[start])
                if tree.starved:
                    with gil:
                        raise MemoryError
                if not under_way:
                    if walker.has_finished(tree, time > self.deadline):
                        walker.report(tree, self.rows[self.growing[start]])
                        start += 1
                        continue
                    walker.begin_simulation(tree)
                reached = walker.descend(tree)
                if reached == AT_LEAF:
                    walker.pose_question(tree, &self.observations[start, 0], &self.masks[start, 0])
                    start += 1
                    continue
                if reached == AT_HORIZON:
                    walker.back_up_result(tree)
                else:
                    walker.start_again(tree)
                time = now()
                if time > pause:
                    break
        return start

    def drop_finished(self):
        """Fill the places of finished trees with the last ones that have a question. Return `size`."""
        cdef Py_ssize_t place, width = self.observations.shape[1]
        for place in range(self.size - 1, -1, -1):
            if not self.trees[self.growing[place]].waiting:
                self.size -= 1
                self.growing[place] = self.growing[self.size]
                memmove(&self.observations[place, 0], &self.observations[self.size, 0], width)
                memmove(&self.masks[place, 0], &self.masks[self.size, 0], self.masks.shape[1])
        return self.size


def thinking_keys(const uint64_t[::1] keys, const int64_t[::1] decisions):
    """The key that an agent thinks with, in each game, so many decisions in."""
    array = np.empty(len(keys), np.uint64)
    cdef uint64_t[::1] out = array
    cdef Py_ssize_t i
    for i in range(len(keys)):
        out[i] = random_word(keys[i], AGENT_STREAM, decisions[i])
    return array


def draw(const float[:, ::1] weights, const uint64_t[::1] keys, double temperature):
    """A column of each row in proportion to weight ** (1 / temperature), or -1 if the row is all 0."""
    array = np.empty(len(keys), np.int64)
    cdef int64_t[::1] out = array
    cdef Py_ssize_t i
    cdef Rng rng
    with nogil:
        for i in range(keys.shape[0]):
            rng = Rng(child_key(keys[i], 0), 0)
            out[i] = draw_index(&weights[i, 0], weights.shape[1], temperature, &rng)
    return array

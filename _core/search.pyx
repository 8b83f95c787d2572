"""Information-set Monte Carlo tree search with a tree for each player, for any game, without the GIL.

A `Job` is some roots and the arrays for their results. A `Searcher` takes their trees one after another and
values leaves in compiled code. A `Forest` grows many at once, and stops each at a leaf for Python to value.
Both work in short slices, so that Ctrl-C is heard. A `Memory` keeps trees from one job to the next.
"""

cimport cython
from libc.math cimport INFINITY, NAN, frexp, ldexp, sqrt, sqrtf
from libc.stdint cimport (
    INT16_MAX, INT32_MAX, int8_t, int16_t, int32_t, int64_t, uint8_t, uint16_t, uint32_t, uint64_t,
)
from libc.stdlib cimport calloc, free, malloc, realloc
from libc.string cimport memcpy, memmove, memset

from overhand._core.common.bits cimport highest_bit
from overhand._core.common.calls cimport (
    is_among, key_of, list_legal, now, observe_as, player_of, redraw, tables_for,
)
from overhand._core.common.events cimport ACTION, Event, Sink
from overhand._core.common.random cimport AGENT_STREAM, NEXT_GAME_STREAM, Rng, child_key, mix, random_word
from overhand._core.common.rules cimport (
    MAX_PLAYERS, NOBODY, Action, Head, Rules, TablesHead, Team, outcome, rules_of,
)
from overhand._core.engine cimport Engine, TablesCopy
from overhand._core.rollout cimport FAILED, PolicyRunner

import numpy as np

cdef extern from * nogil:
    """
    #define oh_take_number(counter) __atomic_fetch_add(counter, 1, __ATOMIC_ACQ_REL)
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
cdef double FIRST_SLICE_SECONDS = 0.0005    # other threads are started after it


cdef struct Tuning:        # see engine/tuning.py
    float trust
    float rival_trust
    float caution
    float history
    float ripeness
    float slips
    float haste
    float point
    float patience


cdef struct Plan:
    int64_t simulations    # for all of a root's trees together
    double seconds         # for each tree
    int64_t trees
    int64_t memory         # for each tree
    int64_t nodes          # about how many to expect in it
    int events             # how many of one step there is room for at first
    RootRule root
    float ucb              # the exploration constants
    float puct
    double noise
    double temperature
    size_t evaluator       # the address of a compiled one, or 0
    bint advised           # whether the rollouts' policy gives priors
    bint batched           # whether Python or a network gives the priors and values
    bint skip_forced       # whether a root with one legal action goes unsearched
    bint stop_early
    bint scaled            # whether `puct` is in standard deviations of the worth
    bint plain             # version 1, which knows nothing of sure wins or of `select_by_estimate`
    Tuning tuning
    float levelled         # these three are a network's Guidance, and otherwise 0
    float rollouts
    float forecast


cdef inline bint estimates(const Plan* plan) noexcept nogil:
    """Whether its PUCT is `select_by_estimate`."""
    return plan.advised and not plan.plain


cdef inline Team winner_of(const void* state) noexcept nogil:
    return (<const Head*>state).winner


include "search/maths.pxi"
include "search/tree.pxi"
include "search/worth.pxi"
include "search/wins.pxi"
include "search/selection.pxi"
include "search/root.pxi"
include "search/memory.pxi"
include "search/job.pxi"
include "search/walker.pxi"


cdef class Searcher:
    """One thread's share of a job. It has one tree, which it uses for each plot that has none of its own."""

    cdef Walker walker
    cdef Tree spare
    cdef Tree* tree                # the one under way, or null
    cdef Py_ssize_t plot           # which that is
    cdef double began              # and since when
    cdef double slice_seconds

    def __cinit__(self, Walker walker):
        self.walker, self.slice_seconds = walker, FIRST_SLICE_SECONDS

    def __dealloc__(self):
        close_tree(&self.spare)

    def run(self):
        """Search for a slice of time, or until a user's function fails. Return whether the job is done."""
        cdef bint done
        with nogil:
            done = self.search_until(now() + self.slice_seconds)
        self.slice_seconds = SLICE_SECONDS
        if self.walker.starved:
            raise MemoryError
        return done

    cdef bint search_until(self, double pause) noexcept nogil:
        cdef double time = now()
        cdef int decisions, unclocked = 0
        while time < pause and not self.walker.starved:
            if self.tree == NULL:
                self.plot = self.walker.job.claim(&self.walker.places[0])
                if self.plot < 0:
                    return True
                self.tree = self.walker.job.plant(self.plot, &self.spare)
                self.walker.starved = self.tree == NULL
                self.began = now()
                continue
            decisions = self.walker.simulate(self.tree)
            if decisions == FAILED:
                self.walker.starved = self.tree.starved
                break
            unclocked += decisions
            if unclocked > CLOCK_EVERY:
                time, unclocked = now(), 0
            if self.walker.job.has_finished(self.tree, time - self.began):
                self.walker.finish(self.tree, self.plot)
                self.tree = NULL
        return False


cdef class Forest:
    """Trees for some of a job's plots. Those still growing have a place each, from 0 to `size` - 1, in
    the arrays of questions and answers."""

    cdef Tree* spares
    cdef Py_ssize_t capacity
    cdef Tree** trees              # by place
    cdef int64_t[::1] plots        # likewise
    cdef readonly Py_ssize_t size
    cdef int8_t[:, ::1] observations
    cdef uint8_t[:, ::1] masks
    cdef double began

    def __cinit__(self, observations, masks):
        self.observations, self.masks = observations, masks
        self.plots = np.empty(len(masks), np.int64)
        self.spares = <Tree*>calloc(len(masks), sizeof(Tree))
        self.trees = <Tree**>calloc(len(masks), sizeof(Tree*))
        if self.spares == NULL or self.trees == NULL:
            raise MemoryError
        self.capacity = len(masks)

    def __dealloc__(self):
        cdef Py_ssize_t i
        for i in range(self.capacity):
            close_tree(&self.spares[i])
        free(self.spares)
        free(self.trees)

    def plant(self, Walker walker):
        """Begin as many more of the job's plots as there are places. Return whether any were left."""
        cdef Py_ssize_t plot
        self.size = 0
        while self.size < self.capacity:
            plot = walker.job.claim(&walker.places[0])
            if plot < 0:
                break
            self.plots[self.size] = plot
            self.trees[self.size] = walker.job.plant(plot, &self.spares[self.size])
            if self.trees[self.size] == NULL:
                raise MemoryError
            self.size += 1
        self.began = now()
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
                tree = self.trees[start]
                under_way = tree.waiting and walker.use_answer(tree, &priors[start, 0], values[start])
                walker.starved |= tree.starved
                if walker.starved:
                    break
                if not under_way:
                    if walker.job.has_finished(tree, time - self.began):
                        walker.finish(tree, self.plots[start])
                        start += 1
                        continue
                    walker.begin_simulation(tree)
                reached = walker.descend(tree)
                if reached == AT_LEAF:
                    walker.pose_question(tree, &self.observations[start, 0], &self.masks[start, 0])
                    start += 1
                    continue
                if reached == AT_HORIZON:
                    walker.back_up_result(tree, True)
                else:
                    walker.start_again(tree)
                time = now()
                if time > pause:
                    break
        if walker.starved:
            raise MemoryError
        return start

    def drop_finished(self):
        """Fill the places of finished trees with the last ones that have a question. Return `size`."""
        cdef Py_ssize_t place, width = self.observations.shape[1]
        for place in range(self.size - 1, -1, -1):
            if not self.trees[place].waiting:
                self.size -= 1
                self.trees[place], self.plots[place] = self.trees[self.size], self.plots[self.size]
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

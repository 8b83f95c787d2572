"""A network's policy and value, in whole numbers and without the GIL.

`agents/network/rounding.py` makes the weights, and says what a unit of each is worth.
"""

cimport cython
from libc.stdint cimport int8_t, int16_t, int32_t, int64_t, uint8_t, uint16_t, uint64_t
from libc.stdlib cimport abs
from libc.string cimport memcpy, memset

from overhand._core.common.bits cimport bits_below, gather_bits, lowest_bit, without_lowest
from overhand._core.common.calls cimport observe_as, player_of
from overhand._core.common.fields cimport WIDE_BASE
from overhand._core.common.hints cimport MEMO_SIZE
from overhand._core.common.inlining cimport *  # for its effect: `inline` becomes an order
from overhand._core.common.random cimport POLICY_STREAM, random_word
from overhand._core.common.rules cimport MAX_PLAYERS, Glance, Rules, Seat, TablesHead
from overhand._core.common.sparse cimport SPARE_PLACES, differences, padded

from importlib import import_module

import numpy as np

cdef extern from "network/layers.h" nogil:
    void first_layer "oh_first_layer"(
        const int16_t* rows, const int16_t* symbols, int width, const Change* changes, int count,
        int16_t* sums, uint8_t* out,
    ) noexcept
    void dense_layer "oh_dense_layer"(
        const int8_t* weights, const int16_t* bias, int count, int width, const uint8_t* inputs,
        uint8_t* out, int32_t* scratch,
    ) noexcept
    void score "oh_score"(
        const int16_t* heads, const int32_t* bias, int width, const uint8_t* inputs, const int32_t* wanted,
        int count, int32_t* out,
    ) noexcept

cpdef enum InputKind:
    FLAG
    COUNT
    APART_COUNT            # negated at a place that is set apart, where it has a second row
    BITS
    ID
    CARD

cdef enum:
    SCORE_BITS = 16        # a score of 1 << SCORE_BITS doubles an action's odds, or is a value of 1
    BEST_ODDS_BITS = 24
    MOST_COUNT = 127
    CACHE_LINE = 64


def aligned(shape, dtype):
    """Zeros that start on a cache line, so that no vector which is read from them spans two."""
    size = np.prod(shape) * np.dtype(dtype).itemsize
    room = np.zeros(size + CACHE_LINE, np.uint8)
    return room[-room.ctypes.data % CACHE_LINE:][:size].view(dtype).reshape(shape)


cdef inline int number_at(const int8_t* observation, const Input* input) noexcept nogil:
    cdef int number = observation[input.first]
    number += <int>WIDE_BASE * input.wide * observation[input.first + input.wide]
    return min(max(number, input.low), input.high)


cdef inline int level_of(int number, const Input* input) noexcept nogil:
    return min(max((number + (1 << input.shift >> 1)) >> input.shift, -MOST_COUNT), MOST_COUNT)


include "network/places.pxi"
include "network/hinting.pxi"
include "network/reading.pxi"


cdef const void* start_of(array) except NULL:
    cdef const uint8_t[::1] data = array.reshape(-1).view(np.uint8)
    return &data[0]


@cython.final
cdef class Weights:
    """They never change, so threads share them."""

    def __cinit__(self, Wires wires, rounded):
        self.wires, self.arrays = wires, rounded
        self.rows = <const int16_t*>start_of(rounded.rows)
        self.symbols = <const int16_t*>start_of(rounded.symbols)
        self.bias, self.width = <const int16_t*>start_of(rounded.bias), len(rounded.bias)
        self.heads = <const int16_t*>start_of(rounded.heads)
        self.head_bias, self.value_head = <const int32_t*>start_of(rounded.head_bias), len(rounded.heads) - 1
        for weights, bias in rounded.layers[:MAX_LAYERS]:
            self.layers[self.depth] = Layer(
                <const int8_t*>start_of(weights), <const int16_t*>start_of(bias), len(bias)
            )
            self.depth += 1

    def __reduce__(self):
        return Weights, (self.wires, self.arrays)


cdef inline int32_t odds_of(int64_t behind) noexcept nogil:
    """2 to the power of a score that is so far behind the best, by a cubic that errs by 1 in 10,000."""
    cdef int64_t halvings = (behind + (1 << SCORE_BITS) - 1) >> SCORE_BITS
    cdef int64_t part = (halvings << SCORE_BITS) - behind
    cdef int64_t rise = part * (45584 + (part * (14823 + (part * 5121 >> 16)) >> 16)) >> 16
    return ((1 << SCORE_BITS) + rise) << (BEST_ODDS_BITS - SCORE_BITS) >> min(halvings, 63)


@cython.final
cdef class Evaluator:
    """Weights with the scratch space to use them. It serves one thread at a time."""

    def __cinit__(self, Weights weights):
        cdef int i, widest = weights.width
        for i in range(weights.depth):
            widest = max(widest, weights.layers[i].width)
        self.weights, self.reader = weights, Reader(weights.wires)
        self.sums = aligned((MAX_PLAYERS, weights.width), np.int16)
        self.activations = aligned((2, widest), np.uint8)
        self.scratch = np.empty(widest, np.int32)
        self.terms = np.empty(weights.wires.most_terms + 1 + SPARE_PLACES, np.int32)
        self.scores = np.empty(weights.wires.heads.shape[1], np.int64)
        self.odds = np.empty(weights.wires.heads.shape[1], np.int32)

    cdef void judge(self, Seat seat, const int32_t* legal, int count) noexcept nogil:
        """Set `odds`, `total` and `value` for the observation in the reader's `fresh`."""
        cdef uint8_t* activations = &self.activations[0, 0]
        cdef uint8_t* following = &self.activations[1, 0]
        cdef int32_t* odds = &self.odds[0]
        cdef int32_t* scratch = &self.scratch[0]
        cdef const Layer* layer
        cdef int i, width = self.weights.width
        self.reader.look(seat, legal, count)
        if self.reader.is_new:
            memcpy(&self.sums[seat, 0], self.weights.bias, width * sizeof(int16_t))
        first_layer(
            self.weights.rows, self.weights.symbols, width, self.reader.changes, self.reader.count,
            &self.sums[seat, 0], activations,
        )
        for i in range(self.weights.depth):
            layer = &self.weights.layers[i]
            dense_layer(layer.weights, layer.bias, width, layer.width, activations, following, scratch)
            activations, following, width = following, activations, layer.width

        cdef int32_t* heads = &self.reader.heads[0]
        cdef int32_t* terms = &self.terms[0]
        cdef int last = self.reader.terms
        heads[last] = self.weights.value_head
        score(self.weights.heads, self.weights.head_bias, width, activations, heads, last + 1, terms)
        self.value = min(max(terms[last] / <float>(1 << SCORE_BITS), -1), 1)

        cdef int64_t* scores = &self.scores[0]
        add_up_terms(terms, &self.reader.amounts[0], last, scores)
        cdef int64_t best = scores[0]
        cdef uint64_t total = 0
        for i in range(count):
            best = max(best, scores[i])
        for i in range(count):
            odds[i] = odds_of(best - scores[i] >> AMOUNT_BITS)
            total += odds[i]
        self.total = total

    cdef void evaluate(
        self, const void* state, const TablesHead* tables, const int32_t* legal, int count
    ) noexcept nogil:
        """Judge a running game by what its player to move sees."""
        observe_as(state, tables, player_of(state), self.reader.fresh)
        self.judge(player_of(state), legal, count)

    cdef int draw(self, int count, uint64_t key) noexcept nogil:
        """A place among the legal actions, by their odds."""
        cdef int64_t left = (random_word(key, POLICY_STREAM, 0) >> 40) * self.total >> 24
        cdef int i, place = 0
        for i in range(count - 1):
            left -= self.odds[i]
            place += left >= 0
        return place

    cdef void write_priors(self, const int32_t* legal, int count, float* priors) noexcept nogil:
        """By action. The other actions' are left as they are."""
        cdef int i
        for i in range(count):
            priors[legal[i]] = <double>self.odds[i] / self.total

    def answer(
        self,
        const int8_t[:, ::1] observations,
        const uint8_t[:, ::1] masks,
        float[:, ::1] priors,
        float[::1] values,
    ):
        """`priors` starts as zeros."""
        cdef int32_t[::1] legal = np.empty(masks.shape[1] + 1, np.int32)
        cdef Py_ssize_t row
        cdef int count
        with nogil:
            for row in range(observations.shape[0]):
                count = list_marked(&masks[row, 0], masks.shape[1], &legal[0])
                memcpy(self.reader.fresh, &observations[row, 0], observations.shape[1])
                self.judge(0, &legal[0], count)
                self.write_priors(&legal[0], count, &priors[row, 0])
                values[row] = self.value

cimport cython
from libc.stdint cimport int8_t, int16_t, int32_t, int64_t, uint8_t, uint16_t, uint64_t

from overhand._core.common.rules cimport MAX_PLAYERS, Action, Rules, Seat, TablesHead


cdef extern from "change.h":
    ctypedef struct Change "oh_change":
        int32_t row
        uint16_t symbol
        int16_t amount

cdef enum:
    MAX_LAYERS = 4         # after the first


cdef struct Input:         # how one entry of an observation reaches the first layer
    int32_t first          # where its number starts
    int32_t row            # its first row of weights
    int32_t symbols        # for an id: where the symbol of 0 stands in the list of symbols
    int16_t low            # the number is held to this range
    int16_t high
    uint8_t kind           # an InputKind
    uint8_t wide           # whether the number takes the next entry too
    uint8_t shift          # a count is divided by 2 to this power
    uint8_t fineness       # and by 2 to this power in its weights


cdef struct Sight:         # an entry that an action is judged by
    int32_t entry
    uint8_t wide           # as in its Input, which need not be fetched for a number that is 0
    int32_t head           # its first, counted from those of the action's kind


cdef struct Aim:           # of an action at a place
    int32_t heads          # the first for its kind
    int32_t first          # of the place's sights
    int32_t last           # just after them


cdef struct Test:          # whether each of up to eight entries in a row has its value
    int32_t entry          # the first
    int32_t place          # that it stands for
    uint64_t values        # a byte for each
    uint64_t tops          # the top bit of each byte that counts


cdef struct Layer:
    const int8_t* weights
    const int16_t* bias
    int width


@cython.final
cdef class Hinter:
    cdef const Rules* rules
    cdef const uint8_t[::1] facts
    cdef int cards
    cdef const int32_t[::1] action_cards
    cdef int start                         # of the position's hints, in a Reader's buffer
    cdef int size
    cdef int first_head
    cdef int width                         # of an action's hints
    cdef tuple arguments

    cdef void hint(
        self, int8_t* observation, const int32_t* legal, int count, uint8_t* out, void* memo
    ) noexcept nogil


@cython.final
cdef class Wires:
    cdef const Input[:, ::1] inputs        # for each view, by entry
    cdef const int32_t[:, ::1] heads       # likewise, by action: the row that scores it
    cdef const uint16_t[::1] symbols
    cdef const int32_t[:, :, ::1] ranking  # `StandardViews.ranking`
    cdef const Aim[::1] aims               # by action
    cdef const Sight[::1] sights
    cdef const Test[::1] focus
    cdef const Test[::1] apart
    cdef const int32_t[:, ::1] held        # by place: its entries, first the counts that can be set apart
    cdef int counts                        # how many those are
    cdef Hinter hinter                     # or None
    cdef int size                          # of an observation, its hints and the place in focus, padded
    cdef int most_terms                    # that any legal actions can have
    cdef tuple arguments


@cython.final
cdef class Reader:
    cdef Wires wires
    cdef int8_t[:, ::1] buffers
    cdef int8_t* fresh                     # for the caller to write the next observation in
    cdef int8_t* last[MAX_PLAYERS]
    cdef int view[MAX_PLAYERS]             # in which it was read, or -1 if nothing is remembered
    cdef int32_t[::1] words
    cdef int32_t[::1] places
    cdef int32_t[::1] by_kind
    cdef uint8_t[::1] storage
    cdef Change* changes                   # since that seat's last observation
    cdef int count
    cdef bint is_new                       # whether they count from nothing instead
    cdef int32_t[::1] heads                # an action's score is a sum of terms, each a head times an amount
    cdef int32_t[::1] amounts              # in eighths; OWN_HEAD marks an action's first term
    cdef int terms
    cdef uint8_t[::1] hints                # of the legal actions
    cdef uint8_t[::1] memo                 # as in Glance

    cdef void look(self, Seat seat, const int32_t* legal, int count) noexcept nogil
    cdef void read(self, Seat seat) noexcept nogil
    cdef void list_terms(self, Seat seat, const int32_t* legal, int count) noexcept nogil


@cython.final
cdef class Weights:
    cdef Wires wires
    cdef object arrays                     # owns all that is pointed to
    cdef const int16_t* rows
    cdef const int16_t* symbols
    cdef const int16_t* bias
    cdef int width
    cdef Layer layers[MAX_LAYERS]
    cdef int depth
    cdef const int16_t* heads
    cdef const int32_t* head_bias
    cdef int32_t value_head


@cython.final
cdef class Evaluator:
    cdef Weights weights
    cdef Reader reader
    cdef int16_t[:, ::1] sums              # by seat: the first layer for its last observation
    cdef uint8_t[:, ::1] activations
    cdef int32_t[::1] scratch
    cdef int32_t[::1] terms                # what the reader's heads score, and then the value
    cdef int64_t[::1] scores               # of the legal actions
    cdef int32_t[::1] odds                 # of the legal actions
    cdef uint64_t total                    # of the odds
    cdef float value

    cdef void judge(self, Seat seat, const int32_t* legal, int count) noexcept nogil
    cdef void evaluate(
        self, const void* state, const TablesHead* tables, const int32_t* legal, int count
    ) noexcept nogil
    cdef int draw(self, int count, uint64_t key) noexcept nogil
    cdef void write_priors(self, const int32_t* legal, int count, float* priors) noexcept nogil

# The last include of every game's rules.pyx: it turns the game's functions into its Rules table.
#
# The game has defined State, Tables, MAX_ACTIONS (a bound on any card set's `num_actions`) and
#     reset, legal_actions, step, observe, determinize, validate, scores
# as in rules.pxd, but taking State* and Tables*. To replace a default, assign to RULES afterwards.

from libc.stdint cimport int8_t, int32_t, uint32_t, uint64_t

from overhand._core.common.events cimport Sink
from overhand._core.common.random cimport random_move
from overhand._core.common.rules cimport NOBODY, Head, Rules, TablesHead, outcome


cdef void any_reset(void* state, const void* tables, Sink* sink) noexcept nogil:
    reset(<State*>state, <const Tables*>tables, sink)


cdef int any_legal_actions(const void* state, const void* tables, int32_t* out) noexcept nogil:
    return legal_actions(<const State*>state, <const Tables*>tables, out)


cdef void any_step(void* state, const void* tables, int action, Sink* sink) noexcept nogil:
    step(<State*>state, <const Tables*>tables, action, sink)


cdef void any_observe(const void* state, const void* tables, int player, int8_t* out) noexcept nogil:
    observe(<const State*>state, <const Tables*>tables, player, out)


cdef void any_determinize(void* state, const void* tables, int player) noexcept nogil:
    determinize(<State*>state, <const Tables*>tables, player)


cdef const char* any_validate(const void* state, const void* tables) noexcept nogil:
    return validate(<const State*>state, <const Tables*>tables)


cdef void any_scores(const void* state, const void* tables, int32_t* out) noexcept nogil:
    scores(<const State*>state, <const Tables*>tables, out)


cdef int default_playout(void* state, const void* tables, bint to_horizon) noexcept nogil:
    cdef const Head* head = <const Head*>state
    cdef int32_t[MAX_ACTIONS] legal
    cdef int count, decisions = 0
    while head.player != NOBODY:
        count = legal_actions(<const State*>state, <const Tables*>tables, legal)
        step(<State*>state, <const Tables*>tables, legal[random_move(head._key, decisions, count)], NULL)
        decisions += 1
    return decisions


cdef uint32_t default_clock(const void* state, uint32_t decisions) noexcept nogil:
    return decisions


cdef bint default_at_horizon(const void* state, const void* root) noexcept nogil:
    return (<const Head*>state).player == NOBODY


cdef float default_value(const void* state, const void* root, const void* tables, int player) noexcept nogil:
    return outcome(<const Head*>state, <const TablesHead*>tables, player)


cdef uint64_t default_memory(const void* state, const void* tables, int player) noexcept nogil:
    return 0


cdef void default_derive(void* state, const void* tables) noexcept nogil:
    pass


cdef Rules RULES = Rules(
    any_reset, any_legal_actions, any_step, any_observe, any_determinize, any_validate, any_scores,
    default_playout, NULL, default_clock, default_at_horizon, default_value, default_memory, default_derive,
)

RULES_ADDRESS = <size_t>&RULES

# Turns a game's functions into its Rules table. A rules.pyx gets it by including `<folder>_export.pxi`,
# which the build writes, after all of its own parts.
#
# The game has defined State, Tables, MAX_ACTIONS (a bound on any card set's `num_actions`) and
#     reset, legal_actions, step, observe, determinize, validate, scores
# as in rules.pxd, but taking State* and Tables*. To replace a default, assign to RULES afterwards.

from libc.stdint cimport int8_t, int32_t, int64_t, uint32_t, uint64_t

from overhand._core.common.events cimport Sink
from overhand._core.common.random cimport Rng, child_key, pick_below, random_move
from overhand._core.common.rules cimport (
    MAX_PLAYERS, NOBODY, Action, Head, Rules, Seat, TablesHead, outcome,
)

include "overhand/contract.pxi"

# The code that exports names and layouts runs once, and optimizing it would take minutes.
cdef extern from *:
    """
    #undef CYTHON_SMALL_CODE
    #ifdef __clang__
    #define CYTHON_SMALL_CODE __attribute__((noinline, optnone))
    #else
    #define CYTHON_SMALL_CODE __attribute__((optimize("O0")))
    #endif
    """


cdef void any_reset(void* state, const void* tables, Sink* sink) noexcept nogil:
    reset(<State*>state, <const Tables*>tables, sink)


cdef int any_legal_actions(const void* state, const void* tables, int32_t* out) noexcept nogil:
    return legal_actions(<const State*>state, <const Tables*>tables, out)


cdef void any_step(void* state, const void* tables, Action action, Sink* sink) noexcept nogil:
    step(<State*>state, <const Tables*>tables, action, sink)


cdef void any_observe(const void* state, const void* tables, Seat player, int8_t* out) noexcept nogil:
    observe(<const State*>state, <const Tables*>tables, player, out)


cdef void any_determinize(void* state, const void* tables, Seat player) noexcept nogil:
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


cdef int64_t default_standing(const State* state, const Tables* tables, Seat player) noexcept nogil:
    """How well a player is doing: by the result if there is one, and then by their lead in score."""
    cdef int32_t[MAX_PLAYERS] points = [0, 0, 0, 0]
    cdef int64_t lead = 0
    cdef Seat other
    scores(state, tables, points)
    for other in range(tables.head.num_players):
        lead += points[other] if tables.head.teams[other] == tables.head.teams[player] else -points[other]
    return outcome(&state.head, &tables.head, player) * (<int64_t>1 << 40) + lead


cdef Action default_greedy(const void* state, const void* any_tables, Rng* rng) noexcept nogil:
    """The move that leaves its player best off at once, in one determinization. Ties fall at random."""
    cdef const Tables* tables = <const Tables*>any_tables
    cdef State after, guess = (<const State*>state)[0]
    cdef Seat player = guess.head.player
    cdef int32_t[MAX_ACTIONS] legal
    cdef int64_t standing, highest = 0
    cdef int i, best = 0, ties = 0
    guess.head._key = child_key(rng.key, 0)
    determinize(&guess, tables, player)
    for i in range(legal_actions(&guess, tables, legal)):
        after = guess
        step(&after, tables, legal[i], NULL)
        standing = default_standing(&after, tables, player)
        if i == 0 or standing > highest:
            highest, ties = standing, 0
        if standing == highest:
            ties += 1
            best = i if pick_below(rng, ties) == 0 else best
    return legal[best]


cdef uint32_t default_clock(const void* state, uint32_t decisions) noexcept nogil:
    return decisions


cdef bint default_at_horizon(const void* state, const void* root) noexcept nogil:
    return (<const Head*>state).player == NOBODY


cdef float default_value(const void* state, const void* root, const void* tables, Seat player) noexcept nogil:
    return outcome(<const Head*>state, <const TablesHead*>tables, player)


cdef uint64_t default_memory(const void* state, const void* tables, Seat player) noexcept nogil:
    return 0


cdef void default_derive(void* state, const void* tables) noexcept nogil:
    pass


cdef Rules RULES = Rules(
    any_reset, any_legal_actions, any_step, any_observe, any_determinize, any_validate, any_scores,
    default_playout, default_greedy, NULL, default_clock, default_at_horizon, default_value, default_memory,
    default_derive, NULL, NULL, NULL, NULL,
)

RULES_ADDRESS = <size_t>&RULES

# The contract between a game and everything that is written once: batches, rollouts and search.
#
# A game is a `State` struct that starts with a `Head`, a `Tables` struct that starts with a
# `TablesHead`, and the functions of `Rules`. None of them allocates, raises or needs the GIL.

from libc.stdint cimport int8_t, int32_t, uint8_t, uint16_t, uint32_t, uint64_t

from overhand._core.common.events cimport END, EVERYONE, NOTHING, Sink, emit
from overhand._core.common.random cimport Rng

ctypedef int Seat          # a player's number, or NOBODY
ctypedef int Team          # a team's number, or NOBODY
ctypedef int Action        # an index into the game's `action_names`

cdef enum:
    MAX_PLAYERS = 4
    NOBODY = -1


cdef struct Head:
    uint64_t _key          # all future chance is a function of this key
    int8_t player          # who decides next; NOBODY once the game is over
    uint8_t end_reason     # 0 while the game goes on, then 1 + an index into the game's `end_reasons`
    int8_t winner          # the winning team; NOBODY in a running, drawn or truncated game
    uint8_t truncated      # 1 if a cap, and not the rules, ended the game
    uint8_t _unused[4]     # by games. The first two are the number of a deck pool's pairing: see calls.pxd


cdef struct TablesHead:
    uint64_t _rules        # the address of the game's Rules, so that Numba code can call them
    int32_t _state_size
    int32_t _tables_size
    int32_t num_players
    int32_t num_actions
    int32_t observation_size
    int8_t teams[4]        # each player's team
    int32_t version        # of the rules to play by
    uint16_t _pairing      # which of a deck pool's Tables these are
    uint16_t _pairings     # how many lie one after another; 1 without a pool


cdef struct Workspace:     # what a solver is lent
    uint8_t* memory        # aligned for any type
    size_t size
    bint (*is_interrupted)() noexcept nogil    # to be asked every few milliseconds


cdef struct Glance:        # what a game's hints for a network are made from, and where they go
    const int8_t* observation      # of the player to move. It may be any bytes
    const int32_t* legal           # and these any of the game's actions
    int count
    const void* facts              # `Hints.facts` of engine/hints.py
    int cards                      # the highest place in those
    const int32_t* action_cards    # for each action, its card's place in them, or 0
    void* position                 # a zeroed PositionHints
    void* actions                  # a zeroed ActionHints for each legal action
    void* memo                     # zeros at first, and then as the last call left it: see hints.pxd


cdef struct Rules:
    # Fill a zeroed state, whose key is set, with a new game, up to its first decision.
    void (*reset)(void* state, const void* tables, Sink* sink) noexcept nogil

    # Write the legal actions of a running game in rising order; return how many, at least one.
    int (*legal_actions)(const void* state, const void* tables, int32_t* out) noexcept nogil

    # Take a legal action and go on to the next decision or the end. `sink` is null in rollouts.
    void (*step)(void* state, const void* tables, Action action, Sink* sink) noexcept nogil

    # Write what `player` knows into `observation_size` zeroed bytes.
    void (*observe)(const void* state, const void* tables, Seat player, int8_t* out) noexcept nogil

    # Draw afresh all that `player` has not seen, using the state's key, which has just been replaced.
    void (*determinize)(void* state, const void* tables, Seat player) noexcept nogil

    # Return null if the state is safe to play, or else what is wrong with it. Its Head is known good.
    const char* (*validate)(const void* state, const void* tables) noexcept nogil

    # Write each player's score.
    void (*scores)(const void* state, const void* tables, int32_t* out) noexcept nogil

    # The rest have defaults, in export.pxi.

    # Play uniformly random moves, picked with the state's key, to the end of the game, or to the
    # horizon if asked. Return the number of decisions.
    int (*playout)(void* state, const void* tables, bint to_horizon) noexcept nogil

    # The move of the `greedy` policy in a running game. It gets the true state, so it must take care to
    # read only what the player to move knows.
    Action (*greedy)(const void* state, const void* tables, Rng* rng) noexcept nogil

    # Null, or for a game of at most 64 actions the legal ones as bits, which makes users' policies faster.
    uint64_t (*legal_set)(const void* state) noexcept nogil

    # The counter of the policy stream for the next decision, `decisions` into a playout.
    uint32_t (*clock)(const void* state, uint32_t decisions) noexcept nogil

    # Whether a search from `root` should stop looking. Always true once the game is over.
    bint (*at_horizon)(const void* state, const void* root) noexcept nogil

    # What a position at the horizon is worth to `player`, in [-1, 1].
    float (*value)(const void* state, const void* root, const void* tables, Seat player) noexcept nogil

    # What `player` remembers beyond their observation, to go into `State.key`.
    uint64_t (*memory)(const void* state, const void* tables, Seat player) noexcept nogil

    # Fill in the fields that follow from the others, in a state that `set_position` has written and
    # `validate` has yet to see.
    void (*derive)(void* state, const void* tables) noexcept nogil

    # Null, or write each legal action's exact value for the player to move, with nothing hidden and the
    # state's own future chance. Return False if it was interrupted.
    bint (*solve)(
        const void* state, const void* tables, const Workspace* workspace, int32_t* values
    ) noexcept nogil

    # Null, or like `playout` with the moves of `greedy`, for a game that can play those faster together.
    int (*greedy_playout)(void* state, const void* tables, bint to_horizon) noexcept nogil

    # Null, or play to the horizon better than `greedy` does, by looking at what is hidden. It is only given
    # determinizations. Return the number of decisions.
    int (*open_playout)(void* state, const void* tables) noexcept nogil

    # Null, or write the hints of a game whose definition has them.
    void (*hint)(const Glance* glance) noexcept nogil


cdef inline void finish(Head* head, int reason, Team winner, Sink* sink) noexcept nogil:
    """End the game by its rules, won by the team `winner` or drawn if that is NOBODY."""
    head.player = NOBODY
    head.end_reason = reason
    head.winner = winner
    emit(sink, END, winner, NOTHING, NOTHING, reason, EVERYONE)


cdef inline void cut_short(Head* head, int reason, Sink* sink) noexcept nogil:
    """End the game as truncated: it met a cap, and has no result."""
    head.truncated = True
    finish(head, reason, NOBODY, sink)


cdef inline int outcome(const Head* head, const TablesHead* tables, Seat player) noexcept nogil:
    """A player's return: +1 or -1 once a team has won, and otherwise 0."""
    if head.winner == NOBODY:
        return 0
    return 1 if head.winner == tables.teams[player] else -1


cdef inline const Rules* rules_of(const void* tables) noexcept nogil:
    return <const Rules*><size_t>(<const TablesHead*>tables)._rules

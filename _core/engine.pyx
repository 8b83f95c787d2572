"""A game's rules with its tables, and the calls on one state.

These take nanoseconds, so they keep the GIL, which also makes each of them atomic.
"""

cimport cython
from cpython.bytearray cimport PyByteArray_AS_STRING
from cpython.mem cimport PyMem_Free, PyMem_Malloc
from libc.stdint cimport int8_t, int32_t, uint8_t, uint64_t
from libc.string cimport memcpy

from overhand._core.common.calls cimport (
    is_among, list_legal, observe_as, pairing_of, player_of, redraw, start_game, tables_for, take_step,
    write_scores,
)
from overhand._core.common.events cimport Event, Sink
from overhand._core.common.random cimport child_key, mix, random_word
from overhand._core.common.rules cimport MAX_PLAYERS, NOBODY, Head, Rules, TablesHead, outcome, rules_of

import numpy as np

include "overhand/contract.pxi"


def root_key(uint64_t seed, int purpose):
    """The key from which a seed's games, rollouts or determinizations all descend."""
    return random_word(mix(seed), purpose, 0)


def child(uint64_t key, uint64_t index):
    return child_key(key, index)


def rule_offsets():
    """Where in a Rules table each function lies, for Numba to call it."""
    cdef Rules table
    cdef char* start = <char*>&table
    return {
        "legal_actions": <char*>&table.legal_actions - start,
        "step": <char*>&table.step - start,
        "observe": <char*>&table.observe - start,
        "determinize": <char*>&table.determinize - start,
        "scores": <char*>&table.scores - start,
        "playout": <char*>&table.playout - start,
        "greedy": <char*>&table.greedy - start,
    }


cdef uint64_t knowledge_of(
    const void* state, const TablesHead* tables, int player, int8_t* observation
) noexcept nogil:
    """A hash of a player's seat, observation and memory. `observation` is room to work in."""
    cdef uint64_t memory = rules_of(tables).memory(state, tables_for(state, tables), player)
    cdef uint64_t chunk, digest = child_key(memory, player)
    cdef int start, size = tables.observation_size
    observe_as(state, tables, player, observation)
    for start in range(0, size, 8):
        chunk = 0
        memcpy(&chunk, observation + start, min(8, size - start))
        digest = child_key(digest ^ chunk, 0)
    return digest


KNOWLEDGE_ADDRESS = <size_t>&knowledge_of  # for Numba


cdef class _Recorder:
    """A sink that grows until a step's events fit."""

    cdef Sink sink

    def __dealloc__(self):
        PyMem_Free(self.sink.events)

    cdef bint needs_a_run(self) except -1:
        if self.sink.events != NULL and self.sink.count <= self.sink.capacity:
            return False
        PyMem_Free(self.sink.events)
        self.sink.capacity = max(256, self.sink.count)
        self.sink.count = 0
        self.sink.events = <Event*>PyMem_Malloc(self.sink.capacity * sizeof(Event))
        if self.sink.events == NULL:
            raise MemoryError
        return True

    cdef list events(self):
        cdef Event event
        return [
            (event.kind, event.actor, event.card, event.place, event.amount, event.seen_by)
            for event in self.sink.events[:self.sink.count]
        ]


cdef class Engine:
    def __cinit__(self, bytearray tables, tuple truncating):
        """It keeps `tables`, which have one struct for each pairing of decks."""
        self.storage = tables
        self.tables = <const TablesHead*>PyByteArray_AS_STRING(self.storage)
        self.rules = rules_of(self.tables)
        self.size = self.tables._state_size
        self.truncating = truncating
        self.legal = <int32_t*>PyMem_Malloc(self.tables.num_actions * sizeof(int32_t))
        self.observation = <int8_t*>PyMem_Malloc(self.tables.observation_size)
        if self.legal == NULL or self.observation == NULL:
            raise MemoryError

    def __dealloc__(self):
        PyMem_Free(self.legal)
        PyMem_Free(self.observation)

    cdef uint8_t* bytes_of(self, bytearray state) except NULL:
        if len(state) != self.size:
            raise ValueError(f"a state of this game has {self.size} bytes, not {len(state)}")
        return <uint8_t*>PyByteArray_AS_STRING(state)

    def new(self, uint64_t key):
        state = bytearray(self.size)
        start_game(self.bytes_of(state), self.tables, key, NULL)
        return state

    def opening_events(self, uint64_t key):
        """What happened while the game with this key was set up."""
        cdef _Recorder recorder = _Recorder()
        state = bytearray(self.size)
        while recorder.needs_a_run():
            start_game(self.bytes_of(state), self.tables, key, &recorder.sink)
        return recorder.events()

    def player(self, bytearray state):
        return player_of(self.bytes_of(state))

    def ending(self, bytearray state):
        """The end reason's number, and whether it is a truncation."""
        cdef const Head* head = <const Head*>self.bytes_of(state)
        return head.end_reason, head.truncated != 0

    def returns(self, bytearray state):
        cdef const Head* head = <const Head*>self.bytes_of(state)
        return [outcome(head, self.tables, player) for player in range(self.tables.num_players)]

    def scores(self, bytearray state):
        cdef int32_t[MAX_PLAYERS] scores
        write_scores(self.bytes_of(state), self.tables, scores)
        return [score for score in scores[:self.tables.num_players]]

    def legal_actions(self, bytearray state):
        actions = []  # made first: it may run other threads' code, which shares the scratch
        cdef int i, count = list_legal(self.bytes_of(state), self.tables, self.legal)
        for i in range(count):
            actions.append(self.legal[i])
        return actions

    def step(self, bytearray state, int action):
        """Take the action if it is legal, and return whether it was."""
        cdef uint8_t* data = self.bytes_of(state)
        if not is_among(action, self.legal, list_legal(data, self.tables, self.legal)):
            return False
        take_step(data, self.tables, action, NULL)
        return True

    def step_with_events(self, bytearray state, int action):
        """Take the action and return its events, or None if it is illegal."""
        cdef _Recorder recorder = _Recorder()
        cdef bytearray after = bytearray(self.size)
        cdef uint8_t* data = self.bytes_of(state)
        if not is_among(action, self.legal, list_legal(data, self.tables, self.legal)):
            return None
        while recorder.needs_a_run():
            memcpy(self.bytes_of(after), data, self.size)
            take_step(self.bytes_of(after), self.tables, action, &recorder.sink)
        memcpy(data, self.bytes_of(after), self.size)
        return recorder.events()

    def observe(self, bytearray state, int player):
        observation = bytearray(self.tables.observation_size)
        observe_as(self.bytes_of(state), self.tables, player, <int8_t*>PyByteArray_AS_STRING(observation))
        return observation

    def redrawn(self, bytearray state, int viewer, uint64_t key):
        copy = bytearray(state)
        redraw(self.bytes_of(copy), self.tables, viewer, key)
        return copy

    def knowledge(self, bytearray state, int player):
        return knowledge_of(self.bytes_of(state), self.tables, player, self.observation)

    def derive(self, bytearray state):
        cdef uint8_t* data = self.bytes_of(state)
        self.rules.derive(data, tables_for(data, self.tables))

    def problem(self, bytearray state):
        """Why a state is not safe to play, or None."""
        cdef const Head* head = <const Head*>self.bytes_of(state)
        cdef bint done = head.player == NOBODY
        cdef bint has_no_decks = pairing_of(head) >= self.tables._pairings
        if head._unused[2] or head._unused[3] or (has_no_decks and self.tables._pairings == 1):
            return "its padding is not zero"
        if has_no_decks:
            return "its decks are not in the pool"
        if not NOBODY <= head.player < self.tables.num_players:
            return "player is not one of the players"
        if head.end_reason > len(self.truncating) or done != (head.end_reason != 0):
            return "a game has an end reason exactly when it has no player to move"
        if head.truncated != (done and self.truncating[head.end_reason - 1]):
            return "truncated does not agree with the end reason"
        if head.winner != NOBODY:
            if not done or head.truncated:
                return "only a game that has ended by the rules has a winner"
            if head.winner not in [team for team in self.tables.teams[:self.tables.num_players]]:
                return "winner is not one of the teams"
        cdef const char* problem = self.rules.validate(head, tables_for(head, self.tables))
        return None if problem == NULL else problem.decode()


@cython.final
cdef class TablesCopy:
    """The tables to lend to a user's function, which could write to them. It serves one thread at a time."""

    def __cinit__(self, Engine engine):
        self.engine = engine
        self.copies = np.empty((engine.tables._pairings, engine.tables._tables_size), np.uint8)
        self.is_copied = np.zeros(engine.tables._pairings, np.uint8)

    cdef void* copy_for(self, const void* state) noexcept nogil:
        """A pairing's are copied when they are first needed, as those of a whole pool are large."""
        cdef int pairing = pairing_of(state)
        if not self.is_copied[pairing]:
            memcpy(&self.copies[pairing, 0], tables_for(state, self.engine.tables), self.copies.shape[1])
            self.is_copied[pairing] = True
        return &self.copies[pairing, 0]

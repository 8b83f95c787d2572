"""The events of many games at once, as one array with no Python object for each."""

from libc.stdint cimport int32_t, int64_t, uint8_t, uint64_t
from libc.string cimport memcpy

from overhand._core.common.calls cimport player_of, start_game, take_step
from overhand._core.common.events cimport Event, Sink
from overhand._core.common.rules cimport NOBODY
from overhand._core.engine cimport Engine

import numpy as np

DTYPE = np.dtype([(field, np.int32) for field in ("game", "kind", "actor", "card", "amount")])
ROW_EVENT = np.dtype([
    ("row", np.int32), ("kind", np.uint8), ("actor", np.int8), ("card", np.int16), ("place", np.int16),
    ("seen_by", np.uint8), ("_spare", np.uint8), ("amount", np.int32),
])


cdef struct RowEvent:      # as ROW_EVENT
    int32_t row
    Event event


def step(Engine engine, uint8_t[:, ::1] rows, const int64_t[::1] actions, const uint8_t[::1] where):
    """Take actions that are known to be legal, and return their events, row by row."""
    cdef uint8_t[::1] before = np.empty(engine.size, np.uint8)
    cdef int32_t[::1] ends = np.zeros(rows.shape[0] + 1, np.int32)  # row i's events end at `ends[i + 1]`
    cdef uint8_t[::1] room = np.empty((4 * rows.shape[0] + 64) * sizeof(Event), np.uint8)
    cdef Py_ssize_t row = 0
    cdef Sink sink
    while True:
        sink = Sink(<Event*>&room[0], room.shape[0] // sizeof(Event), ends[row])
        with nogil:
            while row < rows.shape[0]:
                if where[row] and player_of(&rows[row, 0]) != NOBODY:
                    memcpy(&before[0], &rows[row, 0], engine.size)
                    take_step(&rows[row, 0], engine.tables, actions[row], &sink)
                    if sink.count > sink.capacity:
                        memcpy(&rows[row, 0], &before[0], engine.size)
                        break
                row += 1
                ends[row] = sink.count
        if row == rows.shape[0]:
            return with_rows(sink.events, ends, (1 << engine.tables.num_players) - 1)
        room = np.concatenate([room, room])


cdef object with_rows(const Event* events, const int32_t[::1] ends, uint8_t everyone):
    array = np.empty(ends[ends.shape[0] - 1], ROW_EVENT)
    cdef uint8_t[::1] memory = array.view(np.uint8)
    cdef RowEvent* out = <RowEvent*>&memory[0] if memory.shape[0] else NULL
    cdef int32_t row, i
    with nogil:
        for row in range(ends.shape[0] - 1):
            for i in range(ends[row], ends[row + 1]):
                out[i].row = row
                out[i].event = events[i]
                out[i].event.seen_by &= everyone
    return array


cdef class EventLog:
    """Keeps the events of the wanted kinds. It works on copies, and never changes a state."""

    cdef Engine engine
    cdef const uint8_t[::1] wanted
    cdef uint8_t[::1] state
    cdef uint8_t[::1] room      # for one step's events
    cdef Sink sink
    cdef int32_t[:, ::1] kept
    cdef Py_ssize_t count

    def __cinit__(self, Engine engine, const uint8_t[::1] wanted):
        """`wanted` has a flag for each of the game's kinds of event."""
        self.engine = engine
        self.wanted = wanted
        self.state = np.empty(engine.size, np.uint8)
        self.kept = np.empty((1024, len(DTYPE)), np.int32)
        self.make_room(16)

    def add_openings(self, const uint64_t[::1] keys):
        """Log the setting up of games 0 onwards, which have these keys."""
        cdef Py_ssize_t i
        for i in range(keys.shape[0]):
            while True:
                start_game(&self.state[0], self.engine.tables, keys[i], &self.sink)
                if self.keep(i):
                    break

    def add_steps(self, const int64_t[::1] games, const uint8_t[:, ::1] rows, const int64_t[::1] actions):
        """Log what would come of an action in each row, which is known to be legal."""
        cdef Py_ssize_t i
        for i in range(rows.shape[0]):
            while True:
                memcpy(&self.state[0], &rows[i, 0], self.engine.size)
                take_step(&self.state[0], self.engine.tables, actions[i], &self.sink)
                if self.keep(games[i]):
                    break

    def events(self):
        """Game by game, and in the order in which they happened."""
        kept = np.asarray(self.kept)[:self.count]
        return kept[np.argsort(kept[:, 0], kind="stable")].view(DTYPE)[:, 0]

    cdef int make_room(self, int events) except -1:
        self.room = np.empty(events * sizeof(Event), np.uint8)
        self.sink = Sink(<Event*>&self.room[0], events, 0)
        return 0

    cdef bint keep(self, int game) except -1:
        """Empty the sink into the log. If it overflowed, enlarge it and return False, for another try."""
        cdef Event event
        if self.sink.count > self.sink.capacity:
            self.make_room(2 * self.sink.count)
            return False
        while self.count + self.sink.count > self.kept.shape[0]:
            self.kept = np.concatenate([self.kept, self.kept])
        for event in self.sink.events[:self.sink.count]:
            if self.wanted[event.kind]:
                self.kept[self.count, 0] = game
                self.kept[self.count, 1] = event.kind
                self.kept[self.count, 2] = event.actor
                self.kept[self.count, 3] = event.card
                self.kept[self.count, 4] = event.amount
                self.count += 1
        self.sink.count = 0
        return True

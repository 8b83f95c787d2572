# What happened during a step, as small records. Narration, statistics, the test models and the
# search tree all read these, so `seen_by` must be exact: an event is shown whole or not at all.
# Where others see less (a card was drawn, but not which), emit a second event that says less.

from libc.stdint cimport int8_t, int16_t, int32_t, uint8_t

cdef enum:
    ACTION = 0             # `actor` took the action `amount`; every step starts with one
    DRAW = 1               # chance picked `card` for `actor`; one event for each card picked
    TOSS = 2               # chance picked the number `amount`: a coin, or a random target
    REVEAL = 3             # a hidden `card` of `actor`'s was shown
    PLAY = 4               # `actor` played `card`, at `place` if it has one
    END = 5                # the game ended for the reason `amount`; `actor` is the winning team
    FIRST_GAME_EVENT = 6   # a game numbers its own kinds from here, in the order of its `event_kinds`

cdef enum:
    NOTHING = -1           # no actor, card or place
    EVERYONE = 15          # as `seen_by`


cdef struct Event:
    uint8_t kind
    int8_t actor           # a player
    int16_t card           # an index into the game's `card_names`
    int16_t place          # an index into the game's `place_names`
    uint8_t seen_by        # one bit for each player; 0 for the referee alone
    uint8_t _spare
    int32_t amount


cdef struct Sink:
    Event* events
    int32_t capacity
    int32_t count          # counts on past the capacity, so that the reader knows to make room


cdef inline int only(int player) noexcept nogil:
    """`seen_by` for one player."""
    return 1 << player


cdef inline void emit(
    Sink* sink, int kind, int actor, int card, int place, int amount, int seen_by
) noexcept nogil:
    if sink == NULL:
        return
    if sink.count < sink.capacity:
        sink.events[sink.count] = Event(kind, actor, card, place, seen_by, 0, amount)
    sink.count += 1

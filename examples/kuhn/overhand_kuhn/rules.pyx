"""Each player stakes a chip and is dealt a card. In turn they pass or bet one more chip.

A pass after a bet gives up the pot. After two passes, or two bets, the higher card takes it.
"""

from libc.string cimport memcmp

from overhand.rules cimport *
from overhand_kuhn.state cimport *


cdef inline int moves_made(const State* state) noexcept nogil:
    return (state.moves[0] != NOT_YET) + (state.moves[1] != NOT_YET) + (state.moves[2] != NOT_YET)


cdef inline void deal_second_card(State* state, Seat player, int stream) noexcept nogil:
    """Give a player one of the two cards that the other does not hold."""
    state.cards[player] = (state.cards[1 - player] + 1 + random_below(state.head._key, stream, 1, 2)) % CARDS


cdef void reset(State* state, const Tables* tables, Sink* sink) noexcept nogil:
    cdef Seat player
    state.cards[0] = random_below(state.head._key, DEAL_STREAM, 0, CARDS)
    deal_second_card(state, 1, DEAL_STREAM)
    state.moves[0] = state.moves[1] = state.moves[2] = NOT_YET
    for player in range(2):
        emit(sink, DRAW, player, state.cards[player], NOTHING, 0, only(player))


cdef int legal_actions(const State* state, const Tables* tables, int32_t* out) noexcept nogil:
    out[0], out[1] = PASS, BET
    return 2


cdef void step(State* state, const Tables* tables, Action action, Sink* sink) noexcept nogil:
    cdef Seat player = state.head.player
    cdef int turn = moves_made(state)
    emit(sink, ACTION, player, NOTHING, NOTHING, action, EVERYONE)
    state.moves[turn] = action
    if turn == 0 or (action == BET and state.moves[turn - 1] == PASS):
        state.head.player = 1 - player
    elif action != state.moves[turn - 1]:
        finish(&state.head, FOLD, 1 - player, sink)
    else:
        state.shown = True
        for player in range(2):
            emit(sink, REVEAL, player, state.cards[player], NOTHING, 0, EVERYONE)
        finish(&state.head, SHOWDOWN, state.cards[1] > state.cards[0], sink)


cdef void scores(const State* state, const Tables* tables, int32_t* out) noexcept nogil:
    """The chips that each player has won or lost."""
    out[0] = out[1] = 0
    if state.head.winner != NOBODY:
        out[state.head.winner] = 2 if state.moves[moves_made(state) - 1] == BET else 1
        out[1 - state.head.winner] = -out[state.head.winner]


cdef void observe(const State* state, const Tables* tables, Seat player, int8_t* out) noexcept nogil:
    cdef Observation* seen = <Observation*>out
    cdef int turn
    seen.seat = player
    seen.own_card[state.cards[player]] = 1
    seen.other_card[state.cards[1 - player]] = state.shown
    for turn in range(moves_made(state)):
        seen.moves[turn][state.moves[turn]] = 1


cdef void determinize(State* state, const Tables* tables, Seat player) noexcept nogil:
    if not state.shown:
        deal_second_card(state, 1 - player, HIDDEN_STREAM)


cdef const char* validate(const State* state, const Tables* tables) noexcept nogil:
    """The state may be any bytes at all. Its moves are played again, and must lead to it."""
    cdef State again = state[0]
    cdef int turn
    if state.cards[0] >= CARDS or state.cards[1] >= CARDS or state.cards[0] == state.cards[1]:
        return "the players must hold two different cards, from 0 to 2"
    again.head.player, again.head.end_reason, again.head.winner, again.shown = 0, 0, NOBODY, False
    again.moves[0] = again.moves[1] = again.moves[2] = NOT_YET
    again._spare[0] = again._spare[1] = 0
    for turn in range(MAX_MOVES):
        if again.head.player != NOBODY and state.moves[turn] in (PASS, BET):
            step(&again, tables, state.moves[turn], NULL)
    if memcmp(&again, state, sizeof(State)):
        return "its moves do not lead to it"
    return NULL


cdef float value(const void* state, const void* root, const void* tables, Seat player) noexcept nogil:
    """A search plays for chips, and not only to win the pot."""
    cdef int32_t[2] chips
    scores(<const State*>state, <const Tables*>tables, chips)
    return chips[player] / 2.0


include "overhand_kuhn_export.pxi"

RULES.value = value

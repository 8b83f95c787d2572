# Drawing afresh what a player has not seen.

cdef void determinize(State* state, const Tables* tables, Seat player) noexcept nogil:
    """Nothing is hidden. With a new key the decks' streams can start again, so their counters go."""
    state.sides[0]._draws = state.sides[1]._draws = 0

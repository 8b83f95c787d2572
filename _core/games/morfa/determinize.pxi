# Drawing afresh what a player has not seen.

cdef void determinize(State* state, const Tables* tables, Seat player) noexcept nogil:
    """Nothing is hidden. With a new key the streams of chance can start again, so their counters go."""
    state.sides[0]._draws = state.sides[1]._draws = state._tosses = 0

# A state that a player cannot tell from the true one.


cdef void determinize(State* state, const Tables* tables, Seat player) noexcept nogil:
    """Withdraw the other player's placement: they are asked again, after `player`."""
    cdef Seat other = 1 - player
    cdef SpaceSet spaces = state.plans[other].spaces
    if state.phase != PLACING:
        return
    while spaces:
        clear_space(state, lowest_bit(spaces))
        spaces = without_lowest(spaces)
    memset(&state.plans[other], 0, sizeof(Plan))
    state.plans[other].ready = not can_place(state, other)
    state.head.player = other if state.plans[player].ready else player

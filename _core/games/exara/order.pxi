# The order of goes.

# A waiting stack's spd, whether it is favoured and its space, packed so that the highest goes first.
# It is never 0, which stands for no stack.
ctypedef int Priority


cdef inline Priority priority_of(int spd, bint favoured, Space space) noexcept nogil:
    return spd << 6 | <int>favoured << 5 | 1 << 4 | space


cdef inline Space space_in(Priority priority) noexcept nogil:
    return priority & 15


cdef inline bint is_tie(Priority first, Priority second) noexcept nogil:
    """Whether they differ only in their spaces: they are of one player's stacks, with the same spd."""
    return first >> 4 == second >> 4


cdef inline SlotSet from_nth_on(SlotSet slots, unsigned n) noexcept nogil:
    """Member `n` of `slots`, counting from 0, and every slot after it."""
    return -(bit(nth_in_byte(slots, n)) if slots < 256 else nth_bit(slots, n))  # only tokens need more


cdef Space next_in_rotation(const State* state, Seat player, int spd) noexcept nogil:
    """The space of the next to go among one player's stacks of equal spd (order.rotation)."""
    cdef SpaceSet spaces = state.occupied[player]
    cdef SlotSet tied = 0, waiting = 0, later
    cdef uint8_t[SLOTS] space_of
    cdef Space space
    cdef Slot slot
    while spaces:
        space = lowest_bit(spaces)
        slot = state.board[space].members[0].slot
        space_of[slot] = space
        tied |= member_if(state.board[space].spd == spd, slot)
        waiting |= member_if(has_bit(state.waiting, space), slot)
        spaces = without_lowest(spaces)
    waiting &= tied
    later = waiting & from_nth_on(tied, <unsigned>(state.turn - 1) % <unsigned>count_bits(tied))
    return space_of[lowest_bit(later if later else waiting)]


cdef inline Space next_to_go(const State* state) noexcept nogil:
    """The space of the waiting stack whose go comes first (order.fastest, order.favoured)."""
    cdef SpaceSet waiting = state.waiting, favoured = state.occupied[state.favoured]
    cdef Priority priority, best = 0, second = 0
    cdef Space space
    while waiting:
        space = lowest_bit(waiting)
        priority = priority_of(state.board[space].spd, has_bit(favoured, space), space)
        second = max(second, min(best, priority))
        best = max(best, priority)
        waiting = without_lowest(waiting)
    space = space_in(best)
    if is_tie(best, second):
        return next_in_rotation(state, owner_at(state, space), state.board[space].spd)
    return space

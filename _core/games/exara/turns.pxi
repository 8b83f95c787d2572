# Whose go comes next, and how turns and games end.


cdef inline bint is_beaten(const State* state, int player) noexcept nogil:
    return not (state.pool[player] | state.occupied[player])


cdef inline int survivor(const State* state) noexcept nogil:
    return 0 if not is_beaten(state, 0) else 1 if not is_beaten(state, 1) else NOBODY


cdef inline void stop(State* state) noexcept nogil:
    """Clear what only a running game has."""
    state.phase = OVER
    state.waiting = 0
    memset(&state.go, 0, sizeof(Go))


cdef int next_in_rotation(const State* state, int player, int spd) noexcept nogil:
    """The space of the next to go among one player's stacks of equal spd (order.rotation)."""
    cdef unsigned spaces = state.occupied[player], tied = 0, waiting = 0, later
    cdef uint8_t[ROSTER_SIZE] space_of
    cdef int space, slot
    while spaces:
        space = lowest_bit(spaces)
        slot = state.board[space].members[0].slot
        space_of[slot] = space
        tied |= <unsigned>(state.board[space].spd == spd) << slot
        waiting |= (state.waiting >> space & 1) << slot
        spaces &= spaces - 1
    waiting &= tied
    later = waiting & -nth_bit(tied, <unsigned>(state.turn - 1) % <unsigned>count_bits(tied))
    return space_of[lowest_bit(later if later else waiting)]


cdef inline int next_to_go(const State* state) noexcept nogil:
    """The space of the waiting stack whose go comes first (order.fastest, order.favoured)."""
    cdef unsigned waiting = state.waiting, favoured = state.occupied[state.favoured]
    cdef int space, rank, best = 0, second = 0
    while waiting:
        space = lowest_bit(waiting)
        rank = state.board[space].spd << 6 | (favoured >> space & 1) << 5 | 1 << 4 | space
        second = max(second, min(best, rank))
        best = max(best, rank)
        waiting &= waiting - 1
    space = best & 15
    if best >> 4 == second >> 4:
        return next_in_rotation(state, owner_at(state, space), state.board[space].spd)
    return space


cdef inline void begin_go(State* state, const Tables* tables, Sink* sink) noexcept nogil:
    """(go.start)"""
    cdef int space = next_to_go(state)
    state.head.player = owner_at(state, space)
    state.waiting ^= bit(space)
    state.board[space].guard = 0
    state.go = Go(space, state.board[space].spd, 0, False, False, 0)
    report(state, tables, GO_BEGAN, space, state.go.movement, sink)


cdef inline bint open_placement(State* state) noexcept nogil:
    """Ask for a placement if either player can make one, and say whether one can (place.asked)."""
    if not (can_place(state, 0) or can_place(state, 1)):
        return False
    state.phase = PLACING
    memset(&state.go, 0, sizeof(Go))
    state.plans[0].ready = not can_place(state, 0)
    state.plans[1].ready = not can_place(state, 1)
    state.head.player = state.plans[0].ready
    return True


cdef inline void open_goes(State* state) noexcept nogil:
    state.phase = ACTING
    state.waiting = state.occupied[0] | state.occupied[1]


cdef inline bint next_turn(State* state, const Tables* tables, Sink* sink) noexcept nogil:
    """End the turn, and say whether the next one goes straight on to its goes (end.quiet, end.cap)."""
    cdef bint quiet = state.turn - state.last_loss >= tables.max_quiet_turns
    if quiet or state.turn >= tables.max_turns:
        stop(state)
        cut_short(&state.head, QUIET_CAP if quiet else TURN_CAP, sink)
        return False
    state.turn += 1
    state.favoured ^= 1
    emit(sink, TURN_BEGAN, state.favoured, NOTHING, NOTHING, state.turn, EVERYONE)
    if open_placement(state):
        return False
    open_goes(state)
    return True


cdef inline uint64_t play_on(State* state, const Tables* tables, bint mid_go, Sink* sink) noexcept nogil:
    """Go on to the next decision. Return its actions if it is part of a go, and else 0 (go.forced)."""
    cdef uint64_t actions
    while True:
        if not mid_go:
            if not state.waiting and not next_turn(state, tables, sink):
                return 0
            begin_go(state, tables, sink)
        actions = go_actions(state, tables)
        if actions != bit(END_GO):
            return actions
        mid_go = False

# The flow of a game: its start, its placements and goes, and its end.


cdef void reset(State* state, const Tables* tables, Sink* sink) noexcept nogil:
    """(setup.start)"""
    cdef Seat player
    for player in range(2):
        state.pool[player] = TOTAL_HP
        state.reserve[player] = bits_below(ROSTER_SIZE)
    state.turn = 1
    state.favoured = random_below(state.head._key, COIN_STREAM, 0, 2)
    emit(sink, TOSS, NOTHING, NOTHING, NOTHING, state.favoured, EVERYONE)
    emit(sink, TURN_BEGAN, state.favoured, NOTHING, NOTHING, state.turn, EVERYONE)
    open_placement(state)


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


cdef inline void begin_go(State* state, const Tables* tables, Sink* sink) noexcept nogil:
    """(go.start)"""
    cdef Space space = next_to_go(state)
    state.head.player = owner_at(state, space)
    state.waiting ^= bit(space)
    state.board[space].guard = 0
    state.go = Go(space, state.board[space].spd, 0, False, False, 0)
    emit_stack(state, tables, GO_BEGAN, space, state.go.movement, sink)


cdef inline bint next_turn(State* state, const Tables* tables, Sink* sink) noexcept nogil:
    """End the turn, and say whether the next one goes straight on to its goes (end.quiet, end.cap)."""
    cdef bint quiet = state.turn - state.last_loss >= tables.max_quiet_turns
    if quiet or state.turn >= tables.max_turns:
        close_game(state)
        cut_short(&state.head, QUIET_CAP if quiet else TURN_CAP, sink)
        return False
    state.turn += 1
    state.favoured ^= 1
    emit(sink, TURN_BEGAN, state.favoured, NOTHING, NOTHING, state.turn, EVERYONE)
    if open_placement(state):
        return False
    open_goes(state)
    return True


cdef inline void play_on(
    State* state, const Tables* tables, bint mid_go, Openings* openings, Sink* sink
) noexcept nogil:
    """Go on to the next decision, and write its openings if it is part of a go (go.forced)."""
    while True:
        if not mid_go:
            if not state.waiting and not next_turn(state, tables, sink):
                return
            begin_go(state, tables, sink)
        openings[0] = openings_of(state, tables)
        if has_any(openings):  # so too while it aims, since that ability is still unused
            return
        mid_go = False


cdef inline bint is_beaten(const State* state, Seat player) noexcept nogil:
    return not hp_left(state, player)


cdef inline bint has_nothing_left(const State* state, Seat player) noexcept nogil:
    """A quicker `is_beaten`, where there are no tokens."""
    return not (state.pool[player] | state.occupied[player])


cdef inline Team survivor(const State* state) noexcept nogil:
    return 0 if not is_beaten(state, 0) else 1 if not is_beaten(state, 1) else NOBODY


cdef inline void close_game(State* state) noexcept nogil:
    """Clear what only a running game has."""
    state.phase = OVER
    state.waiting = 0
    memset(&state.go, 0, sizeof(Go))


cdef inline int hp_left(const State* state, Seat player) noexcept nogil:
    """(end.scores)"""
    cdef SpaceSet spaces = state.occupied[player]
    cdef int total = state.pool[player]
    cdef const Stack* stack
    while spaces:
        stack = &state.board[lowest_bit(spaces)]
        total += 0 if is_token(stack) else hp_of(stack)
        spaces = without_lowest(spaces)
    return total


cdef void scores(const State* state, const Tables* tables, int32_t* out) noexcept nogil:
    out[0] = hp_left(state, 0)
    out[1] = hp_left(state, 1)

# The start of the game, the flow of turns, and the end.


cdef inline Seat active_player(const State* state) noexcept nogil:
    return (state.first + state.turn + 1) & 1


cdef inline bint is_choosing_tile(const State* state) noexcept nogil:
    """Whether an action is under way (choice.single)."""
    return state.phase >= SITE


cdef void reset(State* state, const Tables* tables, Sink* sink) noexcept nogil:
    cdef Seat player
    for player in range(2):
        state.sides[player].deck = whole_deck()
        state.sides[player].source = MANA_SOURCE
        enter_play(state, tables, LINES * player + CASTLE_LINE, castle_of(player))
    state.first = NOBODY
    state.origin = NOWHERE
    state.head.player = random_below(state.head._key, COIN_STREAM, 0, 2)
    emit(sink, TOSS, NOTHING, NOTHING, NOTHING, state.head.player, EVERYONE)


cdef void set_up(State* state, const Tables* tables, Action action, Sink* sink) noexcept nogil:
    """The choice of first player and the mulligans, up to the main phase (setup.order, setup.mulligan)."""
    cdef Seat player = state.head.player
    cdef Side* side = &state.sides[player]
    if action == GO_FIRST or action == GO_SECOND:
        state.first = state.head.player = player if action == GO_FIRST else 1 - player
        state.phase = MULLIGAN
        draw(state, tables, state.first, OPENING_HAND, sink)
        draw(state, tables, 1 - state.first, OPENING_HAND, sink)
        return
    if action == TAKE_MULLIGAN:
        side.bottom, side.hand = side.hand, 0
        draw(state, tables, player, OPENING_HAND, sink)
    if player == state.first:
        state.head.player = 1 - player
    else:
        state.phase = MAIN


cdef inline bint begin_turn(State* state, const Tables* tables, Sink* sink) noexcept nogil:
    """Untap for the next turn, or return False if that would be a turn too many (end.cap)."""
    state.ending = False
    if state.turn >= tables.max_turns:
        cut_short(&state.head, OUT_OF_TURNS, sink)
        return False
    state.turn += 1
    cdef Seat player = active_player(state)
    cdef Side* side = &state.sides[player]
    state.head.player = player
    emit(sink, TURN_BEGAN, player, NOTHING, NOTHING, state.turn, EVERYONE)
    side.mana += side.tapped_mana
    side.tapped_mana = 0
    state.tapped &= ~state._owned[player]
    reset_steps(state, player)
    return True


cdef inline void draw_for_turn(State* state, const Tables* tables, Sink* sink) noexcept nogil:
    cdef Seat player = state.head.player
    draw(state, tables, player, 1, sink)
    add_mana(state, player, 1 if state.turn == 1 else 2, sink)


cdef void start_turn(State* state, const Tables* tables, Sink* sink) noexcept nogil:
    """Untap, upkeep and draw (turn.start)."""
    if begin_turn(state, tables, sink):
        upkeep(state, tables, state.head.player, sink)
        if state.head.player != NOBODY:
            draw_for_turn(state, tables, sink)


cdef inline bint castle_stands(const State* state, Seat player) noexcept nogil:
    return health_left(&state.units[castle_of(player)]) > 0


cdef inline Seat last_standing(const State* state) noexcept nogil:
    """The winner once a Castle has fallen, or NOBODY if both have (end.castle, end.draw)."""
    return 0 if castle_stands(state, 0) else 1 if castle_stands(state, 1) else NOBODY


cdef inline void end_if_castle_fell(State* state, Sink* sink) noexcept nogil:
    if not (castle_stands(state, 0) and castle_stands(state, 1)):
        state.ending = False
        finish(&state.head, CASTLE_FELL, last_standing(state), sink)


cdef void scores(const State* state, const Tables* tables, int32_t* out) noexcept nogil:
    cdef Seat player
    for player in range(2):
        out[player] = health_left(&state.units[castle_of(player)])

# The start, the turns and the end of a game.

cdef inline bint is_over(const State* state) noexcept nogil:
    return state.head.player == NOBODY


cdef inline void end_ability(State* state) noexcept nogil:
    state._row = state._x = state._picked = 0
    state._left = state._did = state._slew = state._last = 0
    memset(&state._running, 0, sizeof(Firing))


cdef void clear_bookkeeping(State* state) noexcept nogil:
    """Leave no action or ability under way."""
    state._due = state._dusk = 0
    state._stage = THEN_RESOLVE
    state._actor = state._target = state._rusher = NOWHERE
    state._dealt = state._origin = state._destination = state._paid = state._named = state._named_in = 0
    state._chain = state._waiting_count = state._overflowed = 0
    memset(state._waiting, 0, sizeof(state._waiting))
    end_ability(state)


cdef void end_game(State* state, int reason, Team winner, Sink* sink) noexcept nogil:
    if state._overflowed:
        reason = OVERFLOW
    state.decision = NO_DECISION
    clear_bookkeeping(state)
    if reason <= BOTH_FELL:
        finish(&state.head, reason, winner, sink)
    else:
        cut_short(&state.head, reason, sink)


cdef inline bint goes_on(State* state, Sink* sink) noexcept nogil:
    """Whether play continues. If something has overflowed, it stops here (end.overflow)."""
    if state._overflowed:
        end_game(state, OVERFLOW, NOBODY, sink)
    return not is_over(state)


cdef inline void ask(State* state, Decision decision, Seat player, Sink* sink) noexcept nogil:
    if goes_on(state, sink):
        state.decision = decision
        state.head.player = player


cdef inline void begin_turn(State* state, Seat player, Sink* sink) noexcept nogil:
    """turn.actions"""
    state.turn += 1
    state.turn_player = player
    state.actions = ACTIONS_PER_TURN
    state.swift = state.quick = True
    emit(sink, TURN_BEGAN, player, NOTHING, NOTHING, state.turn, EVERYONE)
    ask(state, ASK_MAIN, player, sink)


cdef inline bint is_swift_free(const State* state, bint swift) noexcept nogil:
    """Whether an action, which is Swift or not, would spend nothing (turn.swift)."""
    return swift & state.swift


cdef inline void spend_action(State* state, bint swift) noexcept nogil:
    """turn.swift"""
    cdef bint free = is_swift_free(state, swift)
    state.actions -= not free
    state.swift = (not free) & (state.actions > 0)


cdef inline bint has_quick_token(const State* state) noexcept nogil:
    """Whether the turn player will be offered one when their actions are spent (turn.quick)."""
    return state.quick & (state.sides[state.turn_player].quick_tokens != 0)


cdef inline void give_up_actions(State* state) noexcept nogil:
    state.actions = state.swift = state.quick = 0


cdef inline void end_action(State* state, const Tables* tables, Sink* sink) noexcept nogil:
    """Go on to the next action, the quick token, the hand limit or the next turn."""
    cdef Seat player = state.turn_player
    if is_wide(tables):
        end_wide_action(state, tables, sink)
        return
    state._chain = 0
    if state.actions:
        ask(state, ASK_MAIN, player, sink)
    elif has_quick_token(state):
        ask(state, ASK_QUICK, player, sink)
    elif state.sides[player]._sizes[HAND] > HAND_LIMIT:
        ask(state, ASK_DISCARD, player, sink)
    elif state.turn == tables.max_turns:
        end_game(state, OUT_OF_TURNS, NOBODY, sink)
    else:
        begin_turn(state, 1 - player, sink)


cdef void set_up_side(State* state, const Tables* tables, Seat player) noexcept nogil:
    cdef Side* side = &state.sides[player]
    cdef int i
    cdef CardId card
    for card in range(card_of(player, 1), card_of(player, 1 + tables.kinds[player])):
        state._copies[card] = tables.cards[card].copies * one_in(DECK)
        side._sizes[DECK] += tables.cards[card].copies
    memcpy(side._ranks[DECK], tables.of_type[player][ANY_TYPE], sizeof(side._ranks[DECK]))
    for i in range(<int>sizeof(tables.library[player])):
        take_card(state, DECK, tables.library[player][i])
        put_card(state, LIBRARY, tables.library[player][i])
    side.quick_tokens = QUICK_TOKENS
    state.units[player][OBELISK].piece.card = card_of(player, OBELISK_RANK)
    state.units[player][PYLON].piece.card = card_of(player, PYLON_RANK)
    survey_side(state, player)


cdef void reset(State* state, const Tables* tables, Sink* sink) noexcept nogil:
    """setup.first, setup.hands"""
    cdef int later
    cdef Seat first
    set_up_side(state, tables, 0)
    set_up_side(state, tables, 1)
    state.occupied = on_both_sides(bit(OBELISK) | bit(PYLON))
    refresh_all_stats(state, tables, state.occupied)
    state._actor = state._target = state._rusher = NOWHERE
    first = state.sides[1]._sizes[DECK] > state.sides[0]._sizes[DECK]
    if state.sides[0]._sizes[DECK] == state.sides[1]._sizes[DECK]:
        first = random_below(state.head._key, COIN_STREAM, 0, 2)
        emit(sink, TOSS, NOTHING, NOTHING, NOTHING, first, EVERYONE)
    for later in range(2):
        state.sides[first ^ later].mana = FIRST_MANA + later
        draw_cards(state, tables, first ^ later, FIRST_HAND + later, sink)
    begin_turn(state, first, sink)


cdef void scores(const State* state, const Tables* tables, int32_t* out) noexcept nogil:
    """end.scores"""
    cdef Seat player
    for player in range(2):
        out[player] = (
            max(0, remaining_hp(&state.units[player][OBELISK]))
            + max(0, remaining_hp(&state.units[player][PYLON]))
        )

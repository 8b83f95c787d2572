# The course of a game: setup, the phases of a turn, and the end.

cdef inline int embers_for(const State* state, const Tables* tables) noexcept nogil:
    """(turn.embers)"""
    return min(state.turn, tables.max_embers)


cdef inline Seat favoured_by_coin(const State* state) noexcept nogil:
    """(order.coin)"""
    return state.coin ^ (state.turn - 1) & 1


cdef inline Seat first_player(const State* state) noexcept nogil:
    """(order.less-slava, order.initiative)"""
    cdef Seat on_a_tie = favoured_by_coin(state) if state.initiative == NONE else state.initiative
    cdef int lead = state.sides[0].slava - state.sides[1].slava
    return 2 * lead + on_a_tie > 0  # a lead either way outweighs `on_a_tie`


cdef inline void begin_phase(State* state, Phase phase) noexcept nogil:
    state.phase = phase
    state._first = first_player(state)


cdef inline bint begin_turn(State* state, const Tables* tables, Sink* sink) noexcept nogil:
    cdef Seat player
    state.turn += 1
    state.phase = DAWN
    state.initiative = state.next_initiative
    state.next_initiative = NONE
    emit(sink, NEW_TURN, NOTHING, NOTHING, NOTHING, state.turn, EVERYONE)
    state.sides[0].embers = state.sides[1].embers = embers_for(state, tables)
    if rarely(tables.rich):
        renew(state, tables, sink)
    for player in range(2):
        state.sides[player].capped_slava = state.sides[player].fallen = 0
        draw(state, tables, player, sink)
    if not settle_after(state, tables, WATCH_TURN | WATCH_HAND, sink):
        return False
    begin_phase(state, DAWN)
    state._waiting = timed_vigils(state, tables, ON_DAWN)
    return True


cdef inline void clear_commit(Side* side) noexcept nogil:
    """Forget what only matters before the flip."""
    side._from_hand = side._from_nav = 0
    side._claimed = side._reborns = side.ready = side.invoking = 0


cdef inline bint flip(State* state, const Tables* tables, Sink* sink) noexcept nogil:
    """(flip.together)"""
    cdef Side* side
    cdef const Commit* commit
    cdef UnitSet occupied = state.occupied
    cdef Seat player
    cdef int place
    begin_phase(state, INVOCATIONS)
    for player in range(2):
        side = &state.sides[player]
        if side.invoking:
            side.invoked = True
            state._waiting |= warden_of(player)
            emit_card(sink, tables, INVOKED, player, WARDEN, NOTHING, 0)
        for place in range(side._count):
            commit = &side._commits[place]
            emit_card(sink, tables, CAME_BACK if commit.reborn else PLAY, player, commit.kind, commit.site, 0)
            if commit.slot != NONE:
                enter(state, card_of(tables, player, commit.kind), commit)
        if rarely(tables.ledger):
            book_commits(state, tables, player, sink)
        side.hand = without(side.hand, side._from_hand)
        if side.known | side._from_nav:
            side.known = without(side.known, side._from_hand)
            side.nav = without(side.nav, side._from_nav)
            side._returned += side._reborns * tables.rich
        side.embers = 0
        clear_commit(side)
    if state.occupied == occupied:
        return settle_after(state, tables, WATCH_HAND, sink)
    return settle(state, tables, sink)


cdef Seat leader(const State* state) noexcept nogil:
    """Who would win now, or NOBODY: by Slava, then Sites, then Power (end.tiebreak)."""
    cdef int lead = slava_lead(state)
    if lead == 0:
        lead = sites_controlled(state, 0) - sites_controlled(state, 1)
    if lead == 0:
        lead = lead_at(state, 0, 0) + lead_at(state, 0, 1) + lead_at(state, 0, 2)
    return NOBODY if lead == 0 else lead < 0


cdef void end_game(State* state, const Tables* tables, int reason, Sink* sink) noexcept nogil:
    memset(&state._now, 0, sizeof(Resolution))
    state._waiting = state._first = 0
    if rarely(tables.rich):
        forget_events(state, tables)
    if reason == OVERFLOWED or reason == CHAINED:
        cut_short(&state.head, reason, sink)
    else:
        finish(&state.head, reason, leader(state), sink)


cdef inline void award(State* state, Site site, int edge, Sink* sink) noexcept nogil:
    """Player 0 scores a Site if `edge` is above 0, and player 1 if it is below."""
    state.sides[0].slava += edge > 0
    state.sides[1].slava += edge < 0
    if sink != NULL and edge:
        emit(sink, SITE_WON, edge < 0, NOTHING, site, abs(lead_at(state, 0, site)), EVERYONE)


cdef void award_as_cards_say(State* state, const Tables* tables, Sink* sink) noexcept nogil:
    """(score.ties, score.truce)"""
    cdef Lent lent
    cdef Site site
    cdef int edge
    add_up_rarely(state, tables, WHOLE_BOARD | warden_of(0) | warden_of(1), &lent)
    for site in range(SITES):
        edge = 2 * lead_at(state, 0, site) + has_bit(lent.ties[0], site) - has_bit(lent.ties[1], site)
        if tables.ledger:
            edge = edge_as_agreed(state, site, edge)
        if edge and not has_bit(extra_of(state).unscored, site):
            award(state, site, edge, sink)
            note(state, tables, A_WIN, first_slot(edge < 0, site), 0, NONE)


cdef inline bint score_sites(State* state, const Tables* tables, Sink* sink) noexcept nogil:
    """(score.sites)"""
    cdef Site site
    cdef int former_lead = slava_lead(state)
    state.phase = SCORING
    if rarely(tables.rich):
        award_as_cards_say(state, tables, sink)
    else:
        for site in range(SITES):
            award(state, site, lead_at(state, 0, site), sink)
    return settle_slava(state, tables, former_lead, sink)


cdef void advance(State* state, const Tables* tables, Sink* sink) noexcept nogil:
    """With no card resolving, play on to the next question or to the end."""
    cdef Speaker speaker
    while True:
        if rarely(tables.rich) and not hear_events(state, tables, sink):
            return
        if state._waiting or state.sides[0]._count | state.sides[1]._count:
            speaker = next_waiting(state) if state._waiting else next_committed(state)
            if rarely(tables.rich):
                note_arrival(state, tables, &speaker)
                pass_over_muted(state, tables, &speaker)
                pass_over_silenced(state, tables, &speaker)
            if not begin_card(state, tables, speaker, sink):
                return
        elif tables.rich and due_delays(state):
            if not resume(state, tables, sink):
                return
        elif state.phase == DAWN:
            state.phase = COMMIT
            state._first = state.head.player = 0
            return
        elif state.phase != DUSK:
            if not score_sites(state, tables, sink):
                return
            begin_phase(state, DUSK)
            state._waiting = timed_vigils(state, tables, ON_DUSK)
        elif state.turn == LAST_TURN:
            end_game(state, tables, TURNS_PLAYED, sink)
            return
        elif not begin_turn(state, tables, sink):
            return


cdef void reset(State* state, const Tables* tables, Sink* sink) noexcept nogil:
    """(setup.hands)"""
    cdef Seat player
    cdef int _
    state.coin = random_below(state.head._key, COIN_STREAM, 0, 2)
    emit(sink, TOSS, NOTHING, NOTHING, NOTHING, state.coin, EVERYONE)
    state.next_initiative = NONE
    for player in range(2):
        state.sides[player].deck = tables.decks[player].pile
        for _ in range(tables.starting_hand):
            draw(state, tables, player, sink)
    reckon(state, tables)
    if begin_turn(state, tables, sink):
        advance(state, tables, sink)


cdef void scores(const State* state, const Tables* tables, int32_t* out) noexcept nogil:
    out[0] = state.sides[0].slava
    out[1] = state.sides[1].slava

# The course of a game: setup, the phases of a turn, and the order in which cards resolve.

cdef inline int embers_for(const State* state, const Tables* tables) noexcept nogil:
    """(turn.embers)"""
    return min(state.turn, tables.max_embers)


cdef inline int favoured_by_coin(const State* state) noexcept nogil:
    """(order.coin)"""
    return state.coin ^ (state.turn - 1) & 1


cdef inline int first_player(const State* state) noexcept nogil:
    """(order.less-slava, order.initiative)"""
    cdef int on_a_tie = favoured_by_coin(state) if state.initiative == NONE else state.initiative
    return 2 * slava_lead(state) + on_a_tie > 0


cdef inline void begin_phase(State* state, int phase) noexcept nogil:
    state.phase = phase
    state._first = first_player(state)


cdef inline int band_for(int phase) noexcept nogil:
    """What those in `_waiting` resolve."""
    return DAWN_BAND if phase == DAWN else DUSK_BAND if phase == DUSK else INVOCATION_BAND


cdef inline uint32_t timed_vigils(const State* state, const Tables* tables, int band) noexcept nogil:
    """The Spirits and Wardens that have something to do at dawn or at dusk (vigil.timed)."""
    cdef uint32_t found = 0, timed = state._timed | tables.timed_wardens
    cdef Speaker speaker
    cdef int slot
    while timed:
        slot = lowest_bit(timed)
        timed &= timed - 1
        speaker = speaker_at(state, slot, band)
        found |= (card_of(tables, speaker.player, speaker.kind).length[band] != 0) << slot
    return found


cdef inline bint begin_turn(State* state, const Tables* tables, Sink* sink) noexcept nogil:
    cdef int player
    state.turn += 1
    state.phase = DAWN
    state.initiative = state.next_initiative
    state.next_initiative = NONE
    emit(sink, NEW_TURN, NOTHING, NOTHING, NOTHING, state.turn, EVERYONE)
    for player in range(2):
        state.sides[player].embers = embers_for(state, tables)
        state.sides[player].capped_slava = state.sides[player].fallen = 0
        draw(state, tables, player, sink)
    if not settle_after(state, tables, TURN_COUNTS, sink):
        return False
    begin_phase(state, DAWN)
    state._waiting = timed_vigils(state, tables, DAWN_BAND)
    return True


cdef inline void clear_commit(Side* side) noexcept nogil:
    """Forget what only matters before the flip."""
    side._from_hand = side._from_nav = 0
    side._claimed = side._reborns = side.ready = side.invoking = 0


cdef inline bint flip(State* state, const Tables* tables, Sink* sink) noexcept nogil:
    """(flip.together)"""
    cdef Side* side
    cdef const Commit* commit
    cdef uint32_t occupied = state.occupied
    cdef int player, place
    begin_phase(state, INVOCATIONS)
    for player in range(2):
        side = &state.sides[player]
        if side.invoking:
            side.invoked = True
            state._waiting |= warden_of(player)
            report(sink, tables, INVOKED, player, WARDEN, NOTHING, 0)
        for place in range(side._count):
            commit = &side._commits[place]
            report(sink, tables, CAME_BACK if commit.reborn else PLAY, player, commit.kind, commit.site, 0)
            if commit.slot != NONE:
                enter(state, card_of(tables, player, commit.kind), commit)
        side.hand = without(side.hand, side._from_hand)
        side.known = without(side.known, side._from_hand)
        side.nav = without(side.nav, side._from_nav)
        side.embers = 0
        clear_commit(side)
    if state.occupied == occupied:
        return settle_after(state, tables, 1 << HAND_SIZE, sink)
    return settle(state, tables, sink)


cdef inline bint score_sites(State* state, const Tables* tables, Sink* sink) noexcept nogil:
    """(score.sites)"""
    cdef int site, lead, former_lead = slava_lead(state)
    state.phase = SCORING
    for site in range(SITES):
        lead = lead_at(state, 0, site)
        state.sides[0].slava += lead > 0
        state.sides[1].slava += lead < 0
        if sink != NULL and lead:
            emit(sink, SITE_WON, lead < 0, NOTHING, site, abs(lead), EVERYONE)
    return settle_slava(state, tables, former_lead, sink)


cdef inline bint call(State* state, const Tables* tables, Speaker speaker, Sink* sink) noexcept nogil:
    """Resolve a card. Return whether it finished and play goes on."""
    state._now.speaker = speaker
    report(
        sink, tables, RESOLVES, speaker.player, speaker.kind,
        NOTHING if speaker.kind == WARDEN else speaker.site, speaker.band,
    )
    return resolve_card(state, tables, sink)


cdef inline Speaker next_waiting(State* state) noexcept nogil:
    """The first player's Warden, their Spirits, and then the other's."""
    cdef int player = state._first
    if state._waiting & (warden_of(player) | slots_of(player)) == 0:
        player = 1 - player
    cdef int slot = lowest_bit(state._waiting & warden_of(player) or state._waiting & slots_of(player))
    state._waiting ^= 1 << slot
    return speaker_at(state, slot, band_for(state.phase))


cdef inline Speaker next_committed(State* state) noexcept nogil:
    """The leftmost Site's next card, which starts that Site's phase if it is its first (resolve.order)."""
    cdef int site = lowest_bit(state.sides[0]._by_site | state.sides[1]._by_site) // QUEUE_BITS
    cdef int first = first_player(state)
    state._first = state._first if state.phase == LEFT + site else first
    state.phase = LEFT + site
    cdef uint64_t at_site = (bit(QUEUE_BITS) - 1) << QUEUE_BITS * site
    cdef int player = state._first ^ (state.sides[state._first]._by_site & at_site == 0)
    cdef Side* side = &state.sides[player]
    cdef int place = lowest_bit(side._by_site) - QUEUE_BITS * site
    cdef Commit commit = side._commits[place]
    drop_commit(side, place)
    if commit.slot == NONE:
        put(&side.discard, commit.kind)  # resolve.charm
        return Speaker(0, player, commit.kind, site, OMEN_BAND)
    return speaker_at(state, commit.slot, REBORN_BAND if commit.reborn else OMEN_BAND)


cdef void advance(State* state, const Tables* tables, Sink* sink) noexcept nogil:
    """With no card resolving, play on to the next question or to the end."""
    cdef Speaker speaker
    while True:
        if state._waiting or state.sides[0]._count | state.sides[1]._count:
            speaker = next_waiting(state) if state._waiting else next_committed(state)
            if not call(state, tables, speaker, sink):
                return
        elif state.phase == DAWN:
            state.phase = COMMIT
            state._first = state.head.player = 0
            return
        elif state.phase != DUSK:
            if not score_sites(state, tables, sink):
                return
            begin_phase(state, DUSK)
            state._waiting = timed_vigils(state, tables, DUSK_BAND)
        elif state.turn == LAST_TURN:
            end_game(state, TURNS_PLAYED, sink)
            return
        elif not begin_turn(state, tables, sink):
            return


cdef void reset(State* state, const Tables* tables, Sink* sink) noexcept nogil:
    """(setup.hands)"""
    cdef int player, _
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

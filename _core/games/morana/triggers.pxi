# Which card resolves next, and for which trigger.

cdef inline int band_number(const Speaker* speaker) noexcept nogil:
    """What events and observations call the speaker's trigger. They keep 0 for none."""
    return 1 + speaker.trigger


cdef inline Trigger trigger_for(int phase) noexcept nogil:
    """What those in `_waiting` resolve."""
    return ON_DAWN if phase == DAWN else ON_DUSK if phase == DUSK else ON_INVOCATION


cdef inline UnitSet timed_vigils(const State* state, const Tables* tables, Trigger trigger) noexcept nogil:
    """The Spirits and Wardens that have something to do at dawn or at dusk (vigil.timed)."""
    cdef UnitSet found = 0, timed = state._timed | tables.timed_wardens
    cdef Speaker speaker
    cdef UnitId slot
    while timed:
        slot = lowest_bit(timed)
        timed = without_lowest(timed)
        speaker = speaker_at(state, slot, trigger)
        found |= unit_if(speakers_band(tables, &speaker).length != 0, slot)
    return found


cdef inline Speaker next_waiting(State* state) noexcept nogil:
    """The first player's Warden, their Spirits, and then the other's."""
    cdef Seat player = state._first
    if state._waiting & (warden_of(player) | slots_of(player)) == 0:
        player = 1 - player
    cdef UnitId slot = lowest_bit(state._waiting & warden_of(player) or state._waiting & slots_of(player))
    state._waiting ^= just(slot)
    return speaker_at(state, slot, trigger_for(state.phase))


cdef inline Speaker next_committed(State* state) noexcept nogil:
    """The leftmost Site's next card, which starts that Site's phase if it is its first (resolve.order)."""
    cdef Site site = leftmost_site(state.sides[0]._by_site | state.sides[1]._by_site)
    cdef Seat first = first_player(state)
    state._first ^= (state._first ^ first) & (state.phase != LEFT + site)  # `first`, if the phase is new
    state.phase = LEFT + site
    cdef Seat player = state._first ^ (state.sides[state._first]._by_site & row_of(site) == 0)
    cdef Side* side = &state.sides[player]
    cdef int place = lowest_bit(side._by_site) - QUEUE_BITS * site
    cdef Commit commit = side._commits[place]
    drop_commit(side, place)
    if commit.slot == NONE:
        put(&side.discard, commit.kind)  # resolve.charm
        return Speaker(0, player, commit.kind, site, ON_OMEN)
    cdef Trigger trigger = ON_REBORN if commit.reborn else ON_OMEN
    return Speaker(just(commit.slot), player, commit.kind, site_of(commit.slot), trigger)


cdef inline bint begin_card(State* state, const Tables* tables, Speaker speaker, Sink* sink) noexcept nogil:
    """Resolve a card. Return whether it finished and play goes on."""
    state._now.speaker = speaker
    state._now.under_way = True
    emit_card(
        sink, tables, RESOLVES, speaker.player, speaker.kind,
        NOTHING if speaker.kind == WARDEN else speaker.site, band_number(&speaker),
    )
    return resolve_card(state, tables, sink)

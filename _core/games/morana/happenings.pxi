# Noting the events that Vigils react to, and keeping `Extra` in step with the board. Only for rich sets.

cdef enum:
    HEARD_ITS_FALL = 64    # in `Memory.hearing`, after the bits of six reactions: the speaker is the fallen


cdef void note(
    State* state, const Tables* tables, Occasion what, UnitId where, CardId kind, int detail
) noexcept nogil:
    """(react.events, end.chain)"""
    cdef Extra* extra = extra_of(state)
    cdef int place
    if what < A_REVIVAL and not has_bit(tables.heard, what):
        return
    for place in range(MAX_WAITING):
        if extra.waiting[place].what == NO_EVENT:
            extra.waiting[place] = Happening(what, where, kind, detail)
            return
    extra.heard = CHAIN_LIMIT + 1


cdef inline void note_spirit(State* state, const Tables* tables, Occasion what, UnitId slot) noexcept nogil:
    note(state, tables, what, slot, state.kind[slot], slot)


cdef inline UnitId first_slot(Seat player, Site site) noexcept nogil:
    return SIDE_SLOTS * player + SITE_SLOTS * site


cdef void note_arrival(State* state, const Tables* tables, const Speaker* speaker) noexcept nogil:
    """For a card that is about to resolve."""
    if speaker.trigger == ON_REBORN:
        note_spirit(state, tables, A_RETURN, lowest_bit(speaker.spirit))
    elif speaker.trigger == ON_OMEN and speaker.spirit:
        note_spirit(state, tables, A_PLAY, lowest_bit(speaker.spirit))
    elif speaker.trigger == ON_OMEN:
        note(state, tables, A_CHARM, first_slot(speaker.player, speaker.site), speaker.kind, NONE)


cdef void note_repeats(State* state, const Tables* tables, Occasion what, UnitSet spirits) noexcept nogil:
    """(effect.repeat)"""
    while spirits and not extra_of(state).memory.repeating:
        note_spirit(state, tables, what, lowest_bit(spirits))
        spirits = without_lowest(spirits)


cdef inline void follow_in(Happening* event, UnitId slot, UnitId to) noexcept nogil:
    if event.what > A_FALL and event.detail == slot:
        event.detail = to


cdef inline void follow_in_delay(Resolution* rest, UnitId slot, UnitSet there) noexcept nogil:
    if has_bit(rest.speaker.spirit, slot) and there:
        rest.speaker.site = site_of(lowest_bit(there))
    rest.speaker.spirit = carried(rest.speaker.spirit, slot, there)
    rest.reached = carried(rest.reached, slot, there)


cdef void follow(State* state, const Tables* tables, UnitId slot, UnitId to) noexcept nogil:
    """A Spirit has gone to another slot, or with NONE out of play."""
    cdef Extra* extra = extra_of(state)
    if to != NONE:
        extra.expiring[to] = extra.expiring[slot]
    extra.expiring[slot] = 0
    follow_references(state, tables, slot, to)


cdef inline void follow_references(State* state, const Tables* tables, UnitId slot, UnitId to) noexcept nogil:
    cdef Extra* extra = extra_of(state)
    cdef UnitSet there = 0 if to == NONE else just(to)
    cdef int place
    extra.copied = carried(extra.copied, slot, there)
    extra.reacted = carried(extra.reacted, slot, there)
    extra.ward_expires = carried(extra.ward_expires, slot, there)
    extra.rooted_expires = carried(extra.rooted_expires, slot, there)
    state._listening = carried(state._listening, slot, there)
    follow_in(&extra.current, slot, to)
    for place in range(MAX_WAITING):
        follow_in(&extra.waiting[place], slot, to)
    for place in range(MAX_DELAYS):
        follow_in_delay(&extra.delays[place].rest, slot, there)
    if tables.ledger:
        follow_in_ledger(state, slot, to)


cdef void put_away(State* state, const Tables* tables, UnitId slot, int event) noexcept nogil:
    """Where the card of a Spirit that leaves play goes. A token or a copy has none (effect.summon)."""
    cdef Side* side = &state.sides[owner_of(slot)]
    cdef Memory* memory = &extra_of(state).memory
    cdef CardId kind = state.kind[slot]
    cdef bint cardless = kind >= FIRST_TOKEN or has_bit(extra_of(state).copied, slot)
    if event == FELL and has_bit(silenced(state, tables), slot):
        hush_next_event(state, tables)
    follow(state, tables, slot, NONE)
    if event == FELL:
        side.fallen = min(side.fallen + 1, MAX_COUNT)
        memory.felled = min(memory.felled + state._now.under_way, MAX_COUNT)
        note(state, tables, A_FALL, slot, kind, state.power[slot])
    if cardless:
        return
    if event == RETURNED:
        put_in_hand_openly(side, kind)
    else:
        put(&side.nav if event == FELL else &side.discard, kind)


cdef void forget_events(State* state, const Tables* tables) noexcept nogil:
    if tables.ledger:
        ledger_of(state).hushed = 0
    state._listening = extra_of(state).looked = 0
    memset(extra_of(state).delays, 0, sizeof(extra_of(state).delays))
    memset(&extra_of(state).memory, 0, sizeof(Memory))
    memset(&extra_of(state).current, 0, sizeof(Happening))
    memset(extra_of(state).waiting, 0, sizeof(extra_of(state).waiting))

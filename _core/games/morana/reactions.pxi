# Giving each event its turn, and each Vigil that hears it its own. Only for rich sets.

cdef bint hears(
    const State* state, const Tables* tables, const Effect* opening, const Speaker* speaker, bint itself
) noexcept nogil:
    """Whether a reaction hears the current event, which may be about the listener `itself` (react.hears)."""
    cdef const Happening* event = &extra_of(state).current
    cdef const Group* group = &opening.tested
    cdef Seat owner = owner_of(event.where)
    if not has_bit(opening.hears, event.what) or not has_bit(group.slots[speaker.site], event.where):
        return False
    if group.flags & (NOT_THIS if itself else ONLY_THIS) or (itself and event.what in (A_PLAY, A_RETURN)):
        return False
    if not has_bit(group.kinds[owner], event.kind):
        return False
    if group.flags & BY_COST and not allows(group, card_of(tables, owner, event.kind).cost):
        return False
    if event.what == A_FALL:
        return not group.flags & BY_POWER or allows(group, event.detail)
    if not (group.flags & (BY_POWER | ONLY_REBORN) or group.traits):
        return True
    return (
        event.detail != NONE and has_bit(with_traits(state, speaker, group.traits), event.detail)
        and (not group.flags & ONLY_REBORN or has_bit(state.reborn, event.detail))
        and (not group.flags & BY_POWER or allows(group, state.power[event.detail]))
    )


cdef int reactions_of(
    State* state, const Tables* tables, const Speaker* speaker, int listener
) noexcept nogil:
    """A bit for each of a listener's reactions that hears the current event (react.first)."""
    cdef Extra* extra = extra_of(state)
    cdef Band band = speakers_band(tables, speaker)
    cdef const Effect* opening = &tables.effects[band.first]
    cdef const Effect* end = opening + band.length
    cdef bint itself = listener == (THE_FALLEN if extra.current.what == A_FALL else extra.current.detail)
    cdef bint spent = listener == THE_FALLEN or has_bit(extra.reacted, listener)
    cdef int found = 0
    while opening < end:
        if not (opening.first_only and spent) and hears(state, tables, opening, speaker, itself):
            found |= 1 << opening.threshold
            extra.reacted |= unit_if(opening.first_only, listener)
        opening += opening.span
    return found


cdef inline int next_listener(const State* state) noexcept nogil:
    """(react.listeners)"""
    cdef Seat player = first_player(state)
    if has_bit(state._listening, THE_FALLEN):
        return THE_FALLEN
    if state._listening & (warden_of(player) | slots_of(player)) == 0:
        player = 1 - player
    return lowest_bit(state._listening & warden_of(player) or state._listening & slots_of(player))


cdef bint begin_answer(State* state, const Tables* tables, Speaker speaker, Sink* sink) noexcept nogil:
    """`begin_card`, kept out of line."""
    return begin_card(state, tables, speaker, sink)


cdef bint let_listen(State* state, const Tables* tables, Sink* sink) noexcept nogil:
    """Give the next listener its turn. Return whether play goes on."""
    cdef const Happening* event = &extra_of(state).current
    cdef int listener = next_listener(state)
    cdef Speaker speaker = Speaker(0, owner_of(event.where), event.kind, site_of(event.where), ON_WHEN)
    state._listening ^= just(listener)
    if listener != THE_FALLEN:
        speaker = speaker_at(state, listener, ON_WHEN)
    if tables.ledger and is_deaf(state, listener):
        return True
    cdef int found = reactions_of(state, tables, &speaker, listener)
    if found == 0:
        return True
    extra_of(state).memory.hearing = found | HEARD_ITS_FALL * (listener == THE_FALLEN)
    return begin_answer(state, tables, speaker, sink)


cdef bint begin_event(State* state, const Tables* tables, Sink* sink) noexcept nogil:
    """Give the oldest event its turn. Return whether play goes on (react.revival, effect.repeat)."""
    cdef Extra* extra = extra_of(state)
    cdef Happening event = extra.waiting[0]
    cdef Speaker speaker
    memmove(&extra.waiting[0], &extra.waiting[1], (MAX_WAITING - 1) * sizeof(Happening))
    memset(&extra.waiting[MAX_WAITING - 1], 0, sizeof(Happening))
    if tables.ledger:
        ledger_of(state).hushed >>= 1
    if event.what < A_REVIVAL:
        extra.current = event
        state._listening = state.occupied | warden_of(0) | warden_of(1)
        state._listening |= unit_if(event.what == A_FALL, THE_FALLEN)
    elif event.detail != NONE and event.kind < FIRST_TOKEN:
        speaker = speaker_at(state, event.detail, ON_OMEN if event.what == AN_OMEN_AGAIN else ON_REBORN)
        extra.memory.repeating = event.what != A_REVIVAL
        if event.what == A_REVIVAL:
            note_arrival(state, tables, &speaker)
        pass_over_silenced(state, tables, &speaker)
        return begin_answer(state, tables, speaker, sink)
    return True


cdef bint hear_events(State* state, const Tables* tables, Sink* sink) noexcept nogil:
    """With no card resolving, play on until no event waits. Return whether play goes on (react.order)."""
    cdef Extra* extra = extra_of(state)
    while extra.heard <= CHAIN_LIMIT:
        memset(&extra.memory, 0, sizeof(Memory))
        if state._listening:
            if not let_listen(state, tables, sink):
                return False
            continue
        memset(&extra.current, 0, sizeof(Happening))
        if tables.ledger:
            ledger_of(state).hushed &= ~1
        if extra.waiting[0].what == NO_EVENT:
            return True
        extra.heard += 1
        if extra.heard <= CHAIN_LIMIT and not begin_event(state, tables, sink):
            return False
    end_game(state, tables, CHAINED, sink)
    return False

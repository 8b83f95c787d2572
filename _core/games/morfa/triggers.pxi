# The waiting list, and what feeds it besides combat: exhaustion and defeat.

cdef inline int compare_with_previous(const State* state, int i) noexcept nogil:
    """Below 0 if entry i of the waiting list belongs before the one before it, and 0 if they are equal."""
    return memcmp(&state._waiting[i], &state._waiting[i - 1], sizeof(Trigger))


cdef inline void sort_last(State* state, int i) noexcept nogil:
    """Move entry i of the waiting list up among the sorted entries before it (trigger.order)."""
    while i and compare_with_previous(state, i) < 0:
        state._waiting[i - 1], state._waiting[i] = state._waiting[i], state._waiting[i - 1]
        i -= 1


cdef inline void fire_card(State* state, const Tables* tables, Trigger trigger) noexcept nogil:
    if not tables.cards[trigger.card].rows[trigger.kind]:
        return
    if state._waiting_count == MAX_WAITING:
        state._overflowed = True
        return
    state._waiting[state._waiting_count] = trigger
    sort_last(state, state._waiting_count)
    state._waiting_count += 1


cdef void fire_piece(State* state, const Tables* tables, int place, int kind, int it) noexcept nogil:
    cdef const Piece* piece = &unit_at(state, place).piece
    cdef Trigger trigger = Trigger(side_of(place), piece.card, kind, field_of(place), place, it)
    cdef int i
    fire_card(state, tables, trigger)
    for i in range(piece.count):
        trigger.card = piece.attached[i]
        if tables.cards[trigger.card].type == MUTATOR:
            fire_card(state, tables, trigger)


cdef inline void fire(State* state, const Tables* tables, int place, int kind, int it) noexcept nogil:
    """Fire a trigger for a unit's top card and its Mutators."""
    if unit_at(state, place)._triggers >> kind & 1:
        fire_piece(state, tables, place, kind, it)


cdef inline void forget(Trigger* trigger, int place) noexcept nogil:
    if trigger.source == place:
        trigger.source = NOWHERE
    if trigger.it == place:
        trigger.it = NOWHERE


cdef void leave_field(State* state, int place) noexcept nogil:
    """Clear the place of a unit whose piece has gone elsewhere (piece.cleared, trigger.defeat)."""
    cdef Unit* unit = unit_at(state, place)
    cdef int i
    state.occupied ^= bit(place)
    state.exhausted &= ~bit(place)
    map_keywords(state, bit(place), unit._keywords)
    cost_at(state, place)[0] = 0
    find_advance_limit(state, side_of(place))
    memset(unit, 0, sizeof(Unit))
    if state._rusher == place:
        state._rusher = NOWHERE
    if state._row:
        forget(&state._running, place)
    for i in range(state._waiting_count):
        forget(&state._waiting[i], place)
        sort_last(state, i)


cdef inline uint64_t doomed_among(const State* state, uint64_t places) noexcept nogil:
    cdef uint64_t doomed = 0
    while places:
        doomed |= <uint64_t>(remaining_hp(unit_at(state, lowest_bit(places))) <= 0) << lowest_bit(places)
        places &= places - 1
    return doomed


cdef void defeat(State* state, const Tables* tables, uint64_t doomed, Sink* sink) noexcept nogil:
    """Defeat these units together, once their killers' triggers have fired (combat.defeat)."""
    cdef uint64_t fallen = doomed & on_both_sides(bit(OBELISK))
    cdef const Unit* unit
    cdef int place
    while doomed:
        place = lowest_bit(doomed)
        doomed &= doomed - 1
        unit = unit_at(state, place)
        tell_unit(state, tables, sink, DEFEATED, place, 0)
        fire(state, tables, place, ON_DEFEAT, NOWHERE)
        if has(unit, IMMORTAL):
            tell_unit(state, tables, sink, WITHDRAWN, place, HAND)
            put_piece(state, HAND, &unit.piece)
        elif spot_of(place) < OBELISK:
            discard_piece(state, &unit.piece)
        leave_field(state, place)
    if fallen & (fallen - 1):
        end_game(state, BOTH_FELL, NOBODY, sink)
    elif fallen:
        end_game(state, OBELISK_FELL, 1 - side_of(lowest_bit(fallen)), sink)


cdef inline void check_defeats(
    State* state, const Tables* tables, uint64_t places, Sink* sink
) noexcept nogil:
    """Defeat those of these units whose HP has shrunk to their damage (combat.shrink)."""
    cdef uint64_t doomed = doomed_among(state, places)
    if doomed:
        defeat(state, tables, doomed, sink)


cdef inline uint64_t servants_for(const State* state, int place) noexcept nogil:
    """Who can exhaust in place of a creature that is due (keyword.servant)."""
    cdef uint64_t allies = spaces_in(side_of(place), spot_of(place) >> 3)
    return state._having[SERVANT] & allies & ~(state.exhausted | state._due)


cdef inline void turn_sideways(State* state, const Tables* tables, int place, Sink* sink) noexcept nogil:
    """trigger.exhaust"""
    state.exhausted |= bit(place)
    tell_unit(state, tables, sink, EXHAUSTED, place, 0)
    fire(state, tables, place, ON_EXHAUST, NOWHERE)


cdef inline bint exhaust_due(State* state, const Tables* tables, Sink* sink) noexcept nogil:
    """Exhaust the creatures that are due. Return False if that has to wait for a decision."""
    cdef int place
    while state._due:
        place = lowest_bit(state._due)
        if servants_for(state, place):
            ask(state, ASK_SERVANT, side_of(place), sink)
            return False
        state._due &= state._due - 1
        turn_sideways(state, tables, place, sink)
    return True


cdef inline bint exhaust(
    State* state, const Tables* tables, uint64_t places, int then, Sink* sink
) noexcept nogil:
    """Exhaust creatures. If that has to wait, return False, and the action will go on from stage `then`."""
    state._due = places & state.occupied & all_spaces() & ~(state.exhausted | state._having[TIRELESS])
    state._stage = then
    return exhaust_due(state, tables, sink)


cdef void make_ready(State* state, const Tables* tables, uint64_t places, Sink* sink) noexcept nogil:
    places &= state.exhausted
    state.exhausted ^= places
    while sink != NULL and places:
        tell_unit(state, tables, sink, READIED, lowest_bit(places), 0)
        places &= places - 1

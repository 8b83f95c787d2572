# The waiting list, and what feeds it besides combat: exhaustion and defeat.

cdef inline int first_row(const Tables* tables, const Firing* firing) noexcept nogil:
    """Where an ability's effects start, or 0 if its card has none for that trigger."""
    return tables.first_row[firing.kind][firing.card]


cdef int compare_with_previous(const State* state, const Tables* tables, int i) noexcept nogil:
    """Below 0 if entry i of the waiting list belongs before the one before it, and 0 if they are equal."""
    cdef Seat seat = viewpoint(tables, state.turn_player)
    cdef uint64_t entry = waiting_order(seat, &state._waiting[i])
    cdef uint64_t previous = waiting_order(seat, &state._waiting[i - 1])
    return (entry > previous) - (entry < previous)


cdef inline void sort_last(State* state, const Tables* tables, int i) noexcept nogil:
    """Move entry i of the waiting list up among the sorted entries before it (trigger.order)."""
    while i and compare_with_previous(state, tables, i) < 0:
        state._waiting[i - 1], state._waiting[i] = state._waiting[i], state._waiting[i - 1]
        i -= 1


cdef inline void fire_card(State* state, const Tables* tables, Firing firing) noexcept nogil:
    if not first_row(tables, &firing) or rarely(tables.curbs) and not admit(state, tables, firing):
        return
    if state._waiting_count == MAX_WAITING:
        state._overflowed = True
        return
    state._waiting[state._waiting_count] = firing
    sort_last(state, tables, state._waiting_count)
    state._waiting_count += 1


cdef void fire_piece(State* state, const Tables* tables, Place place, Trigger kind, Place it) noexcept nogil:
    cdef const Piece* piece = &unit_at(state, place).piece
    cdef Firing firing = Firing(side_of(place), piece.card, kind, field_of(place), place, it)
    cdef int i
    fire_card(state, tables, firing)
    for i in range(piece.count):
        firing.card = piece.attached[i]
        if tables.cards[firing.card].type == MUTATOR:
            fire_card(state, tables, firing)


cdef inline void fire(State* state, const Tables* tables, Place place, Trigger kind, Place it) noexcept nogil:
    """Fire one of the first eight triggers for a unit's top card and its Mutators."""
    if has_ability(unit_at(state, place)._triggers, kind):
        fire_piece(state, tables, place, kind, it)


cdef inline void fire_kill(State* state, const Tables* tables, Place killer) noexcept nogil:
    """combat.kill"""
    fire(state, tables, killer, ON_KILL, NOWHERE)
    if is_wide(tables):
        watch(state, tables, ON_SEES_KILL, bit(killer), NOWHERE)


cdef inline void forget_unit(Firing* firing, Place place) noexcept nogil:
    if firing.source == place:
        firing.source = NOWHERE
    if firing.it == place:
        firing.it = NOWHERE


cdef void leave_field(State* state, const Tables* tables, Place place) noexcept nogil:
    """Clear the place of a unit whose piece has gone elsewhere (piece.cleared, trigger.defeat)."""
    cdef Unit* unit = unit_at(state, place)
    cdef int i
    state.occupied ^= bit(place)
    state.exhausted &= ~bit(place)
    flip_in_keyword_maps(state, bit(place), unit._keywords)
    cost_at(state, place)[0] = 0
    survey_side(state, side_of(place))
    memset(unit, 0, sizeof(Unit))
    if is_wide(tables):
        state._picked &= ~bit(place)
        drop_boons(state, bit(place), ANY_GIFT, ANY_END)
    if state._rusher == place:
        state._rusher = NOWHERE
    if state._row:
        forget_unit(&state._running, place)
    for i in range(state._waiting_count):
        forget_unit(&state._waiting[i], place)
        sort_last(state, tables, i)


cdef inline PlaceSet doomed_among(const State* state, PlaceSet places) noexcept nogil:
    cdef PlaceSet doomed = 0
    while places:
        doomed |= bit_if(remaining_hp(unit_at(state, lowest_bit(places))) <= 0, lowest_bit(places))
        places = without_lowest(places)
    return doomed


cdef void defeat(State* state, const Tables* tables, PlaceSet doomed, Sink* sink) noexcept nogil:
    """Defeat these units together, once their killers' triggers have fired (combat.defeat)."""
    cdef PlaceSet fallen = doomed & on_both_sides(bit(OBELISK))
    cdef const Unit* unit
    cdef Place place
    while doomed:
        place = first_place(state, tables, doomed)
        doomed ^= bit(place)
        unit = unit_at(state, place)
        emit_unit(state, tables, sink, DEFEATED, place, 0)
        fire(state, tables, place, ON_DEFEAT, NOWHERE)
        if is_summoned(&tables.cards[unit.piece.card]):
            discard_attached(state, &unit.piece)
        elif has(unit, IMMORTAL):
            emit_unit(state, tables, sink, WITHDRAWN, place, HAND)
            put_piece(state, tables, HAND, &unit.piece)
        elif is_space(place):
            discard_piece(state, &unit.piece)
        leave_field(state, tables, place)
    if has_several(fallen):
        end_game(state, BOTH_FELL, NOBODY, sink)
    elif fallen:
        end_game(state, OBELISK_FELL, 1 - side_of(lowest_bit(fallen)), sink)


cdef inline void check_defeats(
    State* state, const Tables* tables, PlaceSet places, Sink* sink
) noexcept nogil:
    """Defeat those of these units whose HP has shrunk to their damage (combat.shrink)."""
    cdef PlaceSet doomed = doomed_among(state, places)
    if doomed:
        defeat(state, tables, doomed, sink)


cdef inline PlaceSet servants_for(const State* state, Place place) noexcept nogil:
    """Who can exhaust in place of a creature that is due (keyword.servant)."""
    cdef PlaceSet allies = spaces_in(side_of(place), field_of_space(place))
    return state._having[SERVANT] & allies & ~(state.exhausted | state._due)


cdef inline void exhaust_now(State* state, const Tables* tables, Place place, Sink* sink) noexcept nogil:
    """trigger.exhaust"""
    state.exhausted |= bit(place)
    emit_unit(state, tables, sink, EXHAUSTED, place, 0)
    fire(state, tables, place, ON_EXHAUST, NOWHERE)
    if is_wide(tables):
        watch(state, tables, ON_SEES_EXHAUST, bit(place), NOWHERE)


cdef bint exhaust_due(State* state, const Tables* tables, Sink* sink) noexcept nogil:
    """Exhaust the creatures that are due. Return False if that has to wait for a decision."""
    cdef Place place
    while state._due:
        place = first_place(state, tables, state._due)
        if servants_for(state, place):
            ask(state, ASK_SERVANT, side_of(place), sink)
            return False
        state._due ^= bit(place)
        exhaust_now(state, tables, place, sink)
    return True


cdef inline bint exhaust(
    State* state, const Tables* tables, PlaceSet places, Stage then, Sink* sink
) noexcept nogil:
    """Exhaust creatures. If that has to wait, return False, and the action will go on from stage `then`."""
    cdef PlaceSet due = places & all_creatures(state) & ~(state.exhausted | state._having[TIRELESS])
    state._stage = then
    if without_lowest(due) | state._having[SERVANT] | tables.wide:
        state._due = due
        return exhaust_due(state, tables, sink)
    if due:
        exhaust_now(state, tables, lowest_bit(due), sink)
    return True


cdef inline PlaceSet readiable(const State* state, const Tables* tables, PlaceSet places) noexcept nogil:
    """effect.cannot"""
    return places & state.exhausted & ~(those_with(state, NO_READY) if is_wide(tables) else 0)


cdef inline void make_ready(State* state, const Tables* tables, PlaceSet places, Sink* sink) noexcept nogil:
    """Ready some creatures that are `readiable`."""
    cdef PlaceSet rest = places
    state.exhausted ^= places
    while sink != NULL and rest:
        emit_unit(state, tables, sink, READIED, lowest_bit(rest), 0)
        rest = without_lowest(rest)
    if is_wide(tables):
        watch(state, tables, ON_READIED, places, NOWHERE)

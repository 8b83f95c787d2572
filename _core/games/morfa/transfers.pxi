# What passes from one creature or player to another: Mutators, keywords, and creatures themselves.

cdef inline bint can_carry(const State* state, const Tables* tables, Place place, CardId id) noexcept nogil:
    """Whether that Mutator could be played on a creature (play.mutator)."""
    cdef const Unit* unit = unit_at(state, place)
    return (
        unit.piece.count < MAX_ATTACHED and not has_bit(state._barred[NO_MUTATING], place)
        and takes_mutator(tables, unit, &tables.cards[id])
    )


cdef ActionSet grafts_between(
    const State* state, const Tables* tables, Place donor, Place host
) noexcept nogil:
    """A bit for each of the donor's attached cards that can go to the host (effect.graft)."""
    if donor == NOWHERE or host == NOWHERE or donor == host or not is_space(host):
        return 0
    cdef const Piece* piece = &unit_at(state, donor).piece
    cdef ActionSet found = mutators_on_offer(tables, piece)
    cdef int i
    for i in range(piece.count):
        found &= ~bit_if(not can_carry(state, tables, host, piece.attached[i]), i)
    return found


cdef inline Place donor_of(const State* state, const Effect* graft) noexcept nogil:
    """Until its target is settled."""
    return state._running.it if graft.amounts[0] else state._running.source


cdef inline Place host_of(const State* state, const Effect* graft) noexcept nogil:
    """Once its target is settled."""
    return state._running.source if graft.pick == PICK_THIS else state._running.it


cdef void mutate(State* state, const Tables* tables, Place place, CardId card, Sink* sink) noexcept nogil:
    attach(tables, &unit_at(state, place).piece, card)
    refresh_stats(state, tables, place)
    emit_unit(state, tables, sink, ATTACHED, place, 0)
    watch(state, tables, ON_MUTATED, bit(place), NOWHERE)


cdef void graft(State* state, const Tables* tables, int which, Sink* sink) noexcept nogil:
    """Move the Mutator that has been chosen (effect.graft)."""
    cdef const Effect* effect = current_effect(state, tables)
    cdef Place donor = state._actor, host = host_of(state, effect)
    state._actor, state._picked = NOWHERE, 0
    mutate(state, tables, host, take_off(state, tables, donor, which), sink)
    conclude(state, tables, effect, 0, sink)
    state._slew = state._row != 0 and side_of(donor) != side_of(host)    # `crossed` asks in place of `slew`


cdef inline bint is_free_to_cling(const State* state) noexcept nogil:
    """Whether the running ability's own Mutator is there to be moved (effect.cling)."""
    if state._running.kind == ON_DEFEAT:
        return copies_in(state, DISCARD, state._running.card) > 0
    return place_among_attached(state) >= 0


cdef void cling(State* state, const Tables* tables, Place place, Sink* sink) noexcept nogil:
    if state._running.kind == ON_DEFEAT:
        take_card(state, DISCARD, state._running.card)
    else:
        take_off(state, tables, state._running.source, place_among_attached(state))
    mutate(state, tables, place, state._running.card, sink)


cdef void mimic(State* state, const Tables* tables, Place model, int until, Sink* sink) noexcept nogil:
    """effect.mimic"""
    cdef const Unit* unit = unit_at(state, model)
    cdef Place place = state._running.source
    cdef int keyword
    for keyword in range(LOST_ARMOR):
        if has(unit, keyword):
            give_boon(state, tables, place, GIFT_KEYWORD + keyword, until, Amounts(0, 0), sink)
    if unit._armor:
        give_boon(state, tables, place, GIFT_ARMOR, until, Amounts(unit._armor, 0), sink)


cdef bint is_open_to(
    const State* state, const Tables* tables, const Effect* effect, Place place
) noexcept nogil:
    """What a few verbs ask of a target that no filter says."""
    cdef Place source = state._running.source
    if effect.verb == DO_UNMARK:
        return counters_on(state, place, effect) >= max(1, effect.amounts[0])
    if effect.verb == DO_GRAFT:
        return grafts_between(state, tables, donor_of(state, effect), place) != 0
    if effect.verb == DO_CLING:
        return place != source and is_free_to_cling(state) and can_carry(
            state, tables, place, state._running.card
        )
    return source != NOWHERE and source != place


cdef PlaceSet those_open_to(
    const State* state, const Tables* tables, const Effect* effect, PlaceSet places
) noexcept nogil:
    cdef PlaceSet found = 0
    while places:
        found |= bit_if(is_open_to(state, tables, effect, lowest_bit(places)), lowest_bit(places))
        places = without_lowest(places)
    return found


cdef Seat claimant_of(const State* state, const Tables* tables, Place place) noexcept nogil:
    """The player on whose side a creature belongs. A timed boon sorts last (table.control)."""
    cdef const Piece* piece = &unit_at(state, place).piece
    cdef Seat owner = owner_of(piece.card)
    cdef int i, lead = 0
    for i in range(piece.count):
        lead += tables.usurps[piece.attached[i]] * (-1 if owner_of(piece.attached[i]) == owner else 1)
    for i in range(count_boons(state)):
        if state._boons[i].place == place and gift_of(&state._boons[i]) == GIFT_CONTROL:
            lead = state._boons[i].amounts[0] == BY_OPPONENT
    return owner ^ (lead > 0)


cdef void cross_over(State* state, const Tables* tables, Place place, Sink* sink) noexcept nogil:
    cdef Place arrival = lowest_bit(free_spaces(state, 1 - side_of(place), field_of_space(place)))
    unit_at(state, arrival)[0] = unit_at(state, place)[0]
    memset(unit_at(state, place), 0, sizeof(Unit))
    state.occupied ^= bit(place) | bit(arrival)
    flip_in_keyword_maps(state, bit(place) | bit(arrival), unit_at(state, arrival)._keywords)
    cost_at(state, place)[0] = 0
    if state._rusher == place:
        state._rusher = NOWHERE
    follow_unit(state, tables, place, arrival)
    refresh_stats(state, tables, arrival)
    survey_side(state, 0)
    survey_side(state, 1)
    emit_unit(state, tables, sink, MOVED, arrival, 0)


cdef void settle_control(State* state, const Tables* tables, Sink* sink) noexcept nogil:
    """table.control"""
    cdef PlaceSet rest = all_creatures(state)
    cdef Place place
    while rest and not is_over(state):
        place = first_place(state, tables, rest)
        rest ^= bit(place)
        if claimant_of(state, tables, place) != side_of(place):
            if free_spaces(state, 1 - side_of(place), field_of_space(place)):
                cross_over(state, tables, place, sink)
                check_all_defeats(state, tables, sink)
                rest = all_creatures(state)

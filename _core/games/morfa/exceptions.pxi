# Exceptions to the rules of targeting, striking and playing. No total holds them: they are read when needed.

cdef PlaceSet guarded_from(const State* state, const Tables* tables, int harm) noexcept nogil:
    """effect.guard"""
    cdef Firing[MAX_IN_PLAY] passives
    cdef const Effect* effect
    cdef PlaceSet found = 0
    cdef int i
    for i in range(count_boons(state)):
        found |= bit_if(gift_of(&state._boons[i]) == GIFT_GUARD + harm, state._boons[i].place)
    for i in range(list_in_play(state, tables, ON_PASSIVE, passives)):
        effect = next_holding(state, tables, &passives[i], NULL)
        while effect != NULL:
            if effect.verb == DO_GUARDED and effect.amounts[0] == harm:
                found |= reached_by(state, tables, effect, &passives[i])
            effect = next_holding(state, tables, &passives[i], effect)
    return found


cdef inline bint is_guarded(const State* state, const Tables* tables, Place place, int harm) noexcept nogil:
    return rarely(tables.guards) and has_bit(guarded_from(state, tables, harm), place)


cdef PlaceSet covering(const State* state, const Tables* tables, Place place) noexcept nogil:
    """The creatures that would take damage in a unit's place (lasting.cover)."""
    cdef Firing[MAX_IN_PLAY] passives
    cdef const Effect* effect
    cdef PlaceSet found = 0
    cdef int i
    for i in range(list_in_play(state, tables, ON_PASSIVE, passives)):
        effect = next_holding(state, tables, &passives[i], NULL)
        while effect != NULL:
            if effect.verb == DO_COVER and has_bit(reached_by(state, tables, effect, &passives[i]), place):
                found |= bit(passives[i].source)
            effect = next_holding(state, tables, &passives[i], effect)
    return found & ~bit(place)


cdef bint avert(State* state, const Tables* tables, Place place, int amount, Sink* sink) noexcept nogil:
    """Whether a unit is spared some damage, which another may then take (effect.guard, lasting.cover)."""
    cdef PlaceSet guarded = guarded_from(state, tables, FROM_DAMAGE)
    if has_bit(guarded, place):
        return True
    cdef PlaceSet others = covering(state, tables, place) if tables.covers else 0
    if not others:
        return False
    if state._row:    # no ability runs during an attack
        guarded |= guarded_from(state, tables, FROM_EFFECT_DAMAGE)
    place = first_place(state, tables, others)
    if not has_bit(guarded, place):
        suffer(state, tables, place, amount, sink)
    return True


cdef bint covers_strike(
    const State* state, const Tables* tables, const Effect* effect, const Firing* by, Place place,
    Place target,
) noexcept nogil:
    if effect.operand and not has_bit(reached_by(state, tables, &tables.effects[effect.operand], by), target):
        return False
    return has_bit(reached_by(state, tables, effect, by), place)


cdef int strike_bonus(const State* state, const Tables* tables, Place place, Place target) noexcept nogil:
    """What lasting effects add to a strike (lasting.strikes)."""
    cdef Firing[MAX_IN_PLAY] passives
    cdef const Effect* effect
    cdef int i, more = 0
    cdef bint doubled = False
    for i in range(list_in_play(state, tables, ON_PASSIVE, passives)):
        effect = next_holding(state, tables, &passives[i], NULL)
        while effect != NULL:
            if effect.verb == DO_SHARPEN or effect.verb == DO_DOUBLE:
                if covers_strike(state, tables, effect, &passives[i], place, target):
                    more += effect.amounts[0]
                    doubled |= effect.verb == DO_DOUBLE
            effect = next_holding(state, tables, &passives[i], effect)
    return min(more + doubled * (strike_damage(unit_at(state, place)) + more), <int>MAX_GAIN)


cdef FieldSet fields_opened_by(
    const State* state, const Tables* tables, const Firing* by, Verb verb, const Card* card
) noexcept nogil:
    cdef const Effect* effect = next_holding(state, tables, by, NULL)
    cdef FieldSet[2] named = [ALL_FIELDS, bit(field_of(place_at(by.player, PYLON)))]
    cdef FieldSet fields = 0
    while effect != NULL:
        if effect.verb == verb and card_fits(effect, card, 0):
            fields |= named[effect.amounts[0]]
        effect = next_holding(state, tables, by, effect)
    return fields


cdef FieldSet opened_fields(const State* state, const Tables* tables, const Card* card) noexcept nogil:
    """The fields with room that lasting effects let the turn player play a creature in (lasting.fields)."""
    cdef Firing[MAX_IN_PLAY] passives
    cdef Seat player = state.turn_player
    cdef Firing own = Firing(player, card - &tables.cards[0], ON_PASSIVE, MIDDLE, NOWHERE, NOWHERE)
    cdef FieldSet fields = fields_opened_by(state, tables, &own, DO_ROAM, card)
    cdef int i
    for i in range(list_in_play(state, tables, ON_PASSIVE, passives)):
        if passives[i].player == player:
            fields |= fields_opened_by(state, tables, &passives[i], DO_GATE, card)
    return fields & state.sides[player]._room

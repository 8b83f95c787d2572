# Changes to Power and keywords that differ from Spirit to Spirit, or that end with the turn.

cdef inline int within_limits(int power) noexcept nogil:
    return min(max(power, -POWER_LIMIT), POWER_LIMIT)


cdef int power_up_to(const State* state, UnitSet spirits, int most) noexcept nogil:
    """Their Power added up, counting at most so much of each."""
    cdef int total = 0
    while spirits:
        total += min(most, <int>state.power[lowest_bit(spirits)])
        spirits = without_lowest(spirits)
    return total


cdef bint reshape_power(
    State* state, const Tables* tables, const Effect* effect, UnitSet spirits, int amount, Sink* sink
) noexcept nogil:
    """(effect.set-power, effect.halve, effect.drain, effect.until, effect.linger, power.lowered)"""
    cdef UnitSet emptied = 0
    cdef UnitId slot
    cdef int power, change, drained = 0
    if effect.verb == DO_DRAIN:
        drained = power_up_to(state, spirits, amount)
        spirits |= state._now.speaker.spirit
    elif effect.verb == DO_SWAP:
        spirits |= state._now.speaker.spirit
        amount = total_power(state, &state._now.speaker, spirits)
    while spirits:
        slot = lowest_bit(spirits)
        spirits = without_lowest(spirits)
        power = state.power[slot]
        if effect.verb == DO_POWER:
            change = power_change(amount, power)
        elif effect.verb == DO_DRAIN:
            change = drained if has_bit(state._now.speaker.spirit, slot) else power_change(-amount, power)
        elif effect.verb == DO_DOUBLE:
            change = power
        elif effect.verb == DO_HALVE:
            change = (power + amount) // 2 - power  # `amount` is 1 to round up
        else:
            change = (amount - power if effect.verb == DO_SWAP else amount) - power
        state.base[slot] = within_limits(state.base[slot] + change)
        state.power[slot] = within_limits(power + change)
        if effect.expires & NEXT_TURN:
            ledger_of(state).lingering[slot] = within_limits(ledger_of(state).lingering[slot] + change)
        elif effect.expires:
            extra_of(state).expiring[slot] = within_limits(extra_of(state).expiring[slot] + change)
        emptied |= unit_if(power > 0 and power + change == 0, slot)
        if change:
            emit_spirit(sink, state, tables, POWER_CHANGED, slot, change)
    leave_play(state, tables, emptied & ~shielded_from(state, state._now.speaker.player), FELL, sink)
    return settle(state, tables, sink)


cdef bint restore_power(State* state, const Tables* tables, UnitSet spirits, Sink* sink) noexcept nogil:
    """(effect.restore)"""
    cdef UnitId slot
    cdef int change
    while spirits:
        slot = lowest_bit(spirits)
        spirits = without_lowest(spirits)
        if state.kind[slot] < FIRST_TOKEN:
            change = card_at(state, tables, slot).power - state.base[slot]
            state.base[slot] += change
            extra_of(state).expiring[slot] = 0
            if tables.ledger:
                ledger_of(state).lingering[slot] = 0
            if change:
                emit_spirit(sink, state, tables, POWER_CHANGED, slot, change)
    return settle(state, tables, sink)


cdef void emit_keywords(
    Sink* sink, const State* state, const Tables* tables, UnitSet spirits, int keyword
) noexcept nogil:
    """Tell whether each of these has the keyword."""
    cdef UnitSet own = state.ward if keyword == WARD else state.rooted
    cdef UnitId slot
    while sink != NULL and spirits:
        slot = lowest_bit(spirits)
        spirits = without_lowest(spirits)
        emit_spirit(sink, state, tables, GRANTED if has_bit(own, slot) else STRIPPED, slot, keyword)


cdef void linger(State* state, const Effect* effect, UnitSet spirits, UnitSet changed) noexcept nogil:
    """`changed` are those whose keyword is now other than it would have been next turn (effect.linger)."""
    cdef Ledger* ledger = ledger_of(state)
    cdef UnitSet* lingers = &ledger.ward_lingers if effect.keyword == WARD else &ledger.rooted_lingers
    if effect.expires & NEXT_TURN:
        lingers[0] ^= changed
    elif not effect.expires:
        lingers[0] &= ~spirits


cdef void change_keyword(
    State* state, const Tables* tables, const Effect* effect, UnitSet spirits, Sink* sink
) noexcept nogil:
    """(effect.grant, effect.strip, effect.until)"""
    cdef UnitSet* own = &state.ward if effect.keyword == WARD else &state.rooted
    cdef Extra* extra = extra_of(state)
    cdef UnitSet* expires = &extra.ward_expires if effect.keyword == WARD else &extra.rooted_expires
    cdef UnitSet changed = spirits & (own[0] if effect.verb == DO_STRIP else ~own[0])
    own[0] ^= changed
    if rarely(tables.rich):
        if tables.ledger:
            linger(state, effect, spirits, changed ^ expires[0] & spirits)
        expires[0] = expires[0] ^ changed if effect.expires == THIS_TURN else expires[0] & ~spirits
    emit_keywords(sink, state, tables, changed if effect.verb == DO_STRIP else spirits, effect.keyword)


cdef void renew(State* state, const Tables* tables, Sink* sink) noexcept nogil:
    """End all that lasted for a turn (effect.until, react.first). The board must settle afterwards."""
    cdef Extra* extra = extra_of(state)
    cdef UnitId slot
    for slot in range(SLOTS):
        if extra.expiring[slot]:
            state.base[slot] = within_limits(state.base[slot] - extra.expiring[slot])
            emit_spirit(sink, state, tables, POWER_CHANGED, slot, -extra.expiring[slot])
            extra.expiring[slot] = 0
    state.ward ^= extra.ward_expires
    state.rooted ^= extra.rooted_expires
    emit_keywords(sink, state, tables, extra.ward_expires, WARD)
    emit_keywords(sink, state, tables, extra.rooted_expires, ROOTED)
    extra.ward_expires = extra.rooted_expires = extra.reacted = extra.heard = extra.unscored = 0
    state.sides[0]._returned = state.sides[1]._returned = 0
    state._watched |= WATCH_TURN
    if tables.ledger:
        turn_the_page(state, tables)

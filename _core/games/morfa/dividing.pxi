# Damage that is divided among targets (effect.divide). A unit's points are given in a row, so the state needs
# to hold only one share: `_dealt`, for `_actor`.

cdef void begin_dividing(State* state, const Tables* tables, const Effect* effect, Sink* sink) noexcept nogil:
    state._picked, state._left = 0, amount_of(effect, 0, state._x) - 1
    ask(state, ASK_TARGET, state._running.player, sink)


cdef PlaceSet open_to_a_point(const State* state, const Tables* tables, const Effect* effect) noexcept nogil:
    if effect.pick == PICK_UP_TO and count_bits(state._picked) >= effect.picks:
        return only_place(state._actor)
    return only_place(state._actor) | wide_reach(state, tables, effect) & ~state._picked


cdef void deal_share(State* state, const Tables* tables, Sink* sink) noexcept nogil:
    if state._actor != NOWHERE:
        hurt_by_effect(state, tables, state._actor, state._dealt, sink)
    state._actor, state._dealt = NOWHERE, 0


cdef bint give_point(State* state, const Tables* tables, Place place, Sink* sink) noexcept nogil:
    """Return False if there are more to give."""
    if place != state._actor:
        deal_share(state, tables, sink)
    state._actor = place
    state._dealt += 1
    state._picked |= bit(place)
    if state._left:
        state._left -= 1
        ask(state, ASK_TARGET, state._running.player, sink)
        return False
    deal_share(state, tables, sink)
    state._did = True
    conclude(state, tables, current_effect(state, tables), state._picked, sink)
    return True


cdef inline bint is_dividing(const State* state, const Tables* tables) noexcept nogil:
    """The running ability need not have been checked."""
    return (
        state.decision == ASK_TARGET and 0 < state._row <= MAX_ROWS
        and current_effect(state, tables).verb == DO_DIVIDE
    )

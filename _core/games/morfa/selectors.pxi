# Which units an effect reaches.

cdef PlaceSet those_that_are(
    const State* state, const Tables* tables, PlaceSet places, int which
) noexcept nogil:
    """The units among `places` that are damaged, or else Yin, Yang or Void (piece.type)."""
    cdef PlaceSet found = 0
    cdef const Unit* unit
    cdef bint fits
    while places:
        unit = unit_at(state, lowest_bit(places))
        fits = unit.damage > 0 if which == WHICH_DAMAGED else tables.cards[unit.piece.card].nature == which
        found |= bit_if(fits, lowest_bit(places))
        places = without_lowest(places)
    return found


cdef inline PlaceSet affectable(const State* state, const Effect* effect, Seat player) noexcept nogil:
    """The units of an effect's side and noun that its verb can affect, in any field (effect.targets)."""
    cdef PlaceSet places = effect.places[player] & state.occupied
    return places & ~shielded_obelisks(state) if effect.verb == DO_DAMAGE else places


cdef inline PlaceSet within_reach(const Effect* effect, PlaceSet places, Field field) noexcept nogil:
    """effect.here"""
    return places if effect.anywhere else places & places_in(field)


cdef PlaceSet reached_by(const State* state, const Tables* tables, const Effect* effect) noexcept nogil:
    """What an effect of the running ability matches and can affect (effect.here, effect.targets)."""
    cdef const Firing* running = &state._running
    cdef PlaceSet places = affectable(state, effect, running.player)
    if effect.pick == PICK_THIS:
        return places & only_place(running.source)
    if effect.pick == PICK_IT:
        return places & only_place(running.it)
    places = within_reach(effect, places, running.field)
    if effect.which == WHICH_ANY:
        return places
    if effect.which == WHICH_OTHER:
        return places & ~only_place(running.source)
    if effect.which == WHICH_READY:
        return places & all_spaces() & ~state.exhausted
    if effect.which == WHICH_EXHAUSTED:
        return places & state.exhausted
    return those_that_are(state, tables, places, effect.which)

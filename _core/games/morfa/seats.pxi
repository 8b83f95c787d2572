# Lists run from a player's own seat, so that the two seats play alike (table.mirror).

cdef inline Seat viewpoint(const Tables* tables, Seat player) noexcept nogil:
    """The seat from which a player's lists run. In version 1 all run from player 0's."""
    return player & (tables.head.version > 1)


cdef inline Place place_from(Seat seat, Place place) noexcept nogil:
    """A place as it would be if `seat` were player 0's, and the reverse. NOWHERE stays the greatest."""
    return place ^ (32 | (~place & 8) << 1) * seat


cdef inline PlaceSet places_from(Seat seat, PlaceSet places) noexcept nogil:
    cdef PlaceSet left = on_both_sides(bits_below(SPACES)), swapped = places << 32 | places >> 32
    cdef PlaceSet unlike = (swapped ^ swapped >> 2 * SPACES) & left
    return swapped ^ unlike ^ unlike << 2 * SPACES if seat else places


cdef inline Place first_place(const State* state, const Tables* tables, PlaceSet places) noexcept nogil:
    """The first of some units in place order."""
    if not has_several(places):
        return lowest_bit(places)
    cdef Seat seat = viewpoint(tables, state.turn_player)
    return place_from(seat, lowest_bit(places_from(seat, places)))


cdef inline PlaceSet places_after(
    const State* state, const Tables* tables, PlaceSet places, Place place
) noexcept nogil:
    """Those of some units that come after `place` in place order."""
    cdef Seat seat = viewpoint(tables, state.turn_player)
    return places_from(seat, places_from(seat, places) & ~bits_below(place_from(seat, place) + 1))


cdef inline int attached_order(const Tables* tables, const Piece* piece, CardId card) noexcept nogil:
    """What a piece's attached cards are sorted by: those of its own player come first."""
    return card ^ RANKS * viewpoint(tables, owner_of(piece.card))


cdef inline uint64_t waiting_order(Seat seat, const Firing* firing) noexcept nogil:
    """trigger.order"""
    cdef uint64_t ability = (firing.player ^ seat) << 16 | (firing.card ^ RANKS * seat) << 8 | firing.kind
    cdef Field field = RIGHT - firing.field if seat else firing.field
    cdef uint32_t where = field << 16 | place_from(seat, firing.source) << 8 | place_from(seat, firing.it)
    return ability << 24 | where

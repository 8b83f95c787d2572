# What a side keeps about its fields, so that a decision need not work it out: its room, and who can advance.
#
# A field's eight costs are the bytes of one word. Taken from 128 more than a limit, those within it leave
# their top bit set. Bit r of byte s of a PairSet pairs space s with the one r + 1 further on, counting round
# the field, so four bits a byte cover every pair.

cdef PairSet[256] PAIRS_AMONG    # by a set of one field's spaces


cdef void fill_pairs_among() noexcept nogil:
    cdef int spaces, space, r
    for spaces in range(256):
        for space in range(SPACES):
            for r in range(SPACES // 2):
                if has_bit(spaces, space) and has_bit(spaces, (space + r + 1) % SPACES):
                    PAIRS_AMONG[spaces] |= bit(8 * space + r)


cdef inline uint64_t in_each_byte(uint64_t number) noexcept nogil:
    return number * 0x0101010101010101ULL


cdef inline uint64_t costs_in(const Side* side, Field field) noexcept nogil:
    cdef uint64_t costs
    memcpy(&costs, &side._costs[SPACES * field], SPACES)
    return costs


cdef inline PairSet pairs_within(uint64_t costs, int limit) noexcept nogil:
    cdef uint64_t left = in_each_byte(128 + limit) - costs
    cdef PairSet pairs = 0
    cdef int r
    for r in range(SPACES // 2):
        pairs |= (left - (costs >> 8 * (r + 1) | costs << 8 * (7 - r)) & in_each_byte(128)) >> 7 - r
    return pairs


cdef inline PlaceSet costing_at_most(const State* state, Seat player, Field field, int most) noexcept nogil:
    """Those of a side's spaces in a field. One product gathers the top bits of the bytes."""
    cdef uint64_t left = in_each_byte(128 + max(-1, min(most, 127))) - costs_in(&state.sides[player], field)
    return (left & in_each_byte(128)) * 0x0002040810204081ULL >> 56 << place_at(player, SPACES * field)


cdef inline void survey_field(Side* side, Field field) noexcept nogil:
    side._pairs[field] = pairs_within(costs_in(side, field), side._advance_limit)


cdef inline void survey_room(State* state, Seat player) noexcept nogil:
    state.sides[player]._room = fields_holding(~state.occupied, player)
    state.sides[player]._outlets = adjacent_to(fields_holding_two(~state.occupied, player))


cdef void survey_move(State* state, Place place, Place arrival) noexcept nogil:
    """A creature has moved, which leaves the Advance limit as it was."""
    survey_field(&state.sides[side_of(place)], field_of_space(place))
    survey_field(&state.sides[side_of(place)], field_of_space(arrival))
    survey_room(state, side_of(place))


cdef void survey_side(State* state, Seat player) noexcept nogil:
    """A creature has come, gone or evolved (action.advance-limit)."""
    cdef Side* side = &state.sides[player]
    cdef uint8_t limit = 0
    cdef Field field
    cdef Spot spot
    for spot in range(<int>sizeof(side._costs)):
        limit = max(limit, side._costs[spot])
    side._advance_limit = limit
    for field in range(FIELDS):
        survey_field(side, field)
    survey_room(state, player)

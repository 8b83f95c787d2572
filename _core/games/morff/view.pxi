# What a player knows.

cdef inline void observe(const State* state, const Tables* tables, Seat player, int8_t* out) noexcept nogil:
    cdef Observation* seen = <Observation*>out
    cdef CardSet played = whole_pack() ^ cards_in_trick(state)
    cdef Seat seat
    cdef Team team
    cdef Colour colour
    cdef TrumpId card
    cdef int places
    for places in range(SEATS):
        seat = left_of(player, places)
        played ^= state.hands[seat]
        seen.held[places] = has_held(state, places)
        spread_bits(state.hands[seat] & all_if(has_held(state, places)), COLOURS, seen.hands[places])
        seen.trick[places][max(0, state.trick[seat])] = state.trick[seat] != NONE
        for colour in range(<Colour>COLOURS):
            seen.voids[places][colour] = has_bit(state.voids[seat], colour)
    spread_bits(played, COLOURS, seen.played)

    if not bidding(state):
        seen.trump[state.trump] = 1
        seen.trump_pass[tables.trump_pass[state._trump_card]] = 1
    if not tables.expert:  # expert.trumps-hidden
        for card in range(TRICKS):
            colour, places = tables.trump_colour[card], tables.trump_pass[card]
            seen.trumps_left[colour][places] += has_bit(state.trumps_left, card)

    seen.leader[places_from(player, state.leader)] = 1
    seen.dealer[places_from(player, dealer_of(state))] = 1
    for places in range(TEAMS):
        team = team_of(left_of(player, places))
        seen.bids[places] = state.bids[team]
        seen.tricks[places] = state.tricks[team]
        write_wide(&seen.points[places][0], state.points[team] % <int>(WIDE_BASE * WIDE_BASE))
        write_wide(&seen.points[places][2], state.points[team] // <int>(WIDE_BASE * WIDE_BASE))
    write_wide(seen.deal, state.deal)


cdef uint64_t memory(const void* state, const void* tables, Seat player) noexcept nogil:
    """An expert player is not shown the used trumps, but has seen them."""
    return (<const State*>state).trumps_left

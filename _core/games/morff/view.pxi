# What a player knows.

cdef inline void observe(const State* state, const Tables* tables, int player, int8_t* out) noexcept nogil:
    cdef Observation* seen = <Observation*>out
    cdef uint64_t played = whole_pack() ^ cards_in_trick(state)
    cdef int i, seat, team, colour
    for i in range(SEATS):
        seat = left_of(player, i)
        played ^= state.hands[seat]
        seen.held[i] = state.held >> i & 1
        spread_bits(state.hands[seat] * seen.held[i], COLOURS, seen.hands[i])
        seen.trick[i][max(0, state.trick[seat])] = state.trick[seat] != NONE
        for colour in range(COLOURS):
            seen.voids[i][colour] = state.voids[seat] >> colour & 1
    spread_bits(played, COLOURS, seen.played)

    if not bidding(state):
        seen.trump[state.trump] = 1
        seen.trump_pass[tables.trump_pass[state._trump_card]] = 1
    if not tables.expert:  # expert.trumps-hidden
        for i in range(TRICKS):
            seen.trumps_left[tables.trump_colour[i]][tables.trump_pass[i]] += state.trumps_left >> i & 1

    seen.leader[left_of(state.leader, -player)] = 1
    seen.dealer[left_of(dealer_of(state), -player)] = 1
    for i in range(2):
        team = team_of(player + i)
        seen.bids[i] = state.bids[team]
        seen.tricks[i] = state.tricks[team]
        write_wide(&seen.points[i][0], state.points[team] % <int>(WIDE_BASE * WIDE_BASE))
        write_wide(&seen.points[i][2], state.points[team] // <int>(WIDE_BASE * WIDE_BASE))
    write_wide(seen.deal, state.deal)


cdef uint64_t memory(const void* state, const void* tables, int player) noexcept nogil:
    """An expert player is not shown the used trumps, but has seen them."""
    return (<const State*>state).trumps_left

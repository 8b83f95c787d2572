# Dealing afresh all that a player has not seen.

cdef void determinize(State* state, const Tables* tables, Seat player) noexcept nogil:
    cdef Side* other = &state.sides[1 - player]
    cdef int _, hidden = count_bits(other.hand) - count_bits(other.known)
    other.deck = unseen(other)
    other.hand = other.known
    for _ in range(hidden):
        put(&other.hand, take_at_random(&other.deck, state.head._key, HIDDEN_STREAM))
    if state.phase == COMMIT:
        memset(other._commits, 0, sizeof(other._commits))
        other._by_site = other._count = 0
        other.embers = embers_for(state, tables)
        clear_commit(other)
        state.head.player = player ^ state.sides[player].ready

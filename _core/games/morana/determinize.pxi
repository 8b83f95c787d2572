# Dealing afresh all that a player has not seen.

cdef Pile dealt(const State* state, Pile* pile, int size) noexcept nogil:
    cdef Pile part = 0
    cdef int _
    for _ in range(size):
        put(&part, take_at_random(pile, state.head._key, HIDDEN_STREAM))
    return part


cdef void reorder_deck(State* state, Seat player) noexcept nogil:
    """Deal afresh which cards are at the bottom of a deck, and which are being looked at."""
    cdef Extra* extra = extra_of(state)
    cdef Pile rest = state.sides[player].deck
    extra.bottom[player] = dealt(state, &rest, count_bits(extra.bottom[player]))
    if state._now.speaker.player == player:
        extra.looked = dealt(state, &rest, count_bits(extra.looked))


cdef void determinize(State* state, const Tables* tables, Seat player) noexcept nogil:
    cdef Side* other = &state.sides[1 - player]
    cdef int hidden = count_bits(other.hand) - count_bits(other.known)
    other.deck = unseen(other)
    other.hand = joined(other.known, dealt(state, &other.deck, hidden))
    if rarely(tables.rich):
        reorder_deck(state, 1 - player)
    if state.phase == COMMIT:
        memset(other._commits, 0, sizeof(other._commits))
        other._by_site = other._count = 0
        other.embers = embers_of(state, tables, 1 - player)
        clear_commit(other)
        state.head.player = player ^ state.sides[player].ready

# Random play without listing the legal actions: the n-th of them is picked straight from their bits.


cdef inline int pick_from_menu(const State* state, const Tables* tables, uint32_t decision) noexcept nogil:
    cdef Menu menu
    list_menu(state, tables, &menu)
    cdef int first = count_bits(menu.first)
    cdef int second = first + count_bits(menu.second)
    cdef int traps = second + count_bits(menu.traps)
    cdef int n = <int>random_move(state.head._key, decision, 1 + traps + count_bits(menu.cards)) - 1
    if n < 0:
        return END_TURN if state.phase == MAIN else PASS
    if n < first:
        return MOVE + lowest_bit(nth_bit(menu.first, n))
    if n >= traps:
        return play_action(tables, state.head.player, nth_bit(menu.cards, n - traps))
    if n < second:
        return CAST + TILES + lowest_bit(nth_bit(menu.second, n - first))
    return SPRING + lowest_bit(nth_bit(menu.traps, n - second))


cdef int playout(void* any_state, const void* any_tables, bint to_horizon) noexcept nogil:
    cdef State* state = <State*>any_state
    cdef const Tables* tables = <const Tables*>any_tables
    cdef uint64_t key = state.head._key
    cdef uint32_t tiles = choices(state, tables) if state.phase >= SITE else 0
    cdef int action, decisions = 0
    while state.head.player != NOBODY:
        if tiles:
            tiles = tiles_seen_by(state.head.player, tiles)
            action = CHOOSE + lowest_bit(nth_bit(tiles, random_move(key, decisions, count_bits(tiles))))
        elif state.phase >= MAIN:
            action = pick_from_menu(state, tables, decisions)
        else:
            action = (GO_FIRST if state.phase == ORDER else KEEP_HAND) + random_move(key, decisions, 2)
        tiles = advance(state, tables, action, NULL)
        decisions += 1
    return decisions

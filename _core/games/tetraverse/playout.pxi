# Random play without listing the legal actions: the n-th of them is picked straight from their bits.


cdef inline Action pick_from_menu(const State* state, const Tables* tables, uint32_t decision) noexcept nogil:
    cdef Menu menu
    list_menu(state, tables, &menu)
    cdef int first = count_bits(menu.moves_and_first_casts)
    cdef int second = first + count_bits(menu.second_casts_and_upgrades)
    cdef int traps = second + count_bits(menu.traps)
    cdef int n = <int>random_move(state.head._key, decision, 1 + traps + count_bits(menu.cards)) - 1
    if n < 0:
        return closing_action(state)
    if n < first:
        return MOVE + lowest_bit(nth_bit(menu.moves_and_first_casts, n))
    if n >= traps:
        return play_action(tables, state.head.player, nth_bit(menu.cards, n - traps))
    if n < second:
        return CAST + TILES + lowest_bit(nth_bit(menu.second_casts_and_upgrades, n - first))
    return SPRING + lowest_bit(nth_bit(menu.traps, n - second))


cdef int playout(void* any_state, const void* any_tables, bint to_horizon) noexcept nogil:
    cdef State* state = <State*>any_state
    cdef const Tables* tables = <const Tables*>any_tables
    if tables.scripted:
        return default_playout(any_state, any_tables, to_horizon)
    cdef uint64_t key = state.head._key
    cdef TileSet tiles = tile_choices(state, tables) if is_choosing_tile(state) else 0
    cdef Action action
    cdef int decisions = 0
    while state.head.player != NOBODY:
        if tiles:
            tiles = tiles_seen_by(state.head.player, tiles)
            action = CHOOSE + lowest_bit(nth_bit(tiles, random_move(key, decisions, count_bits(tiles))))
        elif state.phase >= MAIN:
            action = pick_from_menu(state, tables, decisions)
        else:
            action = (GO_FIRST if state.phase == ORDER else KEEP_HAND) + random_move(key, decisions, 2)
        tiles = take_action(state, tables, action, NULL)
        decisions += 1
    return decisions

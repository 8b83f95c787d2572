# Whole games of a plain set under `random` or `greedy`. No action is listed, and each is seen through.

cdef enum:
    ROLLS = 64             # made at a time
    LONGEST_ACTION = 4     # in decisions: a Structure, its tile, its builder and its target


cdef struct Dice:
    # The rolls of the `random` policy, which come four to a word, for the decisions from `first` on.
    int decisions          # so far
    int first
    uint16_t rolls[ROLLS]


cdef void fill_dice(Dice* dice, uint64_t key) noexcept nogil:
    cdef int i, j
    dice.first = dice.decisions & ~3
    for i in range(ROLLS // 4):
        for j in range(4):
            dice.rolls[4 * i + j] = <uint16_t>(move_bits(key, (dice.first // 4 + i) << 2) >> 16 * j)


cdef inline int roll(const Dice* dice, int options) noexcept nogil:
    return scale_move(dice.rolls[dice.decisions - dice.first], options)


cdef inline Action pick_from_menu(
    const State* state, const Tables* tables, Seat player, Menu menu, Dice* dice
) noexcept nogil:
    """Given the `steady_menu`. The n-th legal action is picked straight from their bits."""
    if dice.decisions + LONGEST_ACTION > dice.first + ROLLS:
        fill_dice(dice, state.head._key)
    complete_menu(state, tables, player, &menu)
    cdef int first = count_bits(menu.moves_and_first_casts)
    cdef int second = first + count_bits(menu.second_casts_and_upgrades)
    cdef int traps = second + count_bits(menu.traps)
    cdef int n = roll(dice, 1 + traps + count_bits(menu.cards)) - 1
    if n < 0:
        return closing_action(state)
    if n < first:
        return MOVE + lowest_bit(nth_bit(menu.moves_and_first_casts, n))
    if n >= traps:
        return play_action(tables, player, nth_bit(menu.cards, n - traps))
    if n < second:
        return CAST + TILES + lowest_bit(nth_bit(menu.second_casts_and_upgrades, n - first))
    return SPRING + lowest_bit(nth_bit(menu.traps, n - second))


cdef inline Tile pick_tile(Seat player, TileSet tiles, const Dice* dice) noexcept nogil:
    cdef int n = roll(dice, count_bits(tiles))
    return tile_seen_by(player, lowest_bit(nth_bit(tiles_seen_by(player, tiles), n)))


cdef inline Action walk_about(
    State* state, const Tables* tables, Seat player, bint at_random, Dice* dice
) noexcept nogil:
    """Make moves until the policy wants some other action, or with NO_ACTION until a window opens."""
    cdef Action action
    cdef TileSet tiles
    cdef Tile start, end
    cdef Menu steady = steady_menu(state, tables, player) if at_random else Menu(0, 0, 0, 0)
    while True:
        if at_random:
            action = pick_from_menu(state, tables, player, steady, dice)
        else:
            action = best_opening(state, tables, player)
        dice.decisions += 1
        if not MOVE <= action < CAST:
            return action
        start = tile_seen_by(player, action - MOVE)
        tiles = destinations(state, tables, start)
        if at_random:
            end = pick_tile(player, tiles, dice)
        else:
            end = best_destination(state, tables, player, start, tiles)
        dice.decisions += has_several_tiles(tiles)    # choice.single
        walk(state, tables, start, end, NULL)
        if opens_window(state, tables, 1 - player):
            return NO_ACTION


cdef inline void see_through(
    State* state, const Tables* tables, Action action, bint at_random, Dice* dice
) noexcept nogil:
    """Take an action with all its choices."""
    cdef TileSet tiles
    cdef Tile tile
    open_action(state, tables, action, NULL)
    while is_choosing_tile(state):
        tiles = tile_choices(state, tables)
        tile = pick_tile(state.head.player, tiles, dice) if at_random else best_choice(state, tables, tiles)
        dice.decisions += has_several_tiles(tiles)
        choose(state, tables, tile, NULL)
    pass_priority(state, tables, NULL)


cdef inline int play_to_end(State* state, const Tables* tables, bint at_random, int decisions) noexcept nogil:
    cdef Action action
    cdef Dice dice
    dice.decisions, dice.first = decisions, -ROLLS
    while state.head.player != NOBODY:
        # Each seat gets code of its own, in which its fields and its view of the board are constants.
        if state.head.player == 0:
            action = walk_about(state, tables, 0, at_random, &dice)
        else:
            action = walk_about(state, tables, 1, at_random, &dice)
        if action >= CAST:
            see_through(state, tables, action, at_random, &dice)
        elif action != NO_ACTION:
            close_menu(state, tables, action, NULL)
    return dice.decisions


cdef inline bint is_played_by_steps(const State* state, const Tables* tables) noexcept nogil:
    """Whether a game is running, but is not at a menu of a plain set."""
    return state.head.player != NOBODY and (tables.scripted or state.phase not in (MAIN, RESPONSE))


cdef int playout(void* any_state, const void* any_tables, bint to_horizon) noexcept nogil:
    cdef State* state = <State*>any_state
    cdef const Tables* tables = <const Tables*>any_tables
    cdef int32_t[MAX_ACTIONS] legal
    cdef int count, decisions = 0
    while is_played_by_steps(state, tables):
        count = legal_actions(state, tables, legal)
        step(state, tables, legal[random_move(state.head._key, decisions, count)], NULL)
        decisions += 1
    return play_to_end(state, tables, True, decisions)


cdef int greedy_playout(void* any_state, const void* any_tables, bint to_horizon) noexcept nogil:
    cdef State* state = <State*>any_state
    cdef const Tables* tables = <const Tables*>any_tables
    cdef int decisions = 0
    while is_played_by_steps(state, tables):
        step(state, tables, greedy(state, tables, NULL), NULL)
        decisions += 1
    return play_to_end(state, tables, False, decisions)

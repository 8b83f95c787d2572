# The board's geometry, and the stacks that stand on it.

cdef enum:
    EVERY_SPACE = (1 << SPACES) - 1
    SIDE_SPACES = SPACES // 2
    FAR_ROW_COST = 2

cdef uint16_t[SPACES] ADJACENT
cdef uint8_t[SPACES][4] NEIGHBOURS                 # the same as a list, which an edge fills up with 0
cdef uint16_t[FAR_ROW_COST + 1][SPACES] ONE_STEP   # by movement left: the adjacent spaces that it pays for
cdef uint16_t[2][1 << SPACES] FROM_SEAT            # by player: a set of spaces, counted from their far left

# By which stats are highest, as bits: 1 for atk, 2 for spd and 4 for def.
cdef uint8_t[8] LAYOUT_OF = [
    0, HIGHEST_ATK, HIGHEST_SPD, TWO_EQUAL, HIGHEST_DEF, TWO_EQUAL, TWO_EQUAL, ALL_EQUAL,
]


cdef inline int from_seat(int player, int space) noexcept nogil:
    """A space as `player` counts it, and back again (board.spaces)."""
    return space + player * (SPACES - 1 - 2 * space)


cdef inline bint is_far(int space) noexcept nogil:
    return space < COLUMNS or space >= SPACES - COLUMNS


cdef inline int step_cost(int start, int end) noexcept nogil:
    """Entering a far row costs more than any other step (move.far-row)."""
    return FAR_ROW_COST if is_far(end) and not is_far(start) else 1


cdef void map_board() noexcept nogil:
    cdef int start, end, movement, player, spaces
    for start in range(SPACES):
        for end in range(SPACES):
            if abs(start // COLUMNS - end // COLUMNS) + abs(start % COLUMNS - end % COLUMNS) == 1:
                NEIGHBOURS[start][count_bits(ADJACENT[start])] = end
                ADJACENT[start] |= bit(end)
                for movement in range(step_cost(start, end), FAR_ROW_COST + 1):
                    ONE_STEP[movement][start] |= bit(end)
        for player in range(2):
            for spaces in range(EVERY_SPACE + 1):
                FROM_SEAT[player][spaces] |= (spaces >> start & 1) << from_seat(player, start)


map_board()


cdef inline unsigned side_of(int player) noexcept nogil:
    return ((1 << SIDE_SPACES) - 1) << SIDE_SPACES * player


cdef inline unsigned empty_spaces(const State* state) noexcept nogil:
    """Where no stack stands, as far as both players know."""
    return EVERY_SPACE ^ state.occupied[0] ^ state.occupied[1]


cdef inline int owner_at(const State* state, int space) noexcept nogil:
    return state.occupied[1] >> space & 1


cdef inline int level_of(int exp) noexcept nogil:
    """(exp.levels)"""
    return 1 + <int>(exp >= LEVEL_2_EXP) + <int>(exp >= LEVEL_3_EXP)


cdef inline const Stats* stats_of(const Tables* tables, int player, const Member* member) noexcept nogil:
    return &tables.stats[player][member.slot][level_of(member.exp) - 1]


cdef inline int layout_of(int atk, int spd, int defence) noexcept nogil:
    """(ability.layout)"""
    cdef int highest = max(atk, spd, defence)
    return LAYOUT_OF[<int>(atk == highest) | <int>(spd == highest) << 1 | <int>(defence == highest) << 2]


cdef inline void add_up(Stack* stack, const Tables* tables, int player) noexcept nogil:
    """Bring a stack's stats, level and layout into line with its members (fuse.stats, fuse.level)."""
    cdef int depth, atk = 0, spd = 0, defence = 0, exp = 0
    cdef const Stats* stats
    for depth in range(stack.height):
        stats = stats_of(tables, player, &stack.members[depth])
        atk += stats.atk
        spd += stats.spd
        defence += stats.defence
        exp = max(exp, stack.members[depth].exp)
    stack.atk = atk
    stack.spd = spd
    stack.defence = defence
    stack.level = level_of(exp)
    stack.layout = layout_of(atk, spd, defence)


cdef inline void report(
    const State* state, const Tables* tables, int kind, int space, int amount, Sink* sink
) noexcept nogil:
    """Tell everyone something about the top member of the stack at `space`."""
    cdef int player
    if sink != NULL:
        player = owner_at(state, space)
        emit(sink, kind, player, top_card(state, tables, space), space, amount, EVERYONE)


cdef inline int top_card(const State* state, const Tables* tables, int space) noexcept nogil:
    return tables.roster[owner_at(state, space)][state.board[space].members[0].slot]


cdef inline void clear_space(State* state, int space) noexcept nogil:
    memset(&state.board[space], 0, sizeof(Stack))


cdef inline void stand_alone(
    State* state, const Tables* tables, int player, int space, Member member
) noexcept nogil:
    """Make a stack of one on an empty space. The caller marks the space as occupied or planned."""
    cdef Stack* stack = &state.board[space]
    stack.height = 1
    stack.members[0] = member
    add_up(stack, tables, player)


cdef inline void shift(State* state, int player, int start, int end) noexcept nogil:
    """Carry a whole stack to an empty space."""
    state.board[end] = state.board[start]
    clear_space(state, start)
    state.occupied[player] ^= bit(start) | bit(end)


cdef inline void remove_top(State* state, const Tables* tables, int player, int space) noexcept nogil:
    cdef Stack* stack = &state.board[space]
    stack.height -= 1
    if stack.height:
        stack.members[0] = stack.members[1]
        stack.members[1] = stack.members[2]
        stack.members[2] = Member(0, 0, 0)
        add_up(stack, tables, player)
    else:
        clear_space(state, space)
        state.occupied[player] ^= bit(space)
        state.waiting &= ~bit(space)

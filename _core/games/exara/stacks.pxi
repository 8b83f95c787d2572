# The stacks on the board, and what follows from their members.

# By which stats are highest, as bits: 1 for atk, 2 for spd and 4 for def.
cdef uint8_t[8] LAYOUT_OF = [
    0, HIGHEST_ATK, HIGHEST_SPD, TWO_EQUAL, HIGHEST_DEF, TWO_EQUAL, TWO_EQUAL, ALL_EQUAL,
]
cdef uint8_t[256] LEVEL_OF     # by exp
LEVEL_OF = [1 + (exp >= LEVEL_2_EXP) + (exp >= LEVEL_3_EXP) for exp in range(256)]


cdef inline int level_of(int exp) noexcept nogil:
    """(exp.levels)"""
    return LEVEL_OF[exp]


cdef inline const Stats* stats_of(const Tables* tables, Seat player, const Member* member) noexcept nogil:
    return &tables.stats[player][member.slot][level_of(member.exp) - 1]


cdef inline int layout_of(int atk, int spd, int defence) noexcept nogil:
    """(ability.layout)"""
    cdef int highest = max(atk, spd, defence)
    return LAYOUT_OF[<int>(atk == highest) | <int>(spd == highest) << 1 | <int>(defence == highest) << 2]


cdef inline void add_up(Stack* stack, const Tables* tables, Seat player) noexcept nogil:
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


cdef inline int hp_of(const Stack* stack) noexcept nogil:
    """That of all its members. Those beyond its height are zero, so the loop's length can be fixed."""
    cdef int depth, hp = 0
    for depth in range(MAX_HEIGHT):
        hp += stack.members[depth].hp
    return hp


cdef inline bint is_token(const Stack* stack) noexcept nogil:
    return stack.members[0].slot >= ROSTER_SIZE


cdef inline CardId top_card(const State* state, const Tables* tables, Space space) noexcept nogil:
    return tables.roster[owner_at(state, space)][state.board[space].members[0].slot]


cdef inline void emit_stack(
    const State* state, const Tables* tables, int kind, Space space, int amount, Sink* sink
) noexcept nogil:
    """Tell everyone something about the top member of the stack at `space`."""
    cdef Seat player
    if sink != NULL:
        player = owner_at(state, space)
        emit(sink, kind, player, top_card(state, tables, space), space, amount, EVERYONE)


cdef inline void clear_space(State* state, Space space) noexcept nogil:
    memset(&state.board[space], 0, sizeof(Stack))


cdef inline void stand_alone(
    State* state, const Tables* tables, Seat player, Space space, Member member
) noexcept nogil:
    """Make a stack of one on an empty space. The caller marks the space as occupied or planned."""
    cdef Stack* stack = &state.board[space]
    stack.height = 1
    stack.members[0] = member
    add_up(stack, tables, player)


cdef inline void carry_stack(State* state, Seat player, Space start, Space end) noexcept nogil:
    """Carry a whole stack to an empty space."""
    state.board[end] = state.board[start]
    clear_space(state, start)
    state.occupied[player] ^= bit(start) | bit(end)


cdef inline void remove_top(State* state, const Tables* tables, Seat player, Space space) noexcept nogil:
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

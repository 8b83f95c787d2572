# The board's geometry.

cdef enum:
    EVERY_SPACE = (1 << SPACES) - 1
    LEFT_COLUMN = 0b001_001_001_001
    FIRST_ROW = 0b111
    BOTH_FAR_ROWS = 0b111_000_000_111
    SIDE_SPACES = SPACES // 2
    MAX_NEIGHBOURS = 4
    FAR_ROW_COST = 2

# Answers that `map_board` works out once.
cdef uint16_t[SPACES] ADJACENT                     # the spaces around each one
cdef uint16_t[1 << SPACES] AROUND                  # those around any of a set
cdef uint16_t[FAR_ROW_COST + 1][SPACES] ONE_STEP   # by movement left: the adjacent spaces that it pays for
cdef uint16_t[MAX_RANGE + 1][SPACES] WITHIN        # by distance: the other spaces that are no further off
cdef uint16_t[SPACES] CORNERS                      # the spaces that touch each one at a corner
cdef uint16_t[2][1 << SPACES] FROM_SEAT            # by player: a set of spaces, counted from their far left


cdef inline Space from_seat(Seat player, Space space) noexcept nogil:
    """A space as `player` counts it, and back again (board.spaces)."""
    return space + player * (SPACES - 1 - 2 * space)


cdef inline SpaceSet around(SpaceSet spaces) noexcept nogil:
    """The spaces that share an edge with any of these (board.adjacent)."""
    return AROUND[spaces]


cdef inline bint is_far(Space space) noexcept nogil:
    return has_bit(BOTH_FAR_ROWS, space)


cdef inline int step_cost(Space start, Space end) noexcept nogil:
    """Entering a far row costs more than any other step (move.far-row)."""
    return 1 + (FAR_ROW_COST - 1) * <int>(is_far(end) > is_far(start))


cdef inline int gap(int first, int second) noexcept nogil:
    return max(first - second, second - first)


cdef inline int row_of(Space space) noexcept nogil:
    return space // COLUMNS


cdef inline int column_of(Space space) noexcept nogil:
    return space % COLUMNS


cdef inline int distance(Space start, Space end) noexcept nogil:
    return gap(row_of(start), row_of(end)) + gap(column_of(start), column_of(end))


cdef void map_board() noexcept nogil:
    cdef Space start, end
    cdef Seat player
    cdef int movement, spaces, reach
    for start in range(SPACES):
        for end in range(SPACES):
            for reach in range(distance(start, end), MAX_RANGE + 1):
                WITHIN[reach][start] |= member_if(start != end, end)
            if gap(row_of(start), row_of(end)) == gap(column_of(start), column_of(end)) == 1:
                CORNERS[start] |= bit(end)
            if distance(start, end) == 1:
                ADJACENT[start] |= bit(end)
                for movement in range(step_cost(start, end), FAR_ROW_COST + 1):
                    ONE_STEP[movement][start] |= bit(end)
        for spaces in range(EVERY_SPACE + 1):
            AROUND[spaces] |= ADJACENT[start] if has_bit(spaces, start) else 0
            for player in range(2):
                FROM_SEAT[player][spaces] |= member_if(has_bit(spaces, start), from_seat(player, start))


map_board()


cdef inline unsigned member_if(bint flag, int member) noexcept nogil:
    """The set of one space or slot, or else the empty set, without a branch."""
    return <unsigned>flag << member


cdef inline SpaceSet side_of(Seat player) noexcept nogil:
    return <SpaceSet>bits_below(SIDE_SPACES) << SIDE_SPACES * player


cdef inline SpaceSet empty_spaces(const State* state) noexcept nogil:
    """Where no stack stands, as far as both players know."""
    return EVERY_SPACE ^ state.occupied[0] ^ state.occupied[1]


cdef inline Seat owner_at(const State* state, Space space) noexcept nogil:
    return has_bit(state.occupied[1], space)

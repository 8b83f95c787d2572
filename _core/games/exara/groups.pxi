# What the words of an extended card set read from the table: groups, amounts and conditions.

cdef enum:
    NO_STACK = -1000       # as a number, that of a stack that is not there


cdef inline SpaceSet own_row(Seat player, int row) noexcept nogil:
    """A row, counted from a player's far row."""
    return FROM_SEAT[player][FIRST_ROW << COLUMNS * row]


cdef SpaceSet spaces_in(int place, const Source* source) noexcept nogil:
    """(group.place)"""
    cdef Seat player = source.owner
    cdef SpaceSet row = FIRST_ROW << COLUMNS * row_of(source.space)
    cdef SpaceSet column = LEFT_COLUMN << column_of(source.space)
    cdef SpaceSet seen = bit(from_seat(player, source.space))
    if place == ANYWHERE:
        return EVERY_SPACE
    if place == BESIDE:
        return ADJACENT[source.space]
    if place == IN_ITS_PLACE:
        return bit(source.space)
    if place <= IN_LINE:
        return row if place == THIS_ROW else column if place == THIS_COLUMN else row | column
    if place <= BEHIND:
        return FROM_SEAT[player][(seen << COLUMNS if place == IN_FRONT else seen >> COLUMNS) & EVERY_SPACE]
    if place <= NEAR_ROWS:
        return own_row(0, place - FAR_ROWS) | own_row(1, place - FAR_ROWS)
    if place <= OWN_SIDE:
        return side_of(player) if place == OWN_SIDE else own_row(player, place - OWN_FAR_ROW)
    return side_of(1 - player) if place == ENEMY_SIDE else own_row(1 - player, place - ENEMY_FAR_ROW)


cdef int number_of(const Play* play, const Source* source, Space space, int number) noexcept nogil:
    """(group.filter, passive.holds)"""
    cdef const Stack* stack = &play.state.board[space]
    if number < STATS:
        return boosted(play, space, number) if source.passive else total(play, space, number)
    if number == HP:
        return hp_of(stack)
    if number == COUNTERS:
        return play.marks.on[space].counters
    if number == EXP:
        return stack.members[0].exp
    return stack.level if number == LEVEL else stack.height - <int>(number == PARTNERS)


cdef inline SpaceSet itself(const Source* source) noexcept nogil:
    return member_if(not source.gone, source.space)


cdef inline SpaceSet attacker_of(const Play* play, const Source* source) noexcept nogil:
    """(select.combat)"""
    return member_if(play.extras.going, play.state.go.space) & play.state.occupied[1 - source.owner]


cdef inline bint fits(const Play* play, const Source* source, const Group* group, Space space) noexcept nogil:
    """(group.filter)"""
    cdef const Stack* stack = &play.state.board[space]
    if not (has_bit(group.heights, stack.height) and has_bit(group.levels, stack.level)):
        return False
    if group.poisoned and not play.extras.status[space].poison.hp:
        return False
    if group.pick == PICK_ONE and resists(play, source, space, BEING_TARGETED):
        return False
    if group.number == NO_NUMBER:
        return True
    cdef int number = number_of(play, source, space, group.number)
    if not group.relative:
        return group.low <= number <= group.high
    if source.gone:
        return False
    return group.relative * (number - number_of(play, source, source.space, group.number)) > 0


cdef SpaceSet with_extreme(
    const Play* play, const Source* source, const Group* group, SpaceSet spaces
) noexcept nogil:
    """(group.extreme)"""
    cdef SpaceSet found = 0
    cdef int number, best = NO_STACK
    while spaces:
        number = group.extreme * number_of(play, source, lowest_bit(spaces), group.number)
        if number > best:
            best, found = number, 0
        found |= member_if(number == best, lowest_bit(spaces))
        spaces = without_lowest(spaces)
    return found


cdef SpaceSet nearest_of(SpaceSet spaces, Space origin) noexcept nogil:
    """(group.extreme)"""
    cdef int reach = 1
    while reach < MAX_RANGE and not spaces & WITHIN[reach][origin]:
        reach += 1
    return spaces & WITHIN[reach][origin]


cdef SpaceSet named_by(const Play* play, const Source* source, int pick) noexcept nogil:
    """What a selector with no group finds (ability.selectors, select.it, select.combat)."""
    if pick == PICK_THIS:
        return itself(source)
    if pick == PICK_ATTACKER:
        return attacker_of(play, source)
    return all_stacks(play) & (source.it if pick == PICK_IT else noted(play.extras.foe))


cdef SpaceSet spaces_by_it(const Source* source, int how) noexcept nogil:
    """(group.range, group.line, group.rank)"""
    cdef SpaceSet found = 0, spaces = source.it
    cdef Space space
    cdef int heading
    if how == AROUND_IT:
        return around(spaces)
    while spaces:
        space = lowest_bit(spaces)
        heading = heading_away(source.space, space)
        if how == FLANKING_IT:
            found |= ADJACENT[space] & FIRST_ROW << COLUMNS * row_of(space)
        elif how == IN_ROW_OF_IT:
            found |= FIRST_ROW << COLUMNS * row_of(space)
        elif how == IN_COLUMN_OF_IT:
            found |= LEFT_COLUMN << column_of(space)
        elif leads_on(space, heading):
            found |= bit(space + heading)
        spaces = without_lowest(spaces)
    return found


cdef SpaceSet stacks_in(const Play* play, const Source* source, const Group* group) noexcept nogil:
    """All that a selector could find, before one is chosen or picked (group.side, group.range)."""
    cdef SpaceSet spaces = all_stacks(play) & ~(itself(source) if group.other else 0), found = 0
    if group.pick not in (PICK_ONE, PICK_EACH, PICK_RANDOM):
        return named_by(play, source, group.pick) & spaces
    if not group.sides & ALLIES:
        spaces &= ~play.state.occupied[source.owner]
    if not group.sides & ENEMIES:
        spaces &= play.state.occupied[source.owner]
    if group.range:
        spaces &= WITHIN[group.range][source.space]
    if group.beside_it:
        spaces &= spaces_by_it(source, group.beside_it)
    if group.waiting:  # group.waiting
        spaces &= play.state.waiting ^ (0 if group.waiting > 0 else EVERY_SPACE)
    spaces &= spaces_in(group.place, source)
    while spaces:
        found |= member_if(fits(play, source, group, lowest_bit(spaces)), lowest_bit(spaces))
        spaces = without_lowest(spaces)
    if group.extreme:
        found = with_extreme(play, source, group, found)
    if group.nearest:
        found = nearest_of(found, source.space)
    return found & ADJACENT[source.space] if group.touching else found


cdef int read_amount(const Play* play, const Source* source, const Amount* amount) noexcept nogil:
    """(amount.read, amount.half, amount.that-much, condition.go)"""
    cdef SpaceSet spaces
    if amount.read == READ_WRITTEN:
        return amount.detail
    if amount.read == READ_STEPS:
        if source_has_go(play, source):
            return play.extras.steps
        return 0 if source.gone else play.extras.status[source.space].walked
    if amount.read == READ_ATTACKS:
        return play.state.go.attacked if source_has_go(play, source) else 0
    if amount.read == READ_THAT_MUCH:
        return source.that_much
    if amount.read == READ_LEAD:
        return hp_left(&play.state, source.owner) - hp_left(&play.state, 1 - source.owner)
    if amount.read == READ_ACCEPTED:
        return source.accepted
    if amount.read == READ_FELLED:
        return source.felled
    if amount.read == READ_HAD:
        return play.marks.had[play.extras.next][amount.detail]
    if amount.read == READ_SKIPPED:
        return source.skipped
    spaces = stacks_in(play, source, &amount.group)
    if amount.read == READ_FITTING:
        return count_bits(spaces & named_by(play, source, amount.detail))
    if amount.read == READ_COUNT:
        return count_bits(spaces)
    if not spaces:
        return NO_STACK
    if amount.read == READ_STANDING:
        return has_bit(spaces_in(amount.detail, source), lowest_bit(spaces))
    cdef int number = number_of(play, source, lowest_bit(spaces), amount.detail)
    return number // 2 if amount.read == READ_HALF else number


cdef int amount_of(const Play* play, const Source* source, const Step* step) noexcept nogil:
    """(amount.per)"""
    cdef int amount = read_amount(play, source, &step.amount), per = read_amount(play, source, &step.per)
    return 0 if amount == NO_STACK or per == NO_STACK else amount * per


cdef bint holds(const Play* play, const Source* source, const Test* test) noexcept nogil:
    """(condition.stack, condition.board). A Test of zeros always does."""
    cdef int left = read_amount(play, source, &test.left), right = read_amount(play, source, &test.right)
    return left != NO_STACK and right != NO_STACK and test.low <= left - right <= test.high

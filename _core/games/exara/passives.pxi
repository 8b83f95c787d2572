# Passives, and the stats that follow from them. They are worked out whenever they are read.

cdef enum:
    ANY_DETAIL = 255


cdef inline const Script* script_of(
    const Play* play, Space space, const Stack* stack, int tier
) noexcept nogil:
    """For the stack at `space`, as it is or as it was."""
    return &play.tables.scripts[min(MAX_HEIGHT * cards_of(play, space, stack) + tier - 1, <int>CELLS)]


cdef inline Source source_at(Space space, Seat owner) noexcept nogil:
    cdef Source source
    memset(&source, 0, sizeof(Source))
    source.space, source.owner = space, owner
    return source


cdef int lent_by(
    const Play* play, Space lender, Space space, int verb, int details, SpaceSet versus
) noexcept nogil:
    """What the passives of one stack give to the stack at `space` (passive.holds)."""
    cdef const Stack* stack = &play.state.board[lender]
    cdef Source source = source_at(lender, owner_at(&play.state, lender))
    cdef const Script* script
    cdef const Step* step
    cdef int tier, index, amount = 0
    source.passive = True
    for tier in range(1, stack.height + 1):
        script = script_of(play, lender, stack, tier)
        for index in range(script.passives.first, script.passives.end):
            step = &script.steps[index]
            if (
                step.verb == verb
                and step.detail & details
                and has_bit(stacks_in(play, &source, &step.target), space)
                and holds(play, &source, &script.tests[step.sentence])
                and (not versus or versus & stacks_in(play, &source, &step.amount.group))
            ):
                amount = added(verb, amount, amount_of(play, &source, step))
    return amount


cdef inline int added(int verb, int first, int second) noexcept nogil:
    """(passive.holds, passive.reach, passive.cap)"""
    if verb == DO_CAP:
        return min(first, second) if first and second else first + second
    return max(first, second) if verb == DO_REACH else first + second


cdef int lent_against(const Play* play, Space space, int verb, int details, SpaceSet versus) noexcept nogil:
    cdef SpaceSet lenders = all_stacks(play)
    cdef int amount = play.tables.marked and is_granted(play, space, verb, details)
    while lenders:
        amount = added(verb, amount, lent_by(play, lowest_bit(lenders), space, verb, details, versus))
        lenders = without_lowest(lenders)
    return amount


cdef inline int lent(const Play* play, Space space, int verb, int details) noexcept nogil:
    """How much of a passive verb holds for a stack, with any of these details."""
    return lent_against(play, space, verb, details, 0) if play.tables.passives[verb] else 0


cdef SpaceSet those_with(const Play* play, SpaceSet spaces, int verb, int details) noexcept nogil:
    cdef SpaceSet found = 0
    while spaces and play.tables.passives[verb]:
        found |= member_if(lent(play, lowest_bit(spaces), verb, details) != 0, lowest_bit(spaces))
        spaces = without_lowest(spaces)
    return found


cdef inline bint resists(const Play* play, const Source* source, Space space, int harms) noexcept nogil:
    """(passive.immune)"""
    return owner_at(&play.state, space) != source.owner and lent(play, space, DO_IMMUNE, harms) != 0


cdef bint endures(Play* play, Space space) noexcept nogil:
    """Spend a passive that saves the top member's last hp, if the stack has one (passive.endure)."""
    cdef const Stack* stack = &play.state.board[space]
    cdef Source source = source_at(space, owner_at(&play.state, space))
    cdef const Script* script
    cdef int tier, index
    source.passive = True
    for tier in range(1, stack.height + 1):
        script = script_of(play, space, stack, tier)
        for index in range(script.passives.first, script.passives.end):
            if (
                script.steps[index].verb == DO_ENDURE
                and not play.extras.spent[source.owner] & script.passives.once
                and holds(play, &source, &script.tests[script.steps[index].sentence])
            ):
                play.extras.spent[source.owner] |= script.passives.once
                trigger(play, space, bit(ON_ENDURED))
                return True
    return False


cdef int total(const Play* play, Space space, int stat) noexcept nogil:
    """(stat.total, passive.aura)"""
    return max(0, min(boosted(play, space, stat) + lent(play, space, DO_AURA, bit(stat)), MAX_TOTAL))


cdef void write_totals(const Play* play, State* state) noexcept nogil:
    """A copy of the position whose stacks have their total stats, for code that knows no passives."""
    cdef SpaceSet spaces = all_stacks(play)
    cdef int stat
    state[0] = play.state
    while spaces:
        for stat in range(STATS):
            stat_in(&state.board[lowest_bit(spaces)], stat)[0] = total(play, lowest_bit(spaces), stat)
        spaces = without_lowest(spaces)

# What the player to move may do in the goes of an extended card set.

cdef int[MAX_NEIGHBOURS] HEADINGS = [-COLUMNS, -1, 1, COLUMNS]


cdef inline bint is_barred(const Play* play, int deed) noexcept nogil:
    """(effect.hinder, passive.forbid)"""
    return play.extras.barred & deed or lent(play, play.state.go.space, DO_FORBID, deed)


cdef bint may_attack(const Play* play) noexcept nogil:
    """(passive.twice, effect.again)"""
    cdef bint twice = lent(play, play.state.go.space, DO_TWICE, ANY_DETAIL) != 0
    return play.state.go.attacked <= play.extras.extra_attacks + <int>twice and not is_barred(play, ATTACKING)


cdef SpaceSet attack_targets(const Play* play) noexcept nogil:
    """(passive.reach, passive.diagonal, passive.immune, passive.taunt)"""
    cdef Space space = play.state.go.space
    if not may_attack(play):
        return 0
    cdef SpaceSet spaces = WITHIN[max(1, lent(play, space, DO_REACH, ANY_DETAIL))][space]
    if lent(play, space, DO_DIAGONAL, ATTACKING):
        spaces |= CORNERS[space]
    spaces &= play.state.occupied[1 - owner_at(&play.state, space)]
    spaces &= ~those_with(play, spaces, DO_IMMUNE, BEING_ATTACKED)
    cdef SpaceSet taunting = those_with(play, spaces, DO_TAUNT, ANY_DETAIL)
    return taunting if taunting else spaces


cdef inline int steps_to(Space start, Space end) noexcept nogil:
    """In a straight line, or to a corner (passive.leap, passive.diagonal)."""
    return 1 if has_bit(CORNERS[start], end) else distance(start, end)


cdef int cost_to(const Play* play, Space end) noexcept nogil:
    """A straight line enters a far row only with its last step (move.far-row, passive.stride)."""
    cdef Space start = play.state.go.space
    cdef bint enters = is_far(end) and row_of(end) != row_of(start)
    return steps_to(start, end) + <int>(enters and not lent(play, start, DO_STRIDE, ANY_DETAIL))


cdef SpaceSet landings(const Play* play) noexcept nogil:
    """The first empty space in each direction (passive.leap)."""
    cdef SpaceSet spaces = 0
    cdef Space space
    cdef int side
    for side in range(MAX_NEIGHBOURS):
        space = play.state.go.space
        while has_bit(all_stacks(play), space) and leads_on(space, HEADINGS[side]):
            space += HEADINGS[side]
        spaces |= bit(space)
    return spaces & empty_spaces(&play.state)


cdef SpaceSet affordable(const Play* play, SpaceSet spaces) noexcept nogil:
    cdef SpaceSet found = 0
    while spaces:
        found |= member_if(cost_to(play, lowest_bit(spaces)) <= play.state.go.movement, lowest_bit(spaces))
        spaces = without_lowest(spaces)
    return found


cdef SpaceSet partners_among(const Play* play, SpaceSet allies) noexcept nogil:
    """(fuse.levels, fuse.limit, passive.bond, passive.forbid, token.limits)"""
    cdef Space own = play.state.go.space, space
    cdef const Stack* board = &play.state.board[0]
    cdef SpaceSet found = 0
    cdef SpaceSet barred = those_with(play, allies | bit(own), DO_FORBID, FUSING) | tokens(play)
    allies &= 0 if has_bit(barred, own) else ~barred
    while allies:
        space = lowest_bit(allies)
        if board[own].height + board[space].height <= MAX_HEIGHT and (
            can_fuse(&board[own], &board[space])
            or those_with(play, bit(own) | bit(space), DO_BOND, ANY_DETAIL)
        ):
            found |= bit(space)
        allies = without_lowest(allies)
    return found


cdef ActionSet movement_actions(const Play* play) noexcept nogil:
    cdef Space space = play.state.go.space
    cdef Seat player = owner_at(&play.state, space)
    cdef const uint16_t* as_named = FROM_SEAT[player]
    if not play.state.go.movement or is_barred(play, MOVING):
        return 0
    cdef SpaceSet empty = empty_spaces(&play.state), steps = affordable(play, ADJACENT[space]), further = 0
    if lent(play, space, DO_DIAGONAL, MOVING):
        further |= CORNERS[space] & empty
    if lent(play, space, DO_LEAP, ANY_DETAIL):
        further |= landings(play)
    cdef ActionSet moves = as_named[steps & empty | affordable(play, further)]
    cdef ActionSet fusions = as_named[partners_among(play, steps & play.state.occupied[player])]
    return (
        only_if(play.extras.steps < MAX_STEPS, moves) << MOVE_TO
        | fusions << FUSE_AT
        | only_if(play.state.board[space].height > 1, as_named[steps & empty]) << DEFUSE_TO
    )


cdef bint is_usable(const Play* play, int tier) noexcept nogil:
    """(ability.use)"""
    cdef const Stack* stack = &play.state.board[play.state.go.space]
    cdef const Script* script = script_of(play, play.state.go.space, stack, tier)
    cdef Source source = user(play)
    cdef int index
    if tier > stack.height or script.used.first == script.used.end or play.state.go.used_ability:
        return False
    for index in range(script.used.first, script.used.end):
        if script.steps[index].needed and not stacks_in(play, &source, &script.steps[index].target):
            return False
    if is_barred(play, USING):
        return False
    return can_pay(play, script) and can_begin(play, &source, script, &script.used)


cdef ActionSet extended_go_actions(const Play* play) noexcept nogil:
    """(go.choices)"""
    cdef Seat player = owner_at(&play.state, play.state.go.space)
    cdef ActionSet actions = bit(END_GO) | <ActionSet>FROM_SEAT[player][attack_targets(play)] << ATTACK_AT
    cdef int tier
    for tier in range(1, play.state.board[play.state.go.space].height + 1):
        actions |= member_if(is_usable(play, tier), USE_ABILITY + tier - 1)
    return actions | movement_actions(play)


cdef inline Action option_base(const Tables* tables) noexcept nogil:
    """What is added to an option to give its action."""
    return PLACE_CARD + tables.creatures - DECLINED


cdef Question open_question(Play* play) noexcept nogil:
    """The choice that the player to move is asked for, if it is one."""
    if not has_ability_in_hand(play):
        return Question(NO_QUESTION, 0)
    take_up(play)
    return next_question(play)


cdef int list_creatures(const CardId* roster, SlotSet slots, int32_t* out) noexcept nogil:
    cdef int index, count = list_bits(slots, 0, out)
    for index in range(count):
        out[index] = PLACE_CARD + roster[out[index]]
    return count


cdef int list_actions(Play* play, int32_t* out) noexcept nogil:
    cdef Question question = open_question(play)
    if question.kind == NO_QUESTION:
        return list_bits(extended_go_actions(play), 0, out)
    if question.kind == WHICH_OPTION:
        return list_bits(question.answers, option_base(play.tables), out)
    if question.kind == WHICH_CREATURE:
        return list_creatures(play.tables.roster[play.source.owner], question.answers, out)
    return list_bits(FROM_SEAT[play.source.owner][question.answers], CHOOSE_SPACE, out)


# Kept out of `legal_actions`, so that a plain card set does not pay for its frame.
cdef extern from *:
    """
    __attribute__((noinline)) static int exara_extended_legal_actions(const void*, const void*, int32_t*);
    """


cdef int extended_legal_actions "exara_extended_legal_actions"(
    const void* state, const void* tables, int32_t* out
) noexcept nogil:
    cdef Play play
    open_play(&play, <const State*>state, <const Tables*>tables, NULL)
    return list_actions(&play, out)

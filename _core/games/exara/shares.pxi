# Effects with several targets, which are chosen one at a time. Only a set with `Tables.marked` has them.


cdef SpaceSet sharers(const Play* play) noexcept nogil:
    cdef SpaceSet spaces = 0
    cdef Space space
    for space in range(SPACES):
        spaces |= member_if(play.marks.shares[space] != 0, space)
    return spaces


cdef inline const Step* shared_step(const Play* play) noexcept nogil:
    """The effect that has several targets in the ability in hand, or null."""
    cdef const Step* step = aimed_step(play) if play.tables.marked else NULL
    return step if step != NULL and step.spread else NULL


cdef int shares_left(const Play* play, const Step* step) noexcept nogil:
    cdef Space space
    cdef int left = step.picks
    if step.spread == POINT_BY_POINT:
        left = min(amount_of(play, &play.source, step), MAX_SHARE)
    for space in range(SPACES):
        left -= play.marks.shares[space]
    return left


cdef SpaceSet next_share(Play* play, const Step* step) noexcept nogil:
    """The answers to ask for, or else none, with the rest given out (select.several, effect.share)."""
    cdef SpaceSet spaces = stacks_in(play, &play.source, &step.target)
    cdef int left = shares_left(play, step)
    cdef uint8_t* share
    if left <= 0 or play.source.stopped:
        return 0
    if step.spread == UP_TO_SO_MANY and has_several(spaces):
        return spaces if spaces & ~sharers(play) else 0
    if step.spread == JUST_SO_MANY:
        spaces &= ~sharers(play)
    if count_bits(spaces) > (left if step.spread == JUST_SO_MANY else 1):
        return spaces
    while spaces:
        share = &play.marks.shares[lowest_bit(spaces)]
        share[0] = share[0] + left if step.spread == POINT_BY_POINT else 1
        spaces = without_lowest(spaces)
    return 0


cdef void give_share(Play* play, Space space) noexcept nogil:
    if play.marks.shares[space] and shared_step(play).spread == UP_TO_SO_MANY:
        play.source.stopped = True
    else:
        play.marks.shares[space] += 1


cdef const char* check_shares(Play* play) noexcept nogil:
    """With the ability in hand taken up, if there is one."""
    cdef const Step* step = NULL
    cdef uint8_t[SPACES] before
    cdef Space space
    if has_ability_in_hand(play) and (play.extras.option or not part_in_hand(play).options):
        step = shared_step(play)
    if step == NULL:
        if sharers(play):
            return "there are shares with no effect to share"
        return NULL
    for space in range(SPACES):
        before[space] = play.marks.shares[space]
        if before[space] > 1 and step.spread != POINT_BY_POINT:
            return "a stack is chosen twice"
    if play.extras.target or shares_left(play, step) < 0 or sharers(play) & ~possible_targets(play):
        return "the shares must be ones that the ability can give"
    next_share(play, step)
    if memcmp(before, play.marks.shares, SPACES):
        return "the shares that leave no choice must be given out"
    return NULL

# Putting triggered abilities on the list.

ctypedef uint64_t TriggerSet


cdef inline int tier_of(const Due* due) noexcept nogil:
    return (due.card - 1) % MAX_HEIGHT + 1


cdef inline bint is_from(const Due* due, Space space) noexcept nogil:
    return due.card and not due.gone and due.space == space


cdef void join_list(Play* play, Space space, Seat owner, int layout, int tier) noexcept nogil:
    """(trigger.list, trigger.once)"""
    cdef Due* due
    cdef int index
    for index in range(MAX_DUE):
        due = &play.extras.due[index]
        if not due.card:
            due[0] = Due(MAX_HEIGHT * layout + tier, space, owner, False)
        if is_from(due, space) and tier_of(due) == tier:
            return


cdef void trigger_among(
    Play* play, Space space, Seat owner, const Stack* holder, TriggerSet triggers, int sides
) noexcept nogil:
    """Trigger the cards of `holder`, which is the stack at `space` as it is or as it was."""
    cdef const Script* script
    cdef int tier
    if triggers & play.tables.triggers:
        for tier in range(1, holder.height + 1):
            script = script_of(play, holder, tier)
            if has_bit(triggers, script.trigger) and script.sides & sides:
                join_list(play, space, owner, holder.layout, tier)


cdef inline void trigger(Play* play, Space space, TriggerSet triggers) noexcept nogil:
    trigger_among(play, space, owner_at(&play.state, space), &play.state.board[space], triggers, ANY_DETAIL)


cdef void trigger_each(Play* play, SpaceSet spaces, TriggerSet triggers) noexcept nogil:
    while spaces and triggers & play.tables.triggers:
        trigger(play, lowest_bit(spaces), triggers)
        spaces = without_lowest(spaces)


cdef void trigger_fall(Play* play, Space fallen, Seat loser) noexcept nogil:
    """For the stacks that see another's member fall (trigger.damage)."""
    cdef SpaceSet spaces = all_stacks(play) & ~bit(fallen)
    cdef Space space
    cdef Seat owner
    while spaces:
        space = lowest_bit(spaces)
        owner = owner_at(&play.state, space)
        trigger_among(
            play, space, owner, &play.state.board[space], bit(ON_OTHER_FALLS),
            ALLIES if owner == loser else ENEMIES,
        )
        spaces = without_lowest(spaces)

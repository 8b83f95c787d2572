# Putting triggered abilities on the list.

ctypedef uint64_t TriggerSet


cdef inline int tier_of(const Due* due) noexcept nogil:
    return (due.card - 1) % MAX_HEIGHT + 1


cdef inline bint is_from(const Due* due, Space space) noexcept nogil:
    return due.card and not due.gone and due.space == space


cdef void join_list(Play* play, Space space, Seat owner, int layout, int tier) noexcept nogil:
    """(trigger.list, trigger.once, trigger.once-a-turn)"""
    cdef Due* due
    cdef int index, cell = MAX_HEIGHT * layout + tier - 1
    if play.tables.scripts[cell].tiring and has_bit(play.extras.status[space].tired, tier - 1):
        return
    for index in range(MAX_DUE):
        due = &play.extras.due[index]
        if not due.card:
            due[0] = Due(1 + cell, space, owner, False)
        if is_from(due, space) and tier_of(due) == tier:
            return


cdef void trigger_among(
    Play* play, Space space, Seat owner, const Stack* holder, TriggerSet triggers
) noexcept nogil:
    """Trigger the cards of `holder`, which is the stack at `space` as it is or as it was."""
    cdef int tier
    if triggers & play.tables.triggers:
        for tier in range(1, holder.height + 1):
            if has_bit(triggers, script_of(play, space, holder, tier).trigger):
                join_list(play, space, owner, cards_of(play, space, holder), tier)


cdef inline void trigger(Play* play, Space space, TriggerSet triggers) noexcept nogil:
    trigger_among(play, space, owner_at(&play.state, space), &play.state.board[space], triggers)


cdef void trigger_each(Play* play, SpaceSet spaces, TriggerSet triggers) noexcept nogil:
    while spaces and triggers & play.tables.triggers:
        trigger(play, lowest_bit(spaces), triggers)
        spaces = without_lowest(spaces)


cdef void trigger_watchers(Play* play, Space watched, Seat whose, int cause) noexcept nogil:
    """For the other stacks, which see what befalls the one at `watched` (trigger.watch)."""
    cdef SpaceSet spaces = all_stacks(play) & ~bit(watched)
    cdef const Stack* stack
    cdef const Script* script
    cdef Space space
    cdef Seat owner
    cdef int tier
    while spaces and has_bit(play.tables.triggers, cause):
        space = lowest_bit(spaces)
        stack, owner = &play.state.board[space], owner_at(&play.state, space)
        for tier in range(1, stack.height + 1):
            script = script_of(play, space, stack, tier)
            if (
                script.trigger == cause
                and script.sides & (ALLIES if owner == whose else ENEMIES)
                and (not script.near or has_bit(ADJACENT[watched], space))
            ):
                join_list(play, space, owner, cards_of(play, space, stack), tier)
        spaces = without_lowest(spaces)


cdef void trigger_evolution(Play* play, Space space) noexcept nogil:
    """(trigger.evolve, effect.poison)"""
    if play.extras.status[space].poison.turns == UNTIL_EVOLVED:
        cure(play, space)
    if play.tables.marked and play.marks.on[space].borrowed_span == UNTIL_EVOLVED:
        lend_cards(play, space, 0, 0)
    trigger(play, space, bit(ON_EVOLVE))
    trigger_watchers(play, space, owner_at(&play.state, space), ON_OTHER_EVOLVES)

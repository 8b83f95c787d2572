# Moving stacks about with an extended card set, and the effects that do so.


cdef inline Space exchanged(Space space, Space first, Space second) noexcept nogil:
    return second if space == first else first if space == second else space


cdef inline SpaceSet set_exchanged(SpaceSet spaces, Space first, Space second) noexcept nogil:
    if has_bit(spaces, first) == has_bit(spaces, second):
        return spaces
    return spaces ^ (bit(first) | bit(second))


cdef void exchange(Play* play, Space first, Space second) noexcept nogil:
    """Swap what stands on two spaces, of which one may be empty. All that refers to a stack follows it."""
    cdef State* state = &play.state
    cdef Extras* extras = &play.extras
    cdef int index
    state.board[first], state.board[second] = state.board[second], state.board[first]
    extras.status[first], extras.status[second] = extras.status[second], extras.status[first]
    if play.tables.marked:
        play.marks.on[first], play.marks.on[second] = play.marks.on[second], play.marks.on[first]
    for index in range(2):
        state.occupied[index] = set_exchanged(state.occupied[index], first, second)
    state.waiting = set_exchanged(state.waiting, first, second)
    play.source.it = set_exchanged(play.source.it, first, second)
    if not play.source.gone:
        play.source.space = exchanged(play.source.space, first, second)
    if extras.going:
        state.go.space = exchanged(state.go.space, first, second)
    if extras.foe:
        extras.foe = 1 + exchanged(extras.foe - 1, first, second)
    for index in range(MAX_DUE):
        if extras.due[index].card and not extras.due[index].gone:
            extras.due[index].space = exchanged(extras.due[index].space, first, second)


cdef inline bint leads_on(Space space, int heading) noexcept nogil:
    """Whether adding `heading` to a space gives an adjacent one."""
    return space + heading >= 0 and has_bit(ADJACENT[space], space + heading)


cdef void slide(Play* play, Space start, int heading, int most, int event) noexcept nogil:
    """Move a stack in a straight line while the next space is empty."""
    cdef Space end = start
    while most and leads_on(end, heading) and has_bit(empty_spaces(&play.state), end + heading):
        end += heading
        most -= 1
    if end != start:
        exchange(play, start, end)
        tell(play, event, end, 0)


cdef inline int heading_away(Space origin, Space space) noexcept nogil:
    """Along the row if the two share one, and otherwise along the column (effect.push)."""
    cdef int stride = 1 if row_of(origin) == row_of(space) else COLUMNS
    return 0 if space == origin else stride if space > origin else -stride


cdef void pull(Play* play, Space space, int most) noexcept nogil:
    """(effect.pull)"""
    cdef Space origin = play.source.space
    cdef int rows = gap(row_of(origin), row_of(space))
    slide(play, space, -heading_away(origin, space), min(most, rows if rows else gap(origin, space)), SHIFTED)


cdef SpaceSet destinations(const Play* play, const Step* step, Space start) noexcept nogil:
    """(effect.step, effect.teleport, effect.split)"""
    cdef SpaceSet empty = empty_spaces(&play.state), reached = bit(start), nearer = 0
    cdef int steps = step.amount.detail
    if step.verb == DO_TELEPORT:
        return empty & spaces_in(step.detail, &play.source)
    if step.verb == DO_SPLIT:
        return empty & ADJACENT[start] if play.state.board[start].height > 1 else 0
    while steps:
        nearer = reached
        reached |= around(reached) & empty
        steps -= 1
    return reached if step.detail else reached & ~nearer


cdef void shift(Play* play, const Step* step, Space space, int amount) noexcept nogil:
    """Let an effect that moves stacks fall on one."""
    cdef Source* source = &play.source
    cdef Seat owner = owner_at(&play.state, space)
    cdef SpaceSet free = source.destination & empty_spaces(&play.state)
    cdef bint pushing = step.verb == DO_PUSH or step.verb == DO_REPEL
    if step.verb == DO_SPLIT:
        if free and play.state.board[space].height > 1:
            lift_top(&play.state, play.tables, owner, space, lowest_bit(free), play.sink)
            cut_boosts(play, space)
    elif resists(play, source, space, BEING_MOVED | (BEING_PUSHED if pushing else 0)):
        return
    elif step.verb == DO_PUSH:
        slide(play, space, heading_away(source.space, space), amount, PUSHED)
    elif step.verb == DO_REPEL:
        slide(play, space, COLUMNS if owner else -COLUMNS, ROWS, PUSHED)
    elif step.verb == DO_PULL:
        pull(play, space, amount)
    elif step.verb == DO_LURE:
        slide(play, space, COLUMNS if space < COLUMNS else -COLUMNS, is_far(space), SHIFTED)
    elif step.verb == DO_MARCH:
        slide(play, space, COLUMNS if owner != step.detail else -COLUMNS, amount, SHIFTED)
    elif step.verb == DO_SWAP:
        if not source.gone:
            swap_places(play, source.space, space)
    elif step.verb in (DO_STEP, DO_TELEPORT) and free:
        exchange(play, space, lowest_bit(free))
        tell(play, SHIFTED, lowest_bit(free), 0)


cdef inline void swap_places(Play* play, Space first, Space second) noexcept nogil:
    exchange(play, first, second)
    tell(play, SHIFTED, second, 0)
    tell(play, SHIFTED, first, 0)

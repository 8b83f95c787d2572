# Marks on stacks: passives that are granted for a time, counters, and borrowed cards.
# Only a set with `Tables.marked` has them.


cdef int granted(const Play* play, Space space, int kind) noexcept nogil:
    """The bits of one kind that hold for a stack now (mark.grants)."""
    cdef const Mark* mark = &play.marks.on[space]
    return mark.grants[FOR_THIS_TURN][kind] | mark.grants[FOR_ITS_WAIT][kind]


cdef bint is_granted(const Play* play, Space space, int verb, int details) noexcept nogil:
    if verb == DO_FORBID or verb == DO_IMMUNE:
        return granted(play, space, BARS if verb == DO_FORBID else IMMUNITIES) & details != 0
    if verb == DO_FIRST or verb == DO_LAST:
        return granted(play, space, FAVOURS) & (GOES_FIRST if verb == DO_FIRST else GOES_LAST) != 0
    return False


cdef void grant(Play* play, const Step* step, Space space) noexcept nogil:
    """(effect.bind, effect.shield, effect.reorder)"""
    cdef int time, kind
    if step.factors[BARS] == EVERY_DEED and resists(play, &play.source, space, BEING_STUNNED):
        return
    for time in range(GRANT_TIMES):
        for kind in range(GRANT_KINDS if has_bit(step.detail, time) else 0):
            play.marks.on[space].grants[time][kind] |= step.factors[kind]


cdef void lift_bars(Play* play, Space space) noexcept nogil:
    """(mark.cleansed)"""
    cdef Mark* mark = &play.marks.on[space]
    cdef int time
    for time in range(GRANT_TIMES):
        mark.grants[time][BARS] = 0
        mark.grants[time][FAVOURS] &= ~GOES_LAST
    if mark.borrowed == 1 + LAYOUTS:
        lend_cards(play, space, 0, 0)


cdef inline void add_counters(Play* play, Space space, int amount) noexcept nogil:
    """(effect.mark)"""
    play.marks.on[space].counters = min(play.marks.on[space].counters + amount, MAX_COUNTERS)


cdef int take_counters(Play* play, Space space, int most) noexcept nogil:
    """(effect.unmark)"""
    cdef int taken = min(most, <int>play.marks.on[space].counters)
    play.marks.on[space].counters -= taken
    return taken


cdef inline int cards_of(const Play* play, Space space, const Stack* stack) noexcept nogil:
    """The layout whose cards a stack has, or LAYOUTS if it has none (token.limits, effect.mimic)."""
    if is_token(stack):
        return LAYOUTS
    if play.tables.marked and play.marks.on[space].borrowed:
        return play.marks.on[space].borrowed - 1
    return stack.layout


cdef inline void lend_cards(Play* play, Space space, int borrowed, int span) noexcept nogil:
    play.marks.on[space].borrowed, play.marks.on[space].borrowed_span = borrowed, span


cdef void join_marks(Play* play, Space start, Space end) noexcept nogil:
    """(mark.kept)"""
    cdef const Mark* upper = &play.marks.on[start]
    cdef int time, kind
    for time in range(GRANT_TIMES):
        for kind in range(GRANT_KINDS):
            play.marks.on[end].grants[time][kind] |= upper.grants[time][kind]
    add_counters(play, end, upper.counters)
    if upper.borrowed:
        lend_cards(play, end, upper.borrowed, upper.borrowed_span)


cdef void age_marks(Play* play, Space space) noexcept nogil:
    """As a turn ends (mark.grants, effect.mimic)."""
    cdef Mark* mark = &play.marks.on[space]
    memcpy(mark.grants[FOR_THIS_TURN], mark.grants[FOR_NEXT_TURN], GRANT_KINDS)
    memset(mark.grants[FOR_NEXT_TURN], 0, GRANT_KINDS)
    if mark.borrowed_span == THIS_TURN:
        mark.borrowed = 0
    elif mark.borrowed_span == THROUGH_NEXT_TURN:
        mark.borrowed_span = THIS_TURN


cdef void read_numbers(const Play* play, Space space, uint8_t* numbers) noexcept nogil:
    """What `had` would keep of a stack (amount.had)."""
    cdef Source source = source_at(space, owner_at(&play.state, space))
    cdef int number
    for number in range(REMEMBERED):
        numbers[number] = number_of(play, &source, space, COUNTERS if number == HP else number)


cdef void remember_numbers(Play* play, Space space, const uint8_t* numbers) noexcept nogil:
    """For each `fall` of a stack that has just joined the list. A level is never 0."""
    cdef const Due* due
    cdef int index
    for index in range(MAX_DUE):
        due = &play.extras.due[index]
        if is_from(due, space) and is_a_fall(play, due) and not play.marks.had[index][LEVEL]:
            memcpy(play.marks.had[index], numbers, REMEMBERED)


cdef inline bint is_a_fall(const Play* play, const Due* due) noexcept nogil:
    return due.card and play.tables.scripts[due.card - 1].trigger == ON_FALL

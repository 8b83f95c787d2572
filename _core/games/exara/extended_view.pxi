# What a player knows with an extended card set. All of the Extras are open.


cdef inline void write_flags(int8_t* out, unsigned flags, int count) noexcept nogil:
    cdef int index
    for index in range(count):
        out[index] = has_bit(flags, index)


cdef void observe_list(ExtraSight* sight, const Extras* extras, Seat player) noexcept nogil:
    cdef const Due* due
    cdef int index
    sight.during = extras.during
    sight.next_due = extras.next
    for index in range(MAX_DUE):
        due = &extras.due[index]
        if due.card:
            sight.due_card[index] = due.card
            sight.due_space[index] = 1 + from_seat(player, due.space)
            sight.due_owner[index] = 1 if due.owner == player else -1
            sight.due_gone[index] = due.gone


cdef void observe_status(ExtraSight* sight, const Status* status, Space seen) noexcept nogil:
    memcpy(sight.boost[seen], status.boosts[THIS_TURN], STATS)
    memcpy(sight.lasting[seen], status.boosts[THIS_TURN + 1], (SPANS - 1) * STATS)
    write_flags(sight.hindered[seen], status.hindered, 3)
    write_flags(sight.tired[seen], status.tired, MAX_HEIGHT)
    sight.walked[seen] = status.walked
    sight.poison[seen] = status.poison.hp
    sight.poison_moment[seen] = status.poison.moment
    sight.poison_turns[seen] = status.poison.turns


cdef void observe_totals(const Play* play, Seat player, int8_t* out) noexcept nogil:
    """What a plain set has too. A token is on the board, but is none of the creatures."""
    cdef Sight* sight = <Sight*>out
    cdef SpaceSet spaces = tokens(play)
    cdef State totals
    cdef Space space, seen
    write_totals(play, &totals)
    totals.occupied[0] &= ~spaces
    totals.occupied[1] &= ~spaces
    observe_table(&totals, play.tables, player, out)
    sight.active[from_seat(player, totals.go.space)] = play.extras.going
    while spaces:
        space = lowest_bit(spaces)
        seen = from_seat(player, space)
        observe_stack(sight, &totals.board[space], seen)
        sight.owner[seen] = 1 if owner_at(&play.state, space) == player else -1
        sight.waiting[seen] = has_bit(totals.waiting, space)
        spaces = without_lowest(spaces)


cdef void observe_marks(MarkSight* sight, const Marks* marks, Seat player) noexcept nogil:
    cdef const Mark* mark
    cdef const uint8_t* grants
    cdef Space space, seen
    cdef int time, flags
    for space in range(SPACES):
        mark = &marks.on[space]
        seen = from_seat(player, space)
        for time in range(GRANT_TIMES):
            grants = mark.grants[time]
            flags = grants[BARS] | grants[IMMUNITIES] << 4 | grants[FAVOURS] << 11
            write_flags(sight.granted[seen][time], flags, sizeof(sight.granted[seen][time]))
        sight.counters[seen] = mark.counters
        sight.borrowed[seen] = mark.borrowed
        sight.borrowed_span[seen] = mark.borrowed_span
        sight.shares[seen] = marks.shares[space]
    memcpy(sight.had, marks.had, sizeof(marks.had))


cdef void extended_observe(const State* state, const Tables* tables, Seat player, int8_t* out) noexcept nogil:
    cdef ExtraSight* sight = <ExtraSight*>(out + sizeof(Sight) + 6 * tables.creatures)
    cdef Play play
    cdef const Extras* extras = &play.extras
    cdef Space space
    open_play(&play, state, tables, NULL)
    observe_totals(&play, player, out)
    for space in range(SPACES):
        observe_status(sight, &extras.status[space], from_seat(player, space))
    write_flags(sight.token, FROM_SEAT[player][tokens(&play)], SPACES)
    write_flags(sight.barred, extras.barred, 3)
    write_flags(sight.piercing, extras.piercing, 2)
    write_flags(sight.foe, FROM_SEAT[player][noted(extras.foe)], SPACES)
    write_flags(sight.target, FROM_SEAT[player][noted(extras.target)], SPACES)
    sight.steps = extras.steps
    sight.extra_attacks = extras.extra_attacks
    sight.dealt = extras.dealt
    sight.option = extras.option
    observe_list(sight, extras, player)
    write_flags(sight.spent[0], extras.spent[player], CELLS)
    write_flags(sight.spent[1], extras.spent[1 - player], CELLS)
    if tables.marked:
        observe_marks(<MarkSight*>(sight + 1), &play.marks, player)
    sight.question = open_question(&play).kind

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


cdef void observe_spent(ExtraSight* sight, const Play* play, Seat player) noexcept nogil:
    cdef const Script* script
    cdef int cell, side
    for cell in range(LAYOUTS * MAX_HEIGHT):
        script = &play.tables.scripts[cell]
        for side in range(2):
            sight.spent[side][cell] = (play.extras.spent[side ^ player] & once_in(script)) != 0


cdef void extended_observe(const State* state, const Tables* tables, Seat player, int8_t* out) noexcept nogil:
    cdef ExtraSight* sight = <ExtraSight*>(out + sizeof(Sight) + 6 * tables.creatures)
    cdef Play play
    cdef const Extras* extras = &play.extras
    cdef State totals
    cdef Space space
    open_play(&play, state, tables, NULL)
    write_totals(&play, &totals)
    observe_table(&totals, tables, player, out)
    (<Sight*>out).active[from_seat(player, state.go.space)] = extras.going
    for space in range(SPACES):
        memcpy(sight.boost[from_seat(player, space)], play.boost[space], STATS)
        write_flags(sight.hindered[from_seat(player, space)], extras.hindered[space], 3)
    write_flags(sight.barred, extras.barred, 3)
    write_flags(sight.piercing, extras.piercing, 2)
    write_flags(sight.foe, FROM_SEAT[player][noted(extras.foe)], SPACES)
    write_flags(sight.target, FROM_SEAT[player][noted(extras.target)], SPACES)
    sight.steps = extras.steps
    sight.extra_attacks = extras.extra_attacks
    sight.dealt = extras.dealt
    sight.option = extras.option
    observe_list(sight, extras, player)
    observe_spent(sight, &play, player)
    sight.question = open_question(&play).kind

# A position of an extended card set, opened out to be played.


cdef struct Source:        # the stack whose ability or passive is in hand, and what that has done so far
    Space space            # where it is, or last was
    Seat owner
    bint gone
    bint passive           # whether stats are read without auras
    bint used              # whether the ability is a used one
    SpaceSet it
    SpaceSet destination
    SlotSet creature       # the fallen one that is to return
    int that_much
    int dealt
    bint accepted
    bint felled
    bint skipped           # whether the sentence before was
    bint stopped           # whether the player wants no more targets


cdef struct Play:
    State state
    Extras extras
    Source source          # of the ability that is happening, kept up to date as stacks move and fall
    const Tables* tables
    Sink* sink
    Marks marks            # not set unless the card set has them


cdef inline uint8_t* stat_in(const Stack* stack, int stat) noexcept nogil:
    return <uint8_t*>(&stack.atk if stat == ATK else &stack.spd if stat == SPD else &stack.defence)


cdef inline SpaceSet all_stacks(const Play* play) noexcept nogil:
    return play.state.occupied[0] | play.state.occupied[1]


cdef SpaceSet tokens(const Play* play) noexcept nogil:
    cdef SpaceSet found = 0
    cdef Space space
    for space in range(SPACES):
        found |= member_if(is_token(&play.state.board[space]), space)
    return found


cdef inline void open_play(Play* play, const State* state, const Tables* tables, Sink* sink) noexcept nogil:
    play.state, play.extras = state[0], (<const ExtendedState*>state)._extras
    play.tables, play.sink = tables, sink
    if tables.marked:
        play.marks = (<const ExtendedState*>state)._marks
    memset(&play.source, 0, sizeof(Source))


cdef inline void close_play(const Play* play, State* state) noexcept nogil:
    state[0], (<ExtendedState*>state)._extras = play.state, play.extras
    if play.tables.marked:
        (<ExtendedState*>state)._marks = play.marks


cdef inline bint has_go(const Play* play, Space space) noexcept nogil:
    return play.extras.going and play.state.go.space == space


cdef inline bint source_has_go(const Play* play, const Source* source) noexcept nogil:
    return not source.gone and has_go(play, source.space)


cdef inline SpaceSet noted(int field) noexcept nogil:
    """The set of a field that is 1 + a space, or 0."""
    return bit(field) >> 1


cdef inline void clear_go(Play* play) noexcept nogil:
    cdef Extras* extras = &play.extras
    memset(&play.state.go, 0, sizeof(Go))
    extras.going = extras.barred = extras.steps = extras.extra_attacks = 0
    extras.foe = extras.dealt = extras.piercing = 0


cdef inline void clear_list(Play* play) noexcept nogil:
    memset(play.extras.due, 0, sizeof(play.extras.due))
    play.extras.next = 0
    if play.tables.marked:
        memset(play.marks.had, 0, sizeof(play.marks.had))

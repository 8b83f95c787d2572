# A position of an extended card set, opened out to be played, and packed into a State again.
#
# A State has 26 bytes for Extras: its own 10, and the 16 of the plans, which only a placement needs. What
# outlasts a turn comes first, and so fits in the 10. A stack's boosts are held in its stats.

cdef enum:
    OWN_BYTES = 10
    PACKED_BYTES = 26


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


cdef struct Play:
    State state            # with no boosts in its stats, and no Extras
    Extras extras
    int8_t boost[SPACES][STATS]
    Source source          # of the ability that is happening, kept up to date as stacks move and fall
    const Tables* tables
    Sink* sink


cdef struct Tape:          # bytes that are read or written a few bits at a time
    uint8_t bytes[PACKED_BYTES + 1]
    int position
    bint writing


cdef inline void pass_field(Tape* tape, uint8_t* field, int width) noexcept nogil:
    cdef uint8_t* pair = &tape.bytes[tape.position >> 3]
    cdef int shift = tape.position & 7
    cdef unsigned bits = (field[0] & bits_below(width)) << shift
    if tape.writing:
        pair[0] |= bits
        pair[1] |= bits >> 8
    else:
        field[0] = (pair[0] | pair[1] << 8) >> shift & bits_below(width)
    tape.position += width


cdef void pass_extras(Tape* tape, Extras* extras) noexcept nogil:
    """The one list of the packed fields and their widths, for both directions."""
    cdef int index
    for index in range(SPACES):
        pass_field(tape, &extras.hindered[index], 3)
    for index in range(2):
        pass_field(tape, &extras.spent[index], 2)
    pass_field(tape, &extras.going, 1)
    pass_field(tape, &extras.barred, 3)
    pass_field(tape, &extras.steps, 7)
    pass_field(tape, &extras.extra_attacks, 4)
    pass_field(tape, &extras.foe, 4)
    pass_field(tape, &extras.dealt, 3)
    pass_field(tape, &extras.piercing, 2)
    pass_field(tape, &extras.option, 3)
    pass_field(tape, &extras.target, 4)
    pass_field(tape, &extras.during, 3)
    pass_field(tape, &extras.next, 4)
    for index in range(MAX_DUE):
        pass_field(tape, &extras.due[index].card, 4)
        if not extras.due[index].card:
            return
        pass_field(tape, &extras.due[index].space, 4)
        pass_field(tape, &extras.due[index].owner, 1)
        pass_field(tape, &extras.due[index].gone, 1)


cdef void take_extras(State* state, Extras* extras) noexcept nogil:
    """Unpack a state's Extras, and leave it with none."""
    cdef Tape tape
    memset(&tape, 0, sizeof(Tape))
    memset(extras, 0, sizeof(Extras))
    memcpy(tape.bytes, state._extras, OWN_BYTES)
    memset(state._extras, 0, OWN_BYTES)
    if state.phase == ACTING:
        memcpy(&tape.bytes[OWN_BYTES], state.plans, sizeof(state.plans))
        memset(state.plans, 0, sizeof(state.plans))
    pass_extras(&tape, extras)


cdef void put_extras(State* state, Extras* extras) noexcept nogil:
    cdef Tape tape
    memset(&tape, 0, sizeof(Tape))
    tape.writing = True
    pass_extras(&tape, extras)
    memcpy(state._extras, tape.bytes, OWN_BYTES)
    if state.phase == ACTING:
        memcpy(state.plans, &tape.bytes[OWN_BYTES], sizeof(state.plans))


cdef inline uint8_t* stat_in(const Stack* stack, int stat) noexcept nogil:
    return <uint8_t*>(&stack.atk if stat == ATK else &stack.spd if stat == SPD else &stack.defence)


cdef inline SpaceSet all_stacks(const Play* play) noexcept nogil:
    return play.state.occupied[0] | play.state.occupied[1]


cdef void open_play(Play* play, const State* state, const Tables* tables, Sink* sink) noexcept nogil:
    cdef Stack* stack
    cdef Space space
    cdef int stat
    play.state, play.tables, play.sink = state[0], tables, sink
    take_extras(&play.state, &play.extras)
    memset(play.boost, 0, sizeof(play.boost))
    memset(&play.source, 0, sizeof(Source))
    cdef SpaceSet spaces = all_stacks(play)
    while spaces:
        space = lowest_bit(spaces)
        stack = &play.state.board[space]
        add_up(stack, tables, owner_at(state, space))
        for stat in range(STATS):
            play.boost[space][stat] = stat_in(&state.board[space], stat)[0] - stat_in(stack, stat)[0]
        spaces = without_lowest(spaces)


cdef void close_play(Play* play, State* state) noexcept nogil:
    cdef SpaceSet spaces = all_stacks(play)
    cdef int stat
    state[0] = play.state
    put_extras(state, &play.extras)
    while spaces:
        for stat in range(STATS):
            stat_in(&state.board[lowest_bit(spaces)], stat)[0] += play.boost[lowest_bit(spaces)][stat]
        spaces = without_lowest(spaces)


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


cdef State _state_from(bytes data):
    cdef State state
    if len(data) != sizeof(State):
        raise ValueError(f"A state has {sizeof(State)} bytes, not {len(data)}.")
    memcpy(&state, <const char*>data, sizeof(State))
    return state


def unpack_extras(bytes data):
    """The bytes of the Extras in the bytes of a State."""
    cdef State state = _state_from(data)
    cdef Extras extras
    take_extras(&state, &extras)
    return (<char*>&extras)[:sizeof(Extras)]


def pack_extras(bytes data, bytes unpacked):
    """The bytes of a State, with those of some Extras packed into them."""
    cdef State state = _state_from(data)
    cdef Extras extras
    if len(unpacked) != sizeof(Extras):
        raise ValueError(f"Extras have {sizeof(Extras)} bytes, not {len(unpacked)}.")
    memcpy(&extras, <const char*>unpacked, sizeof(Extras))
    put_extras(&state, &extras)
    return (<char*>&state)[:sizeof(State)]

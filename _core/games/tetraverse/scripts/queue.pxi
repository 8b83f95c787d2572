# Triggered scripts, and keeping track of the units that scripts are about.

cdef enum:
    ANY_TYPE = (1 << TYPES) - 1


cdef struct Happening:
    int trigger
    int seats              # a bit for each player whose cards can see it
    Tile watcher           # the only unit that can see it, or NOWHERE
    Tile subject           # the unit that a watcher's `who` is about, or NOWHERE
    int types              # of the card that was played, as a bit
    int dealt


cdef inline int queue_length(const State* state) noexcept nogil:
    cdef int count = 0
    while count < MAX_WAITING and state._scripting.queue[count].card:
        count += 1
    return count


cdef inline void emit_overflow(Sink* sink, const Tables* tables, CardId card, Tile tile) noexcept nogil:
    emit(sink, OVERFLOWED, owner_of(card), tables.cards[card].index, tile, 0, EVERYONE)


cdef inline bint is_about(
    const State* state, const Tables* tables, const Run* run, Tile subject, int types
) noexcept nogil:
    """Whether a script's trigger takes in a unit, and a card of those types."""
    cdef const Script* script = script_of(tables, run)
    if not script.types & types or subject == NOWHERE:
        return script.types & types != 0
    if script.own and not has_tile(source_unit(run), subject):
        return False
    return unit_fits(state, tables, run, &script.subject, subject)


cdef inline int uses_so_far(const State* state) noexcept nogil:
    cdef int count = 0
    while count < MAX_USES and state._scripting.uses[count].card:
        count += 1
    return count


cdef inline Use use_of(const Run* run) noexcept nogil:
    return Use(run.card, run.script, run.tile if run.has_unit else NOWHERE, False)


cdef bint is_spent(const State* state, const Tables* tables, const Run* run) noexcept nogil:
    """Whether a script is once per turn, and cannot be used again in this one (script.once)."""
    if not script_of(tables, run).once:
        return False
    cdef Use use = use_of(run)
    cdef int i, count = uses_so_far(state)
    for i in range(count):
        if not memcmp(&state._scripting.uses[i], &use, sizeof(Use)):
            return True
    return count == MAX_USES


cdef inline void note_use(State* state, const Tables* tables, const Run* run) noexcept nogil:
    if script_of(tables, run).once:
        state._scripting.uses[uses_so_far(state)] = use_of(run)


cdef void alert(State* state, const Tables* tables, Bearer bearer, Happening what, Sink* sink) noexcept nogil:
    """A card's scripts that watch for something join the queue (trigger.queue, trigger.limits)."""
    cdef const Program* program = &tables.programs[bearer.card]
    cdef Run run = standing_at(bearer.card, bearer.tile, bearer.has_unit)
    cdef const Script* script
    cdef int i, count
    for i in range(program.count):
        run.script, run.range = i, program.scripts[i].range
        script = &program.scripts[i]
        if script.trigger != what.trigger or not is_in_effect(state, script, run.tile):
            continue
        if is_spent(state, tables, &run) or not is_about(state, tables, &run, what.subject, what.types):
            continue
        note_use(state, tables, &run)
        count = queue_length(state)
        if count == MAX_WAITING:
            emit_overflow(sink, tables, bearer.card, bearer.tile)
        else:
            state._scripting.queue[count] = Waiting(
                bearer.card, i, bearer.tile, bearer.has_unit, what.subject, bounded(what.dealt)
            )


cdef void announce(State* state, const Tables* tables, Happening what, Sink* sink) noexcept nogil:
    """(trigger.order)"""
    cdef Bearer[MAX_BEARERS] bearers
    cdef Seat player = active_player(state)
    cdef int i
    for _ in range(2 * has_bit(tables.watches, what.trigger)):
        for i in range(list_bearers(state, tables, player, bearers) if what.seats & only(player) else 0):
            if what.watcher == NOWHERE or bearers[i].has_unit and bearers[i].tile == what.watcher:
                alert(state, tables, bearers[i], what, sink)
        player = 1 - player


cdef inline void happen_to(
    State* state, const Tables* tables, int trigger, Tile tile, Sink* sink
) noexcept nogil:
    cdef int types = bit(tables.cards[state.units[tile].card].type)
    announce(state, tables, Happening(trigger, EVERYONE, NOWHERE, tile, types, 0), sink)


cdef inline void happen_for(
    State* state, const Tables* tables, int trigger, Seat player, int types, Sink* sink
) noexcept nogil:
    announce(state, tables, Happening(trigger, only(player), NOWHERE, NOWHERE, types, 0), sink)


cdef inline void queue_arrival(State* state, const Tables* tables, Bearer bearer, Sink* sink) noexcept nogil:
    alert(state, tables, bearer, Happening(ON_ARRIVAL, EVERYONE, NOWHERE, NOWHERE, ANY_TYPE, 0), sink)


cdef inline TileSet with_marks_swapped(TileSet marked, Tile first, Tile second) noexcept nogil:
    cdef bint differ = has_tile(marked, first) != has_tile(marked, second)
    return marked ^ tiles_if(differ, only_tile(first) | only_tile(second))


cdef inline void swap_tile(int8_t* tile, Tile first, Tile second) noexcept nogil:
    tile[0] = second if tile[0] == first else first if tile[0] == second else tile[0]


cdef inline void follow_in_run(Run* run, Tile first, Tile second) noexcept nogil:
    run.named = with_marks_swapped(run.named, first, second)
    run.spared = with_marks_swapped(run.spared, first, second)
    if run.has_unit:
        swap_tile(&run.tile, first, second)


cdef inline void forget_in_run(Run* run, Tile tile) noexcept nogil:
    run.departed |= run.named & only_tile(tile)
    run.named &= ~only_tile(tile)
    run.spared &= ~only_tile(tile)
    run.has_unit &= run.tile != tile


cdef void follow_in_extras(Extras* extras, Tile first, Tile second) noexcept nogil:
    cdef int i
    extras.stalled = with_marks_swapped(extras.stalled, first, second)
    for i in range(2):
        extras.aside[i] = with_marks_swapped(extras.aside[i], first, second)
    for i in range(MAX_COUNTERS):
        extras.counters[first][i], extras.counters[second][i] = (
            extras.counters[second][i], extras.counters[first][i]
        )


cdef void forget_in_extras(Extras* extras, Tile tile) noexcept nogil:
    extras.stalled &= ~only_tile(tile)
    extras.aside[0] &= ~only_tile(tile)
    extras.aside[1] &= ~only_tile(tile)
    memset(extras.counters[tile], 0, MAX_COUNTERS)


cdef void follow(State* state, const Tables* tables, Tile first, Tile second) noexcept nogil:
    """What stood on two tiles has changed places, so all that points at it does too (script.source)."""
    cdef Scripting* scripting = &state._scripting
    cdef int i
    scripting.boosts[first], scripting.boosts[second] = scripting.boosts[second], scripting.boosts[first]
    if tables.extended:
        follow_in_extras(&state._extras, first, second)
    follow_in_run(&scripting.run, first, second)
    follow_in_run(&scripting.paused, first, second)
    for i in range(uses_so_far(state)):
        swap_tile(&scripting.uses[i].tile, first, second)
    if scripting.cause:
        swap_tile(&scripting.culprit, first, second)
    for i in range(queue_length(state)):
        swap_tile(&scripting.queue[i].subject, first, second)
        if scripting.queue[i].has_unit:
            swap_tile(&scripting.queue[i].tile, first, second)


cdef void forget(State* state, const Tables* tables, Tile tile) noexcept nogil:
    """The unit on a tile is about to leave play."""
    cdef Scripting* scripting = &state._scripting
    cdef int i
    memset(&scripting.boosts[tile], 0, sizeof(Boosts))
    if tables.extended:
        forget_in_extras(&state._extras, tile)
    forget_in_run(&scripting.run, tile)
    forget_in_run(&scripting.paused, tile)
    for i in range(uses_so_far(state)):
        if scripting.uses[i].tile == tile:
            scripting.uses[i].tile, scripting.uses[i].departed = NOWHERE, True
    if scripting.culprit == tile:
        scripting.cause = scripting.culprit = 0
    for i in range(queue_length(state)):
        scripting.queue[i].has_unit &= scripting.queue[i].tile != tile
        if scripting.queue[i].subject == tile:
            scripting.queue[i].subject = NOWHERE

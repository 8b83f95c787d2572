# The rules that only `wide` tables need around an action: triggers that watch, and checks in rounds.

cdef void fire_for_player(State* state, const Tables* tables, Seat player, Trigger kind) noexcept nogil:
    """trigger.yours"""
    cdef Firing[MAX_IN_PLAY] found
    cdef int i
    for i in range(list_in_play(state, tables, kind, found)):
        if found[i].player ^ has_ability(tables.foreign[found[i].card], kind) == player:
            fire_card(state, tables, found[i])


cdef inline const Effect* watched_by(const Tables* tables, const Firing* watcher) noexcept nogil:
    return &tables.effects[first_row(tables, watcher) - 1]


cdef void watch(
    State* state, const Tables* tables, Trigger kind, PlaceSet units, Place striker
) noexcept nogil:
    """Fire the triggers that watch for what has happened to each of these units (trigger.watch)."""
    cdef Firing[MAX_IN_PLAY] found
    cdef PlaceSet seen
    cdef Seat doer = state._running.player if state._row else state.turn_player
    cdef Place place
    cdef int i
    reckon(state, tables)
    for i in range(list_in_play(state, tables, kind, found)):
        seen = units & reached_by(state, tables, watched_by(tables, &found[i]), &found[i])
        if kind == ON_SEES_ARRIVAL or kind == ON_SEES_EVOLVE:
            seen &= ~bit(found[i].source)
        if kind == ON_MUTATED and watched_by(tables, &found[i]).amounts[0]:    # its slot `by`
            seen &= all_if(found[i].player == doer)
        while seen:
            place = first_place(state, tables, seen)
            found[i].it = striker if kind == ON_ATTACKED or kind == ON_SEES_DEFEAT else place
            fire_card(state, tables, found[i])
            seen ^= bit(place)


cdef void watch_card(State* state, const Tables* tables, Trigger kind, CardId id) noexcept nogil:
    """A card has been drawn, or discarded from a hand (trigger.cards)."""
    cdef Firing[MAX_IN_PLAY] found
    cdef const Effect* wanted
    cdef int i
    for i in range(list_in_play(state, tables, kind, found)):
        wanted = watched_by(tables, &found[i])
        if found[i].player ^ wanted.amounts[0] == owner_of(id) and card_fits(wanted, &tables.cards[id], 0):
            fire_card(state, tables, found[i])


cdef inline void note_discard(State* state, const Tables* tables, CardId card, Sink* sink) noexcept nogil:
    """A card has been discarded from a hand."""
    emit_card(tables, sink, DISCARDED, card, 0)
    if is_wide(tables):
        watch_card(state, tables, ON_SEES_DISCARD, card)


cdef void watch_play(State* state, const Tables* tables, CardId id, Place place) noexcept nogil:
    """A card has been played, and is at `place` unless it is an Element (trigger.sees-play)."""
    cdef Firing[MAX_IN_PLAY] found
    cdef const Card* card = &tables.cards[id]
    cdef const Effect* wanted
    cdef int i
    for i in range(list_in_play(state, tables, ON_SEES_PLAY, found)):
        wanted = watched_by(tables, &found[i])
        if found[i].source == place and (card.type == CREATURE or found[i].card == id):
            continue
        if found[i].player ^ wanted.amounts[0] == state.turn_player and card_fits(wanted, card, 0):
            found[i].it = place if card.type == CREATURE else NOWHERE
            fire_card(state, tables, found[i])
    if card.type == CREATURE or card.type == MUTATOR:
        watch(state, tables, ON_SEES_ARRIVAL if card.type == CREATURE else ON_MUTATED, bit(place), NOWHERE)


cdef inline void follow_in(Firing* firing, Place place, Place arrival) noexcept nogil:
    if firing.source == place:
        firing.source = arrival
    if firing.it == place:
        firing.it = arrival


cdef void follow_unit(State* state, const Tables* tables, Place place, Place arrival) noexcept nogil:
    """Make all that knows a creature by its place follow it to a new one (effect.move)."""
    cdef PlaceSet both = bit(place) | bit(arrival)
    cdef int i
    state.exhausted ^= both & all_if(is_exhausted(state, place))
    state._picked ^= both & all_if(has_bit(state._picked, place))
    if state._rusher == place:
        state._rusher = arrival
    if state._row:
        if state._running.source == place:
            state._running.field = field_of_space(arrival)
        follow_in(&state._running, place, arrival)
    for i in range(state._waiting_count):
        follow_in(&state._waiting[i], place, arrival)
        sort_last(state, tables, i)
    for i in range(count_boons(state)):
        if state._boons[i].place == place:
            state._boons[i].place = arrival
    sort_boons(state)


cdef void defeat_in_rounds(State* state, const Tables* tables, PlaceSet doomed, Sink* sink) noexcept nogil:
    """lasting.checks"""
    while doomed:
        watch(state, tables, ON_SEES_DEFEAT, doomed, NOWHERE)
        defeat(state, tables, doomed, sink)
        reckon(state, tables)
        doomed = 0 if is_over(state) else doomed_among(state, state.occupied)


cdef void check_all_defeats(State* state, const Tables* tables, Sink* sink) noexcept nogil:
    reckon(state, tables)
    defeat_in_rounds(state, tables, doomed_among(state, state.occupied), sink)


cdef void end_wide_action(State* state, const Tables* tables, Sink* sink) noexcept nogil:
    """`end_action`, with what can happen between two turns (turn.dusk, turn.dawn)."""
    while run_abilities(state, tables, sink):
        if state.actions or has_quick_token(state) and not state._dusk:
            state._chain = 0
            ask(state, ASK_MAIN if state.actions else ASK_QUICK, state.turn_player, sink)
            return
        if not state._dusk:
            state._dusk = True
            fire_for_player(state, tables, state.turn_player, ON_DUSK)
            fire_for_player(state, tables, 1 - state.turn_player, ON_ENEMY_DUSK)
        elif state.sides[state.turn_player]._sizes[HAND] > hand_limit(state, tables):
            ask(state, ASK_DISCARD, state.turn_player, sink)
            return
        elif end_boons(state, tables, sink):
            continue
        elif state.turn == tables.max_turns:
            end_game(state, OUT_OF_TURNS, NOBODY, sink)
        else:
            state._dusk = False
            begin_turn(state, 1 - state.turn_player, sink)
            fire_for_player(state, tables, state.turn_player, ON_DAWN)
            fire_for_player(state, tables, 1 - state.turn_player, ON_ENEMY_DAWN)

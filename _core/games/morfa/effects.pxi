# Running abilities and waiting triggers. A function that returns False has stopped for a decision.

cdef inline bint is_end(const Effect* effect) noexcept nogil:
    return effect.verb == NO_VERB and effect.condition == NO_CONDITION


cdef inline const Effect* current_effect(const State* state, const Tables* tables) noexcept nogil:
    """The effect that the running ability has stopped at, for a decision."""
    return &tables.effects[state._row - 1]


cdef inline void credit_kills(State* state, const Tables* tables, PlaceSet slain) noexcept nogil:
    """What a Mutator does as it is played is not its creature's doing (combat.kill)."""
    cdef Place source = state._running.source
    cdef int _
    if source == NOWHERE or (
        state._running.kind == ON_PLAYED and tables.cards[state._running.card].type == MUTATOR
    ):
        return
    for _ in range(count_bits(slain & ~bit(source))):
        fire_kill(state, tables, source)


cdef bint apply_effect(
    State* state, const Tables* tables, const Effect* effect, PlaceSet targets, Sink* sink
) noexcept nogil:
    """Run a verb whose targets are settled, and then check defeats (trigger.abilities)."""
    cdef Aftermath after = Aftermath(0, 0, 0, NO_DECISION)
    cdef Amounts amounts = Amounts(amount_of(effect, 0, state._x), amount_of(effect, 1, state._x))
    run_verb(state, tables, effect, amounts, targets, &after, sink)
    cdef PlaceSet doomed = after.slain | doomed_among(state, targets & state.occupied)
    if doomed:
        credit_kills(state, tables, doomed if effect.harms else 0)
        defeat(state, tables, doomed, sink)
    if after.exhausting:
        return exhaust(state, tables, after.exhausting, THEN_RESOLVE, sink)
    if after.decision != NO_DECISION:
        ask(state, after.decision, state._running.player, sink)
    return after.decision == NO_DECISION


cdef inline bint run_row(State* state, const Tables* tables, Sink* sink) noexcept nogil:
    """The running ability's next row: check a condition, or find a verb's targets (effect.targets)."""
    cdef const Effect* effect = &tables.effects[state._row]
    cdef PlaceSet targets = 0
    state._row += 1
    if effect.condition != NO_CONDITION:
        if not condition_holds(state, tables, effect, &state._running):
            decline(state, effect)
        return True
    if is_wide(tables):
        return run_wide_row(state, tables, effect, sink)
    if effect.pick != NO_TARGET:
        targets = running_reach(state, tables, effect)
    if effect.pick == PICK_ONE:
        if has_several(targets):
            ask(state, ASK_TARGET, state._running.player, sink)
            return False
        state._running.it = lowest_bit(targets) if targets else NOWHERE
    return apply_effect(state, tables, effect, targets, sink)


cdef inline void begin_ability(State* state, const Tables* tables, Firing firing, Sink* sink) noexcept nogil:
    state._running = firing
    state._row = first_row(tables, &firing)
    emit(sink, TRIGGERED, firing.player, tables.cards[firing.card].index, NOTHING, firing.kind, EVERYONE)


cdef void begin_trigger(State* state, const Tables* tables, int index, Sink* sink) noexcept nogil:
    begin_ability(state, tables, state._waiting[index], sink)
    state._chain += 1
    state._waiting_count -= 1
    while index < state._waiting_count:
        state._waiting[index] = state._waiting[index + 1]
        index += 1
    memset(&state._waiting[index], 0, sizeof(Firing))


cdef bint run_abilities(State* state, const Tables* tables, Sink* sink) noexcept nogil:
    """Finish the running ability and then all that wait (trigger.order, trigger.abilities)."""
    while goes_on(state, sink):
        if is_wide(tables):
            check_all_defeats(state, tables, sink)
            if rarely(tables.seizes):
                settle_control(state, tables, sink)
            if not goes_on(state, sink):
                return False
        if not is_end(&tables.effects[state._row]):
            if not run_row(state, tables, sink):
                return False
            continue
        end_ability(state)
        if state._waiting_count == 0:
            return True
        if state._chain == MAX_CHAIN:
            end_game(state, RUNAWAY, NOBODY, sink)
        elif state._waiting_count == 1:
            begin_trigger(state, tables, 0, sink)
        else:
            ask(state, ASK_ORDER, state.turn_player, sink)
            return False
    return False


cdef void resolve(State* state, const Tables* tables, Sink* sink) noexcept nogil:
    """The end of every action: abilities, then Rush (keyword.rush), then the next decision."""
    cdef Place rusher
    if (state._row | state._waiting_count | tables.wide) and not run_abilities(state, tables, sink):
        return
    if not goes_on(state, sink):
        return
    if state._playing.card:
        put_card(state, DISCARD, state._playing.card)
        state._playing.card = 0
    if state._rusher != NOWHERE:
        rusher, state._rusher = state._rusher, NOWHERE
        if has(unit_at(state, rusher), RUSH) and not is_exhausted(state, rusher):
            state._actor = rusher
            ask(state, ASK_RUSH, state.turn_player, sink)
            return
    end_action(state, tables, sink)

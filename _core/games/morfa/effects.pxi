# Running abilities and waiting triggers. A function that returns False has stopped for a decision.

cdef inline int amount_of(const State* state, const Effect* effect, int i) noexcept nogil:
    return effect.amounts[i] + effect.per_x[i] * state._x


cdef uint64_t reached_by(const State* state, const Tables* tables, const Effect* effect) noexcept nogil:
    """What an effect of the running ability matches and can affect (effect.here, effect.targets)."""
    cdef const Trigger* running = &state._running
    cdef uint64_t places = effect.places[running.player] & state.occupied
    if effect.verb == DO_DAMAGE:
        places &= ~shielded(state)
    if effect.pick <= PICK_IT:
        return places & just(running.source if effect.pick == PICK_THIS else running.it)
    if not effect.anywhere:
        places &= places_in(running.field)
    if effect.which == WHICH_ANY:
        return places
    if effect.which == WHICH_OTHER:
        return places & ~just(running.source)
    if effect.which == WHICH_READY:
        return places & all_spaces() & ~state.exhausted
    if effect.which == WHICH_EXHAUSTED:
        return places & state.exhausted
    return those_that_are(state, tables, places, effect.which)


cdef inline bint tokens_fit(int atk, int hp) noexcept nogil:
    return -MAX_TOKENS <= atk <= MAX_TOKENS and -MAX_TOKENS <= hp <= MAX_TOKENS


cdef inline void give_token(
    State* state, const Tables* tables, int place, int atk, int hp, Sink* sink
) noexcept nogil:
    cdef Unit* unit = unit_at(state, place)
    if not tokens_fit(unit.piece.atk + atk, unit.piece.hp + hp):
        state._overflowed = True
        return
    unit.piece.atk += atk
    unit.piece.hp += hp
    unit._atk += atk
    unit._hp += hp
    if atk:
        tell_unit(state, tables, sink, ATK_CHANGED, place, atk)
    if hp:
        tell_unit(state, tables, sink, HP_CHANGED, place, hp)


cdef inline void affect(
    State* state, const Tables* tables, const Effect* effect, int place, Sink* sink
) noexcept nogil:
    """effect.units"""
    cdef Unit* unit = unit_at(state, place)
    cdef int zone, verb = effect.verb, n = amount_of(state, effect, 0)
    if verb == DO_DAMAGE:
        hurt(state, tables, place, n, sink)
    elif verb == DO_HEAL:
        heal(state, tables, place, n, sink)
    elif verb == DO_FULL_HEAL:
        heal(state, tables, place, unit._hp, sink)
    elif verb == DO_TOKEN:
        give_token(state, tables, place, n, amount_of(state, effect, 1), sink)
    elif verb == DO_BARRIER:
        unit.barrier = True
        tell_unit(state, tables, sink, SHIELDED, place, 0)
    elif verb == DO_RAGE:
        if unit.rage + n > MAX_TOKENS:
            state._overflowed = True
        else:
            unit.rage += n
            tell_unit(state, tables, sink, ENRAGED, place, n)
    elif verb == DO_RETURN or verb == DO_SHELVE:
        zone = HAND if verb == DO_RETURN else LIBRARY
        tell_unit(state, tables, sink, WITHDRAWN, place, zone)
        put_piece(state, zone, &unit.piece)
        leave_field(state, place)


cdef bint affect_all(
    State* state, const Tables* tables, const Effect* effect, uint64_t targets, Sink* sink
) noexcept nogil:
    cdef uint64_t doomed, rest = targets
    cdef int source = state._running.source, _
    if effect.verb == DO_EXHAUST:
        return exhaust(state, tables, targets, THEN_RESOLVE, sink)
    if effect.verb == DO_READY:
        make_ready(state, tables, targets, sink)
        return True
    while rest:
        affect(state, tables, effect, lowest_bit(rest), sink)
        rest &= rest - 1
    doomed = targets if effect.verb == DO_DEFEAT else doomed_among(state, targets & state.occupied)
    if doomed:
        # What a Mutator does as it is played is not its creature's doing (combat.kill).
        if effect.verb != DO_TOKEN and source != NOWHERE and (
            state._running.kind != ON_PLAYED or tables.cards[state._running.card].type != MUTATOR
        ):
            for _ in range(count_bits(doomed & ~bit(source))):
                fire(state, tables, source, ON_KILL, NOWHERE)
        defeat(state, tables, doomed, sink)
    return True


cdef inline bint run_effect(
    State* state, const Tables* tables, const Effect* effect, Sink* sink
) noexcept nogil:
    cdef int verb = effect.verb, player = state._running.player, decision = NO_DECISION
    cdef uint64_t targets
    if verb <= DO_DEFEAT:
        targets = reached_by(state, tables, effect)
        if effect.pick != PICK_ONE or not targets & (targets - 1):
            if effect.pick == PICK_ONE:
                state._running.it = lowest_bit(targets) if targets else NOWHERE
            return affect_all(state, tables, effect, targets, sink)
        decision = ASK_TARGET
    elif verb == DO_DRAW:
        draw_cards(state, tables, player, amount_of(state, effect, 0), sink)
    elif verb == DO_MANA:
        gain_mana(state, player, amount_of(state, effect, 0), sink)
    elif verb == DO_SEEK:
        refill_deck(state, tables, player, sink)
        if overlap(state.sides[player]._ranks[DECK], tables.of_type[player][effect.amounts[0]]):
            decision = ASK_SEEK
    elif verb == DO_LIBRARY_DRAW:
        decision = ASK_LIBRARY if state.sides[player]._sizes[LIBRARY] else NO_DECISION
    elif verb == DO_STOCK:
        decision = ASK_STOCK if state.sides[player]._sizes[HAND] else NO_DECISION
    elif (reached_by(state, tables, effect) != 0) != (verb == IF_THERE_IS):
        # Either condition looks for units: some that fit, or a Pylon that should be gone.
        state._row += effect.amounts[0]
    if decision != NO_DECISION:
        ask(state, decision, player, sink)
    return decision == NO_DECISION


cdef inline void begin_ability(
    State* state, const Tables* tables, Trigger trigger, Sink* sink
) noexcept nogil:
    state._running = trigger
    state._row = tables.cards[trigger.card].rows[trigger.kind]
    emit(sink, TRIGGERED, trigger.player, tables.cards[trigger.card].index, NOTHING, trigger.kind, EVERYONE)


cdef void begin_trigger(State* state, const Tables* tables, int index, Sink* sink) noexcept nogil:
    begin_ability(state, tables, state._waiting[index], sink)
    state._chain += 1
    state._waiting_count -= 1
    while index < state._waiting_count:
        state._waiting[index] = state._waiting[index + 1]
        index += 1
    memset(&state._waiting[index], 0, sizeof(Trigger))


cdef bint run_abilities(State* state, const Tables* tables, Sink* sink) noexcept nogil:
    """Finish the running ability and then all that wait (trigger.order, trigger.abilities)."""
    while goes_on(state, sink):
        if tables.effects[state._row].verb != DO_END:
            state._row += 1
            if not run_effect(state, tables, &tables.effects[state._row - 1], sink):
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
    cdef int rusher
    if (state._row | state._waiting_count) and not run_abilities(state, tables, sink):
        return
    if not goes_on(state, sink):
        return
    if state._playing.card:
        put_card(state, DISCARD, state._playing.card)
        state._playing.card = 0
    if state._rusher != NOWHERE:
        rusher, state._rusher = state._rusher, NOWHERE
        if has(unit_at(state, rusher), RUSH) and not state.exhausted & bit(rusher):
            state._actor = rusher
            ask(state, ASK_RUSH, state.turn_player, sink)
            return
    end_action(state, tables, sink)

# Running abilities and waiting triggers. A function that returns False has stopped for a decision.

# What a verb leaves to be done once it has acted on all its targets.
cdef struct Aftermath:
    PlaceSet slain         # units that the ability's source has defeated (combat.kill)
    PlaceSet exhausting
    Decision decision      # for the ability's player


cdef inline int amount_of(const Effect* effect, int slot, int x) noexcept nogil:
    return effect.amounts[slot] + effect.per_x[slot] * x


cdef inline bint is_end(const Effect* effect) noexcept nogil:
    return effect.verb == NO_VERB and effect.condition == NO_CONDITION


cdef inline const Effect* current_effect(const State* state, const Tables* tables) noexcept nogil:
    """The effect that the running ability has stopped at, for a decision."""
    return &tables.effects[state._row - 1]


cdef inline bint tokens_fit(int atk, int hp) noexcept nogil:
    return -MAX_TOKENS <= atk <= MAX_TOKENS and -MAX_TOKENS <= hp <= MAX_TOKENS


cdef inline void give_token(
    State* state, const Tables* tables, Place place, int atk, int hp, Sink* sink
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
        emit_unit(state, tables, sink, ATK_CHANGED, place, atk)
    if hp:
        emit_unit(state, tables, sink, HP_CHANGED, place, hp)


cdef inline void give_rage(
    State* state, const Tables* tables, Place place, int rage, Sink* sink
) noexcept nogil:
    cdef Unit* unit = unit_at(state, place)
    if unit.rage + rage > MAX_TOKENS:
        state._overflowed = True
        return
    unit.rage += rage
    emit_unit(state, tables, sink, ENRAGED, place, rage)


cdef inline void withdraw(
    State* state, const Tables* tables, Place place, Zone zone, Sink* sink
) noexcept nogil:
    """piece.travel"""
    emit_unit(state, tables, sink, WITHDRAWN, place, zone)
    put_piece(state, zone, &unit_at(state, place).piece)
    leave_field(state, place)


cdef inline void run_effect(
    State* state, const Tables* tables, const Effect* effect, Place place, Aftermath* after, Sink* sink
) noexcept nogil:
    """What each verb does: to one of its targets (effect.units), or once, to you (effect.cards).

    `n` is its first slot besides the target. For a verb without a target, `place` is NOWHERE.
    """
    cdef Verb verb = <Verb>effect.verb
    cdef Seat you = state._running.player
    cdef int n = amount_of(effect, 0, state._x)
    if verb == DO_DAMAGE:
        hurt(state, tables, place, n, sink)
        after.slain |= doomed_among(state, bit(place))
    elif verb == DO_HEAL:
        heal(state, tables, place, n, sink)
    elif verb == DO_FULL_HEAL:
        heal(state, tables, place, unit_at(state, place)._hp, sink)
    elif verb == DO_TOKEN:
        give_token(state, tables, place, n, amount_of(effect, 1, state._x), sink)
    elif verb == DO_BARRIER:
        unit_at(state, place).barrier = True
        emit_unit(state, tables, sink, SHIELDED, place, 0)
    elif verb == DO_RAGE:
        give_rage(state, tables, place, n, sink)
    elif verb == DO_EXHAUST:
        after.exhausting |= bit(place)
    elif verb == DO_READY:
        make_ready(state, tables, bit(place), sink)
    elif verb == DO_RETURN:
        withdraw(state, tables, place, HAND, sink)
    elif verb == DO_SHELVE:
        withdraw(state, tables, place, LIBRARY, sink)
    elif verb == DO_DEFEAT:
        after.slain |= bit(place)
    elif verb == DO_DRAW:
        draw_cards(state, tables, you, n, sink)
    elif verb == DO_MANA:
        gain_mana(state, you, n, sink)
    elif verb == DO_SEEK:
        refill_deck(state, tables, you, sink)
        if overlap(state.sides[you]._ranks[DECK], tables.of_type[you][n]):
            after.decision = ASK_SEEK
    elif verb == DO_LIBRARY_DRAW:
        if state.sides[you]._sizes[LIBRARY]:
            after.decision = ASK_LIBRARY
    elif verb == DO_STOCK:
        if state.sides[you]._sizes[HAND]:
            after.decision = ASK_STOCK


cdef inline bint condition_holds(
    const State* state, const Tables* tables, const Effect* effect
) noexcept nogil:
    """effect.conditions"""
    if effect.condition == IF_THERE_IS:
        return reached_by(state, tables, effect) != 0
    elif effect.condition == IF_PYLON_FALLEN:
        # Its slot is 0 for "your" and 1 for "the enemy".
        return not has_bit(state.occupied, place_at(state._running.player ^ effect.amounts[0], PYLON))
    return False


cdef inline void credit_kills(State* state, const Tables* tables, PlaceSet slain) noexcept nogil:
    """What a Mutator does as it is played is not its creature's doing (combat.kill)."""
    cdef Place source = state._running.source
    cdef int _
    if source == NOWHERE or (
        state._running.kind == ON_PLAYED and tables.cards[state._running.card].type == MUTATOR
    ):
        return
    for _ in range(count_bits(slain & ~bit(source))):
        fire(state, tables, source, ON_KILL, NOWHERE)


cdef bint apply_effect(
    State* state, const Tables* tables, const Effect* effect, PlaceSet targets, Sink* sink
) noexcept nogil:
    """Run a verb whose targets are settled, and then check defeats (trigger.abilities)."""
    cdef Aftermath after = Aftermath(0, 0, NO_DECISION)
    cdef PlaceSet doomed, rest = targets
    cdef bint again = targets != 0 or effect.pick == NO_TARGET
    while again:    # one call for verbs with and without a target, so that it is inlined
        run_effect(state, tables, effect, lowest_bit(rest) if rest else NOWHERE, &after, sink)
        rest = without_lowest(rest)
        again = rest != 0
    doomed = after.slain | doomed_among(state, targets & state.occupied)
    if doomed:
        credit_kills(state, tables, after.slain)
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
        if not condition_holds(state, tables, effect):
            state._row += effect.governs
        return True
    if effect.pick != NO_TARGET:
        targets = reached_by(state, tables, effect)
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
    if (state._row | state._waiting_count) and not run_abilities(state, tables, sink):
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

# Effects in `wide` tables, and the decisions within them. A function that returns False has stopped for one.

cdef inline Decision card_decision(const Effect* effect) noexcept nogil:
    """What a verb that takes cards asks, or NO_DECISION for any other."""
    cdef Verb verb = <Verb>effect.verb
    if verb == DO_SEEK or verb == DO_SEEK_NAMED:
        return ASK_SEEK
    if verb == DO_DISCARD or verb == DO_ENEMY_DISCARD:
        return ASK_FORFEIT
    if verb == DO_DEPLOY:
        return ASK_LIBRARY if effect.amounts[3] == LIBRARY else ASK_DEPLOY
    if verb == DO_LIBRARY_DRAW:
        return ASK_LIBRARY
    return ASK_STOCK if verb == DO_STOCK else ASK_RECOVER if verb == DO_RECOVER else NO_DECISION


cdef inline Zone zone_named_in(Decision decision) noexcept nogil:
    """Where the card that a decision names comes from."""
    if decision == ASK_LIBRARY or decision == ASK_SEEK:
        return LIBRARY if decision == ASK_LIBRARY else DECK
    return DISCARD if decision == ASK_RECOVER else HAND


cdef inline Seat chooser_of(const State* state, const Effect* effect) noexcept nogil:
    return state._running.player ^ (effect.verb == DO_ENEMY_DISCARD)


cdef inline int cards_on_offer(const State* state, const Tables* tables, const Effect* effect) noexcept nogil:
    """How many cards a verb that takes cards can choose from (effect.cards)."""
    cdef Seat player = chooser_of(state, effect)
    cdef Zone zone = zone_named_in(card_decision(effect))
    if effect.needs:
        if effect.amounts[1] == TO_FIELD and not free_spaces(state, player, state._running.field):
            return 0
    elif effect.card_type == ANY_TYPE:
        return state.sides[player]._sizes[zone]
    return count_fitting(state, tables, effect, player, zone)


cdef Decision begin_taking(
    State* state, const Tables* tables, const Effect* effect, int count, Sink* sink
) noexcept nogil:
    if card_decision(effect) == ASK_SEEK:
        refill_deck(state, tables, state._running.player, sink)
    if not cards_on_offer(state, tables, effect):
        return NO_DECISION
    state._left = count - 1
    return card_decision(effect)


cdef void go_on_taking(State* state, const Tables* tables, Sink* sink) noexcept nogil:
    """A card has been taken, and the verb has more to take."""
    cdef const Effect* effect = current_effect(state, tables)
    if cards_on_offer(state, tables, effect):
        state._left -= 1
        ask(state, card_decision(effect), chooser_of(state, effect), sink)
    else:
        state._left = 0
        resolve(state, tables, sink)


cdef bint is_possible(const State* state, const Tables* tables, const Effect* effect) noexcept nogil:
    """effect.did"""
    cdef int n = amount_of(effect, 0, state._x)
    if effect.pick != NO_TARGET:
        return wide_reach(state, tables, effect) != 0
    if effect.verb == DO_PAY:
        return state.sides[state._running.player].mana >= n
    if effect.verb == DO_SHED:
        return place_among_attached(state) >= 0
    if effect.verb == DO_SCATTER:
        return state.sides[state._running.player ^ effect.amounts[1]]._sizes[HAND] >= n
    if effect.verb == DO_RECLAIM:
        return copies_in(state, DISCARD, state._running.card) > 0
    return card_decision(effect) not in (ASK_FORFEIT, ASK_STOCK) or cards_on_offer(state, tables, effect) >= n


cdef void conclude(
    State* state, const Tables* tables, const Effect* effect, PlaceSet targets, Sink* sink
) noexcept nogil:
    """The check of defeats after an effect (lasting.checks, combat.kill)."""
    reckon(state, tables)
    cdef PlaceSet doomed = doomed_among(state, state.occupied) | (targets if effect.verb == DO_DEFEAT else 0)
    state._slew = doomed & targets != 0
    if effect.harms:
        credit_kills(state, tables, doomed & targets)
    defeat_in_rounds(state, tables, doomed, sink)


cdef bint carry_out(
    State* state, const Tables* tables, const Effect* effect, PlaceSet targets, Sink* sink
) noexcept nogil:
    """`apply_effect`, noting what later words can ask about (effect.them, effect.gone, effect.did)."""
    cdef Aftermath after = Aftermath(0, 0, 0, NO_DECISION)
    state._did = is_possible(state, tables, effect) if effect.pick == NO_TARGET else targets != 0
    state._slew = False
    cdef Amounts amounts = amounts_of(state, tables, effect, &state._running, state._x)
    if effect.verb == DO_GRAFT:
        state._picked = bit(donor_of(state, effect)) if targets else 0
    if effect.pick == PICK_ONE or effect.pick == PICK_RANDOM or effect.names_it:
        state._running.it = lowest_bit(targets) if targets else NOWHERE
        state._last = unit_at(state, lowest_bit(targets)).piece.card if targets else 0
    if effect.pick >= PICK_EACH or effect.verb == DO_MOVE or effect.verb == DO_STRIP:
        state._picked = targets
    run_verb(state, tables, effect, amounts, targets, &after, sink)
    if after.decision != NO_DECISION:
        ask(state, after.decision, chooser_of(state, effect), sink)
        return False
    conclude(state, tables, effect, targets, sink)
    return not after.exhausting or exhaust(state, tables, after.exhausting, THEN_RESOLVE, sink)


cdef int toss(State* state, int count, Sink* sink) noexcept nogil:
    """One of so many things, from 0. A single one takes no toss."""
    if count == 1:
        return 0
    cdef int n = random_below(state.head._key, TARGET_STREAM, state._tosses, count)
    state._tosses = <uint32_t>(state._tosses + 1)
    emit(sink, TOSS, state._running.player, NOTHING, NOTHING, n, EVERYONE)
    return n


cdef PlaceSet at_random(State* state, const Tables* tables, PlaceSet places, Sink* sink) noexcept nogil:
    """effect.random"""
    cdef Seat seat = viewpoint(tables, state.turn_player)
    if not places:
        return 0
    return places_from(seat, nth_bit(places_from(seat, places), toss(state, count_bits(places), sink)))


cdef inline void decline(State* state, const Effect* opening) noexcept nogil:
    """Skip what depends on a "may" or a condition (effect.did)."""
    state._row += opening.governs
    state._did = state._slew = False


cdef bint run_wide_row(State* state, const Tables* tables, const Effect* effect, Sink* sink) noexcept nogil:
    """A verb's row. Each mode opens with a row, and only the first of those asks (effect.choose)."""
    cdef Decision decision = NO_DECISION
    cdef PlaceSet targets = wide_reach(state, tables, effect) if effect.pick != NO_TARGET else 0
    if effect.verb == DO_CHOOSE:
        if effect.picks == 0:
            state._row += effect.governs
            return True
        decision = ASK_MODE
    elif effect.verb == DO_MAY:
        if not is_possible(state, tables, effect + 1):
            decline(state, effect)
            return True
        decision = ASK_MAY
    elif effect.verb == DO_DIVIDE and targets:
        begin_dividing(state, tables, effect, sink)
        return False
    elif effect.pick == PICK_RANDOM:
        targets = at_random(state, tables, targets, sink)
    elif effect.pick >= PICK_SEVERAL and targets:
        state._picked, decision = 0, ASK_TARGET
    elif effect.pick == PICK_ONE and has_several(targets):
        decision = ASK_TARGET
    if decision == NO_DECISION:
        return carry_out(state, tables, effect, targets, sink)
    ask(state, decision, state._running.player, sink)
    return False


cdef inline PlaceSet targets_on_offer(const State* state, const Tables* tables) noexcept nogil:
    cdef const Effect* effect = current_effect(state, tables)
    if effect.verb == DO_DIVIDE:
        return open_to_a_point(state, tables, effect)
    return wide_reach(state, tables, effect) & ~(state._picked if effect.pick >= PICK_SEVERAL else 0)


cdef bint pick_target(State* state, const Tables* tables, Place place, Sink* sink) noexcept nogil:
    """A target is chosen, or with NOWHERE no more are (effect.several)."""
    cdef const Effect* effect = current_effect(state, tables)
    if effect.verb == DO_DIVIDE:
        return give_point(state, tables, place, sink)
    if effect.pick == PICK_ONE:
        return carry_out(state, tables, effect, bit(place), sink)
    state._picked |= only_place(place)
    if place != NOWHERE and count_bits(state._picked) < effect.picks and targets_on_offer(state, tables):
        return False
    return carry_out(state, tables, effect, state._picked, sink)


cdef FieldSet fields_on_offer(const State* state, const Tables* tables, PlaceSet movers) noexcept nogil:
    cdef FieldSet fields = 0
    cdef int to = current_effect(state, tables).amounts[0]
    while movers:
        fields |= destinations_of(state, lowest_bit(movers), to, state._running.field)
        movers = without_lowest(movers)
    return fields


cdef void move_targets(State* state, const Tables* tables, Field field, Sink* sink) noexcept nogil:
    """effect.move"""
    cdef PlaceSet arrived = 0, movers = state._picked
    cdef Place place
    while movers:
        place = first_place(state, tables, movers)
        movers ^= bit(place)
        if has_bit(fields_on_offer(state, tables, bit(place)), field):
            place = relocate(state, tables, place, field, sink)
            fire(state, tables, place, ON_MOVE, NOWHERE)
            arrived |= bit(place)
    watch(state, tables, ON_SEES_MOVE, arrived, NOWHERE)
    conclude(state, tables, current_effect(state, tables), state._picked, sink)


cdef ActionSet mutators_on_offer(const Tables* tables, const Piece* piece) noexcept nogil:
    cdef ActionSet found = 0
    cdef int i
    for i in range(piece.count):
        if tables.cards[piece.attached[i]].type == MUTATOR:
            found |= bit_if(i == 0 or piece.attached[i] != piece.attached[i - 1], i)
    return found


cdef bint strip_target(State* state, const Tables* tables, int which, Sink* sink) noexcept nogil:
    """Discard a Mutator of the target whose turn it is, and go on to the next (effect.strip)."""
    cdef PlaceSet later = places_after(state, tables, state._picked, state._actor)
    detach(state, tables, state._actor, which, sink)
    state._actor = first_place(state, tables, later) if later else NOWHERE
    if not later:
        conclude(state, tables, current_effect(state, tables), state._picked, sink)
    return not later


cdef bint answer_effect(State* state, const Tables* tables, Action action, Sink* sink) noexcept nogil:
    """Any decision of a running ability but the choice of a card."""
    cdef Decision decision = state.decision
    cdef int _, option = action - first_answer(tables) - OPTION
    cdef Place place
    if decision == ASK_TARGET:
        place = NOWHERE if action == PASS else place_chosen(action, state.head.player)
        return pick_target(state, tables, place, sink)
    elif decision == ASK_MUTATOR and current_effect(state, tables).verb == DO_GRAFT:
        graft(state, tables, option, sink)
    elif decision == ASK_MUTATOR:
        return strip_target(state, tables, option, sink)
    elif decision == ASK_FIELD:
        move_targets(state, tables, action - MOVE_TO, sink)
    elif decision == ASK_MODE:
        for _ in range(option):
            state._row += 1 + current_effect(state, tables).governs
    elif decision != ASK_MAY:
        state._left = 0    # "up to" so many cards, and no more are taken
    elif action == first_answer(tables) + NO:
        decline(state, current_effect(state, tables))
    return True

# Taking an action, and going on to the next decision.

cdef void rally(State* state, const Tables* tables, Sink* sink) noexcept nogil:
    """action.rally, action.rally-all"""
    cdef int word
    cdef CardId card
    cdef Seat player = state.turn_player
    cdef Place obelisk = place_at(player, OBELISK)
    cdef CardSet enchantments
    cdef PlaceSet units = units_of(state, player)
    cdef PlaceSet readied = readiable(state, tables, units)
    cdef PlaceSet paid = (units if tables.rally_pays_all else readied) & ~state._having[MANALESS]
    give_up_actions(state)
    make_ready(state, tables, readied, sink)
    gain_mana(state, player, 3 * count_bits(paid) - count_bits(paid & places_in(MIDDLE)), sink)
    if is_wide(tables):
        fire_for_player(state, tables, player, ON_RALLY)
        resolve(state, tables, sink)
        return
    for word in range(2):
        enchantments = state.sides[player]._ranks[ENCHANTMENTS][word]
        while enchantments:
            card = lowest_card(player, word, enchantments)
            fire_card(state, tables, Firing(player, card, ON_RALLY, MIDDLE, obelisk, NOWHERE))
            enchantments = without_lowest(enchantments)
    resolve(state, tables, sink)


cdef inline void move(
    State* state, const Tables* tables, PlaceSet movers, Field field, Sink* sink
) noexcept nogil:
    """action.move, action.advance"""
    cdef PlaceSet arrived = 0
    cdef Place place
    while movers:
        place = relocate(state, tables, lowest_bit(movers), field, sink)
        fire(state, tables, place, ON_MOVE, NOWHERE)
        arrived |= bit(place)
        movers = without_lowest(movers)
    if is_wide(tables):
        watch(state, tables, ON_SEES_MOVE, arrived, NOWHERE)
        if has_several(arrived):
            fire_for_player(state, tables, state.turn_player, ON_ADVANCED)
        check_all_defeats(state, tables, sink)
        if is_over(state):
            return
    else:
        check_defeats(state, tables, arrived, sink)
    if exhaust(state, tables, arrived, THEN_RESOLVE, sink):
        resolve(state, tables, sink)


cdef inline const Active* starting_active(const State* state, const Tables* tables) noexcept nogil:
    """The Active whose first row is the next to run, or NULL."""
    cdef const Active* actives = &tables.cards[state._running.card].actives[0]
    cdef int i
    for i in range(MAX_ACTIVES):
        if actives[i].start == state._row - first_row(tables, &state._running):
            return &actives[i]
    return NULL


cdef void run_active(State* state, const Tables* tables, Sink* sink) noexcept nogil:
    """The mana of the running Active is paid: pay the rest, and let it act."""
    cdef PlaceSet tapped = bit(state._running.source) if starting_active(state, tables).tap else 0
    if exhaust(state, tables, tapped, THEN_RESOLVE, sink):
        resolve(state, tables, sink)


cdef void use_active(State* state, const Tables* tables, int which, bint rushing, Sink* sink) noexcept nogil:
    """action.active"""
    cdef const Active* active = &tables.cards[state._running.card].actives[which]
    if not rushing:
        spend_action(state, active.swift)
    state.sides[state.turn_player].mana -= active.mana
    if rarely(tables.curbs):
        note_use(state, state._running.source, tables.use_keys[MAX_TRIGGERS + which][state._running.card])
    state._row += active.start
    state._named_in = NO_DECISION
    if active.x:
        ask(state, ASK_AMOUNT, state.turn_player, sink)
    else:
        run_active(state, tables, sink)


cdef void activate(State* state, const Tables* tables, Place place, CardId card, Sink* sink) noexcept nogil:
    """action.actives"""
    cdef Firing firing = Firing(state.turn_player, card, ON_ACTIVE, field_of(place), place, NOWHERE)
    begin_ability(state, tables, firing, sink)
    if tables.cards[card].actives[1].start:
        state._named_in = ASK_RUSH if state.decision == ASK_RUSH else NO_DECISION
        state.decision = ASK_ACTIVE
    else:
        use_active(state, tables, 0, state.decision == ASK_RUSH, sink)


cdef inline void give_order(State* state, const Tables* tables, Action action, Sink* sink) noexcept nogil:
    cdef Place place = state._actor
    if action < ACTIVATE:
        if state.decision != ASK_RUSH:
            spend_action(state, False)
        state._target = place_at(1 - state.turn_player, action - ATTACK)
        if strike(state, tables, place, state._target, THEN_REPLY, sink):
            if finish_attack(state, tables, sink):
                resolve(state, tables, sink)
        return
    state._actor = NOWHERE
    if action < MOVE_TO:
        activate(state, tables, place, card_in(&unit_at(state, place).piece, action - ACTIVATE), sink)
    elif action < PASS:
        if state.decision != ASK_RUSH:
            spend_action(state, False)
        move(state, tables, bit(place), action - MOVE_TO, sink)
    else:
        end_action(state, tables, sink)


cdef void use_copy(
    State* state, const Tables* tables, Decision decision, CardId card, int which, Sink* sink
) noexcept nogil:
    """Do with a piece what it was named for."""
    cdef Piece piece
    cdef Zone to
    if decision == ASK_MAIN:
        state.sides[state.turn_player].mana -= cost_of(state, tables, card)
        take_piece(state, HAND, card, which, &state._playing)
        emit_card(tables, sink, PLAY, card, 0)
        go_on_paying(state, tables, sink)
        return
    take_piece(state, zone_named_in(decision), card, which, &piece)
    if decision == ASK_DISCARD or decision == ASK_FORFEIT:
        note_discard(state, tables, card, sink)
        discard_piece(state, &piece)
        gain_mana(state, state.turn_player, decision == ASK_DISCARD, sink)
    else:
        to = LIBRARY
        if decision != ASK_STOCK:
            to = current_effect(state, tables).amounts[1] if state._row else HAND
            emit_card(tables, sink, TAKEN, card, zone_named_in(decision))
        if to == LIBRARY:
            emit_card(tables, sink, STOCKED, card, 0)
        if to == TO_FIELD:
            bring_in(state, tables, &piece, sink)
        else:
            put_piece(state, tables, to, &piece)
        if decision == ASK_SEEK:
            refill_deck(state, tables, owner_of(card), sink)
    if state._left:
        go_on_taking(state, tables, sink)
    else:
        resolve(state, tables, sink)


cdef inline void name_card(State* state, const Tables* tables, CardId card, Sink* sink) noexcept nogil:
    """decision.copy"""
    if state.decision == ASK_SEEK or state.sides[owner_of(card)]._laden_count == 0:
        use_copy(state, tables, state.decision, card, PLAIN, sink)
    else:
        state._named, state._named_in = card, state.decision
        ask(state, ASK_COPY, state.head.player, sink)


cdef inline void play_card(State* state, const Tables* tables, CardId card, Sink* sink) noexcept nogil:
    spend_action(state, tables.cards[card].swift)
    name_card(state, tables, card, sink)


cdef inline void command(State* state, Place place) noexcept nogil:
    state._actor = place
    state.decision = ASK_COMMAND


cdef inline void take_main(State* state, const Tables* tables, Action action, Sink* sink) noexcept nogil:
    if action >= PLAY_CARD:
        play_card(state, tables, tables.card_at[state.turn_player][action - PLAY_CARD], sink)
    elif COMMAND <= action < ATTACK:
        command(state, place_at(state.turn_player, action - COMMAND))
    else:
        take_other_main(state, tables, action, sink)


cdef inline void take_other_main(
    State* state, const Tables* tables, Action action, Sink* sink
) noexcept nogil:
    """One that names neither a card nor a creature."""
    cdef Seat player = state.turn_player
    if action == END_TURN:
        give_up_actions(state)
        end_action(state, tables, sink)
    elif action == RALLY:
        rally(state, tables, sink)
    elif action == DRAW_TWO:
        spend_action(state, False)
        draw_cards(state, tables, player, 2, sink)
        if is_wide(tables):
            fire_for_player(state, tables, player, ON_DREW)
        end_action(state, tables, sink)
    elif action == LIBRARY_DRAW:
        spend_action(state, True)
        state.decision = ASK_LIBRARY
        if is_wide(tables):
            state.sides[player].mana -= library_draw_cost(state, tables)
            fire_for_player(state, tables, player, ON_LIBRARY_DREW)
            goes_on(state, sink)
        else:
            state.sides[player].mana -= LIBRARY_DRAW_COST
    elif action == QUICK_TOKEN:
        state.sides[player].quick_tokens -= 1
        state.actions, state.swift, state.quick = 1, True, False
        state.decision = ASK_MAIN
        if is_wide(tables):
            fire_for_player(state, tables, player, ON_QUICKENED)
            end_action(state, tables, sink)
    elif action == ACTIVATE:
        state.decision = ASK_ENCHANTMENT
    else:
        spend_action(state, False)
        state._origin = action - ADVANCE_FROM
        state.decision = ASK_DESTINATION


cdef void answer_servant(State* state, const Tables* tables, Place servant, Sink* sink) noexcept nogil:
    """Exhaust the first creature that is due or else a Servant, and take the action up again."""
    cdef Place due = first_place(state, tables, state._due)
    cdef Place place = due if servant == NOWHERE else servant
    state._due ^= bit(due)
    if not has(unit_at(state, place), TIRELESS):
        exhaust_now(state, tables, place, sink)
    if not exhaust_due(state, tables, sink):
        return
    if state._stage == THEN_PLACE:
        ask_where(state, tables, sink)
    elif state._stage == THEN_RESOLVE or finish_attack(state, tables, sink):
        resolve(state, tables, sink)


cdef void take_rarer(State* state, const Tables* tables, Action action, Sink* sink) noexcept nogil:
    cdef Field field
    cdef Decision decision = state.decision
    cdef Seat player = state.head.player
    cdef CardId card
    cdef Place place = place_chosen(action, player)    # if it names one
    cdef int[MAX_COPIES] copies
    cdef PlaceSet movers
    if decision == ASK_AMOUNT:
        state._x = 1 + action - PAY_X
        state.sides[player].mana -= state._x
        run_active(state, tables, sink)
    elif decision == ASK_DESTINATION:
        state._destination = action - MOVE_TO
        state.decision = ASK_ADVANCE
    elif decision == ASK_ADVANCE:
        if action != PASS:
            state._picked |= bit(place)
        else:
            movers, field = state._picked, state._destination
            state._picked = state._origin = state._destination = 0
            move(state, tables, movers, field, sink)
    elif decision == ASK_PAY:
        state._paid += 1
        if action < PLAY_CARD:
            state._picked |= bit(place)
        else:
            card = card_chosen(tables, action, player)
            take_card(state, HAND, card)
            put_card(state, DISCARD, card)
            note_discard(state, tables, card, sink)
        go_on_paying(state, tables, sink)
    elif decision == ASK_PLACE:
        if action >= CHOOSE_FIELD:
            place_in_field(state, tables, action - CHOOSE_FIELD, sink)
        else:
            place_on_host(state, tables, place, sink)
    elif decision == ASK_SERVANT:
        answer_servant(state, tables, NOWHERE if action == PASS else place, sink)
    elif decision == ASK_ORDER:
        begin_trigger(state, tables, action - NEXT_TRIGGER, sink)
        resolve(state, tables, sink)
    elif decision == ASK_TARGET and not is_wide(tables):
        state._running.it = place
        if apply_effect(state, tables, current_effect(state, tables), bit(place), sink):
            resolve(state, tables, sink)
    elif decision == ASK_COPY:
        card, decision = state._named, state._named_in
        state._named = state._named_in = 0
        list_copies(state, zone_named_in(decision), card, copies)
        use_copy(state, tables, decision, card, copies[action - COPY], sink)
    elif decision == ASK_ENCHANTMENT:
        activate(state, tables, place_at(player, OBELISK), card_chosen(tables, action, player), sink)
    elif PLAY_CARD <= action < first_answer(tables):
        name_card(state, tables, card_chosen(tables, action, player), sink)
    elif decision == ASK_ACTIVE:
        use_active(state, tables, action - first_answer(tables) - OPTION, state._named_in == ASK_RUSH, sink)
    elif answer_effect(state, tables, action, sink):
        resolve(state, tables, sink)


cdef inline void take_action(State* state, const Tables* tables, Action action, Sink* sink) noexcept nogil:
    if state.decision <= ASK_QUICK:
        take_main(state, tables, action, sink)
    elif state.decision <= ASK_RUSH:
        give_order(state, tables, action, sink)
    else:
        take_rarer(state, tables, action, sink)


cdef void step(State* state, const Tables* tables, Action action, Sink* sink) noexcept nogil:
    """Take an action, and then every one that is the only choice (decision.single)."""
    cdef Choices choices
    emit(sink, ACTION, state.head.player, NOTHING, NOTHING, action, EVERYONE)
    while True:
        take_action(state, tables, action, sink)
        reckon(state, tables)
        if state.decision <= ASK_QUICK:
            return
        find_small_choices(state, tables, &choices)
        if count_choices(&choices) > 1:
            return
        action = nth_choice(state, tables, &choices, 0)

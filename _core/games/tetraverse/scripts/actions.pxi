# Taking an action with a scripted set, and all that follows from it up to the next decision.


cdef inline void note_cause(State* state, int trigger, Tile tile) noexcept nogil:
    """(trigger.traps)"""
    if owner_of(state.units[tile].card) == active_player(state):
        state._scripting.cause, state._scripting.culprit = 1 + trigger, tile


cdef void begin_cast(
    State* state, const Tables* tables, CardId card, int script, Tile tile, Sink* sink
) noexcept nogil:
    """(cast.active, enchantment.cast, trigger.deeds)"""
    cdef Run run = casting(state, tables, card, script, tile)
    pay(&state.sides[owner_of(card)], cast_price(state, tables, &run))
    if tables.cards[card].type == ENCHANTMENT:
        add_card(&state.sides[owner_of(card)].beyond, &tables.cards[card])
    else:
        emit(sink, CAST_ABILITY, owner_of(card), tables.cards[card].index, tile, script + 1, EVERYONE)
    complete_action(state)
    tap_caster(state, tile)
    note_use(state, tables, &run)
    cdef const Script* paid = script_of(tables, &run)
    if paid.spends:
        add_counters(state, tables, tile, paid.counter, -<int>paid.spends, sink)
    run.moment = ON_CASTS
    begin(state, tables, run)
    note_cause(state, ON_CASTS, tile)
    cdef int types = bit(tables.cards[card].type)
    announce(state, tables, Happening(ON_CASTS, EVERYONE, NOWHERE, tile, types, 0), sink)


cdef void change_stage(State* state, const Tables* tables, CardId card, Tile tile, Sink* sink) noexcept nogil:
    """As `put_on_top`."""
    take_stage(state, tables, card, tile, sink)
    gain_passive(state, tables, tile, &tables.cards[card].passives[0])


cdef void play_unit(State* state, const Tables* tables, CardId card, Tile tile, Sink* sink) noexcept nogil:
    pay(&state.sides[owner_of(card)], card_price(state, tables, card, tile))
    if tables.cards[card].type == STRUCTURE:
        await_tile(state, BUILDER, tile)
        return
    complete_action(state)
    if tables.cards[card].type == MANIFESTATION:
        change_stage(state, tables, card, tile, sink)
    if tables.cards[card].type != MANIFESTATION:
        place_being(state, tables, card, tile, sink)
    elif health_left(&state.units[tile]) > 0:
        come_into_play(state, tables, tile, sink)
    else:
        slay(state, tables, tile, sink)
        return
    note_cause(state, ON_ENTERS, tile)


cdef void play_scripted(State* state, const Tables* tables, Tile tile, Sink* sink) noexcept nogil:
    """Play the card in hand at its site."""
    cdef CardId number = state.card
    cdef const Card* card = &tables.cards[number]
    cdef Seat player = state.head.player
    emit(sink, PLAY, player, card.index, tile, 0, only(player) if card.type == TRAP else EVERYONE)
    if is_unit_card(card):
        play_unit(state, tables, number, tile, sink)
        return
    if card.type == ENCHANTMENT:
        begin_cast(state, tables, number, 0, tile, sink)
    else:
        lay_down(state, tables, tile, sink)
        queue_arrival(state, tables, Bearer(number, tile, card.type == EQUIPMENT), sink)
    happen_for(state, tables, ON_PLAYS, player, bit(card.type), sink)


cdef void walk_scripted(State* state, const Tables* tables, Tile tile, Sink* sink) noexcept nogil:
    cdef Tile start = state.origin
    cdef TileSet passable = passable_by(state, tables, start)
    cdef int steps = 1
    while not has_tile(reachable(state, start, steps, passable), tile):
        steps += 1
    state.units[start].steps += steps
    complete_action(state)
    carry(state, tables, start, tile, sink)
    note_cause(state, ON_MOVES, tile)
    happen_to(state, tables, ON_MOVES, tile, sink)


cdef void choose_scripted(State* state, const Tables* tables, Options given, Sink* sink) noexcept nogil:
    cdef Tile site = state.origin
    if state.phase >= PICKING_UNIT:
        state.phase = MAIN
        answer(state, tables, given, sink)
    elif state.phase == SITE:
        play_scripted(state, tables, lowest_bit(given.tiles), sink)
    elif state.phase == DESTINATION:
        walk_scripted(state, tables, lowest_bit(given.tiles), sink)
    elif state.phase == WIELDER:
        begin_cast(state, tables, state._scripting.run.card, 0, lowest_bit(given.tiles), sink)
    else:
        build(state, tables, lowest_bit(given.tiles), sink)
        complete_action(state)
        come_into_play(state, tables, site, sink)
        note_cause(state, ON_ENTERS, site)


cdef void spring_scripted(State* state, const Tables* tables, Tile own_tile, Sink* sink) noexcept nogil:
    cdef Seat player = state.head.player
    cdef Side* side = &state.sides[player]
    cdef CardId card = side.traps[own_tile]
    cdef Run run = casting(state, tables, card, 0, HALF * player + own_tile)
    if is_interrupted(state):
        run.named = interrupted_for(state, tables, &run)
        if script_of(tables, &run).reflects:
            run.threat = threat_of(state, tables, &state._scripting.run)
        state._scripting.run.moment = 0
        state._scripting.paused = state._scripting.run
    elif script_of(tables, &run).trigger != ON_ACTIVE:
        run.named = only_tile(state._scripting.culprit)
    pay(side, card_price(state, tables, card, run.tile))
    reveal_trap(state, tables, own_tile, sink)
    add_card(&side.beyond, &tables.cards[card])
    complete_action(state)
    begin(state, tables, run)
    happen_for(state, tables, ON_SPRINGS, player, ANY_TYPE, sink)


cdef void play_from_hand(State* state, const Tables* tables, int index, Sink* sink) noexcept nogil:
    cdef Seat player = state.head.player
    cdef CardId card = tables.decklists[player].card_of[index]
    leave_hand(state, tables, index, sink)
    state.phase = SITE
    if tables.cards[card].type == CONSUMABLE:
        emit(sink, PLAY, player, index, NOTHING, 0, EVERYONE)
        add_card(&state.sides[player].beyond, &tables.cards[card])
        complete_action(state)
        begin(state, tables, casting(state, tables, card, 0, NOWHERE))
        happen_for(state, tables, ON_PLAYS, player, bit(CONSUMABLE), sink)


cdef CardId used_by(const Tables* tables, Seat player, Action action) noexcept nogil:
    cdef CardId card = LINES * player + 1
    while tables.programs[card].use != action:
        card += 1
    return card


cdef void open_scripted(State* state, const Tables* tables, Action action, Sink* sink) noexcept nogil:
    cdef Seat player = state.head.player
    cdef Tile tile
    cdef int number
    if action < CAST:
        await_tile(state, DESTINATION, tile_seen_by(player, action - MOVE))
    elif action >= tables.uses:
        state.phase, state._scripting.run.card = WIELDER, used_by(tables, player, action)
    elif action < UPGRADE or action >= tables.later_casts:
        action -= CAST if action < UPGRADE else tables.later_casts - 2 * TILES
        tile = tile_seen_by(player, action % TILES)
        begin_cast(state, tables, state.units[tile].card, action // TILES, tile, sink)
    elif action >= PLAY_CARD:
        play_from_hand(state, tables, action - PLAY_CARD, sink)
    elif action >= SPRING:
        spring_scripted(state, tables, action - SPRING, sink)
    else:
        number, tile = (action - UPGRADE) // HALF, HALF * player + (action - UPGRADE) % HALF
        start_upgrade(state, tables, number, tile, upgrade_price(state, tables, tile, number), sink)


cdef void tick(
    State* state, const Tables* tables, Tile tile, uint8_t* damage, uint8_t* turns, Sink* sink
) noexcept nogil:
    cdef int amount = next_tick(damage, turns)
    if amount:
        wound(state, tables, tile, unprevented(state, tables, tile, amount, sink), sink)


cdef void scripted_upkeep(State* state, const Tables* tables, Seat player, Sink* sink) noexcept nogil:
    """(upkeep.timers, upkeep.units, trigger.turns)"""
    cdef TileSet tiles = units_of(state, 1 - player, BEINGS)
    cdef Unit* unit
    cdef Tile tile
    while tiles:
        tile = first_in_order(player, tiles)
        tiles ^= only_tile(tile)
        if count_down_ailments(state, tile):
            slay(state, tables, tile, sink)
    tiles = state._owned[player]
    while tiles:
        tile = first_in_order(player, tiles)
        tiles ^= only_tile(tile)
        unit = &state.units[tile]
        tick(state, tables, tile, &unit.burn, &unit.burn_turns, sink)
        tick(state, tables, tile, &unit.poison, &unit.poison_turns, sink)
        if unit.damage and not is_given(state, tables, UNHEALABLE, tile):
            heal(state, tables, tile, stat_of(state, tables, tile, REGEN), sink)
        advance_timers(state, tables, player, tile, sink)
    happen_for(state, tables, ON_UPKEEP, player, ANY_TYPE, sink)


cdef void start_scripted_turn(State* state, const Tables* tables, Sink* sink) noexcept nogil:
    """Untap and upkeep. The draw waits for the queue."""
    cdef Scripting* scripting = &state._scripting
    cdef Boosts* boosts
    cdef Tile tile
    cdef TileSet tapped = state.tapped
    if not begin_turn(state, tables, sink):
        return
    cdef Seat player = state.head.player
    if tables.extended:    # verb.stall
        state.tapped |= tapped & state._extras.stalled
        state._extras.stalled &= ~state._owned[player]
    scripting.scripts, scripting.tosses, scripting.starting = 0, 0, True
    memset(scripting.uses, 0, sizeof(scripting.uses))
    for tile in range(TILES):
        boosts = &scripting.boosts[tile]
        memcpy(boosts.this_turn, boosts.next_turn, sizeof(boosts.next_turn))
        memset(boosts.next_turn, 0, sizeof(boosts.next_turn))
        boosts.immune = 0
    if state.turn <= 2:
        queue_arrival(state, tables, Bearer(LINES * player + CASTLE_LINE, castle_of(player), True), sink)
    scripted_upkeep(state, tables, player, sink)


cdef void close_window(State* state, const Tables* tables, Sink* sink) noexcept nogil:
    state.phase, state.head.player = MAIN, active_player(state)
    state._scripting.cause = state._scripting.culprit = 0
    if state.ending:
        start_scripted_turn(state, tables, sink)


cdef void finish_script(State* state, const Tables* tables, Sink* sink) noexcept nogil:
    cdef Scripting* scripting = &state._scripting
    scripting.run = scripting.paused
    memset(&scripting.paused, 0, sizeof(Run))
    end_if_castle_fell(state, sink)
    if state.head.player == NOBODY:
        memset(&scripting.run, 0, sizeof(Run))
        memset(scripting.queue, 0, sizeof(scripting.queue))
        scripting.starting = scripting.cause = scripting.culprit = 0
    if tables.extended and not scripting.run.card:
        state._extras.aside[0] = state._extras.aside[1] = 0


cdef inline bint can_respond(const State* state, const Tables* tables) noexcept nogil:
    cdef int32_t[MOST_RESPONSES + 1] responses
    return list_springs_and_plays(state, tables, 1 - active_player(state), True, responses) != 0


cdef void carry_on(State* state, const Tables* tables, bint offer_window, Sink* sink) noexcept nogil:
    """Do all that needs no decision: lone choices, scripts, the draw, and the turn's end."""
    cdef Scripting* scripting = &state._scripting
    cdef Options options
    while state.head.player != NOBODY:
        if is_choosing_tile(state):
            options = pending_options(state, tables)
            if has_several_tiles(options.tiles):
                return
            choose_scripted(state, tables, options, sink)    # choice.single
        elif scripting.run.card:
            if not run_script(state, tables, sink):
                return
            finish_script(state, tables, sink)
        elif scripting.queue[0].card:
            begin_waiting(state, tables, sink)
        elif scripting.starting:
            scripting.starting, state.head.player = False, active_player(state)
            draw_for_turn(state, tables, sink)
            return
        elif offer_window and can_respond(state, tables):
            state.phase, state.head.player = RESPONSE, 1 - active_player(state)
            return
        else:
            close_window(state, tables, sink)
            if not scripting.starting:
                return


cdef void take_scripted_action(State* state, const Tables* tables, Action action, Sink* sink) noexcept nogil:
    cdef Seat player = state.head.player
    cdef Options given = Options(0, 0, 0)
    cdef bint offer_window = True
    if action < END_TURN:
        set_up(state, tables, action, sink)
        if state.phase != MAIN:
            return
        start_scripted_turn(state, tables, sink)
    elif action == END_TURN:
        state.ending = True
        happen_for(state, tables, ON_TURN_END, player, ANY_TYPE, sink)
    elif action == PASS:
        offer_window = is_interrupted(state)
        state.phase, state._scripting.run.moment = MAIN, 0
    elif not is_choosing_tile(state):
        open_scripted(state, tables, action, sink)
    else:
        if action < MOVE:
            given.tiles = only_tile(tile_seen_by(player, action - CHOOSE))
        elif action < tables.picks:
            given.answers = bit(action - tables.answers)
        else:
            player = picked_player(state, tables)
            given.cards = bit(tables.decklists[player].card_of[action - tables.picks] % LINES)
        choose_scripted(state, tables, given, sink)
    carry_on(state, tables, offer_window, sink)

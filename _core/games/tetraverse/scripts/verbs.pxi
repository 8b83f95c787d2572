# What a script's verbs do.


cdef inline Tile enemy_source(const State* state, Tile victim) noexcept nogil:
    """The running script's unit, if it is in play and an enemy of the victim."""
    cdef const Run* run = &state._scripting.run
    return run.tile if run.has_unit and owner_of(run.card) != owner_of(state.units[victim].card) else NOWHERE


cdef void slay(State* state, const Tables* tables, Tile tile, Sink* sink) noexcept nogil:
    """(trigger.vanquish)"""
    cdef Tile killer = enemy_source(state, tile)
    happen_to(state, tables, ON_VANQUISHED, tile, sink)
    if killer != NOWHERE:
        announce(state, tables, Happening(ON_VANQUISHES, EVERYONE, killer, tile, ANY_TYPE, 0), sink)
    forget(state, tables, tile)
    vanquish(state, tables, tile, sink)
    state._scripting.run.felled = state._scripting.run.card != 0


cdef void wound(State* state, const Tables* tables, Tile tile, int amount, Sink* sink) noexcept nogil:
    """(trigger.damage)"""
    cdef Tile attacker = enemy_source(state, tile)
    cdef bint is_cast
    if amount:
        announce(state, tables, Happening(ON_DAMAGED, EVERYONE, NOWHERE, tile, ANY_TYPE, amount), sink)
    if amount and attacker != NOWHERE:
        is_cast = script_of(tables, &state._scripting.run).trigger == ON_ACTIVE
        if is_cast:
            announce(state, tables, Happening(ON_ATTACKED, EVERYONE, tile, attacker, ANY_TYPE, amount), sink)
        announce(state, tables, Happening(ON_HARMED, EVERYONE, tile, attacker, ANY_TYPE, amount), sink)
        if is_cast:
            announce(state, tables, Happening(ON_HITS, EVERYONE, attacker, tile, ANY_TYPE, amount), sink)
    if amount < health_left(&state.units[tile]) or is_castle(state.units[tile].card):
        take_damage(state, tables, tile, amount, sink)
    else:
        emit_unit(sink, DAMAGED, state, tables, tile, amount)
        slay(state, tables, tile, sink)


cdef void strike(State* state, const Tables* tables, Tile tile, int amount, Sink* sink) noexcept nogil:
    """(verb.sides, lasting.bane)"""
    cdef Run* run = &state._scripting.run
    cdef int power = 0
    if has_bit(tables.lends, COVERED):
        tile = victim_for(state, tables, tile)
    if owner_of(state.units[tile].card) != owner_of(run.card):
        if run.has_unit:
            power = stat_of(state, tables, run.tile, POWER)
            power += granted(state, tables, Claim(BANE, NOBODY, run.tile, NO_CARD, only_tile(tile)))
        amount = damage_to_enemy(amount, power, stat_of(state, tables, tile, ARMOR))
    amount = unprevented(state, tables, tile, amount, sink)
    run.dealt = bounded(run.dealt + amount)
    wound(state, tables, tile, amount, sink)


cdef void boost_unit(
    State* state, const Tables* tables, const Step* step, Tile tile, int amount, Sink* sink
) noexcept nogil:
    """(verb.grant)"""
    cdef Boosts* boosts = &state._scripting.boosts[tile]
    cdef int8_t* totals = boosts.this_turn
    if step.detail == MOBILITY and not has_tile(state._kinds[BEINGS], tile):
        return
    if step.turns == FOR_GOOD:
        totals = boosts.lasting
    elif step.turns == NEXT_TURN and owner_of(state._scripting.run.card) == active_player(state):
        totals = boosts.next_turn
    totals[step.detail] = bounded(totals[step.detail] + amount)
    index_unit(state, tables, tile)
    emit_unit(sink, BOOSTED, state, tables, tile, step.detail)


cdef void disarm(State* state, const Tables* tables, Tile tile, Sink* sink) noexcept nogil:
    cdef Unit* unit = &state.units[tile]
    cdef Seat player = owner_of(unit.card)
    cdef uint8_t[MAX_PIECES] pieces
    cdef int i
    for i in range(list_equipment(unit, tables, pieces)):
        add_card(&state.sides[player].beyond, &tables.cards[pieces[i]])
        emit(sink, DISCARDED, player, tables.cards[pieces[i]].index, tile, 0, EVERYONE)
    set_equipment(unit, tables, pieces, 0)
    index_unit(state, tables, tile)
    if health_left(unit) <= 0:
        slay(state, tables, tile, sink)


cdef void carry(State* state, const Tables* tables, Tile start, Tile end, Sink* sink) noexcept nogil:
    relocate(state, start, end)
    note_steps(state, end)
    follow(state, tables, start, end)
    emit_unit(sink, MOVED, state, tables, end, start)


cdef void exchange(State* state, const Tables* tables, TileSet pair, Sink* sink) noexcept nogil:
    """(verb.move)"""
    if count_bits(pair) != 2 or pair & ~state._kinds[BEINGS]:
        return
    cdef Tile first = lowest_bit(pair), second = highest_bit(pair)
    state.units[first], state.units[second] = state.units[second], state.units[first]
    state.tapped = with_marks_swapped(state.tapped, first, second)
    follow(state, tables, first, second)
    derive(state, tables)
    emit_unit(sink, MOVED, state, tables, second, first)
    emit_unit(sink, MOVED, state, tables, first, second)


cdef void apply_status(
    State* state, const Tables* tables, const Step* step, Tile tile, int amount, Sink* sink
) noexcept nogil:
    """The ailments and buffs, which are as in a plain set once the unit is known not to resist."""
    cdef const Run* run = &state._scripting.run
    cdef Effect effect = Effect(step.op, NAMED, amount, step.turns)
    if step.detail and has_tile(state._kinds[BEINGS], tile):
        if stat_of(state, tables, tile, IMMUNE) or stat_of(state, tables, tile, step.detail):
            emit_unit(sink, RESISTED, state, tables, tile, step.op)
            return
    cdef Tile end = affect(state, tables, &effect, Source(owner_of(run.card), run.tile, False), tile, sink)
    if end != tile:
        follow(state, tables, tile, end)


cdef void apply_to_unit(
    State* state, const Tables* tables, const Step* step, Tile tile, int amount, Sink* sink
) noexcept nogil:
    cdef Unit* unit = &state.units[tile]
    cdef Verb verb = <Verb>step.op
    if verb in (DO_RECOVER, DO_MEND) and is_given(state, tables, UNHEALABLE, tile):
        return
    if verb in (DO_BURN, DO_POISON, DO_STUN, DO_FREEZE, DO_EXILE, DO_PUSH, DO_PULL):
        apply_status(state, tables, step, tile, amount, sink)
    elif verb in (DO_RECOVER, DO_IMMUNE, DO_CLEANSE, DO_STEALTH):
        apply_status(state, tables, step, tile, amount, sink)
    elif verb == DO_DAMAGE:
        if amount:
            strike(state, tables, tile, amount, sink)
    elif verb == DO_DIVIDE:
        amount = state._scripting.shares[tile]
        if amount:
            strike(state, tables, tile, amount, sink)
    elif verb == DO_MEND:
        heal(state, tables, tile, unit.damage, sink)
    elif verb == DO_WARD:
        state._scripting.boosts[tile].immune = 1
        emit_unit(sink, BUFFED, state, tables, tile, DO_IMMUNE)
    elif verb == DO_GRANT:
        boost_unit(state, tables, step, tile, amount, sink)
    elif verb == DO_TAP or verb == DO_UNTAP:
        set_mark(&state.tapped, tile, verb == DO_TAP)
        emit_unit(sink, TAPPED if verb == DO_TAP else UNTAPPED, state, tables, tile, 0)
    elif verb == DO_VANQUISH:
        if not is_castle(unit.card):
            slay(state, tables, tile, sink)
    elif verb == DO_EXPOSE:
        if unit.stealth:
            lose_stealth(state, tile)
            emit_unit(sink, EXPOSED, state, tables, tile, 0)
    elif verb == DO_MARK:
        add_counters(state, tables, tile, step.detail, amount, sink)
    elif verb == DO_UNMARK:
        add_counters(state, tables, tile, step.detail, -(amount if amount else MAX_NUMBER), sink)
    elif verb == DO_STALL:
        state._extras.stalled |= only_tile(tile)
        emit_unit(sink, STALLED, state, tables, tile, 0)
    elif verb == DO_PROLONG:
        prolong(state, tables, tile, amount, sink)
    elif verb == DO_PURGE:
        purge(state, tables, tile, step.detail, sink)
    elif verb == DO_TRANSFER:
        transfer(state, tables, tile, sink)
    elif verb == DO_REVERT:
        revert(state, tables, tile, sink)
    elif verb == DO_REATTACH:
        reattach(state, tables, tile, step.detail, sink)
    elif verb == DO_RETARGET:
        retarget(state, tables, tile, sink)
    elif verb == DO_DISARM:
        disarm(state, tables, tile, sink)
    elif verb == DO_BOUNCE and has_tile(state._kinds[BEINGS], tile):
        forget(state, tables, tile)
        return_to_hand(state, tables, tile, sink)


cdef void apply_to_units(
    State* state, const Tables* tables, const Step* step, int amount, Sink* sink
) noexcept nogil:
    """(script.naming)"""
    cdef Run* run = &state._scripting.run
    cdef TileSet tiles = whose(state, run, step.whom)
    cdef Tile tile
    run.felled = False
    if step.op == DO_SWAP or step.op == DO_EXCHANGE:
        exchange(state, tables, tiles | tiles_if(step.op == DO_SWAP, source_unit(run)), sink)
        return
    while tiles:
        tile = first_in_order(owner_of(run.card), tiles)
        tiles ^= only_tile(tile)
        apply_to_unit(state, tables, step, tile, amount, sink)
        if has_bit(tables.lends, COVERED):    # a unit can fall before its own turn comes
            tiles &= standing_units(state)
    if step.op == DO_DIVIDE:
        memset(state._scripting.shares, 0, TILES)
    if step.op == DO_DAMAGE or step.op == DO_DIVIDE:
        run.spared = run.relief = run.warned = 0


cdef void take_card(
    State* state, const Tables* tables, CardId number, CardSet* zone, Sink* sink
) noexcept nogil:
    """Into its owner's hand, for all to see. A Trap is never `known`, or setting it would give it away."""
    cdef const Card* card = &tables.cards[number]
    cdef Side* side = &state.sides[owner_of(number)]
    if not zone[0] & card.copies:
        return
    remove_card(zone, card)
    add_card(&side.hand, card)
    if card.type != TRAP:
        add_card(&side.known, card)
    emit(sink, TOOK, owner_of(number), card.index, NOTHING, 0, EVERYONE)


cdef void apply_to_owner(
    State* state, const Tables* tables, const Step* step, int amount, Sink* sink
) noexcept nogil:
    cdef CardId card = state._scripting.run.card
    cdef Seat player = owner_of(card)
    cdef Side* side = &state.sides[player]
    if step.op == DO_DRAW:
        draw(state, tables, player, amount, sink)
    elif step.op == DO_FORCE_DRAW:
        draw(state, tables, 1 - player, amount, sink)
    elif step.op == DO_MANA:
        add_mana(state, player, amount, sink)
    elif step.op == DO_PAY:
        pay(side, min(amount, side.mana))
    elif step.op == DO_REFRESH:
        amount = min(amount, side.tapped_mana)
        pay(side, -amount)
        emit(sink, REFRESHED, player, NOTHING, NOTHING, amount, EVERYONE)
    elif step.op == DO_BANK:
        amount = min(amount, side.source)
        add_mana(state, player, amount, sink)
        pay(side, amount)
    elif step.op == DO_DRAIN:
        amount = min(amount, state.sides[1 - player].mana)
        pay(&state.sides[1 - player], amount)
        emit(sink, REFRESHED, 1 - player, NOTHING, NOTHING, -amount, EVERYONE)
    elif step.op == DO_MILL or step.op == DO_SCATTER:
        discard_at_random(state, tables, player ^ step.detail, step.op == DO_SCATTER, amount, sink)
    elif step.op == DO_DEFUSE:
        defuse(state, tables, traps_reached(state, tables, step), sink)
    elif step.op == DO_REBOUND:
        take_card(state, tables, card, &side.beyond, sink)
    elif step.op == DO_NEGATE:
        negate(state, tables, sink)
    elif step.op == DO_PREVENT:
        spare(state, amount)
    elif step.op == ASIDE:
        state._extras.aside[player] = whose(state, &state._scripting.run, step.of)
    elif step.op == LOOK:
        look(state, tables, amount, sink)


cdef void come_into_play(State* state, const Tables* tables, Tile tile, Sink* sink) noexcept nogil:
    """(trigger.arrival)"""
    queue_arrival(state, tables, Bearer(state.units[tile].card, tile, True), sink)
    happen_to(state, tables, ON_ENTERS, tile, sink)


cdef void place_being(State* state, const Tables* tables, CardId card, Tile tile, Sink* sink) noexcept nogil:
    """(place.being, lasting.stats)"""
    enter_play(state, tables, card, tile)
    state.tapped |= only_tile(tile)
    if stat_of(state, tables, tile, HASTY):
        state.tapped ^= only_tile(tile)
    come_into_play(state, tables, tile, sink)

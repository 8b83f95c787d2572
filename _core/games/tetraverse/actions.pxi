# Taking an action: it is opened, its tiles are chosen, and then the other player may respond.

cdef enum:
    SHORTEST_DETOUR = 4    # steps, to get round a unit


cdef inline void await_tile(State* state, int phase, Tile origin) noexcept nogil:
    state.phase = phase
    state.origin = origin


cdef inline void complete_action(State* state) noexcept nogil:
    await_tile(state, MAIN, NOWHERE)
    state.card = state.ability = 0


cdef inline void resolve_aimed(
    State* state, const Tables* tables, const Ability* ability, TileSet reach, Sink* sink
) noexcept nogil:
    """Resolve the ability that has been aimed, which completes the action."""
    cdef const Card* card = &tables.cards[state.card]
    cdef bint by_unit = card.type != TRAP and card.type != CONSUMABLE
    cdef Source source = Source(state.head.player, state.origin, by_unit)
    add_card(&state.sides[source.player].beyond, card)
    complete_action(state)
    resolve(state, tables, ability, source, reach, sink)


cdef inline void aim(
    State* state, const Tables* tables, const Ability* ability, Tile origin, Sink* sink
) noexcept nogil:
    """Ask for an ability's target, or resolve it at once if it chooses none (ability.area)."""
    await_tile(state, TARGET, origin)
    if not ability.single:
        resolve_aimed(state, tables, ability, pending_reach(state, tables, ability), sink)


cdef inline void tap_caster(State* state, Tile tile) noexcept nogil:
    state.tapped |= only_tile(tile)
    lose_stealth(state, tile)


cdef inline void put_on_top(State* state, const Tables* tables, Tile tile, Sink* sink) noexcept nogil:
    """Put the card being played on top of its earlier stage (manifest.keeps, manifest.sheds)."""
    cdef Unit* unit = &state.units[tile]
    unit.card = state.card
    while dexterity_left(unit, tables) < 0:
        shed_equipment(state, tables, tile, sink)
    gain_passive(state, tables, tile, &tables.cards[unit.card].passives[0])
    note_outlets(state, tables, state.head.player)


cdef inline void manifest(State* state, const Tables* tables, Tile tile, Sink* sink) noexcept nogil:
    put_on_top(state, tables, tile, sink)
    if health_left(&state.units[tile]) > 0:
        arrive(state, tables, tile, sink)
    else:
        vanquish(state, tables, tile, sink)
        complete_action(state)


cdef inline void build(State* state, const Tables* tables, Tile builder, Sink* sink) noexcept nogil:
    state.tapped |= only_tile(builder)
    emit_unit(sink, BUILT, state, tables, builder, 0)
    enter_play(state, tables, state.card, state.origin)


cdef inline void lay_down(State* state, const Tables* tables, Tile tile, Sink* sink) noexcept nogil:
    """Play Equipment, a Trap or a Landscape (equipment.attach, trap.set, landscape.place)."""
    cdef Seat player = state.head.player
    cdef Side* side = &state.sides[player]
    cdef const Card* card = &tables.cards[state.card]
    if card.type == EQUIPMENT:
        attach(&state.units[tile], tables, state.card)
        gain_passive(state, tables, tile, &card.passives[0])
        note_outlets(state, tables, player)
    elif card.type == TRAP:
        side.traps[tile - HALF * player] = state.card
        side._trapped |= only_tile(tile)
        note_watched(state, tables, player)
        emit(sink, SET_UNSEEN, player, NOTHING, tile, 0, only(1 - player))
    else:
        pay(side, card.cost)
        side.landscape, side.landscape_tile, side._discounted = state.card, tile, tables.within[tile][1]
    complete_action(state)


cdef void play_on(State* state, const Tables* tables, Tile tile, Sink* sink) noexcept nogil:
    """Play the card in hand at its site."""
    cdef Seat player = state.head.player
    cdef Side* side = &state.sides[player]
    cdef const Card* card = &tables.cards[state.card]
    emit(sink, PLAY, player, card.index, tile, 0, only(player) if card.type == TRAP else EVERYONE)
    if is_unit_card(card):
        pay_at(side, card.cost, tile)
        if card.type == STRUCTURE:
            await_tile(state, BUILDER, tile)
        elif card.type == MANIFESTATION:
            manifest(state, tables, tile, sink)
        else:
            enter_play(state, tables, state.card, tile)
            state.tapped |= only_tile(tile)
            arrive(state, tables, tile, sink)
    elif card.type == ENCHANTMENT:
        pay(side, card.cost)
        tap_caster(state, tile)
        aim(state, tables, &card.abilities[0], tile, sink)
    else:
        lay_down(state, tables, tile, sink)


cdef inline int path_length(const State* state, const Tables* tables, Tile start, Tile end) noexcept nogil:
    """Of the shortest free path to a destination. A detour takes two more steps, which few beings have."""
    cdef TileSet reached = only_tile(start)
    cdef int steps = 0
    if steps_left(&state.units[start]) < SHORTEST_DETOUR:
        return tables.distance[start][end]
    while not has_tile(reached, end):
        reached |= beside(reached) & empty_tiles(state)
        steps += 1
    return steps


cdef inline void walk(State* state, const Tables* tables, Tile start, Tile end, Sink* sink) noexcept nogil:
    """(move.steps)"""
    cdef int steps = path_length(state, tables, start, end)
    relocate(state, start, end)
    state.units[end].steps += steps
    note_steps(state, end)
    emit_unit(sink, MOVED, state, tables, end, start)


cdef inline void choose(State* state, const Tables* tables, Tile tile, Sink* sink) noexcept nogil:
    if state.phase == DESTINATION:
        walk(state, tables, state.origin, tile, sink)
        complete_action(state)
    elif state.phase == TARGET:
        resolve_aimed(state, tables, pending_ability(state, tables), only_tile(tile), sink)
    elif state.phase == SITE:
        play_on(state, tables, tile, sink)
    else:
        build(state, tables, tile, sink)
        arrive(state, tables, state.origin, sink)


cdef inline void leave_hand(State* state, const Tables* tables, int index, Sink* sink) noexcept nogil:
    cdef Seat player = state.head.player
    state.card = tables.decklists[player].card_of[index]
    cdef const Card* card = &tables.cards[state.card]
    remove_card(&state.sides[player].hand, card)
    remove_card(&state.sides[player].known, card)
    if sink != NULL and card.type == TRAP:
        emit(sink, TOOK_UNSEEN, player, NOTHING, NOTHING, 0, only(1 - player))


cdef inline void take_from_hand(State* state, const Tables* tables, int index, Sink* sink) noexcept nogil:
    leave_hand(state, tables, index, sink)
    cdef const Card* card = &tables.cards[state.card]
    if card.type == CONSUMABLE:
        emit(sink, PLAY, state.head.player, index, NOTHING, 0, EVERYONE)
        aim(state, tables, &card.abilities[0], NOWHERE, sink)
    else:
        state.phase = SITE


cdef inline void cast(State* state, const Tables* tables, int number, Tile tile, Sink* sink) noexcept nogil:
    cdef const Ability* ability = &tables.cards[state.units[tile].card].abilities[number]
    state.ability = number
    pay_at(&state.sides[state.head.player], ability.cost, tile)
    tap_caster(state, tile)
    emit_unit(sink, CAST_ABILITY, state, tables, tile, number + 1)
    aim(state, tables, ability, tile, sink)


cdef inline void start_upgrade(
    State* state, const Tables* tables, int number, Tile tile, int cost, Sink* sink
) noexcept nogil:
    cdef Unit* unit = &state.units[tile]
    unit.upgrading = number + 1
    unit.attached = cost
    state.sides[state.head.player].mana -= unit.attached
    state._upgradable ^= only_tile(tile)
    note_status(state, tile)
    emit_unit(sink, UPGRADING, state, tables, tile, unit.attached)


cdef inline void reveal_trap(State* state, const Tables* tables, Tile own_tile, Sink* sink) noexcept nogil:
    """It becomes the card being played."""
    cdef Seat player = state.head.player
    cdef Tile tile = HALF * player + own_tile
    cdef Side* side = &state.sides[player]
    state.card, side.traps[own_tile] = side.traps[own_tile], 0
    side._trapped ^= only_tile(tile)
    note_watched(state, tables, player)
    emit(sink, REVEAL, player, tables.cards[state.card].index, tile, 0, EVERYONE)


cdef inline void spring(State* state, const Tables* tables, Tile own_tile, Sink* sink) noexcept nogil:
    cdef Seat player = state.head.player
    reveal_trap(state, tables, own_tile, sink)
    pay(&state.sides[player], tables.cards[state.card].cost)
    aim(state, tables, &tables.cards[state.card].abilities[0], HALF * player + own_tile, sink)


cdef inline void open_action(State* state, const Tables* tables, Action action, Sink* sink) noexcept nogil:
    cdef Seat player = state.head.player
    cdef Tile tile
    cdef int number
    if action < CAST:
        await_tile(state, DESTINATION, tile_seen_by(player, action - MOVE))
    elif action < UPGRADE:
        action -= CAST
        cast(state, tables, action // TILES, tile_seen_by(player, action % TILES), sink)
    elif action >= PLAY_CARD:
        take_from_hand(state, tables, action - PLAY_CARD, sink)
    elif action >= SPRING:
        spring(state, tables, action - SPRING, sink)
    else:
        number, tile = (action - UPGRADE) // HALF, HALF * player + (action - UPGRADE) % HALF
        start_upgrade(
            state, tables, number, tile, tables.cards[state.units[tile].card].passives[1 + number].cost, sink
        )


cdef inline void resume_turn(State* state, const Tables* tables, Sink* sink) noexcept nogil:
    """The response window has closed (response.ending)."""
    state.head.player = active_player(state)
    if state.ending:
        start_turn(state, tables, sink)


cdef inline bint opens_window(State* state, const Tables* tables, Seat responder) noexcept nogil:
    """Ask a player to respond, if they can (response.window)."""
    if not springable(state, tables, responder) | castable(state, tables, responder):
        return False
    state.phase, state.head.player = RESPONSE, responder
    return True


cdef inline void pass_priority(State* state, const Tables* tables, Sink* sink) noexcept nogil:
    """After a completed action (response.again, version.one)."""
    cdef Seat active = active_player(state)
    if state.head.player != active:
        if state.head.player == NOBODY:
            return
        state.head.player = active
        if tables.head.version == 1:
            return
    if not opens_window(state, tables, 1 - active) and state.ending:
        start_turn(state, tables, sink)


cdef inline void close_menu(State* state, const Tables* tables, Action action, Sink* sink) noexcept nogil:
    """`end turn` or `pass`."""
    if action == PASS:
        complete_action(state)
        resume_turn(state, tables, sink)
    elif tables.head.version == 1:    # version.one
        start_turn(state, tables, sink)
    else:
        state.ending = True
        pass_priority(state, tables, sink)


cdef void take_action(State* state, const Tables* tables, Action action, Sink* sink) noexcept nogil:
    cdef TileSet tiles = 0
    if action >= MOVE:
        open_action(state, tables, action, sink)
    elif action >= CHOOSE:
        tiles = only_tile(tile_seen_by(state.head.player, action - CHOOSE))
    elif action >= END_TURN:
        close_menu(state, tables, action, sink)
        return
    else:
        set_up(state, tables, action, sink)
        if state.phase == MAIN:
            start_turn(state, tables, sink)
        return
    while is_choosing_tile(state):
        if not tiles:
            tiles = tile_choices(state, tables)
        if has_several_tiles(tiles):
            return
        choose(state, tables, lowest_bit(tiles), sink)    # choice.single
        tiles = 0
    pass_priority(state, tables, sink)


cdef inline CardId card_played(const Tables* tables, Seat player, Action action) noexcept nogil:
    """0 unless the action is a `play`."""
    cdef unsigned index = action - PLAY_CARD
    return tables.decklists[player].card_of[index] if index < tables.set_size else 0


cdef inline int audience(const State* state, const Tables* tables, Action action) noexcept nogil:
    """A pass is secret, as are the Trap being set and some picks (know.hidden, know.window, verb.dig)."""
    cdef Seat player = state.head.player
    if is_picking_unseen(state, tables) and action >= tables.picks:
        return only(player)
    cdef CardId card = card_played(tables, player, action)
    return only(player) if action == PASS or tables.cards[card].type == TRAP else EVERYONE


cdef inline void step(State* state, const Tables* tables, Action action, Sink* sink) noexcept nogil:
    cdef Seat player = state.head.player
    if sink != NULL:
        emit(sink, ACTION, player, NOTHING, NOTHING, action, audience(state, tables, action))
    if tables.scripted:
        take_scripted_action(state, tables, action, sink)
    else:
        take_action(state, tables, action, sink)

# The start of the game, and the Start phase of a turn.


cdef inline int active_player(const State* state) noexcept nogil:
    return (state.first + state.turn + 1) & 1


cdef void reset(State* state, const Tables* tables, Sink* sink) noexcept nogil:
    cdef int player
    for player in range(2):
        state.sides[player].deck = whole_deck()
        state.sides[player].source = MANA_SOURCE
        enter_play(state, tables, LINES * player + CASTLE_LINE, castle_of(player))
    state.first = NOBODY
    state.origin = NOWHERE
    state.head.player = random_below(state.head._key, COIN_STREAM, 0, 2)
    emit(sink, TOSS, NOTHING, NOTHING, NOTHING, state.head.player, EVERYONE)


cdef inline void enter_play(State* state, const Tables* tables, int card, int tile) noexcept nogil:
    state.units[tile].card = card
    toggle_tiles(state, owner_of(card), kind_of(&tables.cards[card]), at(tile))
    gain_passive(state, tables, tile, &tables.cards[card].passives[0])


cdef inline void gain_passive(
    State* state, const Tables* tables, int tile, const Passive* passive
) noexcept nogil:
    """Take account of a card, upgrade or Equipment that the unit has just got (passive.stealth)."""
    index_unit(state, tables, tile)
    give_stealth(state, tile, passive.stealth)


cdef void set_up(State* state, const Tables* tables, int action, Sink* sink) noexcept nogil:
    """The choice of first player, and the two mulligans (setup.order, setup.mulligan)."""
    cdef int player = state.head.player
    cdef Side* side = &state.sides[player]
    if action <= GO_SECOND:
        state.first = state.head.player = player if action == GO_FIRST else 1 - player
        state.phase = MULLIGAN
        draw(state, tables, state.first, OPENING_HAND, sink)
        draw(state, tables, 1 - state.first, OPENING_HAND, sink)
        return
    if action == TAKE_MULLIGAN:
        side.bottom, side.hand = side.hand, 0
        draw(state, tables, player, OPENING_HAND, sink)
    if player == state.first:
        state.head.player = 1 - player
    else:
        state.phase = MAIN
        start_turn(state, tables, sink)


cdef inline void count_down_ailments(State* state, const Tables* tables, int tile, Sink* sink) noexcept nogil:
    """Stun, Freeze and Exile run on the upkeep of whoever cast them (upkeep.timers)."""
    cdef Unit* unit = &state.units[tile]
    unit.stun -= unit.stun != 0
    unit.freeze -= unit.freeze != 0
    note_halted(state, tile)
    if unit.exile == 1:
        vanquish(state, tables, tile, sink)
    else:
        unit.exile -= unit.exile != 0


cdef inline void fester(
    State* state, const Tables* tables, int tile, uint8_t* damage, uint8_t* turns, Sink* sink
) noexcept nogil:
    """One tick of a Burn or a Poison."""
    cdef int amount = damage[0]
    if amount:
        turns[0] -= 1
        if turns[0] == 0:
            damage[0] = 0
        hurt(state, tables, tile, amount, sink)


cdef inline void tend(State* state, const Tables* tables, int player, int tile, Sink* sink) noexcept nogil:
    """A unit's own upkeep (upkeep.units). If it is vanquished on the way, the rest finds only zeros."""
    cdef Unit* unit = &state.units[tile]
    cdef const Passive* upgrade
    fester(state, tables, tile, &unit.burn, &unit.burn_turns, sink)
    fester(state, tables, tile, &unit.poison, &unit.poison_turns, sink)
    if unit.damage:
        heal(state, tables, tile, boost_of(state, tables, tile).regen, sink)
    unit.immune -= (unit.immune != 0) & (unit.immune != LASTING)
    unit.stealth -= (unit.stealth != 0) & (unit.stealth != LASTING)
    mark(&state._stealthy, tile, unit.stealth != 0)
    if unit.attached:
        unit.attached -= 1
        state.sides[player].mana += 1
        if unit.attached == 0:
            unit.upgrades |= 1 << unit.upgrading - 1
            tell(sink, UPGRADED, state, tables, tile, unit.upgrading)
            upgrade = &tables.cards[unit.card].passives[unit.upgrading]
            unit.upgrading = 0
            gain_passive(state, tables, tile, upgrade)


cdef void run_upkeep_abilities(
    State* state, const Tables* tables, int player, int tile, Sink* sink
) noexcept nogil:
    cdef const Passive* passives[MAX_PASSIVES]
    cdef const Ability* ability
    cdef uint32_t reach
    cdef int i
    for i in range(list_passives(&state.units[tile], tables, passives)):
        ability = &passives[i].upkeep
        reach = in_range(tables, ability, tile, 0)
        if state.units[tile].card and state.head.player != NOBODY and targets(state, player, ability, reach):
            tell(sink, TRIGGERED, state, tables, tile, 0)
            resolve(state, tables, ability, Source(player, tile, True), reach, sink)


cdef inline void upkeep(State* state, const Tables* tables, int player, Sink* sink) noexcept nogil:
    """This also ends the untap step. Most units have nothing to do, so one test passes over each."""
    cdef uint32_t tiles = state._owned[1 - player] & state._kinds[BEINGS]
    cdef uint32_t triggers = 0
    cdef uint32_t busy = 0
    cdef uint32_t free = 0
    cdef uint32_t here
    cdef int tile, regen_auras = tables.decklists[player].regen_auras
    cdef Unit* unit
    while tiles:
        if as_word(&state.units[lowest_bit(tiles)].burn):
            count_down_ailments(state, tables, lowest_bit(tiles), sink)
        tiles &= tiles - 1
    tiles = state._owned[player]
    while tiles:
        unit, here = &state.units[lowest_bit(tiles)], tiles & -tiles
        tiles ^= here
        unit.steps = 0
        free |= here & -<uint32_t>((unit._traits.mobility != 0) & (unit.freeze == 0))
        busy |= here & -<uint32_t>(
            unit.burn | unit.poison | unit.attached | unit.immune | unit.stealth | unit._traits.upkeeps
            | unit.damage * (unit._traits.regen | regen_auras) != 0
        )
    state._halted &= ~free
    busy = tiles_seen_by(player, busy)
    while busy:
        tile, here = tile_seen_by(player, lowest_bit(busy)), busy & -busy
        busy ^= here
        tend(state, tables, player, tile, sink)
        triggers |= here & -<uint32_t>(state.units[tile]._traits.upkeeps != 0)
    while triggers:
        run_upkeep_abilities(state, tables, player, tile_seen_by(player, lowest_bit(triggers)), sink)
        triggers &= triggers - 1


cdef void start_turn(State* state, const Tables* tables, Sink* sink) noexcept nogil:
    """Untap, upkeep and draw (turn.start), unless that would be a turn too many (end.cap)."""
    if state.turn >= tables.max_turns:
        cut_short(&state.head, OUT_OF_TURNS, sink)
        return
    state.turn += 1
    cdef int player = active_player(state)
    cdef Side* side = &state.sides[player]
    state.head.player = player
    emit(sink, TURN_BEGAN, player, NOTHING, NOTHING, state.turn, EVERYONE)
    side.mana += side.tapped_mana
    side.tapped_mana = 0
    state.tapped &= ~state._owned[player]
    upkeep(state, tables, player, sink)
    if state.head.player != NOBODY:
        draw(state, tables, player, 1, sink)
        add_mana(state, player, 1 if state.turn == 1 else 2, sink)

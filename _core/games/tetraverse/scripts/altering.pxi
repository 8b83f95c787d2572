# Effects that alter what a unit has: its counters, its ailments, its stage, its Equipment.


cdef void add_counters(
    State* state, const Tables* tables, Tile tile, int measure, int amount, Sink* sink
) noexcept nogil:
    """(verb.counters)"""
    cdef uint8_t* counters = &state._extras.counters[tile][measure - COUNTERS]
    amount = max(0, bounded(counters[0] + amount)) - counters[0]
    if amount:
        counters[0] += amount
        emit_unit(sink, COUNTED, state, tables, tile, amount)


cdef inline void lengthen(uint8_t* turns, int more) noexcept nogil:
    if turns[0]:
        turns[0] = bounded(turns[0] + more)


cdef void prolong(State* state, const Tables* tables, Tile tile, int more, Sink* sink) noexcept nogil:
    """(verb.ailments)"""
    cdef Unit* unit = &state.units[tile]
    if has_ailment(unit):
        lengthen(&unit.burn_turns, more)
        lengthen(&unit.poison_turns, more)
        lengthen(&unit.stun, more)
        lengthen(&unit.freeze, more)
        lengthen(&unit.exile, more)
        emit_unit(sink, PROLONGED, state, tables, tile, more)


cdef void purge(State* state, const Tables* tables, Tile tile, int ailment, Sink* sink) noexcept nogil:
    """(verb.ailments)"""
    cdef Unit* unit = &state.units[tile]
    cdef uint64_t before = as_word(&unit.burn)
    if ailment == DO_BURN:
        unit.burn = unit.burn_turns = 0
    elif ailment == DO_POISON:
        unit.poison = unit.poison_turns = 0
    elif ailment == DO_STUN:
        unit.stun = 0
    elif ailment == DO_FREEZE:
        unit.freeze = 0
    else:
        unit.exile = 0
    if as_word(&unit.burn) != before:
        note_status(state, tile)
        emit_unit(sink, PURGED, state, tables, tile, ailment)


cdef void pass_on(
    State* state, const Tables* tables, Tile tile, int ailment, int ward, int n, int turns, Sink* sink
) noexcept nogil:
    cdef Step step
    if turns:
        memset(&step, 0, sizeof(Step))
        step.op, step.detail, step.turns = ailment, ward, turns
        apply_status(state, tables, &step, tile, n, sink)


cdef inline TileSet set_aside(const State* state) noexcept nogil:
    return state._extras.aside[owner_of(state._scripting.run.card)]


cdef void transfer(State* state, const Tables* tables, Tile tile, Sink* sink) noexcept nogil:
    """(verb.ailments)"""
    cdef TileSet donors = set_aside(state) & ~only_tile(tile)
    if not donors or not has_tile(state._kinds[BEINGS], tile):
        return
    cdef Unit donor = state.units[lowest_bit(donors)]
    cleanse(state, lowest_bit(donors))
    emit_unit(sink, BUFFED, state, tables, lowest_bit(donors), DO_CLEANSE)
    pass_on(state, tables, tile, DO_BURN, NO_BURN, donor.burn, donor.burn_turns, sink)
    pass_on(state, tables, tile, DO_POISON, NO_POISON, donor.poison, donor.poison_turns, sink)
    pass_on(state, tables, tile, DO_STUN, NO_STUN, 0, donor.stun, sink)
    pass_on(state, tables, tile, DO_FREEZE, NO_FREEZE, 0, donor.freeze, sink)
    pass_on(state, tables, tile, DO_EXILE, NO_EXILE, 0, donor.exile, sink)


cdef void take_stage(State* state, const Tables* tables, CardId card, Tile tile, Sink* sink) noexcept nogil:
    """With any Dexterity that the stage is given (manifest.sheds, lasting.dexterity)."""
    state.units[tile].card = card
    index_unit(state, tables, tile)
    while spare_dexterity(state, tables, tile) < 0:
        shed_equipment(state, tables, tile, sink)
        index_unit(state, tables, tile)


cdef void revert(State* state, const Tables* tables, Tile tile, Sink* sink) noexcept nogil:
    """(verb.revert)"""
    cdef const Card* top = &tables.cards[state.units[tile].card]
    cdef Side* side = &state.sides[owner_of(state.units[tile].card)]
    if not top.previous:
        return
    emit_unit(sink, REVERTED, state, tables, tile, 0)
    add_card(&side.hand, top)
    add_card(&side.known, top)
    take_stage(state, tables, top.previous, tile, sink)
    if health_left(&state.units[tile]) <= 0:
        slay(state, tables, tile, sink)


cdef inline TileSet new_wielders(const State* state, const Tables* tables, const Run* run) noexcept nogil:
    return scripted_wielders(state, tables, run.card) & ~source_unit(run)


cdef void reattach(
    State* state, const Tables* tables, Tile tile, bint from_beyond, Sink* sink
) noexcept nogil:
    """(verb.reattach)"""
    cdef const Run* run = &state._scripting.run
    cdef const Card* card = &tables.cards[run.card]
    cdef CardSet* beyond = &state.sides[owner_of(run.card)].beyond
    if not has_tile(new_wielders(state, tables, run), tile):
        return
    if from_beyond and beyond[0] & card.copies:
        remove_card(beyond, card)
    elif not from_beyond and run.has_unit and wields(&state.units[run.tile], tables, run.card):
        take_off(state, tables, run.tile, run.card)
    else:
        return
    attach(&state.units[tile], tables, run.card)
    gain_passive(state, tables, tile, &card.passives[0])
    emit(sink, REATTACHED, owner_of(run.card), card.index, tile, 0, EVERYONE)
    queue_arrival(state, tables, Bearer(run.card, tile, True), sink)
    if run.has_unit and health_left(&state.units[run.tile]) <= 0:
        slay(state, tables, run.tile, sink)

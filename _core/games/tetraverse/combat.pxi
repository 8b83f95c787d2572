# Damage, healing and leaving play.


cdef inline void emit_unit(
    Sink* sink, int kind, const State* state, const Tables* tables, Tile tile, int amount
) noexcept nogil:
    """An event about the unit on `tile`."""
    cdef CardId card
    if sink != NULL:
        card = state.units[tile].card
        emit(sink, kind, owner_of(card), tables.cards[card].index, tile, amount, EVERYONE)


cdef inline int health_left(const Unit* unit) noexcept nogil:
    return unit._traits.health - unit.damage


cdef void leave_play(State* state, const Tables* tables, Tile tile, CardSet* zone) noexcept nogil:
    """Move a unit's stages and Equipment to a zone, and free its mana (unit.vanquish, upgrade.falls)."""
    cdef const Unit* unit = &state.units[tile]
    cdef CardId card = unit.card
    state.sides[owner_of(card)].tapped_mana += unit.attached
    while card:
        add_card(zone, &tables.cards[card])
        card = tables.cards[card].previous
    if unit.equipment[0]:
        move_equipment(unit, tables, zone)
    clear_tile(state, tables, tile)


cdef inline void vanquish(State* state, const Tables* tables, Tile tile, Sink* sink) noexcept nogil:
    emit_unit(sink, VANQUISHED, state, tables, tile, 0)
    leave_play(state, tables, tile, &state.sides[owner_of(state.units[tile].card)].beyond)


cdef void return_to_hand(State* state, const Tables* tables, Tile tile, Sink* sink) noexcept nogil:
    """Everyone sees what goes back (effect.return, know.returned)."""
    cdef Seat player = owner_of(state.units[tile].card)
    cdef Side* side = &state.sides[player]
    cdef CardSet returned = 0
    cdef const Card* card
    emit_unit(sink, RETURNED, state, tables, tile, 0)
    leave_play(state, tables, tile, &returned)
    while returned:
        card = &tables.cards[first_card(tables, player, returned)]
        returned = without_lowest(returned)
        add_card(&side.hand, card)
        add_card(&side.known, card)


cdef inline int damage_to_enemy(int printed, int power, int armor) noexcept nogil:
    """Power raises it and Armor lowers it, to no less than 0 (effect.damage)."""
    return max(0, printed + power - armor)


cdef inline void take_damage(
    State* state, const Tables* tables, Tile tile, int amount, Sink* sink
) noexcept nogil:
    """Damage stays until it is healed. A fallen Castle keeps its tile (unit.damage, end.castle)."""
    cdef Unit* unit = &state.units[tile]
    emit_unit(sink, DAMAGED, state, tables, tile, amount)
    if amount < health_left(unit):
        unit.damage += amount
    elif is_castle(unit.card):
        unit.damage = unit._traits.health
    else:
        vanquish(state, tables, tile, sink)


cdef inline void heal(State* state, const Tables* tables, Tile tile, int amount, Sink* sink) noexcept nogil:
    amount = min(amount, state.units[tile].damage)
    state.units[tile].damage -= amount
    if sink != NULL and amount:
        emit_unit(sink, HEALED, state, tables, tile, amount)

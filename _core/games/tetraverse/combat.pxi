# Targets, damage and leaving play.


cdef inline void tell(
    Sink* sink, int kind, const State* state, const Tables* tables, int tile, int amount
) noexcept nogil:
    """Report something that happened to the unit on `tile`."""
    cdef int card
    if sink != NULL:
        card = state.units[tile].card
        emit(sink, kind, owner_of(card), tables.cards[card].id, tile, amount, EVERYONE)


cdef inline uint32_t in_range(
    const Tables* tables, const Ability* ability, int origin, int bonus
) noexcept nogil:
    return tables.within[origin][ability.range + bonus]


cdef inline uint32_t targets(
    const State* state, int player, const Ability* ability, uint32_t reach
) noexcept nogil:
    """The legal targets among the tiles of `reach` (ability.target, buff.stealth)."""
    return reach & (
        state._kinds[ability.enemies] & state._owned[1 - player] & ~state._stealthy
        | state._kinds[ability.allies] & state._owned[player]
    )


cdef struct Boost:
    int power
    int armor
    int regen
    int immune


cdef inline void add_traits(Boost* boost, const Traits* traits) noexcept nogil:
    boost.power += traits.power
    boost.armor += traits.armor
    boost.regen += traits.regen
    boost.immune += traits.immune


cdef void add_auras(
    Boost* boost, const State* state, const Tables* tables, int player, int tile
) noexcept nogil:
    cdef const Passive* passives[MAX_PASSIVES]
    cdef uint32_t sources = state._auras & state._owned[player]
    cdef int source, i
    while sources:
        source = lowest_bit(sources)
        sources &= sources - 1
        for i in range(list_passives(&state.units[source], tables, passives)):
            if tables.distance[source][tile] <= passives[i].aura_range:
                add_traits(boost, &passives[i].aura)


cdef inline Boost boost_of(const State* state, const Tables* tables, int tile) noexcept nogil:
    """What a unit's own passives and the auras around it come to (passive.aura)."""
    cdef int player = owner_of(state.units[tile].card)
    cdef const Side* side = &state.sides[player]
    cdef const Passive* landscape = &tables.cards[side.landscape].passives[0]
    cdef Boost boost = Boost(0, 0, 0, 0)
    add_traits(&boost, &state.units[tile]._traits)
    if tables.distance[side.landscape_tile][tile] <= landscape.aura_range:
        add_traits(&boost, &landscape.aura)
    if state._auras & state._owned[player]:
        add_auras(&boost, state, tables, player, tile)
    return boost


cdef inline int health_left(const Unit* unit) noexcept nogil:
    return unit._traits.health - unit.damage


cdef void leave_play(State* state, const Tables* tables, int tile, uint64_t* zone) noexcept nogil:
    """Move a unit's stages and Equipment to a zone, and free its mana (unit.vanquish, upgrade.falls)."""
    cdef const Unit* unit = &state.units[tile]
    cdef int i, card = unit.card
    state.sides[owner_of(card)].tapped_mana += unit.attached
    while card:
        add_card(zone, &tables.cards[card])
        card = tables.cards[card].previous
    for i in range(MAX_EQUIPMENT):
        add_card(zone, &tables.cards[unit.equipment[i]])
    clear_tile(state, tables, tile)


cdef inline void vanquish(State* state, const Tables* tables, int tile, Sink* sink) noexcept nogil:
    tell(sink, VANQUISHED, state, tables, tile, 0)
    leave_play(state, tables, tile, &state.sides[owner_of(state.units[tile].card)].beyond)


cdef void return_to_hand(State* state, const Tables* tables, int tile, Sink* sink) noexcept nogil:
    """Everyone sees what goes back (effect.return, know.returned)."""
    cdef int player = owner_of(state.units[tile].card)
    cdef Side* side = &state.sides[player]
    cdef uint64_t returned = 0
    cdef const Card* card
    tell(sink, RETURNED, state, tables, tile, 0)
    leave_play(state, tables, tile, &returned)
    while returned:
        card = &tables.cards[first_card(tables, player, returned)]
        returned &= returned - 1
        add_card(&side.hand, card)
        add_card(&side.known, card)


cdef inline void hurt(State* state, const Tables* tables, int tile, int amount, Sink* sink) noexcept nogil:
    """Damage stays until it is healed. A fallen Castle keeps its tile (unit.damage, end.castle)."""
    cdef Unit* unit = &state.units[tile]
    tell(sink, DAMAGED, state, tables, tile, amount)
    if amount < health_left(unit):
        unit.damage += amount
    elif unit.card % LINES == CASTLE_LINE:
        unit.damage = unit._traits.health
    else:
        vanquish(state, tables, tile, sink)


cdef inline void heal(State* state, const Tables* tables, int tile, int amount, Sink* sink) noexcept nogil:
    amount = min(amount, state.units[tile].damage)
    state.units[tile].damage -= amount
    if sink != NULL and amount:
        tell(sink, HEALED, state, tables, tile, amount)


cdef inline void end_if_castle_fell(State* state, Sink* sink) noexcept nogil:
    cdef bint first_stands = health_left(&state.units[castle_of(0)]) > 0
    cdef bint second_stands = health_left(&state.units[castle_of(1)]) > 0
    if not (first_stands and second_stands):
        finish(&state.head, CASTLE_FELL, 0 if first_stands else 1 if second_stands else NOBODY, sink)

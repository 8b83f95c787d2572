# What a unit has from its card, its upgrades, its Equipment and the auras around it.

cdef enum:
    MAX_PASSIVES = 3 + MAX_PIECES


cdef inline bint has_upgrade(const Unit* unit, int number) noexcept nogil:
    """Whether the first (0) or second (1) is in effect."""
    return unit.upgrades >> number & 1


cdef inline int list_passives(const Unit* unit, const Tables* tables, const Passive** out) noexcept nogil:
    """A unit's own passives, then its upgrades', then its Equipment's. Returns how many."""
    cdef const Card* card = &tables.cards[unit.card]
    cdef int i, count = 1
    out[0] = &card.passives[0]
    for i in range(2):
        out[count] = &card.passives[1 + i]
        count += has_upgrade(unit, i)
    for i in range(SHOWN_PIECES):
        if not unit.equipment[i]:
            return count
        out[count] = &tables.cards[unit.equipment[i]].passives[0]
        count += 1
    return count + list_more_passives(unit, tables, out + count)


cdef int list_more_passives(const Unit* unit, const Tables* tables, const Passive** out) noexcept nogil:
    cdef uint8_t[MAX_PIECES] pieces
    cdef int i, count = list_equipment(unit, tables, pieces) - SHOWN_PIECES
    for i in range(count):
        out[i] = &tables.cards[pieces[SHOWN_PIECES + i]].passives[0]
    return count


cdef void sum_large_traits(State* state, const Tables* tables, Tile tile) noexcept nogil:
    """One trait at a time, with any boost of health, for a unit whose totals may not fit their bytes."""
    cdef Unit* unit = &state.units[tile]
    cdef const Passive* passives[MAX_PASSIVES]
    cdef int i, total, count = list_passives(unit, tables, passives)
    cdef size_t trait
    for trait in range(sizeof(Traits)):
        total = 0
        for i in range(count):
            total += (<const uint8_t*>&passives[i].traits)[trait]
        (<uint8_t*>&unit._traits)[trait] = min(total, MAX_TOTAL)
    unit._traits.health = min(unit._traits.health + state._scripting.boosts[tile].lasting[HEALTH], MAX_TOTAL)
    if not tables.scripted:    # it indexes `within`, and more would reach no farther
        unit._traits.range = min(unit._traits.range, MAX_DISTANCE * (1 + SHOWN_PIECES))


cdef inline int upgrades_of(const Card* card) noexcept nogil:
    """A bit for each upgrade that a card has."""
    return (card.passives[1].cost != 0) | (card.passives[2].cost != 0) << 1


cdef void index_unit(State* state, const Tables* tables, Tile tile) noexcept nogil:
    """Note what follows from a unit's cards and upgrades (passive.keywords)."""
    cdef Unit* unit = &state.units[tile]
    cdef const Card* card = &tables.cards[unit.card]
    cdef const Passive* passives[MAX_PASSIVES]
    cdef uint64_t total = 0    # all eight traits at once: with four plain pieces, each sum fits its byte
    cdef int i, auras = 0
    for i in range(list_passives(unit, tables, passives)):
        total += as_word(&passives[i].traits)
        auras |= passives[i].aura_range
    memcpy(&unit._traits, &total, 8)
    if unit.equipment[SHOWN_PIECES - 1] | tables.scripted:
        sum_large_traits(state, tables, tile)
    set_mark(&state._auras, tile, auras != 0)
    set_mark(&state._versatile, tile, card.abilities[1].count != 0)
    set_mark(&state._upgradable, tile, (upgrades_of(card) != unit.upgrades) & (unit.upgrading == 0))
    note_halted(state, tile)


cdef inline void gain_passive(
    State* state, const Tables* tables, Tile tile, const Passive* passive
) noexcept nogil:
    """Take account of a card, upgrade or Equipment that the unit has just got (passive.stealth)."""
    index_unit(state, tables, tile)
    give_stealth(state, tile, passive.stealth)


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
    Boost* boost, const State* state, const Tables* tables, Seat player, Tile tile
) noexcept nogil:
    cdef const Passive* passives[MAX_PASSIVES]
    cdef TileSet sources = state._auras & state._owned[player]
    cdef Tile source
    cdef int i
    while sources:
        source = lowest_bit(sources)
        sources = without_first_tile(sources)
        for i in range(list_passives(&state.units[source], tables, passives)):
            if tables.distance[source][tile] <= passives[i].aura_range:
                add_traits(boost, &passives[i].aura)


cdef inline Boost boost_of(const State* state, const Tables* tables, Tile tile) noexcept nogil:
    """What a unit's own passives and the auras around it come to (passive.aura)."""
    cdef Seat player = owner_of(state.units[tile].card)
    cdef const Side* side = &state.sides[player]
    cdef const Passive* landscape = &tables.cards[side.landscape].passives[0]
    cdef Boost boost = Boost(0, 0, 0, 0)
    add_traits(&boost, &state.units[tile]._traits)
    if tables.distance[side.landscape_tile][tile] <= landscape.aura_range:
        add_traits(&boost, &landscape.aura)
    if state._auras & state._owned[player]:
        add_auras(&boost, state, tables, player, tile)
    return boost

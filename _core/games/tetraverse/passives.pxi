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
    if tables.scripted:
        total = unit._traits.health + state._scripting.boosts[tile].lasting[HEALTH]
        unit._traits.health = min(total, MAX_TOTAL)
    else:    # it indexes `within`, and more would reach no farther
        unit._traits.range = min(unit._traits.range, MAX_DISTANCE * (1 + SHOWN_PIECES))


cdef inline int upgrades_of(const Card* card) noexcept nogil:
    """A bit for each upgrade that a card has."""
    return (card.passives[1].cost != 0) | (card.passives[2].cost != 0) << 1


cdef inline void note_first_ability(State* state, Tile tile, const Ability* ability) noexcept nogil:
    cdef const Unit* unit = &state.units[tile]
    cdef int i, reach = cast_range(unit, ability)
    cdef bint attacks = (ability.enemies != 0) & (ability.allies == 0)
    cdef bint usual = attacks & (ability.enemies == UNITS) & (<unsigned>(reach - 1) < USUAL_RANGES)
    for i in range(USUAL_RANGES):
        set_mark(&state._attackers[i], tile, attacks & (reach == 1 + i))
    set_mark(&state._peculiar, tile, (ability.count != 0) & (not usual) | (unit._traits.range != 0))


cdef inline CardSet outlets_of(const Unit* being, const Tables* tables) noexcept nogil:
    """A scripted set keeps none."""
    return 0 if tables.scripted else tables.cards[being.card].next_stages | wieldable_by(being, tables)


cdef void note_outlets(State* state, const Tables* tables, Seat player) noexcept nogil:
    """Call this when a player's beings or their Equipment change (manifest.play, equipment.attach)."""
    cdef TileSet beings = units_of(state, player, BEINGS)
    cdef CardSet outlets = 0
    while beings:
        outlets |= outlets_of(&state.units[lowest_bit(beings)], tables)
        beings = without_first_tile(beings)
    state.sides[player]._outlets = outlets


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
    set_mark(&state._fitted, tile, unit.equipment[0] | unit.upgrades != 0)
    note_first_ability(state, tile, &card.abilities[0])
    note_status(state, tile)


cdef inline void gain_passive(
    State* state, const Tables* tables, Tile tile, const Passive* passive
) noexcept nogil:
    """Take account of a card, upgrade or Equipment that the unit has just got (passive.stealth)."""
    index_unit(state, tables, tile)
    give_stealth(state, tile, passive.stealth)


cdef inline int trait_in(const Traits* traits, int trait) noexcept nogil:
    return (<const uint8_t*>traits)[trait]


cdef int from_auras(
    const State* state, const Tables* tables, Seat player, Tile tile, int trait
) noexcept nogil:
    cdef const Side* side = &state.sides[player]
    cdef const Passive* passives[MAX_PASSIVES]
    cdef const Passive* landscape = &tables.cards[side.landscape].passives[0]
    cdef TileSet sources = state._auras & state._owned[player]
    cdef Tile source
    cdef int i, total = aura_gift(landscape, tables.distance[side.landscape_tile][tile], trait)
    while sources:
        source = lowest_bit(sources)
        sources = without_first_tile(sources)
        for i in range(list_passives(&state.units[source], tables, passives)):
            total += aura_gift(passives[i], tables.distance[source][tile], trait)
    return total


cdef inline int aura_gift(const Passive* passive, int distance, int trait) noexcept nogil:
    return trait_in(&passive.aura, trait) * (distance <= passive.aura_range)


cdef inline int trait_of(const State* state, const Tables* tables, Tile tile, int trait) noexcept nogil:
    """What a unit's own passives and the auras around it come to (passive.aura)."""
    cdef Seat player = owner_of(state.units[tile].card)
    cdef int own = trait_in(&state.units[tile]._traits, trait)
    if trait_in(&tables.decklists[player].auras, trait):
        return own + from_auras(state, tables, player, tile, trait)
    return own

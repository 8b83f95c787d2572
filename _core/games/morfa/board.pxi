# Places, and the units on them.

cdef inline int owner_of(int card) noexcept nogil:
    return card >> 7


cdef inline int side_of(int place) noexcept nogil:
    return place >> 5


cdef inline int spot_of(int place) noexcept nogil:
    return place & 31


cdef inline int place_at(int player, int spot) noexcept nogil:
    return 32 * player + spot


cdef inline int field_of(int place) noexcept nogil:
    """table.structures"""
    if spot_of(place) < OBELISK:
        return spot_of(place) >> 3
    return MIDDLE if spot_of(place) == OBELISK else RIGHT * side_of(place)


cdef inline uint64_t on_both_sides(uint64_t spots) noexcept nogil:
    return spots | spots << 32


cdef inline uint64_t all_spaces() noexcept nogil:
    return on_both_sides(bit(OBELISK) - 1)


cdef inline uint64_t spaces_in(int player, int field) noexcept nogil:
    return (bit(SPACES) - 1) << place_at(player, SPACES * field)


cdef inline uint64_t places_in(int field) noexcept nogil:
    cdef uint64_t structures = (
        (field == MIDDLE) * on_both_sides(bit(OBELISK))
        | <uint64_t>(field != MIDDLE) << place_at(field >> 1, PYLON)
    )
    return on_both_sides(spaces_in(0, field)) | structures


cdef inline uint64_t spots_of(uint64_t places, int player) noexcept nogil:
    return <uint32_t>(places >> 32 * player)


cdef inline uint64_t just(int place) noexcept nogil:
    """The set of one place, which may be NOWHERE."""
    return 0 if place == NOWHERE else bit(place)


cdef inline uint64_t units_of(const State* state, int player) noexcept nogil:
    return state.occupied & (bit(SPOTS) - 1) << place_at(player, 0)


cdef inline uint64_t creatures_of(const State* state, int player) noexcept nogil:
    return state.occupied & (bit(OBELISK) - 1) << place_at(player, 0)


cdef inline uint64_t ready_creatures(const State* state, int player) noexcept nogil:
    return creatures_of(state, player) & ~state.exhausted


cdef inline uint64_t shielded(const State* state) noexcept nogil:
    """The Obelisks whose Pylons stand (table.shield)."""
    return (state.occupied & on_both_sides(bit(PYLON))) >> (PYLON - OBELISK)


cdef inline uint64_t free_spaces(const State* state, int player, int field) noexcept nogil:
    return spaces_in(player, field) & ~state.occupied


cdef inline int fields_holding(uint64_t places, int player) noexcept nogil:
    """A bit for each field in which one of that player's spaces is among `places`."""
    cdef uint32_t spots = spots_of(places, player)
    # A field is a byte: carry any bit of it into its top bit, and multiply those three together.
    return (((spots & 0x7F7F7F) + 0x7F7F7F | spots) & 0x808080) * 0x4081 >> 21 & ALL_FIELDS


cdef inline int fields_holding_two(uint64_t places, int player) noexcept nogil:
    """Likewise for two spaces or more: the fields that still hold one without their lowest."""
    cdef uint32_t spots = spots_of(places, player)
    return fields_holding(spots & (spots | 0x808080) - 0x010101, 0)


cdef inline int adjacent_to(int fields) noexcept nogil:
    """The fields next to any of these, a bit for each (table.fields)."""
    return (fields << 1 | fields >> 1) & ALL_FIELDS


cdef inline Unit* unit_at(const State* state, int place) noexcept nogil:
    return <Unit*>&state.units[side_of(place)][spot_of(place)]


cdef inline uint8_t* cost_at(const State* state, int place) noexcept nogil:
    return <uint8_t*>&state.sides[side_of(place)]._costs[spot_of(place)]


cdef inline bint overlap(const uint64_t* ranks, const uint64_t* others) noexcept nogil:
    """Whether two sets of one player's cards have a card in common."""
    return (ranks[0] & others[0]) | (ranks[1] & others[1]) != 0


cdef inline bint has(const Unit* unit, int keyword) noexcept nogil:
    return unit._keywords >> keyword & 1


cdef inline int remaining_hp(const Unit* unit) noexcept nogil:
    return unit._hp - unit.damage


cdef inline void tell_card(const Tables* tables, Sink* sink, int kind, int card, int amount) noexcept nogil:
    if sink != NULL:
        emit(sink, kind, owner_of(card), tables.cards[card].index, NOTHING, amount, EVERYONE)


cdef inline void tell_unit(
    const State* state, const Tables* tables, Sink* sink, int kind, int place, int amount
) noexcept nogil:
    if sink != NULL:
        emit(
            sink, kind, side_of(place), tables.cards[unit_at(state, place).piece.card].index, spot_of(place),
            amount, EVERYONE,
        )


cdef inline void map_keywords(State* state, uint64_t places, int keywords) noexcept nogil:
    """Flip `places` in the map of each of those keywords."""
    cdef int keyword
    for keyword in range(MAPPED_KEYWORDS):
        state._having[keyword] ^= places & -<uint64_t>(keywords >> keyword & 1)


cdef inline void add_boost(Unit* unit, const Boost* boost) noexcept nogil:
    unit._atk += boost.atk
    unit._hp += boost.hp
    unit._armor += boost.armor
    unit._keywords |= boost.keywords


cdef void sum_up(State* state, const Tables* tables, int place) noexcept nogil:
    """Work out a unit's numbers and keywords afresh (piece.stats)."""
    cdef Unit* unit = unit_at(state, place)
    cdef const Card* card = &tables.cards[unit.piece.card]
    cdef int i, word, player = side_of(place), before = unit._keywords
    cdef uint64_t enchantments
    unit._atk = card.boost.atk + unit.piece.atk
    unit._hp = card.boost.hp + unit.piece.hp
    unit._armor = card.boost.armor
    unit._keywords = card.boost.keywords
    unit._triggers = card.triggers
    state.sides[player]._costs[spot_of(place)] = card.cost
    for i in range(unit.piece.count):
        card = &tables.cards[unit.piece.attached[i]]
        if card.type == MUTATOR:
            add_boost(unit, &card.boost)
            unit._triggers |= card.triggers
    unit._own_keywords = unit._keywords
    for word in range(2):
        enchantments = state.sides[player]._ranks[ENCHANTMENTS][word]
        while enchantments:
            card = &tables.cards[RANKS * player + 64 * word + lowest_bit(enchantments)]
            enchantments &= enchantments - 1
            if spot_of(place) < OBELISK:
                add_boost(unit, &card.auras[field_of(place) == MIDDLE])
            elif spot_of(place) == OBELISK:
                add_boost(unit, &card.boost)
    map_keywords(state, bit(place), before ^ unit._keywords)


cdef void sum_up_all(State* state, const Tables* tables, uint64_t places) noexcept nogil:
    while places:
        sum_up(state, tables, lowest_bit(places))
        places &= places - 1


cdef void find_advance_limit(State* state, int player) noexcept nogil:
    """action.advance-limit"""
    cdef uint8_t limit = 0
    cdef int spot
    for spot in range(<int>sizeof(state.sides[player]._costs)):
        limit = max(limit, state.sides[player]._costs[spot])
    state.sides[player]._advance_limit = limit


cdef uint64_t those_that_are(
    const State* state, const Tables* tables, uint64_t places, int which
) noexcept nogil:
    """The units among `places` that are damaged, or else Yin, Yang or Void (piece.type)."""
    cdef uint64_t found = 0
    cdef const Unit* unit
    cdef bint fits
    while places:
        unit = unit_at(state, lowest_bit(places))
        fits = unit.damage > 0 if which == WHICH_DAMAGED else tables.cards[unit.piece.card].nature == which
        found |= <uint64_t>fits << lowest_bit(places)
        places &= places - 1
    return found


cdef inline int relocate(State* state, const Tables* tables, int place, int field, Sink* sink) noexcept nogil:
    """Move a ready creature to its side's lowest free space in a field, and return that (table.spaces)."""
    cdef int player = side_of(place), arrival = lowest_bit(free_spaces(state, player, field))
    cdef Unit* unit = unit_at(state, arrival)
    unit[0] = unit_at(state, place)[0]
    memset(unit_at(state, place), 0, sizeof(Unit))
    state.occupied ^= bit(place) | bit(arrival)
    map_keywords(state, bit(place) | bit(arrival), unit._keywords)
    cost_at(state, arrival)[0], cost_at(state, place)[0] = cost_at(state, place)[0], 0
    if overlap(state.sides[player]._ranks[ENCHANTMENTS], tables.local_auras[player]):
        sum_up(state, tables, arrival)
    tell_unit(state, tables, sink, MOVED, arrival, 0)
    return arrival

# Places, and the units on them.


cdef inline int either(bint flag, int chosen, int otherwise) noexcept nogil:
    """`chosen` for a flag of 1 and `otherwise` for 0, without a branch."""
    return otherwise ^ (chosen ^ otherwise) & -<int>flag


cdef inline bint is_wide(const Tables* tables) noexcept nogil:
    return rarely(tables.wide)


cdef inline uint64_t bit_if(bint flag, int index) noexcept nogil:
    """The set of `index` for a flag of 1, and the empty set for 0, without a branch."""
    return <uint64_t>flag << index


cdef inline Seat owner_of(CardId card) noexcept nogil:
    return card >> 7


cdef inline Seat side_of(Place place) noexcept nogil:
    return place >> 5


cdef inline Spot spot_of(Place place) noexcept nogil:
    return place & 31


cdef inline Place place_at(Seat player, Spot spot) noexcept nogil:
    return 32 * player + spot


cdef inline bint is_space(Place place) noexcept nogil:
    """Whether it is a creature's place, and not a structure's."""
    return spot_of(place) < OBELISK


cdef inline Field field_of_space(Place place) noexcept nogil:
    return spot_of(place) >> 3


cdef inline Field field_of(Place place) noexcept nogil:
    """table.structures"""
    if is_space(place):
        return field_of_space(place)
    return MIDDLE if spot_of(place) == OBELISK else RIGHT * side_of(place)


cdef inline PlaceSet on_both_sides(SpotSet spots) noexcept nogil:
    return spots | spots << 32


cdef inline PlaceSet all_spaces() noexcept nogil:
    return on_both_sides(bits_below(OBELISK))


cdef inline PlaceSet spaces_in(Seat player, Field field) noexcept nogil:
    return bits_below(SPACES) << place_at(player, SPACES * field)


cdef inline PlaceSet places_in(Field field) noexcept nogil:
    """Both sides' spaces and structures in a field. Half a side field's number is its Pylon's owner."""
    cdef PlaceSet structures = (
        (field == MIDDLE) * on_both_sides(bit(OBELISK))
        | bit_if(field != MIDDLE, place_at(field >> 1, PYLON))
    )
    return on_both_sides(spaces_in(0, field)) | structures


cdef inline SpotSet spots_of(PlaceSet places, Seat player) noexcept nogil:
    return <uint32_t>(places >> 32 * player)


cdef inline PlaceSet only_place(Place place) noexcept nogil:
    """The set of one place, which may be NOWHERE."""
    return 0 if place == NOWHERE else bit(place)


cdef inline PlaceSet units_of(const State* state, Seat player) noexcept nogil:
    return state.occupied & bits_below(SPOTS) << place_at(player, 0)


cdef inline PlaceSet creatures_of(const State* state, Seat player) noexcept nogil:
    return state.occupied & bits_below(OBELISK) << place_at(player, 0)


cdef inline PlaceSet all_creatures(const State* state) noexcept nogil:
    return state.occupied & all_spaces()


cdef inline bint is_exhausted(const State* state, Place place) noexcept nogil:
    return has_bit(state.exhausted, place)


cdef inline PlaceSet ready_creatures(const State* state, Seat player) noexcept nogil:
    return creatures_of(state, player) & ~state.exhausted


cdef inline SpotSet ready_spots(const State* state, Seat player) noexcept nogil:
    return spots_of(state.occupied & ~state.exhausted, player) & bits_below(OBELISK)


cdef inline PlaceSet shielded_obelisks(const State* state) noexcept nogil:
    """The Obelisks whose Pylons stand (table.shield)."""
    return (state.occupied & on_both_sides(bit(PYLON))) >> (PYLON - OBELISK)


cdef inline PlaceSet free_spaces(const State* state, Seat player, Field field) noexcept nogil:
    return spaces_in(player, field) & ~state.occupied


cdef inline FieldSet fields_holding(PlaceSet places, Seat player) noexcept nogil:
    """A bit for each field in which one of that player's spaces is among `places`."""
    cdef uint32_t spots = spots_of(places, player)
    # A field is a byte: carry any bit of it into its top bit, and multiply those three together.
    return (((spots & 0x7F7F7F) + 0x7F7F7F | spots) & 0x808080) * 0x4081 >> 21 & ALL_FIELDS


cdef inline FieldSet fields_holding_two(PlaceSet places, Seat player) noexcept nogil:
    """Likewise for two spaces or more: the fields that still hold one without their lowest."""
    cdef uint32_t spots = spots_of(places, player)
    return fields_holding(spots & (spots | 0x808080) - 0x010101, 0)


cdef inline FieldSet adjacent_to(FieldSet fields) noexcept nogil:
    """The fields next to any of these, a bit for each (table.fields)."""
    return (fields << 1 | fields >> 1) & ALL_FIELDS


cdef inline Unit* unit_at(const State* state, Place place) noexcept nogil:
    return <Unit*>&state.units[side_of(place)][spot_of(place)]


cdef inline uint8_t* cost_at(const State* state, Place place) noexcept nogil:
    return <uint8_t*>&state.sides[side_of(place)]._costs[spot_of(place)]


cdef inline CardId card_in(const Piece* piece, int number) noexcept nogil:
    """The top card for 0, or else that attached card, from 1."""
    return piece.attached[number - 1] if number else piece.card


cdef inline bint is_summoned(const Card* card) noexcept nogil:
    return card.copies == 0 and card.type == CREATURE


cdef inline bint overlap(const CardSet* ranks, const CardSet* others) noexcept nogil:
    """Whether two sets of one player's cards have a card in common."""
    return (ranks[0] & others[0]) | (ranks[1] & others[1]) != 0


cdef inline bint has(const Unit* unit, int keyword) noexcept nogil:
    return unit._keywords >> keyword & 1


cdef inline bint has_ability(TriggerSet triggers, Trigger trigger) noexcept nogil:
    return triggers >> <int>trigger & 1


cdef inline int remaining_hp(const Unit* unit) noexcept nogil:
    return unit._hp - unit.damage


cdef inline void emit_card(
    const Tables* tables, Sink* sink, int kind, CardId card, int amount
) noexcept nogil:
    if sink != NULL:
        emit(sink, kind, owner_of(card), tables.cards[card].index, NOTHING, amount, EVERYONE)


cdef inline void emit_unit(
    const State* state, const Tables* tables, Sink* sink, int kind, Place place, int amount
) noexcept nogil:
    if sink != NULL:
        emit(
            sink, kind, side_of(place), tables.cards[unit_at(state, place).piece.card].index, spot_of(place),
            amount, EVERYONE,
        )


cdef inline void flip_in_keyword_maps(State* state, PlaceSet places, unsigned keywords) noexcept nogil:
    """Flip `places` in the map of each of those keywords. None takes the same path as one."""
    keywords &= bits_below(MAPPED_KEYWORDS)
    state._having[lowest_bit(keywords | bit(MAPPED_KEYWORDS - 1))] ^= places & all_if(keywords != 0)
    while rarely(has_several(keywords)):
        keywords = without_lowest(keywords)
        state._having[lowest_bit(keywords)] ^= places


cdef inline void add_boost(Unit* unit, const Boost* boost) noexcept nogil:
    unit._atk += boost.atk
    unit._hp += boost.hp
    unit._armor += boost.armor
    unit._keywords |= boost.keywords


cdef void refresh_stats(State* state, const Tables* tables, Place place) noexcept nogil:
    """Work out a unit's numbers and keywords afresh, but for lasting effects (piece.stats)."""
    cdef Unit* unit = unit_at(state, place)
    cdef const Card* card = &tables.cards[unit.piece.card]
    cdef int i, word
    cdef Seat player = side_of(place)
    cdef int before = unit._keywords
    cdef CardSet enchantments
    unit._atk = card.boost.atk + unit.piece.atk
    unit._hp = card.boost.hp + unit.piece.hp
    unit._armor = card.boost.armor
    unit._keywords = card.boost.keywords
    unit._triggers = <uint8_t>card.triggers
    unit._traits = 0
    state.sides[player]._costs[spot_of(place)] = card.cost
    for i in range(unit.piece.count):
        card = &tables.cards[unit.piece.attached[i]]
        if card.type == MUTATOR:
            add_boost(unit, &card.boost)
            unit._triggers |= <uint8_t>card.triggers
    unit._own_keywords = unit._keywords
    for word in range(2):
        enchantments = state.sides[player]._ranks[ENCHANTMENTS][word]
        while enchantments:
            card = &tables.cards[lowest_card(player, word, enchantments)]
            enchantments = without_lowest(enchantments)
            if is_space(place):
                add_boost(unit, &card.auras[field_of(place) == MIDDLE])
            elif spot_of(place) == OBELISK:
                add_boost(unit, &card.boost)
    if is_wide(tables):
        add_boons(state, unit, place)
    flip_in_keyword_maps(state, bit(place), before ^ unit._keywords)


cdef void refresh_all_stats(State* state, const Tables* tables, PlaceSet places) noexcept nogil:
    while places:
        refresh_stats(state, tables, lowest_bit(places))
        places = without_lowest(places)


cdef inline Place relocate(
    State* state, const Tables* tables, Place place, Field field, Sink* sink
) noexcept nogil:
    """Move a creature to its side's lowest free space in a field, and return that (table.spaces)."""
    cdef Seat player = side_of(place)
    cdef Place arrival = lowest_bit(free_spaces(state, player, field))
    cdef Unit* unit = unit_at(state, arrival)
    unit[0] = unit_at(state, place)[0]
    memset(unit_at(state, place), 0, sizeof(Unit))
    state.occupied ^= bit(place) | bit(arrival)
    flip_in_keyword_maps(state, bit(place) | bit(arrival), unit._keywords)
    cost_at(state, arrival)[0], cost_at(state, place)[0] = cost_at(state, place)[0], 0
    survey_move(state, place, arrival)
    if is_wide(tables):
        follow_unit(state, tables, place, arrival)
    if overlap(state.sides[player]._ranks[ENCHANTMENTS], tables.local_auras[player]):
        refresh_stats(state, tables, arrival)
    emit_unit(state, tables, sink, MOVED, arrival, 0)
    return arrival

# Effects that hold while their cards are in play. They are worked into the units' totals by `reckon`.

cdef enum:
    TYPE_LAYER = 0
    KEYWORD_LAYER = 1
    NUMBER_LAYER = 2
    SWAP_LAYER = 3
    LAYERS = 4


# What one layer adds to a unit.
cdef struct Gain:
    int atk
    int hp
    int armor
    int keywords
    int traits
    int bars               # a bit for NO_FIGHTING and so on
    Nature nature
    int losses             # as `losses_of` gives them
    bint swaps


cdef int list_in_play(const State* state, const Tables* tables, Trigger kind, Firing* out) noexcept nogil:
    """Write a firing for each card in play that has an ability of this kind, and return how many."""
    cdef const uint16_t* rows = &tables.first_row[<int>kind][0]
    cdef PlaceSet places = all_creatures(state)
    cdef const Piece* piece
    cdef CardSet enchantments
    cdef CardId card
    cdef Place place
    cdef Seat player
    cdef int i, count = 0
    if not has_ability(tables.triggers, kind):
        return 0
    while places:
        place = lowest_bit(places)
        piece = &unit_at(state, place).piece
        for i in range(1 + piece.count):
            card = card_in(piece, i)
            if rows[card] and (i == 0 or tables.cards[card].type == MUTATOR):
                if rarely(tables.curbs) and is_silenced(state, tables, place, card, SILENT_ALL):
                    continue
                out[count] = Firing(side_of(place), card, kind, field_of_space(place), place, NOWHERE)
                count += 1
        places = without_lowest(places)
    for player in range(2):
        place = place_at(player, OBELISK)
        for i in range(2 * has_bit(state.occupied, place)):
            enchantments = state.sides[player]._ranks[ENCHANTMENTS][i]
            while enchantments:
                card = lowest_card(player, i, enchantments)
                if rows[card]:
                    out[count] = Firing(player, card, kind, MIDDLE, place, NOWHERE)
                    count += 1
                enchantments = without_lowest(enchantments)
    return count


cdef const Effect* next_holding(
    const State* state, const Tables* tables, const Firing* by, const Effect* last
) noexcept nogil:
    """A passive's next effect whose condition is true, or NULL. With NULL for `last`, its first."""
    cdef const Effect* effect = &tables.effects[first_row(tables, by)]
    if last != NULL:
        effect = last + 1
    while effect.condition != NO_CONDITION:
        effect += 1 + (0 if condition_holds(state, tables, effect, by) else effect.governs)
    if effect.verb == NO_VERB:
        return NULL
    return effect


cdef inline int layer_of(const Effect* effect) noexcept nogil:
    """lasting.layers; LAYERS for a verb that changes no unit's totals."""
    if effect.pick == NO_TARGET or effect.verb in (DO_GUARDED, DO_SHARPEN, DO_DOUBLE, DO_COVER, DO_USURP):
        return LAYERS
    if effect.verb == DO_INVERTED:
        return SWAP_LAYER
    return TYPE_LAYER if effect.verb == DO_IS else NUMBER_LAYER if effect.verb == DO_AURA else KEYWORD_LAYER


cdef inline void add_to_gain(Gain* gain, const Effect* effect, Amounts amounts) noexcept nogil:
    """What each lasting verb does to a unit (lasting.holds)."""
    if effect.verb == DO_AURA:
        gain.atk += amounts.n
        gain.hp += amounts.second
    elif effect.verb == DO_IS:
        gain.nature = max(gain.nature, YIN + amounts.n)
    elif effect.verb == DO_CANNOT and amounts.n >= TIMED_DEEDS:
        gain.traits |= BARRED
        gain.bars |= 1 << (amounts.n - TIMED_DEEDS)
    elif effect.verb == DO_CANNOT:
        gain.traits |= traits_of_deed(amounts.n)
    elif effect.verb == DO_LACKS:
        gain.losses |= losses_of(amounts.n)
    elif effect.verb == DO_SILENCED:
        gain.losses |= lost_to(GIFT_SILENCE + amounts.n)
    elif effect.verb == DO_INVERTED:
        gain.swaps = not gain.swaps
    elif amounts.n == GIFT_ARMOR:
        gain.armor += amounts.second
    else:
        gain.keywords |= 1 << (amounts.n - GIFT_KEYWORD)


cdef inline void take_gain(State* state, Place place, const Gain* gain) noexcept nogil:
    cdef Unit* unit = unit_at(state, place)
    cdef int bar, before = unit._keywords
    for bar in range(BARS):
        state._barred[bar] |= bit_if(has_bit(gain.bars, bar), place)
    unit._atk += cut_to(MAX_GAIN, gain.atk)
    unit._hp += cut_to(MAX_GAIN, gain.hp)
    unit._armor += cut_to(MAX_GAIN, gain.armor)
    unit._traits |= gain.traits | (0 if unit._traits & TYPE_GIVEN else gain.nature)
    unit._keywords |= gain.keywords
    take_away(unit, gain.losses)
    flip_in_keyword_maps(state, bit(place), before ^ unit._keywords)
    if gain.swaps:
        unit._atk, unit._hp = unit._hp, unit._atk


cdef void add_layer(
    State* state, const Tables* tables, const Firing* passives, int count, int layer
) noexcept nogil:
    """All of a layer is gathered before any of it is added, so that it does not see itself."""
    cdef Gain[64] gains
    cdef const Effect* effect
    cdef PlaceSet places, gaining = 0
    cdef Amounts amounts
    cdef int i
    for i in range(count):
        effect = next_holding(state, tables, &passives[i], NULL)
        while effect != NULL:
            if layer_of(effect) == layer:
                places = reached_by(state, tables, effect, &passives[i])
                amounts = amounts_of(state, tables, effect, &passives[i], 0)
                while places:
                    if not gaining & only_lowest(places):
                        gains[lowest_bit(places)] = Gain(0, 0, 0, 0, 0, 0, 0, 0, False)
                        gaining |= only_lowest(places)
                    add_to_gain(&gains[lowest_bit(places)], effect, amounts)
                    places = without_lowest(places)
            effect = next_holding(state, tables, &passives[i], effect)
    while gaining:
        if tables.revokes:
            gains[lowest_bit(gaining)].losses |= lost_to_boons(state, lowest_bit(gaining))
        take_gain(state, lowest_bit(gaining), &gains[lowest_bit(gaining)])
        unit_at(state, lowest_bit(gaining))._traits |= TOUCHED
        gaining = without_lowest(gaining)


cdef void reckon_afresh(State* state, const Tables* tables) noexcept nogil:
    cdef Firing[MAX_IN_PLAY] passives
    cdef int layer, count = list_in_play(state, tables, ON_PASSIVE, passives)
    cdef PlaceSet places = state.occupied
    memset(state._barred, 0, sizeof(state._barred))
    while places:
        if unit_at(state, lowest_bit(places))._traits & TOUCHED:
            refresh_stats(state, tables, lowest_bit(places))
        places = without_lowest(places)
    for layer in range(SWAP_LAYER + tables.inverts if count else 0):
        add_layer(state, tables, passives, count, layer)


cdef inline void reckon(State* state, const Tables* tables) noexcept nogil:
    """Bring the lasting effects up to date. Call it between any change and the next look at a unit."""
    if rarely(tables.lasting):
        reckon_afresh(state, tables)


cdef int allowance(
    const State* state, const Tables* tables, Seat player, Verb verb, const Card* card
) noexcept nogil:
    """The sum of a player's lasting effects of one verb that fit `card`; for `hand_size`, the highest."""
    cdef Firing[MAX_IN_PLAY] passives
    cdef const Effect* effect
    cdef int i, total = 0
    for i in range(list_in_play(state, tables, ON_PASSIVE, passives)):
        if passives[i].player != player:
            continue
        effect = next_holding(state, tables, &passives[i], NULL)
        while effect != NULL:
            if effect.verb == verb and (card == NULL or card_fits(effect, card, 0)):
                total = max(total, effect.amounts[0]) if verb == DO_HAND_SIZE else total + effect.amounts[0]
            effect = next_holding(state, tables, &passives[i], effect)
    return total


cdef int rebate(const State* state, const Tables* tables, CardId id) noexcept nogil:
    """What a card in hand takes off its own cost (lasting.costs)."""
    cdef Firing by = Firing(owner_of(id), id, ON_PASSIVE, MIDDLE, NOWHERE, NOWHERE)
    cdef const Effect* effect = next_holding(state, tables, &by, NULL)
    cdef int total = 0
    while effect != NULL:
        if effect.verb == DO_REBATE:
            total += amounts_of(state, tables, effect, &by, 0).n
        effect = next_holding(state, tables, &by, effect)
    return total


cdef inline int cost_of(const State* state, const Tables* tables, CardId id) noexcept nogil:
    """lasting.costs"""
    cdef const Card* card = &tables.cards[id]
    if not rarely(tables.changes_costs):
        return card.cost
    return max(
        0,
        card.cost - rebate(state, tables, id) - allowance(state, tables, owner_of(id), DO_DISCOUNT, card)
        + allowance(state, tables, 1 - owner_of(id), DO_TAX, card),
    )


cdef int library_draw_cost(const State* state, const Tables* tables) noexcept nogil:
    """lasting.costs"""
    return max(0, LIBRARY_DRAW_COST - allowance(state, tables, state.turn_player, DO_LIBRARY_DISCOUNT, NULL))


cdef int hand_limit(const State* state, const Tables* tables) noexcept nogil:
    """lasting.limits"""
    cdef int size = allowance(state, tables, state.turn_player, DO_HAND_SIZE, NULL)
    return max(size, <int>HAND_LIMIT) + allowance(state, tables, state.turn_player, DO_HAND_LIMIT, NULL)

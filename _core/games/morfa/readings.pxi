# What an ability reads from the table: its amounts and conditions.

# The first two slots of a verb, with X and whatever is read from the table worked in.
cdef struct Amounts:
    int n
    int second


cdef inline int amount_of(const Effect* effect, int slot, int x) noexcept nogil:
    return effect.amounts[slot] + effect.per_x[slot] * x


cdef inline int cut_to(int limit, int number) noexcept nogil:
    return max(-limit, min(number, limit))


cdef int read_amount(
    const State* state, const Tables* tables, const Effect* row, const Firing* by
) noexcept nogil:
    """effect.amounts, effect.gone"""
    if row.reading == READ_CARDS:
        return count_fitting(state, tables, row, by.player ^ row.amounts[0], row.amounts[1])
    cdef PlaceSet units = reached_by(state, tables, row, by)
    if row.reading == READ_UNITS:
        return count_bits(units)
    if row.reading == READ_COUNTERS:
        return counters_on(state, lowest_bit(units), row) if units else 0
    if row.reading == READ_MUTATORS:
        return count_attached(tables, &unit_at(state, lowest_bit(units)).piece, MUTATOR) if units else 0
    if units:
        return stat_of(state, lowest_bit(units), row.stat)
    if row.pick == PICK_THIS and tables.cards[by.card].type == CREATURE:
        return printed_stat(&tables.cards[by.card], row.stat)
    return printed_stat(&tables.cards[state._last], row.stat) if row.pick == PICK_IT else 0


cdef Amounts amounts_of(
    const State* state, const Tables* tables, const Effect* effect, const Firing* by, int x
) noexcept nogil:
    cdef int times = read_amount(state, tables, &tables.effects[effect.operand], by) if effect.operand else 1
    return Amounts(
        cut_to(MAX_AMOUNT, times * amount_of(effect, 0, x)),
        cut_to(MAX_AMOUNT, times * amount_of(effect, 1, x)),
    )


cdef inline bint is_within(int number, int limit, bint or_more) noexcept nogil:
    return number >= limit if or_more else number <= limit


cdef int holdings(const State* state, Seat player, int what) noexcept nogil:
    if what == LEAD_CREATURES:
        return count_bits(creatures_of(state, player))
    return state.sides[player].mana if what == LEAD_MANA else state.sides[player]._sizes[HAND]


cdef bint condition_holds(
    const State* state, const Tables* tables, const Effect* effect, const Firing* by
) noexcept nogil:
    """effect.conditions, effect.did"""
    cdef Condition condition = <Condition>effect.condition
    cdef const int16_t* slots = &effect.amounts[0]
    cdef Seat named = by.player ^ (slots[0] & 1)    # where the first slot is "you" or "your opponent"
    cdef PlaceSet units = reached_by(state, tables, effect, by) if effect.pick != NO_TARGET else 0
    if condition == IF_PYLON_FALLEN or condition == IF_PYLON_STANDS:
        return has_bit(state.occupied, place_at(named, PYLON)) == (condition == IF_PYLON_STANDS)
    elif condition == IF_THERE_IS_NO:
        return units == 0
    elif condition == IF_THERE_ARE:
        return is_within(count_bits(units), slots[0], slots[1])
    elif condition == IF_CONTROLS or condition == IF_CONTROLS_NO:
        return (spots_of(units, named) != 0) == (condition == IF_CONTROLS)
    elif condition == IF_CONTROLS_MANY:
        return is_within(count_bits(spots_of(units, named)), slots[1], slots[2])
    elif condition == IF_HAS_MANA:
        return is_within(state.sides[named].mana, slots[1], slots[2])
    elif condition == IF_HAS_CARDS:
        return is_within(state.sides[named]._sizes[HAND], slots[1], slots[2])
    elif condition == IF_HAS_QUICK:
        return is_within(state.sides[named].quick_tokens, slots[1], slots[2])
    elif condition == IF_LEADS:    # its first slot is "more" or "fewer"
        return holdings(state, named, slots[1]) > holdings(state, 1 - named, slots[1])
    elif condition == IF_PILE_HOLDS:
        return is_within(count_fitting(state, tables, effect, named, slots[1]), slots[2], slots[3])
    elif condition == IF_EMPTY_HAND:
        return state.sides[by.player]._sizes[HAND] == 0
    elif condition == IF_TURN_OF:
        return state.turn_player == named
    elif condition == IF_DID:
        return state._did
    elif condition == IF_DID_NOT:
        return not state._did
    elif condition == IF_HAS_COUNTERS:
        return units != 0 and is_within(counters_on(state, lowest_bit(units), effect), slots[0], slots[1])
    elif condition == IF_SLEW or condition == IF_CROSSED:
        return state._slew
    elif condition == IF_OTHERWISE:
        return False    # the condition before it has held, for one that fails skips this row too
    elif condition in (
        IF_THERE_IS, IF_IS_SO, IF_IS_TYPE, IF_IS_NOUN, IF_IS_IN, IF_HAS_KEYWORD, IF_HAS_MUTATOR, IF_HAS_MARK,
        IF_HAS_STAT, IF_SURVIVES,
    ):
        return units != 0
    return False

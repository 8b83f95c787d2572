# Boons: what effects give to a unit until it leaves the field or a turn ends (effect.boons).

cdef inline Gift gift_of(const Boon* boon) noexcept nogil:
    return boon.kind // BOON_ENDS


cdef inline int end_of(const Boon* boon) noexcept nogil:
    """FOR_GOOD, or 1 + the player whose turn it ends with."""
    return boon.kind % BOON_ENDS


cdef inline int count_boons(const State* state) noexcept nogil:
    cdef int count = 0
    while count < MAX_BOONS and state._boons[count].kind:
        count += 1
    return count


cdef void sort_boons(State* state) noexcept nogil:
    cdef int i, j
    for i in range(1, count_boons(state)):
        j = i
        while j and memcmp(&state._boons[j], &state._boons[j - 1], sizeof(Boon)) < 0:
            state._boons[j - 1], state._boons[j] = state._boons[j], state._boons[j - 1]
            j -= 1


cdef bint drop_boons(State* state, PlaceSet places, Gift gift, int ends) noexcept nogil:
    """Remove those units' boons of a gift, or of ANY_GIFT, that have one of `ends`, a bit for each."""
    cdef int i, kept = 0, count = count_boons(state)
    cdef Boon boon
    for i in range(count):
        boon = state._boons[i]
        if not (
            has_bit(places, boon.place) and has_bit(ends, end_of(&boon))
            and gift in (ANY_GIFT, gift_of(&boon))
        ):
            state._boons[kept] = boon
            kept += 1
    memset(&state._boons[0] + kept, 0, (count - kept) * sizeof(Boon))
    return kept < count


cdef inline int losses_of(int lost) noexcept nogil:
    """For the words of a verb's slot `lost`: a bit for each plain keyword, and LOST_ARMOR."""
    return bits_below(LOST_ALL) if lost == LOST_ALL else bit(lost)


cdef inline int lost_to(Gift gift) noexcept nogil:
    if gift == GIFT_SILENCE + SILENT_ALL:
        return losses_of(LOST_ALL)
    return losses_of(gift - GIFT_LOSS) if GIFT_LOSS <= gift < GIFT_GUARD else 0


cdef int lost_to_boons(const State* state, Place place) noexcept nogil:
    cdef int i, losses = 0
    for i in range(count_boons(state)):
        if state._boons[i].place == place:
            losses |= lost_to(gift_of(&state._boons[i]))
    return losses


cdef inline void take_away(Unit* unit, int losses) noexcept nogil:
    """effect.loss"""
    unit._keywords &= ~losses
    if has_bit(losses, LOST_ARMOR):
        unit._armor = 0


cdef void add_boons(const State* state, Unit* unit, Place place) noexcept nogil:
    """Count a unit's boons into its totals. What sorts later overrides: a timed type, and a loss."""
    cdef const Boon* boon
    cdef Gift gift
    cdef int i
    for i in range(count_boons(state)):
        boon = &state._boons[i]
        gift = gift_of(boon)
        if boon.place != place:
            continue
        if gift == GIFT_STATS:
            unit._atk += boon.amounts[0]
            unit._hp += boon.amounts[1]
        elif gift == GIFT_ARMOR:
            unit._armor += boon.amounts[0]
        elif gift == GIFT_TYPE:
            unit._traits = unit._traits & ~NATURE_BITS | boon.amounts[0] | TYPE_GIVEN
        elif gift < GIFT_KEYWORD:
            unit._traits |= NO_ATTACK << (gift - GIFT_NO_ATTACK)
        elif gift < GIFT_LOSS:
            unit._keywords |= 1 << (gift - GIFT_KEYWORD)
        else:
            take_away(unit, lost_to(gift))


cdef void give_boon(
    State* state, const Tables* tables, Place place, Gift gift, int until, Amounts amounts, Sink* sink
) noexcept nogil:
    cdef Seat ends_with = state.turn_player if until == UNTIL_END_OF_TURN else 1 - state._running.player
    cdef int i = 0, kind = BOON_ENDS * gift + (FOR_GOOD if until == FOR_GOOD else 1 + ends_with)
    if gift == GIFT_TYPE or gift == GIFT_CONTROL:
        drop_boons(state, bit(place), gift, ANY_END if until == FOR_GOOD else ANY_END ^ bit(FOR_GOOD))
    cdef Boon* boons = state._boons
    while i < MAX_BOONS and boons[i].kind and (boons[i].place != place or boons[i].kind != kind):
        i += 1
    if i == MAX_BOONS or not tokens_fit(
        boons[i].amounts[0] + amounts.n, boons[i].amounts[1] + amounts.second
    ):
        state._overflowed = True
        return
    boons[i].place, boons[i].kind = place, kind
    boons[i].amounts[0] += amounts.n
    boons[i].amounts[1] += amounts.second
    sort_boons(state)
    refresh_stats(state, tables, place)
    emit_unit(state, tables, sink, BOON_GIVEN, place, gift)


cdef inline int traits_of_deed(int deed) noexcept nogil:
    """For the words of a verb's slot `deed`."""
    cdef int[4] traits = [NO_ATTACK, NO_MOVE, NO_ATTACK | NO_MOVE, NO_READY]
    return traits[deed]


cdef void forbid(
    State* state, const Tables* tables, Place place, int deed, int until, Sink* sink
) noexcept nogil:
    cdef Gift gift
    for gift in range(GIFT_NO_ATTACK, GIFT_KEYWORD):
        if traits_of_deed(deed) & NO_ATTACK << (gift - GIFT_NO_ATTACK):
            give_boon(state, tables, place, gift, until, Amounts(0, 0), sink)


cdef bint end_boons(State* state, const Tables* tables, Sink* sink) noexcept nogil:
    """End those that end with this turn, and return whether there were any."""
    if not drop_boons(state, state.occupied, ANY_GIFT, bit(1 + state.turn_player)):
        return False
    refresh_all_stats(state, tables, state.occupied)
    emit(sink, BOONS_ENDED, state.turn_player, NOTHING, NOTHING, 0, EVERYONE)
    return True


cdef PlaceSet those_with(const State* state, int trait) noexcept nogil:
    """effect.cannot"""
    cdef PlaceSet found = 0, places = all_creatures(state)
    while places:
        found |= bit_if(unit_at(state, lowest_bit(places))._traits & trait != 0, lowest_bit(places))
        places = without_lowest(places)
    return found

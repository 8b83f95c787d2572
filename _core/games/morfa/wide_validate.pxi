# The checks of what only `wide` tables keep in a state.

cdef bint is_well_formed(const State* state, const Tables* tables, const Boon* boon) noexcept nogil:
    cdef Gift gift = gift_of(boon)
    cdef int first = boon.amounts[0], second = boon.amounts[1]
    if gift == GIFT_STATS:
        return tokens_fit(first, second) and end_of(boon) != FOR_GOOD
    if gift == GIFT_ARMOR:
        return 1 <= first <= MAX_TOKENS and second == 0
    if gift == GIFT_TYPE:
        return YIN <= first <= VOID and second == 0
    if gift == GIFT_CONTROL:
        return BY_OWNER <= first <= BY_OPPONENT and second == 0
    if gift == GIFT_USED:
        return 1 <= first <= tables.keys[0] and second == 1 and end_of(boon) == 1 + state.turn_player
    if gift == GIFT_COUNTERS:
        return 1 <= first <= tables.keys[1] and 1 <= second <= MAX_TOKENS and end_of(boon) == FOR_GOOD
    return GIFT_NO_ATTACK <= gift < GIFTS and first == second == 0


cdef inline bint can_be_given(const Tables* tables, Gift gift) noexcept nogil:
    if gift >= GIFT_SILENCE:
        return tables.seizes if gift == GIFT_CONTROL else gift == GIFT_COUNTERS or tables.curbs
    return gift < GIFT_LOSS or (tables.guards if gift >= GIFT_GUARD else tables.revokes)


cdef inline bint suits_a_structure(Gift gift) noexcept nogil:
    """effect.targets"""
    if GIFT_SILENCE <= gift <= GIFT_CONTROL:
        return False
    return not GIFT_ARMOR < gift < GIFT_LOSS or gift - GIFT_KEYWORD in (FRONTLINE, TOUGH, THORNS, RANGED)


cdef const char* check_boons(const State* state, const Tables* tables) noexcept nogil:
    cdef const Boon* boons = &state._boons[0]
    cdef int i, count = count_boons(state)
    cdef PlaceSet bearers
    if not is_zero(boons + count, (MAX_BOONS - count) * sizeof(Boon)):
        return "the list of boons is damaged"
    if count and not tables.wide:
        return "no card of these decks gives a boon"
    for i in range(count):
        if not is_well_formed(state, tables, boons + i) or not has_bit(ANY_END, end_of(boons + i)):
            return "a boon's gift or amount is out of range"
        if not can_be_given(tables, gift_of(boons + i)):
            return "no card of these decks gives such a boon"
        bearers = state.occupied if suits_a_structure(gift_of(boons + i)) else all_creatures(state)
        if not holds(bearers, boons[i].place):
            return "a boon is on no unit that can have it"
        if i and memcmp(boons + i - 1, boons + i, 2 + (gift_of(boons + i) >= GIFT_USED)) >= 0:
            return "the boons are out of order"
    return NULL


cdef const char* check_notes(const State* state, const Tables* tables) noexcept nogil:
    """What the turn and the running ability have noted for later."""
    if state._did > 1 or state._slew > 1 or state._left >= MAX_MANA or state._last and (
        tables.cards[state._last].type > CREATURE or tables.cards[state._last].boost.hp == 0
    ):
        return "what the running ability has noted is out of range"
    if (state._did or state._slew or state._left or state._last) and not (tables.wide and state._row):
        return "an ability is only half running"
    if state._dusk > 1 or state._dusk and (not tables.wide or state.actions or state.decision <= ASK_QUICK):
        return "a turn ends only when its actions are over"
    if state._tosses > (0xFFFFFFFFULL if tables.wide else 0):
        return "the count of random targets is out of range"
    return NULL


cdef bint is_starting_an_active(const State* state, const Tables* tables) noexcept nogil:
    """Whether the running ability is an Active of the turn player's that has done nothing yet."""
    cdef Seat player = state.turn_player
    cdef PlaceSet users = ready_creatures(state, player)
    if tables.cards[state._running.card].type == ENCHANTMENT:
        users = bit(place_at(player, OBELISK))
    return (
        state._running.kind == ON_ACTIVE and holds(users, state._running.source)
        and not (state._x or state._left or state._picked)
        and starting_active(state, tables) != NULL
        and (state.decision == ASK_AMOUNT or state._row == first_row(tables, &state._running))
    )


cdef const char* check_effect_under_way(const State* state, const Tables* tables) noexcept nogil:
    """The running ability calls for the decision. Check how far it has got with it."""
    cdef const Effect* effect = current_effect(state, tables)
    cdef PlaceSet picked = state._picked
    if is_dividing(state, tables):
        if (state._actor == NOWHERE) != (state._dealt == 0) or (state._actor == NOWHERE) != (picked == 0):
            return "a share of damage is for no unit, or has no points"
        return NULL
    if asked_for(state) != card_decision(effect):
        if state._left:
            return "no more cards are to be taken"
    elif not cards_on_offer(state, tables, effect):
        return "the running ability has no card to take"
    if state.decision == ASK_TARGET and effect.pick >= PICK_SEVERAL:
        if picked & ~wide_reach(state, tables, effect) or count_bits(picked) >= effect.picks:
            return "a unit is picked that cannot be"
    if state.decision != ASK_MUTATOR:
        return NULL
    picked = bit(state._actor) | places_after(state, tables, picked, state._actor)
    while picked:
        if not mutators_on_offer(tables, &unit_at(state, lowest_bit(picked)).piece):
            return "a creature that is to lose a Mutator has none"
        picked = without_lowest(picked)
    return NULL

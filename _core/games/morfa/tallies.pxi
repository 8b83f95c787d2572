# The keyed boons: named counters, and the abilities that have had their one use in a turn.

cdef int find_keyed(const State* state, Place place, Gift gift, int key) noexcept nogil:
    """Its index among the boons, or else that of the first blank one, which may be MAX_BOONS."""
    cdef const Boon* boons = &state._boons[0]
    cdef int i = 0
    while i < MAX_BOONS and boons[i].kind:
        if boons[i].place == place and gift_of(boons + i) == gift and boons[i].amounts[0] == key:
            break
        i += 1
    return i


cdef int tally_of(const State* state, Place place, Gift gift, int key) noexcept nogil:
    cdef int i = find_keyed(state, place, gift, key)
    return state._boons[i].amounts[1] if i < MAX_BOONS else 0


cdef void set_tally(State* state, Place place, Gift gift, int key, int count) noexcept nogil:
    """A count of 0 removes the boon, which must be there."""
    cdef Boon* boons = state._boons
    cdef int i = find_keyed(state, place, gift, key)
    if i == MAX_BOONS or count > MAX_TOKENS:
        state._overflowed = True
    elif count == 0:
        memmove(boons + i, boons + i + 1, (MAX_BOONS - 1 - i) * sizeof(Boon))
        memset(boons + MAX_BOONS - 1, 0, sizeof(Boon))
    else:
        boons[i].place, boons[i].amounts[0], boons[i].amounts[1] = place, key, count
        boons[i].kind = BOON_ENDS * gift + (1 + state.turn_player if gift == GIFT_USED else FOR_GOOD)
        sort_boons(state)


cdef inline int counters_on(const State* state, Place place, const Effect* row) noexcept nogil:
    """Those of the name that a row is about (effect.counters)."""
    return tally_of(state, place, GIFT_COUNTERS, row.amounts[COUNTER_NAME])


cdef void add_counters(
    State* state, const Tables* tables, const Effect* effect, Place place, int count, Sink* sink
) noexcept nogil:
    if count:
        count += counters_on(state, place, effect)
        set_tally(state, place, GIFT_COUNTERS, effect.amounts[COUNTER_NAME], count)
        emit_unit(state, tables, sink, BOON_GIVEN, place, GIFT_COUNTERS)


cdef inline bint is_used(const State* state, Place place, int key) noexcept nogil:
    """For an ability's entry in `use_keys` (trigger.once)."""
    return key != 0 and tally_of(state, place, GIFT_USED, key) != 0


cdef inline void note_use(State* state, Place place, int key) noexcept nogil:
    if key:
        set_tally(state, place, GIFT_USED, key, 1)

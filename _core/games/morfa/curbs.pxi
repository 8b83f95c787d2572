# What keeps an ability from working: silence, and having had its one use in a turn.

cdef bint is_silenced(
    const State* state, const Tables* tables, Place place, CardId card, int what
) noexcept nogil:
    """Whether one of a unit's cards has lost its abilities of some kind (effect.silence)."""
    cdef const Piece* piece = &unit_at(state, place).piece
    cdef int i, silences = 0
    if tables.silences[card]:
        return False
    for i in range(piece.count):
        silences |= tables.silences[piece.attached[i]]
    for i in range(count_boons(state)):
        if state._boons[i].place == place and GIFT_SILENCE <= gift_of(&state._boons[i]) < GIFT_CONTROL:
            silences |= bit(gift_of(&state._boons[i]) - GIFT_SILENCE)
    return silences & (bit(what) | bit(SILENT_ALL)) != 0


cdef bint admit(State* state, const Tables* tables, Firing firing) noexcept nogil:
    """Whether a trigger fires. If so, and it is once per turn, this is its use (trigger.once)."""
    cdef int key = tables.use_keys[firing.kind][firing.card]
    if firing.kind == ON_PLAYED:
        return True
    if is_silenced(state, tables, firing.source, firing.card, SILENT_TRIGGERS):
        return False
    if is_used(state, firing.source, key):
        return False
    note_use(state, firing.source, key)
    return True


cdef ActionSet curbed_actives(
    const State* state, const Tables* tables, Place place, CardId card
) noexcept nogil:
    cdef ActionSet curbed = all_if(is_silenced(state, tables, place, card, SILENT_ACTIVES))
    cdef int i
    for i in range(MAX_ACTIVES):
        curbed |= bit_if(is_used(state, place, tables.use_keys[MAX_TRIGGERS + i][card]), i)
    return curbed

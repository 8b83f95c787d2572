# Ongoing Vigils, the Power that they lead to, and the Spirits that fall because of it.

# With this table, a loop over all the slots has no shifts or branches, and compiles to vector code.
cdef uint32_t[SLOTS] SLOT_BITS = [1 << slot for slot in range(SLOTS)]

cdef enum:
    PILE_COUNTS = 1 << NAV_SIZE | 1 << ENEMY_NAV_SIZE | 1 << HAND_SIZE
    TURN_COUNTS = 1 << HAND_SIZE | 1 << FALLEN | 1 << HOLDS_INITIATIVE | 1 << TURN_NUMBER


cdef struct Lent:
    int32_t power[SLOTS]   # with the base
    uint32_t ward
    uint32_t rooted
    int32_t markup[2]
    uint32_t watched


cdef inline Speaker speaker_at(const State* state, int slot, int band) noexcept nogil:
    """The Spirit in a slot, or beyond the slots a Warden."""
    if slot >= SLOTS:
        return Speaker(0, slot - SLOTS, WARDEN, 0, band)
    return Speaker(1 << slot, owner_of(slot), state.kind[slot], site_of(slot), band)


cdef inline void lend(
    const State* state, const Tables* tables, const Effect* effect, const Speaker* speaker, Lent* lent
) noexcept nogil:
    """(effect.ongoing)"""
    if effect.verb == MARK_UP:
        lent.markup[speaker.player ^ effect.on_enemy] += effect.amount
        return
    cdef uint32_t spirits = members(state, tables, &effect.target, speaker)
    cdef int slot, amount
    if spirits == 0:
        return
    if effect.verb == LEND_POWER:
        amount = amount_of(state, tables, effect, speaker)
        for slot in range(SLOTS):
            lent.power[slot] += amount & -<int>(spirits & SLOT_BITS[slot] != 0)
    elif effect.amount == WARD:
        lent.ward |= spirits
    else:
        lent.rooted |= spirits


cdef inline void add_up_vigils(
    const State* state, const Tables* tables, uint32_t sources, Lent* lent
) noexcept nogil:
    """What some Spirits and Wardens give between them (vigil.ongoing)."""
    cdef Speaker speaker
    cdef const Card* card
    cdef const Effect* effect
    cdef const Effect* end
    cdef int slot
    for slot in range(SLOTS):
        lent.power[slot] = state.base[slot]
    lent.ward = lent.rooted = lent.watched = lent.markup[0] = lent.markup[1] = 0
    sources &= state._vigilant | tables.vigilant_wardens
    while sources:
        speaker = speaker_at(state, lowest_bit(sources), VIGIL_BAND)
        sources &= sources - 1
        card = card_of(tables, speaker.player, speaker.kind)
        lent.watched |= card.watches
        effect = &tables.effects[card.first[VIGIL_BAND]]
        end = effect + card.length[VIGIL_BAND]
        while effect < end:
            if is_skipped(state, tables, effect, &speaker):
                effect += effect.span
            else:
                lend(state, tables, effect, &speaker, lent)
                effect += 1


cdef inline bint at_limit(int8_t power) noexcept nogil:
    return (power == POWER_LIMIT) | (power == -POWER_LIMIT)


cdef inline bint is_notable(int8_t power, int8_t base) noexcept nogil:
    """Whether a Spirit may be spent, or has overflowed."""
    return (power == 0) | (power == POWER_LIMIT) | at_limit(base)


cdef inline uint32_t as_set(const uint8_t* flags) noexcept nogil:
    """The slots whose flag is 1. The product gathers the low bits of eight bytes into its top byte."""
    cdef uint64_t eight
    cdef uint32_t spirits = 0
    cdef int first
    for first in range(0, SLOTS, 8):
        memcpy(&eight, flags + first, 8)
        spirits |= (eight * 0x0102040810204080ULL) >> 56 << first
    return spirits


cdef uint32_t reckon(State* state, const Tables* tables) noexcept nogil:
    """Bring all that Vigils decide up to date (power.current). Return the notable Spirits."""
    cdef Lent lent
    cdef uint8_t[SLOTS] flags
    cdef int slot, player
    add_up_vigils(state, tables, WHOLE_BOARD | warden_of(0) | warden_of(1), &lent)
    for slot in range(SLOTS):
        state.power[slot] = min(max(lent.power[slot], 0), POWER_LIMIT)
    for slot in range(SLOTS):
        flags[slot] = is_notable(state.power[slot], state.base[slot])
    for player in range(2):
        state.sides[player]._markup = min(max(lent.markup[player], -MAX_COST), MAX_COST)
    state._lent_ward = lent.ward
    state._lent_rooted = lent.rooted
    state._watched = lent.watched
    return as_set(flags) & state.occupied


cdef bint is_spent(const State* state, const Tables* tables, int slot) noexcept nogil:
    """Whether a Spirit at 0 Power goes to Nav (power.settle)."""
    cdef Lent own
    if not warded(state) >> slot & 1:
        return state.base[slot] != 0 or card_at(state, tables, slot).power != 0
    if state.base[slot] <= 0:
        return False
    add_up_vigils(state, tables, slots_of(owner_of(slot)) | warden_of(owner_of(slot)), &own)
    return own.power[slot] <= 0


cdef bint settle(State* state, const Tables* tables, Sink* sink) noexcept nogil:
    """Send spent Spirits to Nav until none is left (power.settle). Return whether the game goes on."""
    cdef uint32_t notable, spent
    cdef int slot
    while True:
        notable = reckon(state, tables)
        spent = 0
        while notable:
            slot = lowest_bit(notable)
            notable &= notable - 1
            if at_limit(state.power[slot]) or at_limit(state.base[slot]):
                end_game(state, OVERFLOWED, sink)
                return False
            spent |= is_spent(state, tables, slot) << slot
        if spent == 0:
            return True
        leave_play(state, tables, spent, FELL, sink)


cdef inline bint settle_after(State* state, const Tables* tables, int changed, Sink* sink) noexcept nogil:
    """`settle`, when only some counts have changed: there is nothing to do unless a Vigil reads them."""
    return not state._watched & changed or settle(state, tables, sink)


cdef inline bint settle_slava(State* state, const Tables* tables, int former_lead, Sink* sink) noexcept nogil:
    """After Slava has changed, end the game or settle the board (end.slava)."""
    if max(state.sides[0].slava, state.sides[1].slava) < WINNING_SLAVA:
        return settle_after(state, tables, (slava_lead(state) != former_lead) << SLAVA_LEAD, sink)
    reckon(state, tables)
    end_game(state, SLAVA_REACHED, sink)
    return False

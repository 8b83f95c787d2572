# Ongoing Vigils, the Power that they lead to, and the Spirits that fall because of it.

# With this table, a loop over all the slots has no shifts or branches, and compiles to vector code.
cdef uint32_t[SLOTS] SLOT_BITS = [1 << slot for slot in range(SLOTS)]


cdef struct Lent:
    int32_t power[SLOTS]
    uint32_t ward
    uint32_t rooted
    int32_t markup[2]
    bint unsteady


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
    memset(lent, 0, sizeof(Lent))
    sources &= state._vigilant | tables.vigilant_wardens
    while sources:
        speaker = speaker_at(state, lowest_bit(sources), VIGIL_BAND)
        sources &= sources - 1
        card = card_of(tables, speaker.player, speaker.kind)
        lent.unsteady |= card.unsteady
        effect = &tables.effects[card.first[VIGIL_BAND]]
        end = effect + card.length[VIGIL_BAND]
        while effect < end:
            if is_skipped(state, tables, effect, &speaker):
                effect += effect.span
            else:
                lend(state, tables, effect, &speaker, lent)
                effect += 1


cdef uint32_t reckon(State* state, const Tables* tables) noexcept nogil:
    """Bring all that Vigils decide up to date (power.current). Return the Spirits at 0 or at a limit."""
    cdef Lent lent
    cdef int slot, player, power
    cdef uint32_t notable = 0
    add_up_vigils(state, tables, WHOLE_BOARD | warden_of(0) | warden_of(1), &lent)
    for slot in range(SLOTS):
        power = min(max(state.base[slot] + lent.power[slot], 0), POWER_LIMIT)
        state.power[slot] = power
        notable |= SLOT_BITS[slot] & -<int>((power == 0) | at_limit(power) | at_limit(state.base[slot]))
    for player in range(2):
        state.sides[player]._markup = min(max(lent.markup[player], -MAX_COST), MAX_COST)
    state._lent_ward = lent.ward
    state._lent_rooted = lent.rooted
    state._unsteady = lent.unsteady
    return notable & state.occupied


cdef inline bint at_limit(int power) noexcept nogil:
    return (power == POWER_LIMIT) | (power == -POWER_LIMIT)


cdef bint is_spent(const State* state, const Tables* tables, int slot) noexcept nogil:
    """Whether a Spirit at 0 Power goes to Nav (power.settle)."""
    cdef Lent own
    if not warded(state) >> slot & 1:
        return state.base[slot] != 0 or card_at(state, tables, slot).power != 0
    if state.base[slot] <= 0:
        return False
    add_up_vigils(state, tables, slots_of(owner_of(slot)) | warden_of(owner_of(slot)), &own)
    return state.base[slot] + own.power[slot] <= 0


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


cdef inline bint settle_if_unsteady(State* state, const Tables* tables, Sink* sink) noexcept nogil:
    """`settle`, after a change to anything but the board: most Vigils cannot notice one."""
    return not state._unsteady or settle(state, tables, sink)


cdef inline bint settle_slava(State* state, const Tables* tables, Sink* sink) noexcept nogil:
    """After Slava has changed, end the game or settle the board (end.slava)."""
    if max(state.sides[0].slava, state.sides[1].slava) < WINNING_SLAVA:
        return settle_if_unsteady(state, tables, sink)
    reckon(state, tables)
    end_game(state, SLAVA_REACHED, sink)
    return False

# Ongoing Vigils, the Power that they lead to, and the Spirits that fall because of it.

# With these tables, a loop over all the slots has no shifts or branches, and compiles to vector code with
# 16-bit lanes. Each has the slot's bit in one half of a UnitSet.
cdef uint16_t[SLOTS] LOW_BITS = [(1 << slot) & 0xFFFF for slot in range(SLOTS)]
cdef uint16_t[SLOTS] HIGH_BITS = [(1 << slot) >> 16 for slot in range(SLOTS)]


# What Vigils give, added up.
cdef struct Lent:
    int16_t power[SLOTS]   # with the base
    UnitSet ward
    UnitSet rooted
    UnitSet muted
    SiteSet ties[2]        # where each player wins them
    int32_t markup[2]
    int watched
    int16_t prices[2][8]
    int16_t clash[2]       # what each player's Clashes are raised by


cdef inline Speaker speaker_at(const State* state, UnitId slot, Trigger trigger) noexcept nogil:
    """The Spirit in a slot, or beyond the slots a Warden."""
    if slot >= SLOTS:
        return Speaker(0, slot - SLOTS, WARDEN, 0, trigger)
    return Speaker(just(slot), owner_of(slot), state.kind[slot], site_of(slot), trigger)


cdef inline int16_t lane_within(int16_t value, int16_t low, int16_t high) noexcept nogil:
    value = max(value, low)
    return min(value, high)


cdef inline void add_to_each(int16_t* power, UnitSet spirits, int16_t amount) noexcept nogil:
    cdef uint16_t member, low = spirits, high = spirits >> 16
    cdef UnitId slot
    for slot in range(SLOTS):
        member = low & LOW_BITS[slot] | high & HIGH_BITS[slot]
        power[slot] = lane_within(power[slot] + (amount if member else 0), -MAX_LENT, MAX_LENT)


cdef inline void lend_power(
    const State* state, const Tables* tables, const Effect* effect, const Speaker* speaker, Lent* lent
) noexcept nogil:
    cdef UnitSet spirits = members(state, tables, &effect.target, speaker)
    if spirits:
        add_to_each(lent.power, spirits, amount_of(state, tables, effect, speaker))


cdef inline void lend_keyword(UnitSet spirits, int keyword, Lent* lent) noexcept nogil:
    if keyword == WARD:
        lent.ward |= spirits
    else:
        lent.rooted |= spirits


cdef inline void apply_ongoing(
    const State* state, const Tables* tables, const Effect* effect, const Speaker* speaker, Lent* lent
) noexcept nogil:
    """A branch for each verb of an ongoing Vigil (effect.ongoing)."""
    if effect.verb == DO_AURA or effect.verb == DO_AURAS:
        lend_power(state, tables, effect, speaker, lent)
        return  # the commonest by far, and faster kept apart from the chain below
    if effect.verb == DO_LEND or effect.verb == DO_LENDS or effect.verb == DO_PIN:
        lend_keyword(members(state, tables, &effect.target, speaker), effect.keyword, lent)
    elif effect.verb == DO_DISCOUNT:
        lent.markup[speaker.player] -= effect.amount
    elif effect.verb == DO_TAX:
        lent.markup[1 - speaker.player] += effect.amount
    elif effect.verb == DO_TIES:
        lent.ties[speaker.player] |= effect.sites[speaker.site]
    elif effect.verb == DO_KEEN:
        lent.clash[speaker.player] += effect.amount
    elif effect.verb == DO_MUTE:
        lent.muted |= members(state, tables, &effect.target, speaker)
    elif (
        effect.verb == DO_CHEAPER or effect.verb == DO_DEARER or effect.verb == DO_FIRST_DISCOUNT
        or effect.verb == DO_FIRST_CHEAPER or effect.verb == DO_MORE_REBORNS
    ):
        change_prices(effect, lent.prices[speaker.player ^ effect.on_enemy])


cdef inline void add_up_vigils(
    const State* state, const Tables* tables, UnitSet sources, Lent* lent
) noexcept nogil:
    """What some Spirits and Wardens give between them (vigil.ongoing)."""
    cdef Speaker speaker
    cdef const Card* card
    cdef const Effect* effect
    cdef const Effect* end
    cdef UnitId slot
    for slot in range(SLOTS):
        lent.power[slot] = state.base[slot]
    lent.ward = lent.rooted = lent.muted = lent.watched = lent.markup[0] = lent.markup[1] = 0
    lent.ties[0] = lent.ties[1] = lent.clash[0] = lent.clash[1] = 0
    memset(lent.prices, 0, sizeof(lent.prices))
    sources &= state._vigilant | tables.vigilant_wardens
    while sources:
        speaker = speaker_at(state, lowest_bit(sources), ON_VIGIL)
        sources = without_lowest(sources)
        card = card_of(tables, speaker.player, speaker.kind)
        lent.watched |= card.watches
        effect = &tables.effects[band_of(card, ON_VIGIL).first]
        end = effect + band_of(card, ON_VIGIL).length
        while effect < end:
            if is_skipped(state, tables, effect, &speaker):
                effect += effect.span
            else:
                apply_ongoing(state, tables, effect, &speaker, lent)
                effect += 1


cdef void add_up_rarely(const State* state, const Tables* tables, UnitSet sources, Lent* lent) noexcept nogil:
    """`add_up_vigils`, kept out of line."""
    add_up_vigils(state, tables, sources, lent)


cdef int clash_bonus(const State* state, const Tables* tables, Seat player) noexcept nogil:
    """(vigil.keen)"""
    cdef Lent lent
    add_up_rarely(state, tables, slots_of(player) | warden_of(player), &lent)
    return lent.clash[player]


cdef void pass_over_muted(State* state, const Tables* tables, const Speaker* speaker) noexcept nogil:
    """A Spirit whose Omen does not trigger begins with its Clash and Step (vigil.mute)."""
    cdef Lent lent
    if speaker.trigger == ON_OMEN and speaker.spirit:
        add_up_rarely(state, tables, WHOLE_BOARD | warden_of(0) | warden_of(1), &lent)
        if lent.muted & speaker.spirit:
            state._now.step = tables.decks[speaker.player].omen_steps[speaker.kind]


cdef inline bint at_limit(int8_t power) noexcept nogil:
    return (power == POWER_LIMIT) | (power == -POWER_LIMIT)


cdef inline bint is_notable(int8_t power, int8_t base) noexcept nogil:
    """Whether a Spirit may be spent, or has overflowed."""
    return (power == 0) | (power == POWER_LIMIT) | at_limit(base)


cdef UnitSet reckon(State* state, const Tables* tables) noexcept nogil:
    """Bring all that Vigils decide up to date (power.current). Return the notable Spirits."""
    cdef Lent lent
    cdef int8_t[SLOTS] flags
    cdef UnitId slot
    cdef Seat player
    add_up_vigils(state, tables, WHOLE_BOARD | warden_of(0) | warden_of(1), &lent)
    for slot in range(SLOTS):
        state.power[slot] = lane_within(lent.power[slot], 0, POWER_LIMIT)
    for slot in range(SLOTS):
        flags[slot] = is_notable(state.power[slot], state.base[slot])
    for player in range(2):
        state.sides[player]._markup = min(max(lent.markup[player], -MAX_COST), MAX_COST)
    state._lent_ward = lent.ward
    state._lent_rooted = lent.rooted
    state._watched = lent.watched
    if rarely(tables.rich):
        note_prices(state, &lent)
        if tables.ledger:
            note_bars(state, tables)
    return gather_bits(flags, SLOTS // 8, 0) & state.occupied


cdef bint is_spent(const State* state, const Tables* tables, UnitId slot) noexcept nogil:
    """Whether a Spirit at 0 Power goes to Nav (power.settle)."""
    cdef Lent own
    if not has_bit(warded(state), slot):
        return state.base[slot] != 0 or card_at(state, tables, slot).power != 0
    if state.base[slot] <= 0:
        return False
    add_up_rarely(state, tables, slots_of(owner_of(slot)) | warden_of(owner_of(slot)), &own)
    return own.power[slot] <= 0


cdef bint settle(State* state, const Tables* tables, Sink* sink) noexcept nogil:
    """Send spent Spirits to Nav until none is left (power.settle). Return whether the game goes on."""
    cdef UnitSet notable, spent
    cdef UnitId slot
    while True:
        notable = reckon(state, tables)
        spent = 0
        while notable:
            slot = lowest_bit(notable)
            notable = without_lowest(notable)
            if at_limit(state.power[slot]) or at_limit(state.base[slot]):
                end_game(state, tables, OVERFLOWED, sink)
                return False
            spent |= unit_if(is_spent(state, tables, slot), slot)
        if spent == 0:
            return True
        leave_play(state, tables, spent, FELL, sink)


cdef inline bint settle_after(State* state, const Tables* tables, int changed, Sink* sink) noexcept nogil:
    """`settle`, when only what the Watch flags `changed` name has changed, which matters only to a Vigil."""
    return not state._watched & changed or settle(state, tables, sink)


cdef inline bint settle_slava(State* state, const Tables* tables, int former_lead, Sink* sink) noexcept nogil:
    """After Slava has changed, end the game or settle the board (end.slava)."""
    if max(state.sides[0].slava, state.sides[1].slava) < WINNING_SLAVA:
        return settle_after(
            state, tables, WATCH_SCORE | WATCH_SLAVA * (slava_lead(state) != former_lead), sink
        )
    reckon(state, tables)
    end_game(state, tables, SLAVA_REACHED, sink)
    return False

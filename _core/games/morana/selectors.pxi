# Reading the table as a card's text does: groups of Spirits, counts, conditions and targets.

cdef uint32_t within_limit(
    const State* state, const Tables* tables, const Group* group, uint32_t spirits
) noexcept nogil:
    cdef uint32_t kept = 0
    cdef int slot, value
    while spirits:
        slot = lowest_bit(spirits)
        spirits &= spirits - 1
        value = state.power[slot] if group.flags & BY_POWER else card_at(state, tables, slot).cost
        kept |= ((group.low <= value) & (value <= group.high)) << slot
    return kept


cdef inline uint32_t members(
    const State* state, const Tables* tables, const Group* group, const Speaker* speaker
) noexcept nogil:
    """The Spirits in a group (select.group)."""
    cdef uint32_t spirits = state.occupied & group.slots[speaker.site]
    spirits &= speaker.spirit if group.flags & ONLY_THIS else WHOLE_BOARD
    spirits &= ~speaker.spirit if group.flags & NOT_THIS else WHOLE_BOARD
    spirits &= state.reborn if group.flags & ONLY_REBORN else WHOLE_BOARD
    if group.flags & (BY_POWER | BY_COST):
        return within_limit(state, tables, group, spirits)
    return spirits


cdef int measure(
    const State* state, const Tables* tables, const Count* count, const Speaker* speaker
) noexcept nogil:
    cdef const Side* own = &state.sides[speaker.player]
    cdef const Side* enemy = &state.sides[1 - speaker.player]
    if count.what == GROUP_SIZE:
        return count_bits(members(state, tables, &count.group, speaker))
    elif count.what == NAV_SIZE:
        return count_bits(own.nav)
    elif count.what == ENEMY_NAV_SIZE:
        return count_bits(enemy.nav)
    elif count.what == HAND_SIZE:
        return count_bits(own.hand)
    elif count.what == FALLEN:
        return own.fallen
    elif count.what == SLAVA_LEAD:
        return slava_lead(state) * (1 - 2 * speaker.player)
    elif count.what == HOLDS_INITIATIVE:
        return state.initiative == speaker.player
    elif count.what == TURN_NUMBER:
        return state.turn
    elif count.what == SITES_CONTROLLED:
        return sites_controlled(state, speaker.player)
    elif count.what == LEAD_HERE:
        return lead_at(state, speaker.player, speaker.site)
    elif count.what == DID_SOMETHING:
        return state._now.did
    return speaker.spirit != 0  # STILL_IN_PLAY


cdef inline int amount_of(
    const State* state, const Tables* tables, const Effect* effect, const Speaker* speaker
) noexcept nogil:
    """(effect.amount)"""
    if effect.per.what == ONE:
        return effect.amount
    return effect.amount * measure(state, tables, &effect.per, speaker)


cdef inline bint is_skipped(
    const State* state, const Tables* tables, const Effect* effect, const Speaker* speaker
) noexcept nogil:
    """Whether this effect starts an ability whose condition fails (effect.conditions)."""
    if effect.span == 0:
        return False
    return not effect.low <= measure(state, tables, &effect.test, speaker) <= effect.high


cdef inline uint32_t shielded(const State* state) noexcept nogil:
    """The Spirits whose Ward is against the card that is resolving (keyword.ward)."""
    return warded(state) & slots_of(1 - state._now.speaker.player)


cdef inline uint32_t destinations(const State* state, const Effect* effect, int slot) noexcept nogil:
    """The Sites that a `move` can take a Spirit to (effect.move, keyword.rooted)."""
    if (state.rooted | state._lent_rooted) >> slot & 1:
        return 0
    cdef uint32_t site = 1 << site_of(slot)
    cdef uint32_t sites = sites_with_room(state.occupied, owner_of(slot)) & ~site
    if effect.amount == TO_NEIGHBOR:
        return sites & (site << 1 | site >> 1)
    if effect.amount == TO_HERE:
        return sites & 1 << state._now.speaker.site
    return sites


cdef uint32_t movable(const State* state, const Effect* effect, uint32_t spirits) noexcept nogil:
    cdef uint32_t kept = 0
    cdef int slot
    while spirits:
        slot = lowest_bit(spirits)
        spirits &= spirits - 1
        kept |= (destinations(state, effect, slot) != 0) << slot
    return kept


cdef uint32_t extremes(const State* state, uint32_t spirits, int sign) noexcept nogil:
    """Those with the most Power, or with a sign of -1 the least (select.extreme)."""
    cdef uint32_t kept = 0
    cdef int slot, value, best = -POWER_LIMIT
    while spirits:
        slot = lowest_bit(spirits)
        spirits &= spirits - 1
        value = sign * state.power[slot]
        kept = (kept if value <= best else 0) | (value >= best) << slot
        best = max(best, value)
    return kept


cdef inline uint32_t candidates(
    const State* state, const Tables* tables, const Effect* effect
) noexcept nogil:
    """The Spirits that the resolving effect could reach (select.chosen, select.possible)."""
    cdef const Speaker* speaker = &state._now.speaker
    cdef uint32_t spirits = state._now.reached
    if effect.selection != LAST_REACHED:
        spirits = members(state, tables, &effect.target, speaker)
    if effect.selection >= CHOSEN or effect.verb == SEND:
        spirits &= ~shielded(state)
    if effect.verb == MOVE:
        spirits = movable(state, effect, spirits)
    if effect.selection == STRONGEST or effect.selection == WEAKEST:
        spirits = extremes(state, spirits, 1 if effect.selection == STRONGEST else -1)
    return spirits

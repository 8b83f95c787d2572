# Reading the table as a card's text does: groups of Spirits, and targets.

cdef inline bint allows(const Group* group, int value) noexcept nogil:
    """Whether a Power or a cost is within the group's limit."""
    return (group.low <= value) & (value <= group.high)


cdef inline int power_read(const State* state, const Speaker* speaker, UnitId slot) noexcept nogil:
    """A Spirit's Power as this text reads it (vigil.no-loop)."""
    return max(state.base[slot], 0) if speaker.trigger == ON_VIGIL else state.power[slot]


cdef int total_power(const State* state, const Speaker* speaker, UnitSet spirits) noexcept nogil:
    cdef int total = 0
    while spirits:
        total += power_read(state, speaker, lowest_bit(spirits))
        spirits = without_lowest(spirits)
    return total


cdef int own_power(const State* state, const Speaker* speaker) noexcept nogil:
    """(amount.memory)"""
    if speaker.spirit:
        return power_read(state, speaker, lowest_bit(speaker.spirit))
    if speaker.trigger == ON_WHEN and extra_of(state).memory.hearing & HEARD_ITS_FALL:
        return extra_of(state).current.detail
    return 0


cdef UnitSet with_traits(const State* state, const Speaker* speaker, int traits) noexcept nogil:
    """The slots that a group's Traits allow (select.traits, select.sites)."""
    cdef UnitSet lent = all_if(speaker.trigger != ON_VIGIL)
    cdef UnitSet ward = state.ward | state._lent_ward & lent
    cdef UnitSet rooted = state.rooted | state._lent_rooted & lent
    cdef UnitSet spirits = WHOLE_BOARD if speaker.spirit or not traits & BESIDE_THIS else 0
    spirits &= ward if traits & WITH_WARD else WHOLE_BOARD
    spirits &= rooted if traits & WITH_ROOTED else WHOLE_BOARD
    spirits &= ~ward if traits & WITHOUT_WARD else WHOLE_BOARD
    spirits &= ~rooted if traits & WITHOUT_ROOTED else WHOLE_BOARD
    spirits &= state._now.reached if traits & ONLY_IT else WHOLE_BOARD
    spirits &= 0 if traits & WHILE_THIS_MOVES and rooted & speaker.spirit else WHOLE_BOARD
    if traits & ONLY_THERE:
        spirits &= slots_at(extra_of(state).memory.there - 1) if extra_of(state).memory.there else 0
    return spirits


cdef UnitSet slots_in(SiteSet sites) noexcept nogil:
    cdef UnitSet slots = 0
    cdef Site site
    for site in range(SITES):
        slots |= slots_at(site) if has_bit(sites, site) else 0
    return slots


cdef UnitSet narrowed(
    const State* state, const Tables* tables, const Group* group, const Speaker* speaker, UnitSet spirits
) noexcept nogil:
    cdef UnitSet kept = 0
    cdef UnitId slot
    cdef int value, bonus = clash_bonus(state, tables, speaker.player) if group.clashes else 0
    cdef SiteSet closed
    if group.by_amount:  # effect.clash-by; an Effect begins with its `target`
        bonus += amount_of(state, tables, <const Effect*>group, speaker)
    if group.barred and group.traits & WHILE_THIS_MOVES:  # bar.deeds, for a trade
        closed = barred_sites(state, speaker.player, MOVING_IN)
        spirits &= 0 if has_bit(closed, speaker.site) else ~slots_in(closed)
    spirits &= with_traits(state, speaker, group.traits)
    if group.control:
        spirits &= slots_in(sites_led(state, speaker, group.control))
    while spirits:
        slot = lowest_bit(spirits)
        spirits = without_lowest(spirits)
        if group.flags & BY_COST:
            value = card_at(state, tables, slot).cost
        else:
            value = max(0, power_read(state, speaker, slot) - bonus)
        if group.flags & AGAINST_THIS:
            value += LEVEL - own_power(state, speaker)
        kept |= unit_if(allows(group, value) & has_bit(group.kinds[owner_of(slot)], state.kind[slot]), slot)
    return kept


cdef UnitSet within_limit(
    const State* state, const Tables* tables, const Group* group, const Speaker* speaker, UnitSet spirits
) noexcept nogil:
    if group.flags & NARROWED:
        return narrowed(state, tables, group, speaker, spirits)
    cdef UnitSet kept = 0
    cdef UnitId slot
    cdef int value
    while spirits:
        slot = lowest_bit(spirits)
        spirits = without_lowest(spirits)
        value = state.power[slot] if group.flags & BY_POWER else card_at(state, tables, slot).cost
        kept |= unit_if(allows(group, value), slot)
    return kept


cdef inline UnitSet by_noun_and_place(const State* state, const Group* group, Site here) noexcept nogil:
    return state.occupied & group.slots[here]


cdef inline UnitSet before_limit(
    const State* state, const Group* group, Site here, UnitSet this
) noexcept nogil:
    """The Spirits that fit all of a group's description but its limit."""
    cdef UnitSet spirits = by_noun_and_place(state, group, here)
    spirits &= this if group.flags & ONLY_THIS else WHOLE_BOARD
    spirits &= ~this if group.flags & NOT_THIS else WHOLE_BOARD
    spirits &= state.reborn if group.flags & ONLY_REBORN else WHOLE_BOARD
    return spirits


cdef inline UnitSet members(
    const State* state, const Tables* tables, const Group* group, const Speaker* speaker
) noexcept nogil:
    """The Spirits in a group (select.group)."""
    cdef UnitSet spirits = before_limit(state, group, speaker.site, speaker.spirit)
    if group.flags & (BY_POWER | BY_COST | NARROWED):
        return within_limit(state, tables, group, speaker, spirits)
    return spirits


cdef inline UnitSet shielded_from(const State* state, Seat player) noexcept nogil:
    """The Spirits whose Ward is against a player's cards (keyword.ward)."""
    return warded(state) & slots_of(1 - player)


cdef inline bint is_stopped_by_ward(const Effect* effect) noexcept nogil:
    """(keyword.ward)"""
    return effect.targets != 0 or effect.verb == DO_SEND


cdef inline SiteSet destinations(const State* state, const Effect* effect, UnitId slot) noexcept nogil:
    """The Sites that a `move` can take a Spirit to (effect.move, keyword.rooted)."""
    if has_bit(state.rooted | state._lent_rooted, slot):
        return 0
    cdef Site site = site_of(slot)
    cdef SiteSet sites = sites_with_room(state.occupied, owner_of(slot)) & ~bit(site)
    if rarely(effect.target.barred):
        sites &= ~barred_sites(state, owner_of(slot), MOVING_IN)
    if effect.destination == TO_NEIGHBOR:
        return sites & neighbors_of(site)
    if effect.destination == TO_HERE:
        return sites & bit(state._now.speaker.site)
    return sites & effect.sites[0]


cdef UnitSet movable(const State* state, const Effect* effect, UnitSet spirits) noexcept nogil:
    cdef UnitSet kept = 0
    cdef UnitId slot
    while spirits:
        slot = lowest_bit(spirits)
        spirits = without_lowest(spirits)
        kept |= unit_if(destinations(state, effect, slot) != 0, slot)
    return kept


cdef UnitSet extremes(
    const State* state, const Tables* tables, const Effect* effect, UnitSet spirits
) noexcept nogil:
    """Those with the most or the least Power, or cost (select.extreme, select.by-cost)."""
    cdef UnitSet kept = 0
    cdef UnitId slot
    cdef int value, best = -POWER_LIMIT, sign = 1 if effect.selection == STRONGEST else -1
    while spirits:
        slot = lowest_bit(spirits)
        spirits = without_lowest(spirits)
        value = sign * (card_at(state, tables, slot).cost if rarely(effect.by_cost) else state.power[slot])
        kept = (kept if value <= best else 0) | unit_if(value >= best, slot)
        best = max(best, value)
    return kept


cdef inline UnitSet candidates(
    const State* state, const Tables* tables, const Effect* effect
) noexcept nogil:
    """The Spirits that the resolving effect could reach (select.chosen, select.possible)."""
    cdef const Speaker* speaker = &state._now.speaker
    cdef UnitSet spirits = state._now.reached
    if effect.selection != LAST_REACHED:
        spirits = members(state, tables, &effect.target, speaker)
    if is_stopped_by_ward(effect):
        spirits &= ~shielded_from(state, speaker.player)
    if effect.destination != NOWHERE:
        spirits = movable(state, effect, spirits)
    if effect.selection == STRONGEST or effect.selection == WEAKEST:
        spirits = extremes(state, tables, effect, spirits)
    return spirits

# What a card's text counts and tests: "for each", and "if".

cdef int lead_read(const State* state, const Speaker* speaker, Site site) noexcept nogil:
    """The speaker's lead in Power at a Site, as its text reads Power."""
    cdef UnitSet own = slots_at(site) & slots_of(speaker.player)
    return total_power(state, speaker, own) - total_power(state, speaker, slots_at(site) & ~own)


cdef SiteSet sites_led(const State* state, const Speaker* speaker, int control) noexcept nogil:
    """Those that the speaker's player controls, or with -1 their opponent (select.control)."""
    cdef SiteSet sites = 0
    cdef Site site
    for site in range(SITES):
        sites |= <SiteSet>(control * lead_read(state, speaker, site) > 0) << site
    return sites


cdef inline int lead_here(const State* state, const Speaker* speaker) noexcept nogil:
    if speaker.trigger == ON_VIGIL:
        return lead_read(state, speaker, speaker.site)
    return lead_at(state, speaker.player, speaker.site)


cdef int rare_measure(
    const State* state, const Tables* tables, int what, const Group* group, const Speaker* speaker
) noexcept nogil:
    """(amount.counts, amount.equal, amount.memory)"""
    cdef const Side* own = &state.sides[speaker.player]
    cdef const Side* other = &state.sides[1 - speaker.player]
    cdef UnitSet spirits = members(state, tables, group, speaker)
    cdef Site site
    cdef int count = 0
    if what == PER_SITE or what == PER_ENEMY_SITE:
        for site in range(SITES):
            count += lead_read(state, speaker, site) * (1 if what == PER_SITE else -1) > 0
    elif what == PER_HELD_SITE:
        for site in range(SITES):
            count += spirits & slots_at(site) != 0
    elif what == TOP_POWER:
        while spirits:
            count = max(count, power_read(state, speaker, lowest_bit(spirits)))
            spirits = without_lowest(spirits)
    elif what == ITS_POWER and state._now.reached:
        return min(total_power(state, speaker, state._now.reached), POWER_LIMIT)
    elif what == ITS_POWER:
        return extra_of(state).memory.its_power
    elif what == THIS_POWER:
        return own_power(state, speaker)
    elif what == PER_ANY_NAV:
        return count_bits(own.nav) + count_bits(other.nav)
    elif what == PER_ENEMY_HAND:
        return count_bits(other.hand)
    elif what == PER_ENEMY_FALLEN:
        return other.fallen
    elif what == PER_ANY_FALLEN:
        return own.fallen + other.fallen
    elif what == PER_FELLED:
        return extra_of(state).memory.felled
    elif what == OWN_SLAVA:
        return own.slava
    elif what == ENEMY_SLAVA:
        return other.slava
    elif what == SLAVA_LEAD:
        return own.slava - other.slava
    elif what == LEAD_HERE:
        return lead_read(state, speaker, speaker.site)
    elif what == SURPLUS:
        return 2 * count_bits(spirits & slots_of(speaker.player)) - count_bits(spirits)
    elif what == TURN_NUMBER:
        return state.turn
    elif what == REBORNS:
        return own._returned
    elif what == PER_TAKEN:
        return extra_of(state).memory.taken
    elif what == ITS_COST:
        return extra_of(state).memory.its_cost
    elif what == HAND_LEAD:
        return count_bits(own.hand) - count_bits(other.hand)
    elif what == HOLDS_INITIATIVE:
        return state.initiative == speaker.player
    elif what == TOTAL_POWER:
        return total_power(state, speaker, spirits)
    elif what == PER_COUNTER:
        return ledger_of(state).counters[lowest_bit(speaker.spirit)] if speaker.spirit else 0
    elif what == PER_PLAYED:
        return count_played(state, group, speaker.site)
    elif what == SITE_LEAD:
        for site in range(SITES):
            count += min(max(lead_read(state, speaker, site), -1), 1)
    return count


cdef int measure(
    const State* state, const Tables* tables, int what, const Group* group, const Speaker* speaker
) noexcept nogil:
    if what == PER_SPIRIT:
        return count_bits(members(state, tables, group, speaker))
    elif what == PER_NAV:
        return count_bits(state.sides[speaker.player].nav)
    elif what == PER_ENEMY_NAV:
        return count_bits(state.sides[1 - speaker.player].nav)
    elif what == PER_HAND:
        return count_bits(state.sides[speaker.player].hand)
    elif what == PER_FALLEN:
        return state.sides[speaker.player].fallen
    elif what == PER_SITE and speaker.trigger != ON_VIGIL:
        return sites_controlled(state, speaker.player)
    return rare_measure(state, tables, what, group, speaker)


cdef int scaled_amount(
    const State* state, const Tables* tables, const Effect* effect, const Speaker* speaker
) noexcept nogil:
    cdef int count = measure(state, tables, effect.per, &effect.counted, speaker)
    cdef int amount = effect.amount * (count // effect.divisor if effect.divisor else count)
    return min(max(amount, -<int>effect.cap), <int>effect.cap) if effect.cap else amount


cdef inline int amount_of(
    const State* state, const Tables* tables, const Effect* effect, const Speaker* speaker
) noexcept nogil:
    """(effect.amount)"""
    return effect.amount if effect.per == ONCE else scaled_amount(state, tables, effect, speaker)


cdef bint is_within(
    const State* state, const Tables* tables, const Effect* effect, const Speaker* speaker
) noexcept nogil:
    """(condition.many, condition.table, condition.subject)"""
    cdef int value = measure(state, tables, effect.measure, &effect.tested, speaker)
    return effect.least <= min(max(value, -POWER_LIMIT), POWER_LIMIT) <= effect.most


cdef inline bint meets_threshold(const Effect* effect, int count) noexcept nogil:
    return count <= effect.threshold if effect.or_fewer else count >= effect.threshold


cdef bint condition_holds(
    const State* state, const Tables* tables, const Effect* effect, const Speaker* speaker
) noexcept nogil:
    """Or for the step that opens a reaction, whether that heard the event (effect.conditions)."""
    cdef Seat you = speaker.player
    if effect.condition == IF_BEHIND:
        return state.sides[you].slava < state.sides[1 - you].slava
    elif effect.condition == IF_AHEAD:
        return state.sides[you].slava > state.sides[1 - you].slava
    elif effect.condition == IF_WINNING:
        return lead_here(state, speaker) > 0
    elif effect.condition == IF_LOSING:
        return lead_here(state, speaker) < 0
    elif effect.condition == IF_INITIATIVE:
        return state.initiative == you
    elif effect.condition == IF_SOME:
        return members(state, tables, &effect.tested, speaker) != 0
    elif effect.condition == IF_NONE:
        return members(state, tables, &effect.tested, speaker) == 0
    elif effect.condition == IF_COUNT:
        return meets_threshold(effect, count_bits(members(state, tables, &effect.tested, speaker)))
    elif effect.condition == IF_NAV:
        return meets_threshold(effect, count_bits(state.sides[you].nav))
    elif effect.condition == IF_HAND:
        return meets_threshold(effect, count_bits(state.sides[you].hand))
    elif effect.condition == IF_FALLEN:
        return state.sides[you].fallen != 0
    elif effect.condition == IF_TURN:
        return meets_threshold(effect, state.turn)
    elif effect.condition == IF_DID:
        return state._now.did
    elif effect.condition == IF_DID_NOT:
        return not state._now.did
    elif effect.condition in (
        IF_BEHIND_BY, IF_AHEAD_BY, IF_LEVEL, IF_HAS_SLAVA, IF_NOT_WINNING, IF_TIED, IF_SITES, IF_SITE_LEAD,
        IF_ALL_SITES, IF_NO_INITIATIVE, IF_NONE_OF, IF_HAS_SPIRITS, IF_ALONE, IF_SOLITARY, IF_OUTNUMBER,
        IF_EVERYWHERE, IF_HAS_NAV, IF_OWN_NAV, IF_EMPTY_NAV, IF_HAND_LEAD, IF_EMPTY_HAND, IF_ENEMY_HAND,
        IF_OTHERS_FALLEN, IF_REVIVED, IF_EARLY, IF_ON_TURN, IF_IS_REBORN, IF_IS_AT, IF_HAS_KEYWORD,
        IF_HAS_POWER, IF_FELLED, IF_WINNING_BY, IF_LOSING_BY, IF_HAS_TOTAL, IF_HAS_COUNTERS, IF_HAS_PLAYED,
        IF_HAS_REBORN, IF_HAS_COST,
    ):
        return is_within(state, tables, effect, speaker)
    elif effect.condition == IF_BOTH:
        pass  # compiled as a step for each
    return not effect.hears or has_bit(extra_of(state).memory.hearing, effect.threshold)


cdef inline bint is_skipped(
    const State* state, const Tables* tables, const Effect* effect, const Speaker* speaker
) noexcept nogil:
    """Whether this effect starts an ability whose condition fails (effect.order, resolve.gone)."""
    if effect.span == 0:
        return False
    if effect.while_in_play:
        return speaker.spirit == 0 or (tables.rich and extra_of(state).memory.repeating)
    return not condition_holds(state, tables, effect, speaker)

# What a card's text counts and tests: "for each", and "if".

cdef int multiplier(
    const State* state, const Tables* tables, const Effect* effect, const Speaker* speaker
) noexcept nogil:
    if effect.per == PER_SPIRIT:
        return count_bits(members(state, tables, &effect.counted, speaker))
    elif effect.per == PER_NAV:
        return count_bits(state.sides[speaker.player].nav)
    elif effect.per == PER_ENEMY_NAV:
        return count_bits(state.sides[1 - speaker.player].nav)
    elif effect.per == PER_HAND:
        return count_bits(state.sides[speaker.player].hand)
    elif effect.per == PER_FALLEN:
        return state.sides[speaker.player].fallen
    elif effect.per == PER_SITE:
        return sites_controlled(state, speaker.player)
    return 1


cdef inline int amount_of(
    const State* state, const Tables* tables, const Effect* effect, const Speaker* speaker
) noexcept nogil:
    """(effect.amount)"""
    if effect.per == ONCE:
        return effect.amount
    return effect.amount * multiplier(state, tables, effect, speaker)


cdef inline bint meets_threshold(const Effect* effect, int count) noexcept nogil:
    return count <= effect.threshold if effect.or_fewer else count >= effect.threshold


cdef bint condition_holds(
    const State* state, const Tables* tables, const Effect* effect, const Speaker* speaker
) noexcept nogil:
    """(effect.conditions, effect.if-you-do)"""
    cdef Seat you = speaker.player
    if effect.condition == IF_BEHIND:
        return state.sides[you].slava < state.sides[1 - you].slava
    elif effect.condition == IF_AHEAD:
        return state.sides[you].slava > state.sides[1 - you].slava
    elif effect.condition == IF_WINNING:
        return lead_at(state, you, speaker.site) > 0
    elif effect.condition == IF_LOSING:
        return lead_at(state, you, speaker.site) < 0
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
    return True


cdef inline bint is_skipped(
    const State* state, const Tables* tables, const Effect* effect, const Speaker* speaker
) noexcept nogil:
    """Whether this effect starts an ability whose condition fails (effect.order, resolve.gone)."""
    if effect.span == 0:
        return False
    if effect.while_in_play:
        return speaker.spirit == 0
    return not condition_holds(state, tables, effect, speaker)

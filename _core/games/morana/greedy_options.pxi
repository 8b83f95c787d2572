# How `greedy` answers the questions that only rich sets ask.

cdef const Effect* following_effect(const State* state, const Tables* tables) noexcept nogil:
    """The effect that a choice is made for: the next, if there is one."""
    cdef bint last = state._now.step + 1 >= speakers_band(tables, &state._now.speaker).length
    return current_effect(state, tables) + (not last)


cdef inline bint is_option(const State* state, Question asked, Choice choice) noexcept nogil:
    if asked == CHOOSE_SITE:
        return not state._now.moving
    return asked == CHOOSE_OPTION or choice == DECLINE


cdef int rest_of_card(const State* state, const Tables* tables, Choice choice, int lead) noexcept nogil:
    """What the resolving card is expected to do after this answer to "you may" or "choose one"."""
    cdef const Speaker* speaker = &state._now.speaker
    cdef Band band = speakers_band(tables, speaker)
    cdef int passed = state._now.step + 1 + steps_to_option(current_effect(state, tables), choice)
    cdef Forecast forecast = Forecast(0, 0, False)
    cdef const Card* card = card_of(tables, speaker.player, speaker.kind)
    band = Band(band.first + passed, band.length - passed)
    forecast_band(state, tables, card, band, speaker.site, lead, &forecast)
    return forecast.swing + forecast.worth


cdef int swing_there(const State* state, const Tables* tables, Site site) noexcept nogil:
    """What the Spirit that is being placed, or the effect after "choose a Site", would do at a Site."""
    cdef const Speaker* speaker = &state._now.speaker
    cdef const Effect* effect = current_effect(state, tables)
    if effect.verb == DO_SUMMON:
        return effect.token_power
    if effect.verb == DO_COPY:
        return state.power[lowest_bit(state._now.reached)]
    if effect.verb == DO_REVIVE:
        return card_of(tables, speaker.player, extra_of(state).memory.placing - 1).power
    cdef Effect aimed = following_effect(state, tables)[0]
    cdef Forecast forecast = Forecast(0, 0, False)
    aimed.target.slots[speaker.site] &= slots_at(site)
    forecast_on_spirits(state, card_of(tables, speaker.player, speaker.kind), &aimed, speaker.site, &forecast)
    return forecast.swing


cdef double option_value(
    const State* state, const Tables* tables, Question asked, Choice choice, const int* leads
) noexcept nogil:
    """It declines a target that would do no good, and never a card."""
    cdef int swing
    if asked == CHOOSE_OPTION:
        return rest_of_card(state, tables, choice, leads[state._now.speaker.site])
    if asked == CHOOSE_SITE:
        swing = swing_there(state, tables, choice)
        return better_odds(state, leads[choice], swing) + swing / 32.0
    return 0 if asked == CHOOSE_TARGET else BELOW_ANY_VALUE

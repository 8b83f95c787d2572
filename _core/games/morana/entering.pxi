# Effects that put Spirits into play: tokens, copies, and Reborns at no cost. A bint is as in effects.pxi.

cdef inline SiteSet entrances(const State* state, const Effect* effect) noexcept nogil:
    cdef const Speaker* speaker = &state._now.speaker
    cdef SiteSet sites = effect.sites[speaker.site] & sites_with_room(state.occupied, speaker.player)
    if effect.target.barred:
        sites &= ~barred_sites(state, speaker.player, REVIVING)
    # Tokens add no Power until the board settles, so control stays as it was before the first entered.
    return sites & sites_led(state, speaker, effect.control) if effect.control else sites


cdef inline bint can_revive(const State* state, const Effect* effect) noexcept nogil:
    cdef Seat player = state._now.speaker.player
    return state.sides[player]._returned < reborns_allowed(state, player) and entrances(state, effect) != 0


cdef UnitId bring_in(State* state, const Tables* tables, CardId kind, Site site, bint reborn) noexcept nogil:
    """(effect.entered)"""
    cdef Seat player = state._now.speaker.player
    cdef Commit commit = Commit(kind, site, free_slot(state.occupied, player, site), reborn)
    enter(state, card_of(tables, player, kind), &commit)
    state._now.reached |= just(commit.slot)
    add_cost(state, card_of(tables, player, kind))
    state._now.did = True
    extra_of(state).memory.placing = 0
    note_spirit(state, tables, A_REVIVAL if reborn else A_SUMMON, commit.slot)
    return commit.slot


cdef inline bint ask_for_site(State* state, CardId kind) noexcept nogil:
    extra_of(state).memory.placing = 1 + kind
    return ask(state, state._now.speaker.player)


cdef bint revive(
    State* state, const Tables* tables, const Effect* effect, CardId kind, Site site, Sink* sink
) noexcept nogil:
    """Bring one Spirit back, to `site` unless that is NONE (effect.revive)."""
    cdef Side* side = &state.sides[state._now.speaker.player]
    if site == NONE:
        if has_several(entrances(state, effect)):
            return ask_for_site(state, kind)
        site = lowest_bit(entrances(state, effect))
    take(&side.nav, kind)
    side._returned += 1
    state._now.cards_left -= 1
    emit_spirit(sink, state, tables, CAME_BACK, bring_in(state, tables, kind, site, True), 0)
    return settle(state, tables, sink)


cdef void summon(
    State* state, const Tables* tables, const Effect* effect, Site site, Sink* sink
) noexcept nogil:
    cdef UnitId slot = bring_in(state, tables, effect.token, site, False)
    state.base[slot] = effect.token_power
    state.ward |= unit_if(effect.keyword == WARD, slot)
    state.rooted |= unit_if(effect.keyword == ROOTED, slot)
    emit_spirit(sink, state, tables, SUMMONED, slot, effect.token_power)


cdef bint summon_tokens(
    State* state, const Tables* tables, const Effect* effect, Site site, Sink* sink
) noexcept nogil:
    """Summon `cards_left` tokens, the first at `site` unless that is NONE (effect.summon)."""
    while state._now.cards_left and entrances(state, effect):
        if site == NONE and has_several(entrances(state, effect)):
            reckon(state, tables)
            return ask_for_site(state, effect.token)
        summon(state, tables, effect, lowest_bit(entrances(state, effect)) if site == NONE else site, sink)
        state._now.cards_left -= 1
        site = NONE
    state._now.cards_left = 0
    return settle(state, tables, sink)


cdef bint copy_spirit(
    State* state, const Tables* tables, const Effect* effect, Site site, Sink* sink
) noexcept nogil:
    """Summon a copy of the first Spirit that was reached, at `site` unless that is NONE (effect.copy)."""
    cdef UnitId slot, original = lowest_bit(state._now.reached)
    cdef SiteSet sites = entrances(state, effect) if site == NONE else bit(site)
    if has_several(sites):
        return ask_for_site(state, state.kind[original])
    remember(state, tables, 0, False)
    if sites == 0:
        return True
    slot = bring_in(state, tables, state.kind[original], lowest_bit(sites), False)
    state.base[slot] = state.base[original]
    state.ward = state.ward & ~just(slot) | unit_if(has_bit(state.ward, original), slot)
    state.rooted = state.rooted & ~just(slot) | unit_if(has_bit(state.rooted, original), slot)
    extra_of(state).copied |= just(slot)
    emit_spirit(sink, state, tables, SUMMONED, slot, state.base[slot])
    return settle(state, tables, sink)


cdef bint begin_entering(State* state, const Tables* tables, const Effect* effect, Sink* sink) noexcept nogil:
    cdef Site site
    cdef int _
    remember(state, tables, 0, False)
    if effect.at_each:
        for site in range(SITES):
            for _ in range(effect.amount):
                if has_bit(entrances(state, effect), site):
                    summon(state, tables, effect, site, sink)
        return settle(state, tables, sink)
    state._now.cards_left = effect.amount
    if effect.verb == DO_SUMMON:
        return summon_tokens(state, tables, effect, NONE, sink)
    return take_cards(state, tables, effect, NONE, sink)


cdef bint enter_at(
    State* state, const Tables* tables, const Effect* effect, Site site, Sink* sink
) noexcept nogil:
    """Go on from the Site that was asked for."""
    if effect.verb == DO_SUMMON:
        return summon_tokens(state, tables, effect, site, sink)
    if effect.verb == DO_COPY:
        return copy_spirit(state, tables, effect, site, sink)
    if not revive(state, tables, effect, extra_of(state).memory.placing - 1, site, sink):
        return False
    return take_cards(state, tables, effect, NONE, sink)

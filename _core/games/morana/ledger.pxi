# The effects that write in the Ledger, and the rules that read it. Only for a set that keeps one.
# A bint is as in effects.pxi.

cdef inline Ledger* ledger_of(const State* state) noexcept nogil:
    return <Ledger*>(extra_of(state) + 1)


cdef inline Account* account_of(const State* state, Seat player) noexcept nogil:
    return &ledger_of(state).accounts[player]


cdef inline int deed_of(const Tables* tables, Seat player, CardId kind, bint reborn) noexcept nogil:
    return <int>is_spirit(tables, player, kind) + <int>reborn


cdef SiteSet barred_sites(const State* state, Seat player, int deed) noexcept nogil:
    """(bar.deeds)"""
    cdef const Account* account = account_of(state, player)
    return (account.this_turn.bars | account._bars) >> SITES * deed & ALL_SITES


cdef int bars_of(const Effect* effect, Site here) noexcept nogil:
    cdef int deed, bars = 0
    for deed in range(DEEDS):
        bars |= has_bit(effect.prices, deed) * effect.sites[here] << SITES * deed
    return bars


cdef UnitSet read_vigil(const State* state, const Tables* tables, UnitId slot, uint16_t* bars) noexcept nogil:
    """Add the bars of one card's ongoing Vigil to each player's, and return whom it guards."""
    cdef Speaker speaker = speaker_at(state, slot, ON_VIGIL)
    cdef Band band = speakers_band(tables, &speaker)
    cdef const Effect* effect = &tables.effects[band.first]
    cdef const Effect* end = effect + band.length
    cdef UnitSet guarded = 0
    while effect < end:
        if is_skipped(state, tables, effect, &speaker):
            effect += effect.span
            continue
        if effect.verb == DO_BARS:
            bars[speaker.player ^ effect.on_enemy] |= bars_of(effect, speaker.site)
        elif effect.verb == DO_GUARD:
            guarded |= members(state, tables, &effect.target, &speaker)
        effect += 1
    return guarded


cdef void note_bars(State* state, const Tables* tables) noexcept nogil:
    """(vigil.bars)"""
    cdef UnitSet sources = state._vigilant | tables.vigilant_wardens
    cdef uint16_t[2] bars
    bars[0] = bars[1] = 0
    while sources:
        read_vigil(state, tables, lowest_bit(sources), bars)
        sources = without_lowest(sources)
    account_of(state, 0)._bars, account_of(state, 1)._bars = bars[0], bars[1]


cdef UnitSet with_guards(const State* state, const Tables* tables, UnitSet spirits) noexcept nogil:
    """Who goes to Nav when these are sent there (vigil.guard)."""
    cdef UnitSet guarded, guards = state._vigilant & ~spirits, going = 0
    cdef uint16_t[2] bars
    bars[0] = bars[1] = 0
    while guards:
        guarded = read_vigil(state, tables, lowest_bit(guards), bars) & spirits
        if guarded:
            spirits ^= just(lowest_bit(guarded))
            going |= just(lowest_bit(guards))
        guards = without_lowest(guards)
    return spirits | going


cdef void amend(Terms* terms, const Effect* effect, Site here) noexcept nogil:
    """(effect.embers, cost.next-turn, effect.bar)"""
    cdef int deed
    if effect.verb == DO_EMBERS:
        terms.embers = min(max(terms.embers + effect.amount, -MAX_COST), MAX_COST)
    elif effect.verb == DO_BAR:
        terms.bars |= bars_of(effect, here)
    else:
        for deed in range(COMMIT_DEEDS):
            if has_bit(effect.prices, deed):
                terms.markups[deed] = within_limits(terms.markups[deed] + effect.amount)


cdef bint change_counters(
    State* state, const Tables* tables, const Effect* effect, Sink* sink
) noexcept nogil:
    """(effect.counters)"""
    cdef UnitSet this = state._now.speaker.spirit
    cdef uint8_t* counters = &ledger_of(state).counters[lowest_bit(this) if this else 0]
    cdef int change = -<int>counters[0] if effect.verb == DO_UNMARK_ALL else effect.amount
    state._now.did = this != 0 and change != 0 and counters[0] + change >= 0
    if state._now.did:
        counters[0] = min(counters[0] + change, MAX_COUNT)
    return settle(state, tables, sink)


cdef bint silence(State* state, const Tables* tables, UnitSet spirits, Sink* sink) noexcept nogil:
    """(effect.silence)"""
    cdef Ledger* ledger = ledger_of(state)
    cdef UnitSet ward = state.ward & spirits, rooted = state.rooted & spirits
    ledger.silenced |= spirits
    ledger.ward_lingers &= ~spirits
    ledger.rooted_lingers &= ~spirits
    extra_of(state).ward_expires &= ~spirits
    extra_of(state).rooted_expires &= ~spirits
    state.ward ^= ward
    state.rooted ^= rooted
    state._vigilant &= ~spirits
    state._timed &= ~spirits
    state._waiting &= ~spirits
    emit_keywords(sink, state, tables, ward, WARD)
    emit_keywords(sink, state, tables, rooted, ROOTED)
    return settle(state, tables, sink)


cdef void write_in_ledger(State* state, const Tables* tables, const Effect* effect) noexcept nogil:
    """The effects on a player's terms and next commits, and on this turn's scoring."""
    cdef const Speaker* speaker = &state._now.speaker
    cdef Seat player = subject_of(state, effect)
    cdef Account* account = account_of(state, player)
    cdef uint8_t* upsets = ledger_of(state).upsets
    cdef uint8_t* tally
    cdef Site site
    if effect.verb == DO_UPSET:
        for site in range(SITES):
            upsets[site] = max(<int>upsets[site], effect.amount * has_bit(effect.sites[speaker.site], site))
    elif effect.verb == DO_SAVING or effect.verb == DO_HEAD_START:
        tally = &account.savings[0] if effect.verb == DO_SAVING else &account.boosts[0]
        tally += lowest_bit(effect.prices)
        tally[0] = min(tally[0] + effect.amount, MAX_COUNT)
    else:
        if effect.expires & THIS_TURN:
            amend(&account.this_turn, effect, speaker.site)
        if effect.expires & NEXT_TURN:
            amend(&account.next_turn, effect, speaker.site)
        if state.phase == DAWN:
            state.sides[player].embers = embers_of(state, tables, player)


cdef int embers_of(const State* state, const Tables* tables, Seat player) noexcept nogil:
    """What a player has to spend this turn (effect.embers)."""
    cdef int more = account_of(state, player).this_turn.embers if tables.ledger else 0
    return max(0, embers_for(state, tables) + more)


cdef int agreed_markup(
    const State* state, const Tables* tables, Seat player, int deed, int earlier
) noexcept nogil:
    """What the Ledger adds to the cost of a commit after so many others (cost.next-turn, cost.next-card)."""
    cdef const Account* account = account_of(state, player)
    cdef const Commit* commit
    cdef int place, done = 0, markup = account.this_turn.markups[deed]
    for place in range(earlier):
        commit = &state.sides[player]._commits[place]
        done |= 1 << deed_of(tables, player, commit.kind, commit.reborn)
    if not has_bit(done, deed):
        markup -= account.savings[deed]
    if deed != REVIVING and not done & bits_below(REVIVING):
        markup -= account.savings[EITHER_CARD]
    return markup


cdef void book_commits(State* state, const Tables* tables, Seat player, Sink* sink) noexcept nogil:
    """Once a player's Spirits have entered at the flip (cost.next-card, effect.head-start, amount.played)."""
    cdef Account* account = account_of(state, player)
    cdef const Commit* commit
    cdef int place, deed, boost
    for place in range(state.sides[player]._count):
        commit = &state.sides[player]._commits[place]
        deed = deed_of(tables, player, commit.kind, commit.reborn)
        account.savings[deed] = 0
        if deed != REVIVING:
            account.savings[EITHER_CARD] = 0
            account.played[deed][commit.site] += 1
        if deed != PLAYING_A_CHARM:
            boost = account.boosts[deed] + account.boosts[EITHER_SPIRIT]
            account.boosts[deed] = account.boosts[EITHER_SPIRIT] = 0
            state.base[commit.slot] = within_limits(state.base[commit.slot] + boost)
            if boost:
                emit_spirit(sink, state, tables, POWER_CHANGED, commit.slot, boost)


cdef int count_played(const State* state, const Group* group, Site here) noexcept nogil:
    """The group's slots say whose cards and where, and its `low` has a bit for each Deed (amount.played)."""
    cdef Seat player
    cdef Site site
    cdef int deed, count = 0
    for player in range(2):
        for site in range(SITES):
            for deed in range(<int>REVIVING):
                if has_bit(group.slots[here], first_slot(player, site)) and has_bit(group.low, deed):
                    count += account_of(state, player).played[deed][site]
    return count


cdef int edge_as_agreed(const State* state, Site site, int edge) noexcept nogil:
    """Who scores a Site, as for `award`, after upsets and bars (score.upset, bar.deeds)."""
    cdef int upset = ledger_of(state).upsets[site], lead = lead_at(state, 0, site)
    cdef UnitSet weaker = state.occupied & slots_at(site) & slots_of(lead > 0)
    if lead and (upset == EVEN_IF_ABSENT or (upset == IF_PRESENT and weaker)):
        edge = -edge
    return 0 if has_bit(barred_sites(state, edge < 0, SCORING_THERE), site) else edge


cdef void turn_the_page(State* state, const Tables* tables) noexcept nogil:
    """What was for the next turn is now for this one (effect.linger, turn.terms)."""
    cdef Ledger* ledger = ledger_of(state)
    cdef Extra* extra = extra_of(state)
    cdef Account* account
    cdef Seat player
    memcpy(extra.expiring, ledger.lingering, SLOTS)
    memset(ledger.lingering, 0, SLOTS)
    memset(ledger.upsets, 0, SITES)
    extra.ward_expires, extra.rooted_expires = ledger.ward_lingers, ledger.rooted_lingers
    ledger.ward_lingers = ledger.rooted_lingers = 0
    for player in range(2):
        account = account_of(state, player)
        account.this_turn = account.next_turn
        memset(&account.next_turn, 0, sizeof(Terms))
        memset(account.played, 0, sizeof(account.played))
        state.sides[player].embers = embers_of(state, tables, player)


cdef void follow_in_ledger(State* state, UnitId slot, UnitId to) noexcept nogil:
    """A Spirit has gone to another slot, or with NONE out of play."""
    cdef Ledger* ledger = ledger_of(state)
    cdef UnitSet there = 0 if to == NONE else just(to)
    if to != NONE:
        ledger.lingering[to], ledger.counters[to] = ledger.lingering[slot], ledger.counters[slot]
    ledger.lingering[slot] = ledger.counters[slot] = 0
    ledger.silenced = carried(ledger.silenced, slot, there)
    ledger.ward_lingers = carried(ledger.ward_lingers, slot, there)
    ledger.rooted_lingers = carried(ledger.rooted_lingers, slot, there)


cdef inline UnitSet silenced(const State* state, const Tables* tables) noexcept nogil:
    return ledger_of(state).silenced if tables.ledger else 0


cdef void hush_next_event(State* state, const Tables* tables) noexcept nogil:
    """For the fall of a silenced Spirit, just before it is noted."""
    cdef int place
    for place in range(MAX_WAITING if has_bit(tables.heard, A_FALL) else 0):
        if extra_of(state).waiting[place].what == NO_EVENT:
            ledger_of(state).hushed |= bit(1 + place)
            return


cdef inline bint is_deaf(const State* state, int listener) noexcept nogil:
    """(effect.silence)"""
    if listener == THE_FALLEN:
        return has_bit(ledger_of(state).hushed, 0)
    return has_bit(ledger_of(state).silenced, listener)


cdef void pass_over_silenced(State* state, const Tables* tables, const Speaker* speaker) noexcept nogil:
    if speaker.spirit & silenced(state, tables):
        state._now.step = speakers_band(tables, speaker).length

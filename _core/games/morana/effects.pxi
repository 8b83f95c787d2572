# One-off effects. Each function that returns a bint says whether its effect is over and play goes on:
# it is false when a player has been asked something, and when the game has ended.

cdef inline const Effect* current_effect(const State* state, const Tables* tables) noexcept nogil:
    return &tables.effects[speakers_band(tables, &state._now.speaker).first + state._now.step]


cdef inline bint ask(State* state, Seat player) noexcept nogil:
    state.head.player = player
    return False


cdef inline Seat subject_of(const State* state, const Effect* effect) noexcept nogil:
    """The player whose cards or Slava an effect is about."""
    return state._now.speaker.player ^ effect.on_enemy


cdef inline int power_change(int amount, int power) noexcept nogil:
    """An effect takes no more Power than a Spirit has (power.floor)."""
    return max(amount, -power)


cdef inline bint change_power(
    State* state, const Tables* tables, UnitSet spirits, int amount, Sink* sink
) noexcept nogil:
    """(effect.power, power.lowered)"""
    cdef UnitSet emptied = 0
    cdef bint notable = False
    cdef UnitId slot
    cdef int power, change
    while spirits:
        slot = lowest_bit(spirits)
        spirits = without_lowest(spirits)
        power = state.power[slot]
        change = power_change(amount, power)
        state.base[slot] = min(max(state.base[slot] + change, -POWER_LIMIT), POWER_LIMIT)
        state.power[slot] = min(power + change, POWER_LIMIT)
        emptied |= unit_if((power > 0) & (power + change == 0), slot)
        notable |= (power == 0) | is_notable(state.power[slot], state.base[slot])
        if sink != NULL and change:
            emit_spirit(sink, state, tables, POWER_CHANGED, slot, change)
    if not notable:
        return True  # no Vigil reads Power, so the board is settled already
    leave_play(state, tables, emptied & ~shielded_from(state, state._now.speaker.player), FELL, sink)
    return settle(state, tables, sink)


cdef inline void grant(
    State* state, const Tables* tables, UnitSet spirits, int keyword, Sink* sink
) noexcept nogil:
    if keyword == WARD:
        state.ward |= spirits
    else:
        state.rooted |= spirits
    while sink != NULL and spirits:
        emit_spirit(sink, state, tables, GRANTED, lowest_bit(spirits), keyword)
        spirits = without_lowest(spirits)


cdef bint move_spirits(
    State* state, const Tables* tables, const Effect* effect, Site site, Sink* sink
) noexcept nogil:
    """Move those in `moving`, the first of them to `site` unless that is NONE (effect.move)."""
    cdef SiteSet sites
    cdef UnitId slot
    while state._now.moving:
        slot = lowest_bit(state._now.moving)
        if site == NONE:
            sites = destinations(state, effect, slot)
            if sites == 0:
                state._now.moving = without_lowest(state._now.moving)
                continue
            if has_several(sites):
                return ask(state, state._now.speaker.player)
            site = lowest_bit(sites)
        move(state, tables, slot, site, sink)
        if not settle(state, tables, sink):
            return False
        site = NONE
    return True


cdef inline CardSet pickable(const State* state, const Effect* effect) noexcept nogil:
    """The kinds that a discard, recall or banish can take."""
    cdef const Side* side = &state.sides[subject_of(state, effect)]
    return kinds_in(side.hand if effect.route == HAND_TO_DISCARD else side.nav)


cdef inline Seat picker(const State* state, const Effect* effect) noexcept nogil:
    return subject_of(state, effect) if effect.route == HAND_TO_DISCARD else state._now.speaker.player


cdef inline void take_card(
    State* state, const Tables* tables, const Effect* effect, CardId kind, Sink* sink
) noexcept nogil:
    cdef Seat player = subject_of(state, effect)
    cdef Side* side = &state.sides[player]
    if effect.route == HAND_TO_DISCARD:
        take_from_hand(side, kind)
        put(&side.discard, kind)
        emit_card(sink, tables, DISCARDED, player, kind, NOTHING, 0)
    elif effect.route == NAV_TO_HAND:
        take(&side.nav, kind)
        put_in_hand_openly(side, kind)
        emit_card(sink, tables, RECALLED, player, kind, NOTHING, 0)
    elif effect.route == NAV_TO_DISCARD:
        take(&side.nav, kind)
        put(&side.discard, kind)
        emit_card(sink, tables, BANISHED, player, kind, NOTHING, 0)


cdef bint take_cards(
    State* state, const Tables* tables, const Effect* effect, CardId kind, Sink* sink
) noexcept nogil:
    """Take `cards_left` cards, starting with `kind` unless that is NONE (effect.discard, effect.recall)."""
    cdef CardSet kinds
    while state._now.cards_left:
        if kind == NONE:
            kinds = pickable(state, effect)
            if kinds == 0:
                break
            if has_several(kinds) or effect.route == HAND_TO_DISCARD:
                return ask(state, picker(state, effect))
            kind = lowest_bit(kinds)
        take_card(state, tables, effect, kind, sink)
        state._now.cards_left -= 1
        state._now.did = True
        if not settle_after(state, tables, WATCH_NAV | WATCH_HAND, sink):
            return False
        kind = NONE
    state._now.cards_left = 0
    return True


cdef inline bint draw_cards(
    State* state, const Tables* tables, Seat player, int count, Sink* sink
) noexcept nogil:
    """(effect.draw)"""
    cdef int _
    state._now.did = False
    for _ in range(count):
        state._now.did |= draw(state, tables, player, sink)
    return settle_after(state, tables, WATCH_HAND, sink)


cdef inline int within_cap(State* state, Seat player, int gain) noexcept nogil:
    """The part of a gain in Slava that the cap allows, which then counts against it (score.cap)."""
    cdef Side* side = &state.sides[player]
    if state._now.speaker.trigger == ON_OMEN:
        gain = min(gain, SLAVA_CAP - side.capped_slava)
        side.capped_slava += gain
    return gain


cdef bint change_slava(
    State* state, const Tables* tables, Seat player, int change, Sink* sink
) noexcept nogil:
    """(effect.slava)"""
    cdef Side* side = &state.sides[player]
    cdef int former_lead = slava_lead(state)
    change = max(change, -side.slava)  # score.floor
    side.slava += change
    emit(sink, SLAVA_CHANGED, player, NOTHING, NOTHING, change, EVERYONE)
    return settle_slava(state, tables, former_lead, sink)


cdef bint run_effect(
    State* state, const Tables* tables, const Effect* effect, UnitSet spirits, Sink* sink
) noexcept nogil:
    """A branch for each verb. For one with a `target`, `spirits` are those that it reached: at least one."""
    cdef const Speaker* speaker = &state._now.speaker
    cdef int gain
    if effect.verb == DO_POWER:
        return change_power(state, tables, spirits, amount_of(state, tables, effect, speaker), sink)
    elif effect.verb == DO_GRANT:
        grant(state, tables, spirits, effect.keyword, sink)  # a keyword never leaves a Spirit spent
    elif effect.verb == DO_SEND:
        leave_play(state, tables, spirits, FELL, sink)
        return settle(state, tables, sink)
    elif effect.verb == DO_MOVE:
        state._now.moving = spirits
        return move_spirits(state, tables, effect, NONE, sink)
    elif effect.verb == DO_RETURN:
        leave_play(state, tables, spirits, RETURNED, sink)
        return settle(state, tables, sink)
    elif effect.verb == DO_DRAW or effect.verb == DO_ENEMY_DRAW:
        return draw_cards(state, tables, subject_of(state, effect), effect.amount, sink)
    elif effect.verb in (DO_DISCARD, DO_ENEMY_DISCARD, DO_RECALL, DO_BANISH):
        state._now.did = False
        state._now.cards_left = effect.amount
        return take_cards(state, tables, effect, NONE, sink)
    elif effect.verb == DO_SLAVA:
        gain = within_cap(state, speaker.player, amount_of(state, tables, effect, speaker))
        return change_slava(state, tables, speaker.player, gain, sink)
    elif effect.verb == DO_LOSE_SLAVA or effect.verb == DO_ENEMY_LOSES_SLAVA:
        return change_slava(state, tables, subject_of(state, effect), -effect.amount, sink)
    elif effect.verb == DO_INITIATIVE:
        state.next_initiative = speaker.player
        emit(sink, TOOK_INITIATIVE, speaker.player, NOTHING, NOTHING, 0, EVERYONE)
    elif effect.verb in (DO_AURA, DO_AURAS, DO_LEND, DO_LENDS, DO_DISCOUNT, DO_TAX):
        pass  # an ongoing Vigil never resolves: see `apply_ongoing`
    return True

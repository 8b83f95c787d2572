# One-off effects. Each function that returns a bint says whether its effect is over and play goes on:
# it is false when a player has been asked something, and when the game has ended.

cdef inline const Effect* current_effect(const State* state, const Tables* tables) noexcept nogil:
    return &tables.effects[speakers_band(tables, &state._now.speaker).first + state._now.step]


cdef inline bint ask(State* state, Seat player) noexcept nogil:
    state.head.player = player
    return False


cdef inline Seat subject_of(const State* state, const Effect* effect) noexcept nogil:
    """The player whose cards, Slava or choice an effect is about."""
    return state._now.speaker.player ^ effect.on_enemy


cdef inline int power_change(int amount, int power) noexcept nogil:
    """An effect takes no more Power than a Spirit has (power.floor)."""
    return max(amount, -power)


cdef inline bint change_power(
    State* state, const Tables* tables, UnitSet spirits, int amount, Sink* sink
) noexcept nogil:
    """(effect.power, power.lowered)"""
    cdef UnitSet emptied = 0
    cdef UnitSet notable = 0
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
        notable |= unit_if((power == 0) | is_notable(state.power[slot], state.base[slot]), slot)
        if sink != NULL and change:
            emit_spirit(sink, state, tables, POWER_CHANGED, slot, change)
    if not notable:
        return settle_after(state, tables, WATCH_POWER, sink)
    emptied &= ~shielded_from(state, state._now.speaker.player)
    leave_play(state, tables, emptied, FELL, sink)
    if notable == emptied:
        return settle_after(state, tables, WATCH_POWER | WATCH_BOARD, sink)
    return settle(state, tables, sink)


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
        if not settle_after(state, tables, WATCH_BOARD, sink):
            return False
        site = NONE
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


cdef bint steal_slava(State* state, const Tables* tables, int amount, Sink* sink) noexcept nogil:
    """(effect.steal)"""
    cdef Seat thief = state._now.speaker.player
    cdef int former_lead = slava_lead(state), loss = min(amount, state.sides[1 - thief].slava)
    cdef int gain = within_cap(state, thief, loss)
    state.sides[1 - thief].slava -= loss
    state.sides[thief].slava += gain
    state._now.did = loss != 0
    emit(sink, SLAVA_CHANGED, 1 - thief, NOTHING, NOTHING, -loss, EVERYONE)
    emit(sink, SLAVA_CHANGED, thief, NOTHING, NOTHING, gain, EVERYONE)
    return settle_slava(state, tables, former_lead, sink)


cdef void show_hand(State* state, const Tables* tables, Seat player, Sink* sink) noexcept nogil:
    """(effect.peek)"""
    cdef Pile hand = state.sides[player].hand
    cdef CardId kind
    cdef int _
    state.sides[player].known = hand
    state._now.did = hand != 0
    for kind in range(DECK_SIZE):
        for _ in range(copies(hand, kind)):
            emit_card(sink, tables, SHOWN, player, kind, NOTHING, 0)


cdef bint run_effect(
    State* state, const Tables* tables, const Effect* effect, UnitSet spirits, int amount, Sink* sink
) noexcept nogil:
    """A branch for each verb. For one with a `target`, `spirits` are those that it reached: at least one."""
    cdef const Speaker* speaker = &state._now.speaker
    if effect.verb == DO_POWER:
        if effect.expires:
            return reshape_power(state, tables, effect, spirits, amount, sink)
        return change_power(state, tables, spirits, amount, sink)
    elif effect.verb in (DO_DOUBLE, DO_HALVE, DO_SET_POWER, DO_SWAP, DO_DRAIN):
        return reshape_power(state, tables, effect, spirits, amount, sink)
    elif effect.verb == DO_RESTORE:
        return restore_power(state, tables, spirits, sink)
    elif effect.verb == DO_TRADE:
        trade_slots(state, tables, lowest_bit(spirits), sink)
        return settle_after(state, tables, WATCH_BOARD, sink)
    elif effect.verb == DO_GRANT:
        change_keyword(state, tables, effect, spirits, sink)
        return settle_after(state, tables, WATCH_KEYWORDS, sink)  # gaining one never leaves a Spirit spent
    elif effect.verb == DO_STRIP:
        change_keyword(state, tables, effect, spirits, sink)
        return settle(state, tables, sink)
    elif effect.verb == DO_EXILE:
        leave_play(state, tables, spirits, EXILED, sink)
        return settle_after(state, tables, WATCH_BOARD, sink)
    elif effect.verb == DO_SEND:
        if rarely(tables.ledger):
            spirits = with_guards(state, tables, spirits)
        leave_play(state, tables, spirits, FELL, sink)
        return settle_after(state, tables, WATCH_BOARD, sink)
    elif effect.verb == DO_MOVE:
        state._now.moving = spirits
        return move_spirits(state, tables, effect, NONE, sink)
    elif effect.verb == DO_RETURN:
        leave_play(state, tables, spirits, RETURNED, sink)
        return settle_after(state, tables, WATCH_BOARD, sink)
    elif effect.verb == DO_DRAW or effect.verb == DO_ENEMY_DRAW:
        return draw_cards(state, tables, subject_of(state, effect), amount, sink)
    elif effect.verb in (
        DO_DISCARD, DO_ENEMY_DISCARD, DO_RECALL, DO_BANISH, DO_PURGE, DO_RECLAIM, DO_BURY, DO_SEARCH, DO_MILL,
        DO_LOOK, DO_RAID,
    ):
        return begin_taking(state, tables, effect, amount, sink)
    elif effect.verb == DO_SLAVA:
        return change_slava(state, tables, speaker.player, within_cap(state, speaker.player, amount), sink)
    elif effect.verb == DO_ENEMY_SLAVA:
        return change_slava(state, tables, subject_of(state, effect), amount, sink)
    elif effect.verb == DO_STEAL:
        return steal_slava(state, tables, amount, sink)
    elif effect.verb == DO_PEEK:
        show_hand(state, tables, subject_of(state, effect), sink)
    elif effect.verb == DO_SUMMON or effect.verb == DO_REVIVE:
        return begin_entering(state, tables, effect, sink)
    elif effect.verb == DO_COPY:
        return copy_spirit(state, tables, effect, NONE, sink)
    elif effect.verb == DO_REPEAT:
        note_repeats(state, tables, <Occasion>effect.notes, spirits)
    elif effect.verb == DO_WAIT:
        delay_rest(state, effect)
    elif effect.verb == DO_TRUCE:
        extra_of(state).unscored |= effect.sites[speaker.site]
    elif effect.verb == DO_SILENCE:
        return silence(state, tables, spirits, sink)
    elif effect.verb == DO_MARK or effect.verb == DO_UNMARK_ALL:
        return change_counters(state, tables, effect, sink)
    elif effect.verb in (DO_EMBERS, DO_SALE, DO_BAR, DO_SAVING, DO_HEAD_START, DO_UPSET):
        write_in_ledger(state, tables, effect)
    elif effect.verb == DO_CHOOSE_SITE:
        return ask(state, speaker.player)
    elif effect.verb == DO_SELECT:
        pass  # reaching them is all that it does
    elif effect.verb in (DO_MAY, DO_CHOOSE, DO_OTHERWISE):
        pass  # see `steer`
    elif effect.verb in (
        DO_REDUCE, DO_WEAKEN, DO_CLASH, DO_STEP, DO_SACRIFICE, DO_ENEMY_SACRIFICE, DO_TAKE_BACK, DO_BOTH_DRAW,
        DO_CLASH_BY, DO_MILL_SPIRITS, DO_UNMARK, DO_KINDLE, DO_FEWER_EMBERS, DO_SURCHARGE, DO_FENCE,
    ):
        pass  # compiled as other verbs (effect.aliases)
    elif effect.verb == DO_LOSE_SLAVA or effect.verb == DO_ENEMY_LOSES_SLAVA:
        return change_slava(state, tables, subject_of(state, effect), -amount, sink)
    elif effect.verb == DO_INITIATIVE:
        state.next_initiative = speaker.player
        emit(sink, TOOK_INITIATIVE, speaker.player, NOTHING, NOTHING, 0, EVERYONE)
    elif effect.verb in (
        DO_AURA, DO_AURAS, DO_LEND, DO_LENDS, DO_PIN, DO_DISCOUNT, DO_TAX, DO_FIRST_DISCOUNT, DO_CHEAPER,
        DO_DEARER, DO_FIRST_CHEAPER, DO_MORE_REBORNS, DO_MUTE, DO_TIES, DO_KEEN, DO_BARS, DO_GUARD,
    ):
        pass  # an ongoing Vigil never resolves: see `apply_ongoing` and `read_vigil`
    return True

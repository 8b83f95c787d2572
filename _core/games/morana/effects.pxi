# One-off effects. Each function that returns a bint says whether its effect is over and play goes on:
# it is false when a player has been asked something, and when the game has ended.

cdef inline const Effect* current_effect(const State* state, const Tables* tables) noexcept nogil:
    cdef const Speaker* speaker = &state._now.speaker
    cdef const Card* card = card_of(tables, speaker.player, speaker.kind)
    return &tables.effects[card.first[speaker.band] + state._now.step]


cdef inline bint ask(State* state, int player) noexcept nogil:
    state.head.player = player
    return False


cdef inline int subject_of(const State* state, const Effect* effect) noexcept nogil:
    """The player whose cards or Slava an effect is about."""
    return state._now.speaker.player ^ effect.on_enemy


cdef inline bint change_power(
    State* state, const Tables* tables, uint32_t spirits, int amount, Sink* sink
) noexcept nogil:
    """(effect.power, power.floor, power.lowered)"""
    cdef uint32_t emptied = 0
    cdef bint notable = False
    cdef int slot, power, change
    while spirits:
        slot = lowest_bit(spirits)
        spirits &= spirits - 1
        power = state.power[slot]
        change = max(amount, -power)
        state.base[slot] = min(max(state.base[slot] + change, -POWER_LIMIT), POWER_LIMIT)
        state.power[slot] = min(power + change, POWER_LIMIT)
        emptied |= ((power > 0) & (power + change == 0)) << slot
        notable |= (power == 0) | is_notable(state.power[slot], state.base[slot])
        if sink != NULL and change:
            report_spirit(sink, state, tables, POWER_CHANGED, slot, change)
    if not notable:
        return True  # no Vigil reads Power, so the board is settled already
    leave_play(state, tables, emptied & ~shielded(state), FELL, sink)
    return settle(state, tables, sink)


cdef inline void grant(
    State* state, const Tables* tables, uint32_t spirits, int keyword, Sink* sink
) noexcept nogil:
    if keyword == WARD:
        state.ward |= spirits
    else:
        state.rooted |= spirits
    while sink != NULL and spirits:
        report_spirit(sink, state, tables, GRANTED, lowest_bit(spirits), keyword)
        spirits &= spirits - 1


cdef bint move_spirits(
    State* state, const Tables* tables, const Effect* effect, int site, Sink* sink
) noexcept nogil:
    """Move those in `moving`, the first of them to `site` unless that is NONE (effect.move)."""
    cdef uint32_t sites
    cdef int slot
    while state._now.moving:
        slot = lowest_bit(state._now.moving)
        if site == NONE:
            sites = destinations(state, effect, slot)
            if sites == 0:
                state._now.moving &= state._now.moving - 1
                continue
            if sites & sites - 1:
                return ask(state, state._now.speaker.player)
            site = lowest_bit(sites)
        move(state, tables, slot, site, sink)
        if not settle(state, tables, sink):
            return False
        site = NONE
    return True


cdef bint reach(
    State* state, const Tables* tables, const Effect* effect, uint32_t spirits, Sink* sink
) noexcept nogil:
    """Do an effect to the Spirits that were selected."""
    cdef const Speaker* speaker = &state._now.speaker
    state._now.reached = spirits
    state._now.did = spirits != 0
    if spirits == 0:
        return True
    if effect.verb == CHANGE_POWER:
        return change_power(state, tables, spirits, amount_of(state, tables, effect, speaker), sink)
    if effect.verb == GRANT:
        grant(state, tables, spirits, effect.amount, sink)
        return True  # a keyword never leaves a Spirit spent
    if effect.verb == MOVE:
        state._now.moving = spirits
        return move_spirits(state, tables, effect, NONE, sink)
    leave_play(state, tables, spirits, FELL if effect.verb == SEND else RETURNED, sink)
    return settle(state, tables, sink)


cdef inline uint32_t effect_number(const State* state) noexcept nogil:
    """A number that no other effect in the game shares: every card that resolves shortens a queue."""
    cdef uint32_t queued = state.sides[0]._count + state.sides[1]._count + count_bits(state._waiting)
    return ((state.turn * (DUSK + 1) + state.phase) * 128 + queued) * MAX_BAND + state._now.step


cdef inline bint select_spirits(
    State* state, const Tables* tables, const Effect* effect, Sink* sink
) noexcept nogil:
    cdef uint32_t spirits = candidates(state, tables, effect)
    cdef int toss
    if effect.selection >= CHOSEN and count_bits(spirits) > effect.targets:
        if effect.selection != BY_CHANCE:
            return ask(state, state._now.speaker.player)
        toss = random_below(state.head._key, TARGET_STREAM, effect_number(state), count_bits(spirits))
        emit(sink, TOSS, state._now.speaker.player, NOTHING, NOTHING, toss, EVERYONE)
        spirits = nth_bit(spirits, toss)
    return reach(state, tables, effect, spirits, sink)


cdef inline bint add_target(
    State* state, const Tables* tables, const Effect* effect, uint32_t target, Sink* sink
) noexcept nogil:
    cdef uint32_t chosen = state._now.chosen | target
    if count_bits(chosen) < effect.targets:
        state._now.chosen = chosen
        return False
    state._now.chosen = 0
    return reach(state, tables, effect, chosen, sink)


cdef inline uint32_t pickable(const State* state, const Effect* effect) noexcept nogil:
    """The kinds that a discard, recall or banish can take."""
    cdef const Side* side = &state.sides[subject_of(state, effect)]
    return kinds_in(side.hand if effect.verb == DISCARD else side.nav)


cdef inline int picker(const State* state, const Effect* effect) noexcept nogil:
    return subject_of(state, effect) if effect.verb == DISCARD else state._now.speaker.player


cdef inline void take_card(
    State* state, const Tables* tables, const Effect* effect, int kind, Sink* sink
) noexcept nogil:
    cdef int player = subject_of(state, effect)
    cdef Side* side = &state.sides[player]
    if effect.verb == DISCARD:
        take_from_hand(side, kind)
    else:
        take(&side.nav, kind)
    if effect.verb == RECALL:
        put_in_hand_openly(side, kind)
    else:
        put(&side.discard, kind)
    report(sink, tables, DISCARDED + effect.verb - DISCARD, player, kind, NOTHING, 0)


cdef bint take_cards(
    State* state, const Tables* tables, const Effect* effect, int kind, Sink* sink
) noexcept nogil:
    """Take `cards_left` cards, starting with `kind` unless that is NONE (effect.discard, effect.recall)."""
    cdef uint32_t kinds
    while state._now.cards_left:
        if kind == NONE:
            kinds = pickable(state, effect)
            if kinds == 0:
                break
            if kinds & kinds - 1 or effect.verb == DISCARD:
                return ask(state, picker(state, effect))
            kind = lowest_bit(kinds)
        take_card(state, tables, effect, kind, sink)
        state._now.cards_left -= 1
        state._now.did = True
        if not settle_after(state, tables, PILE_COUNTS, sink):
            return False
        kind = NONE
    state._now.cards_left = 0
    return True


cdef inline bint change_slava(
    State* state, const Tables* tables, const Effect* effect, Sink* sink
) noexcept nogil:
    cdef Side* side = &state.sides[subject_of(state, effect)]
    cdef int change = amount_of(state, tables, effect, &state._now.speaker)
    cdef int former_lead = slava_lead(state)
    if effect.verb == LOSE_SLAVA:
        change = -min(change, side.slava)  # score.floor
    elif state._now.speaker.band == OMEN_BAND:
        change = min(change, SLAVA_CAP - side.capped_slava)  # score.cap
        side.capped_slava += change
    side.slava += change
    emit(sink, SLAVA_CHANGED, subject_of(state, effect), NOTHING, NOTHING, change, EVERYONE)
    return settle_slava(state, tables, former_lead, sink)


cdef inline bint begin_effect(
    State* state, const Tables* tables, const Effect* effect, Sink* sink
) noexcept nogil:
    cdef int _
    if effect.verb <= MOVE:
        return select_spirits(state, tables, effect, sink)
    state._now.did = effect.verb > DRAW_CARDS  # effect.if-you-do
    if effect.verb <= BANISH:
        state._now.cards_left = effect.amount
        return take_cards(state, tables, effect, NONE, sink)
    if effect.verb == DRAW_CARDS:
        for _ in range(effect.amount):
            state._now.did |= draw(state, tables, subject_of(state, effect), sink)
        return settle_after(state, tables, PILE_COUNTS, sink)
    if effect.verb == GAIN_INITIATIVE:
        state.next_initiative = state._now.speaker.player
        emit(sink, TOOK_INITIATIVE, state.next_initiative, NOTHING, NOTHING, 0, EVERYONE)
        return True
    return change_slava(state, tables, effect, sink)


cdef inline bint resolve_card(State* state, const Tables* tables, Sink* sink) noexcept nogil:
    """Go on through the band of the card that is resolving (effect.order)."""
    cdef const Speaker* speaker = &state._now.speaker
    cdef const Card* card = card_of(tables, speaker.player, speaker.kind)
    cdef const Effect* band = &tables.effects[card.first[speaker.band]]
    cdef int length = card.length[speaker.band]
    cdef const Effect* effect
    while state._now.step < length:
        effect = &band[state._now.step]
        if is_skipped(state, tables, effect, speaker):
            state._now.did = False
            state._now.step += effect.span
        elif begin_effect(state, tables, effect, sink):
            state._now.step += 1
        else:
            return False
    memset(&state._now, 0, sizeof(Resolution))
    return True

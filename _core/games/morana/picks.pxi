# Effects that take cards from a pile, one at a time. A bint is as in effects.pxi.

cdef inline bint is_from_hand(const Effect* effect) noexcept nogil:
    return effect.route == HAND_TO_DISCARD or effect.route == HAND_TO_NAV


cdef inline bint is_secret(const Effect* effect) noexcept nogil:
    return is_from_hand(effect) or effect.route in (DECK_TO_HAND, TOP_TO_HAND, DECK_TO_NAV)


cdef inline Pile source_of(const State* state, const Effect* effect, Seat player) noexcept nogil:
    cdef const Side* side = &state.sides[player]
    if effect.route == TOP_TO_HAND:
        return extra_of(state).looked
    if effect.route == DECK_TO_NAV:
        return above_bottom(state, player) or side.deck
    if is_secret(effect):
        return side.hand if is_from_hand(effect) else side.deck
    if effect.route == SHOWN_TO_DISCARD:
        return side.hand
    return side.discard if effect.route == DISCARD_TO_HAND else side.nav


cdef inline CardSet pickable(const State* state, const Effect* effect, Seat player) noexcept nogil:
    """The kinds of a player's that the effect can take (effect.picks)."""
    return kinds_in(source_of(state, effect, player)) & effect.pickable


cdef inline ChoiceSet declining(const Effect* effect) noexcept nogil:
    return <ChoiceSet>effect.optional << DECLINE


cdef inline ChoiceSet picks(const State* state, const Effect* effect) noexcept nogil:
    """A secret pile in which nothing fits leaves only `decline` (effect.bury)."""
    cdef Seat player = subject_of(state, effect)
    cdef ChoiceSet kinds = pickable(state, effect, player)
    if kinds == 0 and is_secret(effect) and source_of(state, effect, player):
        return bit(DECLINE)
    return kinds | declining(effect)


cdef inline Seat picker(const State* state, const Effect* effect) noexcept nogil:
    return subject_of(state, effect) if is_secret(effect) or effect.targets else state._now.speaker.player


cdef void take_card(
    State* state, const Tables* tables, const Effect* effect, CardId kind, Sink* sink
) noexcept nogil:
    cdef Seat player = subject_of(state, effect)
    cdef Side* side = &state.sides[player]
    if effect.route == HAND_TO_DISCARD or effect.route == SHOWN_TO_DISCARD:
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
    elif effect.route == HAND_TO_NAV:
        take_from_hand(side, kind)
        put(&side.nav, kind)
        emit_card(sink, tables, BURIED, player, kind, NOTHING, 0)
    elif effect.route == DISCARD_TO_HAND:
        take(&side.discard, kind)
        put_in_hand_openly(side, kind)
        emit_card(sink, tables, RECLAIMED, player, kind, NOTHING, 0)
    elif effect.route == DECK_TO_HAND or effect.route == TOP_TO_HAND:
        take(&extra_of(state).looked, kind)
        take(&side.deck, kind)
        put_in_hand_openly(side, kind)
        emit_card(sink, tables, FOUND, player, kind, NOTHING, 0)
    elif effect.route == DECK_TO_NAV:
        uncover_top(state, player, 0)
        take(&side.deck, kind)
        put(&side.nav if is_spirit(tables, player, kind) else &side.discard, kind)
        emit_card(sink, tables, MILLED, player, kind, NOTHING, is_spirit(tables, player, kind))


cdef CardId tossed(
    const State* state, const Tables* tables, const Effect* effect, Pile pile, Sink* sink
) noexcept nogil:
    """One of a pile, by chance (effect.random-discard, effect.random-picks)."""
    cdef Seat player = subject_of(state, effect)
    cdef int toss = 0
    cdef CardId kind = 0
    if has_several(pile):
        toss = random_below(state.head._key, TARGET_STREAM, effect_number(state, tables), count_bits(pile))
        emit(sink, TOSS, player, NOTHING, NOTHING, toss, only(player) if is_secret(effect) else EVERYONE)
    while toss >= copies(pile, kind):
        toss -= copies(pile, kind)
        kind += 1
    return kind


cdef inline Pile fitting(const State* state, const Effect* effect, Seat player) noexcept nogil:
    return source_of(state, effect, player) & (effect.pickable | <Pile>effect.pickable << SECOND_COPY)


cdef void look_at_top(State* state, const Tables* tables, const Effect* effect, Sink* sink) noexcept nogil:
    """(effect.look)"""
    cdef Seat player = state._now.speaker.player
    cdef Pile* looked = &extra_of(state).looked
    cdef int number
    for number in range(min(<int>effect.depth, count_bits(state.sides[player].deck))):
        state._now.cards_left = number  # so that each toss has an `effect_number` of its own
        put(looked, tossed(state, tables, effect, uncover_top(state, player, looked[0]), sink))


cdef void put_back(State* state, const Effect* effect) noexcept nogil:
    """Those that were looked at and not taken go to the bottom, or the deck is shuffled (effect.look)."""
    cdef Pile* bottom = &extra_of(state).bottom[state._now.speaker.player]
    bottom[0] = joined(bottom[0], extra_of(state).looked) if effect.to_bottom else 0
    extra_of(state).looked = 0


cdef bint begin_taking(
    State* state, const Tables* tables, const Effect* effect, int amount, Sink* sink
) noexcept nogil:
    if rarely(tables.rich):
        extra_of(state).memory.taken = 0
    if effect.route == DECK_TO_HAND:
        extra_of(state).bottom[state._now.speaker.player] = 0  # deck.bottom
    elif effect.route == TOP_TO_HAND:
        look_at_top(state, tables, effect, sink)
    elif effect.route == SHOWN_TO_DISCARD:
        show_hand(state, tables, subject_of(state, effect), sink)  # effect.raid
    state._now.did = False
    state._now.cards_left = amount
    return take_cards(state, tables, effect, NONE, sink)


cdef bint take_cards(
    State* state, const Tables* tables, const Effect* effect, CardId kind, Sink* sink
) noexcept nogil:
    """Take `cards_left` cards, starting with `kind` unless that is NONE (effect.discard, effect.recall)."""
    cdef Seat player = subject_of(state, effect)
    cdef CardSet kinds
    while state._now.cards_left and kind != DECLINE:
        if kind == NONE and is_secret(effect) and not effect.at_random:
            if source_of(state, effect, player) == 0:
                break
            return ask(state, player)
        if kind == NONE:
            kinds = pickable(state, effect, player)
            if kinds == 0 or (effect.route == NAV_TO_PLAY and not can_revive(state, effect)):
                break
            if not effect.at_random and (has_several(kinds) or effect.optional):
                return ask(state, state._now.speaker.player)
            kind = lowest_bit(kinds)
            if effect.at_random:
                kind = tossed(state, tables, effect, fitting(state, effect, player), sink)
        if effect.route == NAV_TO_PLAY:
            if not revive(state, tables, effect, kind, NONE, sink):
                return False
        else:
            take_card(state, tables, effect, kind, sink)
            state._now.cards_left -= 1
            state._now.did = True
            if rarely(tables.rich):
                extra_of(state).memory.taken += 1
            if not settle_after(state, tables, WATCH_NAV | WATCH_HAND, sink):
                return False
        kind = NONE
    state._now.cards_left = 0
    if effect.route == TOP_TO_HAND:
        put_back(state, effect)
    return True

# What each verb does.

# What a verb leaves to be done once it has acted on all its targets.
cdef struct Aftermath:
    PlaceSet slain         # whatever their HP
    PlaceSet exhausting
    PlaceSet readying
    Decision decision


cdef inline bint tokens_fit(int atk, int hp) noexcept nogil:
    return -MAX_TOKENS <= atk <= MAX_TOKENS and -MAX_TOKENS <= hp <= MAX_TOKENS


cdef inline void give_token(
    State* state, const Tables* tables, Place place, int atk, int hp, Sink* sink
) noexcept nogil:
    cdef Unit* unit = unit_at(state, place)
    if not tokens_fit(unit.piece.atk + atk, unit.piece.hp + hp):
        state._overflowed = True
        return
    unit.piece.atk += atk
    unit.piece.hp += hp
    unit._atk += atk
    unit._hp += hp
    if atk:
        emit_unit(state, tables, sink, ATK_CHANGED, place, atk)
    if hp:
        emit_unit(state, tables, sink, HP_CHANGED, place, hp)


cdef inline void give_rage(
    State* state, const Tables* tables, Place place, int rage, Sink* sink
) noexcept nogil:
    cdef Unit* unit = unit_at(state, place)
    if unit.rage + rage > MAX_TOKENS:
        state._overflowed = True
        return
    unit.rage += rage
    emit_unit(state, tables, sink, ENRAGED, place, rage)


cdef void withdraw(State* state, const Tables* tables, Place place, Zone zone, Sink* sink) noexcept nogil:
    """Take a creature to its owner's hand, library or deck (piece.travel, effect.summon)."""
    cdef const Piece* piece = &unit_at(state, place).piece
    cdef bint vanishes = is_summoned(&tables.cards[piece.card])
    emit_unit(state, tables, sink, VANISHED if vanishes else WITHDRAWN, place, 0 if vanishes else zone)
    if vanishes or zone == DECK:
        discard_attached(state, piece)
        if not vanishes:
            put_card(state, DECK, piece.card)
    else:
        put_piece(state, zone, piece)
    leave_field(state, tables, place)


cdef void detach(State* state, const Tables* tables, Place place, int which, Sink* sink) noexcept nogil:
    """Discard one of a creature's attached cards."""
    cdef Piece* piece = &unit_at(state, place).piece
    emit_card(tables, sink, DISCARDED, piece.attached[which], 0)
    put_card(state, DISCARD, piece.attached[which])
    piece.count -= 1
    memmove(&piece.attached[which], &piece.attached[which] + 1, piece.count - which)
    piece.attached[piece.count] = 0
    refresh_stats(state, tables, place)


cdef void strip_all(State* state, const Tables* tables, Place place, Sink* sink) noexcept nogil:
    cdef const Piece* piece = &unit_at(state, place).piece
    cdef int which
    for which in reversed(range(<int>piece.count)):
        if tables.cards[piece.attached[which]].type == MUTATOR:
            detach(state, tables, place, which, sink)


cdef void summon(State* state, const Tables* tables, CardId card, int count, Sink* sink) noexcept nogil:
    """Put creatures into the running ability's field while there is room (effect.summon)."""
    cdef Piece piece
    cdef Place place
    memset(&piece, 0, sizeof(Piece))
    piece.card = card
    while count and free_spaces(state, owner_of(card), state._running.field):
        place = enter_field(state, tables, &piece, state._running.field, sink)
        watch(state, tables, ON_SEES_ARRIVAL, bit(place), NOWHERE)
        count -= 1


cdef void reclaim(State* state, const Tables* tables, Zone zone, Sink* sink) noexcept nogil:
    """The running ability's own card comes back from the discard pile (effect.gone)."""
    cdef CardId card = state._running.card
    if copies_in(state, DISCARD, card):
        take_card(state, DISCARD, card)
        put_card(state, zone, card)
        emit_card(tables, sink, TAKEN, card, DISCARD)
        if zone == LIBRARY:
            emit_card(tables, sink, STOCKED, card, 0)


cdef inline void gain_quick_tokens(State* state, Seat player, int count, Sink* sink) noexcept nogil:
    if state.sides[player].quick_tokens + count > MAX_TOKENS:
        state._overflowed = True
        return
    state.sides[player].quick_tokens += count
    emit(sink, QUICKENED, player, NOTHING, NOTHING, count, EVERYONE)


cdef inline void run_effect(
    State* state, const Tables* tables, const Effect* effect, Amounts amounts, Place place, Aftermath* after,
    Sink* sink,
) noexcept nogil:
    """What each verb does: to one of its targets (effect.units), or once, to a player (effect.cards).

    `n` is its first slot besides the target. For a verb without a target, `place` is NOWHERE.
    """
    cdef Verb verb = <Verb>effect.verb
    cdef Seat you = state._running.player
    cdef int n = amounts.n
    if verb == DO_DAMAGE:
        hurt(state, tables, place, n, sink)
    elif verb == DO_HEAL:
        heal(state, tables, place, n, sink)
    elif verb == DO_FULL_HEAL:
        heal(state, tables, place, MAX_DAMAGE, sink)
    elif verb == DO_TOKEN:
        if effect.until == FOR_GOOD:
            give_token(state, tables, place, n, amounts.second, sink)
        else:
            give_boon(state, tables, place, GIFT_STATS, effect.until, amounts, sink)
    elif verb == DO_BARRIER:
        unit_at(state, place).barrier = True
        emit_unit(state, tables, sink, SHIELDED, place, 0)
    elif verb == DO_RAGE:
        give_rage(state, tables, place, n, sink)
    elif verb == DO_EXHAUST:
        after.exhausting |= bit(place)
    elif verb == DO_READY:
        after.readying |= bit(place)
    elif verb == DO_RETURN:
        withdraw(state, tables, place, HAND, sink)
    elif verb == DO_SHELVE:
        withdraw(state, tables, place, LIBRARY, sink)
    elif verb == DO_BURY:
        withdraw(state, tables, place, DECK, sink)
    elif verb == DO_DEFEAT:
        after.slain |= bit(place)
    elif verb == DO_GRANT:
        give_boon(state, tables, place, n, effect.until, Amounts(amounts.second, 0), sink)
    elif verb == DO_BECOME:
        give_boon(state, tables, place, GIFT_TYPE, effect.until, Amounts(YIN + n, 0), sink)
    elif verb == DO_FORBID:
        forbid(state, tables, place, n, effect.until, sink)
    elif verb == DO_MOVE:
        after.decision = ASK_FIELD
    elif verb == DO_STRIP:
        state._actor, after.decision = lowest_bit(state._picked), ASK_MUTATOR
    elif verb == DO_STRIP_ALL:
        strip_all(state, tables, place, sink)
    elif verb == DO_DRAW:
        draw_cards(state, tables, you, n, sink)
    elif verb == DO_ENEMY_DRAW:
        draw_cards(state, tables, 1 - you, n, sink)
    elif verb == DO_ALL_DRAW:
        draw_cards(state, tables, you, n, sink)
        draw_cards(state, tables, 1 - you, n, sink)
    elif verb == DO_MANA:
        gain_mana(state, you, n, sink)
    elif verb == DO_ENEMY_MANA:
        gain_mana(state, 1 - you, n, sink)
    elif verb == DO_LOSE:
        lose_mana(state, you, n, sink)
    elif verb == DO_DRAIN:
        lose_mana(state, 1 - you, n, sink)
    elif verb == DO_PAY:
        lose_mana(state, you, n if state.sides[you].mana >= n else 0, sink)
    elif verb == DO_QUICK:
        gain_quick_tokens(state, you, n, sink)
    elif verb == DO_SUMMON:
        summon(state, tables, effect.amounts[2 + you], n, sink)
    elif verb == DO_RECLAIM:
        reclaim(state, tables, n, sink)
    elif card_decision(effect) != NO_DECISION:
        after.decision = begin_taking(state, tables, effect, n, sink)


cdef void run_verb(
    State* state, const Tables* tables, const Effect* effect, Amounts amounts, PlaceSet targets, Aftermath* after,
    Sink* sink,
) noexcept nogil:
    cdef bint again = targets != 0 or effect.pick == NO_TARGET
    while again:    # one call for verbs with and without a target, so that it is inlined
        run_effect(state, tables, effect, amounts, lowest_bit(targets) if targets else NOWHERE, after, sink)
        targets = without_lowest(targets)
        again = targets != 0
    if after.readying:
        make_ready(state, tables, readiable(state, tables, after.readying), sink)

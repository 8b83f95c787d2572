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


cdef void change_stats_to(
    State* state, const Tables* tables, Place place, int atk, int hp, int until, Sink* sink
) noexcept nogil:
    """effect.restat"""
    cdef const Unit* unit = unit_at(state, place)
    cdef Amounts change = Amounts(cut_to(MAX_AMOUNT, atk - unit._atk), cut_to(MAX_AMOUNT, hp - unit._hp))
    if until == FOR_GOOD:
        give_token(state, tables, place, change.n, change.second, sink)
    else:
        give_boon(state, tables, place, GIFT_STATS, until, change, sink)


cdef inline void hurt_by_effect(
    State* state, const Tables* tables, Place place, int amount, Sink* sink
) noexcept nogil:
    if not is_guarded(state, tables, place, FROM_EFFECT_DAMAGE):
        hurt(state, tables, place, amount, sink)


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
        put_piece(state, tables, zone, piece)
    leave_field(state, tables, place)


cdef CardId take_off(State* state, const Tables* tables, Place place, int which) noexcept nogil:
    """One of a creature's attached cards."""
    cdef Piece* piece = &unit_at(state, place).piece
    cdef CardId card = piece.attached[which]
    piece.count -= 1
    memmove(&piece.attached[which], &piece.attached[which] + 1, piece.count - which)
    piece.attached[piece.count] = 0
    refresh_stats(state, tables, place)
    return card


cdef void detach(State* state, const Tables* tables, Place place, int which, Sink* sink) noexcept nogil:
    """Discard one of a creature's attached cards."""
    cdef CardId card = take_off(state, tables, place, which)
    emit_card(tables, sink, DISCARDED, card, 0)
    put_card(state, DISCARD, card)


cdef void strip_all(State* state, const Tables* tables, Place place, Sink* sink) noexcept nogil:
    cdef const Piece* piece = &unit_at(state, place).piece
    cdef int which
    for which in reversed(range(<int>piece.count)):
        if tables.cards[piece.attached[which]].type == MUTATOR:
            detach(state, tables, place, which, sink)


cdef int place_among_attached(const State* state) noexcept nogil:
    """Where the running ability's own card is among those attached to its source, or -1."""
    cdef const Piece* piece
    cdef int which
    if state._running.source != NOWHERE:
        piece = &unit_at(state, state._running.source).piece
        for which in range(<int>piece.count):
            if piece.attached[which] == state._running.card:
                return which
    return -1


cdef void clear_marks(State* state, const Tables* tables, Place place, int marks, Sink* sink) noexcept nogil:
    cdef Unit* unit = unit_at(state, place)
    if marks == MARK_TOKENS:
        give_token(state, tables, place, -unit.piece.atk, -unit.piece.hp, sink)
    elif marks == MARK_RAGE and unit.rage:
        give_rage(state, tables, place, -<int>unit.rage, sink)
    elif marks == MARK_BARRIER and unit.barrier:
        unit.barrier = False
        emit_unit(state, tables, sink, BLOCKED, place, 0)


cdef void scatter(State* state, const Tables* tables, Seat player, int count, Sink* sink) noexcept nogil:
    """Discard pieces of a hand by chance (effect.scatter)."""
    cdef const Side* side = &state.sides[player]
    cdef Piece piece
    cdef CardId card
    cdef int _, i, n, which, plain
    for _ in range(min(count, <int>side._sizes[HAND])):
        n, card = toss(state, side._sizes[HAND], sink), card_of(player, 0)
        while n >= copies_in(state, HAND, card):
            n -= copies_in(state, HAND, card)
            card += 1
        # The laden copies come last, and lie together in their list.
        plain, which = copies_in(state, HAND, card), side._laden_count
        for i in reversed(range(<int>side._laden_count)):
            if state._laden[player][i].zone == HAND and state._laden[player][i].piece.card == card:
                plain, which = plain - 1, i
        take_piece(state, HAND, card, PLAIN if n < plain else which + n - plain, &piece)
        discard_piece(state, &piece)
        note_discard(state, tables, card, sink)


cdef void bring_in(State* state, const Tables* tables, const Piece* piece, Sink* sink) noexcept nogil:
    """A creature that is not played arrives in the running ability's field (effect.summon)."""
    cdef Place place = enter_field(state, tables, piece, state._running.field, sink)
    if current_effect(state, tables).names_it:
        state._running.it, state._last = place, piece.card
    watch(state, tables, ON_SEES_ARRIVAL, bit(place), NOWHERE)


cdef void summon(State* state, const Tables* tables, CardId card, int count, Sink* sink) noexcept nogil:
    """Put creatures into the running ability's field while there is room (effect.summon)."""
    cdef Piece piece
    memset(&piece, 0, sizeof(Piece))
    piece.card = card
    while count and free_spaces(state, owner_of(card), state._running.field):
        bring_in(state, tables, &piece, sink)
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
    cdef const Unit* unit
    if verb == DO_DAMAGE:
        hurt_by_effect(state, tables, place, n, sink)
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
    elif verb == DO_REVOKE or verb == DO_GUARD:
        n += GIFT_LOSS if verb == DO_REVOKE else GIFT_GUARD
        give_boon(state, tables, place, n, effect.until, Amounts(0, 0), sink)
    elif verb == DO_SILENCE:
        give_boon(state, tables, place, GIFT_SILENCE + n, effect.until, Amounts(0, 0), sink)
    elif verb == DO_SEIZE:
        n = BY_OWNER if owner_of(unit_at(state, place).piece.card) == you else BY_OPPONENT
        give_boon(state, tables, place, GIFT_CONTROL, effect.until, Amounts(n, 0), sink)
    elif verb == DO_MARK:
        add_counters(state, tables, effect, place, n, sink)
    elif verb == DO_UNMARK:
        add_counters(state, tables, effect, place, -(n if n else counters_on(state, place, effect)), sink)
    elif verb == DO_MIMIC:
        mimic(state, tables, place, effect.until, sink)
    elif verb == DO_CLING:
        cling(state, tables, place, sink)
    elif verb == DO_SWAP:
        unit = unit_at(state, place)
        change_stats_to(state, tables, place, unit._hp, unit._atk, effect.until, sink)
    elif verb == DO_SET:
        unit = unit_at(state, place)
        if amounts.second:    # its slot `stat`
            change_stats_to(state, tables, place, unit._atk, n, effect.until, sink)
        else:
            change_stats_to(state, tables, place, n, unit._hp, effect.until, sink)
    elif verb == DO_MOVE:
        after.decision = ASK_FIELD
    elif verb == DO_STRIP or verb == DO_GRAFT:
        state._actor, after.decision = first_place(state, tables, state._picked), ASK_MUTATOR
    elif verb == DO_STRIP_ALL:
        strip_all(state, tables, place, sink)
    elif verb == DO_CLEAR:
        clear_marks(state, tables, place, n, sink)
    elif verb == DO_SHED:
        if place_among_attached(state) >= 0:
            detach(state, tables, state._running.source, place_among_attached(state), sink)
    elif verb == DO_SCATTER:
        scatter(state, tables, you ^ amounts.second, n, sink)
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
    elif verb == DO_STEAL:
        n = min(n, <int>state.sides[1 - you].mana)
        lose_mana(state, 1 - you, n, sink)
        gain_mana(state, you, n, sink)
    elif verb == DO_PAY:
        lose_mana(state, you, n if state.sides[you].mana >= n else 0, sink)
    elif verb == DO_QUICK:
        gain_quick_tokens(state, you, n, sink)
    elif verb == DO_SUMMON:
        summon(state, tables, effect.amounts[2 + you], n, sink)
    elif verb == DO_RECLAIM:
        reclaim(state, tables, n, sink)
    elif verb in (
        DO_SEEK, DO_SEEK_NAMED, DO_RECOVER, DO_DEPLOY, DO_LIBRARY_DRAW, DO_STOCK, DO_DISCARD,
        DO_ENEMY_DISCARD,
    ):
        after.decision = begin_taking(state, tables, effect, n, sink)
    elif verb in (DO_PICK, DO_MAY, DO_CHOOSE, DO_DIVIDE):
        pass    # `run_wide_row` has done all that they do
    elif verb in (
        DO_AURA, DO_LEND, DO_IS, DO_CANNOT, DO_DISCOUNT, DO_REBATE, DO_TAX, DO_LIBRARY_DISCOUNT,
        DO_HAND_LIMIT, DO_HAND_SIZE, DO_ADVANCE_LIMIT, DO_LACKS, DO_INVERTED, DO_GUARDED, DO_SHARPEN,
        DO_DOUBLE, DO_GATE, DO_ROAM, DO_COVER, DO_SILENCED, DO_USURP,
    ):
        pass    # they never run, but hold: see lasting.pxi and exceptions.pxi


cdef void run_verb(
    State* state, const Tables* tables, const Effect* effect, Amounts amounts, PlaceSet targets,
    Aftermath* after, Sink* sink,
) noexcept nogil:
    cdef bint again = targets != 0 or effect.pick == NO_TARGET
    cdef Place place
    while again:    # one call for verbs with and without a target, so that it is inlined
        place = first_place(state, tables, targets) if targets else NOWHERE
        run_effect(state, tables, effect, amounts, place, after, sink)
        targets &= ~only_place(place)
        again = targets != 0
    if after.readying:
        make_ready(state, tables, readiable(state, tables, after.readying), sink)

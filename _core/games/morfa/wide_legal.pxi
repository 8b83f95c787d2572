# The legal actions in `wide` tables, where the shortcuts of `main_choices` do not hold.

cdef bint can_give_up(
    const State* state, const Tables* tables, const Effect* row, int cards, const Firing* by
) noexcept nogil:
    """Whether there are the counters, cards and creature that an Active's first rows take as costs."""
    if row.verb == DO_UNMARK and row.is_cost:
        if counters_on(state, by.source, row) < row.amounts[0]:
            return False
        row += 1
    if cards and count_fitting(state, tables, row, by.player, HAND) < cards:
        return False
    row += cards > 0
    return not row.is_cost or reached_by(state, tables, row, by) != 0


cdef ActionSet usable_actives(
    const State* state, const Tables* tables, Place place, CardId id
) noexcept nogil:
    """A bit for each Active that the turn player can pay for, of a card that has any (action.active)."""
    cdef const Effect* first = &tables.effects[tables.first_row[<int>ON_ACTIVE][id]]
    cdef const Active* active
    cdef Firing by = Firing(state.turn_player, id, ON_ACTIVE, field_of(place), place, NOWHERE)
    cdef ActionSet usable = 0
    cdef int i
    for i in range(MAX_ACTIVES):
        active = &tables.cards[id].actives[i]
        if (i == 0 or active.start) and active.mana + active.x <= state.sides[state.turn_player].mana:
            usable |= bit_if(can_give_up(state, tables, first + active.start, active.forfeit, &by), i)
    return usable & ~curbed_actives(state, tables, place, id) if rarely(tables.curbs) else usable


cdef CardSet usable_enchantments(const State* state, const Tables* tables, int word) noexcept nogil:
    """action.enchantment"""
    cdef CardSet found = 0, cards = state.sides[state.turn_player]._ranks[ENCHANTMENTS][word]
    cdef Place obelisk = place_at(state.turn_player, OBELISK)
    while cards:
        if can_activate(state, tables, obelisk, lowest_card(state.turn_player, word, cards)):
            found |= only_lowest(cards)
        cards = without_lowest(cards)
    return found


cdef FieldSet wide_advance_origins(const State* state, const Tables* tables) noexcept nogil:
    """action.advance, lasting.limits"""
    cdef Seat player = state.turn_player
    cdef PlaceSet movers = ready_creatures(state, player) & ~those_with(state, NO_MOVE)
    cdef int more = allowance(state, tables, player, DO_ADVANCE_LIMIT, NULL)
    cdef int budget = state.sides[player]._advance_limit + more
    cdef FieldSet found = 0
    cdef Field field
    for field in range(FIELDS):
        if can_join(state, movers & spaces_in(player, field), field, budget):
            found |= 1 << field
    return found & state.sides[player]._outlets


cdef CardSet within_mana(const State* state, const Tables* tables, int word) noexcept nogil:
    """`affordable_cards`, where lasting effects may change costs."""
    cdef Seat player = state.turn_player
    cdef const Side* side = &state.sides[player]
    cdef CardSet found = 0, cards = side._ranks[HAND][word] & tables.affordable[player][MAX_MANA][word]
    while cards:
        if cost_of(state, tables, lowest_card(player, word, cards)) <= side.mana:
            found |= only_lowest(cards)
        cards = without_lowest(cards)
    return found


cdef void wide_main_choices(const State* state, const Tables* tables, Choices* choices) noexcept nogil:
    cdef Seat player = state.turn_player
    cdef const Side* side = &state.sides[player]
    cdef PlaceSet ready = ready_creatures(state, player)
    cdef int word
    choices.first, choices.first_card = END_TURN, PLAY_CARD
    choices.bits = standing_actions(side, library_draw_cost(state, tables))
    choices.bits |= wide_advance_origins(state, tables) << ADVANCE_FROM
    while ready:
        if has_orders(state, tables, lowest_bit(ready)):
            choices.bits |= bit(COMMAND + spot_of(lowest_bit(ready)))
        ready = without_lowest(ready)
    for word in range(2):
        choices.bits |= bit_if(usable_enchantments(state, tables, word) != 0, ACTIVATE)
        choices.ranks[word] = playable_among(state, tables, word, within_mana(state, tables, word))


cdef void wide_choices(const State* state, const Tables* tables, Choices* choices) noexcept nogil:
    """The decisions that name a card, and those that only wide tables have."""
    cdef Decision decision = state.decision
    cdef const Effect* effect = &tables.effects[max(0, state._row - 1)]    # the blank row fits any card
    cdef int word
    choices.first = first_answer(tables)
    if decision == ASK_ENCHANTMENT:
        for word in range(2):
            choices.ranks[word] = usable_enchantments(state, tables, word)
    elif decision == ASK_ACTIVE:
        choices.bits = usable_actives(state, tables, state._running.source, state._running.card) << OPTION
    elif decision == ASK_MAY:
        choices.bits = bit(YES) | bit(NO)
    elif decision == ASK_MODE:
        choices.bits = bits_below(effect.picks) << OPTION
    elif decision == ASK_MUTATOR and effect.verb == DO_GRAFT:
        choices.bits = grafts_between(state, tables, state._actor, host_of(state, effect)) << OPTION
    elif decision == ASK_MUTATOR:
        choices.bits = mutators_on_offer(tables, &unit_at(state, state._actor).piece) << OPTION
    elif decision == ASK_FIELD:
        choices.first, choices.bits = MOVE_TO, fields_on_offer(state, tables, state._picked)
    else:
        choices.first, choices.bits = PASS, effect.amounts[2]    # its slot `most`
        fitting_cards(state, tables, effect, state.head.player, zone_named_in(decision), choices.ranks)

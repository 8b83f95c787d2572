# Whether a state is safe to play. Each check may rely on those before it.

cdef void derive(void* any_state, const void* any_tables) noexcept nogil:
    """Work out afresh all that the state keeps only for speed. No piece may have too many cards attached."""
    cdef State* state = <State*>any_state
    cdef const Tables* tables = <const Tables*>any_tables
    cdef Side* side
    cdef Seat player
    cdef Zone zone
    cdef Rank rank
    cdef Spot spot
    cdef int copies
    memset(state._having, 0, sizeof(state._having))
    memset(state._barred, 0, sizeof(state._barred))
    for player in range(2):
        side = &state.sides[player]
        memset(side._sizes, 0, sizeof(side._sizes))
        memset(side._costs, 0, sizeof(side._costs))
        memset(side._ranks, 0, sizeof(side._ranks))
        for zone in range(ZONES):
            for rank in range(RANKS):
                copies = copies_in(state, zone, card_of(player, rank))
                side._sizes[zone] += copies
                flip_rank(side._ranks[zone], rank, copies > 0)
        for spot in range(SPOTS):
            state.units[player][spot]._keywords = 0
        refresh_all_stats(state, tables, units_of(state, player))
        survey_side(state, player)
    if tables.lasting and check_boons(state, tables) == NULL and check_cards(state, tables) == NULL:
        reckon_afresh(state, tables)


cdef inline bint holds(PlaceSet places, Place place) noexcept nogil:
    """`has_bit` for a number that may be no place at all."""
    return place < 64 and has_bit(places, place)


cdef const char* check_piece(const Tables* tables, const Piece* piece, Seat player, int* seen) noexcept nogil:
    """Check a creature's piece, and count its cards."""
    cdef bint evolved = False
    cdef int i, type, previous = 0
    if tables.cards[piece.card].type != CREATURE or owner_of(piece.card) != player:
        return "only a creature of a player's own deck can stand in their spaces or carry anything"
    if piece.count > MAX_ATTACHED or not is_zero(
        &piece.attached[0] + piece.count, MAX_ATTACHED - piece.count
    ):
        return "a piece's list of attached cards is damaged"
    if not tokens_fit(piece.atk, piece.hp):
        return "a piece has too many power tokens"
    seen[piece.card] += 1
    for i in range(piece.count):
        type = tables.cards[piece.attached[i]].type
        if type != MUTATOR and (
            type != CREATURE or owner_of(piece.attached[i]) != player
            or is_summoned(&tables.cards[piece.attached[i]])
        ):
            return "only Mutators and a player's own creatures can be attached"
        if attached_order(tables, piece, piece.attached[i]) < previous:
            return "attached cards are out of order"
        previous = attached_order(tables, piece, piece.attached[i])
        evolved |= type == CREATURE
        seen[piece.attached[i]] += 1
    if evolved != (tables.cards[piece.card].evolves != 0):
        return "a creature in play covers another exactly when it has Evolve"
    return NULL


cdef const char* check_units(const State* state, const Tables* tables, Seat player, int* seen) noexcept nogil:
    cdef const Unit* unit
    cdef const char* problem
    cdef Spot spot
    for spot in range(SPOTS):
        unit = &state.units[player][spot]
        if not has_bit(state.occupied, place_at(player, spot)):
            if not is_zero(unit, sizeof(Unit)):
                return "an empty place is not blank"
            continue
        if not 0 <= unit.damage <= MAX_DAMAGE or unit.rage > MAX_TOKENS or unit.barrier > 1:
            return "a unit's damage, rage or barrier is out of range"
        if spot < OBELISK:
            problem = check_piece(
                tables, &unit.piece, owner_of(unit.piece.card) if tables.seizes else player, seen
            )
            seen[unit.piece.card] -= is_summoned(&tables.cards[unit.piece.card])
            if problem != NULL:
                return problem
        elif (
            unit.piece.card != card_of(player, OBELISK_RANK + spot - OBELISK)
            or unit.rage or unit.piece.count or not is_zero(unit.piece.attached, MAX_ATTACHED)
            or not tokens_fit(unit.piece.atk, unit.piece.hp)
        ):
            return "a structure has the wrong card, rage, attached cards or too many power tokens"
    return NULL


cdef const char* check_side(const State* state, const Tables* tables, Seat player, int* seen) noexcept nogil:
    cdef const Side* side = &state.sides[player]
    cdef const Laden* laden = &state._laden[player][0]
    cdef const char* problem
    cdef int i
    cdef Zone zone
    cdef CardId card
    cdef int alike = 0
    if not is_zero(side._spare, sizeof(side._spare)):
        return "its padding is not zero"
    if side.mana > MAX_MANA or side.quick_tokens > (MAX_TOKENS if tables.wide else QUICK_TOKENS):
        return "a player's mana or quick tokens are out of range"
    if side._laden_count > MAX_LADEN or not is_zero(
        laden + side._laden_count, (MAX_LADEN - side._laden_count) * sizeof(Laden)
    ):
        return "the list of laden pieces is damaged"
    for i in range(side._laden_count):
        problem = check_piece(tables, &laden[i].piece, player, seen)
        if problem != NULL:
            return problem
        if laden[i].zone > LIBRARY or not is_laden(&laden[i].piece):
            return "the list of laden pieces is damaged"
        if i and compare_laden(tables, laden + i - 1, laden + i) > 0:
            return "the laden pieces are out of order"
        alike = 1 + (alike if i and memcmp(laden + i - 1, laden + i, 2) == 0 else 0)
        if alike > copies_in(state, laden[i].zone, laden[i].piece.card):
            return "a laden piece is not among the cards of its zone"
        seen[laden[i].piece.card] -= 1    # its zone counts it
    for card in range(card_of(player, 0), card_of(player, RANKS)):
        for zone in range(ZONES):
            seen[card] += copies_in(state, zone, card)
        if state._copies[card] >= one_in(ZONES):
            return "its padding is not zero"
        if copies_in(state, ENCHANTMENTS, card) and tables.cards[card].type != ENCHANTMENT:
            return "only Enchantments attach to an Obelisk"
    return check_units(state, tables, player, seen)


cdef const char* check_cards(const State* state, const Tables* tables) noexcept nogil:
    cdef int[2 * RANKS] seen
    cdef const char* problem = NULL
    cdef Seat player
    cdef CardId card
    memset(seen, 0, sizeof(seen))
    if state.occupied & ~on_both_sides(bits_below(SPOTS)) or state.exhausted & ~all_creatures(state):
        return "units stand only on places, and only creatures are exhausted"
    if is_laden(&state._playing):
        problem = check_piece(tables, &state._playing, state.turn_player, seen)
    elif not is_zero(state._playing.attached, MAX_ATTACHED):
        problem = "the piece being played is damaged"
    elif state._playing.card:
        seen[state._playing.card] += 1
        if owner_of(state._playing.card) != state.turn_player:
            problem = "only the turn player plays cards"
    for player in range(2):
        if problem == NULL:
            problem = check_side(state, tables, player, seen)
    for card in range(2 * RANKS):
        if problem == NULL and seen[card] != tables.cards[card].copies:
            problem = "each player must have exactly the cards of their deck"
    return problem


cdef bint is_sound(const State* state, const Tables* tables, const Firing* firing) noexcept nogil:
    return (
        firing.player < 2 and firing.field < FIELDS
        and firing.kind < TRIGGER_COUNT and firing.kind != ON_PASSIVE and first_row(tables, firing) != 0
        and (firing.source == NOWHERE or holds(state.occupied, firing.source))
        and (firing.it == NOWHERE or holds(state.occupied, firing.it))
    )


cdef inline Decision asked_for(const State* state) noexcept nogil:
    """The decision, or the one that a question about copies is part of."""
    return state._named_in if state.decision == ASK_COPY else state.decision


cdef inline bint is_resolving(const State* state) noexcept nogil:
    """Whether the decision can come up while abilities run or wait."""
    return ASK_SERVANT <= asked_for(state) <= ASK_STOCK or asked_for(state) >= ASK_MAY


cdef Decision called_for(const Effect* effect, Decision decision) noexcept nogil:
    """The decision that an effect stops for. Of two, it is `decision` if that is one of them."""
    cdef bint picks = effect.verb != NO_VERB and (effect.pick == PICK_ONE or effect.pick >= PICK_SEVERAL)
    if (picks or effect.verb == DO_DIVIDE) and decision == ASK_TARGET:
        return ASK_TARGET
    if effect.verb in (DO_MOVE, DO_STRIP, DO_GRAFT):
        return ASK_FIELD if effect.verb == DO_MOVE else ASK_MUTATOR
    if effect.verb == DO_MAY or effect.verb == DO_CHOOSE:
        return ASK_MAY if effect.verb == DO_MAY else ASK_MODE
    return card_decision(effect)


cdef const char* check_abilities(const State* state, const Tables* tables) noexcept nogil:
    cdef const Firing* waiting = &state._waiting[0]
    cdef int i, first, last
    cdef Decision decision = asked_for(state)
    cdef int count = state._waiting_count
    if count > MAX_WAITING or not is_zero(waiting + count, (MAX_WAITING - count) * sizeof(Firing)):
        return "the waiting list is damaged"
    for i in range(count):
        if not is_sound(state, tables, waiting + i) or waiting[i].kind == ON_ACTIVE:
            return "a waiting trigger names an ability or a unit that is not there"
        if i and compare_with_previous(state, tables, i) < 0:
            return "the waiting list is out of order"
    if count and not (is_resolving(state) or decision == ASK_PLACE or tables.wide and decision == ASK_PAY):
        return "triggers cannot wait during this decision"
    if state._chain > MAX_CHAIN - (decision == ASK_ORDER) or state._chain and decision <= ASK_QUICK:
        return "the count of triggers run does not fit the decision"
    if state._row == 0:
        if state._x or not is_zero(&state._running, sizeof(Firing)):
            return "an ability is only half running"
        if decision in (ASK_AMOUNT, ASK_TARGET, ASK_SEEK, ASK_STOCK) or decision >= ASK_ACTIVE:
            return "this decision needs a running ability"
        return NULL
    if not is_sound(state, tables, &state._running) or state._x > MAX_MANA or state._stage != THEN_RESOLVE:
        return "the running ability is damaged"
    first = last = first_row(tables, &state._running)
    for i in range(MAX_ACTIVES if state._running.kind == ON_ACTIVE else 0):
        last = max(last, first + tables.cards[state._running.card].actives[i].start)
    while not is_end(&tables.effects[last]):
        last += 1
    if not first <= state._row <= last:
        return "the running ability has no such effect"
    if decision == ASK_AMOUNT or decision == ASK_ACTIVE:
        if is_starting_an_active(state, tables):
            return NULL
    elif decision == ASK_SERVANT or (
        state._row > first and decision == called_for(current_effect(state, tables), decision)
    ):
        return check_effect_under_way(state, tables)
    return "the running ability does not call for this decision"


cdef const char* check_command(const State* state, const Tables* tables) noexcept nogil:
    """The creatures that are being commanded, attacked, advanced or exhausted."""
    cdef Decision decision = state.decision
    cdef Seat player = state.turn_player
    cdef PlaceSet fighting = 0, pickable = 0, ready = ready_creatures(state, player)
    cdef bint sharing = is_dividing(state, tables) and state._actor != NOWHERE
    cdef int most_dealt = MAX_DAMAGE if THEN_REPLY <= state._stage <= THEN_COUNTER_THORNS else 0
    if state._stage > (THEN_DEFEATS if state._due else THEN_RESOLVE):
        return "an action is broken off only for a Servant"
    if (decision == ASK_SERVANT) != (state._due != 0):
        return "creatures are due to exhaust exactly when a Servant is asked for"
    if state._due & ~(all_creatures(state) & ~state.exhausted & ~state._having[TIRELESS]):
        return "only a creature that can exhaust is due to"
    if state._stage >= THEN_REPLY:
        if not holds(creatures_of(state, player), state._actor) or not holds(
            units_of(state, 1 - player) & places_in(field_of(state._actor)), state._target
        ):
            return "an attack needs a creature of the turn player and an enemy in its field"
        fighting = bit(state._actor) | bit(state._target)
    elif state._target != NOWHERE or not (
        holds(ready, state._actor) if ASK_COMMAND <= decision <= ASK_RUSH
        else holds(state._picked, state._actor) if decision == ASK_MUTATOR or sharing
        else state._actor == NOWHERE
    ):
        return "the creature being commanded does not fit the decision"
    if not 0 <= state._dealt <= (MAX_MANA - 1 - state._left if sharing else most_dealt):
        return "the damage last dealt is out of range"
    # In wide tables any step of an action can leave a unit for the next check (lasting.checks).
    if not is_over(state) and not (tables.wide and decision > ASK_RUSH):
        if doomed_among(state, state.occupied & ~fighting):
            return "a unit has no remaining HP"
    if state._rusher != NOWHERE and not (
        is_resolving(state) and state._stage == THEN_RESOLVE
        and holds(creatures_of(state, player), state._rusher)
    ):
        return "the creature just played is not there"
    if state._origin >= (FIELDS if ASK_DESTINATION <= decision <= ASK_ADVANCE else 1):
        return "the field of an Advance is out of range"
    if decision == ASK_ADVANCE:
        pickable = ready & spaces_in(player, state._origin)
        if not holds(advance_destinations(state, state._origin), state._destination) or (
            count_bits(state._picked) > count_bits(free_spaces(state, player, state._destination))
        ):
            return "an Advance needs an adjacent field with room"
    elif state._destination:
        return "only an Advance has a destination"
    if decision == ASK_PAY:
        pickable = ready & state._having[SOURCE]
    elif tables.wide and state._row:
        pickable = all_creatures(state) if decision in (ASK_FIELD, ASK_MUTATOR) else state.occupied
    if state._picked & ~pickable:
        return "a creature is picked that cannot be"
    return NULL


cdef const char* check_play(const State* state, const Tables* tables) noexcept nogil:
    """The card that is being named or played."""
    cdef const Card* card = &tables.cards[state._playing.card]
    cdef Decision decision = state.decision
    cdef CardId named = state._named
    if decision == ASK_PAY or decision == ASK_PLACE or state._stage == THEN_PLACE:
        if not state._playing.card or decision == ASK_PLACE and card.type == ENCHANTMENT or not (
            tables.wide or has_somewhere(state, tables, card, is_laden(&state._playing))
        ):
            return "this decision needs a card that is being played and has somewhere to go"
    elif state._playing.card and not is_over(state) and not (card.type == ELEMENT and is_resolving(state)):
        return "no card can be being played during this decision"
    if state._paid >= (card.symbol_count if decision == ASK_PAY else 1):
        return "the number of symbols paid is out of range"
    if decision != ASK_COPY:
        if named or state._named_in and not (decision == ASK_ACTIVE and state._named_in == ASK_RUSH):
            return "a card is named only while its copy is asked for"
        return NULL
    decision = state._named_in
    if decision not in (ASK_MAIN, ASK_LIBRARY, ASK_STOCK, ASK_DISCARD, ASK_FORFEIT, ASK_DEPLOY):
        return "that decision names no copy"
    if owner_of(named) != state.head.player or not copies_in(state, zone_named_in(decision), named):
        return "the card whose copy is asked for is not there"
    if decision == ASK_MAIN and not (
        cost_of(state, tables, named) <= state.sides[state.turn_player].mana
        and can_play(state, tables, named)
    ):
        return "the card whose copy is asked for cannot be played"
    return NULL


cdef const char* check_turn(const State* state, const Tables* tables) noexcept nogil:
    cdef Decision decision = state.decision
    cdef Seat decider = state.turn_player
    cdef const Side* side = &state.sides[decider]
    cdef PlaceSet fallen = on_both_sides(bit(OBELISK)) & ~state.occupied, expected = 0
    cdef Choices choices
    if state.head.end_reason == OBELISK_FELL:
        expected = bit(place_at(state.head.winner == 0, OBELISK))
    elif state.head.end_reason == BOTH_FELL:
        expected = on_both_sides(bit(OBELISK))
    if fallen != expected and state.head.end_reason != OVERFLOW or (
        (state.head.winner != NOBODY) != (state.head.end_reason == OBELISK_FELL)
    ):
        return "the result does not fit the Obelisks that stand"
    if is_over(state):
        return NULL
    if decision in (ASK_MAIN, ASK_COMMAND, ASK_ENCHANTMENT) or decision == ASK_ACTIVE and not state._named_in:
        if state.actions == 0:
            return "this decision needs an action to spend"
    elif decision == ASK_QUICK:
        if state.actions or not has_quick_token(state):
            return "the quick token is offered only when the actions are spent and it can be used"
    elif asked_for(state) == ASK_DISCARD and (
        state.actions or side._sizes[HAND] <= hand_limit(state, tables)
    ):
        return "cards are discarded only at the end of a turn, from a hand over the limit"
    if decision == ASK_DESTINATION and not holds(
        wide_advance_origins(state, tables) if tables.wide else advance_origins(state), state._origin
    ):
        return "no creatures can advance from that field"
    if decision == ASK_SERVANT:
        decider = side_of(first_place(state, tables, state._due))
    elif state._row and decision != ASK_AMOUNT and decision != ASK_ACTIVE:
        decider = chooser_of(state, current_effect(state, tables))
    if state.head.player != decider:
        return "the decision is the other player's"
    find_choices(state, tables, &choices)
    if count_choices(&choices) < 2:
        return "a decision needs two actions or more to choose from"
    return NULL


cdef const char* validate(const State* state, const Tables* tables) noexcept nogil:
    cdef const char* problem
    cdef State derived
    if state._spare or state._overflowed:
        return "its padding is not zero"
    if not 1 <= state.turn <= tables.max_turns or state.turn_player > 1:
        return "the turn is out of range"
    if state.actions > ACTIONS_PER_TURN or state.swift > (state.actions > 0) or state.quick > 1:
        return "the actions left in the turn are out of range"
    if state.decision > (ASK_DEPLOY if tables.wide else ASK_COPY) or (
        (state.decision == NO_DECISION) != is_over(state)
    ):
        return "there is a decision exactly while the game goes on"
    problem = check_cards(state, tables)
    if problem == NULL:
        problem = check_boons(state, tables)
    if problem == NULL:
        problem = check_notes(state, tables)
    if problem != NULL:
        return problem
    memcpy(&derived, state, sizeof(State))
    derive(&derived, tables)
    if memcmp(&derived, state, sizeof(State)):
        return "the totals that it keeps do not agree with its cards"
    problem = check_command(state, tables)
    if problem == NULL:
        problem = check_play(state, tables)
    if problem == NULL:
        problem = check_abilities(state, tables)
    return check_turn(state, tables) if problem == NULL else problem

# What `greedy` makes of the words and decisions of `wide` tables.

cdef Worth lasting_worth(const Tables* tables, CardId id) noexcept nogil:
    """What a Mutator's lasting effects are worth to its creature, whatever their conditions."""
    cdef const Effect* effect = &tables.effects[tables.first_row[<int>ON_PASSIVE][id]]
    cdef Worth worth = 0
    while not is_end(effect):
        if effect.pick == PICK_THIS and effect.verb == DO_AURA:
            worth += 3 * effect.amounts[0] + effect.amounts[1]
        elif effect.pick == PICK_THIS and effect.verb == DO_CANNOT:
            worth -= 10
        elif effect.pick == PICK_THIS and effect.verb in (DO_LACKS, DO_SILENCED):
            worth -= 4
        elif effect.verb == DO_USURP:
            worth -= 20
        elif effect.pick == PICK_THIS and effect.verb in (DO_GUARDED, DO_SHARPEN, DO_DOUBLE):
            worth += 4
        effect += 1
    return worth


cdef inline Worth marks_worth(const Unit* unit, int marks) noexcept nogil:
    """What the verb `clear` would take from a unit."""
    if marks == MARK_TOKENS:
        return 3 * unit.piece.atk + unit.piece.hp
    return 2 * unit.rage if marks == MARK_RAGE else 4 * unit.barrier


cdef Worth share_worth(const State* state, const Effect* effect, Place place) noexcept nogil:
    """Of giving a unit all the points that are left, or nothing once its share would defeat it."""
    cdef const Unit* unit = unit_at(state, place)
    cdef int share = state._dealt if place == state._actor else 0
    if side_of(place) != state.head.player and damage_dealt(unit, share) >= remaining_hp(unit):
        return 0
    return effect_worth(state, effect, state.head.player, place, Amounts(share + 1 + state._left, 0))


cdef inline Worth player_effect_worth(const Effect* effect, int n) noexcept nogil:
    """Of a verb without a target. Gains are cut short, so that they never outweigh an attack."""
    cdef Verb verb = <Verb>effect.verb
    if verb in (DO_MAY, DO_CHOOSE, DO_STOCK, DO_ALL_DRAW):
        return 0
    if verb == DO_SCATTER:
        return 3 * n if effect.amounts[1] else -2 * n
    if verb in (DO_PAY, DO_LOSE, DO_DISCARD, DO_ENEMY_DRAW, DO_ENEMY_MANA, DO_SHED):
        return -n
    return min(n, 3) * (5 if verb == DO_SUMMON else 1) + 2


cdef Worth row_worth(
    const State* state, const Tables* tables, const Effect* effect, const Firing* by, int x
) noexcept nogil:
    cdef Amounts amounts = amounts_of(state, tables, effect, by, x)
    cdef Zone zone
    if effect.pick == NO_TARGET:
        if effect.limit_is_x or effect.verb == DO_DEPLOY:
            zone = zone_named_in(card_decision(effect))
            return 2 * NEUTRAL + x if count_fitting(state, tables, effect, by.player, zone) else 0
        return player_effect_worth(effect, amounts.n)
    cdef PlaceSet places = reached_by(state, tables, effect, by)
    if effect.ranking:
        places = foremost(state, effect, places)
    cdef const Effect* deed = effect + (effect.verb == DO_PICK)
    if effect.verb == DO_PICK:
        amounts = amounts_of(state, tables, deed, by, x)
    cdef int count = count_bits(places)
    cdef Worth worth, best = -WINNING, total = 0
    if not places:
        return 0
    while places:
        worth = effect_worth(state, deed, by.player, lowest_bit(places), amounts)
        best, total = max(best, worth), total + worth
        places = without_lowest(places)
    if effect.verb == DO_DIVIDE:
        return best
    if effect.pick == PICK_RANDOM:
        return total // count
    if effect.pick == PICK_UP_TO:
        best = max(best, 0)
    if effect.pick >= PICK_SEVERAL:
        return best * min(count, <int>effect.picks)
    return best if effect.pick == PICK_ONE else total


cdef Worth rows_worth(
    const State* state, const Tables* tables, const Effect* effect, int count, Firing by, int x
) noexcept nogil:
    """The worth of so many rows, or of the rest, as the table stands. "If you do" is taken as true."""
    cdef Worth worth, total = 0
    cdef int mode, skipped
    while count > 0 and not is_end(effect):
        skipped = 0
        if effect.verb == DO_CHOOSE:
            worth = -WINNING if effect.picks else 0
            for mode in range(effect.picks):
                worth = max(worth, mode_worth(state, tables, effect, mode, by, x))
            total, skipped = total + worth, effect.governs
        elif effect.verb != NO_VERB:
            total += row_worth(state, tables, effect, &by, x)
        elif effect.condition == IF_DID_NOT or (
            effect.condition != IF_DID and not condition_holds(state, tables, effect, &by)
        ):
            skipped = effect.governs
        effect += 1 + skipped
        count -= 1 + skipped
    return total


cdef Worth wide_worth(
    const State* state, const Tables* tables, const Effect* effect, Firing by, int x
) noexcept nogil:
    """The worth of a whole ability. Filters read X from the state, so it goes by one in which X is paid."""
    cdef State paid
    if x == 0:
        return rows_worth(state, tables, effect, MAX_ROWS, by, x)
    memcpy(&paid, state, sizeof(State))
    paid._x = x
    return rows_worth(&paid, tables, effect, MAX_ROWS, by, x)


cdef Worth mode_worth(
    const State* state, const Tables* tables, const Effect* choice, int mode, Firing by, int x
) noexcept nogil:
    cdef int _
    for _ in range(mode):
        choice += 1 + choice.governs
    return rows_worth(state, tables, choice + 1, choice.governs, by, x)


cdef Worth enchantment_worth(const State* state, const Tables* tables) noexcept nogil:
    """Of the best Active among the turn player's Enchantments."""
    cdef Seat player = state.turn_player
    cdef Place obelisk = place_at(player, OBELISK)
    cdef Worth best = NO_GOOD
    cdef CardSet cards
    cdef int word
    for word in range(2):
        cards = usable_enchantments(state, tables, word)
        while cards:
            best = max(best, best_active_worth(state, tables, obelisk, lowest_card(player, word, cards)))
            cards = without_lowest(cards)
    return best


cdef Worth answer_worth(const State* state, const Tables* tables, Action action) noexcept nogil:
    """The worth of an action in the decisions from ASK_ACTIVE to ASK_MUTATOR."""
    cdef Seat player = state.head.player
    cdef Decision decision = state.decision
    cdef int option = action - first_answer(tables) - OPTION
    cdef Seat moved
    cdef Worth good    # to the owner of the creature that is moved, or carries the Mutator
    if decision == ASK_ACTIVE:
        return active_worth(state, tables, state._running.source, state._running.card, option)
    if decision == ASK_MODE:
        return mode_worth(state, tables, current_effect(state, tables), option, state._running, state._x)
    if decision == ASK_MAY:
        if action == first_answer(tables) + NO:
            return 0
        return rows_worth(state, tables, &tables.effects[state._row], MAX_ROWS, state._running, state._x)
    if decision == ASK_FIELD:
        moved = side_of(lowest_bit(state._picked))
        good = -fields_apart(action - MOVE_TO, goal_of(state, moved))
    else:
        moved = side_of(state._actor)
        good = -body_worth(tables, unit_at(state, state._actor).piece.attached[option])
    return good if moved == player else -good

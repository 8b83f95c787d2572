# The `greedy` policy: build a few strong creatures, bring them to the Pylon and then the Obelisk, and attack.
#
# Each legal action gets a rough worth, and the best is taken. It reads the open table and never a draw to
# come. A function named `estimate_...` is knowingly simpler than the rule that it stands for.

ctypedef int Worth
ctypedef int Rated         # a worth and an action in one number: the greater is the better, or else the later
ctypedef int64_t Plan      # likewise, but the earlier; and for a command it has the order to come

cdef enum:
    SIEGE = 4              # the worth of a point of damage to a structure
    WINNING = 1000
    FREE = 40              # added for a Swift action that is worth anything and costs no action
    NEUTRAL = 4            # of an effect that it does not look into
    NO_GOOD = -1


cdef inline Rated rated(Worth worth, Action action) noexcept nogil:
    return 256 * worth + action


cdef inline Worth rated_worth(Rated choice) noexcept nogil:
    return choice >> 8


cdef inline Action rated_action(Rated choice) noexcept nogil:
    return choice & 255


cdef inline Worth with_swift(Worth worth, bint is_free) noexcept nogil:
    return worth + FREE * ((worth > 0) & is_free)


cdef inline Field goal_of(const State* state, Seat player) noexcept nogil:
    """The field of the enemy structure that can be attacked."""
    return either(has_bit(state.occupied, place_at(1 - player, PYLON)), RIGHT * (1 - player), MIDDLE)


cdef inline int fields_apart(Field field, Field other) noexcept nogil:
    return max(field - other, other - field)


cdef inline Worth unit_worth(const Unit* unit) noexcept nogil:
    return 4 + 3 * max(0, unit._atk) + remaining_hp(unit)


cdef inline Worth card_worth(const Card* card) noexcept nogil:
    """What a card's numbers, keywords and triggers are worth to the creature that has them."""
    cdef int keywords = card.boost.keywords
    cdef int helpful = count_bits(keywords) - 2 * has_bit(keywords, MANALESS) + card.boost.armor
    return 3 * card.boost.atk + card.boost.hp + 2 * helpful + 2 * (card.triggers != 0)


cdef inline Worth body_worth(const Tables* tables, CardId id) noexcept nogil:
    """`card_worth`, and for a Mutator its lasting effects too."""
    return tables.ratings.bodies[id]


cdef inline Worth siege_worth(const Unit* structure, Place place, int dealt) noexcept nogil:
    cdef Worth fall = WINNING if spot_of(place) == OBELISK else 20
    return SIEGE * dealt + (dealt >= remaining_hp(structure)) * fall + structure.barrier


cdef inline Worth wound_worth(const Unit* creature, int dealt) noexcept nogil:
    cdef bint is_lost = (dealt >= remaining_hp(creature)) & (not has(creature, IMMORTAL))
    return either(is_lost, unit_worth(creature) + 2, 2 * min(dealt, creature._hp) + creature.barrier)


cdef inline Worth harm_worth(const Unit* unit, Place place, int dealt) noexcept nogil:
    """What it is worth to deal so much to a unit."""
    return wound_worth(unit, dealt) if is_space(place) else siege_worth(unit, place, dealt)


cdef inline Worth estimate_reply(const State* state, Place place, Place target, int dealt) noexcept nogil:
    """The harm of Thorns and a counter-attack as one hit, without rage, Draining or whom it may attack."""
    cdef const Unit* attacker = unit_at(state, place)
    cdef const Unit* struck = unit_at(state, target)
    cdef int reply = dealt * thorns_hit(attacker, struck)
    reply += struck._atk * is_poised_to_counter(state, place, target)
    return wound_worth(attacker, damage_dealt(attacker, max(0, reply)))


cdef inline Rated rated_attack(
    const State* state, Place place, int strength, const Unit* enemies, Spot spot, bint is_siege
) noexcept nogil:
    cdef const Unit* struck = &enemies[<size_t>spot]
    cdef int dealt = damage_dealt(struck, strength)
    cdef Worth worth = siege_worth(struck, spot, dealt) if is_siege else wound_worth(struck, dealt)
    if may_reply(struck):
        worth -= estimate_reply(state, place, place_at(1 - side_of(place), spot), dealt) // 2
    return rated(worth, ATTACK + spot)


cdef inline Worth effect_worth(
    const State* state, const Effect* effect, Seat player, Place place, Amounts amounts
) noexcept nogil:
    """What it is worth to `player` that an effect reaches a unit."""
    cdef const Unit* unit = unit_at(state, place)
    cdef Verb verb = <Verb>effect.verb
    cdef int hp = amounts.second, n = amounts.n
    cdef Worth good    # to the unit's owner
    if verb == DO_DAMAGE or verb == DO_DIVIDE:
        good = -harm_worth(unit, place, damage_dealt(unit, n))
    elif verb == DO_TOKEN:
        # A quarter of its ATK, rounded down even below 0, which C's division would not do.
        good = -unit_worth(unit) if -hp >= remaining_hp(unit) else 3 * n + hp + (unit._atk >> 2)
    elif verb == DO_HEAL:
        good = 2 * healing_done(unit, n)
    elif verb == DO_FULL_HEAL:
        good = 2 * unit.damage
    elif verb == DO_BARRIER or verb == DO_RAGE:
        good = 2 * n + unit._atk
    elif verb == DO_EXHAUST:
        good = 0 if is_exhausted(state, place) else -1 - unit._atk
    elif verb == DO_READY:
        good = 1 + unit._atk if is_exhausted(state, place) else 0
    elif verb == DO_RETURN or verb == DO_SHELVE or verb == DO_BURY or verb == DO_DEFEAT:
        good = -unit_worth(unit) if is_space(place) else -harm_worth(unit, place, remaining_hp(unit))
    elif verb == DO_GRANT:
        good = -2 if n == GIFT_KEYWORD + MANALESS else 2 + unit._atk
    elif verb == DO_GUARD:
        good = 2 + unit._atk
    elif verb == DO_REVOKE:
        good = -3 * count_bits((unit._keywords | bit_if(unit._armor > 0, LOST_ARMOR)) & losses_of(n))
    elif verb == DO_SWAP:
        good = -unit_worth(unit) if unit._atk <= unit.damage else 2 * (unit._hp - unit._atk)
    elif verb == DO_SET:
        good = n - unit._hp if amounts.second else 3 * (n - unit._atk)
    elif verb == DO_SEIZE:
        good = 0 if side_of(place) == player else -unit_worth(unit)
    elif verb == DO_FORBID or verb == DO_SILENCE:
        good = -1 - unit._atk
    elif verb == DO_STRIP or verb == DO_STRIP_ALL:
        good = -4 * unit.piece.count
    elif verb == DO_CLEAR:
        good = -marks_worth(unit, n)
    else:
        return NEUTRAL
    return good if side_of(place) == player else -good


cdef inline PlaceSet estimate_reach(
    const State* state, const Tables* tables, const Effect* effect, Seat player, Place source, Field field
) noexcept nogil:
    """Like `reached_by`, but it takes `it` for the source, and heeds no filter but `damaged`."""
    cdef PlaceSet places = affectable(state, effect, player)
    if effect.pick == PICK_THIS or effect.pick == PICK_IT:
        return places & only_place(source)
    places = within_reach(effect, places, field)
    return those_that_fit(state, tables, effect, places, field) if effect.needs == NEED_DAMAGED else places


cdef Worth ability_worth(
    const State* state, const Tables* tables, int row, Place source, Field field, int x
) noexcept nogil:
    """The worth of an ability to the deciding player, going by its first row."""
    cdef const Effect* effect = &tables.effects[row]
    cdef Seat player = state.head.player
    cdef Worth worth, best = 0, total = 0
    if is_wide(tables):
        return wide_worth(state, tables, effect, Firing(player, 0, 0, field, source, NOWHERE), x)
    if effect.pick == NO_TARGET or effect.condition != NO_CONDITION:
        return NEUTRAL
    cdef Amounts amounts = Amounts(amount_of(effect, 0, x), amount_of(effect, 1, x))
    cdef PlaceSet places = estimate_reach(state, tables, effect, player, source, field)
    while places:
        worth = effect_worth(state, effect, player, lowest_bit(places), amounts)
        best, total = max(best, worth), total + worth
        places = without_lowest(places)
    return total if effect.pick == PICK_EACH else best


cdef inline Worth active_worth(
    const State* state, const Tables* tables, Place place, CardId id, int which
) noexcept nogil:
    cdef const Active* active = &tables.cards[id].actives[which]
    cdef int row = tables.first_row[<int>ON_ACTIVE][id] + active.start
    cdef int x = min(state.sides[side_of(place)].mana - active.mana, 6) * active.x
    cdef Worth worth = ability_worth(state, tables, row, place, field_of(place), x)
    return with_swift(worth - (active.mana + x) // 2, is_swift_free(state, active.swift))


cdef Worth best_active_worth(const State* state, const Tables* tables, Place place, CardId id) noexcept nogil:
    """For a card that has a usable Active."""
    cdef ActionSet usable = usable_actives(state, tables, place, id) if is_wide(tables) else 1
    cdef Worth best = -WINNING * WINNING
    while usable:
        best = max(best, active_worth(state, tables, place, id, lowest_bit(usable)))
        usable = without_lowest(usable)
    return best


cdef Rated best_active(const State* state, const Tables* tables, Place place) noexcept nogil:
    cdef ActionSet actives = actives_of(state, tables, place)
    cdef Rated best = NO_GOOD
    cdef CardId card
    while actives:
        card = card_in(&unit_at(state, place).piece, lowest_bit(actives))
        best = max(best, rated(best_active_worth(state, tables, place, card), ACTIVATE + lowest_bit(actives)))
        actives = without_lowest(actives)
    return best


cdef inline Rated best_order(
    const State* state, const Tables* tables, Place place, Field goal
) noexcept nogil:
    """A ready creature's best order, or NO_GOOD. It faces one structure at most."""
    cdef const Unit* unit = unit_at(state, place)
    cdef Seat player = side_of(place)
    cdef const Unit* enemies = &state.units[1 - player][0]
    cdef int strength = strike_damage(unit)
    cdef Field field = field_of_space(place), onward = goal if field == MIDDLE else MIDDLE
    cdef SpotSet targets = spots_of(targets_of(state, place), 1 - player)
    cdef SpotSet creatures = targets & bits_below(OBELISK), structure = targets ^ creatures
    cdef Rated best = NO_GOOD
    if field != goal and has_bit(state.sides[player]._room, onward) and not rarely(unit._traits & NO_MOVE):
        best = rated(3 + 3 * max(0, unit._atk) + 2 * has_ability(unit._triggers, ON_MOVE), MOVE_TO + onward)
    if structure:
        best = max(best, rated_attack(state, place, strength, enemies, lowest_bit(structure), True))
    while creatures:
        best = max(best, rated_attack(state, place, strength, enemies, lowest_bit(creatures), False))
        creatures = without_lowest(creatures)
    return max(best, best_active(state, tables, place)) if has_ability(unit._triggers, ON_ACTIVE) else best


cdef inline Action order_taken(Action best, ActionSet orders) noexcept nogil:
    """With no good order it takes the last legal action, which for Rush is to pass."""
    return ATTACK + highest_bit(orders) if best == rated_action(NO_GOOD) else best


cdef Rated best_field(const State* state, const Tables* tables, CardId element) noexcept nogil:
    """Where an Element does most."""
    cdef int row = tables.first_row[<int>ON_PLAYED][element]
    cdef Rated best = rated(0, CHOOSE_FIELD)
    cdef Field field
    for field in range(FIELDS):
        best = max(best, rated(ability_worth(state, tables, row, NOWHERE, field, 0), CHOOSE_FIELD + field))
    return best


cdef inline Worth holding_worth(const State* state, const Tables* tables, CardId id) noexcept nogil:
    """How good a card is for the deciding player to have in hand."""
    cdef const Card* card = &tables.cards[id]
    cdef int shortfall = max(0, <int>card.cost - state.sides[state.head.player].mana)
    cdef bint only_pays = (card.type == ELEMENT) & (card.triggers == 0)
    return either(card.type == CREATURE, 10 + body_worth(tables, id) - 4 * shortfall, 12 - 6 * only_pays)


cdef inline Worth card_choice_worth(const State* state, const Tables* tables, CardId card) noexcept nogil:
    if rarely(state.decision == ASK_ENCHANTMENT):
        return best_active_worth(state, tables, place_at(state.head.player, OBELISK), card)
    cdef Worth worth = holding_worth(state, tables, card)
    return -worth if state.decision in (ASK_PAY, ASK_STOCK, ASK_DISCARD, ASK_FORFEIT) else worth


cdef inline Worth unit_choice_worth(const State* state, const Tables* tables, Place place) noexcept nogil:
    cdef const Unit* unit = unit_at(state, place)
    cdef const Card* card = &tables.cards[state._playing.card]
    cdef Seat player = state.head.player
    cdef const Effect* effect
    cdef Amounts amounts
    if state.decision == ASK_TARGET:
        effect = current_effect(state, tables)
        effect += effect.verb == DO_PICK    # what is then done to it
        amounts = amounts_of(state, tables, effect, &state._running, state._x)
        if is_wide(tables) and is_dividing(state, tables):
            return share_worth(state, effect, place)
        return effect_worth(state, effect, player, place, amounts)
    if state.decision == ASK_ADVANCE:
        return 1    # more than passing, so all go that can
    if state.decision == ASK_SERVANT:
        if has(unit, TIRELESS):
            return 1
        return unit_at(state, first_place(state, tables, state._due))._atk - unit._atk
    if state.decision == ASK_PAY:
        return -unit._atk
    cdef Worth at_goal = 8 * (field_of_space(place) == goal_of(state, player))
    if card.evolves:
        return at_goal - unit_worth(unit) // 2
    if (side_of(place) == player) == (body_worth(tables, state._playing.card) >= 0):
        return unit_worth(unit) + at_goal
    return -unit_worth(unit)


cdef inline Worth small_choice_worth(const State* state, const Tables* tables, Action action) noexcept nogil:
    """The worth of an action that names no card, in one of the small decisions."""
    cdef Seat player = state.head.player
    cdef Worth worth
    cdef int x
    if ASK_ACTIVE <= state.decision <= ASK_MUTATOR:
        return answer_worth(state, tables, action)
    if action >= NEXT_TRIGGER or action == PASS:
        return 0
    if action >= PAY_X:
        x = 1 + action - PAY_X
        if x > 8:
            return -x
        worth = ability_worth(state, tables, state._row, state._running.source, state._running.field, x)
        return 2 * worth - x
    if action >= COPY:
        return action    # the last copy is the most laden
    if action >= CHOOSE_FIELD:
        return -fields_apart(action - CHOOSE_FIELD, goal_of(state, player))
    if action >= CHOOSE_UNIT:
        return unit_choice_worth(state, tables, place_chosen(action, player))
    return -fields_apart(action - MOVE_TO, goal_of(state, player))


cdef Action best_small_choice(
    const State* state, const Tables* tables, const Choices* choices
) noexcept nogil:
    """In any decision after `rush`."""
    cdef Plan best = INT64_MIN
    cdef uint64_t rest = choices.bits
    cdef Action action
    cdef CardId card
    cdef int word
    if state.decision == ASK_PLACE and tables.cards[state._playing.card].type == ELEMENT:
        return rated_action(best_field(state, tables, state._playing.card))
    while rest:
        action = choices.first + lowest_bit(rest)
        best = max(best, planned(small_choice_worth(state, tables, action), action))
        rest = without_lowest(rest)
    for word in range(2):
        rest = choices.ranks[word]
        while rest:
            card = lowest_card(state.head.player, word, rest)
            action = choices.first_card + tables.cards[card].index
            best = max(best, planned(card_choice_worth(state, tables, card), action))
            rest = without_lowest(rest)
    return planned_action(best)


cdef Action best_command(const State* state, const Tables* tables, ActionSet orders) noexcept nogil:
    cdef Field goal = goal_of(state, state.turn_player)
    return order_taken(rated_action(best_order(state, tables, state._actor, goal)), orders)


cdef inline Action best_choice(
    const State* state, const Tables* tables, const Choices* choices
) noexcept nogil:
    """In any decision but `main`."""
    if state.decision > ASK_RUSH:
        return best_small_choice(state, tables, choices)
    return QUICK_TOKEN if state.decision == ASK_QUICK else best_command(state, tables, choices.bits)


cdef Action greedy(const void* any_state, const void* any_tables, Rng* rng) noexcept nogil:
    cdef const State* state = <const State*>any_state
    cdef const Tables* tables = <const Tables*>any_tables
    cdef Choices choices
    if state.decision == ASK_MAIN:
        return planned_action(best_main_action(state, tables, state.turn_player))
    find_choices(state, tables, &choices)
    return best_choice(state, tables, &choices)

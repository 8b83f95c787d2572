# The `greedy` policy: build a few strong creatures, bring them to the Pylon and then the Obelisk, and attack.
#
# Each legal action gets a rough worth, and the best is taken. It reads the open table and never a draw to
# come. A function named `estimate_...` is knowingly simpler than the rule that it stands for.

ctypedef int Worth
ctypedef int Rated         # a worth and an action in one number: the greater is the better, or else the later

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


cdef inline Worth with_swift(const State* state, Worth worth, bint swift) noexcept nogil:
    return worth + FREE if worth > 0 and is_swift_free(state, swift) else worth


cdef inline Field goal_of(const State* state, Seat player) noexcept nogil:
    """The field of the enemy structure that can be attacked."""
    cdef Place pylon = place_at(1 - player, PYLON)
    return field_of(pylon) if has_bit(state.occupied, pylon) else MIDDLE


cdef inline int fields_apart(Field field, Field other) noexcept nogil:
    return max(field - other, other - field)


cdef inline Worth unit_worth(const Unit* unit) noexcept nogil:
    return 4 + 3 * max(0, unit._atk) + remaining_hp(unit)


cdef inline Worth card_worth(const Card* card) noexcept nogil:
    """What a card's numbers, keywords and triggers are worth to the creature that has them."""
    cdef int keywords = card.boost.keywords
    cdef int helpful = count_bits(keywords) - 2 * has_bit(keywords, MANALESS) + card.boost.armor
    return 3 * card.boost.atk + card.boost.hp + 2 * helpful + 2 * (card.triggers != 0)


cdef inline Worth mutator_worth(const Tables* tables, CardId id) noexcept nogil:
    return card_worth(&tables.cards[id]) + (lasting_worth(tables, id) if tables.lasting else 0)


cdef inline Worth harm_worth(const Unit* unit, Place place, int dealt) noexcept nogil:
    """What it is worth to deal so much to a unit."""
    cdef bint falls = dealt >= remaining_hp(unit)
    if not is_space(place):
        return SIEGE * dealt + falls * (WINNING if spot_of(place) == OBELISK else 20) + unit.barrier
    if falls and not has(unit, IMMORTAL):
        return unit_worth(unit) + 2
    return 2 * min(dealt, unit._hp) + unit.barrier


cdef inline int estimate_reply(const State* state, Place place, Place target, int dealt) noexcept nogil:
    """Thorns and a counter-attack as one hit, without rage, Draining or whom the target may attack."""
    cdef const Unit* attacker = unit_at(state, place)
    cdef const Unit* struck = unit_at(state, target)
    cdef int reply = dealt if thorns_hit(attacker, struck) else 0
    if is_poised_to_counter(state, place, target):
        reply += struck._atk
    return damage_dealt(attacker, max(0, reply))


cdef inline Worth attack_worth(const State* state, Place place, Place target) noexcept nogil:
    cdef const Unit* attacker = unit_at(state, place)
    cdef const Unit* struck = unit_at(state, target)
    cdef int dealt = damage_dealt(struck, strike_damage(attacker))
    cdef Worth worth = harm_worth(struck, target, dealt)
    if (has(struck, THORNS) | has(struck, COUNTER_ATTACK)) and not is_out_of_reach(attacker, struck):
        worth -= harm_worth(attacker, place, estimate_reply(state, place, target, dealt)) // 2
    return worth


cdef inline Worth effect_worth(
    const State* state, const Effect* effect, Seat player, Place place, Amounts amounts
) noexcept nogil:
    """What it is worth to `player` that an effect reaches a unit."""
    cdef const Unit* unit = unit_at(state, place)
    cdef Verb verb = <Verb>effect.verb
    cdef int hp = amounts.second, n = amounts.n
    cdef Worth good    # to the unit's owner
    if verb == DO_DAMAGE:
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
    elif verb == DO_FORBID:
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
    return with_swift(state, worth - (active.mana + x) // 2, active.swift)


cdef Worth best_active_worth(const State* state, const Tables* tables, Place place, CardId id) noexcept nogil:
    """For a card that has a usable Active."""
    cdef ActionSet usable = usable_actives(state, tables, place, id) if is_wide(tables) else 1
    cdef Worth best = -WINNING * WINNING
    while usable:
        best = max(best, active_worth(state, tables, place, id, lowest_bit(usable)))
        usable = without_lowest(usable)
    return best


cdef inline Rated best_order(const State* state, const Tables* tables, Place place) noexcept nogil:
    """A ready creature's best order, or NO_GOOD."""
    cdef const Unit* unit = unit_at(state, place)
    cdef Field field = field_of_space(place), goal = goal_of(state, side_of(place))
    cdef Field onward = goal if field == MIDDLE else MIDDLE
    cdef PlaceSet targets = targets_of(state, place)
    cdef ActionSet actives = actives_of(state, tables, place)
    cdef Rated best = NO_GOOD
    cdef Place target
    cdef Worth worth
    cdef int number
    if field != goal and free_spaces(state, side_of(place), onward) and not unit._traits & NO_MOVE:
        best = rated(3 + 3 * max(0, unit._atk) + 2 * has_ability(unit._triggers, ON_MOVE), MOVE_TO + onward)
    while targets:
        target = lowest_bit(targets)
        best = max(best, rated(attack_worth(state, place, target), ATTACK + spot_of(target)))
        targets = without_lowest(targets)
    while actives:
        number = lowest_bit(actives)
        worth = best_active_worth(state, tables, place, card_in(&unit.piece, number))
        best = max(best, rated(worth, ACTIVATE + number))
        actives = without_lowest(actives)
    return best


cdef inline Worth command_worth(const State* state, const Tables* tables, Place place) noexcept nogil:
    # A creature that is left ready earns nothing, so any order beats an idle action.
    cdef Worth least = 2 * (state.sides[side_of(place)].mana < 10)
    # Ties would otherwise go to the left field, which means something else to each player.
    cdef bint at_goal = field_of_space(place) == goal_of(state, side_of(place))
    return max(rated_worth(best_order(state, tables, place)), least) + at_goal


cdef Rated best_field(const State* state, const Tables* tables, CardId element) noexcept nogil:
    """Where an Element does most."""
    cdef int row = tables.first_row[<int>ON_PLAYED][element]
    cdef Rated best = rated(0, CHOOSE_FIELD)
    cdef Field field
    for field in range(FIELDS):
        best = max(best, rated(ability_worth(state, tables, row, NOWHERE, field, 0), CHOOSE_FIELD + field))
    return best


cdef inline Worth play_worth(const State* state, const Tables* tables, CardId id) noexcept nogil:
    cdef const Card* card = &tables.cards[id]
    cdef Seat player = state.turn_player
    cdef int army = count_bits(creatures_of(state, player))
    cdef Worth worth, good
    if card.type == CREATURE:
        # Only a few creatures can act in a turn, so each adds less than the last.
        worth = 10 + card_worth(card) - 3 * army + 8 * has_bit(card.boost.keywords, RUSH)
    elif card.type == MUTATOR:
        good = mutator_worth(tables, id)
        worth = 7 + max(good, -good) if creatures_of(state, 1 - player if good < 0 else player) else NO_GOOD
    elif card.type == ELEMENT:
        worth = rated_worth(best_field(state, tables, id)) - 3
    else:
        worth = 14 + army
    return with_swift(state, worth, card.swift)


cdef inline Worth estimate_advance(const State* state, Field field) noexcept nogil:
    """The worth of those that fit the limit when taken in place order, whatever room there is for them."""
    cdef Seat player = state.turn_player
    cdef PlaceSet ready = ready_creatures(state, player) & spaces_in(player, field)
    cdef int cost, movers = 0, budget = state.sides[player]._advance_limit
    cdef Worth worth = 0
    if field == goal_of(state, player):
        return NO_GOOD
    while ready:
        cost = cost_at(state, lowest_bit(ready))[0]
        if cost < budget or (movers and cost == budget):
            budget -= cost
            movers += 1
            worth += 2 + 3 * unit_at(state, lowest_bit(ready))._atk
        ready = without_lowest(ready)
    return worth if movers > 1 else NO_GOOD


cdef inline Worth rally_worth(const State* state) noexcept nogil:
    """Rally ends the turn, so it waits for the last action unless nothing else is worth doing."""
    cdef int resting = count_bits(spots_of(state.exhausted, state.turn_player))
    return 6 + 12 * resting if resting and state.actions == 1 and not has_quick_token(state) else 1


cdef inline Worth main_worth(const State* state, const Tables* tables, Action action) noexcept nogil:
    """The worth of a main action that is no card, Rally or end of the turn."""
    cdef const Side* side = &state.sides[state.turn_player]
    if action == ACTIVATE:
        return enchantment_worth(state, tables)
    if action >= COMMAND:
        return command_worth(state, tables, place_at(state.turn_player, action - COMMAND))
    if action >= ADVANCE_FROM:
        return estimate_advance(state, action - ADVANCE_FROM)
    if action == LIBRARY_DRAW:
        return FREE if is_swift_free(state, True) and side.mana >= 9 else NO_GOOD
    if side._sizes[DECK] + side._sizes[DISCARD] == 0:
        return 0
    return max(2, min(<int>side.mana, 14) + 4 - 3 * side._sizes[HAND])


cdef Action best_main_action(const State* state, const Tables* tables) noexcept nogil:
    cdef Choices choices
    cdef Action choice = RALLY
    cdef Worth worth, best = rally_worth(state)
    cdef CardSet cards
    cdef CardId card
    cdef int word
    choices.ranks[1] = 0    # which it leaves alone for a deck of few different cards
    if is_wide(tables):
        wide_main_choices(state, tables, &choices)
    else:
        main_choices(state, tables, &choices)
    cdef ActionSet actions = choices.bits & ~(bit(END_TURN) | bit(RALLY))
    while actions:
        worth = main_worth(state, tables, lowest_bit(actions))
        if worth > best:
            best, choice = worth, lowest_bit(actions)
        actions = without_lowest(actions)
    for word in range(2):
        cards = choices.ranks[word]
        while cards:
            card = lowest_card(state.turn_player, word, cards)
            worth = play_worth(state, tables, card)
            if worth > best:
                best, choice = worth, PLAY_CARD + tables.cards[card].index
            cards = without_lowest(cards)
    return choice


cdef inline Worth holding_worth(const State* state, const Card* card) noexcept nogil:
    """How good a card is for the deciding player to have in hand."""
    if card.type == CREATURE:
        return 10 + card_worth(card) - 4 * max(0, <int>card.cost - state.sides[state.head.player].mana)
    return 12 - 6 * (card.type == ELEMENT and not card.triggers)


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
    if (side_of(place) == player) == (mutator_worth(tables, state._playing.card) >= 0):
        return unit_worth(unit) + at_goal
    return -unit_worth(unit)


cdef inline Worth small_choice_worth(const State* state, const Tables* tables, Action action) noexcept nogil:
    """The worth of an action in one of the small decisions."""
    cdef Seat player = state.head.player
    cdef Worth worth
    cdef int x
    if ASK_ENCHANTMENT <= state.decision <= ASK_MUTATOR:
        return answer_worth(state, tables, action)
    if action >= PLAY_CARD:
        worth = holding_worth(state, &tables.cards[card_chosen(tables, action, player)])
        return -worth if state.decision in (ASK_PAY, ASK_STOCK, ASK_DISCARD, ASK_FORFEIT) else worth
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


cdef Action best_small_choice(const State* state, const Tables* tables) noexcept nogil:
    cdef int32_t[MAX_ACTIONS] legal
    cdef Worth worth, best = 0
    cdef int i, choice = 0
    for i in range(legal_actions(state, tables, legal)):
        worth = small_choice_worth(state, tables, legal[i])
        if i == 0 or worth > best:
            best, choice = worth, i
    return legal[choice]


cdef Action best_command(const State* state, const Tables* tables) noexcept nogil:
    """With no good order it takes the last legal action, which for Rush is to pass."""
    cdef Rated order = best_order(state, tables, state._actor)
    cdef Choices choices
    if order != NO_GOOD:
        return rated_action(order)
    command_choices(state, tables, &choices)
    return choices.first + highest_bit(choices.bits)


cdef Action greedy(const void* any_state, const void* any_tables, Rng* rng) noexcept nogil:
    """Every decision has two actions or more (decision.single), so there is no lone one to look for."""
    cdef const State* state = <const State*>any_state
    cdef const Tables* tables = <const Tables*>any_tables
    if state.decision == ASK_MAIN:
        return best_main_action(state, tables)
    if state.decision == ASK_QUICK:
        return QUICK_TOKEN
    if state.decision == ASK_COMMAND or state.decision == ASK_RUSH:
        return best_command(state, tables)
    if state.decision == ASK_PLACE and tables.cards[state._playing.card].type == ELEMENT:
        return rated_action(best_field(state, tables, state._playing.card))
    return best_small_choice(state, tables)

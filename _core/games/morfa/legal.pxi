# The legal actions of each decision.

cdef struct Choices:
    ActionSet bits         # counted from `first`
    CardSet ranks[2]       # and the deciding player's cards, as actions counted from `first_card`
    Action first
    Action first_card


cdef inline ActionSet as_seen_by(PlaceSet places, Seat player) noexcept nogil:
    """Places as offsets from CHOOSE_UNIT."""
    return spots_of(places, player) | spots_of(places, 1 - player) << SPOTS


cdef inline Place place_chosen(Action action, Seat player) noexcept nogil:
    """The place that an action from CHOOSE_UNIT on names."""
    cdef int enemy = action >= CHOOSE_UNIT + SPOTS
    return place_at(player ^ enemy, action - CHOOSE_UNIT - SPOTS * enemy)


cdef inline CardId card_chosen(const Tables* tables, Action action, Seat player) noexcept nogil:
    return tables.card_at[player][action - PLAY_CARD - tables.num_cards]


cdef inline Action first_answer(const Tables* tables) noexcept nogil:
    """What YES, NO and OPTION are counted from."""
    return PLAY_CARD + 2 * tables.num_cards


cdef inline bint can_activate(
    const State* state, const Tables* tables, Place place, CardId id
) noexcept nogil:
    """action.active"""
    cdef const Card* card = &tables.cards[id]
    if not has_ability(card.triggers, ON_ACTIVE):
        return False
    if is_wide(tables):
        return usable_actives(state, tables, place, id) != 0
    return card.actives[0].mana + card.actives[0].x <= state.sides[state.turn_player].mana


cdef inline ActionSet actives_of(const State* state, const Tables* tables, Place place) noexcept nogil:
    """The Actives that a ready creature can use, counted from ACTIVATE (action.active)."""
    cdef const Unit* unit = unit_at(state, place)
    cdef CardId card
    cdef int i
    if not has_ability(unit._triggers, ON_ACTIVE):
        return 0
    cdef ActionSet actives = can_activate(state, tables, place, unit.piece.card)
    for i in range(unit.piece.count):
        card = unit.piece.attached[i]
        if tables.cards[card].type == MUTATOR:
            actives |= bit_if(can_activate(state, tables, place, card), 1 + i)
    return actives


cdef inline ActionSet orders_for(const State* state, const Tables* tables, Place place) noexcept nogil:
    """What a ready creature can be told to do, counted from ATTACK (action.command)."""
    cdef Seat player = side_of(place)
    cdef ActionSet moves = adjacent_to(1 << field_of_space(place)) & state.sides[player]._room
    if rarely(unit_at(state, place)._traits & NO_MOVE):
        moves = 0
    return (
        spots_of(targets_of(state, place), 1 - player)
        | actives_of(state, tables, place) << (ACTIVATE - ATTACK)
        | moves << (MOVE_TO - ATTACK)
    )


cdef bint has_orders(const State* state, const Tables* tables, Place place) noexcept nogil:
    return orders_for(state, tables, place) != 0


cdef PlaceSet without_orders(const State* state, const Tables* tables) noexcept nogil:
    """The ready creatures with no field to move to, no enemy to attack and no Active (action.command)."""
    cdef Seat player = state.turn_player
    cdef FieldSet open_fields = adjacent_to(state.sides[player]._room)
    cdef PlaceSet idle = 0, rest
    cdef Field field
    for field in range(FIELDS):
        idle |= spaces_in(player, field) & all_if(
            (not has_bit(open_fields, field)) & (enemies_facing(state, place_at(player, SPACES * field)) == 0)
        )
    rest = idle = idle & ready_creatures(state, player)
    while rest:
        if actives_of(state, tables, lowest_bit(rest)):
            idle ^= only_lowest(rest)
        rest = without_lowest(rest)
    return idle


cdef inline FieldSet advance_destinations(const State* state, Field origin) noexcept nogil:
    """A bit for each field that has room for an Advance from `origin` (action.advance)."""
    return fields_holding_two(~state.occupied, state.turn_player) & adjacent_to(1 << origin)


cdef inline FieldSet advance_origins(const State* state) noexcept nogil:
    """A bit for each field that creatures can advance from (action.advance, action.advance-limit)."""
    cdef const Side* side = &state.sides[state.turn_player]
    cdef SpotSet ready = ready_spots(state, state.turn_player)
    cdef FieldSet found = 0
    cdef Field field
    for field in range(FIELDS):
        found |= (side._pairs[field] & PAIRS_AMONG[ready >> SPACES * field & 0xFF] != 0) << field
    return found & side._outlets


cdef inline PlaceSet can_join(const State* state, PlaceSet ready, Field field, int budget) noexcept nogil:
    """Which of these creatures of a field can be picked next for an Advance (action.advance-limit)."""
    cdef Seat player = state.turn_player
    cdef PlaceSet rest = state._picked
    cdef int least = budget
    while rest:
        budget -= cost_at(state, lowest_bit(rest))[0]
        rest = without_lowest(rest)
    if state._picked:
        return ready & costing_at_most(state, player, field, budget)
    rest = ready
    while rest:
        least = min(least, <int>cost_at(state, lowest_bit(rest))[0])
        rest = without_lowest(rest)
    # The first pick needs a partner, and none is better than the cheapest.
    ready &= costing_at_most(state, player, field, budget - least)
    return ready if has_several(ready) else 0


cdef PlaceSet can_join_advance(const State* state, const Tables* tables) noexcept nogil:
    cdef Seat player = state.turn_player
    cdef int budget = state.sides[player]._advance_limit
    cdef PlaceSet ready = ready_creatures(state, player) & spaces_in(player, state._origin) & ~state._picked
    if count_bits(state._picked) >= count_bits(free_spaces(state, player, state._destination)):
        return 0
    if is_wide(tables):
        ready &= ~those_with(state, NO_MOVE)
        budget += allowance(state, tables, player, DO_ADVANCE_LIMIT, NULL)
    return can_join(state, ready, state._origin, budget)


cdef inline ActionSet standing_actions(const Side* side, int library_cost) noexcept nogil:
    """The main actions that name no unit, field or card."""
    return (
        bit(END_TURN) | bit(RALLY) | bit(DRAW_TWO)
        | ((side.mana >= library_cost) & (side._sizes[LIBRARY] > 0)) << LIBRARY_DRAW
    )


cdef void allow_for_crowding(const State* state, const Tables* tables, Choices* choices) noexcept nogil:
    """Take out the main actions that full fields rule out."""
    cdef Seat player = state.turn_player
    choices.bits ^= spots_of(without_orders(state, tables), player) << COMMAND
    if not summoning_fields(state):
        choices.ranks[0] &= tables.hosted[player] | ~tables.of_type[player][CREATURE][0]


cdef inline void main_choices(const State* state, const Tables* tables, Choices* choices) noexcept nogil:
    cdef Seat player = state.turn_player
    cdef const Side* side = &state.sides[player]
    choices.first, choices.first_card = END_TURN, PLAY_CARD
    choices.bits = (
        standing_actions(side, LIBRARY_DRAW_COST)
        | advance_origins(state) << ADVANCE_FROM
        | ready_spots(state, player) << COMMAND
    )
    choices.ranks[0] = playable_cards(state, tables)
    choices.ranks[1] = 0
    if rarely(side._ranks[HAND][1] != 0):    # few decks have so many different cards
        choices.ranks[1] = playable_among(state, tables, 1, affordable_cards(state, tables, player, 1))
    if not has_bit(side._room, MIDDLE) or side._room == 1 << MIDDLE:
        allow_for_crowding(state, tables, choices)


cdef void payment_choices(const State* state, const Tables* tables, Choices* choices) noexcept nogil:
    """Whatever can pay the next symbol and leave the rest payable (pay.cards, pay.choice)."""
    cdef const Card* card = &tables.cards[state._playing.card]
    cdef int word
    cdef Rank rank
    cdef Seat player = state.turn_player
    cdef int later = state._paid + 1
    cdef int symbol = card.symbols[state._paid]
    cdef const uint8_t* element_rank = &tables.element_rank[player][0]
    cdef PlaceSet rest, sources = unused_sources(state), payers = sources_of(state, tables, sources, symbol)
    cdef CardSet elements
    cdef bint last = later == card.symbol_count
    rest = payers
    while rest and not last:
        if not can_pay(state, tables, card, later, sources ^ only_lowest(rest), NOTHING):
            payers ^= only_lowest(rest)
        rest = without_lowest(rest)
    choices.first, choices.bits = CHOOSE_UNIT, spots_of(payers, player)
    for word in range(2):
        elements = state.sides[player]._ranks[HAND][word] & tables.of_type[player][ELEMENT][word]
        while elements:
            rank = 64 * word + lowest_bit(elements)
            if symbol == SAL or rank == element_rank[symbol] or rank == element_rank[SAL]:
                if last or can_pay(state, tables, card, later, sources, rank):
                    choices.ranks[word] |= only_lowest(elements)
            elements = without_lowest(elements)


cdef void rarer_choices(const State* state, const Tables* tables, Choices* choices) noexcept nogil:
    cdef int i, type
    cdef Zone zone
    cdef Decision decision = state.decision
    cdef Seat player = state.head.player
    cdef const Card* playing = &tables.cards[state._playing.card]
    cdef int[MAX_COPIES] copies
    if decision == ASK_AMOUNT:
        choices.first, choices.bits = PAY_X, bits_below(state.sides[player].mana)
    elif decision == ASK_DESTINATION:
        choices.first, choices.bits = MOVE_TO, advance_destinations(state, state._origin)
    elif decision == ASK_ADVANCE:
        choices.first = PASS
        choices.bits = has_several(state._picked) | spots_of(can_join_advance(state, tables), player) << 1
    elif decision == ASK_PAY:
        payment_choices(state, tables, choices)
    elif decision == ASK_PLACE:
        if needs_host(playing, is_laden(&state._playing)):
            choices.first = CHOOSE_UNIT
            choices.bits = as_seen_by(hosts_for(state, tables, playing, False), player)
        else:
            choices.first = CHOOSE_FIELD
            choices.bits = fields_for(state, tables, playing) if playing.type == CREATURE else ALL_FIELDS
    elif decision == ASK_SERVANT:
        choices.first = PASS
        choices.bits = 1 | spots_of(servants_for(state, first_place(state, tables, state._due)), player) << 1
    elif decision == ASK_ORDER:
        choices.first, choices.bits = NEXT_TRIGGER, 1
        for i in range(1, state._waiting_count):
            choices.bits |= bit_if(compare_with_previous(state, tables, i) != 0, i)
    elif decision == ASK_TARGET:
        choices.first = PASS
        choices.bits = as_seen_by(targets_on_offer(state, tables), player) << 1
        choices.bits |= current_effect(state, tables).pick == PICK_UP_TO and not is_dividing(state, tables)
    elif decision == ASK_COPY:
        choices.first = COPY
        if state._named_in == ASK_MAIN:
            choices.bits = placeable_copies(state, tables, state._named)
        else:
            zone = zone_named_in(state._named_in)
            choices.bits = bits_below(list_copies(state, zone, state._named, copies))
    elif is_wide(tables):
        wide_choices(state, tables, choices)
    else:
        zone = zone_named_in(decision)
        type = current_effect(state, tables).card_type if decision == ASK_SEEK else ANY_TYPE
        for i in range(2):
            choices.ranks[i] = state.sides[player]._ranks[zone][i] & tables.of_type[player][type][i]


cdef inline ActionSet orders_on_offer(const State* state, const Tables* tables) noexcept nogil:
    """In `command` and `rush`, counted from ATTACK."""
    return orders_for(state, tables, state._actor) | bit_if(state.decision == ASK_RUSH, PASS - ATTACK)


cdef inline void find_small_choices(
    const State* state, const Tables* tables, Choices* choices
) noexcept nogil:
    """For any decision but `main`."""
    choices.first = choices.ranks[0] = choices.ranks[1] = choices.bits = 0
    choices.first_card = PLAY_CARD + tables.num_cards
    if state.decision > ASK_RUSH:
        rarer_choices(state, tables, choices)
    elif state.decision == ASK_QUICK:
        choices.bits = bit(END_TURN) | bit(QUICK_TOKEN)
    else:
        choices.first, choices.bits = ATTACK, orders_on_offer(state, tables)


cdef void find_choices(const State* state, const Tables* tables, Choices* choices) noexcept nogil:
    if state.decision != ASK_MAIN:
        find_small_choices(state, tables, choices)
    elif is_wide(tables):
        wide_main_choices(state, tables, choices)
    else:
        main_choices(state, tables, choices)


cdef inline int count_choices(const Choices* choices) noexcept nogil:
    return count_bits(choices.bits) + count_bits(choices.ranks[0]) + count_bits(choices.ranks[1])


cdef inline int nth_member(uint64_t bits, int n) noexcept nogil:
    """The index of `nth_bit`. The first few are laid out before `n` is known, to shorten the wait."""
    cdef uint64_t[6] rests
    cdef int i
    if rarely(n >= 6):
        return lowest_bit(nth_bit(bits, n))
    for i in range(6):
        rests[i] = bits
        bits = without_lowest(bits)
    return lowest_bit(rests[n])


cdef inline CardId nth_card(const State* state, const Choices* choices, int n) noexcept nogil:
    cdef int before = count_bits(choices.ranks[0])
    if rarely(n >= before):
        return lowest_card(state.head.player, 1, nth_bit(choices.ranks[1], n - before))
    return card_of(state.head.player, nth_member(choices.ranks[0], n))


cdef inline Action nth_choice(
    const State* state, const Tables* tables, const Choices* choices, int n
) noexcept nogil:
    cdef int before = count_bits(choices.bits)
    if n < before:
        return choices.first + nth_member(choices.bits, n)
    return choices.first_card + tables.indexes[nth_card(state, choices, n - before)]


cdef int legal_actions(const State* state, const Tables* tables, int32_t* out) noexcept nogil:
    cdef Choices choices
    find_choices(state, tables, &choices)
    cdef int word, count = list_bits(choices.bits, choices.first, out)
    cdef const uint16_t* indexes = &tables.indexes[card_of(state.head.player, 0)]
    cdef CardSet ranks
    for word in range(2):
        ranks = choices.ranks[word]
        while ranks:
            out[count] = choices.first_card + indexes[64 * word + lowest_bit(ranks)]
            count += 1
            ranks = without_lowest(ranks)
    return count

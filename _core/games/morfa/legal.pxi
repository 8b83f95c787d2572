# The legal actions of each decision.

cdef struct Choices:
    uint64_t bits          # actions, counted from `first`
    uint64_t ranks[2]      # and the deciding player's cards, as actions counted from `first_card`
    int first
    int first_card


cdef inline uint64_t as_seen_by(uint64_t places, int player) noexcept nogil:
    """Places as offsets from CHOOSE_UNIT."""
    return spots_of(places, player) | spots_of(places, 1 - player) << SPOTS


cdef inline int place_chosen(int action, int player) noexcept nogil:
    """The place that an action from CHOOSE_UNIT on names."""
    cdef int enemy = action >= CHOOSE_UNIT + SPOTS
    return place_at(player ^ enemy, action - CHOOSE_UNIT - SPOTS * enemy)


cdef inline int card_chosen(const Tables* tables, int action, int player) noexcept nogil:
    return tables.card_at[player][action - PLAY_CARD - tables.num_cards]


cdef inline bint can_activate(const State* state, const Card* card) noexcept nogil:
    return card.rows[ON_ACTIVE] and card.active_mana + card.active_x <= state.sides[state.turn_player].mana


cdef inline uint64_t orders_for(const State* state, const Tables* tables, int place) noexcept nogil:
    """What a ready creature can be told to do, counted from ATTACK (action.command)."""
    cdef int i, player = side_of(place)
    cdef const Unit* unit = unit_at(state, place)
    cdef const Card* card
    cdef uint64_t moves = adjacent_to(1 << (spot_of(place) >> 3)) & fields_holding(~state.occupied, player)
    cdef uint64_t actives = 0
    if unit._triggers >> ON_ACTIVE:
        actives = can_activate(state, &tables.cards[unit.piece.card])
        for i in range(unit.piece.count):
            card = &tables.cards[unit.piece.attached[i]]
            actives |= (card.type == MUTATOR and can_activate(state, card)) << (1 + i)
    return (
        spots_of(targets_of(state, place), 1 - player)
        | actives << (ACTIVATE - ATTACK)
        | moves << (MOVE_TO - ATTACK)
    )


cdef inline uint64_t commandable(const State* state, const Tables* tables) noexcept nogil:
    """action.command"""
    cdef int player = state.turn_player
    cdef uint64_t ready = ready_creatures(state, player), middle = spaces_in(player, MIDDLE)
    cdef uint64_t free = ~state.occupied & (spaces_in(player, LEFT) | middle | spaces_in(player, RIGHT))
    # Only those with no field to move to can lack an order.
    cdef uint64_t rest = ready & ((0 if free & middle else ~middle) | (0 if free & ~middle else middle))
    while rest:
        if not orders_for(state, tables, lowest_bit(rest)):
            ready ^= rest & -rest
        rest &= rest - 1
    return ready


cdef inline int destinations(const State* state, int origin) noexcept nogil:
    """A bit for each field that has room for an Advance from `origin` (action.advance)."""
    return fields_holding_two(~state.occupied, state.turn_player) & adjacent_to(1 << origin)


cdef inline bint has_cheap_pair(const State* state, int field) noexcept nogil:
    """Whether two ready creatures in a field keep to the Advance limit (action.advance-limit).

    Each space is a byte of one word, and four rotations pair it with every other, without a branch.
    """
    cdef int shift, player = state.turn_player
    cdef const Side* side = &state.sides[player]
    cdef uint64_t costs, raised, ones = 0x0101010101010101ULL, too_dear = 128 * ones
    cdef uint64_t unready = ~ready_creatures(state, player) >> place_at(player, SPACES * field)
    memcpy(&costs, &side._costs[SPACES * field], SPACES)
    costs |= spread_byte(unready) * 32    # beyond any limit
    raised = costs + (127 - side._advance_limit) * ones
    for shift in range(8, 40, 8):
        too_dear &= raised + (costs << shift | costs >> (64 - shift))
    return too_dear != 128 * ones


cdef inline int origins(const State* state) noexcept nogil:
    """A bit for each field that creatures can advance from (action.advance)."""
    cdef int field, found = 0
    for field in range(FIELDS):
        found |= has_cheap_pair(state, field) << field
    return found & adjacent_to(fields_holding_two(~state.occupied, state.turn_player))


cdef inline uint64_t costing_at_most(const State* state, uint64_t creatures, int most) noexcept nogil:
    cdef uint64_t found = 0
    while creatures:
        found |= <uint64_t>(cost_at(state, lowest_bit(creatures))[0] <= most) << lowest_bit(creatures)
        creatures &= creatures - 1
    return found


cdef uint64_t can_join_advance(const State* state) noexcept nogil:
    """action.advance-limit"""
    cdef int player = state.turn_player, budget = state.sides[player]._advance_limit
    cdef uint64_t ready = ready_creatures(state, player) & spaces_in(player, state._origin) & ~state._picked
    cdef uint64_t one, found = 0, rest = state._picked
    if count_bits(state._picked) >= count_bits(free_spaces(state, player, state._destination)):
        return 0
    while rest:
        budget -= cost_at(state, lowest_bit(rest))[0]
        rest &= rest - 1
    if state._picked:
        return costing_at_most(state, ready, budget)
    rest = ready
    while rest:
        one = rest & -rest
        if costing_at_most(state, ready ^ one, budget - cost_at(state, lowest_bit(one))[0]):
            found |= one
        rest ^= one
    return found


cdef void main_choices(const State* state, const Tables* tables, Choices* choices) noexcept nogil:
    cdef int word, player = state.turn_player
    cdef const Side* side = &state.sides[player]
    cdef uint64_t cards, doubtful
    cdef bint crowded = summoning_fields(state) == 0
    cdef bint no_payers = not (
        overlap(side._ranks[HAND], tables.of_type[player][ELEMENT]) | (unused_sources(state) != 0)
    )
    choices.bits = (
        bit(END_TURN) | bit(RALLY) | bit(DRAW_TWO)
        | ((side.mana >= LIBRARY_DRAW_COST) & (side._sizes[LIBRARY] > 0)) << LIBRARY_DRAW
        | origins(state) << ADVANCE_FROM
        | spots_of(commandable(state, tables), player) << COMMAND
    )
    choices.first_card = PLAY_CARD
    for word in range(1 + (tables.ranks > 64)):
        cards = side._ranks[HAND][word] & tables.affordable[player][side.mana][word]
        cards &= ~(tables.elemental[player][word] & -<uint64_t>no_payers)
        doubtful = cards & tables.particular[player][word] & ~plainly_playable(state, tables, word)
        if crowded:
            cards &= doubtful | ~tables.of_type[player][CREATURE][word]
        while doubtful:
            cards ^= (
                <uint64_t>(not can_play(state, tables, RANKS * player + 64 * word + lowest_bit(doubtful)))
                << lowest_bit(doubtful)
            )
            doubtful &= doubtful - 1
        choices.ranks[word] = cards


cdef void payment_choices(const State* state, const Tables* tables, Choices* choices) noexcept nogil:
    """Whatever can pay the next symbol and leave the rest payable (pay.cards, pay.choice)."""
    cdef const Card* card = &tables.cards[state._playing.card]
    cdef int word, rank, player = state.turn_player, later = state._paid + 1
    cdef int symbol = card.symbols[state._paid]
    cdef const uint8_t* element_rank = &tables.element_rank[player][0]
    cdef uint64_t rest, sources = unused_sources(state), payers = sources_of(state, tables, sources, symbol)
    cdef bint last = later == card.symbol_count
    rest = payers
    while rest and not last:
        if not can_pay(state, tables, card, later, sources ^ (rest & -rest), NOTHING):
            payers ^= rest & -rest
        rest &= rest - 1
    choices.first, choices.bits = CHOOSE_UNIT, spots_of(payers, player)
    for word in range(2):
        rest = state.sides[player]._ranks[HAND][word] & tables.of_type[player][ELEMENT][word]
        while rest:
            rank = 64 * word + lowest_bit(rest)
            if symbol == SAL or rank == element_rank[symbol] or rank == element_rank[SAL]:
                if last or can_pay(state, tables, card, later, sources, rank):
                    choices.ranks[word] |= rest & -rest
            rest &= rest - 1


cdef void command_choices(const State* state, const Tables* tables, Choices* choices) noexcept nogil:
    choices.first = ATTACK
    choices.bits = orders_for(state, tables, state._actor)
    choices.bits |= <uint64_t>(state.decision == ASK_RUSH) << (PASS - ATTACK)


cdef inline int zone_named_in(int decision) noexcept nogil:
    """Where the card that a decision names comes from."""
    return LIBRARY if decision == ASK_LIBRARY else DECK if decision == ASK_SEEK else HAND


cdef void rarer_choices(const State* state, const Tables* tables, Choices* choices) noexcept nogil:
    cdef int i, type, zone, decision = state.decision, player = state.head.player
    cdef const Card* playing = &tables.cards[state._playing.card]
    cdef int[MAX_COPIES] copies
    if decision == ASK_AMOUNT:
        choices.first, choices.bits = PAY_X, bit(state.sides[player].mana) - 1
    elif decision == ASK_DESTINATION:
        choices.first, choices.bits = MOVE_TO, destinations(state, state._origin)
    elif decision == ASK_ADVANCE:
        choices.first = PASS
        choices.bits = (count_bits(state._picked) >= 2) | spots_of(can_join_advance(state), player) << 1
    elif decision == ASK_PAY:
        payment_choices(state, tables, choices)
    elif decision == ASK_PLACE:
        if needs_host(playing, is_laden(&state._playing)):
            choices.first = CHOOSE_UNIT
            choices.bits = as_seen_by(hosts_for(state, tables, playing, False), player)
        else:
            choices.first = CHOOSE_FIELD
            choices.bits = summoning_fields(state) if playing.type == CREATURE else ALL_FIELDS
    elif decision == ASK_SERVANT:
        choices.first = PASS
        choices.bits = 1 | spots_of(servants_for(state, lowest_bit(state._due)), player) << 1
    elif decision == ASK_ORDER:
        choices.first, choices.bits = NEXT_TRIGGER, 1
        for i in range(1, state._waiting_count):
            choices.bits |= <uint64_t>(compare_with_previous(state, i) != 0) << i
    elif decision == ASK_TARGET:
        choices.first = CHOOSE_UNIT
        choices.bits = as_seen_by(reached_by(state, tables, &tables.effects[state._row - 1]), player)
    elif decision == ASK_COPY:
        choices.first = COPY
        if state._named_in == ASK_MAIN:
            choices.bits = placeable_copies(state, tables, state._named)
        else:
            choices.bits = bit(list_copies(state, zone_named_in(state._named_in), state._named, copies)) - 1
    else:
        zone = zone_named_in(decision)
        type = tables.effects[state._row - 1].amounts[0] if decision == ASK_SEEK else ANY_TYPE
        for i in range(2):
            choices.ranks[i] = state.sides[player]._ranks[zone][i] & tables.of_type[player][type][i]


cdef inline void find_choices(const State* state, const Tables* tables, Choices* choices) noexcept nogil:
    choices.first = choices.ranks[0] = choices.ranks[1] = choices.bits = 0
    choices.first_card = PLAY_CARD + tables.num_cards
    if state.decision == ASK_MAIN:
        main_choices(state, tables, choices)
    elif state.decision == ASK_QUICK:
        choices.bits = bit(END_TURN) | bit(QUICK_TOKEN)
    elif state.decision <= ASK_RUSH:
        command_choices(state, tables, choices)
    else:
        rarer_choices(state, tables, choices)


cdef inline int count_choices(const Choices* choices) noexcept nogil:
    return count_bits(choices.bits) + count_bits(choices.ranks[0]) + count_bits(choices.ranks[1])


cdef inline int nth_choice(
    const State* state, const Tables* tables, const Choices* choices, int n
) noexcept nogil:
    cdef int word = 0, before = count_bits(choices.bits)
    if n < before:
        return choices.first + lowest_bit(nth_bit(choices.bits, n))
    n -= before
    before = count_bits(choices.ranks[0])
    if n >= before:
        n -= before
        word = 1
    n = RANKS * state.head.player + 64 * word + lowest_bit(nth_bit(choices.ranks[word], n))
    return choices.first_card + tables.cards[n].index


cdef int legal_actions(const State* state, const Tables* tables, int32_t* out) noexcept nogil:
    cdef Choices choices
    find_choices(state, tables, &choices)
    cdef int word, count = list_bits(choices.bits, choices.first, out)
    cdef const Card* cards = &tables.cards[RANKS * state.head.player]
    cdef uint64_t ranks
    for word in range(2):
        ranks = choices.ranks[word]
        while ranks:
            out[count] = choices.first_card + cards[64 * word + lowest_bit(ranks)].index
            count += 1
            ranks &= ranks - 1
    return count

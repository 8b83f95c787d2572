# Playing to the end under `random` or `greedy`. Each decision's choices are found once, and never listed.

cdef enum:
    ROLLS = 64             # made at a time


cdef void roll_ahead(uint64_t key, int first, uint16_t* rolls) noexcept nogil:
    """The `random` policy's rolls from decision `first` on. They come four to a word."""
    cdef uint64_t word
    cdef int i, j
    for i in range(0, ROLLS, 4):
        word = move_bits(key, first + i & ~3)
        for j in range(4):
            rolls[i + j] = <uint16_t>(word >> 16 * j)


cdef inline void take_random_main(State* state, const Tables* tables, int roll) noexcept nogil:
    """The kind of action is told from its number alone, so that a missed branch is found out early."""
    cdef Choices choices
    cdef Action action
    main_choices(state, tables, &choices)
    cdef int n = scale_move(roll, count_choices(&choices))
    cdef int before_cards = count_bits(choices.bits), before_commands = count_bits(choices.bits & 0xFF)
    if n < before_commands:
        action = nth_in_byte(<uint8_t>choices.bits, n)
        take_other_main(state, tables, action, NULL)
    elif n < before_cards:
        command(state, place_at(state.turn_player, nth_member(choices.bits >> COMMAND, n - before_commands)))
    else:
        play_card(state, tables, nth_card(state, &choices, n - before_cards), NULL)


cdef inline bint take_random_order(State* state, const Tables* tables, int roll) noexcept nogil:
    """Return whether there was a choice."""
    cdef ActionSet orders = orders_on_offer(state, tables)
    give_order(state, tables, ATTACK + nth_member(orders, scale_move(roll, count_bits(orders))), NULL)
    return has_several(orders)


cdef inline bint take_random_rarer(State* state, const Tables* tables, int roll) noexcept nogil:
    """Likewise."""
    cdef Choices choices
    find_small_choices(state, tables, &choices)
    cdef int count = count_choices(&choices)
    take_rarer(state, tables, nth_choice(state, tables, &choices, scale_move(roll, count)), NULL)
    return count > 1


cdef inline bint take_random_action(State* state, const Tables* tables, int roll) noexcept nogil:
    """Likewise."""
    if state.decision == ASK_MAIN:
        take_random_main(state, tables, roll)
    elif state.decision > ASK_RUSH:
        return take_random_rarer(state, tables, roll)
    elif state.decision == ASK_QUICK:
        take_other_main(state, tables, END_TURN + scale_move(roll, 2), NULL)
    else:
        return take_random_order(state, tables, roll)
    return True


cdef int playout(void* any_state, const void* any_tables, bint to_horizon) noexcept nogil:
    cdef State* state = <State*>any_state
    cdef const Tables* tables = <const Tables*>any_tables
    cdef uint16_t[ROLLS] rolls
    cdef int decisions = 0, rolled = 0
    if is_wide(tables):
        return default_playout(state, tables, to_horizon)
    while not is_over(state):
        if rarely(decisions == rolled):
            roll_ahead(state.head._key, rolled, rolls)
            rolled += ROLLS
        decisions += take_random_action(state, tables, rolls[decisions & ROLLS - 1])
    return decisions


cdef inline int follow_plan(State* state, const Tables* tables, Seat player, Plan plan) noexcept nogil:
    """Take a main action and the order that it is for, if any. Return how many decisions that was."""
    if not planned_order(plan):
        take_main(state, tables, planned_action(plan), NULL)
        return 1
    cdef Place place = place_at(player, spot_of(planned_action(plan) - COMMAND))
    cdef ActionSet orders = orders_for(state, tables, place)
    command(state, place)
    give_order(state, tables, order_taken(planned_order(plan), orders), NULL)
    return 1 + has_several(orders)


cdef bint take_greedy_choice(State* state, const Tables* tables) noexcept nogil:
    """In any decision but `main`. Return whether there was a choice."""
    cdef Choices choices
    find_small_choices(state, tables, &choices)
    cdef bint is_a_choice = count_choices(&choices) > 1
    cdef Action action = (
        best_choice(state, tables, &choices) if is_a_choice else nth_choice(state, tables, &choices, 0)
    )
    take_action(state, tables, action, NULL)
    return is_a_choice


cdef inline int play_greedy_turn(State* state, const Tables* tables, Seat player) noexcept nogil:
    """It is inlined once for each seat, so that the compiler works out all that depends on the seat."""
    cdef int decisions = 0
    while state.turn_player == player and not is_over(state):
        if state.decision == ASK_MAIN:
            decisions += follow_plan(state, tables, player, best_main_action(state, tables, player))
        elif state.decision == ASK_QUICK:
            take_other_main(state, tables, QUICK_TOKEN, NULL)
            decisions += 1
        else:
            decisions += take_greedy_choice(state, tables)
        reckon(state, tables)
    return decisions


cdef int greedy_playout(void* any_state, const void* any_tables, bint to_horizon) noexcept nogil:
    cdef State* state = <State*>any_state
    cdef const Tables* tables = <const Tables*>any_tables
    cdef int decisions = 0
    while not is_over(state):
        decisions += play_greedy_turn(state, tables, 0)
        decisions += play_greedy_turn(state, tables, 1)
    return decisions

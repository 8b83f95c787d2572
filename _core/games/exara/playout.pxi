# Whole games under `random` and `greedy`, in which each decision's openings are worked out once.

# All that these call is compiled into them, which drops the code for events along with the calls.
cdef extern from *:
    """
    __attribute__((flatten)) static int exara_play_at_random(void*, const void*);
    __attribute__((flatten)) static int exara_play_greedily(void*, const void*);
    """


cdef inline Openings first_openings(const State* state, const Tables* tables) noexcept nogil:
    return openings_of(state, tables) if state.phase == ACTING else Openings(0, 0, 0, 0)


cdef int play_at_random "exara_play_at_random"(void* any_state, const void* any_tables) noexcept nogil:
    """The default playout's very games, with a plain card set."""
    cdef State* state = <State*>any_state
    cdef const Tables* tables = <const Tables*>any_tables
    cdef uint64_t key = state.head._key
    cdef Openings openings = first_openings(state, tables)
    cdef ActionSet actions
    cdef int32_t[MAX_PLACEMENT_ACTIONS] legal
    cdef uint64_t roll = move_bits(key, 0)
    cdef Action action
    cdef int decisions = 0
    while state.phase != OVER:
        if state.phase == ACTING:
            actions = go_actions(state, tables, &openings)
            action = lowest_bit(nth_bit(actions, scale_move(roll, count_bits(actions))))
        else:
            action = legal[scale_move(roll, placement_actions(state, tables, legal))]
        decisions += 1
        roll = move_bits(key, decisions)  # early, so that it is ready whichever way the action branches
        take_action(state, tables, action, &openings, NULL)
    return decisions


cdef inline Rng rng_of_decision(const State* state, int decisions) noexcept nogil:
    return Rng(random_word(state.head._key, AGENT_STREAM, decisions), 0)


cdef int play_greedily "exara_play_greedily"(void* any_state, const void* any_tables) noexcept nogil:
    """With a plain card set."""
    cdef State own = (<State*>any_state)[0]  # so that the compiler knows that no write touches the tables
    cdef State* state = &own
    cdef const Tables* tables = <const Tables*>any_tables
    cdef Openings openings = first_openings(state, tables)
    cdef Action action
    cdef Rng rng
    cdef int decisions = 0
    while state.phase != OVER:
        if state.phase == ACTING:
            action = greedy_in_go(state, tables, &openings)
        else:
            rng = rng_of_decision(state, decisions)
            action = greedy_in_placement(state, tables, &rng)
        decisions += 1
        take_action(state, tables, action, &openings, NULL)
    (<State*>any_state)[0] = own
    return decisions


cdef int playout(void* state, const void* tables, bint to_horizon) noexcept nogil:
    if (<const Tables*>tables).extended:
        return default_playout(state, tables, to_horizon)
    return play_at_random(state, tables)


cdef int greedy_playout(void* any_state, const void* any_tables, bint to_horizon) noexcept nogil:
    cdef State* state = <State*>any_state
    cdef const Tables* tables = <const Tables*>any_tables
    cdef Rng rng
    cdef int decisions = 0
    if not tables.extended:
        return play_greedily(state, tables)
    while state.phase != OVER:
        rng = rng_of_decision(state, decisions)
        extended_step(state, tables, greedy(state, tables, &rng), NULL)
        decisions += 1
    return decisions

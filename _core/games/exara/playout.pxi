# Random play without listing the legal actions.


cdef int playout(void* any_state, const void* any_tables, bint to_horizon) noexcept nogil:
    """The default playout's very games, without listing a go's actions or working them out twice."""
    if (<const Tables*>any_tables).extended:
        return default_playout(any_state, any_tables, to_horizon)
    cdef State* state = <State*>any_state
    cdef const Tables* tables = <const Tables*>any_tables
    cdef uint64_t key = state.head._key
    cdef ActionSet actions = go_actions(state, tables) if state.phase == ACTING else 0
    cdef int32_t[MAX_PLACEMENT_ACTIONS] legal
    cdef uint64_t roll = move_bits(key, 0)
    cdef Action action
    cdef int decisions = 0
    while state.phase != OVER:
        if actions:
            action = lowest_bit(nth_bit(actions, scale_move(roll, count_bits(actions))))
        else:
            action = legal[scale_move(roll, placement_actions(state, tables, legal))]
        decisions += 1
        roll = move_bits(key, decisions)  # early, so that it is ready whichever way the action branches
        actions = take_action(state, tables, action, NULL)
    return decisions

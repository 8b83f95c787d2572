# Random play without listing the legal actions.

cdef int playout(void* any_state, const void* any_tables, bint to_horizon) noexcept nogil:
    """Random play that finds each decision's choices once, and never lists them."""
    cdef State* state = <State*>any_state
    cdef const Tables* tables = <const Tables*>any_tables
    cdef Choices choices
    cdef Action action
    cdef int count, decisions = 0
    cdef uint64_t roll = move_bits(state.head._key, 0)
    if is_wide(tables):
        return default_playout(state, tables, to_horizon)
    while not is_over(state):
        find_plain_choices(state, tables, &choices)
        count = count_choices(&choices)
        action = nth_choice(state, tables, &choices, scale_move(roll, count))
        decisions += count > 1
        # Rolled early, so that the next decision does not wait for it after a mispredicted branch.
        roll = move_bits(state.head._key, decisions)
        take_action(state, tables, action, NULL)
    return decisions

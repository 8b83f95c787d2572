# Random play without listing the legal actions.

cdef int playout(void* any_state, const void* any_tables, bint to_horizon) noexcept nogil:
    """The default playout's very moves, picked straight from the set of choices."""
    cdef State* state = <State*>any_state
    cdef const Tables* tables = <const Tables*>any_tables
    cdef ChoiceSet answers
    cdef Question asked
    cdef int move, decisions = 0
    while state.head.player != NOBODY:
        asked = question(state, tables, state.head.player)
        answers = choices(state, tables, asked)
        move = random_move(state.head._key, decisions, count_bits(answers))
        choose(state, tables, asked, lowest_bit(nth_bit(answers, move)), NULL)
        decisions += 1
    return decisions

# Playing a game out without listing the legal actions. A player's whole commit is made in one loop, which
# need not ask at each decision what the question is.

cdef inline Choice nth_choice(ChoiceSet answers, int n) noexcept nogil:
    """There are seldom many, so the first few are dropped without a branch."""
    cdef int dropped
    for dropped in range(3):
        answers &= answers - (n > dropped)
    for dropped in range(3, n):
        answers = without_lowest(answers)
    return lowest_bit(answers)


cdef inline int commit_at_random(
    State* state, const Tables* tables, Seat player, int decisions
) noexcept nogil:
    """Commit until the move is `done`. Return the count of decisions, with that one."""
    cdef uint64_t key = state.head._key
    cdef ChoiceSet answers
    cdef Choice choice
    cdef SiteSet sites
    cdef int move, count
    while True:
        answers = commit_choices(state, tables, player)
        move = random_move(key, decisions, count_bits(answers))
        decisions += 1
        if move == DONE:
            return decisions
        choice = nth_choice(without_lowest(answers), move - 1)
        if choice == INVOKE:
            invoke(state, tables, player)
            continue
        sites = commit_card(state, tables, player, choice)
        count = count_bits(sites)
        place_last(state, tables, player, nth_in_byte(sites, random_move(key, decisions, count)))
        decisions += count > 1


cdef int playout(void* any_state, const void* any_tables, bint to_horizon) noexcept nogil:
    """The default playout's very moves, picked straight from the set of choices."""
    cdef State* state = <State*>any_state
    cdef const Tables* tables = <const Tables*>any_tables
    cdef ChoiceSet answers
    cdef Question asked
    cdef Seat player
    cdef int move, decisions = 0
    while state.head.player != NOBODY:
        player = state.head.player
        asked = question(state, tables, player)
        if asked == COMMIT_CARD:
            decisions = commit_at_random(state, tables, player, decisions)
            say_done(state, tables, player, NULL)
            continue
        answers = choices(state, tables, asked)
        move = random_move(state.head._key, decisions, count_bits(answers))
        answer(state, tables, asked, nth_choice(answers, move), NULL)
        decisions += 1
    return decisions


cdef inline int commit_greedily(State* state, const Tables* tables, Seat player) noexcept nogil:
    """Commit until the move is `done`, judging each card once. Return the decisions, with that one."""
    cdef Outlook outlook
    cdef Choice choice
    cdef SiteSet sites
    cdef Site site
    cdef int decisions = 1
    survey(state, tables, &outlook)
    while True:
        choice = best_commit(state, tables, commit_choices(state, tables, player), &outlook)
        if choice == DONE:
            return decisions
        decisions += 1
        if choice == INVOKE:
            invoke(state, tables, player)
            continue
        sites = commit_card(state, tables, player, choice)
        site = best_site(state, &outlook, choice, sites)
        place_last(state, tables, player, site)
        decisions += has_several(sites)
        outlook.leads[site] += card_of(tables, player, kind_committed(choice)).power
        outlook.judged &= ~tables.decks[player].contested


cdef int greedy_playout(void* any_state, const void* any_tables, bint to_horizon) noexcept nogil:
    cdef State* state = <State*>any_state
    cdef const Tables* tables = <const Tables*>any_tables
    cdef Question asked
    cdef Seat player
    cdef int decisions = 0
    while state.head.player != NOBODY:
        player = state.head.player
        asked = question(state, tables, player)
        if asked == COMMIT_CARD:
            decisions += commit_greedily(state, tables, player)
            say_done(state, tables, player, NULL)
        else:
            answer(state, tables, asked, greedy_choice(state, tables, asked), NULL)
            decisions += 1
    return decisions

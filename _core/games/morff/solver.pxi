# The exact value of a deal with all hands open: team 0's lead in points once it has been scored.

cdef inline int lead_in(const State* state) noexcept nogil:
    return state.points[0] - state.points[1]


cdef int final_lead(const State* state, const Tables* tables, int tricks, Team last) noexcept nogil:
    """If team 0 takes so many of the remaining tricks, and the team `last` takes the last one."""
    cdef State end = state[0]
    award_tricks(&end, tables, 0, tricks)
    award_tricks(&end, tables, 1, TRICKS - tricks_played(&end))
    end.leader = last
    end_deal(&end, tables, NULL)
    return lead_in(&end)


cdef int tricks_needed(const State* state, const Tables* tables, int lead, Team last) noexcept nogil:
    """The fewest that give team 0 this lead, or one more than are left."""
    cdef int tricks = 0
    while tricks <= TRICKS - tricks_played(state) and final_lead(state, tables, tricks, last) < lead:
        tricks += 1
    return tricks


cdef bint can_lead_by(Solver* solver, const State* state, const Tables* tables, int lead) noexcept nogil:
    """A lead takes so many tricks with the last and so many more without, which is the last one's weight."""
    cdef int with_last = tricks_needed(state, tables, lead, 0), need = tricks_needed(state, tables, lead, 1)
    cdef int usual = LAST_TRICK_POINTS // TRICK_POINTS
    if need - with_last < usual and need > TRICKS - tricks_played(state):  # the same question, asked so
        need = with_last + usual                                           # that earlier proofs serve
    elif need - with_last < usual and with_last == 0:
        with_last = need - usual
    solver.last_weight = need - with_last

    cdef OpenTrick trick = OpenTrick(tricks_played(state), state.leader, 0, 0, NONE, NOBODY)
    cdef CardSet decisive
    cdef Seat seat
    for seat in range(SEATS):
        solver.hands[hand_number(solver, trick.number, seat)] = state.hands[seat]
    seat = state.leader
    while seat != state.head.player:
        trick = with_card(trick, seat, state.trick[seat], state.trump)
        seat = left_of(seat, 1)
    if not trick.cards or not 0 < need <= most_worth(solver, trick.number):
        return reaches(solver, trick.number, trick.leader, need, &decisive)
    if trick.number == TRICKS - 1:
        return reaches_in_last_trick(solver, trick, seat, &decisive)
    return reaches_in_trick(solver, &trick, seat, need, &decisive)


cdef int lead_near(const State* state, const Tables* tables, int lead, int way) noexcept nogil:
    """The nearest possible final lead above this one, or below it for a `way` of -1. Itself if none is."""
    cdef int tricks, other, nearest = lead
    cdef Team last
    for tricks in range(TRICKS - tricks_played(state) + 1):
        for last in range(TEAMS):
            other = final_lead(state, tables, tricks, last)
            if (other - lead) * way > 0 and (nearest == lead or (other - nearest) * way < 0):
                nearest = other
    return nearest


cdef int lead_in_play(Solver* solver, const State* state, const Tables* tables, int guess) noexcept nogil:
    """Steps from the guess with one yes-or-no question at a time, since each helps the next."""
    cdef int lead = guess, higher = lead_near(state, tables, guess, 1)
    if not can_lead_by(solver, state, tables, guess):
        lead = lead_near(state, tables, lead, -1)
        while not can_lead_by(solver, state, tables, lead) and not solver.interrupted:
            lead = lead_near(state, tables, lead, -1)
        return lead
    while higher != lead and can_lead_by(solver, state, tables, higher):
        lead, higher = higher, lead_near(state, tables, higher, 1)
    return lead


cdef int lead_after(
    Solver* solver, const State* state, const Tables* tables, Action action, int guess
) noexcept nogil:
    cdef State after = state[0]
    cdef int lead, best, sign
    cdef Action bid
    step(&after, tables, action, NULL)
    if after.head.player == NOBODY or after.deal != state.deal:
        return lead_in(&after)
    if not bidding(&after):
        return lead_in_play(solver, &after, tables, guess)
    sign = 1 if team_of(after.head.player) == 0 else -1
    best = lead = lead_after(solver, &after, tables, FIRST_BID, guess)
    for bid in range(FIRST_BID + 1, MAX_ACTIONS):
        lead = lead_after(solver, &after, tables, bid, lead)
        best = sign * max(sign * best, sign * lead)
    return best


cdef void foresee_trumps(Solver* solver, const State* state, const Tables* tables) noexcept nogil:
    cdef uint8_t[TRICKS] cards
    cdef int trick, first = tricks_played(state), passed = 0
    cards[first] = state._trump_card
    draw_trumps(state, first + (not bidding(state)), cards)
    for trick in range(first, TRICKS):
        passed += tables.trump_pass[cards[trick]]
        solver.trumps[trick], solver.passed[trick] = tables.trump_colour[cards[trick]], passed


cdef bint solve(
    const void* any_state, const void* any_tables, const Workspace* workspace, int32_t* values
) noexcept nogil:
    """Each deal is valued as if it were played to its end, whatever `sudden_win` says."""
    cdef const State* state = <const State*>any_state
    cdef Tables tables = (<const Tables*>any_tables)[0]
    cdef Solver solver
    cdef ActionSet legal = legal_set(state)
    cdef int lead = lead_in(state)
    tables.sudden_win = False
    solver.workspace, solver.tricks_tried, solver.interrupted = workspace, 0, False
    open_proofs(&solver.proofs, workspace, TRICKS - tricks_played(state))
    foresee_trumps(&solver, state, &tables)
    while legal:
        lead = lead_after(&solver, state, &tables, lowest_bit(legal), lead)
        values[lowest_bit(legal)] = lead if team_of(state.head.player) == 0 else -lead
        legal = without_lowest(legal)
    return not solver.interrupted

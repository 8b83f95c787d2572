# One question about a deal with all hands open: can team 0 make its remaining tricks worth `need`?
#
# A trick is worth 1, and the last one `last_weight` more. Hands are numbered once and for all, and it is
# the seats that move round them. Each answer comes with its `decisive` cards, those that won a trick by
# rank. It stays true however the cards below them are swapped within their colours.

cdef enum:
    HEED_EVERY = 16384     # tricks between looks for Ctrl-C


cdef struct Solver:
    CardSet hands[SEATS]
    Colour trumps[TRICKS]
    int passed[TRICKS]     # how many seats to the left the hands have moved, by each trick
    int last_weight
    Proofs proofs
    const Workspace* workspace
    uint32_t tricks_tried
    bint interrupted


cdef struct OpenTrick:
    int number
    Seat leader
    CardSet cards          # played to it so far
    Colour led
    CardId best
    Seat winner


cdef struct Candidate:
    CardId card
    int promise


cdef inline int hand_number(const Solver* solver, int trick, Seat seat) noexcept nogil:
    return left_of(seat, -solver.passed[trick])


cdef inline CardSet cards_left(const Solver* solver) noexcept nogil:
    return solver.hands[0] | solver.hands[1] | solver.hands[2] | solver.hands[3]


cdef inline OpenTrick with_card(OpenTrick trick, Seat seat, CardId card, Colour trump) noexcept nogil:
    if not trick.cards:
        trick.led = colour_of(card)
    if not trick.cards or has_bit(cards_beating(trick.best, trump), card):
        trick.best, trick.winner = card, seat
    trick.cards |= bit(card)
    return trick


cdef inline CardSet if_won_by_rank(const OpenTrick* trick) noexcept nogil:
    return bit(trick.best) & all_if(has_several(trick.cards & whole_colour(colour_of(trick.best))))


cdef inline CardSet equals_of(CardId card, CardSet hand, CardSet live) noexcept nogil:
    """The card, and those next above it in the hand with no other `live` card between."""
    cdef CardSet above = higher_in_colour(card)
    return bit(card) | hand & above & (only_lowest(live & ~hand & above) - 1)


cdef inline CardId strongest_reply(CardSet hand, Colour led, Colour trump) noexcept nogil:
    cdef CardSet playable = cards_to_follow(hand, led)
    return highest_bit(or_else(playable & whole_colour(trump), playable))


cdef inline Seat likely_winner(const Solver* solver, OpenTrick trick, Seat seat) noexcept nogil:
    """Who takes the trick if each player after `seat` does their utmost."""
    cdef Colour trump = solver.trumps[trick.number]
    cdef CardSet hand
    seat = left_of(seat, 1)
    while seat != trick.leader:
        hand = solver.hands[hand_number(solver, trick.number, seat)]
        trick = with_card(trick, seat, strongest_reply(hand, trick.led, trump), trump)
        seat = left_of(seat, 1)
    return trick.winner


cdef inline int promise_of(
    const Solver* solver, const OpenTrick* trick, Seat seat, CardId card
) noexcept nogil:
    """Higher for a card to try sooner: one that wins the trick, leaves few replies and wastes little."""
    cdef int number = trick.number, other, promise = 0
    cdef Seat winner = likely_winner(solver, with_card(trick[0], seat, card, solver.trumps[number]), seat)
    cdef CardSet hand
    if team_of(winner) == team_of(seat):
        promise += 100
    if not trick.cards:
        for other in range(1, SEATS, 2):
            hand = solver.hands[hand_number(solver, number, left_of(seat, other))]
            promise -= 6 * count_bits(cards_to_follow(hand, colour_of(card)))
    cdef int worth = card % <unsigned>RANKS + 6 * (colour_of(card) == solver.trumps[number + 1])
    cdef bint keeps_hand = team_of(solver.passed[number + 1] - solver.passed[number]) == 0
    return promise - worth if keeps_hand else promise + worth


cdef inline int list_candidates(
    const Solver* solver, const OpenTrick* trick, Seat seat, CardSet playable, CardSet live, Candidate* out
) noexcept nogil:
    """The lowest of each run of equal cards, the most promising first."""
    cdef CardSet rest = playable
    cdef Candidate candidate
    cdef int place, count = 0
    while rest:
        candidate.card = lowest_bit(rest)
        rest &= ~equals_of(candidate.card, playable, live)
        candidate.promise = promise_of(solver, trick, seat, candidate.card) if count or rest else 0
        place = count
        while place and out[place - 1].promise < candidate.promise:
            out[place] = out[place - 1]
            place -= 1
        out[place] = candidate
        count += 1
    return count


cdef bint reaches_in_trick(
    Solver* solver, const OpenTrick* trick, Seat seat, int need, CardSet* decisive
) noexcept nogil:
    """From `seat`'s turn on, in any trick but the last."""
    cdef CardSet* hand = &solver.hands[hand_number(solver, trick.number, seat)]
    cdef CardSet playable = cards_to_follow(hand[0], trick.led) if trick.cards else hand[0]
    cdef CardSet found, small, live = cards_left(solver) | trick.cards, no_better = 0, all_found = 0
    cdef Candidate[TRICKS] candidates
    cdef OpenTrick after
    cdef bint won, reached, wanted = team_of(seat) == 0
    cdef CardId card
    cdef int i, count = list_candidates(solver, trick, seat, playable, live, candidates)
    for i in range(count):
        card = candidates[i].card
        if has_bit(no_better, card):
            continue
        after = with_card(trick[0], seat, card, solver.trumps[trick.number])
        hand[0] ^= bit(card)
        if left_of(seat, 1) == trick.leader:
            won = team_of(after.winner) == 0
            reached = reaches(solver, after.number + 1, after.winner, need - won, &found)
            found |= if_won_by_rank(&after)
        else:
            reached = reaches_in_trick(solver, &after, left_of(seat, 1), need, &found)
        hand[0] ^= bit(card)
        if reached == wanted:
            decisive[0] = found
            return reached
        all_found |= found
        small = whole_colour(colour_of(card)) & ~down_to(whole_pack(), found, colour_of(card))
        no_better |= small & all_if(has_bit(small, card))
    for i in range(count):  # a run stood for all its cards, which is true only while they stay equal
        card = candidates[i].card
        all_found |= bit(card) & all_if(all_found & equals_of(card, playable, live) != 0)
    decisive[0] = all_found
    return not wanted


cdef inline bint reaches_in_last_trick(
    const Solver* solver, OpenTrick trick, Seat seat, CardSet* decisive
) noexcept nogil:
    cdef CardSet hand
    cdef int _
    for _ in range(SEATS - count_bits(trick.cards)):
        hand = solver.hands[hand_number(solver, trick.number, seat)]
        trick = with_card(trick, seat, lowest_bit(hand), solver.trumps[trick.number])
        seat = left_of(seat, 1)
    decisive[0] = if_won_by_rank(&trick)
    return team_of(trick.winner) == 0


cdef inline int most_worth(const Solver* solver, int trick) noexcept nogil:
    return TRICKS - trick + solver.last_weight


cdef bint reaches(Solver* solver, int number, Seat leader, int need, CardSet* decisive) noexcept nogil:
    """From the start of a trick."""
    cdef OpenTrick trick = OpenTrick(number, leader, 0, 0, NONE, NOBODY)
    decisive[0] = 0
    if not 0 < need <= most_worth(solver, number) or solver.interrupted:
        return need <= 0
    if number == TRICKS - 1:
        return reaches_in_last_trick(solver, trick, leader, decisive)

    # The top trump is a sure trick for a leader who holds it, and one trick may settle the question.
    cdef CardSet left = cards_left(solver), trumps = left & whole_colour(solver.trumps[number])
    if trumps and need == (1 if team_of(leader) == 0 else most_worth(solver, number)):
        if has_bit(solver.hands[hand_number(solver, number, leader)], highest_bit(trumps)):
            decisive[0] = bit(highest_bit(trumps))
            return team_of(leader) == 0

    cdef Pattern pattern
    find_pattern(&pattern, solver.hands, (solver.last_weight * TRICKS + number) * SEATS + leader)
    cdef const Proof* proof = find_proof(&solver.proofs, &pattern, need)
    if proof != NULL:
        decisive[0] = as_lowest_cards(left, proof.fixed)
        return need <= proof.least
    solver.tricks_tried += 1
    if solver.tricks_tried % HEED_EVERY == 0 and solver.workspace.is_interrupted():
        solver.interrupted = True
    cdef bint reached = reaches_in_trick(solver, &trick, leader, need, decisive)
    add_proof(&solver.proofs, &pattern, as_top_ranks(left, decisive[0]), need, reached)
    return reached

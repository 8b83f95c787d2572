# How a search plays out a deal that it has guessed. It is `greedy` with all hands open, but it keeps the
# colours that are still to be trumps, and plays the last two tricks perfectly.

cdef enum:
    LAST_TRICK_WORTH = 1 + LAST_TRICK_POINTS // TRICK_POINTS   # in tricks


cdef int finish_perfectly(Round* round, const Tables* tables, TrumpId last, int place) noexcept nogil:
    """Play the last trick but one from this place on. Return what the two are worth to the other team than
    its leader's."""
    cdef Round after, before = round[0]
    cdef int i, worth, best = -1, sign = 2 * team_of(place) - 1
    if place == SEATS:
        begin_round(&before, tables, last)
        for i in range(SEATS):
            put_down(&before, i, before.hands[i])
        return team_of(round.winner) + LAST_TRICK_WORTH * team_of(round.winner + before.winner)
    cdef Ladder cards = or_else(round.hands[place] & round.led & all_if(place > 0), round.hands[place])
    while cards:
        after = before
        put_down(&after, place, only_lowest(cards))
        worth = finish_perfectly(&after, tables, last, place + 1)
        if best < 0 or sign * worth > sign * best:
            round[0], best = after, worth
        cards = without_lowest(cards)
    return best

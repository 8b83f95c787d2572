# The `greedy` policy: take a trick as cheaply as is safe, and otherwise throw the lowest card.
#
# It reads its own hand, the hands that it has held, the known voids and the cards played, and nothing else.
# What depends on the cards is decided with masks, since a CPU could not predict a branch on it.
# src/overhand/games/morff/lanes/greedy.py makes the same choices in vector lanes.

cdef struct Round:         # a trick in progress; places count from its leader
    Ladder hands[4]
    Ladder lacking[4]      # the whole of each colour that a hand is known to lack
    Ladder trumps
    Ladder led
    Ladder beating         # the cards that would take the trick over
    int winner             # the place whose card is best so far
    PlaceSet held


cdef inline void put_down(Round* round, int place, Ladder card) noexcept nogil:
    """As `play_card`, with the winner kept up as `best_card` would find it."""
    cdef uint64_t takes_over = all_if(place == 0 or card & round.beating != 0)
    cdef Ladder beating = above(card) | round.trumps & all_if(card & round.trumps == 0)
    if place == 0:
        round.led = colour_on_ladder(card)
    round.hands[place] &= ~card
    round.lacking[place] |= round.led & all_if(card & round.led == 0)
    round.beating ^= (round.beating ^ beating) & takes_over
    round.winner ^= (round.winner ^ place) & <int>takes_over


cdef inline Round round_of(const State* state) noexcept nogil:
    """With no card put down yet."""
    cdef Round round
    cdef int place
    for place in range(SEATS):
        round.hands[place] = ladder_of(state.hands[left_of(state.leader, place)])
        round.lacking[place] = colours_on_ladder(state.voids[left_of(state.leader, place)])
    round.trumps, round.held = colours_on_ladder(bit(state.trump)), state.held
    round.led = round.beating = round.winner = 0
    return round


cdef inline void begin_round(Round* round, const Tables* tables, TrumpId trump) noexcept nogil:
    """As `start_trick`, with the last winner's seat coming first."""
    cdef Round before = round[0]
    cdef int place, passed = tables.trump_pass[trump]
    for place in range(SEATS):
        round.hands[place] = before.hands[left_of(place, before.winner - passed)]
        round.lacking[place] = before.lacking[left_of(place, before.winner - passed)]
    round.trumps = colours_on_ladder(bit(tables.trump_colour[trump]))
    round.held = held_after_passing(before.held, passed)


cdef inline Ladder might_hold(const Round* round, int place, int places) noexcept nogil:
    """The hand so many places to a player's left if they have held it, or else all that they have not."""
    cdef Ladder unseen = 0
    cdef int other
    for other in range(1, SEATS):
        unseen |= round.hands[left_of(place, other)] & ~all_if(has_bit(round.held, other))
    return round.hands[left_of(place, places)] | unseen & ~all_if(has_bit(round.held, places))


cdef inline Ladder replies_of_next(const Round* round, int place) noexcept nogil:
    """An estimate of what the next hand threatens: it follows if it might, and else trumps if it might."""
    cdef Ladder cards = might_hold(round, place, 1), lacking = round.lacking[left_of(place, 1)]
    return or_else(cards & round.led & ~lacking, cards & all_if(lacking & round.trumps == 0))


cdef inline Ladder unsafe_leads(const Round* round, int opponent) noexcept nogil:
    """The leads that a hand is expected to beat: the estimate of `replies_of_next`, for every colour."""
    cdef Ladder cards = might_hold(round, 0, opponent), lacking = round.lacking[opponent]
    cdef Ladder outranked = at_or_below(cards & ~(lacking & all_if(lacking & round.trumps != 0)))
    cdef Ladder cannot_follow = lacking | colours_on_ladder(<ColourSet>~outranked)
    return outranked | cannot_follow & ~round.trumps & all_if(cards & round.trumps & ~lacking != 0)


cdef inline Ladder good_leads(const Round* round) noexcept nogil:
    cdef Ladder hand = round.hands[0]
    return or_else(hand & ~(unsafe_leads(round, 1) | unsafe_leads(round, 3)), hand)


cdef inline Ladder good_follows(const Round* round, int place) noexcept nogil:
    cdef Ladder playable = or_else(round.hands[place] & round.led, round.hands[place])
    cdef Ladder threats = 0 if place == SEATS - 1 else replies_of_next(round, place)
    cdef Ladder unsafe = at_or_below(threats) | ~round.trumps & all_if(threats & round.trumps != 0)
    cdef bint partner_has_it = (round.winner == place - 2) & (threats & round.beating == 0)
    cdef Ladder winners = playable & round.beating & ~all_if(place > 1 and partner_has_it)
    return or_else(winners & ~unsafe, or_else(winners, playable))


cdef inline int choose_bid(CardSet hand) noexcept nogil:
    """Hands change seats, so the cards dealt say little: bid a little under half the tricks."""
    return USUAL_BID + has_several(hand & in_every_colour(<RankSet>~bits_below(LOWEST_HIGH_RANK - 1)))


cdef inline CardId choose_card(const State* state, int place) noexcept nogil:
    cdef Round round = round_of(state)
    cdef int earlier
    for earlier in range(place):
        put_down(&round, earlier, bit(other_order(state.trick[left_of(state.leader, earlier)])))
    return other_order(lowest_bit(good_follows(&round, place) if place else good_leads(&round)))


cdef Action greedy(const void* any_state, const void* any_tables, Rng* rng) noexcept nogil:
    cdef const State* state = <const State*>any_state
    cdef int place = places_from(state.leader, state.head.player)
    if bidding(state):
        return FIRST_BID + choose_bid(state.hands[state.head.player])
    # With a constant for its place, each call compiles to only the work that the place needs.
    if place == 0:
        return choose_card(state, 0)
    if place == 1:
        return choose_card(state, 1)
    if place == 2:
        return choose_card(state, 2)
    return choose_card(state, 3)


cdef inline Ladder cheapest(Ladder cards, Ladder dear) noexcept nogil:
    return only_lowest(or_else(cards & ~dear, cards))


cdef inline void play_trick(Round* round, Ladder dear) noexcept nogil:
    """With nothing `dear`, this is how `greedy` plays."""
    put_down(round, 0, cheapest(good_leads(round), dear))
    put_down(round, 1, cheapest(good_follows(round, 1), dear))
    put_down(round, 2, cheapest(good_follows(round, 2), dear))
    put_down(round, 3, cheapest(good_follows(round, 3), dear))

# A network's hints, which hints.pxd lists. Places count to the left of the observer.

cdef enum:
    SURE = 256             # as a chance
    PARTNER = 2

cdef enum:                 # whose card is the best in the trick
    OWN_BEST = 0
    PARTNERS_BEST = 1
    OPPONENTS_BEST = 2


cdef struct Knowledge:
    CardSet hands[4]       # empty if not held
    CardSet possible[4]    # what each hand might have
    CardSet live
    CardSet trick
    CardSet partners       # the partner's card in the trick
    int played             # how many cards that holds
    Colour led             # if any does
    Colour trump
    int misses[4][RANKS + 1]   # the chance that a hand has none of so many of its possible cards


cdef inline void gather_knowledge(const Observation* seen, Knowledge* known) noexcept nogil:
    cdef CardSet card, unseen = whole_pack() & ~gather_bits(seen.played, COLOURS, 0)
    cdef int place
    known.trick = known.played = known.led = 0
    known.trump = lowest_bit(gather_bits(seen.trump, 1, 0) | bit(COLOURS - 1))
    for place in range(SEATS - 1, -1, -1):
        known.hands[place] = gather_bits(seen.hands[place], COLOURS, 0)
        card = gather_bits(seen.trick[place], COLOURS, 0)
        if card and place:
            known.trick |= card
            known.played += 1
            known.led = colour_of(lowest_bit(card))
        if place == PARTNER:
            known.partners = card
        unseen &= ~(known.hands[place] | card)
    known.live = unseen | known.hands[1] | known.hands[2] | known.hands[3]
    for place in range(1, SEATS):
        card = unseen & ~whole_colours(gather_bits(seen.voids[place], 1, 0) & bits_below(COLOURS))
        known.possible[place] = known.hands[place] if seen.held[place] else card


cdef inline void reckon_misses(Knowledge* known, int place) noexcept nogil:
    """For a hand that has yet to play, as if each card fell to it independently."""
    cdef int i, possible = max(1, count_bits(known.possible[place]))
    cdef int miss = <int>SURE * max(0, possible - count_bits(known.hands[0])) // possible
    known.misses[place][0] = SURE
    for i in range(RANKS):
        known.misses[place][i + 1] = known.misses[place][i] * miss // <int>SURE


cdef inline int chance_to_beat(const Knowledge* known, int place, CardId best, Colour led) noexcept nogil:
    """By following with a higher card, or by lacking the colour and trumping."""
    if place + known.played >= SEATS:
        return 0
    cdef const int* misses = known.misses[place]
    cdef CardSet following = known.possible[place] & whole_colour(led)
    cdef CardSet beating = known.possible[place] & cards_beating(best, known.trump)
    cdef int trumping = <int>SURE - misses[count_bits(beating & whole_colour(known.trump) & ~following)]
    cdef int higher = <int>SURE - misses[count_bits(beating & following)]
    return higher + misses[count_bits(following)] * trumping // <int>SURE


cdef inline int grade(int chance, int grades) noexcept nogil:
    """The lowest is for no chance, and the highest for a certainty."""
    return (chance > 0) + chance * (grades - 2) // <int>SURE


cdef inline int hint_trick(const Knowledge* known, CardId card, ActionHints* out) noexcept nogil:
    """Return the grade of the card's safety if the team's card is then best."""
    cdef Colour led = known.led if known.played else colour_of(card)
    cdef CardId best = best_card(known.trick | bit(card), led, known.trump)
    cdef int whose = OWN_BEST if best == card else OPPONENTS_BEST - has_bit(known.partners, best)
    cdef int safe = <int>SURE - chance_to_beat(known, 1, best, led)
    safe = safe * (<int>SURE - chance_to_beat(known, 3, best, led)) // <int>SURE
    out.safety = 1 + 9 * whose + grade(safe, 9)
    out.help = 1 + 9 * whose + 3 * grade(safe, 3) + grade(chance_to_beat(known, PARTNER, best, led), 3)
    return grade(safe, 9) * (whose != OPPONENTS_BEST)


cdef inline void hint_keeping(
    const Observation* seen, const Knowledge* known, CardId card, ActionHints* out
) noexcept nogil:
    """What tells how much the card would be worth later."""
    cdef Colour colour = colour_of(card)
    cdef CardSet above = higher_in_colour(card), below = whole_colour(colour) & bits_below(card)
    cdef CardSet own = known.hands[0] & (above | below), rest = (known.live | own) & (above | below)
    cdef const int8_t* left = seen.trumps_left[colour]
    cdef int place, holder = 0, lacking = 0, trumps = within(left[0] + left[1] + left[2] + left[3], 0, 2)
    cdef CardSet upper = above & only_lowest(own & above) - 1
    cdef CardSet lower = below & ~bits_below(highest_bit(own & below | 1))
    for place in range(SEATS if rest else 0):
        holder += (2 + place) * has_bit(known.hands[place], highest_bit(rest))
    for place in range(1, SEATS):
        lacking = 2 * lacking + (known.possible[place] & (above | below) == 0)
    out.above = 1 + 8 * trumps + count_bits(known.live & above)
    out.below = 1 + 8 * trumps + count_bits(known.live & below)
    out.length = 1 + 8 * trumps + 4 * (own & below == 0) + min(count_bits(own), 3)
    out.gap = 1 + 5 * (1 + min(count_bits(known.live & upper), 3)) * (own & above != 0)
    out.gap += (1 + min(count_bits(known.live & lower), 3)) * (own & below != 0)
    out.top = 1 + 6 * trumps + max(holder, <int>(rest != 0))
    out.lacking = 1 + 8 * trumps + lacking


cdef inline void hint_hands(const Knowledge* known, PositionHints* out) noexcept nogil:
    cdef CardSet cards, tops = 0, high = 0
    cdef int i, place
    cdef Colour colour
    for colour in range(<Colour>COLOURS):
        cards = (known.live | known.hands[0]) & whole_colour(colour)
        for i in range(min(3, count_bits(cards))):
            tops |= bit(highest_bit(cards)) & all_if(i == 0)
            high |= bit(highest_bit(cards))
            cards &= ~high
    for place in range(SEATS):
        out.tops[place] = rungs(count_bits(known.hands[place] & tops))
        out.strength[place] = rungs(count_bits(known.hands[place] & high))
    out.trumps[0] = rungs(count_bits(known.hands[0] & whole_colour(known.trump)))
    out.trumps[1] = rungs(count_bits(known.live & whole_colour(known.trump)))


cdef void hint(const Glance* glance) noexcept nogil:
    cdef const Observation* seen = <const Observation*>glance.observation
    cdef PositionHints* position = <PositionHints*>glance.position
    cdef ActionHints* out = <ActionHints*>glance.actions
    cdef Knowledge known
    cdef int i, best_odds = 0
    if seen.trump_pass[0] | seen.trump_pass[1] | seen.trump_pass[2] | seen.trump_pass[3] == 0:
        return  # there are bids to make
    gather_knowledge(seen, &known)
    for i in range(1, SEATS - known.played):
        reckon_misses(&known, i)
    for i in range(glance.count):
        if glance.legal[i] < FIRST_BID:
            best_odds = max(best_odds, hint_trick(&known, glance.legal[i], &out[i]))
            hint_keeping(seen, &known, glance.legal[i], &out[i])
    hint_hands(&known, position)
    position.tricks, position.best_odds = rungs(seen.tricks[0] + seen.tricks[1]), rungs(best_odds)
    position.trick = rungs(known.played)
    if known.played:
        position.trick |= has_bit(known.partners, best_card(known.trick, known.led, known.trump)) << 3

# Which cards in hand can be played. Among a deck's first 64, most are settled at once, without `can_play`.

cdef inline CardSet affordable_cards(
    const State* state, const Tables* tables, Seat player, int word
) noexcept nogil:
    cdef const Side* side = &state.sides[player]
    return side._ranks[HAND][word] & tables.affordable[player][side.mana][word]


cdef CardSet playable_among(const State* state, const Tables* tables, int word, CardSet cards) noexcept nogil:
    cdef CardSet found = 0
    while cards:
        if can_play(state, tables, lowest_card(state.turn_player, word, cards)):
            found |= only_lowest(cards)
        cards = without_lowest(cards)
    return found


# Cards that may well be playable, and those of them that `can_play` has to settle.
cdef struct Sifted:
    CardSet cards
    CardSet doubtful


cdef inline size_t first_or_blank(CardSet cards) noexcept nogil:
    """The lowest rank, or 0. No card has that, so its row of any table is blank."""
    return <unsigned>lowest_bit(cards | (cards == 0))


cdef inline Sifted payable_cards(const State* state, const Tables* tables, Seat player) noexcept nogil:
    """It tries one Element and one Source. If there is no second payer, what they cannot pay is ruled out.

    With no Source it reads the Obelisk, which pays for nothing.
    """
    cdef const CardSet* hand = &state.sides[player]._ranks[HAND][0]
    cdef CardSet elements = hand[0] & tables.of_type[player][ELEMENT][0]
    cdef SpotSet sources = spots_of(state._having[SOURCE], player) & ready_spots(state, player)
    cdef CardId element = card_of(player, first_or_blank(elements))
    cdef CardId source = state.units[player][lowest_bit(sources | bit(OBELISK))].piece.card
    cdef CardSet cards = affordable_cards(state, tables, player, 0)
    cdef CardSet paid = tables.pays_for[element] | tables.pays_for[source]
    cdef CardSet unpaid = cards & tables.elemental[player] & ~paid
    cdef uint64_t others = without_lowest(elements) | hand[1] | without_lowest(sources)
    cdef CardSet doubtful = unpaid & all_if(
        (others != 0) | (copies_in(state, HAND, element) + (sources != 0) > 1)
    )
    return Sifted(cards ^ unpaid | doubtful, doubtful)


cdef inline bint takes_any_simple_mutator(const State* state) noexcept nogil:
    """It tries two creatures. If they have room and share no keyword, one of them does."""
    cdef PlaceSet creatures = all_creatures(state)
    if not creatures:
        return False
    cdef const Unit* first = unit_at(state, lowest_bit(creatures))
    cdef const Unit* second = unit_at(state, lowest_bit(or_else(without_lowest(creatures), creatures)))
    cdef bint roomy = max(first.piece.count, second.piece.count) < MAX_ATTACHED
    return roomy & (not first._own_keywords & second._own_keywords)


cdef inline CardSet playable_cards(const State* state, const Tables* tables) noexcept nogil:
    """Provided that there is room for a creature."""
    cdef Seat player = state.turn_player
    cdef Sifted sifted = payable_cards(state, tables, player)
    cdef CardSet housed = tables.simple_mutators[player] & all_if(takes_any_simple_mutator(state))
    cdef CardSet doubtful = sifted.doubtful | sifted.cards & tables.hosted[player] & ~housed
    return sifted.cards ^ doubtful | playable_among(state, tables, 0, doubtful) if doubtful else sifted.cards

# Which card `greedy` would play. For a deck's first 64 cards the worths are looked up, as *bids*: a worth and
# a rank in one number, of which the greater is the better, or else the earlier.

cdef enum:
    USUAL_HAND = 4         # so many bids are read whether or not there are any, to spare a branch


cdef inline int bid(Worth worth, Rank rank) noexcept nogil:
    return 64 * worth + 63 - rank


cdef inline Worth bid_worth(int bid) noexcept nogil:
    return bid >> 6


cdef inline Rank bid_rank(int bid) noexcept nogil:
    return ~bid & 63


cdef inline Worth piece_worth(const Card* card, Worth body, int army) noexcept nogil:
    """Of a card that stays in play, for a player with `army` creatures. An enemy gets a harmful Mutator."""
    if card.type == CREATURE:
        # Only a few creatures can act in a turn, so each adds less than the last.
        return 10 + body - 3 * army + 8 * has_bit(card.boost.keywords, RUSH)
    if card.type == MUTATOR:
        return 7 + max(body, -body) if army or body < 0 else NO_GOOD
    return 14 + army if card.type == ENCHANTMENT else NO_GOOD


cdef void rate_card(const Tables* tables, CardId id, Ratings* out) noexcept nogil:
    cdef const Card* card = &tables.cards[id]
    cdef Worth worth, body = card_worth(card) + (lasting_worth(tables, id) if card.type == MUTATOR else 0)
    cdef Seat player = owner_of(id)
    cdef Rank rank = rank_of(id)
    cdef int army, swift
    out.bodies[id] = body
    if rank < 64:
        out.curses[player] |= bit_if(card.type == MUTATOR and body < 0, rank)
        for army in range(OBELISK + 1):
            worth = piece_worth(card, body, army)
            for swift in range(2):
                out.plays[player][army][swift][rank] = bid(with_swift(worth, swift & card.swift), rank)


def rate_cards(bytes tables):
    """The bytes of the `ratings` that belong in tables that are otherwise filled."""
    cdef Ratings ratings
    cdef CardId card
    if <size_t>len(tables) != sizeof(Tables):
        raise ValueError("These are not Morfa's tables.")
    memset(&ratings, 0, sizeof(Ratings))
    for card in range(2 * RANKS):
        rate_card(<const Tables*><const char*>tables, card, &ratings)
    return (<const char*>&ratings)[:sizeof(Ratings)]


cdef inline Worth play_worth(const State* state, const Tables* tables, CardId id) noexcept nogil:
    cdef const Card* card = &tables.cards[id]
    cdef Seat player = state.turn_player
    cdef Worth worth, body = body_worth(tables, id)
    if card.type == ELEMENT:
        worth = rated_worth(best_field(state, tables, id)) - 3
    elif card.type == MUTATOR and body < 0 and not creatures_of(state, 1 - player):
        worth = NO_GOOD
    else:
        worth = piece_worth(card, body, count_bits(creatures_of(state, player)))
    return with_swift(worth, is_swift_free(state, card.swift))


cdef Plan best_play_among(
    const State* state, const Tables* tables, int word, CardSet cards, Plan best
) noexcept nogil:
    """The better of `best` and the best of some cards whose mana can be paid."""
    cdef CardId card
    cdef Plan plan
    while cards:
        card = lowest_card(state.turn_player, word, cards)
        plan = planned(play_worth(state, tables, card), PLAY_CARD + tables.cards[card].index)
        if plan > best and can_play(state, tables, card):
            best = plan
        cards = without_lowest(cards)
    return best


cdef inline int highest_bid(
    const State* state, const Tables* tables, Seat player, CardSet cards
) noexcept nogil:
    """Among some cards of the first word, whether or not they can be played."""
    cdef int _, best = NO_GOOD, army = count_bits(creatures_of(state, player))
    cdef const int32_t* bids = &tables.ratings.plays[player][army][state.swift][0]
    cards &= ~(tables.ratings.curses[player] & all_if(creatures_of(state, 1 - player) == 0))
    while True:
        for _ in range(USUAL_HAND):
            best = max(best, bids[first_or_blank(cards)])
            cards = without_lowest(cards)
        if not cards:
            return best


cdef inline Plan best_play(const State* state, const Tables* tables, Seat player, Plan best) noexcept nogil:
    """`best_play_among` the hand's first word, where no effect changes a cost."""
    cdef Sifted sifted = payable_cards(state, tables, player)
    cdef CardSet elements = sifted.cards & tables.of_type[player][ELEMENT][0], cards = sifted.cards ^ elements
    if elements:
        best = best_play_among(state, tables, 0, elements, best)
    cdef int highest = highest_bid(state, tables, player, cards)
    cdef CardId card = card_of(player, bid_rank(highest))
    cdef Plan plan = planned(bid_worth(highest), PLAY_CARD + tables.indexes[card])
    if plan < best:
        return best
    cdef bint is_crowded = not has_bit(state.sides[player]._room, MIDDLE)
    cdef CardSet doubtful = sifted.doubtful | tables.hosted[player] | all_if(is_crowded)
    if not has_bit(doubtful, rank_of(card)) or can_play(state, tables, card):
        return plan
    return best_play_among(state, tables, 0, cards ^ bit(rank_of(card)), best)

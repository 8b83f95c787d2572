# What cards cost when Vigils change more than the cost of every Reborn (cost.changes).

cdef void change_prices(const Effect* effect, int16_t* prices) noexcept nogil:
    cdef int price
    for price in range(FIRST_REBORN_SAVING + 1):
        prices[price] += effect.amount * has_bit(effect.prices, price)


cdef void note_prices(State* state, const Lent* lent) noexcept nogil:
    cdef Seat player
    cdef int price, first
    for player in range(2):
        for price in range(FIRST_REBORN_SAVING):
            state._extra.prices[player][price] = within_limits(lent.prices[player][price])
        first = lent.markup[player] - lent.prices[player][<int>FIRST_REBORN_SAVING]
        first = min(max(first, -MAX_COST), MAX_COST)
        state._extra.prices[player][<int>FIRST_REBORN_SAVING] = state.sides[player]._markup - first


cdef int price_of(
    const State* state, const Tables* tables, Seat player, CardId kind, bint reborn, int earlier_reborns
) noexcept nogil:
    """What a commit costs, after so many other Reborns have been committed."""
    cdef const Side* side = &state.sides[player]
    cdef const Card* card = card_of(tables, player, kind)
    cdef const int8_t* prices = state._extra.prices[player]
    cdef int saving = prices[<int>FIRST_REBORN_SAVING] if earlier_reborns + side._returned == 0 else 0
    if reborn:
        return max(1, card.reborn_cost + side._markup - saving)
    cdef int spirit = is_spirit(tables, player, kind)
    cdef int cost = max(0, card.cost + prices[CHARM_MARKUP + spirit])
    return max(min(cost, 1), cost - prices[CHARM_SAVING + spirit])


cdef CardSet affordable(const State* state, const Tables* tables, Seat player, bint reborn) noexcept nogil:
    """The kinds in the hand, or in Nav, that a player can pay to commit (reborn.limit)."""
    cdef const Side* side = &state.sides[player]
    cdef CardSet kept = 0, kinds = uncommitted(side, reborn)
    cdef CardId kind
    while kinds and not (reborn and side._reborns + side._returned >= REBORN_LIMIT):
        kind = lowest_bit(kinds)
        kinds = without_lowest(kinds)
        kept |= (price_of(state, tables, player, kind, reborn, side._reborns) <= side.embers) << kind
    return kept

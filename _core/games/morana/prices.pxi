# What cards cost when Vigils change more than the cost of every Reborn (cost.changes).

cdef void change_prices(const Effect* effect, int16_t* prices) noexcept nogil:
    cdef int price
    for price in range(<int>FIRST_REBORN_SAVING + 1):
        prices[price] += effect.amount * has_bit(effect.prices, price)


cdef void note_prices(State* state, const Lent* lent) noexcept nogil:
    cdef Seat player
    cdef int price, first
    for player in range(2):
        for price in range(<int>FIRST_REBORN_SAVING):
            extra_of(state).prices[player][price] = within_limits(lent.prices[player][price])
        first = lent.markup[player] - lent.prices[player][<int>FIRST_REBORN_SAVING]
        first = min(max(first, -MAX_COST), MAX_COST)
        extra_of(state).prices[player][<int>FIRST_REBORN_SAVING] = state.sides[player]._markup - first


cdef inline int reborns_allowed(const State* state, Seat player) noexcept nogil:
    """(reborn.limit, reborn.more)"""
    return min(REBORN_LIMIT + extra_of(state).prices[player][<int>EXTRA_REBORNS], <int>MAX_REBORNS)


cdef bint is_first(
    const State* state, const Tables* tables, Seat player, bint spirit, bint reborn, int earlier
) noexcept nogil:
    """Whether a commit after so many others is the turn's first Charm, Spirit from the hand, or Reborn."""
    cdef const Side* side = &state.sides[player]
    cdef const Commit* commit
    cdef int place
    for place in range(earlier):
        commit = &side._commits[place]
        if commit.reborn == reborn and is_spirit(tables, player, commit.kind) == spirit:
            return False
    return not (reborn and side._returned)


cdef int rebate_of(
    const State* state, const Tables* tables, Seat player, CardId kind, bint reborn
) noexcept nogil:
    """What a card's own text takes from its cost (cost.rebate)."""
    cdef Band band = tables.decks[player].rebates[kind]
    cdef const Effect* effect = &tables.effects[band.first]
    cdef Speaker speaker = Speaker(0, player, kind, 0, ON_OMEN)
    if band.length == 0 or (effect.route == NAV_TO_PLAY) != reborn:
        return 0
    return 0 if is_skipped(state, tables, effect, &speaker) else amount_of(state, tables, effect, &speaker)


cdef int price_of(
    const State* state, const Tables* tables, Seat player, CardId kind, bint reborn, int earlier
) noexcept nogil:
    """What a commit costs, after the first `earlier` of the player's commits."""
    cdef const Card* card = card_of(tables, player, kind)
    cdef const int8_t* prices = extra_of(state).prices[player]
    cdef int spirit = is_spirit(tables, player, kind)
    cdef int saving = rebate_of(state, tables, player, kind, reborn)
    if is_first(state, tables, player, spirit, reborn, earlier):
        saving += prices[<int>FIRST_REBORN_SAVING if reborn else <int>FIRST_CHARM_SAVING + spirit]
    if tables.ledger:
        saving -= agreed_markup(state, tables, player, deed_of(tables, player, kind, reborn), earlier)
    if reborn:
        return max(1, card.reborn_cost + state.sides[player]._markup - saving)
    cdef int cost = max(0, card.cost + prices[CHARM_MARKUP + spirit] - saving)
    return max(min(cost, 1), cost - prices[CHARM_SAVING + spirit])


cdef CardSet affordable(const State* state, const Tables* tables, Seat player, bint reborn) noexcept nogil:
    """The kinds in the hand, or in Nav, that a player can pay for and is not barred from (reborn.limit)."""
    cdef const Side* side = &state.sides[player]
    cdef CardSet kept = 0, kinds = uncommitted(side, reborn)
    cdef CardId kind
    while kinds and not (reborn and side._reborns + side._returned >= reborns_allowed(state, player)):
        kind = lowest_bit(kinds)
        kinds = without_lowest(kinds)
        if not tables.ledger or sites_for(state, tables, player, kind, reborn):
            kept |= (price_of(state, tables, player, kind, reborn, side._count) <= side.embers) << kind
    return kept

# What a player is asked, and what they may answer.

cdef inline Question question(const State* state, const Tables* tables, Seat player) noexcept nogil:
    """What `player` is asked during Commit, or else what the resolving effect asks."""
    if state.phase == COMMIT:
        return CHOOSE_SITE if is_placing(&state.sides[player]) else COMMIT_CARD
    if state._now.moving:
        return CHOOSE_SITE
    if rarely(tables.rich):
        return rich_question(state, tables)
    return CHOOSE_CARD if state._now.cards_left else CHOOSE_TARGET


cdef inline int cost_of(
    const State* state, const Tables* tables, Seat player, CardId kind, bint reborn, int earlier
) noexcept nogil:
    """What a commit costs, after the first `earlier` of the player's commits (reborn.cost)."""
    if rarely(tables.rich):
        return price_of(state, tables, player, kind, reborn, earlier)
    cdef const Card* card = card_of(tables, player, kind)
    return max(1, card.reborn_cost + state.sides[player]._markup) if reborn else card.cost


cdef inline SiteSet open_sites(const State* state, Seat player) noexcept nogil:
    """Where a Spirit can be committed (commit.full)."""
    return sites_with_room(state.occupied | state.sides[player]._claimed, player)


cdef inline SiteSet sites_for(
    const State* state, const Tables* tables, Seat player, CardId kind, bint reborn
) noexcept nogil:
    cdef SiteSet sites = open_sites(state, player) | ALL_SITES & all_if(not is_spirit(tables, player, kind))
    if rarely(tables.ledger):
        return sites & ~barred_sites(state, player, deed_of(tables, player, kind, reborn))
    return sites


cdef inline CardSet uncommitted(const Side* side, bint reborn) noexcept nogil:
    """The kinds in Nav, or in the hand, of which a copy is not yet committed."""
    return kinds_in(side.nav & ~side._from_nav if reborn else side.hand & ~side._from_hand)


cdef inline ChoiceSet commit_choices(const State* state, const Tables* tables, Seat player) noexcept nogil:
    cdef const Side* side = &state.sides[player]
    cdef const Deck* deck = &tables.decks[player]
    cdef ChoiceSet reborns, answers = bit(DONE) | (1 ^ (side.invoked | side.invoking)) << INVOKE
    if rarely(tables.rich):
        answers &= deck.payable[min(<int>side.embers, <int>MAX_COST)]
        answers |= <ChoiceSet>affordable(state, tables, player, False) << FIRST_PLAY
        answers |= <ChoiceSet>affordable(state, tables, player, True) << FIRST_REBORN
    else:
        answers = (answers | <ChoiceSet>uncommitted(side, False) << FIRST_PLAY) & deck.payable[side.embers]
        if side.nav:
            reborns = deck.revivable[min(max(side.embers - side._markup, 0), MAX_COST)]  # reborn.cost
            reborns &= all_if((side.embers > 0) & (side._reborns < REBORN_LIMIT))  # reborn.limit
            answers |= (reborns & uncommitted(side, True)) << FIRST_REBORN
    if rarely(slots_of(player) & ~(state.occupied | side._claimed) == 0):
        answers &= bits_below(FIRST_REBORN) & ~(<ChoiceSet>deck.spirits << FIRST_PLAY)
    return answers


cdef inline bint is_reborn(Choice choice) noexcept nogil:
    return choice >= FIRST_REBORN


cdef inline CardId kind_committed(Choice choice) noexcept nogil:
    """The card that a `play` or a `reborn` names."""
    return choice - (FIRST_REBORN if is_reborn(choice) else FIRST_PLAY)


cdef inline ChoiceSet choices(const State* state, const Tables* tables, Question asked) noexcept nogil:
    """The answers to the question `asked`: commit choices, Sites, slots from the player's seat, or kinds."""
    cdef Seat player = state.head.player
    cdef const Side* side = &state.sides[player]
    cdef const Commit* last
    if asked == COMMIT_CARD:
        return commit_choices(state, tables, player)
    if state.phase == COMMIT:
        last = &side._commits[side._count - 1]
        return sites_for(state, tables, player, last.kind, last.reborn)
    cdef const Effect* effect = current_effect(state, tables)
    if asked == CHOOSE_TARGET:
        return seen_from(candidates(state, tables, effect) & ~state._now.chosen, player) | declining(effect)
    if state._now.moving:
        return destinations(state, effect, lowest_bit(state._now.moving))
    if asked == CHOOSE_CARD:
        return picks(state, effect)
    return options(state, effect)


cdef inline Seat card_owner(const State* state, const Tables* tables, Question asked) noexcept nogil:
    """Whose cards the answers name."""
    return subject_of(state, current_effect(state, tables)) if asked == CHOOSE_CARD else state.head.player


cdef int legal_actions(const State* state, const Tables* tables, int32_t* out) noexcept nogil:
    cdef Question asked = question(state, tables, state.head.player)
    cdef ChoiceSet answers = choices(state, tables, asked)
    cdef const Deck* deck = &tables.decks[card_owner(state, tables, asked)]
    cdef int count = 0
    while answers:
        out[count] = deck.actions[asked][lowest_bit(answers)]
        answers = without_lowest(answers)
        count += 1
    return count

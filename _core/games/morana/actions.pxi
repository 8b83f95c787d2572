# What a player may choose, and what a choice sets going.

cdef inline bint is_placing(const Side* side) noexcept nogil:
    """Whether the last commit still needs its Site."""
    return count_bits(side._by_site) < side._count


cdef inline int question(const State* state, const Tables* tables, int player) noexcept nogil:
    """What `player` is asked during Commit, or else what the resolving effect asks."""
    if state.phase == COMMIT:
        return CHOOSE_SITE if is_placing(&state.sides[player]) else COMMIT_CARD
    if state._now.moving:
        return CHOOSE_SITE
    return CHOOSE_CARD if state._now.cards_left else CHOOSE_TARGET


cdef inline bint is_spirit(const Tables* tables, int player, int kind) noexcept nogil:
    return tables.decks[player].spirits >> kind & 1


cdef inline int cost_of(const Side* side, const Card* card, bint reborn) noexcept nogil:
    """(reborn.cost)"""
    return max(1, card.reborn_cost + side._markup) if reborn else card.cost


cdef inline uint32_t open_sites(const State* state, int player) noexcept nogil:
    """Where a Spirit can be committed (commit.full)."""
    return sites_with_room(state.occupied | state.sides[player]._claimed, player)


cdef inline uint32_t sites_for(const State* state, const Tables* tables, int player, int kind) noexcept nogil:
    return open_sites(state, player) | ALL_SITES * (not is_spirit(tables, player, kind))


cdef inline uint32_t uncommitted(const Side* side, bint reborn) noexcept nogil:
    """The kinds in Nav, or in the hand, of which a copy is not yet committed."""
    return kinds_in(side.nav & ~side._from_nav if reborn else side.hand & ~side._from_hand)


cdef inline uint64_t commit_choices(const State* state, const Tables* tables, int player) noexcept nogil:
    cdef const Side* side = &state.sides[player]
    cdef const Deck* deck = &tables.decks[player]
    cdef uint64_t plays = uncommitted(side, False) & deck.playable[side.embers]
    cdef uint64_t reborns = uncommitted(side, True)
    reborns &= deck.revivable[min(max(side.embers - side._markup, 0), MAX_COST)]
    reborns *= (side.embers > 0) & (side._reborns < REBORN_LIMIT)
    if slots_of(player) & ~(state.occupied | side._claimed) == 0:
        plays &= ~deck.spirits
        reborns = 0
    cdef bint invokes = (side.invoked | side.invoking == 0) & (deck.cards[WARDEN].cost <= side.embers)
    return bit(DONE) | invokes << INVOKE | plays << FIRST_PLAY | reborns << FIRST_REBORN


cdef inline uint64_t choices(const State* state, const Tables* tables, int asked) noexcept nogil:
    """The answers to the question `asked`: commit choices, Sites, slots from the player's seat, or kinds."""
    cdef int player = state.head.player
    cdef const Side* side = &state.sides[player]
    if asked == COMMIT_CARD:
        return commit_choices(state, tables, player)
    if state.phase == COMMIT:
        return sites_for(state, tables, player, side._commits[side._count - 1].kind)
    cdef const Effect* effect = current_effect(state, tables)
    if asked == CHOOSE_SITE:
        return destinations(state, effect, lowest_bit(state._now.moving))
    if asked == CHOOSE_CARD:
        return pickable(state, effect)
    return seen_from(candidates(state, tables, effect) & ~state._now.chosen, player)


cdef inline void set_aside(Side* side, int kind, bint reborn) noexcept nogil:
    put(&side._from_nav if reborn else &side._from_hand, kind)
    side._reborns += reborn


cdef inline void place_commit(
    State* state, const Tables* tables, int player, int place, int site
) noexcept nogil:
    cdef Side* side = &state.sides[player]
    cdef Commit* commit = &side._commits[place]
    commit.site = site
    side._by_site |= bit(QUEUE_BITS * site + place)
    if is_spirit(tables, player, commit.kind):
        commit.slot = free_slot(state.occupied | side._claimed, player, site)
        side._claimed |= 1 << commit.slot


cdef inline void commit_card(State* state, const Tables* tables, int player, int choice) noexcept nogil:
    """(commit.play, reborn.commit, commit.site)"""
    cdef Side* side = &state.sides[player]
    cdef bint reborn = choice >= FIRST_REBORN
    cdef int kind = choice - (FIRST_REBORN if reborn else FIRST_PLAY)
    side._commits[side._count] = Commit(kind, NONE, NONE, reborn)
    side._count += 1
    side.embers -= cost_of(side, card_of(tables, player, kind), reborn)
    set_aside(side, kind, reborn)
    cdef uint32_t sites = sites_for(state, tables, player, kind)
    if sites & sites - 1 == 0:
        place_commit(state, tables, player, side._count - 1, lowest_bit(sites))


cdef void answer_effect(State* state, const Tables* tables, int asked, int choice, Sink* sink) noexcept nogil:
    cdef const Effect* effect = current_effect(state, tables)
    cdef bint finished
    if asked == CHOOSE_SITE:
        finished = move_spirits(state, tables, effect, choice, sink)
    elif asked == CHOOSE_CARD:
        finished = take_cards(state, tables, effect, choice, sink)
    else:
        finished = add_target(state, tables, effect, seen_from(1 << choice, state.head.player), sink)
    if finished:
        state._now.step += 1
        if resolve_card(state, tables, sink):
            advance(state, tables, sink)


cdef inline void choose(State* state, const Tables* tables, int asked, int choice, Sink* sink) noexcept nogil:
    cdef int player = state.head.player
    cdef Side* side = &state.sides[player]
    if state.phase != COMMIT:
        answer_effect(state, tables, asked, choice, sink)
    elif asked == CHOOSE_SITE:
        place_commit(state, tables, player, side._count - 1, choice)
    elif choice >= FIRST_PLAY:
        commit_card(state, tables, player, choice)
    elif choice == INVOKE:
        side.invoking = True
        side.embers -= card_of(tables, player, WARDEN).cost
    elif not state.sides[1 - player].ready:
        side.ready = True
        state.head.player = 1 - player
    elif flip(state, tables, sink):
        advance(state, tables, sink)


cdef inline int card_owner(const State* state, const Tables* tables, int asked) noexcept nogil:
    """Whose cards the answers name."""
    return subject_of(state, current_effect(state, tables)) if asked == CHOOSE_CARD else state.head.player


cdef int legal_actions(const State* state, const Tables* tables, int32_t* out) noexcept nogil:
    cdef int asked = question(state, tables, state.head.player)
    cdef uint64_t answers = choices(state, tables, asked)
    cdef const Deck* deck = &tables.decks[card_owner(state, tables, asked)]
    cdef int count = 0
    while answers:
        out[count] = deck.actions[asked][lowest_bit(answers)]
        answers &= answers - 1
        count += 1
    return count


cdef void step(State* state, const Tables* tables, int action, Sink* sink) noexcept nogil:
    cdef int player = state.head.player
    cdef int asked = question(state, tables, player)
    emit(sink, ACTION, player, NOTHING, NOTHING, action, only(player) if state.phase == COMMIT else EVERYONE)
    choose(state, tables, asked, tables.choices[card_owner(state, tables, asked)][action], sink)

# What a choice sets going.

cdef inline void set_aside(Side* side, CardId kind, bint reborn) noexcept nogil:
    put(&side._from_nav if reborn else &side._from_hand, kind)
    side._reborns += reborn


cdef inline void place_commit(
    State* state, const Tables* tables, Seat player, int place, Site site
) noexcept nogil:
    cdef Side* side = &state.sides[player]
    cdef Commit* commit = &side._commits[place]
    commit.site = site
    side._by_site |= queued_at(site, place)
    if is_spirit(tables, player, commit.kind):
        commit.slot = free_slot(state.occupied | side._claimed, player, site)
        side._claimed |= just(commit.slot)


cdef inline void commit_card(State* state, const Tables* tables, Seat player, Choice choice) noexcept nogil:
    """(commit.play, reborn.commit, commit.site)"""
    cdef Side* side = &state.sides[player]
    cdef bint reborn = is_reborn(choice)
    cdef CardId kind = kind_committed(choice)
    side._commits[side._count] = Commit(kind, NONE, NONE, reborn)
    side._count += 1
    if tables.rich:
        side.embers -= price_of(state, tables, player, kind, reborn, side._count - 1)
    else:
        side.embers -= cost_of(side, card_of(tables, player, kind), reborn)
    set_aside(side, kind, reborn)
    cdef SiteSet sites = sites_for(state, tables, player, kind)
    if not has_several(sites):
        place_commit(state, tables, player, side._count - 1, lowest_bit(sites))


cdef void answer_effect(
    State* state, const Tables* tables, Question asked, Choice choice, Sink* sink
) noexcept nogil:
    cdef const Effect* effect = current_effect(state, tables)
    cdef bint finished
    if state._now.moving:
        finished = move_spirits(state, tables, effect, choice, sink)
    elif asked == CHOOSE_CARD:
        finished = take_cards(state, tables, effect, choice, sink)
    elif asked == CHOOSE_TARGET and not effect.optional:
        finished = add_target(state, tables, effect, seen_from(just(choice), state.head.player), sink)
    else:
        finished = take_option(state, tables, effect, choice, sink)
    if finished:
        state._now.step += 1
        if resolve_card(state, tables, sink):
            advance(state, tables, sink)


cdef inline void choose(
    State* state, const Tables* tables, Question asked, Choice choice, Sink* sink
) noexcept nogil:
    cdef Seat player = state.head.player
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


cdef void step(State* state, const Tables* tables, Action action, Sink* sink) noexcept nogil:
    cdef Seat player = state.head.player
    cdef Question asked = question(state, tables, player)
    emit(sink, ACTION, player, NOTHING, NOTHING, action, only(player) if state.phase == COMMIT else EVERYONE)
    choose(state, tables, asked, tables.choices[card_owner(state, tables, asked)][action], sink)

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
    cdef bint spirit = is_spirit(tables, player, commit.kind)
    cdef UnitId slot = free_slot(state.occupied | side._claimed, player, site)
    commit.slot = slot | all_if(not spirit)  # NONE for a Charm
    side._claimed |= unit_if(spirit, slot)


cdef inline SiteSet commit_card(
    State* state, const Tables* tables, Seat player, Choice choice
) noexcept nogil:
    """Pay for a card, and return the Sites that it can go to (commit.play, reborn.commit)."""
    cdef Side* side = &state.sides[player]
    cdef bint reborn = is_reborn(choice)
    cdef CardId kind = kind_committed(choice)
    cdef int place = side._count
    side.embers -= cost_of(state, tables, player, kind, reborn, place)
    side._commits[place] = Commit(kind, NONE, NONE, reborn)
    side._count = place + 1
    set_aside(side, kind, reborn)
    return sites_for(state, tables, player, kind, reborn)


cdef inline void place_last(State* state, const Tables* tables, Seat player, Site site) noexcept nogil:
    """(commit.site)"""
    place_commit(state, tables, player, state.sides[player]._count - 1, site)


cdef inline void invoke(State* state, const Tables* tables, Seat player) noexcept nogil:
    """(warden.invoke)"""
    state.sides[player].invoking = True
    state.sides[player].embers -= card_of(tables, player, WARDEN).cost


cdef inline void say_done(State* state, const Tables* tables, Seat player, Sink* sink) noexcept nogil:
    """(commit.secret)"""
    if not state.sides[1 - player].ready:
        state.sides[player].ready = True
        state.head.player = 1 - player
    elif flip(state, tables, sink):
        advance(state, tables, sink)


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


cdef inline void answer(
    State* state, const Tables* tables, Question asked, Choice choice, Sink* sink
) noexcept nogil:
    """For any question but which card to commit."""
    if state.phase == COMMIT:
        place_last(state, tables, state.head.player, choice)
    else:
        answer_effect(state, tables, asked, choice, sink)


cdef inline void choose(
    State* state, const Tables* tables, Question asked, Choice choice, Sink* sink
) noexcept nogil:
    cdef Seat player = state.head.player
    cdef SiteSet sites
    if asked != COMMIT_CARD:
        answer(state, tables, asked, choice, sink)
    elif choice >= FIRST_PLAY:
        sites = commit_card(state, tables, player, choice)
        if not has_several(sites):
            place_last(state, tables, player, lowest_bit(sites))
    elif choice == INVOKE:
        invoke(state, tables, player)
    else:
        say_done(state, tables, player, sink)


cdef void step(State* state, const Tables* tables, Action action, Sink* sink) noexcept nogil:
    cdef Seat player = state.head.player
    cdef Question asked = question(state, tables, player)
    emit(sink, ACTION, player, NOTHING, NOTHING, action, only(player) if state.phase == COMMIT else EVERYONE)
    choose(state, tables, asked, tables.choices[card_owner(state, tables, asked)][action], sink)

# The safety boundary: a state that passes can be played, observed and determinized.

cdef const char* check_side(const State* state, const Tables* tables, Seat player) noexcept nogil:
    cdef const Side* side = &state.sides[player]
    cdef const Deck* deck = &tables.decks[player]
    if not (
        is_pile(side.deck, deck.pile) and is_pile(side.hand, deck.pile)
        and is_pile(side.nav, deck.pile) and is_pile(side.discard, deck.pile)
    ):
        return "a pile holds cards that are not in its owner's deck list"
    if not is_pile(side.known, side.hand):
        return "a known card is not in the hand"
    if kinds_in(side.nav) & ~deck.spirits:
        return "only Spirits can be in Nav"
    if not 0 <= side.slava <= MAX_SLAVA or side.capped_slava > SLAVA_CAP:
        return "Slava is out of range"
    if side.ready > 1 or side.invoking + side.invoked > 1 or side._returned > MAX_REBORNS * tables.rich:
        return "a player's flags are damaged, or the Invocation is used twice"
    if side._count > DECK_SIZE or not is_zero(
        &side._commits[0] + side._count, (DECK_SIZE - side._count) * sizeof(Commit)
    ):
        return "the list of commits is damaged"
    cdef const Commit* commit
    cdef int place
    for place in range(side._count):
        commit = &side._commits[place]
        if not (0 <= commit.kind < <int>deck.kinds and NONE <= commit.site < SITES):
            return "a commit names no card or no Site"
        if commit.reborn > is_spirit(tables, player, commit.kind):
            return "only a Spirit can be reborn"
    return NULL


cdef const char* check_ranges(const State* state, const Tables* tables) noexcept nogil:
    """Check all that is used as an index."""
    if not 1 <= state.turn <= LAST_TURN or state.phase > DUSK:
        return "the turn or the phase is out of range"
    if not (
        0 <= state.coin <= 1 and 0 <= state._first <= 1
        and NONE <= state.initiative <= 1 and NONE <= state.next_initiative <= 1
    ):
        return "the coin, Initiative or the first player names no player"
    if state._now.under_way > 1:
        return "the resolving card is damaged"
    if state.occupied & ~WHOLE_BOARD or (state.reborn | state.ward | state.rooted) & ~state.occupied:
        return "an empty slot has a keyword"
    cdef UnitId slot
    cdef CardId kind
    for slot in range(SLOTS):
        kind = state.kind[slot]
        if not has_bit(state.occupied, slot):
            if kind or state.base[slot]:
                return "an empty slot has a card or Power"
        elif not 0 <= kind < KINDS or not has_bit(standing_kinds(tables, owner_of(slot)), kind):
            return "only Spirits of its owner's deck can stand in a slot"
        elif not -POWER_LIMIT <= state.base[slot] <= POWER_LIMIT:
            return "a Spirit's base Power is out of range"
    cdef const char* problem = check_extra(state, tables)
    problem = problem if problem else check_side(state, tables, 0)
    return problem if problem else check_side(state, tables, 1)


cdef const char* derive_commits(State* state, const Tables* tables, Seat player) noexcept nogil:
    """Work out what a player's list of commits sets aside and claims."""
    cdef Side* side = &state.sides[player]
    cdef Commit* commit
    cdef int place
    side._by_site = side._from_hand = side._from_nav = side._claimed = side._reborns = 0
    for place in range(side._count):
        commit = &side._commits[place]
        if state.phase != COMMIT:
            if commit.site == NONE or not INVOCATIONS <= state.phase <= LEFT + commit.site:
                return "a card is waiting to resolve at a Site whose turn is over"
            side._by_site |= queued_at(commit.site, place)
            continue
        if not has_bit(uncommitted(side, commit.reborn), commit.kind):
            return "a committed card is not in the hand, or a reborn one is not in Nav"
        set_aside(side, commit.kind, commit.reborn)
        commit.slot = NONE
        if commit.site == NONE:
            if place + 1 < side._count or player != state.head.player:
                return "only the last commit of the player to move can lack a Site"
        elif has_bit(sites_for(state, tables, player, commit.kind, commit.reborn), commit.site):
            place_commit(state, tables, player, place, commit.site)
        else:
            return "a Spirit is committed to a full Site, or a card to one that is barred"
    return NULL


cdef const char* try_to_derive(State* state, const Tables* tables) noexcept nogil:
    """Work out every field that follows from the others, as far as the state is sound enough for that."""
    cdef const char* problem = check_ranges(state, tables)
    if problem:
        return problem
    cdef UnitId slot
    state._vigilant = state._timed = 0
    for slot in range(SLOTS):
        if has_bit(state.occupied & ~silenced(state, tables), slot):
            note_vigils(state, card_at(state, tables, slot), slot)
    reckon(state, tables)
    problem = derive_commits(state, tables, 0)
    return problem if problem else derive_commits(state, tables, 1)


cdef void derive(void* state, const void* tables) noexcept nogil:
    try_to_derive(<State*>state, <const Tables*>tables)


cdef const char* check_cards(const State* state, const Tables* tables, Seat player) noexcept nogil:
    """Every card is in one place, and every revealed commit is where it says."""
    cdef const Side* side = &state.sides[player]
    cdef int[DECK_SIZE] found
    cdef CardId kind
    cdef UnitId slot
    cdef int place, in_play = 0
    for kind in range(DECK_SIZE):
        found[kind] = copies(side.deck, kind) + copies(side.hand, kind)
        found[kind] += copies(side.nav, kind) + copies(side.discard, kind)
    for slot in range(SIDE_SLOTS * player, SIDE_SLOTS * (player + 1)):
        if has_bit(state.occupied & ~copied(state, tables), slot) and state.kind[slot] < FIRST_TOKEN:
            found[state.kind[slot]] += 1
            in_play += 1
    # Twelve can fall at dawn, and twelve more can enter at the flip. In a rich set, effects bring in others.
    cdef int most = MAX_COUNT if tables.rich else SIDE_SLOTS * (1 if state.phase <= COMMIT else 2) - in_play
    if side.fallen > most:
        return "more Spirits have fallen this turn than were in play"

    cdef UnitSet unclaimed = state.occupied & slots_of(player)
    if state._now.speaker.trigger != ON_WHEN and not (tables.rich and extra_of(state).memory.repeating):
        unclaimed &= ~state._now.speaker.spirit
    cdef const Commit* commit
    for place in range(0 if state.phase == COMMIT else side._count):
        commit = &side._commits[place]
        if not is_spirit(tables, player, commit.kind):
            found[commit.kind] += 1
            if commit.slot != NONE:
                return "a Charm takes no slot"
        elif (
            0 <= commit.slot < SLOTS and has_bit(unclaimed, commit.slot)
            and state.kind[commit.slot] == commit.kind
            and has_bit(state.reborn, commit.slot) == commit.reborn
        ):
            unclaimed ^= just(commit.slot)
        else:
            return "a Spirit that is waiting to resolve is not in its slot"
    for kind in range(DECK_SIZE):
        if found[kind] != copies(tables.decks[player].pile, kind):
            return "a player's cards do not add up to their deck list"
    return NULL


cdef const char* check_embers(const State* state, const Tables* tables, Seat player) noexcept nogil:
    cdef const Side* side = &state.sides[player]
    cdef const Commit* commit
    cdef int place, spent = side.invoking * card_of(tables, player, WARDEN).cost
    cdef int most_reborns = reborns_allowed(state, player) if tables.rich else REBORN_LIMIT
    if state.phase != COMMIT:
        if side.ready or side.invoking:
            return "a player is ready or invoking outside Commit"
    else:
        for place in range(side._count):
            commit = &side._commits[place]
            spent += cost_of(state, tables, player, commit.kind, commit.reborn, place)
        if side._reborns and side._reborns + side._returned > most_reborns:
            return "more than two Reborns are committed, and no Vigil allows so many"
        if player == state.head.player and side.ready:
            return "the player to move has already said done"
        if player != state.head.player and not side.ready and (side._count or side.invoking):
            return "a player who has begun to commit must be ready or the player to move"
    if side.embers + spent != (embers_of(state, tables, player) if state.phase <= COMMIT else 0):
        return "Embers must be the turn's, less what is committed, and 0 from the flip on"
    return NULL


cdef inline bint is_speaker(const Speaker* speaker) noexcept nogil:
    return 0 <= speaker.player <= 1 and 0 <= speaker.kind <= WARDEN and 0 <= speaker.site < SITES


cdef bint is_in_its_slot(const State* state, const Speaker* speaker) noexcept nogil:
    cdef Speaker expected = speaker[0]
    if speaker.spirit & state.occupied:
        expected = speaker_at(state, lowest_bit(speaker.spirit), <Trigger>speaker.trigger)
    elif speaker.kind == WARDEN:
        expected.site = 0
    return not (speaker.spirit & ~state.occupied or memcmp(speaker, &expected, sizeof(Speaker)))


cdef const char* check_speaker(const State* state, const Tables* tables) noexcept nogil:
    cdef const Speaker* speaker = &state._now.speaker
    if not is_speaker(speaker):
        return "the resolving card is damaged"
    cdef bint follows_event = tables.rich and speaker.trigger in (ON_WHEN, ON_OMEN, ON_REBORN, ON_INVOCATION)
    cdef Trigger timed = trigger_for(state.phase)
    if LEFT <= state.phase <= RIGHT:
        if state._waiting or not state._now.under_way or not (
            follows_event or speaker.trigger in (ON_OMEN, ON_REBORN)
        ):
            return "only Omens and Reborns resolve at a Site"
    elif state.phase == SCORING or not (state._now.under_way and (follows_event or speaker.trigger == timed)):
        return "what is resolving does not belong to this phase"
    elif state._waiting & ~(
        state.sides[0].invoked * warden_of(0) | state.sides[1].invoked * warden_of(1)
        if state.phase == INVOCATIONS else timed_vigils(state, tables, timed)
    ):
        return "a card is waiting that has nothing to do in this phase"
    if state._now.step >= speakers_band(tables, speaker).length:
        return "the resolving card has no such effect"
    if not is_in_its_slot(state, speaker):
        return "the resolving Spirit is not in its slot"
    return NULL


cdef const char* check_question(const State* state, const Tables* tables) noexcept nogil:
    """The resolving effect is one that would stop to ask this player this."""
    cdef const char* problem = check_speaker(state, tables)
    if problem:
        return problem
    cdef const Resolution* now = &state._now
    cdef const Effect* effect = current_effect(state, tables)
    cdef bint fits
    if (now.reached | now.chosen | now.moving) & ~state.occupied or now.did > 1:
        return "the resolving effect has hold of an empty slot"
    cdef bint placing = tables.rich and extra_of(state).memory.placing
    if tables.rich and extra_of(state).looked and effect.route != TOP_TO_HAND:
        return "the resolving effect looks at no cards"
    cdef const Side* subject = &state.sides[subject_of(state, effect)]
    if effect.route == SHOWN_TO_DISCARD and subject.known != subject.hand:
        return "a hand that the opponent picks from must be known"
    if effect.selection == STEERS or effect.verb == DO_CHOOSE_SITE or placing:
        fits = is_open_option(state, tables, effect)
    elif now.moving:
        fits = effect.destination != NOWHERE and not now.chosen and not now.cards_left
    elif now.cards_left:
        fits = effect.route != NO_CARDS and now.cards_left <= effect.amount and not now.chosen
        fits &= not effect.at_random and (effect.route != NAV_TO_PLAY or can_revive(state, effect))
    else:
        fits = (
            effect.selection != BY_CHANCE and count_bits(now.chosen) < effect.targets
            and (effect.optional or effect.targets < count_bits(candidates(state, tables, effect)))
            and now.chosen & ~candidates(state, tables, effect) == 0
        )
    if not fits or state.head.player != picker(state, effect):
        return "the resolving effect does not ask that of that player"
    return NULL


cdef const char* check_ending(const State* state) noexcept nogil:
    cdef int reason = state.head.end_reason
    if (max(state.sides[0].slava, state.sides[1].slava) >= WINNING_SLAVA) != (reason == SLAVA_REACHED):
        return "the game ends exactly when a player has 13 Slava"
    if reason == TURNS_PLAYED and (state.turn != LAST_TURN or state.phase != DUSK):
        return "the last turn is not over"
    if reason and state.phase == COMMIT:
        return "a game cannot end during Commit"
    if reason and reason != OVERFLOWED and reason != CHAINED and state.head.winner != leader(state):
        return "the winner is not the player who is ahead"
    return NULL


cdef const char* validate(const State* state, const Tables* tables) noexcept nogil:
    cdef RichState room
    cdef State* copy = &room.plain
    cdef size_t size = sizeof(State) + tables.rich * sizeof(Extra) + tables.ledger * sizeof(Ledger)
    memcpy(&room, state, size)
    cdef const char* problem = try_to_derive(copy, tables)
    cdef Seat player
    if problem:
        return problem
    if memcmp(copy, state, size):
        return "Power or bookkeeping does not follow from the rest of the state"
    for player in range(2):
        problem = problem if problem else check_cards(state, tables, player)
        problem = problem if problem else check_embers(state, tables, player)
    problem = problem if problem else check_ending(state)
    if problem:
        return problem

    if state.head.player != NOBODY and state.phase != COMMIT:
        problem = check_question(state, tables)
    elif state._waiting or state._first or not is_zero(&state._now, sizeof(Resolution)):
        problem = "nothing resolves during Commit, or once the game is over"
    if problem or state.head.player == NOBODY:
        return problem
    # The board settles after the last token.
    cdef bint summoning = tables.rich and extra_of(state).memory.placing > FIRST_TOKEN
    if not summoning and (not settle(copy, tables, NULL) or copy.occupied != state.occupied):
        return "a Spirit's Power is at the limit, or at 0 so that it belongs in Nav"
    if choices(state, tables, question(state, tables, state.head.player)) == 0:
        return "the player to move has no legal action"
    return NULL

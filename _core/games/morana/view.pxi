# What a player knows, written down.

cdef inline Pile unseen(const Side* side) noexcept nogil:
    """The cards of which the opponent cannot tell whether they are in the hand or the deck."""
    return joined(side.deck, without(side.hand, side.known))


cdef inline void write_card(const Card* card, int8_t* out) noexcept nogil:
    write_wide(out, 1 + <uint16_t>card.index)


cdef inline void write_spirits(UnitSet spirits, Seat player, void* out) noexcept nogil:
    spread_bits(seen_from(spirits & WHOLE_BOARD, player), SLOTS // 8, <int8_t*>out)


cdef inline CardCounts* counts_of(Observation* view, const Tables* tables, int row) noexcept nogil:
    return <CardCounts*>(view + 1) + row * tables.set_size


cdef inline uint64_t eight_kinds(Pile pile, CardId first) noexcept nogil:
    """Part of a pile: its first copies in byte 0, and its second in byte 4."""
    return pile >> first & 0xFF000000FFULL


cdef inline void observe_piles(
    const Side* side, const Deck* deck, bint own, CardCounts* counts
) noexcept nogil:
    """A kind's counts in all four piles are added up side by side, and written with one store."""
    cdef Pile hand = side.hand if own else side.known
    cdef Pile rest = side.deck if own else unseen(side)
    cdef uint64_t piles, flags
    cdef uint32_t four
    cdef CardId kind, first = 0, kinds = deck.kinds
    while first < kinds:
        piles = eight_kinds(hand, first) | eight_kinds(rest, first) << 8
        piles |= eight_kinds(side.nav, first) << 16 | eight_kinds(side.discard, first) << 24
        for kind in range(first, min(first + 8, kinds)):
            flags = piles & 0x0101010101010101ULL
            four = flags + (flags >> 32)
            memcpy(&counts[deck.cards[kind].index], &four, 4)
            piles >>= 1
        first += 8


cdef inline void observe_spirits(
    const State* state, const Deck* deck, Seat player, int8_t* names, CardCounts* counts
) noexcept nogil:
    """Which cards `player` has in play. Slots count from their first."""
    cdef UnitSet spirits = state.occupied >> SIDE_SLOTS * player & ONE_SIDE
    cdef const int8_t* kinds = &state.kind[SIDE_SLOTS * player]
    cdef const Card* card
    cdef UnitId slot
    while spirits:
        slot = lowest_bit(spirits)
        spirits = without_lowest(spirits)
        card = &deck.cards[kinds[slot]]
        if kinds[slot] < FIRST_TOKEN:
            counts[card.index].in_play += 1
        write_card(card, names + 2 * slot)


cdef inline void observe_traits(const State* state, Seat player, Observation* view) noexcept nogil:
    write_spirits(state.occupied, player, view.occupied)
    write_spirits(state.reborn, player, view.reborn)
    write_spirits(state.ward, player, view.ward)
    write_spirits(state.rooted, player, view.rooted)
    if state._lent_ward | state._lent_rooted:
        write_spirits(state._lent_ward, player, view.lent_ward)
        write_spirits(state._lent_rooted, player, view.lent_rooted)


cdef inline void observe_side(
    const State* state, const Tables* tables, Seat player, int row, Observation* view
) noexcept nogil:
    """`player`'s side of the table, for an observer who is they if `row` is 0."""
    cdef const Side* side = &state.sides[player]
    cdef const Deck* deck = &tables.decks[player]
    view.coin[row] = favoured_by_coin(state) == player
    view.initiative[row] = state.initiative == player
    view.next_initiative[row] = state.next_initiative == player
    view.slava[row] = min(side.slava, 127)
    view.capped_slava[row] = side.capped_slava
    view.fallen[row] = side.fallen
    view.hand_size[row] = count_bits(side.hand)
    view.reborn_markup[row] = side._markup
    view.warden_waiting[row] = state._waiting & warden_of(player) != 0
    view.invoked[row] = side.invoked
    write_card(&deck.cards[WARDEN], view.warden[row])
    observe_piles(side, deck, row == 0, counts_of(view, tables, row))
    observe_spirits(state, deck, player, <int8_t*>view.spirit[row], counts_of(view, tables, row))
    memcpy(view.power[row], &state.power[SIDE_SLOTS * player], SIDE_SLOTS)
    memcpy(view.base[row], &state.base[SIDE_SLOTS * player], SIDE_SLOTS)

    cdef const Commit* commit
    cdef int place
    for place in range(side._count if row == 0 or state.phase != COMMIT else 0):  # commit.secret
        commit = &side._commits[place]
        write_card(&deck.cards[commit.kind], view.commits[row][place])
        view.commits[row][place][2] = commit.site + 1
        view.commits[row][place][3] = (commit.slot != NONE) * (commit.slot - SIDE_SLOTS * player + 1)
        view.commits[row][place][4] = commit.reborn


cdef inline void observe_resolution(
    const State* state, const Tables* tables, Seat player, Observation* view
) noexcept nogil:
    cdef const Resolution* now = &state._now
    view.asked[state.head.player ^ player] = 1
    view.first[state._first ^ player] = 1
    write_card(card_of(tables, now.speaker.player, now.speaker.kind), view.speaker)
    view.speaker_side[now.speaker.player ^ player] = 1
    view.speaker_site = 0 if now.speaker.kind == WARDEN else now.speaker.site + 1
    view.band = band_number(&now.speaker)
    view.step = now.step
    cdef int verb = current_effect(state, tables).observed_as
    if verb != NONE:
        view.verb[verb] = 1
    view.cards_left = now.cards_left
    view.did = now.did
    write_spirits(now.speaker.spirit, player, view.resolving)
    write_spirits(now.reached, player, view.reached)
    write_spirits(now.chosen, player, view.chosen)
    write_spirits(now.moving, player, view.moving)
    write_spirits(state._waiting, player, view.waiting)


cdef inline void write_happening(
    const Happening* event, const Tables* tables, Seat player, ObservedEvent* out
) noexcept nogil:
    out.what = event.what
    out.where = 1 + lowest_bit(seen_from(just(event.where), player))
    if event.what != A_WIN:
        write_card(card_of(tables, owner_of(event.where), event.kind), out.card)
    if event.what == A_FALL:
        out.power = event.detail
    elif event.detail != NONE:
        out.spirit = 1 + lowest_bit(seen_from(just(event.detail), player))


cdef void write_pile(Pile pile, const Deck* deck, int8_t* out) noexcept nogil:
    """Each copy's card, in the order of the set."""
    cdef CardId kind
    while pile:
        kind = lowest_bit(kinds_in(pile))
        take(&pile, kind)
        write_card(&deck.cards[kind], out)
        out += 2


cdef void observe_copies(
    const State* state, const Tables* tables, Seat player, Observation* view
) noexcept nogil:
    """A copy is not one of the cards that are in play."""
    cdef UnitSet spirits = extra_of(state).copied
    cdef UnitId slot
    while spirits:
        slot = lowest_bit(spirits)
        spirits = without_lowest(spirits)
        if state.kind[slot] < FIRST_TOKEN:
            counts_of(view, tables, owner_of(slot) ^ player)[card_at(state, tables, slot).index].in_play -= 1


cdef void observe_delays(
    const State* state, const Tables* tables, Seat player, RichObservation* view
) noexcept nogil:
    cdef const Delay* delay
    cdef const Speaker* speaker
    cdef UnitSet awaited = 0
    cdef int place
    for place in range(MAX_DELAYS):
        delay = &extra_of(state).delays[place]
        if not delay.due:
            break
        speaker = &delay.rest.speaker
        awaited |= delay.rest.reached
        write_card(card_of(tables, speaker.player, speaker.kind), view.delays[place].card)
        view.delays[place].where = 1 + lowest_bit(
            seen_from(speaker.spirit or just(first_slot(speaker.player, speaker.site)), player)
        )
        view.delays[place].in_play = speaker.spirit != 0
        view.delays[place].band = band_number(speaker)
        view.delays[place].due = 1 + delay.due - dawn_of(state)
    write_spirits(awaited, player, view.awaited)


cdef void observe_extra(
    const State* state, const Tables* tables, Seat player, RichObservation* view
) noexcept nogil:
    cdef const Extra* extra = extra_of(state)
    cdef const Happening* event
    cdef int row, place
    for row in range(2):
        memcpy(view.expiring_power[row], &extra.expiring[SIDE_SLOTS * (player ^ row)], SIDE_SLOTS)
        memcpy(view.prices[row], extra.prices[player ^ row], sizeof(view.prices[row]))
        view.warden_reacted[row] = extra.reacted & warden_of(player ^ row) != 0
        view.warden_listening[row] = state._listening & warden_of(player ^ row) != 0
        view.bottom_size[row] = count_bits(extra.bottom[player ^ row])
        view.reborns[row] = state.sides[player ^ row]._returned
    write_spirits(extra.ward_expires, player, view.expiring_ward)
    write_spirits(extra.rooted_expires, player, view.expiring_rooted)
    write_spirits(extra.reacted, player, view.reacted)
    write_spirits(state._listening, player, view.listening)
    view.option = state._now.under_way and question(state, tables, player) == CHOOSE_OPTION
    view.felled = extra.memory.felled
    view.its_power = extra.memory.its_power
    view.its_cost = extra.memory.its_cost
    view.taken = extra.memory.taken
    view.there = extra.memory.there
    view.hearing = extra.memory.hearing
    view.heard = extra.heard
    view.repeating = extra.memory.repeating
    write_spirits(extra.copied, player, view.copied)
    for place in range(SITES):
        view.unscored[place] = has_bit(extra.unscored, place)
    write_pile(extra.bottom[player], &tables.decks[player], <int8_t*>view.bottom)
    if state._now.speaker.player == player:
        write_pile(extra.looked, &tables.decks[player], <int8_t*>view.looked)
    observe_delays(state, tables, player, view)
    if extra.memory.placing:
        write_card(card_of(tables, state._now.speaker.player, extra.memory.placing - 1), view.placing)
    for place in range(1 + MAX_WAITING):
        event = &extra.current
        if place:
            event = &extra.waiting[place - 1]
        if event.what:
            write_happening(event, tables, player, &view.events[place])


cdef void observe(const State* state, const Tables* tables, Seat player, int8_t* out) noexcept nogil:
    cdef Observation* view = <Observation*>out
    view.turn = state.turn
    view.phase[state.phase] = 1
    view.embers = state.sides[player].embers
    view.invoking = state.sides[player].invoking
    view.ready = state.sides[player].ready
    observe_side(state, tables, player, 0, view)
    observe_side(state, tables, 1 - player, 1, view)
    observe_traits(state, player, view)
    if rarely(tables.rich):
        observe_copies(state, tables, player, view)
        observe_extra(state, tables, player, <RichObservation*>counts_of(view, tables, 2))
        if tables.ledger:
            observe_ledger(state, player, <RichObservation*>counts_of(view, tables, 2))
    cdef Question asked
    if state.head.player != NOBODY:
        asked = question(state, tables, player)
        if asked != CHOOSE_OPTION:
            view.question[asked] = 1
        if state.phase != COMMIT:
            observe_resolution(state, tables, player, view)

# What a player knows: writing it down, and dealing afresh all the rest.

cdef inline uint64_t unseen(const Side* side) noexcept nogil:
    """The cards of which the opponent cannot tell whether they are in the hand or the deck."""
    return joined(side.deck, without(side.hand, side.known))


cdef inline void write_card(const Card* card, int8_t* out) noexcept nogil:
    out[0] = card.digits[0]
    out[1] = card.digits[1]


cdef inline void write_spirits(uint32_t spirits, int player, void* out) noexcept nogil:
    spread_bits(seen_from(spirits & WHOLE_BOARD, player), SLOTS // 8, <int8_t*>out)


cdef inline void observe_piles(
    const Side* side, const Deck* deck, bint own, int row_size, int8_t* rows
) noexcept nogil:
    cdef uint64_t hand = side.hand if own else side.known
    cdef uint64_t rest = side.deck if own else unseen(side)
    cdef uint64_t nav = side.nav, discard = side.discard
    cdef int8_t* column
    cdef int kind
    for kind in range(<int>deck.kinds):
        column = rows + deck.cards[kind].index
        column[HAND_ROW * row_size] = copies(hand, kind)
        column[DECK_ROW * row_size] = copies(rest, kind)
        column[NAV_ROW * row_size] = copies(nav, kind)
        column[DISCARD_ROW * row_size] = copies(discard, kind)


cdef inline void observe_side(
    const State* state, const Tables* tables, int player, int seat, Observation* view
) noexcept nogil:
    """`player`'s side of the table, for an observer who is they if `seat` is 0."""
    cdef const Side* side = &state.sides[player]
    cdef const Deck* deck = &tables.decks[player]
    cdef int8_t* rows = <int8_t*>(view + 1) + seat * CARD_ROWS * tables.set_size
    view.coin[seat] = favoured_by_coin(state) == player
    view.initiative[seat] = state.initiative == player
    view.next_initiative[seat] = state.next_initiative == player
    view.slava[seat] = min(side.slava, 127)
    view.capped_slava[seat] = side.capped_slava
    view.fallen[seat] = side.fallen
    view.hand_size[seat] = count_bits(side.hand)
    view.reborn_markup[seat] = side._markup
    view.warden_waiting[seat] = state._waiting & warden_of(player) != 0
    view.invoked[seat] = side.invoked
    write_card(&deck.cards[WARDEN], view.warden[seat])
    observe_piles(side, deck, seat == 0, tables.set_size, rows)

    memcpy(view.power[seat], &state.power[SIDE_SLOTS * player], SIDE_SLOTS)
    memcpy(view.base[seat], &state.base[SIDE_SLOTS * player], SIDE_SLOTS)
    cdef uint32_t spirits = (state.occupied & slots_of(player)) >> SIDE_SLOTS * player
    cdef const Card* card
    cdef int slot
    while spirits:
        slot = lowest_bit(spirits)
        spirits &= spirits - 1
        card = &deck.cards[state.kind[SIDE_SLOTS * player + slot]]
        write_card(card, view.spirit[seat][slot >> 2][slot & 3])
        rows[IN_PLAY_ROW * tables.set_size + card.index] += 1

    cdef const Commit* commit
    cdef int place
    for place in range(side._count if seat == 0 or state.phase != COMMIT else 0):  # commit.secret
        commit = &side._commits[place]
        write_card(&deck.cards[commit.kind], view.commits[seat][place])
        view.commits[seat][place][2] = commit.site + 1
        view.commits[seat][place][3] = 0 if commit.slot == NONE else commit.slot - SIDE_SLOTS * player + 1
        view.commits[seat][place][4] = commit.reborn


cdef inline void observe_resolution(
    const State* state, const Tables* tables, int player, Observation* view
) noexcept nogil:
    cdef const Resolution* now = &state._now
    view.asked[state.head.player ^ player] = 1
    view.first[state._first ^ player] = 1
    write_card(card_of(tables, now.speaker.player, now.speaker.kind), view.speaker)
    view.speaker_side[now.speaker.player ^ player] = 1
    view.speaker_site = 0 if now.speaker.kind == WARDEN else now.speaker.site + 1
    view.band = now.speaker.band
    view.step = now.step
    view.verb[current_effect(state, tables).verb] = 1
    view.cards_left = now.cards_left
    view.did = now.did
    write_spirits(now.speaker.spirit, player, view.resolving)
    write_spirits(now.reached, player, view.reached)
    write_spirits(now.chosen, player, view.chosen)
    write_spirits(now.moving, player, view.moving)
    write_spirits(state._waiting, player, view.waiting)


cdef void observe(const State* state, const Tables* tables, int player, int8_t* out) noexcept nogil:
    cdef Observation* view = <Observation*>out
    view.turn = state.turn
    view.phase[state.phase] = 1
    view.embers = state.sides[player].embers
    view.invoking = state.sides[player].invoking
    view.ready = state.sides[player].ready
    observe_side(state, tables, player, 0, view)
    observe_side(state, tables, 1 - player, 1, view)
    write_spirits(state.occupied, player, view.occupied)
    write_spirits(state.reborn, player, view.reborn)
    write_spirits(state.ward, player, view.ward)
    write_spirits(state.rooted, player, view.rooted)
    write_spirits(state._lent_ward, player, view.lent_ward)
    write_spirits(state._lent_rooted, player, view.lent_rooted)
    if state.head.player != NOBODY:
        view.question[question(state, tables, player)] = 1
        if state.phase != COMMIT:
            observe_resolution(state, tables, player, view)


cdef void determinize(State* state, const Tables* tables, int player) noexcept nogil:
    cdef Side* other = &state.sides[1 - player]
    cdef int _, hidden = count_bits(other.hand) - count_bits(other.known)
    other.deck = unseen(other)
    other.hand = other.known
    for _ in range(hidden):
        put(&other.hand, take_at_random(&other.deck, state.head._key, HIDDEN_STREAM))
    if state.phase == COMMIT:
        memset(other._commits, 0, sizeof(other._commits))
        other._count = 0
        other.embers = embers_for(state, tables)
        clear_commit(other)
        state.head.player = player ^ state.sides[player].ready

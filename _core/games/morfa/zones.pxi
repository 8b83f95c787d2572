# Cards off the field: hands, libraries, decks and discard piles.

cdef enum:
    COIN_STREAM = FIRST_GAME_STREAM + 2    # after a stream for each deck
    TARGET_STREAM = FIRST_GAME_STREAM + 3


cdef inline Rank rank_of(CardId card) noexcept nogil:
    return card & (RANKS - 1)


cdef inline CardId card_of(Seat player, Rank rank) noexcept nogil:
    return RANKS * player + rank


cdef inline CardId lowest_card(Seat player, int word, CardSet cards) noexcept nogil:
    """The first of some cards, which are that word of a player's set."""
    return card_of(player, 64 * word + lowest_bit(cards))


cdef inline void flip_rank(CardSet* cards, Rank rank, bint flag) noexcept nogil:
    """For a flag of 1, add a card to a whole set that lacks it, or take it from one that has it."""
    cards[rank >> 6] ^= bit_if(flag, rank & 63)


cdef inline void add_rank(CardSet* cards, Rank rank) noexcept nogil:
    cards[rank >> 6] |= bit(rank & 63)


cdef inline int one_in(Zone zone) noexcept nogil:
    """What one copy in a zone adds to a card's `_copies`."""
    return 1 << COUNT_BITS * zone


cdef inline int copies_in(const State* state, Zone zone, CardId card) noexcept nogil:
    return state._copies[card] >> COUNT_BITS * zone & MAX_COUNT


cdef inline void put_card(State* state, Zone zone, CardId card) noexcept nogil:
    cdef Side* side = &state.sides[owner_of(card)]
    cdef Rank rank = rank_of(card)
    state._copies[card] += one_in(zone)
    side._sizes[zone] += 1
    add_rank(side._ranks[zone], rank)


cdef inline void take_card(State* state, Zone zone, CardId card) noexcept nogil:
    cdef Side* side = &state.sides[owner_of(card)]
    cdef Rank rank = rank_of(card)
    state._copies[card] -= one_in(zone)
    side._sizes[zone] -= 1
    flip_rank(side._ranks[zone], rank, copies_in(state, zone, card) == 0)


cdef inline void gain_mana(State* state, Seat player, int amount, Sink* sink) noexcept nogil:
    """mana.cap"""
    amount = min(amount, MAX_MANA - state.sides[player].mana)
    state.sides[player].mana += amount
    if sink != NULL and amount:
        emit(sink, GAINED, player, NOTHING, NOTHING, amount, EVERYONE)


cdef inline void lose_mana(State* state, Seat player, int amount, Sink* sink) noexcept nogil:
    gain_mana(state, player, -min(amount, <int>state.sides[player].mana), sink)


cdef inline void refill_deck(State* state, const Tables* tables, Seat player, Sink* sink) noexcept nogil:
    """action.reshuffle"""
    cdef Side* side = &state.sides[player]
    cdef CardId card
    if side._sizes[DECK] or not side._sizes[DISCARD]:
        return
    for card in range(card_of(player, 0), card_of(player, tables.ranks)):
        state._copies[card] += copies_in(state, DISCARD, card) * (one_in(DECK) - one_in(DISCARD))
    memcpy(side._ranks[DECK], side._ranks[DISCARD], sizeof(side._ranks[DECK]))
    memset(side._ranks[DISCARD], 0, sizeof(side._ranks[DISCARD]))
    side._sizes[DECK], side._sizes[DISCARD] = side._sizes[DISCARD], 0
    emit(sink, RESHUFFLED, player, NOTHING, NOTHING, side._sizes[DECK], EVERYONE)


cdef inline Rank nth_in_deck(const uint16_t* copies, int ranks, unsigned n) noexcept nogil:
    """The rank of card n of a deck: how many of its running totals, taken four to a word, are at most n."""
    cdef uint64_t word, totals, found = 0, ones = 0x0001000100010001ULL, left = (128 + n) * ones
    cdef int first
    for first in range(0, ranks, 4):
        memcpy(&word, copies + first, 8)
        totals = (word >> COUNT_BITS * DECK & MAX_COUNT * ones) * ones
        found += (left - totals) >> 7 & ones
        left -= (totals >> 48) * ones
    return found * ones >> 48


cdef void draw_cards(State* state, const Tables* tables, Seat player, int count, Sink* sink) noexcept nogil:
    cdef Side* side = &state.sides[player]
    cdef CardId card
    cdef unsigned n
    refill_deck(state, tables, player, sink)
    while count and side._sizes[DECK]:
        n = random_below(state.head._key, FIRST_GAME_STREAM + player, side._draws, side._sizes[DECK])
        card = card_of(player, nth_in_deck(&state._copies[card_of(player, 0)], tables.ranks, n))
        side._draws += 1
        take_card(state, DECK, card)
        put_card(state, HAND, card)
        emit_card(tables, sink, DRAW, card, 0)
        if is_wide(tables):
            watch_card(state, tables, ON_SEES_DRAW, card)
        refill_deck(state, tables, player, sink)
        count -= 1


cdef inline bint is_laden(const Piece* piece) noexcept nogil:
    return (piece.count | piece.atk | piece.hp) != 0


cdef int compare_laden(const Tables* tables, const Laden* a, const Laden* b) noexcept nogil:
    """By zone, then in piece order."""
    cdef int i, order = a.zone - b.zone or a.piece.card - b.piece.card or a.piece.count - b.piece.count
    for i in range(a.piece.count):
        order = order or (
            attached_order(tables, &a.piece, a.piece.attached[i])
            - attached_order(tables, &b.piece, b.piece.attached[i])
        )
    return order or a.piece.atk - b.piece.atk or a.piece.hp - b.piece.hp


cdef inline void attach(const Tables* tables, Piece* piece, CardId card) noexcept nogil:
    cdef int i = piece.count
    while i and attached_order(tables, piece, piece.attached[i - 1]) > attached_order(tables, piece, card):
        piece.attached[i] = piece.attached[i - 1]
        i -= 1
    piece.attached[i] = card
    piece.count += 1


cdef inline void discard_attached(State* state, const Piece* piece) noexcept nogil:
    cdef int i
    for i in range(piece.count):
        put_card(state, DISCARD, piece.attached[i])


cdef inline void discard_piece(State* state, const Piece* piece) noexcept nogil:
    """piece.discard"""
    put_card(state, DISCARD, piece.card)
    discard_attached(state, piece)


cdef void put_piece(State* state, const Tables* tables, Zone zone, const Piece* piece) noexcept nogil:
    """Put a piece into its owner's hand or library, whole (piece.travel)."""
    cdef Side* side = &state.sides[owner_of(piece.card)]
    cdef Laden* listed = state._laden[owner_of(piece.card)]
    cdef Laden laden
    cdef int i = side._laden_count
    if is_laden(piece):
        if i == MAX_LADEN:
            state._overflowed = True
            discard_piece(state, piece)
            return
        laden.zone, laden.piece = zone, piece[0]
        while i and compare_laden(tables, &listed[i - 1], &laden) > 0:
            listed[i] = listed[i - 1]
            i -= 1
        listed[i] = laden
        side._laden_count += 1
    put_card(state, zone, piece.card)


cdef enum:
    PLAIN = -1             # in place of an index into a side's laden pieces


cdef inline int list_copies(const State* state, Zone zone, CardId card, int* out) noexcept nogil:
    """Write which different pieces in a zone have this top card, and return how many (decision.copy)."""
    cdef const Side* side = &state.sides[owner_of(card)]
    cdef const Laden* listed = &state._laden[owner_of(card)][0]
    cdef int i, laden = 0, count = 0
    for i in range(side._laden_count):
        laden += listed[i].zone == zone and listed[i].piece.card == card
    if laden < copies_in(state, zone, card):
        out[0] = PLAIN
        count = 1
    for i in range(side._laden_count if laden else 0):
        if listed[i].zone == zone and listed[i].piece.card == card:
            if i == 0 or memcmp(&listed[i - 1], &listed[i], sizeof(Laden)):
                out[count] = i
                count += 1
    return count


cdef inline void take_piece(State* state, Zone zone, CardId card, int which, Piece* out) noexcept nogil:
    """Take out one of the pieces that `list_copies` found."""
    cdef Side* side = &state.sides[owner_of(card)]
    cdef Laden* listed = state._laden[owner_of(card)]
    take_card(state, zone, card)
    if which == PLAIN:
        memset(out, 0, sizeof(Piece))
        out.card = card
        return
    out[0] = listed[which].piece
    side._laden_count -= 1
    memmove(&listed[which], &listed[which] + 1, (side._laden_count - which) * sizeof(Laden))
    memset(&listed[side._laden_count], 0, sizeof(Laden))

# Dealing afresh the cards that a player has not seen.


cdef inline CardId deal_unseen(
    State* state, const Tables* tables, Seat owner, CardSet fitting
) noexcept nogil:
    """Take a random card on the `fitting` lines out of the deck, which holds all that is not yet dealt."""
    cdef CardSet* deck = &state.sides[owner].deck
    cdef int left = count_bits(deck[0])
    cdef CardId card = random_card(state, tables, owner, deck[0] & fitting, HIDDEN_STREAM, left)
    remove_card(deck, &tables.cards[card])
    return card


cdef void determinize(State* state, const Tables* tables, Seat player) noexcept nogil:
    """Traps are dealt first, from the Trap cards alone, which makes every fitting deal equally likely."""
    cdef Seat owner = 1 - player
    cdef Side* side = &state.sides[owner]
    cdef CardSet traps = tables.decklists[owner].of_type[TRAP]
    cdef TileSet trapped = tiles_seen_by(owner, side._trapped)
    cdef int in_hand = count_bits(side.hand & ~side.known)
    cdef int at_bottom = count_bits(side.bottom)
    cdef int looked_at = count_bits(looked_at_by(state, tables, owner))
    side.deck = unseen_cards(state, tables, owner)
    side.hand, side.bottom = side.known, 0
    while trapped:
        side.traps[lowest_bit(trapped)] = deal_unseen(state, tables, owner, traps)
        trapped = without_first_tile(trapped)
    note_watched(state, tables, owner)
    if is_setting_trap(state, tables, owner):
        state.card = deal_unseen(state, tables, owner, traps)
    for _ in range(in_hand):
        add_card(&side.hand, &tables.cards[deal_unseen(state, tables, owner, whole_deck())])
    for _ in range(at_bottom):
        add_card(&side.bottom, &tables.cards[deal_unseen(state, tables, owner, whole_deck())])
    if looked_at:
        state._scripting.looking = 0
    for _ in range(looked_at):
        add_card(&state._scripting.looking, &tables.cards[deal_unseen(state, tables, owner, whole_deck())])

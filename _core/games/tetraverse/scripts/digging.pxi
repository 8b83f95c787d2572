# Looking at the top of a deck (verb.dig).


cdef inline int next_toss(State* state, int outcomes) noexcept nogil:
    cdef uint32_t counter = <uint32_t>state.turn << 16 | state._scripting.tosses
    state._scripting.tosses += 1
    return random_below(state.head._key, TARGET_STREAM, counter, outcomes)


cdef inline CardSet looked_at_by(const State* state, const Tables* tables, Seat player) noexcept nogil:
    if tables.scripted and owner_of(state._scripting.run.card) == player:
        return state._scripting.looking
    return 0


cdef bint is_picking_unseen(const State* state, const Tables* tables) noexcept nogil:
    """Whether the card that is picked now stays hidden from the other player."""
    if state.phase != PICKING_CARD:
        return False
    cdef const Step* step = step_of(tables, state._scripting.run.card, state._scripting.run.at)
    return step.op == DO_DIG and not step.turns


cdef void look(State* state, const Tables* tables, int cards, Sink* sink) noexcept nogil:
    """They are not numbered as draws are, since they may go back."""
    cdef Seat player = owner_of(state._scripting.run.card)
    cdef CardSet* deck = &state.sides[player].deck
    cdef const Card* card
    cdef CardSet line
    for _ in range(min(cards, count_bits(deck[0]))):
        line = nth_bit(deck[0], next_toss(state, count_bits(deck[0])))
        card = &tables.cards[first_card(tables, player, line)]
        remove_card(deck, card)
        add_card(&state._scripting.looking, card)
        emit(sink, LOOKED, player, card.index, NOTHING, 0, only(player))


cdef void finish_dig(
    State* state, const Tables* tables, const Step* step, CardId taken, Sink* sink
) noexcept nogil:
    """Take a card of those looked at, or none, and put the rest away."""
    cdef Seat player = owner_of(state._scripting.run.card)
    cdef Side* side = &state.sides[player]
    cdef CardSet* looking = &state._scripting.looking
    cdef CardSet* zone = &side.deck if step.detail == TO_DECK else &side.bottom
    cdef const Card* card = &tables.cards[taken]
    if taken and step.turns:
        take_card(state, tables, taken, looking, sink)
    elif taken:
        remove_card(looking, card)
        add_card(&side.hand, card)
        emit(sink, TOOK, player, card.index, NOTHING, 0, only(player))
        emit(sink, DREW_UNSEEN, player, NOTHING, NOTHING, 0, only(1 - player))
    while looking[0]:
        card = &tables.cards[first_card(tables, player, looking[0])]
        remove_card(looking, card)
        add_card(&side.beyond if step.detail == TO_BEYOND else zone, card)
        if step.detail == TO_BEYOND:
            emit(sink, DISCARDED, player, card.index, NOTHING, 0, EVERYONE)

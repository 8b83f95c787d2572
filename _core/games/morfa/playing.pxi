# Playing a card: whether it can be paid for, where it can go, and what happens when it gets there.

cdef inline PlaceSet unused_sources(const State* state) noexcept nogil:
    return state._having[SOURCE] & ready_creatures(state, state.turn_player) & ~state._picked


cdef inline PlaceSet sources_of(
    const State* state, const Tables* tables, PlaceSet sources, int symbol
) noexcept nogil:
    """Those of the Sources that can pay a symbol (keyword.source)."""
    cdef PlaceSet found = 0
    cdef Place place
    while sources:
        place = lowest_bit(sources)
        found |= bit_if(has_bit(tables.cards[unit_at(state, place).piece.card].pays, symbol), place)
        sources = without_lowest(sources)
    return found


cdef inline int spare_copies(const State* state, Rank rank, Rank spent) noexcept nogil:
    return copies_in(state, HAND, card_of(state.turn_player, rank)) - (rank == spent)


cdef bint can_pay(
    const State* state, const Tables* tables, const Card* card, int first, PlaceSet sources, Rank spent
) noexcept nogil:
    """Whether these Sources, and the hand less a card of rank `spent`, cover the symbols from `first` on.

    By Hall's theorem they do if every group of symbols has as many possible payers as members.
    """
    cdef Seat player = state.turn_player
    cdef int count = card.symbol_count - first, named = 0
    cdef int i, word, group, last, supply = count_bits(sources)
    cdef const uint8_t* symbols = &card.symbols[0] + first
    cdef PlaceSet[MAX_SYMBOLS] matching
    cdef CardSet elements
    cdef PlaceSet payers
    if count == 1 and symbols[0] != SAL:    # by far the commonest cost
        return (
            spare_copies(state, tables.element_rank[player][SAL], spent)
            + spare_copies(state, tables.element_rank[player][symbols[0]], spent)
            > 0 or sources_of(state, tables, sources, symbols[0]) != 0
        )
    for word in range(2):
        elements = state.sides[player]._ranks[HAND][word] & tables.of_type[player][ELEMENT][word]
        while elements:
            supply += spare_copies(state, 64 * word + lowest_bit(elements), spent)
            elements = without_lowest(elements)
    if supply < count:
        return False
    while named < count and symbols[named] != SAL:
        matching[named] = sources_of(state, tables, sources, symbols[named])
        named += 1
    for group in range(1, 1 << named):
        supply = spare_copies(state, tables.element_rank[player][SAL], spent)
        payers, last = 0, SAL
        for i in range(named):
            if has_bit(group, i) and symbols[i] != last:
                last = symbols[i]
                supply += spare_copies(state, tables.element_rank[player][last], spent)
                payers |= matching[i]
        if supply + count_bits(payers) < count_bits(group):
            return False
    return True


cdef inline FieldSet summoning_fields(const State* state) noexcept nogil:
    """A bit for each field that a creature can be played into (play.creature, keyword.leader)."""
    cdef Seat player = state.turn_player
    cdef FieldSet allowed = 1 << MIDDLE | fields_holding(state._having[LEADER], player)
    return allowed & state.sides[player]._room


cdef inline FieldSet fields_for(const State* state, const Tables* tables, const Card* card) noexcept nogil:
    """Those that this creature can be played into."""
    if rarely(tables.opens_fields):
        return summoning_fields(state) | opened_fields(state, tables, card)
    return summoning_fields(state)


cdef inline bint takes_mutator(const Tables* tables, const Unit* unit, const Card* card) noexcept nogil:
    """play.mutator, play.non-stacking"""
    cdef int i
    for i in range(unit.piece.count if card.non_stacking else 0):
        if tables.cards[unit.piece.attached[i]].index == card.index:
            return False
    return not unit._own_keywords & card.boost.keywords


cdef inline bint takes_evolver(const Tables* tables, const Unit* unit, const Card* card) noexcept nogil:
    """keyword.evolve"""
    return card.evolves == ANY_NATURE or card.evolves == nature_of(tables, unit)


cdef PlaceSet evolvable(const State* state, const Tables* tables, const Card* card) noexcept nogil:
    """The allies that meet what Evolve asks besides a type (keyword.evolve-only)."""
    cdef PlaceSet found = 0, places = creatures_of(state, state.turn_player)
    cdef CardId top
    while places:
        top = unit_at(state, lowest_bit(places)).piece.card
        if not is_summoned(&tables.cards[top]) and owner_of(top) == state.turn_player:
            found |= only_lowest(places)
        places = without_lowest(places)
    return those_that_fit(state, tables, &tables.effects[card.evolve_row], found, MIDDLE)


cdef inline PlaceSet hosts_for(
    const State* state, const Tables* tables, const Card* card, bint any_one
) noexcept nogil:
    """The creatures that a Mutator or an Evolve card can go on; only the first, if any one will do."""
    cdef PlaceSet hosts = 0, places = all_creatures(state)
    cdef const Unit* unit
    if card.evolves:
        places = evolvable(state, tables, card) if is_wide(tables) else creatures_of(state, state.turn_player)
    elif is_wide(tables):
        places &= ~state._barred[NO_MUTATING]
    while places and not (any_one and hosts):
        unit = unit_at(state, lowest_bit(places))
        if unit.piece.count < MAX_ATTACHED and (
            takes_evolver(tables, unit, card) if card.evolves else takes_mutator(tables, unit, card)
        ):
            hosts |= only_lowest(places)
        places = without_lowest(places)
    return hosts


cdef inline bint needs_host(const Card* card, bint laden) noexcept nogil:
    """keyword.evolve, keyword.evolved"""
    return card.type == MUTATOR or (card.evolves and not laden)


cdef inline bint has_somewhere(
    const State* state, const Tables* tables, const Card* card, bint laden
) noexcept nogil:
    if needs_host(card, laden):
        return hosts_for(state, tables, card, True) != 0
    return card.type != CREATURE or fields_for(state, tables, card) != 0


cdef ActionSet placeable_copies(const State* state, const Tables* tables, CardId card) noexcept nogil:
    """A bit for each of the copies in hand that has somewhere to go (decision.copy)."""
    cdef int[MAX_COPIES] copies
    cdef ActionSet found = 0
    cdef int i
    for i in range(list_copies(state, HAND, card, copies)):
        found |= bit_if(has_somewhere(state, tables, &tables.cards[card], copies[i] != PLAIN), i)
    return found


cdef inline bint can_play(const State* state, const Tables* tables, CardId card) noexcept nogil:
    """Whether a card in hand has all that it needs besides mana (play.cost)."""
    cdef const Card* printed = &tables.cards[card]
    if printed.symbol_count and not can_pay(state, tables, printed, 0, unused_sources(state), rank_of(card)):
        return False
    if printed.evolves and state.sides[state.turn_player]._laden_count:
        return placeable_copies(state, tables, card) != 0
    return has_somewhere(state, tables, printed, False)


cdef void arrive(State* state, const Tables* tables, Field field, Place place, Sink* sink) noexcept nogil:
    """The card being played has reached `place`, or for an Element just a field (trigger.played)."""
    cdef Seat player = state.turn_player
    fire_card(state, tables, Firing(player, state._playing.card, ON_PLAYED, field, place, NOWHERE))
    if is_wide(tables):
        watch_play(state, tables, state._playing.card, place)
    if place != NOWHERE:
        memset(&state._playing, 0, sizeof(Piece))
        if is_wide(tables):
            check_all_defeats(state, tables, sink)
        else:
            check_defeats(state, tables, bit(place), sink)
    resolve(state, tables, sink)


cdef inline Place enter_field(
    State* state, const Tables* tables, const Piece* piece, Field field, Sink* sink
) noexcept nogil:
    """Put a creature on its owner's lowest free space there (table.spaces)."""
    cdef Place place = lowest_bit(free_spaces(state, owner_of(piece.card), field))
    state.occupied |= bit(place)
    unit_at(state, place).piece = piece[0]
    refresh_stats(state, tables, place)
    survey_side(state, side_of(place))
    emit_unit(state, tables, sink, ARRIVED, place, 0)
    return place


cdef void place_in_field(State* state, const Tables* tables, Field field, Sink* sink) noexcept nogil:
    """play.creature, play.element"""
    cdef Place place = NOWHERE
    if tables.cards[state._playing.card].type == CREATURE:
        place = state._rusher = enter_field(state, tables, &state._playing, field, sink)
    arrive(state, tables, field, place, sink)


cdef void place_on_host(State* state, const Tables* tables, Place place, Sink* sink) noexcept nogil:
    """play.mutator, keyword.evolve"""
    cdef Unit* unit = unit_at(state, place)
    cdef CardId card = state._playing.card
    if tables.cards[card].type == MUTATOR:
        attach(tables, &unit.piece, card)
        refresh_stats(state, tables, place)
        emit_unit(state, tables, sink, ATTACHED, place, 0)
    else:
        attach(tables, &unit.piece, unit.piece.card)
        unit.piece.card = card
        unit.damage = 0
        state.exhausted &= ~bit(place)
        state._rusher = place
        refresh_stats(state, tables, place)
        survey_side(state, state.turn_player)
        emit_unit(state, tables, sink, ARRIVED, place, 0)
        if is_wide(tables):
            watch(state, tables, ON_SEES_EVOLVE, bit(place), NOWHERE)
    arrive(state, tables, field_of(place), place, sink)


cdef bint fizzles(State* state, const Tables* tables, Sink* sink) noexcept nogil:
    """Discard the piece being played if paying for it has left it nowhere to go (play.nowhere)."""
    reckon(state, tables)
    if has_somewhere(state, tables, &tables.cards[state._playing.card], is_laden(&state._playing)):
        return False
    emit_card(tables, sink, DISCARDED, state._playing.card, 0)
    discard_piece(state, &state._playing)
    memset(&state._playing, 0, sizeof(Piece))
    resolve(state, tables, sink)
    return True


cdef void ask_where(State* state, const Tables* tables, Sink* sink) noexcept nogil:
    """Have the card being played placed. An Enchantment has only one place (play.enchantment)."""
    cdef Seat player = state.turn_player
    cdef const Card* card = &tables.cards[state._playing.card]
    state._stage = THEN_RESOLVE
    if card.type == ENCHANTMENT:
        put_card(state, ENCHANTMENTS, state._playing.card)
        refresh_all_stats(state, tables, units_of(state, player))
        arrive(state, tables, MIDDLE, place_at(player, OBELISK), sink)
    elif is_wide(tables):
        if not fizzles(state, tables, sink):
            ask(state, ASK_PLACE, player, sink)
    elif (card.type == CREATURE) & (not card.evolves) & (summoning_fields(state) == 1 << MIDDLE):
        if goes_on(state, sink):    # by far the commonest case of decision.single
            place_in_field(state, tables, MIDDLE, sink)
    else:
        ask(state, ASK_PLACE, player, sink)


cdef inline void go_on_paying(State* state, const Tables* tables, Sink* sink) noexcept nogil:
    """pay.choice"""
    cdef PlaceSet sources = state._picked
    if state._paid < tables.cards[state._playing.card].symbol_count:
        ask(state, ASK_PAY, state.turn_player, sink)
        return
    state._paid = state._picked = 0
    if exhaust(state, tables, sources, THEN_PLACE, sink):
        ask_where(state, tables, sink)

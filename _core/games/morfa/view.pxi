# What a player knows, which in Morfa is all but the draws to come (table.open).

cdef inline void view_card(const Tables* tables, CardId card, Seat player, int8_t* out) noexcept nogil:
    memcpy(out, tables.views[player][card], 2)


cdef inline int view_place(Place place, Seat player) noexcept nogil:
    return (place != NOWHERE) * (1 + spot_of(place) + SPOTS * (side_of(place) ^ player))


cdef inline void view_piece(
    const Tables* tables, const Piece* piece, Seat player, PieceView* out
) noexcept nogil:
    view_card(tables, piece.card, player, out.card)
    out.atk_tokens, out.hp_tokens = piece.atk, piece.hp


cdef inline void view_trigger(
    const Tables* tables, const Firing* firing, Seat player, TriggerView* out
) noexcept nogil:
    out.kind, out.field = (1 + firing.kind) * (1 - 2 * (firing.player ^ player)), firing.field
    view_card(tables, firing.card, player, out.card)
    out.source, out.it = view_place(firing.source, player), view_place(firing.it, player)


cdef inline void view_unit(const Tables* tables, const Unit* unit, Seat player, UnitView* out) noexcept nogil:
    view_piece(tables, &unit.piece, player, &out.piece)
    out.atk = min(max(0, unit._atk), 127)
    out.remaining_hp = min(max(0, remaining_hp(unit)), 127)
    out.armor = min(unit._armor, 127)
    write_wide(out.damage, <uint16_t>unit.damage)
    out.rage, out.barrier = unit.rage, unit.barrier
    out.keywords[0], out.keywords[1] = <int8_t>unit._keywords, unit._keywords >> 8


cdef inline void view_action(
    const State* state, const Tables* tables, Seat player, Observation* out
) noexcept nogil:
    """The action and the abilities that are under way."""
    cdef int i
    out.stage, out.paid, out.named_in, out.x = state._stage, state._paid, state._named_in, state._x
    out.actor, out.target = view_place(state._actor, player), view_place(state._target, player)
    out.rusher = view_place(state._rusher, player)
    out.origin, out.destination = state._origin, state._destination
    write_wide(out.dealt, state._dealt)
    write_wide(out.chain, state._chain)
    if state._named:
        view_card(tables, state._named, player, out.named)
    if state._playing.card:
        view_piece(tables, &state._playing, player, &out.playing)
    if state._row:
        view_trigger(tables, &state._running, player, &out.running)
        out.effects_done = state._row - first_row(tables, &state._running)
    for i in range(state._waiting_count):
        view_trigger(tables, &state._waiting[i], player, &out.waiting[i])


cdef inline uint32_t counts_as_bytes(uint16_t copies) noexcept nogil:
    """A card's counts in the first four zones, moved apart by twos and then singly until each has a byte."""
    cdef uint32_t pairs = (copies | copies << 16 - 2 * COUNT_BITS) & 0x003F003F
    return (pairs | pairs << 8 - COUNT_BITS) & 0x07070707


cdef inline void view_zones(const State* state, const Tables* tables, Seat owner, int8_t* out) noexcept nogil:
    """The copies of each card of the set in the hand, library, deck and discard pile."""
    cdef const uint16_t* copies = &state._copies[card_of(owner, 1)]
    cdef const uint16_t* indexes = &tables.indexes[card_of(owner, 1)]
    cdef uint32_t[RANKS] counts
    cdef int i, kinds = tables.kinds[owner]
    for i in range((kinds + 7) & ~7):    # whole vectors
        counts[i] = counts_as_bytes(copies[i])
    for i in range(kinds):
        memcpy(out + 4 * <size_t>indexes[i], &counts[i], 4)


cdef inline void view_host(
    const Tables* tables, CardId card, int host, Seat player, int8_t* hosts
) noexcept nogil:
    """Note what one more copy of a card is attached to."""
    hosts += MAX_COPIES * ((owner_of(card) ^ player) * tables.num_cards + tables.indexes[card])
    hosts[(hosts[0] != 0) + (hosts[1] != 0)] = host


cdef inline void view_attached(
    const Tables* tables, const Piece* piece, int host, Seat player, int8_t* hosts
) noexcept nogil:
    cdef int i
    for i in range(piece.count):
        view_host(tables, piece.attached[i], host, player, hosts)


cdef inline void view_units(
    const State* state, const Tables* tables, Seat player, Observation* out, int8_t* hosts
) noexcept nogil:
    cdef PlaceSet units = state.occupied, ready = all_spaces() & ~state.exhausted, carrying = 0
    cdef PlaceSet marked = (state._due | state._picked) & units
    cdef Seat seat = viewpoint(tables, player)
    cdef UnitView* seen
    cdef Place place
    while units:
        place = lowest_bit(units)
        seen = &out.units[side_of(place) ^ player][spot_of(place)]
        carrying |= only_lowest(units) & all_if(unit_at(state, place).piece.count > 0)
        view_unit(tables, unit_at(state, place), player, seen)
        seen.cost, seen.ready = cost_at(state, place)[0], has_bit(ready, place)
        units = without_lowest(units)
    while marked:
        place = lowest_bit(marked)
        out.units[side_of(place) ^ player][spot_of(place)].marked = True
        marked = without_lowest(marked)
    carrying = places_from(seat, carrying)
    while carrying:
        place = place_from(seat, lowest_bit(carrying))
        view_attached(tables, &unit_at(state, place).piece, view_place(place, player), player, hosts)
        carrying = without_lowest(carrying)


cdef inline void view_side(
    const State* state, const Tables* tables, Seat owner, Seat player, Observation* out, int8_t* hosts
) noexcept nogil:
    """A player's mana, quick tokens, laden pieces and Enchantments."""
    cdef const Side* side = &state.sides[owner]
    cdef const Laden* laden
    cdef int i, word, far = owner ^ player
    cdef Place obelisk = view_place(place_at(owner, OBELISK), player)
    cdef CardSet enchantments
    out.mana[far], out.quick_tokens[far] = side.mana, side.quick_tokens
    for i in range(side._laden_count):
        laden = &state._laden[owner][i]
        out.laden[far][i].in_library = laden.zone == LIBRARY
        view_piece(tables, &laden.piece, player, &out.laden[far][i].piece)
        view_attached(tables, &laden.piece, HOST_LADEN + MAX_LADEN * far + i, player, hosts)
    for word in range(2):
        enchantments = side._ranks[ENCHANTMENTS][word]
        while enchantments:
            view_host(tables, lowest_card(owner, word, enchantments), obelisk, player, hosts)
            enchantments = without_lowest(enchantments)


cdef inline int view_deeds(const State* state, Place place) noexcept nogil:
    cdef int bar, deeds = unit_at(state, place)._traits // NO_ATTACK & 7
    for bar in range(BARS):
        deeds |= has_bit(state._barred[bar], place) << 3 + bar
    return deeds


cdef inline int view_end(const Boon* boon, Seat player) noexcept nogil:
    return 0 if end_of(boon) == FOR_GOOD else 1 if end_of(boon) == 1 + player else -1


cdef inline int boon_order(const Boon* boon, Seat player) noexcept nogil:
    cdef int kind = (place_from(player, boon.place) * GIFTS + gift_of(boon)) * BOON_ENDS
    return 256 * (kind + view_end(boon, player)) + boon.amounts[0]


cdef void view_boons(const State* state, Seat player, BoonView* out) noexcept nogil:
    """In an order that runs from the observer's seat."""
    cdef const Boon* boon
    cdef BoonView* seen
    cdef int i, other, count = count_boons(state)
    for i in range(count):
        boon = &state._boons[i]
        seen = out
        for other in range(count):
            seen += boon_order(&state._boons[other], player) < boon_order(boon, player)
        seen.place, seen.ends = view_place(boon.place, player), view_end(boon, player)
        seen.gift = gift_of(boon)
        seen.amounts[0], seen.amounts[1] = boon.amounts[0], boon.amounts[1]


cdef void view_more(const State* state, const Tables* tables, Seat player, More* out) noexcept nogil:
    """The fields that only a set with wide words has."""
    cdef PlaceSet units = state.occupied
    cdef Place place
    if state.decision > ASK_COPY:
        out.more_decision[state.decision - ASK_ENCHANTMENT] = 1
    out.left, out.did, out.slew, out.dusk = state._left, state._did, state._slew, state._dusk
    if state._last:
        view_card(tables, state._last, player, out.last)
    while units:
        place = lowest_bit(units)
        out.types[side_of(place) ^ player][spot_of(place)] = nature_of(tables, unit_at(state, place))
        out.cannot[side_of(place) ^ player][spot_of(place)] = view_deeds(state, place)
        units = without_lowest(units)
    view_boons(state, player, out.boons)


cdef inline void prefetch_units(const State* state) noexcept nogil:
    """In a large batch they are not in the cache, so ask for them all at once."""
    cdef Field field
    cdef Seat player
    for player in range(2):
        prefetch(&state.units[player][MIDDLE * SPACES + 2])
        prefetch(&state.units[player][PYLON]._traits)
        for field in range(FIELDS + 1):
            prefetch(&state.units[player][SPACES * field])


cdef void observe(const State* state, const Tables* tables, Seat player, int8_t* fields) noexcept nogil:
    cdef Observation* out = <Observation*>fields
    cdef Seat owner
    cdef int counts_per_side = (DISCARD + 1) * tables.num_cards
    cdef int8_t* copies = fields + sizeof(Observation)
    cdef int8_t* hosts = copies + 2 * counts_per_side
    prefetch_units(state)
    out.seat, out.my_turn, out.my_decision = player, state.turn_player == player, state.head.player == player
    out.result, out.end_reason = outcome(&state.head, &tables.head, player), state.head.end_reason
    write_wide(out.turn, state.turn)
    out.actions, out.swift, out.quick = state.actions, state.swift, state.quick
    if state.decision <= ASK_COPY:
        out.decision[state.decision] = 1
    if tables.observes_more:
        view_more(state, tables, player, <More*>(hosts + 2 * MAX_COPIES * tables.num_cards))
    view_action(state, tables, player, out)
    for owner in range(2):
        view_side(state, tables, owner ^ viewpoint(tables, player), player, out, hosts)
    view_attached(tables, &state._playing, HOST_PLAYING, player, hosts)
    for owner in range(2):
        view_zones(state, tables, owner, copies + (owner ^ player) * counts_per_side)
    view_units(state, tables, player, out, hosts)    # last, so that they have had time to arrive

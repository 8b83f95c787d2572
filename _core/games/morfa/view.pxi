# What a player knows, which in Morfa is all but the draws to come (table.open).

cdef inline void view_wide(int number, int8_t* out) noexcept nogil:
    out[0], out[1] = number & 127, number >> 7


cdef inline void view_card(const Tables* tables, int card, int player, int8_t* out) noexcept nogil:
    cdef int number = 1 + tables.cards[card].index, sign = 1 - 2 * (owner_of(card) ^ player)
    out[0], out[1] = sign * (number & 127), sign * (number >> 7)


cdef inline int view_place(int place, int player) noexcept nogil:
    return 0 if place == NOWHERE else 1 + spot_of(place) + SPOTS * (side_of(place) != player)


cdef inline void view_piece(
    const Tables* tables, const Piece* piece, int player, PieceView* out
) noexcept nogil:
    cdef int i
    view_card(tables, piece.card, player, out.card)
    out.atk_tokens, out.hp_tokens = piece.atk, piece.hp
    for i in range(piece.count):
        view_card(tables, piece.attached[i], player, out.attached[i])


cdef inline void view_trigger(
    const Tables* tables, const Trigger* trigger, int player, TriggerView* out
) noexcept nogil:
    out.mine, out.kind, out.field = trigger.player == player, trigger.kind, trigger.field
    view_card(tables, trigger.card, player, out.card)
    out.source, out.it = view_place(trigger.source, player), view_place(trigger.it, player)


cdef inline void view_unit(
    const State* state, const Tables* tables, int place, int player, UnitView* out
) noexcept nogil:
    cdef const Unit* unit = unit_at(state, place)
    cdef int8_t[16] keywords
    view_piece(tables, &unit.piece, player, &out.piece)
    out.atk = min(max(0, unit._atk), 127)
    out.remaining_hp = min(max(0, remaining_hp(unit)), 127)
    out.armor = min(unit._armor, 127)
    view_wide(unit.damage, out.damage)
    out.cost, out.rage, out.barrier = cost_at(state, place)[0], unit.rage, unit.barrier
    out.ready = (all_spaces() & ~state.exhausted) >> place & 1
    out.due, out.picked = state._due >> place & 1, state._picked >> place & 1
    spread_bits(unit._keywords, 2, keywords)
    memcpy(out.keywords, keywords, sizeof(out.keywords))


cdef inline void view_action(
    const State* state, const Tables* tables, int player, Observation* out
) noexcept nogil:
    """The action and the abilities that are under way."""
    cdef int i
    out.stage, out.paid, out.named_in, out.x = state._stage, state._paid, state._named_in, state._x
    out.actor, out.target = view_place(state._actor, player), view_place(state._target, player)
    out.rusher = view_place(state._rusher, player)
    out.origin, out.destination = state._origin, state._destination
    view_wide(state._dealt, out.dealt)
    view_wide(state._chain, out.chain)
    if state._named:
        view_card(tables, state._named, player, out.named)
    if state._playing.card:
        view_piece(tables, &state._playing, player, &out.playing)
    if state._row:
        view_trigger(tables, &state._running, player, &out.running)
        out.effects_done = state._row - tables.cards[state._running.card].rows[state._running.kind]
    for i in range(state._waiting_count):
        view_trigger(tables, &state._waiting[i], player, &out.waiting[i])


cdef inline void view_zones(const State* state, const Tables* tables, int owner, int8_t* out) noexcept nogil:
    """The copies of each card of the set in each zone."""
    cdef const Card* cards = &tables.cards[RANKS * owner]
    cdef int zone, rank = 1, num_cards = tables.num_cards
    cdef int8_t* copies
    while cards[rank].copies:
        copies = out + cards[rank].index
        for zone in range(ZONES):
            copies[zone * num_cards] = state._copies[owner][zone][rank]
        rank += 1


cdef inline void fetch_for_view(const State* state) noexcept nogil:
    """In a large batch the state is not in the cache, so ask for its scattered parts all at once."""
    cdef uint64_t units = state.occupied
    cdef int zone
    for zone in range(ZONES):
        prefetch(&state._copies[0][zone][0])
        prefetch(&state._copies[1][zone][0])
    while units:
        prefetch(unit_at(state, lowest_bit(units)))
        units &= units - 1


cdef void observe(const State* state, const Tables* tables, int player, int8_t* fields) noexcept nogil:
    cdef Observation* out = <Observation*>fields
    cdef const Side* side
    cdef uint64_t units
    cdef int i, far, place
    fetch_for_view(state)
    out.seat, out.my_turn, out.my_decision = player, state.turn_player == player, state.head.player == player
    out.result, out.end_reason = outcome(&state.head, &tables.head, player), state.head.end_reason
    view_wide(state.turn, out.turn)
    out.actions, out.swift, out.quick = state.actions, state.swift, state.quick
    out.decision[state.decision] = 1
    view_action(state, tables, player, out)
    for far in range(2):
        side = &state.sides[player ^ far]
        out.mana[far], out.quick_tokens[far] = side.mana, side.quick_tokens
        units = units_of(state, player ^ far)
        while units:
            place = lowest_bit(units)
            view_unit(state, tables, place, player, &out.units[far][spot_of(place)])
            units &= units - 1
        for i in range(side._laden_count):
            out.laden[far][i].in_library = state._laden[player ^ far][i].zone == LIBRARY
            view_piece(tables, &state._laden[player ^ far][i].piece, player, &out.laden[far][i].piece)
        view_zones(state, tables, player ^ far, fields + sizeof(Observation) + far * ZONES * tables.num_cards)


cdef void determinize(State* state, const Tables* tables, int player) noexcept nogil:
    """Nothing is hidden. With a new key the decks' streams can start again, so their counters go."""
    state.sides[0]._draws = state.sides[1]._draws = 0

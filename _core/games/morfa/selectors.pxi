# Which units and cards an effect reaches. `by` is the ability that it is part of.

cdef inline Nature nature_of(const Tables* tables, const Unit* unit) noexcept nogil:
    """piece.type"""
    return unit._traits & NATURE_BITS or tables.cards[unit.piece.card].nature


cdef int count_attached(const Tables* tables, const Piece* piece, int type) noexcept nogil:
    cdef int i, count = 0
    for i in range(piece.count):
        count += tables.cards[piece.attached[i]].type == type
    return count


cdef inline int printed_stat(const Card* card, int stat) noexcept nogil:
    return card.cost if stat == STAT_COST else card.boost.atk if stat == STAT_ATK else card.boost.hp


cdef inline int stat_of(const State* state, Place place, int stat) noexcept nogil:
    """effect.filters"""
    cdef const Unit* unit = unit_at(state, place)
    if stat == STAT_COST or stat == STAT_ATK and not is_space(place):
        return cost_at(state, place)[0]
    return max(0, unit._atk if stat == STAT_ATK else unit._hp if stat == STAT_HP else remaining_hp(unit))


cdef FieldSet destinations_of(const State* state, Place place, int to, Field here) noexcept nogil:
    """Where the verb `move` can take a creature (effect.move)."""
    cdef FieldSet own = 1 << field_of_space(place)
    cdef FieldSet[4] allowed = [adjacent_to(own), ALL_FIELDS, 1 << here, 1 << MIDDLE]
    if unit_at(state, place)._traits & NO_MOVE:
        return 0
    return allowed[to] & ~own & state.sides[side_of(place)]._room


cdef inline int shared_needs_met(
    const Effect* effect, Nature nature, int keywords, int stat, int x
) noexcept nogil:
    """Which of the needs that units and cards share are met by one with this type, keywords and number."""
    cdef int excess = stat - (x if effect.limit_is_x else effect.threshold)
    return (
        NEED_NATURE * (nature == effect.nature)
        | (NEED_WITH if keywords & effect.keyword else NEED_WITHOUT)
        | NEED_STAT * (excess == 0 or effect.bound * excess > 0)
    )


cdef PlaceSet those_that_fit(
    const State* state, const Tables* tables, const Effect* effect, PlaceSet places, Field here
) noexcept nogil:
    """The units among `places` that meet an effect's needs, but for NEED_OTHER (effect.filters)."""
    cdef PlaceSet found = 0
    cdef const Unit* unit
    cdef Place place
    cdef int met, stat
    while places:
        place = lowest_bit(places)
        unit = unit_at(state, place)
        met = NEED_OTHER | (NEED_DAMAGED if unit.damage else NEED_UNDAMAGED)
        met |= NEED_EXHAUSTED if is_exhausted(state, place) else NEED_READY
        if effect.needs >= NEED_NATURE:
            stat = stat_of(state, place, effect.stat)
            met |= (
                shared_needs_met(effect, nature_of(tables, unit), unit._keywords, stat, state._x)
                | NEED_BARRIER * unit.barrier
                | NEED_RAGE * (unit.rage > 0)
                | NEED_NAME * (tables.cards[unit.piece.card].index == effect.name)
                | NEED_MUTATED * (count_attached(tables, &unit.piece, MUTATOR) > 0)
                | NEED_EVOLVED * (count_attached(tables, &unit.piece, CREATURE) > 0)
            )
            if effect.needs & NEED_A_WAY and destinations_of(state, place, effect.amounts[0], here):
                met |= NEED_A_WAY
        found |= bit_if(not effect.needs & ~met, place)
        places = without_lowest(places)
    return found


cdef inline PlaceSet affectable(const State* state, const Effect* effect, Seat player) noexcept nogil:
    """The units of an effect's side and noun that its verb can affect, in any field (effect.targets)."""
    cdef PlaceSet places = effect.places[player] & state.occupied
    return places & ~shielded_obelisks(state) if effect.harms else places


cdef inline PlaceSet within_reach(const Effect* effect, PlaceSet places, Field field) noexcept nogil:
    """effect.here"""
    if effect.reach == REACH_ALL:
        return places
    if effect.reach == REACH_HERE:
        return places & places_in(field)
    if effect.reach == REACH_ADJACENT and field != MIDDLE:
        return places & places_in(MIDDLE)
    return places & ~places_in(field)


cdef PlaceSet reached_by(
    const State* state, const Tables* tables, const Effect* effect, const Firing* by
) noexcept nogil:
    """What an effect matches and can affect (effect.here, effect.targets)."""
    cdef PlaceSet places = affectable(state, effect, by.player)
    if effect.pick == PICK_THIS:
        places &= only_place(by.source)
    elif effect.pick == PICK_IT:
        places &= only_place(by.it)
    elif effect.pick == PICK_THEM:
        places &= state._picked
    else:
        places = within_reach(effect, places, by.field)
    if effect.needs & NEED_OTHER:
        places &= ~(only_place(by.source) | only_place(by.it) & all_if(effect.besides_it))
    return those_that_fit(state, tables, effect, places, by.field) if effect.needs > NEED_OTHER else places


cdef inline PlaceSet running_reach(
    const State* state, const Tables* tables, const Effect* effect
) noexcept nogil:
    return reached_by(state, tables, effect, &state._running)


cdef PlaceSet foremost(const State* state, const Effect* effect, PlaceSet places) noexcept nogil:
    """effect.extreme"""
    cdef PlaceSet found = 0
    cdef int rank, best = 0
    while places:
        rank = effect.ranking * stat_of(state, lowest_bit(places), effect.ranked_by)
        if not found or rank > best:
            found, best = 0, rank
        found |= bit_if(rank == best, lowest_bit(places))
        places = without_lowest(places)
    return found


cdef PlaceSet wide_reach(const State* state, const Tables* tables, const Effect* effect) noexcept nogil:
    """The running verb's possible targets in `wide` tables (effect.extreme, effect.guard)."""
    cdef PlaceSet places = running_reach(state, tables, effect)
    if effect.verb in (DO_UNMARK, DO_GRAFT, DO_CLING, DO_MIMIC):
        places = those_open_to(state, tables, effect, places)
    if effect.ranking:
        return foremost(state, effect, places)
    if tables.guards and (effect.pick == PICK_ONE or effect.pick >= PICK_SEVERAL or effect.verb == DO_DIVIDE):
        places &= ~(guarded_from(state, tables, FROM_TARGETING) & units_of(state, 1 - state._running.player))
    return places


cdef bint card_fits(const Effect* effect, const Card* card, int x) noexcept nogil:
    """effect.card-filters"""
    cdef int met = (
        shared_needs_met(effect, card.nature, card.boost.keywords, printed_stat(card, effect.stat), x)
        | NEED_NAME * (card.index == effect.name)
        | NEED_NO_EVOLVE * (not card.evolves)
    )
    return (effect.card_type == ANY_TYPE or effect.card_type == card.type) and not effect.needs & ~met


cdef int fitting_cards(
    const State* state, const Tables* tables, const Effect* effect, Seat player, Zone zone, CardSet* out
) noexcept nogil:
    """Write which cards of a zone fit, and return how many copies there are of them."""
    cdef int word, copies = 0
    cdef CardSet cards
    cdef CardId card
    for word in range(2):
        cards = out[word] = state.sides[player]._ranks[zone][word]
        while cards:
            card = lowest_card(player, word, cards)
            if card_fits(effect, &tables.cards[card], state._x):
                copies += copies_in(state, zone, card)
            else:
                out[word] ^= only_lowest(cards)
            cards = without_lowest(cards)
    return copies


cdef inline int count_fitting(
    const State* state, const Tables* tables, const Effect* effect, Seat player, Zone zone
) noexcept nogil:
    cdef CardSet[2] cards
    return fitting_cards(state, tables, effect, player, zone, cards)

# The three Sites: where Spirits stand, how they come and go, and who is winning.

cdef enum:
    ONE_SITE = 0xF         # sets of slots, from player 0's left
    ONE_SIDE = 0xFFF
    WHOLE_BOARD = 0xFFFFFF
    ALL_SITES = 7          # a set of Sites
    SET_ASIDE = 27         # a bit that no set uses, where a Spirit waits while another takes its slot


cdef inline UnitSet unit_if(bint flag, UnitId slot) noexcept nogil:
    """The set of one slot for a flag of 1, and the empty set for 0."""
    return <UnitSet>flag << slot


cdef inline UnitSet just(UnitId slot) noexcept nogil:
    return unit_if(True, slot)


cdef inline SiteSet neighbors_of(Site site) noexcept nogil:
    """(board.sites)"""
    cdef SiteSet here = 1 << site
    return here << 1 | here >> 1


cdef inline Seat owner_of(UnitId slot) noexcept nogil:
    return slot >= SIDE_SLOTS


cdef inline Site site_of(UnitId slot) noexcept nogil:
    return 0x924 >> 2 * (slot >> 2) & 3  # two bits for each row of four slots: 0, 1, 2, 0, 1, 2


cdef inline UnitSet slots_of(Seat player) noexcept nogil:
    return ONE_SIDE << SIDE_SLOTS * player


cdef inline UnitSet slots_at(Site site) noexcept nogil:
    """Both players'."""
    return (ONE_SITE | ONE_SITE << SIDE_SLOTS) << SITE_SLOTS * site


cdef inline UnitSet warden_of(Seat player) noexcept nogil:
    return just(SLOTS + player)


cdef inline UnitSet seen_from(UnitSet spirits, Seat player) noexcept nogil:
    """A set of slots with `player`'s own first. It is its own inverse."""
    return (spirits >> SIDE_SLOTS | spirits << SIDE_SLOTS) & WHOLE_BOARD if player else spirits


cdef inline SiteSet sites_with_room(UnitSet taken, Seat player) noexcept nogil:
    """The sum keeps the last slot of each full Site, and the product gathers those three bits."""
    cdef UnitSet own = taken >> SIDE_SLOTS * player
    cdef UnitSet full = ((own & 0x777) + 0x111) & own & 0x888
    return ~(full * 0x49 >> 9) & ALL_SITES


cdef inline UnitId free_slot(UnitSet taken, Seat player, Site site) noexcept nogil:
    """The lowest one at a Site that has room (board.sites). For a full Site, it is some later slot."""
    return lowest_bit(~taken & ~<UnitSet>0 << SIDE_SLOTS * player + SITE_SLOTS * site)


cdef inline UnitSet warded(const State* state) noexcept nogil:
    return state.ward | state._lent_ward


cdef inline UnitSet copied(const State* state, const Tables* tables) noexcept nogil:
    return extra_of(state).copied if rarely(tables.rich) else 0


cdef inline const Card* card_at(const State* state, const Tables* tables, UnitId slot) noexcept nogil:
    return card_of(tables, owner_of(slot), state.kind[slot])


cdef inline void emit_spirit(
    Sink* sink, const State* state, const Tables* tables, int event, UnitId slot, int amount
) noexcept nogil:
    emit_card(sink, tables, event, owner_of(slot), state.kind[slot], site_of(slot), amount)


cdef inline void note_vigils(State* state, const Card* card, UnitId slot) noexcept nogil:
    state._vigilant |= unit_if(band_of(card, ON_VIGIL).length != 0, slot)
    state._timed |= unit_if(band_of(card, ON_DAWN).length | band_of(card, ON_DUSK).length != 0, slot)


cdef inline void enter(State* state, const Card* card, const Commit* commit) noexcept nogil:
    """Put a Spirit into play, as printed (reborn.band)."""
    cdef UnitId slot = commit.slot
    state.kind[slot] = commit.kind
    state.base[slot] = card.power
    state.occupied |= just(slot)
    state.reborn |= unit_if(commit.reborn, slot)
    state.ward |= unit_if(card.keywords & WARD != 0, slot)
    state.rooted |= unit_if(card.keywords & ROOTED != 0, slot)
    note_vigils(state, card, slot)


cdef inline UnitSet carried(UnitSet spirits, UnitId slot, UnitSet to) noexcept nogil:
    """The set with `to` in place of `slot`, if it has that."""
    return spirits & ~just(slot) | to & -(spirits >> slot & 1)


cdef inline void carry_sets(State* state, UnitId slot, UnitSet to) noexcept nogil:
    """Every set that held a slot holds `to` instead: another slot, or none."""
    state.occupied = carried(state.occupied, slot, to)
    state.reborn = carried(state.reborn, slot, to)
    state.ward = carried(state.ward, slot, to)
    state.rooted = carried(state.rooted, slot, to)
    state._lent_ward = carried(state._lent_ward, slot, to)
    state._lent_rooted = carried(state._lent_rooted, slot, to)
    state._vigilant = carried(state._vigilant, slot, to)
    state._timed = carried(state._timed, slot, to)
    state._waiting = carried(state._waiting, slot, to)
    state._now.speaker.spirit = carried(state._now.speaker.spirit, slot, to)
    state._now.reached = carried(state._now.reached, slot, to)
    state._now.moving &= ~just(slot)


cdef inline void vacate(State* state, UnitId slot, UnitSet to) noexcept nogil:
    state.kind[slot] = state.base[slot] = state.power[slot] = 0
    carry_sets(state, slot, to)


cdef void leave_play(
    State* state, const Tables* tables, UnitSet spirits, int event, Sink* sink
) noexcept nogil:
    """Put Spirits into Nav if `event` is FELL, their owners' hands if RETURNED, or else the discard pile."""
    cdef UnitId slot
    cdef int place
    cdef Side* side
    while spirits:
        slot = lowest_bit(spirits)
        spirits = without_lowest(spirits)
        side = &state.sides[owner_of(slot)]
        emit_spirit(sink, state, tables, event, slot, 0)
        if rarely(tables.rich):
            put_away(state, tables, slot, event)
        elif event == FELL:
            put(&side.nav, state.kind[slot])
            side.fallen += 1
        else:
            put_in_hand_openly(side, state.kind[slot])
        place = commit_at(side, slot)
        if place != NONE:
            drop_commit(side, place)  # resolve.gone
        vacate(state, slot, 0)


cdef inline void move(State* state, const Tables* tables, UnitId slot, Site site, Sink* sink) noexcept nogil:
    cdef Side* side = &state.sides[owner_of(slot)]
    cdef UnitId to = free_slot(state.occupied, owner_of(slot), site)
    cdef int place = commit_at(side, slot)
    if place != NONE:
        side._commits[place].slot = to  # it keeps its turn (resolve.moved)
    if has_bit(state._now.speaker.spirit, slot):
        state._now.speaker.site = site
    state.kind[to] = state.kind[slot]
    state.base[to] = state.base[slot]
    state.power[to] = state.power[slot]
    vacate(state, slot, just(to))
    if rarely(tables.rich):
        follow(state, tables, slot, to)
        note_spirit(state, tables, A_MOVE, to)
    emit_spirit(sink, state, tables, MOVED, to, site_of(slot))


cdef void trade_slots(State* state, const Tables* tables, UnitId other, Sink* sink) noexcept nogil:
    """The Spirit that speaks and an ally each take the other's slot (effect.trade)."""
    cdef UnitId own = lowest_bit(state._now.speaker.spirit)
    cdef Side* side = &state.sides[owner_of(own)]
    cdef int8_t* expiring = extra_of(state).expiring
    cdef int place
    for place in range(side._count):
        if side._commits[place].slot == own or side._commits[place].slot == other:
            side._commits[place].slot ^= own ^ other  # each keeps its turn (resolve.moved)
    state.kind[own], state.kind[other] = state.kind[other], state.kind[own]
    state.base[own], state.base[other] = state.base[other], state.base[own]
    state.power[own], state.power[other] = state.power[other], state.power[own]
    expiring[own], expiring[other] = expiring[other], expiring[own]
    renumber(state, tables, own, SET_ASIDE)
    renumber(state, tables, other, own)
    renumber(state, tables, SET_ASIDE, other)
    state._now.speaker.site = site_of(other)
    note_spirit(state, tables, A_MOVE, other)
    note_spirit(state, tables, A_MOVE, own)
    emit_spirit(sink, state, tables, MOVED, other, site_of(own))
    emit_spirit(sink, state, tables, MOVED, own, site_of(other))


cdef void renumber(State* state, const Tables* tables, UnitId slot, UnitId to) noexcept nogil:
    carry_sets(state, slot, just(to))
    follow_references(state, tables, slot, to)


cdef inline int slava_lead(const State* state) noexcept nogil:
    """1 if player 0 has more Slava, -1 if less, and otherwise 0."""
    return (state.sides[0].slava > state.sides[1].slava) - (state.sides[0].slava < state.sides[1].slava)


cdef inline int lead_at(const State* state, Seat player, Site site) noexcept nogil:
    """How much more Power a player has at a Site than the other."""
    cdef const int8_t* power = &state.power[SITE_SLOTS * site]
    cdef UnitId slot
    cdef int lead = 0
    for slot in range(SITE_SLOTS):
        lead += power[slot] - power[SIDE_SLOTS + slot]
    return -lead if player else lead


cdef inline int sites_controlled(const State* state, Seat player) noexcept nogil:
    return (lead_at(state, player, 0) > 0) + (lead_at(state, player, 1) > 0) + (lead_at(state, player, 2) > 0)

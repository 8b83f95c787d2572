# The three Sites: where Spirits stand, how they come and go, and who is winning.

cdef enum:
    ONE_SITE = 0xF         # sets of slots, from player 0's left
    ONE_SIDE = 0xFFF
    WHOLE_BOARD = 0xFFFFFF
    ALL_SITES = 7          # a set of Sites


cdef inline int owner_of(int slot) noexcept nogil:
    return slot >= SIDE_SLOTS


cdef inline int site_of(int slot) noexcept nogil:
    return (slot >> 2) - SITES * owner_of(slot)


cdef inline uint32_t slots_of(int player) noexcept nogil:
    return ONE_SIDE << SIDE_SLOTS * player


cdef inline uint32_t warden_of(int player) noexcept nogil:
    return 1 << SLOTS + player


cdef inline uint32_t seen_from(uint32_t spirits, int player) noexcept nogil:
    """A set of slots with `player`'s own first. It is its own inverse."""
    return (spirits >> SIDE_SLOTS | spirits << SIDE_SLOTS) & WHOLE_BOARD if player else spirits


cdef inline uint32_t sites_with_room(uint32_t taken, int player) noexcept nogil:
    cdef uint32_t free = ~taken >> SIDE_SLOTS * player
    return (free & 0x00F != 0) | (free & 0x0F0 != 0) << 1 | (free & 0xF00 != 0) << 2


cdef inline int free_slot(uint32_t taken, int player, int site) noexcept nogil:
    """The lowest one at a Site that has room (board.sites)."""
    return lowest_bit(~taken & ONE_SITE << SIDE_SLOTS * player + SITE_SLOTS * site)


cdef inline uint32_t warded(const State* state) noexcept nogil:
    return state.ward | state._lent_ward


cdef inline const Card* card_at(const State* state, const Tables* tables, int slot) noexcept nogil:
    return card_of(tables, owner_of(slot), state.kind[slot])


cdef inline void report_spirit(
    Sink* sink, const State* state, const Tables* tables, int event, int slot, int amount
) noexcept nogil:
    report(sink, tables, event, owner_of(slot), state.kind[slot], site_of(slot), amount)


cdef inline void note_vigils(State* state, const Card* card, int slot) noexcept nogil:
    state._vigilant |= (card.length[VIGIL_BAND] != 0) << slot
    state._timed |= (card.length[DAWN_BAND] | card.length[DUSK_BAND] != 0) << slot


cdef inline void enter(State* state, const Card* card, const Commit* commit) noexcept nogil:
    """Put a Spirit into play, as printed (reborn.band)."""
    cdef int slot = commit.slot
    state.kind[slot] = commit.kind
    state.base[slot] = card.power
    state.occupied |= 1 << slot
    state.reborn |= commit.reborn << slot
    state.ward |= (card.keywords & WARD != 0) << slot
    state.rooted |= (card.keywords & ROOTED != 0) << slot
    note_vigils(state, card, slot)


cdef inline uint32_t carried(uint32_t spirits, int slot, uint32_t to) noexcept nogil:
    return spirits & ~(1 << slot) | to & -(spirits >> slot & 1)


cdef inline void vacate(State* state, int slot, uint32_t to) noexcept nogil:
    """Empty a slot. Every set that held it holds `to` instead: another slot, or none."""
    state.kind[slot] = state.base[slot] = 0
    state.occupied = carried(state.occupied, slot, to)
    state.reborn = carried(state.reborn, slot, to)
    state.ward = carried(state.ward, slot, to)
    state.rooted = carried(state.rooted, slot, to)
    state._vigilant = carried(state._vigilant, slot, to)
    state._timed = carried(state._timed, slot, to)
    state._waiting = carried(state._waiting, slot, to)
    state._now.speaker.spirit = carried(state._now.speaker.spirit, slot, to)
    state._now.reached = carried(state._now.reached, slot, to)
    state._now.moving &= ~(1 << slot)


cdef inline void drop_commit(Side* side, int place) noexcept nogil:
    cdef uint64_t column = (1 | bit(QUEUE_BITS) | bit(2 * QUEUE_BITS)) << place
    cdef uint64_t earlier = column - (column >> place)
    side._by_site = side._by_site & earlier | (side._by_site & ~(earlier | column)) >> 1
    side._count -= 1
    while place < side._count:
        side._commits[place] = side._commits[place + 1]
        place += 1
    memset(&side._commits[place], 0, sizeof(Commit))


cdef inline int commit_at(const Side* side, int slot) noexcept nogil:
    """The place in the queue of a Spirit that has yet to resolve, or NONE."""
    cdef int place
    for place in range(side._count):
        if side._commits[place].slot == slot:
            return place
    return NONE


cdef void leave_play(
    State* state, const Tables* tables, uint32_t spirits, int event, Sink* sink
) noexcept nogil:
    """Put Spirits into Nav if `event` is FELL, and otherwise into their owners' hands."""
    cdef int slot, place
    cdef Side* side
    while spirits:
        slot = lowest_bit(spirits)
        spirits &= spirits - 1
        side = &state.sides[owner_of(slot)]
        report_spirit(sink, state, tables, event, slot, 0)
        if event == FELL:
            put(&side.nav, state.kind[slot])
            side.fallen += 1
        else:
            put_in_hand_openly(side, state.kind[slot])
        place = commit_at(side, slot)
        if place != NONE:
            drop_commit(side, place)  # resolve.gone
        vacate(state, slot, 0)


cdef inline void move(State* state, const Tables* tables, int slot, int site, Sink* sink) noexcept nogil:
    cdef Side* side = &state.sides[owner_of(slot)]
    cdef int to = free_slot(state.occupied, owner_of(slot), site)
    cdef int place = commit_at(side, slot)
    if place != NONE:
        side._commits[place].slot = to  # it keeps its turn (resolve.moved)
    if state._now.speaker.spirit >> slot & 1:
        state._now.speaker.site = site
    state.kind[to] = state.kind[slot]
    state.base[to] = state.base[slot]
    vacate(state, slot, 1 << to)
    report_spirit(sink, state, tables, MOVED, to, site_of(slot))


cdef inline int slava_lead(const State* state) noexcept nogil:
    """1 if player 0 has more Slava, -1 if less, and otherwise 0."""
    return (state.sides[0].slava > state.sides[1].slava) - (state.sides[0].slava < state.sides[1].slava)


cdef inline int lead_at(const State* state, int player, int site) noexcept nogil:
    """How much more Power a player has at a Site than the other."""
    cdef const int8_t* power = &state.power[SITE_SLOTS * site]
    cdef int slot, lead = 0
    for slot in range(SITE_SLOTS):
        lead += power[slot] - power[SIDE_SLOTS + slot]
    return -lead if player else lead


cdef inline int sites_controlled(const State* state, int player) noexcept nogil:
    return (lead_at(state, player, 0) > 0) + (lead_at(state, player, 1) > 0) + (lead_at(state, player, 2) > 0)


cdef int leader(const State* state) noexcept nogil:
    """Who would win now, or NOBODY: by Slava, then Sites, then Power (end.tiebreak)."""
    cdef int lead = slava_lead(state)
    if lead == 0:
        lead = sites_controlled(state, 0) - sites_controlled(state, 1)
    if lead == 0:
        lead = lead_at(state, 0, 0) + lead_at(state, 0, 1) + lead_at(state, 0, 2)
    return NOBODY if lead == 0 else lead < 0


cdef void end_game(State* state, int reason, Sink* sink) noexcept nogil:
    memset(&state._now, 0, sizeof(Resolution))
    state._waiting = state._first = 0
    if reason == OVERFLOWED:
        cut_short(&state.head, reason, sink)
    else:
        finish(&state.head, reason, leader(state), sink)

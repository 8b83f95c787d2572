# The part of `validate` that is about `Extra`.

cdef inline CardSet standing_kinds(const Tables* tables, Seat player) noexcept nogil:
    return tables.decks[player].spirits | tables.decks[player].tokens


cdef bint is_happening(const State* state, const Tables* tables, const Happening* event) noexcept nogil:
    if event.what == NO_EVENT:
        return is_zero(event, sizeof(Happening))
    if event.what > A_REBORN_AGAIN or event.where >= SLOTS or event.kind >= KINDS:
        return False
    cdef Seat owner = owner_of(event.where)
    if event.what == A_WIN:
        return event.kind == 0 and event.detail == NONE
    if event.what == A_CHARM:
        return event.kind < tables.decks[owner].kinds and event.detail == NONE
    if not has_bit(standing_kinds(tables, owner), event.kind):
        return False
    if event.what == A_FALL:
        return 0 <= event.detail <= POWER_LIMIT
    return event.detail == NONE or (
        0 <= event.detail < SLOTS and has_bit(state.occupied & slots_of(owner), event.detail)
        and state.kind[event.detail] == event.kind
    )


cdef const char* check_events(const State* state, const Tables* tables) noexcept nogil:
    cdef const Extra* extra = extra_of(state)
    cdef bint reacting = state._now.under_way and state._now.speaker.trigger == ON_WHEN
    cdef bint follows
    cdef int place
    for place in range(MAX_WAITING):
        if not is_happening(state, tables, &extra.waiting[place]):
            return "an event that is waiting is damaged"
        follows = extra.waiting[place - 1].what if place else state._now.under_way
        if extra.waiting[place].what and not follows:
            return "events wait in order, and only while a card is resolving"
    if not is_happening(state, tables, &extra.current) or extra.current.what >= A_REVIVAL:
        return "the event that is being heard is damaged"
    if reacting != (extra.current.what != NO_EVENT) or reacting != (extra.memory.hearing != 0):
        return "a card reacts exactly while an event is being heard"
    if extra.memory.hearing >= HEARD_ITS_FALL * (2 if extra.current.what == A_FALL else 1):
        return "the reacting card is damaged"
    if state._listening & ~((state.occupied | warden_of(0) | warden_of(1)) & all_if(reacting)):
        return "only Wardens and Spirits in play listen, and only to an event"
    return NULL


cdef bint is_memory(const Memory* memory) noexcept nogil:
    return (
        memory.felled <= MAX_COUNT and memory.its_power <= POWER_LIMIT and memory.its_cost <= MAX_COUNT
        and memory.taken <= DECK_SIZE and memory.there <= SITES and memory.placing <= KINDS
        and memory.repeating <= 1
    )


cdef bint is_delay(const State* state, const Tables* tables, const Delay* delay) noexcept nogil:
    cdef const Resolution* rest = &delay.rest
    if not delay.due:
        return is_zero(delay, sizeof(Delay))
    return (
        dawn_of(state) + (state.phase != DAWN) <= delay.due <= dawn_of(state) + 3
        and is_speaker(&rest.speaker) and rest.speaker.trigger in (ON_OMEN, ON_REBORN, ON_INVOCATION)
        and is_in_its_slot(state, &rest.speaker) and rest.step < speakers_band(tables, &rest.speaker).length
        and rest.under_way == 1 and rest.did == 1 and is_memory(&delay.memory)
        and not (rest.reached & ~state.occupied or rest.chosen or rest.moving or rest.cards_left)
        and not (delay.memory.placing or delay.memory.hearing)
    )


cdef const char* check_delays(const State* state, const Tables* tables) noexcept nogil:
    cdef const Delay* delays = &extra_of(state).delays[0]
    cdef int place
    for place in range(MAX_DELAYS):
        if not is_delay(state, tables, &delays[place]):
            return "a card that waits for a dawn or a dusk is damaged"
        if place and delays[place].due and not delays[place - 1].due:
            return "cards wait for a dawn or a dusk in order"
    return NULL


cdef const char* check_decks(const State* state) noexcept nogil:
    cdef Pile looked = extra_of(state).looked
    cdef Seat player
    for player in range(2):
        if not is_pile(extra_of(state).bottom[player], state.sides[player].deck):
            return "a card at the bottom of a deck is not in that deck"
    if looked and not (
        state._now.cards_left and count_bits(looked) <= MAX_LOOKED
        and is_pile(looked, above_bottom(state, state._now.speaker.player & 1))
    ):
        return "only the top of the deck is looked at, and only while a card is picked from it"
    return NULL


cdef const char* check_extra(const State* state, const Tables* tables) noexcept nogil:
    if not tables.rich:
        if state._listening:
            return "no card in this set has reactions"
        return NULL
    cdef const Extra* extra = extra_of(state)
    cdef const Memory* memory = &extra.memory
    cdef UnitId slot
    for slot in range(SLOTS):
        if abs(<int>extra.expiring[slot]) > POWER_LIMIT * has_bit(state.occupied, slot):
            return "Power that ends with the turn is out of range, or in an empty slot"
    cdef UnitSet reacted = extra.reacted & ~(warden_of(0) | warden_of(1))
    if (extra.ward_expires | extra.rooted_expires | reacted) & ~state.occupied:
        return "an empty slot has reacted, or has a keyword that ends with the turn"
    if extra.heard > CHAIN_LIMIT + (state._now.under_way | (state.head.player == NOBODY)):
        return "too many events have been heard this turn"
    if extra.copied & ~state.occupied or extra.unscored > ALL_SITES or not is_zero(extra._spare, 2):
        return "an empty slot is a copy, or what is not scored is no Site"
    if not is_memory(memory):
        return "what the resolving card remembers is out of range"
    if not state._now.under_way and not is_zero(memory, sizeof(Memory)):
        return "only a card that is resolving remembers anything"
    cdef const char* problem = check_ledger(state) if tables.ledger else NULL
    problem = problem if problem else check_decks(state)
    problem = problem if problem else check_delays(state, tables)
    return problem if problem else check_events(state, tables)


cdef bint is_open_option(const State* state, const Tables* tables, const Effect* effect) noexcept nogil:
    """Whether this step would stop to ask for a mode, for `accept` or `decline`, or for a Site."""
    cdef const Resolution* now = &state._now
    cdef CardId kind = extra_of(state).memory.placing - 1
    if now.moving or now.chosen:
        return False
    if kind == NONE:
        return effect.verb != NO_VERB and not now.cards_left
    if effect.verb == DO_COPY:
        return (
            not now.cards_left and now.reached and now.reached & ~slots_of(now.speaker.player) == 0
            and state.kind[lowest_bit(now.reached)] == kind
        )
    if not 0 < now.cards_left <= effect.amount:
        return False
    if effect.verb == DO_REVIVE:
        return can_revive(state, effect) and has_bit(pickable(state, effect, now.speaker.player), kind)
    return effect.verb == DO_SUMMON and not effect.at_each and kind == effect.token

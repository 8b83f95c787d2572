# Resolving one card: its effects in order, and the Spirits that each reaches. A bint is as in effects.pxi.

cdef inline void add_cost(State* state, const Card* card) noexcept nogil:
    """(amount.its-cost)"""
    extra_of(state).memory.its_cost = min(extra_of(state).memory.its_cost + card.cost, MAX_COUNT)


cdef void remember(State* state, const Tables* tables, UnitSet spirits, bint adds) noexcept nogil:
    """Note whom an effect has reached, perhaps besides those of the step before (amount.memory)."""
    cdef Memory* memory = &extra_of(state).memory
    if not adds:
        state._now.reached = state._now.did = memory.felled = memory.its_power = memory.its_cost = 0
    state._now.reached |= spirits
    state._now.did |= spirits != 0
    memory.its_power = min(memory.its_power + total_power(state, &state._now.speaker, spirits), POWER_LIMIT)
    while spirits:
        add_cost(state, card_at(state, tables, lowest_bit(spirits)))
        spirits = without_lowest(spirits)


cdef inline bint reach(
    State* state, const Tables* tables, const Effect* effect, UnitSet spirits, Sink* sink
) noexcept nogil:
    """Do an effect to the Spirits that were selected."""
    cdef int amount = amount_of(state, tables, effect, &state._now.speaker)
    if rarely(tables.rich):
        remember(state, tables, spirits, effect.adds)
    else:
        state._now.reached = spirits
        state._now.did = spirits != 0
    return spirits == 0 or run_effect(state, tables, effect, spirits, amount, sink)


cdef inline unsigned effect_number(const State* state, const Tables* tables) noexcept nogil:
    """A number that no other effect in the game shares: every card that resolves shortens a queue."""
    cdef unsigned queued = state.sides[0]._count + state.sides[1]._count + count_bits(state._waiting)
    cdef unsigned card = (state.turn * (DUSK + 1) + state.phase) * 128 + queued
    if not tables.rich:
        return card * MAX_BAND + state._now.step
    card += count_bits(state._listening) + count_bits(due_delays(state))
    card = card * 128 + extra_of(state).heard
    return (card * (MAX_RICH_BAND + 1) + state._now.step) * 8 + state._now.cards_left


cdef inline bint select_spirits(
    State* state, const Tables* tables, const Effect* effect, Sink* sink
) noexcept nogil:
    cdef UnitSet spirits = candidates(state, tables, effect)
    cdef int toss
    if effect.targets and count_bits(spirits) > effect.targets:
        if effect.selection != BY_CHANCE:
            return ask(state, subject_of(state, effect))
        toss = random_below(state.head._key, TARGET_STREAM, effect_number(state, tables), count_bits(spirits))
        emit(sink, TOSS, state._now.speaker.player, NOTHING, NOTHING, toss, EVERYONE)
        spirits = nth_bit(spirits, toss)
    return reach(state, tables, effect, spirits, sink)


cdef inline bint add_target(
    State* state, const Tables* tables, const Effect* effect, UnitSet target, Sink* sink
) noexcept nogil:
    cdef UnitSet chosen = state._now.chosen | target
    if count_bits(chosen) < effect.targets:
        state._now.chosen = chosen
        return False
    state._now.chosen = 0
    return reach(state, tables, effect, chosen, sink)


cdef inline bint begin_effect(
    State* state, const Tables* tables, const Effect* effect, Sink* sink
) noexcept nogil:
    if effect.selection >= UP_TO:
        return begin_rich_effect(state, tables, effect, sink)
    if effect.selection != NO_SPIRITS:
        return select_spirits(state, tables, effect, sink)
    state._now.did = True  # unless its branch says otherwise (effect.if-you-do)
    return run_effect(state, tables, effect, 0, amount_of(state, tables, effect, &state._now.speaker), sink)


cdef inline bint resolve_card(State* state, const Tables* tables, Sink* sink) noexcept nogil:
    """Go on through the band of the card that is resolving (effect.order)."""
    cdef const Speaker* speaker = &state._now.speaker
    cdef Band band = speakers_band(tables, speaker)
    cdef const Effect* effect
    while state._now.step < band.length:
        effect = &tables.effects[band.first + state._now.step]
        if is_skipped(state, tables, effect, speaker):
            state._now.did = False
            state._now.step += effect.span
        elif begin_effect(state, tables, effect, sink):
            state._now.step += 1
        else:
            return False
    memset(&state._now, 0, sizeof(Resolution))
    return True

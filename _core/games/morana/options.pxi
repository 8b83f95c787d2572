# The steps and questions that only rich sets have: "you may", modes, "up to", and Sites to choose.
# A bint is as in effects.pxi.

cdef bint steer(State* state, const Tables* tables, const Effect* effect) noexcept nogil:
    """A step that asks which way to go, jumps, or opens a reaction (effect.may, react.it)."""
    cdef const Happening* event = &extra_of(state).current
    if effect.verb != NO_VERB:
        return ask(state, state._now.speaker.player)
    state._now.step += effect.jump
    if effect.hears:
        remember(state, tables, 0, False)
        extra_of(state).memory.there = 1 + site_of(event.where)
        if event.what != A_WIN and event.what != A_CHARM:
            add_cost(state, card_of(tables, owner_of(event.where), event.kind))
        if event.what == A_FALL:
            extra_of(state).memory.its_power = event.detail
        elif event.detail != NONE:
            state._now.reached = just(event.detail)
    return True


cdef bint return_from_nav(State* state, const Tables* tables, Sink* sink) noexcept nogil:
    """(react.it)"""
    cdef const Speaker* speaker = &state._now.speaker
    cdef Side* side = &state.sides[speaker.player]
    remember(state, tables, 0, False)
    if not copies(side.nav, speaker.kind):
        return True
    take(&side.nav, speaker.kind)
    put_in_hand_openly(side, speaker.kind)
    state._now.did = True
    emit_card(sink, tables, RECALLED, speaker.player, speaker.kind, NOTHING, 0)
    return settle_after(state, tables, WATCH_NAV | WATCH_HAND, sink)


cdef bint reach_chosen(State* state, const Tables* tables, const Effect* effect, Sink* sink) noexcept nogil:
    cdef UnitSet chosen = state._now.chosen
    state._now.chosen = 0
    return reach(state, tables, effect, chosen, sink)


cdef bint choose_more(State* state, const Tables* tables, const Effect* effect, Sink* sink) noexcept nogil:
    """(select.up-to)"""
    cdef UnitSet chosen = state._now.chosen
    if count_bits(chosen) < effect.targets and candidates(state, tables, effect) & ~chosen:
        return ask(state, state._now.speaker.player)
    return reach_chosen(state, tables, effect, sink)


cdef bint begin_rich_effect(
    State* state, const Tables* tables, const Effect* effect, Sink* sink
) noexcept nogil:
    if effect.selection == STEERS:
        return steer(state, tables, effect)
    if effect.selection == FROM_NAV:
        return return_from_nav(state, tables, sink)
    return choose_more(state, tables, effect, sink)


cdef Question rich_question(const State* state, const Tables* tables) noexcept nogil:
    cdef const Effect* effect = current_effect(state, tables)
    if extra_of(state).memory.placing or effect.verb == DO_CHOOSE_SITE:
        return CHOOSE_SITE
    if effect.selection == STEERS:
        return CHOOSE_OPTION
    return CHOOSE_CARD if state._now.cards_left else CHOOSE_TARGET


cdef ChoiceSet options(const State* state, const Effect* effect) noexcept nogil:
    """The modes, `accept` and `decline`, or the Sites that a step offers."""
    if effect.verb == DO_MAY:
        return bit(ACCEPT) | bit(DECLINE)
    if effect.verb == DO_CHOOSE:
        return bits_below(effect.modes)
    return ALL_SITES if effect.verb == DO_CHOOSE_SITE else entrances(state, effect)


cdef inline int steps_to_option(const Effect* effect, Choice choice) noexcept nogil:
    """How many steps after the question's own an answer to "you may" or "choose one" passes over."""
    cdef int _, passed = 0
    if effect.verb == DO_MAY:
        return effect.jump if choice == DECLINE else 0
    for _ in range(choice):
        passed += 1 + effect[passed].jump
    return passed


cdef bint take_option(
    State* state, const Tables* tables, const Effect* effect, Choice choice, Sink* sink
) noexcept nogil:
    if effect.selection == UP_TO:
        if choice == DECLINE:
            return reach_chosen(state, tables, effect, sink)
        state._now.chosen |= seen_from(just(choice), state.head.player)
        return choose_more(state, tables, effect, sink)
    if effect.verb == DO_CHOOSE_SITE:
        extra_of(state).memory.there = 1 + choice
    elif effect.selection == STEERS:
        state._now.step += steps_to_option(effect, choice)
        if choice == DECLINE:
            remember(state, tables, 0, False)
    else:
        return enter_at(state, tables, effect, choice, sink)
    return True

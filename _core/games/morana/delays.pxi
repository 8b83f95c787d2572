# Cards that wait for a later dawn or dusk to do the rest of their band (effect.wait). Only for rich sets.

cdef inline unsigned dawn_of(const State* state) noexcept nogil:
    """This turn's first *moment*. Dawns and dusks are numbered in the order in which they come."""
    return 2 * state.turn


cdef void delay_rest(State* state, const Effect* effect) noexcept nogil:
    """(effect.wait, end.chain)"""
    cdef Extra* extra = extra_of(state)
    cdef Delay* delay
    cdef int place
    for place in range(MAX_DELAYS):
        delay = &extra.delays[place]
        if not delay.due:
            delay.rest, delay.memory, delay.due = state._now, extra.memory, dawn_of(state) + effect.waits
            delay.rest.step += 1 + effect.jump
            return
    extra.heard = CHAIN_LIMIT + 1


cdef unsigned due_delays(const State* state) noexcept nogil:
    """A bit for each Delay whose phase this is."""
    cdef unsigned due = 0, moment = dawn_of(state) + (state.phase == DUSK)
    cdef int place
    for place in range(MAX_DELAYS if state.phase == DAWN or state.phase == DUSK else 0):
        due |= (extra_of(state).delays[place].due == moment) << place
    return due


cdef bint resume(State* state, const Tables* tables, Sink* sink) noexcept nogil:
    """Go on with the oldest card that is due. Return whether it finished and play goes on."""
    cdef Delay* delays = extra_of(state).delays
    cdef int place = lowest_bit(due_delays(state))
    state._now, extra_of(state).memory = delays[place].rest, delays[place].memory
    memmove(delays + place, delays + place + 1, (MAX_DELAYS - 1 - place) * sizeof(Delay))
    memset(&delays[MAX_DELAYS - 1], 0, sizeof(Delay))
    return begin_answer(state, tables, state._now.speaker, sink)

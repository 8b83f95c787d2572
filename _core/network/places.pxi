# What a network makes of a game's places: see `Places` in engine/places.py.

cdef enum:
    AMOUNT_BITS = 3        # FINEST_EXPONENT in agents/network/wiring.py
    ONCE = 1 << AMOUNT_BITS
    OWN_HEAD = 0           # in place of an amount: the head counts ONCE, and begins the next action's terms


cdef struct Terms:
    int32_t* heads
    int32_t* amounts
    int count


cdef inline void mark_places(int8_t* observation, Wires wires) noexcept nogil:
    """Negate the counts that are set apart, and copy the place in focus to the end. Twice does no harm."""
    cdef int place, i, width = wires.held.shape[1]
    cdef int8_t* copy = observation + wires.inputs.shape[1] - width
    cdef const int32_t* held
    for place in range(wires.apart.shape[0]):
        if observation[wires.apart[place].entry] == wires.apart[place].value:
            held = &wires.held[place, 0]
            for i in range(wires.counts):
                observation[held[i]] = min(observation[held[i]], -observation[held[i]])
    memset(copy, 0, width)
    for place in range(wires.focus.shape[0]):
        if observation[wires.focus[place].entry] == wires.focus[place].value:
            for i in range(width):
                copy[i] = observation[wires.held[place, i]]
            return


cdef inline void add_term(Terms* out, int head, int amount) noexcept nogil:
    """One with no amount is written over by the next."""
    out.heads[out.count], out.amounts[out.count] = head, amount
    out.count += amount != 0


cdef inline void add_sights(Terms* out, const int8_t* seen, const Aim* aim, Wires wires) noexcept nogil:
    """The terms for what an action finds at its place."""
    cdef const Input* input
    cdef uint64_t flags
    cdef int i, head, number
    for i in range(aim.first, aim.last):
        input = &wires.inputs[0, wires.sights[i].entry]
        number = number_at(seen, input)
        if number == 0:
            continue
        head = aim.heads + wires.sights[i].head
        if input.kind <= COUNT:
            add_term(out, head, level_of(number, input) * (ONCE >> input.fineness))
        elif input.kind == APART_COUNT:
            head += number < 0
            add_term(out, head, level_of(max(number, -number), input) * (ONCE >> input.fineness))
        elif input.kind == CARD:
            add_term(out, head + wires.symbols[input.symbols + number] - 1, ONCE)
        elif input.kind == ID:
            add_term(out, head + number - input.low, ONCE)
        else:
            flags = <uint8_t>number
            while flags:
                add_term(out, head + lowest_bit(flags), ONCE)
                flags = without_lowest(flags)


cdef inline void add_up_terms(
    const int32_t* terms, const int32_t* amounts, int count, int64_t* scores
) noexcept nogil:
    """Each action's score, in eighths."""
    cdef int64_t total = 0
    cdef int i, action = -1
    cdef bint is_own
    for i in range(count):
        is_own = amounts[i] == OWN_HEAD
        action += is_own
        total = total * (not is_own) + <int64_t>terms[i] * (amounts[i] + ONCE * is_own)
        scores[action] = total

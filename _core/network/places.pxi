# What a network makes of a game's places: see `Places` in engine/places.py.

cdef enum:
    AMOUNT_BITS = 3        # FINEST_EXPONENT in agents/network/wiring.py
    ONCE = 1 << AMOUNT_BITS
    OWN_HEAD = 0           # in place of an amount: the head counts ONCE, and begins the next action's terms


cdef struct Terms:
    int32_t* heads
    int32_t* amounts
    int count


cdef inline uint64_t nonzero_tops(uint64_t word) noexcept nogil:
    """A word in which the top bit of each byte says whether that byte of this one is other than 0."""
    return word | (word & 0x7F7F7F7F7F7F7F7FULL) + 0x7F7F7F7F7F7F7F7FULL


cdef inline uint64_t passing(const int8_t* observation, const Test* test) noexcept nogil:
    """The top bit of each byte that has the value."""
    cdef uint64_t word
    memcpy(&word, observation + test.entry, sizeof(word))
    return ~nonzero_tops(word ^ test.values) & test.tops


cdef inline const int32_t* held_at(Wires wires, const Test* test, uint64_t passed) noexcept nogil:
    return &wires.held[test.place + (lowest_bit(passed) >> 3), 0]


cdef inline void mark_places(int8_t* observation, Wires wires) noexcept nogil:
    """Negate the counts that are set apart, and copy the place in focus to the end. Twice does no harm."""
    cdef int n, i, width = wires.held.shape[1], counts = wires.counts
    cdef int8_t* copy = observation + wires.inputs.shape[1] - width
    cdef const int32_t* held
    cdef uint64_t passed
    for n in range(wires.apart.shape[0]):
        passed = passing(observation, &wires.apart[n])
        while passed:
            held, passed = held_at(wires, &wires.apart[n], passed), without_lowest(passed)
            for i in range(counts):
                observation[held[i]] = -abs(observation[held[i]])
    memset(copy, 0, width)
    for n in range(wires.focus.shape[0]):
        passed = passing(observation, &wires.focus[n])
        if passed:
            held = held_at(wires, &wires.focus[n], passed)
            for i in range(width):
                copy[i] = observation[held[i]]
            return


cdef inline void add_term(Terms* out, int head, int amount) noexcept nogil:
    """One with no amount is written over by the next."""
    out.heads[out.count], out.amounts[out.count] = head, amount
    out.count += amount != 0


cdef inline void add_sights(Terms* out, const int8_t* seen, const Aim* aim, Wires wires) noexcept nogil:
    """The terms for what an action finds at its place."""
    cdef const Input* input
    cdef Sight sight
    cdef uint64_t flags
    cdef int i, head, number
    for i in range(aim.first, aim.last):
        sight = wires.sights[i]
        if not seen[sight.entry] | seen[sight.entry + sight.wide]:
            continue
        input = &wires.inputs[0, sight.entry]
        number, head = number_at(seen, input), aim.heads + sight.head
        if number == 0:
            continue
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

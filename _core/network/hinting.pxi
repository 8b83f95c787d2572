# Calling a game's `hint`: see engine/hints.py.

cpdef enum:
    MOST_HINT = 31         # about an action


@cython.final
cdef class Hinter:
    """`wires` is a `HintWires` of agents/network/hinting.py."""

    def __cinit__(self, wires):
        self.arguments = wires,
        self.rules = <const Rules*><size_t>import_module(wires.extension).RULES_ADDRESS
        self.facts, self.action_cards = wires.facts.view(np.uint8), wires.action_cards
        self.cards = len(wires.facts) - 1
        self.start, self.size, self.first_head, self.width = wires.start, wires.size, wires.head, wires.width

    def __reduce__(self):
        return Hinter, self.arguments

    cdef void hint(
        self, int8_t* observation, const int32_t* legal, int count, uint8_t* out, void* memo
    ) noexcept nogil:
        """Write the position's hints after the observation, and the legal actions' in `out`."""
        cdef Glance glance = Glance(
            observation, legal, count, &self.facts[0], self.cards, &self.action_cards[0],
            observation + self.start, out, memo,
        )
        memset(glance.position, 0, self.size)
        memset(out, 0, count * self.width)
        self.rules.hint(&glance)


cdef inline uint64_t hints_given(const uint8_t* hints, int count) noexcept nogil:
    """A bit for each that is not 0. They are read a word at a time, past their end."""
    cdef uint64_t word, flags = 0
    cdef int first
    for first in range(0, count, 8):
        memcpy(&word, hints + first, 8)
        word = nonzero_tops(word)
        flags |= gather_bits(<const int8_t*>&word, 1, 7) << first
    return flags & bits_below(count)


cdef inline void add_hints(Terms* out, const uint8_t* hints, Hinter hinter) noexcept nogil:
    """The terms for one action's."""
    cdef uint64_t given = hints_given(hints, hinter.width)
    cdef int i, number, first_head = hinter.first_head
    while given:
        i, given = lowest_bit(given), without_lowest(given)
        number = hints[i] & MOST_HINT
        add_term(out, first_head + MOST_HINT * i + number - 1, ONCE * (number != 0))

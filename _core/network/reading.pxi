# From an observation to terms of the first layer. A seat's next observation differs from its last in a few
# entries, so only those are read, and the sums are mended instead of being added up again.

cdef enum:
    MOST_RANKED = 5
    MOST_CHANGES = 8       # from one entry


@cython.final
cdef class Wires:
    """How the observations and actions of one game reach a network. `agents/network/wiring.py` lays them."""

    def __cinit__(self, inputs, heads, symbols, ranking, places):
        self.arguments = inputs, heads, symbols, ranking, places
        self.inputs, self.heads, self.symbols, self.ranking = inputs, heads, symbols, ranking
        self.aims, self.sights, self.focus, self.apart, self.held, self.counts = places
        self.size = padded(self.inputs.shape[1])
        self.most_terms = len(self.aims) + MOST_CHANGES * (places.aims["last"] - places.aims["first"]).sum()
        if len(ranking) > MOST_RANKED:
            raise ValueError(f"Standard views can rank at most {MOST_RANKED} things.")

    def __reduce__(self):
        return Wires, self.arguments


cdef inline int view_of(const int8_t* observation, Wires wires) noexcept nogil:
    """Where the permutation that sorts the ranked things stands among all, in dictionary order."""
    cdef int scores[MOST_RANKED]
    cdef int thing, term, total, later, view = 0, things = wires.ranking.shape[0]
    for thing in range(things):
        total = 0
        for term in range(wires.ranking.shape[1]):
            total += observation[wires.ranking[thing, term, 0]] * wires.ranking[thing, term, 1]
        scores[thing] = total
    for thing in range(things):
        view *= things - thing
        for later in range(thing + 1, things):
            view += scores[later] > scores[thing]
    return view


cdef inline Change* add_change(Change* out, int row, int symbol, int amount) noexcept nogil:
    """One with no amount is written over by the next."""
    out[0] = Change(row, symbol, amount)
    return out + (amount != 0)


cdef inline Change* change_count(Change* out, const Input* input, int part, int was, int now) noexcept nogil:
    return add_change(out, input.row + part, 0, level_of(now, input) - level_of(was, input))


cdef inline Change* change_id(
    Change* out, const Input* input, const uint16_t* symbols, int was, int now
) noexcept nogil:
    """An id has a row for being there, and one that multiplies its symbol. Another player's card has
    two more."""
    cdef int old_row = input.row + 2 * (input.kind == CARD and was < 0)
    cdef int new_row = input.row + 2 * (input.kind == CARD and now < 0)
    cdef bint stays = was != 0 and now != 0 and old_row == new_row
    out = add_change(out, old_row, 0, -(was != 0 and not stays))
    out = add_change(out, new_row, 0, now != 0 and not stays)
    out = add_change(out, old_row + 1, symbols[input.symbols + was], -(was != 0))
    return add_change(out, new_row + 1, symbols[input.symbols + now], now != 0)


cdef inline Change* change_bits(Change* out, const Input* input, int was, int now) noexcept nogil:
    cdef uint64_t flipped = <uint8_t>(was ^ now)
    cdef int place
    while flipped:
        place = lowest_bit(flipped)
        out = add_change(out, input.row + place, 0, 2 * (now >> place & 1) - 1)
        flipped = without_lowest(flipped)
    return out


@cython.final
cdef class Reader:
    """Remembers each seat's last observation. It serves one thread at a time."""

    def __cinit__(self, Wires wires):
        cdef Seat seat
        self.wires = wires
        self.buffers = np.zeros((MAX_PLAYERS + 1, wires.size), np.int8)
        self.words, self.places = np.empty((2, wires.size + SPARE_PLACES), np.int32)
        self.storage = np.empty(MOST_CHANGES * wires.size * sizeof(Change), np.uint8)
        self.heads, self.amounts = np.empty((2, wires.most_terms + 1), np.int32)
        self.changes = <Change*>&self.storage[0]
        self.fresh = &self.buffers[<int>MAX_PLAYERS, 0]
        for seat in range(MAX_PLAYERS):
            self.last[seat], self.view[seat] = &self.buffers[seat, 0], -1

    cdef void read(self, Seat seat) noexcept nogil:
        """Find the changes from the seat's last observation to `fresh`, which then takes its place."""
        cdef int8_t* now = self.fresh
        cdef int8_t* was = self.last[seat]
        mark_places(now, self.wires)
        cdef int view = view_of(now, self.wires)
        self.is_new = view != self.view[seat]
        if self.is_new:
            memset(was, 0, self.wires.size)
        cdef int32_t* places = &self.places[0]
        cdef const Input* inputs = &self.wires.inputs[view, 0]
        cdef const Input* input
        cdef Change* out = self.changes
        cdef int i, old, new, done = -1
        for i in range(differences(now, was, self.wires.size, &self.words[0], places, NULL)):
            input = &inputs[places[i]]
            if input.first == done:  # the second half of a wide number
                continue
            done, old, new = input.first, number_at(was, input), number_at(now, input)
            if input.kind == COUNT:
                out = change_count(out, input, 0, old, new)
            elif input.kind == APART_COUNT:
                out = change_count(out, input, 0, max(old, 0), max(new, 0))
                out = change_count(out, input, 1, max(-old, 0), max(-new, 0))
            elif input.kind == BITS:
                out = change_bits(out, input, old, new)
            else:
                out = change_id(out, input, &self.wires.symbols[0], old, new)
        self.count = out - self.changes
        self.fresh, self.last[seat], self.view[seat] = was, now, view

    cdef void list_terms(self, Seat seat, const int32_t* legal, int count) noexcept nogil:
        """Those of the legal actions in the seat's last observation. An only action has just its own head."""
        cdef Terms out = Terms(&self.heads[0], &self.amounts[0], 0)
        cdef int i
        for i in range(count):
            out.heads[out.count] = self.wires.heads[self.view[seat], legal[i]]
            out.amounts[out.count] = OWN_HEAD
            out.count += 1
            if count > 1:
                add_sights(&out, self.last[seat], &self.wires.aims[legal[i]], self.wires)
        self.terms = out.count


cdef inline int list_marked(const uint8_t* mask, int length, int32_t* out) noexcept nogil:
    """`out` needs room for one more than the length."""
    cdef int i, count = 0
    for i in range(length):
        out[count] = i
        count += mask[i] != 0
    return count


def read_each(Wires wires, const int8_t[:, ::1] observations, const uint8_t[:, ::1] masks):
    """How many changes and terms each row has, and the bytes of the changes, the heads and the amounts."""
    cdef Reader reader = Reader(wires)
    cdef int32_t[::1] legal = np.empty(masks.shape[1] + 1, np.int32)
    cdef Py_ssize_t i
    lengths = np.zeros((2, len(observations)), np.int64)
    cdef int64_t[:, ::1] length = lengths
    changes, heads, amounts = bytearray(), bytearray(), bytearray()
    for i in range(observations.shape[0]):
        memcpy(reader.fresh, &observations[i, 0], observations.shape[1])
        reader.view[0] = -1
        reader.read(0)
        reader.list_terms(0, &legal[0], list_marked(&masks[i, 0], masks.shape[1], &legal[0]))
        length[0, i], length[1, i] = reader.count, reader.terms
        changes += (<char*>reader.changes)[:reader.count * sizeof(Change)]
        heads += (<char*>&reader.heads[0])[:reader.terms * sizeof(int32_t)]
        amounts += (<char*>&reader.amounts[0])[:reader.terms * sizeof(int32_t)]
    return lengths, changes, heads, amounts

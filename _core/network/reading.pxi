# From an observation to terms of the first layer. A seat's next observation differs from its last in a few
# entries, so only those are read, and the sums are mended instead of being added up again.

cdef enum:
    MOST_RANKED = 5
    MOST_CHANGES = 8       # from one entry


@cython.final
cdef class Wires:
    """How the observations and actions of one game reach a network. `agents/network/wiring.py` lays them."""

    def __cinit__(self, inputs, heads, symbols, ranking, places, Hinter hinter):
        self.arguments, self.hinter = (inputs, heads, symbols, ranking, places, hinter), hinter
        self.inputs, self.heads, self.symbols, self.ranking = inputs, heads, symbols, ranking
        self.aims, self.sights, self.focus, self.apart, self.held, self.counts = places
        self.size = padded(self.inputs.shape[1] + sizeof(uint64_t))    # a Test reads a whole word
        self.most_terms = len(self.aims) + MOST_CHANGES * (places.aims["last"] - places.aims["first"]).sum()
        self.most_terms += len(self.aims) * (0 if hinter is None else hinter.width)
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


cdef inline Change* change_apart(Change* out, const Input* input, int was, int now) noexcept nogil:
    """A count that is set apart is negative, and has the second row."""
    cdef int old = level_of(abs(was), input), new = level_of(abs(now), input)
    cdef int stays = (was < 0) == (now < 0)
    out = add_change(out, input.row + (was < 0), 0, (stays - 1) * old)
    return add_change(out, input.row + (now < 0), 0, new - stays * old)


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
    cdef int place
    for place in range(8):
        out = add_change(out, input.row + place, 0, (now >> place & 1) - (was >> place & 1))
    return out


# The entries that have changed, sorted by kind so that no branch need turn on it.
cdef struct Sorting:
    const Input* inputs
    int32_t* entries       # a run of `room` for each kind. Flags go with counts, and cards with ids
    int room
    int counts[5]


cdef inline void sort_by_kind(Sorting* sorting, const int32_t* places) noexcept nogil:
    cdef const Input* input
    cdef int i, kind, done = -1
    for i in range(sorting.room):
        input = &sorting.inputs[places[i]]
        kind = min(max(input.kind, <int>COUNT), <int>ID)
        sorting.entries[kind * sorting.room + sorting.counts[kind]] = places[i]
        sorting.counts[kind] += input.first != done  # not the second half of a wide number
        done = input.first


cdef inline Change* changes_of_kind(
    Change* out, const Sorting* sorting, int kind, const uint16_t* symbols,
    const int8_t* was, const int8_t* now,
) noexcept nogil:
    cdef Input input
    cdef int i, old, new
    for i in range(sorting.counts[kind]):
        input = sorting.inputs[sorting.entries[kind * sorting.room + i]]
        if kind == BITS:
            out = change_bits(out, &input, number_at(was, &input), number_at(now, &input))
        elif kind == APART_COUNT:
            out = change_apart(out, &input, number_at(was, &input), number_at(now, &input))
        elif kind == COUNT:
            old, new = level_of(number_at(was, &input), &input), level_of(number_at(now, &input), &input)
            out = add_change(out, input.row, 0, new - old)
        else:
            out = change_id(out, &input, symbols, number_at(was, &input), number_at(now, &input))
    return out


cdef inline Change* list_changes(
    Change* out, const Sorting* sorting, const uint16_t* symbols, const int8_t* was, const int8_t* now
) noexcept nogil:
    out = changes_of_kind(out, sorting, COUNT, symbols, was, now)
    out = changes_of_kind(out, sorting, APART_COUNT, symbols, was, now)
    out = changes_of_kind(out, sorting, BITS, symbols, was, now)
    return changes_of_kind(out, sorting, ID, symbols, was, now)


@cython.final
cdef class Reader:
    """Remembers each seat's last observation. It serves one thread at a time."""

    def __cinit__(self, Wires wires):
        cdef Seat seat
        self.wires = wires
        self.buffers = aligned((MAX_PLAYERS + 1, wires.size), np.int8)
        self.words, self.places = np.empty((2, wires.size + SPARE_PLACES), np.int32)
        self.by_kind = np.empty((ID + 1) * wires.size, np.int32)
        self.storage = np.empty(MOST_CHANGES * wires.size * sizeof(Change), np.uint8)
        self.heads, self.amounts = np.empty((2, wires.most_terms + 1), np.int32)
        if wires.hinter is not None:
            self.hints = np.zeros(len(wires.aims) * wires.hinter.width + sizeof(uint64_t), np.uint8)
            self.memo = aligned(MEMO_SIZE, np.uint8)
        self.changes = <Change*>&self.storage[0]
        self.fresh = &self.buffers[<int>MAX_PLAYERS, 0]
        for seat in range(MAX_PLAYERS):
            self.last[seat], self.view[seat] = &self.buffers[seat, 0], -1

    cdef void look(self, Seat seat, const int32_t* legal, int count) noexcept nogil:
        """Find the changes and the terms of the observation in `fresh`."""
        if self.wires.hinter is not None:
            self.wires.hinter.hint(self.fresh, legal, count, &self.hints[0], &self.memo[0])
        self.read(seat)
        self.list_terms(seat, legal, count)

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
        cdef int count = differences(now, was, self.wires.size, &self.words[0], places, NULL)
        cdef Sorting sorting = Sorting(&self.wires.inputs[view, 0], &self.by_kind[0], count, [0, 0, 0, 0, 0])
        sort_by_kind(&sorting, places)
        self.count = list_changes(self.changes, &sorting, &self.wires.symbols[0], was, now) - self.changes
        self.fresh, self.last[seat], self.view[seat] = was, now, view

    cdef void list_terms(self, Seat seat, const int32_t* legal, int count) noexcept nogil:
        """Those of the legal actions in the seat's last observation. An only action has just its own head."""
        cdef Terms out = Terms(&self.heads[0], &self.amounts[0], 0)
        cdef int i
        for i in range(count):
            out.heads[out.count] = self.wires.heads[self.view[seat], legal[i]]
            out.amounts[out.count] = OWN_HEAD
            out.count += 1
            if count == 1:
                break
            add_sights(&out, self.last[seat], &self.wires.aims[legal[i]], self.wires)
            if self.wires.hinter is not None:
                add_hints(&out, &self.hints[i * self.wires.hinter.width], self.wires.hinter)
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
        reader.look(0, &legal[0], list_marked(&masks[i, 0], masks.shape[1], &legal[0]))
        length[0, i], length[1, i] = reader.count, reader.terms
        changes += (<char*>reader.changes)[:reader.count * sizeof(Change)]
        heads += (<char*>&reader.heads[0])[:reader.terms * sizeof(int32_t)]
        amounts += (<char*>&reader.amounts[0])[:reader.terms * sizeof(int32_t)]
    return lengths, changes, heads, amounts

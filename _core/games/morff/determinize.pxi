# Dealing the hands that a player has not held, uniformly over all that fit their sizes and known voids.
#
# Call those hands A, B and C; one that the player has held counts as void in everything. The unseen
# cards fall into groups by which hands may take them. A's share is x cards of the group AB, y of AC and
# the rest from ABC; B and C then split a common pool. Each (x, y) is weighted by the exact number of
# deals that it allows, so there is no rejection, and tight constraints only make the sum shorter.

cdef struct Unseen:
    CardSet ab             # cards that only A or B may hold
    CardSet ac
    CardSet bc
    CardSet abc
    int room_a             # the size of A, less the cards that only it may hold
    int room_b

cdef uint32_t[31][31] CHOOSE    # binomials up to the 30 cards of three hands


cdef void fill_binomials() noexcept nogil:
    cdef int n, k
    for n in range(31):
        CHOOSE[n][0] = 1
        for k in range(1, n + 1):
            CHOOSE[n][k] = CHOOSE[n - 1][k - 1] + CHOOSE[n - 1][k]


fill_binomials()


cdef inline uint64_t choose(int n, int k) noexcept nogil:
    return CHOOSE[n][k] if 0 <= k <= n else 0


cdef inline uint64_t deals_with(const Unseen* unseen, int x, int y) noexcept nogil:
    """How many deals give A exactly x cards of AB and y of AC."""
    cdef int ab = count_bits(unseen.ab), free = count_bits(unseen.abc)
    cdef int from_free = unseen.room_a - x - y
    if not 0 <= from_free <= free:
        return 0
    return (
        choose(ab, x) * choose(count_bits(unseen.ac), y) * choose(free, from_free)
        * choose(count_bits(unseen.bc) + free - from_free, unseen.room_b - (ab - x))
    )


cdef inline (int, int) pick_shares(const Unseen* unseen, uint64_t roll) noexcept nogil:
    """The (x, y) of a deal drawn uniformly."""
    cdef int most_x = min(count_bits(unseen.ab), unseen.room_a)
    cdef int most_y = min(count_bits(unseen.ac), unseen.room_a)
    cdef uint64_t total = 0, ways
    cdef int x, y
    if most_x == 0 and most_y == 0:
        return 0, 0
    for x in range(most_x + 1):
        for y in range(most_y + 1):
            total += deals_with(unseen, x, y)
    roll %= total  # at least 1, since the true deal fits, and under 2**43
    for x in range(most_x + 1):
        for y in range(most_y + 1):
            ways = deals_with(unseen, x, y)
            if roll < ways:
                return x, y
            roll -= ways
    return 0, 0


cdef inline CardSet some_of(CardSet cards, int count, uint64_t key, uint32_t* counter) noexcept nogil:
    """A uniform choice of `count` of the cards."""
    cdef CardSet left = cards
    cdef int size = count_bits(cards), i
    for i in range(count):
        left ^= nth_bit(left, random_below(key, HIDDEN_STREAM, counter[0] + i, size - i))
    counter[0] += count
    return cards ^ left


cdef inline CardSet cards_allowed(ColourSet voids) noexcept nogil:
    return whole_pack() & ~whole_colours(voids)


cdef inline void determinize(State* state, const Tables* tables, Seat player) noexcept nogil:
    cdef uint64_t key = state.head._key
    cdef CardSet cards = 0
    cdef CardSet[3] may_hold     # for A, B and C
    cdef int[3] size
    cdef Seat seat
    cdef int i, x, y
    for i in range(3):
        seat = left_of(player, i + 1)
        may_hold[i] = size[i] = 0
        if not has_held(state, i + 1):
            may_hold[i] = cards_allowed(state.voids[seat])
            size[i] = count_bits(state.hands[seat])
            cards |= state.hands[seat]
            state.hands[seat] = 0

    cdef CardSet a = cards & ~may_hold[1] & ~may_hold[2]
    cdef CardSet b = cards & ~may_hold[0] & ~may_hold[2]
    cdef Unseen unseen = Unseen(
        ab=cards & may_hold[0] & may_hold[1] & ~may_hold[2],
        ac=cards & may_hold[0] & ~may_hold[1] & may_hold[2],
        bc=cards & ~may_hold[0] & may_hold[1] & may_hold[2],
        abc=cards & may_hold[0] & may_hold[1] & may_hold[2],
        room_a=size[0] - count_bits(a),
        room_b=size[1] - count_bits(b),
    )
    x, y = pick_shares(&unseen, random_word(key, HIDDEN_STREAM, 0))
    cdef uint32_t counter = 2  # past the word just used
    a |= some_of(unseen.ab, x, key, &counter)
    a |= some_of(unseen.ac, y, key, &counter)
    a |= some_of(unseen.abc, unseen.room_a - x - y, key, &counter)
    b |= unseen.ab & ~a
    b |= some_of((unseen.bc | unseen.abc) & ~a, size[1] - count_bits(b), key, &counter)

    state.hands[left_of(player, 1)] |= a
    state.hands[left_of(player, 2)] |= b
    state.hands[left_of(player, 3)] |= cards ^ a ^ b

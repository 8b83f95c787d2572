# What the solver remembers of positions between tricks.
#
# Ranks are relative: only the order of the cards that are left matters. An entry also notes how many of
# each colour's top cards played a part in its proof. It then holds for every position that has the same
# lengths and the same owners of those cards, wherever the small ones lie.

cdef struct Pattern:
    uint64_t lengths       # four bits for each hand's count of each colour but the last, which follows
    CardSet odd            # by rank from the top of each colour: the cards of hands 1 and 3
    CardSet upper          # and those of hands 2 and 3
    uint32_t question      # the trick, its leader, and the last trick's weight


cdef struct Proof:
    uint64_t lengths
    CardSet odd
    CardSet upper
    CardSet fixed          # the ranks from the top to which `odd` and `upper` apply
    uint32_t next          # in the same bucket; 0 for none
    uint16_t question
    int8_t least           # bounds on the worth of team 0's tricks from here on
    int8_t most


cdef struct Proofs:
    uint32_t* buckets
    uint32_t bucket_mask
    Proof* pool            # its first is left empty
    uint32_t used
    uint32_t room


cdef inline void forget_proofs(Proofs* proofs) noexcept nogil:
    memset(proofs.buckets, 0, (<size_t>proofs.bucket_mask + 1) * sizeof(uint32_t))
    proofs.used = 1


cdef void open_proofs(Proofs* proofs, const Workspace* workspace, int tricks_left) noexcept nogil:
    """A short ending gets few buckets, since they must all be cleared."""
    cdef size_t buckets = 64
    while buckets < bit(6 + tricks_left) and 16 * buckets * sizeof(uint32_t) <= workspace.size:
        buckets *= 2
    proofs.buckets, proofs.bucket_mask = <uint32_t*>workspace.memory, buckets - 1
    proofs.pool = <Proof*>(proofs.buckets + buckets)
    proofs.room = min((workspace.size - buckets * sizeof(uint32_t)) // sizeof(Proof), <size_t>bit(31))
    forget_proofs(proofs)


cdef inline void find_pattern(Pattern* pattern, const CardSet* hands, uint32_t question) noexcept nogil:
    cdef CardSet odd = hands[1] | hands[3], upper = hands[2] | hands[3], left = hands[0] | odd | upper, cards
    cdef CardId card, from_top
    cdef Colour colour
    cdef int hand
    pattern[0] = Pattern(0, 0, 0, question)
    for colour in range(<Colour>COLOURS):
        cards, from_top = left & whole_colour(colour), RANKS * colour
        while cards:
            card = highest_bit(cards)
            cards ^= bit(card)
            pattern.odd |= <CardSet>has_bit(odd, card) << from_top
            pattern.upper |= <CardSet>has_bit(upper, card) << from_top
            from_top += 1
    for hand in range(SEATS):
        pattern.lengths = pattern.lengths << 16 | four_lengths(hands[hand])


cdef inline uint32_t four_lengths(CardSet hand) noexcept nogil:
    """The counts of the first four colours, four bits each."""
    cdef uint32_t counts = <uint32_t>hand
    counts -= counts >> 1 & 0x55555555U
    counts = (counts & 0x33333333U) + (counts >> 2 & 0x33333333U)
    counts = (counts + (counts >> 4)) & 0x0F0F0F0FU
    return (counts | counts >> 12) & 0xFFFF


cdef inline CardSet down_to(CardSet left, CardSet decisive, Colour colour) noexcept nogil:
    """The cards left of a colour, from the top down to the lowest that is `decisive`."""
    return left & whole_colour(colour) & -only_lowest(decisive & whole_colour(colour))


cdef inline CardSet as_top_ranks(CardSet left, CardSet decisive) noexcept nogil:
    cdef CardSet ranks = 0
    cdef Colour colour
    for colour in range(<Colour>COLOURS):
        ranks |= bits_below(count_bits(down_to(left, decisive, colour))) << RANKS * colour
    return ranks


cdef inline CardSet as_lowest_cards(CardSet left, CardSet top_ranks) noexcept nogil:
    """The inverse of `as_top_ranks`: the lowest decisive card of each colour."""
    cdef CardSet cards, decisive = 0
    cdef Colour colour
    cdef int count
    for colour in range(<Colour>COLOURS):
        cards, count = left & whole_colour(colour), count_bits(top_ranks & whole_colour(colour))
        if count:
            decisive |= nth_bit(cards, count_bits(cards) - count)
    return decisive


cdef inline uint32_t* bucket_of(const Proofs* proofs, const Pattern* pattern) noexcept nogil:
    return &proofs.buckets[mix(pattern.lengths + mix(pattern.question)) & proofs.bucket_mask]


cdef inline bint fits(const Proof* proof, const Pattern* pattern) noexcept nogil:
    cdef CardSet differing = (proof.odd ^ pattern.odd) | (proof.upper ^ pattern.upper)
    if differing & proof.fixed:
        return False
    return proof.lengths == pattern.lengths and proof.question == pattern.question


cdef inline const Proof* find_proof(Proofs* proofs, const Pattern* pattern, int need) noexcept nogil:
    """One that settles whether `need` is reached, or null. It moves to the front, as it may serve again."""
    cdef uint32_t* first = bucket_of(proofs, pattern)
    cdef uint32_t* link = first
    cdef uint32_t found
    cdef Proof* proof
    while link[0]:
        proof = &proofs.pool[link[0]]
        if not proof.least < need <= proof.most and fits(proof, pattern):
            found, link[0] = link[0], proof.next
            proof.next, first[0] = first[0], found
            return proof
        link = &proof.next
    return NULL


cdef inline void add_proof(
    Proofs* proofs, const Pattern* pattern, CardSet fixed, int need, bint reached
) noexcept nogil:
    if proofs.used == proofs.room:
        forget_proofs(proofs)
    cdef uint32_t* first = bucket_of(proofs, pattern)
    proofs.pool[proofs.used] = Proof(
        pattern.lengths, pattern.odd, pattern.upper, fixed, first[0], pattern.question,
        need if reached else 0, 127 if reached else need - 1,
    )
    first[0] = proofs.used
    proofs.used += 1

# A network's hints, which hints.pxd lists.

cdef enum:
    LISTED_COMMITS = 4     # at a Site
    EMBER_SUMS = 0xFF      # a bit for each amount that can be spent, up to 7


cdef struct Tally:
    int leads[SITES]
    int filled[2][SITES]
    int arriving           # the Power of the Spirit that waits for a Site


cdef inline const Facts* facts_of(const Glance* glance, int card) noexcept nogil:
    return <const Facts*>glance.facts + card


cdef inline void tally_board(const Observation* seen, Tally* tally) noexcept nogil:
    cdef int row, site, slot
    tally.arriving = 0
    for site in range(SITES):
        tally.leads[site] = 0
        for row in range(2):
            tally.filled[row][site] = 0
            for slot in range(SITE_SLOTS):
                tally.leads[site] += (1 - 2 * row) * seen.power[row][site][slot]
                tally.filled[row][site] += seen.occupied[row][site][slot]
                tally.arriving += (1 - 2 * row) * seen.power[row][site][slot] * seen.moving[row][site][slot]


cdef inline void tally_commits(const Glance* glance, int row, Tally* tally) noexcept nogil:
    """After the flip a committed Spirit is on the board already."""
    cdef const Observation* seen = <const Observation*>glance.observation
    cdef PositionHints* hints = <PositionHints*>glance.position
    cdef int[SITES] listed = [0, 0, 0]
    cdef const int8_t* commit
    cdef int place, card, site
    for place in range(DECK_SIZE):
        commit = seen.commits[row][place]
        card, site = card_number(glance, commit), within(commit[2], 0, SITES) - 1
        if card == 0:
            return
        if site == NONE:
            memcpy(hints.placing[0], commit, 2)
            tally.arriving = facts_of(glance, card).power
            continue
        if listed[site] < LISTED_COMMITS:
            memcpy(hints.committed[row][site][listed[site]], commit, 2)
            listed[site] += 1
        if seen.phase[<int>COMMIT]:
            tally.leads[site] += facts_of(glance, card).power
            tally.filled[row][site] += commit[3] != 0


cdef inline int rank_of_site(const Tally* tally, Site site) noexcept nogil:
    """0 for the first of those with the lowest lead."""
    cdef int other, rank = 0
    for other in range(SITES):
        rank += SITES * tally.leads[other] + other < SITES * tally.leads[site] + site
    return rank


cdef inline void hint_position(
    const Observation* seen, const Tally* tally, PositionHints* out
) noexcept nogil:
    cdef int site, lead
    for site in range(SITES):
        lead = tally.leads[site]
        write_lead(out.leads[site], lead)
        write_lead(out.sorted_leads[rank_of_site(tally, site)], lead)
        out.far_leads[site] = rungs(min(4, (lead - 8) // 2)) | rungs(min(4, (-lead - 8) // 2)) << 4
        out.filled[site] = rungs(min(4, tally.filled[0][site])) | rungs(min(4, tally.filled[1][site])) << 4
    write_lead(out.slava_lead, seen.slava[0] - seen.slava[1])
    out.slava[0] = rungs(seen.slava[0] + 8 - <int>WINNING_SLAVA)
    out.slava[1] = rungs(seen.slava[1] + 8 - <int>WINNING_SLAVA)
    out.turn, out.embers = rungs(seen.turn), rungs(seen.embers)


cdef inline void hint_site(const Tally* tally, Site site, ActionHints* out) noexcept nogil:
    cdef int lead = tally.leads[site]
    out.site_lead = 16 + within(lead, -15, 15)
    out.site_outcome = 16 + within(lead + tally.arriving, -15, 15)
    out.site_room = 1 + 5 * within(tally.filled[0][site], 0, 4) + within(tally.filled[1][site], 0, 4)
    out.site_rank = 1 + 3 * rank_of_site(tally, site) + (lead >= 0) + (lead > 0)


cdef inline void hint_target(
    const Observation* seen, const Tally* tally, UnitId slot, ActionHints* out
) noexcept nogil:
    cdef int row = owner_of(slot), site = site_of(slot)
    out.target_lead = 8 + 15 * row + within(tally.leads[site], -7, 7)
    out.target_power = 1 + 15 * row + within(seen.power[row][site][slot % <int>SITE_SLOTS], 0, 14)


cdef inline int printed_price(const Glance* glance, Action action) noexcept nogil:
    cdef const Observation* seen = <const Observation*>glance.observation
    cdef const Facts* card = facts_of(glance, glance.action_cards[action])
    if action == INVOKE:
        return facts_of(glance, card_number(glance, seen.warden[0])).cost
    if action == card.play or action == DONE:
        return card.cost
    return max(0, card.reborn_cost + seen.reborn_markup[0])


cdef inline void hint_commits(const Glance* glance, ActionHints* out) noexcept nogil:
    """A second copy of a card is not counted on."""
    cdef const Observation* seen = <const Observation*>glance.observation
    cdef int[KINDS] prices
    cdef int i, other, left, count = min(glance.count, <int>KINDS)
    cdef unsigned sums
    for i in range(count):
        prices[i] = min(printed_price(glance, glance.legal[i]), 8)
    for i in range(count):
        left, sums = within(seen.embers - prices[i], 0, 7), 1
        for other in range(count if glance.legal[i] != DONE else 0):
            sums |= sums << prices[other] * (other != i) & EMBER_SUMS
        out[i].embers_left = 1 + min(left, 6) + 7 * min(3, left - highest_bit(sums & bits_below(left + 1)))


cdef void hint(const Glance* glance) noexcept nogil:
    cdef const Observation* seen = <const Observation*>glance.observation
    cdef ActionHints* out = <ActionHints*>glance.actions
    cdef Tally tally
    cdef Action action
    cdef int i
    tally_board(seen, &tally)
    tally_commits(glance, 0, &tally)
    tally_commits(glance, 1, &tally)
    hint_position(seen, &tally, <PositionHints*>glance.position)
    if seen.question[<int>COMMIT_CARD]:
        hint_commits(glance, out)
    for i in range(glance.count):
        action = glance.legal[i]
        if FIRST_SITE <= action < FIRST_TARGET:
            hint_site(&tally, action - FIRST_SITE, &out[i])
        elif FIRST_TARGET <= action < FIRST_TARGET + SLOTS:
            hint_target(seen, &tally, action - FIRST_TARGET, &out[i])

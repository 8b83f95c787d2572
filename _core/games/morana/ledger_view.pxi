# The parts of `observe` and `validate` that are about the Ledger. All of it is open.

cdef void write_flags(unsigned flags, int count, int8_t* out) noexcept nogil:
    cdef int place
    for place in range(count):
        out[place] = has_bit(flags, place)


cdef void observe_account(const Account* account, int row, LedgerObservation* view) noexcept nogil:
    cdef const Terms* terms
    cdef int turn
    for turn in range(2):
        terms = &account.next_turn if turn else &account.this_turn
        view.extra_embers[row][turn] = terms.embers
        memcpy(view.markups[row][turn], terms.markups, COMMIT_DEEDS)
        write_flags(terms.bars, SITES * DEEDS, view.bars[row][turn])
    write_flags(account._bars, SITES * DEEDS, view.bars[row][2])
    memcpy(view.savings[row], account.savings, sizeof(account.savings))
    memcpy(view.boosts[row], account.boosts, sizeof(account.boosts))
    memcpy(view.played[row], account.played, sizeof(account.played))


cdef void observe_ledger(const State* state, Seat player, RichObservation* before) noexcept nogil:
    cdef LedgerObservation* view = <LedgerObservation*>(before + 1)
    cdef const Ledger* ledger = ledger_of(state)
    cdef int row
    for row in range(2):
        memcpy(view.counters[row], &ledger.counters[SIDE_SLOTS * (player ^ row)], SIDE_SLOTS)
        memcpy(view.lingering_power[row], &ledger.lingering[SIDE_SLOTS * (player ^ row)], SIDE_SLOTS)
        observe_account(&ledger.accounts[player ^ row], row, view)
    write_spirits(ledger.silenced, player, view.silenced)
    write_spirits(ledger.ward_lingers, player, view.lingering_ward)
    write_spirits(ledger.rooted_lingers, player, view.lingering_rooted)
    memcpy(view.upsets, ledger.upsets, SITES)
    write_flags(ledger.hushed, 1 + MAX_WAITING, view.hushed)


cdef bint are_terms(const Terms* terms) noexcept nogil:
    cdef int deed
    for deed in range(COMMIT_DEEDS):
        if abs(<int>terms.markups[deed]) > POWER_LIMIT:
            return False
    return abs(<int>terms.embers) <= MAX_COST and terms.bars >> SITES * DEEDS == 0


cdef bint is_account(const Account* account, bint flipped) noexcept nogil:
    cdef int place, played = 0, most = account.savings[EITHER_CARD]
    for place in range(COMMIT_DEEDS):
        most = max(most, <int>account.savings[place], <int>account.boosts[place])
    for place in range(SITES):
        played += account.played[0][place] + account.played[1][place]
    return (
        are_terms(&account.this_turn) and are_terms(&account.next_turn)
        and most <= MAX_COUNT and played <= DECK_SIZE * flipped and not account._spare
    )


cdef const char* check_ledger(const State* state) noexcept nogil:
    cdef const Ledger* ledger = ledger_of(state)
    cdef unsigned falls = extra_of(state).current.what == A_FALL
    cdef int place, most
    for place in range(SET_ASIDE + 1):
        most = MAX_COUNT * has_bit(state.occupied, place)
        if ledger.counters[place] > most or abs(<int>ledger.lingering[place]) > most:
            return "counters, or Power that ends with the next turn, are out of range or in an empty slot"
    if (ledger.silenced | ledger.ward_lingers | ledger.rooted_lingers) & ~state.occupied:
        return "an empty slot is silenced, or has a keyword that ends with the next turn"
    for place in range(MAX_WAITING):
        falls |= unit_if(extra_of(state).waiting[place].what == A_FALL, 1 + place)
    if ledger.hushed & ~falls:
        return "an event that is no fall is marked as that of a silenced Spirit"
    if max(ledger.upsets[0], ledger.upsets[1], ledger.upsets[2]) > EVEN_IF_ABSENT or not is_zero(
        ledger._spare, sizeof(ledger._spare)
    ):
        return "who scores a Site is damaged"
    for place in range(2):
        if not is_account(&ledger.accounts[place], state.phase > COMMIT):
            return "a player's terms are out of range, or they have played cards before the flip"
    return NULL

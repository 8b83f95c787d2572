# Traps that are sprung in the middle of a cast, and damage that is prevented.


cdef inline bint is_interruptible(const State* state, const Tables* tables, const Run* run) noexcept nogil:
    """Whether a script is a cast by the turn's player (interrupt.moments)."""
    cdef int type = tables.cards[run.card].type
    return (
        script_of(tables, run).trigger == ON_ACTIVE and type != TRAP and type != CONSUMABLE
        and owner_of(run.card) == active_player(state)
    )


cdef inline bint is_interrupted(const State* state) noexcept nogil:
    """Whether the other player is being asked in the middle of a cast."""
    return state.phase == RESPONSE and state._scripting.run.card != 0


cdef const Step* coming_damage(const Tables* tables, const Run* run) noexcept nogil:
    """The damage that is next, past any steps that only change its amount, or NULL."""
    cdef const Step* step = step_of(tables, run.card, run.at)
    while step.op == DO_MORE or step.op == TEST and step.span == 1 and step[1].op == DO_MORE:
        step += 1
    return step if step.op == DO_DAMAGE or step.op == DO_DIVIDE else NULL


cdef TileSet interrupted_for(const State* state, const Tables* tables, const Run* trap) noexcept nogil:
    """The unit that a Trap would name if it interrupted the running script now, if any (interrupt.window)."""
    cdef const Run* run = &state._scripting.run
    cdef Seat player = owner_of(trap.card)
    cdef TileSet tiles = run.named
    cdef Tile tile
    if script_of(tables, trap).trigger != run.moment:
        return 0
    if run.moment == ON_CASTS:
        tiles = source_unit(run) & ~hidden_from(state, tables, trap, stealthy_units(state, tables))
    elif run.moment == ON_THREATENED:
        tiles = whose(state, run, coming_damage(tables, run).whom)
    while tiles:
        tile = first_in_order(player, tiles)
        tiles ^= only_tile(tile)
        if is_about(state, tables, trap, tile, bit(tables.cards[run.card].type)):
            return only_tile(tile)
    return 0


cdef void negate(State* state, const Tables* tables, Sink* sink) noexcept nogil:
    """(interrupt.negate)"""
    cdef Run* paused = &state._scripting.paused
    if paused.card:
        emit(sink, NEGATED, owner_of(paused.card), tables.cards[paused.card].index, paused.tile, 0, EVERYONE)
        memset(paused, 0, sizeof(Run))


cdef inline void spare(State* state, int relief) noexcept nogil:
    """(interrupt.prevent)"""
    cdef Scripting* scripting = &state._scripting
    if scripting.paused.card:
        scripting.paused.spared, scripting.paused.relief = scripting.run.named, relief


cdef int use_up(Boosts* boosts, int stat, int wanted) noexcept nogil:
    """Take up to so much off a unit's boosts, first off those that end soonest. Returns how much."""
    cdef int8_t* totals[3]
    cdef int i, part, taken = 0
    totals[:] = [&boosts.this_turn[stat], &boosts.next_turn[stat], &boosts.lasting[stat]]
    for i in range(3):
        part = min(wanted - taken, totals[i][0])
        totals[i][0] -= part
        taken += part
    return taken


cdef int unprevented(State* state, const Tables* tables, Tile tile, int amount, Sink* sink) noexcept nogil:
    """What is left of some damage to a unit (lasting.hardy, interrupt.prevent, verb.shield)."""
    cdef const Run* run = &state._scripting.run
    cdef Boosts* boosts = &state._scripting.boosts[tile]
    cdef int left = amount
    if has_bit(tables.lends, HARDY):
        left = max(0, left - stat_of(state, tables, tile, HARDY))
    if has_tile(run.spared, tile):
        left = max(0, left - run.relief) if run.relief else 0
    if boosts.this_turn[INVULNERABLE] or boosts.next_turn[INVULNERABLE]:
        left = 0
    if left and use_up(boosts, BARRIER, 1):
        left = 0
    left -= use_up(boosts, SHIELD, left)
    if left != amount:
        emit_unit(sink, PREVENTED, state, tables, tile, amount - left)
    return left


cdef Tile victim_for(const State* state, const Tables* tables, Tile tile) noexcept nogil:
    """The unit that takes a script's damage in place of another, or else that one (lasting.cover)."""
    cdef Bearer[MAX_BEARERS] bearers
    cdef Seat player = owner_of(state.units[tile].card)
    cdef TileSet others = standing_units(state) & ~only_tile(tile)
    cdef int i
    for i in range(list_bearers(state, tables, player, bearers)):
        if has_bit(tables.programs[bearers[i].card].lends, COVERED) and has_tile(others, bearers[i].tile):
            if lent_by(state, tables, bearers[i], Claim(COVERED, player, tile, NO_CARD, 0)):
                return bearers[i].tile
    return tile


cdef int threat_of(const State* state, const Tables* tables, const Run* cast) noexcept nogil:
    """(interrupt.threat)"""
    cdef const Step* step
    cdef int at, amount
    for at in range(cast.at, script_of(tables, cast).end):
        step = step_of(tables, cast.card, at)
        if step.op == DO_DAMAGE or step.op == DO_DIVIDE:
            if step.amount == MEASURE and has_several_tiles(whose(state, cast, step.of)):
                return 0
            amount = amount_of(state, tables, cast, step)
            if amount and cast.has_unit:
                amount += stat_of(state, tables, cast.tile, POWER)
            return max(0, bounded(amount))
    return 0


cdef void retarget(State* state, const Tables* tables, Tile tile, Sink* sink) noexcept nogil:
    """(interrupt.retarget)"""
    cdef Run* paused = &state._scripting.paused
    if paused.named & set_aside(state) and not has_tile(paused.named, tile):
        paused.named ^= set_aside(state) | only_tile(tile)
        emit_unit(sink, RETARGETED, state, tables, tile, 0)

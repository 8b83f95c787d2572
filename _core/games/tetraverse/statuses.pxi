# Ailments and buffs.

cdef enum:
    AWAY = 1
    TOWARDS = -1


cdef inline bint has_ailment(const Unit* unit) noexcept nogil:
    """The ailments' fields, from `burn` to `exile`, are read as one word, less the byte after them."""
    return as_word(&unit.burn) << 8 != 0


cdef bint is_open_to(
    const State* state, const Tables* tables, Verb ailment, Tile tile, Sink* sink
) noexcept nogil:
    """Whether a unit takes an ailment (ailment.beings, buff.immune). One that is Immune is seen to resist."""
    if has_tile(state._kinds[STRUCTURES], tile):
        return False
    if state.units[tile].immune or trait_of(state, tables, tile, IMMUNE_TRAIT):
        emit_unit(sink, RESISTED, state, tables, tile, ailment)
        return False
    return True


cdef inline bint suffers(
    const State* state, const Tables* tables, Verb ailment, Tile tile, Sink* sink
) noexcept nogil:
    """`is_open_to` for an ailment that stays on the unit, with the event that says so."""
    if not is_open_to(state, tables, ailment, tile, sink):
        return False
    emit_unit(sink, AFFLICTED, state, tables, tile, ailment)
    return True


cdef inline void renew(
    const Tables* tables, uint8_t* damage, uint8_t* turns, const Effect* effect
) noexcept nogil:
    """A Burn or a Poison on top of any other (ailment.reapply, version.one)."""
    if tables.head.version == 1:
        damage[0], turns[0] = max(damage[0], effect.n), max(turns[0], effect.turns)
    elif effect.n * effect.turns >= damage[0] * turns[0]:
        damage[0], turns[0] = effect.n, effect.turns


cdef inline void lose_stealth(State* state, Tile tile) noexcept nogil:
    state.units[tile].stealth = 0
    state._stealthy &= ~only_tile(tile)


cdef inline void cleanse(State* state, Tile tile) noexcept nogil:
    cdef Unit* unit = &state.units[tile]
    unit.burn = unit.burn_turns = unit.poison = unit.poison_turns = 0
    unit.stun = unit.freeze = unit.exile = 0
    note_status(state, tile)


cdef inline void give_stealth(State* state, Tile tile, uint8_t turns) noexcept nogil:
    state.units[tile].stealth = max(state.units[tile].stealth, turns)
    state._stealthy |= tile_if(turns != 0, tile)


cdef Tile shove(
    State* state, const Tables* tables, Tile tile, Tile origin, int way, int steps, Sink* sink
) noexcept nogil:
    """Move a being AWAY from `origin` or TOWARDS it, and return where it stops (ailment.push)."""
    cdef int rank, column, ranks_apart, columns_apart
    cdef Tile onward, start = tile
    for _ in range(steps):
        rank, column = rank_of(tile), tile % COLUMNS
        ranks_apart, columns_apart = rank - rank_of(origin), column - origin % COLUMNS
        if abs(ranks_apart) >= abs(columns_apart):
            rank += way if ranks_apart > 0 else -way
        else:
            column += way if columns_apart > 0 else -way
        onward = tile_at(rank, column)
        if tile == origin or onward == NOWHERE or state.units[onward].card:
            break
        relocate(state, tile, onward)
        tile = onward
    if tile != start:
        emit_unit(sink, SHOVED, state, tables, tile, start)
    return tile

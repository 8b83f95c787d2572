# What a scripted set adds to an observation, and what any player remembers beyond theirs.


cdef void observe_scripts(
    const State* state, const Tables* tables, Seat player, ScriptObservation* seen
) noexcept nogil:
    cdef const Scripting* scripting = &state._scripting
    cdef const Run* run = &scripting.run
    cdef TileSet units = state._kinds[UNITS]
    cdef Tile tile, here
    cdef int8_t* extras = <int8_t*>(seen + 1)    # `stalled`, then `counters`
    cdef int names = tables.counter_names
    cdef int i
    write_card(seen.resolving, tables, run.card)
    seen.script, seen.script_step = run.script, run.at
    seen.waiting, seen.scripts_begun = queue_length(state), scripting.scripts
    if state.phase >= PICKING_UNIT and run.tile != NOWHERE:
        seen.script_tile[tile_seen_by(player, run.tile)] = 1
    for i in range(uses_so_far(state)):
        if scripting.uses[i].tile != NOWHERE:
            seen.spent[tile_seen_by(player, scripting.uses[i].tile)] += 1
    while units:
        tile = lowest_bit(units)
        units = without_first_tile(units)
        here = tile_seen_by(player, tile)
        seen.named[here] = has_tile(run.named, tile) + 2 * has_tile(run.chosen, tile)
        seen.token[here] = is_token(state.units[tile].card)
        seen.pieces[here] = measure_of(state, tables, tile, PIECES)
        seen.shares[here] = scripting.shares[tile]
        memcpy(seen.boosts[here], &scripting.boosts[tile], sizeof(Boosts))
        if tables.extended:
            extras[here] = has_tile(state._extras.stalled, tile)
            memcpy(extras + TILES + here * names, state._extras.counters[tile], names)


cdef uint64_t hash_bytes(uint64_t digest, const void* data, size_t size) noexcept nogil:
    cdef size_t i
    for i in range(size):
        digest = child_key(digest, (<const uint8_t*>data)[i])
    return digest


cdef uint64_t memory(const void* any_state, const void* any_tables, Seat player) noexcept nogil:
    """Pieces past the fourth, the cards being looked at, and the details of this turn's scripts."""
    cdef const State* state = <const State*>any_state
    cdef const Scripting* scripting = &state._scripting
    cdef uint64_t digest = 0
    cdef Tile tile
    for tile in range(TILES):
        if may_have_more(&state.units[tile]) and more_equipment(&state.units[tile]):
            digest = child_key(digest + tile, more_equipment(&state.units[tile]))
    if not (<const Tables*>any_tables).scripted:
        return digest
    digest = hash_bytes(digest, scripting.uses, uses_so_far(state) * sizeof(Use))
    if scripting.run.card:
        digest = hash_bytes(digest, &scripting.run, sizeof(Run))
        digest = hash_bytes(digest, &scripting.paused, sizeof(Run))
        digest = child_key(digest, looked_at_by(state, <const Tables*>any_tables, player))
        digest = hash_bytes(digest, scripting.queue, queue_length(state) * sizeof(Waiting))
        if (<const Tables*>any_tables).extended:
            digest = hash_bytes(digest, state._extras.aside, sizeof(state._extras.aside))
    return digest

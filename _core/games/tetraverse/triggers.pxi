# Abilities that happen by themselves: on arrival, and at upkeep.


cdef inline void arrive(State* state, const Tables* tables, Tile tile, Sink* sink) noexcept nogil:
    """The card being played has come into play on `tile` (passive.arrival)."""
    cdef const Ability* ability = &tables.cards[state.card].abilities[ARRIVAL]
    complete_action(state)
    if targets(state, state.head.player, ability, printed_reach(tables, ability, tile)):
        emit_unit(sink, TRIGGERED, state, tables, tile, 0)
        state.ability = ARRIVAL
        aim(state, tables, ability, tile, sink)


cdef void run_upkeep_abilities(
    State* state, const Tables* tables, Seat player, Tile tile, Sink* sink
) noexcept nogil:
    """Its card's, its upgrades' and then its Equipment's, while it stays in play (upkeep.abilities)."""
    cdef const Passive* passives[MAX_PASSIVES]
    cdef const Ability* ability
    cdef TileSet reach
    cdef int i
    for i in range(list_passives(&state.units[tile], tables, passives)):
        ability = &passives[i].upkeep
        reach = printed_reach(tables, ability, tile)
        if state.units[tile].card and state.head.player != NOBODY and targets(state, player, ability, reach):
            emit_unit(sink, TRIGGERED, state, tables, tile, 0)
            resolve(state, tables, ability, Source(player, tile, True), reach, sink)

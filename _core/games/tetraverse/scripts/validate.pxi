# Whether the `Scripting` of a state from outside is safe to play. The rest of it is known to be.


cdef inline bint is_unit_tile(const State* state, Tile tile) noexcept nogil:
    return 0 <= tile < TILES and state.units[tile].card != 0


cdef bint is_sound_source(
    const State* state, const Tables* tables, CardId card, int script, Tile tile, int has_unit
) noexcept nogil:
    if not is_card(tables, card, owner_of(card)) or script >= tables.programs[card].count or has_unit > 1:
        return False
    if tables.programs[card].scripts[script].trigger == ON_PASSIVE:
        return False
    if has_unit and not (is_unit_tile(state, tile) and has_tile(state._owned[owner_of(card)], tile)):
        return False
    return tile == NOWHERE if tables.cards[card].type == CONSUMABLE else 0 <= tile < TILES


cdef const char* check_boosts(const State* state) noexcept nogil:
    cdef const int8_t* totals
    cdef Tile tile
    cdef size_t i
    for tile in range(TILES):
        totals = <const int8_t*>&state._scripting.boosts[tile]
        for i in range(sizeof(Boosts)):
            if totals[i] != bounded(totals[i]) or totals[i] and not state.units[tile].card:
                return "a boost is above 99, or on an empty tile"
        if not is_sound_boost(&state._scripting.boosts[tile]):
            return "a boost of armor, regen, health or immune is below 0, or one of immune is above 1"
    return NULL


cdef inline bint is_sound_boost(const Boosts* boosts) noexcept nogil:
    cdef int armor = min(boosts.lasting[ARMOR], boosts.this_turn[ARMOR], boosts.next_turn[ARMOR])
    return min(armor, boosts.lasting[REGEN], boosts.lasting[HEALTH]) >= 0 and 0 <= boosts.immune <= 1


cdef const char* check_queue(const State* state, const Tables* tables) noexcept nogil:
    cdef const Waiting* queue = &state._scripting.queue[0]
    cdef const Waiting* one
    cdef int i, count = queue_length(state)
    if not is_zero(queue + count, (MAX_WAITING - count) * sizeof(Waiting)):
        return "the queue has a gap"
    for i in range(count):
        one = &queue[i]
        if not is_sound_source(state, tables, one.card, one.script, one.tile, one.has_unit):
            return "a waiting script is not one that its card has, or has no source"
        if one.dealt > MAX_NUMBER or one.subject != NOWHERE and not is_unit_tile(state, one.subject):
            return "a waiting script is about no unit, or about too much damage"
    return NULL


cdef const char* check_run(const State* state, const Tables* tables) noexcept nogil:
    cdef const Run* run = &state._scripting.run
    cdef const Step* step
    cdef Options options
    cdef Seat owner = owner_of(run.card)
    if not is_sound_source(state, tables, run.card, run.script, run.tile, run.has_unit):
        return "the running script is not one that its card has, or has no source"
    if not script_of(tables, run).first <= run.at < script_of(tables, run).end:
        return "the running script has no such step"
    if (run.named | run.chosen) & ~state._kinds[UNITS] or run.departed & ~<TileSet>ALL_TILES:
        return "the running script names a tile with no unit"
    if run.range > MAX_DISTANCE or run.dealt > MAX_NUMBER or run.felled | run.accepted | run.was_hidden > 1:
        return "a number of the running script is too large"
    step = step_of(tables, run.card, run.at)
    if run.done >= max(1, step.n) or count_bits(run.chosen) != (run.done if step.op == NAME else 0):
        return "the running script's choices so far do not fit its step"
    if run.picked and not (
        step.op == DO_REVIVE and is_card(tables, run.picked, owner)
        and pickable(tables, step, owner, state.sides[owner].beyond) & bit(run.picked % LINES)
    ):
        return "the running script has picked a card that it could not"
    if question(state, tables, &options) != state.phase or not is_asked(state.phase, options):
        return "the running script has no such question"
    if state.head.player != asked_player(tables, run):
        return "the running script asks the other player"
    return NULL


cdef const char* check_scripting(const State* state, const Tables* tables) noexcept nogil:
    cdef const Scripting* scripting = &state._scripting
    cdef Run idle = standing_at(scripting.run.card if state.phase == WIELDER else 0, 0, False)
    cdef const char* problem
    if scripting.scripts > SCRIPTS_A_TURN or scripting.starting > 1 or scripting.starting and state.ending:
        return "the turn has too many scripts, or is both starting and ending"
    if scripting.cause > TRIGGER_COUNT or scripting.culprit and not scripting.cause:
        return "what Traps may answer is no kind of action"
    if scripting.cause and (state.phase <= MAIN or not is_unit_tile(state, scripting.culprit)):
        return "what Traps may answer is about no unit, or no action is under way"
    if state.phase >= PICKING_UNIT:
        problem = check_queue(state, tables)
        return problem if problem != NULL else check_run(state, tables)
    if (
        memcmp(&idle, &scripting.run, sizeof(Run)) or scripting.starting
        or not is_zero(scripting.queue, sizeof(scripting.queue))
    ):
        return "a script is running or waiting, but the phase is not a script's"
    if state.phase == WIELDER and not is_card_of_type(tables, idle.card, state.head.player, EQUIPMENT):
        return "the card being used is not Equipment of the player to move"
    if is_choosing_tile(state) and not pending_options(state, tables).tiles:
        return "the action under way cannot be completed"
    return NULL

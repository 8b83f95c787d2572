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
            return "a boost is below 0 that cannot be, is of immune and above 1, or is invulnerable for good"
    return NULL


cdef inline bint is_sound_boost(const Boosts* boosts) noexcept nogil:
    cdef int stat, least = min(boosts.lasting[REGEN], boosts.lasting[HEALTH])
    for stat in range(REGEN):
        if stat == ARMOR or stat >= SHIELD:
            least = min(least, boosts.lasting[stat], boosts.this_turn[stat], boosts.next_turn[stat])
    return least >= 0 and 0 <= boosts.immune <= 1 and not boosts.lasting[INVULNERABLE]


cdef const char* check_extras(const State* state, const Tables* tables) noexcept nogil:
    cdef const Extras* extras = &state._extras
    cdef TileSet units = state._kinds[UNITS]
    cdef Tile tile
    cdef int i, names = tables.counter_names
    if extras._spare or extras.stalled & ~units:
        return "an empty tile is to skip an untap"
    for i in range(2):
        if has_several_tiles(extras.aside[i]) or extras.aside[i] & ~tiles_if(
            state._scripting.run.card != 0, units
        ):
            return "what a script has set aside is no unit, or no script is running"
    for tile in range(TILES):
        for i in range(MAX_COUNTERS):
            if extras.counters[tile][i] > (MAX_NUMBER if has_tile(units, tile) and i < names else 0):
                return "counters are above 99, on an empty tile, or of no name in the set"
    return NULL


cdef const char* check_uses(const State* state, const Tables* tables) noexcept nogil:
    cdef const Use* use
    cdef int i, count = uses_so_far(state)
    if not is_zero(&state._scripting.uses[0] + count, (MAX_USES - count) * sizeof(Use)):
        return "the list of scripts used this turn has a gap"
    for i in range(count):
        use = &state._scripting.uses[i]
        if not is_card(tables, use.card, owner_of(use.card)) or use.script >= tables.programs[use.card].count:
            return "a script used this turn is not one that its card has"
        if use.departed > (use.tile == NOWHERE) or use.tile != NOWHERE and not is_unit_tile(state, use.tile):
            return "a script used this turn is on no unit"
    return NULL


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


cdef const char* check_run(const State* state, const Tables* tables, const Run* run) noexcept nogil:
    cdef const Step* step
    cdef Seat owner = owner_of(run.card)
    if not is_sound_source(state, tables, run.card, run.script, run.tile, run.has_unit):
        return "the running script is not one that its card has, or has no source"
    if not script_of(tables, run).first <= run.at < script_of(tables, run).end:
        return "the running script has no such step"
    if (run.named | run.chosen | run.spared) & ~state._kinds[UNITS] or run.departed & ~<TileSet>ALL_TILES:
        return "the running script names a tile with no unit"
    if run.range > MAX_DISTANCE or run.dealt > MAX_NUMBER or max(run.relief, run.threat) > MAX_NUMBER:
        return "a number of the running script is too large"
    if run.felled | run.accepted | run.was_hidden | run.warned > 1:
        return "a flag of the running script is above 1"
    step = step_of(tables, run.card, run.at)
    if run.done >= max(1, step.n) or count_bits(run.chosen) != (run.done if step.op == NAME else 0):
        return "the running script's choices so far do not fit its step"
    if run.picked and not (
        step.op == DO_REVIVE and is_card(tables, run.picked, owner)
        and pickable(tables, step, owner, state.sides[owner].beyond) & bit(run.picked % LINES)
    ):
        return "the running script has picked a card that it could not"
    return NULL


cdef const char* check_interrupted(const State* state, const Tables* tables, const Run* run) noexcept nogil:
    cdef const char* problem = check_run(state, tables, run)
    if problem == NULL and (not is_interruptible(state, tables, run) or run.done or run.picked):
        return "the script that is interrupted is no cast by the turn's player, or is in the middle of a step"
    return problem


cdef bint is_sound_moment(const Tables* tables, const Run* run) noexcept nogil:
    if run.moment == ON_THREATENED:
        return run.warned and coming_damage(tables, run) != NULL
    return run.moment == ON_CASTS or run.moment == ON_TARGETED


cdef const char* check_held_back(const State* state, const Tables* tables) noexcept nogil:
    """What a script keeps only while it asks a question. Any running script is known to be sound."""
    cdef const Scripting* scripting = &state._scripting
    cdef const Run* run = &scripting.run
    cdef bint asking = state.phase >= PICKING_UNIT
    cdef int op = step_of(tables, run.card, run.at).op if asking else NAME
    cdef int shared = 0
    cdef Tile tile
    for tile in range(TILES):
        if scripting.shares[tile] and not has_tile(whose(state, run, NAMED), tile):
            return "a share of damage is for a unit that is not named"
        shared += scripting.shares[tile]
    if shared != (run.done if op == DO_DIVIDE else 0) or scripting.looking and op != DO_DIG:
        return "damage is shared out, or cards are looked at, but the running script is not doing that"
    if is_zero(&scripting.paused, sizeof(Run)):
        return NULL
    if not (asking and script_of(tables, run).interrupts) or scripting.paused.moment:
        return "a script is paused, but no Trap has interrupted it"
    return check_interrupted(state, tables, &scripting.paused)


cdef const char* check_question(const State* state, const Tables* tables) noexcept nogil:
    cdef const Run* run = &state._scripting.run
    cdef Options options
    cdef const char* problem
    if is_interrupted(state):
        problem = check_interrupted(state, tables, run)
        if problem == NULL and not is_sound_moment(tables, run):
            return "the running script is at no moment for a Trap"
        return problem
    problem = check_run(state, tables, run)
    if problem != NULL:
        return problem
    if run.moment or question(state, tables, &options) != state.phase or not is_asked(state.phase, options):
        return "the running script has no such question"
    if state.head.player != asked_player(tables, run):
        return "the running script asks the other player"
    return NULL


cdef const char* check_scripting(const State* state, const Tables* tables) noexcept nogil:
    cdef const Scripting* scripting = &state._scripting
    cdef Run idle = standing_at(scripting.run.card if state.phase == WIELDER else 0, 0, False)
    cdef const char* problem = check_uses(state, tables)
    if problem == NULL and tables.extended:
        problem = check_extras(state, tables)
    if problem != NULL:
        return problem
    if scripting.scripts > SCRIPTS_A_TURN or scripting.starting > 1 or scripting.starting and state.ending:
        return "the turn has too many scripts, or is both starting and ending"
    if scripting.cause > TRIGGER_COUNT or scripting.culprit and not scripting.cause:
        return "what Traps may answer is no kind of action"
    if scripting.cause and (state.phase <= MAIN or not is_unit_tile(state, scripting.culprit)):
        return "what Traps may answer is about no unit, or no action is under way"
    if state.phase >= PICKING_UNIT or is_interrupted(state):
        problem = check_queue(state, tables)
        if problem == NULL:
            problem = check_question(state, tables)
        return problem if problem != NULL else check_held_back(state, tables)
    if (
        memcmp(&idle, &scripting.run, sizeof(Run)) or scripting.starting
        or not is_zero(scripting.queue, sizeof(scripting.queue))
    ):
        return "a script is running or waiting, but the phase is not a script's"
    if state.phase == WIELDER and not is_card_of_type(tables, idle.card, state.head.player, EQUIPMENT):
        return "the card being used is not Equipment of the player to move"
    if is_choosing_tile(state) and not pending_options(state, tables).tiles:
        return "the action under way cannot be completed"
    return check_held_back(state, tables)

# Running a script step by step, and stopping where it has a question.


cdef struct Options:
    # What a player may answer. An answer is the same, with one member in all, or none if there was none.
    TileSet tiles
    CardSet cards          # first lines of the deck list of `picked_player`
    int answers            # a bit for each mode, ACCEPT and DECLINE


cdef inline int count_options(Options options) noexcept nogil:
    return count_bits(options.tiles) + count_bits(options.cards) + count_bits(options.answers)


cdef inline bint is_asked(int phase, Options options) noexcept nogil:
    """A lone card is asked for all the same, since the other player may not know that it is alone."""
    return count_options(options) > (phase != PICKING_CARD)


cdef inline Seat asked_player(const Tables* tables, const Run* run) noexcept nogil:
    return owner_of(run.card) ^ (step_of(tables, run.card, run.at).op == DO_FORCE_DISCARD)


cdef Seat picked_player(const State* state, const Tables* tables) noexcept nogil:
    """Whose cards the running script is asking about. There must be some."""
    cdef const Run* run = &state._scripting.run
    cdef const Step* step = step_of(tables, run.card, run.at)
    if step.op == DO_UNEQUIP:
        return owner_of(state.units[lowest_bit(whose(state, run, step.whom))].card)
    return asked_player(tables, run)


cdef TileSet reachable(const State* state, Tile tile, int steps, TileSet passable) noexcept nogil:
    cdef TileSet reached = only_tile(tile)
    for _ in range(min(steps, TILES)):
        reached |= beside(reached) & passable
    return reached & empty_tiles(state)


cdef CardSet pickable(const Tables* tables, const Step* step, Seat player, CardSet zone) noexcept nogil:
    """(verb.card-types)"""
    cdef CardSet found = 0, lines = zone & tables.decklists[player].distinct
    cdef const Card* card
    while lines:
        card = card_on_line(tables, player, lowest_bit(lines))
        if step.types >> card.type & 1 and step.filter.low <= card.cost <= step.filter.high:
            found |= only_lowest(lines) & all_if(step.card == 0 or step.card == card.index + 1)
        lines = without_lowest(lines)
    return found


cdef bint could_accept(const State* state, const Tables* tables, const Run* run) noexcept nogil:
    """(script.may)"""
    cdef const Side* side = &state.sides[owner_of(run.card)]
    cdef const Step* may = step_of(tables, run.card, run.at)
    if may[1].op == DO_PAY and may[1].n > side.mana or may[1].op == DO_DISCARD and not side.hand:
        return False
    if may[1].op == DO_UNMARK:
        if not run.has_unit or measure_of(state, tables, run.tile, may[1].detail) < max(1, may[1].n):
            return False
    return is_open(state, tables, run, run.at + 1, run.at + 1 + may.span, ALL_TILES)


cdef int question(const State* state, const Tables* tables, Options* options) noexcept nogil:
    """The phase in which the running script's step is answered, or MAIN if it has no question."""
    cdef const Run* run = &state._scripting.run
    cdef const Step* step = step_of(tables, run.card, run.at)
    cdef Seat player = asked_player(tables, run)
    cdef const Side* side = &state.sides[player]
    cdef TileSet mover, outpost = empty_half(state, player) & OUTPOSTS
    cdef CardSet pile
    options[0] = Options(0, 0, 0)
    if step.op == NAME and step.detail <= UP_TO:
        options.tiles = heeding_taunts(state, tables, run, candidates(state, tables, run, step) & ~run.chosen)
        options.answers = (step.detail == UP_TO) << DECLINE
        return PICKING_UNIT
    if step.op == DO_DIVIDE:
        options.tiles = whose(state, run, NAMED)
        return PICKING_UNIT
    if step.op == DO_MAY:
        options.answers = could_accept(state, tables, run) << ACCEPT | 1 << DECLINE
        return PICKING_OPTION
    if step.op == DO_CHOOSE:
        options.answers = open_modes(state, tables, run, run.at, ALL_TILES)
        return PICKING_OPTION
    if step.op == DO_WALK or step.op == DO_TELEPORT:
        mover = whose(state, run, step.whom) & state._kinds[BEINGS]
        if mover and step.op == DO_TELEPORT:
            options.tiles = tiles_at(tables, run, &step.filter) & empty_tiles(state)
        elif mover and not is_held(state, tables, lowest_bit(mover)):
            options.tiles = reachable(state, lowest_bit(mover), step.n, empty_tiles(state))
        return PICKING_TILE
    if step.op == DO_SUMMON or run.picked:
        options.tiles = outpost if run.picked else tiles_at(tables, run, &step.filter) & empty_tiles(state)
        return PICKING_TILE
    if step.op == DO_DEFUSE and step.detail == SOME:
        options.tiles = traps_reached(state, tables, step)
        return PICKING_TILE
    if step.op == DO_UNEQUIP:
        options.cards = pieces_reached(state, tables, step)
    elif step.op == DO_SEARCH or step.op == DO_DIG:
        pile = side.deck | side.bottom if step.op == DO_SEARCH else state._scripting.looking
        options.cards = pickable(tables, step, player, pile)
        options.answers = 1 << DECLINE
    elif step.op == DO_RETRIEVE or step.op == DO_REVIVE:
        if step.op == DO_RETRIEVE or outpost:
            options.cards = pickable(tables, step, player, side.beyond)
    elif step.op == DO_DISCARD or step.op == DO_FORCE_DISCARD:
        options.cards = pickable(tables, step, player, side.hand)
    else:
        return MAIN
    return PICKING_CARD


cdef inline void name_units(Run* run, TileSet tiles) noexcept nogil:
    run.named, run.departed, run.chosen = tiles, 0, 0


cdef void skip_span(Run* run, const Tables* tables) noexcept nogil:
    """(script.skipped)"""
    for _ in range(step_of(tables, run.card, run.at).span):
        run.at += 1
        if step_of(tables, run.card, run.at).op == NAME:
            name_units(run, 0)


cdef void pick_card(State* state, const Tables* tables, int op, CardId number, Sink* sink) noexcept nogil:
    """(verb.cards)"""
    cdef Side* side = &state.sides[owner_of(number)]
    cdef const Card* card = &tables.cards[number]
    if op == DO_SEARCH:
        take_card(state, tables, number, &side.deck if side.deck & card.copies else &side.bottom, sink)
    elif op == DO_RETRIEVE:
        take_card(state, tables, number, &side.beyond, sink)
    else:
        remove_card(&side.hand, card)
        remove_card(&side.known, card)
        add_card(&side.beyond, card)
        emit(sink, DISCARDED, owner_of(number), card.index, NOTHING, 0, EVERYONE)


cdef void summon(State* state, const Tables* tables, CardId card, Tile tile, Sink* sink) noexcept nogil:
    """A token, or a card from the Beyond (verb.summon)."""
    remove_card(&state.sides[owner_of(card)].beyond, &tables.cards[card])
    emit(sink, SUMMONED, owner_of(card), tables.cards[card].index, tile, 0, EVERYONE)
    place_being(state, tables, card, tile, sink)


cdef void answer(State* state, const Tables* tables, Options given, Sink* sink) noexcept nogil:
    """Act on the answer to a step's question, and go on to the next step unless this one asks again."""
    cdef Run* run = &state._scripting.run
    cdef const Step* step = step_of(tables, run.card, run.at)
    cdef CardId card = first_card(tables, picked_player(state, tables), given.cards) if given.cards else 0
    cdef bint again = (given.tiles or card) and run.done + 1 < step.n
    if step.op == NAME:
        run.chosen |= given.tiles
        if not again:
            name_units(run, run.chosen)
            run.moment = ON_TARGETED
    elif step.op == DO_DIVIDE:
        if given.tiles:
            state._scripting.shares[lowest_bit(given.tiles)] += 1
        if not again:
            apply_to_units(state, tables, step, 0, sink)
    elif step.op == DO_DIG:
        finish_dig(state, tables, step, card, sink)
    elif step.op == DO_MAY:
        run.accepted = has_bit(given.answers, ACCEPT)
        if not run.accepted:
            skip_span(run, tables)
    elif step.op == DO_CHOOSE:
        if given.answers:
            run.at += 1
            for _ in range(lowest_bit(given.answers)):
                run.at += 1 + step_of(tables, run.card, run.at).span
    elif step.op == DO_WALK or step.op == DO_TELEPORT:
        again = run.felled = False
        if given.tiles:
            carry(
                state, tables, lowest_bit(whose(state, run, step.whom) & state._kinds[BEINGS]),
                lowest_bit(given.tiles), sink,
            )
    elif step.op == DO_DEFUSE:
        defuse(state, tables, given.tiles, sink)
    elif step.op == DO_UNEQUIP:
        run.felled = False
        if card:
            unequip(state, tables, lowest_bit(whose(state, run, step.whom)), card, sink)
    elif given.tiles:
        summon(state, tables, run.picked if run.picked else step.card, lowest_bit(given.tiles), sink)
    elif card and step.op == DO_REVIVE:
        run.picked = card
        return
    elif card:
        pick_card(state, tables, step.op, card, sink)
    run.picked = 0
    run.done = run.done + 1 if again else 0
    run.at += not again


cdef TileSet toss_for(State* state, TileSet tiles, Sink* sink) noexcept nogil:
    """(script.picking)"""
    cdef Seat player = owner_of(state._scripting.run.card)
    if not has_several_tiles(tiles):
        return tiles
    cdef int n = next_toss(state, count_bits(tiles))
    emit(sink, TOSS, player, NOTHING, NOTHING, n, EVERYONE)
    return tiles_seen_by(player, nth_bit(tiles_seen_by(player, tiles), n))


cdef struct Change:
    # What `more` and `instead` have said of the damage that is next (script.more).
    int more
    int instead


cdef void perform(State* state, const Tables* tables, Change* change, Sink* sink) noexcept nogil:
    """Run a step that has no question."""
    cdef Run* run = &state._scripting.run
    cdef const Step* step = step_of(tables, run.card, run.at)
    cdef TileSet tiles
    cdef int amount
    if step.op == NAME:
        tiles = candidates(state, tables, run, step)
        name_units(run, toss_for(state, tiles, sink) if step.detail == RANDOM else tiles)
    elif step.op == TEST:
        if not holds(state, tables, run, step):
            skip_span(run, tables)
    elif step.op == MODE:    # a mode that was not chosen, or an effect that another has replaced
        run.at += step.span
    elif step.op == DO_MORE and step.detail:
        change.instead = step.n
    elif step.op == DO_MORE:
        change.more += amount_of(state, tables, run, step)
    elif step.whom == OWNER:
        apply_to_owner(state, tables, step, amount_of(state, tables, run, step), sink)
    else:
        amount = change.instead if change.instead else amount_of(state, tables, run, step)
        apply_to_units(state, tables, step, bounded(amount + change.more), sink)
        change[0] = Change(0, 0)
    run.at += 1


cdef bint stops_for_traps(State* state, const Tables* tables) noexcept nogil:
    """Open a window if the running script is at a moment for which a Trap waits (interrupt.moments)."""
    cdef Run* run = &state._scripting.run
    while run.moment or not run.warned and coming_damage(tables, run) != NULL:
        if not run.moment:
            run.moment, run.warned = ON_THREATENED, True
        if is_interruptible(state, tables, run) and can_respond(state, tables):
            state.phase, state.head.player = RESPONSE, 1 - active_player(state)
            return True
        run.moment = 0
    return False


cdef bint run_script(State* state, const Tables* tables, Sink* sink) noexcept nogil:
    """Go on with the running script. Return False if it stops to ask a player."""
    cdef Run* run = &state._scripting.run
    cdef Change change = Change(0, 0)
    cdef Options options
    cdef int phase
    while run.at < script_of(tables, run).end:
        if stops_for_traps(state, tables):
            return False
        phase = question(state, tables, &options)
        if phase == MAIN:
            perform(state, tables, &change, sink)
        elif is_asked(phase, options):
            state.phase, state.head.player = phase, asked_player(tables, run)
            return False
        else:
            answer(state, tables, options, sink)
    return True


cdef inline void begin(State* state, const Tables* tables, Run run) noexcept nogil:
    run.at = script_of(tables, &run).first
    state._scripting.run = run
    state._scripting.scripts += 1


cdef void begin_waiting(State* state, const Tables* tables, Sink* sink) noexcept nogil:
    """Take the first script off the queue (trigger.queue, trigger.limits)."""
    cdef Waiting* queue = state._scripting.queue
    cdef Waiting first = queue[0]
    cdef Run run = standing_at(first.card, first.tile, first.has_unit)
    memmove(queue, queue + 1, (MAX_WAITING - 1) * sizeof(Waiting))
    memset(&queue[MAX_WAITING - 1], 0, sizeof(Waiting))
    if state._scripting.scripts >= SCRIPTS_A_TURN:
        emit_overflow(sink, tables, first.card, first.tile)
        return
    run.script, run.dealt = first.script, first.dealt
    run.range = script_of(tables, &run).range
    run.named = 0 if first.subject == NOWHERE else only_tile(first.subject)
    emit(sink, TRIGGERED, owner_of(first.card), tables.cards[first.card].index, first.tile, 0, EVERYONE)
    begin(state, tables, run)

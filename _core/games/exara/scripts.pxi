# The abilities of an extended card set: their choices, their costs and their effects in order.


cdef struct Question:
    int kind
    unsigned answers       # a set of options, spaces or slots


cdef inline const Script* script_in_hand(const Play* play) noexcept nogil:
    """The card that is being used, or else the next on the list."""
    cdef const Go* go = &play.state.go
    if go.aiming:
        return script_of(play, go.space, &play.state.board[go.space], go.aiming)
    return &play.tables.scripts[play.extras.due[play.extras.next].card - 1]


cdef inline const Part* part_in_hand(const Play* play) noexcept nogil:
    return &script_in_hand(play).used if play.state.go.aiming else &script_in_hand(play).triggered


cdef inline int once_in(const Script* script) noexcept nogil:
    return script.used.once | script.triggered.once | script.passives.once


cdef inline bint has_ability_in_hand(const Play* play) noexcept nogil:
    return play.state.go.aiming or (play.extras.next < MAX_DUE and play.extras.due[play.extras.next].card)


cdef inline Source user(const Play* play) noexcept nogil:
    """The stack that has the go, as the source of a used ability."""
    cdef Source source = source_at(play.state.go.space, owner_at(&play.state, play.state.go.space))
    source.used = True
    source.that_much = play.extras.dealt
    return source


cdef void take_up(Play* play) noexcept nogil:
    """Make ready the source of the ability in hand (select.it, amount.that-much)."""
    if play.state.go.aiming:
        play.source = user(play)
        return
    cdef const Due* due = &play.extras.due[play.extras.next]
    cdef int cause = script_in_hand(play).trigger
    play.source = source_at(due.space, due.owner)
    play.source.gone = due.gone
    play.source.that_much = play.extras.dealt
    if cause in (ON_ATTACK, ON_AFTER_ATTACK, ON_DEALS, ON_ALLY_ATTACKED):
        play.source.it = noted(play.extras.foe)
    elif cause in (ON_ATTACKED, ON_AFTER_ATTACKED, ON_WOUNDED, ON_APPROACH):
        play.source.it = attacker_of(play, &play.source)


cdef inline bint can_begin(
    const Play* play, const Source* source, const Script* script, const Part* part
) noexcept nogil:
    """The condition of an ability of one sentence comes before all else (ability.use, trigger.resolve)."""
    if play.extras.spent[source.owner] & part.once:
        return False
    return not part.single or holds(play, source, &script.tests[script.steps[part.first].sentence])


cdef inline bint goes_with_option(const Play* play, const Step* step) noexcept nogil:
    return step.option == NO_OPTION or step.option == play.extras.option


cdef const Step* aimed_step(const Play* play) noexcept nogil:
    """The effect that has the target of the ability in hand, or null."""
    cdef const Part* part = part_in_hand(play)
    cdef const Step* step
    cdef int index
    cdef bint aims
    for index in range(part.first, part.end):
        step = &script_in_hand(play).steps[index]
        aims = step.target.pick == PICK_ONE or step.verb in (DO_REVIVE, DO_SUMMON)
        if aims and goes_with_option(play, step):
            return step
    return NULL


cdef SpaceSet possible_targets(const Play* play) noexcept nogil:
    """(ability.target, effect.revive, effect.summon)"""
    cdef const Step* step = aimed_step(play)
    if step == NULL or (step.verb == DO_REVIVE and not fallen(play, play.source.owner)):
        return 0
    if step.target.pick == PICK_ONE:
        return stacks_in(play, &play.source, &step.target)
    return empty_spaces(&play.state) & spaces_in(step.detail, &play.source)


cdef inline bint is_reviving(const Play* play) noexcept nogil:
    return play.extras.target and aimed_step(play).verb == DO_REVIVE


cdef SpaceSet possible_destinations(const Play* play) noexcept nogil:
    cdef const Part* part = part_in_hand(play)
    cdef const Step* step
    cdef SpaceSet mover
    cdef int index
    for index in range(part.first, part.end):
        step = &script_in_hand(play).steps[index]
        if needs_destination(step.verb) and goes_with_option(play, step):
            mover = noted(play.extras.target) if step.target.pick == PICK_ONE else itself(&play.source)
            return destinations(play, step, lowest_bit(mover)) if mover else 0
    return 0


cdef Question next_question(Play* play) noexcept nogil:
    """Make the choices that have one answer, up to the first that has more (ability.choices)."""
    cdef SpaceSet spaces
    if part_in_hand(play).options and not play.extras.option:
        return Question(WHICH_OPTION, part_in_hand(play).options)
    if shared_step(play) != NULL:
        spaces = next_share(play, shared_step(play))
        if spaces:
            return Question(WHICH_SHARE, spaces)
    elif not play.extras.target:
        spaces = possible_targets(play)
        if has_several(spaces):
            return Question(WHICH_TARGET, spaces)
        play.extras.target = 1 + lowest_bit(spaces) if spaces else 0
    if is_reviving(play) and not play.source.creature:
        if has_several(fallen(play, play.source.owner)):
            return Question(WHICH_CREATURE, fallen(play, play.source.owner))
        play.source.creature = fallen(play, play.source.owner)
    if not play.source.destination:
        spaces = possible_destinations(play)
        if has_several(spaces):
            return Question(WHICH_DESTINATION, spaces)
        play.source.destination = spaces
    return Question(NO_QUESTION, 0)


cdef SpaceSet pick_at_random(Play* play, SpaceSet spaces, int index) noexcept nogil:
    """(select.random). The position and the effect's index number the roll, so a State needs no counter."""
    cdef const State* state = &play.state
    cdef uint64_t moment = state.turn | <uint64_t>state.waiting << 16 | <uint64_t>spaces << 32
    cdef uint64_t in_go = play.extras.steps | state.go.attacked << 8 | state.go.used_ability << 16
    cdef uint64_t in_list = play.extras.during | play.extras.next << 4 | index << 8 | play.source.used << 12
    if not has_several(spaces):
        return spaces
    cdef uint32_t counter = mix(mix(moment) + (in_go << 16 | in_list))
    cdef int number = random_below(state.head._key, TARGET_STREAM, counter, count_bits(spaces))
    emit(play.sink, TOSS, NOTHING, NOTHING, NOTHING, number, EVERYONE)
    return nth_bit(spaces, number)


cdef void run_step(Play* play, const Step* step, int cell, int index) noexcept nogil:
    """(ability.resolve, select.it)"""
    cdef int amount = amount_of(play, &play.source, step)
    cdef SpaceSet spaces = stacks_in(play, &play.source, &step.target)
    if step.verb == DO_MAY:
        play.source.accepted = True
        return
    if step.verb == DO_SUMMON:  # which needs no source
        enter(play, ROSTER_SIZE + cell, amount)
        return
    if step.target.pick == PICK_ONE:
        spaces &= sharers(play) if step.spread else noted(play.extras.target)
    elif step.target.pick == PICK_RANDOM:
        spaces = pick_at_random(play, spaces, index)
    if step.target.pick != PICK_THIS:
        play.source.it = spaces
    if takes_something(step.verb):
        play.source.that_much = 0
    if step.divided and spaces:  # effect.divide
        amount //= count_bits(spaces)
    while spaces and (amount or step.spread == POINT_BY_POINT):
        if step.spread == POINT_BY_POINT:
            amount = play.marks.shares[lowest_bit(spaces)]
        affect(play, step, lowest_bit(spaces), amount)
        spaces = without_lowest(spaces)


cdef bint can_pay(const Play* play, const Script* script) noexcept nogil:
    """(ability.costs)"""
    cdef const Member* top = &play.state.board[play.state.go.space].members[0]
    return (
        play.state.go.movement >= script.movement_cost
        and top.hp > script.hp_cost
        and top.exp >= script.exp_cost
        and (not script.forgo_cost or may_attack(play))
    )


cdef void pay(Play* play, const Script* script) noexcept nogil:
    cdef Go* go = &play.state.go
    go.aiming = 0
    go.used_ability = True
    go.movement -= script.movement_cost
    go.attacked += script.forgo_cost
    if script.hp_cost:
        change_hp(play, go.space, -script.hp_cost)
        play.state.last_loss = play.state.turn
    lose_exp(play, go.space, script.exp_cost)


cdef void run_ability(Play* play) noexcept nogil:
    """Resolve the ability in hand, whose choices are made (ability.resolve)."""
    cdef const Script* script = script_in_hand(play)
    cdef const Part* part = part_in_hand(play)
    cdef Source* source = &play.source
    cdef const Step* step
    cdef int index, sentence = -1
    cdef bint reached = True
    cdef int cell = script - play.tables.scripts, tier = cell % MAX_HEIGHT + 1
    emit(
        play.sink, ABILITY_USED if source.used else TRIGGERED, source.owner, script.card, source.space, tier,
        EVERYONE,
    )
    if source.used:
        pay(play, script)
    if play.extras.option != DECLINED:
        play.extras.spent[source.owner] |= part.once
        if script.tiring and not (source.used or source.gone):  # trigger.once-a-turn
            play.extras.status[source.space].tired |= bit(tier - 1)
    for index in range(part.first, part.end):
        step = &script.steps[index]
        if source.used and source.gone:
            break
        if step.sentence != sentence and not part.single:
            sentence, source.skipped = step.sentence, not reached
            reached = holds(play, source, &script.tests[sentence])
        if reached and goes_with_option(play, step):
            run_step(play, step, cell, index)
    play.extras.option = play.extras.target = 0
    if play.tables.marked:
        memset(play.marks.shares, 0, SPACES)
    if not source.used:
        play.extras.next += 1
    elif play.extras.going:
        play.extras.dealt = min(source.dealt, MAX_DEALT)

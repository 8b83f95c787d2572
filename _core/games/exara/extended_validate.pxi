# Whether some bytes are a position of an extended card set that is safe to play.


cdef const char* check_extended_go(const Play* play) noexcept nogil:
    cdef const Go* go = &play.state.go
    cdef const Extras* extras = &play.extras
    if play.state.waiting & ~all_stacks(play) or (extras.during == DURING_TURN_END and play.state.waiting):
        return "only stacks whose go has not begun can be waiting"
    if not extras.going:
        if not is_zero(go, sizeof(Go)) or (
            extras.barred | extras.steps | extras.extra_attacks | extras.foe | extras.dealt | extras.piercing
        ):
            return "there is part of a go that no stack has"
        return NULL
    if go.space >= SPACES or not has_bit(all_stacks(play) & ~play.state.waiting, go.space):
        return "the go must be that of a stack that is not waiting"
    if extras.during >= DURING_TURN_START:
        return "no stack has the go as a turn starts or ends"
    if go.used_ability > 1 or go.aiming > MAX_HEIGHT or go.movement > MAX_TOTAL or go.bonus > MAX_BONUS:
        return "the go is damaged"
    if extras.extra_attacks > MAX_EXTRA_ATTACKS or go.attacked > extras.extra_attacks + 2:
        return "the go has more attacks than abilities can give"
    if extras.steps >= MAX_STEPS + ROWS - 1 or extras.dealt > MAX_DEALT:
        return "the go has too many steps, or has dealt too much"
    if noted(extras.foe) & ~play.state.occupied[1 - owner_at(&play.state, go.space)]:
        return "the foe must be an enemy of the stack that has the go"
    return NULL


cdef const char* check_list(const Play* play) noexcept nogil:
    cdef const Extras* extras = &play.extras
    cdef const Due* due
    cdef int index, length = 0
    for index in range(MAX_DUE):
        due = &extras.due[index]
        if not due.card:
            break
        length += 1
        if play.tables.scripts[due.card - 1].trigger == ON_USE or due.space >= SPACES:
            return "only a card with a trigger can be on the list"
        if not due.gone and not has_bit(play.state.occupied[due.owner], due.space):
            return "a triggered ability's source must be a stack of its owner's, or be gone"
    if extras.during > DURING_TURN_END or extras.next >= max(length, 1):
        return "the next triggered ability must be on the list"
    if length and play.state.go.aiming:
        return "no ability can be used while triggered ones are on the list"
    if not length and (extras.during != DURING_GO or not extras.going):
        return "there must be a go or a triggered ability to decide on"
    return NULL


cdef const char* check_choices(Play* play) noexcept nogil:
    """That the player to move is the one who has something to decide."""
    cdef Extras* extras = &play.extras
    cdef int target = extras.target
    if not has_ability_in_hand(play):
        if extras.option or target:
            return "something is chosen with no ability to choose it for"
        if owner_at(&play.state, play.state.go.space) != play.state.head.player:
            return "the go must be that of a stack of the player to move"
        return NULL
    take_up(play)
    if play.state.go.aiming and not is_usable(play, play.state.go.aiming):
        return "only a usable ability can be aimed"
    if extras.option and not has_bit(part_in_hand(play).options, extras.option):
        return "the option must be one that the ability has"
    if noted(target) & ~possible_targets(play):
        return "the target must be one that the ability can have"
    if target and part_in_hand(play).options and not extras.option:
        return "the option comes before the target"
    if (
        not can_begin(play, &play.source, script_in_hand(play), part_in_hand(play))
        or next_question(play).kind == NO_QUESTION
        or extras.target != target
        or play.source.owner != play.state.head.player
    ):
        return "the ability in hand must have a choice for the player to move"
    return NULL


cdef const char* check_extras(const Play* play) noexcept nogil:
    """What is so in every phase."""
    cdef const Extras* extras = &play.extras
    cdef const State* state = &play.state
    cdef int cell, marks = 0, lasting = sizeof(extras.hindered) + sizeof(extras.spent)
    cdef Stack summed
    cdef Space space
    for space in range(SPACES):
        if has_bit(all_stacks(play), space):
            continue
        if extras.hindered[space]:
            return "only a stack can be hindered"
        summed = state.board[space]
        if summed.height:
            add_up(&summed, play.tables, has_bit(state.plans[1].spaces, space))
            if memcmp(&summed, &state.board[space], sizeof(Stack)):
                return "a planned creature has no boost"
    for cell in range(LAYOUTS * MAX_HEIGHT):
        marks |= once_in(&play.tables.scripts[cell])
    if (extras.spent[0] | extras.spent[1]) & ~marks:
        return "only an ability that is once per game can be spent"
    if state.phase != ACTING and not is_zero(&extras.going, sizeof(Extras) - lasting):
        return "there is a go or a triggered ability outside the phase of goes"
    return NULL


cdef const char* extended_validate(const State* state, const Tables* tables) noexcept nogil:
    cdef Play play
    cdef State copy = state[0]
    take_extras(&copy, &play.extras)
    cdef const char* problem = check_table(&copy, tables)
    if problem:
        return problem
    put_extras(&copy, &play.extras)
    if memcmp(&copy, state, sizeof(State)):
        return "the list of triggered abilities has something beyond its end"
    open_play(&play, state, tables, NULL)
    problem = check_extras(&play)
    if problem or state.phase != ACTING:
        return problem
    problem = check_extended_go(&play)
    if not problem:
        problem = check_list(&play)
    return problem if problem else check_choices(&play)

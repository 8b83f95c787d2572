# Whether some bytes are a position of an extended card set that is safe to play.


cdef const char* check_extended_go(const Play* play) noexcept nogil:
    cdef const Go* go = &play.state.go
    cdef const Extras* extras = &play.extras
    if play.state.waiting & ~all_stacks(play) or (extras.during == DURING_TURN_END and play.state.waiting):
        return "only stacks whose go has not begun can be waiting"
    if extras.going > 1 or extras.barred > EVERY_DEED or extras.piercing > WHOLE_GO | NEXT_BLOW:
        return "the go is damaged"
    if max(extras.foe, extras.target) > SPACES or extras.option >= FIRST_MODE + MAX_MODES:
        return "the foe, the target or the option is damaged"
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
    if extras.steps > MOST_STEPS or extras.dealt > MAX_DEALT:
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
        if due.card > CELLS or due.space >= SPACES or due.owner > 1 or due.gone > 1:
            return "the list of triggered abilities is damaged"
        if play.tables.scripts[due.card - 1].trigger == ON_USE:
            return "only a card with a trigger can be on the list"
        if not due.gone and not has_bit(play.state.occupied[due.owner] & ~tokens(play), due.space):
            return "a triggered ability's source must be a stack of its owner's, or be gone"
    if not is_zero(&extras.due[0] + length, (MAX_DUE - length) * sizeof(Due)):
        return "the list of triggered abilities has something beyond its end"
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


cdef const char* check_status(Play* play, Space space) noexcept nogil:
    cdef Status status = play.extras.status[space]
    cdef const Poison* poison = &status.poison
    cdef int span, stat
    if not has_bit(all_stacks(play), space) and not is_zero(&status, sizeof(Status)):
        return "only a stack can be boosted, hindered, poisoned or tired"
    for span in range(SPANS):
        for stat in range(STATS):
            add_boost(play, space, span, stat, 0)
    if memcmp(&status, &play.extras.status[space], sizeof(Status)):
        return "a boost must be from -27 to 27, and cannot take a stat below 0"
    if status.hindered > EVERY_DEED or status.tired >> MAX_HEIGHT or status.walked > MOST_STEPS:
        return "a stack's hindrances or its marks of this turn are damaged"
    if poison.hp > TOTAL_HP or poison.moment > AT_GO_START or poison.turns > UNTIL_EVOLVED:
        return "a poison is damaged"
    if not poison.hp and (poison.moment or poison.turns):
        return "a poison must take some hp"
    return NULL


cdef const char* check_extras(Play* play) noexcept nogil:
    """What is so in every phase."""
    cdef const Extras* extras = &play.extras
    cdef const State* state = &play.state
    cdef int cell, marks = 0, lasting = sizeof(extras.status) + sizeof(extras.spent)
    cdef const char* problem
    cdef Space space
    for space in range(SPACES):
        problem = check_status(play, space)
        if problem:
            return problem
    if not is_zero(extras._spare, sizeof(extras._spare)):
        return "its padding is not zero"
    for cell in range(CELLS):
        marks |= once_in(&play.tables.scripts[cell])
    if (extras.spent[0] | extras.spent[1]) & ~marks:
        return "only an ability that is once per game can be spent"
    if state.phase != ACTING and not is_zero(&extras.going, sizeof(Extras) - lasting):
        return "there is a go or a triggered ability outside the phase of goes"
    return NULL


cdef bint is_mark(const Mark* mark) noexcept nogil:
    cdef const uint8_t* grants
    cdef int time
    for time in range(GRANT_TIMES):
        grants = mark.grants[time]
        if grants[BARS] > EVERY_DEED | FUSING or grants[IMMUNITIES] >= BEING_STUNNED:
            return False
        if grants[FAVOURS] > GOES_FIRST | GOES_LAST | UNHARMED:
            return False
    if mark.borrowed_span not in (THIS_TURN, FOR_GOOD, THROUGH_NEXT_TURN, UNTIL_EVOLVED):
        return False
    return mark.counters <= MAX_COUNTERS and (mark.borrowed_span != 0) <= mark.borrowed <= 1 + LAYOUTS


cdef const char* check_marks(const Play* play) noexcept nogil:
    cdef const Marks* marks = &play.marks
    cdef const Due* due
    cdef int index, number
    for index in range(SPACES):
        if not is_mark(&marks.on[index]):
            return "a stack's grants, counters or borrowed cards are damaged"
        if not has_bit(all_stacks(play), index) and not is_zero(&marks.on[index], sizeof(Mark)):
            return "only a stack can have grants, counters or borrowed cards"
    for index in range(MAX_DUE):
        due = &play.extras.due[index]
        for number in range(REMEMBERED):
            if marks.had[index][number] > (MAX_TOTAL if due.card <= CELLS and is_a_fall(play, due) else 0):
                return "only a fall on the list keeps the numbers that a stack can have"
    if not is_zero(marks._spare, sizeof(marks._spare)) or (play.state.phase != ACTING and sharers(play)):
        return "its padding is not zero, or there are shares outside the phase of goes"
    return NULL


cdef const char* extended_validate(const State* state, const Tables* tables) noexcept nogil:
    cdef Play play
    cdef const char* problem = check_table(state, tables)
    if problem:
        return problem
    open_play(&play, state, tables, NULL)
    problem = check_extras(&play)
    if tables.marked and not problem:
        problem = check_marks(&play)
    if problem or state.phase != ACTING:
        return problem
    problem = check_extended_go(&play)
    if not problem:
        problem = check_list(&play)
    if tables.marked and not problem:
        if has_ability_in_hand(&play):
            take_up(&play)
        problem = check_shares(&play)
    return problem if problem else check_choices(&play)

# Whether some bytes are a position that is safe to play, and the fields that follow from the others.


cdef void derive(void* any_state, const void* any_tables) noexcept nogil:
    """Add up each stack, and each plan's creatures and hp."""
    cdef State* state = <State*>any_state
    cdef Stack* stack
    cdef SpaceSet planned
    cdef Plan* plan
    cdef Seat player
    cdef Space space
    for player in range(2):
        plan = &state.plans[player]
        planned = plan.spaces if state.phase == PLACING else 0
        if state.phase == PLACING:
            plan.slots = plan.spent = 0
        for space in range(SPACES):
            stack = &state.board[space]
            if has_bit(state.occupied[player] | planned, space):
                add_up(stack, <const Tables*>any_tables, player)
            if has_bit(planned, space):
                plan.slots |= bit(stack.members[0].slot)
                plan.spent += stack.members[0].hp


cdef bint is_sound_token(const Stack* stack, const Tables* tables) noexcept nogil:
    """An Ability card's number is never 0, since the creatures come first."""
    cdef const Member* token = &stack.members[0]
    return stack.height == 1 and token.slot < SLOTS and tables.roster[0][token.slot] and token.hp <= TOTAL_HP


cdef const char* check_stack(const Stack* stack, const Tables* tables, Seat player) noexcept nogil:
    cdef Stack summed = stack[0]
    cdef const Member* member
    cdef int depth
    if not 1 <= stack.height <= MAX_HEIGHT:
        return "a stack must have 1 to 3 members"
    if is_token(stack) and not is_sound_token(stack, tables):
        return "a token must be that of a card, and stand alone with at most 6 hp"
    for depth in range(MAX_HEIGHT):
        member = &stack.members[depth]
        if depth >= stack.height:
            if not is_zero(member, sizeof(Member)):
                return "a stack has a member beyond its height"
        elif (depth and member.slot >= ROSTER_SIZE) or member.hp == 0 or member.exp > LEVEL_3_EXP:
            return "a creature must be of its owner's roster, with some hp and at most 15 exp"
    add_up(&summed, tables, player)
    if memcmp(&summed, stack, sizeof(Stack)):
        return "a stack's stats, level and layout must follow from its members"
    if stack.guard > MAX_BONUS:
        return "a stack has more guard than an ability can give"
    return NULL


cdef const char* check_creatures(const State* state, const Tables* tables, Seat player) noexcept nogil:
    """A player's stacks, and that their cards and hp are conserved."""
    cdef SpaceSet spaces = state.occupied[player]
    cdef SlotSet slots = state.reserve[player]
    cdef const Stack* stack
    cdef const char* problem
    cdef int depth
    if slots & ~bits_below(ROSTER_SIZE):
        return "a reserve has a creature from beyond the roster"
    while spaces:
        stack = &state.board[lowest_bit(spaces)]
        problem = check_stack(stack, tables, player)
        if problem:
            return problem
        for depth in range(0 if is_token(stack) else stack.height):
            if has_bit(slots, stack.members[depth].slot):
                return "a creature is in two places at once"
            slots |= bit(stack.members[depth].slot)
        spaces = without_lowest(spaces)
    if tables.extended:  # which may heal
        if hp_left(state, player) > TOTAL_HP or state.pool[player] > count_bits(state.reserve[player]):
            return "a player has more than 6 hp, or more to assign than creatures in reserve"
    elif hp_left(state, player) + ROSTER_SIZE - count_bits(slots) > TOTAL_HP:
        return "a player has more than 6 hp, counting 1 for each fallen creature"
    return NULL


cdef const char* check_planned(const State* state, const Tables* tables, Seat player) noexcept nogil:
    """The creatures that a plan has put on the board."""
    cdef const Plan* plan = &state.plans[player]
    cdef SpaceSet spaces = plan.spaces
    cdef SlotSet slots = 0
    cdef const Stack* stack
    cdef int spent = 0
    if spaces & ~(side_of(player) & empty_spaces(state)):
        return "a creature must be placed on an empty space of its owner's side"
    while spaces:
        stack = &state.board[lowest_bit(spaces)]
        if check_stack(stack, tables, player) or stack.height > 1 or stack.guard or stack.members[0].exp:
            return "a planned creature must stand alone, with some hp and no exp or guard"
        if not has_bit(state.reserve[player] & ~slots, stack.members[0].slot):
            return "a planned creature must come from the reserve, once"
        slots |= bit(stack.members[0].slot)
        spent += stack.members[0].hp
        spaces = without_lowest(spaces)
    if slots != plan.slots or spent != plan.spent:
        return "a plan must agree with its creatures"
    if spent + plan.chosen_hp > state.pool[player]:
        return "a plan gives more hp than the pool has"
    return NULL


cdef const char* check_plan(const State* state, const Tables* tables, Seat player) noexcept nogil:
    cdef const Plan* plan = &state.plans[player]
    cdef const char* problem = check_planned(state, tables, player)
    if problem:
        return problem
    if plan.ready > 1 or plan._spare or plan.chosen > ROSTER_SIZE or (plan.chosen_hp and not plan.chosen):
        return "a plan is damaged"
    if plan.chosen and (plan.ready or not has_bit(unplanned_slots(state, player), plan.chosen - 1)):
        return "the creature being placed must come from the reserve, in a plan that is not yet ready"
    if not plan.ready and not can_place(state, player):
        return "a player who can place nothing more must be ready"
    if plan.ready and not plan.slots and can_place(state, player):
        return "a player who can place must place at least one creature"
    return NULL


cdef const char* check_placing(const State* state, const Tables* tables) noexcept nogil:
    cdef const char* problem
    cdef Seat player
    for player in range(2):
        problem = check_plan(state, tables, player)
        if problem:
            return problem
    if state.plans[state.head.player].ready:
        return "the player to place is already ready"
    return NULL


cdef const char* check_go(const State* state, const Tables* tables) noexcept nogil:
    cdef const Go* go = &state.go
    cdef bint has_target
    if go.space >= SPACES or not has_bit(state.occupied[state.head.player], go.space):
        return "the go must be that of a stack of the player to move"
    if state.waiting & ~(state.occupied[0] | state.occupied[1]) or has_bit(state.waiting, go.space):
        return "only stacks whose go has not begun can be waiting"
    if go.attacked > 1 or go.used_ability > 1 or go.aiming > MAX_HEIGHT:
        return "the go is damaged"
    if go.movement > MAX_HEIGHT * MAX_STAT + MAX_BONUS * go.used_ability:
        return "the go has more movement than spd and an ability can give"
    if go.bonus > MAX_BONUS * go.used_ability or state.board[go.space].guard > MAX_BONUS * go.used_ability:
        return "the go has a bonus that no ability of this go gave"
    if go.aiming:
        has_target = ability_of(state, tables, go.aiming).aim != ITSELF
        if go.used_ability or not has_target or not has_bit(usable_tiers(state, tables), go.aiming - 1):
            return "only a usable ability with a target can be aimed"
    return NULL


cdef const char* check_ending(const State* state, const Tables* tables) noexcept nogil:
    cdef int reason = state.head.end_reason
    if (reason == OUT_OF_HP) != (is_beaten(state, 0) or is_beaten(state, 1)):
        return "the game must end by hp exactly when a player has none"
    if reason == OUT_OF_HP and state.head.winner != survivor(state):
        return "the winner must be the player with hp left"
    if not (state.last_loss <= state.turn and 1 <= state.turn <= tables.max_turns):
        return "the turn must be from 1 to max_turns, and not before the last loss of hp"
    if state.turn - state.last_loss > tables.max_quiet_turns:
        return "more than max_quiet_turns have passed with no hp lost"
    return NULL


cdef const char* check_table(const State* state, const Tables* tables) noexcept nogil:
    """All but the go and the Extras."""
    cdef SpaceSet standing = state.occupied[0] | state.occupied[1]
    cdef const char* problem
    cdef Seat player
    cdef Space space
    if state.phase > OVER or state.favoured > 1:
        return "the phase or the favoured player is damaged"
    if not is_zero(state._spare, sizeof(state._spare)):
        return "its padding is not zero"
    if (state.phase == OVER) != (state.head.player == NOBODY):
        return "a running game must have plans or a go, and a finished one neither"
    if standing > EVERY_SPACE or state.occupied[0] & state.occupied[1]:
        return "a stack must have a space of the board to itself"
    if state.phase != PLACING and not is_zero(state.plans, sizeof(state.plans)):
        return "there are plans outside the placement phase"
    if state.phase != ACTING and (state.waiting or not is_zero(&state.go, sizeof(Go))):
        return "there is a go or a waiting stack outside the phase of goes"
    standing |= state.plans[0].spaces | state.plans[1].spaces
    for space in range(SPACES):
        if not has_bit(standing, space) and not is_zero(&state.board[space], sizeof(Stack)):
            return "an empty space holds something"
    for player in range(2):
        problem = check_creatures(state, tables, player)
        if problem:
            return problem
    problem = check_ending(state, tables)
    return problem if problem or state.phase != PLACING else check_placing(state, tables)


cdef const char* validate(const State* state, const Tables* tables) noexcept nogil:
    if tables.extended:
        return extended_validate(state, tables)
    cdef const char* problem = check_table(state, tables)
    return problem if problem or state.phase != ACTING else check_go(state, tables)

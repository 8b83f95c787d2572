# The `greedy` policy in the goes of an extended card set. It moves as it does with a plain one, and judges
# an attack, an ability or a choice by trying it on a copy, in which chance falls differently.

cdef enum:
    WORTH_OF_EXP = 4
    WORTH_OF_STAT = 2
    WORTH_OF_HINDRANCE = 8
    POISONS_AHEAD = 3      # how many times it expects a poison with no end to act
    TOKENS_TO_A_CREATURE = 4
    WORTH_OF_WINNING = 10_000
    CHOICES_AHEAD = 3      # an option, a target and a destination
    MAX_GO_ACTIONS = 64


cdef int worth_of_marks(const Mark* mark) noexcept nogil:
    cdef int time, boons = 0, banes = mark.borrowed == 1 + LAYOUTS
    for time in range(GRANT_TIMES):
        boons += count_bits(mark.grants[time][IMMUNITIES])
        boons += count_bits(mark.grants[time][FAVOURS] & ~GOES_LAST)
        banes += count_bits(mark.grants[time][BARS]) + count_bits(mark.grants[time][FAVOURS] & GOES_LAST)
    return WORTH_OF_HINDRANCE * (boons - banes) + mark.counters


cdef void act_for_outlook(Play* play, Action action) noexcept nogil:
    """A point of damage takes all the points that are left with it, since there can be too many to try."""
    cdef bint piling = play.tables.marked and open_question(play).kind == WHICH_SHARE
    piling = piling and shared_step(play).spread == POINT_BY_POINT
    act(play, action)
    while piling and sharers(play) and open_question(play).kind == WHICH_SHARE:
        act(play, action)


cdef int worth_of_stack(const Play* play, Space space) noexcept nogil:
    cdef const Stack* stack = &play.state.board[space]
    cdef const Status* status = &play.extras.status[space]
    cdef int doomed = status.poison.hp * min(status.poison.turns or POISONS_AHEAD, POISONS_AHEAD)
    cdef int depth, exp, stat, worth = WORTH_OF_HP * hp_of(stack) + WORTH_OF_FELLING * stack.height
    for depth in range(stack.height):
        exp = stack.members[depth].exp
        worth += WORTH_OF_EXP * exp + WORTH_OF_LEVEL // 2 * level_of(exp)
    for stat in range(STATS):
        worth += WORTH_OF_STAT * min(total(play, space, stat), MAX_STAT)
    worth += WORTH_OF_STAT * stack.guard - WORTH_OF_HINDRANCE * count_bits(status.hindered)
    worth -= WORTH_OF_HP // 2 * min(doomed, hp_of(stack))
    if play.tables.marked:
        worth += worth_of_marks(&play.marks.on[space])
    return worth // TOKENS_TO_A_CREATURE if is_token(stack) else worth


cdef int standing(const Play* play, Seat player) noexcept nogil:
    cdef SpaceSet spaces = all_stacks(play)
    cdef Space space
    cdef int worth = WORTH_OF_WINNING * (is_beaten(&play.state, 1 - player) - is_beaten(&play.state, player))
    while spaces:
        space = lowest_bit(spaces)
        worth += worth_of_stack(play, space) * (1 if owner_at(&play.state, space) == player else -1)
        spaces = without_lowest(spaces)
    return worth


cdef int prospects(const Play* play, Seat player) noexcept nogil:
    """What the rest of a player's go promises: its best attack, as often as it may, and its movement."""
    cdef const Go* go = &play.state.go
    if not play.extras.going or play.extras.during == DURING_GO_END:
        return 0
    if owner_at(&play.state, go.space) != player:
        return 0
    cdef SpaceSet targets = attack_targets(play)
    cdef Space space
    cdef Lot lot
    cdef int points, best = 0
    while targets:
        space = lowest_bit(targets)
        lot = blow_against(play, space)
        points = damage_past(lot.amount, defence_against(play, space, &lot))
        best = max(best, estimated_harm(&play.state.board[space], points))
        targets = without_lowest(targets)
    return best * max(1, 1 + play.extras.extra_attacks - go.attacked) + WORTH_OF_STAT * min(go.movement, ROWS)


cdef int outlook(const Play* play, Seat player, Action action, int choices, bint with_go) noexcept nogil:
    """How a player stands after an action and their best answers to the choices that follow it."""
    cdef Play after = play[0]
    cdef int32_t[MAX_GO_ACTIONS] legal
    cdef int index, best = -2 * WORTH_OF_WINNING
    act_for_outlook(&after, action)
    if settle(&after) or after.state.head.player != player or not choices:
        return standing(&after, player) + (prospects(&after, player) if with_go else 0)
    for index in range(list_actions(&after, legal)):
        best = max(best, outlook(&after, player, legal[index], choices - 1, with_go))
    return best


cdef int worth_in_go(const Play* play, const State* totals, const Route* route, Action action) noexcept nogil:
    """For any action of a go but END_GO."""
    cdef Seat player = play.state.head.player
    cdef int gain, promised
    if action < MOVE_TO:
        # An ability that makes the go better comes before the attack that it may help.
        promised = prospects(play, player)
        gain = outlook(play, player, action, CHOICES_AHEAD, True) - standing(play, player) - promised
        return gain + 2 * promised if gain > 0 else 0
    if action < ATTACK_AT:
        return worth_of_move(totals, route, from_seat(player, action - MOVE_TO))
    if action < FUSE_AT:
        return outlook(play, player, action, CHOICES_AHEAD, False) - standing(play, player)
    return WORTH_OF_FUSING if action < DEFUSE_TO else 0


cdef Action extended_greedy(const State* state, const Tables* tables, Rng* rng) noexcept nogil:
    """The first action of the highest worth. A go ends if none is worth anything."""
    cdef Play play
    cdef State totals
    cdef int32_t[MAX_GO_ACTIONS] legal
    cdef Route route = Route(0, 0, 0)
    open_play(&play, state, tables, NULL)
    play.state.head._key = child_key(rng.key, rng.counter)
    cdef int index, worth, count = list_actions(&play, legal)
    cdef bint asked = has_ability_in_hand(&play)
    cdef int best = 0, best_worth = -2 * WORTH_OF_WINNING if asked else 0
    if not asked:
        write_totals(&play, &totals)
        route = plan_route(&totals)
    for index in range(not asked, count):
        if asked:
            worth = outlook(&play, state.head.player, legal[index], CHOICES_AHEAD - 1, True)
        else:
            worth = worth_in_go(&play, &totals, &route, legal[index])
        if worth > best_worth:
            best, best_worth = index, worth
    return legal[best]

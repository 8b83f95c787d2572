# The `greedy` policy: do the most harm now, or else close in on an enemy, fuse, or pace for exp.
#
# It places all of its hp at once, at random, and reads nothing of the other player's plan.

# What things are worth, against 0 for ending the go.
cdef enum:
    WORTH_OF_HP = 100
    WORTH_OF_FELLING = 70
    WORTH_OF_LEVEL = 60
    WORTH_OF_TRAINING = 50
    WORTH_OF_CLOSING_IN = 40
    WORTH_OF_FUSING = 30
    WORTH_OF_MEETING = 20
    WORTH_OF_PACING = 10
    WORTH_OF_SAFETY = 5


cdef struct Route:         # where the stack whose go it is would like to move
    SpaceSet steps         # the moves that bring it nearer to its goal
    int worth              # what one of those is worth
    SpaceSet danger        # the spaces beside an enemy that threatens it


cdef inline int estimated_harm(const Stack* stack, int points) noexcept nogil:
    """What damage that gets past def is worth. It is an estimate, which leaves out damage.evolve."""
    cdef bint fells = points >= stack.members[0].hp
    return WORTH_OF_HP * min(points, hp_of(stack)) + WORTH_OF_FELLING * <int>fells


cdef inline int worth_of_blow(const Stack* stack, int amount) noexcept nogil:
    return estimated_harm(stack, damage_past(amount, guarded_def(stack)))


cdef inline bint seems_a_threat(const Stack* enemy, const Stack* stack) noexcept nogil:
    """An estimate, which leaves out the stack's guard and the enemy's abilities."""
    return damage_past(enemy.atk, stack.defence) != 0


cdef inline int harm_of_effect(const State* state, const Effect* effect, Space space) noexcept nogil:
    """What it is worth to have one effect fall on an enemy at `space`. An unknown verb is worth nothing."""
    cdef const Stack* stack = &state.board[space]
    if effect.verb == DO_DAMAGE:
        return worth_of_blow(stack, effect.amount)
    if effect.verb == DO_PIERCE:
        return estimated_harm(stack, effect.amount)
    if effect.verb == DO_DEVOLVE:
        return WORTH_OF_LEVEL * <int>can_devolve(stack)
    if effect.verb == DO_PUSH:  # an estimate: it does not look whether there is room behind
        return WORTH_OF_SAFETY * <int>seems_a_threat(stack, &state.board[state.go.space])
    return 0


cdef inline int worth_of_best_attack(const State* state, int amount) noexcept nogil:
    cdef SpaceSet targets = in_reach(state, ADJACENT_ENEMY)
    cdef int best = 0
    while targets:
        best = max(best, worth_of_blow(&state.board[lowest_bit(targets)], amount))
        targets = without_lowest(targets)
    return best


cdef inline int worth_to_user(const State* state, const Effect* effect) noexcept nogil:
    """What one effect on the stack whose go it is is worth."""
    if effect.verb == DO_EXP or effect.verb == DO_MOVEMENT:
        return WORTH_OF_TRAINING * <int>can_evolve(&state.board[state.go.space].members[0])
    if effect.verb == DO_DEF:
        return WORTH_OF_SAFETY * <int>(in_reach(state, ADJACENT_ENEMY) != 0)
    if effect.verb == DO_ATK:
        return 0 if state.go.attacked else worth_of_best_attack(state, attack_damage(state) + effect.amount)
    return -harm_of_effect(state, effect, state.go.space)


cdef inline int worth_on_enemies(const State* state, const Effect* effect, SpaceSet targets) noexcept nogil:
    """What one effect is worth on all that it selects, or on the best of `targets` if it falls on one."""
    cdef SpaceSet spaces = selected(state, effect, targets)
    cdef int harm, worth = 0
    while spaces:
        harm = harm_of_effect(state, effect, lowest_bit(spaces))
        worth = max(worth, harm) if effect.chosen else worth + harm
        spaces = without_lowest(spaces)
    return worth


cdef int worth_of_ability(const State* state, const Ability* ability, SpaceSet targets) noexcept nogil:
    """An estimate: each effect is judged on the board as it stands, as if the others had not happened."""
    cdef const Effect* effect
    cdef int index, gain, worth = 0
    for index in range(ability.length):
        effect = &ability.effects[index]
        if effect.reach != ITSELF:
            worth += worth_on_enemies(state, effect, targets)
            continue
        gain = worth_to_user(state, effect)
        worth += gain
        if gain <= -WORTH_OF_HP * hp_of(&state.board[state.go.space]):
            break  # it would fall, and do no more
    return worth


cdef inline SpaceSet steps_towards(const State* state, SpaceSet goals) noexcept nogil:
    """The first steps of the ways with the fewest steps to one of `goals`; none if it is beside one."""
    cdef SpaceSet empty = empty_spaces(state), steps = ADJACENT[state.go.space]
    cdef SpaceSet reached = goals, before = 0
    while reached != before and not reached & steps:
        before = reached
        reached |= around(reached) & empty
    return reached & steps & empty


cdef inline Route plan_route(const State* state) noexcept nogil:
    cdef const Stack* stack = &state.board[state.go.space]
    cdef SpaceSet enemies = in_reach(state, ANY_ENEMY), unseen = enemies, prey = 0, threats = 0, allies
    cdef Route route = Route(0, 0, 0)
    cdef Space space
    while unseen:
        space = lowest_bit(unseen)
        prey |= member_if(damage_past(attack_damage(state), guarded_def(&state.board[space])) != 0, space)
        threats |= member_if(seems_a_threat(&state.board[space], stack), space)
        unseen = without_lowest(unseen)
    route.danger = around(threats)
    if prey and not state.go.attacked:
        route.steps = steps_towards(state, prey)
        route.worth = WORTH_OF_CLOSING_IN
    elif stack.level == LEVELS and not prey:
        # It has grown all it can. What may still get past def is an ally to fuse with, or else an ability.
        allies = state.occupied[state.head.player] ^ bit(state.go.space)
        route.steps = steps_towards(state, allies if allies and stack.height == 1 else enemies)
        route.worth = WORTH_OF_MEETING
    return route


cdef inline int worth_of_move(const State* state, const Route* route, Space end) noexcept nogil:
    return (
        WORTH_OF_PACING * <int>can_evolve(&state.board[state.go.space].members[0])
        + route.worth * <int>has_bit(route.steps, end)
        + WORTH_OF_SAFETY * (<int>has_bit(route.danger, state.go.space) - <int>has_bit(route.danger, end))
    )


cdef inline int worth_of_action(
    const State* state, const Tables* tables, const Route* route, Action action
) noexcept nogil:
    """For any action of a go but END_GO."""
    cdef Seat player = state.head.player
    if action < MOVE_TO:
        return worth_of_ability(state, ability_of(state, tables, action - USE_ABILITY + 1), EVERY_SPACE)
    if action < ATTACK_AT:
        return worth_of_move(state, route, from_seat(player, action - MOVE_TO))
    if action < FUSE_AT:
        return worth_of_blow(&state.board[from_seat(player, action - ATTACK_AT)], attack_damage(state))
    if action < DEFUSE_TO:
        return WORTH_OF_FUSING
    if action < CHOOSE_SPACE:
        return 0  # it never de-fuses
    return worth_of_ability(
        state, ability_of(state, tables, state.go.aiming), bit(from_seat(player, action - CHOOSE_SPACE))
    )


cdef inline bint has_moves(ActionSet actions) noexcept nogil:
    return (actions >> MOVE_TO & EVERY_SPACE) != 0


cdef inline Action greedy_in_go(const State* state, const Tables* tables) noexcept nogil:
    """The first action of the highest worth, or the first of all if none is worth anything."""
    cdef ActionSet actions = go_actions(state, tables)
    cdef Action best = lowest_bit(actions)
    cdef Route route = Route(0, 0, 0)
    cdef int worth, best_worth = 0
    if not has_several(actions):
        return best
    if has_moves(actions):
        route = plan_route(state)
    actions &= ~bit(END_GO)
    while actions:
        worth = worth_of_action(state, tables, &route, lowest_bit(actions))
        if worth > best_worth:
            best, best_worth = lowest_bit(actions), worth
        actions = without_lowest(actions)
    return best


cdef inline Action greedy_in_placement(const State* state, const Tables* tables, Rng* rng) noexcept nogil:
    cdef const Plan* plan = &state.plans[state.head.player]
    cdef int32_t[MAX_PLACEMENT_ACTIONS] legal
    cdef int count = placement_actions(state, tables, legal)
    if count == 1:
        return legal[0]
    if plan.chosen and not plan.chosen_hp:
        # Two or three hp each, with the last creature taking what is left.
        return legal[count - 1 if count <= 3 else 1 + pick_below(rng, 2)]
    cdef int first = legal[0] == READY  # which it passes over
    return legal[first + pick_below(rng, count - first)]


cdef Action greedy(const void* any_state, const void* any_tables, Rng* rng) noexcept nogil:
    cdef const State* state = <const State*>any_state
    cdef const Tables* tables = <const Tables*>any_tables
    if state.phase == PLACING:
        return greedy_in_placement(state, tables, rng)
    return extended_greedy(state, tables, rng) if tables.extended else greedy_in_go(state, tables)

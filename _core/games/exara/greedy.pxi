# The `greedy` policy: do the most harm now, or else close in on an enemy, fuse, or pace for exp.
#
# It places all of its hp at once, at random, and reads nothing of the other player's plan.

# An action and its worth, packed so that the greatest is the first action of the highest worth
ctypedef int Choice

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
    WORTH_OF_BEST_MOVE = WORTH_OF_CLOSING_IN + WORTH_OF_PACING + WORTH_OF_SAFETY

cdef enum:
    USUAL_ENEMIES = 3      # stacks, since it gives each 2 or 3 hp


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
    return gets_past(enemy.atk, stack.defence)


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


cdef inline int worth_of_training(const State* state) noexcept nogil:
    return WORTH_OF_TRAINING * <int>can_evolve(&state.board[state.go.space].members[0])


cdef inline int worth_of_guard(const State* state) noexcept nogil:
    return WORTH_OF_SAFETY * <int>(in_reach(state, ADJACENT_ENEMY) != 0)


cdef inline int worth_to_user(const State* state, const Effect* effect) noexcept nogil:
    """What one effect on the stack whose go it is is worth."""
    if effect.verb == DO_EXP or effect.verb == DO_MOVEMENT:
        return worth_of_training(state)
    if effect.verb == DO_DEF:
        return worth_of_guard(state)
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


cdef inline int worth_of_ability(const State* state, const Ability* ability, SpaceSet targets) noexcept nogil:
    """An estimate: each effect is judged on the board as it stands, as if the others had not happened."""
    cdef const Effect* effect
    cdef const Drill* drill = &ability.drill
    cdef int index, gain, worth = 0
    if ability.is_drill:
        return drill.trainings * worth_of_training(state) + drill.guards * worth_of_guard(state)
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
    cdef int _
    while unseen:
        for _ in range(USUAL_ENEMIES):  # in runs of a fixed length, whose ends can be predicted
            space = lowest_bit(unseen | bit(SPACES - 1))
            prey |= member_if(gets_past(attack_damage(state), guarded_def(&state.board[space])), space)
            threats |= member_if(seems_a_threat(&state.board[space], stack), space)
            unseen = without_lowest(unseen)
    prey &= enemies
    route.danger = around(threats & enemies)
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


cdef inline Choice choice_of(Action action, int worth) noexcept nogil:
    """A go has READY actions, which is a power of two."""
    return worth * READY + READY - 1 - action


cdef inline Action action_in(Choice choice) noexcept nogil:
    return ~choice & (READY - 1)


cdef inline void consider(Choice* best, Action action, int worth) noexcept nogil:
    best[0] = max(best[0], choice_of(action, worth))


cdef inline Space first_named(const State* state, SpaceSet spaces) noexcept nogil:
    """The first of some spaces in the order of actions, as the player to move names it."""
    return lowest_bit(FROM_SEAT[state.head.player][spaces])


cdef inline void consider_moves(Choice* best, const State* state, SpaceSet moves) noexcept nogil:
    """Only the best need be weighed: keeping to the route counts for more than safety."""
    cdef Route route = plan_route(state)
    moves = or_else(moves & route.steps, moves)
    cdef Space end = first_named(state, or_else(moves & ~route.danger, moves))
    consider(best, MOVE_TO + end, worth_of_move(state, &route, from_seat(state.head.player, end)))


cdef inline void consider_attacks(Choice* best, const State* state, SpaceSet targets) noexcept nogil:
    cdef int worth
    while targets:
        worth = worth_of_blow(&state.board[lowest_bit(targets)], attack_damage(state))
        consider(best, ATTACK_AT + from_seat(state.head.player, lowest_bit(targets)), worth)
        targets = without_lowest(targets)


cdef inline void consider_abilities(
    Choice* best, const State* state, const Tables* tables, TierSet tiers
) noexcept nogil:
    cdef const Ability* ability
    while tiers:
        ability = ability_of(state, tables, 1 + lowest_bit(tiers))
        consider(best, USE_ABILITY + lowest_bit(tiers), worth_of_ability(state, ability, EVERY_SPACE))
        tiers = without_lowest(tiers)


cdef Action greedy_target(const State* state, const Tables* tables) noexcept nogil:
    cdef const Ability* ability = ability_of(state, tables, state.go.aiming)
    cdef SpaceSet targets = aimed_at(state, tables)
    cdef Choice best = choice_of(CHOOSE_SPACE + lowest_bit(targets), 0)
    cdef SpaceSet target
    while targets:
        target = bit(from_seat(state.head.player, lowest_bit(targets)))
        consider(&best, CHOOSE_SPACE + lowest_bit(targets), worth_of_ability(state, ability, target))
        targets = without_lowest(targets)
    return action_in(best)


cdef inline Action greedy_in_go(
    const State* state, const Tables* tables, const Openings* openings
) noexcept nogil:
    """The first action of the highest worth, or the first of all if none is worth anything."""
    cdef Choice best = choice_of(END_GO, 0)
    if state.go.aiming:
        return greedy_target(state, tables)
    consider_abilities(&best, state, tables, openings.tiers)
    consider_attacks(&best, state, openings.attacks)
    if openings.fusions:
        consider(&best, FUSE_AT + first_named(state, openings.fusions), WORTH_OF_FUSING)
    if openings.moves and best < choice_of(MOVE_TO - 1, WORTH_OF_BEST_MOVE):
        consider_moves(&best, state, openings.moves)
    return action_in(best)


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
    if tables.extended:
        return extended_greedy(state, tables, rng)
    cdef Openings openings = openings_of(state, tables)
    return greedy_in_go(state, tables, &openings)

# A network's hints, which hints.pxd lists. Spaces are as the observer counts them.

cdef enum:
    FARTHEST_PREY = 6      # in steps; beyond it there is no way through


cdef struct Survey:
    SpaceSet sides[2]
    int best_atk[2]
    int best_spd[2]
    int least_def[2]
    int most_def[2]
    # The rest is for the acting stack.
    Space space
    SpaceSet empty         # once it has left its own
    SpaceSet prey
    SpaceSet falling       # the prey whose top member would fall
    SpaceSet posts[FARTHEST_PREY]  # the spaces that are at most so many steps from being beside prey
    int harm[SPACES]       # that the enemies could do it on each space, in their next goes
    SpaceSet soon          # where one could in this turn


cdef inline void survey_sides(const Sight* sight, Survey* survey, PositionHints* out) noexcept nogil:
    cdef int side, hp, tallest
    cdef SpaceSet spaces
    cdef Space space
    survey.sides[1] = gather_bits(sight.owner, 2, 7) & EVERY_SPACE
    survey.sides[0] = gather_bits(sight.owner, 2, 0) & EVERY_SPACE & ~survey.sides[1]
    for side in range(2):
        spaces, hp, tallest = survey.sides[side], sight.pool[side], 0
        survey.least_def[side] = MAX_TOTAL
        while spaces:
            space, spaces = lowest_bit(spaces), without_lowest(spaces)
            hp += sight.hp[space][0] + sight.hp[space][1] + sight.hp[space][2]
            tallest = max(tallest, sight.height[space])
            survey.best_atk[side] = max(survey.best_atk[side], sight.atk[space])
            survey.best_spd[side] = max(survey.best_spd[side], sight.spd[space])
            survey.least_def[side] = min(survey.least_def[side], sight.defence[space])
            survey.most_def[side] = max(survey.most_def[side], sight.defence[space])
        out.hp[side], out.tallest[side] = rungs(hp), rungs(tallest)
        out.stacks[side] = rungs(count_bits(survey.sides[side]))
    if survey.sides[0] and survey.sides[1]:
        write_lead(out.edge[0], survey.best_atk[0] - survey.least_def[1])
        write_lead(out.edge[1], survey.best_atk[1] - survey.least_def[0])
        write_lead(out.faster, survey.best_spd[0] - survey.best_spd[1])


cdef inline int seen_blow(const Sight* sight, Space attacker, Space target) noexcept nogil:
    cdef int atk = sight.atk[attacker] + sight.bonus * sight.active[attacker]
    return damage_past(atk, sight.defence[target] + sight.guard[target])


cdef inline void survey_enemy(const Sight* sight, Space enemy, Survey* survey) noexcept nogil:
    """Every step is taken to cost 1."""
    cdef int _, harm = seen_blow(sight, enemy, survey.space), dealt = seen_blow(sight, survey.space, enemy)
    cdef SpaceSet reach = bit(enemy)
    cdef Space space
    if dealt > 0 and not sight.attacked:
        survey.prey |= bit(enemy)
        survey.falling |= member_if(dealt >= sight.hp[enemy][0], enemy)
    if harm <= 0:
        return
    for _ in range(min(sight.spd[enemy], FARTHEST_PREY)):
        reach |= around(reach) & survey.empty
    reach = around(reach)
    survey.soon |= reach if sight.waiting[enemy] else 0
    for space in range(SPACES):
        survey.harm[space] += harm * has_bit(reach, space)


cdef inline void survey_go(const Sight* sight, Survey* survey) noexcept nogil:
    cdef SpaceSet enemies = survey.sides[1]
    cdef int steps
    survey.empty = EVERY_SPACE & ~(survey.sides[0] | enemies) | bit(survey.space)
    while enemies:
        survey_enemy(sight, lowest_bit(enemies), survey)
        enemies = without_lowest(enemies)
    survey.posts[0] = around(survey.prey) & survey.empty
    for steps in range(1, FARTHEST_PREY):
        survey.posts[steps] = survey.posts[steps - 1] | around(survey.posts[steps - 1]) & survey.empty


cdef inline int steps_to_prey(const Survey* survey, Space space) noexcept nogil:
    cdef int i, steps = 0
    for i in range(FARTHEST_PREY):
        steps += not has_bit(survey.posts[i], space)
    return steps


cdef inline int danger_at(const Sight* sight, const Survey* survey, Space space) noexcept nogil:
    cdef int harm = survey.harm[space]
    return 1 + min(harm, 4) + 5 * (harm >= sight.hp[survey.space][0]) + 10 * has_bit(survey.soon, space)


cdef inline int exp_needed(const Sight* sight, Space space) noexcept nogil:
    """0 at the highest level."""
    cdef int exp = sight.exp[space][0]
    return max(0, (LEVEL_2_EXP if exp < LEVEL_2_EXP else LEVEL_3_EXP) - exp)


cdef inline void hint_step(
    const Sight* sight, const Survey* survey, Space end, ActionHints* out
) noexcept nogil:
    cdef int left = within(sight.movement - step_cost(survey.space, end), 0, 6)
    cdef int steps = steps_to_prey(survey, end), needed = exp_needed(sight, survey.space), apart = 0, reach
    for reach in range(1, MAX_RANGE):
        apart += WITHIN[reach][end] & survey.sides[1] == 0
    out.step_danger = danger_at(sight, survey, end)
    if survey.prey:
        out.step_prey = 1 + steps + 7 * (steps <= left) + 14 * (ADJACENT[end] & survey.falling != 0)
    out.step_growth = 1 + left + 7 * ((needed > 0) + (0 < needed <= 1 + left) + (needed == 1))
    out.step_company = 1 + apart + 5 * min(count_bits(ADJACENT[end] & survey.sides[0] & ~survey.empty), 2)


cdef inline void hint_fusion(
    const Sight* sight, const Survey* survey, Space other, ActionHints* out
) noexcept nogil:
    cdef Space own = survey.space
    cdef int atk = sight.atk[own] + sight.atk[other], defence = sight.defence[own] + sight.defence[other]
    cdef int layout = layout_of(atk, sight.spd[own] + sight.spd[other], defence)
    out.fusion = 1 + layout + LAYOUTS * (sight.height[own] + sight.height[other] == MAX_HEIGHT)
    out.fused_edge = 1 + 3 * (defence >= survey.best_atk[1])
    out.fused_edge += (atk > survey.least_def[1]) + (atk > survey.most_def[1])


cdef inline void hint_action(
    const Sight* sight, const Survey* survey, Action action, ActionHints* out
) noexcept nogil:
    cdef Space space = (action + SPACES - MOVE_TO) % <int>SPACES
    cdef int dealt
    if action == END_GO:
        out.stay_danger = danger_at(sight, survey, survey.space)
    elif action < MOVE_TO:
        out.ability = action + MAX_HEIGHT * within(sight.layout[survey.space] - 1, 0, LAYOUTS - 1)
        out.ability += CELLS * (ADJACENT[survey.space] & survey.sides[1] != 0)
    elif action < ATTACK_AT:
        hint_step(sight, survey, space, out)
    elif action < FUSE_AT:
        dealt = seen_blow(sight, survey.space, space)
        out.blow = 1 + within(dealt, 0, 6) + 7 * (dealt >= sight.hp[space][0])
        out.blow += 14 * (sight.waiting[space] != 0)
    elif action < DEFUSE_TO:
        hint_fusion(sight, survey, space, out)


cdef void hint(const Glance* glance) noexcept nogil:
    cdef const Sight* sight = <const Sight*>glance.observation
    cdef PositionHints* position = <PositionHints*>glance.position
    cdef SpaceSet active = gather_bits(sight.active, 2, 0) & EVERY_SPACE
    cdef Survey survey
    cdef int i, steps
    memset(&survey, 0, sizeof(Survey))
    survey_sides(sight, &survey, position)
    if not active & survey.sides[0]:
        return
    survey.space = lowest_bit(active)
    survey_go(sight, &survey)
    steps = steps_to_prey(&survey, survey.space)
    position.movement, position.to_evolve = rungs(sight.movement), rungs(exp_needed(sight, survey.space))
    position.danger = rungs(survey.harm[survey.space])
    if survey.prey:
        position.prey = 1 | (steps == 0) << 1 | (steps <= sight.movement) << 2 | (survey.falling != 0) << 3
    for i in range(glance.count):
        hint_action(sight, &survey, glance.legal[i], <ActionHints*>glance.actions + i)

# What the verbs of an extended card set do to one stack. Each verb's clause is effect.<its id>.
#
# The compiler spells some with others: `destroy` with `lose`, `drain_all` with `drain`, `adjust`, `match`
# and `zero` with `boost`, `skip` with `hinder`, `sharpen_next` with `sharpen`, `divide` and `share` with
# `damage`, `shield` and `reorder` with `bind`, and `unmark_all` with `unmark`.


cdef inline bint takes_something(int verb) noexcept nogil:
    """Whether "that much" can refer to it (amount.that-much)."""
    return verb in (DO_DAMAGE, DO_PIERCE, DO_LOSE, DO_DRAIN, DO_STEAL, DO_UNMARK)


cdef inline bint needs_destination(int verb) noexcept nogil:
    return verb in (DO_STEP, DO_TELEPORT, DO_SPLIT)


cdef int take(Play* play, int verb, Space space, int amount) noexcept nogil:
    """Take hp, exp or counters from a stack, and return how much."""
    cdef Cause damage = BY_USED_DAMAGE if play.source.used else BY_TRIGGERED_DAMAGE
    cdef Lot lot = Lot(BY_LOSS if verb == DO_LOSE else damage, amount, verb != DO_DAMAGE, 0)
    if verb in (DO_DAMAGE, DO_PIERCE) and resists(play, &play.source, space, BEING_DAMAGED):
        return 0
    if verb == DO_UNMARK:
        return take_counters(play, space, amount)
    if verb != DO_DRAIN and verb != DO_STEAL:
        return hit(play, space, &lot)
    cdef int lost = lose_exp(play, space, amount)
    if verb == DO_STEAL and not play.source.gone:
        earn_exp(play, play.source.space, lost)
    return lost


cdef void help_go(Play* play, const Step* step, int amount) noexcept nogil:
    cdef Go* go = &play.state.go
    if step.verb == DO_ATK:
        go.bonus = min(go.bonus + amount, MAX_BONUS)
    elif step.verb == DO_MOVEMENT:
        go.movement = min(go.movement + amount, MAX_TOTAL)
    elif step.verb == DO_AGAIN:
        play.extras.extra_attacks = min(play.extras.extra_attacks + 1, MAX_EXTRA_ATTACKS)
    else:
        play.extras.piercing |= step.detail


cdef void hinder(Play* play, const Step* step, Space space) noexcept nogil:
    if step.detail == EVERY_DEED and resists(play, &play.source, space, BEING_STUNNED):
        return
    if step.span == THROUGH_NEXT_GO or has_bit(play.state.waiting, space):
        play.extras.status[space].hindered |= step.detail
    elif has_go(play, space):
        play.extras.barred |= step.detail


cdef void boost(Play* play, const Step* step, Space space, int amount) noexcept nogil:
    cdef int stat
    for stat in range(STATS):
        add_boost(play, space, step.span, stat, amount * step.factors[stat])
    cut_boosts(play, space)


cdef void flip(Play* play, const Step* step, Space space) noexcept nogil:
    cdef int first = lowest_bit(step.detail), second = lowest_bit(without_lowest(step.detail))
    cdef int difference = boosted(play, space, second) - boosted(play, space, first)
    add_boost(play, space, step.span, first, difference)
    add_boost(play, space, step.span, second, -difference)
    cut_boosts(play, space)


cdef void trade(Play* play, const Step* step, Space space) noexcept nogil:
    cdef int stat = lowest_bit(step.detail)
    cdef Space own = play.source.space
    if play.source.gone:
        return
    cdef int difference = boosted(play, space, stat) - boosted(play, own, stat)
    add_boost(play, own, step.span, stat, difference)
    add_boost(play, space, step.span, stat, -difference)
    cut_boosts(play, own)
    cut_boosts(play, space)


cdef void cleanse(Play* play, Space space) noexcept nogil:
    cdef Status* status = &play.extras.status[space]
    cdef int span, stat
    for span in range(SPANS):
        for stat in range(STATS):
            status.boosts[span][stat] = max(status.boosts[span][stat], 0)
    status.hindered = 0
    if play.tables.marked:
        lift_bars(play, space)
    cure(play, space)
    if has_go(play, space):
        play.extras.barred = 0


cdef void transfer(Play* play, Space space, int most) noexcept nogil:
    if play.source.gone:
        return
    cdef int amount = min(most, play.state.board[play.source.space].members[0].hp - 1)
    amount = min(amount, TOTAL_HP - hp_of(&play.state.board[space]))  # which only a token can reach
    change_hp(play, play.source.space, -amount)
    change_hp(play, space, amount)


cdef inline int healing(const Play* play, Seat player, int most) noexcept nogil:
    """As much as keeps a player's score within 6 (effect.heal)."""
    return min(most, TOTAL_HP - hp_left(&play.state, player))


cdef void heal(Play* play, Space space, int most) noexcept nogil:
    cdef const Stack* stack = &play.state.board[space]
    if is_token(stack):  # token.score
        change_hp(play, space, min(most, TOTAL_HP - hp_of(stack)))
    else:
        change_hp(play, space, healing(play, owner_at(&play.state, space), most))


cdef SlotSet fallen(const Play* play, Seat player) noexcept nogil:
    cdef SlotSet living = play.state.reserve[player]
    cdef SpaceSet spaces = play.state.occupied[player]
    cdef const Stack* stack
    cdef int depth
    while spaces:
        stack = &play.state.board[lowest_bit(spaces)]
        for depth in range(stack.height):
            living |= bit(stack.members[depth].slot)
        spaces = without_lowest(spaces)
    return bits_below(ROSTER_SIZE) & ~living


cdef void enter(Play* play, Slot slot, int hp) noexcept nogil:
    """Stand a newcomer on the ability's target, if that is empty (effect.revive, effect.summon)."""
    cdef Seat owner = play.source.owner
    cdef Space space = play.extras.target - 1
    if hp and noted(play.extras.target) & empty_spaces(&play.state):
        stand_alone(&play.state, play.tables, owner, space, Member(slot, hp, 0))
        play.state.occupied[owner] |= bit(space)
        tell(play, PLAY, space, hp)


cdef void affect(Play* play, const Step* step, Space space, int amount) noexcept nogil:
    cdef Stack* stack = &play.state.board[space]
    cdef const Member* top = &stack.members[0]
    cdef int verb = step.verb
    if takes_something(verb):
        play.source.that_much += take(play, verb, space, amount)
    elif verb in (DO_ATK, DO_MOVEMENT, DO_AGAIN, DO_SHARPEN):
        if has_go(play, space):
            help_go(play, step, amount)
    elif verb == DO_DEF:
        stack.guard = min(stack.guard + amount, MAX_BONUS)
    elif verb == DO_EXP:
        earn_exp(play, space, amount)
    elif verb == DO_EVOLVE:
        earn_exp(play, space, exp_to_evolve(top))
    elif verb == DO_DEVOLVE:
        if can_devolve(stack) and not resists(play, &play.source, space, BEING_DEVOLVED):
            lose_exp(play, space, top.exp - (0 if can_evolve(top) else LEVEL_2_EXP))
    elif verb == DO_HEAL:
        heal(play, space, amount)
    elif verb == DO_REVIVE:
        if play.source.creature:
            enter(play, lowest_bit(play.source.creature), healing(play, play.source.owner, amount))
    elif verb == DO_POISON:
        if not resists(play, &play.source, space, BEING_POISONED):
            play.extras.status[space].poison = Poison(amount, step.detail, step.span)
    elif verb == DO_CURE:
        cure(play, space)
    elif verb == DO_CLEANSE:
        cleanse(play, space)
    elif verb == DO_DODGE:
        play.extras.foe = 0
    elif verb == DO_INTERCEPT:
        if play.extras.foe:
            play.extras.foe = 1 + space
    elif verb == DO_TRANSFER:
        transfer(play, space, amount)
    elif verb == DO_BOOST:
        boost(play, step, space, amount)
    elif verb == DO_FLIP:
        flip(play, step, space)
    elif verb == DO_HINDER:
        hinder(play, step, space)
    elif verb == DO_TRADE:
        trade(play, step, space)
    elif verb == DO_BIND:
        grant(play, step, space)
    elif verb == DO_MARK:
        add_counters(play, space, amount)
    elif verb == DO_SILENCE:
        lend_cards(play, space, 1 + LAYOUTS, step.span)
    elif verb == DO_MIMIC:
        if not play.source.gone:
            lend_cards(play, play.source.space, 1 + cards_of(play, space, stack), step.span)
    elif verb != DO_SELECT:
        shift(play, step, space, amount)

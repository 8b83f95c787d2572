# Exp, hp and damage with an extended card set, where they meet passives and set off triggers.

# How a stack comes to lose hp
cdef enum Cause:
    BY_BLOW
    BY_USED_DAMAGE
    BY_TRIGGERED_DAMAGE
    BY_LOSS


cdef struct Lot:           # of damage
    Cause cause
    int amount
    bint piercing
    int ignored            # how much def


cdef void earn_exp(Play* play, Space space, int amount) noexcept nogil:
    """(trigger.evolve)"""
    if gain_exp(&play.state, play.tables, space, amount, play.sink):
        cut_boosts(play, space)
        trigger_evolution(play, space)


cdef int lose_exp(Play* play, Space space, int amount) noexcept nogil:
    """Take exp from the top member, and return how much it lost (effect.drain)."""
    cdef Stack* stack = &play.state.board[space]
    cdef int before = stack.members[0].exp, after = max(0, before - amount)
    stack.members[0].exp = after
    if level_of(after) != level_of(before):
        add_up(stack, play.tables, owner_at(&play.state, space))
        cut_boosts(play, space)
        tell(play, LEVELLED_DOWN, space, level_of(after))
    return before - after


cdef inline void tell(const Play* play, int kind, Space space, int amount) noexcept nogil:
    emit_stack(&play.state, play.tables, kind, space, amount, play.sink)


cdef void change_hp(Play* play, Space space, int amount) noexcept nogil:
    """Add to the top member's hp, or take some that is not its last."""
    play.state.board[space].members[0].hp += amount
    if amount:
        tell(play, HEALED if amount > 0 else HURT, space, gap(amount, 0))


cdef void forget_stack(Play* play, Space space) noexcept nogil:
    """Let all that refers to a stack know that it is gone."""
    cdef int index
    for index in range(MAX_DUE):
        play.extras.due[index].gone |= is_from(&play.extras.due[index], space)
    memset(&play.extras.status[space], 0, sizeof(Status))
    if play.tables.marked:
        memset(&play.marks.on[space], 0, sizeof(Mark))
    play.source.gone |= play.source.space == space
    play.source.it &= ~bit(space)
    if play.extras.foe == 1 + space:
        play.extras.foe = 0
    if has_go(play, space):
        clear_go(play)


cdef inline int lent_for(const Play* play, Space space, int verb, const Lot* lot) noexcept nogil:
    """A stack's armor, or its cap, against a lot (passive.armor, passive.cap)."""
    cdef int source = FROM_BLOWS if lot.cause == BY_BLOW else FROM_EFFECTS
    return 0 if lot.cause == BY_LOSS else lent(play, space, verb, source)


cdef int defence_against(const Play* play, Space space, const Lot* lot) noexcept nogil:
    """All that is subtracted from a lot before its first point (damage.def, passive.ignore)."""
    cdef int defence = 0 if lot.piercing else total(play, space, DEFENCE) + play.state.board[space].guard
    if play.tables.marked and lot.cause != BY_LOSS and granted(play, space, FAVOURS) & UNHARMED:
        return lot.amount  # effect.shield
    return lent_for(play, space, DO_ARMOR, lot) + max(0, defence - lot.ignored)


cdef void store_blocked(Play* play, Space space, const Lot* lot) noexcept nogil:
    """(passive.store)"""
    cdef int armor = lent_for(play, space, DO_ARMOR, lot)
    if not granted(play, space, FAVOURS) & UNHARMED:
        add_counters(play, space, max(0, min(lot.amount, defence_against(play, space, lot)) - armor))


cdef int take_points(Play* play, Space space, const Lot* lot, bint* evolved) noexcept nogil:
    """Return how much hp the stack lost (damage.points, damage.evolve, damage.last-hp, fuse.excess)."""
    cdef State* state = &play.state
    cdef Member* top = &state.board[space].members[0]
    cdef Seat owner = owner_at(state, space)
    cdef int points, defence = defence_against(play, space, lot), lost = 0
    cdef int amount = block(state, play.tables, space, lot.amount, defence, play.sink)
    cdef int most = lent_for(play, space, DO_CAP, lot) or lot.amount
    if lent(play, space, DO_STORE, ANY_DETAIL):
        store_blocked(play, space, lot)
    while amount and lost < most and state.board[space].height:
        points = points_at_once(top, min(amount, most - lost))
        if points == top.hp and endures(play, space):
            amount = points = points - 1
        amount -= points
        lost += points
        change_hp(play, space, -points)
        if top.hp == 0:
            tell(play, FELL, space, 0)
            remove_top(state, play.tables, owner, space)
        elif gain_exp(state, play.tables, space, points, play.sink):
            evolved[0] = True
            defence = 0 if lot.piercing else stats_of(play.tables, owner, top).defence
            amount = block(state, play.tables, space, amount, defence, play.sink)
        cut_boosts(play, space)
    return lost


cdef int hit(Play* play, Space space, const Lot* lot) noexcept nogil:
    """Deal a lot from the source in hand, and return how much hp was lost (trigger.damage)."""
    cdef Source* dealer = &play.source
    cdef Stack before = play.state.board[space]
    cdef Seat owner = owner_at(&play.state, space)
    cdef bint evolved = False
    cdef bint barren = lot.cause == BY_BLOW and lent(play, space, DO_BARREN, ANY_DETAIL) != 0
    cdef uint8_t[REMEMBERED] numbers
    if play.tables.marked:
        read_numbers(play, space, numbers)
    cdef int lost = take_points(play, space, lot, &evolved)
    cdef bint fell = play.state.board[space].height < before.height
    if not lost:
        trigger(play, space, member_if(lot.cause == BY_BLOW, ON_BLOCKS))
        return 0
    play.state.last_loss = play.state.turn
    dealer.felled |= fell and not has_bit(itself(dealer), space)
    if dealer.used and owner != dealer.owner and play.extras.going:
        dealer.dealt += lost
        play.extras.foe = 1 + space
    trigger_among(
        play, space, owner, &before,
        bit(ON_HURT) | member_if(lot.cause == BY_BLOW, ON_WOUNDED) | member_if(fell, ON_FALL),
    )
    if fell and play.tables.marked:
        remember_numbers(play, space, numbers)
    if not play.state.board[space].height:
        forget_stack(play, space)
    elif evolved:
        trigger_evolution(play, space)
    if fell:
        trigger_watchers(play, space, owner, ON_OTHER_FALLS)
    if owner != dealer.owner and not dealer.gone:
        trigger(
            play, dealer.space, member_if(lot.cause <= BY_USED_DAMAGE, ON_DEALS) | member_if(fell, ON_KILL)
        )
        if lot.cause != BY_LOSS and not barren:  # passive.barren
            earn_exp(play, dealer.space, lost)
    return lost


cdef int force_of(const Play* play, Space space) noexcept nogil:
    """The stat that a stack attacks with (passive.wield)."""
    cdef int stat, force = NO_STACK
    for stat in range(SPD, STATS if play.tables.passives[<int>DO_WIELD] else SPD):
        if lent(play, space, DO_WIELD, bit(stat)):
            force = max(force, total(play, space, stat))
    return total(play, space, ATK) if force == NO_STACK else force


cdef Lot blow_against(const Play* play, Space target) noexcept nogil:
    """What the stack that has the go would deal with an attack (passive.edge, effect.sharpen)."""
    cdef Space space = play.state.go.space
    cdef int amount = force_of(play, space) + play.state.go.bonus
    if play.tables.passives[<int>DO_EDGE]:
        amount += lent_against(play, space, DO_EDGE, ANY_DETAIL, bit(target))
    cdef bint piercing = play.extras.piercing or lent(play, space, DO_IGNORE_ALL, ANY_DETAIL)
    return Lot(BY_BLOW, amount, piercing, lent(play, space, DO_IGNORE, ANY_DETAIL))


cdef void land_blow(Play* play) noexcept nogil:
    """(trigger.attack)"""
    cdef Space space = play.state.go.space, target = play.extras.foe - 1
    cdef Stack before = play.state.board[space]
    cdef Lot lot
    if play.extras.foe:
        lot = blow_against(play, target)
        play.source = source_at(space, owner_at(&play.state, space))
        emit(
            play.sink, ATTACKED, play.source.owner, top_card(&play.state, play.tables, space), target,
            lot.amount, EVERYONE,
        )
        play.extras.dealt = hit(play, target, &lot)
        trigger_among(play, space, play.source.owner, &before, bit(ON_AFTER_ATTACK))
        trigger(play, target, bit(ON_AFTER_ATTACKED))
    play.extras.piercing &= ~NEXT_BLOW

# Who can be attacked, and what an attack does.

cdef PlaceSet[8] FIELDS_OPPOSITE    # by a place // SPACES: the other side's places in its field


cdef void fill_fields_opposite() noexcept nogil:
    cdef Seat player
    cdef Field field
    for player in range(2):
        for field in range(FIELDS):
            FIELDS_OPPOSITE[place_at(player, SPACES * field) // SPACES] = (
                places_in(field) & bits_below(SPOTS) << place_at(1 - player, 0)
            )


cdef inline PlaceSet enemies_facing(const State* state, Place place) noexcept nogil:
    """The enemy units in a creature's field, but for a shielded Obelisk."""
    return FIELDS_OPPOSITE[<unsigned>place // SPACES] & state.occupied & ~shielded_obelisks(state)


cdef PlaceSet spared_by(const State* state, Place place) noexcept nogil:
    """The units that a creature may not attack (effect.cannot)."""
    return (
        all_if(unit_at(state, place)._traits & NO_ATTACK != 0)
        | all_spaces() & all_if(has_bit(state._barred[NO_FIGHTING], place))
        | ~all_spaces() & all_if(has_bit(state._barred[NO_BESIEGING], place))
    )


cdef inline PlaceSet targets_of(const State* state, Place place) noexcept nogil:
    """The units that a creature can attack (combat.targets)."""
    cdef const Unit* attacker = unit_at(state, place)
    cdef PlaceSet targets = enemies_facing(state, place)
    cdef PlaceSet frontline = targets & state._having[FRONTLINE]
    cdef PlaceSet in_sight = targets & ~state._having[TRICKSTER]
    if in_sight != targets and in_sight and not has(attacker, TRICKSTER):
        targets = in_sight | frontline
    targets = or_else(frontline & all_if(not has(attacker, RANGED)), targets)
    return targets & ~spared_by(state, place) if rarely(attacker._traits & (NO_ATTACK | BARRED)) else targets


cdef inline int strike_damage(const Unit* striker) noexcept nogil:
    """combat.rage"""
    return max(0, striker._atk) + striker.rage


cdef inline int capped(int amount, int most) noexcept nogil:
    """An amount of 1 or more, cut to `most` if that is too. Any other wraps round to a huge number."""
    return 1 + min(<unsigned>(amount - 1), <unsigned>(most - 1))


cdef inline int damage_dealt(const Unit* unit, int amount) noexcept nogil:
    """What is left of some damage after a barrier, Armor and Tough, in that order (combat.damage)."""
    if rarely(amount == 0) or rarely(unit.barrier):
        return 0
    amount = max(1, amount - unit._armor)
    return capped(amount, (remaining_hp(unit) - 1) * has(unit, TOUGH))


cdef inline int hurt(State* state, const Tables* tables, Place place, int amount, Sink* sink) noexcept nogil:
    """Damage a unit, and return what was dealt (combat.damage)."""
    if amount == 0 or rarely(tables.guards) and avert(state, tables, place, amount, sink):
        return 0
    return suffer(state, tables, place, amount, sink)


cdef inline int suffer(
    State* state, const Tables* tables, Place place, int amount, Sink* sink
) noexcept nogil:
    """`hurt`, for damage that nothing guards against or draws away."""
    cdef Unit* unit = unit_at(state, place)
    if unit.barrier:
        unit.barrier = False
        emit_unit(state, tables, sink, BLOCKED, place, amount)
        return 0
    amount = damage_dealt(unit, amount)
    unit.damage += amount
    emit_unit(state, tables, sink, DAMAGED, place, amount)
    if is_wide(tables):
        watch(state, tables, ON_HURT, bit(place), NOWHERE)
    return amount


cdef inline int healing_done(const Unit* unit, int amount) noexcept nogil:
    """combat.heal"""
    return min(amount, unit.damage)


cdef inline void heal(State* state, const Tables* tables, Place place, int amount, Sink* sink) noexcept nogil:
    cdef Unit* unit = unit_at(state, place)
    amount = healing_done(unit, amount)
    if amount > 0 and not (is_wide(tables) and has_bit(state._barred[NO_HEALING], place)):
        unit.damage -= amount
        emit_unit(state, tables, sink, HEALED, place, amount)
        if is_wide(tables):
            watch(state, tables, ON_HEALED, bit(place), NOWHERE)


cdef inline bint is_out_of_reach(const Unit* striker, const Unit* target) noexcept nogil:
    """Whether the target's Thorns and Counter-attack are ignored (keyword.ranged)."""
    return has(striker, RANGED) & (not has(target, RANGED))


cdef inline bint strike(
    State* state, const Tables* tables, Place place, Place target, Stage then, Sink* sink
) noexcept nogil:
    """An exchange up to its Thorns (combat.order). Return False if Draining has to wait for a decision."""
    cdef Unit* striker = unit_at(state, place)
    cdef int hp_before = remaining_hp(unit_at(state, target)), damage = strike_damage(striker)
    if rarely(tables.changes_strikes):
        damage += strike_bonus(state, tables, place, target)
    emit_unit(state, tables, sink, STRUCK if then == THEN_REPLY else STRUCK_BACK, place, spot_of(target))
    state._dealt = hurt(state, tables, target, damage, sink)
    striker.rage = 0
    fire(state, tables, place, ON_ATTACK, target)
    if is_wide(tables):
        watch(state, tables, ON_SEES_ATTACK, bit(place), place)
        watch(state, tables, ON_ATTACKED, bit(target), place)
    if has(striker, VAMPIRISM):
        heal(state, tables, place, min(state._dealt, hp_before), sink)
    state._stage = then
    return not has(striker, DRAINING) or exhaust(state, tables, bit(target), then, sink)


cdef inline bint may_reply(const Unit* target) noexcept nogil:
    return target._keywords & (1 << THORNS | 1 << COUNTER_ATTACK) != 0


cdef inline bint thorns_hit(const Unit* striker, const Unit* target) noexcept nogil:
    """keyword.thorns"""
    return has(target, THORNS) & (not is_out_of_reach(striker, target))


cdef inline void deal_thorns(
    State* state, const Tables* tables, Place place, Place target, Sink* sink
) noexcept nogil:
    """The end of an exchange (keyword.thorns)."""
    if thorns_hit(unit_at(state, place), unit_at(state, target)):
        hurt(state, tables, place, state._dealt, sink)
    state._dealt = 0


cdef inline bint is_poised_to_counter(const State* state, Place attacker, Place target) noexcept nogil:
    """Whether the target will counter-attack, provided that the attacker is a legal target for it."""
    cdef bint is_poised = has(unit_at(state, target), COUNTER_ATTACK) & (not is_exhausted(state, target))
    return is_poised & (not is_out_of_reach(unit_at(state, attacker), unit_at(state, target)))


cdef inline bint counter_attacks(const State* state, Place attacker, Place target) noexcept nogil:
    """keyword.counter-attack"""
    return is_poised_to_counter(state, attacker, target) and has_bit(targets_of(state, target), attacker)


cdef inline bint finish_attack(State* state, const Tables* tables, Sink* sink) noexcept nogil:
    """Go on with an attack from its stage (combat.order). Return False if it has to wait for a decision."""
    cdef Place attacker = state._actor, target = state._target
    if state._stage == THEN_REPLY and not may_reply(unit_at(state, target)):
        state._stage, state._dealt = THEN_ATTACKER_EXHAUSTS, 0
    elif state._stage == THEN_REPLY:
        deal_thorns(state, tables, attacker, target, sink)
        state._stage = THEN_ATTACKER_EXHAUSTS
        if counter_attacks(state, attacker, target):
            if not strike(state, tables, target, attacker, THEN_COUNTER_THORNS, sink):
                return False
    if state._stage == THEN_COUNTER_THORNS:
        deal_thorns(state, tables, target, attacker, sink)
        if not exhaust(state, tables, bit(target), THEN_ATTACKER_EXHAUSTS, sink):
            return False
    if state._stage == THEN_ATTACKER_EXHAUSTS:
        if not exhaust(state, tables, bit(attacker), THEN_DEFEATS, sink):
            return False
    state._stage = THEN_RESOLVE
    state._actor = state._target = NOWHERE
    cdef PlaceSet at_risk = state.occupied if is_wide(tables) else bit(attacker) | bit(target)
    cdef PlaceSet doomed = doomed_among(state, at_risk)
    if doomed:
        if doomed & bit(target):
            fire_kill(state, tables, attacker)
        if doomed & bit(attacker):
            fire_kill(state, tables, target)
        if is_wide(tables):
            defeat_in_rounds(state, tables, doomed, sink)
        else:
            defeat(state, tables, doomed, sink)
    return True

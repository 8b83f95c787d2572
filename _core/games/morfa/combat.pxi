# Who can be attacked, and what an attack does.

cdef inline uint64_t targets_of(const State* state, int place) noexcept nogil:
    """The units that a creature can attack (combat.targets)."""
    cdef const Unit* attacker = unit_at(state, place)
    cdef uint64_t targets = (
        units_of(state, 1 - side_of(place)) & places_in(spot_of(place) >> 3) & ~shielded(state)
    )
    cdef uint64_t frontline = targets & state._having[FRONTLINE]
    cdef uint64_t in_sight = targets & ~state._having[TRICKSTER]
    if (frontline != 0) & (not has(attacker, RANGED)):
        return frontline
    return in_sight | frontline | targets & -<uint64_t>((in_sight == 0) | has(attacker, TRICKSTER))


cdef inline int hurt(State* state, const Tables* tables, int place, int amount, Sink* sink) noexcept nogil:
    """Damage a unit, and return what was dealt after Barrier, Armor and Tough (combat.damage)."""
    cdef Unit* unit = unit_at(state, place)
    if amount == 0:
        return 0
    if unit.barrier:
        unit.barrier = False
        tell_unit(state, tables, sink, BLOCKED, place, amount)
        return 0
    amount = max(1, amount - unit._armor)
    if has(unit, TOUGH) and remaining_hp(unit) > 1:
        amount = min(amount, remaining_hp(unit) - 1)
    unit.damage += amount
    tell_unit(state, tables, sink, DAMAGED, place, amount)
    return amount


cdef inline void heal(State* state, const Tables* tables, int place, int amount, Sink* sink) noexcept nogil:
    """combat.heal"""
    cdef Unit* unit = unit_at(state, place)
    amount = min(amount, unit.damage)
    if amount > 0:
        unit.damage -= amount
        tell_unit(state, tables, sink, HEALED, place, amount)


cdef inline bint is_out_of_reach(const Unit* striker, const Unit* target) noexcept nogil:
    """Whether the target's Thorns and Counter-attack are ignored (keyword.ranged)."""
    return has(striker, RANGED) and not has(target, RANGED)


cdef inline bint strike(
    State* state, const Tables* tables, int place, int target, int then, Sink* sink
) noexcept nogil:
    """An exchange up to its Thorns (combat.order). Return False if Draining has to wait for a decision."""
    cdef Unit* striker = unit_at(state, place)
    cdef int hp_before = remaining_hp(unit_at(state, target))
    tell_unit(state, tables, sink, STRUCK if then == THEN_REPLY else STRUCK_BACK, place, spot_of(target))
    state._dealt = hurt(state, tables, target, max(0, striker._atk) + striker.rage, sink)
    striker.rage = 0
    fire(state, tables, place, ON_ATTACK, target)
    if has(striker, VAMPIRISM):
        heal(state, tables, place, min(state._dealt, hp_before), sink)
    state._stage = then
    return not has(striker, DRAINING) or exhaust(state, tables, bit(target), then, sink)


cdef inline void prick(State* state, const Tables* tables, int place, int target, Sink* sink) noexcept nogil:
    """The end of an exchange (keyword.thorns)."""
    cdef const Unit* struck = unit_at(state, target)
    if has(struck, THORNS) and not is_out_of_reach(unit_at(state, place), struck):
        hurt(state, tables, place, state._dealt, sink)
    state._dealt = 0


cdef inline bint counters(const State* state, int attacker, int target) noexcept nogil:
    """keyword.counter-attack"""
    return (
        has(unit_at(state, target), COUNTER_ATTACK)
        and not state.exhausted & bit(target)
        and not is_out_of_reach(unit_at(state, attacker), unit_at(state, target))
        and targets_of(state, target) & bit(attacker) != 0
    )


cdef inline bint finish_attack(State* state, const Tables* tables, Sink* sink) noexcept nogil:
    """Go on with an attack from its stage (combat.order). Return False if it has to wait for a decision."""
    cdef int attacker = state._actor, target = state._target
    if state._stage == THEN_REPLY:
        prick(state, tables, attacker, target, sink)
        state._stage = THEN_ATTACKER_EXHAUSTS
        if counters(state, attacker, target):
            if not strike(state, tables, target, attacker, THEN_COUNTER_THORNS, sink):
                return False
    if state._stage == THEN_COUNTER_THORNS:
        prick(state, tables, target, attacker, sink)
        if not exhaust(state, tables, bit(target), THEN_ATTACKER_EXHAUSTS, sink):
            return False
    if state._stage == THEN_ATTACKER_EXHAUSTS:
        if not exhaust(state, tables, bit(attacker), THEN_DEFEATS, sink):
            return False
    state._stage = THEN_RESOLVE
    state._actor = state._target = NOWHERE
    cdef uint64_t doomed = doomed_among(state, bit(attacker) | bit(target))
    if doomed:
        if doomed & bit(target):
            fire(state, tables, attacker, ON_KILL, NOWHERE)
        if doomed & bit(attacker):
            fire(state, tables, target, ON_KILL, NOWHERE)
        defeat(state, tables, doomed, sink)
    return True

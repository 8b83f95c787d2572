"""Morfa's `greedy`: build a few strong creatures, bring them to the Pylon and then the Obelisk, and attack.

Each legal action gets a rough worth, in which a point of damage to a structure is SIEGE, and the best is
taken. It reads the open table and never a draw to come.
"""

from types import ModuleType
from typing import Any

import numpy as np
from numba import njit

from overhand.engine.definition import Record
from overhand.games.morfa import compile
from overhand.jit.intrinsics import count_bits, lowest_bit

# Numba reads a module's attributes as constants, but not a namespace's.
C = ModuleType("constants")
vars(C).update(vars(compile.C))

SIEGE = 4
WINNING = 1000
FREE = 40
"""Added for a Swift action that is worth anything and costs no action."""
CREATURES = 0xFFFFFF

# A call in Numba returns through memory and checks a status, which costs more than most of these do.
_inlined = njit(forceinline=True, error_model="numpy")


@_inlined
def _unit(state: Record, place: int) -> Any:
    return state.units[place >> 5, place & 31]


@_inlined
def _has(unit: Record, keyword: int) -> Any:
    return unit._keywords >> keyword & 1


@_inlined
def _spots(places: int, player: int) -> Any:
    return np.int64(places) >> 32 * player & 0xFFFFFFFF


@_inlined
def _field_spots(field: int, player: int) -> Any:
    """One player's spots in a field, structures included."""
    return 0xFF << 8 * field | (field == C.MIDDLE) << C.OBELISK | (field == 2 * player) << C.PYLON


@_inlined
def _worth(unit: Record) -> Any:
    return 4 + 3 * max(0, unit._atk) + (unit._hp - unit.damage)


@_inlined
def _goal(state: Record, player: int) -> Any:
    """The field of the enemy structure that can be attacked."""
    return 2 - 2 * player if _spots(state.occupied, 1 - player) >> C.PYLON else C.MIDDLE


@_inlined
def _dealt(unit: Record, amount: int) -> Any:
    if amount <= 0 or unit.barrier:
        return 0
    left = unit._hp - unit.damage
    amount = max(1, amount - unit._armor)
    return min(amount, left - 1) if _has(unit, C.TOUGH) and left > 1 else amount


@_inlined
def _harm(unit: Record, spot: int, dealt: int) -> Any:
    """What it is worth to deal so much to a unit."""
    falls = dealt >= unit._hp - unit.damage
    if spot < C.OBELISK:
        return (
            _worth(unit) + 2
            if falls and not _has(unit, C.IMMORTAL)
            else 2 * min(dealt, unit._hp) + unit.barrier
        )
    return SIEGE * dealt + falls * (WINNING if spot == C.OBELISK else 20) + unit.barrier


@_inlined
def _attack(state: Record, player: int, attacker: Record, spot: int) -> Any:
    target = state.units[1 - player, spot]
    dealt = _dealt(target, max(0, attacker._atk) + attacker.rage)
    worth = _harm(target, spot, dealt)
    if target._keywords & (1 << C.THORNS | 1 << C.COUNTER_ATTACK) and (
        _has(target, C.RANGED) or not _has(attacker, C.RANGED)
    ):
        counters = _has(target, C.COUNTER_ATTACK) and not _spots(state.exhausted, 1 - player) >> spot & 1
        reply = dealt * _has(target, C.THORNS) + (target._atk if counters else 0)
        worth -= _harm(attacker, 0, _dealt(attacker, reply)) // 2
    return worth


@_inlined
def _targets(state: Record, player: int, attacker: Record, field: int) -> Any:
    enemies = _spots(state.occupied, 1 - player)
    targets = enemies & _field_spots(field, 1 - player) & ~(enemies >> C.PYLON << C.OBELISK)
    frontline = targets & _spots(state._having[C.FRONTLINE], 1 - player)
    in_sight = targets & ~_spots(state._having[C.TRICKSTER], 1 - player)
    if frontline and not _has(attacker, C.RANGED):
        return frontline
    return in_sight | frontline if in_sight and not _has(attacker, C.TRICKSTER) else targets


@_inlined
def _march(state: Record, player: int, unit: Record, origin: int, field: int) -> Any:
    goal = _goal(state, player)
    nearer = abs(field - goal) < abs(origin - goal)
    return 3 + 3 * max(0, unit._atk) + 2 * (unit._triggers >> C.ON_MOVE & 1) if nearer else -1


@_inlined
def _effect_on(state: Record, effect: Record, player: int, place: int, x: int) -> Any:
    """What it is worth to `player` that an effect reaches a unit."""
    unit, verb = _unit(state, place), effect.verb
    n = effect.amounts[0] + effect.per_x[0] * x
    if verb == C.DO_DAMAGE:
        good = -_harm(unit, place & 31, _dealt(unit, n))
    elif verb == C.DO_TOKEN:
        hp = effect.amounts[1] + effect.per_x[1] * x
        good = -_worth(unit) if -hp >= unit._hp - unit.damage else 3 * n + hp + unit._atk // 4
    elif verb <= C.DO_FULL_HEAL:
        good = 2 * (min(n, unit.damage) if verb == C.DO_HEAL else unit.damage)
    elif verb <= C.DO_RAGE:
        good = 2 * n + unit._atk
    elif verb <= C.DO_READY:
        changes = (np.int64(state.exhausted) >> place & 1) == (verb == C.DO_READY)
        good = changes * (1 + unit._atk) * (1 if verb == C.DO_READY else -1)
    else:
        good = -_worth(unit)
    return good if place >> 5 == player else -good


@_inlined
def _ability(state: Record, tables: Record, row: int, player: int, source: int, field: int, x: int) -> Any:
    """The worth of an ability's first effect. Of a selector's `which` it heeds only damage and exhaustion."""
    effect = tables.effects[row]
    if effect.verb > C.DO_DEFEAT:
        return 4
    places = np.int64(effect.places[player]) & np.int64(state.occupied)
    if effect.verb == C.DO_DAMAGE:
        places &= ~(np.int64(state.occupied) >> 1 & (1 << C.OBELISK | 1 << 32 + C.OBELISK))
    if effect.pick <= C.PICK_IT:
        places &= 1 << source if source != C.NOWHERE else 0
    elif not effect.anywhere:
        places &= _field_spots(field, 0) | _field_spots(field, 1) << 32
    best = total = 0
    while places:
        place = lowest_bit(places)
        places &= places - 1
        if effect.which != C.WHICH_DAMAGED or _unit(state, place).damage:
            worth = _effect_on(state, effect, player, place, x)
            best, total = max(best, worth), total + worth
    return total if effect.pick == C.PICK_EACH else best


@_inlined
def _active(state: Record, tables: Record, player: int, spot: int, number: int) -> Any:
    piece = state.units[player, spot].piece
    card = tables.cards[piece.attached[number - 1] if number else piece.card]
    spare = np.int64(state.sides[player].mana) - card.active_mana
    if not card.rows[C.ON_ACTIVE] or spare < card.active_x or (number and card.type != C.MUTATOR):
        return -1
    x = min(spare, 6) * card.active_x
    worth = _ability(state, tables, card.rows[C.ON_ACTIVE], player, 32 * player + spot, spot >> 3, x)
    worth -= (card.active_mana + x) // 2
    return worth + FREE if worth > 0 and card.active_swift and state.swift else worth


@_inlined
def _best_order(state: Record, tables: Record, player: int, spot: int) -> Any:
    """The worth of a creature's best order, times 256, plus that action. Negative if none is any good."""
    unit, field, best = state.units[player, spot], spot >> 3, -1
    goal = _goal(state, player)
    if field != goal:
        step = goal if field == C.MIDDLE else C.MIDDLE
        if ~_spots(state.occupied, player) & 0xFF << 8 * step:
            best = _march(state, player, unit, field, step) << 8 | C.MOVE_TO + step
    targets = _targets(state, player, unit, field)
    while targets:
        target = lowest_bit(targets)
        best = max(best, _attack(state, player, unit, target) << 8 | C.ATTACK + target)
        targets &= targets - 1
    if unit._triggers >> C.ON_ACTIVE:
        for number in range(1 + unit.piece.count):
            best = max(best, _active(state, tables, player, spot, number) << 8 | C.ACTIVATE + number)
    return best


@_inlined
def _boost(card: Record) -> Any:
    """What a card's numbers, keywords and triggers are worth to the creature that has them."""
    keywords = np.int64(card.boost.keywords)
    helpful = count_bits(keywords) - 2 * (keywords >> C.MANALESS & 1) + card.boost.armor
    return 3 * card.boost.atk + card.boost.hp + 2 * helpful + 2 * (card.triggers != 0)


@_inlined
def _best_field(state: Record, tables: Record, card: Record, player: int) -> Any:
    """The worth of an Element in its best field, times 4, plus that field."""
    best = 0
    for field in range(C.FIELDS):
        best = max(
            best, _ability(state, tables, card.rows[C.ON_PLAYED], player, C.NOWHERE, field, 0) << 2 | field
        )
    return best


@_inlined
def _play(state: Record, tables: Record, card: Record, player: int) -> Any:
    army = count_bits(_spots(state.occupied, player) & CREATURES)
    if card.type == C.CREATURE:
        # Only a few creatures can act in a turn, so each adds less than the last.
        worth = 10 + _boost(card) - 3 * army + 8 * (card.boost.keywords >> C.RUSH & 1)
    elif card.type == C.MUTATOR:
        good = _boost(card)
        hosts = _spots(state.occupied, player ^ (good < 0)) & CREATURES
        worth = 7 + abs(good) if hosts else -1
    elif card.type == C.ELEMENT:
        worth = (_best_field(state, tables, card, player) >> 2) - 3
    else:
        worth = 14 + army
    return worth + FREE if worth > 0 and card.swift and state.swift else worth


@_inlined
def _advance(state: Record, player: int, field: int) -> Any:
    if field == _goal(state, player):
        return -1
    ready = _spots(state.occupied, player) & ~_spots(state.exhausted, player) & 0xFF << 8 * field
    budget, worth, movers = np.int64(state.sides[player]._advance_limit), 0, 0
    while ready:
        unit, cost = state.units[player, lowest_bit(ready)], state.sides[player]._costs[lowest_bit(ready)]
        ready &= ready - 1
        if cost < budget or (movers and cost == budget):
            budget, worth, movers = budget - cost, worth + 2 + 3 * unit._atk, movers + 1
    return worth if movers > 1 else -1


@_inlined
def _main(state: Record, tables: Record, legal: Any) -> Any:
    player = np.int64(state.turn_player)
    side = state.sides[player]
    hand, mana = int(side._sizes[C.HAND]), int(side.mana)
    # Rally ends the turn, so it waits for the last action unless nothing else is worth doing.
    resting = count_bits(_spots(state.exhausted, player))
    last = state.actions == 1 and not (state.quick and side.quick_tokens)
    best, choice = (6 + 12 * resting if last and resting else 1), C.RALLY
    for i in range(2, len(legal)):
        action = np.int64(legal[i])
        if action >= C.PLAY_CARD:
            worth = _play(state, tables, tables.cards[tables.card_at[player, action - C.PLAY_CARD]], player)
        elif action >= C.COMMAND:
            # A creature that is left ready earns nothing, so any order beats an idle action.
            worth = max(_best_order(state, tables, player, action - C.COMMAND) >> 8, 2 * (mana < 10))
            # Ties would otherwise go to the left field, which means something else to each player.
            worth += (action - C.COMMAND) >> 3 == _goal(state, player)
        elif action >= C.ADVANCE_FROM:
            worth = _advance(state, player, action - C.ADVANCE_FROM)
        elif action == C.LIBRARY_DRAW:
            worth = FREE if state.swift and mana >= 9 else -1
        else:
            worth = (
                max(2, min(mana, 14) + 4 - 3 * hand) if side._sizes[C.DECK] + side._sizes[C.DISCARD] else 0
            )
        if worth > best:
            best, choice = worth, action
    return choice


@_inlined
def _keep(state: Record, card: Record, player: int) -> Any:
    """How good a card is to have in hand."""
    if card.type == C.CREATURE:
        return 10 + _boost(card) - 4 * max(0, card.cost - np.int64(state.sides[player].mana))
    return 12 - 6 * (card.type == C.ELEMENT and not card.triggers)


@_inlined
def _choose_unit(state: Record, tables: Record, player: int, place: int) -> Any:
    unit = _unit(state, place)
    if state.decision == C.ASK_TARGET:
        return _effect_on(state, tables.effects[state._row - 1], player, place, state._x)
    if state.decision == C.ASK_ADVANCE:
        return 50 - (place & 7)
    if state.decision == C.ASK_SERVANT:
        spared = _unit(state, lowest_bit(state._due))
        return 1 if _has(unit, C.TIRELESS) else spared._atk - unit._atk
    if state.decision == C.ASK_PAY:
        return -unit._atk
    card = tables.cards[state._playing.card]
    in_place = 8 * ((place & 31) >> 3 == _goal(state, player))
    if card.evolves:
        return in_place - _worth(unit) // 2
    welcome = (place >> 5 == player) == (_boost(card) >= 0)
    return _worth(unit) + in_place if welcome else -_worth(unit)


@_inlined
def _choose(state: Record, tables: Record, action: int) -> Any:
    """The worth of an action in one of the small decisions."""
    player = np.int64(state.player)
    if action >= C.PLAY_CARD:
        card = tables.cards[tables.card_at[player, action - C.PLAY_CARD - tables.num_cards]]
        gained = state.decision == C.ASK_LIBRARY or state.decision == C.ASK_SEEK
        return _keep(state, card, player) if gained else -_keep(state, card, player)
    if action >= C.NEXT_TRIGGER or action == C.PASS:
        return 0
    if action >= C.PAY_X:
        x, running = 1 + action - C.PAY_X, state._running
        return (
            2 * _ability(state, tables, state._row, player, running.source, running.field, x) - x
            if x <= 8
            else -x
        )
    if action >= C.COPY:
        return action
    if C.CHOOSE_UNIT <= action < C.CHOOSE_FIELD:
        enemy = action - C.CHOOSE_UNIT >= C.SPOTS
        return _choose_unit(
            state, tables, player, 32 * (player ^ enemy) + action - C.CHOOSE_UNIT - C.SPOTS * enemy
        )
    field = action - (C.CHOOSE_FIELD if action >= C.CHOOSE_FIELD else C.MOVE_TO)
    return -abs(field - _goal(state, player))


def greedy(state: Record, tables: Record, legal: Any, rng: Record) -> Any:
    player = np.int64(state.player)
    if state.decision == C.ASK_MAIN:
        return _main(state, tables, legal)
    if state.decision == C.ASK_QUICK:
        return C.QUICK_TOKEN
    if state.decision <= C.ASK_RUSH:
        order = _best_order(state, tables, player, state._actor & 31)
        return order & 0xFF if order >= 0 else legal[len(legal) - 1]
    card = tables.cards[state._playing.card]
    if state.decision == C.ASK_PLACE and card.type == C.ELEMENT:
        return C.CHOOSE_FIELD + (_best_field(state, tables, card, player) & 3)
    best, choice = -(2**31), 0
    for i in range(len(legal)):
        worth = _choose(state, tables, np.int64(legal[i]))
        if worth > best:
            best, choice = worth, i
    return legal[choice]

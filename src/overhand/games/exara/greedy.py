"""exa-ρα's `greedy`: do the most harm now, or else close in on an enemy, fuse, or pace for exp.

It places all of its hp at once, at random, and reads nothing of the board while it does.
"""

from typing import Any

import numpy as np
from numba import njit

from overhand.engine.definition import Record
from overhand.games.exara.board import C
from overhand.jit.intrinsics import lowest_bit
from overhand.jit.random import random_below

# Numba reads plain globals as constants, but not the attributes of a namespace.
END_GO, USE_ABILITY, MOVE_TO, ATTACK_AT = C.END_GO, C.USE_ABILITY, C.MOVE_TO, C.ATTACK_AT
FUSE_AT, DEFUSE_TO, CHOOSE_SPACE, READY = C.FUSE_AT, C.DEFUSE_TO, C.CHOOSE_SPACE, C.READY
GAIN_ATK, GAIN_DEF, GAIN_MOVEMENT, GAIN_EXP = C.GAIN_ATK, C.GAIN_DEF, C.GAIN_MOVEMENT, C.GAIN_EXP
DEAL, PIERCE, DEVOLVE, ITSELF, ANY_ENEMY = C.DEAL, C.PIERCE, C.DEVOLVE, C.ITSELF, C.ANY_ENEMY
PLACING, SPACES, LEVEL_2_EXP, LEVEL_3_EXP = C.PLACING, C.SPACES, C.LEVEL_2_EXP, C.LEVEL_3_EXP

BOARD = 0b111_111_111_111
LEFT_COLUMN = 0b001_001_001_001
RIGHT_COLUMN = LEFT_COLUMN << 2

# What things are worth, against 0 for ending the go.
HP = 100
BODY = 70
LEVEL = 60
TRAINING = 50
CLOSING_IN = 40
FUSING = 30
MEETING = 20
PACING = 10
SAFETY = 5


@njit
def _around(spaces: int) -> Any:
    return (spaces << 3 | spaces >> 3 | (spaces & ~RIGHT_COLUMN) << 1 | (spaces & ~LEFT_COLUMN) >> 1) & BOARD


@njit
def _space(state: Record, counted: int) -> Any:
    """The space that an action names, counted from the seat of the player to move."""
    return SPACES - 1 - counted if state.player else counted


@njit
def _enemies(state: Record) -> Any:
    return np.int64(state.occupied[1 - state.player])


@njit
def _hp(stack: Record) -> Any:
    return np.int64(stack.members[0].hp) + np.int64(stack.members[1].hp) + np.int64(stack.members[2].hp)


@njit
def _harm(stack: Record, damage: int) -> Any:
    """What damage that gets past def is worth, leaving aside any evolution on the way."""
    return HP * max(0, min(damage, _hp(stack))) + BODY * (damage >= stack.members[0].hp)


@njit
def _blow(stack: Record, atk: int) -> Any:
    return _harm(stack, atk - np.int64(stack.defence) - np.int64(stack.guard))


@njit
def _atk(state: Record) -> Any:
    return np.int64(state.board[state.go.space].atk) + np.int64(state.go.bonus)


@njit
def _effect_on(state: Record, effect: Record, space: int) -> Any:
    """What one effect on the enemy at `space` is worth."""
    stack = state.board[space]
    if effect.verb == DEAL:
        return _blow(stack, np.int64(effect.amount))
    if effect.verb == PIERCE:
        return _harm(stack, np.int64(effect.amount))
    if effect.verb == DEVOLVE:
        return LEVEL * (stack.members[0].exp >= LEVEL_2_EXP)
    return SAFETY * (stack.atk > state.board[state.go.space].defence)


@njit
def _own_effect(state: Record, effect: Record, adjacent: int) -> Any:
    """What one effect on the stack whose go it is is worth."""
    growing = state.board[state.go.space].members[0].exp < LEVEL_3_EXP
    if effect.verb == GAIN_EXP or effect.verb == GAIN_MOVEMENT:
        return TRAINING * growing
    if effect.verb == GAIN_DEF:
        return SAFETY * (adjacent != 0)
    if effect.verb != GAIN_ATK:
        return -_effect_on(state, effect, np.int64(state.go.space))
    best = 0
    while adjacent and not state.go.attacked:
        best = max(best, _blow(state.board[lowest_bit(adjacent)], _atk(state) + np.int64(effect.amount)))
        adjacent &= adjacent - 1
    return best


@njit
def _ability(state: Record, tables: Record, tier: int, targets: int) -> Any:
    """What an ability is worth, aimed at the best of `targets`."""
    ability = tables.abilities[state.board[state.go.space].layout, tier - 1]
    adjacent = _enemies(state) & _around(1 << np.int64(state.go.space))
    worth = 0
    for index in range(ability.length):
        effect = ability.effects[index]
        if effect.reach == ITSELF:
            value = _own_effect(state, effect, adjacent)
            worth += value
            if value <= -HP * _hp(state.board[state.go.space]):
                break  # it would fall, and do no more
            continue
        spaces = (_enemies(state) if effect.reach == ANY_ENEMY else adjacent) & (
            targets if effect.chosen else BOARD
        )
        best = 0
        while spaces:
            value = _effect_on(state, effect, lowest_bit(spaces))
            best = max(best, value) if effect.chosen else best + value
            spaces &= spaces - 1
        worth += best
    return worth


@njit
def _towards(state: Record, goals: int) -> Any:
    """The first steps of the shortest ways to stand beside one of `goals`; none if it already does."""
    empty = BOARD ^ np.int64(state.occupied[0]) ^ np.int64(state.occupied[1])
    steps = _around(1 << np.int64(state.go.space))
    reached, before = goals, 0
    while reached != before and not reached & steps:
        reached, before = reached | _around(reached) & empty, reached
    return reached & steps & empty if not goals & steps else 0


@njit
def _best_steps(state: Record) -> Any:
    """The spaces most worth a step, that worth, and the spaces beside an enemy that can hurt the stack."""
    stack = state.board[state.go.space]
    enemies, prey, hunters = _enemies(state), 0, 0
    while enemies:
        space = lowest_bit(enemies)
        enemy = state.board[space]
        prey |= np.int64(_atk(state) > np.int64(enemy.defence) + np.int64(enemy.guard)) << space
        hunters |= np.int64(enemy.atk > stack.defence) << space
        enemies &= enemies - 1
    if prey and not state.go.attacked:
        return _towards(state, prey), CLOSING_IN, _around(hunters)
    if stack.level == 3 and not prey:
        # It has grown all it can. What may still get past def is an ally to fuse with, or else an ability.
        allies = np.int64(state.occupied[state.player]) ^ 1 << np.int64(state.go.space)
        goals = allies if allies and stack.height == 1 else _enemies(state)
        return _towards(state, goals), MEETING, _around(hunters)
    return 0, 0, _around(hunters)


@njit
def _go(state: Record, tables: Record, legal: Any) -> Any:
    steps, purpose, danger = _best_steps(state)
    pacing = PACING * (state.board[state.go.space].members[0].exp < LEVEL_3_EXP)
    exposed = danger >> np.int64(state.go.space) & 1
    best, best_worth = legal[0], 0
    for index in range(len(legal)):
        action = np.int64(legal[index])
        if MOVE_TO <= action < ATTACK_AT:
            space = _space(state, action - MOVE_TO)
            worth = pacing + purpose * (steps >> space & 1) + SAFETY * (exposed - (danger >> space & 1))
        elif action == END_GO or DEFUSE_TO <= action < CHOOSE_SPACE:
            continue
        elif action < MOVE_TO:
            worth = _ability(state, tables, action - USE_ABILITY + 1, BOARD)
        elif action < FUSE_AT:
            worth = _blow(state.board[_space(state, action - ATTACK_AT)], _atk(state))
        elif action < DEFUSE_TO:
            worth = FUSING
        else:
            worth = _ability(
                state, tables, np.int64(state.go.aiming), 1 << _space(state, action - CHOOSE_SPACE)
            )
        if worth > best_worth:
            best, best_worth = legal[index], worth
    return best


@njit
def _place(state: Record, legal: Any, rng: Record) -> Any:
    plan = state.plans[state.player]
    if plan.chosen and not plan.chosen_hp:
        # Two or three hp each, with the last creature taking what is left.
        return legal[len(legal) - 1 if len(legal) <= 3 else 1 + random_below(rng, 2)]
    first = np.int64(legal[0] == READY)
    return legal[first + random_below(rng, len(legal) - first)]


def greedy(state: Record, tables: Record, legal: Any, rng: Record) -> Any:
    return _place(state, legal, rng) if state.phase == PLACING else _go(state, tables, legal)

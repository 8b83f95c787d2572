"""Tetraverse's `greedy`: strengthen, attack, advance, and then spend what mana is left.

It reads the board, its own hand and its own Traps, and nothing else.
"""

from typing import Any

import numpy as np
from numba import njit

from overhand.engine.definition import Record
from overhand.engine.layout import layout_of
from overhand.jit.intrinsics import count_bits, lowest_bit

C = layout_of("overhand._core.tetraverse").constants
HALF, TILES = C.HALF, C.TILES
CASTLE_TILE, UNITS = C.CASTLE_TILE, C.UNITS
ORDER, MULLIGAN, SITE, DESTINATION, TARGET = C.ORDER, C.MULLIGAN, C.SITE, C.DESTINATION, C.TARGET
CHOOSE, MOVE, CAST, UPGRADE, SPRING, PLAY_CARD = C.CHOOSE, C.MOVE, C.CAST, C.UPGRADE, C.SPRING, C.PLAY_CARD
ANIMA, TAMER, MANIFESTATION, LANDSCAPE = C.ANIMA, C.TAMER, C.MANIFESTATION, C.LANDSCAPE
STRUCTURE, ENCHANTMENT, CONSUMABLE, TAMERS = C.STRUCTURE, C.ENCHANTMENT, C.CONSUMABLE, C.TAMERS

ALL_TILES = (1 << TILES) - 1
WAYSIDE = 0b11011_10001_10001
"""The tiles of a half where Structures leave the way out of the Outpost open."""
WIN, KILL, SIEGE = 1000, 100, 50
"""What it is worth to fell the enemy Castle, to vanquish a unit, and to damage the Castle."""


@njit
def _tile(player: int, seen: int) -> Any:
    """The tile that `player` numbers `seen`."""
    tile = seen + HALF * player
    return np.uint32(tile - TILES if tile >= TILES else tile)


@njit
def _enemy_castle(player: int) -> Any:
    return np.uint32(HALF * (1 - player) + CASTLE_TILE)


@njit
def _around(tables: Record, tiles: int, steps: int) -> Any:
    """All within so many steps of one of `tiles`."""
    near = 0
    while tiles:
        near |= tables.within[lowest_bit(tiles), steps]
        tiles &= tiles - 1
    return near


@njit
def _visible_enemies(state: Record, player: int, kinds: int) -> Any:
    return np.int64(state._owned[1 - player] & state._kinds[kinds] & ~state._stealthy)


@njit
def _worth(state: Record, player: int, ability: Record, reach: int) -> Any:
    """Roughly what an ability would do to the tiles in its reach; 0 if it would be wasted."""
    enemies = np.int64(reach) & _visible_enemies(state, player, ability.enemies)
    if enemies:
        return (1 + ability.damage) * (1 if ability.single else count_bits(enemies))
    if not ability.mends:
        return 1
    allies = np.int64(reach) & state._owned[player] & state._kinds[ability.allies]
    while allies:
        if state.units[lowest_bit(allies)].damage > 1:
            return 1
        allies &= allies - 1
    return 0


@njit
def _range(unit: Record, ability: Record) -> Any:
    return np.int64(ability.range) + unit._traits.range


@njit
def _attack_range(state: Record, tables: Record, tile: int) -> Any:
    """The range of the unit's first ability against enemies, or else 1."""
    unit = state.units[tile]
    abilities = tables.cards[unit.card].abilities
    ability = abilities[0 if abilities[0].enemies else 1]
    return _range(unit, ability) if ability.enemies else 1


@njit
def _attack_posts(state: Record, tables: Record, player: int, tile: int) -> Any:
    """The tiles from which the unit on `tile` would have an enemy in range."""
    return _around(tables, _visible_enemies(state, player, UNITS), _attack_range(state, tables, tile))


@njit
def _should_move(state: Record, tables: Record, player: int, tile: int) -> Any:
    """Once a turn, if it has nobody in range and can reach a post or get nearer to the enemy Castle."""
    unit = state.units[tile]
    if unit.steps:
        return False
    if tables.within[tile, _attack_range(state, tables, tile)] & _visible_enemies(state, player, UNITS):
        return False
    castle = _enemy_castle(player)
    nearer = tables.within[castle, tables.distance[castle, tile] - 1]
    empty = ALL_TILES ^ np.int64(state._kinds[UNITS])
    reached = empty & tables.within[tile, 1]
    if reached & nearer:
        return True
    for _ in range(unit._traits.mobility - 1):
        reached = _around(tables, reached, 1) & empty
    return reached & (nearer | _attack_posts(state, tables, player, tile)) != 0


@njit
def _can_build_aside(state: Record, tables: Record, player: int) -> Any:
    tamers = np.int64(state._owned[player] & state._kinds[TAMERS] & ~state.tapped)
    return _around(tables, tamers, 1) & WAYSIDE << HALF * player & ~np.int64(state._kinds[UNITS]) != 0


@njit
def _best_cast(state: Record, tables: Record, player: int, legal: Any, start: int, end: int) -> Any:
    best, most = 0, 0
    for i in range(start, end):
        number = np.int64(legal[i] >= CAST + TILES)
        tile = _tile(player, legal[i] - CAST - TILES * number)
        unit = state.units[tile]
        ability = tables.cards[unit.card].abilities[number]
        reach = tables.within[tile, _range(unit, ability)]
        worth = _worth(state, player, ability, reach)
        if worth > most:
            best, most = legal[i], worth
    return best


@njit
def _open_action(state: Record, tables: Record, player: int, legal: Any) -> Any:
    """The legal actions are in groups, which this goes through from the last."""
    end, dearest, price = len(legal), 0, -1
    while legal[end - 1] >= PLAY_CARD:
        end -= 1
        card = tables.cards[tables.decklists[player].card_of[legal[end] - PLAY_CARD]]
        if card.type < MANIFESTATION or card.type == LANDSCAPE or card.type == ENCHANTMENT:
            if card.cost > price and (card.type != STRUCTURE or _can_build_aside(state, tables, player)):
                dearest, price = legal[end], card.cost
        elif card.type != CONSUMABLE or _worth(state, player, card.abilities[0], ALL_TILES):
            return legal[end]
    if legal[end - 1] >= SPRING:
        return legal[end - 1]
    upgrade = 0
    while legal[end - 1] >= UPGRADE:
        end -= 1
        upgrade = legal[end]
    start = end
    while legal[start - 1] >= CAST:
        start -= 1
    cast = _best_cast(state, tables, player, legal, start, end)
    if cast:
        return cast
    for i in range(start - 1, 0, -1):
        if _should_move(state, tables, player, _tile(player, legal[i] - MOVE)):
            return legal[i]
    return dearest or upgrade or legal[0]


@njit
def _nearest(tables: Record, player: int, legal: Any, goal: int, preferred: int) -> Any:
    """The tile nearest to `goal`, from among the `preferred` if any can be chosen."""
    best = 1 << 30
    for action in legal:
        tile = _tile(player, action - CHOOSE)
        best = min(best, (tables.distance[goal, tile] + TILES * (~preferred >> tile & 1)) << 8 | action)
    return best & 0xFF


@njit
def _best_target(state: Record, tables: Record, player: int, legal: Any) -> Any:
    source = state.card or state.units[state.origin].card
    ability = tables.cards[source].abilities[state.ability]
    damage = np.int64(ability.damage) + (0 if state.card else state.units[state.origin]._traits.power)
    best = 0
    for action in legal:
        tile = _tile(player, action - CHOOSE)
        unit = state.units[tile]
        left, cost = np.int64(unit._traits.health) - unit.damage, tables.cards[unit.card].cost
        if ability.allies:
            worth = unit.damage if ability.mends else cost
        elif not ability.damage:
            worth = left
        elif tile == _enemy_castle(player):
            worth = WIN if damage >= left else SIEGE
        else:
            worth = cost + KILL * (damage - unit._traits.armor >= left)
        best = max(best, worth << 8 | action)
    return best & 0xFF


@njit
def _has_early_being(state: Record, tables: Record, player: int) -> Any:
    decklist = tables.decklists[player]
    return (
        state.sides[player].hand
        & decklist.affordable[2]
        & (decklist.of_type[ANIMA] | decklist.of_type[TAMER])
    )


def greedy(state: Record, tables: Record, legal: Any, rng: Record) -> Any:
    player = np.int64(state.player)
    if state.phase == ORDER:
        return legal[0]
    if state.phase == MULLIGAN:
        return legal[0 if _has_early_being(state, tables, player) else 1]
    if state.phase < SITE:
        return _open_action(state, tables, player, legal)
    if state.phase == TARGET:
        return _best_target(state, tables, player, legal)
    goal, preferred, card = _enemy_castle(player), 0, tables.cards[state.card]
    if state.phase == DESTINATION:
        preferred = _attack_posts(state, tables, player, state.origin)
    elif card.type == STRUCTURE:
        preferred = WAYSIDE << HALF * player
    elif card.type == LANDSCAPE and not card.passives[0].aura_range:
        goal = _enemy_castle(1 - player)
    return _nearest(tables, player, legal, goal, preferred)

"""The Tetraverse model's table: what lies on it, and what the rules read from it."""

import math
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

ROWS = ("outpost", "auxiliary", "frontline")  # board.tiles
COLUMNS = "abcde"
BEINGS = ("Anima", "Tamer")  # board.units
LASTING = math.inf  # buff.timers: the longest, and no countdown ends it


class Tile(NamedTuple):
    """Rows run from 0, player 0's outpost, to 5, player 1's."""

    row: int
    column: int

    @property
    def half(self):
        return 0 if self.row < len(ROWS) else 1

    @property
    def label(self):
        return f"{(*ROWS, *reversed(ROWS))[self.row]} {COLUMNS[self.column]}"

    @property
    def name(self):
        return f"p{self.half} {self.label}"

    def seen_by(self, player):
        return f"{'own' if self.half == player else 'enemy'} {self.label}"

    def distance(self, other):  # board.distance
        return abs(self.row - other.row) + abs(self.column - other.column)


@cache
def half(player):
    rows = ((0, 1, 2), (5, 4, 3))[player]
    return tuple(Tile(row, column) for row in rows for column in range(len(COLUMNS)))


def outpost(player):
    return half(player)[: len(COLUMNS)]


def tile_order(player):
    return half(player) + half(1 - player)


@cache
def adjacent(tile):
    return tuple(other for other in tile_order(0) if other.distance(tile) == 1)


def in_set_order(cards):
    return sorted(cards, key=lambda card: card.index)


def names(cards):
    return [card.name for card in in_set_order(cards)]


def upgrades_of(card):
    """By number, from 1."""
    found = [ability for ability in card.abilities if ability.trigger.id in ("upgrade", "upgrade_upkeep")]
    return dict(enumerate(found, 1))


def gains(upgrade):
    return [effect["keyword"] for effect in upgrade.effects if effect.id == "gain"]


@dataclass(eq=False)
class Unit:
    """One stay in play. Its `tile` is None once it has left."""

    card: object
    owner: int
    tile: Tile | None
    tapped: bool = False
    damage: int = 0
    steps: int = 0
    equipment: list = field(default_factory=list)
    upgrades: set = field(default_factory=set)
    upgrading: int = 0
    attached: int = 0
    ticks: dict = field(default_factory=lambda: {"burn": (0, 0), "poison": (0, 0)})
    timers: dict = field(default_factory=lambda: {"stun": 0, "freeze": 0, "exile": 0})
    buffs: dict = field(default_factory=lambda: {"immune": 0, "stealth": 0})

    @property
    def is_being(self):
        return self.card.type in BEINGS

    @property
    def spare_dexterity(self):
        return self.card["dexterity"] - sum(piece["dexterity"] for piece in self.equipment)

    def upgrades_in_effect(self):
        return [upgrades_of(self.card)[number] for number in sorted(self.upgrades)]

    def keywords(self):  # passive.keywords
        printed = [keyword for card in (self.card, *self.equipment) for keyword in card.keywords]
        return printed + [keyword for upgrade in self.upgrades_in_effect() for keyword in gains(upgrade)]

    def upkeep_abilities(self):  # upkeep.abilities
        return [
            *self.card.triggered("upkeep"),
            *(upgrade for upgrade in self.upgrades_in_effect() if upgrade.trigger.id == "upgrade_upkeep"),
            *(ability for piece in in_set_order(self.equipment) for ability in piece.triggered("upkeep")),
        ]

    def give(self, buff, turns):  # buff.timers
        self.buffs[buff] = max(self.buffs[buff], turns or LASTING)

    def take_stealth_from(self, keywords):  # passive.stealth
        for keyword in keywords:
            if keyword.id == "stealth":
                self.give("stealth", keyword["turns"])

    def heal(self, n):  # buff.recover, buff.regen
        self.damage = max(0, self.damage - n)

    def position(self):
        return {
            "card": self.card.name,
            "owner": self.owner,
            "tapped": self.tapped,
            "damage": self.damage,
            "steps": self.steps,
            "equipment": names(self.equipment),
            "upgrades": sorted(self.upgrades),
            "upgrading": self.upgrading,
            "attached": self.attached,
            **{ailment: list(numbers) for ailment, numbers in self.ticks.items()},
            **self.timers,
            **{buff: "lasting" if turns == LASTING else turns for buff, turns in self.buffs.items()},
        }


@dataclass
class Side:
    castle: Unit
    deck: list
    hand: list = field(default_factory=list)
    known: list = field(default_factory=list)
    bottom: list = field(default_factory=list)
    beyond: list = field(default_factory=list)
    mana: int = 0
    tapped_mana: int = 0
    source: int = 20  # setup.castle
    landscape: object = None
    landscape_tile: Tile | None = None
    traps: dict = field(default_factory=dict)

    def pay(self, cost):  # turn.actions
        assert cost <= self.mana
        self.mana -= cost
        self.tapped_mana += cost

    def add_mana(self, n):  # turn.mana, effect.draw
        n = min(n, self.source)
        self.source -= n
        self.mana += n

    def price(self, cost, tile):  # landscape.discount
        near = self.landscape and self.landscape_tile.distance(tile) <= 1
        return cost - 1 if near and cost > 1 else cost

    def position(self):
        zones = ("hand", "known", "deck", "bottom", "beyond")
        return {
            **{zone: names(getattr(self, zone)) for zone in zones},
            "mana": self.mana,
            "tapped_mana": self.tapped_mana,
            "source": self.source,
            "landscape": self.landscape and {"card": self.landscape.name, "tile": self.landscape_tile.name},
            "traps": {tile.name: card.name for tile, card in self.traps.items()},
        }


class Table:
    def __init__(self, cards, castle_hp):  # setup.castle
        self.cards, self.castle_hp = cards, castle_hp
        self.sides = []
        for player, deck in enumerate(cards.decks):
            castle = Unit(deck["castle"][0], player, outpost(player)[COLUMNS.index("c")])
            castle.take_stealth_from(castle.card.keywords)
            self.sides.append(Side(castle, list(deck["main"])))
        self.units = [side.castle for side in self.sides]

    def units_of(self, owner, seat=None):
        """In the tile order of `seat`, or else the owner's."""
        order = tile_order(owner if seat is None else seat)
        return sorted((u for u in self.units if u.owner == owner), key=lambda unit: order.index(unit.tile))

    def empty(self, tiles):  # board.units
        taken = {unit.tile for unit in self.units}
        return [tile for tile in tiles if tile not in taken]

    def unit_at(self, tile):
        return next(unit for unit in self.units if unit.tile == tile)

    def keywords_on(self, unit):
        """Its own, and those that auras give it (passive.aura)."""
        side = self.sides[unit.owner]
        givers = [(ally.tile, ally.keywords()) for ally in self.units if ally.owner == unit.owner]
        if side.landscape:
            givers.append((side.landscape_tile, side.landscape.keywords))
        return unit.keywords() + [
            keyword["keyword"]
            for tile, keywords in givers
            for keyword in keywords
            if keyword.id == "aura" and tile.distance(unit.tile) <= keyword["range"]
        ]

    def total(self, unit, id):  # passive.keywords
        return sum(keyword["n"] for keyword in self.keywords_on(unit) if keyword.id == id)

    def is_immune(self, unit):  # buff.immune
        return unit.buffs["immune"] or any(keyword.id == "immune" for keyword in self.keywords_on(unit))

    def health(self, unit):
        printed = self.castle_hp if unit.card.type == "Castle" else unit.card["health"]
        return printed + self.total(unit, "health")

    def destinations(self, unit):
        """The steps that it takes to each tile that the being can move to (move.steps)."""
        found, edge = {}, [unit.tile]
        for steps in range(1, unit.card["mobility"] + self.total(unit, "mobility") - unit.steps + 1):
            beside = {tile for last in edge for tile in adjacent(last)}
            edge = self.empty(tile for tile in tile_order(unit.owner) if tile in beside and tile not in found)
            found.update(dict.fromkeys(edge, steps))
        return found

    def hurt(self, unit, n):  # unit.damage
        unit.damage += n
        if unit.card.type == "Castle":  # end.castle
            unit.damage = min(unit.damage, self.health(unit))
        elif unit.damage >= self.health(unit):
            self.vanquish(unit)

    def stands(self, unit):
        """Whether it is in play, and is not a fallen Castle."""
        return unit in self.units and unit.damage < self.health(unit)

    def remove(self, unit):
        """Take it off the board, and return its stages and its Equipment."""
        self.units.remove(unit)
        unit.tile = None
        stages = [unit.card]
        while earlier := stages[-1]["manifests_from"]:
            stages.append(self.cards.card(earlier))
        return stages + unit.equipment

    def vanquish(self, unit):  # unit.vanquish
        side = self.sides[unit.owner]
        side.beyond += self.remove(unit)
        side.tapped_mana += unit.attached  # upgrade.falls

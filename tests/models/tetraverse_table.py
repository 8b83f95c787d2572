"""The Tetraverse model's table: what lies on it, and what the rules read from it."""

import math
from collections import Counter
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from tests.models.tetraverse_cards import BEINGS, earlier_stage, is_a, scripts_of

ROWS = ("outpost", "auxiliary", "frontline")  # board.tiles
COLUMNS = "abcde"
LASTING = math.inf  # buff.timers: the longest, and no countdown ends it


class Tile(NamedTuple):
    """Rows run from 0, player 0's outpost, to 5, player 1's."""

    row: int
    column: int

    @property
    def half(self):
        return 0 if self.row < len(ROWS) else 1

    @property
    def row_name(self):
        return (*ROWS, *reversed(ROWS))[self.row]

    @property
    def label(self):
        return f"{self.row_name} {COLUMNS[self.column]}"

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


def unless_empty(**values):
    return {key: value for key, value in values.items() if value}


def wards_off(gift, ailment):  # buff.immune, lasting.stats
    resisted = (gift["ailment"], gift["also"]) if gift.id == "resists" else ()
    return gift.id == "immune" or ailment.capitalize() in resisted


def sign(n):
    return (n > 0) - (n < 0)


@dataclass(eq=False)
class Unit:
    """One stay in play. Once it has left, its `tile` is the last that it stood on."""

    card: object
    owner: int
    tile: Tile
    tapped: bool = False
    token: bool = False
    stalled: bool = False  # verb.stall
    counters: Counter = field(default_factory=Counter)  # verb.counters
    damage: int = 0
    steps: int = 0
    equipment: list = field(default_factory=list)
    upgrades: set = field(default_factory=set)
    upgrading: int = 0
    attached: int = 0
    ticks: dict = field(default_factory=lambda: {"burn": (0, 0), "poison": (0, 0)})
    timers: dict = field(default_factory=lambda: {"stun": 0, "freeze": 0, "exile": 0})
    buffs: dict = field(default_factory=lambda: {"immune": 0, "stealth": 0})
    boosts: dict = field(
        default_factory=lambda: {k: Counter() for k in ("lasting", "this_turn", "next_turn")}
    )

    @property
    def is_being(self):
        return self.card.type in BEINGS

    @property
    def is_manifested(self):  # verb.revert
        return bool(earlier_stage(self.card)) and not self.token

    def ailments(self):  # verb.ailments
        """The numbers that are left of each that it has."""
        ticks = {id: {"n": n, "turns": turns} for id, (n, turns) in self.ticks.items() if turns}
        return ticks | {id: {"turns": turns} for id, turns in self.timers.items() if turns}

    def set_turns(self, ailment, turns):  # verb.ailments
        if ailment in self.timers:
            self.timers[ailment] = turns
        else:
            self.ticks[ailment] = (self.ticks[ailment][0], turns) if turns else (0, 0)

    def is_a(self, noun):  # group.fits
        return self.token if noun == "token" else is_a(self.card, noun)

    def has(self, script):  # script.upgrades
        return not script.upgrade or script.upgrade in self.upgrades

    def scripts(self):  # upkeep.abilities, trigger.order
        cards = self.card, *in_set_order(self.equipment)
        return [script for card in cards for script in scripts_of(card) if self.has(script)]

    def keywords(self):  # passive.keywords
        printed = [keyword for card in (self.card, *self.equipment) for keyword in card.keywords]
        upgrades = [script for script in scripts_of(self.card) if script.upgrade in self.upgrades]
        return printed + [keyword for upgrade in upgrades for keyword in upgrade.gains]

    def give(self, buff, turns):  # buff.timers
        self.buffs[buff] = max(self.buffs[buff], turns or LASTING)

    def take_stealth_from(self, keywords):  # passive.stealth
        for keyword in keywords:
            if keyword.id == "stealth":
                self.give("stealth", keyword["turns"])

    def start_casting(self):  # cast.active, buff.stealth
        self.tapped = True
        self.buffs["stealth"] = 0

    def cleanse(self):  # buff.cleanse
        self.ticks = dict.fromkeys(self.ticks, (0, 0))
        self.timers = dict.fromkeys(self.timers, 0)

    def heal(self, n):  # buff.recover, buff.regen
        self.damage = max(0, self.damage - n)

    def use_up(self, stat, most):  # verb.shield
        """Lower its boosts of the stat by at most so much in all, and give how much that was."""
        used = 0
        for span in "this_turn", "next_turn", "lasting":
            part = min(most - used, self.boosts[span][stat])
            self.boosts[span][stat] -= part
            used += part
        return used

    def unprevented(self, damage):  # verb.shield
        invulnerable = any(boosts["invulnerable"] for boosts in self.boosts.values())
        if not damage or invulnerable or self.use_up("barrier", 1):
            return 0
        return damage - self.use_up("shield", damage)

    def position(self):
        boosts = {span: {stat: n for stat, n in stats.items() if n} for span, stats in self.boosts.items()}
        return {
            **unless_empty(token=self.token, boosts=unless_empty(**boosts)),
            **unless_empty(stalled=self.stalled, counters=unless_empty(**self.counters)),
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
    looking: list = field(default_factory=list)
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

    def take(self, card):  # know.returned
        self.hand.remove(card)
        if card in self.known:
            self.known.remove(card)

    def position(self):
        zones = ("hand", "known", "deck", "bottom", "beyond")
        return {
            **{zone: names(getattr(self, zone)) for zone in zones},
            **unless_empty(looking=names(self.looking)),
            "mana": self.mana,
            "tapped_mana": self.tapped_mana,
            "source": self.source,
            "landscape": self.landscape and {"card": self.landscape.name, "tile": self.landscape_tile.name},
            "traps": {tile.name: card.name for tile, card in self.traps.items()},
        }


class Table:
    def __init__(self, options, cards):  # setup.castle
        self.cards, self.castle_hp, self.version = cards, options["castle_hp"], options["version"]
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

    def auras_on(self, unit):  # passive.aura
        side = self.sides[unit.owner]
        givers = [(ally.tile, ally.keywords()) for ally in self.units if ally.owner == unit.owner]
        if side.landscape:
            givers.append((side.landscape_tile, side.landscape.keywords))
        return [
            keyword["keyword"]
            for tile, keywords in givers
            for keyword in keywords
            if keyword.id == "aura" and tile.distance(unit.tile) <= keyword["range"]
        ]

    def own(self, unit, stat):
        """What its cards and upgrades give it (passive.keywords)."""
        return sum(keyword["n"] for keyword in unit.keywords() if keyword.id == stat)

    def kept(self, unit, stat):  # passive.keywords
        return min(127, self.own(unit, stat) + unit.boosts["lasting"][stat])

    def total(self, unit, stat):  # passive.aura, verb.grant
        auras = sum(keyword["n"] for keyword in self.auras_on(unit) if keyword.id == stat)
        return self.kept(unit, stat) + auras + unit.boosts["this_turn"][stat] + unit.boosts["next_turn"][stat]

    def is_immune(self, unit, ailment):  # buff.immune, verb.ward
        keywords = unit.keywords() + self.auras_on(unit)
        status = unit.buffs["immune"] or unit.boosts["this_turn"]["immune"]
        return status or any(wards_off(keyword, ailment) for keyword in keywords)

    def health(self, unit):  # setup.castle
        return (unit.card["health"] or self.castle_hp) + self.kept(unit, "health")

    def spare_dexterity(self, unit):  # equipment.attach, lasting.dexterity
        dexterity = max(0, unit.card["dexterity"] + self.total(unit, "dexterity"))
        return dexterity - sum(piece["dexterity"] for piece in unit.equipment)

    def stands(self, unit):
        """Whether it is in play, and is not a fallen Castle."""
        return unit in self.units and (unit.card.type != "Castle" or unit.damage < self.health(unit))

    def paths(self, unit, most, flying=False):
        """The steps that it takes to each empty tile at most that many away (move.steps)."""
        found, edge = {}, [unit.tile]
        for steps in range(1, most + 1):
            beside = sorted({tile for last in edge for tile in adjacent(last) if tile not in found})
            edge = beside if flying else self.empty(beside)
            found.update(dict.fromkeys(edge, steps))
        return {tile: found[tile] for tile in self.empty(found)}

    def draw(self, player, n):  # turn.draw
        side = self.sides[player]
        for _ in range(min(n, len(side.deck) + len(side.bottom))):
            side.hand.append(self.take_by_chance("draw", player, side.deck or side.bottom))

    def take_by_chance(self, kind, player, pile):
        event = self.chance.popleft()
        assert (event.kind, event.actor) == (kind, player)
        card = self.cards.card(event.card)
        assert card in pile
        pile.remove(card)
        return card

    def toss(self, outcomes):
        event = self.chance.popleft()
        assert event.kind == "toss"
        assert 0 <= event.amount < outcomes
        return event.amount

    def hurt(self, unit, n, by=None):  # unit.damage
        if unit.card.type == "Castle":  # end.castle
            unit.damage = min(unit.damage + n, self.health(unit))
        elif unit.damage + n >= self.health(unit):
            self.vanquish(unit, by)
        else:
            unit.damage += n

    def remove(self, unit):
        """Take it off the board, and return its stages and its Equipment."""
        self.units.remove(unit)
        stages = [] if unit.token else [unit.card]  # verb.summon
        while stages and (earlier := earlier_stage(stages[-1])):
            stages.append(self.cards.card(earlier))
        return stages + unit.equipment

    def vanquish(self, unit, by=None):  # unit.vanquish
        side = self.sides[unit.owner]
        side.beyond += self.remove(unit)
        side.tapped_mana += unit.attached  # upgrade.falls

    def send_back(self, unit):  # effect.return, know.returned
        side, cards = self.sides[unit.owner], self.remove(unit)
        side.hand += cards
        side.known += cards

    def inflict(self, effect, unit, source):  # ailment.reapply
        if not unit.is_being or self.is_immune(unit, effect.id):  # ailment.beings, buff.immune
            return
        if effect.id in ("burn", "poison"):
            old, new = unit.ticks[effect.id], (effect["n"], effect["turns"])
            if self.version == 1:  # version.one
                unit.ticks[effect.id] = tuple(map(max, old, new))
            elif math.prod(new) >= math.prod(old):
                unit.ticks[effect.id] = new
        elif effect.id in ("stun", "freeze"):
            unit.timers[effect.id] = max(unit.timers[effect.id], effect["turns"])
        elif effect.id == "exile":
            unit.timers["exile"] = min(unit.timers["exile"] or effect["turns"], effect["turns"])
        else:
            for _ in range(effect["n"]):
                self.shove(unit, source, 1 if effect.id == "push" else -1)

    def shove(self, unit, source, away):  # ailment.push
        row, column = unit.tile
        rows, columns = row - source.row, column - source.column
        if abs(rows) >= abs(columns):
            tile = Tile(row + away * sign(rows), column)
        else:
            tile = Tile(row, column + away * sign(columns))
        if tile in self.empty(tile_order(unit.owner)):
            unit.tile = tile

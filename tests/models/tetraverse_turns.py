"""The Tetraverse model's turns and actions, which plain and scripted sets share."""

from collections import Counter

from tests.models.decisions import Decisions
from tests.models.tetraverse_cards import (
    BEINGS,
    actives_of,
    can_wield,
    earlier_stage,
    scripts_of,
    upgrades_of,
)
from tests.models.tetraverse_table import Table, Unit, half, outpost, unless_empty


class CastleFell(Exception):
    pass


class Turns(Table, Decisions):
    """A subclass has the abilities: `is_usable`, `can_spring`, `activate`, `arrive` and `resolve_upkeep`."""

    def __init__(self, options, cards, chance):
        super().__init__(options, cards)
        self.max_turns = options["max_turns"]
        self.turn, self.first = 0, None
        self.ending, self.resolving = False, None
        self.end_reason = None
        self.truncated = False
        self.returns = [0, 0]
        self.start(self.play(), chance)

    @property
    def scores(self):  # end.castle
        return [self.health(side.castle) - side.castle.damage for side in self.sides]

    @property
    def turn_player(self):  # turn.start
        return self.first if self.turn % 2 else 1 - self.first

    def position(self):
        return {
            "turn": self.turn,
            "first": self.first,
            **self.pending,
            **unless_empty(ending=self.ending, resolving=self.resolving and self.resolving.name),
            "players": [side.position() for side in self.sides],
            "units": {unit.tile.name: unit.position() for unit in self.units},
        }

    # What only a scripted set has

    def on_turn_start(self, player):
        pass

    def on_turn_end(self, player):
        pass

    def on_window_closed(self):
        pass

    def on_laid(self, player, card, wielder=None):
        """A Landscape, a Trap or Equipment has been played."""

    def on_moved(self, unit):
        pass

    def settle(self):
        """Run whatever waits."""
        yield from ()

    def gateways(self, player, card):
        return []

    def has_manner(self, unit, manner):
        return False

    def is_too_late_for(self, card):
        return False

    # Decisions

    def enter(self, phase, card=None, origin=None, ability=None):
        self.pending = {
            "phase": phase,
            "card": card and card.name,
            "origin": origin and origin.name,
            "ability": ability,
        }

    def decide(self, player, phase, choices):
        self.enter(phase)
        return self.ask(player, choices)

    def choose(self, player, tiles, phase, **context):  # choice.single
        self.enter(phase, **context)
        return self.ask_unless_forced(player, {f"choose {tile.seen_by(player)}": tile for tile in tiles})

    # Turns

    def play(self):
        yield from self.set_up()
        try:
            while self.turn < self.max_turns:
                self.turn += 1
                yield from self.take_turn(self.turn_player)
            self.end_reason, self.truncated = "max_turns", True  # end.cap
        except CastleFell:
            self.end_reason = "castle"
            if any(self.scores):  # end.draw
                self.returns = [1 if score else -1 for score in self.scores]
        self.ending, self.resolving = False, None
        yield from self.decide(-1, "main", {})

    def end_if_a_castle_fell(self):  # end.castle
        if not all(self.scores):
            raise CastleFell

    def set_up(self):
        chooser = self.toss(2)  # setup.order
        self.first = yield from self.decide(chooser, "order", {"go first": chooser, "go second": 1 - chooser})
        order = self.first, 1 - self.first
        for player in order:
            self.draw(player, 5)
        for player in order:  # setup.mulligan
            if (yield from self.decide(player, "mulligan", {"keep": False, "mulligan": True})):
                side = self.sides[player]
                side.bottom, side.hand = side.hand, []
                self.draw(player, 5)

    def take_turn(self, player):  # turn.start
        self.ending = False
        for unit in self.units:  # verb.grant
            unit.boosts |= {"this_turn": unit.boosts["next_turn"], "next_turn": Counter()}
        side = self.sides[player]
        side.mana, side.tapped_mana = side.mana + side.tapped_mana, 0  # turn.untap
        for unit in self.units_of(player):
            unit.tapped, unit.stalled, unit.steps = unit.tapped and unit.stalled, False, 0  # verb.stall
        self.on_turn_start(player)
        self.upkeep(player)
        yield from self.settle()
        self.draw(player, 1)
        side.add_mana(1 if self.turn == 1 else 2)  # turn.mana
        while (yield from self.act(player, "main", {**self.actions(player), "end turn": None})):
            yield from self.respond(1 - player)
        if self.version > 1:  # response.ending, version.one
            self.ending = True
            self.on_turn_end(player)
            yield from self.settle()
            yield from self.respond(1 - player)

    def respond(self, player):  # response.window, response.again
        while responses := self.responses(player):
            responded = yield from self.act(player, "response", {**responses, "pass": None})
            if not responded or self.version == 1:  # version.one
                break
        self.on_window_closed()

    def act(self, player, phase, actions):
        """Whether the player did anything. An action is a method and its arguments."""
        action = yield from self.decide(player, phase, actions)
        if action:
            method, *arguments = action
            yield from method(*arguments) or ()
            self.end_if_a_castle_fell()
            yield from self.settle()
        return action is not None

    def upkeep(self, player):
        for unit in self.units_of(1 - player):  # upkeep.timers
            exiled = unit.timers["exile"] == 1
            unit.timers = {ailment: max(0, turns - 1) for ailment, turns in unit.timers.items()}
            if exiled:
                self.vanquish(unit)
        for unit in self.units_of(player):
            self.keep_up(unit)
        self.resolve_upkeep(player)

    def keep_up(self, unit):  # upkeep.units
        for ailment in ("burn", "poison"):  # ailment.burn
            n, turns = unit.ticks[ailment]
            if turns:
                self.hurt(unit, n)
            unit.ticks[ailment] = (n, turns - 1) if turns > 1 else (0, 0)
            if not self.stands(unit):
                return
        self.heal(unit, self.total(unit, "regen"))
        unit.buffs = {buff: max(0, turns - 1) for buff, turns in unit.buffs.items()}
        if unit.upgrading:  # upgrade.advance
            unit.attached -= 1
            self.sides[unit.owner].mana += 1
            if not unit.attached:
                unit.upgrades.add(unit.upgrading)
                unit.take_stealth_from(upgrades_of(unit.card)[unit.upgrading].gains)
                unit.upgrading = 0

    def heal(self, unit, n):  # lasting.bans
        if not self.has_manner(unit, "unhealable"):
            unit.heal(n)

    # What is legal

    def actions(self, player):  # turn.actions
        side = self.sides[player]
        actions = self.plays(player, side.hand) | self.springs(player)
        for unit in self.units_of(player):
            tile = unit.tile.seen_by(player)
            if unit.is_being and not unit.tapped and not self.is_held(unit) and self.destinations(unit):
                actions[f"move {tile}"] = self.move, unit  # move.steps
            for n, script in enumerate(actives_of(unit.card), 1):
                if unit.has(script) and self.can_cast(unit, script) and self.affords(unit, script):
                    actions[f"cast {n} {tile}"] = self.cast, unit, script, n
            for piece in unit.equipment:  # script.actives
                if self.wielders(player, piece):
                    actions[f"use {piece.name}"] = self.use, player, piece
            for n, upgrade in upgrades_of(unit.card).items():  # upgrade.start
                cost = self.price(upgrade.upgrade_cost, player, "upgrades")
                if n not in unit.upgrades and not unit.upgrading and cost <= side.mana:
                    actions[f"upgrade {n} {tile}"] = self.upgrade, unit, n, cost
        return actions

    def responses(self, player):  # response.window
        enchantments = [card for card in self.sides[player].hand if card.type == "Enchantment"]
        return self.plays(player, enchantments) | self.springs(player)

    def plays(self, player, cards):
        playable = [card for card in cards if self.can_play(player, card)]
        return {f"play {card.name}": (self.play_card, player, card) for card in playable}

    def affordable_traps(self, player):
        """The script of each, by its tile."""
        side = self.sides[player]
        return {
            tile: scripts_of(card)[0]
            for tile, card in side.traps.items()
            if self.price(card["cost"], player, "Traps") <= side.mana
        }

    def springs(self, player):  # trap.spring
        return {
            f"spring {tile.seen_by(player)}": (self.spring, player, tile)
            for tile, script in self.affordable_traps(player).items()
            if self.can_spring(script, player, tile)
        }

    def is_held(self, unit):  # ailment.freeze, lasting.bans
        return unit.timers["freeze"] or self.has_manner(unit, "rooted")

    def destinations(self, unit):  # move.steps
        mobility = unit.card["mobility"] + self.total(unit, "mobility")
        return self.paths(unit, mobility - unit.steps, self.has_manner(unit, "flying"))

    def can_cast(self, unit, script):  # cast.active, enchantment.cast, ailment.stun, upgrade.busy
        hindered = unit.tapped or unit.timers["stun"] or unit.upgrading
        silenced = self.has_manner(unit, "silenced")  # lasting.bans
        return not (hindered or silenced) and self.is_usable(script, unit.owner, unit)

    def wielders(self, player, piece):  # script.actives
        return [
            unit.tile
            for script in actives_of(piece)
            for unit in self.units_of(player)
            if piece in unit.equipment and self.can_cast(unit, script) and self.affords(unit, script)
        ]

    def can_play(self, player, card):
        if self.is_too_late_for(card):
            return False
        if card.type == "Consumable":  # consumable.use
            return self.is_usable(scripts_of(card)[0], player)
        return bool(self.sites(player, card))

    def discount(self, player, deed, subject, tile):  # landscape.discount
        side = self.sides[player]
        return int(bool(tile and side.landscape and side.landscape_tile.distance(tile) <= 1))

    def price(self, cost, player, deed, subject=None, tile=None):  # landscape.discount, lasting.discount
        return cost and max(1, cost - self.discount(player, deed, subject, tile))

    def casting_cost(self, unit, script):
        return self.price(script.number("mana", 0), unit.owner, "cast", unit, unit.tile)

    def affords(self, unit, script):
        spend = script.head.cost("spend")  # verb.counters
        if spend and unit.counters[spend["counter"]] < spend["n"]:
            return False
        return self.casting_cost(unit, script) <= self.sides[unit.owner].mana

    def cost(self, player, card, tile):
        if card.type in ("Trap", "Equipment"):  # trap.set, equipment.attach
            return 0
        if card.type in (*BEINGS, "Structure"):
            return self.price(
                card["cost"], player, "manifest" if earlier_stage(card) else "place", card, tile
            )
        return (
            self.price(card["cost"], player, "Enchantments") if card.type == "Enchantment" else card["cost"]
        )

    def sites(self, player, card):
        """What the card costs on each tile where it can be played."""
        side = self.sides[player]
        beings = [unit for unit in self.units_of(player) if unit.is_being]
        if earlier := earlier_stage(card):  # manifest.play, verb.summon
            ready = [unit for unit in beings if not unit.tapped and not unit.token]
            ready = [unit for unit in ready if unit.card.name == earlier]
            tiles = [unit.tile for unit in ready if not self.has_manner(unit, "stunted")]  # lasting.bans
        elif card.type in BEINGS:  # place.being
            tiles = self.empty([*outpost(player), *self.gateways(player, card)])
        elif card.type == "Structure":  # place.structure
            tiles = [tile for tile in self.empty(half(player)) if self.builders(player, tile)]
        elif card.type == "Landscape":  # landscape.place
            tiles = self.empty(half(player))
        elif card.type == "Trap":  # trap.set
            tiles = [tile for tile in self.empty(half(player)) if tile not in side.traps]
        elif card.type == "Enchantment":  # enchantment.cast
            tiles = [unit.tile for unit in beings if self.can_cast(unit, scripts_of(card)[0])]
        else:  # equipment.attach, version.one
            tiles = [
                unit.tile
                for unit in beings
                if self.can_equip(unit, card)
                if self.version > 1 or len(unit.equipment) < 4
            ]
        return {tile: cost for tile in tiles if (cost := self.cost(player, card, tile)) <= side.mana}

    def can_equip(self, being, piece):  # equipment.attach, equipment.kind
        return can_wield(being, piece) and piece["dexterity"] <= self.spare_dexterity(being)

    def builders(self, player, tile):  # place.structure
        tamers = [unit for unit in self.units_of(player) if unit.card.type == "Tamer"]
        return [unit.tile for unit in tamers if not unit.tapped and unit.tile.distance(tile) == 1]

    # Actions

    def play_card(self, player, card):
        side = self.sides[player]
        if card.type == "Consumable":  # consumable.use
            side.take(card)
            yield from self.activate(scripts_of(card)[0], player)
            return
        sites = self.sites(player, card)
        side.take(card)
        tile = yield from self.choose(player, sites, "site", card=card)
        side.pay(sites[tile])
        if earlier_stage(card):
            yield from self.manifest(self.unit_at(tile), card)
        elif card.type in BEINGS:  # place.being
            yield from self.place(Unit(card, player, tile, tapped=True))
        elif card.type == "Structure":  # place.structure
            builders = self.builders(player, tile)
            builder = yield from self.choose(player, builders, "builder", card=card, origin=tile)
            self.unit_at(builder).tapped = True
            yield from self.place(Unit(card, player, tile))
        elif card.type == "Landscape":  # landscape.place
            side.landscape, side.landscape_tile = card, tile
            self.on_laid(player, card)
        elif card.type == "Trap":  # trap.set
            side.traps[tile] = card
            self.on_laid(player, card)
        elif card.type == "Enchantment":  # enchantment.cast
            yield from self.activate(scripts_of(card)[0], player, self.unit_at(tile))
        else:  # equipment.attach
            wielder = self.unit_at(tile)
            wielder.equipment.append(card)
            wielder.take_stealth_from(card.keywords)
            self.on_laid(player, card, wielder)

    def place(self, unit):
        self.units.append(unit)
        unit.take_stealth_from(unit.card.keywords)
        yield from self.arrive(unit, "place")

    def restage(self, unit, card, by=None):  # manifest.keeps
        unit.card = card
        while self.spare_dexterity(unit) < 0:  # manifest.sheds
            piece = max(unit.equipment, key=lambda piece: (piece["dexterity"], piece.index))
            unit.equipment.remove(piece)
            self.sides[unit.owner].beyond.append(piece)
        if unit.damage >= self.health(unit):
            self.vanquish(unit, by)

    def manifest(self, unit, card):  # manifest.play
        self.restage(unit, card)
        if unit in self.units:
            unit.take_stealth_from(card.keywords)
            yield from self.arrive(unit, "manifest")

    def move(self, unit):  # move.steps
        destinations = self.destinations(unit)
        unit.tile = yield from self.choose(unit.owner, destinations, "destination", origin=unit.tile)
        unit.steps += destinations[unit.tile]
        self.on_moved(unit)

    def cast(self, unit, script, n=None):  # cast.active
        self.sides[unit.owner].pay(self.casting_cost(unit, script))
        yield from self.activate(script, unit.owner, unit, number=n)

    def use(self, player, piece):  # script.actives
        self.resolving = piece
        tile = yield from self.choose(player, self.wielders(player, piece), "wielder")
        yield from self.cast(self.unit_at(tile), actives_of(piece)[0])

    def upgrade(self, unit, n, cost):  # upgrade.start
        unit.upgrading, unit.attached = n, cost
        self.sides[unit.owner].mana -= cost

    def spring(self, player, tile):  # trap.spring
        yield from self.activate(self.reveal(player, tile), player, tile=tile)

    def reveal(self, player, tile):  # trap.spring
        """Take up a Trap and pay for it, and give its script."""
        card = self.sides[player].traps.pop(tile)
        self.sides[player].pay(self.price(card["cost"], player, "Traps"))
        return scripts_of(card)[0]

"""Tetraverse, as `seeds/tetraverse.md` tells it."""

from tests.models.decisions import Decisions
from tests.models.tetraverse_abilities import Abilities, Use, number
from tests.models.tetraverse_table import BEINGS, Unit, gains, half, outpost, upgrades_of


class CastleFell(Exception):
    pass


class Model(Abilities, Decisions):
    def __init__(self, options, cards, chance):
        super().__init__(cards, options["castle_hp"])
        self.max_turns = options["max_turns"]
        self.turn, self.first = 0, None
        self.end_reason = None
        self.truncated = False
        self.returns = [0, 0]
        self.start(self.play(), chance)

    @property
    def scores(self):  # end.castle
        return [self.health(side.castle) - side.castle.damage for side in self.sides]

    def position(self):
        return {
            "turn": self.turn,
            "first": self.first,
            **self.pending,
            "players": [side.position() for side in self.sides],
            "units": {unit.tile.name: unit.position() for unit in self.units},
        }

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
                yield from self.take_turn(self.first if self.turn % 2 else 1 - self.first)
            self.end_reason, self.truncated = "max_turns", True  # end.cap
        except CastleFell:
            self.end_reason = "castle"
            if any(self.scores):  # end.draw
                self.returns = [1 if score else -1 for score in self.scores]
        yield from self.decide(-1, "main", {})

    def end_if_a_castle_fell(self):  # end.castle
        if not all(self.scores):
            raise CastleFell

    def set_up(self):
        coin = self.chance.popleft()  # setup.order
        assert coin.kind == "toss"
        assert coin.amount in (0, 1)
        chooser = coin.amount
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
        side = self.sides[player]
        side.mana, side.tapped_mana = side.mana + side.tapped_mana, 0  # turn.untap
        for unit in self.units_of(player):
            unit.tapped, unit.steps = False, 0
        self.upkeep(player)
        self.draw(player, 1)
        side.add_mana(1 if self.turn == 1 else 2)  # turn.mana
        while (yield from self.act(player, "main", {**self.actions(player), "end turn": None})):
            if responses := self.responses(1 - player):  # response.window, response.once
                yield from self.act(1 - player, "response", {**responses, "pass": None})

    def act(self, player, phase, actions):
        """Whether the player did anything. An action is a method and its arguments."""
        action = yield from self.decide(player, phase, actions)
        if action:
            method, *arguments = action
            yield from method(*arguments) or ()
            self.end_if_a_castle_fell()
        return action is not None

    def upkeep(self, player):
        for unit in self.units_of(1 - player):  # upkeep.timers
            exiled = unit.timers["exile"] == 1
            unit.timers = {ailment: max(0, turns - 1) for ailment, turns in unit.timers.items()}
            if exiled:
                self.vanquish(unit)
        for unit in self.units_of(player):
            self.keep_up(unit)
        for unit in self.units_of(player):  # upkeep.abilities
            for ability in unit.upkeep_abilities():
                use = Use.by(unit, ability)
                if self.stands(unit) and self.has_target(use):
                    self.resolve(use, self.area(use))
                    self.end_if_a_castle_fell()

    def keep_up(self, unit):  # upkeep.units
        for ailment in ("burn", "poison"):  # ailment.burn
            n, turns = unit.ticks[ailment]
            unit.ticks[ailment] = (n, turns - 1) if turns > 1 else (0, 0)
            self.hurt(unit, n)
            if not self.stands(unit):
                return
        unit.heal(self.total(unit, "regen"))
        unit.buffs = {buff: max(0, turns - 1) for buff, turns in unit.buffs.items()}
        if unit.upgrading:  # upgrade.advance
            unit.attached -= 1
            self.sides[unit.owner].mana += 1
            if not unit.attached:
                unit.upgrades.add(unit.upgrading)
                unit.take_stealth_from(gains(upgrades_of(unit.card)[unit.upgrading]))
                unit.upgrading = 0

    # What is legal

    def actions(self, player):  # turn.actions
        side = self.sides[player]
        actions = self.plays(player, side.hand) | self.springs(player)
        for unit in self.units_of(player):
            tile = unit.tile.seen_by(player)
            if unit.is_being and not unit.tapped and not unit.timers["freeze"] and self.destinations(unit):
                actions[f"move {tile}"] = self.move, unit  # move.steps, ailment.freeze
            for n, ability in enumerate(unit.card.triggered("active"), 1):
                cost = side.price(number(ability, "mana", 0), unit.tile)
                if cost <= side.mana and self.can_cast(unit, ability):
                    actions[f"cast {n} {tile}"] = self.cast, unit, n, cost
            for n, upgrade in upgrades_of(unit.card).items():  # upgrade.start
                if n not in unit.upgrades and not unit.upgrading and upgrade.trigger["n"] <= side.mana:
                    actions[f"upgrade {n} {tile}"] = self.upgrade, unit, n
        return actions

    def responses(self, player):  # response.window
        enchantments = [card for card in self.sides[player].hand if card.type == "Enchantment"]
        return self.plays(player, enchantments) | self.springs(player)

    def plays(self, player, cards):
        playable = [card for card in cards if self.can_play(player, card)]
        return {f"play {card.name}": (self.play_card, player, card) for card in playable}

    def springs(self, player):  # trap.spring
        side = self.sides[player]
        return {
            f"spring {tile.seen_by(player)}": (self.spring, player, tile)
            for tile, card in side.traps.items()
            if card["cost"] <= side.mana and self.enemy_targets(Use(card.abilities[0], player, tile))
        }

    def can_cast(self, unit, ability):  # cast.active, enchantment.cast, ailment.stun, upgrade.busy
        hindered = unit.tapped or unit.timers["stun"] or unit.upgrading
        return not hindered and self.has_target(Use.by(unit, ability))

    def can_play(self, player, card):
        if card.type == "Consumable":  # consumable.use
            return self.has_target(Use(card.abilities[0], player))
        return bool(self.sites(player, card))

    def cost(self, player, card, tile):
        if card.type in ("Trap", "Equipment"):  # trap.set, equipment.attach
            return 0
        if card.type in (*BEINGS, "Structure"):
            return self.sides[player].price(card["cost"], tile)
        return card["cost"]

    def sites(self, player, card):
        side = self.sides[player]
        beings = [unit for unit in self.units_of(player) if unit.is_being]
        if earlier := card["manifests_from"]:  # manifest.play
            tiles = [unit.tile for unit in beings if unit.card.name == earlier and not unit.tapped]
        elif card.type in BEINGS:  # place.being
            tiles = self.empty(outpost(player))
        elif card.type == "Structure":  # place.structure
            tiles = [tile for tile in self.empty(half(player)) if self.builders(player, tile)]
        elif card.type == "Landscape":  # landscape.place
            tiles = self.empty(half(player))
        elif card.type == "Trap":  # trap.set
            tiles = [tile for tile in self.empty(half(player)) if tile not in side.traps]
        elif card.type == "Enchantment":  # enchantment.cast
            tiles = [unit.tile for unit in beings if self.can_cast(unit, card.abilities[0])]
        else:  # equipment.attach
            tiles = [
                unit.tile
                for unit in beings
                if card["dexterity"] <= unit.spare_dexterity and len(unit.equipment) < 4
            ]
        return [tile for tile in tiles if self.cost(player, card, tile) <= side.mana]

    def builders(self, player, tile):  # place.structure
        tamers = [unit for unit in self.units_of(player) if unit.card.type == "Tamer"]
        return [unit.tile for unit in tamers if not unit.tapped and unit.tile.distance(tile) == 1]

    # Actions

    def play_card(self, player, card):
        side = self.sides[player]
        side.hand.remove(card)
        if card in side.known:  # know.returned
            side.known.remove(card)
        if card.type == "Consumable":  # consumable.use
            yield from self.use_up(card, Use(card.abilities[0], player))
            return
        tile = yield from self.choose(player, self.sites(player, card), "site", card=card)
        side.pay(self.cost(player, card, tile))
        if card["manifests_from"]:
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
        elif card.type == "Trap":  # trap.set
            side.traps[tile] = card
        elif card.type == "Enchantment":  # enchantment.cast
            yield from self.use_up(card, self.start_casting(self.unit_at(tile), card.abilities[0]))
        else:  # equipment.attach
            wielder = self.unit_at(tile)
            wielder.equipment.append(card)
            wielder.take_stealth_from(card.keywords)

    def place(self, unit):
        self.units.append(unit)
        yield from self.arrive(unit)

    def manifest(self, unit, card):  # manifest.play, manifest.keeps
        unit.card = card
        while unit.spare_dexterity < 0:  # manifest.sheds
            piece = max(unit.equipment, key=lambda piece: (piece["dexterity"], piece.index))
            unit.equipment.remove(piece)
            self.sides[unit.owner].beyond.append(piece)
        if unit.damage >= self.health(unit):
            self.vanquish(unit)
        else:
            yield from self.arrive(unit)

    def arrive(self, unit):  # passive.arrival
        unit.take_stealth_from(unit.card.keywords)
        for ability in unit.card.triggered("arrival"):
            use = Use.by(unit, ability)
            if self.has_target(use):
                yield from self.aim_and_resolve(use, ability="arrival")

    def move(self, unit):  # move.steps
        destinations = self.destinations(unit)
        unit.tile = yield from self.choose(unit.owner, destinations, "destination", origin=unit.tile)
        unit.steps += destinations[unit.tile]

    def cast(self, unit, n, cost):  # cast.active
        self.sides[unit.owner].pay(cost)
        use = self.start_casting(unit, unit.card.triggered("active")[n - 1])
        yield from self.aim_and_resolve(use, ability=str(n))

    def upgrade(self, unit, n):  # upgrade.start
        unit.upgrading, unit.attached = n, upgrades_of(unit.card)[n].trigger["n"]
        self.sides[unit.owner].mana -= unit.attached

    def spring(self, player, tile):  # trap.spring
        card = self.sides[player].traps.pop(tile)
        self.sides[player].pay(card["cost"])
        yield from self.use_up(card, Use(card.abilities[0], player, tile))

    def start_casting(self, unit, ability):
        unit.tapped = True
        unit.buffs["stealth"] = 0  # buff.stealth
        return Use.by(unit, ability)

    def use_up(self, card, use):
        yield from self.aim_and_resolve(use, card=card)
        self.sides[use.owner].beyond.append(card)

    def aim_and_resolve(self, use, **context):  # ability.area
        if use.is_aimed and not use.ability.cost("aoe"):
            tiles = [unit.tile for unit in self.targets(use)]
            tile = yield from self.choose(use.owner, tiles, "target", origin=use.tile, **context)
            self.resolve(use, [self.unit_at(tile)])
        else:
            self.resolve(use, self.area(use))

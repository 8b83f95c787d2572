"""The Tetraverse model for a plain set: whom abilities reach, and what their effects do."""

from dataclasses import dataclass

from tests.models.tetraverse_cards import AILMENTS, is_for_beings, recipient
from tests.models.tetraverse_table import Tile, Unit
from tests.models.tetraverse_turns import Turns


@dataclass
class Use:
    """An ability with its owner and its source. A Trap has only a tile, and a Consumable not even that."""

    script: object
    owner: int
    tile: Tile | None = None
    unit: Unit | None = None

    @classmethod
    def by(cls, unit, script):
        return cls(script, unit.owner, unit.tile, unit)

    def effects_for(self, *recipients):
        return [effect for effect in self.script.effects if recipient(effect) in recipients]

    @property
    def is_aimed(self):
        return bool(self.effects_for("enemies", "allies"))


class PlainGame(Turns):
    def is_usable(self, script, owner, unit=None):
        return self.has_target(Use.by(unit, script) if unit else Use(script, owner))

    def can_spring(self, script, owner, tile):  # trap.spring
        return bool(self.enemy_targets(Use(script, owner, tile)))

    def activate(self, script, owner, unit=None, tile=None, number=None):
        if unit:
            unit.start_casting()
        use = Use.by(unit, script) if unit else Use(script, owner, tile)
        if number:
            yield from self.aim_and_resolve(use, ability=str(number))
        else:
            yield from self.aim_and_resolve(use, card=script.card)
            self.sides[owner].beyond.append(script.card)

    def arrive(self, unit, how):  # passive.arrival
        for script in unit.scripts():
            use = Use.by(unit, script)
            if script.trigger.id == "arrival" and self.has_target(use):
                yield from self.aim_and_resolve(use, ability="arrival")

    def resolve_upkeep(self, player):  # upkeep.abilities
        for unit in self.units_of(player):
            scripts = [
                script for script in unit.scripts() if script.trigger.id in ("upkeep", "upgrade_upkeep")
            ]
            for script in sorted(
                scripts, key=lambda script: (script.card.type == "Equipment", script.upgrade)
            ):
                use = Use.by(unit, script)
                if self.stands(unit) and self.has_target(use):
                    self.resolve(use, self.area(use))
                    self.end_if_a_castle_fell()

    def aim_and_resolve(self, use, **context):  # ability.area
        if use.is_aimed and not use.script.head.cost("aoe"):
            tiles = [unit.tile for unit in self.targets(use)]
            tile = yield from self.choose(use.owner, tiles, "target", origin=use.tile, **context)
            self.resolve(use, [self.unit_at(tile)])
        else:
            self.resolve(use, self.area(use))

    def reached(self, use, side):  # ability.target
        effects = use.effects_for(side)
        if not effects:
            return []
        units = self.units_of(use.owner if side == "allies" else 1 - use.owner, seat=use.owner)
        units = [unit for unit in units if use.script.allows(unit)]
        if all(map(is_for_beings, effects)):
            units = [unit for unit in units if unit.is_being]
        if use.tile is None:  # consumable.use
            return units
        reach = use.script.number("range", 1)
        if use.unit and use.script.trigger.id == "active":  # passive.range
            reach += self.total(use.unit, "range")
        return [unit for unit in units if unit.tile.distance(use.tile) <= reach]

    def enemy_targets(self, use):  # buff.stealth
        return [unit for unit in self.reached(use, "enemies") if not unit.buffs["stealth"]]

    def targets(self, use):
        return self.enemy_targets(use) + self.reached(use, "allies")

    def has_target(self, use):  # ability.target
        return not use.is_aimed or bool(self.targets(use))

    def area(self, use):  # ability.area
        enemies = self.reached(use, "enemies") if self.enemy_targets(use) else []
        return enemies + self.reached(use, "allies")

    def resolve(self, use, affected):  # ability.order
        for unit in affected:
            for effect in use.effects_for("allies" if unit.owner == use.owner else "enemies"):
                self.apply(use, effect, unit)
        side = self.sides[use.owner]
        for effect in use.effects_for("owner", "itself", "castle"):
            if effect.id == "draw":  # effect.draw
                self.draw(use.owner, effect["n"])
            elif effect.id == "mana":
                side.add_mana(effect["n"])
            else:
                self.apply(use, effect, use.unit if recipient(effect) == "itself" else side.castle)

    def apply(self, use, effect, unit):
        if not self.stands(unit):  # ability.order, end.castle
            return
        if effect.id == "damage":  # effect.damage
            n = effect["n"]
            if recipient(effect) == "enemies":
                power = self.total(use.unit, "power") if use.unit else 0
                n = max(0, n + power - self.total(unit, "armor"))
            self.hurt(unit, n)
        elif effect.id in AILMENTS:
            self.inflict(effect, unit, use.tile)
        elif effect.id in ("repel", "recall"):  # effect.return
            if unit.is_being:
                self.send_back(unit)
        elif effect.id == "recover":
            unit.heal(effect["n"])
        elif effect.id == "cleanse":
            unit.cleanse()
        else:  # buff.immune, buff.stealth
            unit.give(effect.id, effect["turns"])

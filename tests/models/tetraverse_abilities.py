"""The Tetraverse model's abilities: whom they reach, and what their effects do."""

from dataclasses import dataclass

from tests.models.tetraverse_table import BEINGS, Table, Tile, Unit, tile_order

AILMENTS = ("burn", "poison", "stun", "freeze", "exile", "push", "pull")
KINDS = {"beings": BEINGS, "Anima": ("Anima",), "Tamers": ("Tamer",), "Structures": ("Structure", "Castle")}


def recipient(effect):  # ability.aim
    who = effect.get("who")
    if who and who.id != "target":
        return who.id
    if effect.id in ("draw", "mana"):
        return "owner"
    return "enemies" if effect.id in ("damage", "repel", *AILMENTS) else "allies"


def number(ability, cost, default):
    return ability.cost(cost)["n"] if ability.cost(cost) else default


def sign(n):
    return (n > 0) - (n < 0)


@dataclass
class Use:
    """An ability with its owner and its source. A Trap has only a tile, and a Consumable not even that."""

    ability: object
    owner: int
    tile: Tile | None = None
    unit: Unit | None = None

    @classmethod
    def by(cls, unit, ability):
        return cls(ability, unit.owner, unit.tile, unit)

    def effects_for(self, *recipients):
        return [effect for effect in self.ability.effects if recipient(effect) in recipients]

    @property
    def is_aimed(self):
        return bool(self.effects_for("enemies", "allies"))


class Abilities(Table):
    def draw(self, player, n):  # turn.draw
        side = self.sides[player]
        for _ in range(min(n, len(side.deck) + len(side.bottom))):
            event = self.chance.popleft()
            assert (event.kind, event.actor) == ("draw", player)
            card, pile = self.cards.card(event.card), side.deck or side.bottom
            assert card in pile
            pile.remove(card)
            side.hand.append(card)

    def reached(self, use, side):  # ability.target
        effects = use.effects_for(side)
        if not effects:
            return []
        units = self.units_of(use.owner if side == "allies" else 1 - use.owner, seat=use.owner)
        if only := use.ability.cost("only"):
            units = [unit for unit in units if unit.card.type in KINDS[only["kind"]]]
        if all(effect.id in (*AILMENTS, "repel", "recall") for effect in effects):
            units = [unit for unit in units if unit.is_being]
        if use.tile is None:  # consumable.use
            return units
        reach = number(use.ability, "range", 1)
        if use.unit and use.ability.trigger.id == "active":  # passive.range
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
            if unit.is_being and not self.is_immune(unit):  # ailment.beings, buff.immune
                self.inflict(use, effect, unit)
        elif effect.id in ("repel", "recall"):  # effect.return
            if unit.is_being:
                side, cards = self.sides[unit.owner], self.remove(unit)
                side.hand += cards
                side.known += cards  # know.returned
        elif effect.id == "recover":
            unit.heal(effect["n"])
        elif effect.id == "cleanse":  # buff.cleanse
            unit.ticks = dict.fromkeys(unit.ticks, (0, 0))
            unit.timers = dict.fromkeys(unit.timers, 0)
        else:  # buff.immune, buff.stealth
            unit.give(effect.id, effect["turns"])

    def inflict(self, use, effect, unit):  # ailment.reapply
        if effect.id in ("burn", "poison"):
            n, turns = unit.ticks[effect.id]
            unit.ticks[effect.id] = max(n, effect["n"]), max(turns, effect["turns"])
        elif effect.id in ("stun", "freeze"):
            unit.timers[effect.id] = max(unit.timers[effect.id], effect["turns"])
        elif effect.id == "exile":
            unit.timers["exile"] = min(unit.timers["exile"] or effect["turns"], effect["turns"])
        else:
            for _ in range(effect["n"]):
                self.shove(unit, use.tile, 1 if effect.id == "push" else -1)

    def shove(self, unit, source, away):  # ailment.push
        row, column = unit.tile
        rows, columns = row - source.row, column - source.column
        if abs(rows) >= abs(columns):
            tile = Tile(row + away * sign(rows), column)
        else:
            tile = Tile(row, column + away * sign(columns))
        if tile in self.empty(tile_order(unit.owner)):
            unit.tile = tile

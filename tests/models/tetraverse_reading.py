"""What a script of the Tetraverse model reads from the table: groups, places, amounts and conditions."""

from dataclasses import dataclass, field

from tests.models.tetraverse_cards import GUARDING, Script, Step, is_a
from tests.models.tetraverse_table import Tile, Unit
from tests.models.tetraverse_turns import Turns

AILMENT_STATES = {
    "Burning": "Burn",
    "Poisoned": "Poison",
    "Stunned": "Stun",
    "Frozen": "Freeze",
    "Exiled": "Exile",
}


@dataclass
class Run:
    """A script with its owner, its source (script.source), and what it remembers as it runs."""

    script: Script
    owner: int
    unit: Unit | None = None
    ground: Tile | None = None
    """The tile of a Trap or a Landscape."""
    extra_range: int = 0
    was_stealthed: bool = False
    named: list = field(default_factory=list)
    named_before: list = field(default_factory=list)
    """Those that were named as the effect under way began (verb.ailments)."""
    step: Step | None = None
    """The one under way."""
    dealt: int = 0
    did: bool = False
    fell: bool = False
    interrupted: "Run | None" = None
    """The cast that this Trap's script interrupts."""
    threat: int = 0  # interrupt.threat
    sprung_for: Unit | None = None  # interrupt.retarget
    negated: bool = False  # interrupt.negate
    prevented: dict = field(default_factory=dict)
    """How much less each unit takes from this cast's next damage (interrupt.prevent)."""

    @property
    def tile(self):
        return self.unit.tile if self.unit else self.ground

    def is_within(self, tile, most, least=0):
        return self.tile is not None and least <= self.tile.distance(tile) <= most

    def reaches(self, tile):  # script.source
        reach = max(0, self.script.number("range", 1) + self.extra_range)
        return self.tile is None or self.is_within(tile, reach)

    def is_on(self, side, player):
        return side == "either" or (player == self.owner) == (side in ("allied", "your"))


def is_unplaced(group, where=None):
    """Whether nothing says where its units are."""
    return (
        group["place"].id == "unplaced" and group["near"] == "any" and (not where or where.id == "unplaced")
    )


def meets(value, bound):
    return value <= bound["n"] if bound["bound"] == "less" else value >= bound["n"]


def has_status(unit, status):  # group.fits
    if status == "an ailment":
        return any(has_status(unit, ailment) for ailment in AILMENT_STATES.values())
    turns = {ailment: turns for ailment, (_, turns) in unit.ticks.items()}
    return bool({**turns, **unit.timers, **unit.buffs, "equipment": unit.equipment}[status.lower()])


def card_fits(card, which):  # verb.card-types
    if which.id == "named":
        return card.name == which["card"]
    return is_a(card, which["type"]) and (
        which["limit"].id == "no_limit" or meets(card["cost"], which["limit"])
    )


class Reading(Turns):
    def has(self, run, unit, status):  # group.fits, lasting.stealth
        if status == "Stealth" and not run.script.is_lasting:
            return self.is_hidden(unit)
        return has_status(unit, status)

    def is_in_state(self, run, unit, state):  # group.fits
        if state in ("damaged", "undamaged"):
            return bool(unit.damage) == (state == "damaged")
        if state in ("tapped", "untapped"):
            return unit.tapped == (state == "tapped")
        return state == "any" or self.has(run, unit, AILMENT_STATES.get(state, "Stealth"))

    def measure(self, unit, stat):  # group.measures
        if stat == "health":
            return self.health(unit) - unit.damage
        return unit.damage if stat == "damage" else unit.card[stat.lower()]

    def is_at(self, run, tile, place):  # group.places
        match place.id:
            case "in_range":
                return run.reaches(tile)
            case "within":
                return run.is_within(tile, place["n"])
            case "beside":
                return run.is_within(tile, 1, 1)
            case "around":
                return run.is_within(tile, 1)
            case "here":
                return run.is_within(tile, 0)
            case "beside_it":
                taken = [unit.tile for unit in run.named if unit in self.units]
                return tile not in taken and any(unit.tile.distance(tile) == 1 for unit in run.named)
            case "line":
                return getattr(tile, place["line"]) == getattr(run.tile, place["line"])
            case "row":
                return tile.row_name == place["row"].lower() and run.is_on(place["whose"], tile.half)
            case "half":
                return run.is_on(place["whose"], tile.half)
        assert place.id in ("anywhere", "unplaced")
        return True

    def tile_fits(self, run, tile, group):
        return self.is_at(run, tile, group["place"]) and (group["near"] == "any" or run.is_within(tile, 1, 1))

    def fits(self, run, unit, group):  # group.fits
        if group.id == "this":
            return unit is run.unit
        limit = group["limit"]
        return (
            unit.is_a(group["noun"])
            and run.is_on(group["side"], unit.owner)
            and (group["other"] == "any" or unit is not run.unit)
            and self.is_in_state(run, unit, group["state"])
            and self.tile_fits(run, unit.tile, group)
            and (limit.id != "having" or self.has(run, unit, limit["status"]))
            and (limit.id != "limit" or meets(self.measure(unit, limit["stat"]), limit))
            and self.stands(unit)
        )

    def fitting(self, run, group):
        return [unit for unit in self.units if self.fits(run, unit, group)]

    def meant(self, run, who):
        """The units of a selector that chooses none."""
        if who in ("castle", "enemy_castle"):
            units = [self.sides[run.owner if who == "castle" else 1 - run.owner].castle]
        elif who == "culprit" and run.script.trigger.id in GUARDING:  # interrupt.window
            units = [run.interrupted.unit]
        else:
            units = [run.unit] if who in ("this", "itself") else run.named
        return [unit for unit in units if self.stands(unit)]

    def read(self, run, amount):  # script.amounts
        if isinstance(amount, int):
            return amount
        match amount.id:
            case "count" | "per_unit":
                return len(self.fitting(run, amount))
            case "cards" | "per_card":
                zone = getattr(self.sides[run.owner], amount["zone"].lower())
                return sum(is_a(card, amount["type"]) for card in zone)
            case "measure":
                return sum(
                    self.measure(unit, amount["stat"]) for unit in self.meant(run, amount["of"].id)[:1]
                )
            case "counters" | "per_counter":  # verb.counters
                return sum(unit.counters[amount["counter"]] for unit in self.meant(run, amount["of"].id)[:1])
            case "per_ailment":  # verb.ailments
                return sum(len(unit.ailments()) for unit in self.meant(run, amount["of"].id)[:1])
            case "threat":
                return run.threat
            case "dealt":
                return run.dealt
            case "per_piece":
                return sum(len(unit.equipment) for unit in self.meant(run, "this"))
        assert amount.id == "once"
        return 1

    def amount(self, run, n, per=None):  # script.amounts
        most = (per and per.get("most")) or 99
        return max(-most, min(most, self.read(run, n) * self.read(run, per or 1)))

    def holds(self, run, condition):  # script.conditions
        if condition is None:
            return True
        if of := condition.get("of"):
            return any(self.holds_of(run, condition, unit) for unit in self.meant(run, of.id)[:1])
        if group := condition.get("units"):
            side = {"control": "allied", "opposed": "enemy"}.get(condition.id, "either")
            units = [unit for unit in self.fitting(run, group) if run.is_on(side, unit.owner)]
            if condition.id == "near":
                units = [unit for unit in units if self.is_at(run, unit.tile, condition["where"])]
            return not units if group.id == "no" else len(units) >= group.get("n", 1)
        side = self.sides[run.owner]
        if condition.id == "laid":
            return bool(side.landscape if condition["type"] == "Landscape" else side.traps)
        if condition.id == "hand":
            return meets(len(side.hand), condition)
        return {"empty_hand": not side.hand, "fell": run.fell, "did": run.did}[condition.id]

    def holds_of(self, run, condition, unit):  # script.conditions
        about_stealth = condition.get("state") == "Stealthed" or condition.get("status") == "Stealth"
        unveiled = about_stealth and run.was_stealthed and unit is run.unit
        unveiled = unveiled and not self.has_manner(unit, "revealed")  # lasting.sight
        match condition.id:
            case "is" | "is_not":
                return (unveiled or self.is_in_state(run, unit, condition["state"])) == (condition.id == "is")
            case "has":
                return unveiled or self.has(run, unit, condition["status"])
            case "is_a":
                return is_a(unit.card, condition["noun"])
            case "health":
                return meets(self.measure(unit, "health"), condition)
            case "has_counters":  # verb.counters
                return meets(unit.counters[condition["counter"]], condition)
            case "at":
                return self.is_at(run, unit.tile, condition["where"])
        return {"moved": unit.steps > 0, "still": unit.steps == 0}[condition.id]

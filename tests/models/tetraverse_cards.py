"""What the Tetraverse model reads off a card: its scripts, and whom each effect is for."""

from dataclasses import dataclass, field, replace
from functools import lru_cache

BEINGS = ("Anima", "Tamer")  # board.units
BUILDINGS = ("Structure", "Castle")
AILMENTS = ("burn", "poison", "stun", "freeze", "exile", "push", "pull")
BUFFS = ("recover", "immune", "cleanse", "stealth")
ONLY = {"beings": BEINGS, "Anima": ("Anima",), "Tamers": ("Tamer",), "Structures": BUILDINGS}
KINDS = {  # group.fits, verb.card-types
    "unit": (*BEINGS, *BUILDINGS),
    "being": BEINGS,
    "Structure": BUILDINGS,
    "non-Castle unit": (*BEINGS, "Structure"),
    "non-Castle Structure": ("Structure",),
    "Event": ("Trap", "Enchantment"),
    "Item": ("Consumable", "Equipment"),
}
LASTING_TRIGGERS = ("passive", "upgrade")  # lasting.holds

# script.candidates
FOR_ENEMIES = (
    *("damage", *AILMENTS, "repel", "tap", "vanquish", "expose", "disarm", "unequip", "divide"),
    *("stall", "prolong", "transfer"),  # script.extras
)
SHIELDS = ("shield", "barrier", "invulnerable")  # verb.shield
FOR_ALLIES = (
    *(*BUFFS, *SHIELDS, "mend", "ward", "recall", "untap", "enable", "walk", "teleport"),
    *("mark", "unmark", "purge", "reattach", "retarget"),  # script.extras
)
MOVES = ("walk", "teleport", "swap", "exchange")  # verb.move
FOR_BEINGS = (
    *(*AILMENTS, *MOVES, "repel", "recall", "bounce", "disarm", "unequip"),
    *("prolong", "purge", "transfer", "reattach", "revert"),  # script.extras, verb.revert
)
CHOSEN = ("one", "several", "up_to")  # script.picking
NAMING = (*CHOSEN, "each", "random", "enemy_castle")  # script.naming
GUARDING = ("targeted", "threatened")  # interrupt.moments


def earlier_stage(card):  # script.stage
    keyword = card.keyword("previous")
    return keyword["card"] if keyword else card["manifests_from"]


def is_a(card, kind):  # verb.card-types
    if kind == "manifestation":
        return bool(earlier_stage(card))
    return kind == "any" or card.type in KINDS.get(kind, (kind,))


def can_wield(unit, piece):  # equipment.kind
    keyword = piece.keyword("wielded_by")
    return not keyword or unit.card.type == keyword["kind"]


def side_of(effect):  # script.candidates
    if effect.id == "grant":
        return "enemy" if effect["gift"]["n"] < 0 else "allied"
    return "enemy" if effect.id in FOR_ENEMIES else "allied" if effect.id in FOR_ALLIES else "either"


def is_for_beings(effect):  # script.candidates
    return effect.id in FOR_BEINGS or (effect.id == "grant" and effect["gift"].get("stat") == "Mobility")


def is_bare(effect):  # script.bare
    return effect.id in ("repel", "recall") or bool(effect.get("who") and effect["who"].id == "target")


@dataclass(eq=False)
class Step:
    """An effect, with what the text around it makes of it."""

    effect: object
    who: str | None = None
    """The id of its selector; for a bare effect, of the one that it means."""
    group: object = None
    """The selector that it names by, or None for a bare effect, which names any unit in range."""
    side: str = "either"
    beings_only: bool = False
    branches: list = field(default_factory=list)
    """The steps of a `may`, or of each mode of a `choose`."""
    changes: list = field(default_factory=list)
    """Each `more` and `instead` of a `damage`, with its sentence's condition."""
    alternatives: list = field(default_factory=list)
    """The effect of each `rather` that can take its place, with its sentence's condition."""

    @property
    def names(self):
        return self.who in NAMING


def would_name(steps):  # script.skipped
    return any(step.names or any(map(would_name, step.branches)) for step in steps)


def as_written(steps):
    for step in steps:
        yield step
        for branch in step.branches:
            yield from as_written(branch)


class Script:
    def __init__(self, card, abilities, upgrade):
        self.card, self.abilities, self.head = card, abilities, abilities[0]
        self.trigger = self.head.trigger
        self.effects = [effect for ability in abilities for effect in ability.effects]
        price = upgrade_price(self.head)
        self.upgrade, self.upgrade_cost = (upgrade, price["n"]) if price else (0, 0)  # script.upgrades
        self.last_damage = None
        self.sentences = []
        named = None if self.head.cost("aoe") else self.side_named_by_trigger()
        for ability in abilities:
            steps, named = self.read(ability.effects, named, ability.condition)
            self.sentences.append((ability.condition, steps))

    def number(self, cost, default):
        return self.head.cost(cost)["n"] if self.head.cost(cost) else default

    def effects_from(self, first):  # interrupt.threat
        """Its effects in written order, from that of this step, or else from the start."""
        steps = [step for _, steps in self.sentences for step in as_written(steps)]
        return [
            effect
            for step in steps[steps.index(first) if first else 0 :]
            for effect in (step.effect, *(held for _, held in step.alternatives))
        ]

    def allows(self, unit):
        only = self.head.cost("only")
        return not only or unit.card.type in ONLY[only["kind"]]

    @property
    def is_ranged(self):
        return bool(self.head.cost("range")) or self.card.type == "Trap"

    @property
    def interrupts(self):  # interrupt.moments
        negates = any(term.id == "negate" for effect in self.effects for term in effect.walk())
        return self.trigger.id in GUARDING or negates

    @property
    def is_for_own_fall(self):  # verb.vanquish, verb.reattach
        return self.trigger.id == "vanquished" and self.trigger["who"].id == "this"

    @property
    def is_lasting(self):  # lasting.holds
        return self.trigger.id in LASTING_TRIGGERS

    @property
    def gains(self):  # passive.keywords
        return [effect["keyword"] for effect in self.effects if effect.id == "gain"]

    def side_named_by_trigger(self):  # script.bare
        id, who = self.trigger.id, self.trigger.get("who")
        if id in GUARDING:
            return "allied"
        if id in ("attacked", "harmed", "hits") or (who and self.card.type == "Trap"):
            return "enemy"
        if not who or id in ("vanquished", "vanquishes"):
            return None
        return "allied" if id == "brought" or who.id == "this" else who["side"]

    def read(self, effects, named, condition):
        """The steps, and the side of the last naming after them. `named` is that of the last before."""
        steps = []
        for effect in effects:
            if effect.id in ("more", "instead"):  # script.more
                self.last_damage.changes.append((condition, effect))
                continue
            if effect.id == "rather":  # script.rather
                _, before = self.sentences[-1]
                before[-1].alternatives.append((condition, effect["effects"][0]))
                continue
            step = self.step(effect, named)
            if effect.id == "may":
                inner, named = self.read(effect["effects"], named, condition)
                step.branches = [inner]
            elif effect.id == "choose":
                step.branches = [self.read(mode, named, condition)[0] for mode in effect["modes"]]
                named = None
            elif step.names:
                named = step.side
            if effect.id == "damage":
                self.last_damage = step
            steps.append(step)
        return steps, named

    def step(self, effect, named):
        side, who = side_of(effect), effect.get("who")
        if is_bare(effect):  # script.bare
            if named and {named, side} != {"allied", "enemy"}:
                return Step(effect, "it")
            verbs = [term for other in self.effects for term in other.walk() if term.kind == "verb"]
            alike = [verb for verb in verbs if is_bare(verb) and side_of(verb) == side]
            how = "each" if self.head.cost("aoe") else "one"
            return Step(effect, how, None, side, all(map(is_for_beings, alike)))
        if not who:
            return Step(effect)
        if effect.id == "select" and effect["where"].id != "unplaced":  # script.naming
            who = replace(who, args=tuple((dict(who.args) | {"place": effect["where"]}).items()))
        written = "enemy" if who.id == "enemy_castle" else who.get("side", "either")
        return Step(effect, who.id, who, side if written == "either" else written, is_for_beings(effect))


def upgrade_price(ability):
    return ability.trigger if ability.trigger.id in ("upgrade", "upgrade_upkeep") else ability.cost("upgrade")


def goes_on(before, ability):  # script.sentences
    unpaid = not (ability.costs or before.costs or before.rider)
    return ability.rider or (
        unpaid and ability.trigger == before.trigger and (ability.condition or before.condition)
    )


@lru_cache(128)
def scripts_of(card):
    runs = []
    for ability in card.abilities:
        if runs and goes_on(runs[-1][-1], ability):
            runs[-1].append(ability)
        else:
            runs.append([ability])
    scripts = []
    for run in runs:
        scripts.append(Script(card, run, 1 + sum(bool(script.upgrade) for script in scripts)))
    return scripts


def actives_of(card):
    return [script for script in scripts_of(card) if script.trigger.id == "active"]


def upgrades_of(card):
    """By number, from 1."""
    return {script.upgrade: script for script in scripts_of(card) if script.upgrade}


def recipient(effect):  # ability.aim
    who = effect.get("who")
    if who and who.id != "target":
        return who.id
    return {"enemy": "enemies", "allied": "allies", "either": "owner"}[side_of(effect)]


def is_plain(card):  # script.sets
    most = {"active": 2, "arrival": 1, "upkeep": 1, "upgrade": 6, "upgrade_upkeep": 6}
    most = {"Landscape": {}, "Equipment": {"upkeep": 1}, "Castle": most | {"arrival": 0}}.get(card.type, most)
    triggers = [ability.trigger.id for ability in card.abilities]
    return (
        not (card.type == "Castle" and card["health"])
        and not any(keyword.id in ("resists", "previous", "wielded_by") for keyword in card.keywords)
        and len(triggers) <= 6
        and all(triggers.count(id) <= most.get(id, 0) for id in triggers)
        and all(is_plain_ability(card, ability) for ability in card.abilities)
    )


def is_plain_ability(card, ability):  # script.sets
    costs = ("range", "aoe", "only", *["mana"] * is_a(card, "unit"))
    if ability.condition or len(ability.effects) > 4 or any(cost.id not in costs for cost in ability.costs):
        return False
    if not all(is_plain_effect(ability, effect) for effect in ability.effects):
        return False
    sides = {recipient(effect) for effect in ability.effects} & {"enemies", "allies"}
    return bool(ability.cost("aoe")) or len(sides) <= (ability.trigger.id not in ("upkeep", "upgrade_upkeep"))


def is_plain_effect(ability, effect):  # script.sets
    if effect.id in ("repel", "recall"):
        return ability.trigger.id == "active"
    who, per = effect.get("who"), effect.get("per")
    selectors = ("target", "itself", "castle") if effect.id in ("damage", *BUFFS) else ("target",)
    return (
        effect.id in ("damage", *AILMENTS, *BUFFS, "draw", "mana", "gain")
        and isinstance(effect.get("n", 0), int)
        and (not per or per.id == "once")
        and (not who or who.id in selectors)
    )

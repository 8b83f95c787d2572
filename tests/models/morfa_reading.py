"""What the Morfa model reads from its table: stats, lasting effects, selectors, amounts and conditions."""

from tests.models.morfa_pieces import (
    ADJACENT,
    EVERYTHING,
    FIELDS,
    FOR_GOOD,
    KEYWORDS,
    STATS,
    TYPES,
    Trigger,
    printed_type,
)
from tests.models.morfa_table import Table

LAYERS = {"is": TYPES, "lend": KEYWORDS, "cannot": KEYWORDS, "aura": STATS}  # lasting.layers
DEEDS = {  # effect.boons
    "attack": ["no_attack"],
    "move": ["no_move"],
    "attack or move": ["no_attack", "no_move"],
    "un-exhaust": ["no_ready"],
}
STRUCTURE_KEYWORDS = ("frontline", "tough", "thorns", "ranged", "armor")  # effect.targets
SINGLE = ("this", "it", "attacker", "defender", "landmark")
MAX_AMOUNT = 99  # effect.amounts
MAX_LASTING = 999  # lasting.holds


def cut(n, most):
    return max(-most, min(most, n))


def within(value, bound):
    return value <= bound["n"] if bound["bound"] == "less" else value >= bound["n"]


def printed(card, stat):
    return card[{"cost": "cost", "ATK": "atk", "HP": "hp", "remaining HP": "hp"}[stat]]


def card_fits(card, wanted):  # effect.card-filters
    creature, limit = card.type == "Creature", wanted["limit"]
    if wanted["noun"].title() not in ("Card", card.type):
        return False
    if wanted["type"] != "any" and not (creature and printed_type(card) == wanted["type"]):
        return False
    if limit.id == "stat_limit":
        return (creature or limit["stat"] == "cost") and within(printed(card, limit["stat"]), limit)
    if limit.id in ("with", "without"):
        return creature and bool(card.keyword(limit["keyword"].id)) == (limit.id == "with")
    return True


def fields_in(reach, field):  # effect.here
    match reach:
        case "here" | "in its field" | "in a field":
            return [field]
        case "anywhere" | "everywhere" | "in any field":
            return FIELDS
        case "in the middle field":
            return ["middle"]
        case "in the side fields":
            return ["left", "right"]
        case "in adjacent fields":
            return ADJACENT[field]
        case "in other fields":
            return [other for other in FIELDS if other != field]
    raise AssertionError(f"The model has no reach {reach!r}.")


def is_in_state(unit, state):  # effect.filters
    return {
        "any": True,
        "damaged": unit.damage > 0,
        "undamaged": unit.damage == 0,
        "ready": unit.ready,
        "exhausted": unit.exhausted,
        "mutated": bool(unit.piece.mutators),
        "evolved": len(unit.piece.attached) > len(unit.piece.mutators),
    }[state]


class Reading(Table):
    """A method that takes a `layer` sees only the lasting effects of the layers before it."""

    def __init__(self, options, cards):
        super().__init__(options, cards)
        self.passives = {}  # verb: {card's index: [(condition, effect)]}
        for card in cards.cards:
            for ability in card.triggered("passive"):
                for effect in ability.effects:
                    by_card = self.passives.setdefault(effect.id, {})
                    by_card.setdefault(card.index, []).append((ability.condition, effect))

    # Lasting effects

    def lasting(self, verb, layer=EVERYTHING, unit=None):  # lasting.holds, lasting.layers
        """Each effect with this verb that holds, on `unit` if one is given, and the ability that it is of."""
        if verb not in self.passives or LAYERS.get(verb, -1) >= layer:
            return []
        found, passives, its_layer = [], self.passives[verb], LAYERS.get(verb, EVERYTHING)
        for source in self.units:
            for owner, card in self.texts(source):
                for condition, effect in passives.get(card.index, ()):
                    run = Trigger(source.owner, owner, card, "passive", source.field, source, layer=its_layer)
                    if (not unit or self.matches(run, effect["target"], unit)) and self.holds(run, condition):
                        found.append((run, effect))
        return found

    def lasting_for(self, player, verb):
        return [effect for run, effect in self.lasting(verb) if run.player == player]

    def cost(self, player, card):  # lasting.costs
        less = sum(effect["n"] for effect in self.lasting_for(player, "discount") if card_fits(card, effect))
        more = sum(effect["n"] for effect in self.lasting_for(1 - player, "tax") if card_fits(card, effect))
        return max(0, card["cost"] - less + more)

    def hand_limit(self, player):  # turn.hand-limit, lasting.limits
        size = max((effect["n"] for effect in self.lasting_for(player, "hand_size")), default=6)
        return size + sum(effect["n"] for effect in self.lasting_for(player, "hand_limit"))

    def forbidden(self, unit, gift):  # effect.cannot
        lasting = self.lasting("cannot", unit=unit)
        return bool(unit.gifts(gift)) or any(gift in DEEDS[effect["deed"]] for _, effect in lasting)

    # Types, keywords and stats

    def type_of(self, unit, layer=EVERYTHING):  # piece.type
        if not unit.is_creature:
            return None
        timed = [value for (end, gift), value in unit.boons.items() if gift == "type" and end != FOR_GOOD]
        lasting = [effect["type"] for _, effect in self.lasting("is", layer, unit)]
        lasting.sort(key=["Void", "Yang", "Yin"].index)
        return [*timed, *unit.gifts("type"), *lasting, printed_type(unit.card)][0]

    def keywords(self, unit):
        """Those that the keywords of cards give it."""
        enchanted = [keyword for card in self.sides[unit.owner].enchantments for keyword in card.keywords]
        if not unit.is_creature:
            return enchanted if unit.place == "obelisk" else []  # play.enchantment
        keywords = unit.own_keywords()  # play.mutator
        for aura in enchanted:  # play.aura
            if aura.id in ("aura_stats", "aura_keyword") and unit.field in fields_in(aura["reach"], "middle"):
                keywords.append(aura.get("keyword", aura))
        return keywords

    def lent(self, unit, id, layer=EVERYTHING):
        if not unit.is_creature and id not in STRUCTURE_KEYWORDS:
            return []
        return [
            effect["keyword"] for _, effect in self.lasting("lend", layer, unit) if effect["keyword"].id == id
        ]

    def has(self, unit, id, layer=EVERYTHING):
        own = any(keyword.id == id for keyword in self.keywords(unit))
        return bool(own or unit.gifts(id) or self.lent(unit, id, layer))

    def total(self, unit, slot, *ids):
        return sum(keyword[slot] for keyword in self.keywords(unit) if keyword.id in ids)

    def armor(self, unit):  # keyword.armor
        lent = sum(keyword["n"] for keyword in self.lent(unit, "armor"))
        return self.total(unit, "n", "armor") + sum(unit.gifts("armor")) + cut(lent, MAX_LASTING)

    def bonus(self, unit, stat, layer):
        """What power tokens, boons and lasting effects add to `atk` or `hp`."""
        boons = sum(stats[("atk", "hp").index(stat)] for stats in unit.gifts("stats"))
        auras = sum(self.amount(run, effect, stat) for run, effect in self.lasting("aura", layer, unit))
        return getattr(unit.piece, stat) + boons + cut(auras, MAX_LASTING)

    def atk(self, unit, layer=EVERYTHING):  # piece.stats
        if not unit.is_creature:
            return 0
        return (
            unit.card["atk"] + self.total(unit, "atk", "stats", "aura_stats") + self.bonus(unit, "atk", layer)
        )

    def hp(self, unit, layer=EVERYTHING):  # piece.stats
        if unit.is_creature:
            hp = unit.card["hp"] + self.total(unit, "hp", "stats", "aura_stats")
        else:
            hp = self.options[f"{unit.place}_hp"] + self.total(unit, "n", "fortify")
        return hp + self.bonus(unit, "hp", layer)

    def remaining_hp(self, unit, layer=EVERYTHING):
        return self.hp(unit, layer) - unit.damage

    def stat(self, unit, stat, layer):  # effect.filters
        if stat == "cost":
            return unit.card["cost"] if unit.is_creature else 0
        return max(0, {"ATK": self.atk, "HP": self.hp, "remaining HP": self.remaining_hp}[stat](unit, layer))

    @property
    def scores(self):  # end.scores
        scores = [0, 0]
        for unit in self.units:
            if not unit.is_creature:
                scores[unit.owner] += max(0, self.remaining_hp(unit))
        return scores

    # Selectors

    def has_stat(self, unit, bound, layer):  # effect.filters
        if not unit.is_creature and bound["stat"] in ("cost", "ATK"):
            return False
        return within(self.stat(unit, bound["stat"], layer), bound)

    def fits(self, unit, wanted, layer=EVERYTHING):  # effect.filters
        if not is_in_state(unit, wanted["state"]):
            return False
        if wanted["type"] != "any" and self.type_of(unit, layer) != wanted["type"]:
            return False
        limit = wanted["limit"]
        if limit.id == "stat_limit":
            return self.has_stat(unit, limit, layer)
        if limit.id in ("with", "without"):
            return self.has(unit, limit["keyword"].id, layer) == (limit.id == "with")
        return limit.id == "no_limit" or is_in_state(unit, "mutated")

    def named(self, run, selector):
        """The unit that one of the `SINGLE` selectors stands for, if it is on the field."""
        if selector.id == "landmark":
            return self.unit_at(run.player_of(selector["whose"]), selector["structure"].lower())
        return run.source if selector.id == "this" else run.it

    def matches(self, run, selector, unit, reach=None):  # effect.here
        if selector.id in SINGLE:
            return unit is self.named(run, selector)
        if selector.id == "them":
            return unit in run.them
        return (
            unit.field in fields_in(reach or selector["reach"], run.field)
            and selector["side"] in ("either", "allied" if unit.owner == run.player else "enemy")
            and selector["noun"] in ("unit", "creature" if unit.is_creature else "structure")
            and not (selector["other"] == "other" and unit is run.source)
            and self.fits(unit, selector, run.layer)
        )

    def matching(self, run, selector, reach=None):
        return [unit for unit in self.board() if self.matches(run, selector, unit, reach)]

    # Amounts

    def amount(self, run, effect, slot="n"):  # effect.amounts
        n = self.read(run, effect[slot])
        for factor in effect.get("per", 1), effect.get("times", 1):
            n *= self.read(run, factor)
        return cut(n, MAX_AMOUNT)

    def read(self, run, value):
        if isinstance(value, int):
            return value
        match value.id:
            case "once":
                return 1
            case "x" | "plus_x":
                return run.x
            case "minus_x":
                return -run.x
            case "count" | "per_unit":
                return len(self.matching(run, value))
            case "held" | "per_card":
                side = self.sides[run.player_of(value["whose"])]
                pieces = side.hand if value["pile"] == "hand" else side.library
                cards = side.discard if value["pile"] == "discard pile" else [piece.card for piece in pieces]
                return sum(card_fits(card, value) for card in cards)
            case "mutators" | "per_mutator":
                unit, _ = self.subject(run, value["of"])
                return len(unit.piece.mutators) if unit else 0
            case "stat" | "its_stat":
                unit, card = self.subject(run, value.get("of"))
                if unit:
                    return self.stat(unit, value["stat"], run.layer)
                return printed(card, value["stat"]) if card else 0
        raise AssertionError(f"The model has no amount {value.id!r}.")

    def subject(self, run, of):  # effect.gone
        """The unit that an amount reads, and the card that it reads if there is no such unit."""
        id = of.id if of else "it_or_this"
        if id == "landmark":
            return self.named(run, of), None
        if id == "this" or (id == "it_or_this" and not run.its_means_it):
            return run.source, run.card if run.card.type == "Creature" else None
        return run.it, run.chosen_card

    # Conditions

    def holds(self, run, condition):  # effect.conditions
        if condition is None:
            return True
        if condition.get("of"):
            unit = self.named(run, condition["of"])
            return unit is not None and self.holds_of(run, condition, unit)
        player = run.player_of(condition.get("player") or condition.get("whose", "your"))
        match condition.id:
            case "there_is" | "controls":
                return self.counted(run, condition) > 0
            case "there_is_no" | "controls_no":
                return self.counted(run, condition) == 0
            case "there_are" | "controls_many":
                return within(self.counted(run, condition), condition)
            case "pylon_fallen":
                return self.unit_at(player, "pylon") is None
            case "pylon_stands":
                return self.unit_at(player, "pylon") is not None
            case "has_mana":
                return within(self.sides[player].mana, condition)
            case "has_cards":
                return within(len(self.sides[player].hand), condition)
            case "empty_hand":
                return not self.sides[player].hand
            case "turn_of":
                return self.turn_player == player
            case "did":  # effect.did
                return run.did
            case "slew":
                return run.slew
        raise AssertionError(f"The model has no condition {condition.id!r}.")

    def counted(self, run, condition):
        owners = [run.player_of(condition["player"])] if condition.get("player") else [0, 1]
        return sum(unit.owner in owners for unit in self.matching(run, condition.get("target", condition)))

    def holds_of(self, run, condition, unit):
        match condition.id:
            case "is_so":
                return is_in_state(unit, condition["state"])
            case "is_type":
                return self.type_of(unit, run.layer) == condition["type"]
            case "is_in":
                return unit.field in fields_in(condition["reach"], run.field)
            case "has_keyword":
                return self.has(unit, condition["keyword"].id, run.layer)
            case "has_mutator":
                return is_in_state(unit, "mutated")
            case "has_stat":
                return self.has_stat(unit, condition, run.layer)
        raise AssertionError(f"The model has no condition {condition.id!r}.")

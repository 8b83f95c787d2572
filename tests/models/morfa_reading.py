"""What the Morfa model reads from its table: stats, lasting effects, selectors, amounts and conditions."""

from tests.models.morfa_pieces import (
    ADJACENT,
    EVERYTHING,
    FIELDS,
    INVERSION,
    KEYWORDS,
    PYLON_FIELDS,
    STATS,
    TYPES,
    Trigger,
    printed_type,
)
from tests.models.morfa_table import Table, is_silenced

LAYERS = {  # lasting.layers
    "is": TYPES,
    **dict.fromkeys(("lend", "lacks", "cannot"), KEYWORDS),
    "aura": STATS,
    "inverted": INVERSION,
}
DEEDS = {  # effect.boons
    "attack": ["no_attack"],
    "move": ["no_move"],
    "attack or move": ["no_attack", "no_move"],
    "un-exhaust": ["no_ready"],
    "attack creatures": ["no_attack_on_creatures"],  # effect.bars
    "attack structures": ["no_attack_on_structures"],
    "be healed": ["no_healing"],
    "be mutated": ["no_mutators"],
}
HARMS = {  # effect.guard
    "targeted by enemy effects": "no_targeting",
    "damaged": "no_damage",
    "damaged by effects": "no_effect_damage",
}
STRUCTURE_KEYWORDS = ("frontline", "tough", "thorns", "ranged", "armor")  # effect.targets
SINGLE = ("this", "it", "attacker", "defender", "landmark")
STAT_LIMITS = ("stat_limit", "stat_exact")  # effect.filters
MAX_AMOUNT = 99  # effect.amounts
MAX_LASTING = 999  # lasting.holds


def cut(n, most):
    return max(-most, min(most, n))


def within(value, bound, x=0):  # effect.filters
    n = bound["n"] if isinstance(bound["n"], int) else x
    if bound.id == "stat_exact":
        return value == n
    return value <= n if bound["bound"] == "less" else value >= n


def printed(card, stat):
    return card[{"cost": "cost", "ATK": "atk", "HP": "hp", "remaining HP": "hp"}[stat]]


def card_fits(card, wanted, x=0):  # effect.card-filters
    creature, limit = card.type == "Creature", wanted["limit"]
    if wanted["noun"].title() not in ("Card", card.type):
        return False
    if wanted["type"] != "any" and not (creature and printed_type(card) == wanted["type"]):
        return False
    if limit.id in STAT_LIMITS:
        return (creature or limit["stat"] == "cost") and within(printed(card, limit["stat"]), limit, x)
    if limit.id in ("with", "without"):
        return creature and bool(card.keyword(limit["keyword"].id)) == (limit.id == "with")
    return True


def fields_in(reach, field, player):  # effect.here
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
        case "in your Pylon's field":
            return [PYLON_FIELDS[player]]
        case "in the enemy Pylon's field":
            return [PYLON_FIELDS[1 - player]]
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


def has_mark(unit, mark):  # effect.filters
    return unit.rage > 0 if mark == "rage" else unit.barrier


def lasting_effects(card):  # effect.otherwise
    """Each with the condition that decides it, and whether that has to be true or false."""
    condition, wanted = None, True
    for ability in card.triggered("passive"):
        if ability.condition and ability.condition.id == "otherwise":
            wanted = not wanted
        else:
            condition, wanted = ability.condition, True
        for effect in ability.effects:
            yield condition, wanted, effect


def loss_of(effect):  # effect.loss
    return "no_" + effect["lost"].removeprefix("all ").lower().replace("-", "_")


def kinds_of(effect):
    """What a lasting effect is looked up by: its verb, with the keyword, loss, guard or each bar it gives."""
    if effect.id == "cannot":
        return [("cannot", gift) for gift in DEEDS[effect["deed"]]]
    if effect.id == "lacks":
        return [("lacks", loss_of(effect))]
    if effect.id == "guarded":
        return [("guarded", HARMS[effect["harm"]])]
    return [("lend", effect["keyword"].id)] if effect.id == "lend" else [effect.id]


class Reading(Table):
    """A method that takes a `layer` sees only the lasting effects of the layers before it."""

    def __init__(self, options, cards):
        super().__init__(options, cards)
        self.passives = {}  # kind: {card's index: [(condition, wanted, effect)]}
        for card in cards.cards:
            for condition, wanted, effect in lasting_effects(card):
                for kind in kinds_of(effect):
                    by_card = self.passives.setdefault(kind, {})
                    by_card.setdefault(card.index, []).append((condition, wanted, effect))

    # Lasting effects

    def lasting(self, kind, layer=EVERYTHING, unit=None):  # lasting.holds, lasting.layers
        """Each effect of this kind that holds, on `unit` if one is given, and the ability that it is of."""
        verb = kind if isinstance(kind, str) else kind[0]
        if kind not in self.passives or LAYERS.get(verb, -1) >= layer:
            return []
        found, passives, its_layer = [], self.passives[kind], LAYERS.get(verb, EVERYTHING)
        for source in self.units:
            for owner, card in self.texts(source):
                for condition, wanted, effect in passives.get(card.index, ()):
                    if is_silenced(source, "no_abilities", card):  # effect.silence
                        continue
                    run = Trigger(source.owner, owner, card, "passive", source.field, source, layer=its_layer)
                    reaches = not unit or self.matches(run, effect["target"], unit)
                    if reaches and self.holds(run, condition) == wanted:
                        found.append((run, effect))
        return found

    def lasting_for(self, player, verb):
        return [effect for run, effect in self.lasting(verb) if run.player == player]

    def cost(self, player, card):  # lasting.costs
        less = sum(effect["n"] for effect in self.lasting_for(player, "discount") if card_fits(card, effect))
        more = sum(effect["n"] for effect in self.lasting_for(1 - player, "tax") if card_fits(card, effect))
        return max(0, card["cost"] - less + more - self.rebate(player, card))

    def lasting_in_hand(self, player, card, verb):
        """As `lasting`, for the effects of one card that is not yet in play."""
        run = Trigger(player, player, card, "passive", "middle")
        own = self.passives.get(verb, {}).get(card.index, ())
        return [(run, effect) for condition, wanted, effect in own if self.holds(run, condition) == wanted]

    def rebate(self, player, card):  # lasting.costs
        return sum(self.amount(run, effect) for run, effect in self.lasting_in_hand(player, card, "rebate"))

    def opened_fields(self, player, card):  # lasting.fields
        effects = [effect for effect in self.lasting_for(player, "gate") if card_fits(card, effect)]
        effects += [effect for _, effect in self.lasting_in_hand(player, card, "roam")]
        return [field for effect in effects for field in fields_in(f"in {effect['to']}", "middle", player)]

    def library_cost(self, player):  # action.library, lasting.costs
        return max(0, 3 - sum(effect["n"] for effect in self.lasting_for(player, "library_discount")))

    def hand_limit(self, player):  # turn.hand-limit, lasting.limits
        size = max((effect["n"] for effect in self.lasting_for(player, "hand_size")), default=6)
        return size + sum(effect["n"] for effect in self.lasting_for(player, "hand_limit"))

    def forbidden(self, unit, gift):  # effect.cannot
        return bool(unit.gifts(gift) or self.lasting(("cannot", gift), unit=unit))

    def is_guarded(self, unit, gift):  # effect.guard
        return bool(unit.gifts(gift) or self.lasting(("guarded", gift), unit=unit))

    def cover_of(self, unit):  # lasting.cover
        covers = [run.source for run, _ in self.lasting("cover", unit=unit) if run.source is not unit]
        return next(iter(self.in_turn_order(covers)), None)

    def strike(self, striker, target):  # combat.rage, lasting.strikes
        plain = max(0, self.atk(striker)) + striker.rage
        n = plain + sum(effect["n"] for effect in self.for_strike("sharpen", striker, target))
        return min(2 * n if self.for_strike("double", striker, target) else n, plain + MAX_LASTING)

    def for_strike(self, verb, striker, target):  # lasting.strikes
        return [
            effect
            for run, effect in self.lasting(verb, unit=striker)
            if effect["victim"].id == "any_victim" or self.matches(run, effect["victim"], target)
        ]

    # Types, keywords and stats

    def type_of(self, unit, layer=EVERYTHING):  # piece.type
        if not unit.is_creature:
            return None
        lasting = [effect["type"] for _, effect in self.lasting("is", layer, unit)]
        lasting.sort(key=["Void", "Yang", "Yin"].index)
        return [*unit.overriding("type"), *lasting, printed_type(unit.card)][0]

    def keywords(self, unit):
        """Those that the keywords of cards give it."""
        enchanted = [keyword for card in self.sides[unit.owner].enchantments for keyword in card.keywords]
        if not unit.is_creature:
            return enchanted if unit.place == "obelisk" else []  # play.enchantment
        keywords = unit.own_keywords()  # play.mutator
        for aura in enchanted:  # play.aura
            is_aura = aura.id in ("aura_stats", "aura_keyword")
            if is_aura and unit.field in fields_in(aura["reach"], "middle", unit.owner):
                keywords.append(aura.get("keyword", aura))
        return keywords

    def lent(self, unit, id, layer=EVERYTHING):
        if not unit.is_creature and id not in STRUCTURE_KEYWORDS:
            return []
        return [effect["keyword"] for _, effect in self.lasting(("lend", id), layer, unit)]

    def lacks(self, unit, id, layer=EVERYTHING):  # effect.loss
        if unit.gifts("no_abilities") or (layer > KEYWORDS and is_silenced(unit, "no_abilities")):
            return True  # effect.silence
        gifts = f"no_{id}", "no_keywords"
        return any(unit.gifts(gift) or self.lasting(("lacks", gift), layer, unit) for gift in gifts)

    def has(self, unit, id, layer=EVERYTHING):
        own = any(keyword.id == id for keyword in self.keywords(unit))
        return bool(own or unit.gifts(id) or self.lent(unit, id, layer)) and not self.lacks(unit, id, layer)

    def total(self, unit, slot, *ids):
        return sum(keyword[slot] for keyword in self.keywords(unit) if keyword.id in ids)

    def armor(self, unit):  # keyword.armor
        if self.lacks(unit, "armor"):
            return 0
        lent = sum(keyword["n"] for keyword in self.lent(unit, "armor"))
        return self.total(unit, "n", "armor") + sum(unit.gifts("armor")) + cut(lent, MAX_LASTING)

    def bonus(self, unit, stat, layer):
        """What power tokens, boons and lasting effects add to `atk` or `hp`."""
        boons = sum(stats[("atk", "hp").index(stat)] for stats in unit.gifts("stats"))
        auras = sum(self.amount(run, effect, stat) for run, effect in self.lasting("aura", layer, unit))
        return getattr(unit.piece, stat) + boons + cut(auras, MAX_LASTING)

    def creature_stat(self, unit, stat, layer):  # piece.stats
        if len(self.lasting("inverted", layer, unit)) % 2:  # lasting.inverted
            stat = "hp" if stat == "atk" else "atk"
        return unit.card[stat] + self.total(unit, stat, "stats", "aura_stats") + self.bonus(unit, stat, layer)

    def atk(self, unit, layer=EVERYTHING):  # piece.stats
        return self.creature_stat(unit, "atk", layer) if unit.is_creature else 0

    def hp(self, unit, layer=EVERYTHING):  # piece.stats
        if unit.is_creature:
            return self.creature_stat(unit, "hp", layer)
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

    def has_stat(self, unit, bound, layer, x=0):  # effect.filters
        if not unit.is_creature and bound["stat"] in ("cost", "ATK"):
            return False
        return within(self.stat(unit, bound["stat"], layer), bound, x)

    def fits(self, unit, wanted, layer=EVERYTHING, x=0):  # effect.filters
        if not is_in_state(unit, wanted["state"]):
            return False
        if wanted["type"] != "any" and self.type_of(unit, layer) != wanted["type"]:
            return False
        limit = wanted["limit"]
        if limit.id in STAT_LIMITS:
            return self.has_stat(unit, limit, layer, x)
        if limit.id == "marked":
            return has_mark(unit, limit["mark"])
        if limit.id in ("with", "without"):
            return self.has(unit, limit["keyword"].id, layer) == (limit.id == "with")
        return limit.id == "no_limit" or is_in_state(unit, "mutated")

    def meant(self, run, selector):  # effect.it, version.one
        """The selector that this one stands for."""
        if selector.id == "it" and not run.its_means_it and self.options["version"] > 1:
            return run.last_named or selector
        return selector

    def is_other(self, run, selector, unit):  # effect.filters, effect.other, version.one
        than_it = selector["side"] == "enemy" or run.card.type in ("Element", "Enchantment")
        if than_it and run.its_means_it and unit is run.it and self.options["version"] > 1:
            return False
        return unit is not run.source

    def named(self, run, selector):
        """The unit that one of the `SINGLE` selectors stands for, if it is on the field."""
        selector = self.meant(run, selector)
        if selector.id == "landmark":
            return self.unit_at(run.player_of(selector["whose"]), selector["structure"].lower())
        return run.source if selector.id == "this" else run.it

    def matches(self, run, selector, unit, reach=None):  # effect.here
        if selector.id in SINGLE:
            return unit is self.named(run, selector)
        if selector.id == "them":
            return unit in run.them
        return (
            unit.field in fields_in(reach or selector["reach"], run.field, run.player)
            and selector["side"] in ("either", "allied" if unit.owner == run.player else "enemy")
            and selector["noun"] in ("unit", "creature" if unit.is_creature else "structure")
            and (selector["other"] == "any" or self.is_other(run, selector, unit))
            and self.fits(unit, selector, run.layer, run.x)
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
                return self.held(run, value)
            case "mutators" | "per_mutator":
                unit, _ = self.subject(run, value["of"])
                return len(unit.piece.mutators) if unit else 0
            case "counters" | "per_counter":  # effect.counters
                unit, _ = self.subject(run, value["of"])
                return unit.counters(value["counter"]) if unit else 0
            case "stat" | "its_stat":
                unit, card = self.subject(run, value.get("of"))
                if unit:
                    return self.stat(unit, value["stat"], run.layer)
                return printed(card, value["stat"]) if card else 0
        raise AssertionError(f"The model has no amount {value.id!r}.")

    def held(self, run, wanted):
        cards = self.sides[run.player_of(wanted["whose"])].cards_in(wanted["pile"])
        return sum(card_fits(card, wanted, run.x) for card in cards)

    def subject(self, run, of):  # effect.gone
        """The unit that an amount reads, and the card that it reads if there is no such unit."""
        id = self.meant(run, of).id if of else "it_or_this"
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
            case "has_quick":  # effect.leads
                return within(self.sides[player].quick_tokens, condition)
            case "leads":
                yours, theirs = (self.holding(each, condition["what"]) for each in (player, 1 - player))
                return yours > theirs if condition["way"] == "more" else yours < theirs
            case "pile_holds":
                return within(self.held(run, condition), condition)
            case "empty_hand":
                return not self.sides[player].hand
            case "turn_of":
                return self.turn_player == player
            case "did":  # effect.did
                return run.did
            case "did_not":
                return not run.did
            case "otherwise":  # effect.otherwise
                return not run.last_held
            case "slew":
                return run.slew
            case "crossed":  # effect.graft
                return run.crossed
        raise AssertionError(f"The model has no condition {condition.id!r}.")

    def holding(self, player, what):  # effect.leads
        side = self.sides[player]
        return {"mana": side.mana, "cards in hand": len(side.hand), "creatures": len(self.creatures(player))}[
            what
        ]

    def counted(self, run, condition):
        owners = [run.player_of(condition["player"])] if condition.get("player") else [0, 1]
        return sum(unit.owner in owners for unit in self.matching(run, condition.get("target", condition)))

    def holds_of(self, run, condition, unit):
        match condition.id:
            case "is_so":
                return is_in_state(unit, condition["state"])
            case "is_type":
                return self.type_of(unit, run.layer) == condition["type"]
            case "is_noun":
                return unit.is_creature == (condition["kind"] == "creature")
            case "survives":
                return True
            case "has_mark":
                return has_mark(unit, condition["mark"])
            case "is_in":
                return unit.field in fields_in(condition["reach"], run.field, run.player)
            case "has_keyword":
                return self.has(unit, condition["keyword"].id, run.layer)
            case "has_mutator":
                return is_in_state(unit, "mutated")
            case "has_counters":  # effect.counters
                return within(unit.counters(condition["counter"]), condition)
            case "has_stat":
                return self.has_stat(unit, condition, run.layer)
        raise AssertionError(f"The model has no condition {condition.id!r}.")

"""What may be done in the Morfa model: attacks, moves, Actives, payments and plays."""

from itertools import permutations

from overhand.cards import Term
from tests.models.morfa_pieces import ADJACENT, FIELDS, Trigger, Unit, without
from tests.models.morfa_reading import Reading, card_fits
from tests.models.morfa_table import is_silenced

MAX_ATTACHED = 8  # play.mutator
SAL = "Sal"
PLAIN_KEYWORDS = (  # play.non-stacking
    *("frontline", "tough", "counter_attack", "thorns", "draining", "ranged", "vampirism", "immortal"),
    *("rush", "leader", "trickster", "source", "manaless", "tireless", "servant"),
)


def pays(payer, symbol):
    """Whether an Element from the hand (pay.cards) or a Source (keyword.source) can pay the symbol."""
    if isinstance(payer, Unit):
        return symbol == SAL or symbol in payer.card["elements"]
    return symbol == SAL or payer.card.name in (symbol, SAL)


def first_payers(symbols, payers):  # pay.choice
    """Those that can pay the first symbol and leave the others payable."""
    for payer in dict.fromkeys(payers):
        if pays(payer, symbols[0]) and payable(symbols[1:], without(payers, payer)):
            yield payer


def payable(symbols, payers):
    return not symbols or any(first_payers(symbols, payers))


def clashes(mutator, unit):  # play.non-stacking
    present = {keyword.id for keyword in unit.own_keywords()} & set(PLAIN_KEYWORDS)
    if any(keyword.id in present for keyword in mutator.keywords):
        return True
    return mutator.keyword("non_stacking") and any(card == mutator for _, card in unit.piece.attached)


def has_room(unit):  # play.mutator
    return len(unit.piece.attached) < MAX_ATTACHED


def actives(card):  # action.active
    """Each Active, as a list of the ability with the costs and its riders."""
    found = []
    for ability in card.triggered("active"):
        if not ability.rider:
            found.append([])
        found[-1].append(ability)
    return found


def fixed_mana(active):
    return active.cost("mana")["n"] if active.cost("mana") else 0


def active_run(unit, owner, card):  # trigger.abilities
    return Trigger(unit.owner, owner, card, "active", unit.field, unit)


def narrowed(effect, to):
    """The effect, with only `ready` creatures or only `others` than its source as targets."""
    return Term(effect.kind, effect.id, (*effect.args, (to, True)))


def offering(cost):  # action.offer
    effect = narrowed(Term("verb", cost["way"], (("target", cost["target"]),)), to="others")
    return narrowed(effect, to="ready") if cost["way"] == "exhaust" else effect


def is_left_out(run, effect, unit):
    if effect.get("others") and (unit is run.source or not unit.is_creature):
        return True
    return effect.get("ready") and not unit.ready


class Legal(Reading):
    def __init__(self, options, cards):
        super().__init__(options, cards)
        self.limited = [
            (card, ability) for card in cards.cards for ability in card.abilities if ability.cost("once")
        ]

    def use_of(self, card, ability):  # trigger.once
        """The end and the gift of the boon that is this ability's use."""
        number = [other == card and its is ability for other, its in self.limited].index(True) + 1
        return f"turn of {self.turn_player}", ("used", number)

    def is_used(self, run, ability):  # trigger.once
        return ability.cost("once") and self.use_of(run.card, ability) in run.source.boons

    def attack_targets(self, attacker):  # combat.targets
        if self.forbidden(attacker, "no_attack"):  # effect.cannot
            return []
        units = [unit for unit in self.units if unit.owner != attacker.owner]
        units = [unit for unit in units if unit.field == attacker.field and not self.is_shielded(unit)]
        if not self.has(attacker, "trickster") and not all(self.has(unit, "trickster") for unit in units):
            # keyword.trickster, keyword.frontline-trickster
            units = [unit for unit in units if not self.has(unit, "trickster") or self.has(unit, "frontline")]
        if not self.has(attacker, "ranged"):
            units = [unit for unit in units if self.has(unit, "frontline")] or units  # keyword.frontline
        if self.forbidden(attacker, "no_attack_on_creatures"):  # effect.bars
            units = [unit for unit in units if not unit.is_creature]
        if self.forbidden(attacker, "no_attack_on_structures"):
            units = [unit for unit in units if unit.is_creature]
        return units

    def destinations(self, field, room):
        adjacent = ADJACENT[field]
        return [other for other in adjacent if len(self.free_places(self.turn_player, other)) >= room]

    def advancers(self, field, picked):  # action.advance-limit
        """Those that may be picked next, if there is room."""
        limit = max((unit.card["cost"] for unit in self.creatures(self.turn_player)), default=0)
        limit += sum(effect["n"] for effect in self.lasting_for(self.turn_player, "advance_limit"))
        limit -= sum(unit.card["cost"] for unit in picked)
        ready = [unit for unit in self.creatures(self.turn_player, field) if unit.ready]
        ready = [unit for unit in ready if not self.forbidden(unit, "no_move")]  # effect.cannot
        fitting = [unit for unit in ready if unit not in picked and unit.card["cost"] <= limit]
        if picked:
            return fitting
        pairs = permutations(fitting, 2)
        return [first for first, second in pairs if first.card["cost"] + second.card["cost"] <= limit]

    def fitting_hand(self, player, wanted, x=0):
        return [piece for piece in self.sides[player].hand if card_fits(piece.card, wanted, x)]

    def usable_actives(self, unit, owner, card):  # action.active, action.actives
        if is_silenced(unit, "no_actives", card):  # effect.silence
            return {}
        run, numbered = active_run(unit, owner, card), enumerate(actives(card), 1)
        return {f"option {n}": active for n, active in numbered if self.affords(run, active[0])}

    def affords(self, run, ability):
        spend = ability.cost("spend")  # effect.counters
        if self.is_used(run, ability) or (spend and run.source.counters(spend["counter"]) < spend["n"]):
            return False
        if ability.cost("offer"):
            effect = offering(ability.cost("offer"))
            if all(is_left_out(run, effect, unit) for unit in self.matching(run, effect["target"])):
                return False
        forfeit = ability.cost("forfeit")
        if forfeit and len(self.fitting_hand(self.turn_player, forfeit)) < forfeit["n"]:
            return False
        return self.side.mana >= fixed_mana(ability) + bool(ability.cost("x"))

    def sources(self):  # keyword.source
        return [unit for unit in self.creatures(self.turn_player) if unit.ready and self.has(unit, "source")]

    def can_play(self, piece):  # play.cost
        card = piece.card
        if self.cost(self.turn_player, card) > self.side.mana:
            return False
        if card["elements"]:
            payers = self.side.elements() + self.sources()
            if card.type == "Element":
                payers.remove(piece)  # pay.cards
            if not payable(card["elements"], payers):
                return False
        return self.has_somewhere(piece)

    def has_somewhere(self, piece):
        return piece.card.type == "Enchantment" or bool(self.hosts(piece) or self.fields_for(piece))

    def fields_for(self, piece):
        if piece.card.type == "Element":
            return FIELDS if piece.card.abilities else []  # play.element
        if piece.card.type != "Creature" or piece.evolves:
            return []
        led = [unit.field for unit in self.creatures(self.turn_player) if self.has(unit, "leader")]
        allowed = ["middle", *led, *self.opened_fields(self.turn_player, piece.card)]  # keyword.leader
        fields = [field for field in FIELDS if field in allowed]
        return [field for field in fields if self.free_places(self.turn_player, field)]

    def hosts(self, piece):
        """The creatures that the piece can be played onto."""
        card = piece.card
        if card.type == "Mutator":
            return [unit for unit in self.units if self.can_carry(unit, card)]
        units = self.creatures(self.turn_player) if piece.evolves else []  # keyword.evolve
        return [unit for unit in units if has_room(unit) and self.can_evolve(unit, card)]

    def can_carry(self, unit, mutator):  # play.mutator, effect.bars, effect.graft
        fits = unit.is_creature and has_room(unit) and not clashes(mutator, unit)
        return fits and not self.forbidden(unit, "no_mutators")

    def can_evolve(self, unit, card):  # keyword.evolve-only
        wanted = card.keyword("evolve")
        name = wanted["base"].get("card", unit.card.name)
        owned = unit.card_owner == unit.owner  # table.control
        return owned and not unit.summoned and unit.card.name == name and self.fits(unit, wanted)

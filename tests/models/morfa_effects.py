"""How abilities run in the Morfa model, and what they are aimed at."""

from overhand.cards import Term
from tests.models.morfa_events import PASS, GameOver, choose_units
from tests.models.morfa_legal import is_left_out, narrowed, offering
from tests.models.morfa_pieces import Piece
from tests.models.morfa_reading import STRUCTURE_KEYWORDS
from tests.models.morfa_verbs import ZONES, Verbs, brings_one, is_carried

MAX_TRIGGERS_RUN = 200  # end.runaway
CREATURE_VERBS = (
    *("rage", "exhaust", "ready", "return", "shelve", "bury", "become", "forbid", "swap", "set"),
    *("silence", "seize"),
)
CHOSEN = ("one", "several", "up_to")  # effect.guard
NAMING_IT = ("one", "random", "extreme")  # effect.targets, effect.extreme
TRIGGERS_WITH_IT = (  # effect.amounts
    *("attack", "hurt", "healed", "readied", "mutated", "sees_arrival", "sees_attack", "sees_move"),
    *("sees_exhaust", "sees_kill", "sees_evolve"),
)
THIS = ("target", Term("selector", "this"))
SACRIFICE = Term("verb", "defeat", (THIS,))


def names_it(trigger):  # effect.amounts
    return trigger.id in TRIGGERS_WITH_IT or (trigger.id == "sees_play" and trigger["noun"] == "creature")


def read_past(run, effects):  # effect.amounts, effect.it
    """What `it` means goes by the text before it, whether or not those effects happened."""
    for verb in [term for effect in effects for term in effect.walk() if term.kind == "verb"]:
        selector = verb["target"].id if verb.get("target") else None
        if selector in NAMING_IT or brings_one(verb):
            run.its_means_it = True
        elif selector in ("this", "landmark") and not verb.get("spent"):  # effect.counters
            run.last_named = verb["target"]
        elif selector in ("attacker", "defender"):
            run.last_named = None


def cost_effects(ability):  # action.active
    spend, forfeit, offer = map(ability.cost, ("spend", "forfeit", "offer"))
    effects = [Term("verb", "unmark", (*spend.args, THIS, ("spent", True)))] if spend else []
    effects += [Term("verb", "discard", forfeit.args)] if forfeit else []
    effects += [offering(offer)] if offer else []
    return [*effects, SACRIFICE] if ability.cost("sacrifice") else effects


class Effects(Verbs):
    def __init__(self, options, cards):
        super().__init__(options, cards)
        self.triggers_run = 0

    # Running

    def resolve_waiting(self):  # trigger.order
        self.settle()
        while self.waiting:
            if self.triggers_run == MAX_TRIGGERS_RUN:
                self.stop_if_overflowed()
                raise GameOver("runaway")
            self.waiting = self.in_turn_order(self.waiting)
            choices = {
                f"trigger {n + 1}": trigger
                for n, trigger in enumerate(self.waiting)
                if n == 0 or trigger.position() != self.waiting[n - 1].position()
            }
            trigger = yield from self.decide("order", self.turn_player, choices)
            self.waiting.remove(trigger)
            self.triggers_run += 1
            yield from self.run(trigger, trigger.card.triggered(trigger.trigger))

    def run(self, run, abilities):  # trigger.abilities
        self.running = run
        run.its_means_it = names_it(abilities[0].trigger)
        self.settle()
        for ability in abilities:
            yield from self.carry_out(run, cost_effects(ability))
            run.last_held = self.holds(run, ability.condition)
            if run.last_held:
                yield from self.carry_out(run, ability.effects)
            else:
                run.did = run.slew = run.crossed = False  # effect.did
                read_past(run, ability.effects)
        self.running = None

    def carry_out(self, run, effects):
        for effect in effects:
            self.stop_if_overflowed()
            run.did, run.slew, run.crossed = self.is_possible(run, effect), False, False  # effect.did
            if effect.id == "may":
                yield from self.may(run, effect["effects"])
            elif effect.id == "choose":
                yield from self.choose_mode(run, effect["modes"])
            elif self.comes_back(run, effect):
                self.take_back(run, ZONES[effect.id])
            elif effect.get("target"):
                yield from self.act_on_units(run, effect)
            else:
                yield from self.act_on_player(run, effect)
            self.settle()
            read_past(run, [effect])

    def is_possible(self, run, effect):  # effect.did
        if effect.id == "reclaim" or self.comes_back(run, effect):
            return run.card in self.sides[run.owner].discard
        if effect.get("target"):
            return bool(self.candidates(run, effect))
        match effect.id:
            case "pay":
                return self.sides[run.player].mana >= effect["n"]
            case "discard":
                return len(self.fitting_hand(run.player, effect, run.x)) >= self.amount(run, effect)
            case "enemy_discard":
                return len(self.fitting_hand(1 - run.player, effect, run.x)) >= self.amount(run, effect)
            case "stock":
                return len(self.sides[run.player].hand) >= self.amount(run, effect)
            case "scatter":
                return len(self.sides[run.player_of(effect["player"])].hand) >= self.amount(run, effect)
            case "shed":
                return is_carried(run)
        return True

    def may(self, run, effects):  # effect.may
        if effects[0].id == "exhaust":
            effects = [narrowed(effects[0], to="ready"), *effects[1:]]
        possible = self.is_possible(run, effects[0])
        if possible and (yield from self.decide("may", run.player, {"yes": True, "no": False})):
            yield from self.carry_out(run, effects)
        else:
            run.did = False

    def choose_mode(self, run, modes):  # effect.choose
        n = yield from self.decide("mode", run.player, {f"option {n + 1}": n for n in range(len(modes))})
        for mode in modes[:n]:
            read_past(run, mode)
        yield from self.carry_out(run, modes[n])

    def comes_back(self, run, effect):  # effect.gone, version.one
        own_defeat = run.trigger == "defeat" and run.card.type == "Creature"
        returns_this = effect.id in ("return", "shelve") and self.meant(run, effect["target"]).id == "this"
        return own_defeat and returns_this and self.options["version"] > 1

    def take_back(self, run, zone):  # effect.gone
        side = self.sides[run.owner]
        if run.card in side.discard:
            side.discard.remove(run.card)
            getattr(side, zone).append(Piece(run.card))

    # Targets

    def can_affect(self, run, effect, unit):  # effect.targets
        if is_left_out(run, effect, unit):
            return False
        match effect.id:
            case "clear":
                return unit.is_creature or effect["marks"] != "rage"
            case "defeat" if self.options["version"] == 1:  # version.one
                return unit.is_creature
            case "damage" | "divide" | "defeat":
                return not self.is_shielded(unit)
            case "grant":
                return unit.is_creature or effect["keyword"].id in STRUCTURE_KEYWORDS
            case "strip" | "strip_all":
                return bool(unit.piece.mutators)
            case "move":
                return bool(self.fields_to(run, effect, unit))
            case "unmark":  # effect.counters
                return unit.counters(effect["counter"]) >= max(1, effect["n"])
            case "graft":
                return bool(self.grafts(self.named(run, effect["donor"]), unit))
            case "cling":  # effect.cling
                return self.can_cling(run) and unit is not run.source and self.can_carry(unit, run.card)
            case "mimic":  # effect.mimic
                return unit.is_creature and run.source not in (None, unit)
        return unit.is_creature or effect.id not in CREATURE_VERBS

    def candidates(self, run, effect):
        selector = effect["target"]
        fetches = effect.id == "move" and effect["to"] == "this field" and selector.get("reach") == "here"
        units = self.matching(run, selector, "anywhere" if fetches else None)  # effect.move
        units = [unit for unit in units if self.can_affect(run, effect, unit)]
        if selector.id in CHOSEN or effect.id == "divide":  # effect.guard
            return [
                unit
                for unit in units
                if unit.owner == run.player or not self.is_guarded(unit, "no_targeting")
            ]
        return self.extremes(run, selector, units) if selector.id == "extreme" else units

    def extremes(self, run, selector, units):  # effect.extreme
        rank, end = selector["rank"], max if selector["end"] == "highest" else min
        units = [unit for unit in units if unit.is_creature or rank not in ("cost", "ATK")]
        ranks = {unit: self.stat(unit, rank, run.layer) for unit in units}
        return [unit for unit in units if ranks[unit] == end(ranks.values())]

    def targets(self, run, effect):  # effect.targets
        selector, units = effect["target"], self.candidates(run, effect)
        if selector.id in (*CHOSEN, "extreme"):  # effect.several
            units = yield from self.pick(run, units, selector.get("n", 1), selector.id == "up_to")
        if selector.id == "random" and len(units) > 1:  # effect.random
            units = [self.toss(units)]
        if selector.id in NAMING_IT:
            run.choose(units[0] if units else None)
        if selector.id in ("each", "several", "up_to") or effect.id in ("move", "strip"):  # effect.them
            run.them = tuple(units)
        return units

    def pick(self, run, units, n, optional):
        picked = []
        while len(picked) < min(n, len(units)):
            choices = choose_units(run.player, [unit for unit in units if unit not in picked])
            unit = yield from self.decide("target", run.player, choices | PASS if optional else choices)
            if unit is None:
                break
            picked.append(unit)
        return [unit for unit in units if unit in picked]

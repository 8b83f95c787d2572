"""The Tetraverse model for a scripted set: when scripts start, and in what order."""

from overhand.cards.parsed import terms_in
from tests.models.tetraverse_cards import GUARDING, actives_of, is_a, scripts_of
from tests.models.tetraverse_reading import Run, is_unplaced
from tests.models.tetraverse_scripts import Negated, Scripts, in_tile_order

MOST_IN_A_TURN, MOST_WAITING = 100, 24  # trigger.limits
MOST_ONCE_USES = 25  # script.once


def deeds_of(cast):  # trigger.deeds
    return ["casts", "enchants"] if cast.script.card.type == "Enchantment" else ["casts"]


def use_of(run):  # script.once
    """What a use is kept for: the script, on its unit or on its owner's Landscape."""
    return run.unit or run.owner, run.script


def reads_it(amount):  # interrupt.threat
    return any(term.id in ("it", "that", "target") for term in terms_in(amount))


class ScriptedGame(Scripts):
    def __init__(self, options, cards, chance):
        self.queue, self.started = [], 0
        self.used = set()  # script.once
        self.deed = None
        """What a Trap can answer: the triggers' ids, the unit, and how it came into play (trigger.traps)."""
        super().__init__(options, cards, chance)

    # The queue

    def join(self, run, named=None, dealt=0):  # trigger.queue, trigger.limits
        if self.is_used(run):
            return
        self.mark_used(run)
        run.named, run.dealt = [named] if named else [], dealt
        if len(self.queue) < MOST_WAITING:
            self.queue.append(run)

    def is_used(self, run):  # script.once
        return run.script.head.cost("once") and (use_of(run) in self.used or len(self.used) >= MOST_ONCE_USES)

    def mark_used(self, run):  # script.once
        if run.script.head.cost("once"):
            self.used.add(use_of(run))

    def settle(self):  # trigger.queue, trigger.limits
        while self.queue:
            run = self.queue.pop(0)
            if self.started < MOST_IN_A_TURN:
                run.named = [unit for unit in run.named if unit in self.units]  # trigger.order
                yield from self.run_script(run)

    def run_script(self, run):
        self.started += 1
        return super().run_script(run)

    def watchers(self, *triggers):  # trigger.order
        return [
            run
            for player in (self.turn_player, 1 - self.turn_player)
            for run in self.in_play(player, triggers)
        ]

    def is_about(self, run, unit):  # trigger.order
        who, where = run.script.trigger["who"], run.script.trigger.get("where")
        if not self.fits(run, unit, who) or (where and not self.is_at(run, unit.tile, where)):
            return False
        if who.id == "this":
            return True
        ranged = run.script.is_ranged and is_unplaced(who, where)
        return run.script.allows(unit) and (not ranged or run.reaches(unit.tile))

    def happen(self, unit, *triggers, dealt=0):
        for run in self.watchers(*triggers):
            if self.is_about(run, unit):
                self.join(run, None if "vanquished" in triggers else unit, dealt)

    def scripts_on(self, unit, *triggers):
        return [run for run in self.in_play(unit.owner, triggers) if run.unit is unit]

    def join_arrivals(self, card, owner, unit=None, ground=None):  # trigger.arrival
        for script in scripts_of(card):
            if script.trigger.id in ("arrival", "entry", "opening") and (not unit or unit.has(script)):
                self.join(Run(script, owner, unit, ground))

    # Active scripts

    def is_too_late_for(self, card):  # trigger.limits
        return self.started >= MOST_IN_A_TURN and bool(actives_of(card))

    def ready(self, script, owner, unit=None, tile=None):  # script.source
        if not unit:
            return Run(script, owner, ground=tile)
        return Run(script, owner, unit, extra_range=self.total(unit, "range"))

    def is_usable(self, script, owner, unit=None, tile=None):  # script.usable, trigger.limits
        run = self.ready(script, owner, unit, tile)
        side = "enemy" if script.card.type == "Trap" else "either"
        allowed = self.started < MOST_IN_A_TURN and not self.is_used(run)
        return allowed and self.are_open(run, script.sentences[0][1], side)

    def can_spring(self, script, owner, tile):  # trigger.traps
        if script.interrupts:
            return False
        if script.trigger.id == "active":
            return self.is_usable(script, owner, tile=tile)
        if not self.deed or owner == self.turn_player or self.started >= MOST_IN_A_TURN:
            return False
        triggers, unit, how = self.deed
        run = Run(script, owner, ground=tile)
        return (
            script.trigger.id in triggers
            and not (how == "manifest" and script.trigger.get("how") == "is placed")
            and not self.is_hidden_from(run, unit)
            and self.is_about(run, unit)
        )

    def activate(self, script, owner, unit=None, tile=None, number=None):
        run, card = self.ready(script, owner, unit, tile), script.card
        if unit:
            run.was_stealthed = bool(unit.buffs["stealth"])
            if spend := script.head.cost("spend"):  # verb.counters
                unit.counters[spend["counter"]] -= spend["n"]
            unit.start_casting()
            self.mark_used(run)
            self.record(deeds_of(run), unit)
            self.happen(unit, *deeds_of(run))  # trigger.deeds
        if card.type in ("Enchantment", "Consumable"):
            self.played(owner, card)
            self.sides[owner].beyond.append(card)  # verb.cards
        if script.trigger.id != "active":  # trigger.traps
            run.named = [self.deed[1]]
        yield from self.run_script(run)

    def reveal(self, player, tile):
        script = super().reveal(player, tile)
        for run in self.in_play(player, ["springs"]):  # trigger.deeds
            self.join(run)
        self.sides[player].beyond.append(script.card)  # verb.cards
        return script

    # Traps that interrupt

    def is_cast(self, run):  # interrupt.moments
        return run.unit and run.script.trigger.id == "active" and run.owner == self.turn_player

    def interrupt_start(self, run):  # interrupt.moments
        if self.is_cast(run):
            yield from self.interrupt(run, deeds_of(run), [run.unit])

    def interruptions(self, cast, triggers, units):  # interrupt.window
        """The script of each Trap that can be sprung at this moment, ready to run, by its action."""
        player, found = 1 - cast.owner, {}
        for tile, script in self.affordable_traps(player).items():
            if script.interrupts and script.trigger.id in triggers:
                run = Run(script, player, ground=tile, interrupted=cast)
                if script.trigger.id in GUARDING:
                    watched = [unit for unit in units if unit.owner == player]
                else:  # interrupt.moments
                    watched = [unit for unit in units if not self.is_hidden_from(run, unit)]
                run.named = [unit for unit in in_tile_order(watched, player) if self.is_about(run, unit)][:1]
                if run.named:
                    found[f"spring {tile.seen_by(player)}"] = run
        return found

    def interrupt(self, cast, triggers, units):  # interrupt.window
        if not self.is_cast(cast) or self.started >= MOST_IN_A_TURN:
            return
        choices = self.interruptions(cast, triggers, units)
        if choices and (
            trap := (yield from self.decide(1 - cast.owner, "response", choices | {"pass": None}))
        ):
            self.reveal(trap.owner, trap.ground)
            trap.threat, trap.sprung_for = self.threat_of(cast), trap.named[0]
            yield from self.run_script(trap)
            self.resolving = cast.script.card
        if cast.negated:
            raise Negated

    def threat_of(self, cast):  # interrupt.threat
        blows = [
            effect for effect in cast.script.effects_from(cast.step) if effect.id in ("damage", "divide")
        ]
        if not blows:
            return 0
        n, per = blows[0]["n"], blows[0].get("per")
        if (reads_it(n) or reads_it(per)) and len(self.meant(cast, "it")) != 1:
            return 0
        n = self.amount(cast, n, per)
        return max(0, min(99, n + self.total(cast.unit, "power"))) if n and cast.unit in self.units else n

    # What happens

    def record(self, triggers, unit, how=None):  # trigger.traps
        if unit.owner == self.turn_player and not ("enters" in triggers and self.resolving):
            self.deed = triggers, unit, how

    def on_window_closed(self):
        self.deed = None

    def on_turn_start(self, player):
        self.started, self.used = 0, set()
        if self.turn <= 2:  # trigger.arrival
            castle = self.sides[player].castle
            self.join_arrivals(castle.card, player, castle)

    def resolve_upkeep(self, player):  # trigger.turns
        for run in self.in_play(player, ["upkeep", "upgrade_upkeep"]):
            self.join(run)

    def on_turn_end(self, player):  # trigger.turns
        for run in self.in_play(player, ["turn_end"]):
            self.join(run)

    def on_moved(self, unit):  # trigger.deeds
        self.record(["moves"], unit)
        self.happen(unit, "moves")

    def on_laid(self, player, card, wielder=None):
        if card.type != "Trap":
            self.join_arrivals(card, player, wielder, None if wielder else self.sides[player].landscape_tile)
        self.played(player, card)

    def played(self, player, card):  # trigger.deeds
        for run in self.in_play(player, ["plays"]):
            if is_a(card, run.script.trigger["type"]):
                self.join(run)

    def arrive(self, unit, how):  # trigger.arrival
        if how == "place" and self.gifts(unit, "hasty"):  # lasting.stats
            unit.tapped = False
        self.record(["enters", "manifests"] if how == "manifest" else ["enters"], unit, how)
        self.join_arrivals(unit.card, unit.owner, unit)
        for run in self.watchers("enters", "brought", "manifests"):
            trigger = run.script.trigger
            watches = {
                "enters": how == "place" or trigger.get("how") != "is placed",
                "brought": run.owner == unit.owner and trigger.get("how") in (how, "play"),
                "manifests": how == "manifest",
            }
            if watches[trigger.id] and self.is_about(run, unit):
                self.join(run, unit)
        return ()

    def foe_behind(self, run, victim):
        """The script's source, if that is an enemy unit of the victim's that is still in play."""
        return run.unit if run and run.unit in self.units and run.owner != victim.owner else None

    def hurt(self, unit, n, by=None):  # trigger.damage
        n = unit.unprevented(max(0, n - self.total(unit, "hardy")))  # lasting.hardy
        if not n:
            return
        if by:
            by.dealt += n  # script.amounts
        self.happen(unit, "damaged", dealt=n)
        attacker = self.foe_behind(by, unit)
        attacks = attacker and by.script.trigger.id == "active"
        if attacks:
            self.harm(unit, attacker, "attacks", n)
        if attacker:
            self.harm(unit, attacker, "damages", n)
        if attacks:
            for run in self.scripts_on(attacker, "hits"):
                if self.is_about(run, unit):
                    self.join(run, unit, n)
        super().hurt(unit, n, by)

    def harm(self, victim, enemy, how, n):  # trigger.damage
        for run in self.scripts_on(victim, "attacked", "harmed"):
            trigger = run.script.trigger
            if trigger.get("how", "attacks") == how and (
                trigger.id == "attacked" or self.is_about(run, enemy)
            ):
                self.join(run, enemy, n)

    def vanquish(self, unit, by=None):  # trigger.vanquish
        self.happen(unit, "vanquished")
        if victor := self.foe_behind(by, unit):
            for run in self.scripts_on(victor, "vanquishes"):
                if self.is_about(run, unit):
                    self.join(run)
        if by:
            by.fell = True
        super().vanquish(unit)

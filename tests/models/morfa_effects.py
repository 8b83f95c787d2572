"""What follows from an action in the Morfa model: exhaustion, combat, defeats, triggers and effects."""

from dataclasses import replace

from tests.models.decisions import Decisions
from tests.models.morfa_table import Piece, Table, Trigger

MAX_TRIGGERS_RUN = 200  # end.runaway
MAX_WAITING, MAX_RAGE, MAX_TOKENS, MAX_LADEN = 48, 99, 99, 16  # end.overflow
CREATURE_VERBS = ("rage", "exhaust", "ready", "return", "shelve", "defeat")  # effect.targets
PASS = {"pass": None}


class GameOver(Exception):
    """Its argument is the end reason."""


def choose_units(player, units):
    return {f"choose {'ally' if unit.owner == player else 'enemy'} {unit.place}": unit for unit in units}


def amount(run, value):
    if isinstance(value, int):
        return value
    return -run.x if value.id == "minus_x" else run.x


class Effects(Table, Decisions):
    def __init__(self, options, cards):
        super().__init__(options, cards)
        self.running = None
        self.triggers_run = 0
        self.overflowed = False

    # Decisions and chance

    def stop_if_overflowed(self):  # end.overflow
        if self.overflowed:
            raise GameOver("overflow")

    def decide(self, decision, player, choices):  # decision.single
        self.stop_if_overflowed()
        self.decision = decision
        return (yield from self.ask_unless_forced(player, choices))

    def take_copy(self, player, zone, card, allowed=lambda piece: True):  # decision.copy
        copies = sorted({piece for piece in zone if piece.card == card}, key=Piece.order)
        choices = {f"copy {n}": piece for n, piece in enumerate(copies, 1) if allowed(piece)}
        piece = yield from self.decide("copy", player, choices)
        zone.remove(piece)
        return piece

    def choose_card(self, decision, player, cards):
        return self.decide(decision, player, {f"choose card {card.name}": card for card in cards})

    def take_piece(self, decision, player, zone):
        card = yield from self.choose_card(decision, player, [piece.card for piece in zone])
        return (yield from self.take_copy(player, zone, card))

    def draw(self, player, n):  # action.reshuffle
        side = self.sides[player]
        for _ in range(n):
            side.refill()
            if side.deck:
                event = self.chance.popleft()
                assert (event.kind, event.actor) == ("draw", player)
                deck = {card.name: card for card in side.deck}
                assert event.card in deck
                side.take_from_deck(deck[event.card])

    # Pieces

    def discard(self, player, piece):  # piece.discard
        for owner, card in [(player, piece.card), *piece.attached]:
            self.sides[owner].discard.append(card)

    def leave(self, unit):  # trigger.defeat
        self.units.remove(unit)
        for trigger in filter(None, [*self.waiting, self.running]):
            if trigger.source is unit:
                trigger.source = None
            if trigger.it is unit:
                trigger.it = None

    def send_back(self, unit, zone):  # piece.travel, piece.cleared
        self.leave(unit)
        side = self.sides[unit.owner]
        if unit.piece.laden and sum(piece.laden for piece in side.hand + side.library) == MAX_LADEN:
            self.overflowed = True
            self.discard(unit.owner, unit.piece)
        else:
            getattr(side, zone).append(unit.piece)

    # Exhaustion and combat

    def exhaust(self, units):  # keyword.servant, keyword.tireless
        due = [unit for unit in self.board() if unit in units and unit.ready]
        due = [unit for unit in due if not self.has(unit, "tireless")]
        while due:
            unit = due.pop(0)
            servants = [
                ally
                for ally in self.creatures(unit.owner, unit.field)
                if ally.ready and self.has(ally, "servant") and ally is not unit and ally not in due
            ]
            if servants:
                choices = choose_units(unit.owner, servants) | PASS
                unit = (yield from self.decide("servant", unit.owner, choices)) or unit
            if not self.has(unit, "tireless"):
                unit.exhausted = True
                self.fire(unit, "exhaust")  # trigger.exhaust

    def damage(self, unit, n):  # combat.damage
        """How much was dealt."""
        if n == 0:
            return 0
        if unit.barrier:
            unit.barrier = False
            return 0
        n = max(1, n - self.total(unit, "n", "armor"))  # keyword.armor
        if self.has(unit, "tough") and self.remaining_hp(unit) > 1:  # keyword.tough
            n = min(n, self.remaining_hp(unit) - 1)
        unit.damage += n
        return n

    def heal(self, unit, n):  # combat.heal
        unit.damage = max(0, unit.damage - n)

    def can_reply(self, target, striker, keyword):  # keyword.ranged
        return self.has(target, keyword) and (self.has(target, "ranged") or not self.has(striker, "ranged"))

    def exchange(self, striker, target):  # combat.order
        hp_before = self.remaining_hp(target)
        dealt = self.damage(target, max(0, self.atk(striker)) + striker.rage)  # combat.rage
        striker.rage = 0
        self.fire(striker, "attack", it=target)  # trigger.attack
        if self.has(striker, "vampirism"):  # keyword.vampirism
            self.heal(striker, min(dealt, max(0, hp_before)))
        if self.has(striker, "draining"):  # keyword.draining
            yield from self.exhaust([target])
        if self.can_reply(target, striker, "thorns"):  # keyword.thorns
            self.damage(striker, dealt)

    def attack(self, attacker, target):  # combat.order
        yield from self.exchange(attacker, target)
        counters = target.ready and self.can_reply(target, attacker, "counter_attack")
        if counters and attacker in self.attack_targets(target):  # keyword.counter-attack
            yield from self.exchange(target, attacker)
            yield from self.exhaust([target])
        yield from self.exhaust([attacker])
        self.check_defeats(killers={attacker: target, target: attacker})  # combat.kill

    def check_defeats(self, killers=(), doomed=()):  # combat.defeat
        defeated = [unit for unit in self.board() if unit in doomed or self.remaining_hp(unit) <= 0]
        for unit in defeated:
            self.fire(unit, "defeat")
            if unit in killers:
                self.fire(killers[unit], "kill")
        for unit in defeated:
            if self.has(unit, "immortal"):  # keyword.immortal
                self.send_back(unit, "hand")
            else:
                self.leave(unit)
                if unit.is_creature:
                    self.discard(unit.owner, unit.piece)
        obelisks = sum(unit.place == "obelisk" for unit in defeated)
        if obelisks:  # end.obelisk
            self.stop_if_overflowed()
            raise GameOver("obelisk" if obelisks == 1 else "both_obelisks")

    # Triggers

    def wait(self, trigger):
        if not trigger.card.triggered(trigger.trigger):
            return
        if len(self.waiting) == MAX_WAITING:
            self.overflowed = True
        else:
            self.waiting.append(trigger)

    def fire(self, unit, trigger, it=None):
        for owner, card in unit.texts():
            self.wait(Trigger(unit.owner, owner, card, trigger, unit.field, unit, it))

    def resolve_waiting(self):  # trigger.order
        while self.waiting:
            if self.triggers_run == MAX_TRIGGERS_RUN:
                self.stop_if_overflowed()
                raise GameOver("runaway")
            self.waiting.sort(key=Trigger.order)
            choices = {
                f"trigger {n + 1}": trigger
                for n, trigger in enumerate(self.waiting)
                if n == 0 or trigger.order() != self.waiting[n - 1].order()
            }
            trigger = yield from self.decide("order", self.turn_player, choices)
            self.waiting.remove(trigger)
            self.triggers_run += 1
            yield from self.run(trigger)

    def run(self, run):  # trigger.abilities
        self.running = run
        for ability in run.card.triggered(run.trigger):
            if self.holds(run, ability.condition):
                for effect in ability.effects:
                    self.stop_if_overflowed()
                    if effect.get("target"):
                        yield from self.act_on_units(run, effect)
                    else:
                        yield from self.act_on_player(run, effect)
        self.running = None

    # Effects

    def targets(self, run, effect):  # effect.targets
        selector = effect["target"]
        if selector.id in ("this", "it"):
            units = list(filter(None, [run.source if selector.id == "this" else run.it]))
        else:
            units = self.matching(run, selector)
        if effect.id == "damage":
            units = [unit for unit in units if not self.is_shielded(unit)]
        if effect.id in CREATURE_VERBS:
            units = [unit for unit in units if unit.is_creature]
        if selector.id == "one":
            if units:
                units = [(yield from self.decide("target", run.player, choose_units(run.player, units)))]
            run.it = units[0] if units else None
        return units

    def act_on_units(self, run, effect):  # effect.units
        units = yield from self.targets(run, effect)
        if effect.id == "exhaust":
            yield from self.exhaust(units)
        elif effect.id != "defeat":
            for unit in units:
                self.act_on_unit(run, effect, unit)
        killers = {}
        mutators_played = run.card.type == "Mutator" and run.trigger == "played"
        if effect.id in ("damage", "defeat") and run.source and not mutators_played:  # combat.kill
            killers = {unit: run.source for unit in units if unit is not run.source}
        self.check_defeats(killers, doomed=units if effect.id == "defeat" else ())

    def act_on_unit(self, run, effect, unit):
        n = amount(run, effect.get("n", 0))
        match effect.id:
            case "damage":
                self.damage(unit, n)
            case "heal":
                self.heal(unit, n)
            case "full_heal":
                unit.damage = 0
            case "token":
                atk = unit.piece.atk + amount(run, effect["atk"])
                hp = unit.piece.hp + amount(run, effect["hp"])
                if max(abs(atk), abs(hp)) > MAX_TOKENS:
                    self.overflowed = True
                else:
                    unit.piece = replace(unit.piece, atk=atk, hp=hp)
            case "rage":
                if unit.rage + n > MAX_RAGE:
                    self.overflowed = True
                else:
                    unit.rage += n
            case "barrier":
                unit.barrier = True  # combat.barrier
            case "ready":
                unit.exhausted = False
            case "return":
                self.send_back(unit, "hand")
            case "shelve":
                self.send_back(unit, "library")
            case _:
                raise AssertionError(f"The model has no verb {effect.id!r}.")

    def act_on_player(self, run, effect):  # effect.cards
        player, side = run.player, self.sides[run.player]
        match effect.id:
            case "draw":
                self.draw(player, amount(run, effect["n"]))
            case "mana":
                side.gain(amount(run, effect["n"]))
            case "seek":  # keyword.seek
                side.refill()
                cards = [card for card in side.deck if effect["type"].title() in ("Card", card.type)]
                if cards:
                    side.take_from_deck((yield from self.choose_card("seek", player, cards)))
            case "library_draw":
                if side.library:
                    side.hand.append((yield from self.take_piece("library", player, side.library)))
            case "stock":
                if side.hand:
                    side.library.append((yield from self.take_piece("stock", player, side.hand)))
            case _:
                raise AssertionError(f"The model has no verb {effect.id!r}.")

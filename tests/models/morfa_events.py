"""What befalls cards and units in the Morfa model: draws, moves, exhaustion, combat, defeats and triggers."""

from tests.models.decisions import Decisions
from tests.models.morfa_legal import Legal
from tests.models.morfa_pieces import Unit, in_order
from tests.models.morfa_reading import card_fits
from tests.models.morfa_table import belongs_with

MAX_WAITING, MAX_LADEN, MAX_BOONS = 48, 16, 24  # end.overflow
PASS = {"pass": None}


class GameOver(Exception):
    """Its argument is the end reason."""


def choose_units(player, units):
    return {f"choose {'ally' if unit.owner == player else 'enemy'} {unit.place}": unit for unit in units}


class Events(Legal, Decisions):
    def __init__(self, options, cards):
        super().__init__(options, cards)
        self.running = None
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
        copies = in_order({piece for piece in zone if piece.card == card}, self.seat(player))
        choices = {f"copy {n}": piece for n, piece in enumerate(copies, 1) if allowed(piece)}
        piece = yield from self.decide("copy", player, choices)
        zone.remove(piece)
        return piece

    def choose_card(self, decision, player, cards, optional=False):
        choices = {f"choose card {card.name}": card for card in cards}
        return self.decide(decision, player, choices | PASS if optional else choices)

    def take_piece(self, decision, player, zone, among=None):
        card = yield from self.choose_card(decision, player, [piece.card for piece in among or zone])
        return (yield from self.take_copy(player, zone, card))

    def toss(self, options):
        event = self.chance.popleft()
        assert event.kind == "toss"
        assert 0 <= event.amount < len(options)
        return options[event.amount]

    def draw(self, player, n):  # action.reshuffle
        side = self.sides[player]
        for _ in range(n):
            side.refill()
            if side.deck:
                event = self.chance.popleft()
                assert (event.kind, event.actor) == ("draw", player)
                deck = {card.name: card for card in side.deck}
                assert event.card in deck
                side.take_from_deck(deck[event.card], side.hand)
                self.watch_card("sees_draw", player, deck[event.card])

    # Pieces

    def discard(self, player, piece):  # piece.discard
        for owner, card in [(player, piece.card), *piece.attached]:
            if card.index is not None:  # effect.summon
                self.sides[owner].discard.append(card)

    def discard_from_hand(self, player, piece):
        """The piece has just been taken out of the hand."""
        self.discard(player, piece)
        self.watch_card("sees_discard", player, piece.card)

    def arrive(self, player, field, piece):  # table.spaces
        unit = Unit(player, field, self.free_places(player, field)[0], piece)
        self.units.append(unit)
        return unit

    def relocate(self, unit, field):
        unit.field, unit.place = field, self.free_places(unit.owner, field)[0]

    def moved(self, units):  # trigger.move
        for unit in self.in_turn_order(units):  # trigger.once
            self.fire(unit, "move")
            self.watch(unit, "sees_move", it=unit)

    def attach(self, unit, owner, card):
        unit.piece = unit.piece.with_attached(owner, card, self.seat(unit.card_owner))

    def set_boon(self, unit, end, gift, value):  # end.overflow
        if (end, gift) not in unit.boons and sum(len(other.boons) for other in self.units) == MAX_BOONS:
            self.overflowed = True
        else:
            unit.boons[end, gift] = value

    def detach(self, unit, entry):
        owner, card = entry
        unit.piece = unit.piece.without_attached(entry)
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
        side = self.sides[unit.card_owner]
        if unit.summoned:  # effect.summon
            self.discard(unit.card_owner, unit.piece)
        elif unit.piece.laden and sum(piece.laden for piece in side.hand + side.library) == MAX_LADEN:
            self.overflowed = True
            self.discard(unit.card_owner, unit.piece)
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
                self.watch(unit, "sees_exhaust", it=unit)

    def ready(self, units):  # effect.cannot
        """Those that it readied."""
        readied = [unit for unit in units if unit.exhausted and not self.forbidden(unit, "no_ready")]
        for unit in readied:
            unit.exhausted = False
        for unit in self.in_turn_order(readied):  # trigger.once
            self.watch(unit, "readied", it=unit)
        return readied

    def damage(self, unit, n, by_effect=False, covering=False):  # combat.damage
        """How much was dealt."""
        guards = ("no_damage", "no_effect_damage") if by_effect else ("no_damage",)  # effect.guard
        if n == 0 or any(self.is_guarded(unit, gift) for gift in guards):
            return 0
        if not covering and (cover := self.cover_of(unit)):  # lasting.cover
            self.damage(cover, n, by_effect, covering=True)
            return 0
        if unit.barrier:
            unit.barrier = False
            return 0
        n = max(1, n - self.armor(unit))
        if self.has(unit, "tough") and self.remaining_hp(unit) > 1:  # keyword.tough
            n = min(n, self.remaining_hp(unit) - 1)
        unit.damage += n
        self.watch(unit, "hurt", it=unit)
        return n

    def heal(self, unit, n):  # combat.heal
        if n > 0 and unit.damage > 0 and not self.forbidden(unit, "no_healing"):  # effect.bars
            unit.damage = max(0, unit.damage - n)
            self.watch(unit, "healed", it=unit)

    def can_reply(self, target, striker, keyword):  # keyword.ranged
        return self.has(target, keyword) and (self.has(target, "ranged") or not self.has(striker, "ranged"))

    def exchange(self, striker, target):  # combat.order
        hp_before = self.remaining_hp(target)
        dealt = self.damage(target, self.strike(striker, target))
        striker.rage = 0
        self.fire(striker, "attack", it=target)  # trigger.attack
        self.watch(striker, "sees_attack", it=striker)
        self.watch(target, "attacked", it=striker)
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

    # Defeats

    def check_defeats(self, killers=(), doomed=()):  # lasting.checks
        """Those that the first round defeated."""
        first = defeated = self.defeat_round(killers, doomed)
        while defeated:
            defeated = self.defeat_round()
        return first

    def settle(self):  # lasting.checks, table.control
        """A check of defeats after which creatures change sides."""
        self.check_defeats()
        while strays := [unit for unit in self.units if self.can_change_sides(unit)]:
            unit = self.in_turn_order(strays)[0]
            unit.place = self.free_places(1 - unit.owner, unit.field)[0]
            unit.owner, unit.changed_sides = 1 - unit.owner, True
            self.check_defeats()

    def can_change_sides(self, unit):  # table.control
        return belongs_with(unit) != unit.owner and self.free_places(1 - unit.owner, unit.field)

    def defeat_round(self, killers=(), doomed=()):  # combat.defeat
        defeated = [unit for unit in self.board() if unit in doomed or self.remaining_hp(unit) <= 0]
        for unit in defeated:
            self.fire(unit, "defeat")
            self.watch(unit, "sees_defeat")
            if unit in killers:
                self.fire(killers[unit], "kill")
                self.watch(killers[unit], "sees_kill", it=killers[unit])
        immortal = [unit for unit in defeated if self.has(unit, "immortal")]  # lasting.holds
        for unit in defeated:
            if unit in immortal:  # keyword.immortal
                self.send_back(unit, "hand")
            else:
                self.leave(unit)
                if unit.is_creature:
                    self.discard(unit.card_owner, unit.piece)
        obelisks = sum(unit.place == "obelisk" for unit in defeated)
        if obelisks:  # end.obelisk
            self.stop_if_overflowed()
            raise GameOver("obelisk" if obelisks == 1 else "both_obelisks")
        return defeated

    # Triggers

    def mark_used(self, run, ability):  # trigger.once
        if ability.cost("once"):
            self.set_boon(run.source, *self.use_of(run.card, ability), True)

    def wait(self, trigger):
        abilities = trigger.card.triggered(trigger.trigger)
        if not abilities or self.is_used(trigger, abilities[0]):
            return
        self.mark_used(trigger, abilities[0])
        if len(self.waiting) == MAX_WAITING:
            self.overflowed = True
        else:
            self.waiting.append(trigger)

    def fire(self, unit, trigger, it=None):
        for fired in self.triggers_of([unit], trigger, it):
            self.wait(fired)

    def fire_yours(self, trigger, theirs=None):  # trigger.yours
        for unit in self.board():
            if theirs:
                self.fire(unit, trigger if unit.owner == self.turn_player else theirs)
                continue
            for run in self.triggers_of([unit], trigger):
                if run.player_of(run.card.triggered(trigger)[0].trigger["player"]) == self.turn_player:
                    self.wait(run)

    def watchers(self, trigger, it):
        """Each card in play with this trigger, and what it watches, which all its abilities share."""
        return [
            (run, run.card.triggered(trigger)[0].trigger) for run in self.triggers_of(self.units, trigger, it)
        ]

    def watch(self, unit, trigger, it=None, by=None):  # trigger.watch
        for run, watched in self.watchers(trigger, it):
            if trigger in ("sees_arrival", "sees_evolve") and run.source is unit:
                continue
            if watched.get("by") == "you" and run.player != by:
                continue
            if self.matches(
                run, watched["who"], unit, "anywhere" if watched["where"] == "anywhere" else None
            ):
                self.wait(run)

    def watch_card(self, trigger, player, card):  # trigger.cards
        for run, watched in self.watchers(trigger, it=None):
            if run.player_of(watched["player"]) == player and card_fits(card, watched):
                self.wait(run)

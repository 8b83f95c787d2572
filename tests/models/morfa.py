"""Morfa, as `seeds/morfa.md` tells it: turns and actions."""

from dataclasses import replace
from functools import partial

from tests.models.morfa_effects import Effects
from tests.models.morfa_events import PASS, GameOver, choose_units
from tests.models.morfa_legal import SAL, active_run, first_payers, fixed_mana
from tests.models.morfa_pieces import FIELDS, Trigger, Unit
from tests.models.morfa_reading import card_fits


def choose_payer(payer):
    return f"choose ally {payer.place}" if isinstance(payer, Unit) else f"choose card {payer.card.name}"


class Model(Effects):
    def __init__(self, options, cards, chance):
        super().__init__(options, cards)
        self.end_reason = None
        self.truncated = False
        self.returns = [0, 0]
        self.start(self.play([len(deck.cards) for deck in cards.decks]), chance)

    def choose(self, decision, choices):
        return self.decide(decision, self.turn_player, choices)

    # Turns

    def play(self, deck_sizes):
        first = self.first_player(deck_sizes)
        for player, cards, mana in (first, 4, 5), (1 - first, 5, 6):  # setup.hands
            self.draw(player, cards)
            self.sides[player].mana = mana
        try:
            for turn in range(self.options["max_turns"]):
                self.turn, self.turn_player = turn + 1, (first + turn) % 2
                yield from self.take_turn()
            self.end_reason = "max_turns"  # end.turn-cap
        except GameOver as over:
            self.end_reason = over.args[0]
        self.truncated = self.end_reason in ("max_turns", "runaway", "overflow")
        if self.end_reason == "obelisk":  # end.obelisk
            self.returns = [1 if self.unit_at(player, "obelisk") else -1 for player in (0, 1)]
        self.waiting, self.decision = [], None
        yield from self.ask(-1, {})

    def first_player(self, deck_sizes):  # setup.first
        if deck_sizes[0] != deck_sizes[1]:
            return deck_sizes.index(max(deck_sizes))
        return self.toss((0, 1))

    def take_turn(self):
        self.actions, self.swift, self.quick = 3, True, True  # turn.actions
        self.fire_yours("dawn", theirs="enemy_dawn")  # turn.dawn
        yield from self.finish_step()
        yield from self.take_actions()
        if self.quick and self.side.quick_tokens:  # turn.quick
            bought = yield from self.choose("quick", {"quick token": True, "end turn": False})
            self.quick, self.triggers_run = False, 0
            if bought:
                self.side.quick_tokens -= 1
                self.actions, self.swift = 1, True
                self.fire_yours("quickened")
                yield from self.finish_step()
                yield from self.take_actions()
        self.fire_yours("dusk", theirs="enemy_dusk")  # turn.dusk
        yield from self.finish_step()
        yield from self.discard_to_limit()
        while self.end_boons():
            yield from self.finish_step()
            yield from self.discard_to_limit()

    def take_actions(self):
        while self.actions:
            action = yield from self.choose("main", self.main_choices())
            self.triggers_run = 0  # end.runaway
            yield from action() or ()  # An action that needs no decision is no generator.
            yield from self.finish_step()

    def finish_step(self):
        yield from self.resolve_waiting()
        self.stop_if_overflowed()

    def discard_to_limit(self):  # turn.hand-limit
        while len(self.side.hand) > self.hand_limit(self.turn_player):
            piece = yield from self.take_piece("discard", self.turn_player, self.side.hand)
            self.discard_from_hand(self.turn_player, piece)
            self.side.gain(1)
            yield from self.finish_step()

    def end_boons(self):  # effect.boons
        """Whether any ended."""
        end = f"turn of {self.turn_player}"
        ending = [(unit, boon) for unit in self.units for boon in unit.boons if boon[0] == end]
        for unit, boon in ending:
            del unit.boons[boon]
        return bool(ending)

    def spend(self, swift=False):  # turn.swift
        if swift and self.swift:
            self.swift = False
        else:
            self.actions -= 1
            self.swift = self.actions > 0

    def main_choices(self):
        choices = {"end turn": self.end_turn, "rally": self.rally, "draw": self.draw_two}
        if self.side.mana >= self.library_cost(self.turn_player) and self.side.library:
            choices["library draw"] = self.library_draw
        for field in FIELDS:
            if self.destinations(field, room=2) and self.advancers(field, []):
                choices[f"advance from {field}"] = partial(self.advance, field)
        for unit in self.creatures(self.turn_player):
            if unit.ready and self.orders(unit):
                choices[f"command {unit.place}"] = partial(self.command, unit)
        if self.usable_enchantments():
            choices["activate"] = self.use_enchantment
        for piece in self.side.hand:
            if self.can_play(piece):
                choices[f"play {piece.card.name}"] = partial(self.play_card, piece.card)
        return choices

    # Actions

    def end_turn(self):  # turn.early
        self.actions, self.swift, self.quick = 0, False, False

    def draw_two(self):  # action.draw
        self.spend()
        self.draw(self.turn_player, 2)
        self.fire_yours("drew")

    def library_draw(self):  # action.library
        self.spend(swift=True)
        self.side.mana -= self.library_cost(self.turn_player)
        self.fire_yours("library_drew")
        self.side.hand.append((yield from self.take_piece("library", self.turn_player, self.side.library)))

    def rally(self):  # action.rally, action.rally-all
        self.end_turn()
        units = [unit for unit in self.units if unit.owner == self.turn_player]
        manaless = [unit for unit in units if self.has(unit, "manaless")]  # keyword.manaless
        readied = self.ready(units)
        for unit in units if self.options["rally_pays"] == "all" else readied:
            if unit not in manaless:
                self.side.gain(2 if unit.field == "middle" else 3)
        self.fire_yours("rally")

    def advance(self, field):  # action.advance
        self.spend()
        choices = {f"move to {other}": other for other in self.destinations(field, room=2)}
        destination = yield from self.choose("destination", choices)
        picked = []
        while len(picked) < len(self.free_places(self.turn_player, destination)):
            choices = choose_units(self.turn_player, self.advancers(field, picked))
            unit = yield from self.choose("advance", choices | PASS if len(picked) >= 2 else choices)
            if unit is None:
                break
            picked.append(unit)
        yield from self.move(picked, destination, advancing=True)

    def move(self, units, field, advancing=False):  # action.move
        for unit in self.in_turn_order(units):
            self.relocate(unit, field)
        self.moved(units)
        if advancing:
            self.fire_yours("advanced")
        self.check_defeats()
        yield from self.exhaust(units)

    # Commands

    def orders(self, unit):
        """Each legal order, as a function that takes the way to spend the action."""
        orders = {}
        for target in self.attack_targets(unit):
            orders[f"attack {target.place}"] = partial(self.obey, self.attack, unit, target)
        if not self.forbidden(unit, "no_move"):  # effect.cannot
            for field in self.destinations(unit.field, room=1):
                orders[f"move to {field}"] = partial(self.obey, self.move, [unit], field)
        texts = {"activate": (unit.card_owner, unit.card)}  # action.active
        for n, (owner, card) in enumerate(unit.piece.attached, 1):
            if card.type == "Mutator":
                texts[f"activate attached {n}"] = owner, card
        for name, (owner, card) in texts.items():
            if self.usable_actives(unit, owner, card):
                orders[name] = partial(self.activate, unit, owner, card)
        return orders

    def command(self, unit):  # action.command
        order = yield from self.choose("command", self.orders(unit))
        yield from order(self.spend)

    def obey(self, deed, who, where, spend):
        spend()
        yield from deed(who, where)

    def usable_enchantments(self):
        obelisk = self.unit_at(self.turn_player, "obelisk")
        return [card for owner, card in self.texts(obelisk) if self.usable_actives(obelisk, owner, card)]

    def use_enchantment(self):  # action.enchantment
        player = self.turn_player
        card = yield from self.choose_card("enchantment", player, self.usable_enchantments())
        yield from self.activate(self.unit_at(player, "obelisk"), player, card, self.spend)

    def activate(self, unit, owner, card, spend):  # action.active, action.actives
        active = yield from self.choose("active", self.usable_actives(unit, owner, card))
        paid, run = active[0], active_run(unit, owner, card)
        spend(bool(paid.cost("swift")))
        self.side.mana -= fixed_mana(paid)
        self.mark_used(run, paid)
        if paid.cost("x"):  # action.x
            run.x = yield from self.choose("amount", {f"x {n}": n for n in range(1, self.side.mana + 1)})
            self.side.mana -= run.x
        if paid.cost("tap"):
            yield from self.exhaust([unit])
        yield from self.run(run, active)

    # Playing cards

    def play_card(self, card):  # play.cost
        player = self.turn_player
        self.spend(swift=bool(card.keyword("swift")))
        cost = self.cost(player, card)
        self.playing = yield from self.take_copy(player, self.side.hand, card, self.can_play)
        self.side.mana -= cost
        yield from self.pay(card["elements"])
        if not self.has_somewhere(self.playing):  # play.nowhere
            self.discard(player, self.playing)
            self.playing = None
            return
        evolves = self.playing.evolves
        field, unit = yield from self.place(self.playing)
        if card.type != "Element":
            self.playing = None
        self.fire_played(card, field, unit)
        if evolves:
            self.watch(unit, "sees_evolve", it=unit)
        yield from self.resolve_waiting()
        if card.type == "Element":  # play.element
            self.discard(player, self.playing)
            self.playing = None
        stayed = card.type == "Creature" and unit in self.units and not unit.changed_sides  # table.control
        if stayed and unit.ready and self.has(unit, "rush"):
            order = yield from self.choose("rush", self.orders(unit) | PASS)  # keyword.rush
            if order:
                yield from order(spend=lambda swift=False: None)

    def fire_played(self, card, field, unit):
        player, creature = self.turn_player, card.type == "Creature"
        self.wait(Trigger(player, player, card, "played", field, unit))  # trigger.played
        if creature:
            self.watch(unit, "sees_arrival", it=unit)
        if card.type == "Mutator":
            self.watch(unit, "mutated", it=unit, by=player)
        for run, watched in self.watchers("sees_play", it=unit if creature else None):  # trigger.sees-play
            itself = run.source is unit and (creature or (run.owner, run.card) == (player, card))
            if not itself and run.player_of(watched["player"]) == player and card_fits(card, watched):
                self.wait(run)

    def pay(self, symbols):  # pay.choice
        symbols = sorted(symbols, key=lambda symbol: symbol == SAL)
        used = []
        for paid in range(len(symbols)):
            payers = self.side.elements() + [unit for unit in self.sources() if unit not in used]
            choices = {choose_payer(payer): payer for payer in first_payers(symbols[paid:], payers)}
            payer = yield from self.choose("pay", choices)
            if isinstance(payer, Unit):
                used.append(payer)
            else:
                self.side.hand.remove(payer)
                self.discard_from_hand(self.turn_player, payer)
        yield from self.exhaust(used)  # keyword.source

    def place(self, piece):
        """Let the piece arrive, and give the field and the source of its `played` trigger."""
        player, card = self.turn_player, piece.card
        if card.type == "Enchantment":  # play.enchantment
            self.side.enchantments.append(card)
            return "middle", self.unit_at(player, "obelisk")
        if card.type == "Mutator" or piece.evolves:
            unit = yield from self.choose("place", choose_units(player, self.hosts(piece)))
            if card.type == "Mutator":  # play.mutator
                self.attach(unit, player, card)
            else:  # keyword.evolve
                unit.piece = replace(
                    unit.piece.with_attached(player, unit.card, self.seat(player)), card=card
                )
                unit.damage, unit.exhausted, unit.changed_sides = 0, False, False
            return unit.field, unit
        field = yield from self.choose(
            "place", {f"choose field {name}": name for name in self.fields_for(piece)}
        )
        return field, None if card.type == "Element" else self.arrive(player, field, piece)  # play.creature

"""Morfa, as `seeds/morfa.md` tells it: turns and actions."""

from dataclasses import replace
from functools import partial

from tests.models.morfa_effects import PASS, Effects, GameOver, choose_units
from tests.models.morfa_table import FIELDS, SAL, Trigger, Unit, first_payers

HAND_LIMIT = 6  # turn.hand-limit
LIBRARY_COST = 3  # action.library


def fixed_mana(active):
    return active.cost("mana")["n"] if active.cost("mana") else 0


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
        event = self.chance.popleft()
        assert event.kind == "toss"
        assert event.amount in (0, 1)
        return event.amount

    def take_turn(self):
        self.quick = True
        yield from self.take_actions(3)  # turn.actions
        if self.quick and self.side.quick_tokens:  # turn.quick
            bought = yield from self.choose("quick", {"quick token": True, "end turn": False})
            self.quick = False
            if bought:
                self.side.quick_tokens -= 1
                yield from self.take_actions(1)
        while len(self.side.hand) > HAND_LIMIT:
            piece = yield from self.take_piece("discard", self.turn_player, self.side.hand)
            self.discard(self.turn_player, piece)
            self.side.gain(1)

    def take_actions(self, actions):
        self.actions, self.swift = actions, True
        while self.actions:
            self.triggers_run = 0
            action = yield from self.choose("main", self.main_choices())
            yield from action() or ()  # An action that needs no decision is no generator.
            yield from self.resolve_waiting()
            self.stop_if_overflowed()

    def spend(self, swift=False):  # turn.swift
        if swift and self.swift:
            self.swift = False
        else:
            self.actions -= 1
            self.swift = self.actions > 0

    def main_choices(self):
        choices = {"end turn": self.end_turn, "rally": self.rally, "draw": self.draw_two}
        if self.side.mana >= LIBRARY_COST and self.side.library:
            choices["library draw"] = self.library_draw
        for field in FIELDS:
            if self.destinations(field, room=2) and self.advancers(field, []):
                choices[f"advance from {field}"] = partial(self.advance, field)
        for unit in self.creatures(self.turn_player):
            if unit.ready and self.orders(unit):
                choices[f"command {unit.place}"] = partial(self.command, unit)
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

    def library_draw(self):  # action.library
        self.spend(swift=True)
        self.side.mana -= LIBRARY_COST
        self.side.hand.append((yield from self.take_piece("library", self.turn_player, self.side.library)))

    def rally(self):  # action.rally, action.rally-all
        self.end_turn()
        player = self.turn_player
        for unit in self.units:
            if unit.owner == player and (unit.exhausted or self.options["rally_pays"] == "all"):
                unit.exhausted = False
                if not self.has(unit, "manaless"):  # keyword.manaless
                    self.side.gain(2 if unit.field == "middle" else 3)
        for card in self.side.enchantments:
            self.wait(Trigger(player, player, card, "rally", "middle", self.unit_at(player, "obelisk")))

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
        yield from self.move(picked, destination)

    def move(self, units, field):  # action.move
        for unit in sorted(units, key=Unit.order):
            unit.field, unit.place = field, self.free_places(unit.owner, field)[0]
            self.fire(unit, "move")  # trigger.move
        self.check_defeats()
        yield from self.exhaust(units)

    # Commands

    def orders(self, unit):
        """Each legal order: what carries it out, and whether it is Swift."""
        orders = {}
        for target in self.attack_targets(unit):
            orders[f"attack {target.place}"] = partial(self.attack, unit, target), False
        for field in self.destinations(unit.field, room=1):
            orders[f"move to {field}"] = partial(self.move, [unit], field), False
        texts = {"activate": (unit.owner, unit.card)}  # action.active
        for n, (owner, card) in enumerate(unit.piece.attached, 1):
            if card.type == "Mutator":
                texts[f"activate attached {n}"] = owner, card
        for name, (owner, card) in texts.items():
            for active in card.triggered("active"):
                if self.side.mana >= fixed_mana(active) + bool(active.cost("x")):
                    run = Trigger(unit.owner, owner, card, "active", unit.field, unit)
                    orders[name] = partial(self.activate, active, run), bool(active.cost("swift"))
        return orders

    def command(self, unit):  # action.command
        carry_out, swift = yield from self.choose("command", self.orders(unit))
        self.spend(swift)
        yield from carry_out()

    def activate(self, active, run):  # action.active
        self.side.mana -= fixed_mana(active)
        if active.cost("x"):  # action.x
            run.x = yield from self.choose("amount", {f"x {n}": n for n in range(1, self.side.mana + 1)})
            self.side.mana -= run.x
        if active.cost("tap"):
            yield from self.exhaust([run.source])
        yield from self.run(run)

    # Playing cards

    def play_card(self, card):  # play.cost
        player = self.turn_player
        self.spend(swift=bool(card.keyword("swift")))
        self.playing = yield from self.take_copy(player, self.side.hand, card, self.can_play)
        self.side.mana -= card["cost"]
        yield from self.pay(card["elements"])
        field, unit = yield from self.place(self.playing)
        if card.type != "Element":
            self.playing = None
        self.wait(Trigger(player, player, card, "played", field, unit))  # trigger.played
        self.check_defeats()
        yield from self.resolve_waiting()
        if card.type == "Element":  # play.element
            self.discard(player, self.playing)
            self.playing = None
        if card.type == "Creature" and unit in self.units and unit.ready and self.has(unit, "rush"):
            order = yield from self.choose("rush", self.orders(unit) | PASS)  # keyword.rush
            if order:
                carry_out, _ = order
                yield from carry_out()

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
                self.discard(self.turn_player, payer)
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
                unit.piece = unit.piece.with_attached(player, card)
            else:  # keyword.evolve
                unit.piece = replace(unit.piece.with_attached(player, unit.card), card=card)
                unit.damage, unit.exhausted = 0, False
            return unit.field, unit
        field = yield from self.choose(
            "place", {f"choose field {name}": name for name in self.fields_for(piece)}
        )
        if card.type == "Element":
            return field, None
        unit = Unit(player, field, self.free_places(player, field)[0], piece)  # play.creature
        self.units.append(unit)
        return field, unit

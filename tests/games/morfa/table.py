"""A Morfa table that a test lays out card by card, and then plays on."""

import json
from collections import Counter
from functools import cached_property

import overhand as oh
from tests.support import legal_names, play, position_of

FILLERS = [f"Filler {number}" for number in range(20)]
ELEMENTS = ("Sal", "Fire", "Water")


class Unit:
    """A unit by its card's name, wherever it has got to."""

    def __init__(self, table, owner, name):
        self.table, self.owner, self.name = table, owner, name

    @property
    def place(self):
        """None once it has left the field."""
        units = self.table.side(self.owner)["units"]
        return next((place for place, unit in units.items() if unit["card"] == self.name), None)

    def __getitem__(self, key):
        return self.table.side(self.owner)["units"][self.place][key]

    def total(self, key):
        return self.table.state._view(None)["_totals"][self.owner][self.place][key]

    @property
    def stats(self):
        return self.total("atk"), self.total("hp")

    @property
    def remaining_hp(self):
        return self.total("hp") - self["damage"]


class Table:
    """Player 0 is to move, and each player has 10 mana. The game starts when it is first looked at."""

    def __init__(self):
        self.options, self.position, self.head = {}, {}, {}
        self.sides = [{"mana": 10, "units": {"obelisk": {}, "pylon": {}}} for _ in range(2)]
        self._cards = [
            *({"name": name, "type": "Element", "cost": 0} for name in ELEMENTS),
            *({"name": name, "type": "Creature", "cost": 30, "atk": 1, "hp": 1} for name in FILLERS),
        ]
        self._owned = [Counter(), Counter()]

    def card(self, text="", type="Creature", *, name=None, cost=0, atk=2, hp=5, **columns):
        name = name or f"{type} {len(self._cards)}"
        stats = {"atk": atk, "hp": hp} if type == "Creature" else {}
        self._cards.append({"name": name, "type": type, "cost": cost, "text": text, **stats, **columns})
        return name

    def add(self, player, zone, name, **load):
        """Put a card that exists into a zone, laden with `load` if any is given."""
        self._owned[player][name] += 1
        for owner, attached in load.get("attached", ()):
            self._owned[owner][attached] += 1
        if zone in ("deck", "discard"):
            pile = self.sides[player].setdefault(zone, {})
            pile[name] = pile.get(name, 0) + 1
        else:
            self.sides[player].setdefault(zone, []).append({"card": name, **load} if load else name)
        return name

    def hold(self, text="", type="Creature", *, player=0, **columns):
        return self.add(player, "hand", self.card(text, type, **columns))

    def enchant(self, text, player=0):
        return self.add(player, "enchantments", self.card(text, "Enchantment"))

    def put(self, player, field, text="", *, mutators=(), covers=False, tokens=(0, 0), **more):
        marks = {key: more.pop(key) for key in ("damage", "rage", "barrier", "exhausted") if key in more}
        name = self.card(text, **more)
        attached = [self.card(mutator, "Mutator") for mutator in mutators] + ([self.card()] if covers else [])
        self._owned[player].update([name, *attached])
        units = self.sides[player]["units"]
        space = f"{field} {1 + sum(place.startswith(field) for place in units)}"
        load = {"atk": tokens[0], "hp": tokens[1], "attached": [[player, card] for card in attached]}
        units[space] = {"card": name, **load, **marks}
        return Unit(self, player, name)

    def crowd(self, player, field, count=8, text="", **more):
        return [self.put(player, field, text, **more) for _ in range(count)]

    def obelisk(self, player):
        return Unit(self, player, "Obelisk")

    def pylon(self, player):
        return Unit(self, player, "Pylon")

    def without_pylon(self, player):
        del self.sides[player]["units"]["pylon"]

    def stack_deck(self, player, *names):
        """Leave only these cards in a deck. The rest lie in the library, out of any draw's way."""
        self.sides[player]["deck"] = {}
        for name in names:
            self.add(player, "deck", name)
        self.sides[player].setdefault("library", []).extend(FILLERS * 3)

    @cached_property
    def state(self):
        library = dict.fromkeys(FILLERS[:2], 3)
        main = dict.fromkeys(FILLERS[2:], 3)
        decks = [{"main": main | owned, "library": library} for owned in self._owned]
        saved = {
            "game": "morfa",
            "options": self.options,
            "cards": {"format": 1, "cards": self._cards, "decks": decks},
            "player": 0,
            **self.head,
            "position": {**self.position, "players": self.sides},
        }
        return oh.State.from_json(json.dumps(saved))

    def __getitem__(self, key):
        return position_of(self.state)[key]

    def side(self, player):
        return self["players"][player]

    @property
    def mana(self):
        return self.side(0)["mana"]

    @property
    def hand(self):
        return self.side(0)["hand"]

    @property
    def legal(self):
        return legal_names(self.state)

    def do(self, *names):
        return play(self.state, *names)

    def choice(self, unit):
        return f"choose {'ally' if unit.owner == self.state.player else 'enemy'} {unit.place}"

    def choose(self, *units):
        for unit in units:
            self.do(self.choice(unit))

    def offers(self, *units):
        """Whether exactly these units can be chosen."""
        offered = {name for name in self.legal if name.startswith(("choose ally", "choose enemy"))}
        return offered == {self.choice(unit) for unit in units}

    def play(self, name, on=None):
        """Play a card, on a unit or in a field if that is a choice."""
        events = self.do(f"play {name}")
        if isinstance(on, str):
            events += self.do(f"choose field {on}")
        elif on and self["decision"] == "place":
            events += self.do(self.choice(on))
        return events

    def order(self, unit, order):
        """Command a creature. If it has only one order, the engine gives that."""
        events = self.do(f"command {unit.place}")
        return events + (self.do(order) if self["decision"] == "command" else [])

    def attack(self, unit, target):
        return self.order(unit, f"attack {target.place}")

    def move(self, unit, field):
        return self.order(unit, f"move to {field}")

    def orders(self, unit):
        """The orders of a creature that has two or more."""
        state = self.state.clone()
        play(state, f"command {unit.place}")
        assert position_of(state)["decision"] == "command"
        return legal_names(state)

    def can_attack(self, unit, *targets):
        """Whether exactly these are its targets."""
        attacks = {order for order in self.orders(unit) if order.startswith("attack")}
        return attacks == {f"attack {target.place}" for target in targets}

    def summoned(self, name, player=0):
        return Unit(self, player, name)

"""Setting up Tetraverse positions for tests.

Tiles go by column and row, as on a chessboard: row 1 is player 0's Outpost and row 6 is player 1's.
"""

import re
from collections import Counter
from functools import cached_property
from types import SimpleNamespace

import overhand as oh
from overhand.cards import Card
from overhand.engine.game import restore
from tests.games.tetraverse.traits import cards_by_owner
from tests.support import legal_names, play, position_of, set_up

_ROWS = ("p0 outpost", "p0 auxiliary", "p0 frontline", "p1 frontline", "p1 auxiliary", "p1 outpost")
_TILES = {f"{column}{number}": f"{row} {column}" for number, row in enumerate(_ROWS, 1) for column in "abcde"}
_SQUARES = {tile: square for square, tile in _TILES.items()}
_BEING = {"cost": 1, "health": 10, "mobility": 1, "dexterity": 6}
_COLUMNS = {
    "Anima": _BEING,
    "Tamer": _BEING,
    "Structure": {"cost": 1, "health": 10},
    "Equipment": {"dexterity": 1},
    "Consumable": {},
    "Castle": {},
}
_FILLERS = [f"Filler {number}" for number in range(14)]


class Table:
    """Lay out cards, then act. It starts as player 0's turn 3, with 10 mana each, and unplayable decks."""

    def __init__(self):
        self.options, self.turn, self.version = {}, 3, 2
        self._rows = {}
        self._units = {}
        self._sides = [
            {"hand": [], "deck": [], "bottom": [], "beyond": [], "traps": {}, "landscape": None, "mana": 10}
            for _ in range(2)
        ]
        self._exhausted = set()
        for filler in _FILLERS:
            self.card("Structure", name=filler, cost=20)
        self.castle(0)
        self.castle(1)

    # Laying out

    def card(self, type="Anima", text="", *, name=None, **columns):
        name = name or f"{type} {len(self._rows)}"
        self._rows[name] = {
            "name": name,
            "type": type,
            "text": text,
            **_COLUMNS.get(type, {"cost": 1}),
            **columns,
        }
        return name

    def put(self, owner, square, text="", *, type="Anima", status=None, **columns):
        name = self.card(type, text, **columns)
        self._units[_TILES[square]] = {"card": name, "owner": owner, "equipment": [], **(status or {})}
        return name

    def castle(self, owner, text="", **status):
        self.put(owner, ("c1", "c6")[owner], text, type="Castle", name=f"Castle {owner}", status=status)

    def wield(self, square, text="", **columns):
        self._units[_TILES[square]]["equipment"].append(name := self.card("Equipment", text, **columns))
        return name

    def hold(self, owner, type, text="", *, zone="hand", copies=1, **columns):
        self._sides[owner][zone] += [name := self.card(type, text, **columns)] * copies
        return name

    def trap(self, owner, square, text="Deal 1 damage.", **columns):
        self._sides[owner]["traps"][_TILES[square]] = name = self.card("Trap", text, **columns)
        return name

    def landscape(self, owner, square, text=""):
        self._sides[owner]["landscape"] = {"card": self.card("Landscape", text), "tile": _TILES[square]}

    def mana(self, owner, untapped, *, tapped=0):
        self._sides[owner].update(mana=untapped, tapped_mana=tapped)

    def exhaust_deck(self, owner):
        """Leave in the deck only what `hold` has put there."""
        self._exhausted.add(owner)

    @cached_property
    def state(self) -> oh.State:
        position = {"turn": self.turn, "first": 0, "phase": "main", "card": None}
        position |= {"players": self._sides, "units": self._units}
        lookup = SimpleNamespace(card=self._staged)
        decks = []
        for owner, cards in enumerate(cards_by_owner(position, lookup, None)):
            side = self._sides[owner]
            fillers = (_FILLERS * 3)[: 41 - cards.total()]
            side["beyond" if owner in self._exhausted else "deck"] += fillers
            attached = sum(unit.get("attached", 0) for unit in self._units.values() if unit["owner"] == owner)
            side["source"] = 20 - side["mana"] - side.get("tapped_mana", 0) - attached
            castle = Counter([f"Castle {owner}"])
            decks.append({"main": cards + Counter(fillers) - castle, "castle": castle})
        cards = {"format": 1, "cards": list(self._rows.values()), "decks": decks}
        game = restore(
            {"game": "tetraverse", "rules_version": self.version, "options": self.options, "cards": cards}
        )
        return set_up(game, (self.turn + 1) % 2, position)

    def _staged(self, name):
        return Card(
            0, name, "", (("manifests_from", self._rows[name].get("manifests_from")),), (), (), "", ()
        )

    # Acting

    def do(self, *actions):
        """Take actions such as "move c3" and "choose c4", and return all that happened."""
        return [event for action in actions for event in play(self.state, self._seated(action))]

    def end_turns(self, count=1):
        """The other player passes, if they are asked."""
        events = []
        for _ in range(count):
            events += self.do("end turn")
            events += self.do("pass") if self.position["phase"] == "response" else []
        return events

    def _seated(self, action):
        action = re.sub(r"\b[a-e][1-6]$", lambda square: _TILES[square[0]], action)
        return action.replace(f"p{self.state.player} ", "own ").replace(
            f"p{1 - self.state.player} ", "enemy "
        )

    # Looking

    @property
    def position(self):
        return position_of(self.state)

    def can(self, action):
        return self._seated(action) in legal_names(self.state)

    @property
    def choices(self):
        return {square for square in _TILES if self.can(f"choose {square}")}

    @property
    def occupied(self):
        """The tiles of every unit but the Castles."""
        return {_SQUARES[tile] for tile in self.position["units"]} - {"c1", "c6"}

    def __getitem__(self, square):
        return SimpleNamespace(**self.position["units"][_TILES[square]])

    def side(self, owner):
        return SimpleNamespace(**self.position["players"][owner])

    def damage(self, *squares):
        return [self[square].damage for square in squares]


def printed_tile(text, tile):
    """What a rendered board shows on a tile, as one line."""
    row, _, column = tile.rpartition(" ")
    lines = text[text.index(f"{row} |") :].partition("+-")[0].splitlines()[:-1]
    return " ".join(word for line in lines for word in line.split("|")[1 + "abcde".index(column)].split())


def squares(text):
    return set(text.split())

"""Setting up MORANA positions for tests, with cards written for the occasion."""

from collections import Counter
from functools import cached_property

from overhand.engine.game import restore
from overhand.games.morana.names import SITES
from tests.support import legal_names, play, position_of, set_up

IDLE_WARDEN = "Vigil: each ally has +0 Power. Invocation 9: draw 1 card."


def spirit(name, power=1, text="", *, cost=0, reborn_cost=1, **cells):
    """A row of a card sheet. The bands that `text` lacks do nothing."""
    bands = [f"{band}: give this +0 Power." for band in ("Omen", "Reborn") if f"{band}:" not in text]
    cells |= {"cost": cost, "power": power, "reborn_cost": reborn_cost, "text": " ".join([text, *bands])}
    return {"name": name, "type": "Spirit", **cells}


def warden(name, text=IDLE_WARDEN):
    return {"name": name, "type": "Warden", "text": text}


FILLERS = [spirit(f"Filler {number}", cost=9) for number in range(10)]


class Table:
    """The Commit of a turn. Lay it out first; the game starts when a player acts or it is looked at.

    Cards cost nothing unless they say so, decks are filled with cards that nobody can pay for, and on level
    Slava player 0 goes first.
    """

    def __init__(self, turn=7, slava=(0, 0), key=0, options=None, **position):
        self._options, self._key = options or {}, key
        self._position = {"turn": turn, "coin": (turn - 1) % 2, **position}
        self._sides = [{"slava": n, "hand": [], "nav": [], "sites": [[], [], []]} for n in slava]
        self._rows = {row["name"]: row for row in [*FILLERS, warden("Warden 0"), warden("Warden 1")]}
        self._decks = Counter(), Counter()
        self.events = []

    def _add(self, player, row):
        self._rows[row["name"]] = row
        self._decks[player][row["name"]] += 1
        return row["name"]

    def put(self, player, site, name, power=1, text="", *, cost=0, **traits):
        self._add(player, spirit(name, power, text, cost=cost))
        self._sides[player]["sites"][SITES.index(site)].append({"card": name, **traits})

    def fill(self, player, site, count=4):
        for number in range(count):
            self.put(player, site, f"Crowd {site.title()} {number}")

    def hold(self, player, *card, **cells):
        self._sides[player]["hand"].append(self._add(player, spirit(*card, **cells)))

    def bury(self, player, *card, **cells):
        self._sides[player]["nav"].append(self._add(player, spirit(*card, **cells)))

    def stack(self, player, *card, **cells):
        """Put a Spirit into the deck."""
        self._add(player, spirit(*card, **cells))

    def charm(self, player, name, text, cost=0):
        row = {"name": name, "type": "Charm", "cost": cost, "text": text}
        self._sides[player]["hand"].append(self._add(player, row))

    def warden(self, player, text):
        self._rows[f"Warden {player}"] = warden(f"Warden {player}", text)

    @cached_property
    def state(self):
        decks = []
        for player, cards in enumerate(self._decks):
            fillers = Counter([row["name"] for row in FILLERS * 2][: 20 - cards.total()])
            decks.append({"main": dict(cards + fillers), "warden": {f"Warden {player}": 1}})
        cards = {"format": 1, "cards": list(self._rows.values()), "decks": decks}
        game = restore({"game": "morana", "options": self._options, "cards": cards})
        return set_up(game, 0, {**self._position, "players": self._sides}, key=f"{self._key:x}")

    def do(self, *actions):
        self.events += play(self.state, *actions)

    def commit(self, *commits):
        """Commit for the player to move, and say done: "Wolf left", "reborn Moth right" or "invoke"."""
        for commit in commits:
            card, _, site = commit.rpartition(" ")
            self.do(card if card.startswith("reborn") else f"play {card}" if card else commit)
            if f"site {site}" in self.legal:
                self.do(f"site {site}")
        self.do("done")

    def flip(self, first=(), second=()):
        self.commit(*first)
        self.commit(*second)

    def cast(self, text, site="middle"):
        """Player 0 plays a Charm, and nothing else happens this turn."""
        self.charm(0, "Spell", text)
        self.flip([f"Spell {site}"])

    @property
    def legal(self):
        return legal_names(self.state)

    @property
    def position(self):
        return position_of(self.state)

    def side(self, player):
        return self.position["players"][player]

    def row(self, player, site):
        """The name in each slot."""
        return [spirit and spirit["card"] for spirit in self.side(player)["sites"][SITES.index(site)]]

    def powers(self, player):
        """The Power of each Spirit in play, by name."""
        return {s["card"]: s["power"] for site in self.side(player)["sites"] for s in site if s}

    def site_of(self, player, name):
        return next(site for site in SITES if name in self.row(player, site))

    def cards(self, kind):
        """The cards of the events of one kind, in order."""
        return [event.card for event in self.events if event.kind == kind]

    def slava_from_cards(self, player):
        return sum(event.amount for event in self.events if (event.kind, event.actor) == ("slava", player))

"""A table to set up by hand, with creatures made to measure. Spaces are named `a1` to `c4` throughout."""

from itertools import count

import overhand as oh
from overhand.engine.game import restore
from overhand.games.exara.cards import FORMAT
from tests.support import position_of, set_up

SPACES = [column + row for row in "1234" for column in "abc"]
SEAT_SPACES = [
    f"{row} {column}"
    for row in ("own far", "own near", "enemy near", "enemy far")
    for column in ("left", "middle", "right")
]


def creature_row(name, *levels):
    stats = {
        f"{stat}{level}": value
        for level, values in enumerate(levels, 1)
        for stat, value in zip(("atk", "spd", "def"), values, strict=True)
    }
    return {"name": name, "type": "Creature", **stats}


def game_with(rows, rosters, **options):
    decks = [{"roster": dict.fromkeys(roster, 1)} for roster in rosters]
    cards = FORMAT.load().to_json() | {"cards": rows, "decks": decks}
    return restore({"game": "exara", "options": options, "cards": cards})


class Creature:
    """One creature, as the table's position now has it."""

    def __init__(self, table, name):
        self.table, self.name = table, name

    @property
    def space(self):
        board = self.table.position["board"]
        return next((space for space in board if self.name in self.table.names_at(space)), None)

    @property
    def stack(self):
        return self.table.position["board"][self.space]

    @property
    def hp(self):
        return self._member["hp"]

    @property
    def exp(self):
        return self._member["exp"]

    @property
    def stats(self):
        """Its stack's atk, spd and def."""
        return tuple(
            self.table.sight(0)[stat][SPACES.index(self.space)] for stat in ("atk", "spd", "defence")
        )

    @property
    def _member(self):
        return next(member for member in self.stack["members"] if member["card"] == self.name)


class Table:
    def __init__(self):
        self.rows, self.rosters, self.board = [], ([], []), {}
        self.options, self.pools = {}, [0, 0]
        self.fallen = []
        self.state, self.events = None, []
        self._numbers = count(1)

    def recruit(self, owner, stats=(1, 1, 1), level_2=None, level_3=None):
        """Add a creature to a roster. Stats are (atk, spd, def), and stay as they were unless given."""
        name = f"Beast {next(self._numbers)}"
        self.rows.append(creature_row(name, stats, level_2 or stats, level_3 or level_2 or stats))
        self.rosters[owner].append(name)
        return Creature(self, name)

    def put(self, owner, space, *, atk=0, spd=1, defence=0, hp=1, exp=0, guard=0, **levels):
        """Put a creature on a space, beneath any that are there."""
        creature = self.recruit(owner, (atk, spd, defence), **levels)
        stack = self.board.setdefault(space, {"owner": owner, "members": [], "guard": guard, "waiting": True})
        stack["members"].append({"card": creature.name, "hp": hp, "exp": exp})
        return creature

    def ability(self, text, layout="spd", tier=1):
        name = f"Knack {next(self._numbers)}"
        self.rows.append({"name": name, "type": "Ability", "layout": layout, "tier": tier, "text": text})

    def holder(self, text, space="b2", owner=0, **numbers):
        """A creature with this text. Its highest stat is spd, so no `dummy` has the text too."""
        self.ability(text)
        return self.put(owner, space, **{"spd": 6, "hp": 3} | numbers)

    def dummy(self, owner, space, **numbers):
        return self.put(owner, space, **{"spd": 0} | numbers)

    def use(self, creature, *choices):
        """Start a creature's go, and use its first ability."""
        self.go(creature)
        self.do("ability 1", *choices)

    def go(self, creature, *, movement=None, turn=1, last_loss=0, favoured=0, last=False):
        """Start at the beginning of a creature's go. All others wait, unless it is the `last`."""
        space = next(at for at, stack in self.board.items() if stack["members"][0]["card"] == creature.name)
        for at, stack in self.board.items():
            stack["waiting"] = at != space and not last
        for owner, roster in enumerate(self.rosters):
            while len(roster) < 6:
                self.recruit(owner)
            # A player with no hp would have lost already.
            if not self.pools[owner] and all(stack["owner"] != owner for stack in self.board.values()):
                self.pools[owner] = 1
        placed = {member["card"] for stack in self.board.values() for member in stack["members"]}
        gone = placed | set(self.fallen)
        if movement is None:
            movement = sum(self._spd(member) for member in self.board[space]["members"])
        position = {
            "turn": turn,
            "last_loss": last_loss,
            "favoured": favoured,
            "pools": self.pools,
            "reserves": [[name for name in roster if name not in gone] for roster in self.rosters],
            "board": self.board,
            "plans": None,
            "go": {"space": space, "movement": movement, "bonus": 0, "aiming": None}
            | {"attacked": False, "used_ability": False},
        }
        game = game_with(self.rows, self.rosters, **self.options)
        self.state = set_up(game, self.board[space]["owner"], position)

    def new_turn(self, after, *, turn=2, favoured=0):
        """Start as a turn begins, by ending the last go of the one before."""
        self.go(after, turn=turn - 1, favoured=1 - favoured, last=True)
        self.do("end go")

    def new_game(self, seed=0):
        self.state = oh.make("exara", decks=("fangs", "bastion")).new(seed=seed)

    def do(self, *actions):
        """Take actions, and keep all their events."""
        self.events = []
        for action in actions:
            assert action in self.legal
            self.events += self.state.step(self.actions()[action], events=True)

    @property
    def legal(self):
        return set(self.actions())

    def spaces_for(self, verb):
        return {action.split()[1] for action in self.legal if action.startswith(f"{verb} ")}

    @property
    def position(self):
        return position_of(self.state)

    @property
    def going(self):
        """The name of the top member of the stack whose go it is."""
        return self.names_at(self.position["go"]["space"])[0]

    @property
    def movement(self):
        return self.position["go"]["movement"]

    def names_at(self, space):
        return [member["card"] for member in self.position["board"][space]["members"]]

    def sight(self, player):
        return self.state.observe(player).view(self.state.game.observation_dtype)[0]

    def order_of_goes(self):
        """End each go until the turn is over, and say whose they were."""
        order, turn = [], self.position["turn"]
        while self.position["turn"] == turn:
            order.append(self.going)
            self.do("end go")
        return order

    def _spd(self, member):
        row = next(row for row in self.rows if row["name"] == member["card"])
        return row[f"spd{1 + (member['exp'] >= 6) + (member['exp'] >= 15)}"]

    def actions(self):
        absolute = dict(zip(SEAT_SPACES, SPACES[::-1] if self.state.player else SPACES, strict=True))
        actions = {}
        for action in self.state.legal_actions():
            verb, _, rest = self.state.game.action_name(action).partition(" ")
            actions[f"{verb} {absolute.get(rest, rest)}".strip()] = action
        return actions

"""exa-ρα's spaces, creatures and stacks, and what a plan and a go remember."""

from dataclasses import asdict, dataclass, field
from itertools import product
from typing import NamedTuple

PLAYERS = (0, 1)
STATS = ("atk", "spd", "def")
DEEDS = ("move", "attack", "ability")
SPANS = ("end_of_turn", "permanent", "through_next_turn", "until_next_go", "through_next_go", "this_go")
TIMES = ("this_turn", "next_turn", "until_next_go")  # mark.grants
BARS = ("no move", "no attack", "no ability", "no fuse")  # effect.bind
HARMS = ("attacked", "targeted", "pushed", "moved", "devolved", "poisoned")
GRANTS = (*BARS, *(f"not {harm}" for harm in HARMS), "first", "last", "not damaged")
LEVEL_STARTS = {1: 0, 2: 6, 3: 15}  # exp.levels


def filled(keys):
    """Those of a position's optional keys that are not 0, null or empty."""
    return {key: value for key, value in keys.items() if value}


def in_order(stacks):
    return sorted(stacks, key=lambda stack: stack.space)


def forwards(player):
    """The change of row that leads towards the opponent's far row."""
    return 1 if player == 0 else -1


def sign(number):
    return (number > 0) - (number < 0)


class Space(NamedTuple):
    """Spaces sort in the board's order (board.spaces)."""

    row: int
    column: int

    @property
    def name(self):
        return f"{'abc'[self.column]}{self.row}"

    @property
    def side(self):
        return 0 if self.row <= 2 else 1

    @property
    def far(self):
        return self.row in (1, 4)

    def seen_by(self, player):
        columns = ["left", "middle", "right"] if player == 0 else ["right", "middle", "left"]
        side = "own" if self.side == player else "enemy"
        return f"{side} {'far' if self.far else 'near'} {columns[self.column]}"

    def plus(self, rows, columns):
        return Space(self.row + rows, self.column + columns)

    def distance(self, other):
        return abs(self.row - other.row) + abs(self.column - other.column)

    def away_from(self, other):  # effect.push
        """The change of row and of column with which a push from there moves a stack that is here."""
        rows, columns = self.row - other.row, self.column - other.column
        return (sign(rows), 0) if rows else (0, sign(columns))

    def touches(self, other):
        return self.distance(other) == 1  # board.adjacent

    def touches_corner(self, other):
        return abs(self.row - other.row) == abs(self.column - other.column) == 1


SPACES = [Space(row, column) for row in (1, 2, 3, 4) for column in range(3)]


@dataclass(eq=False)
class Creature:
    card: object
    hp: int
    exp: int = 0

    def __post_init__(self):
        self.columns = dict(self.card.columns)

    @property
    def level(self):  # exp.levels
        return 1 if self.exp < LEVEL_STARTS[2] else 2 if self.exp < LEVEL_STARTS[3] else 3

    def stat(self, name):
        return self.columns[f"{name}{self.level}"]


class Token(Creature):  # effect.summon
    """Its card is the Ability card that summoned it."""

    def __init__(self, card, effect):
        super().__init__(card, effect["n"])
        self.stats = {"atk": effect["atk"], "spd": effect["spd"], "def": effect["defence"]}

    def stat(self, name):
        return self.stats[name]


@dataclass
class Poison:  # effect.poison
    hp: int
    at: str
    turns: int = 0
    until_evolved: bool = False


@dataclass
class Borrowing:  # effect.mimic
    layout: str
    duration: str


def no_boosts():
    return dict.fromkeys(STATS, 0)


@dataclass(eq=False)
class Stack:
    owner: int
    space: Space
    members: list
    guard: int = 0
    waiting: bool = False
    boosts: dict = field(default_factory=lambda: {span: no_boosts() for span in SPANS})
    hindered: set = field(default_factory=set)
    poison: Poison | None = None
    walked: int = 0
    tired: set = field(default_factory=set)
    grants: dict = field(default_factory=lambda: {time: set() for time in TIMES})
    counters: int = 0
    borrowed: Borrowing | None = None

    @property
    def top(self):
        return self.members[0]

    @property
    def gone(self):
        return not self.members

    @property
    def is_token(self):
        return not self.gone and isinstance(self.top, Token)

    @property
    def fused(self):
        return len(self.members) > 1

    @property
    def hp(self):
        return sum(member.hp for member in self.members)

    @property
    def level(self):
        return max(member.level for member in self.members)  # fuse.level

    def printed(self, stat):
        return sum(member.stat(stat) for member in self.members)  # fuse.stats

    def boosted(self, stat):  # stat.total
        boost = sum(boosts[stat] for boosts in self.boosts.values())
        return max(0, self.printed(stat) + min(27, max(-27, boost)))

    def layout(self):  # ability.layout
        stats = {name: self.printed(name) for name in STATS}
        highest = [name for name in stats if stats[name] == max(stats.values())]
        return {1: highest[0], 2: "two equal", 3: "all equal"}[len(highest)]

    def build(self):  # ability.table, token.limits
        """Its own layout and its number of members, which settle its cards unless it has borrowed."""
        return ("none", 0) if self.gone or self.is_token else (self.layout(), len(self.members))

    def layout_of_cards(self):  # effect.mimic
        return self.borrowed.layout if self.borrowed and not self.is_token else self.build()[0]

    def is_granted(self, grant):  # mark.grants
        return grant in self.grants["this_turn"] or grant in self.grants["until_next_go"]

    def grant(self, grants, duration):  # mark.grants
        times = {"end_of_turn": ["this_turn"], "through_next_turn": ["this_turn", "next_turn"]}
        for time in times.get(duration, [duration]):
            self.grants[time].update(grants)

    def add_counters(self, n):  # effect.mark
        self.counters = min(27, self.counters + n)

    def end_borrowing(self, duration):  # effect.mimic
        if self.borrowed and self.borrowed.duration == duration:
            self.borrowed = None

    def add_boost(self, span, changes):
        for stat, change in changes.items():
            self.boosts[span][stat] += change
        self.cut_boosts()

    def cut_boosts(self):  # stat.boost
        for stat in STATS:
            room = self.printed(stat) + sum(min(27, max(0, boosts[stat])) for boosts in self.boosts.values())
            for boosts in self.boosts.values():
                boosts[stat] = min(27, max(boosts[stat], -27, -room))

    def cleanse(self):  # effect.cleanse
        for span, stat in product(SPANS, STATS):
            self.boosts[span][stat] = max(0, self.boosts[span][stat])
        self.poison, self.hindered = None, set()
        for grants in self.grants.values():  # mark.cleansed
            grants.difference_update(BARS, ["last"])
        if self.borrowed and self.borrowed.layout == "none":
            self.borrowed = None

    def end_boosts(self, span):  # stat.duration
        self.boosts[span] = no_boosts()
        self.cut_boosts()

    def carry_boosts(self, span, to):  # stat.duration
        self.boosts[to] = self.boosts[span]
        self.end_boosts(span)

    def end_turn(self):  # stat.duration, amount.read, trigger.once-a-turn
        self.carry_boosts("through_next_turn", to="end_of_turn")
        self.walked, self.tired = 0, set()
        self.grants |= {"this_turn": self.grants["next_turn"], "next_turn": set()}  # mark.grants
        self.end_borrowing("end_of_turn")
        if self.borrowed and self.borrowed.duration == "through_next_turn":
            self.borrowed.duration = "end_of_turn"

    def take_in(self, lower):  # fuse.onto, fuse.ends-go
        self.space, self.guard, self.walked = lower.space, 0, lower.walked
        self.members += lower.members
        self.hindered |= lower.hindered
        self.tired |= lower.tired
        self.poison = self.poison or lower.poison  # effect.poison
        self.borrowed = self.borrowed or lower.borrowed  # mark.kept
        self.add_counters(lower.counters)
        for time in TIMES:
            self.grants[time] |= lower.grants[time]
        for span, stat in product(SPANS, STATS):  # stat.boost
            self.boosts[span][stat] += lower.boosts[span][stat]
        self.cut_boosts()

    def set_exp(self, exp):
        self.top.exp = min(15, max(0, exp))  # exp.levels, fuse.top
        self.cut_boosts()

    def lose_top(self):
        member = self.members.pop(0)
        self.cut_boosts()
        return member

    def position(self, plain):
        members = [{"card": m.card.name, "hp": m.hp, "exp": m.exp} for m in self.members]
        keys = {"owner": self.owner, "members": members, "guard": self.guard, "waiting": self.waiting}
        boosts = {span: filled(stats) for span, stats in self.boosts.items()}
        more = {
            "boost": boosts.pop("end_of_turn"),
            "lasting": filled(boosts),
            "hindered": sorted(self.hindered, key=DEEDS.index),
            "poison": self.poison and filled(asdict(self.poison)),
            "walked": self.walked,
            "tired": sorted(self.tired),
            "granted": filled({time: sorted(self.grants[time], key=GRANTS.index) for time in TIMES}),
            "counters": self.counters,
            "borrowed": self.borrowed and asdict(self.borrowed),
        }
        return keys if plain else keys | filled(more)


@dataclass
class Plan:
    creatures: dict = field(default_factory=dict)
    card: object = None
    hp: int | None = None
    ready: bool = False

    def position(self):
        creatures = [
            {"card": creature.card.name, "hp": creature.hp, "space": space.name}
            for space, creature in sorted(self.creatures.items())
        ]
        card = self.card and self.card.name
        return {"creatures": creatures, "card": card, "hp": self.hp, "ready": self.ready}


@dataclass
class Go:
    stack: Stack
    hindered: set
    movement: int = 0
    bonus: int = 0
    attacks: int = 0
    used_ability: bool = False
    aiming: int | None = None
    steps: int = 0
    extra_attacks: int = 0
    dealt: int = 0
    foe: Stack | None = None
    piercing: set = field(default_factory=set)

    def position(self, plain):
        keys = {
            "space": self.stack.space.name,
            "movement": self.movement,
            "bonus": self.bonus,
            "attacked": self.attacks > 0,
            "used_ability": self.used_ability,
            "aiming": self.aiming,
        }
        more = {
            "hindered": sorted(self.hindered, key=DEEDS.index),
            "steps": self.steps,
            "extra_attacks": self.extra_attacks,
            "dealt": self.dealt,
            "more_attacks": max(0, self.attacks - 1),
            "foe": self.foe and self.foe.space.name,
            "piercing": sorted(self.piercing),
        }
        return keys if plain else keys | filled(more)

"""exa-ρα, as `seeds/exara.md` tells it."""

from dataclasses import asdict, dataclass, field
from itertools import count
from typing import NamedTuple

from tests.models.decisions import Decisions

PLAYERS = (0, 1)
LEVEL_STARTS = {1: 0, 2: 6, 3: 15}  # exp.levels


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

    def touches(self, other):
        return abs(self.row - other.row) + abs(self.column - other.column) == 1  # board.adjacent

    def cost_to(self, other):
        return 2 if other.far and not self.far else 1  # move.far-row


SPACES = [Space(row, column) for row in (1, 2, 3, 4) for column in range(3)]


@dataclass(eq=False)
class Creature:
    card: object
    hp: int
    exp: int = 0

    @property
    def level(self):
        return max(level for level, start in LEVEL_STARTS.items() if self.exp >= start)

    def stat(self, name):
        return self.card[f"{name}{self.level}"]

    def gain(self, exp):
        self.exp = min(15, self.exp + exp)  # exp.levels


@dataclass(eq=False)
class Stack:
    owner: int
    space: Space
    members: list
    guard: int = 0
    waiting: bool = False

    @property
    def top(self):
        return self.members[0]

    @property
    def level(self):
        return max(member.level for member in self.members)  # fuse.level

    def stat(self, name):
        return sum(member.stat(name) for member in self.members)  # fuse.stats

    def layout(self):  # ability.layout
        stats = {name: self.stat(name) for name in ("atk", "spd", "def")}
        highest = [name for name in stats if stats[name] == max(stats.values())]
        return {1: highest[0], 2: "two equal", 3: "all equal"}[len(highest)]

    def position(self):
        members = [{"card": m.card.name, "hp": m.hp, "exp": m.exp} for m in self.members]
        return {"owner": self.owner, "members": members, "guard": self.guard, "waiting": self.waiting}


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
    movement: int
    bonus: int = 0
    attacked: bool = False
    used_ability: bool = False
    aiming: int | None = None


class Model(Decisions):
    def __init__(self, options, cards, chance):
        self.options = options
        self.ability_cards = [card for card in cards.cards if card.type == "Ability" and options["abilities"]]
        toss = chance.popleft()  # setup.start
        assert toss.kind == "toss"
        assert toss.amount in PLAYERS
        self.favoured = toss.amount
        self.pools = [6, 6]
        self.reserves = [sorted(deck["roster"], key=lambda card: card.index) for deck in cards.decks]
        self.stacks = []
        self.last_loss = 0
        self.plans = self.go = self.native = self.end_reason = None
        self.truncated = False
        self.returns = [0, 0]
        self.start(self.play(), chance)

    @property
    def scores(self):  # end.scores
        return [self.pools[p] + sum(m.hp for s in self.stacks_of(p) for m in s.members) for p in PLAYERS]

    def position(self):
        return {
            "turn": self.turn,
            "last_loss": self.last_loss,
            "favoured": self.favoured,
            "pools": list(self.pools),
            "reserves": [[card.name for card in reserve] for reserve in self.reserves],
            "board": {stack.space.name: stack.position() for stack in self.board()},
            "plans": self.plans and [plan.position() for plan in self.plans],
            "go": self.go and {"space": self.native.space.name, **asdict(self.go)},
        }

    def ask_space(self, player, spaces):
        return self.ask_unless_forced(player, {f"at {space.seen_by(player)}": space for space in spaces})

    def board(self):
        return sorted(self.stacks, key=lambda stack: stack.space)

    def stacks_of(self, player):
        return [stack for stack in self.board() if stack.owner == player]

    def at(self, space):
        return next((stack for stack in self.stacks if stack.space == space), None)

    # Turns

    def play(self):
        self.end_reason = yield from self.turns()
        self.truncated = self.end_reason != "hp"
        if not self.truncated and any(self.scores):  # end.hp, end.draw
            self.returns = [1 if score else -1 for score in self.scores]
        for stack in self.stacks:
            stack.waiting = False
        yield from self.ask(-1, {})

    def turns(self):
        for turn in count(1):
            self.turn = turn
            yield from self.placement()
            while any(stack.waiting for stack in self.stacks):
                yield from self.take_go(self.next_to_go())
                if 0 in self.scores:
                    return "hp"
            if turn - self.last_loss >= self.options["max_quiet_turns"]:
                return "max_quiet_turns"  # end.quiet
            if turn == self.options["max_turns"]:
                return "max_turns"  # end.cap
            self.favoured = 1 - self.favoured  # order.favoured

    def next_to_go(self):
        waiting = [stack for stack in self.stacks if stack.waiting]
        speed = max(stack.stat("spd") for stack in waiting)  # order.fastest
        owners = {stack.owner for stack in waiting if stack.stat("spd") == speed}
        player = self.favoured if self.favoured in owners else 1 - self.favoured  # order.favoured
        peers = [stack for stack in self.stacks_of(player) if stack.stat("spd") == speed]  # order.rotation
        peers.sort(key=lambda stack: stack.top.card.index)
        start = (self.turn - 1) % len(peers)
        return next(stack for stack in peers[start:] + peers[:start] if stack.waiting)

    # Placement

    def placement(self):
        self.plans = [Plan(), Plan()]
        for player, plan in enumerate(self.plans):
            plan.ready = not self.can_place(player)  # place.asked
        for player in PLAYERS:
            yield from self.make_plan(player)
        for player, plan in enumerate(self.plans):  # place.reveal
            for space, creature in plan.creatures.items():
                self.reserves[player].remove(creature.card)
                self.pools[player] -= creature.hp
                self.stacks.append(Stack(player, space, [creature]))
        self.plans = None
        for stack in self.stacks:
            stack.waiting = True

    def hp_left(self, player):
        return self.pools[player] - sum(creature.hp for creature in self.plans[player].creatures.values())

    def spaces_left(self, player):
        planned = self.plans[player].creatures
        return [s for s in SPACES if s.side == player and not self.at(s) and s not in planned]

    def can_place(self, player):
        return self.hp_left(player) > 0 and len(self.spaces_left(player)) > 0

    def make_plan(self, player):  # place.steps, place.forced
        plan = self.plans[player]
        while self.can_place(player):
            used = [creature.card for creature in plan.creatures.values()]
            choices = {f"place {card.name}": card for card in self.reserves[player] if card not in used}
            if plan.creatures:
                choices["ready"] = None  # place.mandatory
            plan.card = yield from self.ask(player, choices)
            if plan.card is None:
                break
            amounts = {f"hp {hp}": hp for hp in range(1, self.hp_left(player) + 1)}
            plan.hp = yield from self.ask_unless_forced(player, amounts)
            space = yield from self.ask_space(player, self.spaces_left(player))
            plan.creatures[space] = Creature(plan.card, plan.hp)
            plan.card = plan.hp = None
        plan.ready = True

    # A go

    def take_go(self, stack):
        stack.waiting = False  # order.once
        stack.guard = 0  # go.start
        self.native, self.go = stack, Go(movement=stack.stat("spd"))
        while stack.members and 0 not in self.scores:  # go.forced, end.hp
            verb, what = yield from self.ask_unless_forced(stack.owner, self.go_choices(stack))
            match verb:
                case "move":
                    self.move(stack, what)
                case "attack":
                    self.go.attacked = True  # attack.once
                    self.strike(self.at(what), stack.stat("atk") + self.go.bonus)
                case "ability":
                    yield from self.use(what)
                case "fuse":
                    self.fuse(stack, self.at(what))
                case "defuse":
                    self.defuse(stack, what)
            if verb in ("fuse", "defuse", "end go"):  # fuse.ends-go, fuse.defuse
                break
        self.native = self.go = None

    def go_choices(self, stack):  # go.choices
        choices = {"end go": ("end go", None)}
        for space in filter(stack.space.touches, SPACES):
            for verb in self.verbs_towards(stack, space):
                choices[f"{verb} {space.seen_by(stack.owner)}"] = (verb, space)
        for card in filter(self.can_use, self.ability_cards):
            choices[f"ability {card['tier']}"] = ("ability", card)
        return choices

    def verbs_towards(self, stack, space):
        other = self.at(space)
        if other and other.owner != stack.owner:
            return [] if self.go.attacked else ["attack"]  # attack.once
        if stack.space.cost_to(space) > self.go.movement:
            return []
        if other is None:
            return ["move", "defuse"] if len(stack.members) > 1 else ["move"]  # move.step, fuse.defuse
        if stack.level + other.level >= 4 and len(stack.members + other.members) <= 3:
            return ["fuse"]  # fuse.levels, fuse.limit
        return []

    def move(self, stack, space):
        self.go.movement -= stack.space.cost_to(space)
        stack.space = space
        stack.top.gain(1)  # exp.moved

    def fuse(self, upper, lower):  # fuse.onto, fuse.ends-go
        self.move(upper, lower.space)
        self.stacks.remove(lower)
        upper.members += lower.members
        upper.guard = 0

    def defuse(self, stack, space):  # fuse.defuse
        leaver = Stack(stack.owner, stack.space, [stack.members.pop(0)])
        self.stacks.append(leaver)
        self.move(leaver, space)
        stack.guard = 0

    # Damage

    def strike(self, victim, points, piercing=False):
        if not piercing:
            points -= victim.stat("def") + victim.guard  # damage.def
        lost = 0
        while points > 0 and victim.members:  # damage.points
            member, level = victim.top, victim.top.level
            points -= 1
            lost += 1
            member.hp -= 1
            member.gain(1)
            self.last_loss = self.turn
            if member.hp == 0:
                victim.members.remove(member)  # damage.last-hp, fuse.excess
            elif member.level > level and not piercing:
                points -= member.stat("def")  # damage.evolve
        if not victim.members:
            self.stacks.remove(victim)
        if victim is not self.native:
            self.native.top.gain(lost)  # exp.dealt, effect.damage

    # Abilities

    def find(self, selector):  # ability.selectors
        if selector.id == "this":
            return [self.native]
        enemies = self.stacks_of(1 - self.native.owner)
        if selector.id in ("an_adjacent", "each_adjacent"):
            return [enemy for enemy in enemies if enemy.space.touches(self.native.space)]
        return enemies

    def can_use(self, card):  # ability.table, ability.use
        return (
            not self.go.used_ability
            and card["layout"] == self.native.layout()
            and card["tier"] <= len(self.native.members)
            and cost_of(card) <= self.go.movement
            and all(self.find(selector) for selector in selectors_of(card))
        )

    def use(self, card):
        aim = None
        for selector in filter(is_chosen, selectors_of(card)):  # ability.target
            self.go.aiming = card["tier"]
            aim = yield from self.ask_space(self.native.owner, [stack.space for stack in self.find(selector)])
        self.go.aiming = None
        self.go.used_ability = True
        self.go.movement -= cost_of(card)  # ability.resolve
        for effect in card.abilities[0].effects:
            if not self.native.members:
                break
            selector = effect.get("target")
            stacks = self.find(selector) if selector else [self.native]
            if selector and is_chosen(selector):
                stacks = [stack for stack in stacks if stack.space == aim]
            for stack in stacks:
                self.apply(effect, stack)

    def apply(self, effect, stack):
        match effect.id:
            case "atk":  # effect.atk
                self.go.bonus += effect["n"]
            case "def":  # effect.def
                stack.guard += effect["n"]
            case "movement":  # effect.movement
                self.go.movement += effect["n"]
            case "exp":  # effect.exp
                stack.top.gain(effect["n"])
            case "damage":  # effect.damage
                self.strike(stack, effect["n"])
            case "pierce":  # effect.pierce
                self.strike(stack, effect["n"], piercing=True)
            case "push":  # effect.push
                here, there = self.native.space, stack.space
                beyond = Space(2 * there.row - here.row, 2 * there.column - here.column)
                if beyond in SPACES and not self.at(beyond):
                    stack.space = beyond
            case "devolve":  # effect.devolve
                if stack.top.level > 1:
                    stack.top.exp = LEVEL_STARTS[stack.top.level - 1]
            case unknown:
                raise AssertionError(f"The seed has no verb {unknown!r}.")


def cost_of(card):
    cost = card.abilities[0].cost("movement")
    return cost["n"] if cost else 0


def selectors_of(card):
    return [effect["target"] for effect in card.abilities[0].effects if effect.get("target")]


def is_chosen(selector):
    return selector.id in ("an_enemy", "an_adjacent")

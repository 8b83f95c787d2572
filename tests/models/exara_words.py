"""exa-ρα's selectors, amounts and conditions."""

from tests.models.exara_cards import GROUPS
from tests.models.exara_pieces import filled, forwards, in_order

IT_AT_FIRST = {  # select.it
    **dict.fromkeys(("attack", "after_attack", "deals", "ally_attacked"), "defender"),
    **dict.fromkeys(("attacked", "after_attacked", "wounded", "approach"), "attacker"),
}


def compares(number, bound, n):
    return {"less": number <= n, "more": number >= n, "exactly": number == n}[bound]


def fits_side(side, viewer, owner):
    return side == "either" or (side == "ally") == (viewer == owner)  # group.side


def states_of(stack):  # group.filter, group.waiting
    states = ["any", "fused" if stack.fused else "unfused", "waiting" if stack.waiting else "finished"]
    return [*states, "poisoned"] if stack.poison else states


def those_with(end, numbers):
    return [stack for stack, number in numbers.items() if number == end(numbers.values())]


class Reading:
    """The table as one ability or passive sees it from its source."""

    def __init__(self, table, source, trigger):
        self.table, self.source, self.trigger = table, source, trigger
        self.it = self.named(IT_AT_FIRST[trigger]) if trigger in IT_AT_FIRST else []
        self.that_much = None  # until an effect sets it
        self.had = None  # under a `fall`
        self.did = self.felled = self.skipped = False

    @property
    def own_go(self):
        go = self.table.go
        return go if go and go.stack is self.source else None

    @property
    def moved(self):  # amount.read
        if self.own_go:
            return self.own_go.steps
        return 0 if self.source.gone else self.source.walked

    def number(self, stack, name):  # group.filter
        match name:
            case "hp":
                return stack.hp
            case "exp":
                return stack.top.exp
            case "level":
                return stack.level
            case "counters":  # effect.mark
                return stack.counters
        if self.trigger == "passive":
            return min(117, stack.boosted(name))  # passive.holds
        return self.table.total(stack, name)

    # Selectors

    def find(self, selector, allowed=lambda stack: True):
        """In the board's order. For `one`, `several` and `random`, all that it could be."""
        if selector.id in GROUPS:
            return self.group(selector, allowed)
        return list(filter(allowed, self.named(selector.id)))

    def first(self, selector):
        return next(iter(self.find(selector)), None)

    def named(self, name):
        go = self.table.go
        match name:
            case "this":  # ability.selectors
                stacks = [self.source]
            case "attacker":  # select.combat
                stacks = [go.stack] if go and go.stack.owner != self.source.owner else []
            case "defender":
                stacks = [go.foe] if go and go.foe else []
            case "it":  # select.it
                stacks = self.it
            case unknown:
                raise AssertionError(f"The seed has no selector {unknown!r}.")
        return in_order(stack for stack in stacks if not stack.gone)

    def group(self, term, allowed=lambda stack: True):
        slots = dict(term.args)
        stacks = [stack for stack in self.table.board() if self.passes(stack, slots) and allowed(stack)]
        if slots["limit"].id == "extreme":  # group.extreme
            end = max if slots["limit"]["end"] == "highest" else min
            stacks = those_with(end, {stack: self.number(stack, slots["limit"]["stat"]) for stack in stacks})
        if slots["near"] == "nearest":
            stacks = those_with(min, filled({s: s.space.distance(self.source.space) for s in stacks}))
        return stacks

    def passes(self, stack, slots):
        return (
            fits_side(slots["side"], self.source.owner, stack.owner)
            and (slots["other"] == "any" or stack is not self.source)
            and (slots["near"] != "adjacent" or stack.space.touches(self.source.space))
            and slots["state"] in states_of(stack)
            and slots["level"] in ("any", f"level {stack.level}")
            and self.in_range(stack.space, slots["range"])
            and self.in_place(stack.space, slots["place"])
            and self.in_limit(stack, slots["limit"])
        )

    def in_range(self, space, reach):  # group.range
        match reach.id:
            case "beside":
                return space.touches(self.source.space)
            case "within":
                return 1 <= space.distance(self.source.space) <= reach["n"]
            case "beside_it":
                return any(space.touches(stack.space) for stack in self.named("it"))
            case "flanking_it":  # group.line
                return any(space.touches(s.space) and space.row == s.space.row for s in self.named("it"))
            case "beyond_it":
                here = self.source.space
                pushed = [stack.space for stack in self.named("it") if stack.space != here]
                return any(space == start.plus(*start.away_from(here)) for start in pushed)
            case "in_row_of_it":  # group.rank
                return any(space.row == stack.space.row for stack in self.named("it"))
            case "in_column_of_it":
                return any(space.column == stack.space.column for stack in self.named("it"))
        return True

    def in_place(self, space, place):  # group.place
        if place == "anywhere":
            return True
        here, ahead = self.source.space, forwards(self.source.owner)
        yours = space.side == self.source.owner
        return {
            "in this row": space.row == here.row,
            "in this column": space.column == here.column,
            "in line": space.row == here.row or space.column == here.column,
            "in front": space == here.plus(ahead, 0),
            "behind": space == here.plus(-ahead, 0),
            "in a far row": space.far,
            "in a near row": not space.far,
            "in your far row": yours and space.far,
            "in your near row": yours and not space.far,
            "on your side": yours,
            "in the enemy far row": not yours and space.far,
            "in the enemy near row": not yours and not space.far,
            "on the enemy side": not yours,
        }[place]

    def in_limit(self, stack, limit):  # group.filter
        if limit.id in ("no_limit", "extreme"):
            return True
        if limit.id == "relative":  # group.relative
            if self.source.gone:
                return False
            lead = self.number(stack, limit["stat"]) - self.number(self.source, limit["stat"])
            return lead > 0 if limit["way"] == "higher" else lead < 0
        return compares(self.number(stack, limit["stat"]), limit.get("bound", "exactly"), limit["n"])

    # Amounts

    def amount(self, effect):
        """An effect's `n` times its `per`, or None if it has no number."""
        n, per = effect.get("n"), effect.get("per")
        if n is None:
            return None
        return (n if isinstance(n, int) else self.read(n)) * (self.read(per) if per else 1)

    def read(self, amount):  # amount.read, amount.per
        match amount.id:
            case "stat" | "own" | "half":
                stacks = self.named("this" if amount.id == "own" else amount["of"].id)
                number = self.number(stacks[0], amount["stat"]) if stacks else 0
                return number // 2 if amount.id == "half" else number  # amount.half
            case "count" | "per":
                return len(self.group(amount))
            case "moved" | "per_step":
                return self.moved
            case "that_much" if self.that_much is not None:  # amount.that-much
                return self.that_much
            case "that_much":
                return self.table.go.dealt if self.table.go else 0
            case "once":
                return 1
            case "per_member":
                return len(self.source.members)
            case "per_partner":
                return len(self.source.members[1:])
            case "per_level":
                return 0 if self.source.gone else self.source.level
            case "per_counter":  # effect.mark
                return 0 if self.source.gone else self.source.counters
            case "had":  # amount.had
                return self.had[amount["stat"]]
        raise AssertionError(f"The seed has no amount {amount.id!r}.")

    # Conditions

    def holds_in(self, sentences, index):
        """Whether the condition of one of a card's passives holds now (condition.otherwise)."""
        condition = sentences[index].condition
        if condition and condition.id == "otherwise":
            return not self.holds_in(sentences, index - 1)
        return self.holds(condition)

    def holds(self, condition):
        if condition is None:
            return True
        if condition.id == "fits":  # condition.fits
            return any(stack in self.group(condition) for stack in self.find(condition["who"]))
        if condition.get("who"):
            stack = self.first(condition["who"])
            return stack is not None and self.holds_for(stack, condition)
        you = self.source.owner
        match condition.id:
            case "some":  # condition.board
                return compares(len(self.group(condition)), condition["bound"], condition["n"])
            case "none":
                return not self.group(condition)
            case "touching" | "apart":
                touching = any(stack.space.touches(self.source.space) for stack in self.group(condition))
                return touching == (condition.id == "touching")
            case "behind":
                return self.table.score(you) < self.table.score(1 - you)
            case "ahead":
                return self.table.score(you) > self.table.score(1 - you)
            case "moved":  # condition.go
                return self.moved >= condition["n"]
            case "still":
                return self.moved == 0
            case "has_attacked" | "not_attacked":
                return bool(self.own_go and self.own_go.attacks) == (condition.id == "has_attacked")
            case "did":
                return self.did
            case "otherwise":  # condition.otherwise
                return self.skipped
            case "felled":
                return self.felled
        raise AssertionError(f"The seed has no condition {condition.id!r}.")

    def holds_for(self, stack, condition):  # condition.stack
        match condition.id:
            case "survives":  # condition.fits
                return True
            case "fused":
                return stack.fused
            case "unfused":
                return not stack.fused
            case "placed_in":
                return self.in_place(stack.space, condition["place"])
            case "number" | "level":
                number = self.number(stack, condition.get("stat", "level"))
                return compares(number, condition["bound"], condition["n"])
            case "compare" | "faster":
                other, stat = self.first(condition["whom"]), condition.get("stat", "spd")
                if other is None:
                    return False
                lead = self.number(stack, stat) - self.number(other, stat)
                return lead > 0 if condition["way"] in ("more", "faster") else lead < 0
        raise AssertionError(f"The seed has no condition {condition.id!r}.")

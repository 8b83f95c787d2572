"""One used or triggered ability of exa-ρα: its costs, what its choices offer, and its effects."""

from tests.models.exara_cards import BARRED, further, going_with, needing_stacks, stats_of, word
from tests.models.exara_pieces import LEVEL_STARTS, SPACES, filled, forwards
from tests.models.exara_words import Reading

NOT_ON_THE_SOURCE = ("push", "pull", "swap", "steal", "transfer")  # group.side
NEED_A_DESTINATION = ("step", "teleport", "split")
OF_THE_GO = ("atk", "movement", "again", "sharpen", "sharpen_next")
TAKING_HP = ("damage", "pierce", "lose", "destroy")
TAKING_EXP = ("drain", "drain_all", "steal")
STOPPED_BY = {  # passive.immune
    **dict.fromkeys(("push", "repel"), ("pushed", "moved")),
    **dict.fromkeys(("pull", "swap", "step", "teleport"), ("moved",)),
    "devolve": ("devolved",),
}


def sign(number):
    return (number > 0) - (number < 0)


class Ability(Reading):
    def __init__(self, table, source, sentences):
        super().__init__(table, source, sentences[0].trigger.id)
        self.sentences, self.used = sentences, self.trigger == "use"
        self.option = self.target = self.destination = None
        self.dealt = 0

    def chosen(self):
        return filled({"option": self.option, "target": self.target and self.target.name})

    # Before it happens

    def can_begin(self):  # ability.use, trigger.resolve
        return len(self.sentences) > 1 or self.holds(self.sentences[0].condition)

    def can_be_used(self):  # ability.use
        return (
            all(map(self.can_pay, self.sentences[0].costs))
            and self.can_begin()
            and all(map(self.candidates, needing_stacks(self.sentences)))
        )

    def can_pay(self, cost):  # ability.costs
        match cost.id:
            case "movement":
                return self.own_go.movement >= cost["n"]
            case "hp":
                return self.source.top.hp > cost["n"]
            case "exp":
                return self.source.top.exp >= cost["n"]
            case "attack":
                return self.table.go_allows_attack()
        return cost.id == "once"

    def pay(self, cost):  # ability.costs
        match cost.id:
            case "movement":
                self.own_go.movement -= cost["n"]
            case "hp":
                self.source.top.hp -= cost["n"]
                self.table.last_loss = self.table.turn
            case "exp":
                self.source.set_exp(self.source.top.exp - cost["n"])
            case "attack":
                self.own_go.attacks += 1

    def effects(self):  # ability.choices
        return [effect for sentence in self.sentences for effect in going_with(self.option, sentence.effects)]

    def candidates(self, effect):
        """The stacks that an effect's `target` finds, before a choice or chance narrows them to one."""
        stacks = self.find(effect["target"])
        if effect.id in NOT_ON_THE_SOURCE:
            stacks = [stack for stack in stacks if stack is not self.source]
        if effect.id == "transfer":
            stacks = [stack for stack in stacks if stack.owner == self.source.owner]
        if effect["target"].id == "one":
            stacks = [stack for stack in stacks if not self.table.is_immune(stack, self.source, "targeted")]
        return stacks

    def targets(self):
        aimed = [effect for effect in self.effects() if word(effect.get("target")) == "one"]
        return [stack.space for effect in aimed for stack in self.candidates(effect)]

    def destinations(self):
        moving = [effect for effect in self.effects() if effect.id in NEED_A_DESTINATION]
        return [space for e in moving for stack in self.found(e) for space in self.open_to(stack, e)]

    def open_to(self, stack, effect):
        if effect.id == "split":  # effect.split
            return self.table.empty_beside(stack.space) if stack.fused else []
        if effect.id == "teleport":  # effect.teleport
            return [s for s in SPACES if self.table.is_empty(s) and self.in_place(s, effect["place"])]
        reached = furthest = {stack.space}  # effect.step
        for _ in range(effect["n"]):
            furthest = {beyond for space in furthest for beyond in self.table.empty_beside(space)} - reached
            reached = reached | furthest
        return reached if effect["up_to"] == "up to" else furthest

    # As it happens

    def resolve(self, chance):  # ability.resolve
        self.chance = chance
        for cost in self.sentences[0].costs:
            self.pay(cost)
        for sentence in self.sentences:
            if len(self.sentences) == 1 or self.holds(sentence.condition):
                for effect in going_with(self.option, sentence.effects):
                    if not (self.used and self.source.gone):
                        self.happen(effect)
        if self.used and self.own_go:
            self.own_go.dealt = self.dealt  # amount.that-much

    def found(self, effect):
        if not effect.get("target"):
            return [self.source]
        stacks = self.candidates(effect)
        if effect["target"].id == "one":
            return [stack for stack in stacks if stack.space == self.target]
        if effect["target"].id == "random" and len(stacks) > 1:  # select.random
            toss = self.chance.popleft()
            assert toss.kind == "toss"
            assert 0 <= toss.amount < len(stacks)
            return [stacks[toss.amount]]
        return stacks

    def happen(self, effect):
        if effect.id in ("may", "choose"):
            self.did = self.option == "accept"  # condition.go
            return
        n = self.amount(effect)
        stacks = self.found(effect)
        if word(effect.get("target", "this")) != "this":
            self.it = stacks  # select.it
        if effect.id in TAKING_HP + TAKING_EXP:
            self.that_much = 0  # amount.that-much
        for stack in stacks:
            if n != 0 and not self.table.is_immune(stack, self.source, *STOPPED_BY.get(effect.id, ())):
                self.apply(effect, n, stack)

    def apply(self, effect, n, stack):
        if effect.id in OF_THE_GO:
            if self.own_go:
                self.change_go(effect.id, n, self.own_go)
        elif effect.id in TAKING_HP:
            self.take_hp(effect.id, n, stack)
        elif effect.id in TAKING_EXP:
            self.take_exp(effect.id, n, stack)
        elif effect.id in ("push", "pull", "repel", "swap", *NEED_A_DESTINATION):
            self.shift(effect.id, n, stack)
        else:
            self.change_stack(effect, n, stack)

    def change_go(self, verb, n, go):
        match verb:
            case "atk":  # effect.atk
                go.bonus = min(27, go.bonus + n)
            case "movement":  # effect.movement
                go.movement = min(117, go.movement + n)
            case "again":  # effect.again
                go.extra_attacks = min(9, go.extra_attacks + 1)
            case "sharpen":  # effect.sharpen
                go.piercing.add("go")
            case "sharpen_next":
                go.piercing.add("next")

    def take_hp(self, verb, n, stack):  # effect.damage, effect.pierce, effect.lose, effect.destroy
        cause = "loss" if verb in ("lose", "destroy") else "used" if self.used else "triggered"
        points, size = stack.hp if verb == "destroy" else n, len(stack.members)
        lost = self.table.hit(self.source, stack, points, cause, piercing=verb != "damage")
        self.that_much += lost
        if stack is not self.source and len(stack.members) < size:
            self.felled = True  # condition.go
        if lost and self.used and self.own_go and stack.owner != self.source.owner:
            self.dealt += lost
            self.own_go.foe = None if stack.gone else stack  # select.combat

    def take_exp(self, verb, n, stack):  # effect.drain
        lost = stack.top.exp if verb == "drain_all" else min(n, stack.top.exp)
        stack.set_exp(stack.top.exp - lost)
        self.that_much += lost
        if verb == "steal" and not self.source.gone:  # effect.steal
            self.table.gain_exp(self.source, lost)

    def shift(self, verb, n, stack):
        here, there = self.source.space, stack.space
        rows, columns = there.row - here.row, there.column - here.column
        away = (sign(rows), 0) if rows else (0, sign(columns))
        match verb:
            case "push":  # effect.push
                self.slide(stack, *away, n)
            case "pull":  # effect.pull
                self.slide(stack, -away[0], -away[1], min(n, abs(rows or columns)))
            case "repel":  # effect.repel
                self.slide(stack, -forwards(stack.owner), 0, 3)
            case "swap" if not self.source.gone:  # effect.swap
                self.source.space, stack.space = there, here
            case "step" | "teleport" if self.table.is_empty(self.destination):  # effect.step, effect.teleport
                stack.space = self.destination
            case "split" if self.table.is_empty(self.destination):  # effect.split
                self.table.detach_top(stack, self.destination)

    def slide(self, stack, rows, columns, most):
        for _ in range(most):
            if self.table.is_empty(stack.space.plus(rows, columns)):
                stack.space = stack.space.plus(rows, columns)

    def change_stack(self, effect, n, stack):
        top = stack.top
        match effect.id:
            case "def":  # effect.def
                stack.guard = min(27, stack.guard + n)
            case "exp":  # effect.exp
                self.table.gain_exp(stack, n)
            case "evolve":  # effect.evolve
                if top.level < 3:
                    self.table.gain_exp(stack, LEVEL_STARTS[top.level + 1] - top.exp)
            case "devolve":  # effect.devolve
                if top.level > 1:
                    stack.set_exp(LEVEL_STARTS[top.level - 1])
            case "heal":  # effect.heal
                top.hp += min(n, 6 - self.table.score(stack.owner))
            case "transfer":  # effect.transfer
                if not self.source.gone:
                    hp = min(n, self.source.top.hp - 1)
                    self.source.top.hp -= hp
                    top.hp += hp
            case "boost" | "adjust" | "match":  # effect.boost
                stack.add_boost(dict.fromkeys(stats_of(effect), -n if effect.get("way") == "reduce" else n))
                for also in further(effect):
                    stack.add_boost(dict.fromkeys(stats_of(also), also["n"]))
            case "flip":  # effect.flip
                a, b = stack.boosted(effect["stat"]), stack.boosted(effect["second"])
                stack.add_boost({effect["stat"]: b - a, effect["second"]: a - b})
            case "hinder":
                self.hinder(stack, effect["what"], effect["duration"].id)
            case "skip":
                self.hinder(stack, "act", "next_go")
            case "select":  # effect.select
                pass
            case unknown:
                raise AssertionError(f"The seed has no verb {unknown!r}.")

    def hinder(self, stack, what, duration):  # effect.hinder
        go = self.table.go
        if duration == "next_go" or stack.waiting:
            stack.hindered |= BARRED[what]
        elif go and go.stack is stack:
            go.hindered |= BARRED[what]

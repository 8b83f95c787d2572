"""One used or triggered ability of exa-ρα: its costs, what its choices offer, and its effects."""

from collections import Counter

from tests.models.exara_cards import BARRED, further, going_with, is_aimed, needing_stacks, stats_of, word
from tests.models.exara_pieces import (
    LEVEL_STARTS,
    SPACES,
    Borrowing,
    Creature,
    Poison,
    Stack,
    Token,
    filled,
    forwards,
)
from tests.models.exara_words import Reading

NOT_ON_THE_SOURCE = ("push", "pull", "lure", "swap", "steal", "transfer", "mimic", "trade")  # group.side
NEED_A_DESTINATION = ("step", "teleport", "split")
OF_THE_GO = ("atk", "movement", "again", "sharpen", "sharpen_next")
TAKING_HP = ("damage", "pierce", "divide", "share", "lose", "destroy")
TAKING_EXP = ("drain", "drain_all", "steal")
TAKING_COUNTERS = ("unmark", "unmark_all")
MARKS = ("bind", "shield", "reorder", "mark", "mimic", "silence", *TAKING_COUNTERS)
POISON_MOMENTS = {  # poison.acts
    "at the start of each turn": "turn_start",
    "at the end of each turn": "turn_end",
    "at the start of its go": "go_start",
    "at the end of its go": "go_end",
}
STOPPED_BY = {  # passive.immune
    **dict.fromkeys(("push", "repel"), ("pushed", "moved")),
    **dict.fromkeys(("pull", "lure", "swap", "step", "teleport"), ("moved",)),
    "devolve": ("devolved",),
    **dict.fromkeys(
        ("damage", "pierce", "divide", "share"), ("damaged by enemy abilities",)
    ),  # passive.proof
    "poison": ("poisoned",),
    "skip": ("stunned",),
}


def stopped_by(effect):
    stuns = effect.id in ("hinder", "bind") and effect["what"] == "act"  # passive.proof, effect.bind
    return STOPPED_BY.get("skip" if stuns else effect.id, ())


class Ability(Reading):
    def __init__(self, table, source, card, sentences, had=None):
        super().__init__(table, source, sentences[0].trigger.id)
        self.card, self.sentences, self.used = card, sentences, self.trigger == "use"
        self.option = self.target = self.destination = self.revived = None
        self.shares = Counter()  # by space
        self.dealt, self.had = 0, had

    def chosen(self):
        shares = {space.name: share for space, share in self.shares.items()}
        return filled({"option": self.option, "target": self.target and self.target.name, "shares": shares})

    # Before it happens

    def can_begin(self):  # ability.use, trigger.resolve
        if self.sentences[0].cost("once_a_game") and self.card in self.table.spent[self.source.owner]:
            return False  # ability.once-a-game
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
            case "forgo":
                return self.table.go_allows_attack()
        return cost.id in ("once", "once_a_game")

    def pay(self, cost):  # ability.costs
        match cost.id:
            case "movement":
                self.own_go.movement -= cost["n"]
            case "hp":
                self.source.top.hp -= cost["n"]
                self.table.last_loss = self.table.turn
            case "exp":
                self.source.set_exp(self.source.top.exp - cost["n"])
            case "forgo":
                self.own_go.attacks += 1
            case "once" if not (self.used or self.source.gone or self.option == "decline"):
                self.source.tired.add(self.card.tier)  # trigger.once-a-turn
            case "once_a_game" if self.option != "decline":  # ability.once-a-game
                self.table.spent[self.source.owner].add(self.card)

    def effects(self):  # ability.choices
        return [effect for sentence in self.sentences for effect in going_with(self.option, sentence.effects)]

    def candidates(self, effect):
        """The stacks that an effect's `target` finds, before a choice or chance narrows them to one."""
        return self.find(effect["target"], lambda stack: self.can_find(effect, stack))

    def can_find(self, effect, stack):
        if effect.id in NOT_ON_THE_SOURCE and stack is self.source:
            return False
        if effect.id == "transfer" and stack.owner != self.source.owner:
            return False
        return not is_aimed(effect) or not self.table.is_immune(stack, self.source, "targeted")

    def targets(self):
        for effect in self.effects():
            if effect.id == "summon" or (effect.id == "revive" and self.revivable()):
                return self.spots(effect["spot"])
        aimed = [effect for effect in self.effects() if word(effect.get("target")) == "one"]
        return [stack.space for effect in aimed for stack in self.candidates(effect)]

    def sharing(self):  # select.several, effect.share
        """The effect whose target is a share for each of some spaces, if there is one."""
        return next((e for e in self.effects() if is_aimed(e) and e["target"].id != "one"), None)

    def revivable(self):  # effect.revive
        revives = any(effect.id == "revive" for effect in self.effects())
        return self.table.fallen(self.source.owner) if revives else []

    def spots(self, spot):  # effect.revive, effect.summon
        if spot == "adjacent to this creature":
            return self.table.empty_beside(self.source.space)
        if spot == "in its place":
            return [self.source.space] if self.table.is_empty(self.source.space) else []
        return self.empty_in(spot)

    def empty_in(self, place):
        return [space for space in SPACES if self.table.is_empty(space) and self.in_place(space, place)]

    def destinations(self):
        moving = [effect for effect in self.effects() if effect.id in NEED_A_DESTINATION]
        return [space for e in moving for stack in self.found(e) for space in self.open_to(stack, e)]

    def open_to(self, stack, effect):
        if effect.id == "split":  # effect.split
            return self.table.empty_beside(stack.space) if stack.fused else []
        if effect.id == "teleport":  # effect.teleport
            return self.empty_in(effect["place"])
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
            self.skipped = len(self.sentences) > 1 and not self.holds(sentence.condition)
            if not self.skipped:
                for effect in going_with(self.option, sentence.effects):
                    if not (self.used and self.source.gone):
                        self.happen(effect)
        if self.used and self.own_go:
            self.own_go.dealt = min(6, self.dealt)  # amount.that-much

    def found(self, effect):
        if not effect.get("target"):
            return [self.source]
        stacks = self.candidates(effect)
        if effect["target"].id == "one":
            return [stack for stack in stacks if stack.space == self.target]
        if is_aimed(effect):  # select.several, effect.share
            return [stack for stack in stacks if stack.space in self.shares]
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
        if effect.id in TAKING_HP + TAKING_EXP + TAKING_COUNTERS:
            self.that_much = 0  # amount.that-much
        if effect.id == "divide" and stacks:
            n //= len(stacks)  # effect.divide
        for stack in stacks:
            if effect.id == "share":  # effect.share
                n = self.shares[stack.space]
            if n != 0 and not self.table.is_immune(stack, self.source, *stopped_by(effect)):
                self.apply(effect, n, stack)

    def apply(self, effect, n, stack):
        if effect.id in OF_THE_GO:
            if self.own_go:
                self.change_go(effect.id, n, self.own_go)
        elif effect.id in TAKING_HP:
            self.take_hp(effect.id, n, stack)
        elif effect.id in TAKING_EXP:
            self.take_exp(effect.id, n, stack)
        elif effect.id in ("push", "pull", "repel", "lure", "march", "swap", *NEED_A_DESTINATION):
            self.shift(effect, n, stack)
        elif effect.id in MARKS:
            self.change_marks(effect, n, stack)
        elif effect.id == "revive":
            self.revive(n)
        elif effect.id == "summon":  # effect.summon
            self.stand(Token(self.card.card, effect))
        elif effect.id == "intercept":  # effect.intercept
            if self.table.go and self.table.go.foe and not self.source.gone:
                self.table.go.foe = self.source
        elif effect.id == "dodge":  # effect.dodge
            if self.table.go and not self.source.gone:
                self.table.go.foe = None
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
        lost = self.table.hit(self.source, stack, points, cause, piercing=verb == "pierce" or cause == "loss")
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

    def change_marks(self, effect, n, stack):
        duration = word(effect.get("duration"))
        match effect.id:
            case "bind":  # effect.bind
                stack.grant([f"no {deed}" for deed in BARRED[effect["what"]]], duration)
            case "shield":  # effect.shield
                stack.grant([f"not {effect['harm']}"], duration)
            case "reorder":  # effect.reorder
                stack.grant([effect["order"]], duration)
            case "mark":  # effect.mark
                stack.add_counters(n)
            case "unmark" | "unmark_all":  # effect.unmark
                lost = stack.counters if effect.id == "unmark_all" else min(n, stack.counters)
                stack.counters -= lost
                self.that_much += lost
            case "mimic" if not self.source.gone:  # effect.mimic
                self.source.borrowed = Borrowing(stack.layout_of_cards(), duration)
            case "silence":  # effect.silence
                stack.borrowed = Borrowing("none", duration)

    def revive(self, n):  # effect.revive
        hp = min(n, 6 - self.table.score(self.source.owner))
        if self.revived and hp:
            self.stand(Creature(self.revived, hp))

    def stand(self, creature):
        if self.table.is_empty(self.target):
            self.table.stacks.append(Stack(self.source.owner, self.target, [creature]))

    def shift(self, effect, n, stack):
        here, there = self.source.space, stack.space
        rows, columns = there.row - here.row, there.column - here.column
        away = there.away_from(here)
        match effect.id:
            case "push":  # effect.push
                self.slide(stack, *away, n)
            case "pull":  # effect.pull
                self.slide(stack, -away[0], -away[1], min(n, abs(rows or columns)))
            case "repel":  # effect.repel
                self.slide(stack, -forwards(stack.owner), 0, 3)
            case "lure" if there.far:  # effect.lure
                self.slide(stack, forwards(there.side), 0, 1)
            case "march":  # effect.march
                self.slide(stack, forwards(stack.owner) * (1 if effect["way"] == "forward" else -1), 0, n)
            case "swap" if not self.source.gone:  # effect.swap
                self.source.space, stack.space = there, here
            case "step" | "teleport" if self.table.is_empty(self.destination):  # effect.step, effect.teleport
                stack.space = self.destination
            case "split" if stack.fused and self.table.is_empty(self.destination):  # effect.split
                self.table.detach_top(stack, self.destination)

    def slide(self, stack, rows, columns, most):
        for _ in range(most):
            if self.table.is_empty(stack.space.plus(rows, columns)):
                stack.space = stack.space.plus(rows, columns)

    def change_stack(self, effect, n, stack):
        top, span = stack.top, word(effect.get("duration"))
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
                top.hp += min(n, 6 - (top.hp if stack.is_token else self.table.score(stack.owner)))
            case "transfer":  # effect.transfer
                if not self.source.gone:
                    hp = min(n, self.source.top.hp - 1, 6 - top.hp if stack.is_token else n)  # token.score
                    self.source.top.hp -= hp
                    top.hp += hp
            case "boost" | "adjust" | "match":  # effect.boost
                stack.add_boost(
                    span, dict.fromkeys(stats_of(effect), -n if effect.get("way") == "reduce" else n)
                )
                for also in further(effect):
                    stack.add_boost(span, dict.fromkeys(stats_of(also), also["n"]))
            case "flip":  # effect.flip
                a, b = stack.boosted(effect["stat"]), stack.boosted(effect["second"])
                stack.add_boost(span, {effect["stat"]: b - a, effect["second"]: a - b})
            case "trade":  # effect.trade
                if not self.source.gone:
                    lead = stack.boosted(effect["stat"]) - self.source.boosted(effect["stat"])
                    self.source.add_boost(span, {effect["stat"]: lead})
                    stack.add_boost(span, {effect["stat"]: -lead})
            case "zero":  # effect.zero
                stack.add_boost(span, {effect["stat"]: -54})  # From the most to the least, before the cut.
            case "poison":  # effect.poison
                time, at = effect["time"], POISON_MOMENTS[effect["moment"]]
                stack.poison = Poison(n, at, time.get("n", 0), until_evolved=time.id == "until_evolved")
            case "cure":  # effect.cure
                stack.poison = None
            case "cleanse":  # effect.cleanse
                stack.cleanse()
                if self.table.go and self.table.go.stack is stack:
                    self.table.go.hindered = set()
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

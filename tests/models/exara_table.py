"""exa-ρα's board: what stands on it, the passives that hold, damage, and the list of triggered abilities."""

from tests.models.exara_cards import BARRED, stats_of
from tests.models.exara_pieces import SPACES, STATS, Stack, in_order
from tests.models.exara_words import Reading, fits_side


def watches(stack, trigger, watched):  # trigger.watch
    return (
        stack is not watched
        and fits_side(trigger.get("side", "ally"), stack.owner, watched.owner)
        and (trigger["near"] == "any" or stack.space.touches(watched.space))
    )


class Table:
    def __init__(self, cards, rosters):
        self.cards = sorted(cards, key=lambda card: card.tier)
        self.passive_verbs = {e.id for card in cards for sentence in card.passives for e in sentence.effects}
        self.marked = any(card.is_marked() for card in cards)
        self.pools = [6, 6]  # setup.start
        self.rosters = rosters
        self.reserves = [list(roster) for roster in rosters]
        self.spent = [set(), set()]  # ability.once-a-game
        self.stacks = []
        self.turn = self.last_loss = 0
        self.go = None
        self.triggered = []  # of (card, source, the numbers that it had before a fall)

    def board(self):
        return in_order(self.stacks)

    def stacks_of(self, player):
        return [stack for stack in self.board() if stack.owner == player]

    def at(self, space):
        return next((stack for stack in self.stacks if stack.space == space), None)

    def is_empty(self, space):
        return space in SPACES and not self.at(space)

    def empty_beside(self, space):
        return [other for other in SPACES if other.touches(space) and not self.at(other)]

    def score(self, player):  # end.scores, token.score
        return self.pools[player] + sum(stack.hp for stack in self.stacks_of(player) if not stack.is_token)

    def fallen(self, player):  # effect.revive
        standing = [member.card for stack in self.stacks_of(player) for member in stack.members]
        return [card for card in self.rosters[player] if card not in standing + self.reserves[player]]

    def cards_of(self, stack, build=None):  # ability.table, effect.mimic
        """Those that it has, or those that it had with an earlier `build`."""
        layout, size = build or stack.build()
        layout = stack.borrowed.layout if stack.borrowed else layout
        return [card for card in self.cards if card.layout == layout and card.tier <= size]

    def detach_top(self, stack, space):
        leaver = Stack(stack.owner, space, [stack.lose_top()])
        self.stacks.append(leaver)
        return leaver

    # Passives

    def passives(self, stack, verb):
        """Each effect with this verb that holds for the stack, with its reading (passive.holds)."""
        if verb not in self.passive_verbs:
            return
        for source in self.stacks:
            reading = Reading(self, source, "passive")
            for _, effect in self.holding(reading, verb):
                if stack in reading.find(effect["target"]):
                    yield effect, reading

    def holding(self, reading, verb):
        """The source's passive effects with this verb whose condition is true, each with its card."""
        for card in self.cards_of(reading.source):
            for index, sentence in enumerate(card.passives):
                for effect in sentence.effects:
                    if effect.id == verb and reading.holds_in(card.passives, index):
                        yield card, effect

    def has(self, stack, verb):
        return stack.is_granted(verb) or any(self.passives(stack, verb))  # effect.reorder

    def values(self, stack, verb, slot):
        return [effect[slot] for effect, _ in self.passives(stack, verb)]

    def total(self, stack, stat):  # stat.total, passive.aura
        auras = [*self.passives(stack, "aura"), *self.passives(stack, "aura_of")]
        added = sum(reading.amount(aura) for aura, reading in auras if stat in stats_of(aura))
        return min(117, max(0, stack.boosted(stat) + added))

    def priority(self, stack):  # order.fastest, passive.ties
        return self.total(stack, "spd") + (0.5 if self.has(stack, "ties") else 0)

    def wielded(self, stack):  # attack.once, passive.wield
        return max(self.total(stack, stat) for stat in self.values(stack, "wield", "using") or ["atk"])

    def edge(self, stack, foe):  # passive.edge
        return sum(
            effect["n"]
            for effect, reading in self.passives(stack, "edge")
            if effect["versus"].id == "anyone" or foe in reading.find(effect["versus"])
        )

    def is_immune(self, stack, source, *harms):  # passive.immune, effect.shield
        return stack.owner != source.owner and any(
            stack.is_granted(f"not {harm}") or harm in self.values(stack, "immune", "harm") for harm in harms
        )

    def forbids(self, stack, deed):  # passive.forbid, effect.bind
        forbidden = [BARRED[what] for what in self.values(stack, "forbid", "what")]
        return stack.is_granted(f"no {deed}") or any(deed in deeds for deeds in forbidden)

    def go_allows(self, deed):  # effect.hinder
        return deed not in self.go.hindered and not self.forbids(self.go.stack, deed)

    def go_allows_attack(self):  # attack.once, passive.twice
        most = 1 + self.go.extra_attacks + self.has(self.go.stack, "twice")
        return self.go.attacks < most and self.go_allows("attack")

    # Triggers

    def trigger(self, stack, *triggers, among=None, had=None):
        """One moment for one stack, whose cards are `among` if they are not those that it has."""
        for card in self.cards_of(stack) if among is None else among:  # trigger.list
            listed = any(source is stack and other.tier == card.tier for other, source, _ in self.triggered)
            tired = card.tires and card.tier in stack.tired  # trigger.once-a-turn
            if card.trigger and card.trigger.id in triggers and not (listed or tired):  # trigger.once
                self.triggered.append((card, stack, had if card.trigger.id == "fall" else None))

    def gain_exp(self, stack, exp):
        level = stack.top.level
        stack.set_exp(stack.top.exp + exp)
        if stack.top.level > level:
            self.evolved(stack)

    def evolved(self, stack):  # trigger.evolve
        if stack.poison and stack.poison.until_evolved:  # effect.poison
            stack.poison = None
        stack.end_borrowing("until_evolved")
        self.trigger(stack, "evolve")
        self.tell_watchers(stack, "other_evolves")

    def tell_watchers(self, watched, trigger):  # trigger.watch
        for other in self.board():
            cards = [card for card in self.cards_of(other) if card.trigger and card.trigger.id == trigger]
            self.trigger(other, trigger, among=[c for c in cards if watches(other, c.trigger, watched)])

    # Damage

    def hit(self, dealer, victim, points, cause, *, piercing=False, ignored=0):
        """One lot of damage. Its `cause` is `blow`, `used`, `triggered` or `loss`. Gives the hp lost."""
        had = self.numbers(victim) if self.marked else None
        barren = cause == "blow" and self.has(victim, "barren")  # passive.barren
        points -= sum(self.shields(victim, "armor", cause))  # passive.armor
        cap = min(self.shields(victim, "cap", cause), default=victim.hp)  # passive.cap
        if cause != "loss" and victim.is_granted("not damaged"):  # effect.shield
            points = 0
        if points > 0 and not piercing:  # damage.def, passive.ignore
            blocked = min(points, max(0, self.total(victim, "def") + victim.guard - ignored))
            points -= blocked
            if self.has(victim, "store"):  # passive.store
                victim.add_counters(blocked)
        cards, hp, size = self.cards_of(victim), victim.hp, len(victim.members)
        evolved = self.deal_points(victim, points, piercing, cap)
        lost, fell = hp - victim.hp, len(victim.members) < size
        if not lost:
            self.trigger(victim, cause == "blow" and "blocks")  # trigger.damage
            return 0
        self.last_loss = self.turn
        if victim.gone:
            self.remove(victim)

        # trigger.damage
        self.trigger(victim, "hurt", cause == "blow" and "wounded", fell and "fall", among=cards, had=had)
        if evolved and not victim.gone:
            self.evolved(victim)
        if fell:
            self.tell_watchers(victim, "other_falls")
        if dealer and dealer.owner != victim.owner and not dealer.gone:
            self.trigger(dealer, cause in ("blow", "used") and "deals", fell and "kill")
            if cause != "loss" and not barren:
                self.gain_exp(dealer, lost)  # exp.dealt, effect.damage
        return lost

    def numbers(self, stack):  # amount.had
        stats = {stat: self.total(stack, stat) for stat in STATS}
        return stats | {"counters": stack.counters, "exp": stack.top.exp, "level": stack.level}

    def shields(self, stack, verb, cause):
        """The `n` of each `armor`, or each `cap`, that counts against a lot with this cause."""
        return [
            effect["n"]
            for effect, _ in self.passives(stack, verb)
            if cause == "blow" or (cause != "loss" and effect["source"] != "from attacks")
        ]

    def let_poison_act(self, stack, moment):  # poison.acts
        poison = stack.poison
        if not poison or poison.at != moment:
            return
        if poison.turns == 1:
            stack.poison = None
        poison.turns = max(0, poison.turns - 1)
        self.hit(None, stack, poison.hp, "loss", piercing=True)

    def deal_points(self, victim, points, piercing, cap):
        """Whether a member evolved."""
        evolved, saviour = False, self.saviour(victim)
        while points > 0 and cap > 0 and not victim.gone:  # damage.points, passive.cap
            member, level = victim.top, victim.top.level
            if member.hp == 1 and saviour:  # passive.endure
                self.spent[victim.owner].add(saviour)
                self.trigger(victim, "endured")  # trigger.endured
                break
            points, cap = points - 1, cap - 1
            member.hp -= 1
            if member.hp == 0:
                victim.lose_top()  # damage.last-hp, fuse.excess
                saviour = self.saviour(victim)
                continue
            victim.set_exp(member.exp + 1)
            if member.level > level:
                evolved, saviour = True, self.saviour(victim)
                points -= 0 if piercing else member.stat("def")  # damage.evolve
        return evolved

    def saviour(self, stack):  # passive.endure
        """The card that would keep the top member its last hp."""
        cards = (card for card, _ in self.holding(Reading(self, stack, "passive"), "endure"))
        return next((card for card in cards if card not in self.spent[stack.owner]), None)

    def remove(self, stack):
        self.stacks.remove(stack)
        if self.go and self.go.foe is stack:
            self.go.foe = None  # select.combat
        if self.go and self.go.stack is stack:
            self.go = None  # trigger.go

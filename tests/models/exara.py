"""exa-ρα, as `seeds/exara.md` tells it: the turn, its decisions, and the position."""

from tests.models.decisions import Decisions
from tests.models.exara_actions import cost_of, foes_allowed, steps_allowed
from tests.models.exara_cards import AbilityCard, options_of
from tests.models.exara_effects import Ability
from tests.models.exara_pieces import PLAYERS, SPACES, Creature, Go, Plan, Stack, filled
from tests.models.exara_table import Table


class Finished(Exception):
    """The game is over, for the reason that this holds."""


class Model(Decisions):
    def __init__(self, options, cards, chance):
        self.options = options
        abilities = [
            AbilityCard(card) for card in cards.cards if card.type == "Ability" and options["abilities"]
        ]
        rosters = [sorted(deck["roster"], key=lambda card: card.index) for deck in cards.decks]
        self.table = Table(abilities, rosters)
        self.plain = all(card.is_plain() for card in abilities)
        toss = chance.popleft()  # setup.start
        assert toss.kind == "toss"
        assert toss.amount in PLAYERS
        self.favoured = toss.amount
        self.plans = self.choosing = self.end_reason = None
        self.working = None  # how far the list of triggered abilities has got
        self.truncated = False
        self.returns = [0, 0]
        self.start(self.play(), chance)

    @property
    def scores(self):
        return [self.table.score(player) for player in PLAYERS]

    def position(self):
        table = self.table
        listed = [
            {"card": card.name, "owner": source.owner, "space": source.space.name, "gone": source.gone}
            | filled({"had": had})
            for card, source, had in table.triggered
        ]
        spent = [[card.name for card in sorted(cards, key=lambda card: card.index)] for cards in table.spent]
        more = {
            "spent": any(spent) and spent,
            "triggered": self.working and {"list": listed, **self.working},
            "chosen": self.choosing and self.choosing.chosen(),
        }
        return {
            "turn": table.turn,
            "last_loss": table.last_loss,
            "favoured": self.favoured,
            "pools": list(table.pools),
            "reserves": [[card.name for card in reserve] for reserve in table.reserves],
            "board": {stack.space.name: stack.position(self.plain) for stack in table.board()},
            "plans": self.plans and [plan.position() for plan in self.plans],
            "go": table.go and table.go.position(self.plain),
            **filled(more),
        }

    def ask_space(self, player, spaces):
        choices = {f"at {space.seen_by(player)}": space for space in spaces}
        return (yield from self.ask_unless_forced(player, choices)) if choices else None

    # Turns

    def play(self):
        try:
            while True:
                yield from self.take_turn()
        except Finished as finished:
            (self.end_reason,) = finished.args
        self.truncated = self.end_reason != "hp"
        if not self.truncated and any(self.scores):  # end.hp, end.draw
            self.returns = [1 if score else -1 for score in self.scores]
        self.table.go = self.working = None
        for stack in self.table.stacks:
            stack.waiting = False
        yield from self.ask(-1, {})

    def check_scores(self):
        if 0 in self.scores:
            raise Finished("hp")  # end.hp

    def take_turn(self):
        table = self.table
        table.turn += 1
        placed = yield from self.placement()
        yield from self.pass_moment("turn_start", table.board(), placed)  # trigger.turn
        while any(stack.waiting for stack in table.stacks):
            yield from self.take_go(self.next_to_go())
        yield from self.pass_moment("turn_end", table.board())
        for stack in table.stacks:
            stack.end_turn()
        if table.turn - table.last_loss >= self.options["max_quiet_turns"]:
            raise Finished("max_quiet_turns")  # end.quiet
        if table.turn == self.options["max_turns"]:
            raise Finished("max_turns")  # end.cap
        self.favoured = 1 - self.favoured  # order.favoured

    def pass_moment(self, moment, stacks, placed=()):  # poison.acts
        """The start or the end of a turn or of a go."""
        for stack in stacks:
            self.table.let_poison_act(stack, moment)
        for stack in stacks:
            self.table.trigger(stack, moment, stack in placed and "placed")
        self.check_scores()
        yield from self.work_through_list("go" if moment == "go_start" else moment)

    def next_to_go(self):
        table = self.table
        stacks = [stack for stack in table.stacks if table.has(stack, "first")]  # passive.first
        waiting = [stack for stack in stacks if stack.waiting]
        if not waiting:
            stacks = table.stacks
            waiting = [stack for stack in stacks if stack.waiting]
            waiting = [stack for stack in waiting if not table.has(stack, "last")] or waiting  # passive.last
        speed = max(table.priority(stack) for stack in waiting)  # order.fastest
        stacks = [stack for stack in stacks if table.priority(stack) == speed]
        owners = {stack.owner for stack in stacks if stack in waiting}
        player = self.favoured if self.favoured in owners else 1 - self.favoured  # order.favoured
        peers = [stack for stack in stacks if stack.owner == player]  # order.rotation
        peers.sort(key=lambda s: (s.is_token, s.space if s.is_token else s.top.card.index))  # token.order
        start = (table.turn - 1) % len(peers)
        return next(stack for stack in peers[start:] + peers[:start] if stack in waiting)

    # Placement

    def placement(self):
        self.plans = [Plan(), Plan()]
        for player, plan in enumerate(self.plans):
            plan.ready = not self.can_place(player)  # place.asked
        for player in PLAYERS:
            yield from self.make_plan(player)
        placed = []
        for player, plan in enumerate(self.plans):  # place.reveal
            for space, creature in plan.creatures.items():
                self.table.reserves[player].remove(creature.card)
                self.table.pools[player] -= creature.hp
                placed.append(Stack(player, space, [creature]))
        self.table.stacks += placed
        self.plans = None
        for stack in self.table.stacks:
            stack.waiting = True
        return placed

    def hp_left(self, player):
        return self.table.pools[player] - sum(
            creature.hp for creature in self.plans[player].creatures.values()
        )

    def spaces_left(self, player):
        planned = self.plans[player].creatures
        return [s for s in SPACES if s.side == player and not self.table.at(s) and s not in planned]

    def can_place(self, player):
        return self.hp_left(player) > 0 and len(self.spaces_left(player)) > 0

    def make_plan(self, player):  # place.steps, place.forced
        plan = self.plans[player]
        while self.can_place(player):
            used = [creature.card for creature in plan.creatures.values()]
            choices = {f"place {card.name}": card for card in self.table.reserves[player] if card not in used}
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
        table = self.table
        stack.waiting = False  # order.once
        stack.guard = 0  # go.start
        stack.end_boosts("until_next_go")  # stat.duration
        stack.grants["until_next_go"].clear()  # mark.grants
        stack.carry_boosts("through_next_go", to="this_go")
        table.go = Go(stack, stack.hindered, movement=table.total(stack, "spd"))
        stack.hindered = set()  # effect.hinder
        yield from self.pass_moment("go_start", [stack])  # trigger.go
        while table.go:  # go.forced
            verb, what = yield from self.ask_unless_forced(stack.owner, self.go_choices(stack))
            match verb:
                case "move":
                    self.move(stack, what)
                case "attack":
                    yield from self.attack(stack, what)
                case "ability":
                    yield from self.use(stack, what)
                case "fuse":
                    self.fuse(stack, what)
                case "defuse":
                    self.defuse(stack, what)
            if verb in ("fuse", "defuse", "end go"):  # fuse.ends-go, fuse.defuse
                yield from self.end_go()
            else:
                yield from self.work_through_list("go")
        for other in table.stacks:
            other.end_boosts("this_go")  # stat.duration

    def end_go(self):  # trigger.go, trigger.fusion
        go = self.table.go
        yield from self.pass_moment("go_end", [go.stack])
        go.stack.walked = go.steps  # amount.read
        self.table.go = None

    def go_choices(self, stack):  # go.choices
        table = self.table
        choices = {"end go": ("end go", None)}
        for verb, way in steps_allowed(table):
            choices[f"{verb} {way[-1].seen_by(stack.owner)}"] = (verb, way)
        for foe in foes_allowed(table):
            choices[f"attack {foe.space.seen_by(stack.owner)}"] = ("attack", foe)
        if not table.go.used_ability and table.go_allows("ability"):  # ability.use
            for card in table.cards_of(stack):
                if card.used and Ability(table, stack, card, card.used).can_be_used():
                    choices[f"ability {card.tier}"] = ("ability", card)
        return choices

    def move(self, stack, way):  # trigger.move
        table = self.table
        table.go.movement -= cost_of(table, way)
        table.go.steps += len(way)
        stack.space = way[-1]
        table.trigger(stack, "move")
        for enemy in table.stacks_of(1 - stack.owner):
            if enemy.space.touches(stack.space):
                table.trigger(enemy, "approach")
        table.gain_exp(stack, len(way))  # exp.moved

    def fuse(self, upper, way):  # fuse.onto, fuse.ends-go
        table = self.table
        table.go.movement -= cost_of(table, way)
        lower = table.at(way[-1])
        table.stacks.remove(lower)
        upper.take_in(lower)
        table.trigger(upper, "fuse")  # trigger.fusion
        table.gain_exp(upper, 1)

    def defuse(self, stack, way):  # fuse.defuse
        table = self.table
        table.go.movement -= cost_of(table, way)
        table.trigger(stack, "defuse")  # trigger.fusion
        stack.guard = 0
        table.go.stack = table.detach_top(stack, way[-1])
        table.gain_exp(table.go.stack, 1)

    def attack(self, stack, foe):  # trigger.attack
        table, go = self.table, self.table.go
        go.attacks += 1
        go.foe = foe
        table.trigger(stack, "attack")
        table.trigger(foe, "attacked")
        table.tell_watchers(foe, "ally_attacked")
        yield from self.work_through_list("attack")
        foe = go.foe  # effect.intercept, effect.dodge
        if foe and not stack.gone:
            build = stack.build()
            points = table.wielded(stack) + go.bonus + table.edge(stack, foe)
            piercing = bool(go.piercing) or table.has(stack, "ignore_all")  # effect.sharpen, passive.ignore
            ignored = sum(table.values(stack, "ignore", "n"))
            go.dealt = min(6, table.hit(stack, foe, points, "blow", piercing=piercing, ignored=ignored))
            table.trigger(stack, "after_attack", among=table.cards_of(stack, build))
            table.trigger(foe, "after_attacked")
        go.piercing.discard("next")
        self.check_scores()

    # Abilities

    def use(self, stack, card):
        go, ability = self.table.go, Ability(self.table, stack, card, card.used)
        go.aiming = card.tier
        yield from self.make_choices(ability)
        go.aiming, go.used_ability = None, True
        ability.resolve(self.chance)
        self.check_scores()

    def work_through_list(self, during):  # trigger.list, trigger.resolve
        for index, (card, source, had) in enumerate(self.table.triggered):  # which grows meanwhile
            ability = Ability(self.table, source, card, card.triggered, had)
            if ability.can_begin():
                self.working = {"next": index, "during": during}
                yield from self.make_choices(ability)
                ability.resolve(self.chance)
                self.check_scores()
        self.table.triggered, self.working = [], None

    def make_choices(self, ability):  # ability.choices, ability.target
        self.choosing, player = ability, ability.source.owner
        if options := options_of(ability.sentences):
            ability.option = yield from self.ask(player, {option: option for option in options})
        ability.target = yield from self.ask_space(player, ability.targets())
        if effect := ability.sharing():
            spaces = [stack.space for stack in ability.candidates(effect)]
            choose = self.share_out if effect.id == "share" else self.choose_several
            yield from choose(ability, effect, spaces)
        if ability.target and ability.revivable():  # effect.revive
            choices = {f"place {card.name}": card for card in ability.revivable()}
            ability.revived = yield from self.ask_unless_forced(player, choices)
        ability.destination = yield from self.ask_space(player, ability.destinations())
        self.choosing = None

    def share_out(self, ability, effect, spaces):  # effect.share
        for _ in range(min(127, ability.amount(effect)) if spaces else 0):
            space = yield from self.ask_space(ability.source.owner, spaces)
            ability.shares[space] += 1

    def choose_several(self, ability, effect, spaces):  # select.several
        n, up_to, shares = effect["target"]["n"], effect["target"]["up_to"] == "up to", ability.shares
        if len(spaces) <= (1 if up_to else n):
            shares.update(spaces)
        while len(shares) < min(n, len(spaces)):
            offered = [space for space in spaces if up_to or space not in shares]
            space = yield from self.ask_space(ability.source.owner, offered)
            if space in shares:
                break
            shares[space] = 1

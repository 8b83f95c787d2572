"""MORANA, as `seeds/morana.md` tells it: the turns, and how a card resolves."""

from dataclasses import replace

from tests.models.decisions import Decisions
from tests.models.morana_players import PlayerEffects
from tests.models.morana_reactions import Reactions
from tests.models.morana_reading import Reading
from tests.models.morana_spirits import SpiritEffects, clash, selector, step, verb
from tests.models.morana_table import SITES, Commit, Event, GameOver, Terms, Voice, clamp


def split_at_wait(ability):  # effect.wait
    """Its effects as far as a `wait`, and an ability of those after that, or None if it has no `wait`."""
    for count, effect in enumerate(ability.effects, 1):
        if effect.id == "wait":
            # The condition is not read again, but a `did` stays for a `did_not` to answer, and will hold.
            condition = ability.condition if ability.condition and ability.condition.id == "did" else None
            return ability.effects[:count], replace(
                ability, condition=condition, effects=ability.effects[count:]
            )
    return ability.effects, None


class Model(Reading, SpiritEffects, PlayerEffects, Reactions, Decisions):
    def __init__(self, options, cards, chance):
        super().__init__(cards)
        self.options = options
        self.end_reason = None
        self.truncated = False
        self.returns = [0, 0]
        self.speaking = None
        self.start_listening(cards)
        self.start(self.play(), chance)

    @property
    def scores(self):
        return [side.slava for side in self.sides]  # score.floor

    # Chance

    def toss(self, outcomes):
        event = self.chance.popleft()
        assert event.kind == "toss"
        assert 0 <= event.amount < outcomes
        return event.amount

    def by_chance(self, options):  # select.random, effect.random-discard
        return options[self.toss(len(options)) if len(options) > 1 else 0]

    # Turns

    def play(self):
        self.coin = self.toss(2)  # setup.hands
        for player in (0, 1):
            self.draw(player, self.options["starting_hand"])
        try:
            for turn in range(1, 9):
                yield from self.take_turn(turn)
            self.end_reason = "last_turn"  # end.last-turn
        except GameOver as over:
            self.end_reason = over.args[0]
        for side in self.sides:
            side.looked = []
        self.truncated = self.end_reason in ("overflow", "chain")
        first, second = self.standing(0), self.standing(1)
        if not self.truncated and first != second:
            self.returns = [1, -1] if first > second else [-1, 1]
        yield from self.ask(-1, {})

    def standing(self, player):  # end.tiebreak
        power = sum(self.power_at(player, site) for site in range(3))
        return self.sides[player].slava, self.sites_controlled(player), power

    def take_turn(self, turn):
        self.turn, self.phase = turn, "dawn"
        self.initiative, self.next_initiative = self.next_initiative, None
        for side in self.sides:  # turn.embers
            side.this_turn, side.next_turn = side.next_turn, Terms()  # turn.terms
            self.deal_embers(side)
            side.played.clear()  # amount.played
            side.capped_slava = side.fallen = side.reborns = 0
        for spirit in self.spirits:
            spirit.expire()
        self.unscored, self.upsets = set(), {}  # score.truce, score.upset
        self.listen_afresh()
        for player in (0, 1):
            self.draw(player, 1)  # turn.draw
        self.settle()
        yield from self.timed_vigils()

        self.phase = "commit"
        for player in (0, 1):  # commit.secret
            yield from self.commit(player)

        self.phase = "invocations"
        yield from self.resolve_commits()

        self.phase = "scoring"  # score.sites
        for site, player in enumerate([self.scorer(site) for site in range(3)]):
            if player is not None:
                self.sides[player].slava += 1
                self.note(Event("win", player, site))
        self.check_slava()
        self.settle()

        self.phase = "dusk"
        yield from self.timed_vigils()

    def order(self):
        if self.scores[0] != self.scores[1]:
            first = self.scores.index(min(self.scores))  # order.less-slava
        elif self.initiative is not None:
            first = self.initiative  # order.initiative
        else:
            first = self.coin if self.turn % 2 == 1 else 1 - self.coin  # order.coin
        return first, 1 - first

    def timed_vigils(self):  # vigil.timed
        order, due = self.order(), [spirit for spirit in self.spirits if spirit.card.triggered(self.phase)]
        yield from self.react()  # react.order
        for player in order:
            yield from self.resolve_band(Voice(player, self.sides[player].warden, self.phase))
            while waiting := [spirit for spirit in self.in_play(due) if spirit.owner == player]:
                spirit = waiting[0]
                due.remove(spirit)
                if not spirit.silenced:  # effect.silence
                    yield from self.resolve_band(Voice(player, spirit.card, self.phase, spirit))
        yield from self.resolve_rests()

    # Commit

    def commit(self, player):
        side = self.sides[player]
        while not side.ready:
            verb, card, cost = yield from self.ask(player, self.commit_choices(player))
            side.embers -= cost
            if verb == "done":
                side.ready = True
            elif verb == "invoke":
                side.invoking = True
            else:
                commit = Commit(card, reborn=verb == "reborn")
                side.committed.append(commit)
                commit.site = yield from self.ask_site(player, self.sites_for(player, commit))  # commit.site

    def commit_choices(self, player):
        side = self.sides[player]
        offers = [
            ("play", c, self.play_cost(player, c)) for c in side.uncommitted(reborn=False)
        ]  # commit.play
        reborns = side.reborns + sum(commit.reborn for commit in side.committed)
        if reborns < self.reborns_allowed(player):  # reborn.limit, effect.revive
            offers += [("reborn", c, self.reborn_cost(player, c)) for c in side.uncommitted(reborn=True)]
        choices = {
            f"{verb} {card.name}": (verb, card, cost)
            for verb, card, cost in offers
            if cost <= side.embers and self.sites_for(player, Commit(card, reborn=verb == "reborn"))
        }
        cost = side.warden.triggered("invocation")[0].trigger["n"]
        if cost <= side.embers and not (side.invoking or side.invoked):
            choices["invoke"] = ("invoke", None, cost)  # warden.invoke
        return choices | {"done": ("done", None, 0)}

    def sites_for(self, player, commit):  # commit.full, bar.deeds
        coming = [other.site for other in self.sides[player].committed if other.card.type == "Spirit"]
        return [
            site
            for site in range(3)
            if (commit.deed == "Charm" or coming.count(site) < len(self.free_slots(player, site)))
            and not self.is_barred(player, commit.deed, site)
        ]

    # Resolution

    def flip(self, player):  # flip.together
        """The cards that this player reveals, in commit order."""
        side, revealed = self.sides[player], []
        for commit in side.committed:
            card, site, spirit = commit.card, commit.site, None
            if commit.reborn:
                side.nav.remove(card)
                side.reborns += 1  # effect.revive
            else:
                side.take_from_hand(card)
                side.played[card.type, site] += 1  # amount.played
            for what in commit.savings:
                side.savings.pop(what, None)  # cost.next-card
            if card.type == "Spirit":
                spirit = self.enter(player, card, site, reborn=commit.reborn)
                for way in ("reveal", "Reborn" if commit.reborn else "play"):  # effect.head-start
                    spirit.base = clamp(spirit.base + side.boosts.pop(way, 0))
            trigger = "reborn" if commit.reborn else "omen"  # reborn.band
            revealed.append(Voice(player, card, trigger, spirit, site))
        side.invoked = side.invoked or side.invoking
        side.committed, side.embers, side.invoking, side.ready = [], 0, False, False
        return revealed

    def resolve_commits(self):  # resolve.order
        invoking = [side.invoking for side in self.sides]
        revealed = [self.flip(0), self.flip(1)]
        self.settle()
        order = self.order()
        yield from self.react()  # react.order
        for player in order:
            if invoking[player]:
                yield from self.resolve_band(Voice(player, self.sides[player].warden, "invocation"))
        for site, name in enumerate(SITES):
            self.phase = name
            for player in self.order():
                for voice in revealed[player]:
                    if voice.committed_to == site:  # resolve.moved
                        yield from self.resolve_card(voice)
                        yield from self.react()

    def resolve_band(self, voice):
        """An Invocation or a timed Vigil, and then the reactions to it."""
        yield from self.resolve(voice, voice.card.triggered(voice.trigger))
        yield from self.react()

    def resolve_card(self, voice):  # resolve.card
        if self.has_left(voice):
            return  # resolve.gone
        if voice.card.type == "Charm":
            self.sides[voice.owner].discard.append(voice.card)  # resolve.charm
            self.note(Event("charm", voice.owner, voice.here))
        else:
            self.note(
                Event("play" if voice.trigger == "omen" else "return", voice.owner, voice.here, voice.spirit)
            )
        if voice.spirit and voice.spirit.silenced:
            return  # effect.silence
        muted = voice.spirit and voice.trigger == "omen" and self.is_muted(voice.spirit)  # vigil.mute
        yield from self.resolve(voice, () if muted else voice.card.triggered(voice.trigger))
        if (keyword := voice.card.keyword("clash")) and not self.has_left(voice):
            yield from self.affect_spirits(voice, clash(keyword["n"], selector("here")))
        if voice.card.keyword("step"):
            yield from self.affect_spirits(voice, step(selector("this")))

    def has_left(self, voice):
        return voice.spirit is not None and voice.spirit not in self.spirits

    def resolve(self, voice, abilities):  # effect.order, effect.if-you-do, effect.otherwise
        self.speaking = voice
        before, failed = None, False
        for index, ability in enumerate(abilities):
            condition = ability.condition and ability.condition.id
            if (before, condition) == ("did", "did_not"):
                happens, fails = failed, False
            else:
                happens = self.holds(voice, ability.condition)
                fails = not happens
            if fails:
                voice.did = False
            now, later = split_at_wait(ability)
            for effect in now if happens else ():
                if effect.id != "otherwise" or failed:
                    yield from self.perform(voice, effect)
            if later:  # effect.wait
                if happens:
                    self.put_off(voice, [later, *abilities[index + 1 :]], wait=now[-1])
                break
            before, failed = condition, fails
        self.speaking = None

    def perform_all(self, voice, effects):
        for effect in effects:
            yield from self.perform(voice, effect)

    def perform(self, voice, effect):
        match effect.id:
            case "otherwise":
                yield from self.perform_all(voice, effect["effects"])
            case "may":  # effect.may
                if (yield from self.ask(voice.owner, {"accept": True, "decline": False})):
                    yield from self.perform_all(voice, effect["effects"])
                else:
                    voice.forget()
            case "choose":
                modes = {f"mode {number}": mode for number, mode in enumerate(effect["modes"], 1)}
                yield from self.perform_all(voice, (yield from self.ask(voice.owner, modes)))
            case "both_draw":  # effect.aliases
                yield from self.perform_all(voice, [verb(id, n=effect["n"]) for id in ("draw", "enemy_draw")])
            case "clash":
                yield from self.affect_spirits(voice, clash(effect["n"], effect["place"]))
            case "clash_by":  # effect.clash-by
                yield from self.affect_spirits(voice, clash(self.amount(voice, effect), selector("here")))
            case "mark" | "unmark" | "unmark_all":
                voice.did = self.change_counters(voice, effect)
            case "step":
                yield from self.affect_spirits(voice, step(effect["target"]))
            case "wait":  # effect.remembered
                voice.did = True
            case "choose_site":
                yield from self.choose_site(voice)
            case "summon":
                yield from self.summon(voice, effect)
            case "revive":
                yield from self.revive(voice, effect)
            case "return" | "take_back" if voice.answers_own_fall and effect["target"].id == "this":
                self.take_back_fallen(voice)
            case _ if effect.get("target"):
                yield from self.affect_spirits(voice, effect)
            case _:
                voice.did = yield from self.affect_players(voice, effect)
        self.settle()

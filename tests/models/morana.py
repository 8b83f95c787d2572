"""MORANA, as `seeds/morana.md` tells it."""

from dataclasses import dataclass

from tests.models.decisions import Decisions
from tests.models.morana_table import LIMIT, SITES, Commit, Spirit, Table, Voice

CHOSEN = ("one", "another", "several", "random", "strongest", "weakest")  # select.chosen


class GameOver(Exception):
    """Its argument is the end reason."""


@dataclass
class Resolution(Voice):
    """One card resolving for one trigger, and what its later effects may refer back to."""

    trigger: str = ""
    reached: tuple = ()
    did: bool = False


class Model(Table, Decisions):
    def __init__(self, options, cards, chance):
        super().__init__(cards)
        self.options = options
        self.end_reason = None
        self.truncated = False
        self.returns = [0, 0]
        self.start(self.play(), chance)

    @property
    def scores(self):
        return [side.slava for side in self.sides]  # score.floor

    # Decisions and chance

    def ask_site(self, player, sites):
        return self.ask_unless_forced(player, {f"site {SITES[site]}": site for site in sites})

    def ask_targets(self, player, candidates, n=1):  # select.chosen
        if len(candidates) <= n:
            return candidates
        chosen = []
        for _ in range(n):
            choices = {spirit.action_for(player): spirit for spirit in candidates if spirit not in chosen}
            chosen.append((yield from self.ask(player, choices)))
        return [spirit for spirit in candidates if spirit in chosen]

    def toss(self, outcomes):
        event = self.chance.popleft()
        assert event.kind == "toss"
        assert 0 <= event.amount < outcomes
        return event.amount

    def draw(self, player, n):
        """Whether any card was drawn (turn.draw)."""
        side = self.sides[player]
        n = min(n, len(side.deck))
        for _ in range(n):
            event = self.chance.popleft()
            assert (event.kind, event.actor) == ("draw", player)
            deck = {card.name: card for card in side.deck}
            assert event.card in deck
            side.deck.remove(deck[event.card])
            side.hand.append(deck[event.card])
        return n > 0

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
        self.truncated = self.end_reason == "overflow"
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
            side.embers = min(turn, self.options["max_embers"])
            side.capped_slava = side.fallen = 0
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
        for side, gain in zip(self.sides, [self.sites_controlled(0), self.sites_controlled(1)], strict=True):
            side.slava += gain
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
        for player in self.order():
            yield from self.resolve(Resolution(player, self.sides[player].warden, trigger=self.phase))
            gone = []
            while waiting := [
                spirit
                for spirit in self.board()
                if spirit.owner == player and spirit.card.triggered(self.phase) and spirit not in gone
            ]:
                spirit = waiting[0]
                gone.append(spirit)
                yield from self.resolve(Resolution(player, spirit.card, spirit, trigger=self.phase))

    def check_slava(self):
        if max(self.scores) >= 13:
            raise GameOver("slava")  # end.slava

    def settle(self):  # power.settle
        while True:
            if any(LIMIT in (abs(spirit.base), self.power(spirit)) for spirit in self.spirits):
                raise GameOver("overflow")  # end.overflow
            spent = [spirit for spirit in self.spirits if self.is_spent(spirit)]
            if not spent:
                return
            self.send_to_nav(spent)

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
                commit.site = yield from self.ask_site(player, self.sites_for(player, card))  # commit.site

    def commit_choices(self, player):
        side = self.sides[player]
        offers = [("play", card, card["cost"]) for card in side.uncommitted(reborn=False)]  # commit.play
        if sum(commit.reborn for commit in side.committed) < 2:  # reborn.limit, reborn.commit
            offers += [("reborn", c, self.reborn_cost(player, c)) for c in side.uncommitted(reborn=True)]
        choices = {
            f"{verb} {card.name}": (verb, card, cost)
            for verb, card, cost in offers
            if cost <= side.embers and self.sites_for(player, card)
        }
        cost = side.warden.triggered("invocation")[0].trigger["n"]
        if cost <= side.embers and not (side.invoking or side.invoked):
            choices["invoke"] = ("invoke", None, cost)  # warden.invoke
        return choices | {"done": ("done", None, 0)}

    def sites_for(self, player, card):  # commit.full
        coming = [commit.site for commit in self.sides[player].committed if commit.card.type == "Spirit"]
        return [
            site
            for site in range(3)
            if card.type == "Charm" or coming.count(site) < len(self.free_slots(player, site))
        ]

    # Resolution

    def flip(self, player):  # flip.together
        """The resolutions that this player's commits call for, in commit order."""
        side, revealed = self.sides[player], []
        for commit in side.committed:
            card, site, spirit = commit.card, commit.site, None
            if commit.reborn:
                side.nav.remove(card)
            else:
                side.take_from_hand(card)
            if card.type == "Spirit":
                slot = self.free_slots(player, site)[0]
                spirit = Spirit(player, card, site, slot, card["power"], commit.reborn)
                spirit.keywords = {keyword.id for keyword in card.keywords}
                self.spirits.append(spirit)
            trigger = "reborn" if commit.reborn else "omen"  # reborn.band
            revealed.append(Resolution(player, card, spirit, site, trigger))
        side.invoked = side.invoked or side.invoking
        side.committed, side.embers, side.invoking, side.ready = [], 0, False, False
        return revealed

    def resolve_commits(self):  # resolve.order
        invoking = [side.invoking for side in self.sides]
        revealed = [self.flip(0), self.flip(1)]
        self.settle()
        for player in self.order():
            if invoking[player]:
                yield from self.resolve(Resolution(player, self.sides[player].warden, trigger="invocation"))
        for site, name in enumerate(SITES):
            self.phase = name
            for player in self.order():
                for voice in revealed[player]:
                    if voice.committed_to == site:  # resolve.moved
                        yield from self.resolve_card(voice)

    def resolve_card(self, voice):  # resolve.card
        if self.has_left(voice):
            return  # resolve.gone
        if voice.card.type == "Charm":
            self.sides[voice.owner].discard.append(voice.card)  # resolve.charm
        yield from self.resolve(voice)
        if (clash := voice.card.keyword("clash")) and not self.has_left(voice):  # keyword.clash
            enemies = [s for s in self.board() if s.owner != voice.owner and s.site == voice.here]
            prey = [s for s in enemies if self.power(s) <= clash["n"] and not self.has(s, "ward")]
            self.send_to_nav((yield from self.ask_targets(voice.owner, prey)))
            self.settle()
        if voice.card.keyword("step"):  # keyword.step
            yield from self.move(voice, [voice.spirit], "to_neighbor")

    def has_left(self, voice):
        return voice.spirit is not None and voice.spirit not in self.spirits

    def resolve(self, voice):  # effect.order, effect.if-you-do
        for ability in voice.card.triggered(voice.trigger):
            if not self.holds(voice, ability.condition):
                voice.did = False
                continue
            for effect in ability.effects:
                if effect.get("target"):
                    voice.reached = yield from self.select(voice, effect)
                    voice.did = bool(voice.reached)
                    yield from self.affect_spirits(voice, effect)
                else:
                    voice.did = yield from self.affect_players(voice, effect)
                self.settle()

    # Effects

    def select(self, voice, effect):
        """The Spirits that the effect reaches, in board order."""
        selector = effect["target"]
        if selector.id in ("it", "them"):  # select.untargeted
            spirits = [spirit for spirit in self.board() if spirit in voice.reached]
        else:
            spirits = [spirit for spirit in self.board() if self.fits(voice, selector, spirit)]
        if effect.id == "send" or selector.id in CHOSEN:  # keyword.ward, select.possible
            spirits = [spirit for spirit in spirits if not self.is_warded_from(voice.owner, spirit)]
        if effect.id == "move":  # select.possible
            spirits = [spirit for spirit in spirits if self.destinations(voice, spirit, effect["to"].id)]
        if selector.id not in CHOSEN or len(spirits) < 2:
            return spirits
        if selector.id == "random":  # select.random
            return [spirits[self.toss(len(spirits))]]
        if selector.id in ("strongest", "weakest"):  # select.extreme
            extreme = (max if selector.id == "strongest" else min)(map(self.power, spirits))
            spirits = [spirit for spirit in spirits if self.power(spirit) == extreme]
        return (yield from self.ask_targets(voice.owner, spirits, selector.get("n", 1)))

    def affect_spirits(self, voice, effect):
        match effect.id:
            case "power":  # effect.power
                self.change_power(voice.owner, voice.reached, self.amount(voice, effect))
            case "grant":  # effect.grant
                for spirit in voice.reached:
                    spirit.keywords.add(effect["keyword"].id)
            case "send":  # effect.send
                self.send_to_nav(voice.reached)
            case "return":  # effect.return
                for spirit in voice.reached:
                    self.spirits.remove(spirit)
                    self.sides[spirit.owner].return_to_hand(spirit.card)
            case "move":
                yield from self.move(voice, voice.reached, effect["to"].id)
            case unknown:
                raise AssertionError(f"The seed has no verb {unknown!r}.")

    def change_power(self, player, spirits, amount):
        before = [(spirit, self.power(spirit), self.is_warded_from(player, spirit)) for spirit in spirits]
        for spirit, power, warded in before:
            change = max(amount, -power)  # power.floor
            spirit.base = max(-LIMIT, min(LIMIT, spirit.base + change))  # end.overflow
            if power > 0 and power + change == 0 and not warded:
                self.send_to_nav([spirit])  # power.lowered

    def destinations(self, voice, spirit, to):  # effect.move
        if spirit not in self.spirits or self.has(spirit, "rooted"):  # keyword.rooted
            return []
        fitting = {
            "to_neighbor": (spirit.site - 1, spirit.site + 1),
            "to_any": range(3),
            "to_here": [voice.here],
        }
        others = [site for site in range(3) if site != spirit.site]
        return [site for site in others if site in fitting[to] and self.free_slots(spirit.owner, site)]

    def move(self, voice, spirits, to):  # effect.move
        for spirit in spirits:
            if sites := self.destinations(voice, spirit, to):
                site = yield from self.ask_site(voice.owner, sites)
                spirit.site, spirit.slot = site, self.free_slots(spirit.owner, site)[0]
                self.settle()

    def affect_players(self, voice, effect):
        """Whether the effect did something."""
        you, other = voice.owner, 1 - voice.owner
        mine, theirs = self.sides[you], self.sides[other]
        match effect.id:
            case "draw" | "enemy_draw":  # effect.draw
                return self.draw(you if effect.id == "draw" else other, effect["n"])
            case "discard" | "enemy_discard":
                return (yield from self.discard(you if effect.id == "discard" else other, effect["n"]))
            case "recall":
                return (yield from self.take_from_nav(you, mine.nav, mine.return_to_hand, effect["n"]))
            case "banish":
                return (yield from self.take_from_nav(you, theirs.nav, theirs.discard.append, effect["n"]))
            case "slava":  # effect.slava
                gain = self.amount(voice, effect)
                if voice.trigger == "omen":  # score.cap
                    gain = min(gain, 4 - mine.capped_slava)
                    mine.capped_slava += gain
                mine.slava += gain
                self.check_slava()
            case "lose_slava" | "enemy_loses_slava":
                loser = mine if effect.id == "lose_slava" else theirs
                loser.slava = max(0, loser.slava - effect["n"])  # score.floor
            case "initiative":
                self.next_initiative = you  # order.initiative
            case unknown:
                raise AssertionError(f"The seed has no verb {unknown!r}.")
        return True

    def discard(self, player, n):  # effect.discard
        side = self.sides[player]
        n = min(n, len(side.hand))
        for _ in range(n):
            card = yield from self.ask(player, picks(side.hand))
            side.take_from_hand(card)
            side.discard.append(card)
            self.settle()
        return n > 0

    def take_from_nav(self, player, nav, put, n):  # effect.recall
        did = bool(nav)
        for _ in range(n):
            if not nav:
                break
            card = yield from self.ask_unless_forced(player, picks(nav))
            nav.remove(card)
            put(card)
            self.settle()
        return did


def picks(cards):
    return {f"pick {card.name}": card for card in cards}

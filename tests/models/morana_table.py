"""The MORANA model's table: what lies on it, and what the rules read from it. `morana.py` plays on it."""

from dataclasses import dataclass, field

SITES = ("left", "middle", "right")  # board.sites
SLOTS = (1, 2, 3, 4)
LIMIT = 100  # end.overflow


def names(cards):
    return [card.name for card in sorted(cards, key=lambda card: card.index)]


@dataclass(eq=False)
class Spirit:
    """One stay in play. It remembers its last Site once it has left."""

    owner: int
    card: object
    site: int
    slot: int
    base: int
    reborn: bool
    keywords: set = field(default_factory=set)

    def action_for(self, player):
        return f"target {'ally' if self.owner == player else 'enemy'} {SITES[self.site]} {self.slot}"


@dataclass
class Voice:
    """The card that speaks."""

    owner: int
    card: object
    spirit: Spirit | None = None
    committed_to: int | None = None

    @property
    def here(self):
        return self.spirit.site if self.spirit else self.committed_to  # resolve.moved, resolve.charm


@dataclass
class Commit:
    card: object
    reborn: bool
    site: int | None = None

    def position(self):
        site = None if self.site is None else SITES[self.site]
        return {"card": self.card.name, "site": site, "reborn": self.reborn}


class Side:
    """All that is one player's, but their Spirits in play."""

    def __init__(self, deck):
        (self.warden,) = deck["warden"]
        self.deck = list(deck["main"])
        self.hand, self.known, self.nav, self.discard, self.committed = [], [], [], [], []
        self.slava = self.embers = self.capped_slava = self.fallen = 0
        self.invoking = self.invoked = self.ready = False

    def uncommitted(self, reborn):
        cards = list(self.nav if reborn else self.hand)
        for commit in self.committed:
            if commit.reborn == reborn:
                cards.remove(commit.card)
        return cards

    def return_to_hand(self, card):  # know.returned
        self.hand.append(card)
        self.known.append(card)

    def take_from_hand(self, card):  # know.returned
        self.hand.remove(card)
        if card in self.known:
            self.known.remove(card)

    def position(self):
        plain = ("slava", "embers", "capped_slava", "fallen", "invoking", "invoked", "ready")
        return {
            "warden": self.warden.name,
            **{key: getattr(self, key) for key in plain},
            **{zone: names(getattr(self, zone)) for zone in ("deck", "hand", "known", "nav", "discard")},
            "committed": [commit.position() for commit in self.committed],
        }


class Table:
    def __init__(self, cards):
        self.sides = [Side(deck) for deck in cards.decks]
        self.spirits = []
        self.turn = self.phase = self.coin = self.initiative = self.next_initiative = None

    def position(self):
        players = [side.position() | {"sites": [[None] * 4 for _ in SITES]} for side in self.sides]
        for spirit in self.spirits:
            players[spirit.owner]["sites"][spirit.site][spirit.slot - 1] = {
                "card": spirit.card.name,
                "base": spirit.base,
                "power": self.power(spirit),
                "ward": "ward" in spirit.keywords,
                "rooted": "rooted" in spirit.keywords,
                "reborn": spirit.reborn,
            }
        keys = ("turn", "phase", "coin", "initiative", "next_initiative")
        return {key: getattr(self, key) for key in keys} | {"players": players}

    # The board

    def board(self):
        return sorted(self.spirits, key=lambda spirit: (spirit.owner, spirit.site, spirit.slot))

    def spirits_at(self, player, site):
        return [spirit for spirit in self.spirits if (spirit.owner, spirit.site) == (player, site)]

    def free_slots(self, player, site):
        taken = [spirit.slot for spirit in self.spirits_at(player, site)]
        return [slot for slot in SLOTS if slot not in taken]

    def power_at(self, player, site):
        return sum(map(self.power, self.spirits_at(player, site)))

    def controls(self, player, site):
        return self.power_at(player, site) > self.power_at(1 - player, site)  # score.sites

    def sites_controlled(self, player):
        return sum(self.controls(player, site) for site in range(3))

    def send_to_nav(self, spirits):  # effect.send
        for spirit in spirits:
            self.spirits.remove(spirit)
            self.sides[spirit.owner].nav.append(spirit.card)
            self.sides[spirit.owner].fallen += 1

    # Ongoing Vigils

    def ongoing(self, *verbs):  # vigil.ongoing, effect.ongoing
        """Each effect with one of these verbs that applies now, with the card that says it."""
        speakers = [(player, side.warden, None) for player, side in enumerate(self.sides)]
        speakers += [(spirit.owner, spirit.card, spirit) for spirit in self.spirits]
        for owner, card, spirit in speakers:
            for ability in card.triggered("vigil"):
                voice = Voice(owner, card, spirit)
                for effect in ability.effects:
                    if effect.id in verbs and self.holds(voice, ability.condition):
                        yield voice, effect

    def aura(self, spirit, givers=(0, 1)):
        return sum(
            self.amount(voice, effect)
            for voice, effect in self.ongoing("aura", "auras")
            if voice.owner in givers and self.fits(voice, effect["target"], spirit)
        )

    def power(self, spirit):
        return max(0, min(LIMIT, spirit.base + self.aura(spirit)))  # power.current

    def has(self, spirit, keyword):
        return keyword in spirit.keywords or any(
            effect["keyword"].id == keyword and self.fits(voice, effect["target"], spirit)
            for voice, effect in self.ongoing("lend", "lends")
        )

    def is_warded_from(self, player, spirit):
        return spirit.owner != player and self.has(spirit, "ward")  # keyword.ward

    def is_spent(self, spirit):  # power.settle
        if self.power(spirit) > 0:
            return False
        if self.has(spirit, "ward"):
            return spirit.base > 0 and spirit.base + self.aura(spirit, givers=[spirit.owner]) <= 0
        return not (spirit.card["power"] == 0 and spirit.base == 0)

    def reborn_cost(self, player, card):  # reborn.cost
        less = sum(effect["n"] for voice, effect in self.ongoing("discount") if voice.owner == player)
        more = sum(effect["n"] for voice, effect in self.ongoing("tax") if voice.owner != player)
        return max(1, card["reborn_cost"] - less + more)

    # Groups, amounts and conditions

    def fits(self, voice, group, spirit):  # select.group
        if group.id == "this":
            return spirit is voice.spirit
        adjective = "other" if group.id == "another" else group["adjective"]
        if (adjective == "other" and spirit is voice.spirit) or (adjective == "reborn" and not spirit.reborn):
            return False
        if group["noun"].id in ("ally", "allies") and spirit.owner != voice.owner:
            return False
        if group["noun"].id in ("enemy", "enemies") and spirit.owner == voice.owner:
            return False
        distances = {"here": (0,), "nearby": (1,), "elsewhere": (1, 2)}
        place, limit = group["place"].id, group["limit"]
        if place != "anywhere" and abs(spirit.site - voice.here) not in distances[place]:
            return False
        if limit.id == "no_limit":
            return True
        return within(limit, self.power(spirit) if limit.id == "power_limit" else spirit.card["cost"])

    def group_size(self, voice, group):
        return sum(self.fits(voice, group, spirit) for spirit in self.spirits)

    def amount(self, voice, effect):  # effect.amount
        mine, theirs = self.sides[voice.owner], self.sides[1 - voice.owner]
        counts = {
            "once": lambda: 1,
            "per_spirit": lambda: self.group_size(voice, effect["per"]),
            "per_nav": lambda: len(mine.nav),
            "per_enemy_nav": lambda: len(theirs.nav),
            "per_hand": lambda: len(mine.hand),
            "per_fallen": lambda: mine.fallen,
            "per_site": lambda: self.sites_controlled(voice.owner),
        }
        return effect["n"] * counts[effect["per"].id]()

    def holds(self, voice, condition):  # effect.conditions
        if condition is None:
            return True
        mine, theirs = self.sides[voice.owner], self.sides[1 - voice.owner]
        tests = {
            "behind": lambda: mine.slava < theirs.slava,
            "ahead": lambda: mine.slava > theirs.slava,
            "winning": lambda: self.controls(voice.owner, voice.here),
            "losing": lambda: self.controls(1 - voice.owner, voice.here),
            "initiative": lambda: self.initiative == voice.owner,
            "some": lambda: self.group_size(voice, condition) > 0,
            "none": lambda: self.group_size(voice, condition) == 0,
            "count": lambda: self.group_size(voice, condition) >= condition["n"],
            "nav": lambda: len(mine.nav) >= condition["n"],
            "hand": lambda: within(condition, len(mine.hand)),
            "fallen": lambda: mine.fallen >= 1,
            "turn": lambda: self.turn >= condition["n"],
            "did": lambda: voice.did,  # effect.if-you-do
        }
        return tests[condition.id]()


def within(term, number):
    """Whether the number is "n or more", or else "n or less"."""
    return number >= term["n"] if term["bound"] == "more" else number <= term["n"]

"""The MORANA model's table: what lies on it."""

from collections import Counter
from dataclasses import dataclass, field

SITES = ("left", "middle", "right")  # board.sites
SLOTS = (1, 2, 3, 4)
GIFTS = ("ward", "rooted")
LIMIT = 100  # end.overflow
DEEDS = ("Charm", "Spirit", "Reborn", "move", "score")  # bar.deeds
BOOKKEEPING = {  # amount.played: the words with which a position has `played`
    *("embers", "fewer_embers", "kindle", "sale", "surcharge", "saving", "head_start"),
    *("bar", "bars", "fence", "upset", "through_next_turn", "silence", "guard"),
    *("mark", "unmark", "unmark_all", "per_counter", "counter_count", "has_counters"),
    *("per_played", "has_played"),
}


class GameOver(Exception):
    """Its argument is the end reason."""


def in_set_order(cards):
    return sorted(cards, key=lambda card: card.index)


def names(cards):
    return [card.name for card in in_set_order(cards)]


def unless_empty(**values):
    return {key: value for key, value in values.items() if value}


def less(cards, part):
    return list((Counter(cards) - Counter(part)).elements())


def clamp(number, limit=LIMIT):
    return max(-limit, min(limit, number))


@dataclass
class Token:  # effect.summon
    """What a token has in place of a card."""

    label: str
    power: int
    index = None
    abilities = ()

    @property
    def name(self):
        return f"{self.label or 'Spirit'} token"

    def __getitem__(self, column):
        return {"cost": 0, "power": self.power}[column]

    def keyword(self, id):
        return None

    def triggered(self, trigger):
        return ()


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
    """Its own Ward and Rooted."""
    next_keywords: set = field(default_factory=set)
    """Those that it will have when the turn has ended (effect.until)."""
    lasting_keywords: set = field(default_factory=set)
    """Those that it will have when the next turn has ended (effect.linger)."""
    expiring_power: int = 0
    lingering_power: int = 0  # effect.linger
    is_copy: bool = False  # effect.copy
    silenced: bool = False  # effect.silence
    counters: int = 0  # effect.counters

    @property
    def is_token(self):
        return isinstance(self.card, Token)

    def action_for(self, player):
        return f"target {'ally' if self.owner == player else 'enemy'} {SITES[self.site]} {self.slot}"

    def set_keywords(self, keywords):
        """Its own Ward and Rooted, now and for good."""
        self.keywords, self.next_keywords, self.lasting_keywords = (set(keywords) for _ in range(3))

    def keywords_during(self, duration):  # effect.until, effect.linger
        """The sets of keywords that a `grant` or `strip` changes."""
        count = {"end_of_turn": 1, "through_next_turn": 2, "for_good": 3}[duration]
        return [self.keywords, self.next_keywords, self.lasting_keywords][:count]

    def expire(self):  # effect.until, effect.linger
        self.base = clamp(self.base - self.expiring_power)
        self.expiring_power, self.lingering_power = self.lingering_power, 0
        self.keywords, self.next_keywords = self.next_keywords, set(self.lasting_keywords)

    def position(self):
        def ending(power, changing):
            return (power or changing) and {"power": power} | {gift: gift in changing for gift in GIFTS}

        return {
            "card": self.card.name,
            "base": self.base,
            "reborn": self.reborn,
            **{gift: gift in self.keywords for gift in GIFTS},
            **unless_empty(
                expiring=ending(self.expiring_power, self.keywords ^ self.next_keywords),
                lingering=ending(self.lingering_power, self.next_keywords ^ self.lasting_keywords),
                copy=self.is_copy,
                silenced=self.silenced,
                counters=self.counters,
            ),
        }


@dataclass
class Event:  # react.events
    kind: str
    player: int
    site: int
    spirit: Spirit | None = None
    power: int = 0
    """For a fall, the Spirit's Power as it left."""
    band: str | None = None
    """For a repeat, the trigger whose abilities resolve."""


@dataclass
class Voice:
    """The card that speaks, the trigger that it speaks for, and what its later effects may refer back to."""

    owner: int
    card: object
    trigger: str
    spirit: Spirit | None = None
    committed_to: int | None = None
    there: int | None = None
    reached: list = field(default_factory=list)
    reached_power: int = 0
    reached_cost: int = 0  # amount.its-cost
    felled: int = 0
    taken: int = 0  # amount.taken
    did: bool = False
    power_when_gone: int = 0
    """This Power once the Spirit has left play (amount.memory)."""
    answers_own_fall: bool = False
    """Whether the trigger is `falls` with `who` `this` (react.it)."""
    is_repeat: bool = False  # effect.repeat

    @property
    def here(self):
        return self.spirit.site if self.spirit else self.committed_to  # resolve.moved, resolve.charm

    def forget(self):
        """As an effect with a target that reached nobody."""
        self.reached, self.did = [], False
        self.reached_power = self.reached_cost = self.felled = 0

    def remember(self, spirits, power):
        self.reached += spirits
        self.reached_power += power
        self.reached_cost += sum(spirit.card["cost"] for spirit in spirits)
        self.did = self.did or bool(spirits)


@dataclass(eq=False)
class Rest:  # effect.wait
    """What a card has put off, and the turn and phase in which it is due."""

    voice: Voice
    abilities: list
    due: tuple


@dataclass
class Commit:
    card: object
    reborn: bool
    site: int | None = None

    @property
    def deed(self):  # bar.deeds
        return "Reborn" if self.reborn else self.card.type

    @property
    def savings(self):  # cost.next-card
        """The savings that it takes if it is the first to."""
        return {self.deed} if self.reborn else {self.deed, "card"}

    def position(self):
        site = None if self.site is None else SITES[self.site]
        return {"card": self.card.name, "site": site, "reborn": self.reborn}


@dataclass
class Terms:  # turn.terms
    embers: int = 0
    markups: Counter = field(default_factory=Counter)
    bars: set = field(default_factory=set)
    """Each is a deed and a Site."""

    def add_embers(self, n):
        self.embers = clamp(self.embers + n, 9)

    def mark_up(self, deeds, n):
        for deed in deeds:
            self.markups[deed] = clamp(self.markups[deed] + n)

    def position(self):
        bars = [f"{deed} {SITES[site]}" for deed in DEEDS for site in range(3) if (deed, site) in self.bars]
        return unless_empty(embers=self.embers, markups=unless_empty(**self.markups), bars=bars)


class Side:
    """All that is one player's, but their Spirits in play."""

    def __init__(self, deck):
        (self.warden,) = deck["warden"]
        self.deck = list(deck["main"])
        self.hand, self.known, self.nav, self.discard, self.committed = [], [], [], [], []
        self.bottom, self.looked = [], []  # Both are parts of the deck.
        self.slava = self.embers = self.capped_slava = self.fallen = self.reborns = 0
        self.invoking = self.invoked = self.ready = False
        self.this_turn, self.next_turn = Terms(), Terms()
        self.savings, self.boosts = Counter(), Counter()  # cost.next-card, effect.head-start
        self.played = Counter()  # amount.played: by type and Site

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

    def top(self):  # deck.bottom
        """The cards of the deck from which one that is wanted now will come."""
        if len(self.bottom + self.looked) == len(self.deck):
            self.bottom = []
        return less(self.deck, self.bottom + self.looked)

    def put_away(self, card):  # effect.mill
        (self.nav if card.type == "Spirit" else self.discard).append(card)

    def position(self, shows_played):
        plain = ("slava", "embers", "capped_slava", "fallen", "invoking", "invoked", "ready")
        return {
            "warden": self.warden.name,
            **{key: getattr(self, key) for key in plain},
            **{zone: names(getattr(self, zone)) for zone in ("deck", "hand", "known", "nav", "discard")},
            **unless_empty(bottom=names(self.bottom), looked=names(self.looked)),
            "committed": [commit.position() for commit in self.committed],
            **unless_empty(
                this_turn=self.this_turn.position(),
                next_turn=self.next_turn.position(),
                savings=dict(self.savings),
                boosts=dict(self.boosts),
                played=shows_played
                and {f"{type} {SITES[site]}": n for (type, site), n in self.played.items()},
            ),
        }


class Table:
    def __init__(self, cards):
        self.sides = [Side(deck) for deck in cards.decks]
        self.shows_played = any(term.id in BOOKKEEPING for card in cards.cards for term in card.walk())
        self.spirits = []
        self.unscored = set()  # score.truce
        self.upsets = {}  # score.upset
        self.turn = self.phase = self.coin = self.initiative = self.next_initiative = None

    def position(self):
        players = [
            side.position(self.shows_played) | {"sites": [[None] * 4 for _ in SITES]} for side in self.sides
        ]
        for spirit in self.spirits:
            slots = players[spirit.owner]["sites"][spirit.site]
            slots[spirit.slot - 1] = spirit.position() | {"power": self.power(spirit)}
        keys = ("turn", "phase", "coin", "initiative", "next_initiative")
        unscored = [SITES[site] for site in sorted(self.unscored)]
        upsets = {SITES[site]: upset for site, upset in self.upsets.items()}
        return {
            **{key: getattr(self, key) for key in keys},
            "players": players,
            **unless_empty(unscored=unscored, upsets=upsets),
        }

    def board(self):
        return sorted(self.spirits, key=lambda spirit: (spirit.owner, spirit.site, spirit.slot))

    def spirits_at(self, player, site):
        return [spirit for spirit in self.spirits if (spirit.owner, spirit.site) == (player, site)]

    def free_slots(self, player, site):
        taken = [spirit.slot for spirit in self.spirits_at(player, site)]
        return [slot for slot in SLOTS if slot not in taken]

    def in_play(self, spirits):
        """Those of them that are still in play, in board order."""
        return [spirit for spirit in self.board() if spirit in spirits]

    def enter(self, player, card, site, *, reborn=False):  # board.sites
        keywords = {gift for gift in GIFTS if card.keyword(gift)}
        slot = self.free_slots(player, site)[0]
        spirit = Spirit(player, card, site, slot, card["power"], reborn)
        spirit.set_keywords(keywords)
        self.spirits.append(spirit)
        return spirit

    def leave(self, spirit, put):
        self.spirits.remove(spirit)
        if not (spirit.is_token or spirit.is_copy):  # effect.summon, effect.copy
            put(spirit.card)

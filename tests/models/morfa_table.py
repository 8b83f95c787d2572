"""The Morfa model's table: what lies on it, and what the rules read from it. `morfa.py` plays on it."""

from collections import Counter
from dataclasses import dataclass

FIELDS = ("left", "middle", "right")
ADJACENT = {"left": ["middle"], "middle": ["left", "right"], "right": ["middle"]}  # table.fields
SPACES = range(1, 9)  # table.spaces
PLACES = [f"{field} {space}" for field in FIELDS for space in SPACES] + ["obelisk", "pylon"]
TRIGGERS = ("played", "attack", "kill", "defeat", "exhaust", "move", "rally")  # trigger.order
MAX_ATTACHED = 8  # play.mutator
SAL = "Sal"
PLAIN_KEYWORDS = {  # play.non-stacking
    *("frontline", "tough", "counter_attack", "thorns", "draining", "ranged", "vampirism", "immortal"),
    *("rush", "leader", "trickster", "source", "manaless", "tireless", "servant"),
}


@dataclass(frozen=True)
class Piece:
    """A card and what travels with it. A structure's has no card."""

    card: object
    atk: int = 0
    hp: int = 0
    attached: tuple = ()  # of (owner, card)

    @property
    def laden(self):
        return bool(self.atk or self.hp or self.attached)

    @property
    def evolves(self):  # keyword.evolve, keyword.evolved
        return self.card.keyword("evolve") and not self.laden

    @property
    def type(self):  # piece.type
        if self.card["atk"] == self.card["hp"]:
            return "Void"
        return "Yin" if self.card["atk"] > self.card["hp"] else "Yang"

    def with_attached(self, owner, card):
        attached = sorted([*self.attached, (owner, card)], key=lambda entry: (entry[0], entry[1].index))
        return Piece(self.card, self.atk, self.hp, tuple(attached))

    def order(self):
        attached = [(owner, card.index) for owner, card in self.attached]
        return self.card.index, self.laden, len(attached), attached, self.atk, self.hp

    def load(self):
        attached = [[owner, card.name] for owner, card in self.attached]
        return {"atk": self.atk, "hp": self.hp, "attached": attached}

    def position(self):
        return {"card": self.card.name, **self.load()} if self.laden else self.card.name


@dataclass(eq=False)
class Unit:
    """One stay on the field."""

    owner: int
    field: str
    place: str
    piece: Piece
    damage: int = 0
    rage: int = 0
    barrier: bool = False
    exhausted: bool = False

    @property
    def card(self):
        return self.piece.card

    @property
    def is_creature(self):
        return self.card is not None

    @property
    def ready(self):
        return self.is_creature and not self.exhausted  # table.structures

    def texts(self):
        """The top card and the Mutators, each with its owner. Covered cards have no effect."""
        if not self.is_creature:
            return []
        mutators = [(owner, card) for owner, card in self.piece.attached if card.type == "Mutator"]
        return [(self.owner, self.card), *mutators]

    def own_keywords(self):
        return [keyword for _, card in self.texts() for keyword in card.keywords]

    def order(self):
        return self.owner, PLACES.index(self.place)

    def position(self):
        return {
            "card": self.card.name if self.is_creature else self.place.title(),
            **self.piece.load(),
            **{key: getattr(self, key) for key in ("damage", "rage", "barrier", "exhausted")},
        }


@dataclass(eq=False)
class Trigger:
    """A card's abilities with one trigger, waiting or running. An Active runs as one too."""

    player: int
    owner: int
    card: object
    trigger: str
    field: str
    source: Unit | None = None
    it: Unit | None = None
    x: int = 0

    def order(self):  # trigger.order
        units = [unit.order() if unit else (2, 0) for unit in (self.source, self.it)]
        trigger, field = TRIGGERS.index(self.trigger), FIELDS.index(self.field)
        return self.player, self.owner, self.card.index, trigger, field, units

    def position(self):
        source, it = ([unit.owner, unit.place] if unit else None for unit in (self.source, self.it))
        plain = {key: getattr(self, key) for key in ("player", "owner", "trigger", "field")}
        return plain | {"card": self.card.name, "source": source, "it": it}


class Side:
    """All that is one player's, but their units. The hand and library hold pieces; the rest hold cards."""

    def __init__(self, deck):
        self.deck = list(deck["main"])
        self.library = [Piece(card) for card in deck["library"]]
        self.hand, self.discard, self.enchantments = [], [], []
        self.mana = 0
        self.quick_tokens = 3  # setup.hands

    def gain(self, mana):
        self.mana = min(30, self.mana + mana)  # mana.cap

    def refill(self):  # action.reshuffle
        if not self.deck:
            self.deck, self.discard = self.discard, []

    def take_from_deck(self, card):
        self.deck.remove(card)
        self.hand.append(Piece(card))
        self.refill()

    def elements(self):
        return [piece for piece in self.hand if piece.card.type == "Element"]

    def position(self):
        return {
            "mana": self.mana,
            "quick_tokens": self.quick_tokens,
            "hand": [piece.position() for piece in sorted(self.hand, key=Piece.order)],
            "library": [piece.position() for piece in sorted(self.library, key=Piece.order)],
            "deck": dict(Counter(card.name for card in self.deck)),
            "discard": dict(Counter(card.name for card in self.discard)),
            "enchantments": [card.name for card in sorted(self.enchantments, key=lambda card: card.index)],
        }


def pays(payer, symbol):
    """Whether an Element from the hand (pay.cards) or a Source (keyword.source) can pay the symbol."""
    if isinstance(payer, Unit):
        return symbol == SAL or symbol in payer.card["elements"]
    return symbol == SAL or payer.card.name in (symbol, SAL)


def without(items, item):
    rest = list(items)
    rest.remove(item)
    return rest


def first_payers(symbols, payers):  # pay.choice
    """Those that can pay the first symbol and leave the others payable."""
    for payer in dict.fromkeys(payers):
        if pays(payer, symbols[0]) and payable(symbols[1:], without(payers, payer)):
            yield payer


def payable(symbols, payers):
    return not symbols or any(first_payers(symbols, payers))


class Table:
    def __init__(self, options, cards):
        self.options = options
        self.sides = [Side(deck) for deck in cards.decks]
        self.units = []
        for player, field in enumerate(("left", "right")):  # table.structures
            self.units.append(Unit(player, "middle", "obelisk", Piece(None)))
            self.units.append(Unit(player, field, "pylon", Piece(None)))
        self.waiting = []
        self.turn = self.turn_player = self.actions = self.swift = self.quick = None
        self.decision = self.playing = None

    def position(self):
        players = [side.position() | {"units": {}} for side in self.sides]
        for unit in self.board():
            players[unit.owner]["units"][unit.place] = unit.position()
        keys = ("turn", "turn_player", "actions", "swift", "quick", "decision")
        return {key: getattr(self, key) for key in keys} | {
            "playing": self.playing and self.playing.position(),
            "waiting": [trigger.position() for trigger in sorted(self.waiting, key=Trigger.order)],
            "players": players,
        }

    @property
    def scores(self):  # end.scores
        scores = [0, 0]
        for unit in self.units:
            if not unit.is_creature:
                scores[unit.owner] += max(0, self.remaining_hp(unit))
        return scores

    @property
    def side(self):
        return self.sides[self.turn_player]

    # Places

    def board(self):
        return sorted(self.units, key=Unit.order)

    def unit_at(self, player, place):
        return next((unit for unit in self.units if (unit.owner, unit.place) == (player, place)), None)

    def creatures(self, player, field=None):
        mine = (unit for unit in self.units if unit.owner == player and field in (None, unit.field))
        return sorted((unit for unit in mine if unit.is_creature), key=Unit.order)

    def free_places(self, player, field):  # table.spaces
        taken = [unit.place for unit in self.units if unit.owner == player]
        return [place for space in SPACES if (place := f"{field} {space}") not in taken]

    def is_shielded(self, unit):  # table.shield
        return unit.place == "obelisk" and self.unit_at(unit.owner, "pylon") is not None

    # Keywords and stats

    def keywords(self, unit):
        enchanted = [keyword for card in self.sides[unit.owner].enchantments for keyword in card.keywords]
        if not unit.is_creature:
            return enchanted if unit.place == "obelisk" else []  # play.enchantment
        keywords = unit.own_keywords()  # play.mutator
        for aura in enchanted:  # play.aura
            if aura.id in ("aura_stats", "aura_keyword") and (
                aura["reach"] != "here" or unit.field == "middle"
            ):
                keywords.append(aura.get("keyword", aura))
        return keywords

    def has(self, unit, id):
        return any(keyword.id == id for keyword in self.keywords(unit))

    def total(self, unit, slot, *ids):
        return sum(keyword[slot] for keyword in self.keywords(unit) if keyword.id in ids)

    def atk(self, unit):  # piece.stats
        return unit.card["atk"] + unit.piece.atk + self.total(unit, "atk", "stats", "aura_stats")

    def remaining_hp(self, unit):  # piece.stats
        if unit.is_creature:
            hp = unit.card["hp"] + self.total(unit, "hp", "stats", "aura_stats")
        else:
            hp = self.options[f"{unit.place}_hp"] + self.total(unit, "n", "fortify")
        return hp + unit.piece.hp - unit.damage

    # What may be done

    def attack_targets(self, attacker):  # combat.targets
        units = [unit for unit in self.units if unit.owner != attacker.owner]
        units = [unit for unit in units if unit.field == attacker.field and not self.is_shielded(unit)]
        if not self.has(attacker, "trickster") and not all(self.has(unit, "trickster") for unit in units):
            # keyword.trickster, keyword.frontline-trickster
            units = [unit for unit in units if not self.has(unit, "trickster") or self.has(unit, "frontline")]
        if self.has(attacker, "ranged"):
            return units
        return [unit for unit in units if self.has(unit, "frontline")] or units  # keyword.frontline

    def destinations(self, field, room):
        adjacent = ADJACENT[field]
        return [other for other in adjacent if len(self.free_places(self.turn_player, other)) >= room]

    def advancers(self, field, picked):  # action.advance-limit
        """Those that may be picked next, if there is room."""
        limit = max((unit.card["cost"] for unit in self.creatures(self.turn_player)), default=0)
        limit -= sum(unit.card["cost"] for unit in picked)
        ready = [unit for unit in self.creatures(self.turn_player, field) if unit.ready]
        fitting = [unit for unit in ready if unit not in picked and unit.card["cost"] <= limit]
        return fitting if picked else [unit for unit in fitting if self.advancers(field, [unit])]

    def sources(self):  # keyword.source
        return [unit for unit in self.creatures(self.turn_player) if unit.ready and self.has(unit, "source")]

    def can_play(self, piece):  # play.cost
        card = piece.card
        if card["cost"] > self.side.mana:
            return False
        if card["elements"]:
            payers = self.side.elements() + self.sources()
            if card.type == "Element":
                payers.remove(piece)  # pay.cards
            if not payable(card["elements"], payers):
                return False
        return card.type == "Enchantment" or bool(self.hosts(piece) or self.fields_for(piece))

    def fields_for(self, piece):
        if piece.card.type == "Element":
            return FIELDS if piece.card.abilities else []  # play.element
        if piece.card.type != "Creature" or piece.evolves:
            return []
        led = [unit.field for unit in self.creatures(self.turn_player) if self.has(unit, "leader")]
        fields = [field for field in FIELDS if field == "middle" or field in led]  # keyword.leader
        return [field for field in fields if self.free_places(self.turn_player, field)]

    def hosts(self, piece):
        """The creatures that the piece can be played onto."""
        card = piece.card
        if card.type == "Mutator":
            units = [unit for unit in self.creatures(0) + self.creatures(1) if not clashes(card, unit)]
        elif piece.evolves:  # keyword.evolve
            wanted = card.keyword("evolve")["type"]
            units = [unit for unit in self.creatures(self.turn_player) if wanted in ("any", unit.piece.type)]
        else:
            units = []
        return [unit for unit in units if len(unit.piece.attached) < MAX_ATTACHED]

    # Selectors and conditions

    def matching(self, run, group):  # effect.here
        def matches(unit):
            side = "allied" if unit.owner == run.player else "enemy"
            noun = "creature" if unit.is_creature else "structure"
            adjectives = {
                "any": True,
                "other": unit is not run.source,
                "damaged": unit.damage > 0,
                "ready": unit.ready,
                "exhausted": unit.exhausted,
            }
            if unit.is_creature:
                adjectives[unit.piece.type] = True
            return (
                (group["reach"] != "here" or unit.field == run.field)
                and group["side"] in ("either", side)
                and group["noun"] in ("unit", noun)
                and adjectives.get(group["which"])
            )

        return [unit for unit in self.board() if matches(unit)]

    def holds(self, run, condition):  # effect.conditions
        if condition is None:
            return True
        if condition.id == "there_is":
            return bool(self.matching(run, condition["target"]))
        whose = run.player if condition["whose"] == "your" else 1 - run.player
        return self.unit_at(whose, "pylon") is None


def clashes(mutator, unit):  # play.non-stacking
    present = {keyword.id for keyword in unit.own_keywords()} & PLAIN_KEYWORDS
    if any(keyword.id in present for keyword in mutator.keywords):
        return True
    return mutator.keyword("non_stacking") and any(card == mutator for _, card in unit.piece.attached)

"""The things of the Morfa model: pieces, units, triggers and a player's piles."""

from collections import Counter
from dataclasses import dataclass
from dataclasses import field as attribute
from functools import cached_property

from overhand.cards import Card

FIELDS = ("left", "middle", "right")
ADJACENT = {"left": ["middle"], "middle": ["left", "right"], "right": ["middle"]}  # table.fields
PYLON_FIELDS = ("left", "right")  # table.structures, by player
SPACES = range(1, 9)  # table.spaces
FIELDS_FROM = (FIELDS, FIELDS[::-1])  # table.mirror, by seat
PLACES_FROM = [
    [f"{field} {space}" for field in fields for space in SPACES] + ["obelisk", "pylon"]
    for fields in FIELDS_FROM
]
TRIGGERS = (  # trigger.order
    *("played", "attack", "kill", "defeat", "exhaust", "move", "rally", "active", "passive", "dawn", "dusk"),
    *("hurt", "attacked", "readied", "mutated", "sees_arrival", "sees_attack", "sees_move", "sees_defeat"),
    *("sees_play", "drew", "library_drew", "healed", "sees_exhaust", "sees_kill", "sees_evolve", "sees_draw"),
    *("sees_discard", "advanced", "quickened", "enemy_dawn", "enemy_dusk"),
)
TYPES, KEYWORDS, STATS, INVERSION, EVERYTHING = range(5)  # lasting.layers
FOR_GOOD = "for good"


def printed_type(card):  # piece.type
    if card["atk"] == card["hp"]:
        return "Void"
    return "Yin" if card["atk"] > card["hp"] else "Yang"


def summoned_card(effect):  # effect.summon
    """What is printed on a summoned creature. It has no place in the set."""
    name, keywords = f"{effect['atk']}/{effect['hp']} {effect['name']}", ()
    if effect["keyword"].id != "no_keyword":
        keywords = (effect["keyword"],)
        name += " with " + effect["keyword"].id.replace("_", "-").capitalize()
    columns = ("cost", 0), ("elements", ()), ("atk", effect["atk"]), ("hp", effect["hp"])
    return Card(None, name, "Creature", columns, keywords, (), "", ())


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

    @cached_property
    def mutators(self):
        return [(owner, card) for owner, card in self.attached if card.type == "Mutator"]

    def without_attached(self, entry):
        return Piece(self.card, self.atk, self.hp, tuple(without(self.attached, entry)))

    def with_attached(self, owner, card, seat):
        attached = [*self.attached, (owner, card)]
        attached.sort(key=lambda entry: (entry[0] != seat, entry[1].index))
        return Piece(self.card, self.atk, self.hp, tuple(attached))

    def order(self, seat):
        attached = [(owner != seat, card.index) for owner, card in self.attached]
        return self.card.index, self.laden, len(attached), attached, self.atk, self.hp

    def load(self):
        attached = [[owner, card.name] for owner, card in self.attached]
        return {"atk": self.atk, "hp": self.hp, "attached": attached}

    def position(self):
        return {"card": self.card.name, **self.load()} if self.laden else self.card.name


@dataclass(eq=False)
class Unit:
    """One stay on the field. Its `owner` is the player on whose side it is (table.control)."""

    owner: int
    field: str
    place: str
    piece: Piece
    damage: int = 0
    rage: int = 0
    barrier: bool = False
    exhausted: bool = False
    boons: dict = attribute(default_factory=dict)  # (end, gift): value
    changed_sides: bool = False

    def __post_init__(self):
        self.card_owner = self.owner

    @property
    def card(self):
        return self.piece.card

    @property
    def is_creature(self):
        return self.card is not None

    @property
    def summoned(self):
        return self.is_creature and self.card.index is None

    @property
    def ready(self):
        return self.is_creature and not self.exhausted  # table.structures

    def texts(self):
        """The top card and the Mutators, each with its owner. Covered cards have no effect."""
        return [(self.card_owner, self.card), *self.piece.mutators] if self.is_creature else []

    def own_keywords(self):
        return [keyword for _, card in self.texts() for keyword in card.keywords]

    def gifts(self, gift):
        return [value for (_, given), value in self.boons.items() if given == gift]

    def overriding(self, gift):  # piece.type, table.control
        """The values of its boons with this gift, a timed one first."""
        timed = [value for (end, given), value in self.boons.items() if given == gift and end != FOR_GOOD]
        return timed + self.gifts(gift)

    def counters(self, name):  # effect.counters
        return self.boons.get((FOR_GOOD, ("counters", name)), 0)

    def order(self, seat):  # table.mirror
        return self.owner != seat, PLACES_FROM[seat].index(self.place)

    def position(self):
        boons = {}
        for (end, gift), value in self.boons.items():
            gifts = boons.setdefault(end, {})
            match gift:
                case "counters", name:
                    gifts.setdefault("counters", {})[name] = value
                case "used", number:
                    gifts["used"] = sorted([*gifts.get("used", ()), number])
                case _:
                    gifts[gift] = value
        return {
            "card": self.card.name if self.is_creature else self.place.title(),
            **self.piece.load(),
            **{key: getattr(self, key) for key in ("damage", "rage", "barrier", "exhausted")},
            **({"owner": self.card_owner} if self.card_owner != self.owner else {}),
            **({"boons": boons} if boons else {}),
        }


@dataclass(eq=False)
class Trigger:
    """A card's abilities with one trigger, waiting or running. An Active or a passive is read as one too."""

    player: int
    owner: int
    card: object
    trigger: str
    field: str
    source: Unit | None = None
    it: Unit | None = None
    x: int = 0
    layer: int = EVERYTHING  # It sees the lasting effects of the layers before this one.
    them: tuple = ()  # effect.them
    chosen_card: object = None  # effect.gone
    its_means_it: bool = False  # effect.amounts
    last_named: object = None  # effect.it
    did: bool = False  # effect.did
    slew: bool = False
    crossed: bool = False  # effect.graft
    last_held: bool = False  # effect.otherwise

    def player_of(self, word):
        return self.player if word in ("you", "your") else 1 - self.player

    def choose(self, unit):  # effect.targets, effect.gone
        self.it, self.chosen_card = unit, unit and unit.card

    def order(self, seat):  # trigger.order
        units = [unit.order(seat) if unit else (2, 0) for unit in (self.source, self.it)]
        trigger, field = TRIGGERS.index(self.trigger), FIELDS_FROM[seat].index(self.field)
        return self.player != seat, self.owner != seat, self.card.index, trigger, field, units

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

    def take_from_deck(self, card, zone):
        self.deck.remove(card)
        zone.append(Piece(card))
        self.refill()

    def elements(self):
        return [piece for piece in self.hand if piece.card.type == "Element"]

    def cards_in(self, pile):
        if pile == "discard pile":
            return self.discard
        return [piece.card for piece in getattr(self, pile)]

    def position(self, seat):
        return {
            "mana": self.mana,
            "quick_tokens": self.quick_tokens,
            "hand": [piece.position() for piece in in_order(self.hand, seat)],
            "library": [piece.position() for piece in in_order(self.library, seat)],
            "deck": dict(Counter(card.name for card in self.deck)),
            "discard": dict(Counter(card.name for card in self.discard)),
            "enchantments": [card.name for card in sorted(self.enchantments, key=lambda card: card.index)],
        }


def in_order(things, seat):  # table.mirror
    """Pieces, units or triggers, as they are ordered from that seat."""
    return sorted(things, key=lambda thing: thing.order(seat))


def without(items, item):
    rest = list(items)
    rest.remove(item)
    return rest

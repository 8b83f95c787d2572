"""What a Morfa card sheet and deck list may say. The files that it imports declare each kind of word."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from overhand.cards import (
    Card,
    CardFormat,
    CardName,
    CardType,
    Column,
    DeckRules,
    Fault,
    Keyword,
    ListOf,
    Number,
    OneOf,
    Section,
    Selector,
    Vocabulary,
    Words,
)
from overhand.games.morfa import capacities, sense
from overhand.games.morfa.conditions import CONDITIONS
from overhand.games.morfa.idioms import IDIOMS
from overhand.games.morfa.keywords import ARMOR, PLAIN_KEYWORDS
from overhand.games.morfa.parts import (
    BONUS,
    GIFT,
    LIMIT,
    STATE,
    TYPE,
    with_stats,
)
from overhand.games.morfa.triggers import COSTS, TRIGGERS
from overhand.games.morfa.verbs import VERBS

SAL = "Sal"
MAX_ELEMENTS = 15
"""Besides Sal."""
MAX_SUMMONED = 1000
STRUCTURES = ("Obelisk", "Pylon")


_REACH = Words("here", "anywhere", "everywhere", default="here")

_OTHER_KEYWORDS = (
    Keyword(
        "evolve",
        [
            "Evolve",
            "Evolve a {type} creature",
            "Evolve a [{state}] [{type}] creature [{limit}]",
            "Evolve [from] a|any [allied] [{state}] [{type}] [allied] creature|ally [{limit}]",
            "Evolve {base}",
            "Evolve [from] [a] [creature named] {base}",
            "Evolve [a] {type}",
            "Evolve ([a] {type} [creature])",
            "Evolve ({base})",
        ],
        "It is played on top of an allied creature.",
        on="Creature",
        reminder="replace replaces when ally cover keeping mutators tokens",
        type=TYPE,
        state=STATE,
        limit=LIMIT,
        base=OneOf(
            Selector("named", "{card}", "A creature of that name.", card=CardName("Creature")),
            default=Selector("any_name", "", "Of any name."),
        ),
    ),
    Keyword(
        "stats",
        with_stats("{stats}"),
        "It changes its creature's ATK and HP.",
        on="Mutator",
        atk=BONUS,
        hp=BONUS,
    ),
    Keyword("fortify", "Fortify {n}", "Your Obelisk has n more HP.", on="Enchantment", n=Number(1, 30)),
    Keyword(
        "aura_stats",
        "Allied creatures [{reach}] get {atk}/{hp}",
        "Your creatures have more ATK and HP.",
        on="Enchantment",
        reach=_REACH,
        atk=Number(0, 9, signed=True),
        hp=Number(0, 9, signed=True),
    ),
    Keyword(
        "aura_keyword",
        "Allied creatures [{reach}] have {keyword}",
        "Your creatures have a keyword.",
        on="Enchantment",
        reach=_REACH,
        keyword=GIFT,
    ),
    Keyword("swift", "Swift", "Playing it is a Swift action.", reminder="not use consume cost"),
    Keyword("non_stacking", "Non-stacking", "A creature can have only one of it.", on="Mutator"),
    Keyword("unique", "Unique", "A deck can have only one of it."),
)

_MISSING = {
    "steals? (?:an?|one|all|the)": "Only mana is stolen. For a creature, write 'gain control of'.",
    "(?:split|divided?) (?:evenly|equally|randomly|at random)": "Damage is divided only as you choose.",
    "(?:move|transfer) all mutators": "Mutators move one at a time.",
    "(?:its|their) owner (?:gains|draws|loses|discards)": "Name the player as 'you' or 'your opponent'.",
    "cop(?:y|ies)|transforms?": "Only keywords are copied, and no card turns into another.",
    "(?:swap|switch|exchange)(?!.*ATK)": "Only a creature's own ATK and HP are swapped.",
    "double[sd]?|twice": "Only attacks are doubled, as in 'This deals double damage'. Nothing is repeated.",
    r"loses? \d Armor": "Armor is lost only as a whole. Write 'loses all Armor'.",
    "would|prevent|instead": (
        "No effect replaces another. A barrier or \"can't be damaged\" stops damage, and 'this takes damage "
        "in place of each other ally' draws it away."
    ),
    "the first": "Only a trigger or an Active is limited, as in 'Once per turn, when this attacks'.",
    "(?:extra|additional|another) (?:action|turn)": "No card gives an action or a turn, only a quick token.",
    "(?:can't|cannot) be (?:targeted|attacked|damaged|defeated|exhausted|moved)|immune": (
        "Besides the keywords, a unit is kept only from being 'damaged', 'damaged by effects' or "
        "'targeted by enemy effects'."
    ),
    "stats becomes?|base (?:ATK|HP|stats)": "ATK or HP is set only once, as in 'Played: set its ATK to 1'.",
    "this way|that m(?:uch|any)|damage dealt": "No amount is read from an earlier effect.",
    "next (?:Rally|attack|card|creature)": "No effect waits for a later action. It can last for a turn.",
    "strongest|weakest": "Say by which number, as in 'the enemy creature with the highest ATK'.",
    "top (?:\\w+ )?cards?|look at|reveal": "A deck has no order, and every card is open.",
    "lose [\\w ]*(?:abilities|triggers|text|effects)": "Only a Mutator, or an effect, takes abilities away.",
    "takes? \\w+ less damage": "Write 'Armor 1', which always leaves at least 1 damage.",
    "un-exhausts? (?:during|when|on) [\\w ]*Rall(?:y|ies)": 'Write "can\'t un-exhaust", for effects too.',
    "its killer|that defeated (?:this|it)": "A creature does not know what defeated it.",
    "(?:moved|advancing|advanced) creatures?": "Write 'When an allied creature moves anywhere'.",
    "minimum": "No discount stops above 0.",
}

VOCABULARY = Vocabulary(
    *PLAIN_KEYWORDS,
    ARMOR,
    *_OTHER_KEYWORDS,
    *TRIGGERS,
    *COSTS,
    *CONDITIONS,
    *VERBS,
    paid="active",
    lasting="passive",
    riders=True,
    missing=_MISSING,
    idioms=IDIOMS,
    max_effects=6,
)


def check_names(card: Card) -> Iterator[Fault]:
    if card.name in STRUCTURES:
        yield Fault(f"{card.name!r} is the name of a structure.", column="name")
    if card.name == SAL and card.type != "Element":
        yield Fault(f"{SAL!r} must be an Element.", column="type")


def _check_card(card: Card) -> Iterator[Fault]:
    """No card is named Obelisk or Pylon, and one named Sal is an Element.

    A card has at most three Actives, and its triggers of one kind all watch the same thing.

    `it` must be one unit that is on the field and can be no other, and `the attacker` and `the defender`
    come before any choice. A target that is only chosen must be used.

    After a choice, `other` cannot stand where it could leave out either this card or the one chosen.

    What works only on creatures cannot be aimed at a structure, not by `it` nor by an Enchantment's `this`.

    Under `Defeat` or after a sacrifice, `this` has left the field. A creature can still read its printed
    numbers, and under `Defeat` return to the hand or library.

    A lasting change of type has no condition or filter. Source, Servant and Tireless are lent or lost
    with no condition, and no filter but the type.

    Only an Element acts `in a field`.

    `If you do`, `if you don't` and `if that defeats a unit` come right after the effect that they ask about,
    and `if not` right after a sentence with a condition.

    A card that lowers its own cost, or says where it can be played, goes by units `anywhere`, or by cards,
    and not by `this`.

    `Once per turn` goes with another cost, or on a card's only ability with its trigger, which then has no
    condition. A Mutator silences or controls its creature on no condition.
    """
    yield from check_names(card)
    yield from sense.idle_text(card)


def _check_set(cards: Sequence[Card]) -> Iterator[Fault]:
    """A set has at most 15 Elements besides Sal.

    It summons at most 1,000 kinds of creature, and no card has the full name of one, such as `1/1 Sprout`.

    It has at most 99 names of counters, and 99 abilities that are once per turn.

    If creatures change sides in it, it has at most 125 cards and summoned creatures, or its Creatures and
    Mutators summon at most five kinds.
    """
    yield from map(Fault, capacities.set_overflows(cards))
    elements = [card for card in cards if card.type == "Element" and card.name != SAL]
    if len(elements) > MAX_ELEMENTS:
        message = f"A set has at most {MAX_ELEMENTS} Elements besides {SAL}."
        yield Fault(message, column="type", card=elements[MAX_ELEMENTS])
    summoned = {name.casefold() for name in capacities.summoned_by(cards)}
    if len(summoned) > MAX_SUMMONED:
        yield Fault(f"A set summons at most {MAX_SUMMONED} kinds of creature.")
    for card in cards:
        if card.name.casefold() in summoned:
            yield Fault(f"{card.name!r} is the name of a summoned creature.", column="name", card=card)


def _copies(card: Card) -> int:
    """A deck holds up to six of an Element, one of an Enchantment or a Unique card, and three of others."""
    if card.type == "Enchantment" or card.keyword("unique"):
        return 1
    return 6 if card.type == "Element" else 3


FORMAT = CardFormat(
    data=Path(__file__).parent / "data",
    default_decks=("cinder", "loam"),
    types=[
        CardType("Creature", "Fights in the fields.", this=("this unit",)),
        CardType(
            "Mutator",
            "Attaches to a creature, and gives it its text.",
            attached=True,
            this=(
                "this creature",
                "this unit",
                "attached creature",
                "the attached creature",
                "mutated creature",
                "the mutated creature",
                "the creature",
                "the host",
                "host creature",
            ),
        ),
        CardType("Element", "Pays for the symbol of its name, or is played for its text.", implied="played"),
        CardType("Enchantment", "Attaches to your Obelisk for good.", attached=True),
    ],
    columns=[
        Column("cost", Number(0, 30), "Mana to play it.", aliases=("mana",)),
        Column("elements", ListOf(CardName("Element"), most=4), "The symbols of its elemental cost."),
        Column("atk", Number(0, 99), "The damage that it deals.", on="Creature", aliases=("attack",)),
        Column("hp", Number(1, 99), "The damage that defeats it.", on="Creature", aliases=("health",)),
    ],
    vocabulary=VOCABULARY,
    deck_rules=DeckRules(
        [Section("main", 54, 114), Section("library", 6, 6)],
        copies=_copies,
        share={"Creature": 0.5},
        check=capacities.check_deck,
    ),
    max_cards=1000,
    rule_names=(SAL, *STRUCTURES),
    check_card=_check_card,
    check_set=_check_set,
)

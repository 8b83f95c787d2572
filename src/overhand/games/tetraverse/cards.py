"""Tetraverse's card sheet and deck rules. Its effect words are in `words/`."""

from dataclasses import replace
from pathlib import Path

from overhand.cards import CardFormat, CardName, CardType, Column, DeckRules, Number, Section
from overhand.games.tetraverse.checks import check_card, check_deck, check_set, check_version_1_card
from overhand.games.tetraverse.words.parts import BEINGS, COPIES, UNITS
from overhand.games.tetraverse.words.vocabulary import VOCABULARY

_UNIT = ("this unit", "the caster")
_BEING = (*_UNIT, "this being", "this creature")
_WIELDER = (
    *("the wielder", "wielder", "its wielder", "the bearer", "the wearer"),
    *(f"{the}equipped {noun}" for the in ("", "the ") for noun in ("being", "unit", "Anima", "Tamer")),
)
_CASTER = ("the caster", "caster", "the casting unit", "the casting being")

_TYPES = [
    CardType("Anima", "A being that can manifest into later stages.", this=_BEING),
    CardType("Tamer", "A being that builds Structures.", this=_BEING),
    CardType("Structure", "A unit that never moves.", this=_UNIT),
    CardType(
        "Castle", "The Structure that starts in play, and must not fall.", this=(*_UNIT, "this Structure")
    ),
    CardType("Landscape", "Lowers costs on and beside its tile, by 1 unless it has a discount of its own."),
    CardType("Trap", "Lies face down until it is sprung.", implied="active"),
    CardType(
        "Enchantment",
        "An ability that a being casts from the hand.",
        implied="active",
        requires=("active",),
        this=_CASTER,
        attached=True,
    ),
    CardType("Consumable", "Acts once, free and at any range.", implied="active", requires=("active",)),
    CardType("Equipment", "Gives its abilities to the being that wields it.", this=_WIELDER, attached=True),
]

FORMAT = CardFormat(
    data=Path(__file__).parent / "data",
    default_decks=("embers", "tides"),
    types=_TYPES,
    columns=[
        Column(
            "cost",
            Number(0, 20),
            "Mana to place, cast or spring it.",
            on=(*BEINGS, "Structure", "Landscape", "Trap", "Enchantment"),
        ),
        Column(
            "health",
            Number(0, 80),
            "The damage that vanquishes it. Only a Castle may have none.",
            on=UNITS,
            optional=True,
            aliases=("hp",),
        ),
        Column("mobility", Number(0, 9), "The steps that it can take in a turn.", on=BEINGS),
        Column(
            "dexterity",
            Number(0, 99),
            "What a being can wield, or what Equipment takes of that.",
            on=(*BEINGS, "Equipment"),
        ),
        Column(
            "manifests_from",
            CardName("Anima"),
            "Its previous stage.",
            on="Anima",
            optional=True,
            aliases=("previous",),
        ),
    ],
    vocabulary=VOCABULARY,
    deck_rules=DeckRules(
        [
            Section("main", 40, 40, types=tuple(type.name for type in _TYPES if type.name != "Castle")),
            Section("castle", 1, 1, types=("Castle",)),
        ],
        copies=COPIES,
        most={"Landscape": 1},
        check=check_deck,
    ),
    max_cards=1000,
    check_card=check_card,
    check_set=check_set,
)

VERSION_1_FORMAT = replace(
    FORMAT, check_card=check_version_1_card, deck_rules=replace(FORMAT.deck_rules, check=None)
)

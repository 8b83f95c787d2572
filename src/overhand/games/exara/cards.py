"""What an exa-ρα card set holds: creatures, and the table of abilities."""

from pathlib import Path

from overhand.cards import Card, CardFormat, CardType, Column, DeckRules, Number, Section, Vocabulary, Words
from overhand.games.exara import requirements
from overhand.games.exara.conditions import CONDITIONS
from overhand.games.exara.effects import EFFECTS
from overhand.games.exara.idioms import IDIOMS
from overhand.games.exara.lasting import LASTING_EFFECTS
from overhand.games.exara.marking import MARKING_EFFECTS
from overhand.games.exara.missing import MISSING
from overhand.games.exara.parts import STATS
from overhand.games.exara.passives import PASSIVES
from overhand.games.exara.triggers import COSTS, TRIGGERS

LAYOUTS = ("atk", "spd", "def", "two equal", "all equal")
LEVELS = (1, 2, 3)

VOCABULARY = Vocabulary(
    *TRIGGERS,
    *COSTS,
    *CONDITIONS,
    *EFFECTS,
    *LASTING_EFFECTS,
    *MARKING_EFFECTS,
    *PASSIVES,
    paid="use",
    lasting="passive",
    riders=True,
    missing=MISSING,
    idioms=IDIOMS,
    polish={"an nearest": "the nearest"},
    max_abilities=4,
    max_effects=6,
)


def stats_by_level(creature: Card) -> list[tuple[int, ...]]:
    """Its atk, spd and def at each level."""
    return [tuple(creature[f"{stat}{level}"] for stat in STATS) for level in LEVELS]


FORMAT = CardFormat(
    data=Path(__file__).parent / "data",
    default_decks=("fangs", "bastion"),
    types=[
        CardType(
            "Creature", "Has stats at three levels and no text. Rosters are made of these.", implied="use"
        ),
        CardType(
            "Ability",
            "One cell of the table of abilities, which both players share.",
            implied="use",
            this=("this creature", "this monster", "this unit", "this stack", "this fused creature"),
        ),
    ],
    columns=[
        *(
            Column(f"{stat}{level}", Number(0, 30), f"Its {stat} at level {level}.", on="Creature")
            for level in LEVELS
            for stat in STATS
        ),
        Column("layout", Words(*LAYOUTS), "The highest stat of the stacks that have it.", on="Ability"),
        Column("tier", Number(1, 3), "How many members a stack needs to use it.", on="Ability"),
    ],
    vocabulary=VOCABULARY,
    deck_rules=DeckRules([Section("roster", 6, 6, types=("Creature",), aliases=("main",))], copies=1),
    max_cards=250,
    check_card=requirements.check_card,
    check_set=requirements.check_set,
)

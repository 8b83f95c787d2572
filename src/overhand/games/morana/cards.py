"""MORANA's card sheet and deck rules. Its words are in the files beside this one."""

from pathlib import Path

from overhand.cards import (
    CardType,
    Column,
    DeckRules,
    Effects,
    Modes,
    Number,
    Section,
    Vocabulary,
    Words,
)
from overhand.games.morana import checks
from overhand.games.morana.conditions import CONDITIONS
from overhand.games.morana.idioms import IDIOMS
from overhand.games.morana.ledger_verbs import LEDGER_VERBS
from overhand.games.morana.player_verbs import PLAYER_VERBS
from overhand.games.morana.selectors import (
    AT_A_SITE,
    REVEALED,
)
from overhand.games.morana.spirit_verbs import SPIRIT_VERBS
from overhand.games.morana.steps import MOMENTS
from overhand.games.morana.stored import ForgivingFormat
from overhand.games.morana.triggers import KEYWORDS, TRIGGERS
from overhand.games.morana.verbs import Verb
from overhand.games.morana.vigil_verbs import VIGIL_VERBS

VERBS = (
    *SPIRIT_VERBS,
    *PLAYER_VERBS,
    *VIGIL_VERBS,
    *LEDGER_VERBS,
    Verb(
        "wait",
        "wait until {moment}",
        "All that follows in this Omen, Reborn or Invocation happens then.",
        under=REVEALED,
        moment=Words(*MOMENTS),
    ),
    Verb("may", "you may {effects}", "You accept or decline.", effects=Effects()),
    Verb("choose", "choose one {modes}", "One mode of your choice happens.", modes=Modes(3)),
    Verb(
        "otherwise",
        "otherwise[,] {effects}",
        "If the condition of the sentence before failed.",
        effects=Effects(),
    ),
)

FORMAT = ForgivingFormat(
    data=Path(__file__).parent / "data",
    default_decks=("hearth", "wildwood"),
    types=[
        CardType("Spirit", "Stays at a Site, and can come back from Nav.", requires=("omen", "reborn")),
        CardType("Charm", "Resolves once at a Site, and is discarded.", implied="omen"),
        CardType("Warden", "Leads a deck, face up all game.", requires=("invocation",)),
    ],
    columns=[
        Column("cost", Number(0, 9), "Embers to play it.", on=AT_A_SITE, aliases=("embers",)),
        Column("power", Number(0, 30), "Its printed Power.", on="Spirit"),
        Column("reborn_cost", Number(1, 9), "Embers to bring it back from Nav.", on="Spirit"),
        Column(
            "rarity",
            Words("Common", "Uncommon", "Rare", "Epic", "Legendary", default="Common"),
            "A deck holds one copy of a Legendary. The others change nothing.",
        ),
    ],
    vocabulary=Vocabulary(
        *KEYWORDS,
        *TRIGGERS,
        *CONDITIONS,
        *VERBS,
        lasting="vigil",
        missing=checks.MISSING,
        idioms=IDIOMS,
        max_abilities=6,
        max_effects=7,
    ),
    deck_rules=DeckRules(
        [Section("main", 20, 20, types=AT_A_SITE), Section("warden", 1, 1, types=("Warden",))],
        copies=checks.copies,
        check=checks.check_deck,
    ),
    max_cards=1000,
    check_card=checks.check_card,
    check_set=checks.check_set,
)

"""MORANA's card sheet, deck rules and effect words."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from overhand import cards
from overhand.cards import (
    Amount,
    Card,
    CardFormat,
    CardType,
    Column,
    Condition,
    DeckRules,
    Fault,
    Keyword,
    Number,
    OneOf,
    Section,
    Selector,
    Trigger,
    Vocabulary,
    Words,
)

AT_A_SITE = ("Spirit", "Charm")
VIGILS = ("vigil", "dawn", "dusk")
# All triggers but the ongoing Vigil. Only these may read Power, so that Vigils cannot form a loop.
ONE_OFF = ("omen", "reborn", "invocation", "dawn", "dusk")

WARD = Keyword("ward", "Ward", "The enemy cannot target it or send it to Nav.", on="Spirit")
ROOTED = Keyword("rooted", "Rooted", "It cannot move.", on="Spirit")
KEYWORDS = (
    WARD,
    ROOTED,
    Keyword(
        "clash",
        "Clash {n}",
        "After its Omen or Reborn, send one enemy here with Power n or less to Nav.",
        on=AT_A_SITE,
        n=Number(0, 30),
    ),
    Keyword("step", "Step", "Last of all, it moves to a neighboring Site.", on="Spirit"),
)

TRIGGERS = (
    Trigger("omen", "Omen", "When it is revealed from your hand.", on=AT_A_SITE),
    Trigger("reborn", "Reborn", "When it is revealed from your Nav.", on="Spirit"),
    Trigger("invocation", "Invocation {n}", "Once a game, for n Embers.", on="Warden", n=Number(0, 9)),
    Trigger("vigil", "Vigil", "For as long as it is in play.", on=("Spirit", "Warden")),
    Trigger("dawn", "Vigil[,] at the start of each|the turn", "After the draw.", on=("Spirit", "Warden")),
    Trigger("dusk", "Vigil[,] at the end of each|the turn", "After Sites score.", on=("Spirit", "Warden")),
)

NOUN = OneOf(
    Selector("enemy", ["enemy", "enemy Spirit"], "A Spirit of your opponent's."),
    Selector("spirit", "Spirit", "A Spirit of either side."),
    default=Selector("ally", ["ally", "allied|friendly Spirit"], "A Spirit of yours."),
)
NOUNS = OneOf(
    Selector("enemies", ["enemies", "enemy Spirits"], "Spirits of your opponent's."),
    Selector("spirits", "Spirits", "Spirits of either side."),
    default=Selector("allies", ["allies", "allied|friendly Spirits"], "Spirits of yours."),
)
PLACE = OneOf(
    Selector("here", "here", "At this card's Site.", on=AT_A_SITE),
    Selector("elsewhere", ["elsewhere", "at another Site", "at other Sites"], "Not here.", on=AT_A_SITE),
    Selector(
        "nearby",
        ["at a neighboring|neighbouring Site", "at neighboring|neighbouring Sites"],
        "One Site away.",
        on=AT_A_SITE,
    ),
    default=Selector("anywhere", "anywhere", "At any Site, as when no place is written."),
)
BOUND = Words("less", "more")
LIMIT = OneOf(
    Selector(
        "power_limit",
        ["with Power {n} or {bound}", "with {n} or {bound} Power"],
        "By its current Power.",
        under=ONE_OFF,
        n=Number(0, 30),
        bound=BOUND,
    ),
    Selector("cost_limit", "with cost {n} or {bound}", "By its printed cost.", n=Number(0, 9), bound=BOUND),
    default=Selector("no_limit", "", "Of any Power and cost."),
)
ADJECTIVE = Words("other", "reborn", default="any")
GROUP = "[{adjective}] {noun} [{place}] [{limit}]"
YOURS = "your [{adjective}] Spirits [{place}] [{limit}]"
SINGULAR: dict[str, Any] = {"adjective": ADJECTIVE, "noun": NOUN, "place": PLACE, "limit": LIMIT}
PLURAL: dict[str, Any] = SINGULAR | {"noun": NOUNS}

THIS = Selector("this", ["this", "this Spirit"], "The Spirit that says so.", on="Spirit")
EACH = Selector(
    "each", [f"each|every {GROUP}", f"each of {YOURS}"], "All that fit. It does not target.", **SINGULAR
)
ALL = Selector("all", [f"[all] {GROUP}", f"[all] {YOURS}"], "All that fit. It does not target.", **PLURAL)
TARGET = OneOf(
    EACH,
    ALL,
    Selector("it", "it", "Whatever the last effect on Spirits reached."),
    Selector("them", "them", "The same, in the plural."),
    Selector("one", [f"one|a|an {GROUP}", f"one of {YOURS}"], "A target of your choice.", **SINGULAR),
    Selector(
        "another",
        "another {noun} [{place}] [{limit}]",
        "A target of your choice, but not this.",
        noun=NOUN,
        place=PLACE,
        limit=LIMIT,
    ),
    Selector(
        "several",
        [f"{{n}} {GROUP}", f"{{n}} of {YOURS}"],
        "n targets of your choice.",
        n=Number(2, 4),
        **PLURAL,
    ),
    Selector("random", f"a|one random {GROUP}", "A target picked by chance.", **SINGULAR),
    Selector(
        "strongest", f"the strongest {GROUP}", "The target with most Power. You break ties.", **SINGULAR
    ),
    Selector("weakest", f"the weakest {GROUP}", "The target with least Power. You break ties.", **SINGULAR),
    default=THIS,
)
DESTINATION = OneOf(
    Selector("to_neighbor", "to a neighboring|neighbouring Site", "One Site from where it stands."),
    Selector("to_any", "to another Site", "Any Site but the one where it stands."),
    Selector("to_here", ["to this Site", "here"], "This card's Site.", on=AT_A_SITE),
)

PER = OneOf(
    Amount("per_spirit", f"for each {GROUP}", "Times the Spirits in play that fit.", **SINGULAR),
    Amount("per_nav", "for each Spirit in your Nav", "Times the Spirits in your Nav."),
    Amount(
        "per_enemy_nav",
        ["for each Spirit in the enemy Nav", "for each Spirit in your opponent's Nav"],
        "Times the Spirits in your opponent's Nav.",
    ),
    Amount("per_hand", "for each card in your hand", "Times the cards in your hand."),
    Amount("per_fallen", "for each ally sent to Nav this turn", "Times your Spirits that fell this turn."),
    Amount(
        "per_site", "for each Site you control", "Times the Sites where you have more Power.", under=ONE_OFF
    ),
    default=Amount("once", "", "The number as it is written."),
)

COUNT = Number(0, 20)
CONDITIONS = (
    Condition("behind", "you have less Slava [than your opponent]", "Strictly less."),
    Condition("ahead", "you have more Slava [than your opponent]", "Strictly more."),
    Condition(
        "winning",
        ["you control this Site", "you are winning here"],
        "You have more Power here.",
        on=AT_A_SITE,
        under=ONE_OFF,
    ),
    Condition(
        "losing",
        ["your opponent controls this Site", "you are losing here"],
        "You have less Power here.",
        on=AT_A_SITE,
        under=ONE_OFF,
    ),
    Condition("initiative", "you hold|have Initiative", "You gained it last turn."),
    Condition("some", f"there is one|a|an {GROUP}", "At least one Spirit in play fits.", **SINGULAR),
    Condition("none", f"there is no {GROUP}", "No Spirit in play fits.", **SINGULAR),
    Condition(
        "count",
        f"there are {{n}} or more {GROUP}",
        "At least n Spirits in play fit.",
        n=Number(1, 24),
        **PLURAL,
    ),
    Condition("nav", "your Nav holds|has {n} or more Spirits", "At least n are in your Nav.", n=COUNT),
    Condition(
        "hand",
        "you have {n} or {bound} cards in [your] hand",
        "By the size of your hand.",
        n=COUNT,
        bound=Words("fewer", "more"),
    ),
    Condition("fallen", "an ally was sent to Nav this turn", "A Spirit of yours fell this turn."),
    Condition("turn", "it is turn {n} or later", "By the turn's number.", n=Number(1, 8)),
    Condition("did", "you do", "The effect just before this one did something.", under=ONE_OFF),
)

POWER = Number(-20, 20)
CARDS = Number(1, 5, default=1)
SLAVA = Number(1, 13)
GIFT = OneOf(WARD, ROOTED)


class Verb(cards.Verb):
    """A verb with what the engine must know of it beyond its slots. By default it is a one-off effect.

    `on_enemy` says that the cards or Slava are the opponent's. `route` is for a verb that has cards picked,
    and names a member of `Route` in state.pxd.
    """

    def __init__(
        self,
        id: str,
        templates: str | Sequence[str],
        meaning: str,
        /,
        *,
        under: str | Sequence[str] = ONE_OFF,
        on_enemy: bool = False,
        route: str = "no_cards",
        **slots: Any,
    ) -> None:
        super().__init__(id, templates, meaning, under=under, **slots)
        self.on_enemy, self.route = on_enemy, route


VERBS = (
    Verb(
        "power",
        ["give {target} {n} Power [{per}]", "{target} gain[s] {n} Power [{per}]", "gain {n} Power [{per}]"],
        "Change Power for as long as the Spirit stays in play.",
        target=TARGET,
        n=POWER,
        per=PER,
    ),
    Verb(
        "grant",
        ["give {target} {keyword}", "{target} gain[s] {keyword}", "gain {keyword}"],
        "Give Ward or Rooted for as long as the Spirit stays in play.",
        target=TARGET,
        keyword=GIFT,
    ),
    Verb("send", "send {target} to Nav", "Send Spirits to their owner's Nav.", target=TARGET),
    Verb("move", "move {target} {to}", "Move Spirits. You choose where.", target=TARGET, to=DESTINATION),
    Verb(
        "return",
        ["return {target} to hand", "return {target} to its|their owner's hand[s]"],
        "Put Spirits from play into their owner's hand.",
        target=TARGET,
    ),
    Verb("draw", ["draw {n} card[s]", "draw a|one card"], "Draw from your deck.", n=CARDS),
    Verb(
        "enemy_draw",
        ["your opponent draws {n} card[s]", "your opponent draws a card"],
        "Your opponent draws.",
        on_enemy=True,
        n=CARDS,
    ),
    Verb(
        "discard",
        ["discard {n} card[s]", "discard a card"],
        "Discard cards of your choice.",
        route="hand_to_discard",
        n=CARDS,
    ),
    Verb(
        "enemy_discard",
        ["your opponent discards {n} card[s]", "your opponent discards a card"],
        "Your opponent discards cards of their choice.",
        on_enemy=True,
        route="hand_to_discard",
        n=CARDS,
    ),
    Verb(
        "recall",
        ["return {n} Spirit[s] from your Nav to [your] hand", "return a Spirit from your Nav to [your] hand"],
        "Take Spirits of your choice from your Nav.",
        route="nav_to_hand",
        n=CARDS,
    ),
    Verb(
        "banish",
        ["banish {n} Spirit[s] from the enemy Nav", "banish a Spirit from the enemy Nav"],
        "Put Spirits of your choice from your opponent's Nav into their discard pile.",
        on_enemy=True,
        route="nav_to_discard",
        n=CARDS,
    ),
    Verb("slava", ["gain {n} Slava [{per}]", "gain +{n} Slava [{per}]"], "Gain Slava.", n=SLAVA, per=PER),
    Verb("lose_slava", "lose {n} Slava", "Lose Slava, down to 0.", n=SLAVA),
    Verb(
        "enemy_loses_slava",
        "your opponent loses {n} Slava",
        "They lose Slava, down to 0.",
        on_enemy=True,
        n=SLAVA,
    ),
    Verb("initiative", ["gain Initiative", "take Initiative"], "You go first on ties next turn."),
    Verb(
        "aura",
        "{target} has|have {n} Power [{per}]",
        "Change Power while the Vigil is on.",
        under="vigil",
        target=OneOf(THIS, EACH),
        n=POWER,
        per=PER,
    ),
    Verb(
        "auras",
        "{target} have {n} Power [{per}]",
        "The same, in the plural.",
        under="vigil",
        target=OneOf(ALL),
        n=POWER,
        per=PER,
    ),
    Verb(
        "lend",
        "{target} has|have {keyword}",
        "Give Ward or Rooted while the Vigil is on.",
        under="vigil",
        target=OneOf(THIS, EACH),
        keyword=GIFT,
    ),
    Verb(
        "lends",
        "{target} have {keyword}",
        "The same, in the plural.",
        under="vigil",
        target=OneOf(ALL),
        keyword=GIFT,
    ),
    Verb("discount", "your Reborns cost {n} less", "Never below 1 Ember.", under="vigil", n=Number(1, 9)),
    Verb("tax", "enemy Reborns cost {n} more", "Your opponent pays more.", under="vigil", n=Number(1, 9)),
)


def _check_warden(card: Card) -> Iterator[Fault]:
    """Every Warden needs a Vigil, and has one cost for its Invocation."""
    if card.type != "Warden":
        return
    if all(ability.trigger.id not in VIGILS for ability in card.abilities):
        yield Fault("Every Warden needs a Vigil, and this has none.")
    if len({ability.trigger["n"] for ability in card.triggered("invocation")}) > 1:
        yield Fault("A Warden has one Invocation, but this gives it different costs.")


FORMAT = CardFormat(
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
        *KEYWORDS, *TRIGGERS, *CONDITIONS, *VERBS, lasting="vigil", max_abilities=6, max_effects=4
    ),
    deck_rules=DeckRules(
        [Section("main", 20, 20, types=AT_A_SITE), Section("warden", 1, 1, types=("Warden",))],
        copies=lambda card: 1 if card["rarity"] == "Legendary" else 2,
    ),
    max_cards=1000,
    check_card=_check_warden,
)

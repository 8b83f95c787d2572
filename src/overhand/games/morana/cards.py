"""MORANA's card sheet, deck rules, triggers and verbs. The words that fill their slots are beside this file."""

from collections.abc import Sequence
from itertools import product
from pathlib import Path
from typing import Any

from overhand import cards
from overhand.cards import (
    END_OF_TURN,
    CardType,
    Column,
    DeckRules,
    Duration,
    Effects,
    Keyword,
    Modes,
    Number,
    OneOf,
    Section,
    Trigger,
    Vocabulary,
    Words,
)
from overhand.games.morana import checks, selectors
from overhand.games.morana.amounts import EQUAL, MOST, PER
from overhand.games.morana.conditions import CONDITIONS
from overhand.games.morana.happenings import HAPPENING
from overhand.games.morana.selectors import (
    ALL,
    AT_A_SITE,
    EACH,
    GIFT,
    ONE_OFF,
    PRINTED_LIMIT,
    TARGET,
    THIS,
)
from overhand.games.morana.stored import ForgivingFormat

_CLASH = "on when reveal revealed enemy Spirit this Site X send"
KEYWORDS = (
    selectors.WARD,
    selectors.ROOTED,
    Keyword(
        "clash",
        "Clash {n}",
        "After its Omen or Reborn, send one enemy here with Power n or less to Nav.",
        on=AT_A_SITE,
        reminder=_CLASH,
        n=Number(0, 30),
    ),
    Keyword(
        "step",
        "Step",
        "Last of all, it moves to a neighboring Site.",
        on="Spirit",
        reminder="after reveal revealed Spirit adjacent",
    ),
)

_IN_PLAY = ("Spirit", "Warden")
TRIGGERS = (
    Trigger(
        "omen",
        [
            "Omen",
            "when [this is] [first] revealed",
            "on reveal",
            "when [this is] played",
            "when you play this",
        ],
        "When it is revealed from your hand.",
        on=AT_A_SITE,
    ),
    Trigger(
        "reborn",
        ["Reborn", "when [this is] reborn", "when this returns from Nav"],
        "When it is revealed from your Nav.",
        on="Spirit",
    ),
    Trigger(
        "invocation",
        ["Invocation {n}", "Invocation ({n} Ember[s])"],
        "Once a game, for n Embers.",
        on="Warden",
        n=Number(0, 9),
    ),
    Trigger("vigil", "Vigil", "For as long as it is in play.", on=_IN_PLAY),
    Trigger(
        "dawn",
        [
            "Vigil[,] at the start of each|the turn",
            "at the start of your turn",
            "at the start of each of your turns",
        ],
        "After the draw.",
        on=_IN_PLAY,
    ),
    Trigger(
        "dusk",
        ["Vigil[,] at the end of each|the turn", "at the end of your turn", "after scoring"],
        "After Sites score.",
        on=_IN_PLAY,
    ),
    Trigger(
        "when",
        ["Vigil[,] when {event}", "when|after {event}"],
        "Each time that happens, once the card that is resolving has finished.",
        on=_IN_PLAY,
        event=HAPPENING,
    ),
    Trigger(
        "first",
        [
            "Vigil[,] the first time {event} each turn",
            "the first time {event} each turn",
            "the first time each turn [that] {event}",
            "once per|each|a turn[,] when {event}",
            "when {event} for the first time each turn",
        ],
        "The same, but once in a turn.",
        on=_IN_PLAY,
        event=HAPPENING,
    ),
)

CHANGE = Number(-20, 20, *EQUAL)
CARDS, SLAVA = Number(1, 5, default=1), Number(1, 13)
DURATION = OneOf(END_OF_TURN, default=Duration("for_good", "permanently", "While it stays in play."))
SCALED: dict[str, Any] = {"per": PER, "most": MOST, "check": checks.one_count}
CHANCE = Words("random|at random", default="chosen")
PICKS: dict[str, Any] = {"n": CARDS, "up_to": Words("up to", default="exactly"), "limit": PRINTED_LIMIT}
_BY, _FOR = "{n} Power [{per}] [{most}]", "[{per}] [{most}] [{duration}]"
_SPIRITS = "[{up_to}] {n} Spirit[s] [{limit}]"
_TOKEN = "[{name}] [token[s]] [with {keyword}] [{where}]"
_FREE = ("", " without paying its|their [Reborn] cost[s]", " for free", " at no cost")
_LESS = ("{n} [Ember[s]] less", "{n} less Ember[s]")
_FLOORS = ("", " (minimum|min [of] 1)", "[,] to a minimum of 1", " (to a minimum of 1)")
_KINDS = Words("Charms", "Spirits", "cards")


def _each(*choices: Sequence[str]) -> list[str]:
    """Every template that is one of the first choices, then one of the second, and so on."""
    return ["".join(parts) for parts in product(*choices)]


class Verb(cards.Verb):
    """A verb with what the engine must know of it beyond its slots. By default it is a one-off effect.

    `on_enemy` says that the cards or Slava are the opponent's. `route` is for a verb that has cards picked,
    and names a member of `Route` in script.pxd.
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
        [
            *_each(
                ["give {target}", "{target} gain[s]", "gain"], [" ", " an additional "], ["{n} Power " + _FOR]
            ),
            "{target} has|have {n} Power [{per}] {duration}",
            "{n} Power " + _FOR,
        ],
        "Change Power.",
        target=TARGET,
        n=CHANGE,
        duration=DURATION,
        **SCALED,
    ),
    Verb(
        "grant",
        [
            *_each(
                ["give {target}", "{target} gain[s]", "gain", "{target} become[s]"],
                [" {keyword} [{duration}]"],
            ),
            "{target} has|have|is {keyword} {duration}",
        ],
        "Give Ward or Rooted.",
        target=TARGET,
        keyword=GIFT,
        duration=DURATION,
    ),
    Verb(
        "send",
        [
            "send {target} to Nav",
            "send {target} to the Nav",
            "defeat|destroy {target}",
            "{target} goes|go to Nav",
        ],
        "Send Spirits to their owner's Nav.",
        target=TARGET,
    ),
    Verb(
        "move",
        ["move {target} {to}", "{target} moves {to}", "push|pull {target} {to}"],
        "Move Spirits. You choose where.",
        check=checks.goes_somewhere,
        target=TARGET,
        to=selectors.DESTINATION,
    ),
    Verb(
        "return",
        ["return {target} to hand", "return {target} to its|their owner's hand[s]"],
        "Put Spirits from play into their owner's hand.",
        target=TARGET,
    ),
    Verb(
        "draw",
        ["draw {n} card[s] [{per}] [{most}]", "draw a|one card", "draw an additional card"],
        "Draw from your deck.",
        n=Number(1, 5, *EQUAL, default=1),
        **SCALED,
    ),
    Verb(
        "enemy_draw",
        ["your opponent draws {n} card[s]", "your opponent draws a card"],
        "Your opponent draws.",
        on_enemy=True,
        n=CARDS,
    ),
    Verb(
        "discard",
        ["discard {n} [{chance}] card[s]", "discard a [{chance}] card", "discard {n} card[s] {chance}"],
        "Discard cards of your choice, or by chance.",
        route="hand_to_discard",
        n=CARDS,
        chance=CHANCE,
    ),
    Verb(
        "enemy_discard",
        _each(
            ["your opponent discards ", "the enemy discards "],
            ["{n} [{chance}] card[s]", "a [{chance}] card", "{n} card[s] {chance}"],
        ),
        "Your opponent discards cards of their choice, or by chance.",
        on_enemy=True,
        route="hand_to_discard",
        n=CARDS,
        chance=CHANCE,
    ),
    Verb(
        "recall",
        [
            f"return {_SPIRITS} from your Nav to [your] hand",
            f"return|put|take {_SPIRITS} from|in [your] Nav to [your] hand",
            "return [{up_to}] {n} card[s] [{limit}] from your Nav to [your] hand",
        ],
        "Take Spirits of your choice from your Nav.",
        route="nav_to_hand",
        **PICKS,
    ),
    Verb(
        "banish",
        _each([f"banish|exile {_SPIRITS} from|in "], ["the enemy Nav", "the enemy's Nav"]),
        "Put Spirits of your choice from your opponent's Nav into their discard pile.",
        on_enemy=True,
        route="nav_to_discard",
        **PICKS,
    ),
    Verb(
        "slava",
        _each(
            ["gain {n}", "gain +{n}", "gain {n} additional", "gain an additional {n}"],
            [" Slava [{per}] [{most}]"],
        ),
        "Gain Slava.",
        n=Number(1, 13, *EQUAL),
        **SCALED,
    ),
    Verb("lose_slava", "lose {n} Slava", "Lose Slava, down to 0.", n=SLAVA),
    Verb(
        "enemy_loses_slava",
        ["your opponent loses {n} Slava", "the enemy loses {n} Slava"],
        "They lose Slava, down to 0.",
        on_enemy=True,
        n=SLAVA,
    ),
    Verb(
        "initiative",
        ["gain Initiative", "take|seize|gain [the] Initiative [next turn]"],
        "You go first on ties next turn.",
    ),
    Verb(
        "aura",
        [f"{{target}} has|have {_BY}", f"has {_BY}", _BY],
        "Change Power while the Vigil is on.",
        under="vigil",
        target=OneOf(EACH, default=THIS),
        n=CHANGE,
        **SCALED,
    ),
    Verb(
        "auras",
        f"{{target}} have {_BY}",
        "The same, in the plural.",
        under="vigil",
        target=OneOf(ALL),
        n=CHANGE,
        **SCALED,
    ),
    Verb(
        "lend",
        "{target} has|have|is {keyword}",
        "Give Ward or Rooted while the Vigil is on.",
        under="vigil",
        target=OneOf(THIS, EACH),
        keyword=GIFT,
    ),
    Verb(
        "lends",
        "{target} have|are {keyword}",
        "The same, in the plural.",
        under="vigil",
        target=OneOf(ALL),
        keyword=GIFT,
    ),
    Verb(
        "discount",
        [
            "your Reborns cost {n} less",
            *_each(["your Reborns cost ", "your Reborn costs are ", "Reborn costs you "], _LESS, _FLOORS),
            *_each(["your Spirits [in Nav] cost "], _LESS, [" to Reborn"], _FLOORS),
            *_each(["your Reborn costs are reduced by {n}"], _FLOORS),
        ],
        "Never below 1 Ember.",
        under="vigil",
        n=Number(1, 9),
    ),
    Verb(
        "tax",
        [
            "enemy Reborns cost {n} more",
            *_each(["enemy Reborns cost", "enemy Reborn costs are"], [" {n} [Ember[s]] more|higher"]),
            "enemy Spirits cost {n} [Ember[s]] more to Reborn",
        ],
        "Your opponent pays more.",
        under="vigil",
        n=Number(1, 9),
    ),
    Verb(
        "first_discount",
        _each(
            ["your first Reborn each turn costs ", "the first Spirit you Reborn each turn costs "],
            _LESS,
            _FLOORS,
        ),
        "Only the first Reborn of a turn. Never below 1 Ember.",
        under="vigil",
        n=Number(1, 9),
    ),
    Verb(
        "cheaper",
        _each(["your {what} cost "], ["{n} less", *_LESS], [" [{floor}]", " to play [{floor}]"]),
        "Cards from your hand cost less, down to 0 or to a minimum of 1.",
        under="vigil",
        what=_KINDS,
        n=Number(1, 9),
        floor=Words("(minimum 1)|(min 1)|, to a minimum of 1|(to a minimum of 1)", default="none"),
    ),
    Verb(
        "dearer",
        ["enemy {what} cost {n} more", "enemy {what} cost {n} [Ember[s]] more [to play]"],
        "Cards from your opponent's hand cost more.",
        under="vigil",
        on_enemy=True,
        what=_KINDS,
        n=Number(1, 9),
    ),
    Verb(
        "pin",
        "{target} cannot move",
        "They have Rooted while the Vigil is on.",
        under="vigil",
        target=OneOf(THIS, EACH, ALL),
    ),
    Verb(
        "reduce",
        [
            "reduce|lower the Power of {target} by {n} [{duration}]",
            "reduce|lower {target}'s Power by {n} [{duration}]",
        ],
        "Take Power away.",
        target=TARGET,
        n=Number(1, 20),
        duration=DURATION,
    ),
    Verb(
        "weaken",
        "{target} lose[s] Power {n} [{duration}]",
        "Take away that much Power.",
        target=TARGET,
        n=OneOf(*EQUAL),
        duration=DURATION,
    ),
    Verb(
        "double",
        ["double the Power of {target} [{duration}]", "double {target}'s Power [{duration}]"],
        "Each gains as much Power as it has.",
        target=TARGET,
        duration=DURATION,
    ),
    Verb(
        "set_power",
        _each(
            [
                "the Power of {target} becomes",
                "{target}'s Power becomes",
                "set the Power of {target} to",
                "set {target}'s Power to",
            ],
            [" {n} [{duration}]"],
        ),
        "Each gains or loses what it takes to have that Power.",
        target=TARGET,
        n=Number(0, 30, *EQUAL),
        duration=DURATION,
    ),
    Verb(
        "swap",
        [
            "swap Power with {target}",
            "swap this's Power with [that of] {target}",
            "this swaps Power with {target}",
        ],
        "This and one other Spirit each take the other's Power.",
        on="Spirit",
        check=checks.one_other,
        target=OneOf(*TARGET.phrases),
    ),
    Verb(
        "strip",
        ["{target} lose[s] {keyword} [{duration}]", "remove {keyword} from {target} [{duration}]"],
        "Take away their own Ward or Rooted. What a Vigil lends stays.",
        check=checks.can_reach_ward,
        target=TARGET,
        keyword=GIFT,
        duration=DURATION,
    ),
    Verb(
        "clash",
        ["Clash {n} {place}", "Clash {n}", "this gains Clash {n}"],
        "Send one enemy there with Power n or less to Nav.",
        reminder=_CLASH,
        n=Number(0, 30),
        place=OneOf(*selectors.TARGET_PLACE.phrases, default=selectors.HERE),
    ),
    Verb("step", ["{target} Steps", "Step [again]"], "Move to a neighboring Site.", target=TARGET),
    Verb(
        "exile",
        "banish|exile {target}",
        "Put Spirits from play into their owner's discard pile.",
        target=TARGET,
    ),
    Verb(
        "sacrifice",
        ["sacrifice {target}", "send {target} to your Nav"],
        "Send Spirits to Nav. Only your own can be selected.",
        check=checks.of_your_own,
        target=TARGET,
    ),
    Verb(
        "take_back",
        "return {target} to your hand",
        "Put Spirits into your hand. Only your own can be selected.",
        check=checks.of_your_own,
        target=TARGET,
    ),
    Verb(
        "select",
        "choose {target}",
        'Choose Spirits for a later "it" or "them".',
        check=checks.is_a_choice,
        target=TARGET,
    ),
    Verb("choose_site", "choose a Site", 'Choose a Site for a later "there".'),
    Verb(
        "summon",
        [
            *_each(["summon|create "], ["a|an", "{n}"], [" {power}-Power ", " {power} Power "], [_TOKEN]),
            *_each(
                ["summon|create "],
                ["a|an", "{n}"],
                [" {power}-Power [{name}] Spirit[s] [token[s]] [with {keyword}] [{where}]"],
            ),
            "summon|create {n} {name} [token[s]] with {power} Power [{where}]",
            "summon|create a|an {name} [token] with {power} Power [{where}]",
        ],
        "Put tokens into play: Spirits with no text, that vanish when they leave it.",
        n=Number(1, 4, default=1),
        power=Number(1, 20),
        name=selectors.NAME,
        keyword=OneOf(*GIFT.phrases, default=cards.Selector("no_keyword", "", "With no keyword.")),
        where=OneOf(*selectors.ONE_ENTRANCE, *selectors.EVERY_ENTRANCE, default=selectors.IN_HERE),
    ),
    Verb(
        "revive",
        [
            *_each([f"Reborn {_SPIRITS} from|in your Nav [{{where}}]"], _FREE),
            *_each([f"return|summon {_SPIRITS} from your Nav [to play] {{where}}"], _FREE),
            f"return {_SPIRITS} from your Nav to play",
            *_each([f"Reborn {_SPIRITS} from your Nav", f"Reborn {_SPIRITS}"], _FREE[1:], [" [{where}]"]),
        ],
        "Bring Spirits back from your Nav at no cost. They count toward the two Reborns of a turn.",
        route="nav_to_play",
        where=OneOf(*selectors.ONE_ENTRANCE, default=selectors.IN_ANY),
        **PICKS | {"n": Number(1, 2, default=1)},
    ),
    Verb(
        "purge",
        f"banish|exile {_SPIRITS} from|in your Nav",
        "Put Spirits of your choice from your Nav into your discard pile.",
        route="nav_to_discard",
        **PICKS,
    ),
    Verb(
        "reclaim",
        "return|put [{up_to}] {n} {what}[s] from your discard [pile] to [your] hand",
        "Take cards of your choice from your discard pile.",
        route="discard_to_hand",
        up_to=PICKS["up_to"],
        n=CARDS,
        what=Words("Charm", "Spirit", "card"),
    ),
    Verb(
        "bury",
        f"put|send {_SPIRITS} from your hand into [your] Nav",
        "Put Spirits of your choice from your hand into your Nav.",
        route="hand_to_nav",
        **PICKS,
    ),
    Verb(
        "peek",
        ["look at your opponent's hand", "your opponent reveals their hand", "reveal your opponent's hand"],
        "All the cards in their hand become known.",
        on_enemy=True,
    ),
    Verb(
        "both_draw",
        ["each player draws {n} card[s]", "both players draw {n} card[s]"],
        "You draw first.",
        n=CARDS,
    ),
    Verb("enemy_slava", "your opponent gains {n} Slava", "They gain Slava.", on_enemy=True, n=SLAVA),
    Verb("steal", "steal {n} Slava [from your opponent]", "You gain what they lose.", n=SLAVA),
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
        max_abilities=6,
        max_effects=4,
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

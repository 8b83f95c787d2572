"""The effects on a player's cards, Slava and Initiative."""

from typing import Any

from overhand.cards import (
    Number,
    OneOf,
    Words,
)
from overhand.games.morana import checks, selectors
from overhand.games.morana.amounts import EQUAL
from overhand.games.morana.selectors import (
    PRINTED_LIMIT,
)
from overhand.games.morana.verbs import SCALED, Verb, spelt

CARDS, SLAVA = Number(1, 20, default=1), Number(1, 13)
CHANCE = Words("random|at random", default="chosen")
PICKS: dict[str, Any] = {"n": CARDS, "up_to": Words("up to", default="exactly"), "limit": PRINTED_LIMIT}
PICKS |= {"chance": CHANCE, "check": checks.few_by_chance}
_ONE_OR_TWO: dict[str, Any] = PICKS | {"n": Number(1, 2, default=1)}
_FEW = Number(1, 5, default=1)
_WHAT = Words("Charm", "Spirit", "card", default="card")
_SPIRITS = "[{up_to}] {n} [{chance}] Spirit[s] [{limit}]"
_FREE = ("", " without paying its|their [Reborn] cost[s]", " for free", " at no cost")

PLAYER_VERBS = (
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
        n=_FEW,
    ),
    Verb(
        "discard",
        [
            "discard {n} [{chance}] card[s]",
            "discard a [{chance}] card",
            "discard {n} card[s] {chance}",
            "discard {n} [{chance}] {what}[s]",
        ],
        "Discard cards of your choice, or by chance.",
        route="hand_to_discard",
        check=checks.few_by_chance,
        n=CARDS,
        chance=CHANCE,
        what=_WHAT,
    ),
    Verb(
        "enemy_discard",
        spelt(
            ["your opponent discards ", "the enemy discards "],
            ["{n} [{chance}] card[s]", "a [{chance}] card", "{n} card[s] {chance}"],
        ),
        "Your opponent discards cards of their choice, or by chance.",
        on_enemy=True,
        route="hand_to_discard",
        check=checks.few_by_chance,
        n=CARDS,
        chance=CHANCE,
    ),
    Verb(
        "recall",
        [
            f"return {_SPIRITS} from your Nav to [your] hand",
            f"return|put|take|add {_SPIRITS} from|in [your] Nav to|into [your] hand",
            "return [{up_to}] {n} card[s] [{limit}] from your Nav to [your] hand",
        ],
        "Take Spirits of your choice from your Nav.",
        route="nav_to_hand",
        **PICKS,
    ),
    Verb(
        "banish",
        spelt(
            ["banish|exile "],
            [_SPIRITS, "[{up_to}] {n} card[s]"],
            [" from|in the enemy Nav", " from|in the enemy's Nav"],
        ),
        "Put Spirits of your choice from your opponent's Nav into their discard pile.",
        on_enemy=True,
        route="nav_to_discard",
        **PICKS,
    ),
    Verb(
        "slava",
        spelt(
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
        spelt(["your opponent", "the enemy"], [" loses {n} Slava [{per}] [{most}]"]),
        "They lose Slava, down to 0.",
        on_enemy=True,
        n=SLAVA,
        **SCALED,
    ),
    Verb(
        "initiative",
        [
            "gain Initiative",
            "take|seize|gain [the] Initiative [next turn]",
            "take|gain [the] Initiative for [the] next turn",
        ],
        "You go first on ties next turn.",
    ),
    Verb(
        "revive",
        [
            *spelt([f"Reborn {_SPIRITS} from|in your Nav [{{where}}]"], _FREE),
            *spelt([f"return|summon {_SPIRITS} from your Nav [to play] {{where}}"], _FREE),
            f"return {_SPIRITS} from your Nav to play",
            *spelt([f"Reborn {_SPIRITS} from your Nav", f"Reborn {_SPIRITS}"], _FREE[1:], [" [{where}]"]),
        ],
        "Bring Spirits back from your Nav at no cost. They count toward the Reborns of a turn.",
        route="nav_to_play",
        where=OneOf(*selectors.ONE_ENTRANCE, default=selectors.IN_ANY),
        **_ONE_OR_TWO,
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
        "return|put [{up_to}] {n} {what}[s] from your discard [pile] to|into [your] hand",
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
        "search",
        [
            "put|add [{up_to}] {n} [{chance}] {what}[s] [{limit}] from your deck into your hand",
            "search your deck for [{up_to}] {n} [{chance}] {what}[s] [{limit}]",
        ],
        "Take cards from your deck, and show them.",
        route="deck_to_hand",
        what=Words("Charm", "Spirit", "card"),
        **PICKS,
    ),
    Verb(
        "look",
        "take [{up_to}] {n} {what}[s] [{limit}] from the top {depth} cards of your deck [{rest}]",
        "Look at them, and show what you take. The rest are shuffled in, or go to the bottom.",
        route="top_to_hand",
        check=checks.within_depth,
        up_to=PICKS["up_to"],
        n=Number(1, 4),
        what=Words("Charm", "Spirit", "card"),
        limit=PRINTED_LIMIT,
        depth=Number(2, 5),
        rest=Words("leaving the rest on the bottom", default="shuffled"),
    ),
    Verb(
        "mill",
        [
            "put|send the top {n} card[s] of your deck into [your] Nav",
            "put|send the top card of your deck into [your] Nav",
        ],
        "A Charm goes to your discard pile instead.",
        route="deck_to_nav",
        n=_FEW,
    ),
    Verb(
        "mill_spirits",
        [
            "put|send the top {n} Spirit[s] of your deck into [your] Nav",
            "put|send the top Spirit of your deck into [your] Nav",
        ],
        "Charms are passed over.",
        route="deck_to_nav",
        n=_FEW,
    ),
    Verb(
        "peek",
        ["look at your opponent's hand", "your opponent reveals their hand", "reveal your opponent's hand"],
        "All the cards in their hand become known.",
        on_enemy=True,
    ),
    Verb(
        "raid",
        "choose {n} {what}[s] [{limit}] for your opponent to discard",
        "All the cards in their hand become known, and you pick among them.",
        on_enemy=True,
        route="shown_to_discard",
        n=_FEW,
        what=Words("Charm", "Spirit", "card"),
        limit=PRINTED_LIMIT,
    ),
    Verb(
        "both_draw",
        ["each player draws {n} card[s]", "both players draw {n} card[s]"],
        "You draw first.",
        n=_FEW,
    ),
    Verb("enemy_slava", "your opponent gains {n} Slava", "They gain Slava.", on_enemy=True, n=SLAVA),
    Verb("steal", "steal {n} Slava [from your opponent]", "You gain what they lose.", n=SLAVA),
    Verb(
        "truce",
        "nobody scores [{at}] this turn",
        "Neither player gains Slava there at this turn's scoring.",
        under=(*selectors.REVEALED, "dawn"),
        at=selectors.FIXED_PLACE,
    ),
)

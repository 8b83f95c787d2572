"""The effects that cost a player Equipment, Traps, mana or cards.

`bank` lies among them, since a verb's place gives it its number.
"""

from overhand.cards import Number, OneOf, Words
from overhand.games.tetraverse.words import keywords as k
from overhand.games.tetraverse.words import parts as p
from overhand.games.tetraverse.words.aiming import Verb
from overhand.games.tetraverse.words.verbs.slots import FEW, POOL

LOSS_VERBS = (
    Verb(
        "unequip",
        [
            "destroy one Equipment on {who}",
            "destroy|vanquish|remove|discard an|one Equipment [card] on|from {who}",
            "destroy|vanquish|remove|discard an|one Equipment [card] attached|equipped to {who}",
            "send an|one Equipment [card] on|from {who} to the|its Beyond [Zone]",
            "send an|one Equipment [card] attached|equipped to {who} to the|its Beyond [Zone]",
        ],
        "You choose the piece, and it goes to the Beyond.",
        whom="enemies",
        beings_only=True,
        who=OneOf(*p.SINGLE, p.TARGET),
    ),
    Verb(
        "defuse",
        [
            "destroy {which} enemy Trap [{where}]",
            "destroy|vanquish|disarm {which} [facedown] enemy [facedown] Trap[s] [card|cards] [{where}]",
            "send {which} [facedown] enemy [facedown] Trap[s] [card|cards] [{where}] to the Beyond [Zone]",
        ],
        "It goes to the Beyond. You choose one by its tile. With no place, it is as for units.",
        which=Words("one|a|an|target", "each|all|every"),
        where=p.PLACE,
    ),
    Verb(
        "bank",
        ["add {n} mana tapped", f"add|gain|move {{n}} [additional] mana {POOL} [,] tapped"],
        "From the Mana Source to the Pool, tapped.",
        n=k.BONUS,
    ),
    Verb(
        "drain",
        [
            "tap {n} of your opponent's mana",
            "tap [up to] {n} [of] your|the opponent's [untapped] mana",
            "tap [up to] {n} [untapped] mana in your|the opponent's [Mana] Pool",
            "tap [up to] {n} enemy mana",
            "your opponent taps {n} mana",
        ],
        "Or as much as is untapped. It untaps as their turn starts.",
        n=k.BONUS,
    ),
    Verb(
        "mill",
        [
            "send the top {n} card[s] of {whose} deck to the Beyond",
            "send|put the top [{n}] card[s] of {whose} deck to|into the|your|their Beyond [Zone]",
            "discard the top [{n}] card[s] of {whose} deck",
        ],
        "The cards that would have been drawn next.",
        n=Number(1, 9, default=1),
        whose=Words("your", "your opponent's|the opponent's|the enemy"),
    ),
    Verb(
        "scatter",
        [
            "discard {n} card[s] at random",
            "{player} discards {n} card[s] at random",
            "[{player}] discard|discards {n} card[s] [from your|their hand] at random",
            "[{player}] discard|discards {n} random card[s] [from your|their hand]",
        ],
        "Chance picks them from the hand.",
        n=FEW,
        player=Words("you", "your opponent|the opponent", default="you"),
    ),
)

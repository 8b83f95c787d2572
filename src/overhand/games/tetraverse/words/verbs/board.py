"""The effects that name, tap, remove, move or summon units."""

from typing import Any

from overhand.cards import CardName, OneOf
from overhand.games.tetraverse.words import keywords as k
from overhand.games.tetraverse.words import parts as p
from overhand.games.tetraverse.words.aiming import Verb
from overhand.games.tetraverse.words.verbs.slots import FEW

_HARM: dict[str, Any] = {"whom": "enemies", "who": OneOf(*p.ANYONE)}
_MOVING: dict[str, Any] = {"whom": "allies", "beings_only": True, "who": OneOf(*p.SINGLE, p.TARGET)}

BOARD_VERBS = (
    Verb(
        "select",
        ["choose|select {who}", "activate [this] when {who} is {where}"],
        "It only names them, for the effects after it.",
        whom="either",
        who=OneOf(p.ONE, p.SEVERAL, p.UP_TO),
        where=p.PLACE,
    ),
    Verb("tap", "tap {who}", "It cannot act until it untaps.", **_HARM),
    Verb("untap", "untap {who}", "It can act again.", whom="allies", who=OneOf(*p.ANYONE)),
    Verb(
        "vanquish",
        ["vanquish|destroy {who}", "send {who} to the Beyond", "{who} is vanquished"],
        "Any unit but a Castle goes to the Beyond.",
        **_HARM,
    ),
    Verb(
        "expose",
        ["remove Stealth from {who}", "{who} loses Stealth"],
        "It loses Stealth. An area reaches it only beside an enemy without.",
        **_HARM,
    ),
    Verb(
        "disarm",
        "destroy|vanquish all Equipment on|from {who}",
        "Its Equipment goes to the Beyond.",
        **_HARM,
        beings_only=True,
    ),
    Verb(
        "bounce",
        [
            "return {who} to hand",
            "return {who} to your|its|their hand",
            "return {who} to their owners' hands",
        ],
        "A being goes back to its owner's hand.",
        whom="either",
        beings_only=True,
        who=OneOf(*p.ANYONE),
    ),
    Verb(
        "rebound",
        "return this card from your|the Beyond to your hand",
        "If it is in the Beyond. 'Return this to hand' means the same once it is vanquished.",
    ),
    Verb(
        "walk",
        ["move {who} up to {n} tile[s]", "move {who} {n} tile[s]", "{who} moves [up to] {n} tile[s]"],
        "Along empty tiles, to one that you choose.",
        **_MOVING,
        n=k.BONUS,
    ),
    Verb(
        "teleport",
        [
            "move|teleport {who} to an|any empty tile [{where}]",
            "move {who} to an {where} empty tile",
            "move {who} to an empty {where} tile",
        ],
        "Straight to a tile that you choose.",
        **_MOVING,
        where=p.PLACE,
    ),
    Verb(
        "swap",
        [
            "swap|switch places|positions with {who}",
            "swap this with {who}",
            "swap|switch the positions|places of this and {who}",
            "this swaps places|positions with {who}",
            "[this] swaps|swap|switches|trades places|positions|tiles with {who}",
        ],
        "This and another being change tiles.",
        on=(*p.BEINGS, "Equipment", "Enchantment"),
        whom="either",
        beings_only=True,
        who=OneOf(*p.SINGLE[1:], p.TARGET),
    ),
    Verb(
        "exchange",
        ["swap|switch the positions|places of {who}", "swap {who}"],
        "Two beings change tiles.",
        whom="either",
        beings_only=True,
        who=OneOf(p.SEVERAL),
    ),
    Verb(
        "summon",
        [
            "summon|create {n} {card} token[s] [{where}]",
            "summon|create {n} {card} [{where}]",
            "summon|create|place a {card} [token] [on an empty tile] [{where}]",
            "summon|create|place a {card} [token] on|in an {where} [empty] tile",
            "summon|create|place a {card} [token] on|in an empty {where} tile",
            "summon|create|place {n} {card} token[s] on [an] empty tile[s] [{where}]",
            "summon|create|place {n} {card} token[s] on empty {where} tiles",
        ],
        "A copy of a being of the set comes into play, on an adjacent tile unless a place is written.",
        n=FEW,
        card=CardName(*p.BEINGS),
        where=p.PLACE,
    ),
)

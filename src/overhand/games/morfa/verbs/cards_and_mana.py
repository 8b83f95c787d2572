"""The effects on a player's cards, mana and quick tokens."""

from typing import Any

from overhand.cards import CardName, Number, Verb, Words
from overhand.games.morfa import checks
from overhand.games.morfa.parts import CARDS, PER, READINGS, X, with_cards, with_symbol
from overhand.games.morfa.triggers import ONCE
from overhand.games.morfa.verbs.slots import PICKS, N

_CARD_COUNT = Number(1, 9, X, *READINGS, default=1)
_EXACTLY = Words("exactly", "up to", default="exactly")
_SOUGHT_TO = Words(
    "your hand|hand", "your library|the library", "this field|the field|play", default="your hand"
)
_COUNTED: dict[str, Any] = {"under": ONCE, "check": checks.one_reading}

CARD_AND_MANA_VERBS = (
    Verb(
        "draw",
        [
            "draw {n} card[s] [{per}]",
            "draw a card",
            "draw {n} [additional] [card|cards] [from your deck]",
            "draw another [card]",
        ],
        "Draw from your deck.",
        **_COUNTED,
        n=_CARD_COUNT,
        per=PER,
    ),
    Verb(
        "mana",
        with_symbol(
            "gain {n} mana [{per}]", "gain {n} additional mana [{per}]", "gain an additional {n} mana [{per}]"
        ),
        "Gain mana.",
        **_COUNTED,
        n=N,
        per=PER,
    ),
    Verb(
        "seek",
        with_cards(
            "seek one|a|an {group}",
            "seek [{most}] {cards} [into {to}]",
            "seek [{most}] {cards} [of your choice] [from your deck] [into {to}]",
            "seek any {group} [from your deck]",
        ),
        "Take cards of your choice from your deck.",
        under=ONCE,
        check=checks.finds_cards,
        n=PICKS,
        to=_SOUGHT_TO,
        most=_EXACTLY,
        **CARDS.slots,
    ),
    Verb(
        "library_draw",
        [
            "draw from your library",
            "draw|seek|take {n} [card|cards] from your library",
            "[perform] [a] Library Draw for free",
            "add|put|take {n} card[s] from your library into your hand",
        ],
        "Take cards of your choice from your library.",
        under=ONCE,
        n=PICKS,
    ),
    Verb(
        "stock",
        [
            "put a card from your hand into your library",
            "put {n} card[s] from your hand into|in your library",
        ],
        "Refill your library.",
        under=ONCE,
        n=PICKS,
    ),
    Verb(
        "seek_named",
        ["seek {card}", "seek [a] [card named] [copy of] {card} [card] [from your deck]"],
        "Take that card from your deck.",
        under=ONCE,
        card=CardName(),
    ),
    Verb(
        "recover",
        with_cards(
            "return [{most}] {cards} from your discard pile to {to}",
            "return|put|add|summon [{most}] {cards} from your discard [pile] into|in|onto|to {to}",
        ),
        "Take cards of your choice from your discard pile.",
        under=ONCE,
        check=checks.finds_cards,
        n=PICKS,
        to=Words("your hand|hand", "your library|the library", "this field|the field|play"),
        most=_EXACTLY,
        **CARDS.slots,
    ),
    Verb(
        "deploy",
        with_cards("put|summon [{most}] {cards} from your {pile} into|onto|in|to {to}"),
        "They arrive without being played or paid for.",
        under=ONCE,
        check=checks.finds_cards,
        n=PICKS,
        to=Words("this field|the field|play"),
        most=_EXACTLY,
        pile=Words("hand", "library"),
        **CARDS.slots,
    ),
    Verb(
        "reclaim",
        ["return this Mutator to hand", "return this Mutator to your hand"],
        "It comes back from its owner's discard pile.",
        on="Mutator",
        under="defeat",
    ),
    Verb(
        "discard",
        with_cards("discard {cards} [from your hand]"),
        "Discard cards of your choice, for no mana.",
        under=ONCE,
        check=checks.finds_cards,
        n=PICKS,
        **CARDS.slots,
    ),
    Verb(
        "enemy_discard",
        with_cards(
            "your opponent discards {cards}",
            "your|the opponent discards {cards} [of their choice] [from their hand]",
        ),
        "Your opponent discards cards of their choice.",
        under=ONCE,
        check=checks.finds_cards,
        n=PICKS,
        **CARDS.slots,
    ),
    Verb("enemy_draw", "your|the opponent draws {n} card[s]", "Your opponent draws.", under=ONCE, n=PICKS),
    Verb(
        "all_draw",
        ["each player draws {n} card[s]", "both players draw {n} card[s]"],
        "You draw, and then your opponent does.",
        under=ONCE,
        n=PICKS,
    ),
    Verb(
        "enemy_mana",
        with_symbol("your|the opponent gains {n} mana"),
        "Your opponent gains mana.",
        under=ONCE,
        n=N,
    ),
    Verb(
        "drain",
        with_symbol("your|the opponent loses {n} mana"),
        "Your opponent loses mana, down to none.",
        under=ONCE,
        n=N,
    ),
    Verb("lose", with_symbol("lose {n} mana"), "Lose mana, down to none.", under=ONCE, n=N),
    Verb(
        "pay",
        with_symbol("pay|spend {n} mana"),
        "Pay mana, if you have that much.",
        under=ONCE,
        n=Number(1, 30),
    ),
    Verb(
        "quick",
        ["gain {n} quick token[s]", "gain {n} quick action token[s]"],
        "Gain quick tokens.",
        under=ONCE,
        n=Number(1, 3),
    ),
)

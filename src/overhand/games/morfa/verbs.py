"""The effects of Morfa's cards that happen once."""

from typing import Any

from overhand.cards import (
    BareLabel,
    CardName,
    Effects,
    Modes,
    Number,
    OneOf,
    Selector,
    Verb,
    Words,
)
from overhand.games.morfa import checks
from overhand.games.morfa.keywords import PLAIN_KEYWORDS
from overhand.games.morfa.parts import (
    CARDS,
    CHANGE,
    CHOICE,
    DEED,
    DURATION,
    GIFT,
    PER,
    READINGS,
    TARGET,
    TIMED,
    TYPES,
    X,
    with_cards,
    with_stats,
    with_symbol,
)
from overhand.games.morfa.triggers import ONCE

_N = Number(1, 30, X, *READINGS)
_CARD_COUNT = Number(1, 9, X, *READINGS, default=1)
_PICKS = Number(1, 9, X, default=1)
_EXACTLY = Words("exactly", "up to", default="exactly")
_TO_HAND = Words("your hand|hand", "your library|the library", default="your hand")
_ANY: dict[str, Any] = {"under": ONCE, "target": TARGET}
_CREATURES: dict[str, Any] = {**_ANY, "check": checks.on_creatures}
_COUNTED: dict[str, Any] = {"under": ONCE, "check": checks.one_reading}


class _TokenName(BareLabel):
    default = "Token"


VERBS = (
    Verb(
        "damage",
        [
            "deal {n} damage to {target} [{per}]",
            "deal {n} damage {per} to {target}",
            "deal {n} additional damage to {target}",
        ],
        "Damage it.",
        **_ANY,
        check=checks.one_reading,
        n=_N,
        per=PER,
    ),
    Verb(
        "heal",
        [
            "heal {target} for {n} [{per}]",
            "heal {target} for|by {n} [HP] [{per}]",
            "heal|restore {n} HP|health|damage to|from|on {target} [{per}]",
            "remove {n} damage from {target}",
            "{target} heals [for] {n} [HP] [{per}]",
            "heal [for] {n} [HP]",
        ],
        "Remove n damage.",
        **_ANY,
        check=checks.heals,
        n=_N,
        per=PER,
    ),
    Verb(
        "full_heal",
        [
            "fully heal {target}",
            "full heal {target}",
            "heal {target} fully",
            "heal {target} to full [HP]",
            "remove all damage from {target}",
            "{target} fully heals",
            "{target} is fully healed",
        ],
        "Remove all damage.",
        **_ANY,
        check=checks.heals,
    ),
    Verb(
        "token",
        [
            "give {target} a {atk}/{hp} token [{per}] [{duration}]",
            "give {target} {times} {atk}/{hp} [power] token[s] [{per}] [{duration}]",
            "put|place {times} {atk}/{hp} [power] token[s] on {target} [{per}] [{duration}]",
            "give {target} a {atk}/{hp} power token [{per}] [{duration}]",
            "put|place a {atk}/{hp} [power] token on {target} [{per}] [{duration}]",
            "gain|gains a {atk}/{hp} [power] token [{per}] [{duration}]",
            "gain|gains {times} {atk}/{hp} [power] token[s] [{per}] [{duration}]",
            *with_stats(
                "give {target} {stats} [{per}] [{duration}]", "gain|gains|gets {stats} [{per}] [{duration}]"
            ),
        ],
        "Change its ATK and HP: with a power token, or for a time.",
        **_ANY,
        check=checks.changes_stats,
        atk=CHANGE,
        hp=CHANGE,
        times=_PICKS,
        per=PER,
        duration=DURATION,
    ),
    Verb(
        "barrier",
        [
            "give {target} a barrier",
            "give {target} [a] barrier [token]",
            "gain|gains [a] barrier [token]",
            "put|place a barrier on {target}",
        ],
        "It ignores the next damage.",
        **_ANY,
    ),
    Verb(
        "rage",
        [
            "give {target} {n} rage [{per}]",
            "give {target} {n} rage token[s] [{per}]",
            "gain|gains {n} rage [token|tokens] [{per}]",
            "put|place {n} rage token[s] on {target} [{per}]",
        ],
        "A creature's next attack deals n more.",
        **_CREATURES,
        n=_N,
        per=PER,
    ),
    Verb("exhaust", ["exhaust {target}", "{target} becomes exhausted"], "Exhaust a creature.", **_CREATURES),
    Verb(
        "ready",
        ["ready|un-exhaust|unexhaust {target}", "{target} un-exhausts"],
        "Ready a creature, for no mana.",
        **_CREATURES,
    ),
    Verb(
        "return",
        ["return {target} to hand", "return {target} to your|the hand"],
        "A creature goes to its owner's hand.",
        **_CREATURES,
    ),
    Verb(
        "shelve",
        [
            "return {target} to the library",
            "return|put|send {target} into|in your library",
            "return|put|send {target} into|in its|their owner's library",
        ],
        "A creature goes to its owner's library.",
        **_CREATURES,
    ),
    Verb("defeat", "defeat|destroy|kill {target}", "Defeat a unit, whatever its HP.", **_ANY),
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
        n=_N,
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
        n=_PICKS,
        to=_TO_HAND,
        most=_EXACTLY,
        **CARDS.slots,
    ),
    Verb(
        "library_draw",
        [
            "draw from your library",
            "draw|seek|take {n} [card|cards] from your library",
            "[perform] [a] Library Draw for free",
        ],
        "Take cards of your choice from your library.",
        under=ONCE,
        n=_PICKS,
    ),
    Verb(
        "stock",
        [
            "put a card from your hand into your library",
            "put {n} card[s] from your hand into|in your library",
        ],
        "Refill your library.",
        under=ONCE,
        n=_PICKS,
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
        n=_PICKS,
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
        n=_PICKS,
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
        n=_PICKS,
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
        n=_PICKS,
        **CARDS.slots,
    ),
    Verb("enemy_draw", "your|the opponent draws {n} card[s]", "Your opponent draws.", under=ONCE, n=_PICKS),
    Verb(
        "all_draw",
        ["each player draws {n} card[s]", "both players draw {n} card[s]"],
        "You draw, and then your opponent does.",
        under=ONCE,
        n=_PICKS,
    ),
    Verb(
        "enemy_mana",
        with_symbol("your|the opponent gains {n} mana"),
        "Your opponent gains mana.",
        under=ONCE,
        n=_N,
    ),
    Verb(
        "drain",
        with_symbol("your|the opponent loses {n} mana"),
        "Your opponent loses mana, down to none.",
        under=ONCE,
        n=_N,
    ),
    Verb("lose", with_symbol("lose {n} mana"), "Lose mana, down to none.", under=ONCE, n=_N),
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
    Verb(
        "grant",
        ["give {target} {keyword} [{duration}]", "gain|gains {keyword} [{duration}]"],
        "It has the keyword until it leaves the field, or for a time.",
        **_ANY,
        check=checks.fits_its_bearer,
        keyword=GIFT,
        duration=DURATION,
    ),
    Verb(
        "become",
        [
            "{target} becomes {type} [{duration}]",
            "{target} becomes a {type} creature [{duration}]",
            "make {target} {type} [{duration}]",
            "{target}'s type becomes {type} [{duration}]",
            "change {target}'s type to {type} [{duration}]",
            "change the type of {target} to {type} [{duration}]",
        ],
        "Change a creature's type.",
        **_CREATURES,
        type=Words(*TYPES),
        duration=DURATION,
    ),
    Verb(
        "forbid",
        "{target} can't {deed} {duration}",
        "A creature cannot do that for a time.",
        **_CREATURES,
        deed=DEED,
        duration=TIMED,
    ),
    Verb(
        "move",
        ["move {target} to {to}", "push|pull {target} into {to}", "{target} moves to {to}"],
        "Move a creature, which does not exhaust it.",
        **_CREATURES,
        to=Words(
            "an adjacent field",
            "any field|another field|any other field",
            "this field",
            "the middle field|your Obelisk's field",
        ),
    ),
    Verb(
        "bury",
        ["shuffle {target} into its|their owner's deck", "shuffle {target} into your deck"],
        "A creature goes into its owner's deck.",
        **_CREATURES,
    ),
    Verb(
        "strip",
        [
            "remove|discard|destroy a Mutator from|on {target}",
            "remove|discard|destroy a Mutator attached to {target}",
        ],
        "One Mutator of your choice is discarded from each.",
        **_CREATURES,
    ),
    Verb(
        "strip_all",
        [
            "remove|discard|destroy all Mutators from|on {target}",
            "remove|discard|destroy all Mutators attached to {target}",
        ],
        "Its Mutators are discarded.",
        **_CREATURES,
    ),
    Verb(
        "shed",
        "discard|remove|destroy|defeat this Mutator",
        "It goes from its creature to its owner's discard pile.",
        on="Mutator",
        under=ONCE,
    ),
    Verb(
        "clear",
        ["remove all {marks} from {target}", "remove [all] [any] [the] {marks} from|on {target}"],
        "It loses them.",
        **_ANY,
        check=checks.has_such_marks,
        marks=Words("power tokens", "rage|rage tokens", "barriers|barrier|a barrier"),
    ),
    Verb(
        "scatter",
        [
            "discard {n} random card[s]",
            "{player} discards {n} random card[s]",
            "[{player}] discard|discards {n} random card[s] [from your|their hand]",
            "[{player}] discard|discards {n} card[s] [from your|their hand] at random",
        ],
        "Chance picks the cards from the hand.",
        under=ONCE,
        n=_PICKS,
        player=Words("you", "your opponent|the opponent", default="you"),
    ),
    Verb(
        "summon",
        [
            "summon {n} {atk}/{hp} {name} [with {keyword}]",
            "summon|create {n} {atk}/{hp} [{name}] [creature|creatures] [token|tokens] [with {keyword}] "
            "[in this field] [here]",
            "summon|create a {atk}/{hp} [{name}] [creature] [token] [with {keyword}] [in this field] [here]",
        ],
        "Make creatures that are no cards.",
        under=ONCE,
        n=_PICKS,
        atk=Number(0, 30),
        hp=Number(1, 30),
        name=_TokenName(),
        keyword=OneOf(*PLAIN_KEYWORDS, default=Selector("no_keyword", "", "None.")),
    ),
    Verb(
        "pick",
        "choose|pick {target}",
        "Later effects call it `it`, or them `them`.",
        under=ONCE,
        target=CHOICE,
    ),
    Verb("may", "you may {effects}", "You can decline.", under=ONCE, effects=Effects()),
    Verb("choose", "choose one {modes}", "One mode of your choice.", under=ONCE, modes=Modes(3)),
)

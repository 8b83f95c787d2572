"""The effects of Morfa's cards that hold while the card is in play."""

from overhand.cards import (
    Number,
    Verb,
    Words,
)
from overhand.games.morfa import checks
from overhand.games.morfa.parts import (
    BEARER,
    BONUS,
    CARDS,
    GIFT,
    LASTING_DEED,
    PER,
    TYPES,
    with_stats,
    with_symbol,
)

LASTING_VERBS = (
    Verb(
        "aura",
        with_stats("{target} has {stats} [{per}]", "has|gets {stats} [{per}]", "{stats} {per}"),
        "Its ATK and HP are changed.",
        under="passive",
        check=checks.changes_stats,
        target=BEARER,
        atk=BONUS,
        hp=BONUS,
        per=PER,
    ),
    Verb(
        "lend",
        ["{target} has {keyword}", "has {keyword}"],
        "It has the keyword.",
        under="passive",
        check=checks.fits_its_bearer,
        target=BEARER,
        keyword=GIFT,
    ),
    Verb(
        "is",
        [
            "{target} is {type}",
            "{target} is|are|becomes|become [a] {type} [creature|creatures]",
            "{target} counts|count as [a] {type} [creature|creatures]",
            "{target}'s type is|becomes {type}",
        ],
        "It is of that type.",
        under="passive",
        check=checks.on_creatures,
        target=BEARER,
        type=Words(*TYPES),
    ),
    Verb(
        "cannot",
        ["{target} can't {deed}", "can't {deed}"],
        "It cannot do that.",
        under="passive",
        check=checks.can_be_forbidden,
        target=BEARER,
        deed=LASTING_DEED,
    ),
    Verb(
        "discount",
        CARDS.templates(
            with_symbol(
                "your {groups} cost {n} mana less",
                "[your] {groups} [you play] cost [you] {n} [mana] less [mana] [to play]",
            )
        ),
        "You pay less mana for them, down to none.",
        under="passive",
        check=checks.finds_cards,
        n=Number(1, 9),
        **CARDS.slots,
    ),
    Verb(
        "rebate",
        with_symbol(
            "this card costs {n} mana less [{per}]",
            "[this] [card] costs [you] {n} [mana] less [mana] [to play] [{per}]",
        ),
        "While it is in your hand, you pay less mana for it, down to none.",
        under="passive",
        n=Number(1, 30),
        per=PER,
    ),
    Verb(
        "tax",
        CARDS.templates(
            with_symbol(
                "enemy {groups} cost {n} mana more",
                "enemy {groups} cost {n} [mana] more [mana] [to play]",
                "{groups} your opponent plays cost {n} [mana] more [mana]",
            )
        ),
        "Your opponent pays more mana for them.",
        under="passive",
        check=checks.finds_cards,
        n=Number(1, 9),
        **CARDS.slots,
    ),
    Verb(
        "library_discount",
        with_symbol(
            "Library Draw costs {n} mana less",
            "[your] Library Draw[s] cost|costs [you] {n} [mana] less [mana]",
        ),
        "It costs less, down to none.",
        under="passive",
        n=Number(1, 3),
    ),
    Verb(
        "hand_limit",
        [
            "your hand limit is increased by {n}",
            "your [maximum] hand limit|size is increased|raised by {n}",
            "increase your [maximum] hand limit|size by {n}",
        ],
        "You keep n more cards.",
        under="passive",
        n=Number(1, 9),
    ),
    Verb(
        "hand_size",
        [
            "your hand limit is {n}",
            "your [maximum] hand limit|size is {n} [cards] [instead of 6]",
            "your [maximum] hand limit|size is increased|raised to {n}",
        ],
        "You keep n cards.",
        under="passive",
        n=Number(7, 20),
    ),
    Verb(
        "advance_limit",
        [
            "your Advance limit is increased by {n}",
            "your Advance move limit is increased|raised by {n}",
            "increase your Advance [move] limit by {n}",
        ],
        "An Advance can cost n more.",
        under="passive",
        n=Number(1, 30),
    ),
)

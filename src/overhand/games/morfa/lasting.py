"""The effects of Morfa's cards that hold while the card is in play."""

from overhand.cards import (
    Number,
    OneOf,
    Verb,
    Words,
)
from overhand.games.morfa import checks
from overhand.games.morfa.keywords import BODIES
from overhand.games.morfa.parts import (
    BEARER,
    BONUS,
    CARDS,
    EACH,
    GIFT,
    HARM,
    LANDMARK,
    LASTING_DEED,
    LOST,
    PER,
    SILENCE,
    THIS,
    TYPES,
    VICTIM,
    with_stats,
    with_symbol,
)

_OPENED = Words("any field", "your Pylon's field|the field with your Pylon|the same field as your Pylon")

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
            "your hand size limit is increased|raised by {n}",
            "you can|may hold|keep {n} more|additional card[s] [in your hand] [in hand]",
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
    Verb(
        "lacks",
        ["{target} loses|lose {lost}", "loses {lost}"],
        "It lacks that, whatever gives it.",
        under="passive",
        target=BEARER,
        lost=LOST,
    ),
    Verb(
        "guarded",
        ["{target} can't be {harm}", "can't be {harm}"],
        "It is safe from that. Playing a Mutator is no effect.",
        under="passive",
        target=BEARER,
        harm=HARM,
    ),
    Verb(
        "inverted",
        [
            "the ATK and HP of {target} are swapped",
            "{target}'s ATK|attack and HP|health are swapped|switched",
        ],
        "After all else that changes them.",
        under="passive",
        check=checks.on_creatures,
        target=BEARER,
    ),
    Verb(
        "sharpen",
        [
            "{target} deals {n} more damage when attacking [{victim}]",
            "[{target}] deals|deal {n} more|additional damage when|while attacking [{victim}]",
        ],
        "Its attacks and counter-attacks deal n more.",
        under="passive",
        check=checks.on_creatures,
        target=BEARER,
        n=Number(1, 30),
        victim=VICTIM,
    ),
    Verb(
        "double",
        [
            "{target} deals double damage when attacking [{victim}]",
            "[{target}] deals|deal double damage when|while attacking [{victim}]",
        ],
        "Its attacks and counter-attacks deal twice as much, rage included.",
        under="passive",
        check=checks.on_creatures,
        target=BEARER,
        victim=VICTIM,
    ),
    Verb(
        "gate",
        CARDS.templates(
            [
                "your {groups} can be played in {to}",
                "[your] [allied] {groups} can|may be played|summoned in|into|to {to}",
                "you can|may [also] play [your] {groups} in|into|to {to}",
            ]
        ),
        "As well as in the middle field.",
        under="passive",
        check=checks.plays_creatures,
        to=_OPENED,
        **CARDS.slots,
    ),
    Verb(
        "roam",
        [
            "this card can be played in {to}",
            "[this] [card] can|may be played|summoned in|into|to {to}",
            "you can|may play this in|into|to {to}",
        ],
        "As well as in the middle field.",
        on="Creature",
        under="passive",
        to=_OPENED,
    ),
    Verb(
        "cover",
        "this takes damage in place of {target}",
        "Its own barrier, Armor and Tough count. Thorns and Vampirism find that nothing was dealt.",
        on=BODIES,
        under="passive",
        check=checks.covers_allies,
        target=OneOf(EACH, LANDMARK),
    ),
    Verb(
        "silenced",
        ["{target} loses all {what}", "{target} loses [all] [of] its [other] {what}"],
        "This Mutator keeps its own triggers, Actives and lasting effects.",
        on="Mutator",
        under="passive",
        target=OneOf(THIS),
        what=SILENCE,
    ),
    Verb(
        "usurp",
        "you control {target}",
        "It is on the side of this Mutator's owner, who is then the 'you' of all its abilities.",
        on="Mutator",
        under="passive",
        target=OneOf(THIS),
    ),
)

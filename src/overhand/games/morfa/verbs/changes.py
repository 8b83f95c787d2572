"""The effects that change what a creature is or has, or where it stands.

`scatter`, `summon`, `pick`, `divide` and `steal` lie among them, since a verb's place gives it its number.
"""

from overhand.cards import BareLabel, Number, OneOf, Selector, Verb, Words
from overhand.games.morfa import checks
from overhand.games.morfa.keywords import PLAIN_KEYWORDS
from overhand.games.morfa.parts import (
    CHOICE,
    DEED,
    DURATION,
    GIFT,
    HARM,
    LOST,
    SHARERS,
    TIMED,
    TYPES,
    X,
    with_symbol,
)
from overhand.games.morfa.triggers import ONCE
from overhand.games.morfa.verbs.slots import ON_ANY, ON_CREATURES, PICKS, N


class _TokenName(BareLabel):
    default = "Token"


CHANGE_VERBS = (
    Verb(
        "grant",
        ["give {target} {keyword} [{duration}]", "gain|gains {keyword} [{duration}]"],
        "It has the keyword until it leaves the field, or for a time.",
        **ON_ANY,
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
        **ON_CREATURES,
        type=Words(*TYPES),
        duration=DURATION,
    ),
    Verb(
        "forbid",
        "{target} can't {deed} {duration}",
        "A creature cannot do that for a time.",
        **ON_CREATURES,
        deed=DEED,
        duration=TIMED,
    ),
    Verb(
        "move",
        ["move {target} to {to}", "push|pull {target} into {to}", "{target} moves to {to}"],
        "Move a creature, which does not exhaust it.",
        **ON_CREATURES,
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
        **ON_CREATURES,
    ),
    Verb(
        "strip",
        [
            "remove|discard|destroy a Mutator from|on {target}",
            "remove|discard|destroy a Mutator attached to {target}",
        ],
        "One Mutator of your choice is discarded from each.",
        **ON_CREATURES,
    ),
    Verb(
        "strip_all",
        [
            "remove|discard|destroy all Mutators from|on {target}",
            "remove|discard|destroy all Mutators attached to {target}",
        ],
        "Its Mutators are discarded.",
        **ON_CREATURES,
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
        **ON_ANY,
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
        n=PICKS,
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
        n=PICKS,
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
    Verb(
        "divide",
        "deal {n} damage divided among {target}",
        "You give out each point. A unit takes its share as one damage.",
        under=ONCE,
        n=Number(2, 30, X),
        target=SHARERS,
    ),
    Verb(
        "steal",
        with_symbol("steal {n} mana", "steal|take [up to] {n} mana from your|the opponent"),
        "Your opponent loses mana, down to none, and you gain what they lost.",
        under=ONCE,
        n=N,
    ),
    Verb(
        "revoke",
        ["{target} loses|lose {lost} [{duration}]", "remove {lost} from {target} [{duration}]"],
        "It lacks that, whatever gives it, until it leaves the field or for a time.",
        **ON_ANY,
        lost=LOST,
        duration=DURATION,
    ),
    Verb(
        "guard",
        "{target} can't be {harm} {duration}",
        "It is safe from that for a time.",
        **ON_ANY,
        harm=HARM,
        duration=TIMED,
    ),
    Verb(
        "swap",
        [
            "swap the ATK and HP of {target} [{duration}]",
            "swap|switch|exchange the ATK|attack and HP|health of {target} [{duration}]",
            "swap|switch|exchange {target}'s ATK|attack and HP|health [{duration}]",
        ],
        "A creature gets the power token, or the timed change, that exchanges them.",
        **ON_CREATURES,
        duration=DURATION,
    ),
    Verb(
        "set",
        [
            "set the {stat} of {target} to {n} [{duration}]",
            "set {target}'s {stat} to {n} [{duration}]",
            "{target}'s {stat} becomes {n} [{duration}]",
        ],
        "A creature gets the power token, or the timed change, that makes it so.",
        **ON_CREATURES,
        n=Number(0, 30, X),
        stat=Words("ATK|attack", "HP|health|maximum HP"),
        duration=DURATION,
    ),
)

"""The effects that count, silence, or pass something from one creature or player to another."""

from overhand.cards import Number, OneOf, Verb
from overhand.games.morfa import checks
from overhand.games.morfa.keywords import BODIES
from overhand.games.morfa.parts import (
    COUNTER,
    DURATION,
    IT,
    ONE,
    PER,
    READINGS,
    SILENCE,
    SINGLE,
    TARGET,
    THIS,
    X,
)
from overhand.games.morfa.triggers import ONCE

RARER_VERBS = (
    Verb(
        "mark",
        [
            "put {n} {counter} counter[s] on {target} [{per}]",
            "put|place|add {n} {counter} counter[s] [on|to {target}] [{per}]",
            "give {target} {n} {counter} counter[s] [{per}]",
            "gain|gains {n} {counter} counter[s] [{per}]",
        ],
        "Counters do nothing but be counted. A Mutator's lie on its creature, and an Enchantment's on the "
        "Obelisk.",
        under=ONCE,
        check=checks.one_reading,
        n=Number(1, 30, X, *READINGS),
        counter=COUNTER,
        target=TARGET,
        per=PER,
    ),
    Verb(
        "unmark",
        [
            "remove all {counter} counters from {target}",
            "remove {n} {counter} counter[s] from {target}",
            "remove|spend all [its] {counter} counters [from|on {target}]",
            "remove|spend {n} {counter} counter[s]",
        ],
        "Only from a unit that has so many.",
        under=ONCE,
        n=Number(1, 30, default=0),
        counter=COUNTER,
        target=TARGET,
    ),
    Verb(
        "silence",
        [
            "{target} loses|lose all {what} [{duration}]",
            "{target} loses|lose [all] [of] its|their {what} [{duration}]",
            "remove all {what} from {target} [{duration}]",
        ],
        "Those of its Mutators too. 'Abilities' are triggers, Actives, lasting effects and keywords.",
        under=ONCE,
        check=checks.on_creatures,
        target=TARGET,
        what=SILENCE,
        duration=DURATION,
    ),
    Verb(
        "seize",
        "gain|take control of {target} [{duration}]",
        "It comes to your side of its field, once there is room. It stays ready or exhausted.",
        under=ONCE,
        check=checks.can_be_seized,
        target=TARGET,
        duration=DURATION,
    ),
    Verb(
        "graft",
        "move|transfer a Mutator from {donor} to|onto {target}",
        "One of your choice, to another creature that it could be played on.",
        under=ONCE,
        check=checks.can_be_grafted,
        donor=OneOf(THIS, IT),
        target=OneOf(ONE, THIS),
    ),
    Verb(
        "cling",
        "attach|move this Mutator to|onto {target}",
        "To another creature that it could be played on. Under Defeat, it comes from the discard pile.",
        on="Mutator",
        under=ONCE,
        check=checks.on_creatures,
        target=SINGLE,
    ),
    Verb(
        "mimic",
        [
            "copy the keywords of {target} [{duration}]",
            "copy {target}'s keywords [{duration}]",
            "gain|gains [all] [the] keywords of {target} [{duration}]",
        ],
        "This gains the keywords and the Armor that another creature has now.",
        on=BODIES,
        under=ONCE,
        check=checks.on_creatures,
        target=SINGLE,
        duration=DURATION,
    ),
)

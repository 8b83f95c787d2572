"""The effects that put counters on a unit, or take them off."""

from overhand.cards import Number, Verb
from overhand.games.morfa import checks
from overhand.games.morfa.parts import COUNTER, PER, READINGS, TARGET, X
from overhand.games.morfa.triggers import ONCE

COUNTER_VERBS = (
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
)

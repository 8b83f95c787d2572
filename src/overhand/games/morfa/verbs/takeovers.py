"""The effects that silence or seize a creature, or pass Mutators and keywords from one to another."""

from overhand.cards import OneOf, Verb
from overhand.games.morfa import checks
from overhand.games.morfa.keywords import BODIES
from overhand.games.morfa.parts import DURATION, IT, ONE, SILENCE, SINGLE, TARGET, THIS
from overhand.games.morfa.triggers import ONCE

TAKEOVER_VERBS = (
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

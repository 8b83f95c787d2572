"""The effects that hold other effects, for their player to decline or to choose among."""

from overhand.cards import Effects, Modes, Verb
from overhand.games.morfa.triggers import ONCE

CHOICE_VERBS = (
    Verb("may", "you may {effects}", "You can decline.", under=ONCE, effects=Effects()),
    Verb("choose", "choose one {modes}", "One mode of your choice.", under=ONCE, modes=Modes(3)),
)

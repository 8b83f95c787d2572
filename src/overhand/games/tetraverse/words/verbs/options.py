"""The effects that hold other effects: in another's place, to decline, or to choose among."""

from overhand.cards import Effects, Modes, Term
from overhand.games.tetraverse.words.aiming import Verb


def _not_damage(effect: Term) -> str | None:
    """For damage, write "deal <n> damage instead"."""
    return "Write 'deal 4 damage instead'." if effect["effects"][0].id == "damage" else None


OPTION_VERBS = (
    Verb(
        "rather",
        "instead {effects}",
        "If its condition holds, its one effect takes the place of the effect just before it.",
        check=_not_damage,
        effects=Effects(),
    ),
    Verb("may", "you may {effects}", "You can decline.", effects=Effects()),
    Verb("choose", "choose one {modes}", "One mode of your choice.", modes=Modes(3)),
)

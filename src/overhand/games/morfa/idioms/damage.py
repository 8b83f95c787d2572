"""Idioms for dealing, dividing, reducing and drawing away damage."""

import re
from re import Match

from overhand.cards.idioms import NUMBER, SENTENCE, Idiom
from overhand.games.morfa.idioms.patterns import END, THIS, THIS_UNIT
from overhand.games.morfa.keywords import BODIES, IN_PLAY

_VICTIMS = r"(?:creatures|units|structures|enemies|Pylons|Obelisks)"


def _when_attacking(found: Match[str]) -> str:
    """Only attacks are changed, so the card must deal no other damage that could be meant."""
    if len(re.findall(r"(?i)\bdamage\b", found.string)) > 1:
        return found[0]
    amount = f"{found['n']} more" if found["n"] else "double"
    return f"{found['start']} {amount} damage when attacking {found['victims'] or ''}".rstrip()


def _covered(found: Match[str]) -> str:
    units = re.sub(
        r"(?i)^an(other)?\b|^a\b", lambda one: "each" + " other" * bool(one[1]), found[1] or found[2]
    )
    return f"This takes damage in place of {units}"


COVER = (
    Idiom(
        "Whenever another ally would take damage, this takes it instead.",
        rf"{SENTENCE}(?:(?:when(?:ever)?|if) ([^.,:]+) would (?:take|be dealt) damage, "
        rf"(?:{THIS_UNIT} takes (?:it|that damage)|(?:deal|redirect) (?:it|that damage) to {THIS_UNIT})"
        r"(?: instead)?"
        rf"|(?:all )?damage (?:that would be )?dealt to ([^.,:]+) is (?:dealt|redirected) to {THIS_UNIT}"
        rf"(?: instead)?){END}",
        _covered,
        BODIES,
    ),
)

DAMAGE = (
    Idiom(
        "This deals double damage to structures.",
        rf"{SENTENCE}(?P<start>(?:passive: )?(?:(?!when|at the|after|it |they )[\w' -]+ deals?|deals)) "
        rf"(?:double|\+?(?P<n>{NUMBER})(?: more| extra| additional| bonus|(?<=\+\d))) damage"
        rf"(?: (?:to|against) (?P<victims>(?:[\w-]+ ){{0,2}}{_VICTIMS}(?: with [\w-]+)?))?{END}",
        _when_attacking,
        IN_PLAY,
    ),
    Idiom(
        "While attacking a damaged unit, this has +2 ATK.",
        rf"{SENTENCE}(?:when|while) attacking([^.,:]*), (?:{THIS}) (?:has|gets) (\+[0-9]+ ATK){END}",
        r"This has \2 when attacking\1",
        BODIES,
    ),
    Idiom(
        "This has +2 ATK against structures.",
        r"(?:\b(has|gets)|\b(have|get)|^|(?<=\.)) ?\+([0-9]+)(?: ATK|/\+0) "
        r"(?:(?:when|while) attacking|against)\b",
        lambda found: f" deal{'' if found[2] else 's'} {found[3]} more damage when attacking",
        IN_PLAY,
    ),
    Idiom(
        "This deals 1 more damage when attacking a Pylon.",
        r"(?<=\bwhen attacking )(?:an? |the )?(?:enemy )?(Pylon|Obelisk)s?\b",
        lambda found: (
            f"a structure in the {'side fields' if found[1].title() == 'Pylon' else 'middle field'}"
        ),
    ),
    Idiom(
        "This takes no damage from effects.",
        r"\b(?:(?:can't|cannot) take|takes? no|(?:is |are )?immune to) damage"
        rf"(?: from (?:card )?(effects|abilities))?(?={END}| until | this turn| while )",
        lambda found: "can't be damaged" + " by effects" * bool(found[1]),
    ),
    Idiom(
        "This takes 1 less damage, to a minimum of 1.",
        rf"\btake(s?) ({NUMBER}) less damage(?: from all sources)?,? \(?(?:to a )?minimum (?:of )?1\)?{END}",
        lambda found: f"{'has' if found[1] else 'have'} Armor {found[2]}",
    ),
    Idiom(
        "Played: deal 4 damage split as you choose between any number of enemies.",
        r"\bdamage,? (?:divided|split|distributed)(?: as you (?:choose|like|wish))?,? "
        r"(?:among(?:st)?|between) (any number of (?:target )?)?",
        lambda found: "damage divided among " + "all " * bool(found[1]),
    ),
    Idiom(
        "Played: split 4 damage among up to two enemies.",
        rf"\b(?:divide|split|distribute) (X|{NUMBER}) damage(?: as you choose)? (?:among|between) "
        r"(any number of )?",
        lambda found: f"deal {found[1]} damage divided among " + "all " * bool(found[2]),
    ),
)

"""Idioms for preventing damage, negating a cast, and Stealth that depends on something."""

from overhand.cards.idioms import Idiom
from overhand.games.tetraverse.words.idioms.patterns import END, THIS, N
from overhand.games.tetraverse.words.parts import BEARERS, BUILDINGS

_SPAN = r"(?: this turn| until [\w' ]+?)?"

GUARDING = (
    Idiom(
        "Prevent all damage that would be dealt to it this turn.",
        rf"(\bprevent (?:all|the next(?: {N})?) damage) (?:that would be )?dealt to\b",
        r"\1 to",
    ),
    Idiom(
        "Prevent the next 3 damage target ally would take this turn.",
        rf"(\bprevent (?:all|the next(?: {N})?) damage) (?:that (?=(?:a|an|it|target|the|this|your) ))?"
        r"([\w ]+?) would (?:take|receive)\b",
        r"\1 to \2",
    ),
    Idiom(
        "The next time target ally would take damage this turn, prevent it.",
        rf"\bthe next time ([\w ]+?) would (?:take|be dealt) damage({_SPAN}), "
        rf"prevent (?:it|that damage){END}",
        r"prevent the next damage to \1\2",
    ),
    Idiom(
        "When an ally would take damage, prevent 2 of it.",
        r"(?<=\bprevent )(?:up to )?([0-9]{1,2}) of (?:it|that damage)\b",
        r"\1 of that damage",
        on=("Trap",),
    ),
    Idiom(
        "When an ally would take damage, prevent it.",
        r"(\bwould (?:take|be dealt) damage[^.,]*[.,] prevent) it\b",
        r"\1 that damage",
        on=("Trap",),
    ),
    Idiom(
        "Negate the ability's effects.",
        r"\b(?:negate|cancel) (?:its effects?|(?:that|the) ability's effects?"
        r"|the effects? of (?:that|the) ability)"
        r"|\b(?:that|the) (?:ability|Enchantment) "
        r"(?:is (?:negated|cancell?ed|countered)|has no effect|fails)",
        "negate that ability",
        on=("Trap",),
    ),
    Idiom(
        "When an ally is targeted, move it to an empty adjacent Tile.",
        r"(\bmove (?:it|that \w+|the target)) to an (?:empty adjacent|adjacent empty) tile",
        r"\1 to an empty tile adjacent to it",
    ),
    Idiom(
        "Upgrade(2): This has Stealth.",
        rf"(\bupgrade ?\({N}(?: mana)?\): ){THIS} has Stealth{END}",
        r"\1gain Stealth",
        on=BUILDINGS,
    ),
    Idiom(
        "Passive: This unit has Stealth.",
        rf"(?:^|(?<=\. ))(?:passive: )?{THIS} has Stealth{END}",
        "Stealth",
        on=BEARERS,
    ),
)

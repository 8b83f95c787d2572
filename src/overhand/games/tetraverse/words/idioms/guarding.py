"""Idioms for preventing damage, negating a cast, and Stealth that depends on something."""

from overhand.cards.idioms import Idiom
from overhand.games.tetraverse.words.idioms.patterns import CLAUSE, END, THIS, N
from overhand.games.tetraverse.words.parts import BEARERS, BUILDINGS

_SPAN = r"(?: this turn| until [\w' ]+?)?"


def _less_damage(who: str | None, n: str, of_any_cause: bool, typed: str) -> str:
    """With no word for whose damage it is, it could be the damage that the unit deals."""
    if not (who or "taken" in typed or "incoming" in typed):
        return typed
    return f"{who or 'this'} takes {n} less damage" + " from all sources" * of_any_cause


GUARDING = (
    Idiom(
        "Reduce all damage dealt to this unit by 1.",
        rf"{CLAUSE}reduces? (all )?(?:incoming )?damage"
        rf"(?: (?:dealt to|taken by) ({THIS}|[\w ]+? allies)| taken)? "
        rf"by ({N}){END}",
        lambda found: _less_damage(found[2], found[3], bool(found[1]), found[0]),
        on=BEARERS,
    ),
    Idiom(
        "Damage dealt to this unit is reduced by 1.",
        rf"{CLAUSE}(all )?damage (?:dealt to|taken by) ({THIS}|[\w ]+? allies) is reduced by ({N}){END}",
        lambda found: _less_damage(found[2], found[3], bool(found[1]), found[0]),
        on=BEARERS,
    ),
    Idiom(
        "Passive: Enemies within Range 2 lose Stealth.",
        r"(?<=passive: )((?:all |adjacent )*enem(?:ies|y \w+s)\b[\w ]*?) lose Stealth",
        r"\1 cannot have Stealth",
    ),
    Idiom(
        "Passive: Enemy Traps can't target this unit.",
        rf"{CLAUSE}enemy (Traps|Enchantments) (?:cannot|can't) target ([^.,]+){END}",
        r"\2 cannot be targeted by enemy \1",
    ),
    Idiom(
        "This doesn't trigger Traps.",
        r"\b(?:doesn't|does not|don't|do not) (?:trigger|set off) (?:enemy )?Traps\b",
        "cannot be targeted by enemy Traps",
    ),
    Idiom(
        "Passive: Enemy abilities must target this unit if able.",
        rf"{CLAUSE}(?:enemy abilities|(?:enemies|enemy units)(?: in range)?) must target ({THIS})"
        rf"(?: if (?:able|possible|they can|it is (?:in|within) range))?{END}",
        r"\1 must be targeted if able",
    ),
    Idiom(
        "Passive: Adjacent enemies cannot move or cast abilities.",
        rf"(?<=passive: )([\w ]+?) (?:cannot|can't) move or (?:cast|use) abilities{END}",
        r"\1 cannot move and \1 cannot cast abilities",
    ),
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

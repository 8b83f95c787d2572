"""Idioms that change a creature's Mutators, abilities, field or type."""

import re
from re import Match

from overhand.cards.idioms import Idiom
from overhand.games.morfa.idioms.patterns import END, MUTATOR, THIS_UNIT
from overhand.games.morfa.keywords import BODIES


def _chosen_donor(found: Match[str]) -> str:
    """The Mutator always goes to another creature, so that need not be said."""
    article = "another" if found[1].lower() == "another" else "a"
    host = re.sub(r"(?i)^another(?: one)?$", "a creature", found[3])
    if article == "a":
        host = re.sub(r"(?i)^another\b", "a", host)
    return f"choose {article} mutated {found[2]}, then move a Mutator from it to {host}"


MUTATORS = (
    Idiom(
        "Defeat: attach this to an ally instead of discarding it.",
        r"\b(?:instead of discarding this(?: Mutator| card)?, (attach|move) it"
        r"|(attach) (?:{name}|this(?: card| Mutator)?))( to [^.]+?)"
        r"(?: instead of discarding it)?(?=\.|$| and |, then )",
        r"\1\2 this Mutator\3",
        MUTATOR,
    ),
    Idiom(
        "Played: move a Mutator from an enemy creature to another.",
        r"\b(?:move|transfer) (?:a|one) Mutator from (an?|one|target|another) ([\w ]+?) (?:on)?to "
        r"([\w ]+?)(?=[.,;]|$| and )",
        _chosen_donor,
    ),
)

ABILITIES = (
    Idiom(
        "Played: silence an enemy creature.",
        r"(?:^|(?<=[:,.] )|(?<=then ))silence ((?:(?! until | this turn| and )[\w ])+)",
        r"remove all abilities from \1",
    ),
    Idiom(
        "Played: an enemy loses all keywords and triggers.",
        r"\b(loses? )all (?:of )?(?:its )?keywords and (triggers|Actives|abilities)"
        rf"((?: until [\w' ]+| this turn)?){END}",
        lambda found: (
            f"{found[1]}all keywords{found[3]} and " * (found[2].lower() != "abilities")
            + f"{found[1]}all {found[2]}{found[3]}"
        ),
    ),
    Idiom(
        "Played: choose another creature. This gains its keywords.",
        rf"\b{THIS_UNIT} (?:gains|copies) (?:all (?:of )?)?(?:its|that creature's) keywords",
        "copy the keywords of it",
        BODIES,
    ),
)

ARRIVALS = (
    Idiom(
        "Played: seek a creature and put it into play.",
        r"(\b(?:seek|search your deck for) [^.]+?)(?:,? and|, then) (?:put|summon) (?:it|them) "
        r"(?:in|into|onto|to) (?:this field|the field|play)\b(,? exhausted)?",
        lambda found: f"{found[1]} into this field" + ", then exhaust it" * bool(found[2]),
    ),
    Idiom(
        "Played: move an enemy from another field to this one.",
        r"(\bfield (?:in)?to this) one\b",
        r"\1 field",
    ),
    Idiom(
        "Played: move an enemy into this field.",
        r"(\bmove (?:(?! and | then )[^.,:])+?) into (?=this field|an adjacent field|an(?:y|other) field)",
        r"\1 to ",
    ),
)

TYPE_CHANGES = (
    Idiom(
        "Played: an ally gains Rush and its type becomes Void.",
        r"(\b(?:gains|gets|has) [\w+/ -]+,? and) its type (?:becomes|is) (?=yin|yang|void)",
        r"\1 becomes ",
    ),
)

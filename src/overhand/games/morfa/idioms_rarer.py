"""Idioms for counters, limits, silence, cover, and what passes between creatures."""

import re
from re import Match

from overhand.cards.counter_idioms import counter_idioms
from overhand.cards.idioms import SENTENCE, Idiom
from overhand.games.morfa.keywords import BODIES, IN_PLAY

_MUTATOR = ("Mutator",)
_END = r"(?=\.|$)"
_THIS = r"this(?: creature| unit)?"
_ONCE = r"once (?:per|each|a) turn"


def _chosen_donor(found: Match[str]) -> str:
    """The Mutator always goes to another creature, so that need not be said."""
    article = "another" if found[1].lower() == "another" else "a"
    host = re.sub(r"(?i)^another(?: one)?$", "a creature", found[3])
    if article == "a":
        host = re.sub(r"(?i)^another\b", "a", host)
    return f"choose {article} mutated {found[2]}, then move a Mutator from it to {host}"


def _covered(found: Match[str]) -> str:
    units = re.sub(
        r"(?i)^an(other)?\b|^a\b", lambda one: "each" + " other" * bool(one[1]), found[1] or found[2]
    )
    return f"This takes damage in place of {units}"


FIRST = (
    Idiom("Tough. When it's defeated, draw a card.", r"\b(when|whenever|while|if) it's\b", r"\1 it is"),
    *counter_idioms("Played", taken="rage|power|quick|action|barrier"),
    Idiom(
        "The first time this takes damage each turn, draw a card.",
        r"\bthe first time (?:(?:in )?each turn,? (?:that )?([^.,:]+)|([^.,:]+?) (?:each|in a|per) turn),",
        r"once per turn, when \1\2,",
    ),
    Idiom(
        "When this is healed, draw a card. This triggers only once per turn.",
        rf"{SENTENCE}((?:when(?:ever)? |(?:attack|kill|move|exhausted): )[^.:]+?)(?: \((?:only )?{_ONCE}\)"
        rf"|, (?:but )?only {_ONCE}"
        r"|\. (?:this (?:ability |effect )?(?:can )?(?:only )?(?:trigger|happen)s? )?"
        rf"(?:only )?{_ONCE}){_END}",
        r"once per turn, \1",
        IN_PLAY,
    ),
    Idiom(
        "2✧: draw a card. Use only once per turn.",
        rf"([✧⤥][^.:]*)(: [^.:]+?)(?: \({_ONCE}\)"
        rf"|\. (?:use (?:this (?:ability )?)?)?(?:only )?{_ONCE}){_END}",
        r"\1, once per turn\2",
    ),
    Idiom(
        "Defeat: attach this to an ally instead of discarding it.",
        r"\b(?:instead of discarding this(?: Mutator| card)?, (attach|move) it"
        r"|(attach) (?:{name}|this(?: card| Mutator)?))( to [^.]+?)"
        r"(?: instead of discarding it)?(?=\.|$| and |, then )",
        r"\1\2 this Mutator\3",
        _MUTATOR,
    ),
    Idiom(
        "Played: move a Mutator from an enemy creature to another.",
        r"\b(?:move|transfer) (?:a|one) Mutator from (an?|one|target|another) ([\w ]+?) (?:on)?to "
        r"([\w ]+?)(?=[.,;]|$| and )",
        _chosen_donor,
    ),
    Idiom(
        "Whenever another ally would take damage, this takes it instead.",
        rf"{SENTENCE}(?:(?:when(?:ever)?|if) ([^.,:]+) would (?:take|be dealt) damage, "
        rf"(?:{_THIS} takes (?:it|that damage)|(?:deal|redirect) (?:it|that damage) to {_THIS})(?: instead)?"
        rf"|(?:all )?damage (?:that would be )?dealt to ([^.,:]+) is (?:dealt|redirected) to {_THIS}"
        rf"(?: instead)?){_END}",
        _covered,
        BODIES,
    ),
    Idiom(
        "Played: silence an enemy creature.",
        r"(?:^|(?<=[:,.] )|(?<=then ))silence ((?:(?! until | this turn| and )[\w ])+)",
        r"remove all abilities from \1",
    ),
    Idiom(
        "Played: an enemy loses all keywords and triggers.",
        r"\b(loses? )all (?:of )?(?:its )?keywords and (triggers|Actives|abilities)"
        rf"((?: until [\w' ]+| this turn)?){_END}",
        lambda found: (
            f"{found[1]}all keywords{found[3]} and " * (found[2].lower() != "abilities")
            + f"{found[1]}all {found[2]}{found[3]}"
        ),
    ),
    Idiom(
        "Played: choose another creature. This gains its keywords.",
        rf"\b{_THIS} (?:gains|copies) (?:all (?:of )?)?(?:its|that creature's) keywords",
        "copy the keywords of it",
        BODIES,
    ),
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
    Idiom(
        "Played: an ally gains Rush and its type becomes Void.",
        r"(\b(?:gains|gets|has) [\w+/ -]+,? and) its type (?:becomes|is) (?=yin|yang|void)",
        r"\1 becomes ",
    ),
)

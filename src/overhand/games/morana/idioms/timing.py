"""Idioms for when things happen, and for the shapes of sentences."""

import re

from overhand.cards.idioms import LAST_OF_ABILITY, Idiom
from overhand.games.morana.idioms.patterns import (
    BAND,
    NAV,
    ONCE,
    ORDER,
    SENTENCE,
    START,
    STOP,
    WORDS,
    N,
)

_MOMENT = r"(?:at (?:the )?(?P<edge>end|start|beginning) of (?:(?:the |your )?(?P<next>next)|this) turn)"
_TO_THE_END = rf"(?=[^.]+(?:\. (?:otherwise|if you do)\b[^.:]*)?{LAST_OF_ABILITY})"
"""All that follows in the band hangs on this sentence, so a `wait` puts off no more than it should."""


def _wait(found: re.Match[str]) -> str:
    edge = "end" if found["edge"].lower() == "end" else "start"
    return f"wait until the {edge} of {'the next' if found['next'] else 'this'} turn"


WAITING = (
    Idiom(
        "Give an ally +3 Power. At the end of the turn, send it to Nav.",
        r"\bat (?:the )?end of (?:the )?turn\b",
        "at the end of this turn",
        on=("Charm",),
    ),
    Idiom(
        "Omen: At the end of the turn, draw a card.",
        rf"{BAND}((?:(?!\b(?:Omen|Reborn|Vigil)(?::|,| -)|\bwhen)[^:])*?)"
        r"\bat (?:the )?end of (?:the )?turn\b",
        r"\1\2at the end of this turn",
    ),
    Idiom(
        "Omen: Your Spirits have Ward next turn.",
        rf"{SENTENCE}((?:this|your Spirits|(?:all )?(?:enemy|friendly) Spirits|enemies|allies)(?: here)?) "
        r"(?:(?:gets?|gains?|has|have) ([+-]\d+ Power|Ward|Rooted)|cannot move|can't move) next turn"
        + LAST_OF_ABILITY,
        lambda found: f"at the start of the next turn, give {found[1]} {found[2] or 'Rooted'} this turn",
    ),
    Idiom("Omen: Next turn, draw a card.", rf"{SENTENCE}next turn,", "at the start of the next turn,"),
    Idiom(
        "Omen: Draw a card next turn.",
        rf"\b(draw \w+ (?:additional )?cards?|gain \w+ Slava) next turn{STOP}",
        r"\1 at the start of the next turn",
    ),
    Idiom(
        "Omen: Send this to Nav at the end of this turn.",
        rf"(?:{SENTENCE}|(?<=, then ))(?P<effect>{WORDS}) {_MOMENT}{LAST_OF_ABILITY}",
        lambda found: f"{_wait(found)}, then {found['effect']}",
    ),
    Idiom(
        "Omen: At the end of this turn, if you control this Site, gain 2 Slava.",
        rf"{START}{_MOMENT},? {_TO_THE_END}",
        lambda found: f"{_wait(found)}. ",
    ),
)

EVENTS = (
    Idiom(
        "Whenever another of your Spirits moves, draw a card.",
        r"\b(when|whenever|after|time) another of your Spirits\b",
        r"\1 one of your other Spirits",
    ),
    Idiom(
        "Vigil: From turn 5 on, this has Ward.",
        rf"(Vigil: )(?:from|starting (?:on|from)) turn ({N})(?: onwards?| on)?,",
        r"\1if it is turn \2 or later,",
    ),
    Idiom(
        "Vigil: On turn 8, this has Ward.",
        rf"(Vigil: )on (turn {N}|the (?:last|final) turn),",
        r"\1if it is \2,",
    ),
    Idiom("Omen: On turn 3 or earlier, draw a card.", rf"{SENTENCE}on (turn {N} or \w+),", r"if it is \1,"),
    Idiom(
        "Omen: If played on turn 7 or later, draw a card.",
        r"(Omen: if) (?:this (?:Spirit )?(?:is|was) )?(?:played|revealed) on "
        r"(?=turn \w|the (?:last|final) turn)",
        r"\1 it is ",
    ),
    Idiom(
        "Vigil: If you have more Slava at the end of each turn, draw a card.",
        r"(Vigil: )(if [^.,]+) at the (start|end) of (?:a|the|each|your) turn,",
        r"\1at the \3 of each turn, \2,",
    ),
    Idiom(
        "Vigil: If you win this Site by 4 or more, draw a card.",
        r"(Vigil: )(?:if|when|whenever) you win this Site( by [^.,]+),",
        r"\1when you win this Site, if you are winning here\2,",
    ),
    Idiom(
        "Vigil: This gains +1 Power after scoring.",
        rf"(Vigil: )({WORDS}) (after (?:each )?scoring){STOP}",
        r"\1\3, \2",
    ),
    Idiom("Vigil: If you win this Site, draw a card.", r"(Vigil: )if (?=you win this Site,)", r"\1when "),
    Idiom(
        "Vigil: This Site is worth 2 extra Slava to you.",
        rf"(Vigil: )this Site is worth ({N}) (?:extra|additional|more) Slava (?:to|for) you{STOP}",
        r"\1when you win this Site, gain \2 Slava",
    ),
    Idiom(
        "Whenever an ally moves to this Site, draw a card.",
        r"\b(moves|is moved) (?:to|into) this Site(?=,| each turn)",
        r"\1 here",
    ),
    Idiom(
        "Whenever this moves to another Site, draw a card.",
        r"\b((?:when|whenever|after|time) [^.,:]+ moves) to (?:a new|another|a different) Site(?=,)",
        r"\1",
    ),
    Idiom(
        "Vigil: The first Spirit you play each turn gets +1 Power.",
        r"\bthe first ((?:other )?Spirit) you (play|Reborn)( here)? each turn (?=gets|gains)",
        r"the first time you \2 a \1\3 each turn, it ",
    ),
    Idiom(
        "Vigil: Spirits you play get +1 Power.",
        r"(Vigil: )(?:each Spirit|Spirits) you (play|Reborn)( here)? "
        r"(?:get|gain|(?:enters?|returns?) with)s?",
        r"\1whenever you \2 a Spirit\3, it gains",
    ),
    Idiom(
        "Whenever you play a Charm, draw a card (once per turn).",
        rf"{SENTENCE}(when[^.]+?)(?: \((?:only )?{ONCE}\)|, {ONCE}|"
        rf"\. (?:this \w+ )?(?:only )?{ONCE}){STOP}",
        r"once per turn, \1",
    ),
    Idiom(
        "At the end of each turn, if you won this Site, draw a card.",
        r"(end of (?:the |each |your )?turn, if you) won (this Site|here)",
        r"\1 control this Site",
    ),
    Idiom(
        "At the end of each turn, if you lost this Site, draw a card.",
        r"(end of (?:the |each |your )?turn, if you) lost (this Site|here)",
        r"\1 are losing this Site",
    ),
)

SHAPES = (
    Idiom(
        "Omen: Choose one: Sun: gain 1 Slava; or Moon: draw a card.",
        r"(choose one ?[:-] |; or )(?-i:(?!Omen|Reborn|Vigil|Invocation)[A-Z][a-z]+): ",
        r"\1",
    ),
    Idiom(
        "Omen: If you have less Slava, draw a card. If not, gain 1 Slava.", r"(?<=\. )if not,", "Otherwise,"
    ),
    Idiom(
        "Omen: Send up to one enemy to Nav.",
        rf"{START}(send|give|move|return) up to (?:one|1) "
        rf"(?![^.]*(?:{NAV}|from your discard))({WORDS}){STOP}",
        r"you may \1 one \2",
    ),
    Idiom(
        "Omen: Discard a card to gain 2 Slava.",
        rf"{START}(discard (?:a|one|1) (?:card|Charm|Spirit)|"
        rf"(?:send|sacrifice|return|banish) (?:an?|one|another|this)\b(?:{WORDS})?)"
        rf" to (?={ORDER})",
        r"\1. If you do, ",
    ),
    Idiom(
        "Omen: Draw a card or gain 1 Slava.",
        rf"{SENTENCE}(?<!one: )(?:either )?({ORDER}{WORDS}),? or ({ORDER}{WORDS}){STOP}",
        r"choose one: \1; or \2",
    ),
)

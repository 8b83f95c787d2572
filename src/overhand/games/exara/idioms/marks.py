"""Idioms for counters, several targets, the order of goes, and what a stack has when it falls."""

import re

from overhand.cards.idioms import LAST_OF_ABILITY, NUMBER, SENTENCE, Idiom
from overhand.games.exara.idioms.patterns import NOUN, STAT, THIS, WHEN

_CARD = rf"(?:this card|{THIS})"
_DIES = rf"{WHEN} {THIS} (?:dies|falls|is (?:defeated|destroyed|killed))[,:] "
_NOT_COMBAT = rf"(?:{_DIES}|{WHEN} {THIS} (?:evolves|fuses|moves|is placed|appears(?: on the field)?)[,:] )"
_NOBODY = r"(?:(?!\b(?:creatures?|enemy|enemies|ally|allies|target|attacker|defender)\b)[^.])*?"
"""Words that name no stack."""


def _any_of(found: re.Match[str]) -> str:
    most = 2 if found[1].lower() in ("2", "two") else 3
    return "choose one: " + "; or ".join(f"transfer {n} hp {found[2]}" for n in range(1, most + 1))


MARKS = (
    Idiom(
        "Put a charge on this creature",
        r"\bcharge counter(s?)\b|(?:(?<=\ba )|(?<=\d )|(?<=\ball )|(?<=\beach )|(?<=\bmore "
        r"))charge(s?)\b(?= on| from| to|,)",
        r"counter\1\2",
    ),
    Idiom(
        "Put a counter on this creature for each damage that its def blocks",
        rf"^put (?:a|1|one) counter on {_CARD} for each (?:point of )?damage (?:that )?its def blocks",
        "Passive: this creature stores the damage that its def blocks as counters",
    ),
    Idiom(
        "Remove all counters to gain that much exp",
        rf"\bremove all counters(?: from {_CARD})? to ",
        "remove all counters from this creature, then ",
    ),
    Idiom(
        "Gain exp equal to the number of counters on this creature",
        rf"\bequal to the number of counters on {_CARD}",
        "equal to this creature's counters",
    ),
    Idiom(
        "This creature has +1 atk for each counter on it",
        rf"({SENTENCE}{THIS} {_NOBODY} counters? on) it\b",
        r"\1 this",
    ),
    Idiom(
        "When this moves, it gets +1 def permanently (max +2)",
        rf"^({WHEN} [^.,]+), (?:it|{THIS}) (?:gets|gains) \+1 ({STAT}) permanently "
        r"\((?:max|maximum|up to) \+?([1-9])\)\.?$",
        lambda found: (
            f"{found[1]}, if this has {int(found[3]) - 1} or less counters, "
            f"give this +1 {found[2]} permanently, then put 1 counter on this"
        ),
    ),
    Idiom(
        "When this falls, each ally gains exp equal to this creature's level",
        rf"^({_DIES}[^.]*?equal to )(?:{THIS}'s|its own) ({STAT}|exp|level|counters)\b",
        r"\1the \2 it had",
    ),
    Idiom(
        "When this falls, deal damage equal to its def to each enemy",
        rf"^({_DIES}{_NOBODY}equal to )its ({STAT}|exp|level|counters)\b",
        r"\1the \2 it had",
    ),
    Idiom(
        "When this falls, pass its exp to an ally",
        rf"^({_DIES})(?:give|pass) (?:all )?its exp to ([^.,]+)",
        r"\1give \2 exp equal to the exp it had",
    ),
    Idiom(
        "When this evolves, heal each ally next to it for 1 hp",
        rf"^((?:{_NOT_COMBAT}|{THIS} (?!attack)){_NOBODY}\b{NOUN} (?:next|adjacent) to) it\b",
        r"\1 this creature",
    ),
    Idiom(
        "The first time this would fall, it survives with 1 hp and evolves",
        rf"^(the first time {THIS} would [^.,]+, (?:it|{THIS}) (?:survives|stays) (?:with|at) 1 hp)(?: "
        r"instead)?"
        r"(?: and (?=\w+s\b)(?P<own>)|, then |\. then )",
        lambda found: f"{found[1]}. When this survives this way, " + "this creature " * (found["own"] == ""),
    ),
    Idiom(
        "Transfer up to 3 hp to an ally",
        rf"^transfer up to (2|two|3|three) hp ((?:from {THIS} )?to (?:(?!\b(?:and|then)\b)[^.,])+)\.?$",
        _any_of,
    ),
    Idiom("Stun two different enemies", r"\b(two|three|2|3) different (?=\w)", r"\1 "),
    Idiom("Deal 1 damage to each of two enemies", r"\bto each of (?=(?:up to )?(?:two|three|2|3) )", "to "),
    Idiom(
        "Deal 1 damage to every enemy in one column",
        rf"\b(deal {_NOBODY} damage to (?:each|every|all) enem(?:y|ies)) in (?:one|a single) (row|column)"
        r"(?: of your choice)?",
        r"choose an enemy, then \1 in that \2",
    ),
    Idiom(
        "Stun an enemy that has not acted yet",
        rf"\b({NOUN}) that (?:hasn't|has not|haven't|have not) (?:yet )?(?:gone|acted)(?: yet)?(?: this "
        r"(?:turn|round))?",
        r"waiting \1",
    ),
    Idiom(
        "Stun an enemy that has already acted",
        rf"\b({NOUN}) that (?:has|have) already (?:gone|acted)(?: this (?:turn|round))?",
        r"finished \1",
    ),
    Idiom(
        "If this creature goes first this turn, gain 1 exp",
        rf"\bif (?:no other creature has (?:gone|acted)(?: yet)?|{THIS} (?:goes|acts) first) this "
        r"(?:turn|round),",
        "if there is no other finished creature,",
    ),
    Idiom(
        "Copy the ability of an enemy until this creature evolves",
        rf"(\bcopy [^.]+ until) {THIS} (?:next )?evolves",
        r"\1 it evolves",
    ),
    Idiom(
        "De-fuse this and deal damage equal to its combined atk to each enemy",
        rf"^(if {THIS} is fused, |)de-?fuse (?:{THIS}|(?<=fused, de-fuse )it) and (deal damage equal "
        r"to) its (?:combined|total) "
        rf"({STAT}[^.]+){LAST_OF_ABILITY}",
        r"\1\2 this creature's \3, then de-fuse this creature",
    ),
    # What is earned by standing still can only be judged once the stack can no longer move.
    Idiom(
        "If this creature did not move this turn, heal 1 hp",
        rf"^if {THIS} (?:didn't|did not) move(?: this (?:turn|go))?, (?P<subject>(?:it|{THIS}) )?"
        rf"(?=(?:(?:gets?|gains?) \+?{NUMBER} (?:def until (?:its|your) next \w+|exp)|gain \+?{NUMBER} "
        rf"def|heals? {NUMBER} hp)\.?$)",
        lambda found: "at the end of its go, if this has not moved, " + "this " * bool(found["subject"]),
    ),
)

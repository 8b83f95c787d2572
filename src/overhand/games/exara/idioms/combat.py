"""Idioms for what a stack's attacks do, and for what it does against those of others."""

import re

from overhand.cards.idioms import NUMBER, Idiom
from overhand.games.exara.idioms.patterns import NOUN, THIS, WHEN

_ITS_ATTACKS = rf"^(?:{THIS}'s |its )?attacks"
_STRIKES_BACK = rf"(?:it|{THIS}) (?:counter-?attacks|(?:attacks|strikes) back)(?=\.?$)"
_RIPOSTE = "deal damage equal to this creature's atk to the attacker"


def _edge(found: re.Match[str]) -> str:
    versus = re.sub(r"(?i)^an? ", "each ", found["versus"])
    return f"this creature deals {found['n']} additional damage to {versus}"


ATTACKS = (
    Idiom(
        "+2 atk against fused creatures",
        rf"^(?:{THIS} )?(?:has |gets )?\+(?P<n>\d) (?:atk|attack) (?:against|vs\.?|when attacking) "
        r"(?P<versus>(?:(?!\b(?:until|this turn|and|permanently)\b)[^.,])+)(?=\.?$)",
        _edge,
    ),
    Idiom(
        "Deals 1 extra damage when attacking a fused enemy",
        rf"^(?:{THIS} )?deals (?:an? )?(?:extra |additional )?\+?(?P<n>\d) (?:extra |additional |more |"
        r"bonus )?"
        r"(?<!deals \d )damage when (?:attacking|it attacks) (?P<versus>(?:(?!\b(?:until|this turn|"
        r"and)\b)[^.,])+)(?=\.?$)",
        _edge,
    ),
    Idiom(
        "Its attacks deal +1 damage for every adjacent ally",
        rf"^(?:{THIS}'s|its) attacks? deals? (?:\+(\d)|(\d) (?:extra|additional|more)) damage for "
        r"(?:each|every) "
        r"(?=[^.]+\.?$)",
        r"Passive: this creature has +\1\2 atk for each ",
    ),
    Idiom(
        "Attacks also hit the creature behind the target",
        rf"{_ITS_ATTACKS} also (?:hit|strike|damage) (?=[^.,]* the target\.?$)",
        "when this attacks, deal damage equal to this creature's atk to ",
    ),
    Idiom(
        "When this attacks, deal 1 damage to the enemy behind the target",
        r"\bthe (creature|enemy)(?= (?:directly )?behind (?:the target|it|that \w+)\b)",
        r"each \1",
    ),
    Idiom(
        "This creature's attacks push the target",
        rf"{_ITS_ATTACKS} (?:also )?(?=(?:push|knock|poison|stun|reduce|lower) the (?:target|defender))",
        "after this attacks, ",
    ),
    Idiom(
        "Enemies damaged by this creature get -1 def permanently",
        rf"^(?:an?y? )?{NOUN} (?:damaged|hit) by {THIS} (?:(get|lose|skip|act)s?|(can't|cannot))\b",
        lambda found: f"when this deals damage, that creature {found[2] or found[1] + 's'}",
    ),
    Idiom(
        "When this deals damage, that creature loses 1 hp at the start of the next turn",
        rf"\b(that creature|the defender|the target) loses ({NUMBER}) hp at the start of (?:the )?next turn",
        r"poison \1 for \2 hp at the start of each turn for 1 turn",
    ),
    Idiom(
        "Ignore 2 def when attacking",
        rf"^ignore (?={NUMBER} [^.,]* when attacking\.?$)",
        "this creature ignores ",
    ),
    Idiom(
        "Skip this creature's move and attack to gain 3 exp",
        rf"^skip (?:{THIS}'s|its|your) (?:move|movement) and attack to ([^.]+)(?=\.?$)",
        r"instead of attacking: if this has not moved, \1, then this creature cannot move this turn",
    ),
)

DEFENCES = (
    Idiom(
        "This creature can't take more than 2 damage at once",
        rf"\b(?:can't|cannot|never) (?:takes? more than ({NUMBER}) damage"
        rf"|loses? more than ({NUMBER}) hp(?= (?:from|per) [\w ]*(?:attack|hit)))",
        r"takes \1\2 or less damage",
    ),
    Idiom(
        "Prevent 1 damage from each attack against this creature",
        rf"^prevent ({NUMBER}) damage from (?:each|every) attack (?:against|on) {THIS}",
        r"this creature takes \1 less damage from attacks",
    ),
    Idiom("This creature is immune to poison", r"\b(?:is|are) immune to poison\b", "cannot be poisoned"),
    Idiom("This creature is immune to stuns", r"\b(?:is|are) immune to stuns?\b", "cannot be stunned"),
    Idiom(
        "This creature takes no damage from enemy abilities",
        r"\b(?:takes? no damage from|(?:is|are) immune to damage from) (?:enemy )?abilities",
        "cannot be damaged by enemy abilities",
    ),
    Idiom(
        "Negate the first attack against this creature each turn",
        rf"^(?:(?:negate|dodge|evade) the first attack (?:against|on) {THIS} (?:each|every) (?:turn|round)"
        rf"|the first attack (?:against|on) {THIS} (?:each|every) (?:turn|round) misses"
        rf"|(?:{THIS} )?(?:dodges|evades) the first attack (?:against it )?(?:each|every) (?:turn|round))",
        "once per turn, when this is attacked, the attack misses",
    ),
    Idiom(
        "The first time this is attacked each turn by a fused enemy, gain 1 exp",
        r"^(the first time [^.,]+ attacked) (each (?:turn|round)) (by [^.,]+),",
        r"\1 \3 \2,",
    ),
    Idiom(
        "Once per game, when this would fall, it survives with 1 hp",
        rf"^once per game[,:] (?:if|when) {THIS} would (?:fall|die|be (?:defeated|destroyed|killed)"
        rf"|(?:drop|fall|be reduced) to 0 hp), (?:it|{THIS}) (?:stays|survives|remains) (?:at|with) 1(?: hp)?"
        r"(?: instead)?(?=\.?$)",
        "the first time this would fall, this survives with 1 hp",
    ),
    Idiom(
        "If this creature's def blocks all the damage from an attack, gain 1 exp",
        rf"^(?:if|{WHEN}) {THIS}'s def(?:en[cs]e)? (?=blocks all (?:the )?damage (?:from|of) an attack)",
        "when this ",
    ),
    Idiom(
        "When this is attacked, it counterattacks",
        rf"^{WHEN} (?:{THIS} is )?attacked, {_STRIKES_BACK}",
        f"after this is attacked, {_RIPOSTE}",
    ),
    Idiom(
        "When this fully blocks an attack, it strikes back",
        rf"^({WHEN} [^.,]*\bblocks [^.,]*, ){_STRIKES_BACK}",
        rf"\1{_RIPOSTE}",
    ),
    Idiom("When this falls, its attacker loses 1 hp", r"\bits attacker\b", "the attacker"),
    Idiom(
        "Attackers take 1 damage",
        rf"^attackers (take|lose)(?= {NUMBER} (?:damage|hp)\.?$)",
        r"when this is attacked, the attacker \1s",
    ),
)

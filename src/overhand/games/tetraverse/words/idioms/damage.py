"""Idioms for damage, and for what changes its amount."""

import re

from overhand.cards.idioms import NUMBER, Idiom
from overhand.cards.text.english import NUMBERS
from overhand.games.tetraverse.words.idioms.patterns import (
    END,
    MORE,
    ONE,
    STATE,
    THIS,
    N,
)

_KIND = rf"(?P<kind>(?:Structure|Tamer|Anima|being|Castle)s?|{STATE} (?:targets?|enemies|units|beings))"
_FIRST_DAMAGE = rf"(?P<first>deal (?P<n>{N}) damage(?: to (?:the target|{ONE}))?)"


def _if_target(kind: str) -> str:
    """ "Structures" or "Frozen enemies" as a condition."""
    word = kind.split()[0]
    return f"If the target is {word if re.fullmatch(STATE, word, re.I) else 'a ' + word.removesuffix('s')}"


def _damage_instead(found: re.Match[str]) -> str:
    amount = found["amount"] or 2 * int(found["n"])
    condition = _if_target(found["kind"]) if found["kind"] else f"If {found['test']}"
    return f"{found['first']}. {condition}, deal {amount} damage instead"


DAMAGE = (
    Idiom(
        "Deal two damage and Stun(1) on an enemy.",
        rf"\b({'|'.join(NUMBERS)})(?= damage\b)",
        lambda found: str(NUMBERS[found[1].lower()]),
    ),
    Idiom(
        "Recover(X), where X is the number of allied Anima.",
        r"\bRecover ?\(X\)(?=[^.]*, where X)",
        "recover X damage",
    ),
    Idiom(
        "Deal 2 damage to a target.",
        r"\b(to|on) (?:a|one) target(?= and\b|,|\.|$| (?:in|within) range[.,])(?: (?:in|within) range)?",
        r"\1 the target",
    ),
    Idiom(
        "Deal 2 damage to the target and each enemy adjacent to it.",
        rf"(\bdeal {N} damage) to (the target|{ONE}) and (?:to )?((?:each|all|every) [^.,]+? to it){END}",
        r"\1 to \2, then \1 to \3",
    ),
    Idiom(
        "Deal 4 damage split as you choose between any number of enemies in range.",
        r"\bdamage,? (?:divided|split|distributed)"
        r"(?: as you (?:choose|like|wish)| any way you (?:choose|like))?,? "
        r"(?:among(?:st)?|between) (any number of (?:target )?)?((?:up to \w+ )?targets\b)?",
        lambda found: (
            "damage divided among " + "all " * bool(found[1]) + (found[2] or "").replace("targets", "enemies")
        ),
    ),
    Idiom(
        "Divide 4 damage among up to two enemies.",
        rf"\b(?:divide|split|distribute) ({N}) damage(?: as you choose)? (?:among|between)\b",
        r"deal \1 damage divided among",
    ),
    Idiom("Deal 1 damage back to the attacker.", r"\bdamage back to\b", "damage to"),
    Idiom(
        "Deal 2 damage. Enemies hit are Frozen for 1 turn.",
        r"(?<=damage\. )(?:each |all )?(?:enem(?:y|ies)|units?) hit\b",
        "that enemy",
    ),
    Idiom(
        "Deal 2 damage. If this unit had Stealth, deal 5 damage instead.",
        rf"(?<=damage\. )(if {THIS}) (?:had Stealth|was Stealthed|was in Stealth)\b",
        r"\1 has Stealth",
    ),
    Idiom(
        "Deal 2 damage, or 4 if the target is Frozen.",
        rf"{_FIRST_DAMAGE}(?:,? or | (?P<bracket>\()(?:or |deal )?)(?:(?P<amount>{N})(?: damage)?|doubled?)"
        rf"(?: instead)? (?:if (?P<test>[^.,()]+)|(?:to|against) (?:an? )?{_KIND})(?(bracket)\)){END}",
        _damage_instead,
    ),
    Idiom(
        "Deal 2 damage. Deal double damage to Structures.",
        rf"{_FIRST_DAMAGE}(?:\. (?:this (?:ability )?)?deals? (?:double|(?P<amount>(?!))) damage|, doubled) "
        rf"(?:if (?P<test>[^.,()]+)|(?:to|against) {_KIND}){END}",
        _damage_instead,
    ),
    Idiom(
        "Deal 2 damage (+1 against Structures).",
        rf"{_FIRST_DAMAGE}(?:,? (?:\+|plus )| (?P<bracket>\()(?:\+|plus ))"
        rf"(?P<rest>{N} (?:damage )?(?:for each|per|against|if) [^.,()]+)(?(bracket)\)){END}",
        r"\g<first>, plus \g<rest>",
    ),
    Idiom(
        "Deal 2 damage. Deal 1 extra damage to Structures.",
        rf"{_FIRST_DAMAGE}(?:\. (?:this ability )?deals?|, plus) (?P<more>{N}) (?:{MORE} |(?<=plus \d ))"
        rf"(?:damage )?(?:to|against) {_KIND}{END}",
        lambda found: f"{found['first']}. {_if_target(found['kind'])}, deal {found['more']} more damage",
    ),
    Idiom(
        "Deal 2 damage, plus 1 if the target is Frozen.",
        rf"{_FIRST_DAMAGE},? plus (?P<more>{N})(?: {MORE})?(?: damage)? if (?P<test>[^.,()]+){END}",
        r"\g<first>. If \g<test>, deal \g<more> more damage",
    ),
    Idiom(
        "Deal 1 damage twice.",
        rf"\b(deal {N} damage) (?:(twice|two times)|three times){END}",
        lambda found: ", then ".join([found[1]] * (2 if found[2] else 3)),
    ),
    Idiom(
        "Deal X damage, where X is the number of allied Anima.",
        r"\bX (damage|cards)([^.,]*), where X (?:is equal to|is|equals) ([^.]+)",
        r"\1\2 equal to \3",
    ),
    Idiom(
        "Deal 2 damage to two different targets.",
        rf"(\bdamage to (?:up to )?{NUMBER}) (?:different )?(?:enemy )?targets\b",
        r"\1 enemies",
    ),
    Idiom("two different enemies", rf"\b({NUMBER}) different (?=\w)", r"\1 "),
    Idiom(
        "Heal this unit for the same amount.",
        r"\b(?:the same amount|an equal amount|that amount|the damage dealt(?<=for the damage dealt))\b",
        "that much",
    ),
)

"""The ways in which a card speaks of itself, or a Mutator of its creature."""

import re
from re import Match

from overhand.cards.idioms import SENTENCE, Idiom
from overhand.games.morfa.idioms.patterns import (
    CREATURE,
    ENCHANTMENT,
    END,
    ENTERS,
    KEYWORD,
    MUTATOR,
    NO_OTHER,
    THIS,
)
from overhand.games.morfa.keywords import BODIES

_HOST = r"(?:this|(?:the )?(?:mutated|attached))"


def _unquoted(found: Match[str]) -> str:
    """After a trigger, a quoted ability would be given only then."""
    return found[0] if ":" in found.string[: found.start()] else f". {found[1]}"


def _itself(found: Match[str]) -> str:
    return found[1] + re.sub(r"(?i)\bit\b(?! is (?:your|the))", "this", found[2])


CONTRACTIONS = (
    Idiom("Tough. When it's defeated, draw a card.", r"\b(when|whenever|while|if) it's\b", r"\1 it is"),
)

ITSELF = (
    Idiom(
        "Whenever its controller Rallies, draw a card.",
        rf"^({NO_OTHER}\bwhen(?:ever)?) (?:its|{_HOST} creature's) (?:controller|owner) Rallies",
        r"\1 you Rally",
        BODIES,
    ),
    Idiom(
        "Defeat: its controller's opponent draws a card.",
        rf"^({NO_OTHER})\b(?:its|{_HOST} creature's) (?:controller|owner)'s opponent",
        r"\1your opponent",
        BODIES,
    ),
    Idiom(
        "After attacking, draw a card.",
        rf"{SENTENCE}after (attack|mov)ing,",
        lambda found: "Attack:" if found[1].lower() == "attack" else "Move:",
        BODIES,
    ),
    Idiom(
        "When attached, draw a card.",
        rf"{SENTENCE}when (?:this (?:Mutator |card )?is )?attached,",
        "Played:",
        MUTATOR,
    ),
    Idiom(
        "Swap this creature's ATK and HP.",
        rf"^((?:[\w-]+\. )*)(?:swap|switch)e?s? (?:{_HOST} creature's|its) ATK and HP{END}",
        r"\1this creature's ATK and HP are swapped",
        MUTATOR,
    ),
    Idiom(
        "Target creature gets -2 ATK.",
        r"^((?:[\w-]+\. )*)(?:target|a) creature (?=gets|gains|has)",
        r"\1This creature ",
        MUTATOR,
    ),
    Idiom(
        "Give a creature +2/+0.",
        rf"^((?:[\w-]+\. )*)gives? (?:a|target|{_HOST}) creature (?=[+-]|armor|{KEYWORD})",
        r"\1This creature gets ",
        MUTATOR,
    ),
    Idiom(
        'This creature gets +1/+1 and gains "Kill: draw a card."',
        rf'(?:(?:,? and |{SENTENCE}(?:it |{_HOST} creature )?)(?:gains|gets|has):?|,? and) "'
        r'([^"]*[:,][^"]*?)\.?"\.?$',
        _unquoted,
        MUTATOR,
    ),
    Idiom(
        'Your Obelisk gains "2✧: draw a card."',
        r'^your Obelisk (?:gains|has):? "([^"]*:[^"]*)"\.?$',
        r"\1",
        ENCHANTMENT,
    ),
    Idiom(
        "At the start of its controller's turn, draw a card.",
        rf"\b(at the (?:start|beginning|end) of) (?:its|{_HOST} creature's) (?:controller|owner)'s turn",
        r"\1 your turn",
        MUTATOR,
    ),
    Idiom(
        "Thorns. When it is defeated, draw a card.",
        rf"^({NO_OTHER}{SENTENCE}(?:when|whenever|while|after) )it\b(?! is (?:your|the))",
        r"\1this",
        BODIES,
    ),
    Idiom(
        "At the end of your turn, deal 1 damage to it.",
        rf"^(?!.*\b(?:Pylon|Obelisk) [^.]*turn, )({NO_OTHER}\bturn, )((?!\.){NO_OTHER}){END}",
        _itself,
        BODIES,
    ),
    Idiom(
        "Played: it gains a barrier.",
        rf"^({NO_OTHER}(?:played|exhaust|exhausted|move): )(it\b{NO_OTHER}){END}",
        _itself,
        BODIES,
    ),
    Idiom(
        "Played: exhaust this. It has Tough.",
        rf"^({NO_OTHER}\. )(it (?:has|can't|cannot) {NO_OTHER}){END}",
        _itself,
        BODIES,
    ),
    Idiom(
        "While exhausted, this has Tough.",
        r"\b(while|as long as|if) (?=(?:exhausted|ready|damaged|undamaged|mutated|evolved)"
        r"(?:[,.]|$)|(?:not in|in|outside) )",
        r"\1 this is ",
        BODIES,
    ),
    Idiom(
        "Defeat: deal damage equal to its ATK to each enemy.",
        rf"({SENTENCE}(?:played|defeat|move|exhaust|exhausted|[0-9✧, ]*⤥[0-9✧, ]*): "
        rf"(?:{THIS} deals|deal) damage equal to) "
        r"its(?= [\w ]+ to )",
        r"\1 this's",
        BODIES,
    ),
    Idiom(
        "Defeat: return this card to your hand.",
        r"\breturn (?:{name}|this card|this Mutator) to (?:your|its owner's) hand",
        "return this Mutator to hand",
        MUTATOR,
    ),
    Idiom(
        "Attack: discard this card.",
        r"\b(discard|remove|destroy|move) (?:{name}|this card)(?!\w)",
        r"\1 this Mutator",
        MUTATOR,
    ),
    Idiom(
        "This enters play with a barrier.",
        rf"{SENTENCE}(?:{THIS} )?{ENTERS} with ",
        "Played: give this ",
        CREATURE,
    ),
    Idiom(
        "This enters play exhausted.",
        rf"{SENTENCE}(?:{THIS} )?{ENTERS} exhausted",
        "Played: exhaust this",
        CREATURE,
    ),
)

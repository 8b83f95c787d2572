"""Idioms for which units are meant, and in which field."""

import re
from re import Match

from overhand.cards.idioms import Idiom
from overhand.games.morfa.idioms.patterns import CREATURE, ELEMENT, ENCHANTMENT, END, KEYWORD, ONE_EFFECT

_COUNTED = (
    r"(?:other |allied |friendly |enemy |yin |yang |void |damaged |exhausted )*(?:creature|unit|ally|allie)s?"
)
_NO_REACH = r"(?! (?:here|in|on|outside|anywhere|everywhere|with|without|that)\b)"


def _token_name(found: Match[str]) -> str:
    return found[0] if re.search(rf"(?i)\b(?:{KEYWORD}|armor|yin|yang|void)\b", found[0]) else f'"{found[0]}"'


TARGETS = (
    Idiom(
        "Played: heal your Obelisk or Pylon for 2.",
        r"(?:(?<=\bheal )|(?<=\bgive )|(?<=\bto ))(your|the enemy) (?:Obelisk or Pylon|Pylon or Obelisk)\b",
        lambda found: f"an {'allied' if found[1].lower() == 'your' else 'enemy'} structure anywhere",
    ),
    Idiom(
        "Rally: heal each ally for 1, everywhere.",
        rf"(\bheal (?:each|all|every) {_COUNTED})( for \w+),? (everywhere|anywhere){END}",
        r"\1 \3\2",
    ),
    Idiom(
        "Played: heal your Obelisk for 1, anywhere.",
        rf"(\b(?:Obelisk|Pylon)(?: for \w+)?),? (?:anywhere|from any field){END}",
        r"\1",
    ),
    Idiom(
        "Played: return another creature from your discard to your hand.",
        r"(\b(?:played|move): (?:you may )?return) another(?= \w+ from your discard)",
        r"\1 a",
        CREATURE,
    ),
    Idiom(
        "Played: ready a Source creature.",
        rf"(?<!with )\b({KEYWORD}) (creatures?|units?|all(?:y|ies))\b(?! tokens?)",
        r"\2 with \1",
    ),
    Idiom(
        "Played: deal 1 damage to a creature or structure.",
        r"\b(?:creature or structure|structure or creature)\b",
        "unit",
    ),
    Idiom(
        "Played: heal your structures for 2.",
        r"(?:^|(?<=[.:,] )|(?<=to )|(?<=heal )|(?<=give ))(?:(?:all|both|each)(?: of)? )?"
        r"(your|allied|friendly|enemy) "
        rf"(?:structures|Obelisk and Pylon|Pylon and Obelisk)\b{_NO_REACH}",
        lambda found: f"all {'enemy' if found[1].lower() == 'enemy' else 'allied'} structures everywhere",
    ),
    Idiom(
        "Played: gain 1✧ for each creature you control.",
        rf"\b((?:for each|number of) {_COUNTED}(?: with \w+)? "
        rf"(?:you control|your opponent controls))\b{_NO_REACH}",
        r"\1 anywhere",
    ),
    Idiom(
        "This costs 1✧ less for each enemy creature.",
        rf"(\bcosts [^.]+? less (?:to play )?for each {_COUNTED}){END}",
        r"\1 anywhere",
    ),
    Idiom(
        "Choose a field. Exhaust each creature there.",
        r"\bchoose a field(?:\.|,| and)(?: then)? ((?:(?!move).)*)$",
        lambda found: re.sub(r"(?i)\b(?:there|in (?:that field|it))\b(?! (?:is|are))", "here", found[1]),
        ELEMENT,
    ),
    Idiom(
        "Move: ready an ally in the new field.",
        r"(\bmove: (?:(?!move)[^.:])*?)in "
        r"(?:(?:the|its) new field|the field (?:it|this) (?:move[sd] (?:in)?to|enters))",
        r"\1here",
    ),
    Idiom(
        "Rally: summon a 1/1 Rat in your Obelisk's field.",
        rf"(\b(?:summon|create) {ONE_EFFECT}?) in "
        r"(?:your Obelisk's field|the middle field|the field with your Obelisk)",
        r"\1",
        ENCHANTMENT,
    ),
    Idiom(
        "Played: summon two 1/1 Bone Rats.",
        r"(?<=[0-9]/[0-9] )(?-i:(?!Token|Creature)[A-Z][a-z]+(?: (?!Token|Creature)[A-Z][a-z]+)+)",
        _token_name,
    ),
)

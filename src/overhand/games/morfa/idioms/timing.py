"""Idioms for when an ability happens, how often, and at what cost."""

import re
from re import Match

from overhand.cards.idioms import LAST_OF_ABILITY, NUMBER, SENTENCE, Idiom
from overhand.games.morfa.idioms.patterns import END, ENTERS, MANA, NO_OTHER, THIS
from overhand.games.morfa.keywords import BODIES, IN_PLAY

_LABEL = r"(?:played|attack|kill|defeat|move|exhausted|rally)"
_EVENT = r"(?:attacks|moves|exhausts|dies|(?:is )?(?:played|defeated|attacked|exhausted))"
_ONCE = r"once (?:per|each|a) turn"
_BODY = rf"([^.:]+){LAST_OF_ABILITY}"


def _both_events(found: Match[str]) -> str:
    """Each event under its own "when", with the "is" of the first for a second that lacks it."""
    opening, first, second, body = found.groups()
    second = f"is {second}" if second.endswith("ed") and " " not in second else second
    return f"{opening} {first}, {body}. {opening} {second}, {body}"


def _struck_structure(found: Match[str]) -> str:
    struck = "an allied structure is attacked anywhere" if " or " in found[2] else f"{found[2]} is attacked"
    effects = re.sub(r"(?i)\b(?:it|that creature)\b", "the attacker", found[3])
    return f"{found[1]} {struck}, {effects}"


LIMITS = (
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
        rf"(?:only )?{_ONCE}){END}",
        r"once per turn, \1",
        IN_PLAY,
    ),
    Idiom(
        "2✧: draw a card. Use only once per turn.",
        rf"([✧⤥][^.:]*)(: [^.:]+?)(?: \({_ONCE}\)"
        rf"|\. (?:use (?:this (?:ability )?)?)?(?:only )?{_ONCE}){END}",
        r"\1, once per turn\2",
    ),
)

HEADS = (
    Idiom("After this attacks, draw a card.", rf"{SENTENCE}after (?={THIS} (?:attacks|moves),)", "When "),
    Idiom(
        "Whenever an enemy attacks your Pylon, exhaust it.",
        rf"{SENTENCE}(when(?:ever)?) an? (?:enemy creature|enemy|creature) attacks "
        rf"(your (?:Obelisk or Pylon|Pylon or Obelisk|Obelisk|Pylon)), ((?!\.){NO_OTHER}){LAST_OF_ABILITY}",
        _struck_structure,
    ),
    Idiom(
        "Whenever you evolve a creature, draw a card.",
        r"\b(when(?:ever)?) you evolve (?:an? (?:allied )?creature|an ally),",
        r"\1 an allied creature evolves anywhere,",
    ),
    Idiom(
        "This grants 1 extra ✧ when it un-exhausts.",
        rf"{SENTENCE}(?:{THIS} )?(?:grants|gives) (?:you )?(?:an? (?:additional|extra) )?\+?({NUMBER})"
        rf"(?: additional| extra| more)?{MANA} when(?:ever)? (?:it|this) un-exhausts{LAST_OF_ABILITY}",
        r"When this un-exhausts, gain \1 mana",
        BODIES,
    ),
    Idiom("2✧ ⤥: draw a card.", r"(?<=[✧⤥]) ?(?=⤥:|(?:[0-9]+|X) ?✧:)", ", "),
    Idiom("Swift - 2✧: draw a card.", r"\bswift(?: -|:)? (?=(?:[0-9]+|X) ?✧[,:]|⤥)", "Swift, "),
    Idiom(
        "2✧: draw a card. This action is Swift.",
        rf"{SENTENCE}([^.:]*[✧⤥][^.:]*: [^:]+?)"
        r"(?:\. this(?: action| ability| active)? is (?:a )?swift(?: action)?| \(swift\))",
        r"Swift, \1",
    ),
    Idiom(
        "Played or Defeat: draw a card.",
        rf"{SENTENCE}({_LABEL})(?:,| ?/| and| or| &) ?({_LABEL}): {_BODY}",
        r"\1: \3. \2: \3",
    ),
    Idiom(
        "When this attacks or moves, draw a card.",
        rf"{SENTENCE}(when(?:ever)? [^.,:]+?) ({_EVENT}) or ({_EVENT}), {_BODY}",
        _both_events,
    ),
    Idiom(
        "When an enemy enters this field, exhaust it.",
        rf"{SENTENCE}(when(?:ever)? an?(?:other)? [^.,:]+?) "
        rf"(?:enters|is played (?:in|into) or moves (?:to|into)) (this field|your Obelisk's field), {_BODY}",
        r"\1 in \2 is played, \3. \1 in \2 moves, \3",
    ),
    Idiom(
        "At the end of each turn, draw a card.",
        rf"{SENTENCE}(at the \w+ of) (?:each|every) turn, {_BODY}",
        r"\1 your turn, \2. \1 your opponent's turn, \2",
    ),
    Idiom(
        "When this attacks a structure, draw a card.",
        rf"{SENTENCE}when(?:ever)? {THIS} attacks an? (?:enemy )?(structure|creature), "
        rf"(?!if |it |[^.]*\bit\b){_BODY}",
        r"Attack: if the defender is a \1, \2",
        BODIES,
    ),
    Idiom(
        "Creatures you play enter with a barrier.",
        rf"{SENTENCE}((?:yin |yang |void )?creature)s you play "
        rf"(?:{ENTERS} with |(?:gain|get) (?=an? (?:barrier|\S+ token){END}))",
        r"When you play a \1, give it ",
    ),
    Idiom(
        "Your Draw action draws 3 cards instead of 2.",
        rf"{SENTENCE}(?:your|the) Draw actions? draws? (?:you )?"
        rf"(?:3(?: cards)?(?: instead of 2)?|(?:an|1|one) (?:additional|extra) card){END}",
        "When you take the Draw action, draw a card",
    ),
)

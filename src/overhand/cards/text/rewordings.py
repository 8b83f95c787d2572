"""Turns of English that mean the same in every game. They are tried only on a sentence with no reading."""

from __future__ import annotations

import re
from collections.abc import Iterator

from overhand.cards.idioms import BOUNDS, NUMBER, Idiom

MAX_REWORDINGS = 12
"""Of one sentence, since each is read in full."""

_CLAUSE = r"(?:^|(?<=[:,;-] )|(?<=\bthen )|(?<=\band )|(?<=\bmay )|(?<=; or ))"
_BODY = r"(?:^|(?<=[:,-] )|(?<=; or ))"
_END = r"(?=$|[,;]| (?:and|then|if)\b)"
_WORDS = r"(?:(?!\b(?:and|then|if|or(?! (?:less|more|fewer)))\b)[^,:;])+?"
"""Part of one clause."""
_THIS = r"(?:this(?: (?:creature|unit|card|being|(?-i:[A-Z][a-z]+)))?|{name})"
_WHEN = r"(?:when|whenever|after|each time)"
_TIME = r"(?: (?:until [\w' ]+|(?:for )?this turn|permanently))?"
_NAMED = r"\b(?:an?|one|another|each|all|target|the|that|enem\w+|all(?:y|ies)|your)\b"
_PLAYERS_DEED = r"(?:draw|discard|gain|lose)"
_ORDERS = r"(?:draw|discard|gain|deal|heal|give|move|push|pull|return|destroy|summon|exhaust|recover)"
_WHERE_X = r",? where X (?:is equal to|is|equals)"
_ITS = r"(?:its|that \w+'s)"
_SIDE = r"(?:(?:enemy|allied|friendly) )?"
_STATE = r"(?:\w+ed|frozen|burning|ready|level \d|adjacent)"


def _fronted_count(found: re.Match[str]) -> str:
    """Done once for each, an effect could have another target each time, or be done to what is counted."""
    count, effect, time = found.groups()
    doubt = r"(?i)\b(?:it|its|them|that|random|target|another|may|(?:an?|one) (?!card\b|rage\b|[+-]))"
    return found[0] if re.search(doubt, effect) else f"{effect} {count}{time}"


def _x_for_each(found: re.Match[str]) -> str:
    effect = re.sub(r"\bX\b", "1", found["effect"])
    return f"{effect} for all {found['counted']}{found['time']}"


def _with_its_noun(found: re.Match[str]) -> str:
    """A bare number counts what the sentence has spoken of, if that is one thing."""
    before = found.string[: found.start()]
    nouns = set(re.findall(rf"(?i)\b(?:more|less|{NUMBER}) ?(?!(?:or|than|and|then)\b)([^\W\d]+|✧)", before))
    return f"{found[0]} {nouns.pop()}" if len(nouns) == 1 else found[0]


def _you(found: re.Match[str]) -> str:
    return found[0] if re.search(f"(?i){_NAMED}", found["event"] or "") else f"{found[1]}{found['deed']}"


_SYNONYMS = (
    Idiom("if it's Turn 6", r"\b(it|there)'s(?= (?:an?|no|not|turn|your|the|in|at|on|\w+ed)\b)", r"\1 is"),
    Idiom("if there aren't any enemies", r"\bthere (is|are)(?:n't| not) any\b", r"there \1 no"),
    Idiom("if you don't have any allies", r"\byou (?:don't|do not) (have|control) any\b", r"you \1 no"),
    Idiom("if you have only one ally", r"\b(you (?:have|control)|there is) only one\b", r"\1 exactly one"),
    Idiom("If so, draw a card", r"^(?:if so|if you do so|when you do),", "If you do,"),
    Idiom("You may choose to draw a card", r"\bmay (?:choose|decide) to\b", "may"),
    Idiom("a creature under your control", r"\bunder your control\b", "you control"),
    Idiom("with 3+ Power", r"\b([0-9]+)\+(?= |$)", r"\1 or more"),
    Idiom(
        "until the turn ends",
        r"\b(?:un)?till? (?:(?:the|this) turn ends|turn end|EOT|(?:the )?end of (?:the |this )?turn)\b"
        r"|\bduring this turn\b",
        "until end of turn",
    ),
    Idiom(
        "Also draw a card",
        r"\b(?:also|immediately|instantly|additionally,?|in addition,|afterwards?,?|after that,) "
        rf"| (?:immediately|as well|too){_END}",
        "",
    ),
    Idiom(
        "Two allies each gain 1 exp",
        rf"(?:(?<=s)|(?<=here)) each(?= (?:get|gain|take|lose)\b)|(?<=\w) each{_END}",
        "",
    ),
    Idiom("an enemy of your choice", r"^((?:(?!opponent|player).)+) of your cho(?:ice|osing)\b", r"\1"),
    Idiom("Deal 1 damage to any enemy", rf"(\b(?:to|on|{_WHEN}) )any(?! (?:number|other|one)\b)", r"\1a"),
    Idiom("Gain 1 mana per ally", r"\bper (?!turn|game|round|go\b)", "for each "),
    Idiom(
        "Gain 2 extra exp",
        rf"(\b(?:gains?|gets?|draws?|heals?) )(?:an (?:extra|additional) (?=[+0-9])|(\+?{NUMBER} )"
        r"(?:extra|additional|bonus) (?!damage))",
        r"\1\2",
    ),
    Idiom(
        "+2 to its atk", r"([+-][0-9]+) (?:bonus )?to (?:its |their )?(?!all\b|each\b|an?\b|the\b)", r"\1 "
    ),
    Idiom("An enemy is dealt 2 damage", rf"\b(?:is|are) dealt (?={NUMBER} damage)", "takes "),
    Idiom("Gain 2 exp, but lose 1 hp", r",? but (?=(?:lose|discard|get|take|ha(?:s|ve))s?\b)", " and "),
    Idiom("An ally is healed for 2", r"\b(?:is|are) healed (?:for|by)\b", "heals for"),
)

_GROUPS = (
    Idiom(
        "Push all enemies, then deal 1 damage to each one that is damaged",
        r"(\b(?:all|each|every) ((?:enemy|allied|friendly) \w+|enemies|allies)\b(?:,| and| then)[^;]* )"
        r"each (?:one|of them|of those)(?= that| with)",
        r"\1all \2",
    ),
    Idiom("an enemy that has 1 hp", r"\b(?:(?:that|which|who) (?:has|have)|having)\b(?! no\b)", "with"),
    Idiom(
        "an enemy that has no Ward", r"\b(?:that|which) (?:(?:has|have) no|(?:does|do)n't have)\b", "without"
    ),
    Idiom(
        "an enemy that is adjacent to this",
        r" (?:that|which|who) (?:is|are)(?= (?:adjacent to|next to|in|on|at|within|here)\b)",
        "",
    ),
    Idiom(
        "an enemy that is damaged",
        rf"\b({_SIDE}\w+) (?:that|which|who) (?:is|are) (?:already )?({_STATE})\b(?! (?:to|by|with|or)\b)",
        r"\2 \1",
    ),
    Idiom(
        "an enemy that is not tapped",
        rf"\b({_SIDE}\w+) (?:that|which|who) (?:is|are)(?: not|n't) (\w+ed)\b(?! (?:to|by|with|or)\b)",
        r"un\2 \1",
    ),
    Idiom("from an adjacent field to this one", r"(\ban? \w+ (\w+) (?:in)?to this) one\b", r"\1 \2"),
)

_AMOUNTS = (
    Idiom(
        "For each ally, draw a card",
        rf"{_BODY}(for (?:each|every) [^,:;]+), ({_WORDS})({_TIME})(?=$|; or )",
        _fronted_count,
    ),
    Idiom(
        "Draw X cards, where X is this card's Power",
        rf"\+?\bX ?(damage|[^\W\d]+|✧)((?: to {_WORDS})?)({_TIME}){_WHERE_X} ([^,;]+)$",
        r"\1 equal to \4\2\3",
    ),
    Idiom(
        "This gets +X/+X, where X is the number of allies",
        rf"{_CLAUSE}(?P<effect>(?=[^,:;]*\bX\b)"
        rf"(?![^,:;]*(?:[1-9]| or |\(X|(?-i:[A-Z]\w+ X)\b(?! \w))){_WORDS})"
        rf"(?P<time>{_TIME}){_WHERE_X} the number of (?P<counted>[^,;]+)$",
        _x_for_each,
    ),
    Idiom(
        "Gain mana equal to the number of allies",
        rf"(\b(?:gains?|gets?|draws?|loses?|deal) )(\w+|✧) equal to the number of ({_WORDS}){_END}",
        r"\g<1>1 \2 for all \3",
    ),
    Idiom("Add its Power to this", rf"\badd ({_ITS} (\w+)) to ({_THIS}){_END}", r"give \3 \2 equal to \1"),
    Idiom("This gains its Power", rf"(\b{_THIS} gains) ({_ITS} (\w+)){_END}", r"\1 \3 equal to \2"),
    Idiom(
        "Reduce an enemy's Power by 2",
        rf"{_CLAUSE}(?:(increase|raise)|reduce|lower|decrease) "
        rf"(?:the (\w+) of ({_WORDS})|({_WORDS})'s (\w+)) by \+?([0-9]+)",
        lambda found: (
            f"give {found[3] or found[4]} {'+' if found[1] else '-'}{found[6]} {found[2] or found[5]}"
        ),
    ),
)

_SUBJECTS = (
    Idiom(
        "This creature's atk is increased by 1 for each ally",
        r"'s (\w+) is (?:(increased)|reduced|decreased|lowered) by ([0-9]+)",
        lambda found: f" has {'+' if found[2] else '-'}{found[3]} {found[1]}",
    ),
    Idiom(
        "Gain 2 mana and a rage token",
        rf"({_CLAUSE}gain {NUMBER} ?(?:\w+|✧)) and (?=an? |{NUMBER})",
        r"\1 and gain ",
    ),
    Idiom(
        "When this attacks, its controller draws a card",
        rf"({_WHEN} {_THIS} (?P<event>[\w' -]+), |^(?:played|defeat|move|exhausted): )"
        rf"its controller (?P<deed>{_PLAYERS_DEED})s\b",
        _you,
    ),
    Idiom(
        "If your opponent has more cards, they discard a card",
        rf"(\b(?:your|the) opponent\b(?:(?!\b(?:each|all|both|controls)\b)[^;])*?)\bthey ({_PLAYERS_DEED})"
        rf"(?= (?:an?\b|{NUMBER})(?: (?:random )?cards?| mana| ?✧| (?-i:(?!Power)[A-Z])|{_END}))",
        r"\1your opponent \2s",
    ),
    Idiom(
        "Your opponent discards a card, then draws a card",
        rf"(\b(each player|(?:your|the) opponent) {_PLAYERS_DEED}s {_WORDS},? (?:and then|and|then) )"
        rf"(?={_PLAYERS_DEED}s\b)",
        r"\1\2 ",
    ),
    Idiom("Discard a card, then draw two", rf"\b((?:draw|discard)s? {NUMBER}){_END}", r"\1 cards"),
    Idiom("Your opponent loses 1 mana and you gain 1", rf"\b(?:gain|lose)s? {NUMBER}{_END}", _with_its_noun),
    Idiom(
        "Each player discards a card",
        rf"\beach player (discard|gain|lose)s ((?:an?\b|{NUMBER}) ?(?:random )?(?:cards?|mana|✧))"
        r"(?=$|;|,? then|,? and)",
        r"\1 \2, then your opponent \1s \2",
    ),
    Idiom(
        "Deal 3 damage to an enemy, then 1 to this",
        rf"(\bdeal {NUMBER} damage\b[^;]*?(?:,? then|,? and|,)) ({NUMBER}) (?:damage )?(?=to )",
        r"\1 deal \2 damage ",
    ),
    Idiom(
        "Deal 1 damage to a random enemy twice",
        rf"\b(deal {NUMBER} damage to a random {_WORDS}),? (?:(twice|two times)|three times)$",
        lambda found: ", then ".join([found[1]] * (2 if found[2] else 3)),
    ),
    Idiom(
        "This heals an ally for 2",
        rf"{_CLAUSE}{_THIS} (heal|restore|push|pull|destroy|exhaust|summon|inflict|stun)e?s (?=\w)",
        r"\1 ",
    ),
    Idiom(
        "This gives adjacent allies +1 Power",
        rf"^((?:passive: )?)(?:{_THIS} )?(?:gives|grants) ((?:all |other |adjacent |your |allied |friendly )"
        rf"{_WORDS}) (?=[+-][0-9][^,;]*$)",
        r"\1\2 have ",
    ),
    Idiom(
        "Any creature that attacks this takes 1 damage",
        rf"^(?:passive: )?(?:any |each |an? )?(?:enemy )?(?:creature|unit|enemy|enemie)s? that attacks? "
        rf"({_THIS}) (get|take|lose)s?\b",
        r"when \1 is attacked, the attacker \2s",
    ),
    Idiom(
        "Either draw a card or gain 1 mana",
        rf"{_BODY}(?<!one: )(?<!one - )(?<!; or )"
        rf"(?:either ({_ORDERS}\b{_WORDS})|(?<!, )({_ORDERS}\b{_WORDS}))"
        rf",? or ({_ORDERS}\b{_WORDS})$",
        r"choose one: \1\2; or \3",
    ),
)

REWORDINGS = (*_SYNONYMS, *BOUNDS, *_GROUPS, *_AMOUNTS, *_SUBJECTS)


def rewordings(sentence: str, name: str) -> Iterator[str]:
    """`sentence` with each mix of the turns that fit it. The game may know one turn and not the next."""
    found = [sentence]
    for idiom in REWORDINGS:
        for other in [idiom.reword(text, name) for text in reversed(found)]:
            if other not in found and len(found) <= MAX_REWORDINGS:
                found.append(other)
                yield other

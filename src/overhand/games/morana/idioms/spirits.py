"""Idioms for groups of Spirits, what is done to them, and tokens."""

import re

from overhand.cards.idioms import Idiom
from overhand.cards.text.english import NUMBERS
from overhand.games.morana.idioms.patterns import (
    BAND,
    END,
    HOW_MANY,
    SENTENCE,
    START,
    STOP,
    WORDS,
    N,
)

_ONE = r"(?:(?:enemy |friendly |allied )?Spirit|enemy|ally)"
_CONTROLLED = r"(?:you control|you are (?:winning|losing)|your opponent controls)"


def _inclusive(found: re.Match[str]) -> str:
    """ "Less than 3" is "2 or less"."""
    number = NUMBERS.get(found["n"].lower()) or int(found["n"].lower().replace("zero", "0"))
    less = found["than"].lower() in ("less than", "lower than", "below", "under")
    return f"{number - 1} or less" if less else f"{number + 1} or more"


def _none_beyond(found: re.Match[str]) -> str:
    way = "more" if (found[2] or found[3]).lower() in ("strongest", "most", "highest") else "less"
    return f"{found[1]} there is no Spirit here with {way} Power than this"


def _both_sacrifice(found: re.Match[str]) -> str:
    yours = re.sub(r"(?i)^a ", "a friendly ", found[1]).replace("their", "your")
    return f"sacrifice {yours}, then your opponent sacrifices {found[1]}"


GROUPS = (
    Idiom(
        "Omen: If your Nav holds no Spirits, draw a card.",
        rf"\bNav (?:has|holds)\b(?! {N} or more Spirit)",
        "Nav contains",
    ),
    Idiom("Omen: Double this card's Power.", r"\bthis (?:Spirit|card)'s\b", "this's"),
    Idiom(
        "Omen: Give each enemy at this location -1 Power.", r"\bthis's Site\b|\bthis location\b", "this Site"
    ),
    Idiom(
        "Omen: Choose an ally, then double its Power.",
        r"(?<!equal to )(?<!than )\bits Power\b",
        "that Spirit's Power",
    ),
    Idiom(
        "Omen: Send your opponent's weakest Spirit to Nav.",
        r"\b(?:your opponent|the enemy)'s (strongest|weakest|highest-Power|lowest-Power) Spirit",
        r"the \1 enemy",
    ),
    Idiom(
        "Omen: Send the highest Power enemy to Nav.",
        r"\b(highest|lowest) Power (?=enemy|friendly|Spirit)",
        r"\1-Power ",
    ),
    Idiom(
        "Omen: Give each enemy at target Site -1 Power.",
        r"\b(at|in|on) target Site",
        r"\1 a Site of your choice",
    ),
    Idiom(
        "Omen: Give each non-Ward enemy Spirit -1 Power.",
        r"\b(?:un|non-?)Ward(?:ed)? ((?:enemy |friendly )?Spirits?(?: here)?)",
        r"\1 without Ward",
    ),
    Idiom(
        "Omen: Send an enemy with Power less than 3 to Nav.",
        rf"(?:(?<=Power )|(?<=cost )|(?<=costs )|(?<=costing )|(?<=Power is )|"
        r"(?<=with )(?=\w+ than \w+ Power))"
        rf"(?P<than>(?:less|lower|more|greater|higher) than|below|under|above|over) (?P<n>{N})",
        _inclusive,
    ),
    Idiom(
        "Omen: Send an enemy with at least 5 Power to Nav.",
        rf"\bat least ({N}) (?=Power|cards in (?:your )?hand)",
        r"\1 or more ",
    ),
    Idiom(
        "Omen: If you have two or more friendly Spirits here, draw a card.",
        rf"\b(you (?:have|control) {HOW_MANY})(?:friendly|allied) (?=Spirit)",
        r"\1",
    ),
    Idiom("Omen: Send an enemy with 5+ Power to Nav.", r"\b(\d+)\+ Power", r"\1 or more Power"),
    Idiom(
        "Omen: If you have 10+ Slava, draw a card.",
        r"\b(\d+)\+ (?=Spirits|Slava|cards|Sites|other|friendly|enemy)",
        r"\1 or more ",
    ),
    Idiom(
        "Omen: Gain Power equal to the strongest enemy's Power here.",
        r"(strongest [\w ]+?)'s Power (here)",
        r"\1 \2's Power",
    ),
    Idiom("Omen: Send an enemy with less Power than this one to Nav.", r"\bthan this one\b", "than this"),
    Idiom(
        "Omen: If this is your only Spirit here, it gains Ward.",
        r"(\bthis (?:Spirit )?is (?:your|the) (?:only|strongest|weakest) Spirit(?: here| at this Site)?, "
        r"(?:give )?)it\b",
        r"\1this",
    ),
    Idiom(
        "Omen: If this is the weakest Spirit here, draw a card.",
        r"\b(if|while|as long as) this (?:Spirit )?(?:is the (strongest|weakest) Spirit"
        r"|has the (most|highest|least|lowest) Power) (?:here|at this Site)",
        _none_beyond,
    ),
    Idiom(
        "Omen: If your opponent has fewer Spirits here than you, draw a card.",
        r"\b(?:your opponent|the enemy) (?:has|controls) (?:(more)|fewer) (Spirits(?: here)?) "
        r"than you(?: do)?\b",
        lambda found: f"you have {'fewer' if found[1] else 'more'} {found[2]} than your opponent",
    ),
    # "All enemies at a Site you control" are those of one Site, and "an ally at each" is three Spirits.
    Idiom(
        "Omen: Give an enemy at a Site you are losing -1 Power.",
        rf"(\b(?:an?|one|another|target|strongest|weakest) {_ONE} at) a Site (?={_CONTROLLED})",
        r"\1 Sites ",
    ),
    Idiom(
        "Omen: Give your Spirits at each Site you control +1 Power.",
        rf"(\b(?<!of )(?:your|all|other) (?:enemy |friendly )?(?:Spirits|enemies|allies) at) "
        rf"(?:each|every) Site (?={_CONTROLLED})",
        r"\1 Sites ",
    ),
    Idiom(
        "Omen: Set this Spirit's Power to the Power of the strongest ally.",
        r"\bset this's Power (?:equal )?to (?:that|the Power) of (?=the strongest)",
        "this's Power becomes equal to ",
    ),
    Idiom(
        "Omen: Gain Power equal to that of the strongest enemy.",
        r"(equal to )(?:that of )?(the strongest [\w ]+?)(?=$|[.,;])",
        r"\1the Power of \2",
    ),
)

SPIRITS = (
    Idiom(
        "Vigil: Gives your other Spirits here +1 Power.",
        rf"(Vigil: )(?:this (?:Spirit )?)?(?:gives|grants) ({WORDS}) (?=[+-]\d|Ward|Rooted)",
        r"\1\2 have ",
    ),
    Idiom("Omen: Set an enemy Spirit's Power here to 1.", r"\b(Spirit)'s Power (here)\b", r"\1 \2's Power"),
    Idiom(
        "Omen: If you have exactly one Spirit here, double its Power.",
        r"((?:^|Omen: |Reborn: )if you (?:have|control) (?:exactly|only) one Spirit here, (?:double |give )?)"
        r"(?:it|that Spirit)(?:'?(s Power)|\b(?! is| has))",
        lambda found: f"{found[1]}each ally here" + "'s Power" * bool(found[2]),
    ),
    Idiom(
        "Omen: Move an enemy from another Site to this Site.",
        rf"\b((?:move|pull|push) {WORDS}) from (?=(?:this|another|any|a \w+|the \w+) Site)",
        r"\1 at ",
    ),
    Idiom(
        "Omen: Move an enemy from here to another Site.",
        rf"\b((?:move|pull|push) {WORDS}) from here",
        r"\1 here",
    ),
    Idiom(
        "Omen: Move here an enemy with Power 2 or less.",
        rf"{START}(move|pull) here ((?:an?|one|another) {WORDS}){STOP}",
        r"\1 \2 to this Site",
    ),
    Idiom(
        "Omen: Push an enemy one Site.",
        rf"{START}((?:move|push) {WORDS}) (?<! at )(?<! to )one Site(?: over)?{END}",
        r"\1 to a neighboring Site",
    ),
    Idiom(
        "Omen: Send this and an enemy to Nav.",
        rf"{SENTENCE}send this (?:Spirit )?and ((?:an?|one|the) {WORDS}) to Nav{STOP}",
        r"send \1 to Nav, then send this to Nav",
    ),
    Idiom(
        "Omen: Clash 1 twice.",
        rf"{BAND}(Clash \d+)(?: twice|, then \2 again)",
        r"\1\2, then \2",
    ),
    Idiom("Omen: Move an enemy at another Site to this one.", r"( Site to this) one\b", r"\1 Site"),
    Idiom("Omen: Send an enemy to its owner's Nav.", r"\bto (?:its|their) owner(?:'s|s') Navs?", "to Nav"),
    Idiom("Omen: Return all enemies here to their owners' hands.", r"\bto their owners' hands", "to hand"),
    Idiom(
        "Omen: Return an enemy to your opponent's hand.",
        rf"(enem{WORDS} to) (?:your opponent's|their|(?<!goes to )the enemy) (Nav|hand)",
        r"\1 \2",
    ),
    # By itself, "+1 Power" is an effect on this Spirit.
    Idiom(
        "Omen: Give an ally Ward and +1 Power.",
        rf"{START}(give (?!this\b|itself\b|{{name}}){WORDS}|(?!this\b|you\b|{{name}}){WORDS} (?:gains?|"
        r"gets?)) "
        r"(Ward|Rooted) and ([+-]\d+ Power)"
        rf"(?= this turn| until|{END})",
        r"\1 \3 and \2",
    ),
    Idiom("Omen: Root an enemy.", rf"{START}root ({WORDS})((?: this turn)?){END}", r"give \1 Rooted\2"),
    Idiom("Omen: Make an enemy Rooted.", rf"{START}make ({WORDS}) Rooted", r"give \1 Rooted"),
    Idiom(
        "Vigil: Enemies here can't be moved.",
        r"\b(?:cannot|can't) (?:be moved|Step or (?:move|be moved)|move or (?:Step|be moved))",
        "cannot move",
    ),
    Idiom(
        "Omen: Enemies here can't move this turn.",
        r"\b(?:cannot|can't) move this turn",
        "gain Rooted this turn",
    ),
    Idiom(
        "Vigil: Allies here can't be targeted or sent to Nav by the enemy.",
        r"\b(?:cannot|can't) be targeted or sent to Nav by (?:the enemy|your opponent)",
        "have Ward",
    ),
    Idiom(
        "Omen: Increase the Power of an ally by 2.",
        rf"{START}(?:increase|raise) (?:the Power of ({WORDS})|({WORDS})'s Power) by \+?(\d+)",
        r"give \1\2 +\3 Power",
    ),
    Idiom(
        "Omen: Reduce the Power of an enemy to 0.",
        rf"{START}(?:reduce|lower) (the Power of {WORDS}|{WORDS}'s Power) to 0",
        r"set \1 to 0",
    ),
    Idiom(
        "Omen: Give an ally +2.",
        rf"(\bgive (?!you){WORDS}|\b(?:it|this|they|Spirits?|here) (?:gets?|gains?|has|have)) ([+-]\d+)"
        rf"(?= this turn| until| for each|{END})",
        r"\1 \2 Power",
    ),
    Idiom("Reborn: Gains +2 Power.", r"(?<=: )(?=(?:gains|gets|loses) )", "this "),
    Idiom(
        "Reborn: Returns with +2 Power.",
        r"(Reborn(?::| -) )(?:this Spirit |this |it )?(?:returns?|comes back|enters) with",
        r"\1this gains",
    ),
    Idiom("Reborn: Gain Clash 2.", rf"{BAND}(?:this Spirit |this )?gains? (Step|Clash)\b", r"\1\2"),
    Idiom(
        "Vigil: This has +1 Power at the right Site.",
        rf"(Vigil: (?:this (?:Spirit )?)?(?:has )?[+-]\d+ Power) (?:while )?(?=at the \w+ Site{STOP})",
        r"\1 while this is ",
    ),
    Idiom(
        "Vigil: Omens don't trigger here.",
        rf"{START}((?:enemy )?Omens) ((?:don't|do not|can't|cannot) \w+) (?:here|at this Site)",
        r"\1 here \2",
    ),
    Idiom(
        "Omen: Copy the Power of the strongest enemy here.",
        rf"{START}copy (the Power of the strongest)",
        r"this's Power becomes equal to \1",
    ),
    Idiom(
        "Vigil: Enemy Omens here don't trigger.",
        rf"{START}(enemy )?Omens ((?:here|at this Site) )?(?=don't|do not|can't|cannot)",
        r"the Omens of \1Spirits \2",
    ),
    Idiom(
        "Vigil: Enemy Spirits' Omens don't trigger.",
        r"\b(enemy Spirits(?: here)?)' Omens ((?:here )?)",
        r"the Omens of \1 \2",
    ),
    Idiom(
        "Omen: Each player sends their weakest Spirit to Nav.",
        rf"{START}each player (?:sends|sacrifices) ((?:their|one of their|a)\b{WORDS})( to Nav)?{STOP}",
        _both_sacrifice,
    ),
    Idiom(
        "Omen: Your opponent sacrifices a Spirit.",
        r"(opponent (?:sends|sacrifices)) "
        r"(?:one of their Spirits|a Spirit(?: of their choice| they control)?)",
        r"\1 an enemy",
    ),
    Idiom(
        "Omen: Your opponent sacrifices their weakest Spirit.",
        r"(opponent (?:sends|sacrifices)) their ([\w-]+) (?:other )?Spirit",
        r"\1 the \2 enemy",
    ),
    Idiom(
        "Omen: Send an enemy here to Nav. If there is none, draw a card.",
        r"(?<=\. )if there (?:is|are|was|were) none,",
        "If you don't,",
    ),
    Idiom(
        "Omen: Send a 1-cost enemy Spirit to Nav.",
        r"\b(\d)-cost ((?:friendly |enemy )?Spirits?)",
        r"\2 with cost \1",
    ),
    Idiom(
        "Omen: Exchange Power with an enemy.", r"\b(?:switch|exchange) (?=(?:this's )?Power with)", "swap "
    ),
    Idiom(
        "Omen: Gain X Slava, where X is the number of Sites you control.",
        rf"\+?X (Power|Slava|cards), where X is (the number of {WORDS}|{WORDS}'s Power){STOP}",
        r"\1 equal to \2",
    ),
    Idiom(
        "Omen: Clash X, where X is this Spirit's Power.",
        r"\bClash (?:equal to|X, where X is) this's Power",
        "send an enemy here with no more Power than this to Nav",
    ),
    Idiom(
        "Omen: Clash X, where X is the number of Spirits in your Nav.",
        r"\bClash X, where X is (?:equal to )?",
        "Clash equal to ",
    ),
    Idiom(
        "Omen: Choose an ally, then trigger its Omen.",
        r"\b(trigger|repeat) its (Omen|Reborn)\b",
        r"\1 the \2 of it",
    ),
)

TOKENS = (
    Idiom(
        "Omen: Put a 2-Power Wolf into play here.",
        rf"\b(?:put|place) (\w+ \d+[- ]Power {WORDS}) into play",
        r"summon \1",
    ),
    Idiom("Omen: Place a 2-Power Wolf here.", r"\b(?:put|place|add|spawn) (?=\w+ \d+-Power)", "summon "),
    Idiom(
        "Omen: Fill this Site with 1-Power Bees.",
        r"\bfill (?:your side of )?this Site with (\d+-Power \w+(?: tokens)?)",
        r"summon 4 \1 here",
    ),
    Idiom(
        "Omen: Summon a Power 2 Wolf here.",
        r"\b((?:summon|create) \w+) (?:Power[- ](\d+)|(\d+) Power) ",
        r"\1 \2\3-Power ",
    ),
    Idiom(
        "Omen: Summon a Wolf (2 Power) here.",
        rf"\b((?:summon|create) \w+) ((?!\d|[^.,]*\b(?:Spirits?|copy)\b){WORDS}) "
        r"(?:\((?:(\d+) Power|Power (\d+))\)|with (?:(\d+) Power|Power (\d+)))",
        r"\1 \3\4\5\6-Power \2",
    ),
    Idiom(
        "Omen: Summon a Wolf with 2 Power and Ward here.",
        rf"(\d-Power {WORDS}) and (Ward|Rooted)\b",
        r"\1 with \2",
    ),
    Idiom(
        "Omen: Summon a 2-Power Rooted Oak here.", r"(\d-Power) (Rooted) (\w+(?: tokens?)?)", r"\1 \3 with \2"
    ),
    Idiom(
        "Omen: Summon a 3-Power Oak Guardian here.",
        r"(?-i:(\d-Power) ((?:[A-Z][a-z]+ ){1,2}(?!Spirit|Token)[A-Z][a-z]+))",
        r'\1 "\2"',
    ),
    Idiom(
        "Omen: Summon a copy of this at a neighboring Site.",
        r"\b(summon|create) (a copy of (?:this(?: Spirit)?|it|itself|that Spirit|{name}|[^.,]+? here)) "
        r"(here|(?:at|in|on) (?:\w+ ){1,2}Site(?: of your choice)?)",
        r"\1 \3 \2",
    ),
    Idiom(
        "Omen: Summon a copy of an ally here.",
        rf"\b(summon|create) (?=a copy of (?:this(?: Spirit)?|it|itself|that Spirit|[^.,]+? here){END})",
        r"\1 here ",
    ),
)

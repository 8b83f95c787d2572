"""Other ways to say what MORANA's templates say. They are tried only on text that has no reading as typed."""

import re
from collections.abc import Callable

from overhand.cards.text.english import NUMBERS
from overhand.games.morana.instead import with_otherwise

Rewrite = tuple[str, str | Callable[[re.Match[str]], str]]

_N = rf"(?:\d+|{'|'.join(NUMBERS)})\b"
_WORDS = r"(?:(?!\b(?:and|then|if)\b)[^.,:;])+?"
"""Part of one clause."""
_START = r"(?:^|(?<=[.:,;] )|(?<=then )|(?<=and )|(?<=may ))"
_END = r"(?=[.,;]| (?:and|then|or|if|instead)\b)"
_SENTENCE, _STOP = r"(?:^|(?<=[.:] ))", r"(?=\.)"
_BAND = r"\b((?:Omen|Reborn)(?::| -) )"
_ORDER = r"(?:draw|gain|give|send|move|return|summon|discard|banish|Clash|Reborn)\b"
_NAV = r"(?:from|in) (?:your |the enemy |your opponent's )?Nav"
_LIMIT = (
    rf"(?:with|costing|that costs?) (?:a )?(?:Power |cost )?(?:of )?{_N} "
    r"(?:Power |Embers? )?or \w+(?: Power)?"
)
_ONCE = r"once (?:per|each|a) turn"
_A_DECK = "20"


def _inclusive(found: re.Match[str]) -> str:
    """ "Less than 3" is "2 or less"."""
    number = NUMBERS.get(found["n"].lower()) or int(found["n"].lower().replace("zero", "0"))
    less = found["than"].lower() in ("less than", "lower than", "below", "under")
    return f"{number - 1} or less" if less else f"{number + 1} or more"


def _both_sacrifice(found: re.Match[str]) -> str:
    yours = re.sub(r"(?i)^a ", "a friendly ", found[1]).replace("their", "your")
    return f"sacrifice {yours}, then your opponent sacrifices {found[1]}"


_FILLERS: tuple[Rewrite, ...] = (
    (r"(?<!may )\balso ", ""),
    (r"(Invocation[^:.]*?)(?: \(once per game\)|, once per game)", r"\1"),
    (r"(Invocation[^:.]*: )once per game, ", r"\1"),
    (rf"(Invocation(?::| -)? )\(?({_N})(?: Embers?)?\)?(?=:| -)", r"Invocation \2"),
    (r"Omen \((?:when revealed|on reveal)\)", "Omen"),
    (rf"(Power) each{_END}", r"\1"),
    (r"(discards \w+ cards?) of their choice", r"\1"),
    (r"(discard \w+ cards?) (?:of your choice|from your hand)", r"\1"),
    (r"(discards \w+ (?:random )?cards?) from their hand", r"\1"),
    (r"\b(Spirit|Charm) card(s?)\b", r"\1\2"),
    (r"\bfor the rest of (?:the|this) turn", "this turn"),
    (r"\bfor this turn\b|\bthis turn only\b", "this turn"),
    (r"\bfor the rest of the game", "permanently"),
)

_PLAYERS: tuple[Rewrite, ...] = (
    (rf"\b(?:the|an|each|target) opponent\b|{_START}opponent\b", "your opponent"),
    (
        rf"{_START}(?:each player|both players) (discard|gain|lose)s? ({_WORDS} (?:cards?|Slava)|\w+ card)",
        r"\1 \2, then your opponent \1s \2",
    ),
    (r"(each player|both players) (draws?) a card", r"\1 \2 1 card"),
    (r"(\ban enemy [^.]*\.) its (?:owner|controller) ", r"\1 If you do, your opponent "),
    (rf"{_START}(?:you )?score (?=\+?{_N})|{_START}(?=\+\d+ Slava)", "gain "),
    (rf"\b(draws?|discards?) ({_N}){_END}", r"\1 \2 cards"),
    (r"\bdiscard your (?:whole |entire )?hand", f"discard {_A_DECK} cards"),
    (r"\bdiscards their (?:whole |entire )?hand", f"discards {_A_DECK} cards"),
    (
        rf"(Vigil: )(?:you )?draw (?:an|one|1) (?:extra|additional) card (?:each|every) turn{_STOP}",
        r"\1at the start of each turn, draw a card",
    ),
    (r"\b(Charms|Spirits) (?:cost you|you play cost)\b", r"your \1 cost"),
    (r"\b((?:gain|and) \w+ Slava and) (?=(?:the )?Initiative)", r"\1 gain "),
    (r"\b(Initiative and) (?=\w+ Slava)", r"\1 gain "),
    (r"Vigil: (?=(?:this (?:Spirit )?)?costs \w+ (?:Embers? )?less)", ""),
    (r"\b(?:this's|its) Reborn (?:costs|cost is) (\w+ less)", r"this costs \1 to Reborn"),
    (rf"{_SENTENCE}if ([^.,]+), (this (?:\w+ )?costs {_WORDS}){_STOP}", r"\2 if \1"),
    (
        r"\bmay Reborn (?:up to )?(?:3|three) Spirits (?:each|per) turn(?: instead of \w+)?",
        "may Reborn 1 additional Spirit each turn",
    ),
    (r"\bSpirits in your Nav cost", "your Spirits in Nav cost"),
)

_GROUPS: tuple[Rewrite, ...] = (
    (r"\bNav (?:has|holds)\b", "Nav contains"),
    (r"\bthis (?:Spirit|card)'s\b", "this's"),
    (r"\bthis's Site\b|\bthis location\b", "this Site"),
    (r"(?<!equal to )(?<!than )\bits Power\b", "it's Power"),
    (
        r"\b(?:your opponent|the enemy)'s (strongest|weakest|highest-Power|lowest-Power) Spirit",
        r"the \1 enemy",
    ),
    (r"\b(highest|lowest) Power (?=enemy|friendly|Spirit)", r"\1-Power "),
    (r"\b(at|in|on) target Site", r"\1 a Site of your choice"),
    (r"\b(?:un|non-?)Ward(?:ed)? ((?:enemy |friendly )?Spirits?(?: here)?)", r"\1 without Ward"),
    (
        rf"(?:(?<=Power )|(?<=cost )|(?<=costs )|(?<=costing )|(?<=Power is )|"
        r"(?<=with )(?=\w+ than \w+ Power))"
        rf"(?P<than>(?:less|lower|more|greater|higher) than|below|under|above|over) (?P<n>{_N})",
        _inclusive,
    ),
    (rf"\bat least ({_N}) (?=Power|cards in (?:your )?hand)", r"\1 or more "),
    (r"\b(you (?:have|control) [^.,]*?)(?:friendly|allied) (?=Spirit)", r"\1"),
    (r"\b(\d+)\+ Power", r"\1 or more Power"),
    (r"\b(\d+)\+ (?=Spirits|Slava|cards|Sites|other|friendly|enemy)", r"\1 or more "),
    (r"(strongest [\w ]+?)'s Power (here)", r"\1 \2's Power"),
    (r"(equal to )(?:that of )?(the strongest [\w ]+?)(?=[.,;])", r"\1the Power of \2"),
)

_SPIRITS: tuple[Rewrite, ...] = (
    (rf"\b((?:move|pull|push) {_WORDS}) from (?=(?:this|another|any|a \w+|the \w+) Site)", r"\1 at "),
    (rf"\b((?:move|pull|push) {_WORDS}) from here", r"\1 here"),
    (r"( Site to this) one\b", r"\1 Site"),
    (r"\bto (?:its|their) owner(?:'s|s') Navs?", "to Nav"),
    (r"\bto their owners' hands", "to hand"),
    (rf"(enem{_WORDS} to) (?:your opponent's|their|the enemy) (Nav|hand)", r"\1 \2"),
    (rf"{_START}root ({_WORDS})((?: this turn)?){_END}", r"give \1 Rooted\2"),
    (rf"{_START}make ({_WORDS}) Rooted", r"give \1 Rooted"),
    (r"\b(?:cannot|can't) (?:be moved|Step or (?:move|be moved)|move or (?:Step|be moved))", "cannot move"),
    (r"\b(?:cannot|can't) move this turn", "gain Rooted this turn"),
    (r"\b(?:cannot|can't) be targeted or sent to Nav by (?:the enemy|your opponent)", "have Ward"),
    (
        rf"{_START}(?:increase|raise) (?:the Power of ({_WORDS})|({_WORDS})'s Power) by \+?(\d+)",
        r"give \1\2 +\3 Power",
    ),
    (rf"{_START}(?:reduce|lower) (the Power of {_WORDS}|{_WORDS}'s Power) to 0", r"set \1 to 0"),
    (
        rf"(\bgive (?!you){_WORDS}|\b(?:it|this|they|Spirits?|here) (?:gets?|gains?|has|have)) ([+-]\d+)"
        rf"(?= this turn| until| for each|{_END})",
        r"\1 \2 Power",
    ),
    (r"(?<=: )(?=(?:gains|gets|loses) )", "this "),
    (r"(Reborn(?::| -) )(?:this Spirit |this |it )?(?:returns?|comes back|enters) with", r"\1this gains"),
    (rf"{_BAND}(?:this Spirit |this )?gains? (Step|Clash)\b", r"\1\2"),
    (
        rf"{_START}(?:steal|drain) (\d+) Power from ((?:an?|one|target|the) {_WORDS}){_STOP}",
        r"give \2 -\1 Power. If you do, give this +\1 Power",
    ),
    (rf"{_START}copy (the Power of the strongest)", r"this's Power becomes equal to \1"),
    (
        rf"{_START}(enemy )?Omens ((?:here|at this Site) )?(?=don't|do not|can't|cannot)",
        r"the Omens of \1Spirits \2",
    ),
    (r"\b(enemy Spirits(?: here)?)' Omens ((?:here )?)", r"the Omens of \1 \2"),
    (
        rf"{_START}each player (?:sends|sacrifices) ((?:their|one of their|a)\b{_WORDS})( to Nav)?{_STOP}",
        _both_sacrifice,
    ),
    (
        r"(opponent (?:sends|sacrifices)) "
        r"(?:one of their Spirits|a Spirit(?: of their choice| they control)?)",
        r"\1 an enemy",
    ),
    (r"(opponent (?:sends|sacrifices)) their ([\w-]+) Spirit", r"\1 the \2 enemy"),
    (r"(?<=\. )if there (?:is|are|was|were) none,", "If you don't,"),
    (r"\b(\d)-cost ((?:friendly |enemy )?Spirits?)", r"\2 with cost \1"),
    (r"\b(?:switch|exchange) (?=(?:this's )?Power with)", "swap "),
    (
        rf"\+?X (Power|Slava|cards), where X is (the number of {_WORDS}|{_WORDS}'s Power){_STOP}",
        r"\1 equal to \2",
    ),
    (
        r"\bClash (?:equal to|X, where X is) this's Power",
        "send an enemy here with no more Power than this to Nav",
    ),
)

_PILES: tuple[Rewrite, ...] = (
    (rf"\b(?:target|a friendly|an? allied) (Spirit {_NAV})", r"a \1"),
    (r"\ban enemy Spirit (from|in) (?:their |your opponent's )?Nav", r"a Spirit \1 the enemy Nav"),
    # The Spirit that speaks is in play, so every Spirit in Nav is another.
    (rf"{_BAND}((?:you may )?\w+ )another (Spirit (?:{_LIMIT} )?{_NAV})", r"\1\2a \3"),
    (rf"(Spirits?) ({_NAV}) ({_LIMIT})", r"\1 \3 \2"),
    (
        rf"\bchoose (an? Spirit(?: {_LIMIT})?) ({_NAV})(?: and|\.|, then) (return|put|banish|Reborn) it",
        r"\3 \1 \2",
    ),
    (
        rf"\b(search your deck for {_WORDS})(?:, reveal it,?)?(?: and|,|\.) "
        r"(?:put|add) (?:it|them) (?:in)?to your hand"
        r"(?:(?:, then| and|\.) shuffle(?: your deck)?)?",
        r"\1",
    ),
    (
        rf"\bdraw (an?|one|two|2) (?:random )?((?:Spirit|Charm)s?(?: {_LIMIT})?)(?: from your deck)?",
        r"search your deck for \1 random \2",
    ),
    (rf"\bremove ({_WORDS}) from the game", r"banish \1"),
    (
        rf"\b(return|banish|put) (?:all|each|every) Spirits? (?=(?:{_LIMIT} )?{_NAV})",
        rf"\1 {_A_DECK} Spirits ",
    ),
    (rf"\bany number of (?=Spirits (?:{_LIMIT} )?{_NAV})", f"up to {_A_DECK} "),
)

_TOKENS: tuple[Rewrite, ...] = (
    (rf"\b(?:put|place) (\w+ \d+[- ]Power {_WORDS}) into play", r"summon \1"),
    (r"\b(?:put|place|add|spawn) (?=\w+ \d+-Power)", "summon "),
    (r"\bfill (?:your side of )?this Site with (\d+-Power \w+(?: tokens)?)", r"summon 4 \1 here"),
    (r"\b((?:summon|create) \w+) (?:Power[- ](\d+)|(\d+) Power) ", r"\1 \2\3-Power "),
    (
        rf"\b((?:summon|create) \w+) ((?!\d){_WORDS}) "
        r"(?:\((?:(\d+) Power|Power (\d+))\)|with (?:(\d+) Power|Power (\d+)))",
        r"\1 \3\4\5\6-Power \2",
    ),
    (rf"(-Power {_WORDS}) and (Ward|Rooted)\b", r"\1 with \2"),
    (r"(\d-Power) (Rooted) (\w+(?: tokens?)?)", r"\1 \3 with \2"),
    (r"(?-i:(\d-Power) ((?:[A-Z][a-z]+ ){1,2}(?!Spirit|Token)[A-Z][a-z]+))", r'\1 "\2"'),
)

_EVENTS: tuple[Rewrite, ...] = (
    (r"\b(moves|is moved) (?:to|into) this Site(?=,| each turn)", r"\1 here"),
    (r"\b((?:when|whenever|after|time) [^.,:]+ moves) to (?:a new|another|a different) Site(?=,)", r"\1"),
    (
        r"\bthe first ((?:other )?Spirit) you (play|Reborn)( here)? each turn (?=gets|gains)",
        r"the first time you \2 a \1\3 each turn, it ",
    ),
    (
        r"(Vigil: )(?:each Spirit|Spirits) you (play|Reborn)( here)? (?:get|gain)s?",
        r"\1whenever you \2 a Spirit\3, it gains",
    ),
    (
        rf"{_SENTENCE}(when[^.]+?)(?: \((?:only )?{_ONCE}\)|, {_ONCE}|"
        rf"\. (?:this \w+ )?(?:only )?{_ONCE}){_STOP}",
        r"once per turn, \1",
    ),
    (r"(end of (?:the |each |your )?turn, if you) won (this Site|here)", r"\1 control this Site"),
    (r"(end of (?:the |each |your )?turn, if you) lost (this Site|here)", r"\1 are losing this Site"),
)

_SHAPES: tuple[Rewrite, ...] = (
    (r"(choose one ?[:-] |; or )(?-i:(?!Omen|Reborn|Vigil|Invocation)[A-Z][a-z]+): ", r"\1"),
    (r"(?<=\. )if not,", "Otherwise,"),
    (
        rf"{_START}(send|give|move|return) up to (?:one|1) (?![^.]*{_NAV})({_WORDS}){_STOP}",
        r"you may \1 one \2",
    ),
    (
        rf"{_START}(discard (?:a|one|1) (?:card|Charm|Spirit)|"
        rf"(?:send|sacrifice|return|banish) (?:an?|one|another|this)\b(?:{_WORDS})?)"
        rf" to (?={_ORDER})",
        r"\1. If you do, ",
    ),
    (
        rf"{_SENTENCE}(?<!one: )(?:either )?({_ORDER}{_WORDS}),? or ({_ORDER}{_WORDS}){_STOP}",
        r"choose one: \1; or \2",
    ),
)

_REWRITES = (*_FILLERS, *_PLAYERS, *_GROUPS, *_SPIRITS, *_PILES, *_TOKENS, *_EVENTS, *_SHAPES)


def paraphrased(text: str) -> str:
    """`text` with the same meaning in words that are nearer to the templates."""
    for pattern, replacement in _REWRITES:
        text = re.sub(pattern, replacement, text, flags=re.IGNORECASE)
    return with_otherwise(text)

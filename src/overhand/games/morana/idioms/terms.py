"""Idioms for Embers, bars, guards, counters and who scores."""

import re
from itertools import combinations

from overhand.cards.idioms import LAST_OF_ABILITY, Idiom
from overhand.games.morana.idioms.patterns import SENTENCE, START, STOP, WORDS, N

_THIS = r"(?:this(?: Spirit| card)?|{name})"
_COUNTER = r"(?:(?-i:([A-Z][a-z]+?))s?(?: counters?)?|(?!(?:or|more|fewer)\b)([a-z]+) counters?|counters?)"
_NOT_COUNTERS = ("ward", "rooted", "power", "spirit", "charm", "slava", "ember")
_WHEN = r"(next turn|until the end of (?:the )?next turn)"


def _unnamed(found: re.Match[str]) -> str:
    """A Spirit has only its own counters, so a card that puts on one kind needs no name for them."""
    text = found[0]
    puts = re.findall(rf"(?i)\b(?:put|place) (?:an?|{N}) {_COUNTER} on this\b", text)
    names = {(bare or named).lower() for bare, named in puts}
    if len(names) != 1 or not (name := names.pop()) or name in _NOT_COUNTERS:
        return text
    return re.sub(rf"(?i)\b{name}(?: counter)?(s?)\b", r"counter\1", text)


def _pairs(found: re.Match[str]) -> str:
    return "choose one: " + "; or ".join(", then ".join(pair) for pair in combinations(found.groups(), 2))


def _guard(found: re.Match[str]) -> str:
    return f"{found[1]}this goes to Nav in place of each other ally{found[2] or ''}"


def _upset(found: re.Match[str]) -> str:
    proviso = " provided they have a Spirit there" * bool(found["proviso"])
    return f"the player with less Power scores here this turn{proviso}"


TERMS = (
    Idiom("Omen: Put a Candle counter on this.", r"^.*\b(?:put|place) .* on this\b.*$", _unnamed),
    Idiom(
        "Omen: Put a counter on this. Vigil: This has +1 Power for each counter on it.",
        rf"(Vigil: {_THIS} (?:has|gets) [+-]\d+ Power for each counter on) it\b",
        r"\1 this",
    ),
    Idiom(
        "Vigil: You have 1 extra Ember each turn.",
        rf"(Vigil: )(?:you )?(?:have|gain|get) \+?({N}) (?:extra |additional |more )?(Embers?) (?:each|"
        rf"every) turn{STOP}",
        r"\1at the start of each turn, gain \2 \3",
    ),
    Idiom(
        "Omen: Next turn, your Charms cost 1 less.",
        rf"{SENTENCE}{_WHEN}, ({WORDS}\b(?:Embers?|cost \w+ (?:less|more)|(?:can't|cannot) (?:play|"
        rf"Reborn|score)\b(?:{WORDS})?)){STOP}",
        r"\2 \1",
    ),
    Idiom(
        "Omen: The next Spirit you Reborn costs 1 less.",
        r"\bthe next Spirit you Reborn (?=costs)",
        "your next Reborn ",
    ),
    Idiom(
        "Omen: Your next Reborn costs 1 less, to a minimum of 1.",
        r"(\byour next Reborn costs [\w ]+?)(?: \((?:to a )?min(?:imum)?(?: of)? 1\)|,? to a minimum of 1)",
        r"\1",
    ),
    Idiom(
        "Vigil: You can't play other Spirits here.",
        r"(Vigil: you (?:can't|cannot) play) other (?=Spirits)",
        r"\1 ",
    ),
    Idiom(
        "Vigil: Your opponent can't score this Site.", r"\b((?:can't|cannot|can) score) this Site", r"\1 here"
    ),
    Idiom(
        "Vigil: If another ally here would be sent to Nav, send this instead.",
        r"(Vigil: )(?:if|when|whenever|the first time(?: each turn)?) (?:another|an|a) (?:ally|"
        r"friendly Spirit)"
        rf"( here)? would (?:be sent|go) to Nav, (?:send {_THIS}(?: there| to Nav)?|{_THIS} goes "
        r"(?:there|to Nav))"
        rf" instead{STOP}",
        _guard,
    ),
    Idiom(
        "Omen: This turn, whoever has the lower Power scores this Site.",
        rf"{START}(?:(?P<first>this turn, ))?(?:the player with|whoever has) (?:less|the lower|lower) "
        r"Power(?: here)? "
        r"(?:scores|wins) this Site(?(first)| this turn)(?: instead)?"
        rf"(?P<proviso>,? (?:provided|if|as long as) they have (?:a|at least one) Spirit t?here)?{STOP}",
        _upset,
    ),
    Idiom(
        "If you played another Charm this turn, draw a card.",
        r"(\bif you (?:have )?played) another (Charm|card) this turn",
        r"\1 2 or more \2s this turn",
        on=("Charm",),
    ),
    Idiom(
        "Omen: Choose two: draw a card; gain 1 Slava; or gain Initiative.",
        rf"\bchoose (?:two|2): ([^.;]+); (?:or )?([^.;]+); (?:or )?([^.;]+){LAST_OF_ABILITY}",
        _pairs,
    ),
)

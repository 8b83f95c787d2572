"""Idioms for the games whose cards put named counters on units."""

import re

from overhand.cards.idioms import NUMBER, Idiom

_NO_NAMES = "or|more|less|fewer|additional|extra|of|its|the|those|other|allied|friendly|enemy|creature|random"
_NAME = r'(?P<name>"[\w ]+")'


def _quoted(found: re.Match[str]) -> str:
    """A token may be a unit or a status. One that the card puts, and speaks of again, is a counter."""
    text, name = found.string, found["name"]
    again = len(re.findall(rf"(?i)\b{name} (?:token|counter)|\b(?:has|at) {NUMBER}[, ]", text)) > 1
    on_a_unit = re.search(
        rf"(?i)\b{name} tokens? on (?:this|it)\b(?! tile)|\b(?:add|gains?) \w+ {name} token", text
    )
    if found["noun"].lower() == "token" and not (again and on_a_unit):
        return found[0]
    return f'{found["lead"]} "{name.title()}" counter{found["plural"]}'


def _threshold(found: re.Match[str]) -> str:
    rest = re.sub(
        r"(?i)^remove them(?: all)?\b", f"remove all {found['name']} counters from this", found["rest"]
    )
    return f"{found['put']}. If this has {found['n']} or more {found['name']} counters, {rest}"


def _spent(found: re.Match[str]) -> str:
    """The counters are read first, since afterwards there are none."""
    name, verb, noun, rest = found.group("name", "verb", "noun", "rest")
    times = 2 if found["twice"] else 1
    effect = f"{verb} {times} {noun}{rest} for each {name} counter on this"
    return f"{effect}, then remove all {name} counters from this"


def counter_idioms(label: str, *, taken: str) -> tuple[Idiom, ...]:
    """The examples open with `label`. `taken` matches the game's own kinds of token."""
    return (
        Idiom(
            f"{label}: put a spark counter on this.",
            rf"\b(?P<lead>an?|X|{NUMBER}|each|per|all|no|of|its|more|less|fewer) "
            rf"(?!(?:{_NO_NAMES}|{taken})\b)(?P<name>[a-z]+) (?P<noun>token|counter)(?P<plural>s?)\b(?!-)",
            _quoted,
        ),
        Idiom(
            f'{label}: put a "Spark" counter on this. When it has 3, draw a card.',
            rf"(?P<put>{_NAME} counters? on this(?: \w+)?)\. (?:then,? )?"
            r"(?:(?:when|if|once) it has|when this has|at) "
            rf"(?P<n>{NUMBER})(?: or more)?(?: (?:(?P=name) )?(?:counters|tokens))?, (?P<rest>[^.]*)",
            _threshold,
        ),
        Idiom(
            f'{label}: remove all "Spark" counters and draw that many cards.',
            rf"\bremove all {_NAME} counters(?: from this(?: \w+)?)?(?:,? and|, then| to) "
            r"(?P<verb>deal|draw|gain) "
            r"(?P<twice>twice )?that (?:much|many) (?P<noun>damage|cards|mana|✧)"
            r"(?P<rest>(?: to (?:(?! and )[\w ])+)?)"
            r"(?=\.|$)",
            _spent,
        ),
        Idiom(
            f'{label}: if this has no "Spark" counters, draw a card.',
            rf"\bhas (?:(no)|an?) {_NAME} counters?",
            lambda found: f"has {'0 or less' if found[1] else '1 or more'} {found['name']} counters",
        ),
        Idiom(f'{label}: put a "Spark" counter on this.', rf"\ban? (?={_NAME} counter)", "1 "),
    )

"""A sentence with "instead", said with "if" and "otherwise"."""

import re

from overhand.cards.idioms import Idiom

_CLAUSE = r"(?:(?!\b(?:and|then|if|may|choose|otherwise|instead)\b)[^.,:;])+"
_USUAL = rf"(?:^|(?<=[.:] ))(?P<usual>{_CLAUSE})"
_TEST = r"(?P<test>[^.,:;]+)"
_FORMS = {
    "Omen: Gain 1 Slava. If you have less Slava, gain 2 instead.": (
        rf"\. if {_TEST}, (?P<other>[^.:;]+) instead"
    ),
    "Omen: Draw a card. If you have less Slava, instead gain 1 Slava.": (
        rf"\. if {_TEST}, instead,? (?P<other>[^.:;]+)"
    ),
    "Omen: Draw a card. Gain 1 Slava instead if you have less Slava.": (
        rf"\. (?P<other>{_CLAUSE}) instead if {_TEST}"
    ),
    "Omen: Gain +1 Power, or +3 if you have less Slava.": (
        rf",? or (?P<other>[+-]?\d+(?: Power| Slava| cards)?)(?: instead)? if {_TEST}"
    ),
}
"""What can follow the usual effect, each by an example."""
_OBJECT = (
    r"give (.+?) (?:[+-]\d+ Power|Ward|Rooted)(?: this turn| until .*)?",
    r"(.+?) (?:gets?|gains?|loses?) .+",
    r"(?:send|return|move) (.+?) to .+",
)
_IT = r"(?i)\b(?:it|them|they|that Spirit)\b(?! is turn)"
_AMOUNT = r"(?i)(?:[+-]?\d+|\b(?:a|one|two|three))( (?:Power|Slava|card))s?\b(?! or)"
_HAPPENED = r"(?i)you (?:do|did|can)(?:n't|'t|not| not)?|.*\b(?:this way|Nav|defeated)"
"""Conditions that could ask what the first effect did."""


def _turned(found: re.Match[str]) -> str:
    usual, test, other = found["usual"], found["test"], _in_full(found["other"], found["usual"])
    before = found.string[: found.start()]
    follows_an_effect = re.search(r"(?i)\b(if|it|them)\b[^.]*\. $", before)
    if follows_an_effect or (re.fullmatch(_HAPPENED, test) and " in " not in test):
        return found[0]
    named = next(filter(None, (re.fullmatch(pattern, usual, re.IGNORECASE) for pattern in _OBJECT)), None)
    spirit = named[1] if named else "this" if re.match(r"(?i)gain \S+ Power", usual) else None
    if spirit and re.search(_IT, test) and not re.match(r"(?i)this|it\b", spirit):
        usual, other = (effect.replace(spirit, "it") for effect in (usual, other))
        return f"Choose {spirit}. If {test}, {other}. Otherwise, {usual}"
    if spirit:
        test, other = (re.sub(_IT, lambda _: spirit, part, count=1) for part in (test, other))
    elif re.search(_IT, f"{test}, {other}"):
        return found[0]
    return f"If {test}, {other}. Otherwise, {usual}"


def _in_full(other: str, usual: str) -> str:
    """ "+4" or "gain 2" stands for the usual effect with that number."""
    number = re.fullmatch(r"(?i)(gain )?([+-]?\w+)( Power| Slava| cards)?", other)
    amounts = list(re.finditer(_AMOUNT, usual))
    if (
        not number
        or len(amounts) != 1
        or (number[1] and (number[3] or not usual.lower().startswith("gain ")))
    ):
        return other
    [amount] = amounts
    if number[3] and not number[3].lower().startswith(amount[1].lower()):
        return other
    return f"{usual[: amount.start()]}{number[2]}{amount[1]}{usual[amount.end() :]}"


INSTEAD = tuple(Idiom(example, rf"{_USUAL}{form}(?=\.|$)", _turned) for example, form in _FORMS.items())

"""Sentences whose costs and trigger are apart, or out of their usual place."""

import re
from collections.abc import Iterator

from overhand.cards.text.english import OPENERS
from overhand.cards.text.sentences import Sentence

_SECOND_HEAD = re.compile(rf"(?i)([^:]+): (?:passive ?[:-] )?((?:{'|'.join(OPENERS)}|upkeep|activate)\b.+)")
_BRACKETED = re.compile(r"[(\[]([^()\[\]]+)[)\]] ([^:]+)")
_REPEATED = re.compile(
    r"(?i)([^:]+: )?((?:(?!\b(?:and|then)\b)[^:])+?),? "
    r"((?:each|every) turn"
    r"|(?:at|during|on) (?:the \w+ of )?(?:each of )?(?:your|each|the) (?:turns?|upkeep[\w ]*))"
)


def rejoined(sentence: str, *, first: bool) -> Iterator[str]:
    """`sentence` with all that comes before its effects in one list, if it can be put so.

    Unless it is the `first` ability or has a head, "... each turn" could go on from the one before.
    """
    if found := _SECOND_HEAD.fullmatch(sentence):
        yield f"{found[1]}, {found[2]}"
    if found := _BRACKETED.fullmatch(sentence):
        yield f"{found[1]}: {found[2]}"
    if (found := _REPEATED.fullmatch(sentence)) and (found[1] or first) and "the turn" not in found[3]:
        yield f"{found[1] or ''}{found[3]}: {found[2]}"
        if found[1]:
            yield f"{found[1][:-2]}, {found[3]}: {found[2]}"


def with_a_comma(sentence: Sentence) -> Iterator[str]:
    """`sentence` with the comma that it lacks after its trigger or condition, wherever that could end."""
    words, ends = sentence.words, set[int]()
    for at in range(sentence.size):
        if at and words[at - 1] not in (":", "-", ","):
            continue
        if words[at] in OPENERS:
            ends |= {match.end for match in sentence.kind("trigger", at)}
        for start in sentence.after(at, "if", "while", "as long as"):
            ends |= {match.end for match in sentence.kind("condition", start)}
    for end in () if any(words[end] in (",", ":", "-") for end in ends) else sorted(ends):
        if end < sentence.size:
            cut = sentence.tokens[end - 1].end()
            yield f"{sentence.text[:cut]},{sentence.text[cut:]}"

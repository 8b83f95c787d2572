"""Turns of phrase that say what a game's own words can say, and are reworded before the text is read."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

SENTENCE = r'(?:^|(?<=\. )|(?<=\." ))'
"""Where a sentence starts."""
LAST_OF_ABILITY = r"(?=\.?$|\. (?:[^.]*:|when|at the ))"
"""Where a sentence ends, if no other goes on from it."""

_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
NUMBER = rf"(?:[0-9]{{1,3}}|{'|'.join(_NUMBERS)})\b"


@dataclass(frozen=True)
class Idiom:
    """Text that matches `pattern`, in any case, is read as `meaning`, which is as for `re.sub`.

    In the pattern, `{name}` stands for the card's name. `on` limits the idiom to some card types, or to a
    card of that name. `example` is shown on the game's page.
    """

    example: str
    pattern: str
    meaning: str | Callable[[re.Match[str]], str]
    on: Sequence[str] = ()

    def reword(self, text: str, name: str) -> str:
        def meant(found: re.Match[str]) -> str:
            if text.count('"', 0, found.start()) % 2:  # within a name
                return found[0]
            return found.expand(self.meaning) if isinstance(self.meaning, str) else self.meaning(found)

        # Most cards never name themselves, and so can share one compiled pattern.
        own = re.escape(name) if name and name.casefold() in text.casefold() else "(?!)"
        return re.sub(self.pattern.replace("{name}", own), meant, text, flags=re.I)


def reworded(idioms: Sequence[Idiom], text: str, type: str, name: str) -> str:
    for idiom in idioms:
        if not idiom.on or type in idiom.on or name.title() in idiom.on:
            text = idiom.reword(text, name)
    return text


def _beyond(found: re.Match[str]) -> str:
    word = found[2].lower()
    number = int(word) if word.isdecimal() else _NUMBERS.index(word)
    return f"{number + 1} or more" if found[1].lower() in ("more", "greater") else f"{number - 1} or less"


BOUNDS = (
    Idiom("at least 3", rf"\b(?:at least|no (?:less|fewer) than) ({NUMBER})", r"\1 or more"),
    Idiom("at most 3", rf"\b(?:at most|no (?:more|greater) than) ({NUMBER})", r"\1 or less"),
    Idiom("fewer than 3", rf"\b(less|fewer|more|greater) than ({NUMBER})", _beyond),
)
"""For a game that writes its limits as "3 or more"."""

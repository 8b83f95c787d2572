"""One spelling for all the ways in which people and their programs type the same thing."""

import difflib
import numbers
import re
import unicodedata
from collections.abc import Iterable

import numpy as np

MAX_NAME = 60
FORMULA_MARKS = ("=", "+", "-", "@")
"""A spreadsheet runs a cell that starts with one of these."""

_PLAIN = str.maketrans(
    dict.fromkeys("\u2018\u2019\u201a\u201b\u2032\u00b4", "'")
    | dict.fromkeys("\u201c\u201d\u201e\u201f\u00ab\u00bb", '"')
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-")
    | dict.fromkeys("\u200b\u200e\u200f\u2060\ufeff\u00ad", "")
)
_MINOR_WORDS = frozenset(["a", "an", "and", "at", "by", "for", "from", "in", "of", "on", "or", "the", "to"])
_ROMAN = re.compile(r"x{0,3}(ix|iv|v?i{0,3})")
_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)*")


def tidy(text: str) -> str:
    """`text` with plain quotes, dashes and digits, and single spaces."""
    return " ".join(unicodedata.normalize("NFKC", text.translate(_PLAIN)).translate(_PLAIN).split())


def as_typed(name: str) -> str:
    """Like `tidy`, but signs such as ² and № stay."""
    return " ".join(unicodedata.normalize("NFC", name.translate(_PLAIN)).split())


def fold(text: str) -> str:
    """What is compared when two names are."""
    return tidy(text).casefold()


def fold_heading(text: str) -> str:
    """What is compared when two headings are: `Reborn Cost` is `reborn_cost`."""
    return re.sub(r"[\W_]", "", fold(text))


def title(name: str) -> str:
    """A name in title case, whatever case it was typed in. Fingerprints depend on every detail of it."""

    def capitalise(match: re.Match[str]) -> str:
        word = match[0].lower()
        if _ROMAN.fullmatch(word):
            return word.upper()
        if word in _MINOR_WORDS and match.start() > 0 and match.end() < len(match.string):
            return word
        stem = 2 if re.match("(mc|o')...", word) else 0
        spelled = word[:stem].capitalize() + word[stem:].capitalize()
        return spelled if spelled.lower() == word else word

    return _WORD.sub(capitalise, tidy(tidy(name).lower()))


def cell_text(value: object) -> str:
    """A workbook's or a data frame's cell as a person would type it: 3.0 is "3", and NaN is ""."""
    if isinstance(value, np.ndarray):
        value = value.tolist()
    if isinstance(value, list | tuple):
        return ", ".join(map(_scalar_text, value))
    return _scalar_text(value)


def _scalar_text(value: object) -> str:
    if isinstance(value, str | bool):
        return str(value)
    if isinstance(value, int) and value.bit_length() > 128:
        return "(a huge number)"  # Python refuses to spell out the longest ones
    if value is None or str(value) in ("nan", "NaN", "<NA>", "NaT"):
        return ""
    # Spreadsheets show 15 digits, which hides what a formula's rounding left behind.
    return f"{float(value):.15g}" if isinstance(value, numbers.Real) else str(value)


def near(word: str, choices: Iterable[str], *, likeness: float = 0.8) -> str | None:
    """The choice that `word` is, or is very likely a slip for."""
    spellings = {fold_heading(choice[:100]): choice for choice in choices}
    matches = difflib.get_close_matches(fold_heading(word[:100]), spellings, n=1, cutoff=likeness)
    return spellings[matches[0]] if matches and matches[0] else None


def quote(text: object) -> str:
    """Users' text for a message: short, and with control characters spelled out."""
    shown = str(text)
    return repr(shown if len(shown) <= 80 else shown[:77] + "...")


def some(texts: Iterable[str], most: int = 12) -> str:
    """Users' texts for a message, each once."""
    distinct = list(dict.fromkeys(texts))
    more = f" and {len(distinct) - most:,} more" if len(distinct) > most else ""
    return ", ".join(map(quote, distinct[:most])) + more


def count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"

"""The kinds of value that fill a phrase's slots and a sheet's columns."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping
from decimal import Decimal
from typing import TYPE_CHECKING, Any

from overhand.cards.problems import Unreadable
from overhand.cards.spelling import MAX_NAME, fold, quote, title
from overhand.errors import suggest

if TYPE_CHECKING:
    from overhand.cards.phrases import Phrase

Names = Mapping[str, tuple[str, str]]
"""The name and type of each card in the set, by its folded name."""

_NUMBER = re.compile(r"[+-]?[0-9]{1,40}(?:[.,][0-9]{1,40})?(?:[eE][+-]?[0-9]{1,3})?")
_JOINERS = re.compile("[\u200c\u200d]")  # Persian words and some emoji are spelled with these
_THOUSANDS = re.compile(r"[+-]?[1-9][0-9]{0,2}[.,][0-9]{3}")


class Slot(ABC):
    """A kind of value."""

    default: Any = None
    """The value when none is written. With None, one must be."""
    blank: Any = None
    """What a card holds in a column that it does not have."""
    phrases: tuple[Phrase, ...] = ()
    """The phrases that can fill it."""

    @abstractmethod
    def read(self, text: str, names: Names) -> Any:
        """The value that tidied `text` spells. Raises `Unreadable`."""

    @abstractmethod
    def describe(self) -> str:
        """What can be written here, for the docs and for messages."""

    def spell(self, value: Any) -> Any:
        """`value` as a cell holds it."""
        return value


class Number(Slot):
    """A whole number from `low` to `high`. In text, one of `amounts` can stand in its place."""

    blank = 0

    def __init__(
        self, low: int, high: int, *amounts: Phrase, signed: bool = False, default: int | None = None
    ) -> None:
        self.low, self.high, self.phrases, self.default = low, high, amounts, default
        self.signed = signed or low < 0

    def read(self, text: str, names: Names) -> int:
        advice = f"Write a whole number from {self.describe()}."
        if _THOUSANDS.fullmatch(text):
            raise Unreadable(f"{quote(text)} could have decimals or thousands. {advice}")
        if not _NUMBER.fullmatch(text) or (number := Decimal(text.replace(",", "."))) != int(number):
            raise Unreadable(f"{quote(text)} is not a whole number. {advice}")
        if not self.low <= number <= self.high:
            raise Unreadable(f"{quote(text)} is out of range. {advice}")
        return int(number)

    def describe(self) -> str:
        return f"{self.low:+} to {self.high:+}" if self.signed else f"{self.low} to {self.high}"


class Words(Slot):
    """One of a few fixed words, given back as it is declared. "Nav|underworld" is "Nav" in two spellings."""

    def __init__(self, *words: str, default: str | None = None) -> None:
        self.spellings = {word.split("|")[0]: word.split("|") for word in words}
        self.words, self.default = tuple(self.spellings), default

    def read(self, text: str, names: Names) -> str:
        for word, spellings in self.spellings.items():
            if {fold(text), fold(text).rstrip(".")} & set(map(fold, spellings)):
                return word
        raise Unreadable(f"{quote(text)} is not known here. {suggest(text, self.words)}")

    def describe(self) -> str:
        return ", ".join(" or ".join(spellings) for spellings in self.spellings.values())


class OneOf(Slot):
    """One of some phrases, given back as a `Term`. A `default` is one of them that needs no slot filled."""

    def __init__(self, *phrases: Phrase, default: Phrase | None = None) -> None:
        self.phrases = phrases if default is None or default in phrases else (*phrases, default)
        self.default = None if default is None else default.term()

    def read(self, text: str, names: Names) -> Any:
        raise TypeError("OneOf fills a slot of a phrase, never a column.")

    def describe(self) -> str:
        return ", ".join(phrase.outline for phrase in self.phrases)


class Effects(Slot):
    """The rest of the sentence, as a tuple of the `Term`s of verbs that hold no effects themselves."""

    def read(self, text: str, names: Names) -> Any:
        raise TypeError("Effects fill a slot of a verb, never a column.")

    def describe(self) -> str:
        return "effects, to the end of the sentence"


class Modes(Effects):
    """From two to `most` alternatives, each a tuple of effects."""

    def __init__(self, most: int = 2) -> None:
        self.most = most

    def describe(self) -> str:
        return f"a colon, then up to {self.most} sets of effects with `; or` between"


class Label(Slot):
    """A name that the set makes up, given back in title case. In text it stands in double quotes."""

    def read(self, text: str, names: Names) -> str:
        name = title(text)
        if len(name) > MAX_NAME:
            raise Unreadable(f"{quote(text)} is longer than the limit of {MAX_NAME} characters.")
        visible = _JOINERS.sub("", name).isprintable()
        if not name[:1].isalnum() or name[-1] in ",;" or not visible or '"' in name:
            raise Unreadable(
                f"{quote(text)} cannot be a name. A name starts with a letter or a digit, "
                "does not end with a separator, and has no double quotes or control characters."
            )
        return name

    def describe(self) -> str:
        return "a name"


class BareLabel(Label):
    """A `Label` that needs no quotes if it is one capitalised word that means nothing else in the game."""


class CardName(Slot):
    """The name of a card in the set, of one of `types` if any are given. It is printed in double quotes."""

    def __init__(self, *types: str) -> None:
        self.types = types

    def read(self, text: str, names: Names) -> str:
        if fold(text) not in names:
            fitting = [name for name, type in names.values() if not self.types or type in self.types]
            raise Unreadable(f"The set has no card {quote(text)}. {suggest(text, fitting)}")
        name, type = names[fold(text)]
        if self.types and type and type not in self.types:
            raise Unreadable(f"{quote(name)} is of type {type}. Write {self.describe()}.")
        return name

    def describe(self) -> str:
        return f"the name of a card of type {' or '.join(self.types)}" if self.types else "a card's name"


class ListOf(Slot):
    """A column of up to `most` words or names, repeats allowed, given back as a sorted tuple."""

    default = blank = ()

    def __init__(self, item: Slot, *, most: int) -> None:
        self.item, self.most = item, most

    def read(self, text: str, names: Names) -> tuple[Any, ...]:
        if fold(text) in names:
            return (self.item.read(text, names),)
        values = [value for part in re.split(r"[,;+/|]", text) for value in self._items(part.strip(), names)]
        if len(values) > self.most:
            raise Unreadable(f"{quote(text)} lists {len(values)}, and the most is {self.most}.")
        return tuple(sorted(values, key=lambda value: title(value) if isinstance(value, str) else value))

    def _items(self, part: str, names: Names) -> list[Any]:
        """One item, or else several with only spaces between them."""
        try:
            return [self.item.read(part, names)] if part else []
        except Unreadable:
            return [self.item.read(word, names) for word in part.split()]

    def describe(self) -> str:
        return f"up to {self.most}, with commas between, each {self.item.describe()}"

    def spell(self, value: Any) -> str:
        return ", ".join(map(str, value))

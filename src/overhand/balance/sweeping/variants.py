"""The number that a sweep varies, and the field at each of its values."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from typing import Any

from overhand.balance.fields import Field
from overhand.cards import Card
from overhand.cards.spelling import fold_heading, quote
from overhand.engine.checks import shown, whole_number
from overhand.errors import CardError, DeckError, OptionError, suggest

MOST_VALUES = 50
_LARGEST = 10**9
_NUMBER = re.compile(r"(?<![\w.])[0-9]+\b")
TEXT = "text"


@dataclass(frozen=True)
class Dial:
    """A card's column, a number in its text, or an option."""

    field: Field
    now: int | None
    card: Card | None = None
    column: str | None = None
    number: int | None = None
    """Which number of the text, from 1."""
    option: str | None = None

    @classmethod
    def of(
        cls, field: Field, card: str | None, column: str | None, number: int | None, option: str | None
    ) -> Dial:
        if option is not None and (card, column, number) == (None, None, None):
            options = field.game.options
            if not isinstance(option, str) or option not in options:
                raise OptionError(
                    f"{field.game.id} has no option {shown(option)}. {suggest(option, options)}"
                )
            if not (options[option] is None or type(options[option]) is int):
                raise OptionError(
                    f"The option {option} is not a number. Use compare to try another value of it."
                )
            return cls(field, options[option], option=option)
        if option is not None or card is None or (column is None and number is None):
            raise OptionError("A sweep varies one number: give a card and its column, or else an option.")
        found = field.card(card)
        cells = {name: value for name, value in found.columns if type(value) is int}
        cells = {
            one.name: cells[one.name]
            for one in field.format.columns
            if one.name in cells and one.applies_to(found.type)
        }
        names = {fold_heading(name): name for name in (*cells, TEXT)}
        if (name := names.get(fold_heading(str(TEXT if column is None else column)))) is None:
            hint = suggest(column, names.values())
            raise OptionError(f"{quote(found.name)} has no number in a column {shown(column)}. {hint}")
        if name == TEXT:
            number = _which_number(found, number)
            return cls(field, int(_NUMBER.findall(found.text)[number - 1]), found, name, number)
        if number is not None:
            raise OptionError(f"number picks one of the numbers in a card's text, not in its {name}.")
        return cls(field, cells[name], found, name)

    @property
    def label(self) -> str:
        if self.card is None:
            return str(self.option)
        if self.column == TEXT:
            return f'N in {self.card.name}\'s "{self._text("N")}"'
        return f"{self.card.name}'s {self.column}"

    def at(self, value: int) -> Field:
        if self.card is None:
            return self.field.with_option(str(self.option), value)
        cell = {str(self.column): self._text(value) if self.column == TEXT else value}
        rows = [card.to_json() | (cell if card is self.card else {}) for card in self.field.cards]
        try:
            return self.field.with_cards(self.field.format.compile(rows))
        except (CardError, DeckError) as error:
            raise type(error)(f"{self.label} cannot be {value}. {error}") from None

    def _text(self, value: object) -> str:
        assert self.card
        match = list(_NUMBER.finditer(self.card.text))[(self.number or 1) - 1]
        return f"{self.card.text[: match.start()]}{value}{self.card.text[match.end() :]}"


def _which_number(card: Card, number: int | None) -> int:
    if not (count := len(_NUMBER.findall(card.text))):
        raise OptionError(f"The text of {quote(card.name)} has no number: {quote(card.text)}.")
    if number is None and count > 1:
        places = iter(range(1, count + 1))
        marked = _NUMBER.sub(lambda match: f"{match[0]}[#{next(places)}]", card.text)
        raise OptionError(
            f"The text of {quote(card.name)} has {count} numbers. Pick one with number: {marked}"
        )
    return whole_number("number", 1 if number is None else number, 1, count)


def checked_values(values: Any) -> list[int]:
    """In rising order, each once."""
    if not isinstance(values, Iterable) or isinstance(values, str | bytes):
        raise OptionError(f"values must be some whole numbers, such as range(1, 6), not {shown(values)}.")
    listed = list(islice(values, MOST_VALUES + 1))
    if not 1 <= len(listed) <= MOST_VALUES:
        raise OptionError(f"A sweep takes from 1 to {MOST_VALUES} values.")
    return sorted({whole_number("Each value", value, -_LARGEST, _LARGEST) for value in listed})

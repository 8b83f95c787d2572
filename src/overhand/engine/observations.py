"""What each number of an observation is: its kind, its range, its name and the card that it is about."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from functools import cached_property
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from overhand.errors import OptionError

WIDE_BASE = 128
WIDEST = WIDE_BASE * WIDE_BASE - 1
ANY_CARD = "*"
"""Stands for the card in the role of an entry or an action."""


@dataclass(frozen=True)
class Field:
    """One field of `observation_dtype`. Every range holds 0, which a finished row is full of."""

    kind: Literal["count", "flag", "id", "bits"]
    """An amount; 0 or 1; a number that names something and whose size means nothing; a flag in each bit."""
    low: int
    high: int
    _: KW_ONLY
    wide: bool = False
    """Whether each number takes two entries, as `first + 128 * second`. The range is the whole number's."""
    names_card: bool = False
    """Whether an id is 1 + a card's index, or 0 for none. It is negated for another player's if `low` < 0."""
    labels: tuple[str, ...] = ()
    """What the ids from `low` up stand for, where that depends on the card set."""
    card_axis: int | None = None
    """The axis of the field that runs over cards, if one does."""
    cards: tuple[int, ...] | None = None
    """The cards along that axis, unless they are those from index 0 up."""
    columns: tuple[int, ...] = ()
    """For a part of a field whose last axis holds numbers of several kinds: where it lies on that axis."""

    def in_columns(self, *columns: int) -> Field:
        return replace(self, columns=columns)

    def by_card(self, axis: int, cards: Sequence[int] | None = None) -> Field:
        return replace(self, card_axis=axis, cards=None if cards is None else tuple(cards))


FLAG = Field("flag", 0, 1)
UNDESCRIBED = Field("count", -128, 127)


def count(high: int, *, low: int = 0) -> Field:
    return Field("count", low, high)


def wide_count(high: int = WIDEST, *, low: int = 0) -> Field:
    return Field("count", low, high, wide=True)


def one_of(high: int, *, low: int = 0, labels: Sequence[str] = ()) -> Field:
    return Field("id", low, high, labels=tuple(labels))


def card_id(cards: int, *, signed: bool = False) -> Field:
    return Field("id", -cards * signed, cards, wide=True, names_card=True)


def bits(used: int = 8) -> Field:
    """The lowest `used` bits of each entry. With all eight, the sign is one of them."""
    return Field("bits", -128, 127) if used == 8 else Field("bits", 0, 2**used - 1)


def leaves(dtype: np.dtype[np.void]) -> dict[str, NDArray[np.intp]]:
    """Each int8 field by its dotted path, with the places of its entries in the shape of the field."""

    def walk(
        part: np.dtype[np.generic], starts: NDArray[np.intp], path: str
    ) -> Iterator[tuple[str, NDArray[np.intp]]]:
        element = part.base
        steps = element.itemsize * np.arange(int(np.prod(part.shape))).reshape(part.shape)
        places = np.add.outer(starts, steps)
        if element.fields is None:
            yield path, np.asarray(places)
        for name, (inner, offset, *_) in (element.fields or {}).items():
            yield from walk(inner, places + offset, f"{path}.{name}" if path else name)

    return dict(walk(dtype, np.zeros((), np.intp), ""))


def _in_parts(
    entries: Mapping[str, NDArray[np.intp]], fields: Mapping[str, Field]
) -> dict[str, NDArray[np.intp]]:
    """The leaves, with each one that is described by its columns cut into those parts."""
    parts: dict[str, dict[str, NDArray[np.intp]]] = {path: {} for path in entries}
    for path, field in fields.items():
        if field.columns and (whole := path.rpartition(".")[0]) in entries:
            columns = list(field.columns) if field.wide else field.columns[0]
            parts[whole][path] = entries[whole][..., columns]
    return {
        path: places
        for whole in entries
        for path, places in (parts[whole] or {whole: entries[whole]}).items()
    }


class ObservationSpec(Mapping[str, Field]):
    """A `Field` for each field of an observation. Those inside a struct have paths such as "units.atk"."""

    def __init__(
        self, dtype: np.dtype[np.void], fields: Mapping[str, Field] | None, card_names: Sequence[str]
    ) -> None:
        self._entries = _in_parts(leaves(dtype), fields or {})
        if fields is not None and (missing := [path for path in self._entries if path not in fields]):
            raise OptionError(f"observation_fields does not describe {', '.join(missing)}.")
        self._fields = {path: UNDESCRIBED if fields is None else fields[path] for path in self._entries}
        self._size = dtype.itemsize
        self._card_names = card_names

    def __getitem__(self, path: str) -> Field:
        return self._fields[path]

    def __iter__(self) -> Iterator[str]:
        return iter(self._fields)

    def __len__(self) -> int:
        return len(self._fields)

    def __repr__(self) -> str:
        return f"ObservationSpec({self._fields!r})"

    def entries(self, path: str) -> NDArray[np.intp]:
        """Where a field lies in an observation: `observation[spec.entries(path)]` is its value."""
        return self._entries[path].copy()

    @property
    def low(self) -> NDArray[np.int8]:
        """(observation_size,): the least that each entry can be."""
        return self._bound("low")

    @property
    def high(self) -> NDArray[np.int8]:
        """(observation_size,): the most."""
        return self._bound("high")

    @cached_property
    def names(self) -> tuple[str, ...]:
        """Each entry's, such as "cards.hand[0, Marsh Lantern]". Another card set has the same for it."""
        return self._spelt(self._card_names)

    @cached_property
    def _roles(self) -> tuple[str, ...]:
        """The names without their cards."""
        return self._spelt([ANY_CARD] * len(self._card_names))

    @cached_property
    def _cards(self) -> NDArray[np.int16]:
        cards = np.full(self._size, -1, np.int16)
        for path, field in self.items():
            if field.card_axis is not None:
                along = np.moveaxis(self._entries[path], field.card_axis, -1)
                cards[along] = range(along.shape[-1]) if field.cards is None else field.cards
        cards.flags.writeable = False
        return cards

    def _bound(self, end: str) -> NDArray[np.int8]:
        bounds = np.zeros(self._size, np.int8)
        for path, field in self.items():
            places, number = self._entries[path].reshape(-1), getattr(field, end)
            if field.wide:
                bounds[places[::2]] = np.clip(number, 1 - WIDE_BASE, WIDE_BASE - 1)
                bounds[places[1::2]] = int(number / WIDE_BASE)
            else:
                bounds[places] = number
        return bounds

    def _spelt(self, card_names: Sequence[str]) -> tuple[str, ...]:
        names = [""] * self._size
        for path, field in self.items():
            for index, place in np.ndenumerate(self._entries[path]):
                parts = [str(i) for i in index]
                if field.card_axis is not None:
                    parts[field.card_axis] = card_names[self._cards[place]]
                names[place] = f"{path}[{', '.join(parts)}]" if parts else path
        return tuple(names)

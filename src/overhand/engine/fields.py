"""Reading JSON that a person may have typed: every error says where it is and what would fit."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, NoReturn

from overhand.engine.checks import shown, whole_number
from overhand.errors import InvalidState, suggest

_REQUIRED: Any = object()


class Fields:
    """One JSON value and the path to it. Index it for its parts, then ask for the type that you want."""

    def __init__(self, value: Any, path: str) -> None:
        self.value = value
        self.path = path
        self._asked: dict[str, None] = {}
        self._parts: list[Fields] = []

    def fail(self, problem: str) -> NoReturn:
        raise InvalidState(f"{self.path} {problem}")

    def __getitem__(self, key: str) -> Fields:
        return self.get(key, _REQUIRED)

    def get(self, key: str, default: Any) -> Fields:
        """The part under `key` of an object, or `default` in its place."""
        found = self.mapping().get(key, default)
        if found is _REQUIRED:
            self.fail(f"lacks {key!r}. It has: {shown(list(self.value))}.")
        self._asked[key] = None
        return self._part(found, f"{self.path}.{key}")

    def mapping(self) -> dict[str, Any]:
        if not isinstance(self.value, dict):
            self.fail(f"must be an object, not {shown(self.value)}.")
        return self.value

    def entries(self) -> list[tuple[Fields, Fields]]:
        """The keys and values of an object whose keys are data, such as card names."""
        return [(Fields(key, f"a key of {self.path}"), self[key]) for key in self.mapping()]

    def items(self, length: int | None = None, *, at_most: int | None = None) -> list[Fields]:
        """The parts of a list, which has exactly `length` or else `at_most` of them."""
        if not isinstance(self.value, list):
            self.fail(f"must be a list, not {shown(self.value)}.")
        if length is not None and len(self.value) != length:
            self.fail(f"must have {length} entries, not {len(self.value)}.")
        if at_most is not None and len(self.value) > at_most:
            self.fail(f"may have at most {at_most} entries, not {len(self.value)}.")
        return [self._part(item, f"{self.path}[{i}]") for i, item in enumerate(self.value)]

    def integer(self, low: int, high: int, *, null: int | None = None) -> int:
        """A whole number in a range. If `null` is given, it stands for a JSON null."""
        if self.value is None and null is not None:
            return null
        return whole_number(self.path, self.value, low, high, InvalidState)

    def flag(self) -> bool:
        if not isinstance(self.value, bool):
            self.fail(f"must be true or false, not {shown(self.value)}.")
        return self.value

    def text(self) -> str:
        if not isinstance(self.value, str):
            self.fail(f"must be text, not {shown(self.value)}.")
        return self.value

    def index_in(self, names: Sequence[str], *, null: int | None = None) -> int:
        """Which of `names` this is. If `null` is given, it stands for a JSON null."""
        if self.value is None and null is not None:
            return null
        if self.text() not in names:
            self.fail(f"cannot be {shown(self.value)}. {suggest(self.value, names)}")
        return names.index(self.value)

    def bit_set(self, names: Sequence[str]) -> int:
        """A list of different `names`, as one bit for each."""
        return self._as_bits(item.index_in(names) for item in self.items())

    def number_set(self, size: int) -> int:
        """A list of different numbers below `size`, as one bit for each."""
        return self._as_bits(item.integer(0, size - 1) for item in self.items())

    def refuse_unread(self) -> None:
        """Fail on any key that nobody asked for, here or below: it is a typo, and would be lost."""
        asked: dict[int, dict[str, None]] = {}
        everything = [self]
        for part in everything:
            everything += part._parts
            asked.setdefault(id(part.value), {}).update(part._asked)
        for part in everything:
            known = asked[id(part.value)]
            for key in part.value if known else ():
                if key not in known:
                    part.fail(f"has an unknown field {shown(key)}. {suggest(key, known)}")

    def _as_bits(self, indexes: Iterable[int]) -> int:
        bits = 0
        for position, index in enumerate(indexes):
            if bits >> index & 1:
                self.fail(f"has {shown(self.value[position])} twice.")
            bits |= 1 << index
        return bits

    def _part(self, value: Any, path: str) -> Fields:
        self._parts.append(Fields(value, path))
        return self._parts[-1]

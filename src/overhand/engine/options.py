"""The keyword options of `make`: each game lists its own, and they are checked here."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from overhand.engine.checks import one_of, whole_number
from overhand.errors import OptionError, suggest


@dataclass(frozen=True)
class Option:
    name: str
    default: Any
    help: str
    check: Callable[[Any], Any]
    """Returns the value in its one plain JSON form, or raises OptionError."""
    added_later: bool = False
    """True for one that a released game has gained. At its default it then changes no fingerprint."""


def integer(name: str, default: int | None, low: int, high: int, help: str) -> Option:
    """A whole number from `low` to `high`; also None, if that is its default."""

    def check(value: Any) -> int | None:
        return None if value is None and default is None else whole_number(name, value, low, high)

    return Option(name, default, help, check)


def flag(name: str, default: bool, help: str, *, added_later: bool = False) -> Option:
    def check(value: Any) -> bool:
        if not isinstance(value, bool | np.bool_):
            raise OptionError(f"{name} must be True or False, not {value!r}.")
        return bool(value)

    return Option(name, default, help, check, added_later)


def choice(name: str, choices: Sequence[str], help: str) -> Option:
    """One of some words; the first is the default."""
    return Option(name, choices[0], help, lambda value: one_of(name, value, choices))


def resolve(game: str, known: Sequence[Option], given: Mapping[str, Any]) -> dict[str, Any]:
    """A checked value for every known option."""
    names = [option.name for option in known]
    for name in given:
        if name not in names:
            raise OptionError(f"{game} has no option {name!r}. {suggest(name, names)}")
    return {option.name: option.check(given.get(option.name, option.default)) for option in known}

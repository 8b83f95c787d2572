"""Checks on the arguments of public calls."""

import operator
import os
import unicodedata
from collections.abc import Sequence
from numbers import Real
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from overhand.errors import OptionError, OverhandError, suggest

MAX_COUNT = 2**48
"""Bounds game indexes and numbers of rollouts, well inside what one random stream holds."""
MAX_SEED = 2**64 - 1


def shown(value: object) -> str:
    """A value as an error quotes it: never a page of digits or text."""
    if isinstance(value, int) and value.bit_length() > 128:
        return "a huge number"
    text = repr(value.item() if isinstance(value, np.generic) else value)
    return text if len(text) <= 80 else text[:77] + "..."


def caseless(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()


def whole_number(name: str, value: Any, low: int, high: int, error: type[OverhandError] = OptionError) -> int:
    """`value` as an int. Floats and booleans are refused, since they are nearly always slips."""
    if type(value) is int and low <= value <= high:
        return value
    try:
        if not isinstance(value, bool | np.bool_) and low <= (number := operator.index(value)) <= high:
            return number
    except TypeError:
        pass
    raise error(f"{name} must be a whole number from {low:,} to {high:,}, not {shown(value)}.")


def real_number(name: str, value: Any, low: float, high: float) -> float:
    is_number = isinstance(value, Real) and not isinstance(value, bool)
    if not (is_number and low <= value <= high):
        raise OptionError(f"{name} must be a number from {low:g} to {high:g}, not {shown(value)}.")
    return float(value)


def checked_seed(seed: object) -> int:
    return whole_number("seed", seed, 0, MAX_SEED)


def one_of(name: str, value: object, choices: Sequence[str]) -> str:
    if not isinstance(value, str) or value not in choices:
        raise OptionError(f"{name} cannot be {shown(value)}. {suggest(value, choices)}")
    return str(value)


def require_progress(progress: object) -> None:
    if progress is not None and not callable(progress):
        raise OptionError("progress must be a function of the number of games done.")


def file_path(name: str, value: object) -> Path:
    text = os.fspath(value) if isinstance(value, os.PathLike) else value
    if not isinstance(text, str) or not text or "\0" in text:
        raise OptionError(f"{name} must be a path, not {shown(value)}.")
    return Path(text)


def whole_numbers(name: str, values: Any, rows: int, error: type[OverhandError]) -> NDArray[np.int64]:
    """A private copy of one whole number for each row."""
    try:
        array = np.asarray(values)
    except (TypeError, ValueError) as cause:
        raise error(f"{name} must be {rows:,} whole numbers, one for each row: {cause}") from None
    if array.shape != (rows,):
        raise error(f"{name} must have shape ({rows},), one for each row, not {array.shape}.")
    if array.dtype.kind not in "iu" and rows:
        raise error(f"{name} must be whole numbers that fit 64 bits, not {array.dtype} values.")
    if array.dtype == np.uint64:
        array = np.minimum(array, np.uint64(2**63 - 1))  # huge values stay huge instead of turning negative
    return array.astype(np.int64)


def players_by_row(name: str, players: Any, done: NDArray[np.bool_], num_players: int) -> NDArray[np.int8]:
    """One player for each row, given either that or one for them all. A finished row may have -1."""
    if not isinstance(players, list | tuple | range) and np.ndim(players) == 0:
        return np.full(len(done), whole_number(name, players, 0, num_players - 1), np.int8)
    array = whole_numbers(name, players, len(done), OptionError)
    wrong = np.flatnonzero(((array < 0) | (array >= num_players)) & ~(done & (array == -1)))
    if wrong.size:
        row = wrong[0]
        raise OptionError(f"{name} must be from 0 to {num_players - 1}, but row {row} has {array[row]}.")
    return array.astype(np.int8)

"""Calling a user's Python function on a batch, and checking what comes back."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from overhand.errors import OverhandError

_ROUNDING = 1e-3
"""How far past 1 a value may lie, as sums in low precision do."""


def name_of(function: Any) -> str:
    """`module:name` of a function, or of a callable object's class. Text is its own name."""
    if isinstance(function, str):
        return function
    named = function if hasattr(function, "__qualname__") else type(function)
    return f"{named.__module__}:{named.__qualname__}"


def ask(
    who: str,
    function: Callable[..., Any],
    observations: NDArray[np.int8],
    masks: NDArray[np.bool_],
    **more: Any,
) -> Any:
    try:
        return function(observations, masks, **more)
    except Exception as cause:
        raise OverhandError(f"{who} raised {cause!r}.") from cause


def as_priors(who: str, priors: Any, shape: tuple[int, ...]) -> NDArray[np.float32]:
    array = _as_floats(who, "priors", priors, shape)
    if not (array.min() >= 0 and array.max() < np.inf):
        _refuse(who, array, (array >= 0) & (array < np.inf), "a prior", "a probability, not a logit")
    return array


def as_values(who: str, values: Any, rows: int) -> NDArray[np.float32]:
    array = _as_floats(who, "values", values, (rows,))
    if not (fine := np.abs(array) <= 1 + _ROUNDING).all():
        _refuse(who, array, fine, "a value", "from -1 to 1")
    return array.clip(-1, 1)


def _as_floats(who: str, what: str, answer: Any, shape: tuple[int, ...]) -> NDArray[np.float32]:
    try:
        array = np.asarray(answer)
    except Exception as cause:
        raise OverhandError(f"{who} returned {what} that are not an array: {cause}") from cause
    if array.dtype.kind not in "fiub":
        raise OverhandError(f"{who} must return {what} as numbers, not {array.dtype} values.")
    if array.shape != shape and not (len(shape) == 1 and array.shape == (*shape, 1)):
        raise OverhandError(f"{who} must return {what} of shape {shape}, not {array.shape}.")
    return np.require(array.reshape(shape), np.float32, ["C", "A"])


def _refuse(who: str, array: NDArray[np.float32], fine: NDArray[np.bool_], what: str, rule: str) -> None:
    where = tuple(np.argwhere(~fine)[0])
    found = "NaN" if np.isnan(array[where]) else f"{array[where]:g}"
    raise OverhandError(f"{who} returned {found} as {what} in row {where[0]}; it must be {rule}.")

"""Evaluators that Numba compiles: `(state, tables, player, rng) -> value`."""

import math
from functools import lru_cache
from typing import Any, NoReturn

import numba
import numpy as np
from numba import types
from numba.core.errors import NumbaError

from overhand.engine.internals import (
    own_tables,
    record_of,
)
from overhand.engine.layout import layout_of
from overhand.engine.registry import definition_named
from overhand.engine.state import State
from overhand.errors import OptionError, OverhandError
from overhand.jit.guards import heeding_ctrl_c, naming_unknown_fields
from overhand.jit.random import RNG, keyed_rng


@lru_cache(maxsize=64)
def compile_evaluator(evaluator: Any, game: str, state_dtype: np.dtype[np.void]) -> Any:
    """A `cfunc` of the type ValueFunction in `_core/search/walker.pxi`."""
    checked = numba.njit(evaluator.py_func, boundscheck=True)

    def entry(state: Any, tables: Any, player: int, rng: Any) -> float:
        try:
            return float(checked(state, tables, player, rng))
        except Exception:  # which C would swallow
            return math.nan

    layout = layout_of(definition_named(game).extension)
    state, tables, rng = (numba.from_dtype(dtype) for dtype in (state_dtype, layout.tables, RNG))
    try:
        with heeding_ctrl_c(), naming_unknown_fields(f"the evaluator {evaluator.__name__}", game, layout):
            return numba.cfunc(types.float64(state, tables, types.int32, rng))(entry)
    except NumbaError as cause:
        raise OptionError(
            f"Numba cannot compile the evaluator {evaluator.__name__}, which must return a number, "
            f"for {game}:\n{cause}"
        ) from cause


def explain_failure(evaluator: Any, state: State, key: int, answer: float) -> NoReturn:
    """Run the evaluator again where it failed, since compiled code cannot hand its exception to C."""
    who = f"The evaluator {evaluator.__name__}"
    checked = numba.njit(evaluator.py_func, boundscheck=True)
    try:
        with heeding_ctrl_c():
            checked(record_of(state), own_tables(state), state.player, keyed_rng(key))
    except Exception as cause:
        raise OverhandError(f"{who} raised {cause!r}.") from cause
    found = "NaN" if math.isnan(answer) else f"{answer:g}"
    raise OverhandError(f"{who} returned {found} as a value; it must be from -1 to 1.")

"""Compiling kernels and policies, and keeping them in Numba's cache."""

import hashlib
from collections.abc import Callable, Iterable
from pathlib import Path
from types import FunctionType
from typing import Any

import numba
import numpy as np
from numba import types
from numba.core.errors import NumbaError
from numba.extending import overload

from overhand.engine.game import Game
from overhand.engine.internals import (
    definition_of,
    record_of,
    tables_of,
)
from overhand.engine.layout import Layout, layout_of
from overhand.engine.state import State
from overhand.errors import OptionError, suggest
from overhand.jit.intrinsics import read_only
from overhand.jit.random import RNG, keyed_rng

RAISED = -(2**63)
"""What a compiled policy returns when its function raised."""


def _stamp(layout: Layout, folders: Iterable[Path]) -> str:
    """Numba watches only a function's own file, so its cache entry is named for all else that it uses."""
    sources = sorted(source for folder in (Path(__file__).parent, *folders) for source in folder.glob("*.py"))
    digest = hashlib.sha256(repr(layout.constants).encode())
    for source in sources:
        digest.update(source.read_bytes())
    return digest.hexdigest()[:12]


def _with_cache(decorator: Callable[..., Any], function: Any, suffix: str) -> Any:
    function.__qualname__ += f"_{suffix}"
    try:
        return decorator(cache=True)(function)
    except RuntimeError as error:
        if "cannot cache" not in str(error):
            raise
        return decorator()(function)  # there is no source file, or no folder to write to


def kernel(layout: Layout) -> Callable[[Callable[..., Any]], Any]:
    """Decorate a function of one game that Python calls: cached, and run without the GIL."""

    def decorate(function: Callable[..., Any]) -> Any:
        stamp = _stamp(layout, [Path(function.__code__.co_filename).parent])
        return _with_cache(lambda **cache: numba.njit(nogil=True, **cache), function, stamp)

    return decorate


def _as_action(answer: Any) -> int:
    """A policy's answer as an int64. Any other type fails to compile, where a cast would hide the slip."""
    return int(answer)


@overload(_as_action)
def _as_action_in_numba(answer):  # type: ignore[no-untyped-def]  # Numba compares the two signatures
    if isinstance(answer, types.NoneType):  # the function always raises, or forgot to return
        return lambda answer: RAISED
    return (lambda answer: np.int64(answer)) if isinstance(answer, types.Integer) else None


def _entry(state: Any, tables: Any, legal: Any, count: int, rng: Any) -> int:
    """The C entry point of a policy, which is put in the place of `_policy`. C would swallow exceptions."""
    try:
        return _as_action(_policy(state, tables, read_only(numba.carray(legal, count)), rng))
    except Exception:
        return RAISED


_policy: Any = None


def compile_policy(function: Any, game: Game, cached: bool) -> Any:
    """A `cfunc` of the type PolicyFunction in `_core/rollout.pxd`."""
    # A closure could not be cached. A copy of `_entry` that claims the policy's own file can.
    source = function.__code__
    code = _entry.__code__.replace(co_filename=source.co_filename, co_firstlineno=source.co_firstlineno)
    entry = FunctionType(code, {**globals(), "_policy": numba.njit(function, boundscheck=True)})
    entry.__qualname__ = function.__name__
    layout = layout_of(definition_of(game).extension)
    state, tables, rng = (numba.from_dtype(dtype) for dtype in (layout.state, layout.tables, RNG))
    signature = types.int64(state, tables, types.CPointer(types.int32), types.int32, rng)
    try:
        if cached:
            suffix = f"{game.id}_{_stamp(layout, [])}"
            return _with_cache(lambda **cache: numba.cfunc(signature, **cache), entry, suffix)
        return numba.cfunc(signature)(entry)
    except KeyError as cause:  # how Numba meets an unknown field of a record
        fields = [name for record in (state, tables) for name in record.fields]
        raise OptionError(
            f"Numba cannot compile the policy {function.__name__}: {game.id} has no field {cause}. "
            + suggest(cause.args[0], fields)
        ) from None
    except NumbaError as cause:
        if "_as_action" in str(cause):
            raise OptionError(
                f"The policy {function.__name__} must return an action, a whole number."
            ) from None
        raise OptionError(
            f"Numba cannot compile the policy {function.__name__} for {game.id}:\n{cause}"
        ) from cause


def rerun(function: Any, state: State, key: int) -> Exception:
    """What a policy raises on a state: compiled code cannot hand its exception to C."""
    legal = np.array(state.legal_actions(), np.int32)
    tables = tables_of(state.game)
    try:
        answer = numba.njit(function, boundscheck=True)(record_of(state), tables, legal, keyed_rng(key))
    except Exception as error:
        return error
    return (
        TypeError("it returned None, not an action") if answer is None else RuntimeError("an exception, once")
    )

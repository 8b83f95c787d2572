"""Compiling kernels and policies, and keeping them in Numba's cache."""

import hashlib
from collections.abc import Callable
from pathlib import Path
from types import FunctionType
from typing import Any

import numba
import numpy as np
from numba import types
from numba.core.errors import NumbaError
from numba.extending import overload

from overhand.errors import OptionError, suggest
from overhand.game import Game
from overhand.games.layout import layout_of
from overhand.jit._intrinsics import read_only
from overhand.jit.random import RNG, keyed_rng
from overhand.policies import RAISED
from overhand.state import State


def _stamp(game: str) -> str:
    """Numba watches only a function's own file, so its cache entry is named for all else that it uses."""
    package = Path(__file__).parents[1]
    sources = sorted([*package.glob("jit/*.py"), *package.glob(f"games/{game}/**/*.py")])
    digest = hashlib.sha256(repr(layout_of(game).constants).encode())
    for source in sources:
        digest.update(source.read_bytes())
    return digest.hexdigest()[:12]


def _with_cache(decorator: Callable[..., Any], function: Any, game: str) -> Any:
    function.__qualname__ += f"_{game}_{_stamp(game)}"
    try:
        return decorator(cache=True)(function)
    except RuntimeError as error:
        if "cannot cache" not in str(error):
            raise
        return decorator()(function)  # there is no source file, or no folder to write to


def kernel(game: str) -> Callable[[Callable[..., Any]], Any]:
    """Decorate a function of one game that Python calls: cached, and run without the GIL."""
    return lambda function: _with_cache(lambda **cache: numba.njit(nogil=True, **cache), function, game)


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


def compile_policy(function: Any, game: Game, cached: bool, trusted: bool) -> Any:
    """A `cfunc` of the type PolicyFunction in `_core/rollout.pxd`."""
    # A closure could not be cached. A copy of `_entry` that claims the policy's own file can.
    source = function.__code__
    code = _entry.__code__.replace(co_filename=source.co_filename, co_firstlineno=source.co_firstlineno)
    entry = FunctionType(
        code, {**globals(), "_policy": numba.njit(function, boundscheck=not trusted, forceinline=trusted)}
    )
    entry.__qualname__ = function.__name__
    state, tables, rng = (numba.from_dtype(dtype) for dtype in (game.dtype, game._layout.tables, RNG))
    signature = types.int64(state, tables, types.CPointer(types.int32), types.int32, rng)
    try:
        if cached:
            return _with_cache(lambda **cache: numba.cfunc(signature, **cache), entry, game.id)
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
    tables = state.game._tables.copy()[0]
    try:
        answer = numba.njit(function, boundscheck=True)(state._record(), tables, legal, keyed_rng(key))
    except Exception as error:
        return error
    return (
        TypeError("it returned None, not an action") if answer is None else RuntimeError("an exception, once")
    )

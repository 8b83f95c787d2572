"""Compiling kernels and policies, and naming them for the cache."""

import hashlib
from collections.abc import Callable, Iterable
from pathlib import Path
from types import FunctionType
from typing import Any

import numba
import numpy as np
from numba import types
from numba.core.ccallback import CFunc
from numba.core.errors import NumbaError
from numba.extending import overload

from overhand.engine.game import Game
from overhand.engine.internals import (
    definition_of,
    own_tables,
    record_of,
)
from overhand.engine.layout import Layout, layout_of
from overhand.engine.state import State
from overhand.errors import OptionError
from overhand.jit.binding import Binding, unpacker
from overhand.jit.caching import keep_on_disk
from overhand.jit.digests import digest_of
from overhand.jit.guards import heeding_ctrl_c, naming_unknown_fields, require_jit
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


def kernel(layout: Layout) -> Callable[[Callable[..., Any]], Any]:
    """Decorate a function of one game that Python calls: cached, and run without the GIL.

    It becomes None under NUMBA_DISABLE_JIT, and the scalar rules then play the same games.
    """

    def decorate(function: Callable[..., Any]) -> Any:
        if numba.config.DISABLE_JIT:
            return None
        function.__qualname__ += f"_{_stamp(layout, [Path(function.__code__.co_filename).parent])}"
        dispatcher = numba.njit(nogil=True)(function)
        dispatcher.compile = heeding_ctrl_c()(dispatcher.compile)
        keep_on_disk(dispatcher, function)
        return dispatcher

    return decorate


def _as_action(answer: Any) -> int:
    """A policy's answer as an int64. Any other type fails to compile, where a cast would hide the slip."""
    return int(answer)


@overload(_as_action)
def _as_action_in_numba(answer):  # type: ignore[no-untyped-def]  # Numba compares the two signatures
    if isinstance(answer, types.NoneType):  # the function always raises, or forgot to return
        return lambda answer: RAISED
    return (lambda answer: np.int64(answer)) if isinstance(answer, types.Integer) else None


def _entry(state: Any, tables: Any, legal: Any, count: int, rng: Any, bound: Any) -> int:
    """The C entry point of a policy, which is put in the place of `_policy`. C would swallow exceptions."""
    try:
        return _as_action(_policy(state, tables, read_only(numba.carray(legal, count)), rng))
    except Exception:
        return RAISED


def _bound_entry(state: Any, tables: Any, legal: Any, count: int, rng: Any, bound: Any) -> int:
    """The same for a policy with a fifth parameter."""
    try:
        return _as_action(_policy(state, tables, read_only(numba.carray(legal, count)), rng, _unpack(bound)))
    except Exception:
        return RAISED


_policy: Any = None
_unpack: Any = None


def compile_policy(function: Any, game: Game, cached: bool, binding: Binding | None) -> Any:
    """A `cfunc` of the type PolicyFunction in `_core/rollout.pxd`."""
    require_jit(f"The policy {function.__name__}")
    # A closure could not be cached. A copy of `_entry` that claims the policy's own file can.
    source = function.__code__
    code = (_bound_entry if binding else _entry).__code__
    code = code.replace(co_filename=source.co_filename, co_firstlineno=source.co_firstlineno)
    parts = {"_policy": numba.njit(function, boundscheck=True), "_unpack": binding and unpacker(binding.kind)}
    entry = FunctionType(code, globals() | parts)
    entry.__qualname__ = function.__name__
    layout = layout_of(definition_of(game).extension)
    state, tables, rng = (numba.from_dtype(dtype) for dtype in (game.dtype, layout.tables, RNG))
    arguments = (state, tables, types.CPointer(types.int32), types.int32, rng, types.CPointer(types.int64))
    compiled = CFunc(entry, (arguments, types.int64), locals={}, options={})
    if cached and (digest := digest_of(function)):
        entry.__qualname__ += f"_{game.id}_{game.dtype.itemsize}_{_stamp(layout, [])}_{digest}"
        if binding:
            entry.__qualname__ += f"_{binding.digest}"
        keep_on_disk(compiled, entry)
    try:
        with heeding_ctrl_c(), naming_unknown_fields(f"the policy {function.__name__}", game.id, layout):
            compiled.compile()
    except NumbaError as cause:
        if "_as_action" in str(cause):
            raise OptionError(
                f"The policy {function.__name__} must return an action, a whole number."
            ) from None
        raise OptionError(
            f"Numba cannot compile the policy {function.__name__} for {game.id}:\n{cause}"
        ) from cause
    return compiled


def rerun(function: Any, state: State, key: int, *bound: Any) -> Exception:
    """What a policy raises on a state: compiled code cannot hand its exception to C."""
    legal = np.array(state.legal_actions(), np.int32)
    arguments = (record_of(state), own_tables(state), legal, keyed_rng(key), *bound)
    try:
        with heeding_ctrl_c():
            answer = numba.njit(function, boundscheck=True)(*arguments)
    except Exception as error:
        return error
    return (
        TypeError("it returned None, not an action") if answer is None else RuntimeError("an exception, once")
    )

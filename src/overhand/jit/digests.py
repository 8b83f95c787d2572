"""A name for all that goes into a function's machine code, so that a cache never mistakes it for another.

Numba freezes what a function captures, its defaults and the globals that it reads, and does the same for
each function that it calls.
"""

import dis
import hashlib
import pickle
from collections.abc import Iterator
from enum import Enum
from types import CodeType, FunctionType, ModuleType
from typing import Any

import numba
import numpy as np

from overhand.jit.caching import may_be_mislinked

_LIBRARIES = {
    "_operator",
    "builtins",
    "cmath",
    "llvmlite",
    "math",
    "numba",
    "numpy",
    "operator",
    "random",
    "typing",
}
"""What they define changes only with their versions, so its name is enough."""


def digest_of(function: FunctionType) -> str | None:
    """The same in every process. None if the function uses a value that cannot be told from others."""
    digest = hashlib.sha256(np.__version__.encode())
    try:
        for part in _parts(function, [], {}):
            data = part if isinstance(part, bytes) else repr(part).encode()
            digest.update(b"%d:%b" % (len(data), data))
    except Exception:  # pickling may raise anything
        return None
    return digest.hexdigest()[:24]


def _parts(value: Any, names: list[str], seen: dict[Any, int]) -> Iterator[object]:
    """`names` are those that the function in hand mentions: of a module, only they can matter."""
    yield type(value).__qualname__
    if isinstance(value, ModuleType):
        yield value.__name__
        key = (value, *names)
        if not _is_library(value.__name__) and key not in seen:
            seen[key] = len(seen)
            yield from _members(vars(value), names, names, seen)
    elif isinstance(value, np.ndarray | np.generic):
        yield from (value.dtype, value.shape, value.strides, value.tobytes())
    elif value is None or type(value) in (bool, int, float, complex, str, bytes):
        yield value
    elif isinstance(value, np.dtype | numba.types.Type):
        yield str(value)
    elif isinstance(value, tuple | list):
        yield len(value), getattr(value, "_fields", None)
        for item in value:
            yield from _parts(item, names, seen)
    elif isinstance(value, set | frozenset):
        yield sorted(map(repr, value))
    elif isinstance(value, dict):
        yield from _parts(list(value.items()), names, seen)
    elif isinstance(value, CodeType):
        yield from (value.co_code, value.co_exceptiontable, value.co_argcount, value.co_kwonlyargcount)
        yield value.co_names, value.co_varnames, value.co_freevars
        yield from _parts(value.co_consts, names, seen)
    elif isinstance(value, Enum):
        yield from _parts((value.name, type(value)), names, seen)
    elif isinstance(value, type) and issubclass(value, Enum):
        yield from _parts({name: member.value for name, member in value.__members__.items()}, names, seen)
    elif isinstance(value, type) and issubclass(value, tuple):
        yield getattr(value, "_fields", None), getattr(value, "_field_defaults", None)
    elif hasattr(value, "py_func"):  # compiled by Numba
        if may_be_mislinked(value):
            raise TypeError("Another process may have given its machine code's name to other code.")
        fixed = [] if value._can_compile else value.nopython_signatures
        yield from map(str, fixed)
        yield from _parts((value.targetoptions, dict(value.locals), value.py_func), names, seen)
    elif (
        callable(value) and _is_library(getattr(value, "__module__", None)) and hasattr(value, "__qualname__")
    ):
        yield value.__module__, value.__qualname__
    elif isinstance(value, FunctionType):
        yield from _function(value, seen)
    elif hasattr(value, "__wrapped__"):  # an intrinsic, or a cfunc
        yield from _parts(value.__wrapped__, names, seen)
    elif isinstance(value, type) and not issubclass(value, BaseException):
        raise TypeError("A class pickles as its name, which says nothing of its methods.")
    else:
        yield pickle.dumps(value)


def _function(function: FunctionType, seen: dict[Any, int]) -> Iterator[object]:
    if function in seen:
        yield seen[function]
        return
    seen[function] = len(seen)
    uses = [use for use in _instructions(function.__code__) if use.opcode in dis.hasname]
    names = sorted({use.argval for use in uses})
    read = sorted({use.argval for use in uses if use.opname == "LOAD_GLOBAL"})
    captured = [cell.cell_contents for cell in function.__closure__ or ()]
    own = (function.__code__, function.__defaults__, function.__kwdefaults__, captured)
    yield from _parts(own, names, seen)
    yield from _members(function.__globals__, read, names, seen)


def _members(
    space: dict[str, Any], wanted: list[str], names: list[str], seen: dict[Any, int]
) -> Iterator[object]:
    for name in wanted:
        if name in space:
            yield name
            yield from _parts(space[name], names, seen)


def _instructions(code: CodeType) -> Iterator[dis.Instruction]:
    yield from dis.get_instructions(code)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _instructions(constant)


def _is_library(module: str | None) -> bool:
    return module is not None and module.partition(".")[0] in _LIBRARIES

"""Compiled code on disk. A cache only saves time: if it cannot be read or written, the code is compiled."""

import hashlib
import itertools
import os
import pickle
import secrets
from contextlib import suppress
from pathlib import Path
from typing import Any

import numba
from numba.core import serialize
from numba.core.bytecode import FunctionIdentity
from numba.core.caching import FunctionCache

from overhand.engine.files import write_whole

_SEAL_BYTES = 32
_FIRST_NUMBER = 2**32


def keep_on_disk(compiled: Any, function: Any) -> None:
    """Give a dispatcher or a `CFunc` a cache, in the folder where Numba would keep `function`."""
    with suppress(RuntimeError, OSError):  # there is no source file, or no folder to write to
        compiled._cache = _Cache(function)


class _Cache(FunctionCache):  # type: ignore[misc]
    def __init__(self, function: Any) -> None:
        super().__init__(function)
        source = self._impl.locator.get_source_stamp()
        self._cache_file = _Entries(Path(self.cache_path), self._impl.filename_base, source)

    def load_overload(self, signature: Any, context: Any) -> Any:
        with suppress(Exception):
            return super().load_overload(signature, context)

    def save_overload(self, signature: Any, compiled: Any) -> None:
        with suppress(Exception):
            super().save_overload(signature, compiled)


class _Entries:
    """A sealed file for each entry. Numba's own have no checksum, and damaged machine code can crash."""

    def __init__(self, folder: Path, name: str, source: object) -> None:
        self._folder = folder
        self._name = name
        self._origin = repr((numba.__version__, source)).encode()

    def load(self, key: object) -> Any:
        data = self._path(key).read_bytes()
        seal, body = data[:_SEAL_BYTES], data[_SEAL_BYTES:]
        return pickle.loads(body) if seal == self._seal(body) else None

    def save(self, key: object, entry: Any) -> None:
        body = serialize.dumps(entry)
        write_whole(self._path(key), self._seal(body) + body)

    def _path(self, key: object) -> Path:
        return self._folder / f"{self._name}.{hashlib.sha256(repr(key).encode()).hexdigest()[:12]}.nbc"

    def _seal(self, body: bytes) -> bytes:
        return hashlib.sha256(self._origin + body).digest()


def may_be_mislinked(dispatcher: Any) -> bool:
    """Whether it shares its name with others, and was compiled before functions were numbered apart."""
    numbers = (compiled.fndesc.uid for compiled in dispatcher.overloads.values())
    return "<" in dispatcher.py_func.__qualname__ and any(number < _FIRST_NUMBER for number in numbers)


def _number_functions_apart() -> None:
    """Numba links a call by the function's name and a serial number, which every process starts at 1.

    Two closures of one factory, cached by two processes, would then be one function to a third.
    """
    FunctionIdentity._unique_ids = itertools.count(_FIRST_NUMBER + secrets.randbits(62))


_number_functions_apart()
os.register_at_fork(after_in_child=_number_functions_apart)

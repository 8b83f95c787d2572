"""Arrays that a compiled policy reads where they lie, so that it sees each change to them."""

import hashlib
from itertools import count
from typing import Any

import numba
import numpy as np
from llvmlite import ir
from numba import types
from numba.np.arrayobj import populate_array

from overhand.engine.checks import shown
from overhand.errors import OptionError
from overhand.jit.intrinsics import intrinsic


class Binding:
    """An array, or a tuple or named tuple of them. It keeps them alive."""

    def __init__(self, weights: Any) -> None:
        arrays = weights if isinstance(weights, tuple) else (weights,)
        if not arrays or not all(isinstance(array, np.ndarray) for array in arrays):
            raise OptionError(
                f"bind takes a NumPy array or a tuple of them, not {shown(weights)}. "
                "A copy would not follow changes, so none is made."
            )
        self.weights = weights
        kinds = [_read_only_type(array) for array in arrays]
        self.kind = types.BaseTuple.from_types(kinds, type(weights)) if arrays is weights else kinds[0]
        """Their Numba type, for which the policy is compiled."""
        words = [number for one in arrays for number in (one.ctypes.data, *one.shape, *one.strides)]
        self._words = np.array(words, np.int64)

    @property
    def digest(self) -> str:
        """Of their type, for the name of a cache entry."""
        return hashlib.sha256(f"{self.kind} {getattr(self.kind, 'fields', ())}".encode()).hexdigest()[:12]

    @property
    def address(self) -> int:
        """Of each array's address, shape and strides, which `unpacker` reads."""
        return self._words.ctypes.data


def _read_only_type(array: Any) -> Any:
    """Threads share the arrays, so a policy may not write to them."""
    try:
        if array.dtype.kind in "biuf" and array.dtype != np.float16:
            return numba.typeof(array).copy(readonly=True)
    except (ValueError, numba.NumbaError):
        pass
    raise OptionError(
        f"bind takes plain arrays of booleans, integers, float32 or float64, not a {type(array).__name__} "
        f"of {array.dtype}."
    )


def unpacker(kind: Any) -> Any:
    """An intrinsic that gives the arrays of a Binding of this `kind`, from a pointer to its words."""

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        words = (builder.load(builder.gep(args[0], [ir.IntType(64)(place)])) for place in count())

        def array_of(kind: Any) -> Any:
            array = context.make_array(kind)(context, builder)
            data = builder.inttoptr(next(words), array.data.type)
            shape, strides = ([next(words) for _ in range(kind.ndim)] for _ in range(2))
            itemsize = context.get_abi_sizeof(context.get_data_type(kind.dtype))
            return populate_array(array, data, shape, strides, itemsize, meminfo=None)._getvalue()

        if isinstance(kind, types.Array):
            return array_of(kind)
        return context.make_tuple(builder, kind, [array_of(one) for one in kind])

    @intrinsic
    def unpack(typing: Any, words: Any) -> Any:
        return kind(words), generate

    return unpack

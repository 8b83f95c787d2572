"""The few words that the loops over lanes are written in. Each is a vector instruction or two."""

from typing import Any

import numpy as np
from numba import njit

u8, u16, u32, u64, i8, i32 = np.uint8, np.uint16, np.uint32, np.uint64, np.int8, np.int32

compiled = njit(no_cpython_wrapper=True, no_cfunc_wrapper=True)
"""For a function that only compiled code calls. Wrappers for Python would take time to compile."""

inlined = njit(inline="always")
"""For one that is written out in its caller, so that a constant argument fixes the length of its loops."""


@compiled
def select(condition: bool, chosen: Any, other: Any) -> Any:
    """Both values are read first, so the choice needs no masked load or store."""
    return chosen if condition else other


@compiled
def is_less(a: Any, b: Any) -> bool:
    """`a < b` for bytes under 128. Before AVX-512, only signed bytes compare in one instruction."""
    return bool(i8(a) < i8(b))


@compiled
def has_bit(byte: Any, index: int) -> bool:
    return bool(u8(byte & u8(1 << index)) != 0)


@compiled
def scale_move(roll: Any, n: Any) -> Any:
    """A number below n from a 16-bit roll, as `scale_move` in random.pxd."""
    return u8(u32(roll) * u32(n) >> u32(16))


@compiled
def scale_chance(bits: Any, n: Any) -> Any:
    """A number below n from the low 32 of `bits`, as `random_below` in random.pxd."""
    return u64(u32(bits)) * u64(u32(n)) >> u64(32)

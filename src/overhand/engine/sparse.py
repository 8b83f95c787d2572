"""The sparse forms of a batch's observations and legal masks."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from overhand.engine.memory import allocate
from overhand.errors import OptionError, TooLarge

_MOST_ENTRIES = 2**31 - 1
_SPARE = 128
"""The core writes in whole vectors, and so a little past the last entry."""


class _SparseRows:
    """Row i has the entries from `offsets[i]` to `offsets[i + 1]`, as in SciPy's CSR matrices."""

    _DTYPES: tuple[type[np.generic], ...]

    def __init__(self, rows: int) -> None:
        self._offsets: NDArray[np.int32] = allocate((rows + 1,), np.int32, "The offsets", zeroed=True)
        self._arrays = [np.empty(0, dtype) for dtype in self._DTYPES]

    @classmethod
    def _reuse(cls, out: Self | None, rows: int) -> Self:
        if out is None:
            return cls(rows)
        if type(out) is not cls or len(out) != rows:
            raise OptionError(f"out must be what the same call returned for a batch of {rows:,} rows.")
        return out

    @property
    def offsets(self) -> NDArray[np.int32]:
        """(rows + 1,)"""
        return self._offsets

    @property
    def indices(self) -> NDArray[np.int32]:
        """In rising order within each row."""
        return self._arrays[0][: self._offsets[-1]]

    def __len__(self) -> int:
        return len(self._offsets) - 1

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {len(self.indices):,} in {len(self):,} rows>"

    def _fill(self, write: Callable[..., int], widest: int) -> None:
        """`write(first_row, offsets, *arrays)` stops at the row for which `widest` entries would not fit."""
        self._offsets[0] = row = 0
        while (row := write(row, self._offsets, *self._arrays)) < len(self):
            used = int(self._offsets[row])
            expected = used * min(16, 1.1 * len(self) / row) if row else 0
            if used + 4 * widest + _SPARE > _MOST_ENTRIES:
                self._offsets[row:] = used
                raise TooLarge(f"A batch of {len(self):,} rows has too many entries for 32-bit offsets.")
            room = min(_MOST_ENTRIES, int(expected) + 4 * widest + _SPARE)
            self._arrays = [_enlarged(array, used, room) for array in self._arrays]


class Features(_SparseRows):
    """The entries of each row's observation that are not zero."""

    _DTYPES = (np.int32, np.int8)

    @property
    def values(self) -> NDArray[np.int8]:
        """One for each of `indices`."""
        return self._arrays[1][: self._offsets[-1]]


class LegalActions(_SparseRows):
    """Each row's legal actions."""

    _DTYPES = (np.int32,)


def _enlarged(array: NDArray[Any], used: int, room: int) -> NDArray[Any]:
    larger = allocate((room,), array.dtype, "A sparse result")
    larger[:used] = array[:used]
    return larger

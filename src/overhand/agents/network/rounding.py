"""From a network's tables to the whole numbers that `_core/network.pyx` adds up."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from overhand._core.network import aligned
from overhand.agents.network.weights import Tables

# What 1.0 is, in each kind of number.
_ACTIVATION = 2**5
_SUM = 2**9
_SYMBOL = 2**13
_GATE = _SUM * 2**15 // _SYMBOL
_DENSE = 2**7
_SCORE = 2**16

MOST_ACTIVATION = 127 / _ACTIVATION
MOST_DENSE_WEIGHT = 127 / _DENSE
"""Training keeps the later layers' weights within this, so that rounding cuts none short."""

FIRST_WIDTHS = range(128, 1025, 128)
LATER_WIDTHS = (128, 256)
"""A wider last layer could overflow a score."""
DEPTHS = range(2, 6)

_LOG2_E = 1.4426950408889634


class Rounded(NamedTuple):
    rows: NDArray[np.int16]
    symbols: NDArray[np.int16]
    bias: NDArray[np.int16]
    layers: Sequence[tuple[NDArray[np.int8], NDArray[np.int16]]]
    heads: NDArray[np.int16]
    head_bias: NDArray[np.int32]


def rounded(tables: Tables, row_scales: NDArray[np.float32], is_gate: NDArray[np.bool_]) -> Rounded:
    """A bias gains half an activation's step, so that the shift which follows rounds to the nearest."""
    units = np.where(is_gate, _GATE, _SUM * row_scales).astype(np.float32)
    heads = tables.heads * _SCORE
    heads[:-1] *= _LOG2_E  # the core takes odds as powers of 2
    return Rounded(
        _whole(tables.rows * units[:, None], np.int16),
        _whole(tables.symbols * _SYMBOL, np.int16),
        _whole(tables.bias * _SUM + _SUM // _ACTIVATION // 2, np.int16),
        [_dense_layer(*layer) for layer in tables.layers],
        _whole(heads[:, :-1] / _ACTIVATION, np.int16),
        _whole(heads[:, -1], np.int32),
    )


def _dense_layer(weights: NDArray[Any], bias: NDArray[Any]) -> tuple[NDArray[np.int8], NDArray[np.int16]]:
    tiled = weights.reshape(len(bias) // 128, 128, -1, 2).transpose(0, 2, 1, 3)
    return _whole(tiled * _DENSE, np.int8), _whole(bias * (_DENSE * _ACTIVATION) + _DENSE // 2, np.int16)


def _whole(numbers: NDArray[Any], dtype: type[np.signedinteger[Any]]) -> NDArray[Any]:
    """This overwrites `numbers`."""
    most = min(np.iinfo(dtype).max, 2**29)  # which leaves room to add to a score's bias
    whole = aligned(numbers.shape, dtype)
    whole[:] = np.rint(numbers, out=numbers).clip(-most, most, out=numbers)
    return whole

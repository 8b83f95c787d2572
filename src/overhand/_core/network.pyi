from enum import IntEnum
from typing import Any

import numpy as np
from numpy.typing import NDArray

MOST_HINT: int

def aligned(shape: tuple[int, ...], dtype: type) -> NDArray[Any]: ...

class InputKind(IntEnum):
    FLAG = ...
    COUNT = ...
    APART_COUNT = ...
    BITS = ...
    ID = ...
    CARD = ...

class Hinter:
    def __init__(self, wires: Any) -> None: ...

class Wires:
    def __init__(
        self,
        inputs: NDArray[np.void],
        heads: NDArray[np.int32],
        symbols: NDArray[np.uint16],
        ranking: NDArray[np.int32],
        places: Any,
        hinter: Hinter | None,
    ) -> None: ...

class Weights:
    def __init__(self, wires: Wires, rounded: Any) -> None: ...

class Evaluator:
    def __init__(self, weights: Weights) -> None: ...
    def answer(
        self,
        observations: NDArray[np.int8],
        masks: NDArray[np.uint8],
        priors: NDArray[np.float32],
        values: NDArray[np.float32],
    ) -> None: ...

def read_each(
    wires: Wires, observations: NDArray[np.int8], masks: NDArray[np.uint8]
) -> tuple[NDArray[np.int64], bytearray, bytearray, bytearray]: ...

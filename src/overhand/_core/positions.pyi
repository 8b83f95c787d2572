import numpy as np
from numpy.typing import NDArray

from overhand._core.engine import Engine

def trace(
    engine: Engine,
    keys: NDArray[np.uint64],
    starts: NDArray[np.int32],
    actions: NDArray[np.int16],
    forced: bool,
    decisions: NDArray[np.int64],
    players: NDArray[np.int8],
    observations: NDArray[np.int8],
    legal_starts: NDArray[np.int32],
    legal: NDArray[np.int16],
) -> int: ...
def follow(
    engine: Engine,
    rows: NDArray[np.uint8],
    starts: NDArray[np.int32],
    actions: NDArray[np.int16],
    choices: NDArray[np.int16],
) -> int: ...

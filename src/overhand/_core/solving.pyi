import numpy as np
from numpy.typing import NDArray

from overhand._core.engine import Engine

def has_solver(engine: Engine) -> bool: ...
def solve(
    engine: Engine, state: NDArray[np.uint8], memory: NDArray[np.uint8], values: NDArray[np.int32]
) -> None: ...

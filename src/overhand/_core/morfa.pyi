import numpy as np
from numpy.typing import NDArray

def fill_derived(state: NDArray[np.uint8], tables: bytes) -> None: ...

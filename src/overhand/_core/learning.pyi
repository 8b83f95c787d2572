from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from overhand._core.engine import Engine
from overhand._core.rollout import PolicyRunner

Floats = NDArray[np.float32]

def add_inputs(
    offsets: NDArray[np.int64],
    is_new: NDArray[np.uint8],
    changes: NDArray[np.void],
    totals: NDArray[np.float64],
) -> None: ...
def worths_of(
    engine: Engine, ends: NDArray[np.uint8], starts: NDArray[np.uint8], seats: NDArray[np.int64]
) -> Floats: ...

class Coach:
    def __init__(self, greedy: PolicyRunner, budget: int) -> None: ...

class Recorder:
    coach: Coach | None
    played: int
    judged: int
    surprise: float
    truncated: int
    def __init__(
        self, learner: PolicyRunner, other: PolicyRunner | None, is_taught: bool, recipe: Mapping[str, float]
    ) -> None: ...
    def play(self, key: int, game: int) -> None: ...
    def take(self) -> tuple[bytes, bytes, bytes, bytes, bytes]: ...

class FirstLayer:
    def __init__(
        self,
        offsets: NDArray[np.int64],
        is_new: NDArray[np.uint8],
        changes: NDArray[np.void],
        rows: Floats,
        symbols: Floats,
        scales: Floats,
        bias: Floats,
        most: float,
        activations: Floats,
    ) -> None: ...
    def forward(self) -> None: ...
    def backward(self, gradients: Floats, rows: Floats, symbols: Floats, bias: Floats) -> None: ...

class Scoring:
    def __init__(
        self, offsets: NDArray[np.int64], wanted: NDArray[np.int32], heads: Floats, activations: Floats
    ) -> None: ...
    def forward(self, scores: Floats) -> None: ...
    def backward(self, gradients: Floats, heads: Floats, activations: Floats) -> None: ...

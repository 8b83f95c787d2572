from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from overhand._core.engine import Engine

class Total(IntEnum):
    DECISIONS = ...
    TRUNCATED = ...
    WINS = ...
    SCORES = ...
    TOTALS = ...

class Player:
    def __init__(self, engine: Engine, function: int, guarded: bool, blind: bool) -> None: ...
    def failure(self) -> tuple[bytearray, int, int] | None: ...

def choose(
    player: Player,
    rows: NDArray[np.uint8],
    keys: NDArray[np.uint64],
    decisions: NDArray[np.int64],
    out: NDArray[np.int64],
) -> None: ...
def reply(
    player: Player, rows: NDArray[np.uint8], seats: NDArray[np.int8], decisions: NDArray[np.int64]
) -> None: ...
def record(
    player: Player, rows: NDArray[np.uint8], decisions: NDArray[np.int64], actions: NDArray[np.int16]
) -> tuple[int, int]: ...
def play(
    player: Player,
    rows: NDArray[np.uint8],
    keys: NDArray[np.uint64],
    viewers: NDArray[np.int8],
    n: int,
    start: int,
    stop: int,
    totals: NDArray[np.int64],
) -> int: ...

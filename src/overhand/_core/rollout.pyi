from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from overhand._core.engine import Engine
from overhand._core.network import Evaluator

class Total(IntEnum):
    DECISIONS = ...
    TRUNCATED = ...
    WINS = ...
    SCORES = ...
    TOTALS = ...

class PolicyRunner:
    network: Evaluator | None
    bound: int
    def __init__(self, engine: Engine, is_random: bool, function: int, blind: bool) -> None: ...
    def failure(self) -> tuple[bytearray, int, int] | None: ...

def choose(
    runner: PolicyRunner,
    rows: NDArray[np.uint8],
    keys: NDArray[np.uint64],
    decisions: NDArray[np.int64],
    out: NDArray[np.int64],
) -> None: ...
def reply(
    runner: PolicyRunner, rows: NDArray[np.uint8], seats: NDArray[np.int8], decisions: NDArray[np.int64]
) -> None: ...
def face_off(
    first: PolicyRunner,
    second: PolicyRunner,
    rows: NDArray[np.uint8],
    seating: NDArray[np.int64],
    keys: NDArray[np.uint64],
    decisions: NDArray[np.int64],
) -> int: ...
def record(
    runner: PolicyRunner, rows: NDArray[np.uint8], decisions: NDArray[np.int64], actions: NDArray[np.int16]
) -> tuple[int, int]: ...
def play(
    runner: PolicyRunner,
    rows: NDArray[np.uint8],
    keys: NDArray[np.uint64],
    viewers: NDArray[np.int8],
    n: int,
    start: int,
    stop: int,
    totals: NDArray[np.int64],
) -> int: ...

"""Playing many games out to their end."""

from __future__ import annotations

import math
import threading
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from overhand._core import rollout as core
from overhand._core.rollout import Total
from overhand.engine.checks import MAX_COUNT, require_progress
from overhand.engine.game import Game
from overhand.engine.keys import Purpose, seed_key
from overhand.engine.memory import allocate
from overhand.engine.native_policy import NativePolicy
from overhand.engine.state import NOBODY
from overhand.engine.threads import Progress, Work, run_in_chunks

LANES = 256
"""Games in one call of a lane kernel."""

LANES_FROM = 1024
"""Fewer playouts than this stay on the scalar path, which plays the same games and needs no Numba."""


def has_lanes(policy: NativePolicy) -> bool:
    """A subclass, such as a user's policy, has none."""
    return type(policy) is NativePolicy and policy.game._definition.lane_kernel is not None


def wins_by_player(game: Game, totals: NDArray[np.int64]) -> NDArray[np.int64]:
    return totals[..., Total.WINS + np.array(game.teams)]


class Playouts:
    """`n` playouts from each row, or of new games if there are no rows, and their running totals."""

    def __init__(
        self,
        policy: NativePolicy,
        rows: NDArray[np.uint8],
        keys: NDArray[np.uint64],
        viewers: NDArray[np.int8],
        n: int,
    ) -> None:
        self._game = policy.game
        self._policy = policy
        self._inputs = (keys, viewers, n)
        self._rows = rows
        self._n = n
        self._lock = threading.Lock()
        self.totals: NDArray[np.int64] = allocate((len(keys), Total.TOTALS), np.int64, "Totals", zeroed=True)

    @classmethod
    def of_new_games(cls, policy: NativePolicy, seed: int) -> Playouts:
        """Playout i is `game.new(seed=seed, index=i)`."""
        no_rows = policy.game.batch(0)._rows
        keys = np.array([seed_key(seed, Purpose.GAMES)], np.uint64)
        return cls(policy, no_rows, keys, np.array([NOBODY], np.int8), 2 * MAX_COUNT)

    def run(
        self,
        first: int,
        count: int,
        threads: int,
        *,
        seconds: float = math.inf,
        progress: Progress | None = None,
    ) -> int:
        """Play `count` playouts from number `first`, or as many as time allows, and return how many."""
        require_progress(progress)
        in_lanes = has_lanes(self._policy) and count >= LANES_FROM
        make_kernel = self._lane_kernel if in_lanes else self._scalar_kernel
        return run_in_chunks(
            count,
            lambda: self._work(make_kernel(), first),
            threads,
            grain=LANES if in_lanes else 1,
            seconds=seconds,
            progress=progress,
        )

    def _scalar_kernel(self) -> _Kernel:
        runner = self._policy.runner()

        def kernel(start: int, stop: int, totals: NDArray[np.int64]) -> int:
            reached = core.play(runner, self._rows, *self._inputs, start, stop, totals)
            self._policy.raise_if_failed(runner)
            return reached

        return kernel

    def _lane_kernel(self) -> _Kernel:
        load = self._game._definition.lane_kernel
        assert load is not None
        if (play := load()) is None:  # Numba is switched off
            return self._scalar_kernel()
        states = self._rows.reshape(-1).view(self._game.dtype)
        fixed = (not self._policy.is_random, self._game._tables[0], states, *self._inputs)
        return lambda start, stop, totals: int(play(*fixed, start, stop, totals))

    def _work(self, kernel: _Kernel, first: int) -> Work:
        def work(start: int, stop: int) -> int:
            rows = slice((first + start) // self._n, (first + stop - 1) // self._n + 1)
            totals = np.zeros((rows.stop - rows.start, Total.TOTALS), np.int64)
            reached = kernel(first + start, first + stop, totals)
            with self._lock:
                self.totals[rows] += totals
            return reached - first

        return work


_Kernel = Callable[[int, int, NDArray[np.int64]], int]

"""Playing many games out to their end."""

from __future__ import annotations

import math
import threading
from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from overhand._checks import MAX_COUNT, require_progress, whole_number
from overhand._core import rollout as core
from overhand._core.batch import child_keys
from overhand._core.rollout import Total
from overhand._keys import Purpose, seed_key
from overhand._memory import allocate
from overhand._results import Result
from overhand._threads import Progress, Work, run_in_chunks, thread_count
from overhand.batch import Batch, as_batch
from overhand.policies import Mover, Policy
from overhand.state import NOBODY, State

if TYPE_CHECKING:
    from overhand.game import Game

LANES = 256
"""Games in one call of a lane kernel."""

LANES_FROM = 1024
"""Fewer playouts than this stay on the scalar path, which plays the same games and needs no Numba."""


@dataclass(frozen=True, eq=False)
class Rollouts(Result):
    """The result of `rollout`. For a State there is no rows axis."""

    returns: NDArray[np.float64]
    """(rows, players): the mean over each row's rollouts. A truncated one counts 0."""
    scores: NDArray[np.float64]
    """(rows, players): the mean final score."""
    decisions: Any
    """(rows,): the total."""
    truncated: Any
    """(rows,): how many rollouts met a cap."""


def rollout(
    states: State | Batch,
    /,
    *,
    n: int = 10_000,
    policy: str | Policy | None = None,
    viewer: ArrayLike | None = None,
    seed: int = 0,
    threads: int | None = None,
) -> Rollouts:
    """Play each position to the end `n` times, with its cards where they are and future chance afresh.

    With a `viewer`, each rollout starts from its own determinization for that player.
    """
    batch = as_batch(states)
    game, rows = batch.game, len(batch)
    n = whole_number("n", n, 1, MAX_COUNT // max(1, rows))
    viewers = np.full(rows, NOBODY, np.int8) if viewer is None else batch._seats("viewer", viewer)
    keys = child_keys(seed_key(seed, Purpose.ROLLOUTS), 0, rows)
    threads = thread_count(threads)
    job = Playouts(game, Mover(game, policy, blind=False), batch._rows, keys, viewers, n)
    job.run(0, rows * n, threads)

    totals = job.totals[0] if isinstance(states, State) else job.totals
    wins = wins_by_player(game, totals)
    decided = totals[..., Total.WINS : Total.SCORES].sum(axis=-1, keepdims=True)
    decisions, truncated = totals[..., Total.DECISIONS].copy(), totals[..., Total.TRUNCATED].copy()
    return Rollouts(
        returns=(2 * wins - decided) / n,
        scores=totals[..., Total.SCORES : Total.SCORES + game.num_players] / n,
        decisions=int(decisions) if isinstance(states, State) else decisions,
        truncated=int(truncated) if isinstance(states, State) else truncated,
    )


def wins_by_player(game: Game, totals: NDArray[np.int64]) -> NDArray[np.int64]:
    return totals[..., Total.WINS + np.array(game.teams)]


class Playouts:
    """`n` playouts from each row, or of new games if there are no rows, and their running totals."""

    def __init__(
        self,
        game: Game,
        mover: Mover,
        rows: NDArray[np.uint8],
        keys: NDArray[np.uint64],
        viewers: NDArray[np.int8],
        n: int,
    ) -> None:
        self._game = game
        self._mover = mover
        self._inputs = (keys, viewers, n)
        self._rows = rows
        self._n = n
        self._lock = threading.Lock()
        self.totals: NDArray[np.int64] = allocate((len(keys), Total.TOTALS), np.int64, "Totals", zeroed=True)

    @classmethod
    def of_new_games(cls, game: Game, mover: Mover, seed: int) -> Playouts:
        """Playout i is `game.new(seed=seed, index=i)`."""
        no_rows = game.batch(0)._rows
        keys = np.array([seed_key(seed, Purpose.GAMES)], np.uint64)
        return cls(game, mover, no_rows, keys, np.array([NOBODY], np.int8), 2 * MAX_COUNT)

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
        in_lanes = self._mover.is_random and self._game._definition.has_lanes and count >= LANES_FROM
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
        player = self._mover.player()

        def kernel(start: int, stop: int, totals: NDArray[np.int64]) -> int:
            reached = core.play(player, self._rows, *self._inputs, start, stop, totals)
            self._mover.raise_if_failed(player)
            return reached

        return kernel

    def _lane_kernel(self) -> _Kernel:
        play = import_module(f"overhand.games.{self._game.id}.lanes").play
        states = self._rows.reshape(-1).view(self._game.dtype)
        tables = self._game._tables[0]
        return lambda start, stop, totals: int(play(tables, states, *self._inputs, start, stop, totals))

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

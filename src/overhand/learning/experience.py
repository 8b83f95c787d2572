"""Games played for training, and the samples that come of them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from overhand._core import network as core
from overhand._core.learning import Coach, Recorder, add_inputs
from overhand.agents.interface import Agent
from overhand.agents.network.network import NetworkPolicy
from overhand.agents.network.reading import Terms
from overhand.agents.network.wiring import CHANGE
from overhand.engine.game import Game
from overhand.engine.native_policy import NativePolicy
from overhand.engine.threads import Progress

SAMPLE = np.dtype(
    [
        *((name, np.int32) for name in ("changes", "terms", "count", "chosen", "is_new")),
        *((name, np.float32) for name in ("chance", "advantage", "target", "weight")),
    ]
)
"""`Sample` in _core/learning/recording.pxi."""


class Samples(NamedTuple):
    """A seat's samples from one episode follow one another, and each has only its changes from the last."""

    records: NDArray[np.void]
    changes: NDArray[np.void]
    heads: NDArray[np.int32]
    eighths: NDArray[np.int32]
    worths: NDArray[np.float32]
    """What a coach made of each legal action, or empty."""

    @property
    def terms(self) -> Terms:
        return Terms(self.heads, self.eighths)

    def offsets(self, counted: str) -> NDArray[np.int64]:
        return np.concatenate([[0], np.cumsum(self.records[counted], dtype=np.int64)])

    def mean_inputs(self, rows: int) -> NDArray[np.float32]:
        """How much of each row of the first layer a sample takes on average, apart from any symbol."""
        means = np.zeros(rows, np.float64)
        add_inputs(self.offsets("changes"), self.records["is_new"].astype(np.uint8), self.changes, means)
        return (means / len(self.records)).astype(np.float32)

    def split(self, size: int) -> Iterator[Samples]:
        """Even parts of about that size, which keep each seat's episode whole."""
        starts, total = np.flatnonzero(self.records["is_new"]), len(self.records)
        parts = max(1, round(total / size))
        cuts = np.unique(np.append(starts, total)[np.searchsorted(starts, np.linspace(0, total, parts + 1))])
        changes, heads, actions = map(self.offsets, ("changes", "terms", "count"))
        for start, stop in pairwise(cuts):
            yield Samples(
                self.records[start:stop],
                self.changes[changes[start] : changes[stop]],
                self.heads[heads[start] : heads[stop]],
                self.eighths[heads[start] : heads[stop]],
                self.worths[actions[start] : actions[stop]],
            )


class Experience(NamedTuple):
    samples: Samples
    games: int
    played: int
    """Decisions, of both sides."""
    judged: int
    """Those that could have become samples."""
    surprise: float
    """The sum of the sizes of their advantages."""
    truncated: int

    @classmethod
    def joined(cls, parts: Sequence[Experience]) -> Experience:
        samples, *counts = zip(*parts, strict=True)
        return cls(Samples(*map(_joined, zip(*samples, strict=True))), *map(sum, counts))


def _joined(arrays: Sequence[NDArray[Any]]) -> NDArray[Any]:
    """As bytes, since NumPy would copy records a field at a time."""
    return np.concatenate([array.view(np.uint8) for array in arrays]).view(arrays[0].dtype)


@dataclass(frozen=True)
class Round:
    """What it takes to play any of one round's games, here or on a cluster. All use the same weights."""

    known: Game
    varied: Game
    """The same with other decks, for the games before `first_known`."""
    first_known: int
    weights: core.Weights
    key: int
    recipe: Mapping[str, float]
    is_taught: bool
    opponent: Agent | None
    coaching: int = 0
    """As in `Settings`."""

    def __call__(self, indexes: range, heed_stop: Progress | None = None) -> Experience:
        cut = min(max(self.first_known, indexes.start), indexes.stop)
        shares = (self.varied, range(indexes.start, cut)), (self.known, range(cut, indexes.stop))
        return Experience.joined([self._play(game, own, heed_stop) for game, own in shares if own])

    def _play(self, game: Game, indexes: range, heed_stop: Progress | None) -> Experience:
        other = self._other(game)
        runner = other.runner() if other else None
        recorder = Recorder(NetworkPolicy(game, self.weights).runner(), runner, self.is_taught, self.recipe)
        if self.coaching:
            recorder.coach = Coach(NativePolicy(game, is_random=False).runner(), self.coaching)
        for index in indexes:
            recorder.play(self.key, index)
            if other and runner:
                other.raise_if_failed(runner)
            if heed_stop:
                heed_stop(0)
        records, changes, *terms, worths = recorder.take()
        heads, eighths = (np.frombuffer(part, np.int32) for part in terms)
        samples = Samples(
            np.frombuffer(records, SAMPLE),
            np.frombuffer(changes, CHANGE),
            heads,
            eighths,
            np.frombuffer(worths, np.float32),
        )
        return Experience(
            samples, len(indexes), recorder.played, recorder.judged, recorder.surprise, recorder.truncated
        )

    def _other(self, game: Game) -> NativePolicy | None:
        if self.is_taught:
            return NativePolicy(game, is_random=False)
        return self.opponent.for_game(game).native if self.opponent else None

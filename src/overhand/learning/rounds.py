"""Playing a run's rounds of games, on this machine's threads or on a cluster."""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Callable
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from contextlib import closing
from functools import partial
from threading import Event

import numpy as np

from overhand._core import network as core
from overhand._core.engine import child
from overhand.agents.interface import Agent
from overhand.cluster.ray_tasks import Cluster
from overhand.engine.game import Game
from overhand.engine.keys import Purpose, seed_key
from overhand.learning.decks import with_varied_decks
from overhand.learning.experience import Experience, Round
from overhand.learning.settings import Settings

_FIRST_GAMES = 8
_PARTS_EACH = 7
"""Of a round, for each helper, so that some are left for a learner that is done early."""
_ROUNDS_PER_VARIETY = 64
"""How long the same varied decks are played. Compiling their pairings takes as long as a few rounds."""
_TYPICAL_OVER = 8
"""Rounds, over which a game's length and surprises are averaged."""


class Rounds:
    """Sizes each round by those before it, so that it yields about `settings.samples`."""

    def __init__(
        self,
        game: Game,
        seed: int,
        opponent: Agent | None,
        settings: Settings,
        helpers: int,
        cluster: Cluster | None,
    ) -> None:
        """`helpers` threads play in the background. With none, `finish` plays the whole round."""
        self._stop, self._pool = Event(), ThreadPoolExecutor(max(1, helpers))
        self._under_way: list[tuple[Callable[[], Experience], Future[Experience]]] = []
        self._game, self._seed, self._opponent = game, seed, opponent
        self._settings, self._helpers, self._cluster = settings, helpers, cluster
        self._varied = game
        self._recent: deque[tuple[int, int, int, float]] = deque(maxlen=_TYPICAL_OVER)

    def begin(self, number: int, weights: core.Weights, *, is_taught: bool) -> None:
        settings, rng = self._settings, np.random.default_rng([self._seed, number])
        games, always_kept = _FIRST_GAMES, 1e-9
        if self._recent:
            played, kept, judged, surprise = np.sum(self._recent, axis=0)
            games = math.ceil(min(settings.samples * played / max(1, kept), 16 * played))
            always_kept += surprise / max(1, judged) / settings.kept
        recipe = {
            "discount": settings.discount,
            "advantage_decay": settings.advantage_decay,
            "value_decay": settings.value_decay,
            "always_kept": always_kept,
            "least_chance": 1.0 if is_taught or settings.coaching else settings.least_chance,
        }
        key = child(seed_key(self._seed, Purpose.TRAINING), number)
        games += games % 2
        share = 0 if self._opponent else settings.varied_share
        if share and (self._varied is self._game or number % _ROUNDS_PER_VARIETY == 0):
            self._varied = with_varied_decks(self._game, rng)
        first_known = int(share * games + rng.random())
        round = Round(
            self._game,
            self._varied,
            first_known,
            weights,
            key,
            recipe,
            is_taught,
            self._opponent,
            0 if is_taught else settings.coaching,
        )
        # The parts are put back in order, so the samples do not depend on who played what.
        size = math.ceil(games / (self._cluster.slots if self._cluster else _PARTS_EACH * self._helpers + 1))
        parts = [range(start, min(games, start + size)) for start in range(0, games, size)]
        if self._cluster:
            tasks = [partial(self._on_cluster, self._cluster, round, parts)]
        else:
            tasks = [partial(round, part, self._goes_on) for part in parts]
        self._under_way = [(task, self._pool.submit(task) if self._helpers else Future()) for task in tasks]

    def finish(self) -> Experience:
        """The round that was begun. The calling thread plays the parts that no helper has got to."""
        own = {future: task() for task, future in reversed(self._under_way) if future.cancel()}
        found = Experience.joined([own.get(future) or future.result() for _, future in self._under_way])
        self._recent.append((found.games, len(found.samples.records), found.judged, found.surprise))
        return found

    def close(self) -> None:
        """Give up the round under way."""
        self._stop.set()
        self._pool.shutdown(cancel_futures=True)

    def _on_cluster(self, cluster: Cluster, round: Round, parts: list[range]) -> Experience:
        with closing(cluster.map(self._game, round, parts)) as results:
            done = {result.part: result.result for result in results if self._goes_on()}
        return Experience.joined([done[part] for part in parts])

    def _goes_on(self, done: int = 0) -> bool:
        if self._stop.is_set():
            raise CancelledError
        return True

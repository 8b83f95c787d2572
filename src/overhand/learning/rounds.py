"""Playing a run's rounds of games, on this machine's threads or on a cluster."""

from __future__ import annotations

import math
from collections import deque
from contextlib import closing
from threading import Event

import numpy as np

from overhand._core import network as core
from overhand._core.engine import child
from overhand.agents.interface import Agent
from overhand.cluster.local import side_by_side
from overhand.cluster.ray_tasks import Cluster
from overhand.engine.game import Game
from overhand.engine.keys import Purpose, seed_key
from overhand.learning.decks import with_varied_decks
from overhand.learning.experience import Experience, Round
from overhand.learning.settings import Settings

_FIRST_GAMES = 8
_ROUNDS_PER_VARIETY = 16
"""How long the same varied decks are played. Making them takes some milliseconds."""
_TYPICAL_OVER = 8
"""Rounds, over which a game's length and surprises are averaged."""


class Stopped(Exception):
    """The round under way was given up."""


class Rounds:
    """Sizes each round by those before it, so that it yields about `settings.samples`."""

    def __init__(
        self,
        game: Game,
        seed: int,
        opponent: Agent | None,
        settings: Settings,
        threads: int,
        cluster: Cluster | None,
    ) -> None:
        self.stop = Event()
        self._game, self._seed, self._opponent = game, seed, opponent
        self._settings, self._threads, self._cluster = settings, threads, cluster
        self._varied = game
        self._recent: deque[tuple[int, int, int, float]] = deque(maxlen=_TYPICAL_OVER)

    def play(self, number: int, weights: core.Weights, *, is_taught: bool) -> Experience:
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
        found = self._share_out(round, games)
        self._recent.append((found.games, len(found.samples.records), found.judged, found.surprise))
        return found

    def _share_out(self, round: Round, games: int) -> Experience:
        """The parts are put back in order, so the samples do not depend on who played what."""
        size = math.ceil(games / (self._cluster.slots if self._cluster else self._threads))
        parts = [range(start, min(games, start + size)) for start in range(0, games, size)]
        if self._cluster:
            with closing(self._cluster.map(self._game, round, parts)) as results:
                done = {result.part: result.result for result in results if self._goes_on()}
        elif len(parts) > 1:
            done = dict(side_by_side(lambda part, _: round(part, self._goes_on), parts, self._threads))
        else:
            return round(parts[0], self._goes_on)
        return Experience.joined([done[part] for part in parts])

    def _goes_on(self, done: int = 0) -> bool:
        if self.stop.is_set():
            raise Stopped
        return True

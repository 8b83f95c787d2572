"""One training run: while the learner learns from one round of games, the next is being played."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from time import perf_counter

import numpy as np
import torch

from overhand.agents.interface import Agent
from overhand.agents.network.network import Network, network_of, weights_of
from overhand.agents.network.weights import EXPONENTS
from overhand.agents.network.wiring import Wiring
from overhand.agents.policies import PolicyAgent
from overhand.agents.resolving import prepare
from overhand.cluster.ray_tasks import Cluster
from overhand.engine.game import Game
from overhand.engine.internals import definition_of
from overhand.engine.release import VERSION
from overhand.learning.curve import Point
from overhand.learning.experience import Experience
from overhand.learning.judging import Evaluation
from overhand.learning.learner import MOMENTS, Learner
from overhand.learning.rounds import Rounds
from overhand.learning.run_folder import Checkpoint, RunFolder
from overhand.learning.settings import Settings
from overhand.learning.starting import fresh_weights

_EVALUATIONS = 20
_SECONDS_BETWEEN = (10.0, 60.0)
"""Evaluations, at the least and the most. A kill loses no more than that."""


class Run:
    def __init__(
        self,
        game: Game,
        wiring: Wiring,
        folder: RunFolder,
        seed: int,
        start: Network | None,
        opponent: Agent | None,
        settings: Settings,
    ) -> None:
        self._game, self._wiring, self._folder, self._seed = game, wiring, folder, seed
        self._opponent, self._settings, self._is_new = opponent, settings, start is None
        rng = np.random.default_rng(seed)
        self._opponents = [opponent] if opponent else [prepare(game, name) for name in ("greedy", "random")]
        if saved := folder.checkpoint():
            self._state, self.best = saved, folder.best()
        else:
            weights = weights_of(start) if start else fresh_weights(game, wiring, settings.widths, rng)
            self._state, self.best = Checkpoint({"weights": weights}), start
        self._learner = Learner(game, wiring, self._state.arrays["weights"], settings)
        if saved:
            self._learner.resume(saved.steps, saved.arrays)
        self._is_saved = saved is not None and self.best is not None
        self._figures: list[tuple[float, ...]] = []
        """For each round since the last evaluation: games, decisions, truncated games, entropy and error."""

    def train(
        self,
        seconds: float,
        threads: int,
        cluster: Cluster | None,
        progress: Callable[[float, Point | None], object],
        clock: Callable[[], float] = perf_counter,
    ) -> Network:
        """Go on until the run has had that many seconds in all, and return its best network."""
        state = self._state
        on_cpu = self._learner.device.type == "cpu"
        learning = threads if cluster else max(1, threads // 2) if on_cpu else 1
        helpers = 1 if cluster else threads - learning
        rounds = Rounds(self._game, self._seed, self._opponent, self._settings, helpers, cluster)
        between = float(np.clip(seconds / _EVALUATIONS, *_SECONDS_BETWEEN))
        taught_until = self._is_new * min(
            self._settings.taught_seconds, self._settings.taught_share * seconds
        )
        began = clock() - state.seconds

        def evaluations_left(now: float) -> int:
            return math.ceil((seconds - now) / between)

        def begin_round() -> bool:
            is_taught = state.seconds < taught_until
            state.rounds += 1
            rounds.begin(state.rounds, self._learner.native_weights(), is_taught=is_taught)
            return is_taught

        with _torch_threads(learning), closing(rounds):
            try:
                goes_on = state.seconds < seconds or not self._is_saved
                is_taught = goes_on and begin_round()
                while goes_on:
                    experience, was_taught = rounds.finish(), is_taught
                    is_taught = begin_round()
                    self._learn(experience, min(1, state.seconds / seconds), was_taught)
                    before, state.seconds = state.seconds, clock() - began
                    goes_on = state.seconds < seconds
                    is_due = not goes_on or evaluations_left(state.seconds) < evaluations_left(before)
                    progress(state.seconds, self._evaluate(threads, is_last=not goes_on) if is_due else None)
            except KeyboardInterrupt:
                self._save(None if self._is_saved else self.best or self._network())
                raise
        assert self.best is not None
        return self.best

    def _learn(self, experience: Experience, elapsed: float, is_taught: bool) -> None:
        entropy, error = self._learner.learn(experience.samples, elapsed, is_taught=is_taught)
        self._state.played += experience.played
        self._state.learnt += len(experience.samples.records)
        self._figures.append((experience.games, experience.played, experience.truncated, entropy, error))

    def _evaluate(self, threads: int, *, is_last: bool) -> Point:
        """Score the network, keep it if it is the best so far, and save the run."""
        state, network = self._state, self._network()
        games, played, truncated, entropy, error = np.mean(self._figures, axis=0).tolist()
        self._figures.clear()
        evaluation = Evaluation(len(state.curve), played / games, threads)
        scores = {opponent.name: evaluation.score(network, opponent) for opponent in self._opponents}
        is_best = self.best is None or evaluation.prefers(
            PolicyAgent(self._game, network),
            PolicyAgent(self._game, self.best),
            self._opponent,
            is_last=is_last,
        )
        point = {
            "minutes": state.seconds / 60,
            "played": state.played,
            "learnt": state.learnt,
            "scores": scores,
        }
        point |= {
            "truncated": truncated / games,
            "entropy": entropy,
            "value_error": error,
            "is_best": is_best,
        }
        state.curve = [*state.curve, point]
        if is_best:
            self.best = network
        self._save(self.best if is_best or not self._is_saved else None)
        return point

    def _network(self) -> Network:
        state = self._state
        trained = {"release": VERSION, "seed": self._seed, "minutes": round(state.seconds / 60, 2)}
        trained |= {"played": state.played, "learnt": state.learnt}
        return network_of(self._game, self._learner.mean_weights(), trained, self._wiring)

    def _save(self, best: Network | None) -> None:
        weights = self._learner.module.arrays()
        exponents = {name: weights[name] for name in EXPONENTS}  # so that every group has the same names
        arrays = {"weights": weights} | {
            moment: self._learner.moments(moment) | exponents for moment in MOMENTS
        }
        checkpoint = replace(self._state, arrays=arrays, steps=self._learner.steps)
        self._folder.save(checkpoint, best, definition_of(self._game).title)
        self._is_saved = True


@contextmanager
def _torch_threads(threads: int) -> Iterator[None]:
    before = torch.get_num_threads()
    torch.set_num_threads(threads)
    try:
        yield
    finally:
        torch.set_num_threads(before)

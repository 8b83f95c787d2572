"""A policy that the core runs with no trip to Python."""

import numpy as np
from numpy.typing import NDArray

from overhand._core.rollout import PolicyRunner, choose
from overhand.engine.game import Game

BUILT_IN = ("random", "greedy")


class NativePolicy:
    """`random` or `greedy`, made ready for one game. A user's compiled function is a subclass."""

    def __init__(self, game: Game, *, is_random: bool) -> None:
        self.game = game
        self.is_random = is_random

    def runner(self) -> PolicyRunner:
        """What one thread needs to run the policy. Pass it to `raise_if_failed` after each use."""
        return PolicyRunner(self.game._engine, self.is_random, 0, False)

    def raise_if_failed(self, runner: PolicyRunner) -> None:
        """The built-in policies never fail."""

    def choose(
        self, rows: NDArray[np.uint8], keys: NDArray[np.uint64], decisions: NDArray[np.int64]
    ) -> NDArray[np.int64]:
        """An action for each row, given its game's key and how many decisions that game has had."""
        runner = self.runner()
        actions = np.empty(len(rows), np.int64)
        choose(runner, rows, keys, decisions, actions)
        self.raise_if_failed(runner)
        return actions

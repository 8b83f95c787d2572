"""A search as an agent."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from overhand._core.search import thinking_keys
from overhand.agents.functions import FunctionAgent
from overhand.agents.interface import (
    GAMES_FOR_PYTHON,
    GAMES_PER_BATCH,
    Agent,
    Choices,
    Counts,
    Follower,
    Keys,
)
from overhand.agents.mcts import MCTS, shorthand
from overhand.agents.network.network import carried, is_network
from overhand.agents.policies import Policy
from overhand.agents.searching import Search, Searcher
from overhand.engine.batch import Batch
from overhand.engine.game import Game
from overhand.engine.internals import rows_of
from overhand.engine.threads import thread_count
from overhand.engine.tuning import Guidance, Tuning

if TYPE_CHECKING:
    from overhand._core.engine import RawEvent

_QUICK_SIMULATIONS = 8


class SearchAgent(Agent):
    def __init__(self, game: Game, search: MCTS, *, tuning: Tuning | Guidance | None = None) -> None:
        """`tuning` is for trying other constants than the game's own."""
        super().__init__(game, search)
        self.search = search
        self.name = shorthand(search) or repr(search)
        self._searcher = Searcher(game, search, tuning)
        self.calls_python = self._searcher.calls_python
        self.settings = {"kind": "mcts"} | self._searcher.settings

    def batch_size(self, threads: int) -> int:
        return GAMES_FOR_PYTHON if self.calls_python else min(GAMES_PER_BATCH, 32 * threads)

    def users_part(self) -> Agent | None:
        search = self.search
        if is_network(search.evaluator):
            return None
        if callable(search.evaluator) and self.calls_python:
            return FunctionAgent(self.game, search.evaluator)
        if search.evaluator is not None or isinstance(search.policy, Policy):
            quick = replace(search, simulations=_QUICK_SIMULATIONS, seconds=None, trees=1)
            return SearchAgent(self.game, quick)
        return None

    def _source_for(self, game: Game) -> MCTS:
        search = self.search
        policy, evaluator = (carried(part, self.game, game) for part in (search.policy, search.evaluator))
        return replace(search, policy=policy, evaluator=evaluator)

    def choose(self, batch: Batch, keys: Keys, decisions: Counts, *, threads: int | None = None) -> Choices:
        keys = thinking_keys(keys, decisions)
        return _choices(self._searcher.run(batch, keys, thread_count(threads), skip_forced=True))

    def follow(self, games: int) -> Follower:
        return _Remembering(self, self._searcher, games) if self.search.reuse else Follower(self)


class _Remembering(Follower):
    """A search that keeps its trees in each seat of each game, until the game ends."""

    remembers = True

    def __init__(self, agent: Agent, searcher: Searcher, games: int) -> None:
        super().__init__(agent)
        self._searcher = searcher
        self._memory = searcher.new_memory(games)

    def choose(
        self, games: Counts, batch: Batch, keys: Keys, decisions: Counts, *, threads: int | None = None
    ) -> Choices:
        keys, recall = thinking_keys(keys, decisions), (self._memory, games)
        return _choices(
            self._searcher.run(batch, keys, thread_count(threads), skip_forced=True, recall=recall)
        )

    def watch(self, games: Counts, batch: Batch, actions: NDArray[np.int64]) -> None:
        self._memory.watch(games, rows_of(batch), actions)

    def see(self, game: int, events: Sequence[RawEvent]) -> None:
        self._memory.see(game, events)


def _choices(found: Search) -> Choices:
    return Choices(found.action, found.value, found.policy, found.visits)

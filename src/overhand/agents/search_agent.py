"""A search as an agent."""

from __future__ import annotations

from dataclasses import replace

from overhand._core.search import thinking_keys
from overhand.agents.functions import FunctionAgent
from overhand.agents.interface import (
    GAMES_FOR_PYTHON,
    GAMES_PER_BATCH,
    Agent,
    Choices,
    Counts,
    Keys,
)
from overhand.agents.mcts import MCTS
from overhand.agents.network.network import carried, is_network
from overhand.agents.policies import Policy
from overhand.agents.searching import Searcher
from overhand.engine.batch import Batch
from overhand.engine.game import Game
from overhand.engine.threads import thread_count

_QUICK_SIMULATIONS = 8


class SearchAgent(Agent):
    def __init__(self, game: Game, search: MCTS) -> None:
        super().__init__(game, search)
        self.search = search
        plain = search.simulations is not None and search == MCTS(simulations=search.simulations)
        self.name = f"mcts:{search.simulations}" if plain else repr(search)
        self._searcher = Searcher(game, search)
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
            return SearchAgent(self.game, replace(search, simulations=_QUICK_SIMULATIONS, seconds=None))
        return None

    def _source_for(self, game: Game) -> MCTS:
        search = self.search
        policy, evaluator = (carried(part, self.game, game) for part in (search.policy, search.evaluator))
        return replace(search, policy=policy, evaluator=evaluator)

    def choose(self, batch: Batch, keys: Keys, decisions: Counts, *, threads: int | None = None) -> Choices:
        found = self._searcher.run(
            batch, thinking_keys(keys, decisions), thread_count(threads), skip_forced=True
        )
        return Choices(found.action, found.value, found.policy, found.visits)

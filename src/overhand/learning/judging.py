"""Judging a network during its run, on games that it does not train on."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from overhand._core.learning import worths_of
from overhand.agents.interface import Agent
from overhand.agents.network.network import Network
from overhand.agents.policies import PolicyAgent
from overhand.arena.matches import match_range, played_pairs
from overhand.engine.internals import core_of, new_games, rows_of

_DECISIONS = 120_000
"""About how long a match is."""
_LEAST_PAIRS, _MOST_PAIRS = 4, 20_000
_FIRST_SEED = 2**63
"""Far from the seeds that people choose, so that a match of theirs is a fresh test of the best network."""
_LAST_ONES_DOUBT = 2
"""In standard errors. Learning has settled by the end of a run, so its last network is seldom the worse."""


@dataclass(frozen=True)
class Evaluation:
    """All its matches have the same games."""

    number: int
    length: float
    """Of a game, in decisions."""
    threads: int

    def score(self, network: Network, opponent: Agent) -> float | None:
        """None if every game was truncated."""
        found = match_range(PolicyAgent(opponent.game, network), opponent, *self._games, self.threads).score
        return None if math.isnan(found) else found

    def prefers(self, new: Agent, best: Agent, opponent: Agent | None, *, is_last: bool) -> bool:
        """Whether `new` gains as much from the opponent as `best` does, or without one, holds its own."""
        leads = self._worths(new, opponent or best) - (self._worths(best, opponent) if opponent else 0)
        doubt = is_last * _LAST_ONES_DOUBT * leads.std() / math.sqrt(len(leads))
        return bool(leads.mean() + doubt >= 0)

    @property
    def _games(self) -> tuple[int, range]:
        pairs = min(max(round(_DECISIONS / 2 / max(1, self.length)), _LEAST_PAIRS), _MOST_PAIRS)
        return _FIRST_SEED + self.number, range(pairs)

    def _worths(self, agent: Agent, opponent: Agent) -> NDArray[np.float32]:
        """Of each pair of games, by the game's own value: in poker the chips, and not the pots."""
        game, (seed, pairs), worths = agent.game, self._games, []
        seat_in = np.array([game.teams.index(team) for team in (0, 1)])
        for part, ends, sides in played_pairs(agent, opponent, seed, pairs, self.threads):
            starts = np.tile(rows_of(new_games(game, seed, part)), (2, 1))
            worths.append(
                worths_of(core_of(game), rows_of(ends), starts, seat_in[sides]).reshape(2, -1).sum(0)
            )
        return np.concatenate(worths)

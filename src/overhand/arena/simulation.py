"""`simulate`: whole games from the start, with one agent in every seat."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from overhand._checks import MAX_COUNT, whole_number
from overhand._core.rollout import Total
from overhand._threads import Progress, thread_count
from overhand.arena.intervals import wilson
from overhand.game import Game, require_game
from overhand.policies import Mover, Policy
from overhand.rollouts import Playouts, wins_by_player


@dataclass(frozen=True)
class Tally:
    """The result of `simulate`."""

    games: int
    wins: NDArray[np.int64]
    """(players,): partners share their wins."""
    draws: int
    truncated: int
    """Games stopped by a cap. They are neither wins nor draws."""
    decisions: int

    @property
    def intervals(self) -> NDArray[np.float64]:
        """(players, 2): a 95% interval for each player's share of the games."""
        return wilson(self.wins, self.games)


def simulate(
    game: Game,
    /,
    *,
    games: int = 1_000_000,
    agent: str | Policy | None = None,
    seed: int = 0,
    threads: int | None = None,
    progress: Progress | None = None,
) -> Tally:
    """Play games 0 to `games` - 1 of a seed. `progress` is told now and then how many are done."""
    games = whole_number("games", games, 1, MAX_COUNT)
    return simulate_range(require_game(game), agent, seed, range(games), threads, progress=progress)


def simulate_range(
    game: Game,
    agent: str | Policy | None,
    seed: int,
    indexes: range,
    threads: int | None,
    *,
    seconds: float = math.inf,
    progress: Progress | None = None,
) -> Tally:
    """Play the games with these indexes, or as many from the first on as `seconds` allow."""
    threads = thread_count(threads)
    job = Playouts.of_new_games(game, Mover(game, agent, blind=True), seed)
    games = job.run(indexes.start, len(indexes), threads, seconds=seconds, progress=progress)
    totals = job.totals[0]
    truncated = int(totals[Total.TRUNCATED])
    draws = games - truncated - int(totals[Total.WINS : Total.SCORES].sum())
    return Tally(games, wins_by_player(game, totals), draws, truncated, int(totals[Total.DECISIONS]))

"""`simulate`: whole games from the start, with one agent in every seat."""

from __future__ import annotations

import math
from dataclasses import dataclass
from time import perf_counter

import numpy as np
from numpy.typing import NDArray

from overhand._core.rollout import Total
from overhand.agents.interface import GAMES_PER_BATCH, Agent
from overhand.agents.resolving import AgentLike, prepare
from overhand.arena.intervals import wilson
from overhand.arena.playing import counting_from, play_games
from overhand.engine.checks import MAX_COUNT, whole_number
from overhand.engine.game import Game, require_game
from overhand.engine.results import Result
from overhand.engine.rollouts import Playouts, wins_by_player
from overhand.engine.threads import Progress, thread_count


@dataclass(frozen=True, eq=False)
class Tally(Result):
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

    def __add__(self, other: Tally) -> Tally:
        if not isinstance(other, Tally):
            return NotImplemented
        return Tally(
            self.games + other.games,
            self.wins + other.wins,
            self.draws + other.draws,
            self.truncated + other.truncated,
            self.decisions + other.decisions,
        )


def simulate(
    game: Game,
    /,
    *,
    games: int = 1_000_000,
    agent: AgentLike = None,
    seed: int = 0,
    threads: int | None = None,
    progress: Progress | None = None,
) -> Tally:
    """Play games 0 to `games` - 1 of a seed. `progress` is told now and then how many are done."""
    games = whole_number("games", games, 1, MAX_COUNT)
    return simulate_range(prepare(require_game(game), agent), seed, range(games), threads, progress=progress)


def simulate_range(
    agent: Agent,
    seed: int,
    indexes: range,
    threads: int | None,
    *,
    seconds: float = math.inf,
    progress: Progress | None = None,
) -> Tally:
    """Play the games with these indexes, or as many from the first on as `seconds` allow."""
    game, threads = agent.game, thread_count(threads)
    if agent.native is None:
        return _simulate_in_batches(agent, seed, indexes, threads, seconds, progress)
    job = Playouts.of_new_games(agent.native, seed)
    games = job.run(indexes.start, len(indexes), threads, seconds=seconds, progress=progress)
    totals = job.totals[0]
    truncated = int(totals[Total.TRUNCATED])
    draws = games - truncated - int(totals[Total.WINS : Total.SCORES].sum())
    return Tally(games, wins_by_player(game, totals), draws, truncated, int(totals[Total.DECISIONS]))


def _simulate_in_batches(
    agent: Agent,
    seed: int,
    indexes: range,
    threads: int,
    seconds: float,
    progress: Progress | None,
) -> Tally:
    game, began = agent.game, perf_counter()
    tally = Tally(0, np.zeros(game.num_players, np.int64), 0, 0, 0)
    size = GAMES_PER_BATCH if seconds == math.inf else threads
    while size > 0 and (part := indexes[tally.games : tally.games + size]):
        told = counting_from(tally.games, progress)
        played = play_games([agent] * game.num_players, seed, part, threads=threads, progress=told)
        returns, truncated = played.batch.returns, int(played.batch.truncated.sum())
        draws = int((~returns.any(axis=1)).sum()) - truncated
        tally += Tally(len(part), (returns > 0).sum(axis=0), draws, truncated, int(played.decisions.sum()))
        affordable = tally.games * (seconds / (perf_counter() - began) - 1)
        size = int(min(GAMES_PER_BATCH, 8 * size, affordable))
    return tally

"""Who plays a tool's games and where, with progress, a deadline and Ctrl-C."""

from __future__ import annotations

import math
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import lru_cache, partial
from time import perf_counter
from typing import Protocol, TypeVar

from overhand.agents.interface import Agent
from overhand.agents.resolving import AgentLike, prepare
from overhand.cards import Deck
from overhand.cards.card_game import with_decks
from overhand.cluster.local import side_by_side
from overhand.cluster.ray_tasks import Cluster, connect
from overhand.engine.checks import checked_seed, require_progress, whole_number
from overhand.engine.game import Game
from overhand.engine.threads import Progress, thread_count

MOST_GAMES = 2_000_000
"""Each game's figures stay in memory, and this many already place a win rate within a tenth of a point."""
CONFIRM_GAMES = 600
"""Enough to place a win rate within about five points, in minutes of search."""
CONFIRM_FROM = 2**41
"""The index of the first game that confirms. A finding was picked from the earlier ones, partly by luck."""

Result = TypeVar("Result", covariant=True)


class Job(Protocol[Result]):
    """Some games. It must pickle, and give the same result wherever it runs."""

    @property
    def games(self) -> int: ...

    def play(self, agent: Agent, threads: int, progress: Progress | None) -> Result: ...


class OutOfBudget(Exception):
    """The time or the games for a piece of work are spent."""


@dataclass
class Runner:
    cluster: Cluster | None
    threads: int
    progress: Progress | None = None
    done: int = 0
    """Games played so far."""
    interrupted: bool = False
    deadline: float = math.inf

    @contextmanager
    def until_stopped(self, deadline: float = math.inf) -> Iterator[None]:
        """Leave the block quietly at the deadline or on Ctrl-C, so that what it has done so far is kept."""
        self.deadline = deadline
        try:
            yield
        except OutOfBudget:
            pass
        except KeyboardInterrupt:
            self.interrupted = True
        finally:
            self.deadline = math.inf

    def play(
        self, agent: Agent, jobs: Sequence[Job[Result]], into: dict[int, Result], *, overlap: bool = False
    ) -> None:
        """Put each result under its job's place as it comes. With `overlap`, each thread takes whole jobs."""
        with closing(self._results(agent, jobs, overlap)) as results:
            for place, result in results:
                into[place] = result
                self.done += jobs[place].games
                self._tell(0)

    def _results(
        self, agent: Agent, jobs: Sequence[Job[Result]], overlap: bool
    ) -> Generator[tuple[int, Result]]:
        parts = (range(place, place + 1) for place in range(len(jobs)))
        if self.cluster:
            with closing(
                self.cluster.map(agent.game, partial(_play, agent, jobs, self.threads), parts)
            ) as done:
                yield from ((one.part.start, one.result) for one in done)
        elif overlap and self.threads > 1:
            with closing(side_by_side(partial(_play, agent, jobs, 1), parts, self.threads)) as finished:
                yield from ((part.start, result) for part, result in finished)
        else:
            yield from ((part.start, _play(agent, jobs, self.threads, part, self._tell)) for part in parts)

    def _tell(self, more: int) -> None:
        if self.progress:
            self.progress(self.done + more)
        if perf_counter() > self.deadline:
            raise OutOfBudget


def _play(
    agent: Agent, jobs: Sequence[Job[Result]], threads: int, part: range, progress: Progress | None = None
) -> Result:
    return jobs[part.start].play(agent, threads, progress)


@lru_cache(maxsize=96)
def seated(agent: Agent, game: Game, *decks: Deck) -> Agent:
    """The agent for a game with two other decks, if it has decks. Building one costs hundreds of games."""
    return agent.for_game(with_decks(game, *decks) if decks else game)


@dataclass(frozen=True)
class Study:
    """What every tool is told besides its own question."""

    agent: Agent
    stronger: Agent | None
    """Who plays the findings again."""
    confirm_games: int
    seed: int
    runner: Runner


@contextmanager
def start_study(
    game: Game,
    agent: AgentLike,
    confirm: AgentLike,
    confirm_games: int,
    seed: int,
    threads: int | None,
    ray: str | None,
    progress: Progress | None,
) -> Iterator[Study]:
    """Check all of these before any game is played, and join the cluster."""
    require_progress(progress)
    confirm_games, seed = whole_number("confirm_games", confirm_games, 1, MOST_GAMES), checked_seed(seed)
    player = prepare(game, "greedy" if agent is None else agent)
    stronger = None if confirm is None else prepare(game, confirm)
    try:
        with connect(ray, threads) as cluster:
            runner = Runner(cluster, cluster.threads if cluster else thread_count(threads), progress)
            yield Study(player, stronger, confirm_games, seed, runner)
    finally:
        seated.cache_clear()

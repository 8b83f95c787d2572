"""`simulate` and `match` on a cluster. Their results are counts, which add up however the games are cut."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from functools import partial, reduce
from operator import add
from time import perf_counter

from overhand._threads import Progress
from overhand.arena.agents import AgentLike, PolicyAgent, prepare
from overhand.arena.matches import Match, match_range
from overhand.arena.playing import batch_size
from overhand.arena.simulation import Tally, simulate_range
from overhand.cluster.tasks import Cluster, Result
from overhand.game import Game

TASK_SECONDS = 0.5
"""Long enough to pay for a task, and short enough to share the work evenly."""


def simulate_on(
    cluster: Cluster, game: Game, agent: AgentLike, seed: int, games: int, seconds: float, progress: Progress
) -> tuple[Tally, float]:
    """Games 0 to `games` - 1, or those that are handed out within `seconds`, and the time that they took."""
    ready = prepare(game, agent)
    task = partial(simulate_range, game, ready.given, seed, threads=cluster.threads)
    least = batch_size(ready, cluster.threads)
    if seconds < math.inf:
        least = least if isinstance(ready, PolicyAgent) else cluster.threads
        list(
            cluster.map(game, task, [range(least)] * cluster.slots)
        )  # starts the workers, outside the timing
    began = perf_counter()
    return reduce(add, _results(cluster, game, task, games, least, seconds, progress)), perf_counter() - began


def match_on(
    cluster: Cluster,
    game: Game,
    agent: AgentLike,
    opponent: AgentLike,
    seed: int,
    pairs: int,
    progress: Progress,
) -> Match:
    ready = prepare(game, agent), prepare(game, opponent)
    task = partial(match_range, game, ready[0].given, ready[1].given, seed, threads=cluster.threads)
    least = min(batch_size(one, cluster.threads) for one in ready) // 2
    return reduce(add, _results(cluster, game, task, pairs, least, math.inf, lambda done: progress(2 * done)))


def _results(
    cluster: Cluster,
    game: Game,
    task: Callable[[range], Result],
    count: int,
    least: int,
    seconds: float,
    progress: Progress,
) -> Iterator[Result]:
    """Parts grow from `least` items, since a core plays from under one game a second to millions."""
    deadline, most = perf_counter() + seconds, math.ceil(count / cluster.slots)
    size, done = least, 0

    def parts() -> Iterator[range]:
        start = 0
        while start < count and (not start or perf_counter() < deadline):
            part = range(start, min(count, start + min(size, most)))
            yield part
            start = part.stop

    for part, result, took in cluster.map(game, task, parts()):
        size = max(least, int(len(part) * min(16, TASK_SECONDS / (took + 1e-9))))
        done += len(part)
        progress(done)
        yield result

"""`simulate` and `match` on a cluster. Their results are counts, which add up however the games are cut."""

import math
from functools import partial, reduce
from operator import add
from time import perf_counter

from overhand.agents.interface import Agent
from overhand.arena.matches import Match, match_range
from overhand.arena.simulation import Tally, simulate_range
from overhand.cluster.ray_tasks import Cluster
from overhand.engine.threads import Progress


def simulate_on(
    cluster: Cluster, agent: Agent, seed: int, games: int, seconds: float, progress: Progress
) -> tuple[Tally, float]:
    """Games 0 to `games` - 1, or those that are handed out within `seconds`, and the time that they took."""
    task = partial(simulate_range, agent, seed, threads=cluster.threads)
    least = agent.batch_size(cluster.threads)
    if seconds < math.inf:
        least = least if agent.native else cluster.threads
        warm_up = [range(least)] * cluster.slots  # starts the workers, outside the timing
        list(cluster.map(agent.game, task, warm_up))
    began = perf_counter()
    tally = reduce(add, cluster.cover(agent.game, task, range(games), least, seconds, progress))
    return tally, perf_counter() - began


def match_on(
    cluster: Cluster, agent: Agent, opponent: Agent, seed: int, pairs: range, progress: Progress | None
) -> Match:
    def in_games(done: int) -> None:
        if progress:
            progress(2 * done)

    task = partial(match_range, agent, opponent, seed, threads=cluster.threads)
    least = min(one.batch_size(cluster.threads) for one in (agent, opponent)) // 2
    return reduce(add, cluster.cover(agent.game, task, pairs, least, math.inf, in_games))

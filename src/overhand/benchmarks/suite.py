"""All the figures of one game."""

from importlib.util import find_spec
from typing import Any

import overhand as oh
from overhand.benchmarks import workloads
from overhand.benchmarks.timing import Workload, measure

FIGURES = ("games", "rollouts", "decisions", "batch_steps", "sparse_steps", "simulations", "default_search")


def peer_units() -> dict[str, Workload]:
    """OpenSpiel's units, or none without the `bench` extra."""
    if find_spec("pyspiel") is None:
        return {}
    from overhand.benchmarks.peer import units  # OpenSpiel is an extra

    return units()


def figures(
    game_id: str, peers: dict[str, Workload], threads: int, rounds: int, seconds: float
) -> dict[str, Any]:
    game = oh.make(game_id)
    found: dict[str, Any] = {
        "game": game_id,
        "policy": game.default_policy,
        "state_bytes": game.dtype.itemsize,
    }
    for name in FIGURES:
        job, unit = workloads.KINDS[name].job(game_id), workloads.KINDS[name].unit
        result = measure(job.run, peers.get(unit), rounds=rounds, seconds=seconds)
        found[name] = {"per_second": result.rate, "checksum": job.checksum}
        if job.decisions:
            found[name] |= {"decisions_per_game": job.decisions, "forced": job.forced}
        if peers:
            found[name] |= {"unit": unit, "peer_per_second": result.peer_rate, "ratio": result.ratio}
    many, one = (workloads.whole_games(game, threads=count).run for count in (threads, 1))
    found["scaling"] = {"threads": threads, "ratio": measure(many, one, rounds=rounds, seconds=seconds).ratio}
    return found

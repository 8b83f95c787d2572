"""All the figures of one game."""

from collections.abc import Callable
from importlib.util import find_spec
from typing import Any

import overhand as oh
from overhand.benchmarks import workloads
from overhand.benchmarks.timing import Workload, measure
from overhand.benchmarks.workloads import Job
from overhand.engine.registry import definition_named


def peer_units() -> dict[str, Workload]:
    """OpenSpiel's units, or none without the `bench` extra."""
    if find_spec("pyspiel") is None:
        return {}
    from overhand.benchmarks.peer import units  # OpenSpiel is an extra

    return units()


def short_game(game_id: str) -> oh.Game:
    return oh.make(game_id, **definition_named(game_id).bench_options)


def in_decisions(job: Job) -> Job:
    return job._replace(run=lambda: round(job.run() * job.decisions))


MEASURES: dict[str, tuple[str, Callable[[str], Job]]] = {
    "games": ("R", lambda game_id: workloads.whole_games(oh.make(game_id))),
    "rollouts": ("R", lambda game_id: workloads.rollouts(short_game(game_id))),
    "decisions": ("D", lambda game_id: in_decisions(workloads.rollouts(short_game(game_id)))),
    "batch_steps": ("O", lambda game_id: workloads.batch_steps(short_game(game_id))),
    "simulations": ("S", lambda game_id: workloads.search(short_game(game_id))),
}
"""For each figure, the peer's unit and the work."""


def figures(
    game_id: str, peers: dict[str, Workload], threads: int, rounds: int, seconds: float
) -> dict[str, Any]:
    game = oh.make(game_id)
    found: dict[str, Any] = {
        "game": game_id,
        "policy": game.default_policy,
        "state_bytes": game.dtype.itemsize,
    }
    for name, (unit, build) in MEASURES.items():
        job = build(game_id)
        result = measure(job.run, peers.get(unit), rounds=rounds, seconds=seconds)
        found[name] = {"per_second": result.rate, "checksum": job.checksum}
        if job.decisions:
            found[name] |= {"decisions_per_game": job.decisions, "forced": job.forced}
        if peers:
            found[name] |= {"unit": unit, "peer_per_second": result.peer_rate, "ratio": result.ratio}
    many, one = (workloads.whole_games(game, threads=count).run for count in (threads, 1))
    found["scaling"] = {"threads": threads, "ratio": measure(many, one, rounds=rounds, seconds=seconds).ratio}
    return found

"""The connection to a Ray cluster, and a map over ranges of games."""

from __future__ import annotations

import logging
import math
import re
import socket
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from time import perf_counter
from typing import Any, Generic, NamedTuple, TypeVar

from overhand.cluster import parcels
from overhand.engine.checks import shown
from overhand.engine.game import Game
from overhand.engine.threads import Progress, thread_count
from overhand.errors import OptionError, OverhandError, how_to_install

Result = TypeVar("Result")

RETRIES = 10
"""How often a task may lose its worker. An error that it raises ends the run at once."""
TASK_SECONDS = 0.5
"""Long enough to pay for a task, and short enough to share the work evenly."""
_CONNECT_SECONDS = 10


class Done(NamedTuple, Generic[Result]):
    part: range
    result: Result
    seconds: float


class Cluster:
    """Get one from `connect`."""

    def __init__(self, threads: int) -> None:
        import ray

        self.threads = threads
        """For each task."""
        most = max(node["Resources"].get("CPU", 0) for node in ray.nodes() if node["Alive"])
        if 0 < most < threads:
            raise OptionError(f"threads is for each Ray task, and no node has more than {most:g} CPUs.")

    @property
    def slots(self) -> int:
        """How many tasks can run at once just now."""
        import ray

        return max(1, int(ray.cluster_resources().get("CPU", 0)) // self.threads)

    def map(
        self, game: Game, task: Callable[[range], Result], parts: Iterable[range]
    ) -> Generator[Done[Result]]:
        """Results as they come. Only two parts for each slot are taken ahead, which bounds memory."""
        import ray

        parcel = ray.put(parcels.pack(game, task))
        remote = ray.remote(num_cpus=self.threads, max_retries=RETRIES)(_run)
        waiting = iter(parts)
        running: list[Any] = []
        try:
            while True:
                more = islice(waiting, max(0, 2 * self.slots - len(running)))
                running += [remote.remote(parcel, part) for part in more]
                if not running:
                    return
                ready, running = ray.wait(running, timeout=1)
                yield from ray.get(ready)
        except ray.exceptions.RayError as error:
            cause = getattr(error, "cause", None)
            if isinstance(cause, OverhandError):
                raise cause from None
            raise OverhandError(f"Ray could not finish a task: {cause or error}") from error
        finally:
            for reference in running:
                ray.cancel(reference)

    def cover(
        self,
        game: Game,
        task: Callable[[range], Result],
        items: range,
        least: int,
        seconds: float,
        progress: Progress,
    ) -> Iterator[Result]:
        """The results for all the items, or for those that are handed out within `seconds`.

        Parts grow from `least` items, since a core plays from under one game a second to millions.
        """
        deadline, most = perf_counter() + seconds, math.ceil(len(items) / self.slots)
        size, done = least, 0

        def parts() -> Iterator[range]:
            start = 0
            while start < len(items) and (not start or perf_counter() < deadline):
                part = items[start : start + min(size, most)]
                yield part
                start += len(part)

        for part, result, took in self.map(game, task, parts()):
            size = max(least, int(len(part) * min(16, TASK_SECONDS / (took + 1e-9))))
            done += len(part)
            progress(done)
            yield result


def _run(parcel: bytes, part: range) -> Done[Any]:
    task = parcels.unpack(parcel)
    began = perf_counter()
    return Done(part, task(part), perf_counter() - began)


@contextmanager
def connect(address: str | None, threads: int | None) -> Iterator[Cluster | None]:
    """Join the cluster at an address, if there is one. A program that has called `ray.init` keeps its own."""
    if address is None:
        yield None
        return
    threads = 1 if threads is None else thread_count(threads)
    parsed = (
        re.fullmatch(r"auto|(?:ray://)?(\S+):([0-9]{1,5})", address) if isinstance(address, str) else None
    )
    if not parsed or int(parsed[2] or 0) >= 2**16:
        raise OptionError(f"A Ray address is HOST:PORT, ray://HOST:PORT or auto, not {shown(address)}.")
    try:
        import ray
    except ImportError:
        raise OptionError(f"Ray is not installed. {how_to_install('ray')}") from None
    if ray.is_initialized():
        yield Cluster(threads)
        return
    try:
        if parsed[1]:  # Ray would go on trying a wrong address for minutes
            socket.create_connection((parsed[1].strip("[]"), int(parsed[2])), _CONNECT_SECONDS).close()
        ray.init(address=address, logging_level=logging.ERROR, log_to_driver=False)
    except (OSError, ValueError, RuntimeError, ImportError, ray.exceptions.RayError) as cause:
        raise OptionError(f"Cannot join a Ray cluster at {address}: {cause}") from None
    try:
        yield Cluster(threads)
    finally:
        ray.shutdown()

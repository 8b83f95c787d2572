"""Ranges of games on this machine's threads."""

from collections.abc import Callable, Generator, Iterable
from concurrent.futures import FIRST_COMPLETED, CancelledError, Future, ThreadPoolExecutor, wait
from itertools import islice
from threading import Event
from typing import TypeVar

from overhand.engine.threads import Progress

Result = TypeVar("Result")


def side_by_side(
    task: Callable[[range, Progress], Result], parts: Iterable[range], threads: int
) -> Generator[tuple[range, Result]]:
    """A part for each thread, and each result as it comes. A task is stopped through its progress."""
    stopped = Event()

    def heed_stop(_: int) -> None:
        if stopped.is_set():
            raise CancelledError

    waiting = iter(parts)
    running: dict[Future[Result], range] = {}
    with ThreadPoolExecutor(threads) as pool:
        try:
            while True:
                for part in islice(waiting, threads + 1 - len(running)):
                    running[pool.submit(task, part, heed_stop)] = part
                if not running:
                    return
                future = wait(running, return_when=FIRST_COMPLETED).done.pop()
                yield running.pop(future), future.result()
        finally:
            stopped.set()

"""Sharing a range of work between threads, in chunks short enough for Ctrl-C to feel instant.

The threads are made for each call, so nothing is left over to go wrong after a fork.
"""

import math
import os
import threading
from collections.abc import Callable
from time import perf_counter

from overhand.engine.checks import whole_number

CHUNK_SECONDS = 0.01
WORTH_THREADS_SECONDS = 0.0005

Work = Callable[[int, int], int]
"""Works briefly on the items from `start` to `stop`, and returns the first that it has not finished."""

Progress = Callable[[int], object]
"""Is told, on the calling thread, how many items are done so far."""


def thread_count(threads: int | None) -> int:
    """The threads asked for, or else one for each core that this process may use."""
    if threads is not None:
        return whole_number("threads", threads, 1, 1024)
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class _Run:
    def __init__(self, total: int, threads: int, grain: int, seconds: float) -> None:
        self.total = total
        self.threads = threads
        self.grain = grain
        self.deadline = perf_counter() + seconds
        self.claimed = 0
        self.done = 0
        self.stopped = False
        self.errors: list[BaseException] = []
        self.lock = threading.Lock()

    def claim(self, size: int) -> tuple[int, int]:
        with self.lock:
            start = self.claimed
            if not start or perf_counter() < self.deadline:
                fair = min(size, math.ceil((self.total - start) / self.threads))
                self.claimed = min(self.total, start + self.grain * math.ceil(fair / self.grain))
            return start, self.claimed

    def serve(self, work: Work, after_chunk: Callable[[], None]) -> None:
        size = self.grain
        start = stop = 0
        while not self.stopped:
            if start == stop:
                start, stop = self.claim(size)
                if start == stop:
                    return
            began = perf_counter()
            done = work(start, stop) - start
            size = max(1, int(done * min(16, CHUNK_SECONDS / (perf_counter() - began + 1e-9))))
            start += done
            with self.lock:
                self.done += done
            after_chunk()

    def serve_as_helper(self, make_work: Callable[[], Work]) -> None:
        try:
            self.serve(make_work(), lambda: None)
        except BaseException as error:
            self.errors.append(error)
            self.stopped = True


def run_in_chunks(
    total: int,
    make_work: Callable[[], Work],
    threads: int,
    *,
    grain: int = 1,
    seconds: float = math.inf,
    progress: Progress | None = None,
    least_seconds: float = 0,
) -> int:
    """Do items 0 to `total`, or the first so many that `seconds` allow, and return how many that was.

    Each thread calls `make_work` once. Chunks are multiples of `grain` items. The calling thread works
    too, and starts the others only once the job has shown that it is long enough to pay for them, unless
    it is known to take `least_seconds` that are.
    """
    run = _Run(total, threads, grain, seconds)
    helpers: list[threading.Thread] = []
    began = perf_counter()

    def start_helpers(items: int) -> None:
        for _ in range(min(threads - 1 - len(helpers), math.ceil(items / grain))):
            helpers.append(threading.Thread(target=run.serve_as_helper, args=(make_work,), daemon=True))
            helpers[-1].start()

    def after_chunk() -> None:
        if len(helpers) < threads - 1 and perf_counter() - began > WORTH_THREADS_SECONDS:
            start_helpers(total - run.claimed)
        if progress:
            progress(run.done)

    try:
        if least_seconds > WORTH_THREADS_SECONDS:
            start_helpers(total - grain)
        run.serve(make_work(), after_chunk)
        for helper in helpers:
            helper.join()
    finally:
        run.stopped = True
        for helper in helpers:
            if helper.is_alive():
                helper.join()
    if run.errors:
        raise run.errors[0]
    if progress:
        progress(run.done)
    return run.done

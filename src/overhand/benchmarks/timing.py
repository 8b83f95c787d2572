"""Timing a workload, by turns with its peer."""

from collections.abc import Callable
from statistics import median
from time import perf_counter
from typing import NamedTuple

Workload = Callable[[], int]
"""Does a fixed piece of work, and returns how many units that was."""


class Measurement(NamedTuple):
    rate: float
    """Units a second."""
    peer_rate: float | None
    ratio: float | None


def rate(workload: Workload, seconds: float) -> float:
    began, units = perf_counter(), 0
    while not units or perf_counter() - began < seconds:
        units += workload()
    return units / (perf_counter() - began)


def measure(workload: Workload, peer: Workload | None, *, rounds: int, seconds: float) -> Measurement:
    """Medians over rounds that alternate between the two, so that both meet the same noise."""
    workload()
    if peer is None:
        return Measurement(median(rate(workload, seconds) for _ in range(rounds)), None, None)
    pairs = [(rate(workload, seconds), rate(peer, seconds)) for _ in range(rounds)]
    ours, theirs = zip(*pairs, strict=True)
    return Measurement(median(ours), median(theirs), median(a / b for a, b in pairs))

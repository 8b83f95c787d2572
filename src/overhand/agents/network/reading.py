"""Positions as the terms that a network adds up."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from overhand._core.network import Wires, read_each
from overhand.agents.network.wiring import CHANGE, FINEST_EXPONENT


class Terms(NamedTuple):
    """The score of a legal action is the sum of a run of these: the score of a head, times an amount."""

    heads: NDArray[np.int32]
    eighths: NDArray[np.int32]
    """0 marks the action's own head, which begins the run and counts once."""

    def actions(self) -> NDArray[np.int64]:
        """Which legal action each is for, counted over all the positions."""
        return np.cumsum(self.eighths == 0, dtype=np.int64) - 1

    def amounts(self) -> NDArray[np.float32]:
        return np.where(self.eighths, self.eighths / 2**FINEST_EXPONENT, 1).astype(np.float32)


class Reading(NamedTuple):
    changes: NDArray[np.void]
    change_counts: NDArray[np.int64]
    terms: Terms
    term_counts: NDArray[np.int64]


def read(wires: Wires, observations: NDArray[np.int8], masks: NDArray[np.bool_]) -> Reading:
    lengths, changes, *terms = read_each(wires, observations, masks.view(np.uint8))
    heads, eighths = (np.frombuffer(part, np.int32) for part in terms)
    return Reading(np.frombuffer(changes, CHANGE), lengths[0], Terms(heads, eighths), lengths[1])

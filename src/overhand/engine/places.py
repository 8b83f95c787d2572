"""A table's like places, such as tiles or slots, so that a network can use at each what it learnt at any."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from overhand.engine.observations import ObservationSpec

Tests = Sequence[tuple[int, int]]
"""For each place, an entry of the observation and the value that it must have."""


@dataclass(frozen=True, kw_only=True)
class Places:
    """Stored networks depend on all of this, so a game's never changes."""

    names: Sequence[str]
    """Places with one name are interchangeable, and share their weights."""
    fields: Sequence[str]
    """Those that say what is at each place. Their first axes run over the places."""
    actions: Mapping[str, tuple[str, int]]
    """By name, for each action that is about a place: its kind, and that place."""
    focus: Tests
    """The place that is acting. A network sees it a second time, wherever it is."""
    apart: Tests = ()
    """Places whose counts have weights of their own, such as the other player's."""

    def entries(self, spec: ObservationSpec, path: str) -> NDArray[np.intp]:
        """A row for each place."""
        return spec.entries(path).reshape(len(self.names), -1)


def actions_about(
    action_names: Sequence[str], kinds: Sequence[str], names: Sequence[str], first: int = 0
) -> dict[str, tuple[str, int]]:
    """The actions that are one of the kinds and then one of the names, which are of places from `first`."""
    wanted = {f"{kind} {name}": (kind, place) for kind in kinds for place, name in enumerate(names, first)}
    return {name: wanted[name] for name in action_names if name in wanted}


def where(entries: NDArray[np.intp], value: int) -> Tests:
    """Each place has one of the entries."""
    return [(entry, value) for entry in entries.reshape(-1).tolist()]


def fields_by_place(spec: ObservationSpec, shape: tuple[int, ...]) -> list[str]:
    """Those whose first axes have that shape, and that are not by card."""
    return [
        path
        for path, field in spec.items()
        if field.card_axis is None and spec.entries(path).shape[: len(shape)] == shape
    ]

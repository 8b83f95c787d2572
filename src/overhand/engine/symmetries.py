"""A game's symmetries: renamings of its entries and actions under which it plays the same."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from overhand.engine.observations import ObservationSpec


@dataclass(frozen=True, eq=False)
class Symmetry:
    """The image of a position has the legal mask `mask[..., actions]` and the observation `apply(seen)`.

    So the action `a` in the image is the action `actions[a]` in the original.
    """

    name: str
    actions: NDArray[np.intp]
    observation: NDArray[np.intp]
    """Entry `i` of the image is entry `observation[i]` of the original, renamed if it is in `ids`."""
    ids: Mapping[int, NDArray[np.int8]]
    """Entries of the image that hold a place or the like: there the id `v` becomes `ids[i][v]`."""
    swaps_seats: bool
    """Whether the image is the game as it would be with the two players in each other's seats."""
    in_use: Mapping[int, NDArray[np.intp]] = field(default_factory=dict)
    """Those of `ids` where 0 is both a place and a blank. Such an entry is renamed only while one of these
    entries of the image is not 0."""

    def apply(self, observations: ArrayLike) -> NDArray[np.int8]:
        """The images of one observation or of many."""
        images: NDArray[np.int8] = np.asarray(observations, np.int8)[..., self.observation]
        for entry, renamed in self.ids.items():
            used = images[..., self.in_use[entry]].any(axis=-1) if entry in self.in_use else True
            images[..., entry] = np.where(used, renamed[images[..., entry]], images[..., entry])
        return images


class StandardViews(NamedTuple):
    """Renamings that spare a network learning one thing several times. Up to five things that are alike, such
    as colours, are each given a score, and the network sees them in order from the highest."""

    ranking: NDArray[np.int32]
    """(things, terms, 2): a score is the sum of some entries of the observation, each times a weight."""
    views: Sequence[Symmetry]
    """For each `p` of `permutations(range(things))` but the first: it moves thing `i` to place `p[i]`."""


def symmetry(
    name: str,
    spec: ObservationSpec,
    action_names: Sequence[str],
    *,
    action: Callable[[str], str],
    fields: Mapping[str, Callable[[NDArray[Any]], NDArray[Any]]],
    ids: Mapping[str, Callable[[int], int]] | None = None,
    in_use: Mapping[str, NDArray[np.intp]] | None = None,
    swaps_seats: bool = False,
) -> Symmetry:
    """`action` gives an action's name in the image. `fields` rearranges the value of each field that moves,
    and `ids` renames the values of a field. `in_use` has a row of entries for each entry of a field."""
    numbers = {name: number for number, name in enumerate(action_names)}
    actions = np.argsort([numbers[action(name)] for name in action_names])
    entries = np.arange(len(spec.low))
    for path, move in fields.items():
        entries[spec.entries(path)] = move(spec.entries(path))
    renamings: dict[int, NDArray[np.int8]] = {}
    for path, rename in (ids or {}).items():
        table = np.arange(256).astype(np.int8)  # a negative id counts from the end
        for id in range(spec[path].low, spec[path].high + 1):
            table[id] = rename(id)
        renamings |= dict.fromkeys(spec.entries(path).reshape(-1).tolist(), table)
    signs = {
        int(entry): rows[index]
        for path, rows in (in_use or {}).items()
        for index, entry in np.ndenumerate(spec.entries(path))
    }
    return Symmetry(name, actions, entries, renamings, swaps_seats, signs)

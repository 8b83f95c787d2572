"""Matching the actions, observation entries and cards of two card sets by name."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from overhand.engine.checks import caseless
from overhand.engine.results import Result


@dataclass(frozen=True, eq=False)
class IndexMap(Result):
    """For each action, entry and card of another game: where it is in this one, or -1."""

    actions: NDArray[np.intp]
    observation: NDArray[np.intp]
    cards: NDArray[np.intp]
    """An entry whose field `names_card` holds a card's number, which this translates."""


def places_of(theirs: Sequence[str], ours: Sequence[str]) -> NDArray[np.intp]:
    """Where each of their names is among ours, in any letter case, or -1."""
    places = {caseless(name): place for place, name in enumerate(ours)}
    places |= {name: place for place, name in enumerate(ours)}
    return np.array([places.get(name, places.get(caseless(name), -1)) for name in theirs], np.intp)

"""What `overhand balance` asks of a game. Its `Definition.measures` names a subclass."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

Events = NDArray[np.void]
"""Fields `game`, `kind`, `actor`, `card` and `amount`, with -1 for none: game by game, in order."""


@dataclass(frozen=True)
class Finished:
    """Some whole games, with the events that the game's `Measures` asked for."""

    states: NDArray[np.void]
    starters: NDArray[np.int8]
    """Who took each game's first decision."""
    decisions: NDArray[np.int64]
    events: Events
    kinds: Sequence[str]
    """The names of the events' kinds."""

    def of(self, *kinds: str) -> Events:
        return self.events[np.isin(self.events["kind"], [self.kinds.index(kind) for kind in kinds])]

    def first(self, kind: str, field: str) -> NDArray[np.int32]:
        """That field of each game's first such event, or -1 if it had none."""
        events, values = self.of(kind), np.full(len(self.states), -1, np.int32)
        games, places = np.unique(events["game"], return_index=True)
        values[games] = events[field][places]
        return values

    def count(self, events: Events, columns: ArrayLike, width: int) -> NDArray[np.int32]:
        """(games, width): how many of a game's events fall in each column."""
        counts = np.bincount(width * events["game"] + columns, minlength=width * len(self.states))
        return counts.reshape(-1, width).astype(np.int32)


@dataclass(frozen=True)
class Shares:
    """A table of a game's own, in which each row is a share: so many successes in so many trials."""

    title: str
    labels: Sequence[str]
    successes: NDArray[Any]
    """(games, labels)"""
    trials: NDArray[Any]
    """(games, labels)"""

    @classmethod
    def of_total(cls, title: str, labels: Sequence[str], counts: NDArray[Any]) -> Shares:
        return cls(title, labels, counts, np.broadcast_to(counts.sum(axis=1, keepdims=True), counts.shape))


class Measures:
    """The defaults, which suit any game."""

    first_player: ClassVar[str] = "the first player"
    """What to call the one that `first_players` picks."""
    length_unit: ClassVar[str] = "decisions"
    plays: ClassVar[Sequence[str]] = ("play",)
    """The kinds of event in which a player puts a card to use."""
    reads: ClassVar[Sequence[str]] = ()
    """The other kinds of event that these methods need."""

    def __init__(self, options: Mapping[str, Any]) -> None:
        self.options = options

    def first_players(self, games: Finished) -> NDArray[Any]:
        return games.starters

    def lengths(self, games: Finished) -> NDArray[Any]:
        return games.decisions

    def shares(self, games: Finished) -> Sequence[Shares]:
        return ()


class MeasuresInTurns(Measures):
    """For a game whose state counts its `turn`, and whose `turn` events name the player who leads it."""

    length_unit = "turns"
    reads: ClassVar[Sequence[str]] = ("turn",)

    def first_players(self, games: Finished) -> NDArray[Any]:
        return games.first("turn", "actor")

    def lengths(self, games: Finished) -> NDArray[Any]:
        return games.states["turn"]

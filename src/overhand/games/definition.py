"""What a game's Python half supplies. Its compiled half is described in `_core/common/rules.pxd`."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar

import numpy as np

if TYPE_CHECKING:
    from overhand.cards import CardFormat, CardPack
    from overhand.events import Event
    from overhand.games.fields import Fields
    from overhand.games.options import Option

Position = dict[str, Any]
"""A position by name, fit for JSON. Keys that start with `_` are the engine's bookkeeping."""

Record = Any
"""One element of a structured array, whose fields are read and written as `record["name"]`."""


class Definition(ABC):
    """One game with its options and cards chosen. `overhand.games.<id>.DEFINITION` names the subclass."""

    id: ClassVar[str]
    title: ClassVar[str]
    summary: ClassVar[str]
    version: ClassVar[int]
    """Rises whenever a seed and actions would play out differently."""
    teams: ClassVar[tuple[int, ...]] = (0, 1)
    default_policy: ClassVar[str] = "random"
    search_policy: ClassVar[str] = "greedy"
    """Who plays a search's rollouts unless it is told otherwise. Tuned with `overhand match`."""
    ucb_exploration: float = 1.0
    """The constant of a search with random rollouts, tuned likewise."""
    puct_exploration: float = 2.0
    """And that of one whose rollouts' policy also gives it priors."""
    known_options: ClassVar[Sequence[Option]] = ()
    card_format: ClassVar[CardFormat | None] = None
    endings: ClassVar[Mapping[str, str]]
    """For `Head.end_reason` 1, 2, and so on: its name in programs, and a few words for people."""
    truncations: ClassVar[Sequence[str]]
    """The names of the `endings` that are caps rather than results."""
    event_kinds: ClassVar[Sequence[str]] = ()
    """The names of the game's own events, from FIRST_GAME_EVENT on."""
    bench_options: ClassVar[Mapping[str, Any]] = {}
    """The options for timing rollouts, steps and search. Whole games are timed with the defaults."""
    has_lanes: ClassVar[bool] = False
    """Whether `overhand.games.<id>.lanes.play` plays random games in vector lanes."""

    action_names: Sequence[str]
    card_names: Sequence[str]
    place_names: Sequence[str] = ()
    observation_dtype: np.dtype[np.void]

    def __init__(self, options: Mapping[str, Any], cards: CardPack | None) -> None:
        """`options` has a checked value for every known option. Subclasses go on to set the names above."""
        self.options = options
        self.end_reasons = tuple(self.endings)

    @abstractmethod
    def fill_tables(self, tables: Record) -> None:
        """Write the options and compiled cards into a zeroed `Tables`, whose head is set."""

    @abstractmethod
    def position(self, state: Record) -> Position:
        """Everything in a `State` but its head, by name."""

    @abstractmethod
    def set_position(self, state: Record, position: Fields) -> None:
        """The inverse of `position`, into a zeroed `State` whose head is set.

        The engine's `derive` and `validate` run afterwards.
        """

    @abstractmethod
    def hide(self, position: Position, player: int) -> Position:
        """`position` without what `player` cannot see. All that a player is shown comes from this."""

    @abstractmethod
    def render(self, position: Position, player: int | None) -> str:
        """A position as plain text: a whole one, or one that `hide` made for `player`."""

    @abstractmethod
    def describe(self, event: Event) -> str:
        """An event as a sentence, or "" for one that the events around it already tell."""

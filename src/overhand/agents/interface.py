"""`Agent`: what everything that plays games is given, whatever the user named."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Self

import numpy as np
from numpy.typing import NDArray

from overhand._core.search import draw, thinking_keys
from overhand.engine.batch import Batch
from overhand.engine.game import Game
from overhand.engine.native_policy import NativePolicy

if TYPE_CHECKING:
    from overhand._core.engine import RawEvent

Keys = NDArray[np.uint64]
Counts = NDArray[np.int64]

GAMES_PER_BATCH = 1024
"""Enough to keep a network and many threads busy, and few enough to stay in the cache."""
GAMES_FOR_PYTHON = 256
"""The fewest that hide the cost of calling a Python function."""


@dataclass(frozen=True)
class Choices:
    """What an agent chose in each row, and its reasons where it has any."""

    action: NDArray[np.int64]
    """(rows,): -1 in a finished row."""
    value: NDArray[np.float32] | None = None
    """(rows,): for the player to move. NaN where a search spent nothing on a forced move."""
    policy: NDArray[np.float32] | None = None
    """(rows, num_actions): sums to 1 in a running row."""
    visits: NDArray[np.int32] | None = None
    """(rows, num_actions)"""


class Agent(ABC):
    """An agent made ready for one game. A subclass is built from that game and one other argument."""

    name: str
    settings: dict[str, Any]
    """JSON data that identifies it. Of a user's function it can hold only the name."""
    native: NativePolicy | None = None
    """Set if the core can play whole games with it."""

    def __init__(self, game: Game, source: Any) -> None:
        self.game = game
        self._source = source

    @abstractmethod
    def choose(self, batch: Batch, keys: Keys, decisions: Counts, *, threads: int | None = None) -> Choices:
        """Choose in each row, given its game's key and how many decisions that game has had.

        These two fix all that is random in a choice, so the rest of the batch and the threads do not matter.
        """

    @abstractmethod
    def batch_size(self, threads: int) -> int:
        """The fewest games to play at once that keep this agent at its full speed."""

    def follow(self, games: int) -> Follower:
        """Take a seat in so many new games."""
        return Follower(self)

    def users_part(self) -> Agent | None:
        """A quick agent whose answers turn on the user's own code in this one, or None if it has none."""
        return self

    def for_game(self, game: Game) -> Self:
        """The same agent, for other cards, decks or options."""
        agent = type(self)(game, self._source_for(game))
        agent.name = self.name
        return agent

    def _source_for(self, game: Game) -> Any:
        return self._source

    def __reduce__(self) -> tuple[Any, ...]:
        """It holds the addresses of compiled code, so a copy is made ready afresh."""
        return type(self), (self.game, self._source), {"name": self.name}


class Follower:
    """An agent in some games, which are numbered from 0. This one remembers nothing of them."""

    remembers = False
    """Whether each game in progress costs memory."""

    def __init__(self, agent: Agent) -> None:
        self.agent = agent

    def choose(
        self, games: Counts, batch: Batch, keys: Keys, decisions: Counts, *, threads: int | None = None
    ) -> Choices:
        """As `Agent.choose`, with each row from a different one of the games."""
        return self.agent.choose(batch, keys, decisions, threads=threads)

    def watch(self, games: Counts, batch: Batch, actions: NDArray[np.int64]) -> None:
        """Show each seat its part of what is about to come of a legal action in each row."""

    def see(self, game: int, events: Sequence[RawEvent]) -> None:
        """Show each seat its part of what has happened in one game."""


def draw_actions(
    policy: NDArray[np.float32], keys: Keys, decisions: Counts, *, temperature: float = 1.0
) -> NDArray[np.int64]:
    """An action for each row in proportion to `policy ** (1 / temperature)`, or -1 if the row is all 0."""
    return draw(np.ascontiguousarray(policy, np.float32), thinking_keys(keys, decisions), temperature)

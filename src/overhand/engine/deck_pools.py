"""Deck pools: each game takes a deck for each of its two players from a list, by its random key."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

MAX_DECKS = 32
"""Every pairing has compiled tables of its own, so time and memory grow with the square of this."""


class Pack(Protocol):
    """A card set with the players' decks. The engine only stores it; `overhand.cards` knows the rest."""

    def to_json(self) -> dict[str, Any]: ...


class DeckPool(ABC):
    """A card set with some decks. Pairing `first * len(pool) + second` gives player 0 the deck `first`."""

    @abstractmethod
    def __len__(self) -> int: ...

    @abstractmethod
    def pairing(self, number: int) -> Pack: ...

    @abstractmethod
    def to_json(self) -> dict[str, Any]: ...

    @abstractmethod
    def identity(self) -> dict[str, Any]:
        """What stands for the pool in a fingerprint."""

    def decks_in(self, states: NDArray[np.void]) -> NDArray[np.int16]:
        """(rows, 2): each player's place in the pool."""
        return np.stack(np.divmod(pairings_of(states), len(self)), axis=-1)

    def deal(self, state: Any, decks: Sequence[int]) -> None:
        """Write the players' places in the pool into a state's record."""
        high, low = divmod(decks[0] * len(self) + decks[1], 256)
        state["_unused"][:2] = low, high


def pairings_of(states: Any) -> NDArray[np.int16]:
    """Of one record or an array of them, as `pairing_of` in `_core/common/calls.pxd`."""
    spare: NDArray[np.int16] = states["_unused"].astype(np.int16)
    return spare[..., 0] | spare[..., 1] << 8

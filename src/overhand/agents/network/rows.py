"""The named rows of a table of weights."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray


class AboutCards(NamedTuple):
    """The rows that are about one card each. Rows with the same role differ only in their card."""

    rows: NDArray[np.int64]
    roles: NDArray[np.int64]
    cards: NDArray[np.int64]


class Rows:
    def __init__(self) -> None:
        self.numbers: dict[str, int] = {}
        self.roles: dict[str, int] = {}
        self._about: list[tuple[int, int, int]] = []

    def add(self, name: str, role: str = "", card: int = -1) -> int:
        """The number of the row with that name, which is added if it is new."""
        if card >= 0 and name not in self.numbers:
            self._about.append((len(self.numbers), self.roles.setdefault(role, len(self.roles)), card))
        return self.numbers.setdefault(name, len(self.numbers))

    def about_cards(self) -> AboutCards:
        return AboutCards(*np.array(self._about, np.int64).reshape(-1, 3).T.copy())

"""What a player would work out at a glance, such as who leads where, so that a network need not learn to.

The game's `hint` writes it, from the observation and the legal actions alone. Its headers declare two
structs of bytes. In `PositionHints` each bit is a flag. In `ActionHints` each byte is one of up to 31 cases,
or 0 for none, and an action is scored by its cases as well as by its own head.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True, kw_only=True)
class Hints:
    """Stored networks depend on what each hint means, so a game may add one but never changes one.

    A position's hints are the same in each of the game's standard views.
    """

    facts: NDArray[Any] = field(default_factory=lambda: np.zeros(1, np.uint8))
    """What `hint` needs to know of the cards: a blank record, and then one for each of `card_names`."""
    card_lists: Sequence[str] = ()
    """The fields of `PositionHints` that hold cards, as wide numbers, in an order that means nothing."""

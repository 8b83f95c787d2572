"""A sequential probability ratio test: is one agent better than another? It stops once it can tell."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from numbers import Real
from typing import Any, Self

from overhand.engine.checks import shown
from overhand.errors import OptionError

BETTER, NOT_BETTER = "better", "not better"
ERROR_RATE = 0.05
MOST_ELO = 1000
_DECISIVE = math.log((1 - ERROR_RATE) / ERROR_RATE)
_FIRST_LOOK = 32


@dataclass(frozen=True)
class SequentialTest:
    """Between the expected scores `low`, for an agent that is not better, and `high`, for one that is."""

    low: float
    high: float

    @classmethod
    def of(cls, elos: Any) -> Self:
        is_pair = isinstance(elos, tuple | list) and len(elos) == 2
        numbers = is_pair and all(isinstance(elo, Real) and not isinstance(elo, bool) for elo in elos)
        if not (numbers and -MOST_ELO <= elos[0] < elos[1] <= MOST_ELO):
            raise OptionError(
                f"sprt must be two Elo leads from {-MOST_ELO} to {MOST_ELO}, the lower first, "
                f"such as (0, 10), not {shown(elos)}."
            )
        return cls(*(1 / (1 + 10 ** (-elo / 400)) for elo in elos))

    def verdict(self, score: float, variance: float) -> str | None:
        """From a mean score and its variance. The likelihood ratio is that of two normal distributions."""
        evidence = (self.high - self.low) * (2 * score - self.low - self.high) / (2 * variance)
        return BETTER if evidence >= _DECISIVE else NOT_BETTER if evidence <= -_DECISIVE else None


def looks(pairs: int) -> Iterator[range]:
    """The pairs to play before each look. They grow by an eighth, and do not depend on the machine."""
    start = 0
    while start < pairs:
        part = range(start, min(pairs, start + max(_FIRST_LOOK, start // 8)))
        yield part
        start = part.stop

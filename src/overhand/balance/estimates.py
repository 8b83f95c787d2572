"""Shares, means and differences with their intervals. The pair of games is the unit of sampling."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from statistics import NormalDist
from typing import Any, TypedDict

import numpy as np
from numpy.typing import NDArray

from overhand.arena.intervals import Z_95, effective_games, wilson

FALSE_ALARMS = 0.05
"""The chance that luck alone raises a given kind of flag on any card at all."""
FEWEST_IN_A_GROUP = 10
"""A comparison needs this many games on each side before a normal interval means much."""


class Estimate(TypedDict):
    value: float
    interval: list[float]
    """95%"""
    count: int
    """How many games, or other trials, it rests on."""


def share(successes: NDArray[Any], trials: NDArray[Any]) -> Estimate | None:
    """Successes per trial, from arrays whose first axis is the pair. None if there was no trial."""
    successes, trials = (_by_pair(counts) for counts in (successes, trials))
    if not (total := trials.sum()):
        return None
    value, worth = successes.sum() / total, effective_games(successes, trials, np.ones(len(trials)))
    return Estimate(value=float(value), interval=wilson(value * worth, worth).tolist(), count=int(total))


def mean(values: NDArray[Any], counted: NDArray[np.bool_]) -> Estimate | None:
    """The mean of the counted values. Both arrays are (pairs, 2)."""
    if (pairs := int(counted.any(axis=1).sum())) < 2:
        return None
    value, total = float(values[counted].mean()), int(counted.sum())
    deviations = _by_pair((values - value) * counted)
    reach = Z_95 * math.sqrt(deviations @ deviations * pairs / (pairs - 1)) / total
    return Estimate(value=value, interval=[value - reach, value + reach], count=total)


Influence = Mapping[int, NDArray[np.float64]]
"""By matchup, what each pair adds to a figure's error."""
Trials = Mapping[int, tuple[NDArray[Any], NDArray[Any]]]
"""By matchup, the two sums of a ratio, as arrays whose first axis is the pair."""


@dataclass(frozen=True)
class Difference:
    value: float
    error: float
    """Its standard error."""
    room: float
    """4p(1 - p) for the strata's win rates p: how far a given change in the odds moves them, 1 at evens."""
    count: int
    influence: Influence = field(repr=False, compare=False)

    def interval(self, z: float) -> list[float]:
        return [max(-1.0, self.value - z * self.error), min(1.0, self.value + z * self.error)]

    def estimate(self) -> Estimate:
        return Estimate(value=self.value, interval=self.interval(Z_95), count=self.count)


Stratum = tuple[int, NDArray[np.bool_], NDArray[np.float32], NDArray[np.bool_]]
"""Games that are alike: a number that strata of the same pairs share, then which games count, their
points, and which of them had the card. Each array is (pairs, 2)."""


def difference(strata: Iterable[Stratum]) -> Difference | None:
    """Points per game with a card less those without it, compared only within each stratum.

    This is the slope of a regression with a constant for each stratum. Its error is clustered by pair,
    and taken about a slope of zero, which keeps it honest for a card that is seldom seen.
    """
    influence: dict[int, Any] = {}
    leverage: dict[int, Any] = {}
    weight, room, having, lacking, constants = 0.0, 0.0, 0, 0, 0
    for pairs, counted, points, had in strata:
        games, with_card = int(counted.sum()), int(had[counted].sum())
        if not 0 < with_card < games:
            continue
        excess, rate = (had - with_card / games) * counted, float(points[counted].mean(dtype=np.float64))
        influence[pairs] = influence.get(pairs, 0) + _by_pair(excess * (points - rate))
        leverage[pairs] = leverage.get(pairs, 0) + _by_pair(excess**2)
        contrast = with_card * (games - with_card) / games
        weight, room = weight + contrast, room + contrast * 4 * rate * (1 - rate)
        having, lacking, constants = having + with_card, lacking + games - with_card, constants + 1
    if min(having, lacking) < FEWEST_IN_A_GROUP:
        return None
    terms, games = np.concatenate(list(influence.values())), having + lacking
    # One more game that went the other way leaves some doubt where all the games went alike.
    spread = (terms @ terms + 1) * games / (games - constants)
    slope = float(terms.sum() / weight)
    about_slope = {pairs: (influence[pairs] - slope * leverage[pairs]) / weight for pairs in influence}
    return Difference(slope, math.sqrt(spread) / weight, room / weight, games, about_slope)


def pooled(trials: Trials) -> list[NDArray[Any]]:
    """The two arrays of all the matchups together, as `share` and `mean` take them."""
    return [np.concatenate(arrays) for arrays in zip(*trials.values(), strict=True)]


def influence_on_ratio(trials: Trials, ratio: Estimate) -> Influence:
    return {
        matchup: (_by_pair(top) - ratio["value"] * _by_pair(bottom)) / ratio["count"]
        for matchup, (top, bottom) in trials.items()
    }


def paired_error(before: Influence, after: Influence) -> float:
    """The standard error of the change in a figure between two runs on the same seeds.

    Luck that the runs share cancels pair by pair. Each matchup has a set number of pairs, so what differs
    between matchups is no part of the error.
    """
    variance = 0.0
    for matchup in sorted({*before, *after}):
        terms = np.asarray(after.get(matchup, 0.0) - before.get(matchup, 0.0))
        variance += len(terms) * terms.var(ddof=1) if len(terms) > 1 else terms @ terms
    return math.sqrt(variance)


def corrected_z(tests: int) -> float:
    """The reach, in standard errors, of intervals that all hold at once for so many tests (Bonferroni)."""
    return NormalDist().inv_cdf(1 - FALSE_ALARMS / 2 / max(1, tests))


def at_most(estimate: Estimate, tests: int) -> float:
    """The top of an estimate's interval, once that is widened for so many tests."""
    return estimate["value"] + (estimate["interval"][1] - estimate["value"]) * corrected_z(tests) / Z_95


def is_surely_rare(chances: int, rate: float, tests: int) -> bool:
    """Whether never happening in so many chances shows a rate below `rate`, allowing for so many tests."""
    return (1 - rate) ** chances < FALSE_ALARMS / tests


def _by_pair(values: NDArray[Any]) -> NDArray[np.float64]:
    summed: NDArray[np.float64] = values.reshape(len(values), -1).sum(axis=1, dtype=np.float64)
    return summed

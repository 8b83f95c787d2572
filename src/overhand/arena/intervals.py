"""95% confidence intervals."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Z_95 = 1.959963984540054


def wilson(successes: ArrayLike, trials: ArrayLike) -> NDArray[np.float64]:
    """Wilson's interval for a proportion, as a last axis of (low, high). With no trials it is (0, 1)."""
    k, n = np.asarray(successes, np.float64), np.asarray(trials, np.float64)
    z2 = Z_95**2
    centre = (k + z2 / 2) / (n + z2)
    reach = Z_95 * np.sqrt(k * (n - k) / np.maximum(n, 1) + z2 / 4) / (n + z2)
    return np.stack([np.where(k > 0, centre - reach, 0), np.where(k < n, centre + reach, 1)], axis=-1)


def score_variance(points: ArrayLike, games: ArrayLike, counts: ArrayLike) -> float:
    """The variance of the mean points per game of some pairs of games, at least one of which was played.

    `counts[k]` pairs scored `points[k]` in `games[k]` games.
    """
    return _spread(points, games, counts)[1] / float(np.dot(games, counts))


def effective_games(points: ArrayLike, games: ArrayLike, counts: ArrayLike) -> float:
    """How many independent games would vary as much as those pairs do."""
    share, variance_per_game = _spread(points, games, counts)
    return float(np.dot(games, counts)) * share * (1 - share) / variance_per_game


def _spread(points: ArrayLike, games: ArrayLike, counts: ArrayLike) -> tuple[float, float]:
    """The share of the points, and its variance for each game.

    One pair won and one lost are added, so that pairs which all went alike still leave some doubt.
    """
    total, played = float(np.dot(points, counts)), float(np.dot(games, counts))
    points, games, counts = np.append(points, [0, 2]), np.append(games, [2, 2]), np.append(counts, [1, 1])
    share = (total + 2) / (played + 4)
    return share, float(np.dot(counts, (points - share * games) ** 2) / (played + 4))

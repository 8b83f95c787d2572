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

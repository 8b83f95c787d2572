"""What searches of any game are tested with. It makes no game, so it works on a build of only some."""

import numpy as np


def level(observations, masks):
    """An evaluator that knows nothing."""
    return np.ones(masks.shape, np.float32), np.zeros(len(masks), np.float32)


def sensitive(observations, masks):
    """An evaluator whose answer turns on every byte that it is shown."""
    digest = observations @ np.arange(observations.shape[1]) + masks @ np.arange(masks.shape[1])
    return 1 + (digest[:, None] + np.arange(masks.shape[1])) % 7, digest % 21 / 10 - 1


def assert_same(found, expected):
    for name in "action", "value", "visits", "q", "policy":
        np.testing.assert_array_equal(getattr(found, name), getattr(expected, name), name)

"""From a user's seed to random keys."""

from enum import IntEnum

from overhand._core.engine import root_key
from overhand.engine.checks import checked_seed


class Purpose(IntEnum):
    """One seed gives unrelated keys for each of these, so a determinization never replays the true game."""

    GAMES = 0
    CLONES = 1
    DETERMINIZATIONS = 2
    ROLLOUTS = 3
    SEARCHES = 4
    USER_CODE = 5
    ACTIONS = 6
    TRAINING = 7
    PLAYERS = 8


def seed_key(seed: object, purpose: Purpose) -> int:
    """The parent of a run's keys. Game or row i has its child i, and a lone State has child 0."""
    return root_key(checked_seed(seed), purpose)

"""Games short enough to play through each library many times."""

import numpy as np
import pytest

import overhand as oh

SHORT = {
    "morff": {"deals": 1},
    "morana": {},
    "morfa": {"max_turns": 12, "obelisk_hp": 2, "pylon_hp": 1},
    "tetraverse": {"max_turns": 12, "castle_hp": 1},
    "exara": {"max_turns": 12},
}
CUT_SHORT = "morff", {"max_deals": 1}
"""One deal cannot reach the target, so this game is always truncated."""

every_game = pytest.mark.parametrize(
    ("name", "options"), [pytest.param(name, SHORT.get(name, {}), id=name) for name in oh.list_games()]
)


def any_legal(masks, rng):
    """A uniformly random legal action for each mask."""
    return np.argmax((1 + rng.random(masks.shape)) * masks, axis=-1)

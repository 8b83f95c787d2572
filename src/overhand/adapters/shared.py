"""What the adapters have in common."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from overhand.engine.checks import one_of, shown
from overhand.engine.game import Game
from overhand.errors import OptionError


def observation_bounds(game: Game, true_bounds: bool) -> tuple[NDArray[np.int8], NDArray[np.int8]]:
    """All of int8 unless asked, since a saved model checks that a space is the one it was trained on."""
    if not isinstance(true_bounds, bool | np.bool_):
        raise OptionError(f"true_bounds must be True or False, not {shown(true_bounds)}.")
    if true_bounds:
        return game.observation_spec.low, game.observation_spec.high
    return np.full(game.observation_size, -128, np.int8), np.full(game.observation_size, 127, np.int8)


def checked_render_mode(mode: str | None, modes: Sequence[str]) -> str | None:
    return None if mode is None else one_of("render_mode", mode, modes)


def rendered(text: str, mode: str | None) -> str | None:
    """What `render` gives: "human" prints the text instead."""
    if mode != "human":
        return text
    print(text)
    return None

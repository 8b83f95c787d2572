"""Checking what a user passes to a network."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from overhand.engine.game import Game
from overhand.errors import OptionError


def checked_inputs(
    game: Game, observations: ArrayLike, masks: ArrayLike
) -> tuple[NDArray[np.int8], NDArray[np.bool_]]:
    """Both with a rows axis."""
    seen, legal = np.atleast_2d(observations), np.atleast_2d(masks)
    if seen.shape[1:] != (game.observation_size,) or legal.shape != (len(seen), game.num_actions):
        raise OptionError(
            f"This network takes observations of shape (rows, {game.observation_size}) and masks of shape "
            f"(rows, {game.num_actions}), not {np.shape(observations)} and {np.shape(masks)}."
        )
    if seen.dtype != np.int8 and not (seen.dtype.kind in "iuf" and np.isin(seen, range(-128, 128)).all()):
        raise OptionError("Observations must be as `observe` gives them: whole numbers from -128 to 127.")
    return np.ascontiguousarray(seen, np.int8), np.ascontiguousarray(legal, np.bool_)

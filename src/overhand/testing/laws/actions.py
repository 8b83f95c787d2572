"""Law 5: an action id means one move."""

from typing import Any

import numpy as np

from overhand.engine.batch import Batch
from overhand.engine.game import Game
from overhand.testing.checks import law, require
from overhand.testing.laws.conserved import require_valid
from overhand.testing.samples import (
    children,
    positions,
    running,
)


@law(5)
def action_names_are_unique_and_readable(game: Game) -> None:
    for action in range(game.num_actions):
        name = game.action_name(action)
        require(game.action_id(name) == action, f"two actions are called {name!r}", game.new())
        readable = name.isprintable() and any(letter.isalpha() for letter in name)
        require(readable, f"the action name {name!r} is not readable", game.new())


@law(5)
def an_observation_is_all_int8(game: Game) -> None:
    kinds = _kinds(game.observation_dtype)
    require(kinds == {np.dtype(np.int8)}, "a field of the observation is not int8", game.new())


def _kinds(dtype: np.dtype[Any]) -> set[np.dtype[Any]]:
    base = dtype.base
    return {kind for name in base.names for kind in _kinds(base[name])} if base.names else {base}


@law(5)
def legal_actions_are_sorted_and_empty_exactly_when_the_game_is_over(game: Game) -> None:
    for state in positions(game, 300):
        legal = state.legal_actions()
        rising = legal == sorted(set(legal)) == np.flatnonzero(state.legal_mask()).tolist()
        require(rising, f"the legal actions {legal} are not in rising order", state)
        agree = (not legal) == state.done == (state.player == -1) == (state.end_reason is not None)
        require(agree, "the legal actions, player and end reason disagree on whether the game is over", state)


@law(5)
def no_action_leads_to_a_dead_end(game: Game) -> None:
    for state in running(game, 100):
        for after, _ in children(state, most=50):
            require(bool(after.legal_actions()) != after.done, "a running game has no legal action", after)
            require_valid(Batch.of([after]))

"""Law 8: copies are exact."""

import copy
import pickle
from collections.abc import Callable

import numpy as np

from overhand.engine.batch import Batch
from overhand.engine.game import Game
from overhand.engine.state import State
from overhand.testing.checks import at, law, require
from overhand.testing.samples import (
    play_on,
    positions,
)

_COPIES: dict[str, Callable[[State], State]] = {
    "a clone": State.clone,
    "a copy": copy.copy,
    "a deep copy": copy.deepcopy,
    "a pickle": lambda state: pickle.loads(pickle.dumps(state)),
    "its JSON": lambda state: State.from_json(state.to_json()),
    "its array": lambda state: state.game.load(Batch.of([state]).states.copy())[0],
}


@law(8)
def every_kind_of_copy_continues_identically(game: Game) -> None:
    for state in positions(game, 40):
        end = state.clone()
        future = play_on(end, steps=30)
        for kind, make_copy in _COPIES.items():
            with at(state):
                other = make_copy(state)
            require(other == state, f"{kind} gives back another state", state)
            require(
                play_on(other, steps=30) == future and other == end, f"{kind} plays on differently", state
            )


@law(8)
def a_batch_equals_its_rows_played_one_by_one(game: Game) -> None:
    states = positions(game, 30)
    batch = Batch.of(states)
    rng = np.random.default_rng(0)
    for _ in range(12):
        names = "player", "done", "truncated", "returns", "scores"
        columns = [*(getattr(batch, name) for name in names), batch.legal_mask(), batch.observe(1)]
        for state, seen, *row in zip(states, batch.observe(), *columns, strict=True):
            alone = [*(getattr(state, name) for name in names), state.legal_mask(), state.observe(1)]
            same = all(map(np.array_equal, row, alone)) and (
                state.done or np.array_equal(seen, state.observe())
            )
            require(same, "a row of a batch answers unlike the same state alone", state)
        actions = [rng.choice(state.legal_actions() or [-7]) for state in states]
        batch.step(actions)
        for state, action, stepped in zip(states, actions, batch, strict=True):
            if not state.done:
                state.step(action)
            require(stepped == state, "a row of a batch steps unlike the same state alone", state)

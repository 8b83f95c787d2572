"""An observation, field by field, against what the game's `observation.py` works out from the position."""

from importlib import import_module

import numpy as np

import overhand as oh
from overhand.testing.samples import histories, players, replay


def fields(records, prefix=""):
    """(name, values) for each innermost field of an array of records, with a row for each record."""
    for name in records.dtype.names:
        if records[name].dtype.names:
            yield from fields(records[name], f"{prefix}{name}.")
        else:
            yield prefix + name, records[name].reshape(len(records), -1)


def assert_observed(state, *in_use):
    """Both agree for every player, and the fields named in `in_use` are not all zero for somebody."""
    game, used = state.game, set()
    fill_observation = import_module(f"tests.games.{game.id}.observation").fill_observation
    for player in players(state):
        expected = np.zeros(1, game.observation_dtype)
        fill_observation(expected[0], state, player)
        found = dict(fields(state.observe(player).view(game.observation_dtype)))
        wrong = [name for name, values in fields(expected) if found[name].tobytes() != values.tobytes()]
        assert not wrong, f"{wrong} for player {player} of\n{state.render(None)}"
        used |= {name for name, values in found.items() if values.any()}
    assert used >= set(in_use)


def positions_using_each_field(game):
    """A few for each field that is ever set, which a random sample would often miss."""
    states = [state for seed, actions in histories(game) for state in replay(game, seed, actions)]
    batch, picks = oh.Batch.of(states), set()
    for player in range(game.num_players):
        for _, values in fields(batch.observe(player).view(game.observation_dtype)):
            rows = np.flatnonzero(values.any(axis=1))
            picks.update(rows[len(rows) // 3 :: 1 + len(rows) // 2].tolist())
    return [states[row] for row in sorted(picks)]

"""Law 6: cards are conserved, and no counter overflows its field."""

import numpy as np

from overhand.policies import Mover
from tests.conformance.cases import every_case, players, positions, traits


@every_case
def test_every_reachable_state_passes_validate(game):
    """`validate` counts the cards and bounds every counter."""
    for policy in "random", "greedy":
        batch, mover = game.batch(24, seed=8), Mover(game, policy, blind=True)
        keys, step = batch.states["_key"].copy(), 0
        while len(batch):
            batch.step(mover.choose(batch._rows, keys, np.full(len(batch), step)))
            batch = game.load(batch.states)
            batch, keys, step = batch[~batch.done], keys[~batch.done], step + 1
        assert step > 1


@every_case
def test_the_census_finds_every_card(game):
    assert traits(game.id), f"tests/games/{game.id}/traits.py is missing"
    for state in positions(game):
        for world in [state, *(state.determinize(player, seed=1) for player in players(state))]:
            found, expected = traits(game.id).census(world)
            assert found == expected

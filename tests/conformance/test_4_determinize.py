"""Law 4: determinizing forgets the truth. Each game's own tests check that its dealing is uniform."""

import numpy as np
import pytest

import overhand as oh
from tests.conformance.cases import every_case, players, positions, running
from tests.support import choose, position_of


@every_case
def test_a_determinization_depends_on_nothing_hidden(game):
    for state in positions(game):
        for player in players(state):
            expected = state.determinize(player, seed=2)
            assert state.determinize(player, seed=1).determinize(player, seed=2) == expected
            assert state.clone(seed=3).determinize(player, seed=2) == expected


@every_case
def test_a_determinization_is_a_valid_position(game):
    batch = oh.Batch.of(positions(game, 200))
    for player in range(game.num_players):
        twins = batch.determinize(player, seed=1)
        assert game.load(twins.states) == twins
        assert twins[0] == batch[0].determinize(player, seed=1)


@every_case
def test_what_is_hidden_does_vary(game):
    """A game whose views hide something must redraw something, and only such a game may."""
    hides = varies = 0
    for state in running(game):
        for player in players(state):
            truth = position_of(state)
            hides += any(state._view(player).get(name) != value for name, value in truth.items())
            varies += any(position_of(state.determinize(player, seed=seed)) != truth for seed in range(2))
    assert bool(varies) == bool(hides)


@every_case
def test_future_chance_does_vary(game):
    state = game.new(seed=1)
    copies = [state, state.clone(seed=1), state.clone(seed=2), state.determinize(0, seed=1)]
    assert len(set(oh.Batch.of(copies).states["_key"])) == len(copies)
    assert position_of(copies[1]) == position_of(state)


@every_case
@pytest.mark.parametrize("agent", ["random", "greedy"])
def test_built_in_agents_choose_alike_on_a_state_and_its_determinizations(game, agent):
    for key, state in enumerate(running(game, 200)):
        assert choose(state.determinize(seed=key), agent, key) == choose(state, agent, key)


@every_case
def test_rollouts_for_a_viewer_depend_on_nothing_hidden(game):
    batch = oh.Batch.of(running(game, 18))
    truth, twin = (oh.rollout(rows, n=3, viewer=batch.player) for rows in (batch, batch.determinize(seed=1)))
    assert np.array_equal(truth.scores, twin.scores)
    assert np.array_equal(truth.decisions, twin.decisions)

"""Laws 2 to 4 for the search, in every phase of every case."""

import numpy as np
import pytest

import overhand as oh
from tests.conformance.cases import every_case, running


def sensitive(observations, masks):
    """An evaluator whose answer turns on every byte that it is shown."""
    digest = observations @ np.arange(observations.shape[1]) + masks @ np.arange(masks.shape[1])
    return 1 + (digest[:, None] + np.arange(masks.shape[1])) % 7, digest % 21 / 10 - 1


AGENTS = {
    "rollouts": oh.MCTS(simulations=12),
    "puct": oh.MCTS(simulations=150, evaluator=sensitive, noise=0.25, memory=2**16),
    "gumbel": oh.MCTS(simulations=12, evaluator=sensitive, root="gumbel", temperature=1),
}


@every_case
@pytest.mark.parametrize("name", AGENTS)
def test_search_chooses_legally_and_alike_on_a_state_and_its_determinizations(game, name):
    batch = oh.Batch.of(running(game, 30))
    found = oh.search(batch, AGENTS[name], threads=1)
    twin = oh.search(batch.determinize(seed=1), AGENTS[name], threads=2)
    for field in "action", "value", "visits", "q", "policy":
        np.testing.assert_array_equal(getattr(twin, field), getattr(found, field), field)
    assert not found.visits[~batch.legal_mask()].any()
    assert (found.visits.sum(axis=1) == AGENTS[name].simulations).all()
    batch.step(found.action)

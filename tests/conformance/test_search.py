"""Laws 2 to 4 for the search, in every phase of every case."""

import pytest

import overhand as oh
from overhand.testing.samples import running
from tests.agents.search.support import assert_same, sensitive
from tests.conformance.cases import every_case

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
    assert_same(oh.search(batch.determinize(seed=1), AGENTS[name], threads=2), found)
    assert not found.visits[~batch.legal_mask()].any()
    assert (found.visits.sum(axis=1) == AGENTS[name].simulations).all()
    batch.step(found.action)

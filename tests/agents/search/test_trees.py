"""Several trees for one root."""

import threading

import numpy as np
import pytest

import overhand as oh
from overhand.agents import searching
from tests.agents.search.positions import three_sites_to_take
from tests.agents.search.support import assert_same, level, sensitive

GAME = oh.make("morff", deals=1)
LEAVES = {
    "greedy": {"noise": 0.25, "temperature": 1},
    "random": {"policy": "random"},
    "early": {"stop_early": True},
    "evaluator": {"evaluator": sensitive},
    "gumbel": {"evaluator": sensitive, "root": "gumbel"},
}


@pytest.mark.parametrize("name", LEAVES)
def test_the_result_turns_on_neither_threads_nor_hidden_cards(name, monkeypatch):
    batch, agent = GAME.batch(12), oh.MCTS(simulations=200, trees=3, **LEAVES[name])
    found = oh.search(batch, agent, threads=1)
    monkeypatch.setattr(searching, "ROOTS_PER_CALL", 5)
    assert_same(oh.search(batch.determinize(seed=1), agent, threads=4), found)
    assert batch.legal_mask()[np.arange(12), found.action].all()
    np.testing.assert_allclose(found.policy.sum(axis=1), 1, atol=1e-5)
    assert agent.stop_early or found.visits.sum(axis=1).tolist() == [200] * 12


def test_the_first_tree_is_the_lone_search_and_the_second_adds_its_own_findings():
    state = GAME.new(seed=2)
    one, two = (oh.search(state, oh.MCTS(simulations=500 * trees, trees=trees)) for trees in (1, 2))
    second = two.visits - one.visits
    assert (second.min(), second.sum()) == (0, 500)
    assert not np.array_equal(second, one.visits)
    assert (np.abs(two.q * two.visits - one.q * one.visits) <= second + 1e-3).all()
    assert two.visits[two.action] == two.visits.max()
    assert two.value == pytest.approx(two.q @ two.visits / 1000, abs=1e-5)


def test_merged_trees_find_a_win():
    state = three_sites_to_take(0)
    while not state.done:
        state.step(oh.search(state, "mcts:6000,trees=2").action)
    assert state.returns[0] == 1


def test_one_root_is_shared_between_threads(monkeypatch):
    started, start = [], threading.Thread.start
    monkeypatch.setattr(threading.Thread, "start", lambda thread: started.append(start(thread)))
    oh.search(GAME.new(), "mcts:30000,trees=3", threads=8)
    assert len(started) == 2


def test_a_python_evaluator_gets_a_leaf_from_each_tree():
    sizes = set()

    def evaluator(observations, masks):
        sizes.add(len(masks))
        return level(observations, masks)

    oh.search(GAME.new(), oh.MCTS(simulations=64, trees=16, evaluator=evaluator))
    assert sizes == {16}


def test_rows_with_nothing_to_choose_are_answered_once():
    assert oh.match(GAME, "mcts:8,trees=4", "random", games=4).games == 4

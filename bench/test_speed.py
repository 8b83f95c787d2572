"""Rollouts, whole games, batch steps and search, on one core, beside OpenSpiel."""

import numpy as np
import pytest

import overhand as oh
from overhand.benchmarks import workloads
from overhand.benchmarks.suite import MEASURES, short_game

TARGETS = {
    "morff": {"games": 12, "rollouts": 150, "batch_steps": 30, "simulations": 20},
    "morana": {"games": 2, "decisions": 3, "batch_steps": 10},
    "morfa": {"games": 0.2, "decisions": 3, "batch_steps": 8},
    "tetraverse": {"games": 0.2, "decisions": 3, "batch_steps": 8},
    "exara": {"games": 1, "decisions": 4, "batch_steps": 15},
}


@oh.policy
def lowest(state, tables, legal, rng):
    return legal[0]


@pytest.mark.parametrize(("game", "figure"), [(game, figure) for game in TARGETS for figure in TARGETS[game]])
def test_speed(compare, game, figure):
    unit, build = MEASURES[figure]
    compare(build(game), unit, target=TARGETS[game][figure])


def test_morff_scalar_rollouts(compare, monkeypatch):
    """The path that search takes. Its checksum is that of the lanes."""
    monkeypatch.setattr("overhand.engine.rollouts.LANES_FROM", 10**12)
    compare(workloads.rollouts(short_game("morff")), "R", target=40)


@pytest.mark.parametrize("policy", ["greedy", lowest], ids=["greedy", "users"])
def test_morff_rollouts_with_a_policy(compare, policy):
    compare(workloads.rollouts(short_game("morff"), policy), "R", target=8)


@pytest.mark.parametrize("game", oh.list_games()[1:])
def test_search_against_bare_rollouts(compare, game):
    game = oh.make(game)
    roots = workloads.search_roots(game, 4)

    def bare():
        return 1000 * len(oh.rollout(roots, n=1000, threads=1).returns)

    compare(workloads.search(game), bare, target=0.5)


@pytest.mark.parametrize("game", oh.list_games())
def test_search_with_a_trivial_evaluator(compare, game):
    roots = workloads.search_roots(short_game(game), 256)
    priors, values = np.ones((256, roots.game.num_actions), np.float32), np.zeros(256, np.float32)
    agent = oh.MCTS(simulations=100, evaluator=lambda _, masks: (priors[: len(masks)], values[: len(masks)]))
    compare(workloads.simulations(roots, agent), "S", target=5)


@pytest.mark.parametrize("game", oh.list_games())
def test_two_threads_against_one(compare, game):
    two, one = (workloads.whole_games(oh.make(game), threads=threads) for threads in (2, 1))
    assert two.checksum == one.checksum
    compare(two, one.run, target=1.8)

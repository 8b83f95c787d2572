"""Rollouts, whole games, batch steps and search, on one core, beside OpenSpiel."""

from time import perf_counter

import numpy as np
import pytest

import overhand as oh
from overhand.benchmarks import workloads
from overhand.benchmarks.suite import MEASURES, short_game
from overhand.benchmarks.timing import rate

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


@pytest.mark.parametrize("game", oh.list_games())
def test_greedy_acting_on_a_batch(compare, game):
    batch = short_game(game).batch(workloads.BATCH_ROWS, seed=workloads.SEED)
    for _ in range(20):
        batch.step(oh.act(batch, "greedy"))

    def act():
        return len(oh.act(batch, "greedy", threads=1))

    compare(workloads.Job(act, workloads.checksum(oh.act(batch, "greedy"))), "O", target=10)


def test_solving_a_morff_deal(peers, report):
    """Every legal lead of a ten-trick deal, in the time of so many of OpenSpiel's rollouts."""
    costs = []
    for state in short_game("morff").batch(101, seed=workloads.SEED):
        began = perf_counter()
        oh.solve(state)
        costs.append((perf_counter() - began, rate(peers["R"], 0.01)))
    seconds, rollouts = np.median([[took, took * peer] for took, peer in costs], axis=0)
    report(f"{rollouts:7.0f} rollouts  target under 5,000: a median of {1000 * seconds:.1f} ms")

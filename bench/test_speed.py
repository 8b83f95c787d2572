"""Rollouts, whole games, batch steps and search, on one core, beside OpenSpiel."""

from time import perf_counter

import numpy as np
import pytest

import overhand as oh
from bench import large_sets
from overhand.benchmarks import workloads
from overhand.benchmarks.timing import rate
from overhand.benchmarks.workloads import KINDS, short_game
from overhand.cards.card_game import card_format_of

EVERY_GAME = {"sparse_steps": 15, "compact_selfplay": 5, "selfplay": None}
TARGETS = {
    "morff": {"games": 12, "rollouts": 200, "greedy_rollouts": 15, "batch_steps": 30, "default_search": 24},
    "morana": {"games": 2.8, "decisions": 4.5, "batch_steps": 10, "default_search": 3.5},
    "morfa": {"games": 0.5, "decisions": 3.5, "batch_steps": 9, "default_search": 2.4},
    "tetraverse": {"games": 0.5, "decisions": 3.5, "batch_steps": 9, "default_search": 2.4},
    "exara": {"games": 2, "decisions": 5, "batch_steps": 15, "default_search": 8.8},
}


@oh.policy
def lowest(state, tables, legal, rng):
    return legal[0]


@pytest.mark.parametrize(
    ("game", "figure"), [(game, figure) for game in TARGETS for figure in TARGETS[game] | EVERY_GAME]
)
def test_speed(compare, game, figure):
    compare(KINDS[figure].job(game), KINDS[figure].unit, target=(TARGETS[game] | EVERY_GAME)[figure])


@pytest.mark.parametrize("figure", ["games", "decisions", "batch_steps", "sparse_steps", "default_search"])
@pytest.mark.parametrize("game", large_sets.SIZES)
def test_a_large_set(compare, game, figure, tmp_path):
    compare(KINDS[figure].job(game, cards=large_sets.write(game, tmp_path)), KINDS[figure].unit)


def test_morff_search_with_random_rollouts(compare):
    compare(KINDS["simulations"].job("morff"), "S", target=20)


@pytest.mark.parametrize(("policy", "target"), [("random", 40), ("greedy", 8)])
def test_morff_scalar_rollouts(compare, monkeypatch, policy, target):
    """The path that search takes. Its checksum is that of the lanes."""
    monkeypatch.setattr("overhand.engine.rollouts.LANES_FROM", 10**12)
    compare(workloads.rollouts(short_game("morff"), policy), "R", target=target)


def test_morff_rollouts_with_a_users_policy(compare):
    compare(workloads.rollouts(short_game("morff"), lowest), "R", target=8)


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


@pytest.mark.parametrize("game", oh.list_games())
def test_a_step_with_events_beside_one_without(compare, game):
    batch = short_game(game).batch(workloads.BATCH_ROWS, seed=workloads.SEED)
    for _ in range(20):
        batch.step(oh.act(batch, "greedy"))
    actions = oh.act(batch, "greedy")

    def step(events):
        batch.clone().step(actions, events=events)
        return len(batch)

    checksum = workloads.checksum(batch.clone().step(actions, events=True))
    compare(workloads.Job(lambda: step(True), checksum), lambda: step(False))


@pytest.mark.parametrize("game", large_sets.SIZES)
def test_a_deck_pool_beside_one_pairing(compare, game):
    pool = oh.make(game, deck_pool=card_format_of(game).bundled_decks)
    compare(workloads.sparse_steps(pool), workloads.sparse_steps(oh.make(game)).run)


def test_solving_a_morff_deal(peers, report):
    """Every legal lead of a ten-trick deal, in the time of so many of OpenSpiel's rollouts."""
    costs = []
    for state in short_game("morff").batch(101, seed=workloads.SEED):
        began = perf_counter()
        oh.solve(state)
        costs.append((perf_counter() - began, rate(peers["R"], 0.01)))
    seconds, rollouts = np.median([[took, took * peer] for took, peer in costs], axis=0)
    report(f"{rollouts:7.0f} rollouts  target under 5,000: a median of {1000 * seconds:.1f} ms")

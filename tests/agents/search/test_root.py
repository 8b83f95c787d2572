"""PUCT, its noise, Gumbel selection and temperature, against the formulas that define them."""

import numpy as np
import pytest

import overhand as oh
from overhand.testing.samples import choose
from tests.agents.search.positions import copies
from tests.agents.search.support import level

GAME = oh.make("morff", deals=1)
STATE = GAME.new(seed=3)
LEGAL = STATE.legal_actions()
PRIORS = np.arange(1, 11) / 55


def opinionated(observations, masks):
    """PRIORS at the root, scaled, with weight on illegal actions too. Every position is worth 0."""
    priors = np.full(masks.shape, 9.0)
    priors[:, LEGAL] = 3 * PRIORS
    return priors, np.zeros(len(masks))


def shares(actions):
    return np.bincount(actions, minlength=GAME.num_actions)[LEGAL] / len(actions)


def test_with_level_values_puct_visits_in_proportion_to_the_legal_priors():
    found = oh.search(STATE, oh.MCTS(simulations=540, evaluator=opinionated))
    np.testing.assert_allclose(found.visits[LEGAL] + 1, 550 * PRIORS, atol=1)


def test_root_noise_is_a_dirichlet_share_of_the_priors():
    """With ten actions alpha is 1, so each one's noise has a mean of 1/10 and a variance of 9/1100."""
    found = oh.search(copies(STATE, 500), oh.MCTS(simulations=190, evaluator=opinionated, noise=0.5))
    noise = 2 * (found.visits[:, LEGAL] + 0.5) / 195 - PRIORS
    np.testing.assert_allclose(noise.mean(axis=0), 0.1, atol=0.02)
    assert noise.var(axis=0).mean() == pytest.approx(9 / 1100, rel=0.15)


def test_gumbel_with_nothing_to_learn_draws_from_the_priors_and_keeps_them():
    agent = oh.MCTS(simulations=3, evaluator=opinionated, root="gumbel")
    found = oh.search(copies(STATE, 8000), agent)
    np.testing.assert_allclose(shares(found.action), PRIORS, atol=0.015)
    np.testing.assert_allclose(found.policy[0, LEGAL], PRIORS, rtol=1e-5)


def test_gumbel_without_noise_takes_the_likeliest():
    found = oh.search(
        copies(STATE, 20), oh.MCTS(simulations=3, evaluator=opinionated, root="gumbel", noise=0)
    )
    assert set(found.action) == {LEGAL[-1]}


def test_gumbel_halves_the_actions_that_it_considers():
    """Four phases of 40: ten actions four times each, five eight times, and then two for the rest."""
    found = oh.search(STATE, oh.MCTS(simulations=160, root="gumbel"))
    assert sorted(found.visits[LEGAL]) == [4] * 5 + [12] * 3 + [52] * 2
    assert found.visits[found.action] == 52


@pytest.mark.parametrize("simulations", [6, 50])
def test_gumbels_policy_is_the_softmax_of_logits_and_completed_values(simulations):
    def evaluator(observations, masks):
        return opinionated(observations, masks)[0], np.sin(observations @ np.arange(observations.shape[1]))

    found = oh.search(STATE, oh.MCTS(simulations=simulations, evaluator=evaluator, root="gumbel"))
    visits, q = found.visits[LEGAL], found.q[LEGAL]
    guess = evaluator(STATE.observe(STATE.player)[None], STATE.legal_mask()[None])[1][0]
    mixed = (guess + simulations * np.average(q, weights=PRIORS * (visits > 0))) / (1 + simulations)
    completed = np.where(visits > 0, q, mixed)
    sigma = 0.1 * (50 + visits.max()) * (completed - completed.min()) / np.ptp(completed)
    expected = PRIORS * np.exp(sigma)
    np.testing.assert_allclose(found.policy[LEGAL], expected / expected.sum(), rtol=1e-4)


@pytest.mark.parametrize("temperature", [0, 0.5, 1, 3])
def test_temperature_draws_the_action_from_a_power_of_the_policy(temperature):
    agent = oh.MCTS(simulations=1, evaluator=opinionated, root="gumbel", noise=0, temperature=temperature)
    weights = PRIORS ** (1 / temperature) if temperature else PRIORS.max() == PRIORS
    found = oh.search(copies(STATE, 8000), agent)
    np.testing.assert_allclose(shares(found.action), weights / weights.sum(), atol=0.015)


@pytest.mark.parametrize("leaves", [{"policy": "random"}, {"evaluator": level, "root": "ucb"}], ids=" ".join)
def test_ucb_tries_every_action_once_before_any_twice(leaves):
    assert oh.search(STATE, oh.MCTS(simulations=10, **leaves)).visits[LEGAL].tolist() == [1] * 10


@pytest.mark.parametrize(("version", "trust"), [(1, 0.5), (2, GAME._definition.tuning.trust)])
def test_the_rollout_policys_own_move_has_its_share_of_the_priors(version, trust):
    found = oh.search(STATE, oh.MCTS(policy="greedy", exploration=1000, version=version))
    expected = (1 - trust) / 10 + trust * (np.array(LEGAL) == choose(STATE, "greedy"))
    np.testing.assert_allclose(found.policy[LEGAL], expected, atol=0.01)


def test_more_exploration_spreads_the_visits():
    narrow, wide = (
        oh.search(STATE, oh.MCTS(exploration=c, policy="random")).visits[LEGAL] for c in (0.1, 1000)
    )
    assert narrow.max() > 300
    assert np.ptp(wide) <= 2

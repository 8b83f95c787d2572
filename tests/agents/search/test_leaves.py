"""Users' evaluators and rollout policies: what they are given, and what they may not return."""

import numpy as np
import pytest
from numba import njit

import overhand as oh
from tests.agents.search.positions import after, copies, open_morff_ending, wolf_and_hound
from tests.agents.search.support import assert_same, level

GAME = oh.make("morff", deals=1)


def test_a_python_evaluator_gets_one_batch_across_all_the_roots():
    batch, calls = GAME.batch(300), []

    def evaluator(observations, masks):
        calls.append((observations.copy(), masks.copy()))
        return level(observations, masks)

    oh.search(batch, oh.MCTS(simulations=8, evaluator=evaluator))
    assert [len(masks) for _, masks in calls] == [300] * 9
    assert (calls[0][0].dtype, calls[0][1].dtype) == (np.int8, np.bool_)
    assert np.array_equal(calls[0][0], batch.observe())
    assert np.array_equal(calls[0][1], batch.legal_mask())


def test_an_evaluators_value_is_for_the_team_of_whoever_observes():
    """The first leaf is the next seat with a choice: the leader's partner, or else an opponent."""
    batch, asked = GAME.batch(200), []

    def evaluator(observations, masks):
        asked.append(observations.view(GAME.observation_dtype)["trick"].reshape(len(masks), -1).sum(axis=1))
        return masks, np.full((len(masks), 1), 0.5)

    found = oh.search(batch, oh.MCTS(simulations=1, evaluator=evaluator))
    in_first_trick = asked[1] > 0
    assert set(asked[1]) >= {1, 2}
    assert np.array_equal(found.value[in_first_trick], np.where(asked[1] == 2, 0.5, -0.5)[in_first_trick])


def test_an_evaluator_may_scribble_on_its_inputs_and_give_no_legal_action_any_weight():
    def vandal(observations, masks):
        priors = ~masks
        observations[:], masks[:] = -1, True
        return priors, np.zeros(len(masks))

    expected = oh.search(GAME.batch(5), oh.MCTS(simulations=50, evaluator=level))
    assert_same(oh.search(GAME.batch(5), oh.MCTS(simulations=50, evaluator=vandal)), expected)


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        (lambda priors, values: 1 / 0, "The evaluator raised ZeroDivisionError"),
        (lambda priors, values: None, r"the pair \(priors, values\), not NoneType"),
        (lambda priors, values: priors, r"the pair \(priors, values\), not ndarray"),
        (lambda priors, values: (values, priors), r"priors of shape \(2, 51\), not \(2,\)"),
        (lambda priors, values: (priors, values[:1]), r"values of shape \(2,\), not \(1,\)"),
        (lambda priors, values: (priors * np.nan, values), "NaN as a prior in row 0"),
        (lambda priors, values: (priors * np.inf, values), "inf as a prior"),
        (lambda priors, values: (-priors, values), "not a logit"),
        (lambda priors, values: (priors, [0, np.nan]), "NaN as a value in row 1"),
        (lambda priors, values: (priors, values + 7), "7 as a value in row 0; it must be from -1 to 1"),
        (lambda priors, values: (priors, ["a", "b"]), "values as numbers"),
        (lambda priors, values: ([[1], [1, 2]], values), "not an array"),
    ],
)
def test_a_bad_answer_is_explained(answer, message):
    agent = oh.MCTS(evaluator=lambda observations, masks: answer(*level(observations, masks)))
    with pytest.raises(oh.OverhandError, match=message):
        oh.search(GAME.batch(2), agent)


@njit
def by_first_card(state, tables, player, rng):
    """The higher the card led, the better for the leader. The options ask for each way to fail."""
    if tables.deals == 2:
        raise ValueError("two deals")
    if tables.deals > 2:
        return np.nan if tables.deals == 3 else 1.5
    value = state.trick[state.leader] / 40
    state.hands[:] = 0
    return value if player % 2 == state.leader % 2 else -value


def test_a_numba_evaluator_values_a_copy_of_the_leaf():
    state = GAME.new()
    legal = state.legal_actions()
    found = oh.search(state, oh.MCTS(simulations=len(legal), evaluator=by_first_card))
    np.testing.assert_allclose(found.q[legal], np.array(legal) / 40, rtol=1e-6)
    assert found.action == legal[-1]


@pytest.mark.parametrize(
    ("deals", "message"), [(2, r"raised ValueError\('two deals'\)"), (3, "returned NaN"), (4, "returned 1.5")]
)
def test_a_numba_evaluators_failure_is_explained(deals, message):
    with pytest.raises(oh.OverhandError, match=f"The evaluator by_first_card {message}"):
        oh.search(oh.make("morff", deals=deals).batch(3), oh.MCTS(evaluator=by_first_card))


def test_a_numba_function_of_the_wrong_kind_is_refused():
    with pytest.raises(oh.OptionError, match=r"\(state, tables, player, rng\)"):
        oh.MCTS(evaluator=njit(lambda state: 0.0))
    with pytest.raises(oh.OptionError, match="must return a number"):
        oh.search(GAME.new(), oh.MCTS(evaluator=njit(lambda state, tables, player, rng: None)))
    with pytest.raises(oh.OptionError, match="pass it as policy="):
        oh.MCTS(evaluator=lowest)


@oh.policy
def lowest(state, tables, legal, rng):
    return legal[0] if tables.deals == 1 else -5


def test_rollouts_follow_a_users_policy():
    """With every hand known and one trump left, a rollout under `lowest` has one outcome."""
    for seed in range(12):
        state = open_morff_ending(seed, deals=1)
        found = oh.search(state, oh.MCTS(simulations=3, policy=lowest, root="ucb"))
        for action in state.legal_actions():
            end = after(state, action)
            while not end.done:
                end.step(end.legal_actions()[0])
            assert found.q[action] == end.returns[state.player]


def test_a_rollout_policy_that_chooses_badly_is_named():
    with pytest.raises(oh.IllegalAction, match="The policy lowest chose badly"):
        oh.search(oh.make("morff").new(), oh.MCTS(policy=lowest))


@oh.policy
def ambush(state, tables, legal, rng):
    """As player 1 in MORANA, commits to the Site that player 0 chose in secret."""
    if state.player == 1 and len(legal) == 3:
        return legal[state.sides[0]["_commits"][0]["site"]]
    return legal[-1]


def test_in_the_tree_a_policy_cannot_peek_at_a_secret():
    state = wolf_and_hound(0)
    found = oh.search(copies(state, 8), oh.MCTS(simulations=3000, policy=ambush, exploration=10))
    assert found.q[:, state.game.action_id("play Wolf")].mean() > 0

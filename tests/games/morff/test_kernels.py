"""The lane kernel and the fused playout must play the very games that `step` does."""

import numpy as np
import pytest

import overhand as oh
from overhand._core.batch import child_keys
from overhand.agents.policies import native_policy
from overhand.engine import rollouts
from overhand.testing.laws.reproducible import require_rollouts_match_steps
from overhand.testing.samples import actions_of, replay
from tests.games.morff.traits import OPTION_SETS

pytestmark = pytest.mark.xdist_group("lanes")
IN_LANES = [options for options in OPTION_SETS if "sudden_win" not in options]
every_option_set = pytest.mark.parametrize("options", [{}, {"expert": True, "target": 60}, *IN_LANES])


@pytest.fixture(params=["random", "greedy"])
def assert_kernels_agree(monkeypatch, request):
    def check(function, *arguments, **options):
        options["agent" if function is oh.simulate else "policy"] = request.param
        results = []
        for lanes_from, unused in (1, "_scalar_kernel"), (10**12, "_lane_kernel"):
            with monkeypatch.context() as patch:
                patch.setattr(rollouts, "LANES_FROM", lanes_from)
                patch.delattr(rollouts.Playouts, unused)
                results.append(vars(function(*arguments, **options)))
        np.testing.assert_equal(*results)

    return check


def every_point(options):
    """Each state of a game's first two deals, and its last."""
    game = oh.make("morff", **options)
    states = list(replay(game, 7, actions_of(game, "random", 7)))
    return states[:86] + states[-1:]


@every_option_set
@pytest.mark.parametrize("n", [1, 255, 257])
def test_lanes_agree_from_every_point_of_a_deal(assert_kernels_agree, options, n):
    for state in every_point(options):
        assert_kernels_agree(oh.rollout, state, n=n, seed=n)


@every_option_set
@pytest.mark.parametrize("n", [1, 3, 255, 257])
def test_lanes_agree_on_a_batch_of_different_positions(assert_kernels_agree, options, n):
    batch = oh.Batch.of(every_point(options) * 4)
    batch = batch[np.random.default_rng(n).permutation(len(batch))][: 2000 // n]
    assert_kernels_agree(oh.rollout, batch, n=n)
    assert_kernels_agree(oh.rollout, batch, n=n, viewer=np.arange(len(batch)) % 4)


@every_option_set
@pytest.mark.parametrize("games", [1, 255, 257, 3000])
def test_lanes_agree_on_whole_games(assert_kernels_agree, options, games):
    assert_kernels_agree(oh.simulate, oh.make("morff", **options), games=games, seed=games)


@pytest.mark.parametrize("options", [{}, *OPTION_SETS])
@pytest.mark.parametrize("policy", ["random", "greedy"])
def test_the_fused_playout_agrees_with_single_steps(options, policy):
    require_rollouts_match_steps(oh.Batch.of(every_point(options) * 4), policy)


def test_random_is_uniform_over_the_legal_actions():
    state = oh.make("morff").new(seed=1)
    rows = oh.Batch.of([state] * 20_000)._rows
    actions = native_policy(state.game, "random", blind=False).choose(
        rows, child_keys(1, 0, 20_000), np.zeros(20_000, int)
    )
    counts = np.bincount(actions, minlength=51)[state.legal_actions()]
    assert np.abs(counts - 2000).max() < 4.5 * (20_000 * 0.1 * 0.9) ** 0.5

"""Law 2: reproducible. The golden playthroughs pin the same games on every machine."""

import os

import numpy as np
import pytest

import overhand as oh
from tests import golden
from tests.conformance.cases import assert_rollouts_match_steps, every_case, every_game, positions, replay
from tests.support import ROOT, actions_of, run_python


@every_case
def test_a_game_is_its_row_of_any_batch(game):
    small, large = game.batch(3, seed=5), game.batch(40, seed=5)
    assert small == large[:3]
    assert [game.new(seed=5, index=i) for i in (0, 1, 39)] == [large[0], large[1], large[39]]


@every_case
@pytest.mark.parametrize("policy", ["random", "greedy"])
def test_simulate_plays_the_games_that_stepping_does(game, policy):
    games = [actions_of(game, policy, seed=3, index=index) for index in range(3)]
    ends = oh.Batch.of(game.new(seed=3, index=index) for index in range(3))
    for step in range(max(map(len, games))):
        ends.step([actions[step] if step < len(actions) else -1 for actions in games])
    tally = oh.simulate(game, games=3, agent=policy, seed=3)
    assert tally.decisions == sum(map(len, games))
    assert tally.wins.tolist() == (ends.returns > 0).sum(axis=0).tolist()
    assert tally.truncated == ends.truncated.sum()


@every_case
def test_a_rollout_from_any_position_plays_the_game_that_stepping_does(game):
    """A game's own playout must pick up an action that is half made."""
    assert_rollouts_match_steps(oh.Batch.of(positions(game)))


@every_case
@pytest.mark.parametrize("policy", ["random", "greedy"])
def test_threads_and_batch_size_change_no_result(game, policy):
    batch = oh.Batch.of(positions(game, 18))
    before = batch.clone()
    for viewer in None, batch.player:
        one = oh.rollout(batch, n=8, policy=policy, viewer=viewer, seed=4, threads=1)
        many = oh.rollout(batch, n=8, policy=policy, viewer=viewer, seed=4, threads=3)
        few = oh.rollout(batch[:5], n=8, policy=policy, viewer=None if viewer is None else viewer[:5], seed=4)
        for name, expected in vars(one).items():
            assert np.array_equal(getattr(many, name), expected)
            assert np.array_equal(getattr(few, name), expected[:5])
    assert batch == before


@every_game
def test_neighbouring_seeds_share_no_games(game):
    batches = [game.batch(200, seed=seed) for seed in range(4)]
    keys = [key for batch in batches for key in batch.states["_key"]]
    for batch in batches:
        batch.reset()
        keys += list(batch.states["_key"])
    assert len(set(keys)) == len(keys)
    assert len({tuple(actions_of(game, "random", seed, index)) for seed in (0, 1) for index in (0, 1)}) == 4


@every_game
def test_events_change_nothing(game):
    actions = actions_of(game, "mixed", seed=6)
    state = game.new(seed=6)
    for action, expected in zip(actions, list(replay(game, 6, actions))[1:], strict=True):
        state.step(action, events=True)
        assert state == expected


@every_game
def test_the_golden_playthrough_is_unchanged(game):
    assert golden.playthrough(game.id) == golden.path(game.id).read_text(encoding="utf-8"), (
        "If play was meant to change, raise the game's version and run: python -m tests.golden"
    )


@every_game
def test_a_cpu_without_pdep_or_popcnt_plays_the_same_games(game):
    program = f"from tests import golden; print(ascii(golden.playthrough({game.id!r})))"
    done = run_python("-c", program, cwd=ROOT, text=True, env={**os.environ, "OVERHAND_PORTABLE": "1"})
    assert done.stdout.strip() == ascii(golden.playthrough(game.id))

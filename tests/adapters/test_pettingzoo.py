import copy
import pickle

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test
from pettingzoo.utils.wrappers import TerminateIllegalWrapper

import overhand as oh
from overhand.adapters.pettingzoo import env as make_env
from tests.adapters.cases import CUT_SHORT, any_legal, every_game


def play_out(env, seed=0):
    """Play the game on at random, and return what `last` said at each turn."""
    rng, turns = np.random.default_rng(seed), []
    for agent in env.agent_iter():
        observation, _, terminated, truncated, _ = last = env.last()
        turns.append((agent, *last))
        env.step(None if terminated or truncated else any_legal(observation["action_mask"], rng))
    return turns


@every_game
@pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")  # it frowns on masks in any game but its own
def test_it_passes_pettingzoos_checks(name, options):
    api_test(make_env(name, **options))
    seed_test(lambda: make_env(name, **options))
    render_test(lambda render_mode: make_env(name, render_mode=render_mode, **options))


@every_game
def test_each_agent_gets_its_own_view_of_the_seeds_games_and_may_keep_it(name, options):
    env, game, rng = (
        make_env(name, render_mode="ansi", **options),
        oh.make(name, **options),
        np.random.default_rng(0),
    )
    kept, expected = [], []
    for index, seed in enumerate([7, None]):
        env.reset(seed=seed)
        state = game.new(seed=7, index=index)
        while not state.done:
            assert env.agent_selection == f"player_{state.player}"
            assert env.render() == state.render(state.player)
            assert not any(env.infos.values())
            for player, agent in enumerate(env.agents):
                kept.append(env.observe(agent))
                mask = state.legal_mask() & (player == state.player)
                expected.append({"observation": state.observe(player), "action_mask": mask})
            action = any_legal(state.legal_mask(), rng)
            env.step(action)
            state.step(action)
        assert {turn[0]: turn[2] for turn in play_out(env)} == dict(
            zip(env.possible_agents, state.returns, strict=True)
        )
    np.testing.assert_equal(kept, expected)
    assert kept[0]["action_mask"].dtype == np.int8


@pytest.mark.parametrize(
    ("name", "options", "ending"),
    [
        (*CUT_SHORT, (False, True, {"end_reason": "max_deals"})),
        ("morff", {"deals": 1}, (True, False, {"end_reason": "deals"})),
    ],
)
def test_termination_and_truncation_are_distinct(name, options, ending):
    env = make_env(name, **options)
    env.reset(seed=1)
    assert [turn[3:] for turn in play_out(env)[40:]] == [ending] * 4


@every_game
def test_a_copy_continues_identically(name, options):
    env = make_env(name, **options)
    env.reset()
    env.step(env.last()[0]["action_mask"].argmax())
    futures = []
    for twin in copy.deepcopy(env), pickle.loads(pickle.dumps(env)), env:
        turns = play_out(twin)
        twin.reset()
        futures.append([turns, twin.last()])
    np.testing.assert_equal(futures[:2], [futures[2]] * 2)


def test_an_illegal_action_raises_unless_pettingzoos_wrapper_ends_the_game():
    env = make_env("morff")
    env.reset(seed=1)
    before, agent = env.last(), env.agent_selection
    illegal = before[0]["action_mask"].argmin()
    with pytest.raises(oh.IllegalAction, match="not legal"):
        env.step(illegal)
    np.testing.assert_equal(env.last(), before)

    env = TerminateIllegalWrapper(env, illegal_reward=-1)
    env.reset(seed=1)
    env.last()
    env.step(illegal)
    assert [turn[0] for turn in play_out(env) if turn[2]] == [agent]


def test_slips_are_named():
    with pytest.raises(oh.OptionError, match="Did you mean 'ansi'"):
        make_env("morff", render_mode="ansii")
    with pytest.raises(oh.OptionError, match="Did you mean 'deals'"):
        make_env("morff", deal=1)
    env = make_env("morana")
    env.reset()
    with pytest.raises(oh.OptionError, match="agent cannot be 'player_2'"):
        env.observe("player_2")

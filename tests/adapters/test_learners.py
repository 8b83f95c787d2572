"""The true bounds of an observation, and deck pools, in each adapter."""

import gymnasium
import numpy as np
import pyspiel
import pytest

import overhand as oh
import overhand.adapters.gymnasium
import overhand.adapters.openspiel
from overhand.adapters import pettingzoo

POOL = ["bastion", "gale"]


def spaces(**arguments):
    yield gymnasium.make("overhand/morff-v0", **arguments).observation_space
    yield gymnasium.make_vec("overhand/morff-v0", num_envs=2, **arguments).single_observation_space
    yield pettingzoo.env("morff", **arguments).observation_space("player_0")["observation"]


def test_a_space_has_the_true_bounds_only_when_asked():
    game = oh.make("morff")
    for space in spaces():
        assert space == gymnasium.spaces.Box(-128, 127, (game.observation_size,), np.int8)
    for space in spaces(true_bounds=True):
        assert space.contains(game.new().observe())
        assert (space.low.view(game.observation_dtype)["bids"] == -1).all()
        assert (space.high.view(game.observation_dtype)["hands"] == 1).all()
    with pytest.raises(oh.OptionError, match="True or False"):
        pettingzoo.env("morff", true_bounds="yes")


def test_each_adapter_plays_a_pool_and_tells_the_decks():
    game = oh.make("exara", deck_pool=POOL)
    expected = [game.new(seed=seed).decks.tolist() for seed in range(8)]
    assert len({tuple(pair) for pair in expected}) > 1
    envs = gymnasium.make_vec("overhand/exara-v0", num_envs=8, deck_pool=POOL)
    assert envs.reset(seed=0)[1]["decks"].tolist() == expected
    env, turns = gymnasium.make("overhand/exara-v0", deck_pool=POOL), pettingzoo.env("exara", deck_pool=POOL)
    for seed, pair in enumerate(expected):
        turns.reset(seed=seed)
        assert env.reset(seed=seed)[1]["decks"].tolist() == turns.last()[-1]["decks"].tolist() == pair
    assert pyspiel.load_game("overhand_exara(deck_pool=bastion;gale)").to_overhand() == game

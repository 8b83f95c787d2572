"""`overhand.jit`: the rules inside a user's own Numba code."""

import numba
import numpy as np
import pytest

import overhand as oh
from overhand import jit
from overhand._core.engine import child
from overhand.jit.random import CHILD_STREAM, random_word


@numba.njit
def play_first_actions(state, tables, observation):
    legal = np.empty(tables.num_actions, np.int32)
    while jit.legal_actions(state, tables, legal):
        jit.step(state, tables, legal[0])
    jit.observe(state, tables, 1, observation)
    return jit.returns(state, tables, 1), jit.score(state, tables, 1)


@numba.njit
def sample_worlds(state, tables, worlds, rng):
    decisions = 0
    for world in worlds:
        jit.copy(world, state)
        jit.determinize(world, tables, 0, rng)
        decisions += jit.playout(jit.scratch(world), tables, rng)
    return decisions


@pytest.mark.parametrize("game_id", oh.list_games())
def test_compiled_code_plays_as_a_state_does(game_id):
    game = oh.make(game_id)
    state, observation = game.new(seed=1), np.ones(game.observation_size, np.int8)
    array = jit.states(state)
    results = play_first_actions(array[0], jit.tables(game), observation)
    while not state.done:
        state.step(state.legal_actions()[0])
    assert game.load(array)[0] == state
    assert results == (state.returns[1], state.scores[1])
    assert np.array_equal(observation, state.observe(1))


def test_determinize_keeps_what_is_seen_and_scratch_spares_its_source():
    game = oh.make("morff", deals=1)
    state, worlds = game.new(seed=1), np.zeros(20, game.dtype)
    assert sample_worlds(jit.states(state)[0], jit.tables(game), worlds, jit.rng(1)) == 20 * 40
    assert (game.load(worlds).observe(0) == state.observe(0)).all()
    assert len({hands.tobytes() for hands in worlds["hands"]}) == 20


def test_random_numbers_are_seeded_and_uniform():
    rng = jit.rng(1)
    dice = [jit.random_below(rng, 6) for _ in range(6000)]
    floats = [jit.random_float(rng) for _ in range(6000)]
    assert np.abs(np.bincount(dice) - 1000).max() < 130
    assert np.abs(np.histogram(floats, 6, (0, 1))[0] - 1000).max() < 130
    assert (
        jit.random_float(jit.rng(1)) == jit.random_float(jit.rng(1)) != jit.random_float(jit.rng(1, index=1))
    )


def test_the_generator_is_splitmix64_in_both_languages():
    """Its first outputs from the seed 1234567 are well known."""
    words = [random_word(np.uint64(1234567), 0, counter) for counter in range(2)]
    assert words == [6457827717110365317, 3203168211198807973]
    assert random_word(np.uint64(99), CHILD_STREAM, 7) == child(99, 7)

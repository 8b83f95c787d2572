"""What a search of one's own needs: `greedy`, keys, arrays that change, and a deck pool's tables."""

import pickle
from functools import partial
from typing import NamedTuple

import numba
import numpy as np
import pytest

import overhand as oh
from overhand import jit
from overhand.cluster import parcels

MORFF = oh.make("morff", deals=1)


@numba.njit
def look_and_play(states, tables, rng):
    found = np.empty((len(states), 4), np.uint64)
    for row, state in enumerate(states):
        found[row, 0] = jit.key(state, tables, 1)
        found[row, 1] = jit.greedy(state, tables, rng)
        found[row, 2] = jit.tables_for(state, tables)["_pairing"]
        found[row, 3] = jit.greedy_playout(state, tables, rng)
    return found


def test_greedy_and_key_are_the_cores_in_each_pairing_of_a_pool():
    game = oh.make("morana", deck_pool=["hearth", "saga"])
    batch = game.batch(300, seed=1)
    for _ in range(9):
        batch.step(oh.act(batch, "random"))
    states = jit.states(batch)
    keys, actions, pairings, decisions = look_and_play(states, jit.tables(game), jit.rng(1)).T
    assert keys.tolist() == [state.key(1) for state in batch]
    assert (pairings == batch.decks @ [2, 1]).all()
    choices = np.array([oh.act(batch, "greedy", seed=seed) for seed in range(20)])
    certain = (choices == choices[0]).all(axis=0)  # greedy may break a tie at random
    assert certain.sum() > 100
    assert (actions[certain] == choices[0, certain]).all()
    ends = game.load(states)
    assert ends.done.all()
    greedy, random = (
        oh.rollout(batch, n=1, policy=policy).decisions.mean() for policy in ("greedy", "random")
    )
    assert abs(decisions.mean() - greedy) < abs(decisions.mean() - random) / 3


@oh.policy
def after_a_look_ahead(state, tables, legal, rng):
    after = jit.scratch(state)
    jit.step(after, tables, legal[0])
    own_cards = np.int64(tables.decks[state.player].kinds)
    return legal[(np.int64(jit.key(after, tables, 0) % np.uint64(97)) + own_cards) % len(legal)]


def test_a_policy_has_the_tables_of_each_games_own_decks():
    decks = ["hearth", "barrow"]
    batch = oh.make("morana", deck_pool=decks).batch(16)
    found = oh.rollout(batch, n=2, policy=after_a_look_ahead).scores
    for pair in np.unique(batch.decks, axis=0):
        alone = oh.make("morana", decks=[decks[deck] for deck in pair]).batch(16)
        rows = (batch.decks == pair).all(axis=1)
        assert (found[rows] == oh.rollout(alone, n=2, policy=after_a_look_ahead).scores[rows]).all()


@oh.policy
def by_weight(state, tables, legal, rng, weights):
    best = legal[0]
    for action in legal:
        if weights[action] > weights[best]:
            best = action
    return best


def best_of(batch, weights):
    return np.where(batch.legal_mask(), weights, -np.inf).argmax(axis=1)


def test_a_bound_policy_follows_its_array_and_no_other():
    batch, rng = MORFF.batch(50), np.random.default_rng(0)
    ours, theirs = rng.random((2, MORFF.num_actions))
    bound, rival = by_weight.bind(ours), by_weight.bind(theirs)
    for _ in range(2):
        assert (oh.act(batch, bound) == best_of(batch, ours)).all()
        assert (oh.act(batch, rival) == best_of(batch, theirs)).all()
        ours[:] = rng.random(len(ours))
    assert (oh.act(batch, pickle.loads(pickle.dumps(bound))) == best_of(batch, ours)).all()
    assert bound(None, None, [0, 1], None) == ours[:2].argmax()
    with pytest.raises(oh.OverhandError, match="IndexError"):
        oh.act(batch, by_weight.bind(ours[:3]))


class Layer(NamedTuple):
    weights: np.ndarray
    bias: np.ndarray


def test_several_arrays_of_any_layout_are_bound_as_a_tuple():
    @oh.policy
    def layered(state, tables, legal, rng, layer):
        return legal[(layer.weights[2, 1] + np.int64(layer.bias[1])) % len(legal)]

    batch, weights = MORFF.batch(5), np.arange(24, dtype=np.int16).reshape(4, 6)
    bound = layered.bind(Layer(weights[::-1, ::2], np.array([0, 3], np.float32)))
    legal = [state.legal_actions() for state in batch]
    assert oh.act(batch, bound).tolist() == [actions[(8 + 3) % len(actions)] for actions in legal]


@pytest.mark.parametrize(
    ("call", "problem"),
    [
        (lambda: oh.act(MORFF.batch(1), by_weight), r"use by_weight\.bind"),
        (lambda: after_a_look_ahead.bind(np.zeros(1)), "no fifth parameter"),
        (lambda: by_weight.bind([1.0, 2.0]), "a NumPy array or a tuple"),
        (lambda: by_weight.bind(()), "a NumPy array or a tuple"),
        (lambda: by_weight.bind(np.array(["a"])), "booleans, integers"),
        (lambda: by_weight.bind(np.zeros(2, ">f8")), "booleans, integers"),
    ],
)
def test_a_wrong_binding_is_refused(call, problem):
    with pytest.raises(oh.OptionError, match=problem):
        call()


def test_a_bound_policy_goes_to_a_ray_worker_with_its_arrays():
    pytest.importorskip("ray")
    weights, batch = np.arange(MORFF.num_actions, 0, -1.0), MORFF.batch(5)
    parcel = parcels.pack(MORFF, partial(oh.act, agent=by_weight.bind(weights)))
    assert (parcels.unpack(parcel)(batch) == best_of(batch, weights)).all()

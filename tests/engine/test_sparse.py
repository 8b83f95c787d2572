"""`features` and `legal_actions` are `observe` and `legal_mask` without the zeros."""

import os

import numpy as np
import pytest

import overhand as oh
from tests.support import ROOT, run_python


def assert_same(sparse, dense):
    rows, places = dense.nonzero()
    assert sparse.offsets.tolist() == np.searchsorted(rows, np.arange(len(dense) + 1)).tolist()
    assert sparse.indices.tolist() == places.tolist()
    if hasattr(sparse, "values"):
        assert sparse.values.tolist() == dense[rows, places].tolist()


@pytest.mark.parametrize("id", oh.list_games())
def test_they_agree_with_the_dense_forms_to_the_end_of_a_game(id):
    batch = oh.make(id, **({"deals": 1} if id == "morff" else {})).batch(33)
    features, legal = batch.features(), batch.legal_actions()
    while not batch.done.all():
        assert batch.features(out=features) is features
        assert_same(features, batch.observe())
        assert_same(batch.features(1), batch.observe(1))
        assert_same(batch.legal_actions(out=legal), batch.legal_mask())
        batch.step(oh.act(batch, "greedy"))
    assert len(batch.features(out=features).indices) == len(batch.legal_actions(out=legal).indices) == 0


@pytest.mark.parametrize("rows", [0, 1, 5000])
def test_any_number_of_rows(rows):
    batch = oh.make("morana").batch(rows)
    assert_same(batch.features(), batch.observe())
    assert_same(batch.legal_actions(), batch.legal_mask())


def test_an_illegal_action_is_still_refused_after_legal_actions():
    batch = oh.make("morff").batch(4)
    legal = batch.legal_actions()
    moves = legal.indices[legal.offsets[:-1]]
    batch.step(moves)
    batch.legal_actions(out=legal)
    with pytest.raises(oh.IllegalAction):
        batch.step(moves)


def test_out_must_come_from_the_same_call_on_as_many_rows():
    game = oh.make("morff")
    for wrong in game.batch(3).features(), game.batch(4).legal_actions(), np.zeros(4):
        with pytest.raises(oh.OptionError, match="batch of 4 rows"):
            game.batch(4).features(out=wrong)


@pytest.mark.parametrize("flag", ["OVERHAND_NO_AVX512", "OVERHAND_PORTABLE"])
def test_they_agree_on_an_older_cpu_too(flag):
    test = test_they_agree_with_the_dense_forms_to_the_end_of_a_game.__name__
    program = f"from tests.engine.test_sparse import {test} as test; test('exara'); test('morfa')"
    assert run_python("-c", program, cwd=ROOT, env=os.environ | {flag: "1"}).returncode == 0


def test_the_legal_actions_that_a_batch_keeps_follow_every_kind_of_change():
    game, rng, most = oh.make("tetraverse"), np.random.default_rng(0), 0
    batch = game.batch(24)
    for turn in range(150):
        chosen = rng.random(len(batch)) < 0.8
        batch.step(oh.act(batch, "random", seed=turn), where=chosen, events=turn % 3 == 0)
        if turn % 20 == 10:
            batch.reset(where=[turn % 24], seed=turn if turn > 70 else None)
        if turn % 20 == 15:
            batch[0] = batch[1]
        legal = batch.legal_actions()
        for row, state in enumerate(batch):
            listed = legal.indices[legal.offsets[row] : legal.offsets[row + 1]].tolist()
            assert listed == list(state.legal_actions())
            most = max(most, len(listed))
    assert most > 16  # more than it keeps

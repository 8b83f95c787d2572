"""What the core records of a game, and the gradients that it works out from that."""

import os

import numpy as np
import pytest
import torch

import overhand as oh
from overhand._core.batch import start
from overhand.agents.network.wiring import CHANGE, Wiring
from overhand.agents.resolving import prepare
from overhand.agents.searching import Searcher
from overhand.engine.internals import core_of, rows_to_edit
from overhand.engine.tuning import Tuning
from overhand.learning import sparse_ends
from overhand.learning.experience import SAMPLE, Round, Samples
from overhand.learning.learner import Learner
from overhand.learning.settings import Settings
from tests.agents.network.support import opinionated_weights
from tests.support import ROOT, run_python

KEEP_ALL = {"discount": 1, "advantage_decay": 1, "value_decay": 1, "always_kept": 1, "least_chance": 1}


def learner_for(game):
    wiring = Wiring(game)
    return Learner(game, wiring, opinionated_weights(game, wiring), Settings())


def played(learner, game, games=range(6), is_taught=False, opponent=None, **recipe):
    return Round(game, game, 0, learner.native_weights(), 7, KEEP_ALL | recipe, is_taught, opponent)(games)


def chains(samples):
    return np.split(samples.records, np.flatnonzero(samples.records["is_new"])[1:])


def test_without_decay_each_target_is_the_result_for_its_own_seat():
    game = oh.make("morana")
    seats = chains(played(learner_for(game), game).samples)
    assert len(seats) == 2 * 6
    for first, second in zip(seats[::2], seats[1::2], strict=True):
        result = round(float(first["target"][0]))
        assert first["target"] == pytest.approx(result, abs=1e-4)
        assert second["target"] == pytest.approx(-result, abs=1e-4)
    assert {round(float(seat["target"][0])) for seat in seats} >= {-1, 1}


@pytest.mark.parametrize(("value", "later"), [(0.5, 0.45), (-0.5, -0.5)])
def test_a_discount_shrinks_only_good_prospects(value, later):
    game = oh.make("morana")
    learner = learner_for(game)
    with torch.no_grad():
        learner.module.weights["value"].zero_()[-1] = value
    for seat in chains(played(learner, game, discount=0.9, value_decay=0).samples):
        assert seat["target"][:-1] == pytest.approx(later)


def test_a_truncated_game_is_a_loss_for_both():
    game = oh.make("morfa", max_turns=2)
    found = played(learner_for(game), game)
    assert found.truncated == 6
    assert found.samples.records["target"] == pytest.approx(-1, abs=1e-4)


def test_an_episode_of_morff_is_a_deal():
    game = oh.make("morff", deals=3)
    found = played(learner_for(game), game, games=range(1))
    targets = found.samples.records["target"]
    assert found.played == 3 * 40
    assert len(targets) > 3 * 20
    # The last deal is worth the game's result, and the first its points: at most 130 of 140, in tens.
    assert abs(targets[-1]) == pytest.approx(1, abs=1e-4)
    assert 14 * targets[:20] == pytest.approx(np.rint(14 * targets[:20]).clip(-13, 13), abs=1e-3)
    assert len(set(np.rint(14 * targets[:20]))) > 2


def test_against_an_opponent_only_one_side_is_kept():
    game = oh.make("morana")
    found = played(learner_for(game), game, opponent=prepare(game, "greedy"))
    assert len(chains(found.samples)) == 6


def test_samples_kept_by_chance_weigh_as_much_as_all_would():
    game = oh.make("morana")
    found = played(learner_for(game), game, range(400), advantage_decay=0, always_kept=1, least_chance=0.1)
    records = found.samples.records
    assert len(records) < found.judged / 2
    assert records["weight"].sum() == pytest.approx(found.judged, rel=0.05)
    assert records["weight"] @ np.abs(records["advantage"]) == pytest.approx(found.surprise, rel=0.05)


@pytest.mark.parametrize("id", oh.list_games())
def test_the_learner_sees_each_position_as_the_player_did(id):
    game = oh.make(id)
    learner = learner_for(game)
    samples = played(learner, game, range(2), always_kept=2, least_chance=0.3).samples
    with torch.no_grad():
        logits, values = sparse_ends.natively(learner.module, samples)
    records = samples.records
    runs = torch.split(logits, records["count"].tolist())
    chances = [float(run.softmax(0)[chosen]) for run, chosen in zip(runs, records["chosen"], strict=True)]
    played_values = records["target"] - records["advantage"]
    for rounding in np.abs(chances - records["chance"]), np.abs(values.clamp(-1, 1).numpy() - played_values):
        assert rounding.mean() < 0.02
        assert rounding.max() < 0.1


@pytest.mark.parametrize("id", ["morff", "morfa"])
def test_the_cores_gradients_are_those_that_pytorch_finds(id):
    game = oh.make(id)
    learner = learner_for(game)
    samples = next(played(learner, game, range(2)).samples.split(300))
    found = []
    for forward in sparse_ends.natively, sparse_ends.on_any_device:
        learner.module.zero_grad()
        logits, values = forward(learner.module, samples)
        (logits.sin().sum() + values.square().sum()).backward()
        found.append({name: weights.grad.clone() for name, weights in learner.module.weights.items()})
    assert found[0]["rows"].abs().max() > 0.1
    for name, native in found[0].items():
        assert (native - found[1][name]).norm() <= 0.01 * native.norm(), name


@pytest.mark.parametrize("without", ["OVERHAND_NO_AVX512", "OVERHAND_PORTABLE"])
def test_the_gradients_hold_with_narrower_vectors(without):
    check = test_the_cores_gradients_are_those_that_pytorch_finds.__name__
    program = f"from tests.learning.test_samples import {check}; {check}('morfa')"
    run_python("-c", program, cwd=ROOT, env=os.environ | {without: "1"})


def test_a_change_counts_towards_the_mean_input_until_its_chain_ends():
    records = np.zeros(4, SAMPLE)
    records["changes"], records["is_new"] = [2, 1, 0, 2], [1, 0, 0, 1]
    changes = np.array([(0, 0, 2), (1, 5, 1), (0, 0, -1), (0, 0, 4), (2, 0, 1)], CHANGE)
    # Row 0 is taken 2, 1, 1 and 4 times, row 1 only with a symbol, and row 2 in the last sample alone.
    assert Samples(records, changes, None, None, None).mean_inputs(3).tolist() == [2, 0, 0.25]


def test_the_mean_of_the_weights_leans_to_the_later_rounds_and_starts_afresh():
    game = oh.make("morana")
    learner, seen = learner_for(game), []
    samples = played(learner, game).samples
    for rounds in 3, 1:
        for _ in range(rounds):
            learner.learn(samples, 0, is_taught=False)
            seen.append(learner.module.arrays()["bias_0"])
        expected = np.average(seen[-rounds:], axis=0, weights=range(1, rounds + 1))
        assert learner.mean_weights()["bias_0"] == pytest.approx(expected, abs=1e-6)
    assert np.abs(seen[0] - seen[2]).max() > 1e-4


def test_a_coach_finds_what_each_action_is_worth_beside_the_others():
    game = oh.make("morff", deals=1)
    weights = learner_for(game).native_weights()
    samples = Round(game, game, 0, weights, 7, KEEP_ALL, False, None, coaching=1_000_000)(range(1)).samples
    batch = game.batch(1)
    start(core_of(game), rows_to_edit(batch), 7, 0)
    flat = Tuning(exploration=1000, trust=0, ripeness=1e9)  # a search that only rolls out each action
    searched = Searcher(game, oh.MCTS(simulations=40_000), flat).run(
        batch, np.ones(1, np.uint64), 1, skip_forced=True
    )
    results = searched.q[0, batch[0].legal_actions()]
    # A seat that cannot follow the first lead has ten cards to choose from too.
    first = np.flatnonzero(samples.records["is_new"] & (samples.records["count"] == 10))
    found = [samples.worths[at : at + 10] for at in samples.offsets("count")[first]]
    assert np.ptp(results) > 0.15
    assert any(one == pytest.approx(results - np.mean(results), abs=0.06) for one in found)

"""Stored data, which every later release must open. The files in fixtures/ are never written again."""

import json
import shutil

import numpy as np
import pytest

import overhand as oh
from overhand.testing.samples import choose
from tests.agents.network.support import input_checksums
from tests.datasets.support import rows, served
from tests.support import ROOT

FORMAT_1 = ROOT / "tests/fixtures/format-1"
DATASET = FORMAT_1 / "dataset"


def holds(found, stored):
    """Whether all that was stored is there. A later release may add keys."""
    if isinstance(stored, dict):
        return all(key in found and holds(found[key], value) for key, value in stored.items())
    if isinstance(stored, list):
        return len(found) == len(stored) and all(map(holds, found, stored))
    return found == stored


@pytest.mark.parametrize("name", ["morff", "morana", "morfa", "tetraverse", "exara"])
def test_a_saved_state_opens_with_the_cards_that_it_carries_and_plays_on(name):
    text = (FORMAT_1 / f"{name}.json").read_text(encoding="utf-8")
    stored, state = json.loads(text), oh.State.from_json(text)
    assert (stored.pop("format"), state.done) == (1, False)
    assert stored.pop("rules_version") == state.game.version
    assert ("cards" in stored) == (name != "morff")
    assert holds(json.loads(state.to_json()), stored)
    decisions = 0
    while not state.done:
        state.step(choose(state, "random", decisions=decisions))
        decisions += 1
    assert oh.State.from_json(state.to_json()) == state


def test_the_dataset_trains():
    dataset, positions = oh.Dataset(DATASET), rows(DATASET)["positions"]
    assert (dataset.manifest["format"], dataset.games, dataset.positions) == (1, 3, len(positions))
    [(observation, mask, policy, value)] = dataset.minibatches(size=1000)
    assert sorted(map(bytes, observation)) == sorted(positions["observation"].to_pylist())
    assert sorted(value) == sorted(positions["final_return"].to_pylist())
    assert mask.sum() == sum(map(len, positions["legal_actions"].to_pylist()))
    assert np.allclose((policy * mask).sum(axis=1), 1)


@pytest.mark.parametrize("index", range(3))
def test_its_games_replay_under_their_own_rules(index):
    dataset = oh.Dataset(DATASET)
    record, manifest = dataset.record(index), dataset.manifest
    assert record.actions == rows(DATASET)["games"]["actions"][index].as_py()
    assert dataset.game.version == manifest["rules_version"]
    assert dataset.replay(index)[-1].scores.tolist() == record.scores


def test_the_dataset_is_extended_by_the_call_that_began_it(tmp_path):
    shutil.copytree(DATASET, tmp_path / "data")
    stored = oh.Dataset(DATASET).manifest
    game, agent = oh.Dataset(DATASET).game, f"mcts:{stored['agent']['simulations']}"
    choices = {name: stored[name] for name in ("seed", "forced", "opening")}
    dataset = oh.selfplay(game, tmp_path / "data", games=4, agent=agent, **choices)
    assert (dataset.games, dataset.record(2)) == (4, oh.Dataset(DATASET).record(2))


def test_the_compact_dataset_gives_the_rows_of_the_full_one_and_is_extended(tmp_path):
    """Both hold the same three games, with the same searches."""
    shutil.copytree(ROOT / "tests/fixtures/format-2/dataset", tmp_path / "data")
    compact, full = oh.Dataset(tmp_path / "data"), oh.Dataset(DATASET)
    assert (compact.manifest["format"], compact.positions) == (2, full.positions)
    assert sorted(served(compact.minibatches())) == sorted(served(full.minibatches()))
    assert [compact.record(index) for index in range(3)] == [full.record(index) for index in range(3)]
    stored = compact.manifest
    choices = {name: stored[name] for name in ("seed", "forced", "opening", "compact")}
    agent = f"mcts:{stored['agent']['simulations']}"
    assert oh.selfplay(compact.game, tmp_path / "data", games=4, agent=agent, **choices).games == 4


def test_a_run_goes_on_and_its_network_answers_as_it_did(tmp_path):
    shutil.copytree(FORMAT_1 / "run", tmp_path / "run")
    stored = json.loads((FORMAT_1 / "run-answers.json").read_text(encoding="utf-8"))
    net = oh.Network.load(tmp_path / "run/best.safetensors")
    state = oh.State.from_json((FORMAT_1 / "morff.json").read_text(encoding="utf-8"))
    priors, value = net(state.observe(), state.legal_mask())
    assert (priors.tolist(), value) == (stored["priors"], stored["value"])
    points = []
    minutes = net.trained["minutes"] + 0.02
    oh.train(net.game, tmp_path / "run", minutes=minutes, progress=lambda _, point: points.append(point))
    assert points[-1]["learnt"] > net.trained["learnt"]


@pytest.mark.parametrize("id", oh.list_games())
def test_what_the_rows_of_stored_networks_stand_for_has_not_changed(id):
    stored = json.loads((FORMAT_1 / "network-inputs.json").read_text(encoding="utf-8"))[id]
    found = input_checksums(oh.make(id, version=stored["rules_version"]))
    assert {name: found.get(name) for name in stored["checksums"]} == stored["checksums"]

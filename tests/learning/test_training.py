"""Whole runs, of a few seconds each."""

import errno
import json
import os
import signal
from itertools import count

import pytest
import torch
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator

import overhand as oh
from overhand.agents.network.wiring import Wiring
from overhand.learning import run, run_folder
from overhand.learning.decks import with_known_decks
from overhand.learning.settings import Settings
from tests.agents.network.support import random_network
from tests.datasets.support import start_command, wait_until

MOMENT = 1e-5
"""Minutes. A run has at least one round."""
DEAL = oh.make("morff", deals=1)


@pytest.fixture(autouse=True)
def short_matches(monkeypatch):
    monkeypatch.setattr("overhand.learning.judging._DECISIONS", 4000)


def train_rounds(game, folder, rounds, threads=1, **settings):
    """By a clock that ticks once a round, so that the result does not turn on the machine's speed."""
    wiring = Wiring(game)
    with run_folder.locked(folder, {}, wiring) as locked:
        settings = Settings(samples=2048, minibatch=512, **settings)
        return run.Run(game, wiring, locked, 0, None, None, settings).train(
            rounds, threads, None, lambda *told: None, count().__next__
        )


@pytest.mark.parametrize("taught_share", [0, 1], ids=["by self-play", "by imitation"])
def test_it_learns_to_beat_random_play(taught_share, tmp_path):
    game = with_known_decks(oh.make("morana"))
    net = train_rounds(game, tmp_path, 30, taught_share=taught_share)
    assert oh.match(game, net, "random", games=1000).score > 0.75


def test_the_games_do_not_depend_on_the_threads(tmp_path):
    game = with_known_decks(oh.make("exara"))
    assert train_rounds(game, tmp_path / "one", 4) == train_rounds(game, tmp_path / "three", 4, threads=3)


def test_pytorchs_settings_are_left_as_they_were(tmp_path):
    def settings():
        return torch.get_num_threads(), torch.backends.mkldnn.matmul.fp32_precision

    before = settings()
    train_rounds(DEAL, tmp_path, 1)
    assert settings() == before


def test_the_command_leaves_a_network_a_page_and_logs(overhand, open_page, tmp_path):
    outcome = overhand("train", "exara", "--out", "run", "--minutes", MOMENT, "--json")
    printed = json.loads(outcome.out)
    [point] = printed["curve"]
    assert f"{point['scores']['greedy']:.1%} against greedy" in outcome.err
    assert oh.Network.load(printed["network"]).trained == printed["trained"]
    assert printed["trained"]["learnt"] == point["learnt"] > 0
    logs = EventAccumulator(str(tmp_path / "run/logs")).Reload()
    [logged] = logs.Scalars("score/random")
    assert (logged.step, logged.value) == (point["learnt"], pytest.approx(point["scores"]["random"]))
    page = open_page(tmp_path / "run/curve.html")
    assert page.locator("circle").count() == 2
    assert f"{point['scores']['random']:.1%}" in page.inner_text("table")


def points_of(game, folder, **arguments):
    points = []
    net = oh.train(game, folder, progress=lambda _, point: point and points.append(point), **arguments)
    return net, points


def test_a_finished_run_is_left_alone_until_it_is_given_more_time(tmp_path):
    net, [first] = points_of(DEAL, tmp_path, minutes=MOMENT)
    assert points_of(DEAL, tmp_path, minutes=MOMENT) == (net, [])
    _, [second] = points_of(DEAL, tmp_path, minutes=first["minutes"] + MOMENT)
    assert second["learnt"] > first["learnt"]
    assert second["minutes"] > first["minutes"]


def test_a_resumed_run_has_its_weights_and_its_optimiser_back(tmp_path):
    train_rounds(DEAL, tmp_path, 3)
    before, wiring = (tmp_path / "run.safetensors").read_bytes(), Wiring(DEAL)
    with run_folder.locked(tmp_path, {}, wiring) as locked:
        assert locked.checkpoint().arrays["exp_avg_sq"]["rows"].any()
        run.Run(DEAL, wiring, locked, 0, None, None, Settings())._save(None)
    assert (tmp_path / "run.safetensors").read_bytes() == before


def test_it_resumes_after_a_full_disk(tmp_path, monkeypatch):
    net, [first] = points_of(DEAL, tmp_path, minutes=MOMENT)

    def full(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        with pytest.raises(OSError, match=r"No space left.*running this again resumes"):
            oh.train(DEAL, tmp_path, minutes=first["minutes"] + MOMENT)
    assert oh.Network.load(tmp_path / "best.safetensors") == net
    assert points_of(DEAL, tmp_path, minutes=first["minutes"] + MOMENT)[1][0]["learnt"] > first["learnt"]


def test_ctrl_c_saves_the_run(tmp_path):
    def interrupt(minutes, point):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        oh.train(DEAL, tmp_path, progress=interrupt)
    assert oh.train(DEAL, tmp_path, minutes=MOMENT).trained["learnt"] > 0


def test_a_run_has_its_folder_to_itself_and_resumes_after_a_kill(tmp_path):
    _, [first] = points_of(DEAL, tmp_path, minutes=MOMENT)
    (tmp_path / ".draft-3").write_bytes(b"half a file")
    process = start_command("train", "morff", "--option", "deals=1", "--out", tmp_path, "--threads", 1)
    try:
        wait_until(lambda: not (tmp_path / ".draft-3").exists(), process)
        with pytest.raises(oh.NetworkError, match="Another run is training"):
            oh.train(DEAL, tmp_path)
    finally:
        process.send_signal(signal.SIGKILL)
        process.communicate()
    assert oh.train(DEAL, tmp_path, minutes=first["minutes"] + MOMENT).trained["learnt"] >= first["learnt"]


def test_start_carries_a_network_over_to_an_edited_set(tmp_path):
    start = random_network("morana")
    cards = start.game.cards
    game = oh.make("morana", cards=[cards[-1] | {"name": "Newcomer"}, *cards[::-1]])
    batch = game.batch(50)
    asked = batch.observe(), batch.legal_mask()
    net = oh.train(game, tmp_path, minutes=MOMENT, start=start, opponent="random")
    assert net.game.cards == game.cards
    assert net(*asked)[0] == pytest.approx(start.for_game(game)(*asked)[0], abs=0.1)
    assert net != start


def test_what_would_be_lost_or_mixed_up_is_refused(tmp_path):
    oh.train(DEAL, folder := tmp_path / "run", minutes=MOMENT)
    with pytest.raises(oh.NetworkError, match="seed 0, not 1"):
        oh.train(DEAL, folder, seed=1)
    with pytest.raises(oh.NetworkError, match="game 'morff', not 'exara'"):
        oh.train(oh.make("exara"), folder)
    with pytest.raises(oh.NetworkError, match="holds run and no run to resume"):
        oh.train(DEAL, tmp_path)
    with pytest.raises(oh.NetworkError, match="plays morff, not exara"):
        oh.train(oh.make("exara"), tmp_path / "new", start=folder / "best.safetensors")
    with pytest.raises(oh.OptionError, match="too slow to train against"):
        oh.train(DEAL, tmp_path / "new", opponent="mcts:10")
    with pytest.raises(oh.OptionError, match="minutes must be a number"):
        oh.train(DEAL, tmp_path / "new", minutes=-1)
    checkpoint = folder / "run.safetensors"
    checkpoint.write_bytes(checkpoint.read_bytes()[:-1] + b"!")
    with pytest.raises(oh.NetworkError, match="damaged"):
        oh.train(DEAL, folder)
    assert not (tmp_path / "new").exists()

"""What was stored under version 1 of the rules, where "defeat each enemy structure" did nothing."""

import shutil

import pytest

import overhand as oh
from overhand.datasets.record_files import read_record
from overhand.play.playthrough import Playthrough
from tests.support import ROOT

STORED = ROOT / "tests/fixtures/morfa-version-1"


def test_the_record_replays_and_plays_on():
    state = Playthrough.of(read_record(STORED / "record.json")).state
    assert (state.game.version, state.done) == (1, False)
    assert min(state.scores) > 40
    state.step(state.legal_actions()[0])


def test_the_games_replay_with_their_pylons_standing():
    dataset = oh.Dataset(STORED / "dataset")
    assert (dataset.game.version, dataset.games) == (1, 2)
    for index in range(2):
        last = dataset.replay(index)[-1]
        assert (last.end_reason, last.scores.tolist()) == ("max_turns", dataset.record(index).scores)
        assert min(last.scores) > 40


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_the_call_that_began_the_dataset_extends_it_under_the_old_rules(tmp_path):
    shutil.copytree(STORED / "dataset", tmp_path / "data")
    stored = oh.Dataset(STORED / "dataset").game
    decks = [deck.to_json() for deck in stored._cards.decks]
    game = oh.make("morfa", cards=stored.cards, decks=decks, max_turns=6)
    assert game.version == 2
    dataset = oh.selfplay(game, tmp_path / "data", games=3, agent="greedy", seed=1)
    assert (dataset.games, dataset.game.version, dataset.replay(2)[-1].end_reason) == (3, 1, "max_turns")

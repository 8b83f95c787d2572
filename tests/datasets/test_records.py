"""Game records: what they hold, and what happens when this release cannot play one again."""

import json
import re

import pytest

import overhand as oh
from overhand.datasets.record_files import read_record
from overhand.engine.registry import definition_named
from overhand.play.playthrough import NotReplayable, Playthrough
from tests.play.games import data_of, every_game, random_game, save
from tests.support import ROOT

FIXTURES = sorted((ROOT / "tests/fixtures").glob("record-format-*.json"))


@every_game
def test_a_record_comes_back_as_the_same_game(game_id, tmp_path):
    original = random_game(game_id)
    (tmp_path / "game.json").write_text(original.record().to_json())
    record = read_record(tmp_path / "game.json")
    assert record.moves == original.moves
    assert Playthrough.of(record).state == original.state


@pytest.mark.parametrize("path", FIXTURES, ids=lambda path: path.name)
def test_the_records_of_earlier_releases_open(path, overhand, tmp_path):
    """These files are never edited. If one stops replaying, its game's rules version has to rise."""
    stored = json.loads(path.read_text())
    outcome = overhand("replay", path, "--out", "page.html")
    same_rules = stored["rules_version"] == definition_named(stored["game"]).version
    assert (outcome.status, outcome.err == "") == (0, same_rules)
    data = data_of(tmp_path / "page.html")
    decisions = [frame["decision"] for frame in data["views"][0]["frames"][:-1]]
    assert [decision["action"] for decision in decisions] == [move["action"] for move in stored["moves"]]
    assert any("value" in decision for decision in decisions)
    assert data["result"].startswith("Game over")


def test_there_are_such_records():
    assert {json.loads(path.read_text())["format"] for path in FIXTURES} == {1}


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"rules_version": 999}, "version 999 of the rules of morana"),
        ({"seed": 1}, "does not play out as it was recorded"),
        ({"seed": 1, "moves": []}, "does not play out as it was recorded"),
        ({"options": {"starting_hand": 5}}, "does not play out as it was recorded"),
        ({"options": {"since_removed": 1}}, "cannot set its game up"),
        ({"game": "sixth"}, "cannot set its game up"),
        ({"teams": [0, 0]}, "not those of morana"),
    ],
)
def test_another_game_is_never_passed_off_as_the_recorded_one(changes, reason, overhand, tmp_path):
    path = save(random_game("morana"), tmp_path / "game.json", **changes)
    before = path.read_bytes()
    resumed, replayed = overhand("play", "--resume", path), overhand("replay", path)
    assert (resumed.status, replayed.status) == (2, 0)
    assert reason in resumed.err
    assert reason in replayed.err
    assert "This game is not replayed." in (tmp_path / "game.html").read_text("utf-8")
    assert {node["is"] for node in data_of(tmp_path / "game.html")["nodes"]} == {"Drawing"}
    assert path.read_bytes() == before


def test_a_record_of_older_rules_is_not_replayed_either(monkeypatch):
    record = random_game("morff").record()
    monkeypatch.setattr(definition_named("morff"), "version", record.recipe["rules_version"] + 1)
    with pytest.raises(NotReplayable, match="this release plays version"):
        Playthrough.of(record)


@pytest.mark.parametrize(
    ("changes", "problem"),
    [
        ({"format": 2}, "from a later release"),
        ({"kind": "state"}, "is not a game record"),
        ({"seed": -1}, "seed must be a whole number"),
        ({"players": []}, "players cannot be empty"),
        ({"moves": [{"player": 9, "action": "red 1", "told": []}]}, "moves[0].player must be"),
        ({"moves": [{"player": 0, "action": 7, "told": []}]}, "moves[0].action must be text"),
        (
            {"moves": [{"search": {"value": float("nan"), "moves": {}}}]},
            "value must be a number from -1 to 1",
        ),
        ({"sead": 1}, "Did you mean 'seed'?"),
    ],
)
def test_a_damaged_record_is_refused_with_the_cause(changes, problem, tmp_path):
    with pytest.raises(oh.InvalidState, match=re.escape(problem)):
        read_record(save(random_game("morff"), tmp_path / "game.json", **changes))


@pytest.mark.parametrize("content", [None, b"", b"[]", b'{"kind": "game re', b"\xff\xfe\x00"])
@pytest.mark.parametrize("command", [("replay",), ("play", "--resume")])
def test_a_file_that_is_no_record_is_named(command, content, overhand, tmp_path):
    if content is not None:
        (tmp_path / "odd.json").write_bytes(content)
    outcome = overhand(*command, "odd.json")
    assert outcome.status == 2
    assert outcome.err.startswith("Error: odd.json ")


def test_preferred_moves_are_best_first_in_any_order_of_keys(tmp_path):
    saved = json.loads((ROOT / "tests/fixtures/record-format-1-morff.json").read_text(encoding="utf-8"))
    (tmp_path / "sorted.json").write_text(json.dumps(saved, sort_keys=True), encoding="utf-8")
    shares = [share for _, share in read_record(tmp_path / "sorted.json").moves[0].search.moves]
    assert shares == sorted(shares, reverse=True) != shares[::-1]

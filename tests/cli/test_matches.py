"""`overhand match` and `overhand tournament`."""

import json
import sys

import pytest

import overhand as oh
from overhand.cli import main

MORFF = "morff --option deals=1"


@pytest.fixture
def run(monkeypatch, capsys):
    def run(line):
        monkeypatch.setattr(sys, "argv", ["overhand", *line.split()])
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code, *capsys.readouterr()

    return run


def test_match_prints_what_the_function_returns(run):
    expected = oh.match(oh.make("morff", deals=1), "mcts:9", "random", games=40, seed=3)
    line = f"match {MORFF} --agent mcts:9 --agent random --games 40 --seed 3"
    data = json.loads(run(f"{line} --json")[1])
    assert (data["score"], tuple(data["interval"]), data["games"]) == (expected.score, expected.interval, 40)
    assert f"{expected.score:.1%} ({100 * expected.interval[0]:.1f}-" in run(line)[1]


def test_an_agent_can_come_from_a_file_in_the_current_folder(run, tmp_path, monkeypatch):
    (tmp_path / "my_own_bot.py").write_text("def play(observations, masks):\n    return masks.argmax(1)\n")
    monkeypatch.chdir(tmp_path)
    before = list(sys.path)
    status, out, _ = run(f"match {MORFF} --agent my_own_bot:play --agent tests.agents.bots:first --json")
    assert (status, json.loads(out)["score"], sys.path) == (0, 0.5, before)


def test_a_match_with_no_result_has_no_score(run):
    line = "match morff --option max_deals=1 --agent random --agent greedy --games 2"
    assert json.loads(run(f"{line} --json")[1])["score"] is None
    assert "no game finished" in run(line)[1]


def test_a_tournament_ranks_its_agents_in_a_cross_table(run):
    line = f"tournament {MORFF} --agent random --agent mcts:100 --agent greedy --games 200"
    data = json.loads(run(f"{line} --json")[1])
    assert [rating["agent"] for rating in data["ratings"]] == ["mcts:100", "greedy", "random"]
    assert data["ratings"][1]["interval"][0] > data["ratings"][2]["interval"][1]
    assert [match["games"] for match in data["matches"]] == [200] * 3
    score = data["matches"][0]["score"]  # of random against the search
    best, _, worst = run(line)[1].splitlines()[2:]
    assert (best.split()[0], best.split()[-3]) == ("mcts:100", f"{1 - score:.1%}")
    assert (worst.split()[0], worst.split()[5]) == ("random", f"{score:.1%}")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("match morff --agent random", "exactly two agents"),
        ("match morff --agent random --agent greedy --games 3", "must be even"),
        ("match morff --agent random --agent gready", "Did you mean 'greedy'"),
        ("match morff --agent random --agent tests.agents.bots:broken", "[bold]no weights[/bold]"),
        ("tournament morff", "two or more agents"),
        ("tournament morff --agent random --agent random", "given twice"),
    ],
)
def test_bad_input_gives_one_message(run, line, message):
    status, out, error = run(line)
    assert (status, out, error.count("\n")) == (2, "", 1)
    assert message in error

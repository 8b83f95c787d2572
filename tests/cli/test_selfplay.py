"""`overhand selfplay`, and the arguments that self-play refuses."""

import json
import os
import pty
import re
import sys
from contextlib import suppress

import pytest

import overhand as oh
from tests.datasets.support import contents, short_game, start_command
from tests.support import run_command

COMMAND = ("selfplay", "morff", "--option", "deals=1")


def test_the_command_writes_what_the_function_does(tmp_path):
    options = {"agent": "mcts:5", "seed": 2, "temperature": 0.5, "opening": 4, "noise": 0.25, "shard_size": 2}
    flags = [f"--{name.replace('_', '-')}={value}" for name, value in options.items()]
    oh.selfplay(short_game(), tmp_path / "a", games=2, forced=True, **options)
    oh.selfplay(short_game(), tmp_path / "b", games=5, forced=True, **options)
    done = run_command(*COMMAND, *flags, "--forced", "--games", 5, "--out", tmp_path / "a", "--json")
    assert contents(tmp_path / "a") == contents(tmp_path / "b")
    printed = json.loads(done.stdout)
    assert (printed["games"], printed["positions"], printed["played"], done.stderr) == (5, 200, 3, "")


def test_a_terminal_is_shown_games_per_second_and_time_left(tmp_path):
    ours, theirs = pty.openpty()
    environment = {**os.environ, "TERM": "xterm", "COLUMNS": "100"}
    process = start_command(
        *COMMAND, "--games", 3000, "--out", "[red]", stderr=theirs, env=environment, cwd=tmp_path
    )
    os.close(theirs)
    shown = b""
    with open(ours, "rb", buffering=0) as terminal, suppress(OSError):
        while more := terminal.read(4096):
            shown += more
    assert re.search(r"\[red\] +3,000", process.communicate()[0])
    assert re.search(rb"[\d.]+k? games/s, \d+:\d\d:\d\d left", shown)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"games": 0}, "games must be a whole number"),
        ({"seed": -1}, "seed must be a whole number"),
        ({"threads": 0}, "threads must be a whole number"),
        ({"shard_size": 0}, "shard_size must be a whole number"),
        ({"forced": "no"}, "forced must be True or False"),
        ({"compact": "no"}, "compact must be True or False"),
        ({"progress": 1}, "progress must be a function"),
        ({"agent": "gredy"}, "Did you mean 'greedy'"),
        ({"agent": lambda observations, masks: 1 / 0}, "raised ZeroDivisionError"),
        ({"temperature": 1}, "need a search"),
        ({"noise": 0.25}, "need a search"),
        ({"agent": "mcts:2", "temperature": float("nan")}, "temperature must be a number"),
        ({"agent": "mcts:2", "opening": -1}, "opening must be a whole number"),
        ({"agent": "mcts:2", "noise": 2}, "noise must be a number"),
        ({"ray": "local"}, "A Ray address is HOST:PORT"),
        ({"ray": "auto"}, "Ray is not installed"),
    ],
)
def test_a_bad_argument_is_named_before_the_folder_is_made(options, message, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "ray", None)
    with pytest.raises(oh.OverhandError, match=message):
        oh.selfplay(short_game(), tmp_path / "out", **{"games": 1, **options})
    assert not list(tmp_path.iterdir())


def test_a_file_is_not_taken_for_the_folder(tmp_path):
    (path := tmp_path / "out").write_text("mine")
    with pytest.raises(oh.DatasetError, match="is a file"):
        oh.selfplay(short_game(), path, games=1)
    assert path.read_text() == "mine"

"""Closed pipes and streams, and flags that are given twice."""

import json
import os
import subprocess
import sys

import pytest

COMMAND = [sys.executable, "-m", "overhand"]


def test_a_page_is_saved_though_nobody_reads_the_summary(tmp_path):
    reader, writer = os.pipe()
    os.close(reader)
    arguments = ["balance", "morana", "--games", "20", "--agent", "random", "--out", "page.html"]
    subprocess.run([*COMMAND, *arguments], stdout=writer, cwd=tmp_path, timeout=600)
    os.close(writer)
    assert (tmp_path / "page.html").read_text(encoding="utf-8").rstrip().endswith("</html>")


@pytest.mark.parametrize("closing", ["<&-", "<&- >&- 2>&-"])
def test_play_with_closed_streams_saves_and_leaves(closing, tmp_path):
    command = ["sh", "-c", f'"$@" {closing}', "sh", *COMMAND, "play", "morff", "--agent", "random"]
    done = subprocess.run([*command, "--out", "game.json"], capture_output=True, cwd=tmp_path, timeout=600)
    assert (done.returncode, done.stderr) == (0, b"")
    assert json.loads((tmp_path / "game.json").read_text(encoding="utf-8"))


def test_the_last_of_a_repeated_flag_is_used_and_named(overhand):
    status, out, err = overhand(
        "simulate", "morff", "--games", 3, "--games=2", "--agent", "random", "--json", "--json"
    )
    assert (status, json.loads(out)["games"]) == (0, 2)
    assert err == "Warning: --games takes one value and was given 2. The last is used: 2\n"
    assert "used: saga" in overhand("cards", "list", "morana", "--deck", "barrow", "--deck", "saga").err


def test_a_flag_that_takes_several_values_is_not_warned_of(overhand):
    assert overhand("cards", "check", "morana", "--deck", "barrow", "--deck", "saga")[::2] == (0, "")

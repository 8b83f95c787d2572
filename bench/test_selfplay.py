"""Self-play to disk on one core: beside bare search, reading it back, and its peak memory."""

import sys

import pytest

import overhand as oh
from overhand.benchmarks.workloads import SEED, Job, checksum, short_game, writing
from tests.support import run_python

SEARCH = "mcts:200"

# getrusage would give the peak of pytest, which a child inherits.
PEAK_MEMORY = r"""
import re, sys, overhand as oh
oh.selfplay(oh.make(sys.argv[1]), sys.argv[2], games=int(sys.argv[3]), agent="random", threads=1)
print(re.search(r"VmHWM:\s+(\d+)", open("/proc/self/status").read())[1])
"""


@pytest.mark.parametrize(("game", "games"), [("morff", 256), ("morana", 32)])
def test_selfplay_against_bare_search(compare, game, games, tmp_path):
    """In the games whose search is cheapest, where all else weighs most. Both search the same positions."""
    job = writing(short_game(game), games, SEARCH)
    dataset = oh.selfplay(short_game(game), tmp_path, games=games, agent=SEARCH, seed=SEED)
    states = (state for index in range(games) for state in dataset.replay(index))
    roots = oh.Batch.of(state for state in states if len(state.legal_actions()) > 1)
    assert len(roots) == dataset.positions
    compare(job, lambda: len(oh.search(roots, SEARCH, seed=SEED, threads=1).action), target=0.9)


@pytest.mark.parametrize("compact", [False, True], ids=["full", "compact"])
@pytest.mark.parametrize("game", oh.list_games())
def test_reading_minibatches(compare, game, compact, tmp_path):
    dataset = oh.selfplay(oh.make(game), tmp_path, games=512, seed=SEED, compact=compact)
    first = checksum(*next(dataset.minibatches()))
    compare(Job(lambda: sum(len(rows.value) for rows in dataset.minibatches()), first), "O")


@pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc.")
@pytest.mark.parametrize("game", ["morff", "morana"])
def test_selfplay_peak_memory(report, game, tmp_path):
    few, many = (
        int(run_python("-c", PEAK_MEMORY, game, tmp_path / str(games), str(games)).stdout) / 1024
        for games in (4096, 40_960)
    )
    assert oh.Dataset(tmp_path / "40960").games == 40_960
    report(
        f"{many / few:7.2f} x  target 1    {many:.0f} MiB for 40,960 games against {few:.0f} MiB for 4,096"
    )

"""Long calls in a real process: Ctrl-C, forks, threads and memory."""

import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import overhand as oh
from overhand.engine.threads import run_in_chunks
from tests.support import run_python

ENDLESS = {
    "lanes": "oh.simulate(game, games=10**14, threads=2)",
    "greedy": "oh.rollout(game.new(), n=10**14, policy='greedy', threads=1)",
    "batch": "oh.rollout(game.batch(1000), n=10**11, viewer=0, threads=3)",
}

INTERRUPTED = """
import threading, overhand as oh
game = oh.make("morff")
oh.simulate(game, games=2000), oh.simulate(game, games=1, agent="greedy")
try:
    threading.Timer(0.2, print, ["busy"], {{"flush": True}}).start()
    {call}
except KeyboardInterrupt:
    print("stopped", sum(thread.daemon for thread in threading.enumerate()))
"""


@pytest.mark.xdist_group("lanes")
@pytest.mark.parametrize("call", ENDLESS)
def test_ctrl_c_stops_a_call_that_would_never_end_and_leaves_no_thread(call):
    """How soon is measured in bench/."""
    command = [sys.executable, "-c", INTERRUPTED.format(call=ENDLESS[call])]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout.readline() == "busy\n"
            os.kill(process.pid, signal.SIGINT)
            assert process.communicate(timeout=120)[0] == "stopped 0\n"
        finally:
            process.kill()


FORKED = """
import multiprocessing, overhand as oh
def decisions(agent):
    return oh.simulate(oh.make("morff"), games=5000, agent=agent, threads=2).decisions
here = [decisions("random"), decisions("greedy")]
with multiprocessing.get_context("fork").Pool(2) as pool:
    print(pool.map(decisions, ["random", "greedy"]) == here)
"""


@pytest.mark.xdist_group("lanes")
def test_calls_work_after_a_fork():
    assert run_python("-c", FORKED).stdout.strip() == b"True"


GROWTH = """
import resource, overhand as oh
game = oh.make("morff", deals=1)
for n in 100_000, 10_000_000:
    oh.simulate(game, games=n, threads=2), oh.rollout(game.new(), n=n // 5, viewer=0, threads=2)
    print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
"""


@pytest.mark.xdist_group("lanes")
def test_memory_does_not_grow_with_the_number_of_games():
    small, large = map(int, run_python("-c", GROWTH).stdout.split())
    assert large < 1.03 * small


def test_python_threads_get_the_results_that_one_would():
    game = oh.make("morff")

    def work(seed):
        return oh.rollout(game.new(seed=seed), n=300, policy=["random", "greedy"][seed % 2]).scores

    with ThreadPoolExecutor(4) as pool:
        assert np.array_equal(list(pool.map(work, range(12))), [work(seed) for seed in range(12)])


def test_threads_that_share_a_batch_cannot_corrupt_it():
    batch = oh.make("morff").batch(2000)

    def work(_):
        moves = 0
        for _ in range(60):
            try:
                batch.step(batch.legal_mask().argmax(axis=1))
                moves += 1
            except oh.IllegalAction:  # another thread moved first
                pass
        return moves

    with ThreadPoolExecutor(2) as pool:
        moves = sum(pool.map(work, range(2)))
    expected = batch.game.batch(2000)
    for _ in range(moves):
        expected.step(expected.legal_mask().argmax(axis=1))
    assert batch == expected


@pytest.mark.parametrize("grain", [1, 256])
def test_chunks_cover_the_work_once_even_when_they_stop_early(grain):
    done = np.zeros(20_000, int)

    def work(start, stop):
        stop = min(stop, start + 37)
        done[start:stop] += 1
        return stop

    assert run_in_chunks(len(done), lambda: work, 4, grain=grain) == len(done)
    assert (done == 1).all()

"""How soon Overhand starts, and how soon it stops on Ctrl-C."""

import os
import signal
import threading
from statistics import median
from time import perf_counter

import pytest

import overhand as oh
from tests.support import run_python

FIRST_STEP = "import overhand as oh; state = oh.make('morff').new(); state.step(state.legal_actions()[0])"

CALLS = {
    "simulate": lambda size, _: oh.simulate(oh.make("morff"), games=2000 * size),
    "rollout": lambda size, _: oh.rollout(oh.make("morfa").new(), n=size),
    "batch": lambda size, _: oh.make("morff").batch(min(size, 50_000_000)),
    "search": lambda size, _: oh.search(oh.make("tetraverse").new(), f"mcts:{size}"),
    "match": lambda size, _: oh.match(oh.make("morana"), "mcts:100", "greedy", games=2 * size),
    "selfplay": lambda size, folder: oh.selfplay(oh.make("morfa"), folder, games=size),
}


def seconds_to_run(program):
    began = perf_counter()
    run_python("-c", program)
    return perf_counter() - began


def test_import_and_a_first_step(report):
    pairs = [(seconds_to_run(FIRST_STEP), seconds_to_run("import numpy")) for _ in range(15)]
    ours = median(first for first, _ in pairs)
    report(f"{median(a / b for a, b in pairs):7.2f} x  target under 2, against import numpy: {ours:.3f} s")


@pytest.mark.parametrize("call", CALLS)
def test_ctrl_c(report, tmp_path, call):
    def interrupt():
        sent.append(perf_counter())
        os.kill(os.getpid(), signal.SIGINT)

    CALLS[call](1, tmp_path)  # compiles what it needs
    handler, sent, waits = signal.signal(signal.SIGINT, signal.default_int_handler), [], []
    for delay in 0.3, 0.5, 0.7:
        threading.Timer(delay, interrupt).start()
        with pytest.raises(KeyboardInterrupt):
            CALLS[call](10**9, tmp_path)
        waits.append(perf_counter() - sent[-1])
    signal.signal(signal.SIGINT, handler)
    report(f"{max(waits):7.3f} s  target under 0.5, the longest of three")

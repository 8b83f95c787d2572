"""Process pools, and forks beside busy threads."""

import pytest

from tests.support import run_python

POOLS = """
import multiprocessing, sys
from concurrent.futures import ProcessPoolExecutor
import overhand as oh

GAME = oh.make("morff", deals=1)

@oh.policy
def highest(state, tables, legal, rng):
    return legal[-1]

def lowest(observations, masks):
    return masks.argmax(axis=1)

def use(thing):
    if isinstance(thing, oh.Game):
        return thing.new(seed=1)
    if isinstance(thing, oh.Batch | oh.State):
        return thing.observe().tolist()
    if isinstance(thing, oh.Dataset):
        return thing.positions, thing.replay(1)
    return oh.simulate(GAME, games=4, agent=thing).wins.tolist()

def compiles(agent):
    from numba.core import event
    with event.install_recorder("numba:run_pass") as passes:
        use(agent)
    return bool(passes.buffer)

if __name__ == "__main__":
    context = multiprocessing.get_context(sys.argv[1])
    with context.Pool(1) as pool:
        assert "numba" not in sys.modules
        assert pool.map(compiles, [highest] * 3, chunksize=1) == [True, False, False]
        import numba
        level = oh.MCTS(simulations=2, evaluator=numba.njit(lambda state, tables, player, rng: 0.0))
        assert pool.map(compiles, [level] * 3, chunksize=1) == [True, False, False]
        things = [GAME, oh.make("morana"), GAME.new(), GAME.batch(3), oh.selfplay(GAME, "data", games=2)]
        things += [highest, lowest, level, oh.MCTS(simulations=2, policy=highest)]
        net = oh.Network.bundled(GAME)
        things += [net, oh.MCTS(simulations=2, evaluator=net)]
        here = list(map(use, things))
        assert pool.map(use, things) == here
    with ProcessPoolExecutor(1, context) as pool:
        assert list(pool.map(use, things)) == here
"""


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_everything_goes_through_a_pool_and_is_compiled_once_in_a_worker(method, tmp_path):
    (tmp_path / "program.py").write_text(POOLS)
    run_python("program.py", method, cwd=tmp_path)


FORK = """
import os, signal, threading, time, numpy as np, overhand as oh
inside = threading.Event()
{setup}
threading.Thread(target=busy).start()
inside.wait()
if not os.fork():
    signal.alarm(30)
    {child}
    os._exit(0)
assert os.wait()[1] == 0
{child}
"""

IN_A_BATCH = """
batch = oh.make("morff").batch(2)

class Slow(list):
    def __array__(self, *arguments, **keywords):  # which `observe` calls with the batch locked
        inside.set()
        time.sleep(0.3)
        batch.clone()
        return np.zeros(2, int)

def busy():
    batch.observe(Slow())
"""

IN_A_COMPILATION = """
from numba.core import event

class Started(event.Listener):
    on_start = on_end = lambda self, _: inside.set()

event.register("numba:run_pass", Started())

def busy():
    oh.rollout(oh.make("morff").new(), n=1, policy=oh.policy(lambda state, tables, legal, rng: legal[0]))
"""


@pytest.mark.parametrize(
    ("setup", "child"),
    [(IN_A_BATCH, "batch.observe()"), (IN_A_COMPILATION, "busy()")],
    ids=["batch", "numba"],
)
def test_a_fork_beside_a_busy_thread_hangs_neither_process(setup, child):
    run_python("-c", FORK.format(setup=setup, child=child))

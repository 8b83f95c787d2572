"""Prints how far searching raises resident memory. It runs alone, where no other test's memory moves."""

from pathlib import Path

import overhand as oh
from tests.agents.search.support import level

GAME = oh.make("morff", deals=1)


def resident_bytes():
    return 4096 * int(Path("/proc/self/statm").read_text().split()[1])


def search(times):
    for _ in range(times):
        oh.search(GAME.new(), oh.MCTS(simulations=100, policy="random"))
        oh.search(GAME.new(), oh.MCTS(simulations=2, evaluator=level))


def peak_of_one_long_search():
    sizes = []

    def watching(observations, masks):
        sizes.append(resident_bytes())
        return level(observations, masks)

    oh.search(GAME.batch(64), oh.MCTS(simulations=2000, evaluator=watching, memory=2**16))
    return max(sizes)


if __name__ == "__main__":
    search(100)
    before = resident_bytes()
    search(1000)
    print(resident_bytes() - before, peak_of_one_long_search() - before)

"""CPU time and peak memory at ten times the rows, games, simulations and cards, on one core."""

import ctypes
import multiprocessing
import platform
import re
from dataclasses import replace
from itertools import cycle
from pathlib import Path
from time import process_time
from typing import NamedTuple

import pytest

import overhand as oh
from bench.large_sets import NOT_COPIED
from overhand.benchmarks.workloads import SEED, search_roots, short_game
from overhand.cards import CardPack, compiler
from tests.cards.games import FORMATS
from tests.cards.strategies import write_pack

pytestmark = pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="It needs /proc and malloc_trim.")

ROUNDS = 3
LEAST_MIB = 1
"""A smaller rise in memory is the allocator's noise, and counts as this much."""

# The smaller size of each, which takes some 20 ms.
ROWS = {"morff": 20_000, "morana": 10_000, "morfa": 4000, "tetraverse": 5000, "exara": 20_000}
GAMES = {"morff": 40_000, "morana": 5000, "morfa": 800, "tetraverse": 800, "exara": 3000}
MATCH_GAMES = 1024
"""One batch, beyond which memory should stay level."""
SIMULATIONS = {"morff": 20_000, "morana": 3000, "morfa": 700, "tetraverse": 600, "exara": 3000}


class Cost(NamedTuple):
    units: int
    seconds: float
    memory: float
    """How far the peak rose, in MiB."""


def mebibytes(field):
    return int(re.search(rf"{field}:\s+(\d+)", Path("/proc/self/status").read_text())[1]) / 1024


def forget_memory():
    """Give back what has been freed, which would be used again unseen, and reset the peak."""
    ctypes.CDLL(None).malloc_trim(0)
    Path("/proc/self/clear_refs").write_text("5")


def cost(work, warm_up, case):
    """What `work(case)` takes in a process of its own, whose peak memory is then not an earlier case's."""

    def run():
        work(warm_up)  # a forked process has yet to touch the libraries' pages
        forget_memory()
        before, began = mebibytes("VmRSS"), process_time()
        units = work(case)
        sender.send(Cost(units, process_time() - began, mebibytes("VmHWM") - before))

    receiver, sender = multiprocessing.Pipe(duplex=False)
    child = multiprocessing.get_context("fork").Process(target=run)
    child.start()
    child.join()
    assert child.exitcode == 0
    return receiver.recv()


@pytest.fixture
def scale(report):
    """Report how the cost of `work`, which returns how much it has done, grows from one case to another."""

    def run(work, warm_up, small, large):
        work(warm_up)  # loads the kernels once for all the rounds
        rounds = [(cost(work, warm_up, small), cost(work, warm_up, large)) for _ in range(ROUNDS)]
        few, many = (Cost(*map(min, *costs)) for costs in zip(*rounds, strict=True))
        assert many.units > 9 * few.units
        growth = max(many.memory, LEAST_MIB) / max(few.memory, LEAST_MIB)
        report(
            f"{many.seconds / few.seconds:7.2f} x  target {many.units / few.units:<4.0f} "
            f"{few.seconds:.3f} to {many.seconds:.3f} s; "
            f"memory {growth:5.2f} x, {few.memory:.1f} to {many.memory:.1f} MiB"
        )

    return run


def step_and_observe(game, rows):
    batch = game.batch(rows, seed=SEED)
    observations = masks = None
    for _ in range(4):
        observations, masks = batch.observe(out=observations), batch.legal_mask(out=masks)
        batch.step(masks.argmax(axis=1))
    return len(batch)


@pytest.mark.parametrize("game", ROWS)
def test_ten_times_the_rows(scale, game):
    made = oh.make(game)
    scale(lambda rows: step_and_observe(made, rows), 1, ROWS[game], 10 * ROWS[game])


@pytest.mark.parametrize("game", GAMES)
def test_ten_times_the_games(scale, game):
    made = oh.make(game)

    def work(games):
        return oh.simulate(made, games=games, seed=SEED, threads=1).games

    scale(work, GAMES[game], GAMES[game], 10 * GAMES[game])


@pytest.mark.parametrize("game", oh.list_games())
def test_ten_times_the_match(scale, game):
    made = short_game(game)

    def work(games):
        return oh.match(made, "greedy", "greedy", games=games, seed=SEED, threads=1).games

    scale(work, 2, MATCH_GAMES, 10 * MATCH_GAMES)


@pytest.mark.parametrize("game", SIMULATIONS)
def test_ten_times_the_simulations(scale, game):
    root = search_roots(short_game(game), 1)

    def work(simulations):
        return oh.search(root, oh.MCTS(simulations=simulations), seed=SEED, threads=1).visits.sum()

    scale(work, 2, SIMULATIONS[game], 10 * SIMULATIONS[game])


@pytest.fixture(scope="module", params=FORMATS)
def sets(request, tmp_path_factory):
    """A game, and the files of two sets: its default decks' cards with renamed copies of them, up to a tenth
    of its limit and up to the limit."""
    format = FORMATS[request.param]
    pack = format.load()
    used = sorted({card for deck in pack.decks for card in deck.cards}, key=lambda card: card.index)
    copied = [card for card in used if card.type not in NOT_COPIED]
    files = []
    for size in format.max_cards // 10, format.max_cards:
        numbered = zip(range(len(used), size), cycle(copied))
        others = [replace(card, name=f"{card.name} Mk{number}") for number, card in numbered]
        folder = tmp_path_factory.mktemp("cards")
        files.append(write_pack(format, CardPack((*used, *others), pack.decks), folder))
    return request.param, *files


def test_ten_times_the_cards_compiled(scale, sets):
    game, small, large = sets

    def work(files):
        compiler._read_alone.cache_clear()
        return len(oh.make(game, **files).cards)

    scale(work, small, small, large)


def test_ten_times_the_cards_played(scale, sets):
    """The same games, a search, and steps whose observations and masks grow with the set."""
    game, *files = sets
    small, large = (oh.make(game, **one) for one in files)

    def work(made):
        oh.simulate(made, games=GAMES[game] // 2, seed=SEED, threads=1)
        oh.search(search_roots(made, 1), oh.MCTS(simulations=SIMULATIONS[game] // 2), seed=SEED, threads=1)
        step_and_observe(made, 4096)
        return len(made._cards.cards)

    scale(work, small, small, large)

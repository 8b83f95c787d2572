"""The search's strength at equal time, and its speed on two cores. The matches take about an hour."""

import pytest

import overhand as oh
from bench.equal_time import EqualTime
from overhand.benchmarks.workloads import SEED, Job, checksum, mid_game_roots

YARDSTICK = oh.MCTS(simulations=1000, version=1)
BEST = oh.MCTS(simulations=2000, reuse=True, stop_early=True)
"""Its simulations are only where the first round of a match starts from."""
GAMES = 400
MORFF_GAMES = 2000
"""At equal time. They are quick, and the score is near its target."""

every_game = pytest.mark.parametrize("game", oh.list_games())


def scored(result):
    low, high = result.interval
    return f"{result.score:7.1%} ({low:6.1%} to {high:6.1%}) of {result.games}, {result.truncated} truncated"


@every_game
def test_best_search_against_the_first_at_equal_time(game, report):
    contest = EqualTime(oh.make(game), BEST, YARDSTICK)
    result = contest.play(range((MORFF_GAMES if game == "morff" else GAMES) // 2))
    spent = f"up to {contest.simulations:,} simulations in {contest.time_ratio:.2f} of the time"
    report(f"{scored(result)}  target 60%  {spent}")
    assert result.interval[0] > 0.5


@every_game
def test_two_trees_against_one(game, compare):
    """Simulations a second from one position at a time, on two threads against one."""
    roots = mid_game_roots(oh.make(game), 4)

    def job(trees):
        agent = oh.MCTS(simulations=10_000 * trees, trees=trees)

        def visits():
            return [oh.search(root, agent, seed=SEED, threads=trees).visits for root in roots]

        return Job(lambda: int(sum(visits()).sum()), checksum(*visits()))

    compare(job(2), job(1).run, target=1.8)


@every_game
def test_strength_of_two_trees_against_one(game, report):
    """What a second core buys in the same time: two trees of 200 simulations against one."""
    report(scored(oh.match(oh.make(game), "mcts:400,trees=2", "mcts:200", games=GAMES, seed=SEED)))

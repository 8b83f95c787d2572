"""Matches that stop once they can tell which agent is better."""

import json

import numpy as np
import pytest

import overhand as oh
from overhand.arena.matches import DRAW, LOSS, WIN, Match, play_match
from tests.support import run_command

GAME = oh.make("morff", deals=1)


def simulated(elo, luck, draws, rng):
    """Plays pairs for an agent with this true lead. In a share `luck` of them the deal gives each a win."""
    score = 1 / (1 + 10 ** (-elo / 400))
    wins = (score - luck / 2) / (1 - luck) - draws / 2
    game = np.zeros(4)
    game[[WIN, DRAW, LOSS]] = wins, draws, 1 - wins - draws
    pair = (1 - luck) * np.outer(game, game)
    pair[WIN, LOSS] += luck
    return lambda part, progress: Match(rng.multinomial(len(part), pair.ravel()).reshape(4, 4))


@pytest.mark.parametrize(
    ("bounds", "luck", "draws"), [((0, 10), 0, 0), ((0, 10), 0.8, 0.2), ((0, 50), 0.3, 0)]
)
def test_both_error_rates_are_within_five_per_cent(bounds, luck, draws):
    rng, trials = np.random.default_rng(0), 1000
    for elo, wrong, right in (bounds[0], "better", "not better"), (bounds[1], "not better", "better"):
        verdicts = [
            play_match(simulated(elo, luck, draws, rng), 10**7, bounds, None).verdict for _ in range(trials)
        ]
        assert set(verdicts) == {wrong, right}
        assert verdicts.count(wrong) <= 0.05 * trials


def test_a_clear_difference_is_told_early_and_alike_on_any_threads():
    result = oh.match(GAME, "greedy", "random", games=100_000, sprt=(0, 10), threads=1)
    assert result.verdict == "better"
    assert result.games < 2000
    assert result == oh.match(GAME, "greedy", "random", games=100_000, sprt=(0, 10), threads=3)
    assert result.wins == oh.match(GAME, "greedy", "random", games=result.games).wins
    assert oh.match(GAME, "random", "greedy", games=100_000, sprt=(0, 10)).verdict == "not better"


def test_too_few_games_or_none_finished_give_no_verdict():
    assert oh.match(GAME, "greedy", "random", games=4, sprt=(0, 10)).verdict is None
    endless = oh.make("morff", target=10**6, max_deals=1)
    result = oh.match(endless, "greedy", "random", games=200, sprt=(0, 10))
    assert (result.verdict, result.truncated) == (None, 200)


@pytest.mark.parametrize(
    "sprt", [(10, 0), (0, 0), 5, (0, 10, 20), ("0", "10"), (0, float("nan")), (0, 10**400)]
)
def test_bad_bounds_are_refused(sprt):
    with pytest.raises(oh.OptionError, match="two Elo leads"):
        oh.match(GAME, "greedy", "random", sprt=sprt)


def test_the_command_gives_the_verdict():
    line = "match morff --option deals=1 --agent greedy --agent random --games 10000 --sprt -5 5"
    assert "greedy is better than random." in run_command(*line.split()).stdout
    assert json.loads(run_command(*line.split(), "--json").stdout)["verdict"] == "better"


def test_a_tournament_rates_agents_in_the_order_given():
    result = oh.tournament(GAME, ["random", "greedy", "mcts:1"], games=200)
    assert result.agents == ("random", "greedy", "mcts:1")
    assert result.matches[0, 1] == oh.match(GAME, "random", "greedy", games=200)
    assert result.matches[1, 0].wins == result.matches[0, 1].losses
    assert result.intervals[0, 1] < 0 < result.intervals[1, 0]
    assert result == oh.tournament(GAME, ["random", "greedy", "mcts:1"], games=200, threads=1)
    with pytest.raises(oh.OptionError, match="two or more agents"):
        oh.tournament(GAME, "greedy")

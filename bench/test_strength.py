"""How well `mcts:1000` plays each game with its default options. The scores are the same on any machine."""

import pytest

import overhand as oh

GAMES = {
    "morff": {"random": 40, "greedy": 60, "mcts:100": 100},
    "morana": {"random": 40, "greedy": 60, "mcts:100": 120},
    "morfa": {"random": 16, "greedy": 24, "mcts:100": 70},
    "tetraverse": {"random": 16, "greedy": 24, "mcts:100": 60},
    "exara": {"random": 40, "greedy": 60, "mcts:100": 160},
}
"""How many to play against each opponent: fewer where they are slow or the result is plain."""

TARGETS = {
    "random": ("85% or more", lambda result: result.score >= 0.85),
    "greedy": ("above 55%", lambda result: result.score > 0.55),
    "mcts:100": ("clear of 50%", lambda result: result.interval[0] > 0.5),
}


@pytest.mark.parametrize("opponent", TARGETS)
@pytest.mark.parametrize("game", oh.list_games())
def test_strength(game, opponent, report):
    result = oh.match(oh.make(game), "mcts:1000", opponent, games=GAMES[game][opponent])
    target, is_met = TARGETS[opponent]
    low, high = result.interval
    report(
        f"{result.score:7.1%} ({low:6.1%} to {high:6.1%})  target {target:<13}"
        f"{result.games:4} games, {result.truncated} truncated"
    )
    assert is_met(result)

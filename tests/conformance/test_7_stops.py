"""Law 7: every game stops, and a truncated game is never a draw."""

import numpy as np
import pytest

import overhand as oh
from tests.conformance.cases import CASES, every_case, every_game, game_of


@oh.policy
def first(state, tables, legal, rng):
    return legal[0]


@oh.policy
def last(state, tables, legal, rng):
    return legal[-1]


@every_case
@pytest.mark.parametrize(
    "agent", ["random", "greedy", first, last], ids=lambda agent: getattr(agent, "name", agent)
)
def test_games_stop_however_they_are_played(game, agent):
    tally = oh.simulate(game, games=20, agent=agent)
    team_wins = dict(zip(game.teams, tally.wins, strict=True))
    assert sum(team_wins.values()) + tally.draws + tally.truncated == tally.games == 20
    assert tally.draws >= 0


@every_game
def test_a_cap_truncates_and_is_counted_apart_from_draws(game):
    capped = 0
    for name in (name for name, case in CASES.items() if case.game_id == game.id):
        batch = game_of(name).batch(20)
        result = oh.rollout(batch, n=1, policy="random")
        assert not result.returns[np.flatnonzero(result.truncated)].any()
        capped += result.truncated.sum()
    assert capped, "none of the game's OPTION_SETS meets a cap"

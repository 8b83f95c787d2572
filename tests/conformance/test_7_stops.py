"""Law 7: every game stops, and a truncated game is never a draw."""

import numpy as np
import pytest

import overhand as oh
from tests.conformance.cases import CASES, every_case, every_game, game_of, positions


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


@every_case
def test_returns_tell_wins_from_draws_and_truncations(game):
    for state in positions(game):
        by_team = dict(zip(game.teams, state.returns.tolist(), strict=True))
        assert state.returns.tolist() == [by_team[team] for team in game.teams]
        assert sorted(by_team.values()) in ([0, 0], [-1, 1])
        assert state.truncated == (state.end_reason in game._definition.truncations)
        if state.truncated or not state.done:
            assert not state.returns.any()


@every_game
def test_a_cap_truncates_and_is_counted_apart_from_draws(game):
    capped = 0
    for name in (name for name, case in CASES.items() if case.game_id == game.id):
        batch = game_of(name).batch(20)
        result = oh.rollout(batch, n=1, policy="random")
        assert not result.returns[np.flatnonzero(result.truncated)].any()
        capped += result.truncated.sum()
    assert capped, "none of the game's OPTION_SETS meets a cap"

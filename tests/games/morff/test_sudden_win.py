"""The option that lets the first team to reach the target win."""

import json

import pytest

import overhand as oh
from tests.games.morff.table import ending
from tests.support import clause, play, position_of, run_command


def ninth_trick(**options):
    """Seat 0 takes the ninth trick, for 500 points to 490. Seat 1 would take the last."""
    hands = "red 8, blue 1", "red 1, blue 8", "red 2, blue 2", "red 3, blue 3"
    state = ending(*hands, points=[490, 490], options=options)
    play(state, "red 8", "red 1", "red 2", "red 3")
    return state


@clause("end.sudden")
def test_the_first_team_to_the_target_wins_on_the_spot():
    state = ninth_trick(sudden_win=True)
    assert (state.end_reason, state.scores.tolist()) == ("target", [500, 490, 500, 490])
    assert state.returns.tolist() == [1, -1, 1, -1]
    assert position_of(state)["hands"] == [["blue 1"], ["blue 8"], ["blue 2"], ["blue 3"]]
    assert position_of(state)["trumps_left"] == ["yellow"]
    assert oh.State.from_json(state.to_json()) == state


@clause("end.sudden", "end.target")
def test_without_it_that_team_can_still_lose():
    state = ninth_trick()
    play(state, "blue 1", "blue 8", "blue 2", "blue 3")
    assert (state.scores.tolist(), state.returns.tolist()) == ([500, 530, 500, 530], [-1, 1, -1, 1])


@clause("end.sudden")
@pytest.mark.parametrize("options", [{"expert": True}, {"deals": 6}])
def test_it_changes_nothing_where_no_trick_can_reach_a_target(options):
    plain, sudden = (oh.make("morff", target=60, sudden_win=flag, **options) for flag in (False, True))
    assert oh.simulate(sudden, games=300) == oh.simulate(plain, games=300)


def test_in_bulk_no_loser_has_reached_the_target():
    """Enough games that they would go in lanes, were those able to stop in mid-deal."""
    scores = oh.rollout(oh.make("morff", sudden_win=True).batch(2000), n=1).scores
    assert scores.min(axis=1).max() < 500 <= scores.max(axis=1).min()


def test_a_running_position_at_the_target_is_refused():
    with pytest.raises(oh.InvalidState, match="the game is over once a team has reached"):
        ending("red 8", "red 1", "red 2", "red 3", points=[500, 0], options={"sudden_win": True})


def test_games_without_it_keep_their_fingerprint():
    assert oh.make("morff").fingerprint == "4b9d2e99b7dcf70a" != oh.make("morff", sudden_win=True).fingerprint


def test_a_balance_report_counts_the_tricks_of_unfinished_deals():
    flags = "--option", "sudden_win=true", "--option", "target=10", "--games", 200, "--json"
    tables = json.loads(run_command("balance", "morff", *flags).stdout)["tables"]
    by_seat, by_place = ([row["share"]["value"] for row in table["rows"]] for table in tables[:2])
    assert by_seat == by_place  # each game is one trick, which seat 0 deals

"""Slava, its cap, and how a game ends."""

import pytest

from tests.games.morana.table import Table
from tests.support import clause


def board(table, first, second):
    """One Spirit of each Power at each Site, from the left; none for a 0."""
    for player, powers in enumerate([first, second]):
        for site, power in zip(("left", "middle", "right"), powers, strict=True):
            if power:
                table.put(player, site, f"Guard {player} {site.title()}", power)
    return table


@clause("score.sites")
def test_only_strictly_more_power_scores():
    table = board(Table(), (3, 2, 0), (2, 2, 0))
    table.flip()
    assert table.state.scores.tolist() == [1, 0]


@clause("score.sites")
def test_a_site_is_won_by_total_power():
    table = board(Table(), (3, 0, 0), (0, 1, 1))
    table.fill(1, "left")
    table.flip()
    assert table.state.scores.tolist() == [0, 3]


@clause("score.cap", "turn.embers")
def test_charms_and_omens_share_a_cap_of_four_each_turn():
    table = Table(turn=3)
    table.charm(0, "Song", "Gain 3 Slava, then lose 2 Slava.")
    table.hold(0, "Bard", 0, "Omen: gain 3 Slava.")
    table.charm(0, "Ode", "Gain 5 Slava.")
    table.flip(["Song left", "Bard right"])
    assert table.state.scores.tolist() == [2, 0]
    table.flip(["Ode left"])
    assert table.state.scores.tolist() == [6, 0]


@clause("score.cap")
def test_reborns_vigils_invocations_and_sites_are_outside_the_cap():
    table = Table()
    table.warden(0, "Vigil, at the end of each turn: gain 1 Slava. Invocation 0: gain 2 Slava.")
    table.charm(0, "Song", "Gain 4 Slava.")
    table.bury(0, "Shade", text="Reborn: gain 3 Slava.")
    table.flip(["invoke", "Song left", "reborn Shade right"])
    assert table.state.scores.tolist() == [2 + 4 + 3 + 1 + 1, 0]


@clause("score.floor", "effect.slava")
def test_slava_stops_at_zero():
    table = Table(slava=(5, 2))
    table.cast("Your opponent loses 3 Slava, then lose 1 Slava.")
    assert table.state.scores.tolist() == [4, 0]


@clause("end.slava")
def test_thirteen_from_an_effect_wins_before_anything_else_happens():
    table = board(Table(slava=(11, 12)), (0, 0, 0), (1, 1, 1))
    table.cast("Gain 2 Slava, then lose 5 Slava.")
    assert (table.state.end_reason, table.state.returns.tolist()) == ("slava", [1, -1])
    assert table.state.scores.tolist() == [13, 12]


@clause("end.slava", "end.tiebreak")
def test_all_three_sites_score_before_thirteen_is_checked():
    table = board(Table(slava=(12, 12)), (9, 0, 0), (0, 1, 1))
    table.flip()
    assert (table.state.scores.tolist(), table.state.returns.tolist()) == ([13, 14], [-1, 1])


@clause("end.slava", "end.tiebreak", "vigil.ongoing")
def test_a_tie_at_thirteen_is_broken_by_power_as_the_last_slava_leaves_it():
    """Level on Slava, the Ant is no longer behind, and its Site goes to the Bee."""
    table = board(Table(slava=(11, 12)), (0, 1, 0), (0, 0, 1))
    table.put(0, "left", "Ant", 1, "Vigil: if you have less Slava, this has +3 Power.")
    table.put(1, "left", "Bee", 2)
    table.flip()
    assert (table.state.scores.tolist(), table.state.returns.tolist()) == ([13, 13], [-1, 1])


@clause("end.last-turn", "end.tiebreak")
@pytest.mark.parametrize(
    ("slava", "first", "second", "returns"),
    [
        ((9, 5), (0, 0, 0), (9, 9, 9), [1, -1]),  # Slava
        ((4, 5), (1, 1, 0), (0, 0, 9), [1, -1]),  # Sites
        ((5, 5), (2, 1, 0), (0, 1, 3), [-1, 1]),  # Power
        ((5, 5), (2, 1, 0), (0, 1, 2), [0, 0]),
        ((12, 12), (2, 1, 0), (0, 1, 3), [-1, 1]),  # both reach 13
    ],
)
def test_turn_eight_ends_the_game(slava, first, second, returns):
    table = board(Table(turn=8, slava=slava), first, second)
    table.flip()
    assert (table.state.done, table.state.truncated, table.state.returns.tolist()) == (True, False, returns)
    assert table.state.end_reason == ("slava" if slava == (12, 12) else "last_turn")


@clause("score.ties")
@pytest.mark.parametrize(("rival", "slava"), [("", [1, 0]), ("Vigil: you win ties.", [0, 2])])
def test_a_tie_is_won_by_the_one_player_who_wins_ties_there(rival, slava):
    table = Table()
    table.put(0, "left", "Judge", 2, "Vigil: you win ties here.")
    table.put(1, "left", "Elk", 2, rival)
    table.flip()
    assert [table.side(player)["slava"] for player in (0, 1)] == slava


@clause("score.truce")
def test_nobody_scores_a_site_for_one_turn():
    table = Table(turn=3)
    table.put(0, "left", "Ox")
    table.put(1, "middle", "Elk")
    table.cast("Nobody scores here this turn.")
    assert [table.side(player)["slava"] for player in (0, 1)] == [1, 0]
    table.flip()
    assert [table.side(player)["slava"] for player in (0, 1)] == [2, 1]

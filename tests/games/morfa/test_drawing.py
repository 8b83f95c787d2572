"""What the table shows of a unit's boons."""

import pytest

from tests.games.boards import board_words


@pytest.mark.parametrize(
    ("effect", "badge"),
    [
        ("put 2 spore counters on an enemy creature", "2 Spore"),
        ("silence an enemy creature", "silenced"),
        ("an enemy creature loses all triggers until end of turn", "no triggers until p0's turn ends"),
        ("an enemy creature loses Tough", "no Tough"),
        ("an enemy creature can't be damaged until end of turn", "can't be damaged until p0's turn ends"),
        ("an enemy creature can't attack until end of turn", "can't attack until p0's turn ends"),
        ("give an enemy creature -1/+0 until end of turn", "-1/+0 until p0's turn ends"),
        ("gain control of an enemy creature until end of turn", "claimed by p0 until p0's turn ends"),
        ("draw a card", "1 once-per-turn used"),
    ],
)
def test_both_players_see_what_an_effect_leaves_on_a_unit(table, effect, badge):
    user = table.put(0, "left", f"1✧, once per turn: {effect}.")
    table.put(1, "left", "Tough.")
    assert badge not in board_words(table.state, 0)
    table.do(f"command {user.place}", "activate")
    if "choose enemy left 1" in table.legal:
        table.do("choose enemy left 1")
    assert all(badge in board_words(table.state, player) for player in (0, 1))

"""What the table shows of the marks that scripts leave on a unit."""

import pytest

from tests.games.tetraverse.table import printed_tile


@pytest.mark.parametrize(
    ("text", "badge"),
    [
        ("0 mana: put 2 spark counters on this.", "2 Spark"),
        ("0 mana: this skips its next untap.", "stalled"),
        ("0 mana: prevent the next 3 damage to this.", "+3 Shield"),
        ("0 mana: prevent all damage to this until end of turn.", ", Invulnerable this turn"),
        ("0 mana, once per turn: draw a card.", "1 once-per-turn used"),
    ],
)
def test_both_players_see_what_a_script_leaves_on_a_unit(table, text, badge):
    table.put(0, "a1", text)
    table.do("cast 1 a1")
    assert all(badge in printed_tile(table.state.render(player), "p0 outpost a") for player in (0, 1))


def test_damage_that_is_being_divided_shows_on_its_units(table):
    table.put(0, "c3", "0 mana, range 2: deal 4 damage divided among all enemies.")
    table.put(1, "c4")
    table.put(1, "b4")
    table.do("cast 1 c3", "choose c4", "choose c4")
    assert "share 2" in printed_tile(table.state.render(0), "p1 frontline c")

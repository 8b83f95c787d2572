"""What the table shows of the marks and terms that effects leave."""

import pytest

from tests.games.boards import board_words
from tests.games.morana.table import Table


def words(table, player):
    return " ".join(table.state.render(player).split())


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("Gain 2 Embers next turn.", "Player 0 has +2 Embers this turn."),
        ("Enemy Spirits cost 2 more next turn.", "Player 1's Spirits cost 2 more this turn."),
        ("The next Charm you play costs 2 less.", "Player 0's next Charm costs 2 less."),
        ("The next Spirit you play gets +2 Power.", "Player 0's next Spirit from the hand gets +2 Power."),
        (
            "Your opponent cannot play Charms here next turn.",
            "Player 1 cannot play Charms at the middle Site this turn.",
        ),
        ("At the end of the next turn, draw a card.", "Player 0's Spell waits for the end of turn 4:"),
    ],
)
def test_both_players_see_what_a_charm_leaves_for_later(text, note):
    table = Table(turn=3)
    table.cast(text)
    assert all(note in words(table, player) for player in (0, 1))


def test_a_spirit_shows_its_marks_and_a_site_how_it_is_scored():
    table = Table(turn=3, upsets={"left": "if present"}, unscored=["right"])
    # A set has room for marks only if one of its cards leaves some.
    table.charm(0, "Spell", "Gain 2 Embers next turn.")
    lingering = {"power": 2, "ward": True}
    table.put(0, "left", "Ox", 3, silenced=True, counters=2, ward=True, lingering=lingering)
    text = words(table, 1)
    marks = "Ward, silenced, 2 counters, +2 through next turn, Ward ends after next turn"
    assert marks in board_words(table.state, 1)
    assert "The player with less Power scores the left Site this turn, if they have a Spirit there." in text
    assert "Nobody scores the right Site this turn." in text


def test_only_the_player_who_looks_sees_the_cards():
    table = Table()
    table.cast("Look at the top 3 cards of your deck. Put one into your hand and the rest on the bottom.")
    assert "Looking at: Filler" in words(table, 0)
    assert "Looking at" not in words(table, 1)
    table.do(min(table.legal))
    assert all("at the bottom 2" in words(table, player) for player in (0, 1))

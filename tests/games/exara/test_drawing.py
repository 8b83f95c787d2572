"""What the table tells in plain text."""

import pytest

from tests.games.boards import board_words
from tests.support import play


def words(state, player):
    return " ".join(state.render(player).split())


def test_a_stack_shows_its_totals_its_owner_and_whether_it_waits(table):
    table.put(0, "a1", atk=1, spd=2, defence=3, exp=6, level_2=(4, 5, 6), guard=2)
    table.put(0, "a1", atk=1, spd=1, defence=1)
    table.go(table.put(1, "c4"))
    text = words(table.state, None)
    assert "a1 atk 5 spd 6 def 7+2" in text
    assert "Beast 1 (hp 1, level 2, exp 6, p0's, waiting)" in text.replace("| ", "")
    assert text.count("waiting") == 1


def test_a_plan_is_shown_to_its_owner_alone(table):
    table.new_game()
    play(table.state, "place Cinder Pup", "hp 4", "at own far left", "ready")
    own, other = words(table.state, 0), words(table.state, 1)
    assert "Cinder Pup (hp 4, planned)" in own
    assert "Player 0 is ready." in own
    assert "Player 0's placement is secret." in other
    assert "Cinder Pup atk/spd/def by level: 3/2/2, 5/2/2, 7/3/3" in other
    assert "planned" not in other


@pytest.mark.parametrize(
    ("text", "badge"),
    [
        ("An enemy can't move next turn.", "no move next turn"),
        ("This creature cannot be damaged until its next go.", "can't be damaged until its next go"),
        ("This creature goes last next turn.", "goes last next turn"),
        ("Put 2 counters on this.", "2 counters"),
        ("Silence an enemy until end of turn.", "silenced this turn"),
    ],
)
def test_both_players_see_the_marks_on_a_stack(table, text, badge):
    user = table.holder(text)
    table.dummy(1, "b3")
    table.use(user)
    assert all(badge in board_words(table.state, player) for player in (0, 1))


def test_a_stack_shows_the_cards_that_it_has_borrowed(table):
    user = table.holder("Copy the abilities of an enemy until it evolves.")
    table.ability("Passive: this can fuse regardless of level.", layout="def")
    table.dummy(1, "b3", defence=5)
    table.use(user)
    assert "has the def cards until it evolves" in board_words(table.state, 0)
    assert words(table.state, 0).count("regardless of level") == 2


def test_shares_are_shown_while_they_are_given_out(table):
    user = table.holder("Deal 4 damage divided as you choose among enemies.")
    table.dummy(1, "a3")
    table.dummy(1, "c3")
    table.use(user, "at a3", "at c3", "at a3")
    assert "Chosen so far: 2 for a3, 1 for c3." in words(table.state, 0)

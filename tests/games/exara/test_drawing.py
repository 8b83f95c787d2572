"""What the table tells in plain text."""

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

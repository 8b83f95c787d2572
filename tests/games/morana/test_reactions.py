"""Vigils that react to what other cards do."""

import pytest

from tests.games.morana.table import Table
from tests.support import clause


@clause("react.events", "react.hears")
@pytest.mark.parametrize(
    ("event", "times"),
    [
        ("an enemy goes to Nav", 2),
        ("an enemy with Power 2 or more goes to Nav", 1),
        ("an ally goes to Nav", 0),
        ("you play a Spirit", 1),
        ("you Reborn a Spirit", 1),
        ("an ally is revealed", 2),
        ("an ally enters play", 3),
        ("an ally enters play here", 0),
        ("an ally moves", 1),
        ("you play a Charm", 1),
        ("you play a card", 2),
        ("your opponent plays a card", 0),
        ("you win a Site", 3),
        ("you win this Site", 1),
    ],
)
def test_what_is_heard(event, times):
    table = Table()
    table.put(0, "right", "Owl", 1, f"When {event}, gain +1 Power.")
    table.put(1, "middle", "Ant", 1)
    table.put(1, "middle", "Elk", 2)
    table.hold(0, "Hare", 1, "Step.")
    table.bury(0, "Ash")
    table.charm(0, "Spell", "Send each enemy to Nav, then summon a 1-Power Bee here.")
    table.flip(["Hare left", "reborn Ash left", "Spell middle"])
    assert table.powers(0)["Owl"] == 1 + times


@clause("react.order", "react.listeners")
def test_the_card_finishes_and_then_the_fallen_and_the_player_behind_go_first():
    table, reaction = Table(slava=(3, 0)), "When a Spirit goes to Nav, gain Initiative."
    table.put(0, "left", "Owl", 1, reaction)
    table.put(0, "middle", "Ant", 1, "When this goes to Nav, gain Initiative.")
    table.put(1, "right", "Crow", 1, reaction)
    table.warden(1, f"{reaction} Invocation 9: draw a card.")
    table.charm(0, "First", "Send each ally here to Nav, then gain 1 Slava.")
    table.charm(0, "Second", "Draw a card.")
    table.flip(["First middle", "Second middle"])
    order = [event.card or event.kind for event in table.events if event.kind in ("resolve", "slava")]
    assert order == ["First", "slava", "Ant", "Warden 1", "Crow", "Owl", "Second"]


@clause("react.it")
def test_it_is_the_spirit_of_the_event():
    table = Table()
    table.put(0, "right", "Owl", 1, "When an enemy is played, give it -1 Power.")
    table.put(0, "right", "Crow", 1, "When an enemy goes to Nav, gain Power equal to its Power.")
    table.hold(1, "Elk", 5)
    table.charm(0, "Snare", "Send each enemy to Nav.")
    table.flip(["Snare middle"], ["Elk left"])
    assert table.powers(0)["Crow"] == 1 + 4


@clause("react.it")
def test_a_spirit_can_return_from_its_own_fall():
    table = Table()
    table.put(1, "middle", "Cat", 1, "When this goes to Nav, return this to your hand.")
    table.cast("Clash 1.")
    assert (table.side(1)["known"], table.side(1)["nav"]) == (["Cat"], [])


@clause("react.first")
def test_the_first_time_comes_again_each_turn():
    table = Table(turn=5)
    table.put(0, "right", "Owl", 1, "The first time you win a Site each turn, gain +1 Power.")
    table.put(0, "left", "Oak")
    table.flip()
    table.flip()
    assert table.powers(0)["Owl"] == 3


@clause("end.chain")
def test_an_endless_chain_is_cut_short():
    table = Table()
    table.put(
        0, "left", "Top", 1, "When this moves, move this to the left Site, then move this to the right Site."
    )
    table.cast("Move each ally to the right Site.")
    assert (table.state.end_reason, table.state.truncated) == ("chain", True)


@clause("vigil.mute")
def test_a_muted_spirit_keeps_its_clash_and_its_reborn():
    table = Table()
    table.put(1, "left", "Likho", 5, "Vigil: enemy Omens here don't trigger.")
    table.put(1, "left", "Ant", 1)
    table.hold(0, "Wolf", 1, "Clash 1. Omen: gain +2 Power.")
    table.hold(0, "Fox", 1, "Omen: gain +2 Power.")
    table.bury(0, "Ash", 1, "Reborn: gain +2 Power.")
    table.flip(["Wolf left", "reborn Ash left", "Fox right"])
    assert (table.powers(0), table.cards("nav")) == ({"Wolf": 1, "Ash": 3, "Fox": 3}, ["Ant"])

"""Effects that wait for a later dawn or dusk, and Omens and Reborns that are repeated."""

import pytest

import overhand as oh
from tests.games.morana.table import Table
from tests.support import clause


def gains(table):
    """The kinds of the events that tell when Slava was gained."""
    return [event.kind for event in table.events if event.kind in ("turn", "score", "slava")]


@clause("effect.wait")
@pytest.mark.parametrize(
    ("moment", "order"),
    [
        ("the end of this turn", ["score", "slava", "turn", "score", "turn"]),
        ("the start of the next turn", ["score", "turn", "slava", "score", "turn"]),
        ("the end of the next turn", ["score", "turn", "score", "slava", "turn"]),
    ],
)
def test_the_rest_of_a_charm_happens_once_when_it_is_due(moment, order):
    table = Table(turn=3)
    table.put(0, "left", "Ox")
    table.cast(f"Wait until {moment}, then gain 1 Slava.")
    assert oh.State.from_json(table.state.to_json()) == table.state
    table.flip()
    assert gains(table) == order


@clause("effect.wait")
def test_a_wait_that_is_passed_over_puts_nothing_off():
    table = Table(turn=3)
    table.cast("If you have more Slava, wait until the end of this turn. Gain 1 Slava.")
    assert table.side(0)["slava"] == 0


@clause("effect.wait", "effect.remembered")
def test_clash_and_step_do_not_wait_and_here_follows_the_spirit():
    table = Table(turn=3)
    table.put(1, "left", "Moth", 1)
    table.put(1, "middle", "Ox", 5)
    text = "Clash 1. Step. Omen: wait until the end of this turn, then give each enemy here -2 Power."
    table.hold(0, "Fox", 1, text)
    table.flip(["Fox left"])
    assert (table.powers(1), table.side(1)["slava"]) == ({"Ox": 3}, 1)


@clause("effect.remembered")
def test_it_is_still_the_same_spirit_at_dusk():
    table = Table(turn=3)
    table.put(0, "left", "Ox", 1)
    table.put(1, "middle", "Elk", 3)
    table.charm(
        0, "Brew", "Give an ally +3 Power, then wait until the end of this turn, then send it to Nav."
    )
    table.charm(0, "Wind", "Move an ally to this Site.")
    table.flip(["Brew left", "Wind middle"])
    assert (table.side(0)["slava"], table.side(0)["nav"]) == (1, ["Ox"])


@clause("effect.remembered", "end.chain")
@pytest.mark.parametrize(("cards", "over"), [(8, False), (9, True)])
def test_at_most_eight_cards_wait(cards, over):
    table = Table(turn=3)
    for number in range(cards):
        table.charm(0, f"Vow {number}", "Wait until the end of this turn, then draw a card.")
    table.flip([f"Vow {number} left" for number in range(cards)])
    assert (table.position["turn"] == 3) == over


@clause("effect.repeat")
def test_a_repeated_omen_has_no_clash_or_step():
    table = Table()
    table.put(0, "middle", "Bard", 2, "Clash 3. Step. Omen: gain +2 Power. Reborn: gain 3 Slava.")
    table.put(1, "middle", "Moth", 1)
    table.cast("Trigger the Omen of an ally here.")
    assert (table.powers(0), table.row(0, "middle")[0], table.powers(1)) == ({"Bard": 4}, "Bard", {"Moth": 1})


@clause("effect.repeat")
def test_a_repeat_repeats_nothing():
    table = Table()
    table.hold(0, "Echo", 1, "Omen: gain +1 Power, then trigger this's Omen.")
    table.flip(["Echo left"])
    assert table.powers(0) == {"Echo": 3}


@clause("effect.repeat")
def test_a_reborn_can_be_triggered_in_play():
    table = Table()
    table.hold(0, "Seer", 1, "Omen: trigger this's Reborn. Reborn: gain 5 Slava.")
    table.flip(["Seer left"])
    assert table.slava_from_cards(0) == 5

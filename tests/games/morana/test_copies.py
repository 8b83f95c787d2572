"""Copies of Spirits."""

import overhand as oh
from tests.games.morana.table import Table
from tests.support import clause


@clause("effect.copy")
def test_a_copy_has_the_text_and_base_of_its_original_but_does_not_resolve():
    table = Table()
    text = "Vigil: this has +1 Power. Omen: gain +2 Power, then summon at a neighboring Site a copy of this."
    table.hold(0, "Twin", 2, text)
    table.flip(["Twin middle"])
    assert oh.State.from_json(table.state.to_json()) == table.state
    table.do("site right")
    _, [twin, *_], [copy, *others] = table.side(0)["sites"]
    assert (twin["power"], copy, any(others)) == (5, twin | {"copy": True}, False)
    assert oh.State.from_json(table.state.to_json()) == table.state


@clause("effect.copy")
def test_a_copy_that_falls_leaves_no_card():
    table = Table(turn=8)
    table.put(0, "left", "Ox", 3)
    table.put(1, "left", "Elk", 3)
    table.cast("Summon here a copy of a Spirit here, then send it to Nav.", "left")
    side = table.side(0)
    assert (table.cards("summon"), side["fallen"], side["nav"], table.powers(0)) == (["Ox"], 1, [], {"Ox": 3})

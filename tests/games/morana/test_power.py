"""Power, ongoing Vigils, and the Spirits that fall at 0."""

import pytest

from tests.games.morana.table import Table
from tests.support import clause


@clause("power.current", "vigil.ongoing", "effect.ongoing")
def test_a_vigil_lasts_only_while_its_spirit_is_in_play():
    table = Table()
    table.put(0, "left", "Ant", 2, base=3)
    table.put(0, "left", "Lamp", 1, "Vigil: your other Spirits here have +2 Power.")
    table.put(0, "right", "Bee", 2)
    table.charm(0, "Knife", "Send the weakest ally to Nav.")
    assert table.powers(0) == {"Ant": 5, "Lamp": 1, "Bee": 2}
    table.flip(["Knife left"])
    assert table.powers(0) == {"Ant": 3, "Bee": 2}


@clause("vigil.ongoing")
def test_a_vigil_follows_its_condition_at_once():
    table = Table(slava=(0, 1))
    table.put(0, "left", "Ant", 1, "Vigil: if you have less Slava, this has +3 Power.")
    table.put(1, "left", "Bee", 2)
    table.charm(0, "Song", "Gain 1 Slava.")
    assert table.powers(0) == {"Ant": 4}
    table.flip(["Song left"])
    assert table.state.scores.tolist() == [1, 2]  # level, so the Ant lost its Site
    assert table.powers(0) == {"Ant": 4}


@clause("vigil.ongoing", "turn.embers")
@pytest.mark.parametrize(
    ("condition", "spell", "after_spell", "at_dawn"),
    [
        ("an ally was sent to Nav this turn", "Send one ally here to Nav.", True, False),
        ("your Nav holds 1 or more Spirits", "Return 1 Spirit from your Nav to your hand.", False, False),
        ("you have 1 or more cards in hand", "Gain 1 Slava.", False, True),
        ("you have 1 or more cards in hand", "Draw 1 card.", True, True),
        ("you hold Initiative", "Gain Initiative.", False, True),
        ("it is turn 8 or later", "Gain 1 Slava.", False, True),
    ],
)
def test_a_vigil_keeps_up_with_all_that_it_reads(condition, spell, after_spell, at_dawn):
    table = Table()
    table.put(0, "left", "Ant", 1, f"Vigil: if {condition}, this has +3 Power.")
    table.put(0, "middle", "Bee")
    table.bury(0, "Moth")
    table.cast(spell)
    lead = next(event.amount for event in table.events if event.kind == "score")
    assert (lead, table.powers(0)["Ant"]) == (1 + 3 * after_spell, 1 + 3 * at_dawn)


@clause("effect.ongoing")
def test_lent_keywords_work_as_printed_ones_do():
    table = Table()
    table.warden(1, "Vigil: allies have Ward. Each ally has Rooted. Invocation 9: draw 1 card.")
    table.put(1, "left", "Ant")
    table.cast("Send one enemy to Nav, then move each enemy to a neighboring Site.")
    assert table.site_of(1, "Ant") == "left"


@clause("power.lowered", "effect.power")
def test_spirits_lowered_to_zero_go_to_nav_but_a_printed_zero_survives():
    table = Table()
    for name, power in ("Wisp", 0), ("Ant", 1), ("Bee", 2), ("Elk", 3):
        table.put(1, "middle", name, power)
    table.put(1, "left", "Grown Wisp", 0, base=2)
    table.cast("Give each enemy -2 Power.")
    assert table.powers(1) == {"Wisp": 0, "Elk": 1}
    assert table.side(1)["nav"] == ["Ant", "Bee", "Grown Wisp"]


@clause("power.lowered", "power.floor")
def test_ward_holds_a_spirit_at_zero_against_the_enemy_alone():
    table = Table()
    table.put(0, "left", "Own Cat", 2, "Ward.")
    table.put(1, "left", "Cat", 2, "Ward.")
    table.cast("Give each Spirit -5 Power, then give each Spirit +1 Power.")
    assert (table.side(0)["nav"], table.powers(1)) == (["Own Cat"], {"Cat": 1})


@clause("power.lowered")
def test_spirits_are_lowered_together_by_the_ward_that_they_had():
    table = Table()
    table.put(1, "left", "Keeper", 1, "Vigil: each other ally has Ward.")
    table.put(1, "left", "Ant", 1)
    table.cast("Give each enemy -1 Power.")
    assert table.cards("nav") == ["Keeper", "Ant"]  # the Ant only when the board settles without its Ward


@clause("power.settle")
def test_one_fall_brings_on_the_next():
    table = Table()
    table.put(1, "left", "Lamp", 1, "Vigil: each ally at a neighboring Site has +2 Power.")
    table.put(1, "middle", "Torch", 2, "Vigil: each ally elsewhere with cost 1 or more has +1 Power.", base=0)
    table.put(1, "right", "Ant", 1, cost=1, base=0)
    table.cast("Clash 1.", "left")
    assert table.cards("nav") == ["Lamp", "Torch", "Ant"]


@clause("power.settle")
@pytest.mark.parametrize(("owner", "left"), [(0, {"Wisp": 0, "Cat": 0}), (1, {"Wisp": 0, "Blight": 1})])
def test_a_vigil_that_lowers_to_zero_is_stopped_by_ward_only_if_it_is_the_enemys(owner, left):
    table = Table()
    table.put(1, "left", "Wisp", 0)
    table.put(1, "left", "Ant", 1)
    table.put(1, "left", "Cat", 1, "Ward.")
    table.hold(owner, "Blight", 1, "Vigil: each other Spirit has -2 Power.")
    table.flip(["Blight right"] * (owner == 0), ["Blight right"] * owner)
    assert table.powers(1) == left


@clause("power.settle")
@pytest.mark.parametrize(("owner", "left"), [(0, {"Cat": 0}), (1, {})])
def test_a_wardens_vigil_counts_as_its_owners_against_ward(owner, left):
    table = Table()
    table.warden(owner, "Vigil: each Spirit has -2 Power. Invocation 9: draw 1 card.")
    table.hold(1, "Cat", 2, "Ward.")
    table.flip([], ["Cat left"])
    assert table.powers(1) == left


@clause("end.overflow")
@pytest.mark.parametrize(("base", "truncated"), [(79, False), (80, True), (95, True)])
def test_power_that_reaches_the_limit_truncates_the_game(base, truncated):
    table = Table()
    table.put(0, "left", "Giant", base=base)
    table.cast("Give each ally +20 Power.")
    assert (table.state.truncated, table.powers(0)) == (truncated, {"Giant": min(base + 20, 100)})
    assert table.state.end_reason == ("overflow" if truncated else None)
    assert table.state.returns.tolist() == [0, 0]

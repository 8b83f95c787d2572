"""Fusing, stacks under attack, and de-fusing."""

from itertools import product

import pytest

from tests.support import clause

EXP_AT = {1: 0, 2: 6, 3: 15}


@clause("fuse.levels")
@pytest.mark.parametrize(("upper", "lower"), list(product(EXP_AT, repeat=2)))
def test_which_levels_fuse(table, upper, lower):
    native, _ = table.put(0, "a2", exp=EXP_AT[upper]), table.put(0, "b2", exp=EXP_AT[lower])
    table.put(1, "a3", exp=15)
    table.go(native)
    assert table.spaces_for("fuse") == ({"b2"} if 3 in (upper, lower) or upper == lower == 2 else set())


@clause("fuse.levels")
def test_the_exp_of_the_step_itself_comes_too_late(table):
    nearly, _ = table.put(0, "a2", exp=5), table.put(0, "b2", exp=6)
    table.go(nearly)
    assert not table.spaces_for("fuse")


@clause("fuse.onto", "fuse.stats", "exp.moved")
def test_the_mover_goes_on_top_and_stats_add(table):
    top = table.put(0, "a2", atk=1, spd=1, defence=4, hp=2, exp=6)
    middle = table.put(0, "a2", atk=2, spd=2, defence=0, exp=7)
    bottom = table.put(0, "b2", atk=4, spd=3, defence=1, hp=3, exp=8)
    table.go(top)
    table.do("fuse b2")
    assert list(table.position["board"]) == ["b2"]
    assert table.names_at("b2") == [top.name, middle.name, bottom.name]
    assert top.stats == (7, 6, 5)
    assert [(member.hp, member.exp) for member in (top, middle, bottom)] == [(2, 7), (1, 7), (3, 8)]


@clause("fuse.onto", "fuse.defuse")
@pytest.mark.parametrize(("movement", "fusions", "exits"), [(0, "", ""), (1, "b2", "a3"), (2, "a1 b2", "a3")])
def test_fusing_and_defusing_pay_for_the_step(table, movement, fusions, exits):
    top, _ = table.put(0, "a2", exp=15), table.put(0, "a2")
    table.put(0, "a1"), table.put(0, "b2")
    table.go(top, movement=movement)
    assert (table.spaces_for("fuse"), table.spaces_for("defuse")) == (
        set(fusions.split()),
        set(exits.split()),
    )


@clause("fuse.level", "fuse.limit")
def test_a_stack_has_its_highest_level_and_room_for_three(table):
    top, _ = table.put(0, "b2"), table.put(0, "b2", exp=15)
    table.put(0, "a2")
    table.put(0, "c2", exp=15), table.put(0, "c2", exp=15)
    table.go(top)
    assert table.spaces_for("fuse") == {"a2"}


@clause("fuse.ends-go")
def test_fusing_ends_the_go_of_both_parts(table):
    native, _ = table.put(0, "a2", spd=5, exp=6), table.put(0, "b2", spd=4, exp=6, guard=2)
    enemy = table.put(1, "b3")
    table.ability("Gain 2 def.")
    table.go(native)
    table.do("ability 1", "fuse b2")
    assert native.stack["guard"] == 0
    assert table.order_of_goes() == [enemy.name]
    assert table.order_of_goes() == [native.name, enemy.name]


@clause("fuse.top")
def test_only_the_top_member_gains_exp(table):
    top, bottom = table.put(0, "a2", atk=3, hp=2, exp=13), table.put(0, "a2", exp=2)
    table.put(1, "b3", hp=6)
    table.go(top)
    table.do("move b2", "attack b3")
    assert (top.exp, bottom.exp) == (15, 2)


@clause("fuse.excess")
def test_damage_passes_down_when_the_top_member_falls(table):
    giant = table.put(0, "b2", atk=8)
    top, bottom = table.put(1, "b3", defence=2, hp=2, guard=1), table.put(1, "b3", defence=2, hp=3)
    table.go(giant)
    table.do("attack b3")
    assert (top.space, bottom.hp, bottom.exp, giant.exp) == (None, 2, 1, 3)
    assert (bottom.stats, bottom.stack["guard"], bottom.stack["waiting"]) == ((0, 1, 2), 1, True)


@clause("damage.evolve")
def test_an_evolving_member_blocks_with_its_own_def_alone(table):
    giant = table.put(0, "b2", atk=9)
    top = table.put(1, "b3", defence=1, hp=5, exp=5, level_2=(0, 1, 2))
    table.put(1, "b3", defence=4)
    table.go(giant)
    table.do("attack b3")
    assert top.hp == 3  # 5 blocked, 1 lost, 2 blocked, 1 lost


@clause("fuse.defuse")
def test_the_top_member_steps_off_and_the_go_ends(table):
    table.ability("Gain 2 def.")
    top = table.put(0, "b2", atk=1, spd=3, exp=6)
    middle, bottom = table.put(0, "b2", atk=2), table.put(0, "b2", defence=1)
    enemy = table.put(1, "b3")
    table.go(top)
    table.do("ability 1")
    assert table.spaces_for("defuse") == {"a2", "c2", "b1"}
    table.do("defuse b1")
    assert (top.space, top.exp, top.stats) == ("b1", 7, (1, 3, 0))
    assert (table.names_at("b2"), middle.stats) == ([middle.name, bottom.name], (2, 2, 1))
    assert top.stack["guard"] == middle.stack["guard"] == 0
    assert table.order_of_goes() == [enemy.name]

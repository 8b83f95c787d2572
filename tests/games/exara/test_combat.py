"""Damage, exp and evolution."""

import pytest

from tests.support import clause


@clause("damage.def", "damage.points", "exp.dealt")
@pytest.mark.parametrize(("atk", "guard", "lost"), [(5, 0, 3), (5, 1, 2), (2, 0, 0), (1, 0, 0)])
def test_only_damage_past_def_costs_hp_and_gives_exp(table, atk, guard, lost):
    wolf, ox = table.put(0, "b2", atk=atk), table.put(1, "b3", defence=2, guard=guard, hp=6)
    table.go(wolf)
    table.do("attack b3")
    assert (ox.hp, ox.exp, wolf.exp) == (6 - lost, lost, lost)


@clause("damage.def")
def test_def_blocks_each_attack_afresh(table):
    first, _ = table.put(0, "b2", atk=2, spd=3), table.put(0, "a3", atk=2, spd=2)
    ox = table.put(1, "b3", defence=2)
    table.go(first)
    table.do("attack b3", "end go", "attack b3")
    assert ox.hp == 1


@clause("damage.evolve")
def test_the_rulebooks_defender_evolves_in_mid_attack(table):
    attacker = table.put(0, "b2", atk=5, exp=6)
    defender = table.put(1, "b3", defence=2, hp=4, exp=5, level_2=(0, 1, 3))
    table.go(attacker)
    table.do("attack b3")
    assert (defender.hp, defender.exp, attacker.exp) == (3, 6, 7)
    told = [(event.kind, event.amount) for event in table.events[1:]]
    assert told == [("attack", 5), ("block", 2), ("hurt", 1), ("evolve", 2), ("block", 2)]


@clause("damage.evolve")
@pytest.mark.parametrize("exp", [4, 13])
def test_damage_goes_on_past_the_whole_new_def(table, exp):
    levels = {"level_2": (0, 1, 3)} if exp < 6 else {"level_3": (0, 1, 3)}
    giant, ox = table.put(0, "b2", atk=9), table.put(1, "b3", defence=2, guard=1, hp=6, exp=exp, **levels)
    table.go(giant)
    table.do("attack b3")
    assert ox.hp == 3  # 3 blocked, 2 lost, 3 blocked, 1 lost


@clause("damage.last-hp")
def test_the_point_that_would_evolve_a_creature_can_kill_it(table):
    wolf, other = table.put(0, "b2", atk=3, spd=9), table.put(1, "c4")
    doomed = table.put(1, "b3", spd=5, defence=2, exp=5, level_2=(0, 5, 9))
    table.go(wolf)
    table.do("attack b3")
    assert doomed.space is None
    assert "move b3" in table.legal
    assert table.order_of_goes() == [wolf.name, other.name]


@clause("exp.dealt")
def test_overkill_gives_no_exp(table):
    giant, _, _ = table.put(0, "b2", atk=9), table.put(1, "b3", hp=2), table.put(1, "c4")
    table.go(giant)
    table.do("attack b3")
    assert giant.exp == 2


@clause("exp.dealt")
def test_an_attacker_that_evolves_has_used_its_old_atk(table):
    wolf, ox = table.put(0, "b2", atk=2, exp=5, level_2=(9, 1, 0)), table.put(1, "b3", hp=6)
    table.go(wolf)
    table.do("attack b3")
    assert (ox.hp, wolf.exp, wolf.stats) == (4, 7, (9, 1, 0))


@clause("exp.levels", "cards.creature")
def test_levels_come_at_six_and_fifteen_exp_and_do_not_heal(table):
    pacer = table.put(0, "a2", atk=1, spd=30, hp=2, level_2=(2, 0, 3), level_3=(30, 4, 5))
    table.go(pacer)
    stats = []
    for step in range(17):
        table.do("move a2" if step % 2 else "move b2")
        stats.append(pacer.stats)
    assert stats == [(1, 30, 0)] * 5 + [(2, 0, 3)] * 9 + [(30, 4, 5)] * 3
    assert (pacer.exp, pacer.hp) == (15, 2)

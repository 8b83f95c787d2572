"""When triggered abilities happen, and in what order. The holder has 3 hp and 6 spd, and stands at b2."""

import pytest

from tests.support import clause


def happened(table):
    return [(event.card, event.place) for event in table.events if event.kind == "trigger"]


@clause("trigger.attack")
def test_both_sides_act_before_the_blow(table):
    holder = table.holder("When this attacks, it gets +3 atk.")
    table.ability("When this is attacked, it gains 1 def.", layout="all equal")
    enemy = table.dummy(1, "b3", hp=5)
    table.go(holder)
    table.do("attack b3")
    assert (happened(table), enemy.hp) == ([("Knack 1", "b2"), ("Knack 3", "b3")], 3)


@clause("trigger.attack")
@clause("trigger.go")
def test_an_attacker_that_falls_first_lands_no_blow(table):
    holder = table.holder("When this is attacked, deal 1 damage to the attacker.", owner=1)
    attacker, _ = table.dummy(0, "b1", atk=3), table.dummy(0, "c4")
    table.go(attacker)
    table.do("attack b2")
    assert (attacker.space, holder.hp, table.going) == (None, 3, holder.name)


@clause("trigger.attack")
@clause("trigger.list")
def test_an_ability_happens_though_its_stack_has_evolved_out_of_it(table):
    holder = table.holder("After attacking, you may move 1 space.", atk=1, exp=5, level_2=(9, 1, 0))
    table.dummy(1, "b3", hp=2)
    table.go(holder)
    table.do("attack b3", "accept", "at b1")
    assert (holder.space, holder.stats) == ("b1", (9, 1, 0))


@clause("trigger.list")
def test_the_owner_of_a_fallen_stack_chooses_from_where_it_stood(table):
    table.holder("When this dies, give an adjacent ally 4 exp.", owner=1, hp=1)
    heir, _, _ = table.dummy(1, "a2"), table.dummy(1, "c2"), table.dummy(1, "c4")
    attacker = table.put(0, "b1", atk=2)
    table.go(attacker)
    table.do("attack b2")
    assert (table.state.player, table.legal) == (1, {"at a2", "at c2"})
    due = {"card": "Knack 1", "owner": 1, "space": "b2", "gone": True}
    assert table.position["triggered"] == {"list": [due], "next": 0, "during": "go"}
    table.do("at a2")
    assert (heir.exp, table.state.player, table.going) == (4, 0, attacker.name)


@clause("trigger.once")
def test_two_stacks_answer_each_other_once(table):
    first = table.holder("When this takes damage, deal 1 damage to each enemy.", atk=1, hp=6)
    second = table.put(1, "b3", hp=6)
    table.go(first)
    table.do("attack b3")
    assert (first.hp, second.hp) == (5, 4)


@clause("trigger.once")
def test_the_list_holds_an_ability_for_every_creature(table):
    table.ability("At the end of each turn, you may gain 1 exp.", layout="all equal")
    spaces = [column + row for row in "1234" for column in "abc"]
    everyone = [table.dummy(number // 6, space) for number, space in enumerate(spaces)]
    table.go(everyone[4], last=True)
    table.do("end go")
    assert [due["space"] for due in table.position["triggered"]["list"]] == spaces
    table.do(*["accept"] * 12)
    assert [creature.exp for creature in everyone] == [1] * 12


@clause("trigger.resolve")
def test_a_false_condition_asks_nothing(table):
    holder = table.holder("When this moves, if this is in a far row, you may heal 1 hp.")
    table.go(holder)
    table.do("move a2", "move a1")
    assert table.legal == {"accept", "decline"}


@clause("trigger.resolve")
def test_the_last_hp_ends_the_game_before_any_revenge(table):
    table.holder("When this dies, destroy each enemy.", owner=1, hp=1)
    table.go(table.dummy(0, "b1", atk=1))
    table.do("attack b2")
    assert list(table.state.scores) == [1, 0]


@clause("trigger.turn")
def test_placed_is_for_new_stacks_and_the_turns_start_for_all(table):
    old = table.holder("When this is placed, gain 1 exp.")
    table.ability("At the start of each turn, gain 2 exp.", layout="all equal")
    new, enemy = table.recruit(0, (0, 1, 0)), table.dummy(1, "c4")
    table.pools[0] = 1
    table.new_turn(old)
    table.do(f"place {new.name}", "at a1")
    assert (old.exp, new.exp, enemy.exp) == (0, 1, 2)


@clause("trigger.go")
def test_a_go_with_nothing_to_do_still_starts_and_ends(table):
    table.ability("At the start of its go, gain 1 exp.", layout="all equal")
    table.ability("At the end of its go, gain 2 exp.", layout="def")
    first, second, mover = table.dummy(1, "a4"), table.dummy(1, "c4", defence=1), table.put(0, "a1")
    table.go(mover)
    table.do("end go")
    assert (first.exp, second.exp, table.position["turn"]) == (1, 2, 2)


@clause("trigger.damage")
@pytest.mark.parametrize(
    ("when", "by_atk"),
    [
        ("this takes damage", [0, 1, 1]),
        ("this takes damage from an attack", [0, 1, 1]),
        ("this blocks all damage from an attack", [1, 0, 0]),
        ("this is defeated", [0, 0, 1]),
        ("this evolves", [0, 1, 0]),
    ],
)
@pytest.mark.parametrize("atk", [1, 2, 3])
def test_the_victims_triggers(table, when, by_atk, atk):
    table.holder(
        f"When {when}, give each other ally 1 exp.", owner=1, hp=2, defence=1, exp=5, level_2=(0, 6, 0)
    )
    witness = table.dummy(1, "c4")
    table.go(table.dummy(0, "b1", atk=atk))
    table.do("attack b2")
    assert witness.exp == by_atk[atk - 1]


@clause("trigger.damage")
def test_the_victim_comes_before_the_onlookers_and_the_dealer(table):
    holder = table.holder("When this defeats an enemy, heal 1 hp.", atk=1)
    table.ability("When this dies, give each enemy 1 exp.", layout="all equal")
    table.ability("When an ally is defeated, gain 1 exp.", layout="def")
    table.dummy(1, "b3"), table.dummy(1, "c4", defence=1), table.dummy(0, "a1", defence=1)
    table.go(holder)
    table.do("attack b3")
    assert [place for _, place in happened(table)] == ["b3", "c4", "b2"]


@clause("trigger.evolve")
def test_evolving_triggers_the_new_layouts_card(table):
    holder = table.holder("When this evolves, heal 1 hp.", exp=5, level_2=(9, 1, 0))
    table.ability("When this evolves, heal 2 hp.", layout="atk")
    table.go(holder)
    table.do("move a2")
    assert holder.hp == 5


@clause("trigger.move")
def test_walking_up_to_an_enemy(table):
    table.holder("When an enemy moves next to this, deal 1 damage to it.", "a4", owner=1)
    walker = table.put(0, "a1", atk=9, spd=3, hp=3)
    table.go(walker)
    table.do("move a2")
    assert walker.hp == 3
    table.do("move a3")
    assert (walker.hp, table.position["go"]["steps"]) == (2, 2)


@clause("trigger.move")
def test_a_go_that_feeds_itself_movement_ends(table):
    holder = table.holder("When this evolves, devolve this creature, then gain 9 movement.")
    table.go(holder)
    table.do(*["move a2", "move b2"] * 60)
    assert table.position["turn"] == 2


@clause("trigger.fusion")
def test_fusing_triggers_the_fused_stacks_cards_and_then_ends_its_go(table):
    holder, _ = table.holder("At the end of its go, heal 1 hp.", exp=15), table.dummy(0, "a2")
    table.ability("When this fuses, heal 1 hp.", tier=2)
    table.go(holder)
    table.do("fuse a2")
    assert happened(table)[:2] == [("Knack 4", "a2"), ("Knack 1", "a2")]


@clause("trigger.fusion")
def test_what_stays_behind_is_the_source_of_a_de_fusing(table):
    table.ability("When this de-fuses, heal 2 hp.", tier=2)
    top, bottom = table.put(0, "b2"), table.dummy(0, "b2")
    table.go(top)
    table.do("defuse a2")
    assert (top.hp, bottom.hp) == (1, 3)


@clause("trigger.watch")
@pytest.mark.parametrize(("owner", "exp"), [(0, 2), (1, 0)])
def test_a_stack_sees_an_ally_evolve(table, owner, exp):
    holder = table.holder("Whenever an ally evolves, this creature gains 2 exp.")
    table.go(table.put(owner, "a3", atk=2, exp=5))
    table.do("move b3")
    assert holder.exp == exp


@clause("trigger.attack")
@pytest.mark.parametrize(("atk", "left"), [(0, 2), (2, 2), (3, 3)])
def test_a_survivor_answers_after_the_blow(table, atk, left):
    table.holder("After this creature is attacked, the attacker loses 1 hp.", owner=1)
    attacker = table.put(0, "b1", atk=atk, defence=7, hp=3)
    table.go(attacker)
    table.do("attack b2")
    assert attacker.hp == left

"""Which stacks a group finds, what an amount comes to, and when a condition holds."""

import pytest

from tests.support import clause


def crowd(table, text, **numbers):
    """The holder at b2 among allies at a1, b1 and a4, and enemies at c2, b3, c4 and, fused, a3."""
    holder = table.holder(text, hp=2, **numbers)
    others = {space: table.dummy(0, space) for space in ("a1", "b1", "a4")}
    others["c2"] = table.dummy(1, "c2", hp=2)
    others["b3"] = table.dummy(1, "b3", atk=3, exp=6)
    others["c4"] = table.dummy(1, "c4", defence=2, exp=2)
    others["a3"], _ = table.dummy(1, "a3"), table.dummy(1, "a3", exp=15)
    return holder, others | {"b2": holder}


def found(table, group):
    holder, everyone = crowd(table, f"Give each {group} 1 exp.")
    table.go(holder)
    before = {space: creature.exp for space, creature in everyone.items()}
    table.do("ability 1")
    return " ".join(sorted(space for space, creature in everyone.items() if creature.exp > before[space]))


@clause("group.side")
@pytest.mark.parametrize(
    ("group", "spaces"),
    [
        ("creature", "a1 a3 a4 b1 b2 b3 c2 c4"),
        ("ally", "a1 a4 b1 b2"),
        ("other ally", "a1 a4 b1"),
        ("enemy", "a3 b3 c2 c4"),
    ],
)
def test_a_side_is_seen_from_the_source(table, group, spaces):
    assert found(table, group) == spaces


@clause("group.range")
@pytest.mark.parametrize(
    ("group", "spaces"),
    [
        ("adjacent creature", "b1 b3 c2"),
        ("ally next to this creature", "b1"),
        ("creature within 2 spaces", "a1 a3 b1 b3 c2"),
    ],
)
def test_a_range_leaves_out_the_source(table, group, spaces):
    assert found(table, group) == spaces


@clause("group.range")
def test_a_splash_falls_around_the_target(table):
    holder, at = crowd(table, "Choose an enemy. Give each enemy adjacent to it 1 exp.")
    table.use(holder, "at a3")
    assert [at[space].exp for space in ("a3", "b3", "c2")] == [0, 7, 0]


@clause("group.place")
@pytest.mark.parametrize(
    ("place", "spaces"),
    [
        ("in this row", "b2 c2"),
        ("in this column", "b1 b2 b3"),
        ("in line", "b1 b2 b3 c2"),
        ("in front", "b3"),
        ("behind", "b1"),
        ("in a far row", "a1 a4 b1 c4"),
        ("in a near row", "a3 b2 b3 c2"),
        ("in your far row", "a1 b1"),
        ("in your near row", "b2 c2"),
        ("on your side", "a1 b1 b2 c2"),
        ("in the enemy far row", "a4 c4"),
        ("in the enemy near row", "a3 b3"),
        ("on the enemy side", "a3 a4 b3 c4"),
    ],
)
def test_each_place(table, place, spaces):
    assert found(table, f"creature {place}") == spaces


@clause("group.place")
def test_player_1_faces_the_other_way(table):
    holder = table.holder("Give each creature in front 1 exp.", owner=1)
    front, back = table.dummy(0, "b1"), table.dummy(0, "b3")
    table.use(holder)
    assert (front.exp, back.exp) == (1, 0)


@clause("group.filter")
@pytest.mark.parametrize(
    ("group", "spaces"),
    [
        ("fused creature", "a3"),
        ("unfused enemy", "b3 c2 c4"),
        ("level 2 creature", "b3"),
        ("level 3 creature", "a3"),
        ("creature with 3 or more atk", "b3"),
        ("enemy with 1 or less def", "a3 b3 c2"),
        ("enemy with 2 hp", "a3 c2"),
        ("enemy with 2 or more exp", "b3 c4"),
    ],
)
def test_each_filter(table, group, spaces):
    assert found(table, group) == spaces


@clause("group.extreme")
@pytest.mark.parametrize(
    ("group", "spaces"),
    [
        ("enemy with the most hp", "a3 c2"),
        ("adjacent enemy with the lowest hp", "b3"),
        ("nearest ally", "b1"),
        ("nearest creature in a far row with the highest def", "c4"),
    ],
)
def test_the_most_and_the_nearest(table, group, spaces):
    assert found(table, group) == spaces


@clause("select.random")
def test_a_random_target_is_the_one_tossed(table):
    holder, at = crowd(table, "Give a random enemy 1 exp.")
    enemies, picked = [at[space] for space in ("c2", "a3", "b3", "c4")], set()
    for turn in range(1, 20):
        table.go(holder, turn=turn, last_loss=turn)
        before = [enemy.exp for enemy in enemies]
        table.do("ability 1")
        (toss,) = [event.amount for event in table.events if event.kind == "toss"]
        assert [enemy.exp - exp for enemy, exp in zip(enemies, before, strict=True)] == [
            number == toss for number in range(4)
        ]
        picked.add(toss)
    assert picked == {0, 1, 2, 3}


@clause("select.it")
def test_it_follows_a_stack_that_was_moved(table):
    holder = table.holder("Push an adjacent enemy, then gain 1 exp, then deal 1 damage to it.")
    enemy = table.dummy(1, "b3", hp=2)
    table.use(holder)
    assert (enemy.space, enemy.hp) == ("b4", 1)


@clause("select.combat")
def test_the_defender_is_the_stack_that_was_attacked(table):
    holder = table.holder("After this attacks, give the defender 2 exp.")
    enemy, bystander = table.dummy(1, "b3"), table.dummy(1, "a2")
    table.go(holder)
    table.do("attack b3")
    assert (enemy.exp, bystander.exp) == (2, 0)


@clause("amount.read")
@clause("amount.per")
@pytest.mark.parametrize(
    ("amount", "exp"),
    [
        ("exp equal to this creature's atk", 4),
        ("exp equal to its hp", 2),
        ("exp equal to the number of enemies", 4),
        ("exp equal to the number of spaces moved this turn", 2),
        ("2 exp for each other ally", 6),
        ("3 exp for each space moved this turn", 6),
        ("3 exp for each member", 3),
        ("3 exp for each creature fused with it", 0),
        ("3 exp for each level", 3),
    ],
)
def test_each_amount(table, amount, exp):
    holder, _ = crowd(table, f"Gain {amount}.", atk=4)
    table.go(holder)
    table.do("move a2", "move b2", "ability 1")
    assert holder.exp == 2 + exp


@clause("amount.that-much")
def test_that_much_is_the_hp_that_was_lost(table):
    holder = table.holder("Deal 3 damage to each enemy, then heal that much hp.", hp=1)
    table.dummy(1, "a4", hp=1), table.dummy(1, "c4", hp=4, defence=1)
    table.use(holder)
    assert holder.hp == 1 + 1 + 2


@clause("amount.that-much")
def test_that_much_in_a_trigger_is_what_the_blow_took(table):
    holder = table.holder("Whenever this deals damage, heal that much hp.", hp=1, atk=3)
    table.dummy(1, "b3", hp=4, defence=1)
    table.go(holder)
    table.do("attack b3")
    assert holder.hp == 3


@clause("condition.stack")
@clause("condition.board")
@pytest.mark.parametrize(
    ("true", "false"),
    [
        ("this is not fused", "this is fused"),
        ("it is fused", "it is unfused"),
        ("this is in a near row", "this is in a far row"),
        ("it is on the enemy side", "it is in this column"),
        ("this has 2 hp", "this has 1 hp"),
        ("this has 6 or more spd", "this has 5 or less spd"),
        ("it is level 2 or higher", "this is level 2"),
        ("it has a higher level than this", "it has more hp than this"),
        ("it is slower than this", "it is faster than this"),
        ("there is an enemy in front", "there is an enemy behind"),
        ("there are no fused allies", "there are no fused enemies"),
        ("this is adjacent to an ally", "this is adjacent to a fused enemy"),
        ("no level 3 enemy is adjacent", "no enemy is adjacent"),
        ("you have less hp than your opponent", "you have more hp than your opponent"),
    ],
)
def test_each_condition(table, true, false):
    holder, _ = crowd(
        table, f"Choose an enemy, then gain 1 atk. If {true}, gain 1 exp. If {false}, gain 2 exp."
    )
    table.use(holder, "at a3")
    assert holder.exp == 1


@clause("condition.go")
@pytest.mark.parametrize(
    ("condition", "before", "after"),
    [
        ("this has moved this turn", False, True),
        ("this has moved 2 or more spaces", False, False),
        ("this has not moved", True, False),
        ("this has attacked", False, True),
        ("this has not attacked this turn", True, False),
    ],
)
def test_a_condition_on_the_go_decides_whether_an_ability_is_offered(table, condition, before, after):
    holder, _ = crowd(table, f"If {condition}, gain 1 exp.")
    table.go(holder)
    assert ("ability 1" in table.legal) == before
    table.do("attack b3", "move a2")
    assert ("ability 1" in table.legal) == after


@clause("condition.go")
@pytest.mark.parametrize(("target", "hp"), [("b3", 3), ("c2", 2)])
def test_a_reward_for_felling(table, target, hp):
    holder, _ = crowd(table, "Deal 1 damage to an enemy. If it is defeated, heal 1 hp.")
    table.use(holder, f"at {target}")
    assert holder.hp == hp


@clause("group.relative")
@pytest.mark.parametrize(
    ("group", "spaces"),
    [
        ("enemy with less hp", "c4 b3"),
        ("higher-level enemy", "a3 b3"),
        ("creature with more def than this", "c4"),
    ],
)
def test_a_group_is_compared_with_the_source(table, group, spaces):
    assert found(table, group).split() == sorted(spaces.split())


@clause("condition.fits")
@pytest.mark.parametrize(("spd", "left"), [(5, 2), (6, 4)])
def test_a_trigger_asks_what_kind_of_stack_is_attacked(table, spd, left):
    text = "When this creature attacks a creature with lower spd, it deals 2 extra damage."
    holder, enemy = table.holder(text, atk=1), table.put(1, "b3", atk=9, spd=spd, hp=5)
    table.go(holder)
    table.do("attack b3")
    assert enemy.hp == left


@clause("condition.fits")
@pytest.mark.parametrize(("space", "exp"), [("b3", 1), ("c2", 4)])
def test_a_target_survives_or_not(table, space, exp):
    holder, _ = crowd(table, "Deal 1 damage to an enemy. If it survives, gain 3 exp.")
    table.use(holder, f"at {space}")
    assert holder.exp == exp


@clause("condition.otherwise")
@pytest.mark.parametrize(("exp", "left"), [(0, 2), (6, 4)])
def test_just_one_of_two_amounts_is_dealt(table, exp, left):
    holder = table.holder("Deal 1 damage to an enemy. If it is level 1, deal 3 damage instead.")
    enemy = table.dummy(1, "b3", hp=5, exp=exp)
    table.use(holder)
    assert enemy.hp == left


@clause("condition.otherwise")
def test_otherwise_looks_at_the_condition_as_it_was(table):
    holder = table.holder("If this creature is level 1, evolve this creature. Otherwise, heal 1 hp.")
    table.use(holder)
    assert (holder.exp, holder.hp) == (6, 3)

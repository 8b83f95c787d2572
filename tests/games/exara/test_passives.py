"""What holds for as long as a stack has the card. The holder has 3 hp and 6 spd, and stands at b2."""

import pytest

from tests.support import clause


@clause("passive.holds")
@clause("passive.aura")
def test_an_aura_comes_and_goes_with_its_condition_and_its_range(table):
    holder = table.holder("While this is in a near row, adjacent allies have +2 atk.", "a2")
    ally = table.dummy(0, "b1")
    table.go(holder)
    seen = [ally.stats[0]]
    for space in "b2", "a2", "a1":
        table.do(f"move {space}")
        seen.append(ally.stats[0])
    assert seen == [0, 2, 0, 0]


@clause("passive.holds")
def test_a_passive_reads_stats_without_auras(table):
    holder = table.holder("This creature has +3 atk. While this has 3 or more atk, this has +1 def.")
    table.go(holder)
    assert holder.stats == (3, 6, 0)


@clause("stat.total")
def test_totals_count_in_play_but_not_for_the_layout(table):
    holder = table.holder("This creature has +9 atk. Enemies have -2 spd and -1 def.")
    enemy = table.dummy(1, "b3", hp=6, defence=8, spd=1)
    table.go(holder)
    table.do("attack b3")
    assert (holder.stats, enemy.stats, enemy.hp) == ((9, 6, 0), (0, 0, 7), 4)


@clause("passive.reach")
@clause("passive.diagonal")
@clause("passive.forbid")
@pytest.mark.parametrize(
    ("text", "spaces"),
    [
        ("This creature can attack from up to 2 spaces away.", {"b3", "b4", "a3"}),
        ("This creature can attack diagonally.", {"b3", "a3"}),
        ("This creature cannot attack.", set()),
    ],
)
def test_whom_it_can_attack(table, text, spaces):
    holder = table.holder(text)
    for space in "b3", "b4", "a3", "c4":
        table.dummy(1, space)
    table.go(holder)
    assert table.spaces_for("attack") == spaces


@clause("passive.edge")
@clause("passive.ignore")
@pytest.mark.parametrize(
    ("text", "lost"),
    [
        ("This creature deals 2 extra damage to level 1 creatures.", 3),
        ("This creature deals 2 extra damage to fused creatures.", 1),
        ("This creature's attacks ignore 2 def.", 3),
        ("This creature's attacks ignore 9 def.", 4),
        ("This creature's attacks ignore def.", 4),
    ],
)
def test_4_atk_against_3_def(table, text, lost):
    holder, enemy = table.holder(text, atk=4), table.dummy(1, "b3", hp=6, defence=3)
    table.go(holder)
    table.do("attack b3")
    assert enemy.hp == 6 - lost


@clause("passive.armor")
@pytest.mark.parametrize(("source", "hp"), [("", 4), (" from attacks", 3)])
def test_armor_lessens_piercing_damage_too(table, source, hp):
    holder = table.holder(f"This creature takes 1 less damage{source}.", owner=1, hp=6)
    table.ability("Deal 2 piercing damage to an enemy.", layout="atk")
    table.use(table.dummy(0, "b1", atk=2), "attack b2")
    assert holder.hp == hp


@clause("passive.twice")
def test_attacking_twice(table):
    holder, enemy = table.holder("This creature can attack twice.", atk=1), table.dummy(1, "b3", hp=5)
    table.go(holder)
    table.do("attack b3", "attack b3")
    assert (enemy.hp, table.spaces_for("attack")) == (3, set())


@clause("passive.immune")
@clause("passive.taunt")
@pytest.mark.parametrize(
    ("text", "attacks", "targets"),
    [
        ("This creature cannot be attacked.", {"a1", "c1"}, {"a1", "c1", "b2"}),
        ("This creature cannot be targeted.", {"a1", "c1", "b2"}, {"a1", "c1"}),
        ("Adjacent enemies must attack this creature if able.", {"b2"}, {"a1", "c1", "b2"}),
    ],
)
def test_whom_an_enemy_can_pick(table, text, attacks, targets):
    table.holder(text, owner=1), table.dummy(1, "a1"), table.dummy(1, "c1")
    table.ability("Devolve an enemy.", layout="atk")
    table.go(table.dummy(0, "b1", atk=1))
    assert table.spaces_for("attack") == attacks
    table.do("ability 1")
    assert table.spaces_for("at") == targets


@clause("passive.immune")
@pytest.mark.parametrize(
    ("harm", "space", "exp"), [("pushed", "b1", 0), ("moved", "b2", 0), ("devolved", "b1", 6)]
)
def test_immunity_to_effects(table, harm, space, exp):
    holder = table.holder(f"This creature cannot be {harm}.", owner=1, exp=6)
    table.ability("Devolve an enemy, then push it, then swap places with it.", layout="atk")
    user = table.put(0, "b1", atk=2)
    table.use(user)
    assert (holder.space, holder.exp) == (space, exp)
    assert user.space == {"pushed": "b2", "moved": "b1", "devolved": "b3"}[harm]


@clause("passive.stride")
@clause("passive.diagonal")
@clause("passive.leap")
@pytest.mark.parametrize(
    ("text", "end", "cost", "exp"),
    [
        ("Moving into the far row costs this creature 1 movement.", "b1", 1, 1),
        ("This creature can move diagonally.", "a3", 1, 1),
        ("This creature can move diagonally.", "a1", 2, 1),
        ("This creature can move through other creatures.", "b4", 3, 2),
    ],
)
def test_other_ways_to_move(table, text, end, cost, exp):
    holder, _ = table.holder(text), table.dummy(1, "b3")
    table.go(holder)
    table.do(f"move {end}")
    assert (table.movement, holder.exp) == (6 - cost, exp)


@clause("passive.bond")
def test_either_stack_can_lift_the_limit_of_levels(table):
    table.holder("This creature can fuse regardless of level."), table.dummy(0, "a3")
    table.go(table.put(0, "a2", atk=1))
    assert table.spaces_for("fuse") == {"b2"}


@clause("passive.forbid")
def test_a_stack_that_cannot_fuse_is_not_fused_onto(table):
    table.holder("This creature cannot fuse.", exp=15), table.dummy(0, "a3", exp=15)
    table.go(table.put(0, "a2", atk=1))
    assert table.spaces_for("fuse") == {"a3"}


@clause("passive.first")
@clause("passive.ties")
@pytest.mark.parametrize(
    ("text", "place"), [("always goes first", 0), ("wins speed ties", 1), ("can attack twice", 2)]
)
def test_going_earlier(table, text, place):
    holder = table.holder(f"This creature {text}.", "c4", owner=1, spd=2)
    table.put(0, "b2", spd=2, atk=3)
    table.new_turn(table.put(0, "a1", spd=5, atk=6), favoured=0)
    assert table.order_of_goes().index(holder.name) == place


@clause("passive.aura")
def test_an_aura_is_read_from_the_table(table):
    holder = table.holder("This creature has bonus def equal to its level.", exp=6, defence=1)
    table.go(holder)
    assert holder.stats == (0, 6, 3)

"""Which abilities a stack has, and what each word does. `table.put` makes the layout `spd` by default."""

import pytest

from tests.conformance.observations import assert_observed
from tests.support import clause

LAYOUTS = ["atk", "spd", "def", "two equal", "all equal"]


@clause("ability.layout")
@pytest.mark.parametrize(
    ("stats", "layout"),
    [
        ((3, 1, 2), "atk"),
        ((3, 1, 1), "atk"),
        ((1, 3, 1), "spd"),
        ((2, 2, 3), "def"),
        ((3, 3, 1), "two equal"),
        ((3, 1, 3), "two equal"),
        ((1, 3, 3), "two equal"),
        ((2, 2, 2), "all equal"),
    ],
)
def test_the_highest_stats_select_the_ability(table, stats, layout):
    for exp, each in enumerate(LAYOUTS, 1):
        table.ability(f"Gain {exp} exp.", layout=each)
    user = table.put(0, "b2", **dict(zip(("atk", "spd", "defence"), stats, strict=True)))
    table.go(user)
    table.do("ability 1")
    assert user.exp == 1 + LAYOUTS.index(layout)


@clause("ability.layout")
def test_evolving_changes_the_ability_at_once(table):
    table.ability("Gain 1 exp.", layout="atk")
    grub = table.put(0, "a2", spd=2, exp=5, level_2=(3, 2, 0))
    table.go(grub)
    assert not table.spaces_for("ability")
    table.do("move b2")
    assert "ability 1" in table.legal


@clause("ability.table")
@pytest.mark.parametrize(
    ("height", "abilities", "tiers"), [(1, True, "1"), (2, True, "12"), (3, True, "123"), (3, False, "")]
)
def test_fusing_unlocks_tiers(table, height, abilities, tiers):
    table.options = {"abilities": abilities}
    for tier in 1, 2, 3:
        table.ability("Gain 1 exp.", tier=tier)
    members = [table.put(0, "b2") for _ in range(height)]
    table.go(members[0])
    assert table.spaces_for("ability") == set(tiers)


@clause("ability.use")
def test_one_ability_a_go_paid_for_in_movement(table):
    table.ability("2 movement: gain 1 exp.")
    table.ability("Gain 1 exp.", tier=2)
    top, _ = table.put(0, "b2", spd=2), table.put(0, "b2")
    table.go(top, movement=1)
    assert table.spaces_for("ability") == {"2"}
    table.go(top)
    table.do("ability 1")
    assert (table.movement, table.spaces_for("ability")) == (1, set())


@clause("ability.use")
def test_an_ability_needs_something_for_each_selector(table):
    table.ability("Devolve each enemy, then push each adjacent enemy.")
    user, _ = table.put(0, "a2", spd=2), table.put(1, "b3")
    table.go(user)
    assert "ability 1" not in table.legal
    table.do("move b2")
    assert "ability 1" in table.legal


@clause("ability.selectors")
@pytest.mark.parametrize(
    ("selector", "hps"),
    [
        ("this creature", [1, 2, 2, 2, 2]),
        ("each adjacent enemy", [2, 2, 1, 1, 2]),
        ("each enemy", [2, 2, 1, 1, 1]),
    ],
)
def test_whom_a_selector_finds(table, selector, hps):
    table.ability(f"Deal 1 damage to {selector}.")
    places = [(0, "b2"), (0, "c2"), (1, "a2"), (1, "b3"), (1, "c4")]
    creatures = [table.put(owner, space, hp=2) for owner, space in places]
    table.go(creatures[0])
    table.do("ability 1")
    assert [creature.hp for creature in creatures] == hps


@clause("ability.target", "ability.selectors")
def test_a_target_is_asked_for_before_anything_is_paid(table):
    table.ability("1 movement: gain 1 exp, then deal 1 damage to an enemy.")
    user, near, far = table.put(1, "b3", spd=2), table.put(0, "b2", hp=2), table.put(0, "a1", hp=2)
    table.go(user)
    table.do("ability 1")
    assert (table.legal, table.movement, user.exp) == ({"at b2", "at a1"}, 2, 0)
    table.do("at a1")
    assert (near.hp, far.hp, table.movement, user.exp) == (2, 1, 1, 2)


@clause("ability.target")
def test_the_only_target_is_taken(table):
    table.ability("Deal 1 damage to an adjacent enemy.")
    user, near, far = table.put(0, "b2"), table.put(1, "b3", hp=2), table.put(1, "a4", hp=2)
    table.go(user)
    table.do("ability 1")
    assert (near.hp, far.hp) == (1, 2)


@clause("ability.resolve")
def test_a_target_pushed_away_is_missed(table):
    table.ability("Push each adjacent enemy, then deal 1 damage to an adjacent enemy.")
    user, enemy = table.put(0, "b2"), table.put(1, "b3", hp=2)
    table.go(user)
    table.do("ability 1")
    assert (enemy.space, enemy.hp) == ("b4", 2)


@clause("ability.resolve", "go.forced")
def test_a_user_that_falls_does_no_more(table):
    table.ability("Deal 1 damage to this creature, then deal 1 damage to each enemy.")
    user, _, enemy = table.put(0, "b2"), table.put(0, "a1"), table.put(1, "b3", spd=2, hp=2)
    table.go(user)
    table.do("ability 1")
    assert (user.space, enemy.hp, table.going) == (None, 2, enemy.name)


@clause("effect.atk")
def test_gained_atk_counts_for_this_go_alone(table):
    table.ability("Gain 2 atk.")
    user, enemy = table.put(0, "b2", atk=1, spd=2), table.put(1, "b3", hp=6)
    table.go(user)
    table.do("ability 1", "attack b3")
    assert enemy.hp == 3
    table.order_of_goes()
    table.do("attack b3")
    assert enemy.hp == 2


@clause("effect.def", "go.start")
def test_gained_def_lasts_until_the_next_go(table):
    table.ability("Gain 2 def.")
    user, _ = table.put(0, "a2", spd=2, hp=3), table.put(1, "b3", atk=3)
    table.go(user)
    table.do("ability 1", "move b2", "end go", "attack b2")
    assert (user.hp, user.stack["guard"]) == (2, 2)
    table.do("end go")
    assert (table.going, user.stack["guard"]) == (user.name, 0)


@clause("effect.movement", "effect.exp")
def test_gaining_movement_and_exp(table):
    table.ability("Gain 2 movement, then gain 7 exp.")
    user = table.put(0, "b2", level_2=(5, 1, 0))
    table.go(user)
    table.do("ability 1")
    assert (table.movement, user.exp, user.stats) == (3, 7, (5, 1, 0))


@clause("effect.damage")
def test_an_abilitys_damage_meets_def_and_leaves_the_attack(table):
    table.ability("Deal 3 damage to each enemy, then deal 1 damage to this creature.")
    user = table.put(0, "b2", hp=2)
    soft, hard = table.put(1, "b3", defence=1, hp=3), table.put(1, "a4", defence=3)
    table.go(user)
    table.do("ability 1")
    assert (soft.hp, hard.hp, user.hp, user.exp) == (1, 1, 1, 3)
    assert "attack b3" in table.legal


@clause("effect.pierce")
def test_piercing_damage_ignores_def_old_and_new(table):
    table.ability("Deal 3 piercing damage to an enemy.")
    user, wall = table.put(0, "b2"), table.put(1, "b3", defence=9, guard=9, hp=6, exp=5)
    table.go(user)
    table.do("ability 1")
    assert (wall.hp, wall.exp, user.exp) == (3, 8, 3)


@clause("effect.push")
def test_a_push_needs_an_empty_space_straight_behind(table):
    table.ability("Push each adjacent enemy.")
    user, free = table.put(0, "b2"), table.put(1, "b3", guard=1)
    cornered = [table.put(1, space) for space in ("a2", "c2", "b1")]
    table.go(user)
    table.do("ability 1")
    assert (free.space, free.exp, free.stack["guard"], free.stack["waiting"]) == ("b4", 0, 1, True)
    assert [creature.space for creature in cornered] == ["a2", "c2", "b1"]


@clause("effect.push")
def test_a_stack_behind_stops_a_push(table):
    table.ability("Push an adjacent enemy.")
    user, front, _ = table.put(0, "b2"), table.put(1, "b3"), table.put(1, "b4")
    table.go(user)
    table.do("ability 1")
    assert front.space == "b3"


@clause("effect.devolve")
@pytest.mark.parametrize(("before", "after", "atk"), [(15, 6, 2), (14, 0, 1), (5, 5, 1)])
def test_devolving_takes_a_level(table, before, after, atk):
    table.ability("Devolve an enemy.")
    user = table.put(0, "b2")
    enemy = table.put(1, "a4", atk=1, exp=before, level_2=(2, 1, 0), level_3=(3, 1, 0))
    table.go(user)
    table.do("ability 1")
    assert (enemy.exp, enemy.stats) == (after, (atk, 1, 0))


@clause("ability.target", "effect.atk", "effect.def")
def test_an_ability_is_observed_while_it_is_aimed_and_in_what_it_gave(table):
    table.ability("Gain 2 atk, then gain 1 def, then deal 1 damage to an enemy.")
    mage, _, _ = table.put(0, "a2"), table.put(1, "a4", hp=2), table.put(1, "c4")
    table.go(mage)
    table.do("ability 1")
    assert_observed(table.state, "aiming")
    table.do("at a4")
    assert_observed(table.state, "bonus", "guard", "used_ability")

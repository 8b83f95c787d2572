"""exa-ρα's greedy policy, at moments where a sensible player has one thing to do."""

from overhand.testing.samples import choose


def greedy(table):
    action = choose(table.state, "greedy")
    return next(name for name, number in table.actions().items() if number == action)


def test_it_attacks_where_it_does_the_most_harm(table):
    wolf = table.put(0, "b2", atk=4)
    table.put(1, "a2", defence=3, hp=2), table.put(1, "b3", defence=1, hp=3), table.put(1, "c2")
    table.go(wolf)
    assert greedy(table) == "attack b3"


def test_it_walks_round_a_wall_to_an_enemy_that_it_can_hurt(table):
    wolf = table.put(1, "a3", atk=2, spd=3)
    table.put(0, "a2", defence=5), table.put(0, "a1")
    table.go(wolf)
    assert greedy(table) == "move b3"


def test_it_gains_atk_before_it_attacks(table):
    table.ability("Gain 1 atk.", layout="atk")
    wolf, _ = table.put(0, "b2", atk=3), table.put(1, "b3", defence=2, hp=4)
    table.go(wolf)
    assert greedy(table) == "ability 1"


def test_it_aims_at_the_enemy_that_it_hurts_most(table):
    table.ability("Deal 3 damage to an enemy.")
    archer = table.put(1, "c4")
    table.put(0, "a1", hp=3), table.put(0, "b2", defence=2, hp=3)
    table.go(archer)
    table.do("ability 1")
    assert greedy(table) == "at a1"


def test_it_pays_hp_for_an_ability_only_if_it_lives_to_use_it(table):
    table.ability("Deal 1 piercing damage to this creature, then deal 2 piercing damage to each enemy.")
    zealot, _ = table.put(0, "a1", hp=2, exp=15), table.put(1, "c4", hp=5)
    table.go(zealot)
    assert greedy(table) == "ability 1"
    table.board["a1"]["members"][0]["hp"] = 1
    table.go(zealot)
    assert greedy(table) != "ability 1"


def test_it_fuses_when_it_can_hurt_nobody(table):
    cub, _ = table.put(0, "a2", atk=2, exp=6), table.put(0, "b2", atk=2, exp=6)
    table.put(1, "b3", defence=3)
    table.go(cub)
    assert greedy(table) == "fuse b2"

"""The words that change how a blow or a lot of damage lands, and those that keep harm off or end it."""

import pytest

from tests.support import clause


@clause("passive.cap")
@pytest.mark.parametrize(("source", "hp"), [("from each attack", 1), ("at a time", 3)])
def test_a_cap_counts_what_gets_past_def(table, source, hp):
    holder = table.holder(f"This takes at most 1 damage {source}.", owner=1, hp=5, defence=1)
    table.ability("Deal 4 damage to an enemy.", "atk")
    brute = table.put(0, "b1", atk=9)
    table.go(brute)
    table.do("attack b2")
    assert (holder.hp, brute.exp) == (4, 1)
    table.do("ability 1")
    assert holder.hp == hp


@clause("passive.cap")
def test_the_least_cap_counts_and_none_stops_a_loss(table):
    text = "This takes at most 2 damage at a time. This takes at most 1 damage at a time."
    holder = table.holder(text, owner=1, hp=6)
    table.ability("An enemy loses 3 hp.", "atk")
    table.go(table.put(0, "b1", atk=9))
    table.do("attack b2", "ability 1")
    assert holder.hp == 2


@clause("passive.wield")
def test_a_stack_attacks_with_its_def_even_if_that_is_lower(table):
    holder = table.holder("This attacks with its def instead of its atk.", atk=5, defence=2)
    foe = table.dummy(1, "b3", hp=6)
    table.go(holder)
    table.do("attack b3")
    assert foe.hp == 4


@clause("effect.dodge")
def test_an_attack_that_misses_is_spent(table):
    holder = table.holder("Once per turn, when this is attacked, the attack misses.", owner=1)
    first, _ = table.put(0, "b1", atk=2), table.put(0, "a2", atk=8, spd=7)
    table.go(first)
    table.do("attack b2")
    assert (holder.hp, first.exp, table.spaces_for("attack")) == (3, 0, set())
    table.do("end go", "attack b2")
    assert holder.space is None


@clause("passive.proof")
@pytest.mark.parametrize(
    ("harm", "left"),
    [
        ("attacked", (1, True, True)),
        ("damaged by enemy abilities", (2, True, True)),
        ("poisoned", (1, False, True)),
        ("stunned", (1, True, False)),
    ],
)
def test_a_stack_is_proof_against_one_harm(table, harm, left):
    holder = table.holder(f"This cannot be {harm}.", owner=1)
    table.ability("Deal 1 damage to an enemy. It loses 1 hp. Poison it. Stun it.", "atk")
    table.use(table.put(0, "b1", atk=9))
    assert (holder.hp, "poison" in holder.stack, "hindered" in holder.stack) == left


@clause("effect.cleanse")
def test_cleansing_keeps_only_what_helps(table):
    harms = "Give this -2 spd and +1 atk this turn. Poison this. Stun this. This cannot move this turn."
    holder = table.holder(f"{harms} Cleanse this.")
    table.use(holder)
    assert holder.stats == (1, 6, 0)
    assert not {"poison", "hindered"} & holder.stack.keys()
    assert table.spaces_for("move")


@clause("effect.divide")
@pytest.mark.parametrize(("amount", "hp"), [(5, [1, 2]), (1, [3, 3])])
def test_damage_is_shared_out_before_def(table, amount, hp):
    holder = table.holder(f"Deal {amount} damage divided evenly among enemies.")
    foes = table.dummy(1, "b3", hp=3), table.dummy(1, "c4", hp=3, defence=1)
    table.use(holder)
    assert [foe.hp for foe in foes] == hp


@clause("amount.half")
def test_half_a_number_is_rounded_down(table):
    holder = table.holder("Gain exp equal to half this creature's atk.", atk=5)
    table.use(holder)
    assert holder.exp == 2


@clause("group.line")
@pytest.mark.parametrize(
    ("where", "target", "hurt"),
    [("behind", "b3", {"b4"}), ("behind", "b2", {"c2"}), ("on either side of", "b3", {"a3", "c3"})],
)
def test_stacks_behind_and_beside_a_target(table, where, target, hurt):
    text = f"When this attacks, each creature {where} the target gains 1 exp."
    holder = table.holder(text, "b2" if target == "b3" else "a2")
    others = {at: table.dummy(1, at) for at in sorted({target, "a3", "c3", "b4", "c2"})}
    table.go(holder)
    table.do(f"attack {target}")
    assert {at for at, other in others.items() if other.exp} == hurt

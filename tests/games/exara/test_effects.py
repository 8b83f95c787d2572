"""The costs, choices and verbs of an extended card set. The holder has 3 hp and 6 spd, and stands at b2."""

import pytest

from tests.support import clause


@clause("ability.parts")
def test_one_card_can_be_used_and_have_a_trigger_and_a_passive(table):
    holder = table.holder("Gain 1 exp. When this moves, heal 1 hp. Passive: this has +2 atk.")
    table.use(holder, "move a2")
    assert (holder.exp, holder.hp, holder.stats[0]) == (2, 4, 2)


@clause("ability.costs")
def test_costs_are_paid(table):
    holder = table.holder("1 movement, pay 2 hp, spend 3 exp, instead of attacking: gain 1 def.", exp=7)
    table.dummy(1, "b3")
    table.use(holder)
    assert (table.movement, holder.hp, holder.exp, table.position["last_loss"]) == (5, 1, 4, 1)
    assert not table.spaces_for("attack")


@clause("ability.costs")
@pytest.mark.parametrize("cost", ["Pay 3 hp", "Spend 1 exp", "Instead of attacking"])
def test_a_cost_that_cannot_be_paid(table, cost):
    holder, _ = table.holder(f"{cost}: gain 1 def."), table.dummy(1, "b3")
    table.go(holder)
    table.do("attack b3")
    assert "ability 1" not in table.legal


@clause("ability.choices")
@clause("effect.choose")
def test_the_option_the_target_and_the_destination_come_before_all_else(table):
    holder = table.holder("2 movement: choose one: heal 1 hp; or move an enemy 1 space.")
    enemy, _ = table.dummy(1, "a4"), table.dummy(1, "c4")
    table.use(holder)
    assert table.legal == {"mode 1", "mode 2"}
    table.do("mode 2", "at a4")
    assert (table.legal, table.movement) == ({"at a3", "at b4"}, 6)
    assert table.position["chosen"] == {"option": "mode 2", "target": "a4"}
    table.do("at a3")
    assert (enemy.space, holder.hp, table.movement) == ("a3", 3, 4)


@clause("effect.may")
@pytest.mark.parametrize(("option", "hp", "exp"), [("accept", 2, 3), ("decline", 3, 0)])
def test_if_you_do(table, option, hp, exp):
    holder = table.holder("You may lose 1 hp. If you do, gain 2 exp.")
    table.use(holder, option)
    assert (holder.hp, holder.exp) == (hp, exp)


@clause("effect.select")
def test_choosing_only_names_a_stack(table):
    holder = table.holder("Choose an enemy. Gain exp equal to that creature's hp.")
    enemy, _ = table.dummy(1, "a4", hp=4), table.dummy(1, "c4")
    table.use(holder, "at a4")
    assert (holder.exp, enemy.hp) == (4, 4)


@clause("effect.evolve")
@pytest.mark.parametrize(("before", "after"), [(2, 6), (6, 15), (15, 15)])
def test_evolving(table, before, after):
    holder = table.holder("Evolve this creature.", exp=before)
    table.use(holder)
    assert holder.exp == after


@clause("effect.heal")
def test_healing_stops_at_a_score_of_6(table):
    holder, ally = table.holder("Heal an adjacent ally for 5 hp."), table.dummy(0, "b1")
    table.pools[0] = 1
    table.use(holder)
    assert (ally.hp, table.state.scores[0]) == (2, 6)


@clause("effect.lose")
def test_losing_hp_passes_all_defence_and_earns_nothing(table):
    holder = table.holder("An enemy loses 2 hp. Passive: each enemy takes 2 less damage.")
    enemy = table.dummy(1, "a4", hp=3, defence=5)
    table.use(holder)
    assert (enemy.hp, enemy.exp, holder.exp) == (1, 2, 0)


@clause("effect.damage")
def test_damage_to_an_ally_earns_nothing(table):
    holder, ally = table.holder("Deal 1 damage to an adjacent ally."), table.dummy(0, "b1", hp=2)
    table.use(holder)
    assert (ally.hp, holder.exp) == (1, 0)


@clause("effect.destroy")
def test_destroying_takes_every_member(table):
    holder = table.holder("Destroy an enemy.")
    table.dummy(1, "a4", hp=3, defence=9), table.dummy(1, "a4", hp=3)
    table.use(holder)
    assert table.state.scores[1] == 0


@clause("effect.transfer")
def test_a_transfer_leaves_1_hp(table):
    holder, ally = table.holder("Transfer 5 hp to an ally."), table.dummy(0, "a4")
    table.use(holder)
    assert (holder.hp, ally.hp, table.position["last_loss"]) == (1, 3, 0)


@clause("effect.drain")
@clause("effect.steal")
@pytest.mark.parametrize(
    ("text", "left", "gained"),
    [
        ("An enemy loses 3 exp.", 4, 0),
        ("An enemy loses all its exp.", 0, 0),
        ("Steal 9 exp from an enemy.", 0, 7),
        ("An enemy loses all its exp, then gain that much exp.", 0, 7),
    ],
)
def test_losing_exp_loses_the_level(table, text, left, gained):
    holder, enemy = table.holder(text), table.dummy(1, "a4", exp=7, level_2=(5, 0, 0))
    table.use(holder)
    assert (enemy.exp, enemy.stats, holder.exp) == (left, (0, 0, 0), gained)


@clause("effect.boost")
@clause("effect.flip")
@pytest.mark.parametrize(
    ("text", "stats"),
    [
        ("Gain +2 def", (1, 6, 5)),
        ("Gain +1 to all stats", (2, 7, 4)),
        ("Gain +2 atk, -1 spd and +1 def", (3, 5, 4)),
        ("Reduce this creature's spd by 5", (1, 1, 3)),
        ("Gain atk equal to its spd", (7, 6, 3)),
        ("Swap this creature's atk and def", (3, 6, 1)),
    ],
)
def test_each_boost(table, text, stats):
    holder = table.holder(f"{text} until end of turn.", atk=1, defence=3)
    table.use(holder)
    assert holder.stats == stats


@clause("stat.boost")
def test_a_boost_is_cut_at_0_and_fusing_adds_boosts(table):
    holder = table.holder("Each ally gets -3 atk until end of turn.", atk=1, exp=15, level_2=(1, 6, 0))
    ally, _ = table.dummy(0, "a2", atk=5), table.put(1, "c4", atk=2)
    table.use(holder)
    assert (holder.stack["boost"], ally.stack["boost"]) == ({"atk": -1}, {"atk": -3})
    table.do("fuse a2")
    assert holder.stats[0] == 2


@clause("stat.duration")
def test_only_a_permanent_boost_outlasts_the_turn(table):
    holder = table.holder("Gain +1 atk permanently, then gain +2 def until end of turn.")
    table.use(holder, "end go")
    assert (table.position["turn"], holder.stats) == (2, (1, 6, 0))


@clause("effect.push")
@clause("effect.pull")
@clause("effect.repel")
@pytest.mark.parametrize(
    ("text", "start", "end"),
    [
        ("Push an enemy 3 spaces.", "a2", "a4"),
        ("Push an enemy 2 spaces.", "b1", "c1"),
        ("Push an enemy.", "c2", "c3"),
        ("Pull an enemy 3 spaces.", "a4", "a2"),
        ("Pull an enemy 2 spaces.", "b2", "b1"),
        ("Pull an enemy.", "c1", "b1"),
        ("Push an enemy into its far row.", "c1", "c4"),
    ],
)
def test_pushing_and_pulling_from_a1(table, text, start, end):
    holder, enemy = table.holder(text, "a1"), table.dummy(1, start)
    table.use(holder)
    assert (enemy.space, enemy.exp, enemy.stack["waiting"]) == (end, 0, True)


@clause("effect.swap")
def test_the_go_follows_a_stack_that_swaps(table):
    holder, enemy = table.holder("Swap places with a creature."), table.dummy(1, "c4")
    table.use(holder)
    assert (holder.space, enemy.space, table.going, enemy.stack["waiting"]) == ("c4", "b2", holder.name, True)


@clause("effect.step")
@clause("effect.teleport")
@pytest.mark.parametrize(
    ("text", "spaces"),
    [
        ("Move 2 spaces.", {"c1", "b2"}),
        ("Move up to 2 spaces.", {"a1", "b1", "c1", "b2"}),
        ("Move to any empty space in the enemy far row.", {"a4", "b4", "c4"}),
    ],
)
def test_moving_by_an_effect_is_free(table, text, spaces):
    holder, _ = table.holder(text, "a1"), table.dummy(1, "a2")
    table.use(holder)
    assert table.spaces_for("at") == spaces
    table.do(f"at {max(spaces)}")
    assert (holder.space, holder.exp, table.movement) == (max(spaces), 0, 6)


@clause("effect.split")
def test_a_stack_that_is_de_fused_leaves_its_go_behind(table):
    holder = table.holder("De-fuse an enemy.")
    top, bottom = table.dummy(1, "a4"), table.dummy(1, "a4")
    table.use(holder, "at a3")
    assert (top.space, top.stack["waiting"], bottom.space, bottom.stack["waiting"]) == (
        "a3",
        False,
        "a4",
        True,
    )


@clause("effect.hinder")
@pytest.mark.parametrize(
    ("text", "verbs"),
    [
        ("An enemy cannot move this turn.", {"attack", "ability", "end"}),
        ("An enemy cannot attack on its next turn.", {"move", "ability", "end"}),
        ("An enemy cannot use abilities this turn.", {"move", "attack", "end"}),
    ],
)
def test_a_hindrance_bars_one_go(table, text, verbs):
    holder, _ = table.holder(text), table.put(1, "b3", spd=2)
    table.use(holder, "end go")
    assert {action.split()[0] for action in table.legal} == verbs
    table.do("end go", "end go")
    assert {action.split()[0] for action in table.legal} == {"move", "attack", "ability", "end"}


@clause("effect.hinder")
@pytest.mark.parametrize(("text", "left"), [("Stun an enemy.", 3), ("An enemy cannot act this turn.", 0)])
def test_this_turn_is_too_late_for_a_stack_that_has_gone(table, text, left):
    holder, enemy = table.holder(text), table.dummy(1, "b3")
    table.go(holder, last=True)
    table.do("ability 1")
    assert len(enemy.stack.get("hindered", ())) == left


@clause("effect.again")
def test_attacking_again(table):
    holder, enemy = table.holder("Attack again.", atk=1), table.dummy(1, "b3", hp=5)
    table.use(holder, "attack b3", "attack b3")
    assert (enemy.hp, table.spaces_for("attack")) == (3, set())


@clause("effect.sharpen")
@pytest.mark.parametrize(
    ("text", "hp"), [("This creature's attacks ignore def this turn", 3), ("Your next attack ignores def", 4)]
)
def test_piercing_attacks(table, text, hp):
    holder, enemy = table.holder(f"{text}. Attack again.", atk=1), table.dummy(1, "b3", hp=5, defence=4)
    table.use(holder, "attack b3", "attack b3")
    assert enemy.hp == hp


@clause("effect.zero")
def test_a_stat_is_set_to_nothing(table):
    holder = table.holder("Set an enemy's def to 0 until end of turn.")
    enemy = table.dummy(1, "b3", atk=1, defence=4)
    table.use(holder)
    assert enemy.stats == (1, 0, 0)


@clause("effect.lure")
def test_enemies_are_drawn_out_of_the_far_rows(table):
    holder = table.holder("Pull each enemy into its near row.")
    enemies = [table.dummy(1, space) for space in ("a4", "c1", "b1", "b3")]
    table.use(holder)
    assert [enemy.space for enemy in enemies] == ["a3", "c2", "b1", "b3"]


@clause("effect.march")
@pytest.mark.parametrize(
    ("owner", "way", "space"),
    [(0, "forward", "b4"), (0, "back", "b1"), (1, "forward", "b1"), (1, "back", "b4")],
)
def test_a_stack_marches_along_its_column(table, owner, way, space):
    holder = table.holder(f"Move {way} 2 spaces.", owner=owner)
    table.use(holder)
    assert (holder.space, holder.exp) == (space, 0)

"""Grants for a time, counters, borrowed cards, several targets, and what a stack had when it fell."""

import numpy as np
import pytest

import overhand as oh
from overhand.testing.samples import actions_of, replay
from tests.games.exara.test_random_cards import written_game
from tests.support import clause


def until_the_go_of(table, creature):
    table.do("end go")
    while table.going != creature.name:
        table.do("end go")


@clause("effect.bind", "mark.grants")
def test_a_bar_for_the_next_turn_spares_a_go_in_this_one(table):
    user = table.holder("An enemy can't move next turn.")
    enemy = table.put(1, "b3", atk=3, spd=1, defence=9)
    table.use(user)
    moves = []
    for _ in range(3):
        until_the_go_of(table, enemy)
        moves.append(bool(table.spaces_for("move")))
    assert moves == [True, False, True]


@clause("effect.shield", "mark.grants")
def test_a_shield_blocks_all_damage_until_the_next_go(table):
    user = table.holder("This creature cannot be damaged until its next go.")
    enemy = table.put(1, "b3", atk=2)
    table.use(user)
    until_the_go_of(table, enemy)
    table.do("attack b2")
    assert user.hp == 3
    until_the_go_of(table, enemy)
    table.do("attack b2")
    assert user.hp == 1


@clause("effect.reorder", "passive.last")
def test_the_fastest_goes_last_for_a_turn(table):
    user = table.holder("This creature goes last next turn.")
    enemy = table.put(1, "b3", atk=2)
    table.use(user)
    orders = [table.order_of_goes() for _ in range(3)]
    assert orders[1:] == [[enemy.name, user.name], [user.name, enemy.name]]


@clause("mark.cleansed")
def test_cleansing_lifts_bars_and_leaves_counters(table):
    user = table.holder("This cannot fuse next turn, then put 2 counters on this, then cleanse this.")
    table.use(user)
    assert (user.stack.get("granted"), user.stack["counters"]) == (None, 2)


@clause("effect.mark", "effect.unmark", "mark.kept")
def test_counters_move_with_a_stack_and_are_spent(table):
    user = table.holder(
        "Remove all counters from this, then gain that much def. When this moves, put 2 counters on this."
    )
    table.go(user)
    table.do("move a2", "move b2", "ability 1")
    assert (user.stack["guard"], user.stack.get("counters")) == (4, None)


@clause("passive.store", "passive.barren")
def test_blocked_damage_is_stored_and_the_attacker_learns_nothing(table):
    text = (
        "Passive: this stores the damage that its def blocks as counters. "
        "Passive: enemies gain no exp from attacking this."
    )
    wall = table.holder(text, defence=2)
    enemy = table.put(1, "b3", atk=3)
    table.go(enemy)
    table.do("attack b2")
    assert (wall.stack["counters"], wall.hp, enemy.exp) == (2, 2, 0)


@clause("effect.mimic")
def test_a_stack_has_the_cards_of_another_layout_for_a_time(table):
    user = table.holder("Copy the abilities of an enemy until end of turn.")
    table.ability("Passive: this has +4 def.", layout="atk")
    table.put(1, "b3", atk=2)
    table.use(user)
    assert user.stats == (0, 6, 4)
    table.order_of_goes()
    assert user.stats == (0, 6, 0)


@clause("effect.silence")
def test_a_silenced_stack_has_no_passive(table):
    user = table.holder("Silence an enemy until the end of the next turn.")
    table.ability("Passive: this has +4 def.", layout="atk")
    enemy = table.put(1, "b3", atk=2)
    table.use(user)
    defences = []
    for _ in range(3):
        defences.append(enemy.stats[2])
        table.order_of_goes()
    assert defences == [0, 0, 4]


@clause("effect.share")
def test_each_share_is_one_lot_against_def(table):
    user = table.holder("Deal 4 damage divided as you choose among enemies.")
    first, second = (table.dummy(1, space, hp=3, defence=1) for space in ("a3", "c3"))
    table.use(user, "at a3", "at c3", "at a3", "at a3")
    assert (first.hp, second.hp) == (1, 3)


@clause("select.several")
@pytest.mark.parametrize(
    ("many", "choices", "hp"),
    [("two", ["at a3", "at c3"], [1, 2, 1]), ("up to two", ["at b3", "at b3"], [2, 1, 2])],
)
def test_several_targets(table, many, choices, hp):
    user = table.holder(f"Deal 1 damage to {many} enemies.")
    enemies = [table.dummy(1, space, hp=2) for space in ("a3", "b3", "c3")]
    table.use(user, choices[0])
    assert (choices[0] in table.legal) == (many != "two")
    table.do(choices[1])
    assert [enemy.hp for enemy in enemies] == hp


@clause("amount.had")
def test_a_fallen_stack_passes_on_the_exp_that_it_had_before_the_blow(table):
    table.holder("When this falls, pass its exp to an ally.", hp=2, exp=3)
    heir = table.dummy(0, "a1")
    table.go(table.put(1, "b3", atk=5))
    table.do("attack b2")
    assert heir.exp == 3


@clause("trigger.endured")
def test_surviving_sets_off_an_effect(table):
    user = table.holder("The first time this would fall, it survives with 1 hp and gains 4 exp.", hp=1)
    table.go(table.put(1, "b3", atk=5))
    table.do("attack b2")
    assert (user.hp, user.exp) == (1, 4)


@clause("effect.trade")
def test_two_stacks_swap_a_stat(table):
    user = table.holder("Swap atk with an enemy until end of turn.", atk=1)
    enemy = table.dummy(1, "b3", atk=4)
    table.use(user)
    assert (user.stats[0], enemy.stats[0]) == (4, 1)


@clause("group.rank", "group.waiting")
def test_a_row_and_those_that_wait(table):
    user = table.holder("Choose an enemy, then deal 1 damage to each waiting creature in that row.", "b3")
    enemies = [table.dummy(1, space, hp=2) for space in ("a3", "c3", "a4")]
    table.use(user, "at a3")
    assert [one.hp for one in (user, *enemies)] == [3, 1, 1, 2]


@clause("effect.split")
def test_a_stack_can_strike_with_all_its_atk_and_then_part(table):
    top = table.holder("Deal damage equal to this's atk divided among enemies, then de-fuse this.", atk=1)
    table.put(0, "b2", atk=2)
    enemy = table.dummy(1, "b4", hp=5)
    table.use(top, "at a2")
    assert (enemy.hp, top.space) == (2, "a2")


MINGLED = [
    "Deal 3 damage divided among creatures, then move this 1 space. "
    "When this falls, give up to 2 creatures exp equal to the atk it had.",
    "Choose one: copy the abilities of a creature until it evolves; or put 1 counter on 2 creatures; "
    "or each enemy cannot be attacked next turn. Passive: this can fuse regardless of level.",
]


@pytest.mark.parametrize("policy", ["random", "mixed"])
def test_each_position_is_saved_and_observed_in_range(policy):
    game = written_game(MINGLED)
    spec = game.observation_spec
    for state in replay(game, 1, actions_of(game, policy, 1)):
        assert oh.State.from_json(state.to_json()) == state
        seen = state.observe(0)
        assert np.all((spec.low <= seen) & (seen <= spec.high))

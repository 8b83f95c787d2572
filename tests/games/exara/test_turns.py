"""The order of goes, movement, and how games end."""

import pytest

from tests.support import clause


def names(*creatures):
    return [creature.name for creature in creatures]


@clause("order.fastest")
def test_the_fastest_goes_first(table):
    slow, fast, middling = table.put(0, "a1", spd=1), table.put(0, "c1", spd=4), table.put(1, "b4", spd=3)
    table.new_turn(slow)
    assert table.order_of_goes() == names(fast, middling, slow)


@clause("order.fastest")
def test_a_defender_that_evolves_overtakes_those_still_waiting(table):
    striker = table.put(0, "b2", atk=1, spd=9)
    sleeper = table.put(1, "b3", spd=1, hp=2, exp=5, level_2=(0, 5, 0))
    runner = table.put(0, "a1", spd=3)
    table.go(striker)
    table.do("attack b3", "end go")
    assert table.order_of_goes() == names(sleeper, runner)


@clause("order.once", "go.start")
def test_evolving_gives_no_more_movement_and_no_second_go(table):
    grub, other = table.put(0, "a2", spd=2, exp=5, level_2=(0, 6, 0)), table.put(1, "c4")
    table.go(grub)
    table.do("move b2")
    assert (grub.stats, table.movement) == ((0, 6, 0), 1)
    assert table.order_of_goes() == names(grub, other)
    assert (table.going, table.movement) == (grub.name, 6)


@clause("order.favoured")
def test_ties_between_the_players_alternate(table):
    ours, theirs = table.put(0, "a1", spd=2), table.put(1, "c4", spd=2)
    table.new_turn(ours, favoured=1)
    assert [table.order_of_goes() for _ in range(3)] == [
        names(theirs, ours),
        names(ours, theirs),
        names(theirs, ours),
    ]


@clause("order.rotation")
def test_ties_within_a_side_rotate(table):
    a, b, c = (table.put(0, space, spd=2) for space in ("c1", "a1", "b2"))
    slow = table.put(1, "c4")
    table.new_turn(slow, turn=4)
    assert [table.order_of_goes() for _ in range(4)] == [
        names(a, b, c, slow),
        names(b, c, a, slow),
        names(c, a, b, slow),
        names(a, b, c, slow),
    ]


@clause("go.choices", "attack.once")
def test_movement_may_be_split_around_one_attack(table):
    raider, victim = table.put(0, "a2", atk=1, spd=3), table.put(1, "b3", atk=9, hp=3)
    table.go(raider)
    table.do("move b2", "attack b3")
    assert (victim.hp, raider.hp, table.movement) == (2, 1, 2)
    assert table.legal == {"move a2", "move c2", "move b1", "end go"}


@clause("go.forced")
def test_a_go_with_nothing_left_to_do_ends_by_itself(table):
    walker, _, other = table.put(0, "a2"), table.put(1, "c4", spd=0), table.put(1, "a4")
    table.go(walker)
    table.do("move b2")
    assert table.going == other.name
    table.do("end go")
    assert table.position["turn"] == 2


@clause("board.adjacent", "move.step")
def test_steps_and_attacks_are_orthogonal_and_nothing_is_passed_through(table):
    walker = table.put(0, "c2", spd=4)
    table.put(0, "c1"), table.put(1, "c3"), table.put(1, "b3"), table.put(1, "a3")
    table.go(walker)
    assert table.legal == {"move b2", "attack c3", "end go"}


@clause("board.adjacent", "move.far-row")
@pytest.mark.parametrize(
    ("start", "end", "cost"),
    [("b2", "b1", 2), ("b3", "b4", 2), ("b1", "a1", 1), ("b4", "c4", 1), ("b1", "b2", 1), ("b2", "b3", 1)],
)
def test_only_entering_a_far_row_costs_two(table, start, end, cost):
    walker = table.put(0, start, spd=3)
    table.go(walker, movement=cost - 1)
    assert f"move {end}" not in table.legal
    table.go(walker)
    table.do(f"move {end}")
    assert (walker.space, table.movement) == (end, 3 - cost)


@clause("exp.moved", "move.step")
def test_each_space_moved_is_one_exp_even_to_and_fro(table):
    pacer = table.put(0, "b2", spd=6)
    table.go(pacer)
    table.do("move b1", "move b2", "move b1")
    assert pacer.exp == 3


@clause("end.hp", "end.scores")
def test_a_player_loses_with_their_last_hp(table):
    table.pools = [2, 0]
    hunter, _ = table.put(0, "b2", atk=2, hp=3), table.put(1, "b3", hp=2)
    table.go(hunter)
    assert table.state.scores.tolist() == [5, 2]
    table.do("attack b3")
    assert (table.state.end_reason, table.state.truncated) == ("hp", False)
    assert (table.state.returns.tolist(), table.state.scores.tolist()) == ([1, -1], [5, 0])


@clause("end.hp")
def test_unassigned_hp_keeps_a_player_in_the_game(table):
    table.pools = [0, 1]
    hunter, _ = table.put(0, "b2", atk=2), table.put(1, "b3", hp=2)
    table.go(hunter)
    table.do("attack b3", "end go")
    assert table.state.player == 1


@clause("end.draw")
def test_both_losing_their_last_hp_to_one_ability_is_a_draw(table):
    table.ability("Deal 1 piercing damage to each enemy, then deal 1 piercing damage to this creature.")
    martyr, _ = table.put(0, "a1"), table.put(1, "c4")
    table.go(martyr)
    table.do("ability 1")
    assert (table.state.end_reason, table.state.truncated, table.state.returns.tolist()) == (
        "hp",
        False,
        [0, 0],
    )


@clause("end.quiet")
@pytest.mark.parametrize(("atk", "last_turn"), [(0, 20), (1, 23)])
def test_twenty_turns_without_a_loss_truncate_the_game(table, atk, last_turn):
    poker, _ = table.put(0, "b2", atk=atk), table.put(1, "b3", hp=2)
    table.go(poker, turn=3)
    table.do("attack b3")
    while not table.state.done:
        table.do("end go")
    assert (table.state.end_reason, table.state.truncated) == ("max_quiet_turns", True)
    assert table.position["turn"] == last_turn


@clause("end.cap")
def test_the_hundredth_turn_is_the_last(table):
    ours, _ = table.put(0, "a1"), table.put(1, "c4")
    table.go(ours, turn=99, last_loss=99, last=True)
    table.do("end go", "end go")
    assert not table.state.done
    table.do("end go")
    assert (table.state.end_reason, table.state.truncated, table.position["turn"]) == ("max_turns", True, 100)


@clause("end.quiet", "end.cap")
def test_a_last_turn_that_is_also_the_twentieth_quiet_one_ends_for_being_quiet(table):
    ours, _ = table.put(0, "a1"), table.put(1, "c4")
    table.go(ours, turn=100, last_loss=80, last=True)
    table.do("end go")
    assert table.state.end_reason == "max_quiet_turns"

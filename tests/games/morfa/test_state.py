"""Morfa's state as others meet it: observed, drawn, typed by hand, and under `greedy`."""

import pytest

import overhand as oh
from tests.support import choose


def test_the_state_fits_in_four_kilobytes():
    assert oh.make("morfa").dtype.itemsize <= 4096


def test_an_observation_is_from_the_observers_seat(table):
    table.sides[1]["mana"] = 7
    table.put(1, "right", "Tough.", atk=3, hp=9, tokens=(1, 0), damage=2, mutators=["+0/+1."], exhausted=True)
    table.add(1, "hand", "Fire")
    game = table.state.game
    theirs, ours = (table.state.observe(player).view(game.observation_dtype)[0] for player in (0, 1))
    right_1, fire, hand = 16, game._cards.card("Fire").index, 0
    mine, enemy = ours["units"][0, right_1], theirs["units"][1, right_1]
    assert (ours["mana"].tolist(), theirs["mana"].tolist()) == ([7, 10], [10, 7])
    assert (mine["atk"], mine["remaining_hp"], mine["ready"], mine["keywords"].sum()) == (4, 8, 0, 1)
    assert enemy["piece"]["card"][0] == -mine["piece"]["card"][0] < 0
    assert (ours["copies"][:, hand, fire].tolist(), theirs["copies"][:, hand, fire].tolist()) == (
        [1, 0],
        [0, 1],
    )


def test_the_table_shows_totals_and_what_is_under_way(table):
    wolf = table.put(0, "right", "Ranged.", atk=3, hp=4, tokens=(1, 1), damage=2, rage=1)
    table.do("command right 1")
    text = table.state.render(0)
    assert f"right 1   {wolf.name}: ATK 4, HP 3 of 5, Ranged, rage 1 [+1/+1 in tokens]" in text
    assert text.endswith("Commanded: player 0's right 1\nNext: give an order.")


@pytest.mark.parametrize(
    ("unit", "position", "message"),
    [
        ({"damage": 5}, {}, "no remaining HP"),
        ({"text": "Evolve."}, {}, "covers another"),
        ({}, {"actions": 0}, "needs an action"),
        ({}, {"decision": "target"}, "needs a running ability"),
        ({}, {"decision": "mian"}, "Did you mean 'main'"),
    ],
)
def test_an_impossible_position_is_refused(table, unit, position, message):
    table.put(0, "left", **unit)
    table.position = position
    with pytest.raises(oh.InvalidState, match=message):
        table.do()


def test_greedy_takes_a_winning_attack_before_a_tempting_kill(table):
    table.without_pylon(1)
    table.options["obelisk_hp"] = 2
    table.put(0, "middle", atk=2)
    table.put(1, "middle", atk=30, hp=1)
    for _ in range(2):
        table.state.step(choose(table.state, "greedy"))
    assert table.state.returns.tolist() == [1, -1]


def test_greedy_beats_random():
    assert oh.match(oh.make("morfa"), "greedy", "random", games=200).score >= 0.9

"""Tetraverse's greedy policy, at moments where a sensible player has one thing to do."""

import pytest

import overhand as oh
from overhand.games.tetraverse.cards import FORMAT
from overhand.testing.samples import choose


def finish_turn(table):
    while not table.state.done and table.state.player == 0:
        table.state.step(choose(table.state, "greedy"))


def test_it_walks_into_range_and_fells_the_castle_rather_than_a_unit(table):
    table.castle(1, damage=17)
    table.put(0, "c3", "1 mana: deal 3 damage.", mobility=2)
    table.put(1, "b5", health=1, cost=9)
    finish_turn(table)
    assert table.state.returns.tolist() == [1, -1]


def test_it_takes_a_kill_over_a_wound(table):
    table.put(0, "c3", "1 mana: deal 3 damage.")
    table.put(1, "c4", cost=9)
    table.put(1, "b3", health=3)
    finish_turn(table)
    assert table.occupied == {"c3", "c4"}


@pytest.mark.parametrize(("damage", "kept"), [(0, True), (5, False)])
def test_it_keeps_a_cure_until_someone_is_hurt(table, damage, kept):
    table.put(0, "c3", status={"damage": damage})
    cure = table.hold(0, "Consumable", "Recover(4).")
    finish_turn(table)
    assert (cure in table.side(0).hand) == kept


def test_it_does_not_wall_itself_in(table):
    table.put(0, "b1", type="Tamer", mobility=0)
    table.hold(0, "Structure", copies=2)
    for _ in range(2):
        finish_turn(table)
        table.end_turns()
    assert table.occupied == {"a1", "b1"}


@pytest.mark.parametrize("deck", FORMAT.bundled_decks)
def test_each_deck_holds_its_own_and_its_games_end(deck):
    others = [other for other in FORMAT.bundled_decks if other != deck]
    tallies = [oh.simulate(oh.make("tetraverse", decks=(deck, other)), games=2000) for other in others]
    assert 0.4 < sum(tally.wins[0] for tally in tallies) / 6000 < 0.6
    assert all(tally.truncated <= 20 for tally in tallies)


def test_with_scripts_it_picks_the_mode_and_the_target_that_win(table):
    table.castle(1, damage=17)
    table.put(0, "c5", "1 mana: choose one: draw a card; or deal 3 damage.")
    table.put(1, "b5", health=1, cost=9)
    finish_turn(table)
    assert table.state.returns.tolist() == [1, -1]


def test_with_scripts_it_declines_what_only_harms_it(table):
    table.put(0, "c3", "0 mana: draw a card, then you may vanquish an allied being.", mobility=0)
    finish_turn(table)
    assert (table.occupied, len(table.side(0).hand)) == ({"c3"}, 1)

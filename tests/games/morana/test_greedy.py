"""MORANA's greedy policy, at moments where a sensible player has one thing to do."""

import pytest

import overhand as oh
from overhand.testing.samples import choose
from tests.games.morana.table import Table


def greedy_moves(table, count):
    names = []
    for _ in range(count):
        names.append(table.state.game.action_name(choose(table.state, "greedy")))
        table.do(names[-1])
    return names


def test_it_plays_its_strongest_spirit_where_that_turns_a_site():
    table = Table(turn=3)
    table.put(0, "left", "Oak", 9)
    table.put(1, "middle", "Bear", 12)
    table.put(1, "right", "Elk", 2)
    table.hold(0, "Ant", 1, cost=3)
    table.hold(0, "Wolf", 5, cost=3)
    assert greedy_moves(table, 3) == ["play Wolf", "site right", "done"]


def test_it_takes_a_clash_to_its_victim_and_picks_the_stronger():
    table = Table()
    table.put(1, "middle", "Ant", 1)
    table.put(1, "middle", "Bee", 3)
    table.charm(0, "Snare", "Clash 3.")
    assert greedy_moves(table, 5) == ["play Snare", "site middle", "done", "done", "target enemy middle 2"]


def test_it_keeps_a_charm_that_would_only_hurt_it():
    table = Table()
    table.put(0, "left", "Oak", 9)
    table.charm(0, "Quake", "Send each Spirit to Nav.")
    assert greedy_moves(table, 1) == ["done"]


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("Choose one: draw a card; or gain 2 Slava.", "mode 2"),
        ("Draw 2 cards. You may send each ally to Nav.", "decline"),
        ("You may send each enemy to Nav.", "accept"),
        ("Summon a 3-Power Wolf at a Site of your choice.", "site right"),
        ("Your opponent sacrifices an enemy.", "target ally middle 2"),
    ],
)
def test_it_answers_a_cards_question(text, answer):
    table = Table(turn=3)
    table.put(0, "left", "Oak", 9)
    table.put(1, "middle", "Bear", 12)
    table.put(1, "middle", "Ant", 1)
    table.put(1, "right", "Elk", 2)
    table.cast(text)
    assert greedy_moves(table, 1) == [answer]


def test_it_beats_random():
    assert oh.match(oh.make("morana"), "greedy", "random", games=400).score >= 0.8

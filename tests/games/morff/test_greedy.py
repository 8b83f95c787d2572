"""Morff's greedy policy, at moments where a sensible player has one thing to do."""

import pytest

from overhand.testing.samples import choose
from tests.games.morff.table import ending
from tests.support import play


@pytest.mark.parametrize(
    ("hand", "before", "expected"),
    [
        ("red 1 6 8", ("red 5", "red 2", "red 3"), "red 6"),  # the cheapest card that wins
        ("red 1 6 8", ("red 2", "red 5", "red 3"), "red 1"),  # the partner has it already
        ("red 1 4 6", ("red 7", "red 2", "red 3"), "red 1"),  # nothing wins
        ("black 2 7, green 1", ("red 7", "red 2", "red 3"), "black 2"),  # the lowest trump will do
    ],
)
def test_the_last_player_to_a_trick(hand, before, expected):
    state = ending(*(f"{card}, blue {2 * seat + 1} {2 * seat + 2}" for seat, card in enumerate(before)), hand)
    play(state, *before)
    assert state.game.action_name(choose(state, "greedy")) == expected


def test_it_leads_a_card_that_cannot_be_beaten():
    state = ending("red 8, blue 2", "red 1, blue 8", "red 2, blue 3", "red 3, blue 4")
    assert state.game.action_name(choose(state, "greedy")) == "red 8"

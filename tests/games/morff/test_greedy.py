"""Morff's greedy policy, at moments where a sensible player has one thing to do."""

import pytest

import overhand as oh
from overhand.testing.samples import actions_of, choose, replay
from tests.games.morff.table import ending
from tests.support import play, position_of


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


def trick_goes_to(state, action):
    return next(event.actor for event in state.clone().step(action, events=True) if event.kind == "trick")


@pytest.mark.parametrize("seed", range(5))
def test_as_the_last_to_play_it_wins_the_trick_for_its_team_whenever_a_card_can(seed):
    game = oh.make("morff")
    for state in list(replay(game, seed, actions_of(game, "random", seed)))[3:-1:4]:
        team = state.player % 2
        winning = [action for action in state.legal_actions() if trick_goes_to(state, action) % 2 == team]
        assert choose(state, "greedy") in (winning or state.legal_actions())


@pytest.mark.parametrize("seed", range(8))
def test_it_bids_four_with_two_high_cards_and_three_without(seed):
    state = oh.make("morff", expert=True).new(seed=seed)
    high = [card for card in position_of(state)["hands"][state.player] if card[-1] in "78"]
    assert state.game.action_name(choose(state, "greedy")) == ("bid 4" if len(high) >= 2 else "bid 3")

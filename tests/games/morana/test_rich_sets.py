"""On random sets, every position can be saved, keeps its secrets, and is observed within its ranges."""

import numpy as np
import pytest

import overhand as oh
from overhand.testing.samples import actions_of, replay
from tests.games.morana.test_random_cards import game_of, random_game
from tests.games.morana.traits import census

CROWDED = [
    "Omen: swap places with an ally, then give it +1 Power this turn. When this moves, draw a card.",
    "Omen: swap places with an ally, then wait until the end of this turn, then give it Ward.",
    "Omen: choose 2 cards for your opponent to discard.",
    "Omen: give each Spirit here +2 Power this turn, then reset the Power of the cheapest Spirit.",
    "Omen: summon a 1-Power Wisp at each Site you are losing. Vigil: your Clash values are 1 higher.",
    "Clash 1. Omen: halve the Power of an enemy at Sites you control, rounded down.",
]
"""Effects that rearrange the board or show a hand, more often than chance would have them."""


@pytest.mark.parametrize("seed", range(6))
def test_each_position_of_a_random_set(seed):
    game = random_game(seed) if seed < 4 else game_of(CROWDED)
    spec = game.observation_spec
    for state in replay(game, seed, actions_of(game, "mixed", seed)):
        assert oh.State.from_json(state.to_json()) == state
        found, listed = census(state)
        assert found == listed
        for player in 0, 1:
            seen = state.observe(player)
            assert np.all((spec.low <= seen) & (seen <= spec.high))
            world = game.load(oh.Batch.of([state.determinize(player, seed=1)]).states)[0]
            assert np.array_equal(world.observe(player), seen)


@pytest.mark.parametrize("seed", range(4))
def test_greedy_plays_a_game_out_as_it_does_a_step_at_a_time(seed):
    game = random_game(seed)
    played_out = oh.simulate(game, games=8, agent="greedy", seed=seed, threads=1)
    steps = sum(len(actions_of(game, "greedy", seed, index)) for index in range(8))
    assert played_out.decisions == steps


def test_an_action_is_about_the_card_that_it_names():
    game = oh.make("morana")
    for action, card in enumerate(game.action_cards):
        verb, _, name = game.action_name(action).partition(" ")
        assert game.cards[card]["name"] == name if verb in ("play", "reborn", "pick") else card == -1

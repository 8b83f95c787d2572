"""Random card sets from the whole vocabulary: the model agrees, and the laws hold."""

import random
from functools import cache

import pytest

import overhand as oh
from overhand.cards import CardPack
from overhand.engine.game import restore
from overhand.games.tetraverse.cards import FORMAT
from overhand.testing.samples import actions_of, replay
from tests.cards.strategies import draw_set
from tests.conformance.observations import assert_observed
from tests.games.tetraverse.traits import census
from tests.support import assert_model_agrees

every_set = pytest.mark.parametrize(
    "seed", [pytest.param(seed, marks=pytest.mark.xdist_group(f"tetraverse set {seed}")) for seed in range(6)]
)


@cache
def game_of(seed):
    cards, decks = draw_set(FORMAT, random.Random(seed))
    options = {"castle_hp": 60, "max_turns": 30}
    game = restore(
        {"game": "tetraverse", "options": options, "cards": CardPack(tuple(cards), decks).to_json()}
    )
    assert [card.abilities for card in game._cards.cards] == [card.abilities for card in cards]
    return game


@every_set
@pytest.mark.parametrize("policy", ["random", "mixed"])
def test_the_model_agrees(seed, policy):
    assert_model_agrees(game_of(seed), policy, seed)


@every_set
def test_every_position_is_valid_in_range_and_hides_what_it_should(seed):
    game = game_of(seed)
    states = list(replay(game, seed, actions_of(game, "mixed", seed)))
    batch, spec = oh.Batch.of(states), game.observation_spec
    for player in 0, 1:
        seen = game.load(batch.states).observe(player)
        assert (seen == game.load(batch.determinize(player).states).observe(player)).all()
        assert ((spec.low <= seen) & (seen <= spec.high)).all()
    asking = [state for state in states if "resolving" in state._view(None)]
    for state in states[::40] + asking[:: 1 + len(asking) // 4]:
        found, expected = census(state)
        assert found == expected
        assert_observed(state)
    last = (asking or states)[-1]
    assert oh.State.from_json(last.to_json()) == last

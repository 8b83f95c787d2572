"""The game as data: its fields' ranges, its cards and its mirror."""

import random

import numpy as np
import pytest

import overhand as oh
from tests.games.exara.random_sets import random_game, random_rows
from tests.games.exara.table import game_with

GAMES = {
    "bundled": lambda: oh.make("exara", decks=("gale", "chorus"), max_turns=12),
    "no abilities": lambda: oh.make("exara", abilities=False, max_quiet_turns=3),
    "plain 1": lambda: random_game(1, plain=True, max_turns=12),
    "plain 2": lambda: random_game(2, plain=True, max_turns=12),
}


@pytest.mark.parametrize("name", GAMES)
def test_a_mirrored_game_plays_the_same(name):
    game, rng = GAMES[name](), random.Random(0)
    (mirror,) = game.symmetries
    assert mirror.actions[game.action_id("move own far left")] == game.action_id("move own far right")
    for seed in range(6):
        state, image = game.new(seed=seed), game.new(seed=seed)
        while not state.done:
            assert np.array_equal(image.legal_mask(), state.legal_mask()[mirror.actions])
            for player in 0, 1:
                assert np.array_equal(image.observe(player), mirror.apply(state.observe(player)))
            action = rng.choice(list(image.legal_actions()))
            image.step(action)
            state.step(mirror.actions[action])
        assert (image.done, image.end_reason) == (True, state.end_reason)
        assert list(image.scores) == list(state.scores)


def test_a_set_that_depends_on_the_boards_order_has_no_mirror():
    assert random_game(0).symmetries == ()


@pytest.mark.parametrize("plain", [True, False])
@pytest.mark.parametrize("seed", range(2))
def test_observations_keep_to_their_ranges(seed, plain):
    game, rng = random_game(seed, plain=plain, max_turns=15), random.Random(seed)
    low, high = game.observation_spec.low, game.observation_spec.high
    for index in range(10):
        state = game.new(seed=index)
        while not state.done:
            seen = state.observe(state.player)
            assert ((low <= seen) & (seen <= high)).all()
            state.step(rng.choice(list(state.legal_actions())))


def test_the_description_does_not_depend_on_the_decks():
    first, second = oh.make("exara"), oh.make("exara", decks=("gale", "chorus"))
    assert dict(first.observation_spec) == dict(second.observation_spec)


def test_cards_are_numbered_alike_everywhere_when_abilities_come_first():
    rows = random_rows(0, plain=True)[::-1]
    game = game_with(rows, [[f"Beast {number}" for number in range(6)]] * 2)
    card = game.action_cards[game.action_id("place Beast 2")]
    assert game.cards[card]["name"] == "Beast 2"
    assert game.card_features[card, game.card_feature_names.index("atk3")] == rows[-3]["atk3"]
    assert game.observation_cards[game.observation_spec.names.index("zone[1, Beast 2]")] == card
    assert (game.action_cards >= 0).sum() == 9


def test_each_player_sees_both_rosters():
    game = oh.make("exara", decks=("gale", "chorus"))
    zones = [game.new(seed=0).observe(player).view(game.observation_dtype)[0]["zone"] for player in (0, 1)]
    assert zones[0].sum(axis=1).tolist() == [6, 6]
    assert np.array_equal(zones[0], zones[1][::-1])

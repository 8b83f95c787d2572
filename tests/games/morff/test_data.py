"""Morff's cards, ranges and symmetries, as a learner reads them."""

import numpy as np
import pytest

import overhand as oh
from overhand.games.morff.names import COLOURS
from overhand.testing.samples import actions_of, replay
from tests.games.morff.table import ending
from tests.games.morff.traits import OPTION_SETS
from tests.support import position_of, set_up

PLAIN = [*COLOURS, *COLOURS]
THREE_ALIKE = ["blue", "blue left", "red", "red left", "black", "black left", "green right", *["yellow"] * 3]


def test_cards_are_the_pack_and_then_the_trump_deck():
    game = oh.make("morff")
    names = [card["name"] for card in game.cards]
    assert names[40:] == game.options["trump_deck"]
    assert game.cards[14] == {"name": "red 7", "type": "playing", "colour": "red", "rank": 7}
    features = {
        name: {column: value for column, value in zip(game.card_feature_names, row, strict=True) if value}
        for name, row in zip(names, game.card_features, strict=True)
    }
    assert features["red 7"] == {"type=playing": 1, "colour=red": 1, "rank": 7}
    assert features["red left"] == {"type=trump": 1, "colour=red": 1, "pass=left": 1}
    assert features["black"] == {"type=trump": 1, "colour=black": 1}
    for action, card in enumerate(game.action_cards):
        assert game.action_name(action) == names[card] if card >= 0 else "bid" in game.action_name(action)


def test_entries_name_the_cards_of_a_hand():
    state = ending("red 7, blue 2", "red 1 2", "red 3 4", "red 5 6")
    game = state.game
    own_hand = game.observation_spec.entries("hands")[0]
    held = game.observation_cards[own_hand[state.observe(0)[own_hand] == 1]]
    assert [game.cards[card]["name"] for card in held] == ["blue 2", "red 7"]


@pytest.mark.parametrize("options", OPTION_SETS)
def test_observations_stay_in_their_ranges(options):
    game = oh.make("morff", **options)
    states = [*replay(game, 1, actions_of(game, "random", 1))]
    far_on = {"deal": 9_999, "points": [-50_000_000, 49_999_999], "options": {"deals": 10_000}}
    states.append(ending("red 1", "red 2", "red 3", "red 4", **far_on))
    seen = np.array([state.observe(player) for state in states for player in range(4)])
    assert (seen >= game.observation_spec.low).all()
    assert (seen <= game.observation_spec.high).all()


@pytest.mark.parametrize(
    ("options", "count"),
    [
        ({}, 1),
        ({"trump_deck": PLAIN}, 119),
        ({"trump_deck": THREE_ALIKE}, 5),
        ({"trump_deck": ["red"] * 10}, 23),
    ],
)
def test_colours_with_like_trump_cards_change_places(options, count):
    assert len({one.name for one in oh.make("morff", **options).symmetries}) == count


def recoloured(value, colours):
    if isinstance(value, dict):
        return {key: recoloured(part, colours) for key, part in value.items()}
    if isinstance(value, list):
        return [recoloured(part, colours) for part in value]
    return " ".join(colours.get(word, word) for word in value.split()) if isinstance(value, str) else value


def image_after(before, action, after, colours):
    """The image of `before` plays on, with the luck to turn up the image of the same trump card."""
    image = set_up(before.game, before.player, recoloured(position_of(before), colours))
    rows = oh.Batch.of([image] * 300).states.copy()
    rows["_key"] = np.arange(len(rows))
    lucks = before.game.load(rows)
    lucks.step(np.full(len(lucks), action))
    trump = recoloured(position_of(after)["trump"], colours)
    return next(state for state in lucks if position_of(state)["trump"] == trump)


@pytest.mark.parametrize("options", [{}, {"trump_deck": THREE_ALIKE, "expert": True}])
def test_a_mirrored_game_plays_the_same(options):
    game = oh.make("morff", deals=1, **options)
    actions = actions_of(game, "random", 3)
    states = list(replay(game, 3, actions))
    for symmetry in game.symmetries:
        colours = dict(pair.split(" to ") for pair in symmetry.name.split(", "))
        for before, action, after in zip(states, actions, states[1:], strict=False):
            image = image_after(before, np.argsort(symmetry.actions)[action], after, colours)
            assert (image.player, image.scores.tolist()) == (after.player, after.scores.tolist())
            assert np.array_equal(image.legal_mask(), after.legal_mask()[symmetry.actions])
            for player in range(4):
                assert np.array_equal(image.observe(player), symmetry.apply(after.observe(player)))

"""The game as data: the ranges of its observation, the cards of its actions, and its mirror."""

import json
import re

import numpy as np
import pytest

import overhand as oh
from overhand.engine.game import restore
from overhand.games.tetraverse.cards import FORMAT
from overhand.testing.samples import actions_of
from tests.games.tetraverse.table import Table

# The bundled cards whose play depends on the order of tiles, with text whose play does not.
ORDERLESS = {
    "Deep Leviathan": "Arrival, range 2: Push(1). 4 mana, range 2: deal 4 damage.",
    "Blight Toad": "Arrival, AoE: Poison(1,2). 3 mana, range 2: deal 3 damage.",
    "Veiled Spire": "1 mana: deal 1 damage.",
    "Thunder Mine": "AoE: deal 2 damage, then Stun(1).",
}


def with_texts(texts, decks=("embers", "tides")):
    data = json.loads(json.dumps(FORMAT.load(decks=decks).to_json()))
    for card in data["cards"]:
        card["text"] = texts.get(card["name"], card.get("text", ""))
    return restore({"game": "tetraverse", "cards": data})


@pytest.mark.parametrize("decks", [("embers", "tides"), ("thorns", "shades")])
def test_a_mirrored_game_plays_the_same(decks):
    game = with_texts(ORDERLESS, decks)
    [mirror] = game.symmetries
    assert game.action_name(mirror.actions[game.action_id("move own outpost a")]) == "move own outpost e"
    for seed in range(3):
        state, image = game.new(seed=seed), game.new(seed=seed)
        for action in actions_of(game, "mixed", seed):
            assert sorted(mirror.actions[image.legal_actions()]) == sorted(state.legal_actions())
            state.step(action)
            image.step(int(mirror.actions[action]))
            for player in 0, 1:
                assert np.array_equal(mirror.apply(state.observe(player)), image.observe(player))
        assert (image.done, image.returns.tolist()) == (True, state.returns.tolist())


@pytest.mark.parametrize("card", ORDERLESS)
def test_no_mirror_is_listed_if_a_card_goes_by_tile_order(card):
    assert with_texts({name: text for name, text in ORDERLESS.items() if name != card}).symmetries == ()


def test_an_area_of_push_tells_left_from_right():
    ends = []
    for caster, near, far in ("b3", "c3", "d3"), ("d3", "c3", "b3"):
        table = Table()
        table.put(0, caster, "0 mana, range 2, AoE: Push(1).")
        table.put(1, near)
        table.put(1, far)
        table.do(f"cast 1 {caster}")
        ends.append(near in table.occupied)
    assert ends == [True, False]


def test_the_ranges_follow_from_the_cards(table):
    table.put(0, "a1", "1 mana: Burn(4,2), then Stun(3).", health=30, mobility=2, dexterity=2)
    table.hold(0, "Equipment", "+5 Health. +1 Mobility.")
    spec = table.state.game.observation_spec
    highs = {"health": 40, "steps": 4, "burn": 4, "burn_turns": 2, "stun": 3, "poison": 0, "stealth": 0}
    assert {name: spec[name].high for name in highs} == highs


def test_an_action_that_names_a_card_is_about_it(table):
    table.hold(0, "Equipment", "1 mana: discard a card.", name="Rake")
    game = table.state.game
    cards = [game.cards[index]["name"] if index >= 0 else None for index in game.action_cards]
    for action, card in enumerate(cards):
        named = re.fullmatch("(?:play|use|pick) (.+)", game.action_name(action))
        assert card == (named and named[1])
    assert cards.count("Rake") == 3


def test_the_layout_does_not_depend_on_the_decks():
    first, second = oh.make("tetraverse"), oh.make("tetraverse", decks=("thorns", "shades"))
    assert dict(first.observation_spec) == dict(second.observation_spec)
    assert (first.observation_dtype, first.num_actions) == (second.observation_dtype, second.num_actions)

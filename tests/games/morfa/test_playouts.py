"""The playouts, and decks with more different cards than the shortcuts cover."""

import random

import numpy as np
import pytest

import overhand as oh
from overhand.agents.policies import native_policy
from overhand.engine.internals import rows_of
from overhand.games.morfa.cards import FORMAT
from tests.games.morfa.test_random_cards import game_of, random_set
from tests.support import assert_model_agrees

pytestmark = pytest.mark.filterwarnings("ignore:These decks might reach")
ELEMENTS = dict.fromkeys(("Sal", "Cinder", "Brine", "Loam", "Gale"), 2)


def game_of_many_kinds():
    """Every bundled card, after enough others that half of them lie beyond a deck's first 64."""
    cards = [card.to_json() for card in FORMAT.read_cards()]
    names = [card["name"] for card in cards if card["type"] != "Element"]
    idle = [{"name": f"Ox {n}", "type": "Creature", "cost": 1, "atk": 1, "hp": 1} for n in range(25)]
    main = dict.fromkeys([*names[6:], *(card["name"] for card in idle)], 1) | ELEMENTS
    deck = {"library": dict.fromkeys(names[:6], 1), "main": main}
    return oh.make("morfa", cards=idle + cards, decks=(deck, deck), max_turns=80)


@pytest.mark.parametrize("policy", ["random", "greedy"])
@pytest.mark.parametrize("wide", [False, True])
def test_a_playout_is_the_game_that_single_steps_give(policy, wide):
    game = game_of(random_set(random.Random(3)), 0) if wide else game_of_many_kinds()
    batch = game.batch(24, seed=5)
    keys = rows_of(batch).view(game.dtype)["_key"].ravel().copy()
    native, decisions = native_policy(game, policy, blind=False), np.zeros(len(batch), np.int64)
    while not batch.done.all():
        actions = native.choose(rows_of(batch), keys, decisions)
        batch.step(actions)
        decisions += actions >= 0
    assert oh.simulate(game, games=24, agent=policy, seed=5, threads=1).decisions == decisions.sum()


def test_the_model_agrees_on_decks_of_many_different_cards():
    assert_model_agrees(game_of_many_kinds(), "mixed", 0, max_steps=250)

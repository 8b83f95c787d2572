"""The engine against the model, beyond the bundled decks that the conformance suite plays."""

import json
import random
from collections import deque
from functools import cache

import pytest
from hypothesis import HealthCheck, Phase, given, settings

import overhand as oh
from overhand.games.morfa.cards import FORMAT, PLAIN_KEYWORDS
from tests.cards.strategies import card_packs, write_pack
from tests.models.morfa import Model
from tests.models.morfa_pieces import Piece, Unit
from tests.support import assert_model_agrees, legal_names, position_of, set_up

KEYWORDS = ["Armor 2", "Swift", *(keyword.outline for keyword in PLAIN_KEYWORDS)]
NONE = "Swift"
"""A keyword that does nothing on the field."""


def game_with(cards, decks, **options):
    saved = {"game": "morfa", "options": options, "cards": {"format": 1, "cards": cards, "decks": decks}}
    return oh.State.from_json(json.dumps({**saved, "player": 0, "position": {"players": [{}, {}]}})).game


@cache
def keyword_game():
    """Decks with a 3/5 creature named after each keyword."""
    cards = [
        {"name": name, "type": "Creature", "cost": 1, "atk": 3, "hp": 5, "text": name} for name in KEYWORDS
    ]
    cards.append({"name": "Nerves", "type": "Mutator", "cost": 1, "text": "Counter-attack."})
    cards += [{"name": name, "type": "Element", "cost": 0} for name in ("Sal", "Ore")]
    main = dict.fromkeys([*KEYWORDS, "Nerves"], 3)
    decks = [
        {"main": main | {"Ore": 6}, "library": {"Sal": 6}},
        {"main": main | {"Ore": 5}, "library": {"Sal": 6}},
    ]
    return game_with(cards, decks)


def skirmish(*sides, damage=0, nerves=False):
    """The engine and the model with these creatures in the middle, and player 1 about to attack."""
    game = keyword_game()
    card = game._cards.card
    draws = [oh.Event("draw", player, "Ore", None, 0, (0, 1)) for player in [0] * 4 + [1] * 5]
    model = Model(game.options | {"version": game.version}, game._cards, deque(draws))
    for player, names in enumerate(sides):
        for space, name in enumerate(names, 1):
            attached = ((0, card("Nerves")),) * (nerves and (player, space) == (0, 1))
            for used in card(name), *(mutator for _, mutator in attached):
                model.sides[player].deck.remove(used)
            piece = Piece(card(name), attached=attached)
            model.units.append(Unit(player, "middle", f"middle {space}", piece, damage=damage))
    return set_up(game, 0, model.position()), model


@pytest.mark.parametrize("attacker", KEYWORDS)
def test_the_model_agrees_on_every_pair_of_keywords(attacker):
    for defender in KEYWORDS:
        for state, model in (
            skirmish([defender], [attacker], damage=1),
            skirmish([defender], [attacker], damage=3, nerves=True),
            skirmish([defender, NONE], [attacker, NONE], nerves=True),
            skirmish([NONE, defender], [NONE, attacker], nerves=True),
            skirmish([defender, "Servant"], [attacker, "Servant"], damage=2),
        ):
            script = ["end turn", "command middle 1"]
            while script or model.decision != "main":
                # In order of name, attacks come before moves and Servants before passing.
                name = script.pop(0) if script else min(model.legal_actions())
                state.step(state.game.action_id(name))
                model.step(name, deque())
                assert legal_names(state) == model.legal_actions(), (defender, name)
            assert position_of(state) == model.position(), defender


@settings(
    max_examples=6,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
    phases=[Phase.generate],  # Shrinking a set that fails would play whole games for minutes.
)
@given(card_packs(FORMAT))
def test_the_model_agrees_on_random_card_sets(tmp_path_factory, pack):
    game = oh.make("morfa", rally_pays="all", **write_pack(FORMAT, pack, tmp_path_factory.mktemp("cards")))
    for seed, policy in enumerate(("random", "greedy", "mixed")):
        assert_model_agrees(game, policy, seed, max_steps=250)


def test_the_model_agrees_on_decks_of_120_with_tangled_elemental_costs():
    """Random sets seldom have enough Elements and Sources to choose from, or over 64 different cards."""
    rng, elements = random.Random(1), ["Sal", "Air", "Earth", "Fire"]
    cards = [
        {
            **{"name": f"Beast {number}", "type": "Creature", "cost": 0, "atk": 1, "hp": 3},
            "elements": ", ".join(rng.choices(elements, k=number % 5)),
            "text": rng.choice(["Source.", "Source. Exhausted: draw 1 card.", "Source. Servant. Leader."]),
        }
        for number in range(96)
    ]
    deck = {"main": {card["name"]: 1 for card in cards[6:]} | dict.fromkeys(elements, 6)}
    deck["library"] = {card["name"]: 1 for card in cards[:6]}
    cards += [{"name": name, "type": "Element", "cost": 0} for name in elements]
    game = game_with(cards, [deck, deck], max_turns=60)
    for seed, policy in enumerate(("random", "mixed")):
        assert_model_agrees(game, policy, seed)

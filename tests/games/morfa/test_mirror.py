"""The two seats are mirror images."""

import json
import random
import re

import numpy as np
import pytest

import overhand as oh
from overhand.testing.samples import choose
from tests.games.morfa.test_random_cards import game_of, random_set
from tests.support import clause, position_of

PLAYER_KEYS = ("player", "owner", "turn_player")
SPOT = re.compile(r"(left|middle|right)( [1-8])?|obelisk|pylon")


def mirrored(value, key=None):
    """Part of a position with the players in each other's seats."""
    if isinstance(value, dict):
        return {mirrored(name): mirrored(inner, name) for name, inner in value.items()}
    if isinstance(value, list):
        if len(value) == 2 and isinstance(value[0], int) and isinstance(value[1], str):
            return [1 - value[0], mirrored(value[1])]
        return [
            mirrored(inner) for inner in (value[::-1] if key in ("players", "_draws", "_totals") else value)
        ]
    if isinstance(value, str) and SPOT.fullmatch(value):
        return re.sub("left|right", lambda side: "right" if side[0] == "left" else "left", value)
    if isinstance(value, str) and value.startswith("turn of "):
        return f"turn of {1 - int(value[-1])}"
    return 1 - value if key in PLAYER_KEYS else value


def image_of(state):
    saved = json.loads(state.to_json())
    position, decision = saved["position"], saved["position"]["decision"]
    left = (position["_ability"] or {}).pop("left", 0)  # a count, and no field
    saved["position"] = position = mirrored(position)
    if left:
        position["_ability"]["left"] = left
    for name in {"destination": ["origin"], "advance": ["origin", "destination"]}.get(decision, ()):
        position["_action"][name] = 2 - position["_action"][name]
    saved["cards"]["decks"].reverse()
    saved["player"] = 1 - saved["player"]
    return oh.State.from_json(json.dumps(saved))


def assert_mirrors(game, steps):
    """Each player's draws have a stream of their own, so the image is made afresh after a draw."""
    (symmetry,), state = game.symmetries, game.new(seed=1)
    image = image_of(state)
    for decisions in range(steps):
        assert (image.legal_mask() == state.legal_mask()[symmetry.actions]).all()
        action = choose(state, "greedy" if decisions % 4 else "random", decisions=decisions)
        events = state.step(action, events=True)
        image.step(np.flatnonzero(symmetry.actions == action)[0])
        drew = any(event.kind == "draw" for event in events)
        if state.done:
            assert drew or (image.returns.tolist(), image.end_reason) == (
                state.returns.tolist()[::-1],
                state.end_reason,
            )
            return
        if drew:
            image = image_of(state)
        for player in 0, 1:
            assert (image.observe(1 - player) == symmetry.apply(state.observe(player))).all(), decisions


@clause("table.mirror")
@pytest.mark.parametrize("decks", [("cinder", "loam"), ("brine", "gale")])
def test_a_mirrored_game_of_the_bundled_decks_plays_the_same(decks):
    assert_mirrors(oh.make("morfa", decks=decks), 200)


@clause("table.mirror")
@pytest.mark.parametrize("seed", range(2))
def test_a_mirrored_game_of_random_cards_plays_the_same(seed):
    assert_mirrors(game_of(random_set(random.Random(seed)), seed), 150)


@clause("table.mirror", "version.one")
@pytest.mark.parametrize(("version", "first"), [(1, 0), (2, 1)])
def test_the_turn_players_triggers_are_listed_first(table, version, first):
    table.head.update(rules_version=version, player=1)
    table.attack(
        table.put(1, "left", "Kill: gain 1 mana.", atk=9), table.put(0, "left", "Defeat: gain 1 mana.")
    )
    assert position_of(table.state)["waiting"][0]["player"] == first
    assert len(table.state.game.symmetries) == version - 1

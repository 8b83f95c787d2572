"""What a network shares between a table's places, and what an action finds at its own."""

import numpy as np
import pytest

import overhand as oh
from overhand.agents.network.network import network_of
from overhand.agents.network.wiring import Wiring
from tests.agents.network.support import amounts, blank_weights, mid_game, random_network


def positions(id):
    game = oh.make(id)
    batch = mid_game(game, rows=256, steps=100)
    return game, batch.observe(), batch.legal_mask()


def priors_with_one_head(game, head, bias, seen, legal):
    wiring = Wiring(game)
    weights = blank_weights(wiring)
    weights["actions"][wiring.names["actions"].index(head), -1] = bias
    return network_of(game, weights, {}, wiring)(seen, legal)[0]


def softmax(logits, legal):
    odds = np.exp(logits) * legal
    return odds / odds.sum(axis=1, keepdims=True)


def test_the_slots_of_a_site_are_alike():
    game, seen, legal = positions("morana")
    spec, swapped = game.observation_spec, seen.copy()
    for path in spec:
        if spec.entries(path).shape[:3] == (2, 3, 4):
            swapped[:, spec.entries(path)] = seen[:, spec.entries(path)[:, :, ::-1]]
    net = random_network("morana")
    assert (swapped != seen).any()
    assert net(swapped, legal)[1].tolist() == net(seen, legal)[1].tolist()


def test_an_action_is_judged_by_the_unit_at_its_place():
    game, seen, legal = positions("morfa")
    atk, ready = (seen[:, game.observation_spec.entries(f"units.{path}")[0]] for path in ("atk", "ready"))
    spaces = [f"{field} {space}" for field in ("left", "middle", "right") for space in range(1, 9)]
    logits = np.zeros(legal.shape)
    logits[:, [game.action_id(f"command {space}") for space in spaces]] = 0.5 * (atk * ready)[:, :24]
    assert (logits * legal).max() >= 1
    priors = priors_with_one_head(game, "command: units.atk[0] apart", 0.5, seen, legal)
    assert priors == pytest.approx(softmax(logits, legal), abs=0.002)


def test_and_by_whose_that_is():
    game, seen, legal = positions("tetraverse")
    first = game.action_id("choose own outpost a")
    logits = np.zeros(legal.shape)
    logits[:, first : first + 30] = seen[:, game.observation_spec.entries("owner")] == -1
    assert ((logits * legal).any(axis=1) & (legal.sum(axis=1) > 1)).any()
    priors = priors_with_one_head(game, "choose: owner[0]=-1", 1, seen, legal)
    assert priors == pytest.approx(softmax(logits, legal), abs=0.002)


def test_the_other_players_counts_have_rows_of_their_own():
    game, seen, legal = positions("exara")
    atk, owner = (seen[:, game.observation_spec.entries(path)[4]] for path in ("atk", "owner"))
    assert set(owner) == {-1, 0, 1}
    assert (amounts(game, "atk[own near middle, 0]", seen, legal) == atk * (owner == 1)).all()
    assert (amounts(game, "atk[own near middle, 0] apart", seen, legal) == atk * (owner == -1)).all()


def test_the_acting_place_is_seen_again_wherever_it_is():
    game, seen, legal = positions("exara")
    atk, active = (seen[:, game.observation_spec.entries(path)] for path in ("atk", "active"))
    assert active.any(axis=0).sum() > 3
    assert (amounts(game, "atk[0] in focus", seen, legal) == (atk * active).sum(axis=1)).all()

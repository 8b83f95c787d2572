"""What a network shares between a table's places, and what an action finds at its own."""

import numpy as np
import pytest

import overhand as oh
from overhand.agents.network.network import network_of
from overhand.agents.network.reading import read
from overhand.agents.network.weights import row_names, shapes
from overhand.agents.network.wiring import Wiring
from tests.agents.network.support import mid_game, random_network


def blank_weights(wiring):
    lengths = {name: len(rows) for name, rows in row_names(wiring).items()}
    return {name: np.zeros(shape, np.float32) for name, shape in shapes(lengths, (128, 128)).items()}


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


def amounts(game, row, seen, legal):
    """How many times each position adds in a row of the first layer."""
    wiring = Wiring(game)
    found = read(wiring.wires(blank_weights(wiring)["row_exponents"]), seen, legal)
    owners = np.repeat(np.arange(len(seen)), found.change_counts)
    counted = found.changes["amount"] * (found.changes["row"] == wiring.names["rows"].index(row))
    return np.bincount(owners, counted, len(seen))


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


def test_and_by_those_around_it():
    game, seen, legal = positions("tetraverse")
    rows = ["own outpost", "own auxiliary", "own frontline", "enemy frontline", "enemy auxiliary"]
    board = np.array([[f"{row} {column}" for column in "abcde"] for row in (*rows, "enemy outpost")])
    actions = np.vectorize(lambda tile: game.action_id(f"choose {tile}"))(board)
    owners = seen[:, game.observation_spec.entries("owner")][:, actions - actions.min()]
    enemies = np.pad(owners == -1, ((0, 0), (1, 1), (1, 1))).astype(int)
    logits = np.zeros(legal.shape)
    logits[:, actions] = (
        enemies[:, :-2, 1:-1] + enemies[:, 2:, 1:-1] + enemies[:, 1:-1, :-2] + enemies[:, 1:-1, 2:]
    )
    assert (logits * legal).max() >= 2
    priors = priors_with_one_head(game, "choose: owner[0] 1 away=-1", 1, seen, legal)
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

"""Networks with random weights, and positions to try them on."""

from functools import cache

import numpy as np

import overhand as oh
from overhand.agents.network.network import network_of
from overhand.agents.network.reading import read
from overhand.agents.network.weights import row_names, shapes
from overhand.agents.network.wiring import Wiring
from overhand.learning.starting import fresh_weights


def opinionated_weights(game, wiring, widths=(256, 128), seed=0):
    """Fresh weights play at even odds and value everything at 0. These do not, and every row counts."""
    rng = np.random.default_rng(seed)
    weights = fresh_weights(game, wiring, widths, rng)
    for name, spread in {"rows": 0.02, "actions": 0.1, "action_roles": 0.05, "value": 0.04}.items():
        weights[name] += rng.normal(0, spread, weights[name].shape).astype(np.float32)
    weights["actions"][game.num_actions :] /= 5  # dozens of these heads add up in one action's score
    return weights


@cache
def random_network(id, widths=(256, 128)):
    game = oh.make(id)
    wiring = Wiring(game)
    return network_of(game, opinionated_weights(game, wiring, widths), {}, wiring)


def mid_game(game, rows=64, steps=40):
    batch = game.batch(rows, seed=3)
    for step in range(steps):
        batch.step(oh.act(batch, "greedy" if step % 4 else "random"), where=np.arange(rows) % steps >= step)
        batch.reset(where=batch.done)
    return batch


def blank_weights(wiring):
    lengths = {name: len(rows) for name, rows in row_names(wiring).items()}
    return {name: np.zeros(shape, np.float32) for name, shape in shapes(lengths, (128, 128)).items()}


def amounts(game, row, seen, legal):
    """How many times each position adds in a row of the first layer."""
    wiring = Wiring(game)
    found = read(wiring.wires(blank_weights(wiring)["row_exponents"]), seen, legal)
    owners = np.repeat(np.arange(len(seen)), found.change_counts)
    counted = found.changes["amount"] * (found.changes["row"] == wiring.names["rows"].index(row))
    return np.bincount(owners, counted, len(seen))

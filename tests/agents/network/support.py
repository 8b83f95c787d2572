"""Networks with random weights, and positions to try them on."""

import re
import zlib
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


def input_checksums(game):
    """For each field and hint: a checksum of the rows and heads that some positions use, by their names."""
    wiring, batch = Wiring(game), mid_game(game, rows=100, steps=100)
    found = read(wiring.wires(blank_weights(wiring)["row_exponents"]), batch.observe(), batch.legal_mask())
    symbols = ["", *wiring.names["cards"], *wiring.names["symbols"]]
    positions = np.repeat(np.arange(len(batch)), found.change_counts)
    used = [
        (wiring.names["rows"][row], position, symbols[symbol], amount)
        for position, (row, symbol, amount) in zip(positions.tolist(), found.changes.tolist(), strict=True)
    ]
    terms = (part.tolist() for part in (found.terms.actions(), *found.terms))
    used += [
        (
            wiring.names["actions"][head] if eighths else f"own={wiring.names['actions'][head]}",
            action,
            "",
            eighths,
        )
        for action, head, eighths in zip(*terms, strict=True)
    ]
    checksums = {}
    for term in sorted(used):
        field = re.split(r"[\[=]| bit", term[0].rpartition(": ")[2])[0]
        checksums[field] = zlib.crc32(repr(term).encode(), checksums.get(field, 0))
    return checksums

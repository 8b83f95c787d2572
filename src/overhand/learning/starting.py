"""The weights that a run starts from."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from overhand.agents.acting import act
from overhand.agents.network.reading import read
from overhand.agents.network.weights import MOST_EXPONENT, Weights, row_names, shapes
from overhand.agents.network.wiring import Wiring
from overhand.engine.game import Game
from overhand.engine.observations import WIDE_BASE

_GAMES, _STEPS, _EVERY = 48, 400, 7
_SPREADS = {
    "roles": 0.3,
    "symbols": 0.15,
    "traits": 0.05,
    "action_gates": 0.1,
    "action_traits": 0.02,
}
_ROW_SPREAD, _GATE_SPREAD = 0.05, 0.3
_FIRST_BIAS = 0.2


def fresh_weights(game: Game, wiring: Wiring, widths: Sequence[int], rng: np.random.Generator) -> Weights:
    """Random weights that start every action at even odds, scaled to the numbers that the game shows.

    A row for something that a sample of play never shows starts as zeros, and so costs nothing to store.
    """
    lengths = {name: len(rows) for name, rows in row_names(wiring).items()}
    weights = {name: np.zeros(shape, np.float32) for name, shape in shapes(lengths, widths).items()}
    seen, legal = _sample_of_play(game, int(rng.integers(2**63)))
    for path, field in game.observation_spec.items():
        if field.kind == "count":
            numbers = seen[:, game.observation_spec.entries(path).reshape(-1)].astype(np.float64)
            numbers = numbers[:, ::2] + WIDE_BASE * numbers[:, 1::2] if field.wide else numbers
            weights["row_exponents"][wiring.field_rows[path]] = _exponent(numbers)
            weights["row_exponents"][wiring.focus_rows.get(path, [])] = _exponent(numbers)
    weights["trait_exponents"][:] = [_exponent(column) for column in wiring.traits.T]

    for name, spread in _SPREADS.items():
        weights[name][:] = rng.normal(0, spread, weights[name].shape)
    for rows in wiring.field_rows.values():
        weights["rows"][rows] = _ROW_SPREAD * _alike_nearby(rows.shape, widths[0], rng)
    for own in (*wiring.focus_rows.values(), list(wiring.hint_rows)):
        weights["rows"][own] = rng.normal(0, _ROW_SPREAD, (len(own), widths[0]))
    changes = read(wiring.wires(weights["row_exponents"]), seen, legal).changes
    shown = np.bincount(changes["row"], minlength=lengths["rows"]) > 0
    shown[wiring.card_rows.rows] = False  # these start with what their card's features give them
    weights["rows"] *= (shown * np.where(wiring.is_gate, _GATE_SPREAD / _ROW_SPREAD, 1))[:, None]
    for name in "traits", "action_traits":
        weights[name] *= np.reshape(wiring.traits.any(axis=0), (-1, 1))
    if not wiring.traits.any():
        weights["cards"][:] = rng.normal(0, _SPREADS["symbols"], weights["cards"].shape)
    weights["bias"] += _FIRST_BIAS
    for layer, inputs in enumerate(widths[:-1]):
        weights[f"layer_{layer}"][:] = rng.normal(0, (2 / inputs) ** 0.5, weights[f"layer_{layer}"].shape)
    return weights


def _sample_of_play(game: Game, seed: int) -> tuple[NDArray[np.int8], NDArray[np.bool_]]:
    """Observations and masks from games of `greedy` with some random moves."""
    batch, seen, legal = game.batch(_GAMES, seed=seed), [], []
    for step in range(_STEPS):
        if step % _EVERY == 0:
            seen.append(batch.observe())
            legal.append(batch.legal_mask())
        batch.step(act(batch, "greedy" if step % 5 else "random", seed=step, threads=1))
        batch.reset(where=batch.done)
    return np.concatenate(seen), np.concatenate(legal)


def _alike_nearby(shape: tuple[int, ...], width: int, rng: np.random.Generator) -> NDArray[np.float64]:
    """Random rows that are alike along a field's later axes, so that units begin as sums over a zone."""
    *axes, parts = shape
    if len(axes) < 2:
        return rng.normal(size=(*shape, width))
    own = rng.normal(size=(*shape, width))
    shared = [
        rng.normal(size=(*axes[:kept], *[1] * (len(axes) - kept), parts, width))
        for kept in range(1, len(axes))
    ]
    return np.asarray((0.5 * own + sum(shared)) / (0.25 + len(shared)) ** 0.5)


def _exponent(numbers: NDArray[np.floating]) -> int:
    """The power of 2 that is nearest to a typical size of those that are not 0."""
    if not numbers.any():
        return 0
    return int(np.clip(np.rint(np.log2(np.mean(numbers[numbers != 0] ** 2)) / 2), 0, MOST_EXPONENT))

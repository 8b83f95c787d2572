"""A network's weights by name, and the tables that they add up to for one card set."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from overhand.agents.network.wiring import FINEST_EXPONENT, Wiring
from overhand.engine.index_maps import places_of

Weights = dict[str, NDArray[Any]]

FIRST_LAYER = {"rows": "rows", "roles": "roles", "symbols": "symbols", "cards": "cards", "traits": "traits"}
"""Each weight that has rows as wide as the first layer, with the axis of `Wiring.names` that they follow."""
HEADS = {
    "actions": "actions",
    "action_roles": "action_roles",
    "action_gates": "action_roles",
    "action_cards": "cards",
    "action_traits": "traits",
}
"""Likewise for rows that are as wide as the last layer and a bias."""
EXPONENTS = {"row_exponents": "rows", "trait_exponents": "traits"}
"""A number for each row, which is not trained: its input is divided by 2 to this power."""
AXES = FIRST_LAYER | HEADS | EXPONENTS

MOST_EXPONENT = 14


class Tables(NamedTuple):
    """All that evaluating a position reads."""

    rows: NDArray[Any]
    symbols: NDArray[Any]
    bias: NDArray[Any]
    layers: Sequence[tuple[NDArray[Any], NDArray[Any]]]
    heads: NDArray[Any]
    """A row for each action and then one for the value, each ending in its bias."""


def shapes(lengths: Mapping[str, int], widths: Sequence[int]) -> dict[str, tuple[int, ...]]:
    """Of every weight, given how many rows each of `AXES` has."""
    found: dict[str, tuple[int, ...]] = {"bias": (widths[0],), "value": (widths[-1] + 1,)}
    found |= {name: (lengths[name], widths[0]) for name in FIRST_LAYER}
    found |= {name: (lengths[name], widths[-1] + 1) for name in HEADS}
    found |= {name: (lengths[name],) for name in EXPONENTS}
    for layer, width in enumerate(widths[1:]):
        found |= {f"layer_{layer}": (width, widths[layer]), f"bias_{layer}": (width,)}
    return found


def widths_of(weights: Mapping[str, Any]) -> tuple[int, ...]:
    depth = sum(name.startswith("layer_") for name in weights)
    return (len(weights["bias"]), *(len(weights[f"bias_{layer}"]) for layer in range(depth)))


def row_names(wiring: Wiring) -> dict[str, Sequence[str]]:
    return {name: wiring.names[axis] for name, axis in AXES.items()}


def realigned(weights: Weights, names: Mapping[str, Sequence[str]], wiring: Wiring) -> Weights:
    """Weights whose rows have these names, in the order of a wiring. A row that is new is zeros."""
    moved = dict(weights)
    for name, wanted in row_names(wiring).items():
        with_zeros = np.concatenate([weights[name], np.zeros((1, *weights[name].shape[1:]), np.float16)])
        moved[name] = with_zeros[places_of(wanted, names[name])]
    return moved


def row_scales(weights: Weights) -> NDArray[np.float32]:
    """What is left of each row's exponent for its weights to take."""
    return _halvings(np.minimum(weights["row_exponents"], FINEST_EXPONENT))


def scaled_traits(weights: Weights, wiring: Wiring) -> NDArray[np.float32]:
    return wiring.traits * _halvings(weights["trait_exponents"])


def _halvings(exponents: NDArray[Any]) -> NDArray[np.float32]:
    return np.asarray(np.ldexp(1.0, -exponents.astype(int)), np.float32)


def tables_of(weights: Weights, wiring: Wiring) -> Tables:
    """As `TorchNetwork.tables`. Sums of 16-bit floats are exact in 64 bits, so every machine agrees."""
    exact = {name: array.astype(np.float64) for name, array in weights.items()}
    traits = scaled_traits(weights, wiring).astype(np.float64)
    cards = exact["cards"] + traits @ exact["traits"]
    about = wiring.card_rows
    exact["rows"][about.rows] += exact["roles"][about.roles] * cards[about.cards]

    played = exact["action_cards"] + traits @ exact["action_traits"]
    about = wiring.card_actions
    gated = exact["action_gates"][about.roles] * played[about.cards]
    exact["actions"][about.rows] += exact["action_roles"][about.roles] + gated
    return Tables(
        exact["rows"],
        np.vstack([np.ones_like(exact["bias"]), cards, exact["symbols"]]),
        exact["bias"],
        [(exact[f"layer_{i}"], exact[f"bias_{i}"]) for i in range(len(widths_of(weights)) - 1)],
        np.vstack([exact["actions"], exact["value"]]),
    )

"""The first layer and the legal actions' scores of some samples, with their gradients.

On a CPU the core works these out, many times faster than PyTorch can. Elsewhere PyTorch does.
"""

from __future__ import annotations

from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from overhand._core.learning import FirstLayer, Scoring
from overhand.agents.network.in_torch import TorchNetwork
from overhand.agents.network.rounding import MOST_ACTIVATION
from overhand.learning.experience import Samples

_ROUND_COUNT = 128
"""Samples are padded to a multiple of this. PyTorch compiles and keeps code for each shape of a product."""


def natively(module: TorchNetwork, samples: Samples) -> tuple[Tensor, Tensor]:
    """The logit of each legal action of each sample, and the samples' values."""
    rows, symbols, heads = module.tables()
    first = _FirstLayer.apply(rows, symbols, module.weights["bias"], module.scales, samples)  # type: ignore[no-untyped-call]
    last = module.later_layers(first)
    scores = _Scores.apply(heads, last, samples)  # type: ignore[no-untyped-call]
    return module.action_scores(scores, samples.terms), module.values(last)[: len(samples.records)]


def on_any_device(module: TorchNetwork, samples: Samples) -> tuple[Tensor, Tensor]:
    """The same."""
    rows, symbols, heads = module.tables()
    is_new = samples.records["is_new"].astype(bool)
    starts = torch.tensor(np.flatnonzero(is_new)[np.cumsum(is_new) - 1], device=rows.device)
    steps = module.term_sums(rows, symbols, samples.offsets("changes"), samples.changes)
    running = steps.double().cumsum(0)  # over all episodes, so that floats would lose the small terms
    sums = (running - (running - steps).index_select(0, starts)).float() + module.weights["bias"]
    last = module.later_layers(functional.hardtanh(sums, 0, MOST_ACTIVATION))
    scores = module.head_scores(heads, last, samples.terms, samples.records["terms"])
    return module.action_scores(scores, samples.terms), module.values(last)


class _FirstLayer(torch.autograd.Function):
    @staticmethod
    def forward(
        ctx: Any, rows: Tensor, symbols: Tensor, bias: Tensor, scales: Tensor, samples: Samples
    ) -> Tensor:
        count = len(samples.records)
        activations = rows.new_empty(count + -count % _ROUND_COUNT, len(bias))
        activations[count:] = 0
        ctx.shapes = rows.shape, symbols.shape, bias.shape
        ctx.layer = FirstLayer(
            samples.offsets("changes"),
            samples.records["is_new"].astype(np.uint8),
            samples.changes,
            _array(rows),
            _array(symbols),
            _array(scales),
            _array(bias),
            MOST_ACTIVATION,
            _array(activations),
        )
        ctx.layer.forward()
        return activations

    @staticmethod
    def backward(ctx: Any, gradients: Tensor) -> tuple[Tensor | None, ...]:
        found = [torch.zeros(shape) for shape in ctx.shapes]
        ctx.layer.backward(_array(gradients), *map(_array, found))
        return *found, None, None


class _Scores(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, heads: Tensor, last: Tensor, samples: Samples) -> Tensor:
        scores = last.new_empty(len(samples.heads))
        ctx.shapes = heads.shape, last.shape
        ctx.scoring = Scoring(samples.offsets("terms"), samples.heads, _array(heads), _array(last))
        ctx.scoring.forward(_array(scores))
        return scores

    @staticmethod
    def backward(ctx: Any, gradients: Tensor) -> tuple[Tensor | None, ...]:
        heads, last = torch.zeros(ctx.shapes[0]), torch.empty(ctx.shapes[1])
        last[-_ROUND_COUNT:] = 0
        ctx.scoring.backward(_array(gradients), _array(heads), _array(last))
        return heads, last, None


def _array(tensor: Tensor) -> Any:
    return tensor.detach().contiguous().numpy()

"""A network as a PyTorch module, for training."""

from __future__ import annotations

from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn import functional

from overhand.agents.network.inputs import checked_inputs
from overhand.agents.network.reading import Terms, read
from overhand.agents.network.rounding import MOST_ACTIVATION, MOST_DENSE_WEIGHT
from overhand.agents.network.weights import EXPONENTS, Weights, row_scales, scaled_traits, widths_of
from overhand.agents.network.wiring import CHANGE, Wiring
from overhand.engine.game import Game


class TorchNetwork(nn.Module):
    """`logits, values = module(observations, masks)`, with a logit of -inf for an illegal action."""

    scales: Tensor
    traits: Tensor
    card_rows: Tensor
    card_actions: Tensor

    def __init__(self, game: Game, wiring: Wiring, weights: Weights) -> None:
        super().__init__()
        self._game, self._wiring = game, wiring
        self._exponents = {name: weights[name] for name in EXPONENTS}
        self._wires = wiring.wires(weights["row_exponents"])
        self._depth = len(widths_of(weights)) - 1
        trained = {name: array for name, array in weights.items() if name not in EXPONENTS}
        self.weights = nn.ParameterDict(
            {name: torch.tensor(array).float() for name, array in trained.items()}
        )
        constants = {
            "scales": row_scales(weights),
            "traits": scaled_traits(weights, wiring),
            "card_rows": np.array(wiring.card_rows),
            "card_actions": np.array(wiring.card_actions),
        }
        for name, array in constants.items():
            self.register_buffer(name, torch.tensor(array), persistent=False)

    def forward(self, observations: Any, masks: Any) -> tuple[Tensor, Tensor]:
        """Both are arrays or tensors, of the shapes (rows, observation_size) and (rows, num_actions)."""
        seen, legal = checked_inputs(self._game, *(_as_array(part) for part in (observations, masks)))
        found = read(self._wires, seen, legal)
        rows, symbols, heads = self.tables()
        sums = self.term_sums(rows, symbols, np.append(0, found.change_counts.cumsum()), found.changes)
        last = self.later_layers(functional.hardtanh(sums + self.weights["bias"], 0, MOST_ACTIVATION))
        scores = self.action_scores(
            self.head_scores(heads, last, found.terms, found.term_counts), found.terms
        )
        logits = scores.new_full(legal.shape, -torch.inf).masked_scatter(self._tensor(legal), scores)
        return logits, self.values(last)

    @torch.no_grad()
    def clip_weights(self) -> None:
        """Hold the later layers' weights to the range that a Network has. Call it after each step."""
        for weights, _ in self.layers():
            weights.clamp_(-MOST_DENSE_WEIGHT, MOST_DENSE_WEIGHT)

    def arrays(self) -> Weights:
        return {name: _as_array(weights).copy() for name, weights in self.weights.items()} | self._exponents

    def layers(self) -> list[tuple[Tensor, Tensor]]:
        return [(self.weights[f"layer_{i}"], self.weights[f"bias_{i}"]) for i in range(self._depth)]

    def tables(self) -> tuple[Tensor, Tensor, Tensor]:
        """The rows, symbols and heads of `weights.Tables`. What is about a card adds that card's own row
        and what its features say, each weighed by its role."""
        weights = self.weights
        cards = torch.addmm(weights["cards"], self.traits, weights["traits"])
        places, roles, which = self.card_rows
        gated = weights["roles"].index_select(0, roles) * cards.index_select(0, which)
        rows = weights["rows"].index_add(0, places, gated)

        played = torch.addmm(weights["action_cards"], self.traits, weights["action_traits"])
        places, roles, which = self.card_actions
        gated = weights["action_gates"].index_select(0, roles) * played.index_select(0, which)
        actions = weights["actions"].index_add(
            0, places, weights["action_roles"].index_select(0, roles) + gated
        )
        symbols = torch.cat([cards.new_ones(1, cards.shape[1]), cards, weights["symbols"]])
        return rows, symbols, torch.cat([actions, weights["value"][None]])

    def term_sums(
        self, rows: Tensor, symbols: Tensor, offsets: NDArray[np.int64], changes: NDArray[np.void]
    ) -> Tensor:
        """The sum of each run of the first layer's terms, on any device."""
        which, symbol, amounts = (self._tensor(changes[name].astype(np.int64)) for name in CHANGE.names or ())
        amounts = amounts * self.scales[which]
        owners = torch.repeat_interleave(self._tensor(np.diff(offsets)))
        plain = functional.embedding_bag(
            which,
            rows,
            self._tensor(offsets),
            mode="sum",
            per_sample_weights=amounts * (symbol == 0),
            include_last_offset=True,
        )
        gated = symbol.nonzero()[:, 0]
        terms = rows.index_select(0, which[gated]) * symbols.index_select(0, symbol[gated])
        return plain.index_add(0, owners[gated], terms * amounts[gated, None])

    def later_layers(self, activations: Tensor) -> Tensor:
        for weights, bias in self.layers():
            activations = functional.hardtanh(
                functional.linear(activations, weights, bias), 0, MOST_ACTIVATION
            )
        return activations

    def head_scores(self, heads: Tensor, last: Tensor, terms: Terms, counts: NDArray[Any]) -> Tensor:
        """Of each term, given the last layer of each position and how many terms it has."""
        wanted = heads.index_select(0, self._tensor(terms.heads))
        return (wanted[:, :-1] * last.repeat_interleave(self._tensor(counts), dim=0)).sum(1) + wanted[:, -1]

    def action_scores(self, head_scores: Tensor, terms: Terms) -> Tensor:
        actions = terms.actions()
        totals = head_scores.new_zeros(int(actions.max(initial=-1)) + 1)
        return totals.scatter_add(0, self._tensor(actions), head_scores * self._tensor(terms.amounts()))

    def values(self, last: Tensor) -> Tensor:
        head: Tensor = self.weights["value"]
        return last @ head[:-1] + head[-1]

    def _tensor(self, array: NDArray[Any]) -> Tensor:
        return torch.tensor(array, device=self.scales.device)


def _as_array(part: Any) -> Any:
    return part.detach().cpu().numpy() if isinstance(part, Tensor) else part

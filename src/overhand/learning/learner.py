"""Steps of proximal policy optimisation or of following a coach, and of imitation before either."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
import torch
from torch import Tensor

from overhand._core import network as core
from overhand.agents.network.in_torch import TorchNetwork
from overhand.agents.network.rounding import rounded
from overhand.agents.network.weights import Tables, Weights, row_scales
from overhand.agents.network.wiring import Wiring
from overhand.engine.game import Game
from overhand.learning import sparse_ends
from overhand.learning.experience import Samples
from overhand.learning.settings import Settings

MOMENTS = ("exp_avg", "exp_avg_sq")
"""Adam's running means of each weight's gradient and of its square."""
_WARM_UP_STEPS = 20
_LARGE_BLOCK = 31 * 2**20
"""Once it has freed such a block, glibc keeps smaller ones for reuse, and a step waits for no new pages."""


class Learner:
    def __init__(self, game: Game, wiring: Wiring, weights: Weights, settings: Settings) -> None:
        self.device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
        self.module = TorchNetwork(game, wiring, weights).to(self.device)
        self.steps = 0
        self._settings = settings
        self._means = {name: one.detach().clone() for name, one in self.module.weights.items()}
        self._rounds = 0
        self._wires = wiring.wires(weights["row_exponents"])
        self._scales, self._is_gate = row_scales(weights), wiring.is_gate
        self._forward = sparse_ends.natively if self.device.type == "cpu" else sparse_ends.on_any_device
        self._adam = torch.optim.Adam(
            self.module.parameters(), betas=(settings.momentum, 0.99), eps=1e-7, fused=True
        )
        np.empty(_LARGE_BLOCK, np.uint8)

    @torch.no_grad()
    def native_weights(self) -> core.Weights:
        """The weights as they are now, rounded for the core to play with."""
        rows, symbols, heads = (table.cpu().numpy() for table in self.module.tables())
        layers = [(weights.cpu().numpy(), bias.cpu().numpy()) for weights, bias in self.module.layers()]
        tables = Tables(rows, symbols, self.module.weights["bias"].cpu().numpy(), layers, heads)
        return core.Weights(self._wires, rounded(tables, self._scales, self._is_gate))

    def mean_weights(self) -> Weights:
        """Their mean over the rounds since this was last asked, in which round n counts n times.

        Self-play circles round a sound way to play, as each habit invites its answer. So the mean is harder
        to exploit than any one round's weights.
        """
        self._rounds = 0
        return self.module.arrays() | {name: mean.cpu().numpy().copy() for name, mean in self._means.items()}

    def moments(self, moment: str) -> Weights:
        state = self._adam.state
        return {
            name: (state[weights][moment] if weights in state else torch.zeros_like(weights)).cpu().numpy()
            for name, weights in self.module.weights.items()
        }

    def resume(self, steps: int, moments: dict[str, Weights]) -> None:
        self.steps, saved = steps, self._adam.state_dict()
        for number, name in enumerate(self.module.weights):
            state = {moment: torch.tensor(moments[moment][name]) for moment in MOMENTS}
            saved["state"][number] = state | {"step": torch.tensor(float(steps))}
        self._adam.load_state_dict(saved)

    def learn(self, samples: Samples, elapsed: float, *, is_taught: bool) -> tuple[float, float]:
        """Learn from each sample once, with this share of the run `elapsed`.

        Return the policy's mean entropy and the value's mean squared error.
        """
        settings, records = self._settings, samples.records
        if not len(records):
            return 0.0, 0.0
        rate = settings.rate + (settings.last_rate - settings.rate) * elapsed
        bonus = settings.entropy * (settings.last_entropy / settings.entropy) ** elapsed
        spread = float(np.sqrt(np.average(records["advantage"] ** 2, weights=records["weight"]))) + 1e-3
        centre = torch.tensor(samples.mean_inputs(len(self._scales)) * self._scales, device=self.device)
        figures = []
        for part in samples.split(settings.minibatch):
            self.steps += 1
            self._adam.param_groups[0]["lr"] = rate * min(1, self.steps / _WARM_UP_STEPS)
            self._adam.zero_grad()
            with _rough_products():
                loss, entropy, error = self._loss(part, spread, None if is_taught else bonus)
                loss.backward()  # type: ignore[no-untyped-call]
            self._centred_step(centre)
            self.module.clip_weights()
            figures.append((entropy.item(), error.item()))
        self._add_to_mean()
        means = np.mean(figures, axis=0)
        return float(means[0]), float(means[1])

    @torch.no_grad()
    def _add_to_mean(self) -> None:
        self._rounds += 1
        for name, mean in self._means.items():
            mean.lerp_(self.module.weights[name], 2 / (self._rounds + 1))

    @torch.no_grad()
    def _centred_step(self, centre: Tensor) -> None:
        """Adam's step as it would be if each input had its mean taken off. Entries that are nearly always
        there would otherwise all learn to be one more bias, and be slow to learn what sets them apart."""
        rows, bias = self.module.weights["rows"], self.module.weights["bias"]
        rows.grad.addr_(centre, bias.grad, alpha=-1)
        bias += centre @ rows
        self._adam.step()
        bias -= centre @ rows

    def _loss(self, samples: Samples, spread: float, bonus: float | None) -> tuple[Tensor, Tensor, Tensor]:
        """The loss, and the mean entropy and squared error of the value. With no bonus it imitates."""
        settings = self._settings
        count, chosen, chance, advantage, target, weight = (
            torch.from_numpy(samples.records[name].copy()).to(self.device)
            for name in ("count", "chosen", "chance", "advantage", "target", "weight")
        )
        logits, values = self._forward(self.module, samples)
        count = count.long()
        owners = torch.repeat_interleave(count)
        logs = _log_softmax(logits, owners, len(count))
        share = weight / weight.sum()
        entropy = -(share.index_select(0, owners) * logs.exp() * logs).sum()
        taken = logs.index_select(0, count.cumsum(0) - count + chosen)
        error = share @ (values - target).square()
        if bonus is None:
            gain, bonus = taken, settings.taught_entropy
        elif len(samples.worths):
            worths = torch.tensor(samples.worths / (samples.worths.std() + 1e-3), device=self.device)
            gain = torch.zeros_like(taken).index_add(0, owners, logs.exp() * worths)
        else:
            ratio, advantage = (taken - chance.log()).exp(), advantage / spread
            gain = torch.minimum(
                ratio * advantage, ratio.clamp(1 - settings.clip, 1 + settings.clip) * advantage
            )
        return settings.value_weight * error - share @ gain - bonus * entropy, entropy, error


@contextmanager
def _rough_products() -> Iterator[None]:
    """Let a CPU multiply matrices in 16 bits if that is faster. The core will round the weights to 8."""
    matmul = torch.backends.mkldnn.matmul  # type: ignore[attr-defined]
    before, matmul.fp32_precision = matmul.fp32_precision, "bf16"
    try:
        yield
    finally:
        matmul.fp32_precision = before


def _log_softmax(logits: Tensor, owners: Tensor, count: int) -> Tensor:
    """Within each owner's run of logits."""
    most = logits.new_full((count,), -torch.inf).scatter_reduce(0, owners, logits.detach(), "amax")
    behind = logits - most.index_select(0, owners)
    return behind - logits.new_zeros(count).index_add(0, owners, behind.exp()).log().index_select(0, owners)

"""PPO against `greedy` at MORANA, on a batch in which every game has its own pairing of decks.

    pip install ".[torch]"
    python examples/ppo.py

The first layer is a sum over the entries of the observation that are not zero, which are few.
"""

import argparse
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.distributions import Categorical

import overhand as oh

WIDTH, STEPS, EPOCHS = 128, 16, 2
LEARNING_RATE, LAMBDA, CLIP, ENTROPY = 2e-3, 0.95, 0.2, 0.01


class Inputs(NamedTuple):
    offsets: Tensor
    indices: Tensor
    values: Tensor
    masks: Tensor


class Network(nn.Module):
    def __init__(self, game: oh.Game) -> None:
        super().__init__()
        spec = game.observation_spec
        self.scale = torch.from_numpy(np.maximum(spec.high, 1, dtype=np.float32) ** -0.5)
        self.first = nn.EmbeddingBag(game.observation_size, WIDTH, mode="sum", include_last_offset=True)
        self.trunk = nn.Sequential(nn.LayerNorm(WIDTH), nn.ReLU(), nn.Linear(WIDTH, WIDTH), nn.ReLU())
        self.policy, self.value = nn.Linear(WIDTH, game.num_actions), nn.Linear(WIDTH, 1)
        nn.init.normal_(self.first.weight, std=0.05)

    def forward(self, inputs: Inputs) -> tuple[Categorical, Tensor]:
        weights = inputs.values * self.scale[inputs.indices]
        hidden = self.trunk(self.first(inputs.indices, inputs.offsets, weights))
        logits = self.policy(hidden).masked_fill(~inputs.masks, -1e9)
        return Categorical(logits=logits, validate_args=False), self.value(hidden)[:, 0]


def inputs_of(batch: oh.Batch) -> Inputs:
    seen, legal = batch.features(), batch.legal_actions()
    masks = np.zeros((len(batch), batch.game.num_actions), np.bool_)
    masks[np.repeat(np.arange(len(batch)), np.diff(legal.offsets)), legal.indices] = True
    return Inputs(*map(torch.from_numpy, (seen.offsets, seen.indices, seen.values, masks)))


def let_greedy_reply(batch: oh.Batch, seats: NDArray[np.int64]) -> None:
    while (theirs := (batch.player != seats) & ~batch.done).any():
        batch.step(oh.act(batch, "greedy", where=theirs), where=theirs)


@torch.no_grad()
def play(
    network: Network, batch: oh.Batch, seats: NDArray[np.int64], results: list[float]
) -> Iterator[tuple[Inputs, Tensor, Tensor, Tensor, Tensor]]:
    """Take some steps in every row. Yield the inputs, actions, log odds, advantages and returns of each."""
    steps = []
    for _ in range(STEPS):
        policy, values = network(inputs := inputs_of(batch))
        batch.step((actions := policy.sample()).numpy())
        let_greedy_reply(batch, seats)
        done, rewards = batch.done, batch.returns[np.arange(len(batch)), seats]
        results += rewards[done & ~batch.truncated].tolist()
        steps.append((inputs, actions, policy.log_prob(actions), values, torch.from_numpy(rewards), done))
        batch.reset(where=done)
        let_greedy_reply(batch, seats)
    later, advantages = network(inputs_of(batch))[1], torch.zeros(len(batch))
    for inputs, actions, log_odds, values, reward, done in reversed(steps):
        advantages = reward - values + torch.from_numpy(~done) * (later + LAMBDA * advantages)
        yield inputs, actions, log_odds, advantages, advantages + values
        later = values


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--updates", type=int, default=200)
    parser.add_argument("--games", type=int, default=512, help="how many are played at once")
    arguments = parser.parse_args()

    torch.manual_seed(0)
    game = oh.make("morana", deck_pool=["hearth", "saga", "barrow", "wildwood"])
    batch, seats = game.batch(arguments.games), np.arange(arguments.games) % 2
    let_greedy_reply(batch, seats)
    network = Network(game)
    optimizer = torch.optim.Adam(network.parameters(), LEARNING_RATE)
    results: list[float] = []
    for update in range(1, arguments.updates + 1):
        steps = list(play(network, batch, seats, results))
        for step in torch.randperm(EPOCHS * STEPS).tolist():
            inputs, actions, log_odds, advantages, returns = steps[step % STEPS]
            policy, values = network(inputs)
            ratios = (policy.log_prob(actions) - log_odds).exp()
            advantages = (advantages - advantages.mean()) / (advantages.std() + 1e-8)
            gain = torch.min(ratios * advantages, ratios.clamp(1 - CLIP, 1 + CLIP) * advantages)
            loss = (0.5 * (values - returns) ** 2 - gain - ENTROPY * policy.entropy()).mean()
            optimizer.zero_grad()
            loss.backward()
            nn.utils.clip_grad_norm_(network.parameters(), 0.5)
            optimizer.step()
        if results and (update % 10 == 0 or update == arguments.updates):
            print(f"Update {update}: {(1 + np.mean(results)) / 2:.1%} in {len(results):,} games with greedy.")
            results.clear()


if __name__ == "__main__":
    main()

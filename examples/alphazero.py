"""Teach a small network a game from nothing: self-play, training and a match, in a loop on a CPU.

    pip install ".[torch]"
    python examples/alphazero.py

Search with the network makes better moves than the network alone, and the network learns to make them.
The match is played by the network with no search at all, so it shows what has been learnt.
"""

import argparse
import tempfile
import time
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn import functional

import overhand as oh

WIDTH = 128
LEARNING_RATE = 2e-3
WINDOW = 4
"""How many of the latest iterations' datasets are trained on."""

Observations, Masks, Floats = NDArray[np.int8], NDArray[np.bool_], NDArray[np.float32]


class Network(nn.Module):
    def __init__(self, game: oh.Game) -> None:
        super().__init__()
        self.trunk = nn.Sequential(
            nn.Linear(game.observation_size, WIDTH),
            nn.LayerNorm(WIDTH),
            nn.ReLU(),
            nn.Linear(WIDTH, WIDTH),
            nn.ReLU(),
        )
        self.policy = nn.Linear(WIDTH, game.num_actions)
        self.value = nn.Linear(WIDTH, 1)

    def forward(self, observations: Observations, masks: Masks) -> tuple[Tensor, Tensor]:
        """Logits, in which illegal actions have no chance, and values."""
        features = self.trunk(torch.from_numpy(observations).float())
        logits = self.policy(features).masked_fill(~torch.from_numpy(masks), -1e9)
        return logits, self.value(features).tanh()[:, 0]

    @torch.inference_mode()
    def evaluate(self, observations: Observations, masks: Masks) -> tuple[Floats, Floats]:
        """As a search's evaluator: priors and values."""
        logits, values = self(observations, masks)
        return logits.softmax(1).numpy(), values.numpy()

    def act(self, observations: Observations, masks: Masks) -> NDArray[np.int64]:
        """As an agent with no search: the likeliest action."""
        return self.evaluate(observations, masks)[0].argmax(1)


def train(network: Network, optimizer: torch.optim.Optimizer, dataset: oh.Dataset, seed: int) -> None:
    for observations, masks, policy, value in dataset.minibatches(size=256, seed=seed):
        logits, values = network(observations, masks)
        policy_loss = functional.cross_entropy(logits, torch.from_numpy(policy))
        value_loss = functional.mse_loss(values, torch.from_numpy(value))
        optimizer.zero_grad()
        (policy_loss + value_loss).backward()
        optimizer.step()


def learn(game: oh.Game, folder: Path, options: argparse.Namespace) -> Network:
    network = Network(game)
    optimizer = torch.optim.AdamW(network.parameters(), lr=LEARNING_RATE, weight_decay=0.1)
    search = oh.MCTS(simulations=options.simulations, evaluator=network.evaluate, root="gumbel")
    datasets: list[oh.Dataset] = []
    print("Iteration  Positions  CPU seconds  Score against random (95% interval)")
    for iteration in range(options.iterations + 1):
        if iteration:
            seed = 1000 * options.seed + iteration  # seed 0 is kept for the match
            out = folder / f"iteration-{iteration}"
            datasets.append(oh.selfplay(game, out, games=options.games, agent=search, seed=seed, threads=1))
            for dataset in datasets[-WINDOW:]:
                train(network, optimizer, dataset, seed)
        result = oh.match(game, network.act, "random", games=2000, seed=0, threads=1)
        positions, (low, high) = sum(dataset.positions for dataset in datasets), result.interval
        print(
            f"{iteration:9}  {positions:9,}  {time.process_time():11.0f}  "
            f"{result.score:.1%} ({low:.1%} to {high:.1%})",
            flush=True,
        )
    return network


def main() -> None:
    parser = argparse.ArgumentParser(description="Teach a small network a game by self-play.")
    parser.add_argument("--game", default="morana", choices=oh.list_games())
    parser.add_argument("--iterations", type=int, default=10)
    parser.add_argument("--games", type=int, default=512, help="of self-play in each iteration")
    parser.add_argument("--simulations", type=int, default=16, help="for each move of self-play")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, help="a new folder in which to keep the datasets and the network")
    options = parser.parse_args()
    torch.manual_seed(options.seed)
    torch.set_num_threads(1)  # the network is too small to gain much from more
    with tempfile.TemporaryDirectory() as scratch:
        folder = options.out or Path(scratch)
        network = learn(oh.make(options.game), folder, options)
        folder.mkdir(parents=True, exist_ok=True)
        torch.save(network.state_dict(), folder / "network.pt")


if __name__ == "__main__":
    main()

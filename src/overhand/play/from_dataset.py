"""One game of a dataset, with what the search made of each position."""

from pathlib import Path
from typing import Any

import numpy as np

from overhand.datasets.dataset import Dataset
from overhand.play.playthrough import Playthrough, opinion_of


def playthrough_from(folder: Path, index: int) -> Playthrough:
    dataset = Dataset(folder)
    dataset.replay(index)  # which refuses a game that this release would play out differently
    game, record = dataset.game, dataset.record(index)
    opinions = {}
    for position in record.positions:
        policy = np.zeros(game.num_actions, np.float32)
        policy[position.legal_actions] = position.policy or 0
        opinions[position.step] = opinion_of(game, position.search_value, policy)
    agent = dataset.manifest["agent"]
    players = [_name_of(agent["agents"][team] if agent["kind"] == "teams" else agent) for team in game.teams]
    playthrough = Playthrough(game, record.seed, record.index, players)
    for step, action in enumerate(record.actions):
        playthrough.step(action, opinions.get(step))
    return playthrough


def _name_of(agent: dict[str, Any]) -> str:
    if agent["kind"] == "mcts":
        return f"mcts:{agent['simulations']}" if agent.get("simulations") else "mcts"
    return str(agent.get(agent["kind"], agent["kind"]))

"""A designer's cards can end a game before anyone has a decision, and every tool has to take that."""

import csv
from importlib.resources import files

import gymnasium
import numpy as np
import pytest

import overhand as oh
import overhand.adapters.gymnasium

AGENTS = ["random", "mcts:5"]


@pytest.fixture(scope="module")
def options(tmp_path_factory):
    """MORANA, in which player 0's Warden gains the 13 Slava that win as turn 1 begins."""
    with (files("overhand.games.morana") / "data/cards.csv").open(encoding="utf-8") as sheet:
        cards = list(csv.DictReader(sheet))
    warden = oh.make("morana").new()._view(None)["players"][0]["warden"]
    for card in cards:
        if card["name"] == warden:
            card["text"] = "Vigil, at the start of each turn: gain 13 Slava. Invocation 3: gain 1 Slava."
    path = tmp_path_factory.mktemp("instant") / "cards.csv"
    with path.open("w", encoding="utf-8", newline="") as sheet:
        writer = csv.DictWriter(sheet, cards[0])
        writer.writeheader()
        writer.writerows(cards)
    return {"cards": path, "decks": [deck.name for deck in oh.make("morana")._cards.decks]}


@pytest.mark.parametrize("agent", AGENTS)
def test_they_are_counted(options, agent):
    game = oh.make("morana", **options)
    tally, match = oh.simulate(game, games=6, agent=agent), oh.match(game, agent, "random", games=6)
    assert (tally.wins.tolist(), tally.decisions) == ([6, 0], 0)
    assert (match.wins, match.losses) == (3, 3)


@pytest.mark.parametrize("agent", AGENTS)
def test_they_are_stored(options, agent, tmp_path):
    dataset = oh.selfplay(oh.make("morana", **options), tmp_path / "data", games=3, agent=agent)
    [state] = dataset.replay(2)
    assert (dataset.games, dataset.positions, state.returns.tolist()) == (3, 0, [1, -1])


@pytest.mark.parametrize(("player", "reward"), [(0, 1), (1, -1)])
def test_gymnasium_reports_the_result_at_the_first_step(options, player, reward):
    env = gymnasium.make("overhand/morana-v0", player=player, **options)
    for seed in range(2):
        _, info = env.reset(seed=seed)
        assert not info["action_mask"].any()
        assert env.step(0)[1:4] == (reward, True, False)


@pytest.mark.parametrize(("mode", "rewards"), [("NextStep", [1, 0, 1, 0]), ("SameStep", [1, 1, 1, 1])])
def test_a_vector_of_environments_loses_no_result(options, mode, rewards):
    envs = gymnasium.make_vec("overhand/morana-v0", num_envs=2, player=0, autoreset_mode=mode, **options)
    envs.reset(seed=0)
    for reward in rewards:
        _, found, terminated, _, _ = envs.step(np.zeros(2, int))
        assert (found.tolist(), terminated.tolist()) == ([reward] * 2, [reward == 1] * 2)

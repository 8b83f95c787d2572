"""The vector environment's speed, and OpenSpiel's Python ISMCTS against our search at equal time."""

from time import perf_counter

import gymnasium
import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import ismcts, mcts

import overhand as oh
import overhand.adapters.gymnasium
import overhand.adapters.openspiel
from overhand.adapters.openspiel import SEED_BYTES
from overhand.arena.intervals import wilson
from overhand.benchmarks.workloads import SEED, Job, checksum
from tests.adapters.cases import any_legal

ROWS = 1024
STEPS = 150
SIMULATIONS = 50
EXPLORATION = 1.4
AGAINST_ISMCTS = {
    "morff": ({"deals": 1}, 60),
    "morana": ({}, 20),
    "morfa": ({}, 6),
    "tetraverse": ({}, 6),
    "exara": ({}, 20),
}
"""Each game's options, and how many to play: fewer where Python's random rollouts are long."""


@pytest.mark.parametrize("game", oh.list_games())
def test_vector_environment(compare, game):
    """One step is a decision of the learner, with the opponent's replies, an observation and a mask."""
    envs, rng = (
        gymnasium.make_vec(f"overhand/{game}-v0", ROWS, opponent="random"),
        np.random.default_rng(SEED),
    )
    info, script = envs.reset(seed=SEED)[1], []
    for _ in range(STEPS):
        script.append(any_legal(info["action_mask"], rng))
        observations, *_, info = envs.step(script[-1])

    def replay():
        envs.reset(seed=SEED)
        for actions in script:
            envs.step(actions)
        return ROWS * STEPS

    compare(Job(replay, checksum(observations, info["action_mask"])), "O", target=3)


class Clock:
    """The time that one side has spent on decisions that were not forced."""

    def __init__(self):
        self.seconds, self.decisions = 0.0, 0

    def time(self, decide, *arguments):
        began = perf_counter()
        action = decide(*arguments)
        self.seconds += perf_counter() - began
        self.decisions += 1
        return action

    @property
    def mean(self):
        return self.seconds / self.decisions


@pytest.mark.parametrize("name", AGAINST_ISMCTS)
def test_search_against_ismcts(report, name):
    """ISMCTS counts simulations, so our search is held to its mean time, and repays any overrun.

    A truncated game counts as a draw.
    """
    options, games = AGAINST_ISMCTS[name]
    game, rng = pyspiel.load_game(f"overhand_{name}", options), np.random.RandomState(SEED)
    bot = ismcts.ISMCTSBot(
        game, mcts.RandomRolloutEvaluator(1, rng), EXPLORATION, SIMULATIONS, random_state=rng
    )
    teams, ours, theirs = game.to_overhand().teams, Clock(), Clock()

    def search(state):
        allowance = theirs.mean * (ours.decisions + 1) - ours.seconds
        agent = oh.MCTS(seconds=max(allowance, 1e-3))
        return oh.search(state.to_overhand(), agent, seed=ours.decisions, threads=1).action

    def dealt(deal):
        state = game.new_initial_state()
        for byte in deal.to_bytes(SEED_BYTES, "big"):
            state.apply_action(byte)
        return state

    def play(deal, team):
        state = dealt(deal)
        while not state.is_terminal():
            if len(legal := state.legal_actions()) == 1:
                state.apply_action(legal[0])
            elif teams[state.current_player()] == team:
                state.apply_action(ours.time(search, state))
            else:
                state.apply_action(theirs.time(bot.step, state))
        return (1 + state.returns()[teams.index(team)]) / 2

    oh.search(dealt(0).to_overhand(), "mcts:10")  # compiles the rollout policy, if there is one
    theirs.time(bot.step, dealt(0))
    points = sum(play(deal, team) for deal in range(games // 2) for team in (0, 1))
    low, high = wilson(points, games)
    clocks = f"{1000 * ours.mean:.1f} ms a decision against {1000 * theirs.mean:.1f} ms"
    report(f"{points / games:7.1%} ({low:.0%} to {high:.0%}) of {games} games, {clocks}")

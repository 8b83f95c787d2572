"""Telling apart users' agents of the same name, such as a network before and after it is trained."""

from __future__ import annotations

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from overhand.arena.agents import Agent, prepare
from overhand.batch import Batch
from overhand.game import Game
from overhand.mcts.settings import MCTS
from overhand.policies import Policy

_POSITIONS = 64
_SIMULATIONS = 8
_ROUNDING = 0.005
"""How far one network's answers may differ between machines and precisions."""
_STRAY_SHARE = 0.1
"""How many may differ by more: a near tie can go either way, and an agent may explore now and then."""


def answers(game: Game, agent: Agent) -> list[float] | None:
    """A number for each of some fixed positions. None for a built-in agent, or one that varies by itself."""
    given = agent.given
    if isinstance(given, MCTS):
        if agent.calls_python:
            agent = prepare(game, given.evaluator)
        elif given.evaluator is not None or isinstance(given.policy, Policy):
            agent = prepare(game, replace(given, simulations=_SIMULATIONS, seconds=None))
        else:
            return None
    elif isinstance(given, str):
        return None
    batch = _positions(game)
    first, second = _ask(agent, batch), _ask(agent, batch)
    return first.round(3).tolist() if np.allclose(first, second, rtol=0, atol=_ROUNDING) else None


def differ(stored: list[float] | None, found: list[float] | None) -> bool:
    if stored is None or found is None:
        return False
    return bool(np.mean(np.abs(np.subtract(stored, found)) > _ROUNDING) > _STRAY_SHARE)


def _positions(game: Game) -> Batch:
    """Row i is i decisions into a random game, or at the last choice that it had before that."""
    batch, random = game.batch(_POSITIONS), prepare(game, "random")
    picked, keys = batch.clone(), batch.states["_key"].copy()
    for step in range(_POSITIONS):
        rows = (np.arange(_POSITIONS) >= step) & (batch.legal_mask().sum(axis=1) > 1)
        picked[rows] = batch[rows]
        batch.step(random.choose(batch, keys, np.full(_POSITIONS, step)).action)
    return picked


def _ask(agent: Agent, batch: Batch) -> NDArray[np.float64]:
    choices = agent.choose(batch, batch.states["_key"].copy(), np.zeros(len(batch), np.int64), threads=1)
    if choices.policy is None:
        return choices.action.astype(np.float64)
    blend: NDArray[np.float64] = choices.policy.astype(np.float64) @ np.cos(np.arange(batch.game.num_actions))
    return blend if choices.value is None else blend + np.nan_to_num(choices.value)

"""Telling apart users' agents of the same name, such as a network before and after it is trained."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from overhand.agents.interface import Agent
from overhand.engine.batch import Batch
from overhand.engine.game import Game
from overhand.engine.internals import (
    keys_of,
    rows_of,
)
from overhand.engine.native_policy import NativePolicy

_POSITIONS = 64
_ROUNDING = 0.005
"""How far one network's answers may differ between machines and precisions."""
_STRAY_SHARE = 0.1
"""How many may differ by more: a near tie can go either way, and an agent may explore now and then."""


def answers(agents: Sequence[Agent]) -> Any:
    """Those of the one agent that plays every seat, or a list with those of each team's."""
    found = [_answers_of(agent) for agent in agents]
    return found if len(found) > 1 else found[0]


def _answers_of(agent: Agent) -> list[float] | None:
    """A number for each of some fixed positions. None for a built-in agent, or one that varies by itself."""
    if (asked := agent.users_part()) is None:
        return None
    batch = _positions(agent.game)
    first, second = _ask(asked, batch), _ask(asked, batch)
    return first.round(3).tolist() if np.allclose(first, second, rtol=0, atol=_ROUNDING) else None


def differ(stored: Any, found: Any) -> bool:
    if stored is None or found is None:
        return False
    if len(stored) != _POSITIONS:  # by team
        return any(map(differ, stored, found))
    return bool(np.mean(np.abs(np.subtract(stored, found)) > _ROUNDING) > _STRAY_SHARE)


def _positions(game: Game) -> Batch:
    """Row i is i decisions into a random game, or at the last choice that it had before that."""
    batch, random = game.batch(_POSITIONS), NativePolicy(game, is_random=True)
    picked, keys = batch.clone(), keys_of(batch)
    for step in range(_POSITIONS):
        rows = (np.arange(_POSITIONS) >= step) & (batch.legal_mask().sum(axis=1) > 1)
        picked[rows] = batch[rows]
        batch.step(random.choose(rows_of(batch), keys, np.full(_POSITIONS, step)))
    return picked


def _ask(agent: Agent, batch: Batch) -> NDArray[np.float64]:
    choices = agent.choose(batch, keys_of(batch), np.zeros(len(batch), np.int64), threads=1)
    if choices.policy is None:
        return choices.action.astype(np.float64)
    blend: NDArray[np.float64] = choices.policy.astype(np.float64) @ np.cos(np.arange(batch.game.num_actions))
    return blend if choices.value is None else blend + np.nan_to_num(choices.value)

"""A user's Python function as an agent."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from overhand.agents.answers import as_priors, as_values, ask, name_of
from overhand.agents.interface import (
    GAMES_FOR_PYTHON,
    Agent,
    Choices,
    Counts,
    Keys,
    draw_actions,
)
from overhand.engine.batch import Batch
from overhand.engine.checks import whole_numbers
from overhand.engine.game import Game
from overhand.engine.internals import (
    why_illegal,
)
from overhand.engine.results import Result
from overhand.errors import IllegalAction


@dataclass(frozen=True, eq=False)
class Info(Result):
    """What a function with a parameter named `info` is told about each of its rows."""

    game: NDArray[np.int64]
    """A number that no other game under way has."""
    player: NDArray[np.int8]
    first: NDArray[np.bool_]
    """Whether this is that player's first decision in that game."""


class FunctionAgent(Agent):
    """A function of (observations, masks). It returns actions, or probabilities to draw them from, or
    (priors, values) as an evaluator does. It sees only the running rows."""

    def __init__(self, game: Game, function: Callable[..., Any]) -> None:
        super().__init__(game, function)
        self._function = function
        self.takes_info = _has_info(function)
        self.name = name_of(function).partition(":")[2]
        self.settings = {"kind": "function", "function": name_of(function)}

    def batch_size(self, threads: int) -> int:
        return GAMES_FOR_PYTHON

    def users_part(self) -> Agent | None:
        """One that may have a memory is not asked about games that it is not playing."""
        return None if self.takes_info else self

    def choose(self, batch: Batch, keys: Keys, decisions: Counts, *, threads: int | None = None) -> Choices:
        """Where no `Register` follows the games, a row's number stands for its game."""
        rows = len(batch)
        info = Info(np.arange(rows), batch.player, np.zeros(rows, np.bool_)) if self.takes_info else None
        return self.choose_with(info, batch, keys, decisions)

    def choose_with(self, info: Info | None, batch: Batch, keys: Keys, decisions: Counts) -> Choices:
        running = np.flatnonzero(~batch.done)
        actions = np.full(len(batch), -1, np.int64)
        if not len(running):
            return Choices(actions)
        asked = batch[running]
        who, masks = f"The agent {self.name}", asked.legal_mask()
        more = {"info": Info(info.game[running], info.player[running], info.first[running])} if info else {}
        answer = ask(who, self._function, asked.observe(), masks.copy(), **more)
        value = None
        if isinstance(answer, tuple | list) and len(answer) == 2 and _is_table(answer[0]):
            value = np.zeros(len(batch), np.float32)
            answer, value[running] = answer[0], as_values(who, answer[1], len(asked))
        if not _is_table(answer):
            actions[running] = _legal(who, answer, asked, masks)
            return Choices(actions)
        policy = np.zeros((len(batch), masks.shape[1]), np.float32)
        priors = as_priors(who, answer, masks.shape) * masks
        priors = np.where(priors.any(axis=1, keepdims=True), priors, masks)
        policy[running] = priors / priors.sum(axis=1, keepdims=True, dtype=np.float64)
        return Choices(draw_actions(policy, keys, decisions), value, policy)


def _has_info(function: Callable[..., Any]) -> bool:
    """A PyTorch module's own `__call__` takes anything, and passes it on to `forward`."""
    try:
        parameters = inspect.signature(getattr(function, "forward", function)).parameters
    except (TypeError, ValueError):  # some compiled functions have no signature
        return False
    return "info" in list(parameters)[2:]


def _is_table(answer: Any) -> bool:
    try:
        return np.ndim(answer) == 2
    except ValueError:  # ragged, which the check on actions explains
        return False


def _legal(who: str, answer: Any, asked: Batch, masks: NDArray[np.bool_]) -> NDArray[np.int64]:
    actions = whole_numbers(f"{who}'s actions", answer, len(asked), IllegalAction)
    known = (actions >= 0) & (actions < masks.shape[1])
    wrong = np.flatnonzero(~(known & masks[np.arange(len(asked)), actions * known]))
    if len(wrong):
        row = int(wrong[0])
        raise IllegalAction(f"{who} chose badly in row {row}. {why_illegal(asked[row], int(actions[row]))}")
    return actions

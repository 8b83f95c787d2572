"""`prepare`: the one door to every kind of agent."""

from __future__ import annotations

import os
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from typing import Any

import numpy as np
from numpy.typing import NDArray

from overhand._checks import shown, whole_numbers
from overhand._core.search import draw, thinking_keys
from overhand._threads import run_in_chunks, thread_count
from overhand.batch import Batch
from overhand.errors import IllegalAction, OptionError, OverhandError, suggest
from overhand.game import Game
from overhand.mcts.answers import as_priors, as_values, ask, name_of
from overhand.mcts.searching import Searcher
from overhand.mcts.settings import MCTS, from_shorthand
from overhand.policies import BUILT_IN, Mover, Policy

Keys = NDArray[np.uint64]
Counts = NDArray[np.int64]

_ROWS_PER_CHUNK = 1024


@dataclass(frozen=True)
class Choices:
    """What an agent chose in each row, and its reasons where it has any."""

    action: NDArray[np.int64]
    """(rows,): -1 in a finished row."""
    value: NDArray[np.float32] | None = None
    """(rows,): for the player to move. NaN where a search spent nothing on a forced move."""
    policy: NDArray[np.float32] | None = None
    """(rows, num_actions): sums to 1 in a running row."""
    visits: NDArray[np.int32] | None = None
    """(rows, num_actions)"""


class Agent(ABC):
    """An agent made ready for one game."""

    name: str
    settings: dict[str, Any]
    """JSON data that identifies it. Of a user's function it can hold only the name."""
    given: AgentLike
    """What `prepare` makes it from. Unlike an Agent, this can go to another process."""
    calls_python = False
    """Whether it asks a Python function, which wants large batches."""

    @abstractmethod
    def choose(self, batch: Batch, keys: Keys, decisions: Counts, *, threads: int | None = None) -> Choices:
        """Choose in each row, given its game's key and how many decisions that game has had.

        These two fix all that is random in a choice, so the rest of the batch and the threads do not matter.
        """


AgentLike = str | MCTS | Policy | Callable[..., Any] | Agent | None


def prepare(game: Game, agent: AgentLike) -> Agent:
    """`agent` is None for the game's default policy, "random", "greedy", "mcts:N", an MCTS, a Policy,
    a function of (observations, masks), or "module:name" for any of these."""
    if isinstance(agent, Agent):
        return agent
    if agent is None or isinstance(agent, Policy) or (isinstance(agent, str) and agent in BUILT_IN):
        return PolicyAgent(game, agent or game.default_policy)
    if isinstance(agent, MCTS):
        return SearchAgent(game, agent)
    if isinstance(agent, str):
        if search := from_shorthand(agent):
            return SearchAgent(game, search)
        return _prepare_imported(game, agent)
    if callable(agent):
        return FunctionAgent(agent)
    raise OptionError(f"An agent is a name, an MCTS, a policy or a function, not {shown(agent)}.")


class PolicyAgent(Agent):
    """`random`, `greedy` or a compiled policy, which can also play whole games without Python."""

    def __init__(self, game: Game, policy: str | Policy) -> None:
        self.mover = Mover(game, policy, blind=True)
        self.given = policy
        self.name = policy if isinstance(policy, str) else policy.name
        self.settings = {"kind": "policy", "policy": name_of(policy)}

    def choose(self, batch: Batch, keys: Keys, decisions: Counts, *, threads: int | None = None) -> Choices:
        if len(batch) <= _ROWS_PER_CHUNK:
            return Choices(self.mover.choose(batch._rows, keys, decisions))
        actions = np.empty(len(batch), np.int64)

        def work(start: int, stop: int) -> int:
            rows = slice(start, stop)
            actions[rows] = self.mover.choose(batch._rows[rows], keys[rows], decisions[rows])
            return stop

        run_in_chunks(len(batch), lambda: work, thread_count(threads), grain=_ROWS_PER_CHUNK)
        return Choices(actions)


class SearchAgent(Agent):
    def __init__(self, game: Game, search: MCTS) -> None:
        self.search = self.given = search
        plain = search.simulations is not None and search == MCTS(simulations=search.simulations)
        self.name = f"mcts:{search.simulations}" if plain else repr(search)
        self._searcher = Searcher(game, search)
        self.calls_python = self._searcher.calls_python
        self.settings = {"kind": "mcts"} | self._searcher.settings

    def choose(self, batch: Batch, keys: Keys, decisions: Counts, *, threads: int | None = None) -> Choices:
        found = self._searcher.run(
            batch, thinking_keys(keys, decisions), thread_count(threads), skip_forced=True
        )
        return Choices(found.action, found.value, found.policy, found.visits)


class FunctionAgent(Agent):
    """A function of (observations, masks). It returns actions, or probabilities to draw them from, or
    (priors, values) as an evaluator does. It sees only the running rows."""

    calls_python = True

    def __init__(self, function: Callable[..., Any]) -> None:
        self._function = self.given = function
        self.name = name_of(function).partition(":")[2]
        self.settings = {"kind": "function", "function": name_of(function)}

    def choose(self, batch: Batch, keys: Keys, decisions: Counts, *, threads: int | None = None) -> Choices:
        running = np.flatnonzero(~batch.done)
        actions = np.full(len(batch), -1, np.int64)
        if not len(running):
            return Choices(actions)
        asked = batch[running]
        who, masks = f"The agent {self.name}", asked.legal_mask()
        answer = ask(who, self._function, asked.observe(), masks.copy())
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


def draw_actions(
    policy: NDArray[np.float32], keys: Keys, decisions: Counts, *, temperature: float = 1.0
) -> NDArray[np.int64]:
    """An action for each row in proportion to `policy ** (1 / temperature)`, or -1 if the row is all 0."""
    return draw(np.ascontiguousarray(policy, np.float32), thinking_keys(keys, decisions), temperature)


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
        raise IllegalAction(f"{who} chose badly in row {row}. {asked[row]._why_not(int(actions[row]))}")
    return actions


def _prepare_imported(game: Game, text: str) -> Agent:
    module, colon, name = text.partition(":")
    if not (colon and all(part.isidentifier() for part in (*module.split("."), name))):
        raise OptionError(
            f"There is no agent {shown(text)}. {suggest(text, (*BUILT_IN, 'mcts:1000'))} "
            "Write your own as module:name."
        )
    folder = os.getcwd()  # which an installed command, unlike `python`, does not search
    sys.path.append(folder)
    try:
        namespace = import_module(module)
    except Exception as cause:
        raise OverhandError(f"The agent {text} cannot be imported: {cause!r}.") from cause
    finally:
        del sys.path[len(sys.path) - 1 - sys.path[::-1].index(folder)]
    if not hasattr(namespace, name):
        public = (known for known in dir(namespace) if not known.startswith("_"))
        raise OptionError(f"The module {module} has no agent {name!r}. {suggest(name, public)}")
    found = getattr(namespace, name)
    if not (isinstance(found, MCTS) or callable(found)):
        raise OptionError(f"{text} must be an MCTS, a policy or a function, not {shown(found)}.")
    agent = prepare(game, found)
    agent.name = text
    return agent

"""`solve`: exact values with every card in the open, and the agent that averages them over guesses."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from overhand._core import solving as core
from overhand._core.batch import child_keys, redraw_rows
from overhand._core.search import thinking_keys
from overhand.agents.interface import GAMES_PER_BATCH, Agent, Choices, Counts, Keys
from overhand.engine.batch import Batch
from overhand.engine.checks import whole_number
from overhand.engine.game import Game
from overhand.engine.internals import core_of, rows_of
from overhand.engine.memory import allocate
from overhand.engine.results import Result
from overhand.engine.state import State
from overhand.engine.threads import Work, run_in_chunks, thread_count
from overhand.errors import InvalidState, OptionError

DEFAULT_MEMORY = 2**26
LEAST_MEMORY, MOST_MEMORY = 2**16, 2**35
MOST_GUESSES = 10**6


@dataclass(frozen=True, eq=False)
class Solution(Result):
    """The result of `solve`."""

    action: int
    """The lowest of the best actions."""
    value: int
    """The lead of the mover's team in points when the deal ends, if everyone plays their best."""
    q: NDArray[np.float32]
    """(num_actions,): that lead after each action, or NaN for an illegal one."""


def solve(state: State, /, *, memory: int = DEFAULT_MEMORY) -> Solution:
    """Solve a deal with all hands open and the state's own future draws known, in `memory` bytes."""
    if not isinstance(state, State):
        raise InvalidState(f"solve takes a State, not {type(state).__name__}.")
    _require_solver(state.game)
    memory = whole_number("memory, in bytes,", memory, LEAST_MEMORY, MOST_MEMORY)
    batch = Batch.of([state])
    if batch.done[0]:
        raise InvalidState("The game is over, so there is nothing to solve.")
    values = _values(state.game, rows_of(batch)[0], _workspace(memory))
    q = np.where(batch.legal_mask()[0], values, np.nan)
    action = int(np.nanargmax(q))
    return Solution(action, int(values[action]), q.astype(np.float32))


def has_solver(game: Game) -> bool:
    return core.has_solver(core_of(game))


def _require_solver(game: Game) -> None:
    if not has_solver(game):
        raise OptionError(f"{game.id} has no exact solver. Use a search, such as mcts:1000.")


def _workspace(memory: int) -> NDArray[np.uint8]:
    return allocate((memory // 8,), np.uint64, "A solver's memory").view(np.uint8)


def _values(game: Game, state: NDArray[np.uint8], workspace: NDArray[np.uint8]) -> NDArray[np.int32]:
    values = np.zeros(game.num_actions, np.int32)
    core.solve(core_of(game), state, workspace, values)
    return values


class SolverAgent(Agent):
    """Solves some determinizations, and takes the action with the best total."""

    def __init__(self, game: Game, guesses: int) -> None:
        super().__init__(game, guesses)
        _require_solver(game)
        self._guesses = whole_number("The N of solver:N", guesses, 1, MOST_GUESSES)
        self.name = f"solver:{guesses}"
        self.settings = {"kind": "solver", "solver": self.name}

    def batch_size(self, threads: int) -> int:
        return min(GAMES_PER_BATCH, 8 * threads)

    def users_part(self) -> None:
        return None

    def choose(self, batch: Batch, keys: Keys, decisions: Counts, *, threads: int | None = None) -> Choices:
        masks, players, parents = batch.legal_mask(), batch.player, thinking_keys(keys, decisions)
        rows = np.flatnonzero(masks.sum(axis=1) > 1)
        totals: list[NDArray[np.int64]] = []  # each thread's own

        def make_work() -> Work:
            workspace, total = _workspace(DEFAULT_MEMORY), np.zeros(masks.shape, np.int64)
            totals.append(total)

            def work(start: int, stop: int) -> int:
                row = rows[start // self._guesses]
                guess = rows_of(batch)[row : row + 1].copy()
                key = child_keys(int(parents[row]), start % self._guesses, 1)
                redraw_rows(core_of(self.game), guess, players[row : row + 1], key)
                total[row] += _values(self.game, guess[0], workspace)
                return start + 1

            return work

        run_in_chunks(len(rows) * self._guesses, make_work, thread_count(threads))
        best = np.where(masks, np.sum(totals, axis=0), np.iinfo(np.int64).min).argmax(axis=1)
        return Choices(np.where(batch.done, -1, best))

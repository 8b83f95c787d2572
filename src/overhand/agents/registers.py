"""Telling a function agent which game and seat each of its rows is, so that it can have a memory."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from overhand.agents.functions import FunctionAgent, Info
from overhand.agents.interface import Choices, Counts, Follower, Keys
from overhand.engine.batch import Batch


class Register:
    """The number of the game in each row of a batch, and which of its seats have yet to be asked."""

    def __init__(self, games: ArrayLike, players: int, *, new: bool = True) -> None:
        self._games = np.array(games, np.int64)
        self._unasked = np.full((len(self._games), players), new)

    def restart(self, where: NDArray[np.bool_]) -> None:
        """These rows have begun other games, under the same numbers."""
        self._unasked[where] = True

    def ask(
        self,
        follower: Follower,
        rows: NDArray[np.intp],
        theirs: Batch,
        keys: Keys,
        decisions: Counts,
        *,
        threads: int | None = None,
    ) -> Choices:
        """`Follower.choose` on `theirs`, which is those rows of the batch."""
        agent = follower.agent
        if not (isinstance(agent, FunctionAgent) and agent.takes_info):
            return follower.choose(rows, theirs, keys, decisions, threads=threads)
        players = theirs.player
        info = Info(self._games[rows], players, self._unasked[rows, players])
        self._unasked[rows[players >= 0], players[players >= 0]] = False
        return agent.choose_with(info, theirs, keys, decisions)
